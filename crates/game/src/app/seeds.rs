//! The seeds that come from outside the game: a random one, and today's.

#[cfg(test)]
thread_local! {
    /// With a number here, a test gets the same seeds on every run and on every day.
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

/// The seed of the daily road.
pub fn todays_seed() -> u64 {
    #[cfg(test)]
    if FIXED.get().is_some() {
        return 1;
    }
    switchback_content::daily_seed(since_1970().as_secs())
}

fn since_1970() -> std::time::Duration {
    web_time::UNIX_EPOCH.elapsed().unwrap_or_default()
}
