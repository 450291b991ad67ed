//! What decides a race on a road of pieces.

/// What decides a race on a road of pieces.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Goal {
    /// The winner is the first to a finish line this many metres from the start line.
    Sprint(f64),
    /// The winner is the last car with a life left.
    Survival,
}

impl Goal {
    /// The metres that a Sprint can be.
    pub const LENGTHS: std::ops::RangeInclusive<f64> = 50.0..=100_000.0;
}
