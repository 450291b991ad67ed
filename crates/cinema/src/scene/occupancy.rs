//! The ground that people and props have taken.

use glam::{Vec2, Vec3, Vec3Swizzles};
use std::collections::BTreeMap;

/// The least metres that anyone keeps to themselves, on every side.
const ELBOW_ROOM: f32 = 0.75;

pub(super) struct Occupancy {
    /// Metres along the side of a square, which no two people need to be further apart than.
    side: f32,
    /// Each place that is taken and the room round it, by the square that it is in.
    taken: BTreeMap<(i32, i32), Vec<(Vec3, f32)>>,
    /// Each solid prop's place, the rotation that undoes its turn, and the corners of its footprint.
    solids: Vec<(Vec2, Vec2, [Vec2; 2])>,
}

/// The room that someone keeps whose arms reach some metres. Arms may overlap a little.
fn room(reach: f32) -> f32 {
    ELBOW_ROOM.max(0.7 * reach)
}

impl Occupancy {
    /// Empty ground, for people who reach at most some metres from their middles.
    pub fn new(reach: f32) -> Self {
        Self {
            side: 2.0 * room(reach),
            taken: BTreeMap::new(),
            solids: Vec::new(),
        }
    }

    fn square(&self, point: Vec3) -> (i32, i32) {
        (point.xz() / self.side).floor().as_ivec2().into()
    }

    pub fn take(&mut self, point: Vec3, reach: f32) {
        self.taken
            .entry(self.square(point))
            .or_default()
            .push((point, room(reach)));
    }

    /// Takes a rectangle about a place, turned some radians to the left.
    pub fn take_footprint(&mut self, place: Vec3, turn: f32, corners: [Vec2; 2]) {
        self.solids
            .push((place.xz(), Vec2::from_angle(turn), corners));
    }

    pub fn is_free(&self, point: Vec3, reach: f32) -> bool {
        let ((x, z), room) = (self.square(point), room(reach));
        let squares = (0..9).map(|step| {
            (
                x.saturating_add(step % 3 - 1),
                z.saturating_add(step / 3 - 1),
            )
        });
        let mut near = squares
            .filter_map(|square| self.taken.get(&square))
            .flatten();
        let is_outside = |&(place, unturn, [least, most]): &(Vec2, Vec2, [Vec2; 2])| {
            let own = unturn.rotate(point.xz() - place);
            own.distance(own.max(least).min(most)) > 1.6 * room
        };
        near.all(|(other, theirs)| other.distance(point) >= room + theirs)
            && self.solids.iter().all(is_outside)
    }
}
