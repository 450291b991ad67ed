//! Editing a track, apart from any screen. Shared with the other Switchback crates, and not part of
//! the public API.

mod change;
mod draft;
mod fix;
mod problem;
mod review;
mod stunts;
mod surprise;

pub use change::Edit;
pub use draft::Draft;
pub use problem::{Flaw, Problem};
pub use review::Review;
pub use stunts::Group;
pub use surprise::surprise;

use crate::track::round;
use glam::{DVec2, DVec3};

/// Why an edit cannot be made.
pub type Refusal = &'static str;

/// To the nearest 10 cm, which keeps files and share codes short.
fn snap(position: DVec3) -> DVec3 {
    position.map(|metres| round(metres, 10.0))
}

/// A point of the plan, as (x, z), at a height.
fn raised(plan: DVec2, height: f64) -> DVec3 {
    DVec3::new(plan.x, height, plan.y)
}
