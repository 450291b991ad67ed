//! Why a model is not a piece, or some pieces are not a set.

use super::PieceSet;
use super::from_model::MAX_TRIANGLES;
use crate::RoadFault;

/// Why a model is not a piece, or some pieces are not a set.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum PieceError {
    /// Nothing in the model looks like road.
    #[error(
        "no road was found in the model: it has no large upward surface with two matching ends. \
         If it is road, check that Y is up, or mark its `entry` and `exit`"
    )]
    NoRoad,
    /// The road has this many ends, so it is a dead end or a junction.
    #[error(
        "the road has {_0} {}, and a piece needs exactly two; \
         to use one way through it, mark its `entry` and `exit`",
        if *_0 == 1 { "end" } else { "ends" }
    )]
    Ends(usize),
    /// This weight is out of range.
    #[error("the weight is {_0}; it must be above zero, from 0.000001 to 1000000")]
    Weight(f64),
    /// This scale is out of range.
    #[error("the scale is {_0}; it must be above zero, from 0.000001 to 1000000")]
    Scale(f32),
    /// The entry or the exit has a coordinate that is infinite or not a number.
    #[error("the entry and the exit must each be three numbers")]
    EndNotFinite,
    /// The model has this many triangles, which is over the limit.
    #[error("the model has {_0} triangles, and a piece may have {MAX_TRIANGLES}; simplify it")]
    TooManyTriangles(usize),
    /// The entry and the exit have too little road between them.
    #[error("there is not 4 m of road between the entry and the exit; check where they are marked")]
    TooShort,
    /// The road is too narrow or too wide.
    #[error(
        "at a scale of {scale}, the road is {width:.2} m wide, and must be from 3.5 to 100 m; \
         a scale of {better_scale} would suit it"
    )]
    Width {
        /// The scale that was used.
        scale: f32,
        /// The road's width at that scale, in metres.
        width: f32,
        /// A scale that would give a good width.
        better_scale: f32,
    },
    /// The piece is over a limit of size.
    #[error(
        "at a scale of {scale}, the piece is too large: the limits are 600 m across, 110 m high \
         and 3 km of road, within 100 km of its origin"
    )]
    TooLarge {
        /// The scale that was used.
        scale: f32,
    },
    /// No car could drive the piece.
    #[error("{_0}")]
    Undrivable(RoadFault),
    /// A set has this many pieces, which is none or too many.
    #[error("a set needs from 1 to {} pieces, not {_0}", PieceSet::MAX_PIECES)]
    SetSize(usize),
    /// Every piece of a set has a jump or a loop, so none can be a run-up.
    #[error("these pieces cannot make a road that goes on: each needs a run-up; add a straight")]
    NoPlainPiece,
    /// Every road that a set can make runs into itself, or fails to join.
    #[error(
        "these pieces cannot make a road that goes on: they only turn one way, and so run into \
         themselves, or their ends do not match; add a straight, or let a corner be laid from \
         either end"
    )]
    DeadEnd,
}
