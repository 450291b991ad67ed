//! Where a car's body and wheels are drawn.

use crate::{Body, CarSpec, Vehicle};
use glam::{DQuat, Mat4, Quat, Vec3};
use std::f64::consts::{PI, TAU};

/// One of a car's four wheels at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct WheelPose {
    /// The middle of the wheel.
    pub hub: Vec3,
    /// Radians by which it is steered to the left.
    pub steer: f32,
    /// Radians that it has rolled forward.
    pub rolled: f64,
}

impl WheelPose {
    /// A wheel at a place, steered and rolled.
    pub fn new(hub: Vec3, steer: f32, rolled: f64) -> Self {
        Self { hub, steer, rolled }
    }

    /// The transform of a wheel whose axle is modelled along X, and leans by `camber` radians.
    pub fn transform(&self, camber: f32) -> Mat4 {
        let spin = DQuat::from_rotation_x(self.rolled).as_quat();
        let rotation = Quat::from_rotation_y(self.steer) * Quat::from_rotation_z(camber) * spin;
        Mat4::from_rotation_translation(rotation, self.hub)
    }

    fn blend(&self, next: &Self, fraction: f32) -> Self {
        // A wheel's roll wraps at a full turn, so it is taken the short way round.
        let turn = (next.rolled - self.rolled + PI).rem_euclid(TAU) - PI;
        Self {
            hub: self.hub.lerp(next.hub, fraction),
            steer: self.steer + (next.steer - self.steer) * fraction,
            rolled: self.rolled + turn * f64::from(fraction),
        }
    }
}

/// A car's body and wheels, as they are to be drawn. In a race, [`Car::stance`](crate::Car::stance)
/// gives it for any moment between two ticks.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Stance {
    /// The body, in the world.
    pub body: Body,
    /// The wheels in the car's space: front left, front right, rear left, rear right.
    pub wheels: [WheelPose; 4],
}

impl Stance {
    /// A car as its last tick left it.
    pub fn new(spec: &CarSpec, body: &Body, vehicle: &Vehicle) -> Self {
        Self {
            body: *body,
            wheels: vehicle.wheel_poses(spec),
        }
    }

    /// Interpolates from this stance, at `fraction` 0, to that of the next tick, at 1.
    pub fn blend(&self, next: &Self, fraction: f32) -> Self {
        Self {
            body: self.body.blend(&next.body, fraction),
            wheels: [0, 1, 2, 3].map(|i| self.wheels[i].blend(&next.wheels[i], fraction)),
        }
    }

    /// For each wheel, the transform to the world from a space with its hub at the origin and its
    /// axle along X.
    pub fn wheel_transforms(&self) -> [Mat4; 4] {
        self.wheels
            .map(|wheel| self.body.transform() * wheel.transform(0.0))
    }
}

impl Vehicle {
    /// The wheels in the car's space, steered, rolled and sprung.
    pub fn wheel_poses(&self, spec: &CarSpec) -> [WheelPose; 4] {
        std::array::from_fn(|index| {
            let wheel = &self.wheels()[index];
            WheelPose::new(wheel.hub(spec, index), wheel.steer, wheel.roll.into())
        })
    }
}
