//! A race that has been driven, with all that it needs to be run or watched again.

mod file;
mod reel;
mod sections;
#[cfg(test)]
mod tests;

use crate::{ContentError, Entry, Files, Mode};
use std::path::Path;
use std::sync::Arc;
use switchback_sim::{Mismatch, PHYSICS_VERSION, Playback, RaceError, Reel, Tape};
use switchback_track::Generator;

/// A tape, with its track or its pieces, and its cars.
#[derive(Clone, Debug)]
pub struct Replay {
    entry: Entry,
    tape: Arc<Tape>,
    /// The versions of the physics and of the generator that recorded it.
    versions: [u32; 2],
}

/// Why a replay proves no time.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum VerifyError {
    /// Another version recorded it, so it may be honest.
    #[error("it was recorded under other physics, so it can be watched but proves no time")]
    OtherPhysics,
    /// Its race cannot be set up.
    #[error(transparent)]
    Race(#[from] RaceError),
    /// Its controls give another race.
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
            entry: entry.clone(),
            tape: Arc::new(tape),
            versions: [PHYSICS_VERSION, Generator::VERSION],
        }
    }

    /// Whether some bytes are meant as a replay, sound or not.
    pub fn is_meant(bytes: &[u8]) -> bool {
        bytes.starts_with(sections::MAGIC)
    }

    /// Reads a replay file.
    pub fn read(files: &dyn Files, path: &Path) -> Result<Self, ContentError> {
        Self::from_bytes(&files.read(path)?).map_err(|cause| ContentError::file(path, cause))
    }

    pub(crate) fn read_title(files: &dyn Files, path: &Path) -> Result<String, ContentError> {
        file::title(&files.read(path)?).map_err(|cause| ContentError::file(path, cause))
    }

    /// Writes its file, which takes in the models of any cars that are not built in.
    pub fn write(&self, files: &dyn Files, path: &Path) -> Result<(), ContentError> {
        files.write(
            path,
            &self
                .to_bytes(files)
                .map_err(|cause| ContentError::file(path, cause))?,
        )
    }

    /// The race. Its drivers are not kept, since the tape holds all that they did.
    pub fn entry(&self) -> &Entry {
        &self.entry
    }

    /// The tape.
    pub fn tape(&self) -> &Arc<Tape> {
        &self.tape
    }

    /// The player's part of it, which is that of the last car on the grid.
    pub fn reel(&self) -> &Reel {
        &self.tape.cars[self.tape.cars.len() - 1]
    }

    /// Where and how well it was driven.
    pub fn title(&self) -> String {
        let result = match (self.entry.mode, self.reel().finish) {
            (Mode::Survival, _) => format!("{:.0} m", self.distance()),
            (_, Some(time)) => format!("{time:.2} s"),
            (_, None) => "unfinished".to_owned(),
        };
        format!(
            "{}, {}, {result}",
            self.entry.venue(),
            self.entry.car(self.tape.cars.len() - 1).spec().name()
        )
    }

    /// Metres from the player's place on the grid.
    fn distance(&self) -> f64 {
        self.reel().progress(f64::MAX) - self.reel().progress(f64::MIN)
    }

    /// Whether this version of Switchback races as the one that recorded it did.
    pub fn is_current(&self) -> bool {
        self.versions[0] == PHYSICS_VERSION
            && (self.entry.mode.has_track() || self.versions[1] == Generator::VERSION)
    }

    /// Whether it is a time for a race: the same road, laps, field and car, under the same physics.
    pub fn is_for(&self, entry: &Entry) -> bool {
        let terms = |entry: &Entry| {
            let laps =
                (entry.mode.has_track() && entry.track.road().is_closed()).then_some(entry.laps);
            let car = entry.car(entry.field().saturating_sub(1)).spec().clone();
            (entry.mode, entry.road_code(), laps, entry.field(), car)
        };
        self.is_current() && terms(&self.entry) == terms(entry)
    }

    /// Whether it has a result, and a better one than any other that is given.
    pub fn beats(&self, other: Option<&Self>) -> bool {
        let cost = |replay: &Self| match replay.entry.mode {
            Mode::Survival => Some(-replay.distance()),
            _ => replay.reel().finish,
        };
        cost(self).is_some_and(|own| other.and_then(cost).is_none_or(|other| own < other))
    }

    /// Ready to be watched, whatever version recorded it.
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
