//! Survival's lives.

use crate::digest::digest_fields;
use crate::{Meter, TICK};

/// Seconds after a fall, its rescue included, in which another fall costs no life.
pub(super) const SAFE_TIME: f32 = 4.2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Lives {
    pub left: u32,
    /// Seconds for which another fall still costs no life.
    pub safe: f32,
    /// The race time at which the last life went.
    pub out_at: Option<f64>,
}

digest_fields!(Lives { left, safe, out_at });

impl Lives {
    pub const FULL: Self = Self {
        left: 3,
        safe: 0.0,
        out_at: None,
    };

    pub fn tick(&mut self) {
        self.safe = (self.safe - TICK).max(0.0);
    }

    /// Gives back a life if one is missing and a streak has just earned it. Returns how many there
    /// are then.
    pub fn regain(&mut self, streak: u32) -> Option<u32> {
        let is_earned = streak > 0 && streak.is_multiple_of(Meter::LIFE_STREAK);
        (is_earned && self.left < Self::FULL.left).then(|| {
            self.left += 1;
            self.left
        })
    }

    /// Counts a fall, and says whether it cost a life.
    pub fn fall(&mut self, time: f64) -> bool {
        if self.safe > 0.0 {
            return false;
        }
        (self.left, self.safe) = (self.left.saturating_sub(1), SAFE_TIME);
        self.out_at = (self.left == 0).then_some(time);
        true
    }
}
