//! `switchback admin`

use super::remote::shown;
use super::serve::DatabaseOption;
use crate::output;
use anyhow::{Context, Result, ensure};
use std::fs::File;
use std::io::{BufReader, BufWriter};
use std::path::{Path, PathBuf};
use switchback_content::storage::folder_of;
use switchback_net::api::TrackId;
use switchback_server::{Admin, BackupError, Database};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    database: DatabaseOption,
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// List the tracks that players have reported
    Reports {
        /// Print JSON instead of a table
        #[arg(long)]
        json: bool,
    },
    /// Take a track out of the gallery, its link and rooms' votes
    Hide {
        /// The track's id or its link
        track: TrackId,
    },
    /// Show a track again, and drop its reports
    Unhide {
        /// The track's id or its link
        track: TrackId,
    },
    /// Take a player's times and tracks out of sight, and refuse any more
    Ban {
        /// The player's id, or a name that only they have
        player: String,
    },
    /// Undo a ban
    Unban {
        /// The player's id, or a name that only they have
        player: String,
    },
    /// Write the whole database to a new file, while any servers go on
    Backup {
        /// The file to write
        #[arg(long, value_name = "FILE")]
        out: PathBuf,
    },
    /// Fill an empty database, of either kind, from a backup
    Restore {
        /// A file from `admin backup`
        file: PathBuf,
    },
}

pub fn run(args: Args) -> Result<()> {
    let database = args.database.get()?;
    let open = || {
        Admin::open(&database).with_context(|| format!("{database}: the database cannot be opened"))
    };
    output::print(match args.command {
        Command::Reports { json: true } => serde_json::to_string(&open()?.reports()?)?,
        Command::Reports { json: false } => {
            let rows = open()?.reports()?.into_iter().map(|own| {
                format!(
                    "\n{}  {:>7}  {:<9}  {}  {}, by {}",
                    own.id,
                    own.reports,
                    own.reason,
                    own.maker.id,
                    shown(&own.name),
                    shown(&own.maker.name)
                )
            });
            format!(
                "track     reports  reason     maker             name{}",
                String::from_iter(rows)
            )
        }
        Command::Hide { track } => format!("Hid {}", open()?.set_hidden(track, true)?),
        Command::Unhide { track } => format!("Showed {}", open()?.set_hidden(track, false)?),
        Command::Ban { player } => format!("Banned {}", open()?.set_banned(&player, true)?),
        Command::Unban { player } => format!("Unbanned {}", open()?.set_banned(&player, false)?),
        Command::Backup { out } => {
            let rows = back_up(&open()?, &out).with_context(|| out.display().to_string())?;
            format!(
                "Wrote {} to {}",
                output::counted(rows as usize, "row"),
                out.display()
            )
        }
        Command::Restore { file } => format!(
            "Restored {} to {database}",
            output::counted(restore(&database, &file)? as usize, "row")
        ),
    })
}

/// The file appears only when it is whole and on the disk, and never in place of another.
fn back_up(admin: &Admin, out: &Path) -> Result<u64> {
    ensure!(
        !out.exists(),
        "this file exists already; give another name with --out"
    );
    let mut writer = BufWriter::new(tempfile::NamedTempFile::new_in(folder_of(
        &std::path::absolute(out)?,
    ))?);
    let rows = admin.back_up(&mut writer)?;
    let file = writer.into_inner()?;
    file.as_file().sync_all()?;
    file.persist_noclobber(out)?;
    Ok(rows)
}

fn restore(database: &Database, path: &Path) -> Result<u64> {
    let file = File::open(path).with_context(|| path.display().to_string())?;
    let bar = output::progress("restoring", file.metadata()?.len())?;
    let restored = Admin::restore(database, &mut BufReader::new(bar.wrap_read(file)));
    bar.finish_and_clear();
    restored.map_err(|error| match error {
        BackupError::Store(_) | BackupError::NotEmpty => anyhow::anyhow!("{database}: {error}"),
        _ => anyhow::anyhow!("{}: {error}", path.display()),
    })
}
