//! Cups: four races against the same seven rivals, for points.

use crate::{ContentError, Entry, Files, Skill, load_track, track_names};
use serde::{Deserialize, Serialize};

/// The points for each finishing position, from the winner down.
const POINTS: [u32; 8] = [10, 8, 6, 5, 4, 3, 2, 1];

/// One of the built-in cups.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cup {
    /// Its name in files, and in the game's catalogue of text.
    pub name: &'static str,
    /// Its name in English.
    pub title: &'static str,
    /// The level that its rivals drive at.
    pub level: &'static str,
    /// Where its tracks start among the built-in ones.
    first: usize,
}

impl Cup {
    /// Every cup, the easiest first.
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
    /// The number of races in a cup.
    pub const ROUNDS: usize = 4;

    /// The built-in names of its tracks, in order.
    pub fn tracks(&self) -> Vec<&'static str> {
        track_names()[self.first..][..Self::ROUNDS].to_vec()
    }
}

/// A cup that is under way, or has just ended.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CupRun {
    cup: String,
    /// The player's grid slot. A run that was stored without one has the player last.
    #[serde(default = "last_slot")]
    player: usize,
    /// The cars' ids in finishing order, for each race so far.
    pub(crate) results: Vec<Vec<usize>>,
    /// How many times the cup had been finished when this run started. This tells a run that another
    /// tab has since finished from the next run of the same cup.
    #[serde(skip)]
    pub(crate) attempt: u32,
}

fn last_slot() -> usize {
    POINTS.len() - 1
}

impl CupRun {
    /// A cup before its first race, with the player last on the grid.
    pub fn new(cup: &Cup) -> Self {
        Self {
            cup: cup.name.to_owned(),
            player: last_slot(),
            results: Vec::new(),
            attempt: 0,
        }
    }

    /// Puts the player in another grid slot, from 0 for pole position. After the first race the slot
    /// is fixed, and this does nothing.
    pub fn with_player(mut self, slot: usize) -> Self {
        if self.results.is_empty() {
            self.player = slot.min(last_slot());
        }
        self
    }

    /// The id of the player's car, which is its grid slot.
    pub fn player(&self) -> usize {
        self.player.min(last_slot())
    }

    /// Whether this is an unfinished run of `cup`. A stored run may be of a cup that is unknown here.
    pub(crate) fn is_under_way(&self, cup: &Cup) -> bool {
        self.cup == cup.name && !self.is_over()
    }

    /// The cars' ids in finishing order, for each race so far.
    pub fn results(&self) -> &[Vec<usize>] {
        &self.results
    }

    /// The cup that is being raced.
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

    /// Whether every race has been run.
    pub fn is_over(&self) -> bool {
        self.round() >= Cup::ROUNDS
    }

    /// The next race, or the last race once the cup is over.
    pub fn entry(&self, files: &dyn Files) -> Result<Entry, ContentError> {
        let round = self.round().min(Cup::ROUNDS - 1);
        let mut entry = Entry::new(load_track(files, self.cup().tracks()[round])?);
        (entry.cars, entry.laps, entry.seed) = (POINTS.len(), 2, round as u64);
        entry.player_slot = Some(self.player());
        let level: Skill = self.cup().level.parse()?;
        entry.drivers = (0..entry.cars).map(|slot| level.in_slot(slot)).collect();
        // The first cup is for someone who has only just met the button.
        entry.catch_up = self.cup() == &Cup::ALL[0];
        Ok(entry)
    }

    /// Adds a race, given the cars' ids in finishing order. Nothing is stored: see
    /// `saves::CupRace`.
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

    /// The player's place in the table, from 1.
    pub fn place(&self) -> usize {
        1 + self
            .table()
            .iter()
            .take_while(|&&(car, _)| car != self.player())
            .count()
    }
}
