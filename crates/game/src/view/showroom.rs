//! Cars on show: one on a turntable, or three on a podium.

use super::roster::Livery;
use super::shapes::car::Stance;
use glam::{Mat4, Quat, Vec3, vec3};
use std::sync::Arc;
use switchback_content::CarModel;
use switchback_sim::WheelPose;

use switchback_render::Camera;
use switchback_sim::CarSpec;

/// The middle of the top of each step of the podium, the winner's first.
pub const STEPS: [Vec3; 3] = [
    vec3(0.0, 1.7, 0.0),
    vec3(-4.6, 1.1, 0.0),
    vec3(4.6, 0.6, 0.0),
];

/// Where the player's car is parked, if it has no step.
pub const ALSO_RAN: Vec3 = vec3(9.6, 0.0, 1.0);

pub struct Exhibit {
    pub spec: Arc<CarSpec>,
    pub model: Arc<CarModel>,
    pub livery: Livery,
}

#[derive(Default)]
pub struct Showroom {
    pub cars: Vec<Exhibit>,
    /// Seconds for which the cars have been on show.
    pub time: f64,
    /// Whether the cars and the crowd hold still, and no confetti falls.
    pub is_still: bool,
    /// Whether the player is on the top step.
    pub is_won: bool,
}

impl Showroom {
    /// One car on the turntable.
    pub fn of(car: Exhibit, is_still: bool) -> Self {
        Self {
            cars: vec![car],
            is_still,
            ..Self::default()
        }
    }

    pub fn is_podium(&self) -> bool {
        self.cars.len() > 1
    }

    pub fn has_confetti(&self) -> bool {
        self.is_won && !self.is_still
    }

    /// The seconds for which a car's driver has been celebrating, if the car is on a step.
    pub fn cheer(&self, index: usize) -> Option<f32> {
        let seconds = if self.is_still { 0.0 } else { self.time as f32 };
        (self.is_podium() && index < STEPS.len()).then_some(1.0 + seconds + 0.4 * index as f32)
    }

    /// Where a car's body and wheels are.
    pub fn stance(&self, index: usize) -> Stance {
        let spec = &self.cars[index].spec;
        let time = if self.is_still { 0.0 } else { self.time as f32 };
        let (at, yaw) = if self.is_podium() {
            let sway = 0.25 * libm::sinf(time + index as f32);
            STEPS
                .get(index)
                .map_or((ALSO_RAN, -1.0), |&step| (step, -0.09 * step.x + sway))
        } else {
            (Vec3::Y * 0.25, 0.7 + 0.6 * time)
        };
        let transform = Mat4::from_rotation_translation(Quat::from_rotation_y(yaw), at);
        let wheel = |wheel: usize| {
            let hub = spec.mount(wheel).with_y(spec.axles()[wheel / 2].radius);
            WheelPose::new(hub, if wheel < 2 { 0.35 } else { 0.0 }, 0.0)
        };
        Stance {
            space: transform,
            body: Mat4::from_translation(Vec3::Y * spec.ride_height()),
            wheels: [0, 1, 2, 3].map(wheel),
        }
    }

    /// A camera that leaves the bottom of the picture free for the menu.
    pub fn camera(&self, aspect: f32) -> Camera {
        let (eye, focus, tan_half_width) = if self.cars.len() > STEPS.len() {
            (vec3(2.4, 5.0, 18.0), vec3(2.4, 2.2, 0.0), 0.6)
        } else if self.is_podium() {
            (vec3(0.0, 5.0, 17.0), Vec3::Y * 2.2, 0.46)
        } else {
            (vec3(0.0, 3.0, 9.5), Vec3::Y * 0.3, 0.34)
        };
        Camera::new(
            eye,
            (focus - eye).normalize(),
            2.0 * libm::atanf((tan_half_width / aspect).max(0.34)),
        )
        .with_range(0.5)
    }
}
