//! What a car can do without spinning, tipping over or running out of steering lock. Its grip alone
//! does not say: a tall car rolls first, and one with a weak rear axle spins.

use crate::CarSpec;
use crate::car::LOAD_FRACTION;
use switchback_track::{GRAVITY, Surface};

/// The fraction of what an axle on its bump stops can give, which a driver plans to use.
const SPRUNG: f32 = 0.88;
/// The rear tyres' load under braking that a driver plans for, in multiples of their load at rest.
const BRAKING_LOAD: f32 = 0.9;
/// How many times the steering that a bend's geometry needs must be left at the speed for it.
const SPARE_LOCK: f32 = 1.2;
/// The least speed that lack of lock holds a car to, in m/s.
const CRAWL: f32 = 6.0;

#[derive(Clone, Copy)]
pub(super) struct Envelope<'a> {
    spec: &'a CarSpec,
    /// The fraction of its grip that the car can use without tipping over. It may be over 1.
    pub upright: f32,
    /// The fraction of its grip that it can use out of a drift, with no danger of a spin.
    steady: f32,
    /// The best fraction of their grip that the rear tyres give sideways.
    rear_peak: f32,
}

impl<'a> Envelope<'a> {
    pub fn of(spec: &'a CarSpec) -> Self {
        let figures = &spec.capability;
        Self {
            spec,
            upright: figures.upright,
            steady: figures.steady,
            rear_peak: figures.peaks[1],
        }
    }

    /// A fraction of the car's grip, cut down to what is safe.
    pub fn cornering(&self, fraction: f32, drifts: bool) -> f32 {
        let steady = if drifts { fraction } else { self.steady };
        fraction.min(steady).min(self.upright)
    }

    /// All of the rear tyres' friction, in m/s². `load` is in multiples of their load at rest.
    fn rear_grip(&self, surface: Surface, load: f32) -> f32 {
        let weight = GRAVITY * (1.0 - LOAD_FRACTION + LOAD_FRACTION * load);
        self.spec.axles()[1].grip * self.spec.surface_effect(surface).grip * weight
    }

    /// The acceleration along the car that the rear tyres can give while they hold a turn of some m/s².
    fn rear_spare(&self, surface: Surface, sideways: f32, load: f32) -> f32 {
        let spec = self.spec;
        let grip = self.rear_grip(surface, load);
        // Most turns are far gentler than the one at which what follows stops giving no limit.
        if 1.24 * sideways.abs() < (0.65 * self.rear_peak - 0.07) * grip {
            return f32::INFINITY;
        }
        let used = ((1.24 * sideways.abs() / grip + 0.07) / self.rear_peak).min(1.0);
        let spare = ((1.0 - used * used).sqrt() / 0.75).max(0.67);
        // Past all of its friction a tyre takes no more from the turn, so there is no limit.
        let spare = if spare < 1.0 { spare } else { f32::INFINITY };
        spare * grip * 2.0 * spec.corner_masses[1] / spec.mass().total
    }

    /// The most of the throttle that neither spins the car in a turn nor lifts its nose.
    pub fn throttle(&self, surface: Surface, speed: f32, sideways: f32, load: f32) -> f32 {
        let (spec, rear) = (self.spec, self.spec.axles()[1]);
        let level = spec.capability.pitching_drive / spec.acceleration(surface, speed).max(0.01);
        let spare = self.rear_spare(surface, sideways, load);
        if spare == f32::INFINITY {
            return level;
        }
        let torque = rear.torque.at(speed / spec.body().top_speed);
        (spare / (f32::from(rear.powered) * rear.drive * torque).max(0.01)).min(level)
    }

    /// The most of the brake that neither spins the car in a turn nor lifts its tail.
    pub fn brake(&self, surface: Surface, sideways: f32, load: f32) -> f32 {
        let level = self.spec.capability.pitching_brake;
        match self.rear_spare(surface, sideways, load) {
            f32::INFINITY => level,
            spare => (spare / self.spec.axles()[1].brake).min(level),
        }
    }

    /// The most of the brake that leaves the front tyres most of their grip for turning.
    pub fn ploughing_brake(&self, surface: Surface) -> f32 {
        let (spec, front) = (self.spec, self.spec.axles()[0]);
        let grip = front.grip * spec.surface_effect(surface).grip * GRAVITY;
        0.67 * grip * 2.0 * spec.corner_masses[0] / spec.mass().total / front.brake
    }

    /// The deceleration in m/s² that a driver can count on in a turn of some m/s².
    pub fn braking(&self, surface: Surface, sideways: f32) -> f32 {
        let [front, rear] = self.spec.axles();
        0.8 * self.brake(surface, sideways, BRAKING_LOAD) * (front.brake + rear.brake)
    }

    /// The cornering in m/s² under which [`Self::braking`] is surely what it is on a straight.
    pub fn gentle_turn(&self, surface: Surface) -> f32 {
        (0.6 * self.rear_peak - 0.07) * self.rear_grip(surface, BRAKING_LOAD) / 1.24
    }

    /// The most cornering in m/s² that a driver can count on, however much downforce the car has.
    pub fn sprung_limit(&self, surface: Surface) -> f32 {
        SPRUNG * self.spec.capability.sprung * self.spec.surface_effect(surface).grip
    }

    /// The speed in m/s above which the steering has too little lock for a bend, if there is one.
    pub fn lock_limit(&self, curvature: f32) -> Option<f32> {
        let angle = SPARE_LOCK * (self.spec.wheelbase() * curvature.abs()).to_degrees();
        if angle <= self.spec.capability.least_lock {
            return None;
        }
        let mut spans = self.spec.steering().lock.points().windows(2);
        let span = spans.find(|span| span[1][1] < angle)?;
        let ([slow, wide], [fast, narrow]) = (span[0], span[1]);
        let along = ((wide - angle) / (wide - narrow).max(1e-3)).max(0.0);
        Some((slow + (fast - slow) * along).max(CRAWL))
    }
}
