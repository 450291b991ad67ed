//! The steering gains that suit a car, from how quickly it answers its wheel.
//!
//! Three things stand between turning the wheel and a change of course: the front wheels swing,
//! the front tyres turn the body, and the rear tyres build their slip. A driver who looks less far
//! ahead than those take is always correcting too late, and weaves. The factors here were fitted
//! to seeded cars like those of `crates/content/tests/any_car`.

use crate::car::LOAD_FRACTION;
use crate::{Car, ramp};
use switchback_track::GRAVITY;

#[derive(Clone, Copy)]
pub(super) struct Gains {
    /// The fewest metres to the steering target.
    pub reach: f32,
    /// Seconds ahead for which the car's heading is predicted.
    pub foresight: f32,
    /// Radians of steering for each rad/s by which the car turns too slowly.
    pub yaw: f32,
    /// Radians of opposite lock for each radian by which the rear tyres slip too much.
    pub countersteer: f32,
    /// The most cornering that the steering asks for, in m/s².
    pub most_sideways: f32,
}

impl Gains {
    /// The gains for a car at its present speed, on the surface that it is on.
    #[inline(always)]
    pub fn of(car: &Car) -> Self {
        let (spec, station) = (car.spec(), &car.place().station);
        let (speed, mass) = (car.body().speed().max(3.0), spec.mass());
        let surface = spec.surface_effect(station.surface).grip;
        let grip = spec.cornering_grip * surface * GRAVITY;

        let front = spec.axles()[0];
        let peak = spec.capability.peaks[0];
        let force = 2.0 * spec.corner_masses[0] * GRAVITY * front.grip * peak * surface;
        // The yaw acceleration of the front tyres at their best, and the slip that would give it.
        let authority = force * (front.position[2] - mass.centre.z) / mass.inertia.y;
        let slip = spec.capability.front_slip;

        // The seconds that each step takes, from straight ahead to the limit of grip.
        let lock = spec.steering().lock.at(speed).to_radians();
        let angle = slip + spec.wheelbase() * grip / (speed * speed);
        let swing = angle.min(lock) / lock / spec.steering().rate;
        let turn_in = grip / speed.max(12.0) / authority;
        let build = speed * spec.slip_per_grip / surface;
        let lag = swing + 0.9 * turn_in + 0.75 * build;

        let fraction = speed / spec.body().top_speed;
        let pressed = 1.0 + LOAD_FRACTION * spec.body().downforce * fraction * fraction;
        let roll = car.body().up().dot(station.left()).abs();
        Self {
            reach: 1.3 * spec.wheelbase() + speed * (0.07 + lag),
            foresight: 0.05 + 0.18 * lag,
            yaw: (slip / authority / (0.12 + 0.55 * swing)).clamp(0.03, 0.75),
            countersteer: 0.95,
            // A car that has begun to tip over is given less to do, until it comes down.
            most_sideways: (1.15 * grip * pressed).min(0.75 * GRAVITY * spec.capability.tipping)
                * ramp(0.32, 0.12, roll).max(0.2),
        }
    }
}
