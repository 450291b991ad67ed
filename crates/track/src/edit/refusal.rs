//! Why an edit cannot be made.

/// Why an edit cannot be made. A refused edit leaves the draft as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// The track would be over its limit of length.
    #[error("a track can be at most 100 km long")]
    TooLong,
    /// A value or the number of points would be over its limit.
    #[error("that is beyond what a track can hold")]
    OutOfRange,
    /// The edit names a point that the layout does not have.
    #[error("there is no such point")]
    NoSuchPoint,
    /// The edit needs a road, and there are too few points for one.
    #[error("draw some road first")]
    NoRoad,
    /// A new point would be almost on top of its neighbour.
    #[error("that is too near the last point")]
    TooNearPoint,
    /// A boost pad was asked for on a jump or a loop.
    #[error("a boost pad needs plain road")]
    BoostOnStunt,
    /// The start was asked for on a jump or a loop.
    #[error("the start needs plain road")]
    StartOnStunt,
    /// A jump or a loop fits neither at the point nor near it.
    #[error("there is no room for that here; it needs a long straight, away from the start")]
    NoRoomForStunt,
    /// No side road fits near the point.
    #[error(
        "there is no room for a side road here; it needs open ground, away from the start and other forks"
    )]
    NoRoomForFork,
    /// No place near the point is fair for a hazard.
    #[error(
        "there is no room for a hazard here; it needs plain road, away from the start, stunts and other hazards"
    )]
    NoRoomForHazard,
    /// A wall ride was asked for where there is no turn that can take one.
    #[error("a wall ride needs a long turn, away from the start")]
    NoTurn,
    /// The edit needs a stretch whose ends are apart.
    #[error("pick a longer stretch")]
    TooShortStretch,
    /// The edit cannot be made to a side road.
    #[error("that needs the main road")]
    NotOnSideRoad,
    /// No fix mends the problem and also keeps the track's stunts and hills.
    #[error("that cannot be mended by itself; move the points round it")]
    NoFix,
}
