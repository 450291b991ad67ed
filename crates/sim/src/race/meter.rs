//! The boost meter, and the streak that fills it faster.

use crate::digest::digest_fields;
use crate::{Gesture, TICK, Verdict};
use glam::FloatExt;

/// The length of streak beyond which it adds no more.
const LONGEST_STREAK: u32 = 6;
/// The weight of the latest gesture in the flow, which is a moving average of their quality.
const FLOW_WEIGHT: f32 = 0.35;
/// The fraction that each gesture of a streak adds to a reward.
const STREAK_BONUS: f32 = 0.08;
/// The boosts that a second in a full slipstream earns, with no flow and with all of it.
const SLIPSTREAM_RATE: [f32; 2] = [0.1, 0.34];
/// The boosts that each tier of an untimed drift earns.
const TIER: f32 = 0.3;

/// The boosts that a car has saved up.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Meter {
    level: f32,
    streak: u32,
    flow: f32,
}

digest_fields!(Meter {
    level,
    streak,
    flow
});

impl Meter {
    /// The most boosts that it holds.
    pub const FULL: f32 = 3.0;
    /// Seconds that one boost lasts.
    pub const BOOST_TIME: f32 = 1.0;

    /// In Survival, each streak of this many gestures wins a life back.
    pub const LIFE_STREAK: u32 = 10;

    /// How many boosts it holds, with the fraction of the next one.
    pub fn level(&self) -> f32 {
        self.level
    }

    /// How many good gestures in a row the driver has made.
    pub fn streak(&self) -> u32 {
        self.streak
    }

    /// How well the last few gestures went, from 0 to 1. The one-button assist dares more as it
    /// rises.
    pub fn flow(&self) -> f32 {
        self.flow
    }

    pub(super) fn add(&mut self, boosts: f32) {
        self.level = (self.level + boosts).min(Self::FULL);
    }

    pub(super) fn set_level(&mut self, boosts: f32) {
        self.level = boosts.clamp(0.0, Self::FULL);
    }

    /// Rewards a gesture of some quality.
    pub(super) fn reward(&mut self, gesture: Gesture, quality: f32) {
        let whole = match gesture {
            Gesture::Drift => 0.58,
            Gesture::Gear => 0.15,
            Gesture::Launch | Gesture::Landing => 0.4,
        };
        self.streak = if quality >= Verdict::GOOD {
            self.streak + 1
        } else {
            0
        };
        // Nothing comes before a launch, so it sets the flow alone.
        let weight = if gesture == Gesture::Launch {
            1.0
        } else {
            FLOW_WEIGHT
        };
        self.flow += weight * (quality - self.flow);
        let bonus = STREAK_BONUS * self.streak.min(LONGEST_STREAK) as f32;
        self.add(whole * quality * (1.0 + bonus));
    }

    /// Rewards a tier of a drift that was steered by hand, and not timed.
    pub(super) fn reward_tier(&mut self) {
        self.add(TIER);
    }

    /// Rewards a tick spent at some depth in a slipstream.
    pub(super) fn reward_slipstream(&mut self, depth: f32) {
        self.add(SLIPSTREAM_RATE[0].lerp(SLIPSTREAM_RATE[1], self.flow) * depth * TICK);
    }

    pub(super) fn end_streak(&mut self) {
        self.streak = 0;
        self.ebb();
    }

    /// Counts a cue that went by against the flow.
    pub(super) fn ebb(&mut self) {
        self.flow *= 1.0 - FLOW_WEIGHT;
    }

    /// Takes one boost, and returns whether there was one.
    pub(super) fn spend(&mut self) -> bool {
        let has_one = self.level >= 1.0;
        self.level -= f32::from(has_one);
        has_one
    }
}
