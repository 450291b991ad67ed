//! The entry list: who races what, and where.

use crate::{CarFile, ContentError};
use std::str::FromStr;
use switchback_sim::{Driver, Heat, OneButton, Race, RaceError, Rival, RivalSpec};
use switchback_track::Track;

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

/// All that decides a race.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Entry {
    /// Where.
    pub track: Track,
    /// How many cars start.
    pub cars: usize,
    /// How many laps of a closed track they drive.
    pub laps: u32,
    /// Gives the rivals their habits.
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
    /// Eight cars for three laps.
    pub fn new(track: Track) -> Self {
        Self {
            track,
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
        let race = Race::new(self.track.road().clone(), specs.collect(), self.laps)?;
        let seed = |id: usize| {
            self.seed
                .wrapping_mul(Race::MAX_CARS as u64 + 1)
                .wrapping_add(id as u64)
        };
        let drivers = (0..self.cars).map(|id| self.skill(id).driver(seed(id)));
        Ok(Heat::new(race, drivers.collect()))
    }
}
