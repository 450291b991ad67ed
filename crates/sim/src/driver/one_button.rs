use super::pace::Nerve;
use super::pilot::{Pilot, Style, pedals};
use crate::{Controls, Driver, Race, TICK, ramp};
use glam::Vec3;

/// m/s under which the idle brake lets go and the car parks itself. Pressing the brake at a
/// standstill would reverse.
const CRAWL: f32 = 1.05;

/// One-button controls: the button is the throttle, and steering and braking are automatic.
///
/// Its numbers are the car's [`crate::OneButtonSpec`].
#[derive(Clone, Debug, Default)]
pub struct OneButton {
    /// The button is down whatever the input says.
    always: bool,
    /// The share of full throttle that the button is giving.
    drive: f32,
    pilot: Pilot,
}

impl OneButton {
    /// The button is down while the input's throttle is above 0.
    pub fn new() -> Self {
        Self::default()
    }

    /// A thumb that never lets go.
    pub fn held() -> Self {
        Self {
            always: true,
            ..Self::default()
        }
    }
}

impl Driver for OneButton {
    fn drive(&mut self, race: &Race, id: usize, input: Controls) -> Controls {
        let car = &race.cars()[id];
        let tuning = car.spec().one_button();
        let (least, most) = (tuning.least_throttle, tuning.most_throttle);
        let pressed = self.always || input.throttle > 0;
        self.drive = match pressed {
            true => (self.drive + (most - least) * TICK / tuning.build_time).clamp(least, most),
            false => (self.drive - most * TICK / tuning.fade_time).max(0.0),
        };

        let style = Style {
            look_ahead: tuning.look_ahead,
            look_time: tuning.look_time,
            lane: 0.0,
            correction: 0.5,
            separation: 0.8,
            nerve: Nerve {
                cornering: tuning.corner_limit,
                braking: 0.75,
            },
        };
        let (steer, spare) = self.pilot.guide(race, id, &style);
        let (allowed, needed) = pedals(spare);
        // Having run wide, the car eases off until it is back on the road.
        let place = car.place();
        let astray = place.offset.abs()
            - place
                .station
                .width(switchback_track::Side::of(place.offset));
        let allowed =
            allowed.min(1.0 - 0.7 * ramp(-0.5, 1.0, astray) * ramp(8.0, 14.0, car.body().speed()));

        let idle = if self.drive == 0.0 {
            tuning.idle_brake
        } else {
            0.0
        };
        let rolling = car.body().speed() > CRAWL
            || car.vehicle().controls().brake > 0 && car.body().speed() > 0.5;
        let brake = if rolling { needed.max(idle) } else { 0.0 };
        let throttle = if brake > 0.0 {
            0.0
        } else {
            self.drive.min(allowed)
        };
        Controls::new(throttle, brake, steer).with_rescue(input.rescue)
    }

    fn target(&self) -> Option<Vec3> {
        Some(self.pilot.target)
    }
}
