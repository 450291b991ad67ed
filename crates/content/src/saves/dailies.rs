//! The player's result on each daily road, and their streak of days.

use super::records::Record;
use crate::Medal;
use crate::rules::Day;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The keys of `records/daily.toml`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Dailies {
    /// By the date in UTC.
    days: BTreeMap<String, DayResult>,
}

/// The best drive of one day's road.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DayResult {
    /// Its time.
    pub seconds: f64,
    /// The best medal that any drive of that road earned.
    pub medal: Option<Medal>,
    /// How well each part of the road was timed: see [`grades`](crate::daily::grades).
    #[serde(default)]
    pub grades: Vec<u8>,
    /// Some race of it was opened on the day itself, so it counts towards a streak.
    #[serde(default)]
    pub on_the_day: bool,
}

impl Dailies {
    /// The result of a day that has been finished.
    pub fn result(&self, day: Day) -> Option<&DayResult> {
        self.days.get(&day.to_string())
    }

    /// Keeps whatever of a drive is better than the day's result.
    pub fn note(&mut self, day: Day, result: DayResult) {
        self.keep_better(day.to_string(), result);
    }

    fn keep_better(&mut self, date: String, new: DayResult) {
        let own = self.days.entry(date).or_insert_with(|| new.clone());
        let medal = own.medal.into_iter().chain(new.medal).min();
        let on_the_day = own.on_the_day || new.on_the_day;
        let quicker = if new.seconds < own.seconds {
            new
        } else {
            own.clone()
        };
        *own = DayResult {
            medal,
            on_the_day,
            ..quicker
        };
    }

    /// The last day and the length of each run of days that were raced on the day.
    fn runs(&self) -> Vec<(Day, usize)> {
        let counted = self.days.iter().filter(|(_, result)| result.on_the_day);
        let mut days: Vec<Day> = counted.filter_map(|(date, _)| date.parse().ok()).collect();
        days.sort_unstable();
        days.dedup();
        days.chunk_by(|a, b| a.plus(1) == *b)
            .map(|run| (run[run.len() - 1], run.len()))
            .collect()
    }

    /// How many days in a row have been raced. A streak lasts until a whole day has gone by without one. It is
    /// worked out from the dates alone, and one that ends after `today` stands, so no clock can wipe it.
    pub fn streak(&self, today: Day) -> usize {
        let alive = self
            .runs()
            .into_iter()
            .filter(|(last, _)| *last >= today.plus(-1));
        alive.map(|(_, length)| length).max().unwrap_or(0)
    }

    /// The longest streak that there has been.
    pub fn best_streak(&self) -> usize {
        self.runs()
            .into_iter()
            .map(|(_, length)| length)
            .max()
            .unwrap_or(0)
    }
}

impl Record for Dailies {
    const FILE: &str = "daily.toml";

    fn merge(&mut self, other: Self) {
        for (date, result) in other.days {
            self.keep_better(date, result);
        }
    }
}
