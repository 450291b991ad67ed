//! Scenery that moves. Where it is follows from the time alone.

use super::Figure;
use std::f32::consts::{PI, TAU};
use switchback_model::glam::{Mat4, Quat, Vec2, Vec3};

/// One cycle of a movement, in the space of its [`Path`].
#[derive(Clone, Copy, Debug)]
pub(super) enum Motion {
    /// Goes round the Y axis at a radius, facing the way that it goes. At a radius of 0 it spins.
    Circle(f32),
    /// Goes round the Z axis at a radius, and stays upright.
    Wheel(f32),
    /// Goes out to a point and to its opposite, slowing at each.
    Shuttle(Vec3),
    /// Swells as it drifts towards a point, and shrinks away as it gets there.
    Drift(Vec3),
}

/// How one copy of a [`Mover`] moves.
#[derive(Clone, Copy, Debug)]
pub(super) struct Path {
    pub place: Mat4,
    pub motion: Motion,
    /// The seconds that a cycle takes.
    pub period: f32,
    /// The fraction of a cycle that has passed at a time of 0.
    pub phase: f32,
}

/// A figure, and the paths of its copies.
#[derive(Clone)]
pub struct Mover {
    /// What moves.
    pub figure: Figure,
    /// Under 1 it is see-through, like a beam of light.
    pub opacity: f32,
    pub(super) paths: Vec<Path>,
}

impl Mover {
    /// A figure with no copies yet.
    pub(super) fn of(figure: Figure) -> Self {
        Self {
            figure,
            opacity: 1.0,
            paths: Vec::new(),
        }
    }

    /// Adds some copies, evenly spaced through the cycle of one path.
    pub(super) fn along(mut self, place: Mat4, motion: Motion, period: f32, copies: u8) -> Self {
        let path = |copy: u8| Path {
            place,
            motion,
            period,
            phase: f32::from(copy) / f32::from(copies),
        };
        self.paths.extend((0..copies).map(path));
        self
    }

    /// The whole of it once under each of some transforms, out of step with each other.
    pub(super) fn copied(self, transforms: impl Iterator<Item = Mat4>) -> Self {
        let copy = |(index, transform): (usize, Mat4)| {
            self.paths.iter().map(move |path| Path {
                place: transform * path.place,
                phase: path.phase + 0.37 * index as f32,
                ..*path
            })
        };
        Self {
            paths: transforms.enumerate().flat_map(copy).collect(),
            ..self
        }
    }

    /// Adds each copy to a figure, as it is at a time of 0. What is see-through is left out.
    pub(super) fn add_at_rest(&self, figure: &mut Figure) {
        for transform in self.transforms(0.0).filter(|_| self.opacity == 1.0) {
            figure.add(&self.figure, transform);
        }
    }

    /// The transform of each copy at a time in seconds.
    pub fn transforms(&self, time: f64) -> impl Iterator<Item = Mat4> {
        self.paths.iter().map(move |path| {
            let cycle =
                (time / f64::from(path.period) + f64::from(path.phase)).rem_euclid(1.0) as f32;
            path.place
                * match path.motion {
                    Motion::Circle(radius) => {
                        Mat4::from_rotation_y(TAU * cycle)
                            * Mat4::from_translation(Vec3::NEG_X * radius)
                    }
                    Motion::Wheel(radius) => {
                        Mat4::from_translation(Vec2::from_angle(TAU * cycle).extend(0.0) * radius)
                    }
                    Motion::Shuttle(end) => Mat4::from_translation(end * libm::sinf(TAU * cycle)),
                    Motion::Drift(end) => {
                        let size = libm::sinf(PI * cycle * cycle.sqrt()).max(0.01).sqrt();
                        Mat4::from_scale_rotation_translation(
                            Vec3::splat(size),
                            Quat::IDENTITY,
                            end * cycle,
                        )
                    }
                }
        })
    }
}
