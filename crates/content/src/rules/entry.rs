//! The entry list: who races what, and where.

use super::Objective;
use crate::assets::road_key::RoadKey;
use crate::{
    CarFile, Class, ContentError, Files, Mode, SetFile, Skill, built_in_revision, load_pieces,
    saved_piece_sets,
};
use std::collections::BTreeMap;
use std::sync::Arc;
use switchback_sim::{Driver, Goal, Heat, HouseRules, Race, RaceError};
use switchback_track::{Code, Generator, PieceSet, SeedCode, Track};

/// All that decides a race.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Entry {
    /// The kind of race.
    pub mode: Mode,
    /// Where a circuit is raced.
    pub track: Track,
    /// What the other modes build their road from. `None` is the built-in set.
    pub pieces: Option<SetFile>,
    /// The revision of the built-in set, which is the latest unless an older code says otherwise.
    pub revision: u32,
    /// The metres of a Sprint.
    pub length: f64,
    /// How many cars start, in any mode but a time trial.
    pub cars: usize,
    /// How many laps of a closed track they drive.
    pub laps: u32,
    /// Gives the rivals their habits, and picks the pieces.
    pub seed: u64,
    /// The kinds of car, dealt out in turn from pole position back. Empty means each driver's own, or
    /// else every built-in car, with the default one last on the grid.
    pub garage: Vec<CarFile>,
    /// The player's grid slot, from 0 for pole position. `None` is the last.
    pub player_slot: Option<usize>,
    /// The car for the player's slot, in place of the one dealt to it.
    pub own_car: Option<CarFile>,
    /// The drivers, dealt out in the same way. Empty means the named rivals, the quickest in front.
    pub drivers: Vec<Skill>,
    /// What has been picked for some grid slots, in place of what is dealt to them.
    pub picks: BTreeMap<usize, Pick>,
    /// Rivals drive better when they are behind the player, and worse when ahead.
    pub catch_up: bool,
    /// Seconds by which every timed gesture of a scripted thumb is late, or early if negative.
    pub thumb_offset: f32,
    /// Seconds either way within which each such gesture gets a seeded error too.
    pub thumb_jitter: f32,
    /// The class of every built-in car in it.
    pub class: Class,
    /// What it adds to the usual rules.
    pub house_rules: HouseRules,
}

/// What tells one rival from the others on screen.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct RivalLivery {
    /// The rival's grid slot.
    pub slot: usize,
    /// Its name.
    pub name: String,
    /// Its colour as 0xRRGGBB, if it has one of its own.
    pub colour: Option<u32>,
}

/// The driver and the car of one grid slot. Either that is `None` is dealt as usual.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pick {
    /// The driver.
    pub driver: Option<Skill>,
    /// The car.
    pub car: Option<CarFile>,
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
            revision: Generator::VERSION,
            length: Self::DEFAULT_LENGTH,
            cars: 8,
            laps: 3,
            seed: 0,
            garage: Vec::new(),
            player_slot: None,
            own_car: None,
            drivers: Vec::new(),
            picks: BTreeMap::new(),
            catch_up: false,
            thumb_offset: 0.0,
            thumb_jitter: 0.0,
            class: Class::default(),
            house_rules: HouseRules::default(),
        }
    }

    /// How many cars start.
    pub fn field(&self) -> usize {
        if self.mode.rules().is_solo {
            1
        } else {
            self.cars
        }
    }

    /// The id of the player's car, which is its grid slot.
    pub fn player(&self) -> usize {
        let last = self.field().saturating_sub(1);
        self.player_slot.map_or(last, |slot| slot.min(last))
    }

    /// Where it is, in a few words.
    pub fn venue(&self) -> String {
        match self.mode.has_track() {
            true => self.track.name().to_owned(),
            false => format!("{}, seed {}", self.mode.title(), self.seed),
        }
    }

    /// What shares its track, or its road of pieces.
    pub fn code(&self) -> Code {
        if self.mode.has_track() {
            return Code::Track(self.track.clone());
        }
        let mut code = SeedCode::new(
            self.seed,
            (self.mode.rules().objective == Objective::Length).then_some(self.length),
        );
        code.set = self.pieces.as_ref().map_or(0, SetFile::mark);
        code.revision = if self.pieces.is_some() {
            1
        } else {
            self.revision
        };
        Code::Seed(code)
    }

    /// The set that its road is laid from, if it is a road of pieces.
    pub fn piece_set(&self) -> Arc<PieceSet> {
        let own = self.pieces.as_ref().map(|file| file.set().clone());
        own.unwrap_or_else(|| built_in_revision(self.revision))
    }

    /// Identifies the road by its geometry, whatever its name and its look.
    pub(crate) fn road_key(&self) -> RoadKey {
        match self.code() {
            Code::Seed(seed) => RoadKey::of_seed(&seed),
            _ => RoadKey::of_track(&self.track),
        }
    }

    /// Moves to the track or the road that a code shares. A set that is not built in must be the
    /// entry's own, or in the user's folder.
    pub fn take_code(&mut self, files: &dyn Files, code: Code) -> Result<(), ContentError> {
        match code {
            Code::Seed(code) => {
                let saved = saved_piece_sets(files)
                    .into_iter()
                    .filter_map(|folder| load_pieces(files, &folder).ok());
                let mut sets = self.pieces.clone().into_iter().chain(saved);
                let set = (code.set != 0).then(|| {
                    sets.find(|set| set.mark() == code.set)
                        .ok_or(ContentError::MissingSet)
                });
                (self.pieces, self.seed) = (set.transpose()?, code.seed);
                self.revision = if code.set == 0 {
                    code.revision
                } else {
                    Generator::VERSION
                };
                self.mode = code.length.map_or(Mode::Survival, |_| Mode::Sprint);
                self.length = code.length.unwrap_or(self.length);
            }
            code => {
                self.track = crate::assets::tracks::from_code(code)?;
                self.mode = if self.mode.has_track() {
                    self.mode
                } else {
                    Mode::Circuit
                };
            }
        }
        Ok(())
    }

    /// The car in a grid slot.
    pub fn car(&self, id: usize) -> CarFile {
        let usual = || CarFile::built_in(self.field().saturating_sub(id + 1));
        let own = self.own_car.as_ref().filter(|_| id == self.player());
        let picked = self.picks.get(&id).and_then(|pick| pick.car.as_ref());
        own.or(picked)
            .or(self.garage.iter().cycle().nth(id))
            .or(self.skill(id).car())
            .cloned()
            .unwrap_or_else(usual)
            .in_class(self.class)
    }

    /// The driver in a grid slot.
    pub fn skill(&self, id: usize) -> Skill {
        let usual = || Skill::named(id);
        let picked = self.picks.get(&id).and_then(|pick| pick.driver.as_ref());
        picked
            .or(self.drivers.iter().cycle().nth(id))
            .cloned()
            .unwrap_or_else(usual)
    }

    /// A new driver for a grid slot, with the habits that the seed gives it.
    pub fn driver(&self, id: usize) -> Box<dyn Driver> {
        let seed = self
            .seed
            .wrapping_mul(Race::MAX_CARS as u64 + 1)
            .wrapping_add(id as u64);
        let skill = self.skill(id);
        match skill.thumb() {
            Some(thumb) => Box::new(thumb.with_error(self.thumb_offset, self.thumb_jitter, seed)),
            None => skill.driver(seed, self.catch_up.then_some(self.player())),
        }
    }

    /// Reads again the file of each rival, and of each car but [`Entry::own_car`]. Returns whether
    /// any has changed, and why any cannot be read. One that cannot stays as it was.
    pub fn reload(&mut self, files: &dyn Files) -> (bool, Vec<ContentError>) {
        let (mut has_changed, mut faults) = (false, Vec::new());
        let (mut cars, mut drivers) = (
            Vec::from_iter(&mut self.garage),
            Vec::from_iter(&mut self.drivers),
        );
        for pick in self.picks.values_mut() {
            cars.extend(&mut pick.car);
            drivers.extend(&mut pick.driver);
        }
        for car in cars {
            match car.reread(files) {
                Ok(Some(now)) => (*car, has_changed) = (now, true),
                other => faults.extend(other.err()),
            }
        }
        for driver in drivers {
            match driver.file().map_or(Ok(None), |rival| rival.reread(files)) {
                Ok(Some(now)) => (*driver, has_changed) = (now.into(), true),
                other => faults.extend(other.err()),
            }
        }
        (has_changed, faults)
    }

    /// The name and the colour of each rival who has a name of their own, and is not the one that
    /// their slot has by default.
    pub fn liveries(&self) -> Vec<RivalLivery> {
        let livery = |slot: usize| {
            let skill = Some(self.skill(slot))
                .filter(|skill| skill.is_named() && *skill != Skill::named(slot))?;
            let (name, colour) = (skill.name().to_owned(), skill.spec()?.colour());
            Some(RivalLivery { slot, name, colour })
        };
        (0..self.field()).filter_map(livery).collect()
    }

    /// The race on its grid, with no drivers.
    pub fn race(&self) -> Result<Race, RaceError> {
        if self.field() > Race::MAX_CARS {
            return Err(RaceError::Cars(self.cars));
        }
        let specs = (0..self.field()).map(|id| self.car(id).spec().clone());
        let race = match self.mode.rules().objective {
            Objective::Laps => Race::new(self.track.road().clone(), specs.collect(), self.laps),
            Objective::Length => Race::on_pieces(
                self.piece_set(),
                self.seed,
                Goal::Sprint(self.length),
                specs.collect(),
            ),
            Objective::Survive => {
                Race::on_pieces(self.piece_set(), self.seed, Goal::Survival, specs.collect())
            }
        };
        Ok(race?.with_house_rules(self.house_rules.clone()))
    }

    /// The same road, laps, car and meter, with nobody else on the road.
    pub fn alone(&self) -> Self {
        let mut alone = self.clone();
        (alone.own_car, alone.cars, alone.player_slot) = (Some(self.car(self.player())), 1, None);
        (alone.drivers, alone.picks) = Default::default();
        alone.house_rules = HouseRules::default();
        alone.house_rules.meter = self.house_rules.meter;
        if self.mode.has_track() {
            alone.mode = Mode::TimeTrial;
        }
        alone
    }

    /// The race on its grid, with its drivers.
    pub fn heat(&self) -> Result<Heat, RaceError> {
        let race = self.race()?;
        let drivers = (0..self.field()).map(|id| self.driver(id));
        Ok(Heat::new(race, drivers.collect()))
    }
}
