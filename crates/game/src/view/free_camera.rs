//! A camera that is put anywhere round a car, by hand.

use super::race::PlayerView;
use eframe::egui::{Response, Vec2};
use glam::{Quat, Vec3, Vec3Swizzles};
use switchback_render::Camera;

/// Radians that the camera turns for a drag across the shorter side of the picture.
const SWING: f32 = 3.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FreeCamera {
    /// Radians about +Y of the way that it looks.
    yaw: f32,
    /// Radians below the horizon.
    pitch: f32,
    /// Metres from the car.
    pub distance: f32,
    /// Degrees across the shorter side of the picture.
    pub lens: f32,
    /// Degrees by which the horizon is tilted.
    pub roll: f32,
    /// How far above the car it looks, as a fraction of the distance.
    pub rise: f32,
}

impl FreeCamera {
    /// It starts ahead of the car and to one side, looking back.
    pub fn new(play: &PlayerView) -> Self {
        let forward = play.body(play.followed()).forward();
        Self {
            yaw: libm::atan2f(forward.x, forward.z) + 2.55,
            pitch: 0.16,
            distance: 8.0,
            lens: 50.0,
            roll: 0.0,
            rise: 0.1,
        }
    }

    /// Makes a change, and holds each value within its limits.
    pub fn change(&mut self, change: impl FnOnce(&mut Self)) {
        change(self);
        self.pitch = self.pitch.clamp(-0.2, 1.5);
        self.distance = self.distance.clamp(4.0, 300.0);
        self.lens = self.lens.clamp(15.0, 100.0);
        self.roll = self.roll.clamp(-45.0, 45.0);
        self.rise = self.rise.clamp(-0.3, 0.5);
    }

    /// Turns it round the car, by a fraction of the shorter side of the picture.
    pub fn swing(&mut self, by: Vec2) {
        self.change(|own| {
            (own.yaw, own.pitch) = (own.yaw - SWING * by.x, own.pitch + SWING * by.y)
        });
    }

    /// Follows this frame's drag of some points over the scene, and any pinch or scroll.
    pub fn follow(&mut self, surface: &Response, drag: Vec2) {
        self.swing(drag / surface.rect.size().min_elem());
        let zoom = surface
            .ctx
            .input(|input| input.zoom_delta() * libm::expf(input.smooth_scroll_delta().y / 250.0));
        self.change(|own| own.distance /= zoom);
    }

    pub fn camera(&self, play: &PlayerView, aspect: f32) -> Camera {
        let (id, rotation) = (
            play.followed(),
            Quat::from_rotation_y(self.yaw) * Quat::from_rotation_x(self.pitch),
        );
        let car = play.body(id).position + 0.7 * play.body(id).up();
        let mut eye = car - rotation * Vec3::Z * self.distance;
        if let Some(land) = play.land().map(|land| &land.terrain) {
            // The road lies a little above the land.
            eye.y = eye.y.max(land.floor(eye.xz()).max(land.sea_level()) + 1.0);
        }
        let forward = (car + Vec3::Y * self.rise * self.distance - eye).normalize_or(Vec3::Z);
        let up = Quat::from_axis_angle(forward, self.roll.to_radians()) * Vec3::Y;
        let tangent = libm::tanf(self.lens.to_radians() / 2.0) / aspect.min(1.0);
        Camera::new(eye, forward, 2.0 * libm::atanf(tangent))
            .with_up(up)
            .with_range((self.distance / 40.0).max(1.0))
    }
}
