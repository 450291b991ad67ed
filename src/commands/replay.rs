//! `switchback replay`

use crate::output::{self, rounded};
use anyhow::{Result, anyhow};
use serde_json::json;
use std::path::{Path, PathBuf};
use switchback_content::{Disk, NonStock, Replay, ReplaySummary, VerifyError};
use switchback_sim::PHYSICS_VERSION;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Say what a replay holds, and which rules recorded it
    Info(Args),
    /// Run a replay's inputs again, and check that they give the race that it holds
    Verify(Args),
    /// Film the best ten seconds of a replay as a GIF, or one frame of it as a PNG
    #[cfg(feature = "game")]
    Export(super::clip::Args),
}

#[derive(clap::Args)]
pub struct Args {
    /// A file from `race --record`, or from the game
    file: PathBuf,
    /// Print JSON instead of words
    #[arg(long)]
    json: bool,
}

pub fn run(command: Command) -> Result<()> {
    match command {
        Command::Info(args) => info(&args.file, args.json),
        Command::Verify(args) => verify(&args.file, args.json),
        #[cfg(feature = "game")]
        Command::Export(args) => super::clip::run(args),
    }
}

fn rounded_times(summary: &ReplaySummary) -> Vec<Option<f64>> {
    summary.times.iter().map(|time| time.map(rounded)).collect()
}

fn info(file: &Path, json: bool) -> Result<()> {
    let summary = ReplaySummary::read(&Disk, file)?;
    if json {
        return output::print(json!({
            "title": summary.to_string(),
            "rules": summary.rules,
            "is_current": summary.is_current,
            "times": rounded_times(&summary),
            "mode": summary.mode.rules().name,
            "player": summary.player,
        }));
    }
    let standing = match summary.is_current {
        true => "which are today's",
        false => "which are not today's: it can be watched, but not verified",
    };
    let mut text = format!(
        "{summary}\nRules version {}, {standing}\ncar      time",
        summary.rules
    );
    for (id, time) in summary.times.iter().enumerate() {
        let time = time.map_or("-".to_owned(), |time| format!("{time:.3}"));
        let mark = if id == summary.player { "  player" } else { "" };
        text += &format!("\n{id:>3}  {time:>8}{mark}");
    }
    output::print(text)
}

fn verify(file: &Path, json: bool) -> Result<()> {
    let replay = Replay::read(&Disk, file)?;
    let hash = format!("{:016x}", replay.tape().hash);
    let bar = output::progress("verifying", replay.tape().ticks() as u64)?;
    let outcome = replay.verify(|tick| {
        if tick % 4096 == 0 {
            bar.set_position(tick as u64);
        }
    });
    bar.finish_and_clear();

    let non_stock = replay.non_stock();
    let faults = replay.model_faults(&Disk);
    let faults: Vec<String> = faults.iter().map(ToString::to_string).collect();
    if json {
        let differences = non_stock.iter().map(ToString::to_string);
        output::print(json!({
            "verified": outcome.is_ok(),
            "hash": hash,
            "times": rounded_times(&replay.summary()),
            "stock_cars": !non_stock.iter().any(NonStock::is_car),
            "stock_road": non_stock.iter().all(NonStock::is_car),
            "notes": differences.chain(faults.iter().cloned()).collect::<Vec<_>>(),
        }))?;
    } else if outcome.is_ok() {
        // The differences share the verdict's line, so that it cannot be quoted without them.
        let differences: String = non_stock.iter().map(|note| format!("; {note}")).collect();
        output::print(format_args!(
            "Verified: {}{differences}; hash {hash}",
            replay.title()
        ))?;
    }
    for fault in &faults {
        output::note(format_args!("warning: {}: {fault}", file.display()));
    }
    let file = file.display();
    outcome.map_err(|cause| match cause {
        VerifyError::OtherPhysics => anyhow!(
            "{file}: {cause} with `switchback play --replay {file}` (it has rules version {}, and this Switchback has {PHYSICS_VERSION})",
            replay.rules_version()
        ),
        cause => anyhow!("{file}: {cause}"),
    })
}
