//! Dates in UTC, which are the same all over the world.

use std::fmt;
use std::str::FromStr;
use time::{Date, Month};

/// The Julian day number of 1970-01-01.
const UNIX_EPOCH: i64 = 2_440_588;
const SECONDS: u64 = 86_400;

/// A date in UTC, from the year 1970 to 9999. It is written as `2027-01-31`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(Date);

/// A text that is not a date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("give a date from 1970 on as year, month and day, such as 2027-01-31")]
pub struct DayError;

impl Day {
    /// The day that a Unix time falls in.
    pub fn of(unix_seconds: u64) -> Self {
        Self::numbered((unix_seconds / SECONDS) as i64)
    }

    fn numbered(days: i64) -> Self {
        let julian = (days.max(0) + UNIX_EPOCH).min(Date::MAX.to_julian_day().into());
        Self(Date::from_julian_day(julian as i32).unwrap_or(Date::MAX))
    }

    /// Days since 1970-01-01.
    pub fn number(self) -> i64 {
        i64::from(self.0.to_julian_day()) - UNIX_EPOCH
    }

    /// The day that is some days later, or earlier if they are negative.
    pub fn plus(self, days: i64) -> Self {
        Self::numbered(self.number() + days)
    }

    /// The year, the month from 1 and the day of the month from 1.
    pub fn date(self) -> (i32, u8, u8) {
        (self.0.year(), self.0.month().into(), self.0.day())
    }

    /// From 0 for Monday.
    pub fn weekday(self) -> usize {
        self.0.weekday().number_days_from_monday().into()
    }

    /// Its digits as a number, as in 20270131.
    pub fn digits(self) -> u64 {
        let (year, month, day) = self.date();
        year as u64 * 10_000 + u64::from(month) * 100 + u64::from(day)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (year, month, day) = self.date();
        write!(f, "{year}-{month:02}-{day:02}")
    }
}

impl FromStr for Day {
    type Err = DayError;

    fn from_str(text: &str) -> Result<Self, DayError> {
        let numbers: Result<Vec<u16>, _> =
            text.trim().split(['-', '/', '.']).map(str::parse).collect();
        let Ok(&[year @ 1970..=9999, month @ 1..=12, day @ 1..=31]) = numbers.as_deref() else {
            return Err(DayError);
        };
        let month = Month::try_from(month as u8).map_err(|_| DayError)?;
        Date::from_calendar_date(year.into(), month, day as u8)
            .map(Self)
            .map_err(|_| DayError)
    }
}

/// The seed of the day that a Unix time falls in, the same all over the world: its date in UTC, as
/// in 20261231.
pub fn daily_seed(unix_seconds: u64) -> u64 {
    Day::of(unix_seconds).digits()
}
