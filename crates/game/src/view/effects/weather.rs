//! Rain and snow round the camera. Each drop's place follows from the time, so none is stored.

use super::lights::add_sprite;
use glam::{DVec3, Vec3};
use switchback_content::scenery::Random;
use switchback_render::{Camera, TransparentVertex};
use switchback_track::Weather;

/// Metres along each side of the box of air that is filled. It is tiled, so drops stay put as it moves.
const BOX: f64 = 36.0;

/// Adds some drops or flakes, as they are at a time in seconds.
pub fn falling(
    weather: Weather,
    count: usize,
    time: f64,
    camera: &Camera,
    vertices: &mut Vec<TransparentVertex>,
) {
    // The velocity in m/s, and half the width and half the height in metres.
    let (velocity, [width, height], color, opacity) = match weather {
        Weather::Rain => (
            DVec3::new(2.0, -19.0, 1.0),
            [0.016, 0.55],
            [205, 220, 245],
            0.5,
        ),
        Weather::Snow => (
            DVec3::new(1.2, -2.6, 0.5),
            [0.07, 0.07],
            [255, 255, 255],
            0.9,
        ),
        _ => return,
    };
    let corner = (camera.eye + camera.forward * (BOX / 2.0 + 1.0) as f32).as_dvec3() - BOX / 2.0;
    let (right, up) = (
        camera.forward.cross(Vec3::Y).normalize_or(Vec3::X) * width,
        -velocity.normalize().as_vec3() * height,
    );
    let mut random = Random::new(0);
    for _ in 0..count {
        let start = DVec3::from_array([(); 3].map(|()| f64::from(random.between(0.0, BOX as f32))));
        let middle =
            (corner + (start + velocity * time - corner).rem_euclid(DVec3::splat(BOX))).as_vec3();
        if middle.distance_squared(camera.eye) > 9.0 {
            add_sprite(vertices, middle, [1.5 * right, 1.5 * up], |at, _| {
                TransparentVertex::new(at, color, opacity)
            });
        }
    }
}
