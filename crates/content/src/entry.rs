//! The entry list: who races what, and where.

use crate::{CarFile, ContentError, built_in_pieces};
use std::str::FromStr;
use std::sync::Arc;
use switchback_sim::{Driver, Goal, Heat, OneButton, Race, RaceError, Rival, RivalSpec};
use switchback_track::{PieceSet, Track};

/// The rivals of a race that names none, from pole position back.
const FIELD: [&str; 8] = [
    "hard", "hard", "medium", "medium", "medium", "easy", "easy", "easy",
];
const HOLD: &str = "hold";

/// A built-in driver: a level of rival, or the thumb that never lets go of the one button.
#[derive(Clone, Debug, PartialEq)]
pub struct Skill(Option<RivalSpec>);

impl FromStr for Skill {
    type Err = ContentError;

    fn from_str(name: &str) -> Result<Self, ContentError> {
        let rivals = RivalSpec::list_from_toml(include_bytes!("../assets/rivals.toml"));
        let rivals = rivals.expect("built-in rivals are valid");
        let all: Vec<Self> = rivals
            .into_iter()
            .map(Some)
            .chain([None])
            .map(Self)
            .collect();
        let found = all
            .iter()
            .find(|skill| skill.name().eq_ignore_ascii_case(name.trim()));
        found.cloned().ok_or_else(|| {
            let names: Vec<&str> = all.iter().map(Self::name).collect();
            ContentError::unknown("driver", name, &names, "")
        })
    }
}

impl Skill {
    /// Its name on the command line.
    pub fn name(&self) -> &str {
        self.0.as_ref().map_or(HOLD, RivalSpec::name)
    }

    /// A driver of this skill. `seed` gives it habits of its own.
    pub fn driver(&self, seed: u64) -> Box<dyn Driver> {
        match &self.0 {
            Some(rival) => Box::new(Rival::new(rival.clone(), seed)),
            None => Box::new(OneButton::held()),
        }
    }
}

/// The kind of race.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mode {
    /// Laps of a track.
    #[default]
    Circuit,
    /// First to the finish of a road that builds itself.
    Sprint,
    /// The last car left on a road that falls away behind.
    Survival,
}

/// All that decides a race.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Entry {
    /// The kind of race.
    pub mode: Mode,
    /// Where a circuit is raced.
    pub track: Track,
    /// What the other modes build their road from. `None` is the built-in set.
    pub pieces: Option<Arc<PieceSet>>,
    /// The metres of a Sprint.
    pub length: f64,
    /// How many cars start.
    pub cars: usize,
    /// How many laps of a closed track they drive.
    pub laps: u32,
    /// Gives the rivals their habits, and picks the pieces.
    pub seed: u64,
    /// The kinds of car, dealt out in turn from pole position back. Empty means every built-in
    /// car, with the default one last on the grid.
    pub garage: Vec<CarFile>,
    /// The car for the last grid slot, which is the player's, in place of the one dealt to it.
    pub own_car: Option<CarFile>,
    /// The drivers, dealt out in the same way. Empty means a mixed field, the quickest in front.
    pub drivers: Vec<Skill>,
}

impl Entry {
    /// The metres of a Sprint that is given no length.
    pub const DEFAULT_LENGTH: f64 = 2500.0;

    /// Eight cars for three laps.
    pub fn new(track: Track) -> Self {
        Self {
            mode: Mode::Circuit,
            track,
            pieces: None,
            length: Self::DEFAULT_LENGTH,
            cars: 8,
            laps: 3,
            seed: 0,
            garage: Vec::new(),
            own_car: None,
            drivers: Vec::new(),
        }
    }

    /// The car in a grid slot.
    pub fn car(&self, id: usize) -> CarFile {
        let usual = || CarFile::built_in(self.cars.saturating_sub(id + 1));
        let own = self.own_car.as_ref().filter(|_| id + 1 == self.cars);
        own.or(self.garage.iter().cycle().nth(id))
            .cloned()
            .unwrap_or_else(usual)
    }

    /// The driver in a grid slot.
    pub fn skill(&self, id: usize) -> Skill {
        let usual = || {
            FIELD[id % FIELD.len()]
                .parse()
                .expect("the field's levels exist")
        };
        self.drivers
            .iter()
            .cycle()
            .nth(id)
            .cloned()
            .unwrap_or_else(usual)
    }

    /// The race, on the grid.
    pub fn heat(&self) -> Result<Heat, RaceError> {
        if self.cars > Race::MAX_CARS {
            return Err(RaceError::Cars(self.cars));
        }
        let specs = (0..self.cars).map(|id| self.car(id).spec().clone());
        let pieces = || self.pieces.clone().unwrap_or_else(built_in_pieces);
        let race = match self.mode {
            Mode::Circuit => Race::new(self.track.road().clone(), specs.collect(), self.laps),
            Mode::Sprint => Race::on_pieces(
                pieces(),
                self.seed,
                Goal::Sprint(self.length),
                specs.collect(),
            ),
            Mode::Survival => Race::on_pieces(pieces(), self.seed, Goal::Survival, specs.collect()),
        }?;
        let seed = |id: usize| {
            self.seed
                .wrapping_mul(Race::MAX_CARS as u64 + 1)
                .wrapping_add(id as u64)
        };
        let drivers = (0..self.cars).map(|id| self.skill(id).driver(seed(id)));
        Ok(Heat::new(race, drivers.collect()))
    }
}

/// The seed of the day that a Unix time falls in, the same all over the world: its date in UTC, as
/// in 20261231.
pub fn daily_seed(unix_seconds: u64) -> u64 {
    let time = time::OffsetDateTime::from_unix_timestamp(unix_seconds as i64);
    time.map_or(0, |time| {
        time.year() as u64 * 10_000
            + u64::from(u8::from(time.month())) * 100
            + u64::from(time.day())
    })
}
