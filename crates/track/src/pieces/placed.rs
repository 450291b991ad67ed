use super::directed::DirectedRoad;
use super::features::Latest;
use super::pose::Pose;
use super::set::OrientedPiece;
use super::{Piece, cells};
use crate::{Hazard, Side};
use glam::{DVec3, Mat4, Quat, Vec3};
use std::sync::Arc;

/// Stations from a joint within which two decks are tested point by point.
const NEAR_JOINT: usize = 40;
/// Metres by which two decks may cut into each other, as the barriers inside a corner do.
const GRAZE: f32 = 0.1;

/// A piece in its place in a road.
#[derive(Clone, Debug)]
pub struct PlacedPiece {
    pub(super) oriented: OrientedPiece,
    pub(super) index: usize,
    pub(super) start: f64,
    /// The pose from the piece's space to the world's.
    pub(super) pose: Pose,
    /// The pose at which the next piece starts.
    pub(super) exit: Pose,
    /// The squared speed that a weak car has at the exit.
    pub(super) squared_speed: f32,
    pub(super) bounds: (Vec3, Vec3),
    pub(super) picked: bool,
    /// Whether the piece before has ends so close that this one touches the piece before that.
    is_after_tight: bool,
    pub(super) hazard: Option<Hazard>,
    pub(super) latest: Latest,
}

impl PlacedPiece {
    /// The first piece of a road, or the one after `last`.
    pub(super) fn after(last: Option<&Self>, oriented: &OrientedPiece, picked: bool) -> Self {
        let (entry, directed) = (
            last.map_or(Pose::default(), |last| last.exit),
            oriented.directed(),
        );
        let pose = entry.after(&directed.placing);
        let (start, mut latest) = (
            last.map_or(0.0, Self::end),
            last.map_or_else(Latest::default, |last| last.latest),
        );
        if let Some(stunt) = directed.road.stunts().last() {
            latest.stunt = start + stunt.start + stunt.length;
        }
        Self {
            hazard: None,
            latest,
            oriented: oriented.clone(),
            index: last.map_or(0, |last| last.index + 1),
            start,
            pose,
            exit: entry.after(&directed.advance),
            squared_speed: directed.carries(last.map_or(0.0, |last| last.squared_speed)),
            bounds: oriented.piece.whole.bounds(&pose),
            picked,
            is_after_tight: last.is_some_and(|last| last.oriented.piece.ends_are_close),
        }
    }

    pub(super) fn directed(&self) -> &DirectedRoad {
        self.oriented.directed()
    }

    /// Whether this piece would overlap one that comes before it.
    pub(super) fn meets(&self, other: &Self) -> bool {
        let (ours, theirs) = (&self.oriented.piece, &other.oriented.piece);
        self.bounds.0.cmplt(other.bounds.1).all() && other.bounds.0.cmplt(self.bounds.1).all() && {
            let pose = other.pose.inverse().after(&self.pose);
            // Neighbours touch, so cells can keep only the middles of their roads apart.
            self.hazard_meets(other)
                || other.hazard_meets(self)
                || match self.index - other.index {
                    1 => ours.core.meet(&pose, &theirs.core),
                    2 if self.is_after_tight => {
                        ours.core.meet(&pose, &theirs.core) || self.deck_meets(other, &pose)
                    }
                    _ => ours.whole.meet(&pose, &theirs.whole),
                }
        }
    }

    /// Whether the start of this piece's deck, run-offs and barriers included, cuts into the end of
    /// another's. `pose` is from this piece's space to the other's.
    fn deck_meets(&self, other: &Self, pose: &Pose) -> bool {
        let theirs = other.directed().road.stations.iter().rev().take(NEAR_JOINT);
        let covers = |point: Vec3| {
            theirs.clone().skip(1).any(|station| {
                let offset = point - station.position;
                let aside = offset.dot(station.left());
                offset.dot(station.forward).abs() < 0.6
                    && offset.dot(station.up).abs() < cells::HEADROOM
                    && aside.abs() < station.outer(Side::of(aside)) - GRAZE
            })
        };
        let ours = self.directed().road.stations.iter().take(NEAR_JOINT);
        ours.skip(1).any(|station| {
            let [left, right] = Side::BOTH.map(|side| station.outer(side));
            let steps = (left + right).ceil();
            (0..=steps as u32).any(|step| {
                let aside = left - (left + right) * step as f32 / steps;
                covers(pose.point(station.point(aside, 0.0)).as_vec3())
            })
        })
    }

    /// Which piece it is.
    pub fn piece(&self) -> &Arc<Piece> {
        &self.oriented.piece
    }

    /// How many pieces come before this one.
    pub fn index(&self) -> usize {
        self.index
    }

    /// Whether the piece is laid from its exit.
    pub fn is_reversed(&self) -> bool {
        self.oriented.reversed
    }

    /// Whether the piece was picked by weight, rather than laid as the grid, a run-up or a way out.
    pub fn was_picked(&self) -> bool {
        self.picked
    }

    /// The distance along the road at which the piece starts.
    pub fn start(&self) -> f64 {
        self.start
    }

    /// The distance along the road at which the piece ends.
    pub fn end(&self) -> f64 {
        self.start + self.directed().road.length()
    }

    /// The rotation, and then the translation, from the piece's space to the world's.
    pub fn placement(&self) -> (Quat, Vec3) {
        (self.pose.rotation(), self.pose.position.as_vec3())
    }

    /// The matrix from the piece's space to the world's.
    pub fn transform(&self) -> Mat4 {
        let (rotation, position) = self.placement();
        Mat4::from_rotation_translation(rotation, position)
    }

    /// The least and the greatest corner of a box round the space that it occupies.
    pub fn bounds(&self) -> (Vec3, Vec3) {
        self.bounds
    }

    /// The piece's centre line in the world, in the order of travel, with a point about every
    /// metre.
    pub fn path(&self) -> impl Iterator<Item = DVec3> + '_ {
        self.directed()
            .road
            .stations
            .iter()
            .map(|station| self.pose.point(station.position))
    }
}
