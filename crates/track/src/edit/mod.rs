//! Editing a track, apart from any screen.
//!
//! A [`Draft`] is a layout with its history. Each [`Edit`] gives it a new [`Review`]: the road,
//! however faulty, and the [`Problem`]s on it. An edit that cannot be made gives a [`Refusal`], and
//! changes nothing.

mod change;
mod draft;
mod fix;
mod intent;
mod placement;
mod points;
mod problem;
mod refusal;
mod review;
mod simplify;
mod stunts;
mod surprise;

pub use change::Edit;
pub use draft::Draft;
pub use problem::{Flaw, Problem};
pub use refusal::Refusal;
pub use review::Review;
pub use stunts::Group;
pub use surprise::surprise;

use crate::road::track::round;
use glam::{DVec2, DVec3};

/// Rounds a position to the nearest 10 cm, which keeps files and share codes short.
fn snap(position: DVec3) -> DVec3 {
    position.map(|metres| round(metres, 10.0))
}

/// A point of the plan, as (x, z), at a height.
fn raised(plan: DVec2, height: f64) -> DVec3 {
    DVec3::new(plan.x, height, plan.y)
}
