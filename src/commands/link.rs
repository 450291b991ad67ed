//! `switchback link`

use crate::output::guard::{Inputs, Kind, Output};
use crate::output::{self, rounded};
use anyhow::{Context, Result, bail, ensure};
use serde_json::json;
use std::path::{Path, PathBuf};
use switchback_content::link::{Evidence, Link, Mark};
use switchback_content::{Disk, Entry, Replay, load_track, track_names};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print a challenge: a link's code with the player's car, result and presses
    Make {
        /// A file from `race --record`, or from the game
        replay: PathBuf,
    },
    /// Race a challenge's presses again, and check that they give its result
    Verify {
        /// A link, or its code
        link: String,
        /// Save the drive as a replay
        #[arg(long, value_name = "FILE")]
        record: Option<PathBuf>,
        /// Print JSON instead of words
        #[arg(long)]
        json: bool,
    },
}

pub fn run(command: Command) -> Result<()> {
    match command {
        Command::Make { replay } => make(&replay),
        Command::Verify { link, record, json } => verify(&link, record.as_deref(), json),
    }
}

fn make(file: &Path) -> Result<()> {
    let (replay, file) = (Replay::read(&Disk, file)?, file.display());
    let mark = Mark::of(&replay).with_context(|| {
        format!("{file}: the player did not finish, so there is nothing to beat")
    })?;
    let link = Link::challenge(replay.entry(), Some(mark));
    ensure!(
        link.car.is_some(),
        "{file}: a link can name only a stock car; send the replay itself"
    );
    let link = link.with_run(&replay);
    if !link.has_run() {
        output::note(format_args!(
            "warning: {file}: the link has the result but no presses, since they are of other rules, are too many, or were among rivals that a link cannot name"
        ));
    }
    output::print(link)
}

fn verify(text: &str, record: Option<&Path>, json: bool) -> Result<()> {
    let (inputs, link) = (Inputs::default(), text.parse::<Link>()?);
    let entry = link.entry(&inputs, &Entry::new(load_track(&inputs, track_names()[0])?))?;
    inputs.allow(&[Output::new("--record", record, Kind::Replay)])?;
    let replay = match link.verify(&entry)? {
        Evidence::Verified(replay) => replay,
        Evidence::None => {
            bail!("the link holds no presses, so it proves nothing; it can still be raced")
        }
        Evidence::OtherRules => bail!(
            "the link's presses are of other rules, so they prove nothing; it can still be raced"
        ),
    };
    if let Some(path) = record {
        replay.write(&Disk, path)?;
    }
    if !json {
        return output::print(format_args!("Verified: {}", replay.title()));
    }
    let (time, metres) = match link.mark {
        Some(Mark::Time(time)) => (Some(rounded(time)), None),
        Some(Mark::Metres(metres)) => (None, Some(metres)),
        None => (None, None),
    };
    output::print(
        json!({ "verified": true, "title": replay.title(), "car": replay.summary().car, "time": time, "metres": metres }),
    )
}
