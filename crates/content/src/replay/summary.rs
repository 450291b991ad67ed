//! What a list shows of a replay, read from its header alone.

use super::Replay;
use super::header::{self, Head, Header, Player, printable};
use super::sections::Reader;
use crate::{ContentError, Files, Mode};
use std::fmt;
use std::path::Path;

/// Where a replay was driven, in what, and how well. It prints as the replay's English title.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ReplaySummary {
    /// The name that a user has given it.
    pub name: Option<String>,
    /// The kind of race.
    pub mode: Mode,
    /// The name of the track, or `None` on a road of pieces.
    pub track: Option<String>,
    /// How many laps were asked for. Only a closed track has any.
    pub laps: u32,
    /// The seed, which names a road of pieces.
    pub seed: u64,
    /// The name of the player's car.
    pub car: String,
    /// The player's grid slot, from 0 for pole position.
    pub player: usize,
    /// How the player did.
    pub outcome: ReplayOutcome,
    /// The version of the rules that recorded it.
    pub rules: u32,
    /// Whether a race comes out today as it did under those rules.
    pub is_current: bool,
    /// Each car's finish time in seconds, in grid order.
    pub times: Vec<Option<f64>>,
    pub(super) stored_title: Option<String>,
}

/// The player's result in a replay.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ReplayOutcome {
    /// Seconds from the green light to the finish.
    Time(f64),
    /// Metres past the start line, in a mode that is not timed.
    Distance(f64),
    /// The player did not finish a timed race.
    Unfinished,
}

impl ReplayOutcome {
    pub(super) fn new(mode: Mode, finish: Option<f64>, distance: f64) -> Self {
        match mode.is_timed() {
            true => finish.map_or(Self::Unfinished, Self::Time),
            false => Self::Distance(distance),
        }
    }
}

impl ReplaySummary {
    /// Reads the summary of a replay file, without building its road or unpacking its poses.
    pub fn read(files: &dyn Files, path: &Path) -> Result<Self, ContentError> {
        Self::from_bytes(&files.read(path)?).map_err(|cause| ContentError::file(path, cause))
    }

    pub(super) fn from_bytes(bytes: &[u8]) -> Result<Self, String> {
        let Head {
            header,
            player,
            labels,
            ..
        } = header::read(&mut Reader::new(bytes)?)?;
        let Some(player) = player.or_else(|| player_from_title(&header)) else {
            return Ok(Replay::from_bytes(bytes)?.summary());
        };
        let times: Vec<_> = header.cars.iter().map(|car| car.finish).collect();
        Ok(Self {
            name: labels.name,
            stored_title: None,
            laps: header.laps,
            mode: header.mode,
            track: player.track.as_deref().map(printable),
            seed: header.seed,
            car: printable(&player.car),
            player: player.slot as usize,
            outcome: ReplayOutcome::new(header.mode, times[player.slot as usize], player.distance),
            rules: header.versions.physics,
            is_current: header.versions.is_current(header.mode),
            times,
        })
    }
}

/// Format 1 has the names only in its title: `TRACK, CAR, RESULT` or `MODE, seed N, CAR, RESULT`.
/// Returns `None` if a name has a comma of its own, so that the title is ambiguous, or if the result
/// is a distance, which that title measures from the grid.
fn player_from_title(header: &Header) -> Option<Player> {
    let parts: Vec<&str> = header.title.split(", ").collect();
    let (track, car) = match parts[..] {
        [track, car, _] if header.mode.has_track() => (Some(track), car),
        [_, _, car, _] if !header.mode.has_track() && header.mode.is_timed() => (None, car),
        _ => return None,
    };
    Some(Player {
        slot: header.cars.len() as u32 - 1,
        car: car.to_owned(),
        had_stock_car: false,
        track: track.map(str::to_owned),
        distance: 0.0,
    })
}

impl fmt::Display for ReplaySummary {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(title) = &self.stored_title {
            return f.write_str(title);
        }
        match &self.track {
            Some(track) => write!(f, "{track}, {}, ", self.car)?,
            None => write!(
                f,
                "{}, seed {}, {}, ",
                self.mode.title(),
                self.seed,
                self.car
            )?,
        }
        match self.outcome {
            ReplayOutcome::Time(seconds) => write!(f, "{seconds:.2} s"),
            ReplayOutcome::Distance(metres) => write!(f, "{} m", metres.round()),
            ReplayOutcome::Unfinished => write!(f, "unfinished"),
        }
    }
}
