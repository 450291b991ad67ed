//! What the autopilot remembers from one tick to the next. It lies apart from the autopilot's code,
//! which reads cars, since each car holds one.

use super::path::Path;
use crate::digest::digest_fields;
use glam::Vec3;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Pilot {
    /// The path that is being followed, or `None` before the first tick and during a rescue.
    pub(super) path: Option<Path>,
    /// The fork on whose route `path` lies.
    pub(super) fork: Option<usize>,
    /// The shift that `path` is moving to.
    pub(super) wanted: f32,
    /// The edges that `path` is moving to.
    pub(super) edges: [f32; 2],
    /// The speed that the car should not pass, in m/s.
    pub(super) limit: f32,
    /// The side of the drift that is due, or 0.
    pub(super) drift: f32,
    /// Metres by which the car is to the left of its path.
    pub(crate) path_error: f32,
    pub(crate) target: Vec3,
}

digest_fields!(Pilot {
    path,
    fork,
    wanted,
    edges,
    limit,
    drift,
    path_error,
    target
});
