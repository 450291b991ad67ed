//! The entry list: who races what, and where.

use crate::{CarFile, Skill, built_in_pieces};
use std::sync::Arc;
use switchback_sim::{Goal, Heat, Race, RaceError};
use switchback_track::{PieceSet, Track};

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
    /// The drivers, dealt out in the same way. Empty means the named rivals, the quickest in front.
    pub drivers: Vec<Skill>,
    /// Rivals drive better when they are behind the last car on the grid, and worse when ahead.
    pub catch_up: bool,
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
            catch_up: false,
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
        let usual = || Skill::named(id);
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
        let drivers = (0..self.cars).map(|id| {
            self.skill(id)
                .driver(seed(id), self.catch_up.then_some(self.cars - 1))
        });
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
