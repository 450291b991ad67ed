//! A share code with the race that may follow it: `CODE&time=83.215&laps=3&cars=8&car=comet`.
//!
//! A challenge holds the run too, as presses. Whoever opens it races those again, which proves the time and gives
//! its ghost, with no server.

mod run;
#[cfg(test)]
mod tests;
mod text;

pub use run::RunError;

use crate::assets::stock_roads::StockRoad;
use crate::rules::Day;
use crate::{
    Class, ContentError, Entry, Files, Memory, Mode, Replay, ReplayOutcome, Skill, load_car,
};
use run::Run;
use switchback_sim::MeterRule;
use switchback_track::Code;

/// A result to beat.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    /// Seconds.
    Time(f64),
    /// The distance of a Survival.
    Metres(u32),
}

impl Mark {
    /// The player's result in a replay, if they have one.
    pub fn of(replay: &Replay) -> Option<Self> {
        match replay.outcome() {
            ReplayOutcome::Time(seconds) => Some(Self::Time(seconds)),
            ReplayOutcome::Distance(metres) => Some(Self::Metres(metres.round() as u32)),
            ReplayOutcome::Unfinished => None,
        }
    }

    fn key(self) -> &'static str {
        match self {
            Self::Time(_) => "time",
            Self::Metres(_) => "metres",
        }
    }

    /// As a link has it.
    fn value(self) -> String {
        match self {
            Self::Time(time) => format!("{:.3}", (time * 1000.0).round() / 1000.0),
            Self::Metres(metres) => metres.to_string(),
        }
    }
}

/// What is known of a link's result.
#[derive(Clone, Debug)]
pub enum Evidence {
    /// The link has no run, so any result is only a claim.
    None,
    /// Its run is whole, but is of other rules, under which it cannot be raced again.
    OtherRules,
    /// Its run gives its result. This is that drive.
    Verified(Box<Replay>),
}

/// What a link leaves out is as in [`Entry::new`], but for the car, which is then the player's own.
#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    /// The road.
    pub code: Code,
    /// The result to beat.
    pub mark: Option<Mark>,
    /// The laps of a track.
    pub laps: Option<u32>,
    /// A mode with a track, where that is not the usual one.
    pub mode: Option<Mode>,
    /// The name of a built-in car.
    pub car: Option<&'static str>,
    /// The day whose daily road this claims to be.
    pub daily: Option<Day>,
    cars: Option<usize>,
    /// The player's place on the grid, from 1, where that is not the last.
    slot: Option<usize>,
    rivals: Option<Skill>,
    catch_up: bool,
    /// On a track, the seed of the rivals' habits.
    seed: Option<u64>,
    class: Class,
    meter: MeterRule,
    has_heavy_shoves: bool,
    run: Option<Run>,
}

impl Link {
    /// A link to a road alone.
    pub fn new(code: Code) -> Self {
        Self {
            code,
            mark: None,
            laps: None,
            mode: None,
            car: None,
            daily: None,
            cars: None,
            slot: None,
            rivals: None,
            catch_up: false,
            seed: None,
            class: Class::default(),
            meter: MeterRule::default(),
            has_heavy_shoves: false,
            run: None,
        }
    }

    /// A link to a race with its field, in whatever car the friend has. A built-in track goes by its key.
    pub fn to_race(entry: &Entry) -> Self {
        let (has_track, has_rivals) = (entry.mode.has_track(), entry.field() > 1);
        let level = Skill::levels().find(|level| entry.drivers == [level.clone()]);
        let stock = StockRoad::of(&entry.track).filter(|_| has_track);
        Self {
            laps: has_track.then_some(entry.laps),
            mode: Some(entry.mode).filter(|mode| has_track && *mode != Mode::default()),
            cars: Some(entry.cars).filter(|_| !entry.mode.rules().is_solo),
            slot: Some(entry.player() + 1).filter(|&slot| slot < entry.field()),
            rivals: level.filter(|_| has_rivals),
            catch_up: entry.catch_up && has_rivals,
            seed: Some(entry.seed).filter(|&seed| has_track && has_rivals && seed != 0),
            class: entry.class,
            meter: entry.house_rules.meter,
            has_heavy_shoves: entry.house_rules.has_heavy_shoves,
            ..Self::new(stock.map_or_else(|| entry.code(), |road| Code::BuiltIn(road.key.number())))
        }
    }

    /// A link to a race that was driven, with its car and the result to beat. A car that is not a stock
    /// one cannot go in a link, and its result would be no fair mark, so both are then left out.
    pub fn challenge(entry: &Entry, mark: Option<Mark>) -> Self {
        let stock = entry.car(entry.player()).stock();
        Self {
            car: stock.map(|(name, _)| name),
            class: stock.map_or(entry.class, |(_, class)| class),
            mark: stock.and(mark),
            ..Self::to_race(entry)
        }
    }

    /// A challenge with the run that set its result, which is the player's in a replay. It stays as it is if that run
    /// is too long for a link, or if it gives another result among the rivals that the link can name.
    pub fn with_run(self, replay: &Replay) -> Self {
        let entry = self.entry(&Memory::default(), replay.entry()).ok();
        let run = entry
            .zip(self.mark)
            .and_then(|(entry, mark)| Run::of(&entry, mark, &replay.recording().controls));
        Self { run, ..self }
    }

    /// Whether it names a built-in track that only a later release has.
    pub fn has_unknown_track(&self) -> bool {
        matches!(self.code, Code::BuiltIn(key) if StockRoad::with_key(key).is_none())
    }

    /// Whether it holds a run.
    pub fn has_run(&self) -> bool {
        self.run.is_some()
    }

    /// The link's race. A set of pieces that it needs is `usual`'s, or one of the player's.
    pub fn entry(&self, files: &dyn Files, usual: &Entry) -> Result<Entry, ContentError> {
        let mut entry = Entry::new(usual.track.clone());
        entry.pieces.clone_from(&usual.pieces);
        entry.mode = self.mode.unwrap_or_default();
        entry.seed = self.seed.unwrap_or(0);
        entry.take_code(files, self.code.clone())?;
        entry.laps = self.laps.unwrap_or(entry.laps);
        entry.cars = self.cars.unwrap_or(entry.cars);
        entry.player_slot = self.slot.map(|slot| slot - 1);
        entry.own_car = self.car.map(|name| load_car(files, name)).transpose()?;
        entry.drivers.extend(self.rivals.clone());
        (entry.catch_up, entry.class) = (self.catch_up, self.class);
        (entry.house_rules.meter, entry.house_rules.has_heavy_shoves) =
            (self.meter, self.has_heavy_shoves);
        Ok(entry)
    }

    /// Races any run again in the link's [`entry`](Self::entry), and fails unless it gives the link's result.
    pub fn verify(&self, entry: &Entry) -> Result<Evidence, RunError> {
        self.run
            .as_ref()
            .map_or(Ok(Evidence::None), |run| run.verify(entry, self.mark))
    }
}
