//! `switchback backup`

use crate::output;
use anyhow::Result;
use serde_json::json;
use std::path::PathBuf;
use switchback_content::{Disk, Files, back_up, restore};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Write all that you have made and won to one file, which the browser game reads too
    Export {
        /// The file to write
        #[arg(long, value_name = "FILE.zip")]
        out: PathBuf,
    },
    /// Add a backup to your own things, and lose none of either
    Import {
        /// A file from `backup export`, or from Export all in the game
        file: PathBuf,
        /// Print JSON instead of a sentence
        #[arg(long)]
        json: bool,
    },
}

pub fn run(command: Command) -> Result<()> {
    match command {
        Command::Export { out } => {
            output::format(&out, &["zip"])?;
            Disk.write(&out, &back_up(&Disk)?)?;
            output::print(format_args!("Wrote {}", out.display()))
        }
        Command::Import { file, json } => match restore(&Disk, &file)? {
            done if json => output::print(
                json!({ "added": done.added, "renamed": done.renamed, "known": done.known, "unreadable": done.unreadable }),
            ),
            done => output::print(done),
        },
    }
}
