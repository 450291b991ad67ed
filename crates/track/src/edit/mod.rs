//! Editing a track, apart from any screen.
//!
//! A [`Draft`] is a layout with its history. Each [`Edit`] gives it a new [`Review`]: the road,
//! however faulty, and the [`Problem`]s on it. An edit that cannot be made gives a [`Refusal`], and
//! changes nothing.

mod carry;
mod change;
mod draft;
mod fix;
mod forks;
mod hazards;
mod intent;
mod land;
mod placement;
mod points;
mod problem;
mod refusal;
mod removal;
mod review;
mod rolls;
mod simplify;
mod stretch;
mod stunts;
mod surprise;

pub use change::Edit;
pub use draft::Draft;
pub use forks::{ForkStyle, with_side_road};
pub use land::Brush;
pub use problem::{Flaw, Problem};
pub use refusal::Refusal;
pub use review::Review;
pub use stretch::{Clip, Reshape};
pub use stunts::Group;
pub use surprise::surprise;

use crate::road::track::round;
use glam::{DVec2, DVec3};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

/// A function that gives a seeded random number between two.
fn dice(seed: u64) -> impl FnMut(f64, f64) -> f64 {
    let mut random = Pcg32::seed_from_u64(seed);
    move |least, most| least + (most - least) * f64::from(random.next_u32()) / (1u64 << 32) as f64
}

/// Rounds a position to the nearest 10 cm, which keeps files and share codes short.
fn snap(position: DVec3) -> DVec3 {
    position.map(|metres| round(metres, 10.0))
}

/// A point of the plan, as (x, z), at a height.
fn raised(plan: DVec2, height: f64) -> DVec3 {
    DVec3::new(plan.x, height, plan.y)
}
