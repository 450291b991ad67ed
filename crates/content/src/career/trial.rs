//! Trials of 10 to 20 seconds, one for each gesture.

use super::StarGoal::{self, Boosts, Finish, Hits, Lead, SideRoads, Timed, Win, Within};
use crate::{CarFile, ContentError, Entry, Mode};
use switchback_sim::{Gesture, MeterRule};
use switchback_track::Track;

/// A short road with two ends, which asks for one thing.
#[derive(Debug, PartialEq)]
pub struct Trial {
    /// Its name in files, and in the game's catalogue of text.
    pub name: &'static str,
    pub(super) goals: [StarGoal; 3],
    pub(super) stars_needed: usize,
    /// The track's file.
    road: &'static [u8],
    meter: MeterRule,
    /// How many easy rivals start ahead.
    rivals: usize,
}

macro_rules! trial {
    ($name:literal, $stars:literal, $goals:expr, $meter:ident, $rivals:literal) => {
        Trial {
            name: $name,
            goals: $goals,
            stars_needed: $stars,
            road: include_bytes!(concat!("../../assets/trials/", $name, ".toml")),
            meter: MeterRule::$meter,
            rivals: $rivals,
        }
    };
}

const fn timed(gesture: Gesture) -> [StarGoal; 3] {
    [Timed(gesture, 160), Timed(gesture, 80), Timed(gesture, 35)]
}

impl Trial {
    /// Every trial, in the order in which they open.
    pub const ALL: &[Self] = &[
        trial!("drift", 0, timed(Gesture::Drift), Usual, 0),
        trial!("boost", 0, [Boosts(1), Boosts(3), Within(12)], Rationed, 0),
        trial!("gear", 0, timed(Gesture::Gear), Usual, 0),
        trial!("launch", 0, timed(Gesture::Launch), Usual, 0),
        trial!("fork", 8, [Finish, SideRoads(1), Within(14)], Usual, 0),
        trial!("hazard", 14, [Hits(1), Hits(0), Within(14)], Rationed, 0),
        trial!("landing", 21, timed(Gesture::Landing), Usual, 0),
        trial!("pass", 30, [Boosts(3), Win, Lead(25)], Rationed, 2),
    ];

    /// Its road.
    pub fn track(&self) -> Result<Track, ContentError> {
        Track::from_toml(self.road).map_err(|error| ContentError::file(self.name.as_ref(), error))
    }

    /// Its race. Its times are for the first built-in car, so everyone drives that.
    pub(super) fn entry(&self) -> Result<Entry, ContentError> {
        let mut entry = Entry::new(self.track()?);
        entry.mode = if self.rivals == 0 {
            Mode::TimeTrial
        } else {
            Mode::Circuit
        };
        (entry.laps, entry.cars) = (1, 1 + self.rivals);
        (entry.own_car, entry.drivers) = (Some(CarFile::built_in(0)), vec!["easy".parse()?]);
        entry.house_rules.meter = self.meter;
        Ok(entry)
    }
}
