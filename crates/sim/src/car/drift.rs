//! The drift, and the boost that it charges.

use crate::digest::digest_fields;
use crate::{CarSpec, DriftSpec, TICK, approach};
use glam::FloatExt;

/// Seconds over which the slide takes over from the tyres, and gives way to them again.
const BLEND_IN: f32 = 0.2;
const BLEND_OUT: f32 = 0.4;
/// The rate of turn, in rad/s, at which a drift charges in full. Charging by turning, rather than
/// by time, is why snaking down a straight earns little.
const FULL_CHARGE_TURN: f32 = 0.55;
/// The most seconds of boost that can pile up.
const LONGEST_BOOST: f32 = 3.5;
/// How many times the usual boost's push the meter's has.
const SURGE_PUSH: f32 = 2.0;
/// How many times as far over top speed it takes a car.
const SURGE_SPEED: f32 = 2.5;

/// What one kind of boost does to a car.
#[derive(Clone, Copy)]
pub(crate) struct Boost {
    /// The acceleration that it adds, in m/s².
    pub push: f32,
    /// The speed beyond which it adds none, in m/s.
    pub fastest: f32,
}

impl CarSpec {
    /// The boost of a drift, a gesture or a pad, and then the stronger one of the meter.
    pub(crate) fn boosts(&self) -> [Boost; 2] {
        let boost = |push: f32, speed: f32| Boost {
            push: push * self.drift().boost_push,
            fastest: self.body().top_speed + speed * self.drift().boost_speed,
        };
        [boost(1.0, 1.0), boost(SURGE_PUSH, SURGE_SPEED)]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Drift {
    /// The drift's direction: 1 to the left, −1 to the right. A drift never changes side.
    pub side: f32,
    /// How far the slide has taken over, from 0 to 1.
    pub blend: f32,
    /// How the driver steers: from 0, out of the turn, to 1, into it.
    depth: f32,
    /// The seconds of hard turning so far, which earn the tiers of boost.
    pub charge: f32,
    /// Seconds of boost that are left.
    pub boost: f32,
    /// Seconds that are left of a boost from the meter, which pushes on top of any other.
    pub surge: f32,
}

digest_fields!(Drift {
    side,
    blend,
    depth,
    charge,
    boost,
    surge
});

impl Drift {
    pub fn start(&mut self, side: f32) {
        *self = Self {
            side,
            boost: self.boost,
            surge: self.surge,
            ..Self::default()
        };
    }

    /// Ends the drift, with the fraction `reward` of its boost.
    pub fn end(&mut self, spec: &DriftSpec, reward: f32) {
        if let Some(tier) = self.tier(spec).checked_sub(1) {
            self.add_boost(spec.boost_time[tier] * reward);
        }
        self.charge = 0.0;
    }

    pub fn add_boost(&mut self, seconds: f32) {
        self.boost = (self.boost + seconds).min(LONGEST_BOOST.max(seconds));
    }

    /// Runs one tick. `turn` is how fast the direction of travel turns left, in rad/s.
    pub fn step(&mut self, drifting: bool, steer: f32, turn: f32) {
        self.boost = (self.boost - TICK).max(0.0);
        self.surge = (self.surge - TICK).max(0.0);
        if drifting {
            self.blend = approach(self.blend, 1.0, TICK / BLEND_IN);
            self.depth = (steer * self.side + 1.0) / 2.0;
            self.charge += TICK * (turn * self.side / FULL_CHARGE_TURN).clamp(0.0, 1.0);
        } else {
            self.blend = approach(self.blend, 0.0, TICK / BLEND_OUT);
        }
    }

    /// The tier of boost that the drift has earned, from 0 to 3.
    pub fn tier(&self, spec: &DriftSpec) -> usize {
        spec.charge
            .iter()
            .filter(|&&needed| self.charge >= needed)
            .count()
    }

    /// Radians by which the nose should point left of the direction of travel.
    pub fn angle(&self, spec: &DriftSpec) -> f32 {
        self.side * spec.angle[0].lerp(spec.angle[1], self.depth).to_radians()
    }

    /// The fraction of grip that pulls the car to the left.
    pub fn pull(&self, spec: &DriftSpec) -> f32 {
        self.side * spec.pull[0].lerp(spec.pull[1], self.depth)
    }
}
