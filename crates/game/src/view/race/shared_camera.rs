//! One camera for a whole party: high and behind, and further back as they spread out.

use glam::Vec3;
use std::ops::Range;
use switchback_render::Camera;
use switchback_sim::{Car, Race, TICK};
use switchback_track::Road;

/// The most metres of road that the camera holds in view, from the leading player back.
const SPAN: f64 = Race::TOW_GAP;
/// The rate, per second, at which the camera closes on the party. It lags by the inverse of this.
const EASE: f64 = 4.0;
/// Metres that are in view on each side of the middle of the road.
const MARGIN: f32 = 7.0;

/// The least fraction of the picture's shorter side that each metre of a car takes up.
const LEAST_METRE: f32 = 0.026;
/// The most times larger than life that a car is drawn.
const MOST_MAGNIFIED: f32 = 2.4;

/// The distances along the road, in metres, of the two ends of the party.
#[derive(Clone, Copy)]
struct Extent {
    back: f64,
    front: f64,
}

#[derive(Clone, Copy, Default)]
pub struct SharedCamera {
    /// The party's smoothed extent before the last tick and after it. `None` until the first tick.
    extents: Option<[Extent; 2]>,
}

impl SharedCamera {
    /// Follows the players' cars for one tick.
    pub fn follow<'a>(&mut self, cars: impl Iterator<Item = &'a Car>) {
        // Aiming ahead of each car by its speed times the lag cancels that lag.
        let lead = |car: &Car| car.progress() + f64::from(car.body().speed()) / EASE;
        let (back, front) = cars
            .map(lead)
            .fold((f64::MAX, f64::MIN), |(back, front), own| {
                (back.min(own), front.max(own))
            });
        let wanted = Extent {
            back: back.max(front - SPAN),
            front,
        };
        let last = self.extents.map_or(wanted, |[_, now]| now);
        let ease = |from: f64, to: f64| from + (to - from) * EASE * f64::from(TICK);
        let now = Extent {
            back: ease(last.back, wanted.back),
            front: ease(last.front, wanted.front),
        };
        self.extents = Some([last, now]);
    }

    /// How many times larger than life a car at a position is drawn, so that it can be told from the rest.
    pub fn magnification(camera: &Camera, aspect: f32, position: Vec3) -> f32 {
        let depth = (position - camera.eye).dot(camera.forward);
        let metres_across = 2.0 * depth * libm::tanf(camera.field_of_view / 2.0) * aspect.min(1.0);
        (LEAST_METRE * metres_across).clamp(1.0, MOST_MAGNIFIED)
    }

    /// The distances along the road that are in view.
    pub fn span(&self) -> Range<f64> {
        self.extents
            .map_or(0.0..0.0, |[_, now]| now.back - 25.0..now.front + 45.0)
    }

    pub fn camera(&self, road: &Road, blend: f32, aspect: f32) -> Camera {
        let grid = Extent {
            back: road.start_line() - 30.0,
            front: road.start_line(),
        };
        let [before, now] = self.extents.unwrap_or([grid; 2]);
        let back = before.back + (now.back - before.back) * f64::from(blend);
        let front = before.front + (now.front - before.front) * f64::from(blend);
        // The road is averaged over long stretches, so that a hairpin or a loop swings the camera
        // gently.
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
        let in_view = (0..=8).map(|step| {
            road.at(back + (front - back) * f64::from(step) / 8.0)
                .position
                - focus
        });
        let reach = in_view.clone().map(Vec3::length).fold(0.0, f32::max);
        let heading = (focus - behind + 8.0 * road.at(back).forward)
            .with_y(0.0)
            .normalize_or(Vec3::Z);
        let forward = (heading * 0.7 - Vec3::Y * 0.72).normalize();
        let tangent = 0.56 / aspect.min(1.0).sqrt();
        let right = heading.cross(Vec3::Y);
        // The metres that the eye must stand back for a point to clear the sides of the picture,
        // and the players' strip at its bottom.
        let needed = |at: Vec3| {
            let aside = (at.dot(right).abs() + MARGIN) / aspect;
            aside.max(at.dot(forward.cross(right)).abs() / 0.8) / tangent - at.dot(forward)
        };
        let pullback = in_view.map(needed).fold(13.0 + 1.25 * reach, f32::max);
        Camera::new(
            focus - forward * pullback,
            forward,
            2.0 * libm::atanf(tangent),
        )
        .with_range(1.3)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_ends_of_the_party_are_in_view_and_large_at_any_shape_of_screen() {
        let track = switchback_sim::scenario::figure_of_eight(80.0);
        let road = track.road();
        for aspect in [390.0 / 844.0, 1.0, 844.0 / 390.0] {
            for back in (0..road.length() as u32).map(f64::from) {
                let ends = [back, back + SPAN];
                let camera = SharedCamera {
                    extents: Some(
                        [Extent {
                            back,
                            front: back + SPAN,
                        }; 2],
                    ),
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
                    let (at, right) = (
                        road.at(end).position,
                        camera.forward.cross(Vec3::Y).normalize(),
                    );
                    let length = 4.0 * SharedCamera::magnification(&camera, aspect, at);
                    let beside = camera
                        .view_projection(aspect)
                        .project_point3(at + right * length);
                    let pixels = (beside.x - seen.x) / 2.0 * 390.0 * aspect.max(1.0);
                    assert!(
                        pixels > 30.0,
                        "a car is {pixels} px long at {back} m, {aspect}"
                    );
                }
            }
        }
    }
}
