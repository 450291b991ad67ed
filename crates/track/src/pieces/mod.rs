//! Roads that are laid piece by piece, and pieces made from any model.

mod candidate;
mod cells;
mod chain;
mod directed;
mod error;
mod facets;
mod features;
mod fillet;
mod from_model;
mod generator;
mod grid;
mod outline;
mod placed;
mod pose;
mod rails;
mod region;
mod section;
mod set;
mod shortcuts;
mod sketch;
mod strip;
mod test_road;
mod trim;

pub use error::PieceError;
pub use features::{Features, Figure};
pub use generator::{Generator, Step};
pub use placed::PlacedPiece;
pub use region::Region;
pub use set::PieceSet;
pub use shortcuts::Shortcuts;

use crate::Road;
use cells::Cells;
use directed::DirectedRoad;
use glam::Vec3;
use std::ops::RangeInclusive;
use switchback_model::{Mesh, Model};

/// What cannot be told from a piece's model, or overrides what can.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct PieceOptions {
    /// How often the piece is picked, against the other pieces of its set.
    pub weight: f64,
    /// Metres for each unit of the model. `None` picks one that gives a usable width.
    pub scale: Option<f32>,
    /// Whether the piece is never laid from its exit.
    pub one_way: bool,
    /// The middle of the entry, in the model's units. It overrides a node named `entry`.
    pub entry: Option<Vec3>,
    /// The middle of the exit, in the model's units. It overrides a node named `exit`.
    pub exit: Option<Vec3>,
}

impl Default for PieceOptions {
    fn default() -> Self {
        Self {
            weight: 1.0,
            scale: None,
            one_way: false,
            entry: None,
            exit: None,
        }
    }
}

/// Where a piece joins another, in the piece's own space.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct PieceEnd {
    /// The middle of the road.
    pub position: Vec3,
    /// The direction of travel.
    pub forward: Vec3,
}

/// A length of road with two ends. Its own space is its model's, in metres.
#[derive(Clone, Debug)]
pub struct Piece {
    name: String,
    weight: f64,
    scale: f32,
    model: Model,
    /// The piece as driven from its entry, and then from its exit unless it is one-way.
    directions: Vec<DirectedRoad>,
    whole: Cells,
    core: Cells,
    /// Whether the piece's ends almost touch, so that the pieces before and after it must too.
    ends_are_close: bool,
    /// The corners of other places where its road could as well have ended, in metres.
    other_ends: Vec<[Vec3; 2]>,
}

impl Piece {
    /// The weights that a piece can have.
    pub const WEIGHTS: RangeInclusive<f64> = 1e-6..=1e6;

    /// The cosine of the sharpest kink at which two ends join.
    pub const MIN_JOIN_COSINE: f32 = 0.955;

    /// The piece's name in its set.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// How often the piece is picked, against the other pieces of its set.
    pub fn weight(&self) -> f64 {
        self.weight
    }

    /// Metres for each unit of the model that it was made from.
    pub fn scale(&self) -> f32 {
        self.scale
    }

    /// The piece's model, scaled to metres.
    pub fn model(&self) -> &Model {
        &self.model
    }

    /// Whether the piece is only ever laid from its entry.
    pub fn is_one_way(&self) -> bool {
        self.directions.len() == 1
    }

    /// The piece's road, from entry to exit. Distances on it are rounded so that it is whole metres
    /// long.
    pub fn road(&self) -> &Road {
        &self.directions[0].road
    }

    /// The length of the centre line in metres, before that rounding to whole metres.
    pub fn length(&self) -> f32 {
        rails::length(self.road().stations.iter().map(|station| station.position))
    }

    /// The piece's entry and its exit.
    pub fn ends(&self) -> [PieceEnd; 2] {
        [0.0, self.road().length()]
            .map(|distance| self.road().at(distance))
            .map(|station| PieceEnd {
                position: station.position,
                forward: station.forward,
            })
    }

    /// The middle of each other place where the road could as well have ended, such as a side road.
    /// It is empty when there is no doubt of the ends.
    pub fn other_ends(&self) -> impl Iterator<Item = Vec3> + '_ {
        self.other_ends.iter().map(|[a, b]| a.midpoint(*b))
    }

    /// The speed that the piece's jumps and loops need, in m/s, or 0 if it has none.
    pub fn least_speed(&self) -> f32 {
        self.road()
            .stunts()
            .iter()
            .map(|stunt| stunt.least_speed)
            .fold(0.0, f32::max)
    }

    /// How many cells the piece occupies. A cell is 1.5 m square and 1 m high.
    pub fn cell_count(&self) -> usize {
        self.whole.count()
    }

    /// The least and the greatest corner of each unbroken stack of occupied cells.
    pub fn cells(&self) -> impl Iterator<Item = (Vec3, Vec3)> + '_ {
        self.whole.stacks()
    }

    /// The piece's deck and barriers in few triangles, for a physics engine.
    pub fn collision_mesh(&self) -> Mesh {
        self.road().deck_mesh()
    }
}
