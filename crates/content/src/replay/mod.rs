//! A race that has been driven, with all that it needs to be run or watched again.

mod claim;
mod file;
mod header;
mod medal_ghost;
mod proof;
mod recording;
mod sections;
mod stock;
mod summary;
#[cfg(test)]
mod tests;

pub use claim::Claim;
pub(crate) use claim::{ClaimError, layout_in};
pub use medal_ghost::AceDrive;
pub use proof::proof_of;
pub use stock::NonStock;
pub use summary::{ReplayOutcome, ReplaySummary};

use crate::assets::road_key::RoadKey;
use crate::{ContentError, Entry, Files, RivalLivery};
use header::{Labels, Versions};
use std::path::Path;
use std::sync::Arc;
use switchback_sim::{CarRecording, Mismatch, Playback, RaceError, Tape};
use switchback_track::Track;

/// A tape, with its track or its pieces, and its cars.
#[derive(Clone, Debug)]
pub struct Replay {
    entry: Entry,
    tape: Arc<Tape>,
    versions: Versions,
    /// The player's car was a built-in one, unchanged, in the release that recorded the race.
    had_stock_car: bool,
    /// In a Survival, the metres that the player got past the start line.
    distance: f64,
    labels: Labels,
    /// A Survival of format 1 keeps the title that it was stored with, whose distance is from the grid.
    stored_title: Option<String>,
}

/// The metres that the player of a Survival got past the start line, or 0 in any other mode.
fn distance(entry: &Entry, tape: &Tape) -> f64 {
    if entry.mode.is_timed() {
        return 0.0;
    }
    let start_line = entry.race().map_or(0.0, |race| race.road().start_line());
    let player = &tape.cars[entry.player().min(tape.cars.len() - 1)];
    (player.progress_survived(f64::MAX) - start_line).max(0.0)
}

/// Why a replay proves no time.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum VerifyError {
    /// Another version of the rules recorded the replay, so it may be honest.
    #[error("it was recorded under other rules, so it proves no time; it can still be watched")]
    OtherPhysics,
    /// The replay's race cannot be set up.
    #[error(transparent)]
    Race(#[from] RaceError),
    /// The replay's controls give another race.
    #[error("the inputs do not give the recorded race: {0}")]
    Mismatch(Mismatch),
}

impl Replay {
    /// The usual end of a replay's file name.
    pub const EXTENSION: &str = "replay";
    /// The most ticks in a replay, times its cars: eight cars for nearly six hours.
    pub const MAX_CAR_TICKS: usize = 20_000_000;

    /// A race and the finished tape of it.
    ///
    /// # Panics
    /// If the tape has no cars, which is never so of one from [`Tape::new`].
    pub fn new(entry: &Entry, tape: Tape) -> Self {
        assert!(
            !tape.cars.is_empty(),
            "the tape has no cars; start one with `Tape::new`"
        );
        Self {
            distance: distance(entry, &tape),
            labels: Labels {
                liveries: entry.liveries(),
                ..Labels::default()
            },
            stored_title: None,
            entry: entry.clone(),
            tape: Arc::new(tape),
            versions: Versions::of(entry),
            had_stock_car: stock::is_stock(&entry.car(entry.player())),
        }
    }

    /// Notes that several people raced, from these seats, in the player's car and those just ahead of
    /// it on the grid.
    pub fn with_seats(mut self, seats: impl IntoIterator<Item = u8>) -> Self {
        self.labels.seats = seats.into_iter().take(self.player() + 1).collect();
        self
    }

    /// Gives the people of a party the names and the colours that they raced in.
    pub fn with_liveries(mut self, people: impl IntoIterator<Item = RivalLivery>) -> Self {
        for own in people {
            self.labels.liveries.retain(|other| other.slot != own.slot);
            self.labels.liveries.push(own);
        }
        self
    }

    /// The seats that were given to [`Replay::with_seats`]. A race of one person has none.
    pub fn seats(&self) -> &[u8] {
        &self.labels.seats
    }

    /// What [`Entry::liveries`] gave when it was recorded, and those of any party.
    pub fn liveries(&self) -> &[RivalLivery] {
        &self.labels.liveries
    }

    /// Gives it a name, which lists show in place of its title.
    pub fn with_name(mut self, name: &str) -> Self {
        self.labels.name = Some(header::printable(name));
        self
    }

    /// Notes whether the game ran slower than real time while it was driven.
    pub fn with_slowed(mut self, is_slowed: bool) -> Self {
        self.labels.is_slowed = is_slowed;
        self
    }

    /// What was given to [`Replay::with_slowed`].
    pub fn is_slowed(&self) -> bool {
        self.labels.is_slowed
    }

    /// Gives it the name and the scenery of a track, if that has its road.
    pub fn dressed_as(mut self, track: &Track) -> Self {
        if RoadKey::of_track(track) == self.entry.road_key() {
            self.entry.track = track.clone();
        }
        self
    }

    /// Whether some bytes are meant as a replay, sound or not.
    pub fn is_meant(bytes: &[u8]) -> bool {
        bytes.starts_with(sections::MAGIC)
    }

    /// Reads a replay file.
    pub fn read(files: &dyn Files, path: &Path) -> Result<Self, ContentError> {
        Self::from_bytes(&files.read(path)?).map_err(|cause| ContentError::file(path, cause))
    }

    /// Writes its file, which takes in the models of any cars that are not built in. A model that
    /// cannot be read is left out, and [`Replay::model_faults`] names it.
    pub fn write(&self, files: &dyn Files, path: &Path) -> Result<(), ContentError> {
        files.write(
            path,
            &self
                .to_bytes(files)
                .map_err(|cause| ContentError::file(path, cause))?,
        )
    }

    /// The race that was driven. Its drivers are not kept, since the tape holds all that they did.
    pub fn entry(&self) -> &Entry {
        &self.entry
    }

    /// The tape.
    pub fn tape(&self) -> &Arc<Tape> {
        &self.tape
    }

    /// Why the model of each kind of car that has a model of its own cannot be read. In a replay
    /// from a file, that is a model that was missing when it was recorded, or is damaged.
    pub fn model_faults(&self, files: &dyn Files) -> Vec<ContentError> {
        let mut kinds = Vec::new();
        for car in (0..self.tape.cars.len()).map(|id| self.entry.car(id)) {
            if !kinds.contains(&car) {
                kinds.push(car);
            }
        }
        let fault = |car: &crate::CarFile| car.own_model(files).err();
        kinds.iter().filter_map(fault).collect()
    }

    /// The player's grid slot, which is the index of their car on the tape.
    pub fn player(&self) -> usize {
        self.entry.player().min(self.tape.cars.len() - 1)
    }

    /// The player's part of the tape.
    pub fn recording(&self) -> &CarRecording {
        &self.tape.cars[self.player()]
    }

    /// Where it was driven, in what, and how well.
    pub fn summary(&self) -> ReplaySummary {
        let mode = self.entry.mode;
        ReplaySummary {
            name: self.labels.name.clone(),
            stored_title: self.stored_title.clone(),
            laps: self.entry.laps,
            mode,
            track: mode.has_track().then(|| self.entry.track.name().to_owned()),
            seed: self.entry.seed,
            car: self.entry.car(self.player()).spec().name().to_owned(),
            player: self.player(),
            outcome: self.outcome(),
            rules: self.rules_version(),
            is_current: self.is_current(),
            times: self.tape.cars.iter().map(|car| car.finish).collect(),
        }
    }

    /// The replay's summary in English.
    pub fn title(&self) -> String {
        self.summary().to_string()
    }

    /// The player's result.
    pub fn outcome(&self) -> ReplayOutcome {
        ReplayOutcome::new(self.entry.mode, self.recording().finish, self.distance)
    }

    /// The version of the rules that recorded it: that release's
    /// [`PHYSICS_VERSION`](switchback_sim::PHYSICS_VERSION).
    pub fn rules_version(&self) -> u32 {
        self.versions.physics
    }

    /// Whether this version of Switchback races as the one that recorded it did.
    pub fn is_current(&self) -> bool {
        self.versions.is_current(self.entry.mode)
    }

    /// Whether it is a drive of a race: the same mode, road, laps, field, grid slot, house rules and car, under
    /// any version of the rules. A car is the same under any name, and a stock one in every release.
    pub fn is_for(&self, entry: &Entry) -> bool {
        let terms = |entry: &Entry| {
            let laps =
                (entry.mode.has_track() && entry.track.road().is_closed()).then_some(entry.laps);
            (
                entry.mode,
                entry.road_key(),
                laps,
                entry.field(),
                entry.player(),
                entry.house_rules.clone(),
            )
        };
        let (recorded, wanted) = (self.entry.car(self.player()), entry.car(entry.player()));
        let is_same_stock_car = self.had_stock_car
            && stock::is_stock(&wanted)
            && recorded.spec().name() == wanted.spec().name();
        (recorded.spec().drives_like(wanted.spec()) || is_same_stock_car)
            && terms(&self.entry) == terms(entry)
    }

    /// Whether it has a result, and a better one than any other that is given.
    pub fn beats(&self, other: Option<&Self>) -> bool {
        let cost = |replay: &Self| match replay.outcome() {
            ReplayOutcome::Time(seconds) => Some(seconds),
            ReplayOutcome::Distance(metres) => Some(-metres),
            ReplayOutcome::Unfinished => None,
        };
        cost(self).is_some_and(|own| other.and_then(cost).is_none_or(|other| own < other))
    }

    /// A playback from the grid, whatever version recorded it.
    pub fn playback(&self) -> Result<Playback, RaceError> {
        Ok(Playback::new(
            self.entry.race()?,
            self.tape.clone(),
            self.is_current(),
        ))
    }

    /// Runs the controls again, or says why they do not give the race that was recorded. `progress`
    /// is told how many ticks are done.
    pub fn verify(&self, progress: impl FnMut(usize)) -> Result<(), VerifyError> {
        if !self.is_current() {
            return Err(VerifyError::OtherPhysics);
        }
        self.tape
            .verify(self.entry.race()?, progress)
            .map_err(VerifyError::Mismatch)
    }
}
