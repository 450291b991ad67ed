//! A track in forms that travel: share codes, SVG maps and CSV.

#[cfg(feature = "files")]
mod code;
#[cfg(feature = "files")]
mod layout;
#[cfg(feature = "files")]
mod message;
pub(crate) mod plan;

#[cfg(feature = "files")]
pub use code::{Code, CodeError, SeedCode};

/// The latest revision of the built-in set of pieces. It is declared here because a seed's code holds it, with or
/// without the `pieces` feature.
pub(crate) const GENERATOR_VERSION: u32 = 2;
