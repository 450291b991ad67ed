//! One camera for a whole party: high and behind, and further back as they spread out.

use glam::Vec3;
use std::ops::Range;
use switchback_render::Camera;
use switchback_sim::{Car, TICK};
use switchback_track::Road;

/// The most metres of road that it holds, from the leading player back.
const SPAN: f64 = 70.0;
/// The share of the way that it catches up each second.
const EASE: f64 = 4.0;
/// Metres that are in view on each side of the middle of the road.
const MARGIN: f32 = 7.0;

#[derive(Clone, Copy, Default)]
pub struct Pack {
    /// The distances of the back and the front of the party, before the last tick and after it.
    spans: Option<[[f64; 2]; 2]>,
}

impl Pack {
    pub fn follow<'a>(&mut self, cars: impl Iterator<Item = &'a Car>) {
        let lead = |car: &Car| car.place().distance + f64::from(car.body().speed()) / EASE;
        let (back, front) = cars
            .map(lead)
            .fold((f64::MAX, f64::MIN), |(back, front), own| {
                (back.min(own), front.max(own))
            });
        let wanted = [back.max(front - SPAN), front];
        let last = self.spans.map_or(wanted, |spans| spans[1]);
        self.spans = Some([
            last,
            [0, 1].map(|end| last[end] + (wanted[end] - last[end]) * EASE * f64::from(TICK)),
        ]);
    }

    /// The stretch that is in view.
    pub fn span(&self) -> Range<f64> {
        self.spans
            .map_or(0.0..0.0, |[_, [back, front]]| back - 25.0..front + 45.0)
    }

    pub fn camera(&self, road: &Road, blend: f32, aspect: f32) -> Camera {
        let [before, now] = self
            .spans
            .unwrap_or([[road.start_line() - 30.0, road.start_line()]; 2]);
        let [back, front] =
            [0, 1].map(|end| before[end] + (now[end] - before[end]) * f64::from(blend));
        // Means over long stretches, so that a hairpin or a loop swings it gently.
        let mean = |from: f64, to: f64| {
            (0..=16)
                .map(|step| {
                    road.at(from + (to - from) * f64::from(step) / 16.0)
                        .position
                })
                .sum::<Vec3>()
                / 17.0
        };
        let (focus, behind) = (
            mean(back - 4.0, front + 18.0),
            mean(back - 110.0, back - 10.0),
        );
        let held = (0..=8).map(|step| {
            road.at(back + (front - back) * f64::from(step) / 8.0)
                .position
                - focus
        });
        let reach = held.clone().map(Vec3::length).fold(0.0, f32::max);
        let way = (focus - behind + 8.0 * road.at(back).forward)
            .with_y(0.0)
            .normalize_or(Vec3::Z);
        let forward = (way * 0.7 - Vec3::Y * 0.72).normalize();
        let tangent = 0.56 / aspect.min(1.0).sqrt();
        let right = way.cross(Vec3::Y);
        // How far back it must be for a point to clear the sides, and the players' strip at the bottom.
        let needed = |at: Vec3| {
            let aside = (at.dot(right).abs() + MARGIN) / aspect;
            aside.max(at.dot(forward.cross(right)).abs() / 0.8) / tangent - at.dot(forward)
        };
        let away = held.map(needed).fold(13.0 + 1.25 * reach, f32::max);
        Camera::new(focus - forward * away, forward, 2.0 * libm::atanf(tangent)).with_range(1.3)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_ends_of_the_party_are_in_view_at_any_shape_of_screen() {
        let track = switchback_sim::scenario::figure_of_eight(80.0);
        let road = track.road();
        for aspect in [390.0 / 844.0, 1.0, 844.0 / 390.0] {
            for back in (0..road.length() as u32).map(f64::from) {
                let ends = [back, back + SPAN];
                let camera = Pack {
                    spans: Some([ends; 2]),
                }
                .camera(road, 0.0, aspect);
                for end in ends {
                    let seen = camera
                        .view_projection(aspect)
                        .project_point3(road.at(end).position);
                    assert!(
                        seen.x.abs() < 1.0 && seen.y.abs() < 1.0,
                        "{seen} at {back} m, {aspect}"
                    );
                }
            }
        }
    }
}
