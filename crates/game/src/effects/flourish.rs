//! A scene's skid marks, smoke and confetti. They follow from the time alone, so they can be scrubbed.

use super::particles::{Kind, Particles};
use crate::dice::Dice;
use glam::{Quat, Vec3, vec3};
use switchback_cinema::{CarPose, Take};
use switchback_render::{Camera, Veil};

/// Seconds between the moments that leave a mark, for which marks last, and for which smoke does.
const STEP: f64 = 1.0 / 20.0;
const MARKS: f64 = 12.0;
const SMOKE: f64 = 1.6;
const CONFETTI: u64 = 420;
const COLORS: [[u8; 3]; 5] = [
    [255, 204, 31],
    [240, 72, 58],
    [76, 230, 124],
    [70, 200, 255],
    [255, 126, 182],
];

/// From 0, gripping, to 1.
fn skid(pose: &CarPose) -> f32 {
    ((pose.slide.abs() * 5.0).min(1.0) * (pose.speed.abs() / 2.0).min(1.0)) as f32
}

fn tyre(pose: &CarPose, wheel: usize) -> Vec3 {
    pose.position.as_vec3() + pose.rotation * pose.hubs[wheel].with_y(0.04)
}

pub fn flourish(take: &Take, time: f64, camera: &Camera, is_calm: bool) -> Vec<Veil> {
    let (mut veils, mut smoke) = (Vec::new(), Particles::default());
    let slides = take.scene().keys.iter().any(|key| key.slide != 0.0);
    let steps = (((time - MARKS) / STEP) as u64..=(time / STEP) as u64).filter(|_| slides);
    let poses: Vec<(u64, CarPose)> = steps
        .map(|step| (step, take.drive().at(step as f64 * STEP)))
        .collect();
    for (pair, wheel) in poses
        .windows(2)
        .filter(|pair| skid(&pair[1].1) > 0.0)
        .flat_map(|pair| (0..4).map(move |wheel| (pair, wheel)))
    {
        let ((step, pose), ends) = (&pair[1], [0, 1].map(|end| tyre(&pair[end].1, wheel)));
        let across = (pose.rotation * Vec3::Y)
            .cross(ends[1] - ends[0])
            .normalize_or_zero()
            * 0.14;
        let corners = [
            (0, -1.0),
            (0, 1.0),
            (1, 1.0),
            (0, -1.0),
            (1, 1.0),
            (1, -1.0),
        ];
        veils.extend(corners.map(|(end, side)| {
            Veil::new(
                ends[end] + across * side,
                [18, 18, 24],
                0.55 * skid(&pair[end].1),
            )
        }));
        let age = ((time - *step as f64 * STEP) / SMOKE) as f32;
        if wheel >= 2 && age < 1.0 && skid(pose) > 0.3 {
            let mut dice = Dice::new(4 * step + wheel as u64);
            let drift = vec3(
                dice.between(-1.0, 1.0),
                dice.between(0.8, 1.8),
                dice.between(-1.0, 1.0),
            );
            smoke.add_aged(
                Kind::Puff,
                [236, 222, 226],
                ends[1] + Vec3::Y * 0.2 + drift * age,
                drift,
                age,
            );
        }
    }
    smoke.draw(camera, &mut veils);
    if let Some(cheer) = take.scene().audience.cheer.filter(|_| !is_calm) {
        confetti(
            &mut veils,
            take.drive().subject(take.scene().seconds).position,
            (time - cheer) as f32,
        );
    }
    veils
}

/// Some seconds after it began to fall.
pub fn confetti(veils: &mut Vec<Veil>, centre: Vec3, seconds: f32) {
    for mut dice in (0..CONFETTI).map(Dice::new) {
        let (age, speed) = (seconds - dice.between(0.0, 5.0), dice.between(1.3, 2.2));
        let height = 7.0 - (age * speed) % 8.0;
        let place = centre
            + vec3(
                dice.between(-9.0, 9.0) + 0.4 * libm::sinf(2.0 * speed * age),
                height,
                dice.between(-9.0, 9.0),
            );
        let (turn, color) = (
            Quat::from_scaled_axis(vec3(speed, 1.0, 2.0 - speed) * 3.0 * age),
            *dice.pick(&COLORS),
        );
        let corners = [
            (-1.0, -1.0),
            (1.0, -1.0),
            (1.0, 1.0),
            (-1.0, -1.0),
            (1.0, 1.0),
            (-1.0, 1.0),
        ];
        if age > 0.0 {
            veils.extend(corners.map(|(x, y)| {
                Veil::new(
                    place + turn * vec3(0.08 * x, 0.05 * y, 0.0),
                    color,
                    (7.0 - height).min(1.0),
                )
            }));
        }
    }
}
