//! One car on a plane, and the figures that it achieves there.

mod figures;

pub use figures::Figures;

use crate::physics::{CollisionFilter, Physics, Rapier};
use crate::{Body, CarSpec, Controls, Ground, Hit, TICK_RATE, Vehicle};
use glam::{Quat, Vec3};
use switchback_track::Surface;

/// One car on an endless plane, with no rules: a place to measure it.
#[derive(Clone)]
pub struct TestRig {
    spec: CarSpec,
    vehicle: Vehicle,
    body: Body,
    plane: Plane,
    physics: Physics,
}

#[derive(Clone, Copy)]
struct Plane {
    normal: Vec3,
    surface: Surface,
}

impl Ground for Plane {
    fn cast(&self, origin: Vec3, direction: Vec3, reach: f32) -> Option<Hit> {
        let hit = Hit::on_plane(origin.dot(self.normal), self.normal, direction, reach)?;
        Some(Hit {
            surface: self.surface,
            ..hit
        })
    }
}

impl TestRig {
    /// A car at the origin on level tarmac, facing +Z at `speed` m/s.
    pub fn new(spec: &CarSpec, speed: f32) -> Self {
        Self::on(spec, Surface::Tarmac, Quat::IDENTITY, speed)
    }

    /// A car at the origin on any surface, with the plane and the car both turned by `tilt`.
    pub fn on(spec: &CarSpec, surface: Surface, tilt: Quat, speed: f32) -> Self {
        let normal = tilt * Vec3::Y;
        let body = Body::new(normal * spec.ride_height(), tilt, speed);
        let mut solver = Rapier::new();
        solver.add_plane(normal);
        let mut physics = Physics::new(Some(Box::new(solver)));
        physics.add_car(spec, &body);
        let (spec, vehicle) = (spec.clone(), Vehicle::new(spec));
        Self {
            spec,
            vehicle,
            body,
            plane: Plane { normal, surface },
            physics,
        }
    }

    /// Runs one tick.
    pub fn step(&mut self, controls: Controls) {
        let normal = self.plane.normal;
        let forces = self
            .vehicle
            .step(&self.spec, &self.body, controls, normal, &self.plane);
        let filter = CollisionFilter {
            cars: true,
            scenery: !crate::race::is_upright(&self.body, normal),
        };
        self.physics.prepare(0, &self.body, &forces, filter);
        self.physics.step();
        self.body = self.physics.body(0);
    }

    /// Holds the same controls for some seconds.
    pub fn run(&mut self, controls: Controls, seconds: f32) {
        for _ in 0..(seconds * TICK_RATE as f32).round() as u32 {
            self.step(controls);
        }
    }

    /// Where the car is and how it moves.
    pub fn body(&self) -> &Body {
        &self.body
    }

    /// Moves the car.
    pub fn set_body(&mut self, body: Body) {
        self.body = body;
    }

    /// The car's wheels and state.
    pub fn vehicle(&self) -> &Vehicle {
        &self.vehicle
    }
}
