//! A scene's skid marks, smoke and confetti. They follow from the time alone, so they can be scrubbed.

use super::lights::QUAD;
use super::particles::{Kind, Particles};
use glam::{Quat, Vec3, vec3};
use switchback_cinema::{CarPose, Take};
use switchback_content::scenery::Random;
use switchback_render::{Camera, TransparentVertex};

/// Seconds between the samples of the drive that leave a mark.
const STEP: f64 = 1.0 / 20.0;
/// Seconds for which a skid mark lasts.
const MARK_LIFETIME: f64 = 12.0;
/// Seconds for which a puff of smoke lasts.
const SMOKE_LIFETIME: f64 = 1.6;
const CONFETTI_COUNT: u64 = 420;
const COLORS: [[u8; 3]; 5] = [
    [255, 204, 31],
    [240, 72, 58],
    [76, 230, 124],
    [70, 200, 255],
    [255, 126, 182],
];

/// How hard the tyres skid, from 0 when they grip to 1.
fn skid(pose: &CarPose) -> f32 {
    ((pose.slide.abs() * 5.0).min(1.0) * (pose.speed.abs() / 2.0).min(1.0)) as f32
}

/// The point just over the road under a wheel.
fn contact_point(pose: &CarPose, wheel: usize) -> Vec3 {
    pose.position.as_vec3() + pose.rotation * pose.hubs[wheel].with_y(0.04)
}

/// Adds the quad of skid mark that a wheel leaves between two poses.
fn add_mark(vertices: &mut Vec<TransparentVertex>, from: &CarPose, to: &CarPose, wheel: usize) {
    let ends = [from, to].map(|pose| contact_point(pose, wheel));
    let opacities = [from, to].map(|pose| 0.55 * skid(pose));
    let across = (to.rotation * Vec3::Y)
        .cross(ends[1] - ends[0])
        .normalize_or_zero()
        * 0.14;
    let quad = [
        (0, -1.0),
        (0, 1.0),
        (1, 1.0),
        (0, -1.0),
        (1, 1.0),
        (1, -1.0),
    ];
    for (end, side) in quad {
        let position = ends[end] + across * side;
        vertices.push(TransparentVertex::new(
            position,
            [18, 18, 24],
            opacities[end],
        ));
    }
}

/// Adds the puff of smoke that a wheel made at a step, when it has lived the fraction `age` of its
/// life. The step and the wheel seed its drift, so that it is the same in every frame.
fn add_puff(smoke: &mut Particles, pose: &CarPose, wheel: usize, step: u64, age: f32) {
    let mut random = Random::new(4 * step + wheel as u64);
    let drift = vec3(
        random.between(-1.0, 1.0),
        random.between(0.8, 1.8),
        random.between(-1.0, 1.0),
    );
    let position = contact_point(pose, wheel) + Vec3::Y * 0.2 + drift * age;
    smoke.add_aged(Kind::Puff, [236, 222, 226], position, drift, age);
}

/// The triangles of a scene's effects at `time`, in seconds. A scene that `is_calm` has no
/// confetti.
pub fn scene_effects(
    take: &Take,
    time: f64,
    camera: &Camera,
    is_calm: bool,
) -> Vec<TransparentVertex> {
    let (mut vertices, mut smoke) = (Vec::new(), Particles::default());
    let slides = take.scene().keys.iter().any(|key| key.slide != 0.0);
    let steps = (((time - MARK_LIFETIME) / STEP) as u64..=(time / STEP) as u64).filter(|_| slides);
    let poses: Vec<(u64, CarPose)> = steps
        .map(|step| (step, take.drive().at(step as f64 * STEP)))
        .collect();
    for pair in poses.windows(2) {
        let ((_, previous), (step, pose)) = (&pair[0], &pair[1]);
        if skid(pose) > 0.0 {
            for wheel in 0..4 {
                add_mark(&mut vertices, previous, pose, wheel);
            }
            let age = ((time - *step as f64 * STEP) / SMOKE_LIFETIME) as f32;
            if age < 1.0 && skid(pose) > 0.3 {
                for rear_wheel in 2..4 {
                    add_puff(&mut smoke, pose, rear_wheel, *step, age);
                }
            }
        }
    }
    smoke.draw(camera, &mut vertices);
    if let Some(cheer) = take.scene().audience.cheer.filter(|_| !is_calm) {
        confetti(
            &mut vertices,
            take.drive().subject(take.scene().seconds).position,
            (time - cheer) as f32,
        );
    }
    vertices
}

/// Adds the triangles of confetti round `centre`, as it is `seconds` after it began to fall.
pub fn confetti(vertices: &mut Vec<TransparentVertex>, centre: Vec3, seconds: f32) {
    for mut random in (0..CONFETTI_COUNT).map(Random::new) {
        let (age, speed) = (seconds - random.between(0.0, 5.0), random.between(1.3, 2.2));
        let height = 7.0 - (age * speed) % 8.0;
        let position = centre
            + vec3(
                random.between(-9.0, 9.0) + 0.4 * libm::sinf(2.0 * speed * age),
                height,
                random.between(-9.0, 9.0),
            );
        let (rotation, color) = (
            Quat::from_scaled_axis(vec3(speed, 1.0, 2.0 - speed) * 3.0 * age),
            *random.pick(&COLORS),
        );
        if age > 0.0 {
            vertices.extend(QUAD.map(|corner| {
                TransparentVertex::new(
                    position + rotation * vec3(0.08 * corner.x, 0.05 * corner.y, 0.0),
                    color,
                    (7.0 - height).min(1.0),
                )
            }));
        }
    }
}
