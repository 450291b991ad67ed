use super::Piece;
use super::pose::Pose;
use super::set::Move;
use super::way::Way;
use glam::{DVec3, Mat4, Quat, Vec3};
use std::sync::Arc;

/// A piece in its place in a road.
#[derive(Clone, Debug)]
pub struct Laid {
    pub(super) how: Move,
    pub(super) index: usize,
    pub(super) start: f64,
    /// From the piece's space to the world's.
    pub(super) pose: Pose,
    /// Where the next piece starts, and the v² that a weak car has there.
    pub(super) exit: Pose,
    pub(super) squared_speed: f32,
    pub(super) bounds: (Vec3, Vec3),
    pub(super) picked: bool,
}

impl Laid {
    /// The first piece of a road, or the one after `last`.
    pub(super) fn after(last: Option<&Self>, how: &Move, picked: bool) -> Self {
        let (entry, way) = (last.map_or(Pose::default(), |last| last.exit), how.way());
        let pose = entry.after(&way.placing);
        Self {
            how: how.clone(),
            index: last.map_or(0, |last| last.index + 1),
            start: last.map_or(0.0, Self::end),
            pose,
            exit: entry.after(&way.advance),
            squared_speed: way.carries(last.map_or(0.0, |last| last.squared_speed)),
            bounds: how.piece.whole.bounds(&pose),
            picked,
        }
    }

    pub(super) fn way(&self) -> &Way {
        self.how.way()
    }

    /// Whether it would be in the way of the pieces that come before it, given oldest first.
    pub(super) fn meets_any<'a>(&self, earlier: impl DoubleEndedIterator<Item = &'a Self>) -> bool {
        // Neighbours touch, so only the middles of their roads are kept apart.
        let mut is_neighbour = true;
        earlier.rev().any(|other| {
            let touches = is_neighbour;
            is_neighbour &= other.how.piece.snug && self.index - other.index < 2;
            let (ours, theirs) = (&self.how.piece, &other.how.piece);
            self.bounds.0.cmplt(other.bounds.1).all()
                && other.bounds.0.cmplt(self.bounds.1).all()
                && {
                    let pose = other.pose.inverse().after(&self.pose);
                    if touches {
                        ours.core.meet(&pose, &theirs.core)
                    } else {
                        ours.whole.meet(&pose, &theirs.whole)
                    }
                }
        })
    }

    /// Which piece it is.
    pub fn piece(&self) -> &Arc<Piece> {
        &self.how.piece
    }

    /// How many pieces come before it.
    pub fn index(&self) -> usize {
        self.index
    }

    /// Whether it is laid from its exit.
    pub fn is_reversed(&self) -> bool {
        self.how.reversed
    }

    /// Whether it was picked by weight, rather than laid as the grid, a run-up or a way out.
    pub fn was_picked(&self) -> bool {
        self.picked
    }

    /// The distance along the road at which it starts.
    pub fn start(&self) -> f64 {
        self.start
    }

    /// The distance at which it ends.
    pub fn end(&self) -> f64 {
        self.start + self.way().road.length()
    }

    /// The turn, and then the move, from the piece's space to the world's.
    pub fn placement(&self) -> (Quat, Vec3) {
        (self.pose.rotation(), self.pose.position.as_vec3())
    }

    /// The same as a matrix.
    pub fn transform(&self) -> Mat4 {
        let (rotation, position) = self.placement();
        Mat4::from_rotation_translation(rotation, position)
    }

    /// The least and the greatest corner of a box round the space that it occupies.
    pub fn bounds(&self) -> (Vec3, Vec3) {
        self.bounds
    }

    /// Its centre line in the world, in the order of travel, with a point about every metre.
    pub fn path(&self) -> impl Iterator<Item = DVec3> + '_ {
        self.way()
            .road
            .stations
            .iter()
            .map(|station| self.pose.point(station.position))
    }
}
