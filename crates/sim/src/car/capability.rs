//! The figures of a car that a driver reads on every tick, worked out once.

use super::{CarSpec, LOAD_FRACTION};
use crate::ramp;
use glam::FloatExt;
use std::f32::consts::TAU;
use switchback_track::GRAVITY;

/// The fraction of the acceleration that would lift an axle, which the pedals may ask for.
const PITCHING: f32 = 0.5;
/// The fraction of the cornering that would tip a car over, which a driver plans to use.
const TIPPING: f32 = 0.63;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Capability {
    /// The cornering that tips the car over, in multiples of gravity.
    pub tipping: f32,
    /// The fraction of its grip that the car can use without tipping over. It may be over 1.
    pub upright: f32,
    /// The fraction of its grip that it can use out of a drift, with no danger of a spin.
    pub steady: f32,
    /// The most acceleration, in m/s², that is well short of lifting its nose.
    pub pitching_drive: f32,
    /// The most of its brake that is well short of lifting its tail.
    pub pitching_brake: f32,
    /// The most cornering on tarmac in m/s², however much downforce the car has. An axle's grip
    /// grows with its load only until it sits on its bump stops.
    pub sprung: f32,
    /// The least of the steering's lock at any speed, in degrees.
    pub least_lock: f32,
    /// The best fraction of their grip that the front tyres, and the rear ones, give sideways.
    pub peaks: [f32; 2],
    /// The slip in radians at which the front tyres would give their best, if they were linear.
    pub front_slip: f32,
    /// The slip in radians at which the rear tyres give their best.
    pub rear_peak_slip: f32,
}

impl Capability {
    pub(super) fn of(spec: &CarSpec) -> Self {
        let [front, rear] = spec.axles();
        let peaks = [front, rear].map(|axle| axle.traction.peak()[1]);
        let sprung = spec.axles().map(|axle| {
            let rate = TAU * axle.spring;
            let most_load = axle.rest_length * rate * rate;
            axle.grip * axle.traction.peak()[1] * GRAVITY.lerp(most_load, LOAD_FRACTION)
        });
        let locks = spec.steering().lock.points().iter().map(|point| point[1]);
        let (tipping, centre) = (tipping_limit(spec), spec.mass().centre);
        // A car whose tyres slide well before it tips needs no margin.
        let tips = tipping / spec.cornering_grip;
        let trust = 0.66 + 0.07 * spec.body().stability.min(5.0);
        // Metres above the ground at which the tyres' forces tip the body.
        let lever = ((centre.y + spec.ride_height()) * spec.body().lean).max(0.01);
        let pitching = |arm: f32| PITCHING * (GRAVITY * arm / lever);
        Self {
            tipping,
            upright: tips * TIPPING.lerp(1.0, ramp(1.2, 1.4, tips)),
            steady: (trust * rear.grip * peaks[1] / spec.cornering_grip).min(1.1),
            pitching_drive: pitching(centre.z - rear.position[2]),
            pitching_brake: (pitching(front.position[2] - centre.z) / (front.brake + rear.brake))
                .min(1.0),
            sprung: sprung[0].min(sprung[1]),
            least_lock: locks.fold(f32::MAX, f32::min),
            peaks,
            front_slip: front
                .traction
                .reaching(0.7 * peaks[0])
                .to_radians()
                .max(0.01)
                / 0.7,
            rear_peak_slip: rear.traction.peak()[0].to_radians(),
        }
    }
}

/// As the body rolls, each axle's springs resist until its inner wheel lifts, while the weight moves
/// out over the wheels. What is left to hold the turn is greatest as one of those wheels lifts.
fn tipping_limit(spec: &CarSpec) -> f32 {
    let height = spec.mass().centre.y + spec.ride_height();
    // For each axle: its share of the weight, half its track, and the roll that lifts a wheel.
    let axles = [0, 1].map(|index| {
        let axle = spec.axles()[index];
        let half = axle.position[0] - spec.mass().centre.x.abs();
        let rate = TAU * axle.spring;
        let share = 2.0 * spec.corner_masses[index] / spec.mass().total;
        (share, half, GRAVITY / (rate * rate * half))
    });
    let held = |roll: f32| {
        let moments = axles.map(|(share, half, lifts)| share * half * (roll / lifts).min(1.0));
        moments[0] + moments[1] - 1.2 * height * roll
    };
    let [front, rear] = axles.map(|(.., lifts)| held(lifts.min(0.25)));
    (front.max(rear) / (height * spec.body().lean).max(0.01)).max(0.25)
}
