//! Counts of what a driver has done in a race.

use crate::TICK;
use crate::digest::digest_fields;

/// Seconds for which a new place must be held to count, so that two cars side by side do not
/// overtake each other on every tick.
const SETTLING: f32 = 0.5;

/// What a driver did before it finished.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Tally {
    /// How many presses were judged, and boosts spent.
    pub gestures: u32,
    /// How many presses were perfect.
    pub perfects: u32,
    /// How many boosts were spent.
    pub boosts: u32,
    /// How many places it gained, each held for half a second or to the finish.
    pub overtakes: u32,
    /// How many side roads it took.
    pub side_roads: u32,
    /// How many times a hazard hit it.
    pub hazard_hits: u32,
    /// The sum of the estimates of the seconds that its gestures and boosts gained.
    pub gained: f32,
    /// The last position that it held, from 0.
    position: usize,
    /// Seconds for which it has been in another.
    elsewhere: f32,
}

digest_fields!(Tally {
    gestures,
    perfects,
    boosts,
    overtakes,
    side_roads,
    hazard_hits,
    gained,
    position,
    elsewhere
});

impl Tally {
    pub(super) fn from_slot(position: usize) -> Self {
        Self {
            position,
            ..Self::default()
        }
    }

    /// Notes the car's position after a tick. `is_final` is whether its race has just ended.
    pub(super) fn note_position(&mut self, position: usize, is_final: bool) {
        self.elsewhere = if position == self.position {
            0.0
        } else {
            self.elsewhere + TICK
        };
        if self.elsewhere > SETTLING || is_final {
            self.overtakes += self.position.saturating_sub(position) as u32;
            self.settle_at(position);
        }
    }

    /// Takes a position as held, and counts nothing for it.
    pub(super) fn settle_at(&mut self, position: usize) {
        (self.position, self.elsewhere) = (position, 0.0);
    }
}

/// What a car has been spared by tows.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Towed {
    pub metres: f64,
    /// The time that it would have taken to drive those, less the time of the tows themselves.
    pub seconds: f64,
}

crate::digest::digest_fields!(Towed { metres, seconds });
