//! A checked car, and what follows from its values.

use crate::{
    AirSpec, AxleSpec, BodySpec, CarDef, DriftSpec, Hull, Mass, ModelSpec, OneButtonSpec,
    SteeringSpec,
};
use glam::Vec3;
use std::f32::consts::TAU;
use switchback_track::{GRAVITY, Surface};

/// A car whose values have been checked. Lengths are metres in the car's space: see [`crate::Body`].
#[derive(Clone, Debug, PartialEq)]
pub struct CarSpec {
    pub(super) def: CarDef,
    pub(super) mass: Mass,
    /// Kilograms that rest on one front wheel, and on one rear wheel.
    pub(crate) corner_masses: [f32; 2],
    /// The friction that the weaker axle can give sideways on tarmac.
    pub(crate) cornering_grip: f32,
    /// The friction of all four tyres together on tarmac, which a drift pulls with a fraction of.
    pub(crate) mean_grip: f32,
    /// Radians of slip that the rear tyres need for each m/s² of cornering.
    pub(crate) slip_per_grip: f32,
    pub(crate) capability: super::capability::Capability,
    /// The usual ones, and those of a jump.
    pub(super) springs: [super::suspension::Springs; 2],
    pub(super) traction: super::curve::AxleCurves,
    /// In the order of [`Surface::ALL`].
    pub(super) surface_effects: [SurfaceEffect; Surface::ALL.len()],
}

/// What a surface does to one kind of car.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct SurfaceEffect {
    /// The fraction of its grip that the car keeps.
    pub grip: f32,
    /// The deceleration of a fast car, in m/s².
    pub drag: f32,
}

impl SurfaceEffect {
    pub(super) fn of(surface: Surface, off_road: f32) -> Self {
        let is_rough = matches!(surface, Surface::Dirt | Surface::Grass);
        let felt = if is_rough { 1.0 - off_road } else { 1.0 };
        Self {
            grip: 1.0 - (1.0 - surface.grip()) * felt,
            drag: surface.drag() * felt,
        }
    }
}

impl CarSpec {
    /// Whether another car has all the same values, whatever its name and its model.
    pub fn drives_like(&self, other: &Self) -> bool {
        (self.body(), self.steering(), self.air()) == (other.body(), other.steering(), other.air())
            && (self.axles(), self.drift()) == (other.axles(), other.drift())
            && self.one_button() == other.one_button()
    }

    /// The name that is shown to players.
    pub fn name(&self) -> &str {
        &self.def.name
    }

    /// The reason to pick this car, in a line.
    pub fn about(&self) -> &str {
        &self.def.about
    }

    /// The file's `[model]` table.
    pub fn model(&self) -> &ModelSpec {
        &self.def.model
    }

    /// The file's `[body]` table.
    pub fn body(&self) -> &BodySpec {
        &self.def.body
    }

    /// The file's `[steering]` table.
    pub fn steering(&self) -> &SteeringSpec {
        &self.def.steering
    }

    /// The file's `[air]` table: what the car does off the ground.
    pub fn air(&self) -> &AirSpec {
        &self.def.air
    }

    /// The front axle, then the rear.
    pub fn axles(&self) -> [&AxleSpec; 2] {
        [&self.def.front, &self.def.rear]
    }

    /// The file's `[drift]` table: the drift and the boost.
    pub fn drift(&self) -> &DriftSpec {
        &self.def.drift
    }

    /// The file's `[one_button]` table.
    pub fn one_button(&self) -> &OneButtonSpec {
        &self.def.one_button
    }

    /// The mass properties that a rigid body needs.
    pub fn mass(&self) -> &Mass {
        &self.mass
    }

    /// The box that the car collides with. It reaches from just under the hubs to the roof.
    pub fn hull(&self) -> Hull {
        let (size, [front, rear]) = (Vec3::from_array(self.body().size), self.axles());
        let floor = (0.8 * front.radius.min(rear.radius)).min(0.4 * size.y);
        let middle = (front.position[2] + rear.position[2]) / 2.0;
        Hull {
            centre: Vec3::new(0.0, (floor + size.y) / 2.0, middle),
            half_size: size.with_y(size.y - floor) / 2.0,
        }
    }

    /// Metres between the axles.
    pub fn wheelbase(&self) -> f32 {
        self.def.front.position[2] - self.def.rear.position[2]
    }

    /// Metres between the front wheels.
    pub fn track_width(&self) -> f32 {
        2.0 * self.def.front.position[0]
    }

    /// The top of a wheel's suspension. Wheels run front left, front right, rear left, rear right.
    ///
    /// # Panics
    /// If `wheel` is over 3.
    pub fn mount(&self, wheel: usize) -> Vec3 {
        let [x, y, z] = self.axles()[wheel / 2].position;
        Vec3::new(if wheel.is_multiple_of(2) { x } else { -x }, y, z)
    }

    /// The grip and the drag that this car has on a surface, given its `off_road`.
    #[inline]
    pub(crate) fn surface_effect(&self, surface: Surface) -> SurfaceEffect {
        self.surface_effects[surface as usize]
    }

    /// How many times harder the car can turn in a drift than out of one.
    pub(crate) fn drift_gain(&self) -> f32 {
        self.def.drift.pull[1] * self.mean_grip / self.cornering_grip
    }

    /// The acceleration at full throttle on level road at a speed, in m/s².
    #[inline(always)]
    pub(crate) fn acceleration(&self, surface: Surface, speed: f32) -> f32 {
        let body = self.body();
        let SurfaceEffect { grip, drag } = self.surface_effect(surface);
        let fraction = speed / body.top_speed;
        let axle = |index: usize| {
            let (axle, weight) = (
                self.axles()[index],
                2.0 * self.corner_masses[index] / self.mass.total * GRAVITY,
            );
            (f32::from(axle.powered) * axle.drive * axle.torque.at(fraction))
                .min(axle.grip * grip * weight)
        };
        axle(0) + axle(1)
            - body.drag * fraction * fraction
            - body.rolling_resistance
            - drag * (speed / 18.0).min(1.0)
    }

    /// The deceleration under full braking on a surface, in m/s².
    pub(crate) fn braking(&self, surface: Surface) -> f32 {
        let grip = self.surface_effect(surface).grip;
        let axle = |index: usize| {
            let weight = 2.0 * self.corner_masses[index] / self.mass.total * GRAVITY;
            let axle = self.axles()[index];
            axle.brake.min(axle.grip * grip * weight)
        };
        axle(0) + axle(1)
    }

    /// The height of the car's origin above flat ground when it rests there.
    pub fn ride_height(&self) -> f32 {
        let [front, rear] = self
            .axles()
            .map(|a| a.radius + a.ride_length() - a.position[1]);
        (front + rear) / 2.0
    }
}

impl AxleSpec {
    /// The suspension's length under the car's weight: a spring of frequency f sags by g / (2πf)².
    pub fn ride_length(&self) -> f32 {
        let rate = TAU * self.spring;
        (self.rest_length - GRAVITY / (rate * rate)).max(0.0)
    }
}
