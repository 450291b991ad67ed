//! A track in forms that travel: share codes, SVG maps and CSV.

mod code;
mod layout;
mod message;
pub(crate) mod plan;

pub use code::{Code, CodeError, SeedCode};

/// The latest revision of the built-in set of pieces. It is declared here because a seed's code holds it, with or
/// without the `pieces` feature.
pub(crate) const GENERATOR_VERSION: u32 = 2;
