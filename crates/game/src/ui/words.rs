//! Numbers and instructions as a player reads them.

use crate::input::{Action, Input, Scheme};
use switchback_content::Entry;
use switchback_sim::{Car, Race};

/// As `1:02.50`.
pub fn clock(seconds: f64) -> String {
    let hundredths = (seconds.max(0.0) * 100.0).round() as u64;
    format!(
        "{}:{:02}.{:02}",
        hundredths / 6000,
        hundredths / 100 % 60,
        hundredths % 100
    )
}

/// What follows a position: the `nd` of `2nd`.
pub fn suffix(position: usize) -> &'static str {
    match (position % 100, position % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    }
}

/// How far a car has got past the start line.
pub fn metres(race: &Race, car: &Car) -> u32 {
    (car.progress().min(race.road().finish_line()) - race.road().start_line()).round() as u32
}

/// How many others are in a race.
pub fn rivals(entry: &Entry) -> String {
    if entry.cars == 1 {
        "None".to_owned()
    } else {
        (entry.cars - 1).to_string()
    }
}

/// Seconds behind, or with a minus sign ahead.
pub fn gap(seconds: f64) -> String {
    format!(
        "{}{:.2}",
        if seconds < -0.005 { '−' } else { '+' },
        seconds.abs()
    )
}

pub fn capitalised(word: &str) -> String {
    let mut letters = word.chars();
    letters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(letters)
        .collect()
}

pub fn switch(on: bool) -> &'static str {
    if on { "On" } else { "Off" }
}

pub fn scheme(scheme: Scheme) -> &'static str {
    match scheme {
        Scheme::OneButton => "One button",
        Scheme::Full => "Full",
    }
}

pub fn how_to_drive(scheme: Scheme, input: &Input) -> String {
    let key = |action| input.bindings.key(action);
    match scheme {
        Scheme::OneButton => format!(
            "Hold {}. Lift on the stripes, press on the arrow.",
            if input.has_touch {
                "anywhere"
            } else {
                "any key"
            }
        ),
        Scheme::Full if input.has_touch => "Steer on the left, and go on the right.".into(),
        Scheme::Full => format!(
            "{} goes, {} and {} steer, {} drifts and {} jumps.",
            key(Action::Throttle),
            key(Action::Left),
            key(Action::Right),
            key(Action::Drift),
            key(Action::Jump)
        ),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_carry_and_positions_take_their_suffix() {
        assert_eq!(
            [-1.0, 59.996, 62.5].map(clock),
            ["0:00.00", "1:00.00", "1:02.50"]
        );
        assert_eq!(
            [1, 2, 3, 4, 11, 22, 113].map(suffix),
            ["st", "nd", "rd", "th", "th", "nd", "th"]
        );
    }
}
