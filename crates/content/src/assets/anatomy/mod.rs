//! Finds the wheels of any car model, and what it stands on.
//!
//! The model is cut into islands of connected triangles. A tyre is an island that is round about
//! an axle, and stands on the ground. So names help, but are not needed, and it does not matter
//! whether a wheel is one node, several, or part of the body's mesh.

mod axle;
mod ground;
mod island;
mod names;
mod wheels;

pub(crate) use ground::take_ground;
pub(crate) use island::{Island, islands};
pub(crate) use names::{End, Names, named_ends};
pub(crate) use wheels::{Tyre, Wheels};

use switchback_model::glam::Vec3;

/// The least and the greatest corner of a box.
pub(crate) type Bounds = (Vec3, Vec3);

pub(crate) fn enclosing(boxes: impl Iterator<Item = Bounds>) -> Option<Bounds> {
    boxes.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))
}
