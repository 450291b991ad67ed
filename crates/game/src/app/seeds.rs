//! What comes from outside the game to pick a road: a random seed, and the date.

use switchback_content::rules::Day;

#[cfg(test)]
thread_local! {
    /// With a day here, a test has that for today.
    pub static TODAY: std::cell::Cell<Option<Day>> = const { std::cell::Cell::new(None) };
    /// With a number here, a test gets the same seeds on every run.
    pub static FIXED: std::cell::Cell<Option<u64>> = const { std::cell::Cell::new(None) };
}

/// A seed from the system's random numbers, short enough to read out, and never 0.
pub fn any_seed() -> u64 {
    #[cfg(test)]
    if let Some(seed) = FIXED.get() {
        FIXED.set(Some(seed + 1));
        return seed;
    }
    // A system that has no random numbers still has a clock.
    let number = getrandom::u64().unwrap_or_else(|_| since_1970().as_micros() as u64);
    1 + number % 999_999_999
}

/// The date in UTC, whatever the time zone.
pub fn today() -> Day {
    #[cfg(test)]
    if let Some(day) = TODAY.get() {
        return day;
    }
    Day::of(since_1970().as_secs())
}

fn since_1970() -> std::time::Duration {
    web_time::UNIX_EPOCH.elapsed().unwrap_or_default()
}
