//! Backing out of trouble.

use crate::digest::digest_fields;
use crate::{Car, Controls, TICK};

/// Seconds with less than a metre of headway that mean a car is stuck, and for which it then reverses.
const STUCK: f32 = 0.7;
const BACKING: f32 = 1.3;

/// Stuck is judged by progress, since wheels can spin and bodies shake while going nowhere.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Unstick {
    anchor: f64,
    stuck: f32,
    backing: f32,
}

digest_fields!(Unstick {
    anchor,
    stuck,
    backing
});

impl Unstick {
    /// The controls to use in place of those that a driver wants. `is_racing` is whether it wants to go at all.
    pub fn apply(&mut self, car: &Car, wanted: Controls, is_racing: bool) -> Controls {
        let (place, is_racing) = (car.place(), is_racing && !car.is_being_rescued());
        let is_trying = is_racing && wanted.throttle > 60;
        if self.backing <= 0.0
            && is_trying
            && (place.distance - self.anchor).abs() < 1.0
            && car.body().speed() < 3.0
        {
            self.stuck += TICK;
        } else {
            (self.anchor, self.stuck) = (place.distance, 0.0);
        }
        if self.stuck > STUCK {
            self.backing = BACKING;
        }
        self.backing = if is_racing { self.backing - TICK } else { 0.0 };
        if self.backing <= 0.0 {
            return wanted;
        }
        // Reverse takes a fresh press, so until it has engaged the brake is pumped.
        let is_fresh = car.body().forward_speed() < -0.05 || car.vehicle().controls().brake == 0;
        Controls::new(0.0, is_fresh.into(), -wanted.steer_share())
    }
}
