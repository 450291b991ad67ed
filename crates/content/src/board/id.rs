//! The names of boards. Servers store these, so their text never changes.

use super::Refusal;
use crate::assets::road_key::RoadKey;
use crate::assets::stock_roads::StockRoad;
use crate::rules::Day;
use crate::{Class, Entry, Mode, Replay, daily};
use std::fmt;
use std::str::FromStr;
use switchback_sim::{Controls, HouseRules, PHYSICS_VERSION};
use switchback_track::Track;

/// A text that names no board or no venue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "a board is named by its road or day, laps, class, controls and rules, as in daily-2027-01-31.1.club.one-button.4"
)]
pub struct NameError;

/// Where a board's times are driven.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Venue {
    /// The track with a hash of its geometry, whatever its name and its look.
    Road(u64),
    /// A day's daily road.
    Daily(Day),
}

impl Venue {
    /// A track's.
    pub fn of(track: &Track) -> Self {
        Self::Road(RoadKey::of_track(track).number())
    }

    /// Whether every server knows it, without its being published.
    pub fn is_built_in(self) -> bool {
        match self {
            Self::Road(key) => StockRoad::with_key(key).is_some(),
            Self::Daily(_) => true,
        }
    }

    /// That of a race, if it is of a kind that has boards. `road` is the key of its track, if it has one.
    pub(super) fn of_race(
        mode: Mode,
        seed: u64,
        road: Option<RoadKey>,
        house_rules: &HouseRules,
    ) -> Result<Self, Refusal> {
        match road {
            Some(road) if mode.rules().is_solo && *house_rules == HouseRules::default() => {
                Ok(Self::Road(road.number()))
            }
            None if mode.is_timed() => daily::day_of_seed(seed)
                .map(Self::Daily)
                .ok_or(Refusal::OtherRace),
            _ => Err(Refusal::OtherRace),
        }
    }
}

impl fmt::Display for Venue {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Road(key) => write!(f, "{}{key:016x}", RoadKey::PREFIX),
            Self::Daily(day) => write!(f, "daily-{day}"),
        }
    }
}

impl FromStr for Venue {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        let road = || {
            u64::from_str_radix(text.strip_prefix(RoadKey::PREFIX)?, 16)
                .ok()
                .map(Self::Road)
        };
        let daily = || text.strip_prefix("daily-")?.parse().ok().map(Self::Daily);
        road().or_else(daily).ok_or(NameError)
    }
}

/// What a run was driven with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum ControlKind {
    /// The one button, from the grid to the finish.
    #[default]
    OneButton,
    /// Anything more, for any part of the race.
    Full,
}

impl ControlKind {
    /// Both kinds.
    pub const ALL: [Self; 2] = [Self::OneButton, Self::Full];

    /// Its name on the command line and in a board's.
    pub fn name(self) -> &'static str {
        match self {
            Self::OneButton => "one-button",
            Self::Full => "full",
        }
    }

    pub(super) fn of(controls: &[Controls]) -> Self {
        let is_button = |own: &Controls| {
            own.one_button
                && (own.steer, own.brake, own.pitch) == (0, 0, 0)
                && !(own.drift || own.jump || own.boost || own.side_road)
        };
        if controls.iter().all(is_button) {
            Self::OneButton
        } else {
            Self::Full
        }
    }
}

/// One leaderboard. It is written as `road-6ca1ce578da49424.3.club.one-button.4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct BoardId {
    /// Where it is.
    pub venue: Venue,
    /// How many laps, which is 1 on a road with two ends.
    pub laps: u32,
    /// The class of its cars.
    pub class: Class,
    /// What they are driven with.
    pub controls: ControlKind,
    /// The version of the rules.
    pub rules: u32,
}

impl BoardId {
    /// The board for time trials of a race's track, laps and class, under today's rules.
    pub fn of_track(entry: &Entry, controls: ControlKind) -> Self {
        Self {
            venue: Venue::of(&entry.track),
            laps: if entry.track.road().is_closed() {
                entry.laps
            } else {
                1
            },
            class: entry
                .car(entry.player())
                .stock()
                .map_or(entry.class, |(_, class)| class),
            controls,
            rules: PHYSICS_VERSION,
        }
    }

    /// The board of a daily road, under today's rules.
    pub fn of_day(day: Day, controls: ControlKind) -> Self {
        Self {
            venue: Venue::Daily(day),
            laps: 1,
            class: daily::class_of(day),
            controls,
            rules: PHYSICS_VERSION,
        }
    }

    /// The board of a replay's race and controls, if it has one. The run itself may still be refused.
    pub fn of_replay(replay: &Replay) -> Result<Self, Refusal> {
        let (entry, recording) = (replay.entry(), replay.recording());
        let (road, controls) = (
            entry.mode.has_track().then(|| entry.road_key()),
            ControlKind::of(&recording.controls),
        );
        Ok(
            match Venue::of_race(entry.mode, entry.seed, road, &entry.house_rules)? {
                Venue::Road(_) => Self::of_track(entry, controls),
                Venue::Daily(day) => Self::of_day(day, controls),
            },
        )
    }

    /// The board that a replay is worth sending to. It finds the faults that need no race to be run.
    pub fn for_entering(replay: &Replay) -> Result<Self, Refusal> {
        let board = Self::of_replay(replay)?;
        match replay.entry().car(replay.player()).stock() {
            _ if !replay.is_current() => Err(Refusal::OtherRules(replay.rules_version())),
            None => Err(Refusal::TunedCar),
            _ if replay.is_slowed() => Err(Refusal::Slowed),
            _ => replay
                .recording()
                .finish
                .map(|_| board)
                .ok_or(Refusal::Unfinished),
        }
    }
}

impl fmt::Display for BoardId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "{}.{}.{}.{}.{}",
            self.venue,
            self.laps,
            self.class.name(),
            self.controls.name(),
            self.rules
        )
    }
}

impl FromStr for BoardId {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        let [venue, laps, class, controls, rules] = Vec::from_iter(text.splitn(5, '.'))[..] else {
            return Err(NameError);
        };
        Ok(Self {
            venue: venue.parse()?,
            laps: laps.parse().map_err(|_| NameError)?,
            class: *Class::ALL
                .iter()
                .find(|own| own.name() == class)
                .ok_or(NameError)?,
            controls: ControlKind::ALL
                .into_iter()
                .find(|own| own.name() == controls)
                .ok_or(NameError)?,
            rules: rules.parse().map_err(|_| NameError)?,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stored_names_read_back_and_each_day_has_the_class_of_its_race() {
        for name in [
            "road-06a1ce578da49424.3.sport.full.1",
            "daily-2027-01-31.1.club.one-button.4",
        ] {
            assert_eq!(name.parse::<BoardId>().unwrap().to_string(), name);
            assert!(name[..name.len() - 2].parse::<BoardId>().is_err());
        }
        for day in (0..7).map(|days| Day::of(1_800_000_000).plus(days)) {
            let entry = daily::Daily::of(day).unwrap().entry;
            assert_eq!(daily::day_of_seed(entry.seed), Some(day));
            assert_eq!(BoardId::of_day(day, ControlKind::Full).class, entry.class);
        }
    }
}
