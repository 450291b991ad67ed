//! The options that `race` and `play` share.

use crate::output::guard::Inputs;
use anyhow::{Result, ensure};
use clap::builder::{PossibleValue, PossibleValuesParser, RangedU64ValueParser, TypedValueParser};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use switchback_content::rules::{Day, Objective};
use switchback_content::{
    Class, ContentError, Disk, Entry, Files, Mode, SetFile, built_in_revision, find_set, load_car,
    load_driver, load_pieces, load_track, track_names,
};
use switchback_sim::Race;
use switchback_track::{Code, Generator, PieceSet};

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

fn class_parser() -> impl TypedValueParser<Value = Class> {
    PossibleValuesParser::new(Class::ALL.iter().map(|class| class.name())).try_map(|name| {
        Class::ALL
            .iter()
            .copied()
            .find(|class| class.name() == name)
            .ok_or("there is no such class")
    })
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
    /// The pieces of a Sprint or a Survival: a folder, one of your own sets, or `built-in`
    #[arg(long, value_name = "SET")]
    pieces: Option<PathBuf>,
    #[command(flatten)]
    revision: Revision,
    /// The metres of a Sprint
    #[arg(long, value_name = "M", default_value_t = Entry::DEFAULT_LENGTH, allow_negative_numbers = true)]
    length: f64,
    /// Picks the pieces and the rivals' habits; the same seed gives the same race. `daily` is today's
    #[arg(long, value_name = "N", default_value = "0", value_parser = seed)]
    seed: u64,
    /// Cars from pole position back, dealt out in turn: built-in ones, your own, or car files
    #[arg(long, value_name = "LIST")]
    car: Option<String>,
    /// Drivers, dealt out in the same way: easy, medium, hard, expert, hold, tap, ace, or a rival's name or file
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = driver)]
    driver: Vec<String>,
    /// Rivals drive better when they are behind the last car on the grid, and worse when ahead
    #[arg(long)]
    catch_up: bool,
    /// How fast the built-in cars are
    #[arg(long, default_value = Class::default().name(), value_parser = class_parser())]
    class: Class,
}

#[derive(clap::Args)]
pub struct Revision {
    /// The revision of the built-in pieces; 1 gives the roads of the first release
    #[arg(long, value_name = "N", default_value_t = Generator::VERSION, conflicts_with = "pieces")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=i64::from(Generator::VERSION)))]
    revision: u32,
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
        entry.pieces = own_set(inputs, self.pieces.as_deref())?;
        entry.revision = self.revision.revision;
        entry.length = self.length;
        entry.cars = self.cars;
        entry.catch_up = self.catch_up;
        entry.laps = self.laps;
        entry.class = self.class;
        entry.seed = self.seed;
        for name in &self.driver {
            entry.drivers.push(load_driver(inputs, name)?);
        }
        // A file's name may have a comma in it.
        let cars = self
            .car
            .iter()
            .flat_map(|list| match Path::new(list).is_file() {
                true => vec![&**list],
                false => list.split(',').collect(),
            });
        for name in cars {
            entry.garage.push(load_car(inputs, name)?);
        }
        if let Some(code) = seed_code {
            entry.take_code(inputs, code)?;
        }
        inputs.note_models(&entry);
        Ok(entry)
    }
}

/// Refuses a name that is no driver's as wrong usage. A faulty file is refused when it is read.
pub fn driver(name: &str) -> Result<String, ContentError> {
    match load_driver(&Disk, name) {
        Err(error @ ContentError::Unknown { .. }) => Err(error),
        _ => Ok(name.to_owned()),
    }
}

pub const SET: &str = "A set's folder, the name of one of your own sets, or `built-in`";

/// The set that `--pieces` names, unless that is the built-in one.
pub fn own_set(files: &dyn Files, name: Option<&Path>) -> Result<Option<SetFile>> {
    let folder = name
        .map(|name| find_set(files, name))
        .transpose()?
        .flatten();
    Ok(folder
        .map(|folder| load_pieces(files, &folder))
        .transpose()?)
}

/// The set that `--pieces` names, or else the built-in one.
pub fn piece_set(
    inputs: &Inputs,
    name: Option<&Path>,
    built_in: &Revision,
) -> Result<Arc<PieceSet>> {
    Ok(own_set(inputs, name)?.map_or_else(
        || built_in_revision(built_in.revision),
        |file| file.set().clone(),
    ))
}

pub fn seed(text: &str) -> Result<u64, String> {
    match text {
        "daily" => Ok(today().digits()),
        _ => text
            .parse()
            .map_err(|_| format!("give a whole number from 0 to {}, or `daily`", u64::MAX)),
    }
}

/// The date in UTC.
pub fn today() -> Day {
    Day::of(
        std::time::UNIX_EPOCH
            .elapsed()
            .unwrap_or_default()
            .as_secs(),
    )
}
