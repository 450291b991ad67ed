//! The path across the road that a driver follows.

use crate::digest::digest_fields;
use crate::{TICK, approach};
use glam::FloatExt;
use switchback_track::{LinePoint, Station};

/// The greatest speed at which a path moves across the road, in m/s.
const SIDEWAYS_SPEED: f32 = 3.0;
/// The greatest acceleration with which a path moves across the road, in m/s².
const SIDEWAYS_PUSH: f32 = 4.0;
/// The greatest speed at which a path's edges move, in m/s.
const EDGE_SPEED: f32 = 3.0;
/// Metres that a whole shift counts as, where the line is already at that edge.
const LEAST_ROOM: f32 = 1.0;

/// The racing line, squeezed towards one edge of the road.
///
/// It keeps the line's shape, so moving over costs little speed and no swerve. Two cars that
/// squeeze towards opposite edges stay the same distance apart through any corner.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Path {
    /// The path's position: from −1, along the right edge, through 0, on the racing line, to 1,
    /// along the left edge.
    pub shift: f32,
    /// The speed at which the shift is moving the path to the left where there is room, in m/s.
    rate: f32,
    /// The offsets of the right and the left edge, for the middle of the car.
    pub edges: [f32; 2],
}

digest_fields!(Path { shift, rate, edges });

impl Path {
    /// The path through an offset.
    pub fn through(offset: f32, line: &LinePoint, edges: [f32; 2]) -> Self {
        let path = Self {
            edges,
            ..Self::default()
        };
        path.shifted(path.shift_for(offset, line).clamp(-1.0, 1.0))
    }

    pub fn shifted(self, shift: f32) -> Self {
        Self { shift, ..self }
    }

    /// The shift that reaches an offset. Beyond ±1, there is no room.
    pub fn shift_for(self, offset: f32, line: &LinePoint) -> f32 {
        let aside = offset - line.offset;
        aside / self.room(aside, line).max(0.5)
    }

    /// Metres from the line to the edge on one side.
    fn room(self, side: f32, line: &LinePoint) -> f32 {
        (self.edge(side) - line.offset) * side.signum()
    }

    fn edge(self, side: f32) -> f32 {
        self.edges[usize::from(side.is_sign_positive())]
    }

    pub fn offset(self, line: &LinePoint) -> f32 {
        line.offset.lerp(self.edge(self.shift), self.shift.abs())
    }

    /// The speed at which the path is moving to the left, in m/s.
    pub fn sideways(self, line: &LinePoint) -> f32 {
        self.rate * (self.room(self.shift, line) / LEAST_ROOM).clamp(0.0, 1.0)
    }

    pub fn curvature(self, line: &LinePoint, station: &Station) -> f32 {
        let along_edge =
            station.curvature / (1.0 - station.curvature * self.edge(self.shift)).max(0.3);
        line.curvature.lerp(along_edge, self.shift.abs())
    }

    /// Moves for a tick towards a shift and a pair of edges. `agility` scales how briskly the shift
    /// may change, and at 0 holds it.
    #[inline(always)]
    pub fn step(&mut self, wanted: f32, edges: [f32; 2], line: &LinePoint, agility: f32) {
        let urgency = agility.max(1.0);
        let metres = |shift: f32| shift * self.room(shift, line).max(LEAST_ROOM);
        let speed = (1.4 * urgency * (metres(wanted) - metres(self.shift)))
            .clamp(-SIDEWAYS_SPEED * agility, SIDEWAYS_SPEED * agility);
        self.rate = approach(self.rate, speed, SIDEWAYS_PUSH * urgency * urgency * TICK);
        self.shift = (self.shift + self.rate * TICK / self.room(self.shift, line).max(LEAST_ROOM))
            .clamp(-1.0, 1.0);
        self.edges = [0, 1].map(|side| approach(self.edges[side], edges[side], EDGE_SPEED * TICK));
    }
}
