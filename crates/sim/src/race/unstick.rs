//! Reverses a car that is stuck.

use crate::digest::digest_fields;
use crate::{Car, Controls, TICK};

/// Seconds without headway that mean a car is stuck.
const STUCK: f32 = 0.7;
/// Seconds for which a stuck car reverses.
const BACKING: f32 = 1.3;
/// The metres gained that count as headway. A weak car on ice gains few.
const HEADWAY: f64 = 0.3;
/// The gain in speed that counts as headway, in m/s.
const GATHERING: f32 = 0.1;
/// How often a car reverses from one place before it waits to be rescued.
const TRIES: u32 = 2;
/// Metres within which two places count as the same.
const PLACE: f64 = 10.0;

/// Watches for a stuck car. It judges by progress, since wheels can spin and bodies shake while
/// going nowhere.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Unstick {
    /// The distance and the speed at which the car last made headway.
    anchor: (f64, f32),
    stuck: f32,
    backing: f32,
    /// The distance from which the car last reversed, and how many times it has from there.
    tried: (f64, u32),
}

digest_fields!(Unstick {
    anchor,
    stuck,
    backing,
    tried
});

impl Unstick {
    /// The controls to use in place of those that a driver wants. `is_racing` is whether it wants
    /// to go at all.
    pub fn apply(&mut self, car: &Car, wanted: Controls, is_racing: bool) -> Controls {
        let (distance, speed) = (car.place().distance, car.body().forward_speed());
        let is_racing = is_racing && !car.is_being_rescued();
        let is_held = (distance - self.anchor.0).abs() < HEADWAY
            && speed < (self.anchor.1 + GATHERING).min(3.0);
        if self.backing <= 0.0 && is_racing && wanted.throttle > 60 && is_held {
            self.stuck += TICK;
        } else {
            (self.anchor, self.stuck) = ((distance, speed), 0.0);
        }
        let tries = if (distance - self.tried.0).abs() < PLACE {
            self.tried.1
        } else {
            0
        };
        if self.stuck > STUCK && tries < TRIES {
            (self.backing, self.tried) = (BACKING, (distance, tries + 1));
        }
        self.backing = if is_racing {
            (self.backing - TICK).max(0.0)
        } else {
            0.0
        };
        if self.backing == 0.0 {
            return wanted;
        }
        // Reverse takes a fresh press, so until it has engaged the brake is pumped.
        let is_fresh = speed < -0.05 || car.vehicle().controls().brake == 0;
        Controls::new(0.0, is_fresh.into(), -wanted.steer_fraction())
    }
}
