//! `switchback replay`

use crate::output;
use anyhow::{Result, anyhow};
use serde_json::json;
use std::path::PathBuf;
use switchback_content::{Disk, Replay};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Run a replay's inputs again, and check that they give the race that it holds
    Verify {
        /// A file from `race --record`, or from the game
        file: PathBuf,
        /// Print JSON instead of a sentence
        #[arg(long)]
        json: bool,
    },
}

pub fn run(Command::Verify { file, json }: Command) -> Result<()> {
    let replay = Replay::read(&Disk, &file)?;
    let (ticks, hash) = (
        replay.tape().ticks(),
        format!("{:016x}", replay.tape().hash),
    );
    let bar = output::progress("verifying", ticks as u64)?;
    let outcome = replay.verify(|tick| {
        if tick % 4096 == 0 {
            bar.set_position(tick as u64);
        }
    });
    bar.finish_and_clear();
    if json {
        let times: Vec<_> = replay
            .tape()
            .cars
            .iter()
            .map(|reel| reel.finish.map(output::rounded))
            .collect();
        output::print(json!({ "verified": outcome.is_ok(), "hash": hash, "times": times }))?;
    } else if outcome.is_ok() {
        output::print(format_args!("Verified: {}; hash {hash}", replay.title()))?;
    }
    outcome.map_err(|cause| anyhow!("{}: {cause}", file.display()))
}
