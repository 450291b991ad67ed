//! The options that `race` and `play` share.

use crate::output::guard::Inputs;
use anyhow::{Result, ensure};
use clap::builder::{PossibleValue, PossibleValuesParser, RangedU64ValueParser, TypedValueParser};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use switchback_content::rules::Objective;
use switchback_content::{
    Entry, Mode, Skill, built_in_pieces, daily_seed, load_car, load_pieces, load_track, track_names,
};
use switchback_sim::Race;
use switchback_track::{Code, PieceSet};

pub const TRACK: &str = "A built-in track or one of your own, a track file (.toml), a circuit file as `track import` reads, or a share code";

/// Parses the name of any mode, and describes each in `--help` from its rules.
fn mode_parser() -> impl TypedValueParser<Value = Mode> {
    let value = |mode: &Mode| {
        let rules = mode.rules();
        let help = match rules.objective {
            Objective::Laps if rules.is_solo => "Laps alone, against the clock",
            Objective::Laps => "Laps against rivals",
            Objective::Length => "First to the finish of a road that builds itself",
            Objective::Survive => "Three lives each, on a road that falls away behind the leader",
        };
        PossibleValue::new(rules.name).help(help)
    };
    PossibleValuesParser::new(Mode::ALL.iter().map(value))
        .try_map(|name| Mode::named(&name).ok_or("there is no such mode"))
}

#[derive(clap::Args)]
pub struct RaceOptions {
    /// The kind of race
    #[arg(long, default_value = Mode::default().rules().name, value_parser = mode_parser())]
    mode: Mode,
    #[arg(long, help = TRACK)]
    pub track: Option<String>,
    /// How many cars start; a time trial has one
    #[arg(
        long,
        value_name = "N",
        default_value_t = 8,
        allow_negative_numbers = true
    )]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=Race::MAX_CARS as u64))]
    cars: usize,
    /// How many laps; a track with two ends is driven once
    #[arg(
        long,
        value_name = "N",
        default_value_t = 3,
        allow_negative_numbers = true
    )]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=i64::from(Race::MAX_LAPS)))]
    laps: u32,
    /// A set's folder, for a Sprint or a Survival, instead of the built-in set
    #[arg(long, value_name = "DIR")]
    pieces: Option<PathBuf>,
    /// The metres of a Sprint
    #[arg(long, value_name = "M", default_value_t = Entry::DEFAULT_LENGTH, allow_negative_numbers = true)]
    length: f64,
    /// Picks the pieces and the rivals' habits; the same seed gives the same race. `daily` is today's
    #[arg(long, value_name = "N", default_value = "0", value_parser = seed)]
    seed: u64,
    /// A built-in car or a car file, which everyone then drives
    #[arg(long)]
    car: Option<String>,
    /// Drivers from pole position back, dealt out in turn: easy, medium, hard, expert, hold, tap, or a named rival
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = str::parse::<Skill>)]
    driver: Vec<Skill>,
    /// Rivals drive better when they are behind the last car on the grid, and worse when ahead
    #[arg(long)]
    catch_up: bool,
}

impl RaceOptions {
    /// The race. Every file that it names, or that those name, is noted in `inputs`.
    pub fn entry(self, inputs: &Inputs) -> Result<Entry> {
        // A seed's code stands for a mode, a seed and a length, and needs no track.
        let seed_code = self
            .track
            .as_ref()
            .and_then(|text| text.parse().ok())
            .filter(|code| matches!(code, Code::Seed(_)));
        let track = self.track.as_deref().filter(|_| seed_code.is_none());
        let mut entry = Entry::new(load_track(inputs, track.unwrap_or(track_names()[0]))?);
        entry.mode = self.mode;
        ensure!(
            self.pieces.is_none() || !entry.mode.has_track() || seed_code.is_some(),
            "a circuit has no pieces; add --mode sprint or --mode survival"
        );
        entry.pieces = self
            .pieces
            .map(|folder| load_pieces(inputs, &folder))
            .transpose()?;
        entry.length = self.length;
        entry.cars = self.cars;
        entry.catch_up = self.catch_up;
        entry.laps = self.laps;
        entry.seed = self.seed;
        entry.drivers = self.driver;
        if let Some(car) = self.car {
            entry.garage = vec![load_car(inputs, &car)?];
        }
        if let Some(code) = seed_code {
            entry.take_code(inputs, code)?;
        }
        inputs.note_models(&entry);
        Ok(entry)
    }
}

/// The set in a folder, or else the built-in one.
pub fn piece_set(inputs: &Inputs, folder: Option<&Path>) -> Result<Arc<PieceSet>> {
    Ok(folder.map_or_else(
        || Ok(built_in_pieces()),
        |folder| load_pieces(inputs, folder).map(|file| file.set().clone()),
    )?)
}

pub fn seed(text: &str) -> Result<u64, String> {
    match text {
        "daily" => Ok(daily_seed(
            std::time::UNIX_EPOCH
                .elapsed()
                .unwrap_or_default()
                .as_secs(),
        )),
        _ => text
            .parse()
            .map_err(|_| format!("give a whole number from 0 to {}, or `daily`", u64::MAX)),
    }
}
