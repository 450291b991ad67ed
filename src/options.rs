//! The options that `race` and `play` share.

use anyhow::Result;
use clap::builder::RangedU64ValueParser;
use switchback_content::{Disk, Entry, Skill, load_car, load_track, track_names};
use switchback_sim::Race;

#[derive(Clone, Copy, clap::ValueEnum)]
enum Mode {
    /// Laps against rivals
    Circuit,
}

#[derive(clap::Args)]
pub struct RaceOptions {
    /// The kind of race
    #[arg(long, default_value = "circuit")]
    mode: Mode,
    /// A built-in track, a track file (.toml) or a circuit (.csv)
    #[arg(long, default_value = track_names()[0])]
    track: String,
    /// How many cars start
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
    /// Gives the rivals their habits; the same seed gives the same race
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// A built-in car or a car file, which everyone then drives
    #[arg(long)]
    car: Option<String>,
    /// Drivers from pole position back, dealt out in turn: easy, medium, hard, expert, hold
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = str::parse::<Skill>)]
    driver: Vec<Skill>,
}

impl RaceOptions {
    pub fn entry(self) -> Result<Entry> {
        let Mode::Circuit = self.mode;
        let mut entry = Entry::new(load_track(&Disk, &self.track)?);
        entry.cars = self.cars;
        entry.laps = self.laps;
        entry.seed = self.seed;
        entry.drivers = self.driver;
        if let Some(car) = self.car {
            entry.garage = vec![load_car(&Disk, &car)?];
        }
        Ok(entry)
    }
}
