//! `switchback board`

use super::options::{RaceOptions, today};
use super::remote::{Remote, player_name, shown};
use crate::output::{self, guard::Inputs};
use anyhow::{Context, Result, anyhow, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde_json::json;
use std::path::PathBuf;
use switchback_content::board::{BoardId, ControlKind};
use switchback_content::rules::Day;
use switchback_content::saves::{Identity, Record};
use switchback_content::{Disk, Files};
use switchback_net::api::{BoardQuery, Credentials, Failure, MAX_PAGE, RankedTime};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Send a time trial or a daily road to its board, where the server races it again
    Submit(SubmitArgs),
    /// Print a board
    Show(Box<ShowArgs>),
}

#[derive(clap::Args)]
pub struct SubmitArgs {
    /// A file from `race --mode time-trial --record`, from `room join --record`, or from the game
    replay: PathBuf,
    #[command(flatten)]
    remote: Remote,
    /// The name that others see, on this time and on all your others [default: the last one]
    #[arg(long, allow_hyphen_values = true)]
    name: Option<String>,
    /// Print JSON instead of a sentence
    #[arg(long)]
    json: bool,
}

#[derive(clap::Args)]
pub struct ShowArgs {
    #[command(flatten)]
    remote: Remote,
    #[command(flatten)]
    race: RaceOptions,
    /// The board of a daily road, in place of a track's: a date in UTC, or `today`
    #[arg(long, value_name = "DATE", value_parser = day, conflicts_with = "track")]
    daily: Option<Day>,
    /// What the runs were driven with
    #[arg(long, default_value = ControlKind::default().name(), value_parser = controls())]
    controls: ControlKind,
    /// Only runs that were driven on the server's clock
    #[arg(long)]
    live: bool,
    /// The board of an older version of the rules
    #[arg(long, value_name = "N")]
    rules: Option<u32>,
    /// The most times to print
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..))]
    limit: u32,
    /// Print JSON instead of a table
    #[arg(long)]
    json: bool,
}

fn day(text: &str) -> Result<Day> {
    if text.eq_ignore_ascii_case("today") {
        Ok(today())
    } else {
        Ok(text.parse()?)
    }
}

fn controls() -> impl TypedValueParser<Value = ControlKind> {
    PossibleValuesParser::new(ControlKind::ALL.map(ControlKind::name)).try_map(|name| {
        ControlKind::ALL
            .into_iter()
            .find(|kind| kind.name() == name)
            .ok_or("there are no such controls")
    })
}

pub fn run(command: Command) -> Result<()> {
    match command {
        Command::Submit(args) => submit(args),
        Command::Show(args) => show(*args),
    }
}

fn submit(args: SubmitArgs) -> Result<()> {
    let (name, replay) = (
        args.name.as_deref().map(player_name).transpose()?,
        Disk.read(&args.replay)?,
    );
    let own = args.remote.player()?;
    let player = Credentials {
        name: name.clone().unwrap_or(own.name.clone()),
        ..own.clone()
    };
    let receipt = args
        .remote
        .try_ask(&player.submit(replay))
        .map_err(|failure| match failure {
            Failure::Refused(413 | 422, _) => {
                anyhow!("{}: refused: {failure}", args.replay.display())
            }
            _ => anyhow!("{}: {failure}", args.remote.server),
        })?;
    if let Some(name) = name {
        if name != receipt.best.player.name {
            args.remote.ask(&player.rename())?;
        }
        if name != own.name {
            Identity::save(&Disk, |identity| identity.name = name)?;
        }
    }
    let RankedTime {
        rank, time: best, ..
    } = receipt.best;
    if args.json {
        return output::print(json!({
            "rank": rank, "time": receipt.time, "best": best, "live": receipt.live,
            "entrants": receipt.entrants, "board": receipt.board.to_string(),
        }));
    }
    let mark = if receipt.live { ", live" } else { "" };
    let standing = if best < receipt.time {
        format!("Your best, {best:.3} s, has")
    } else {
        "It has".into()
    };
    output::print(format!(
        "{:.3} s{mark}. {standing} rank {rank} of {} on the {} board",
        receipt.time,
        receipt.entrants,
        receipt.board.controls.name()
    ))
}

fn show(args: ShowArgs) -> Result<()> {
    let (mut board, venue) = match args.daily {
        Some(day) => (
            BoardId::of_day(day, args.controls),
            format!("The daily road of {day}"),
        ),
        None => {
            let mut entry = args.race.entry(&Inputs::default())?;
            ensure!(
                entry.mode.has_track(),
                "only a track or a daily road has a board; give --track or --daily"
            );
            entry.cars = 1;
            let board = BoardId::of_track(&entry, args.controls);
            (
                board,
                format!(
                    "{}, {}",
                    shown(entry.track.name()),
                    output::counted(board.laps as usize, "lap")
                ),
            )
        }
    };
    board.rules = args.rules.unwrap_or(board.rules);
    let (mut query, mut times) = (
        BoardQuery {
            live: args.live,
            ..BoardQuery::default()
        },
        Vec::new(),
    );
    let entrants = loop {
        query.limit = Some(MAX_PAGE.min(args.limit - times.len() as u32));
        let page = args
            .remote
            .ask(&query.of(board))
            .context("the board cannot be read")?;
        let is_last = page.next.is_none() || page.items.is_empty();
        times.extend(page.items);
        if is_last || times.len() >= args.limit as usize {
            break page.entrants;
        }
        query.after = page.next;
    };
    if args.json {
        let row = |own: &RankedTime| {
            json!({
                "rank": own.rank, "name": own.player.name, "time": own.time,
                "car": own.car, "live": own.live, "player": own.player.id,
            })
        };
        return output::print(json!(Vec::from_iter(times.iter().map(row))));
    }
    let mut text = format!(
        "{venue}, {} class, {} controls, rules {}: {}",
        board.class.name(),
        board.controls.name(),
        board.rules,
        output::counted(entrants as usize, "player")
    );
    if !times.is_empty() {
        text += "\n   rank      time        car            name";
    }
    // A name comes last, so that one in a right-to-left script moves nothing.
    for own in &times {
        text += &format!(
            "\n{:>7}  {:>8.3}  {:<4}  {:<13}  {}",
            own.rank,
            own.time,
            if own.live { "live" } else { "" },
            shown(&own.car),
            shown(&own.player.name)
        );
    }
    output::print(text)
}
