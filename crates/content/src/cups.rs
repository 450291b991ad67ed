//! Cups: four races against the same seven rivals, for points.

use crate::{ContentError, Entry, Files, load_track, track_names};
use serde::{Deserialize, Serialize};

/// By finishing position.
const POINTS: [u32; 8] = [10, 8, 6, 5, 4, 3, 2, 1];

/// One of the built-in cups.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cup {
    /// Its name in files.
    pub name: &'static str,
    /// Its name for players.
    pub title: &'static str,
    /// The level that its rivals drive at.
    pub level: &'static str,
    /// Where its tracks start among the built-in ones.
    first: usize,
}

impl Cup {
    /// The easiest first.
    pub const ALL: &[Self] = &[
        Self {
            name: "sunday",
            title: "Sunday Cup",
            level: "easy",
            first: 0,
        },
        Self {
            name: "daredevil",
            title: "Daredevil Cup",
            level: "medium",
            first: 4,
        },
        Self {
            name: "midnight",
            title: "Midnight Cup",
            level: "hard",
            first: 8,
        },
    ];
    /// The races in each.
    pub const ROUNDS: usize = 4;

    /// The built-in names of its tracks, in order.
    pub fn tracks(&self) -> Vec<&'static str> {
        track_names()[self.first..][..Self::ROUNDS].to_vec()
    }
}

/// A cup that is under way, or has just ended. The player's car is the last on the grid.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CupRun {
    cup: String,
    /// The cars' ids in finishing order, for each race so far.
    results: Vec<Vec<usize>>,
}

impl CupRun {
    /// Before its first race.
    pub fn new(cup: &Cup) -> Self {
        Self {
            cup: cup.name.to_owned(),
            results: Vec::new(),
        }
    }

    pub(crate) fn is_sound(&self) -> bool {
        Cup::ALL.iter().any(|cup| cup.name == self.cup) && !self.is_over()
    }

    /// Which it is.
    pub fn cup(&self) -> &'static Cup {
        Cup::ALL
            .iter()
            .find(|cup| cup.name == self.cup)
            .unwrap_or(&Cup::ALL[0])
    }

    /// How many races have been run.
    pub fn round(&self) -> usize {
        self.results.len()
    }

    /// Whether that is all of them.
    pub fn is_over(&self) -> bool {
        self.round() >= Cup::ROUNDS
    }

    /// The next race, or once it is over the last.
    pub fn entry(&self, files: &dyn Files) -> Result<Entry, ContentError> {
        let round = self.round().min(Cup::ROUNDS - 1);
        let mut entry = Entry::new(load_track(files, self.cup().tracks()[round])?);
        (entry.cars, entry.laps, entry.seed) = (POINTS.len(), 2, round as u64);
        entry.drivers = vec![self.cup().level.parse()?];
        // The first cup is for someone who has only just met the button.
        entry.catch_up = self.cup() == &Cup::ALL[0];
        Ok(entry)
    }

    /// Adds a race, given the cars' ids in finishing order.
    pub fn score(&mut self, order: &[usize]) {
        self.results.push(order.to_vec());
    }

    /// What a car earned in one race.
    pub fn points(&self, round: usize, car: usize) -> u32 {
        let place = self
            .results
            .get(round)
            .and_then(|order| order.iter().position(|&id| id == car));
        place
            .and_then(|place| POINTS.get(place).copied())
            .unwrap_or(0)
    }

    /// Each car's id and points, the leader first. The later race settles a tie.
    pub fn table(&self) -> Vec<(usize, u32)> {
        let latest_first = |car: usize| {
            (0..self.round())
                .rev()
                .map(|round| self.points(round, car))
                .collect::<Vec<_>>()
        };
        let mut table: Vec<(usize, u32)> = (0..POINTS.len())
            .map(|car| (car, latest_first(car).iter().sum()))
            .collect();
        table.sort_by_key(|&(car, points)| std::cmp::Reverse((points, latest_first(car))));
        table
    }

    /// The player's place in that, from 1.
    pub fn place(&self) -> usize {
        1 + self
            .table()
            .iter()
            .take_while(|row| row.0 + 1 != POINTS.len())
            .count()
    }
}
