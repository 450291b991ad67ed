//! A [`Road`] that grows by a piece at one end, and shrinks at the other.

use super::PlacedPiece;
use crate::{Road, Station, Stunt};
use glam::DVec3;

/// Metres by which the edge of a wide piece draws in, for each metre, before a narrower one.
const FUNNEL: f32 = 0.08;
/// Stations on each side of a joint over which a kink there counts as a bend.
const KINK_SPAN: usize = 3;

impl Road {
    /// The road of one piece. Its start line is at its start, and it has no finish line.
    pub fn from_piece(placed: &PlacedPiece) -> Self {
        let first = placed.pose.station(&placed.directed().road.stations[0]);
        let mut road = Self::new(vec![first; 2], 1.0, false, DVec3::ZERO);
        road.stations.pop();
        (road.start, road.length, road.lines) =
            (placed.start, 0.0, Some([placed.start, f64::INFINITY]));
        road.extend(placed);
        road
    }

    /// Adds the next piece to a road that was made by [`Road::from_piece`].
    pub fn extend(&mut self, placed: &PlacedPiece) {
        let added = &placed.directed().road;
        self.join(
            added
                .stations
                .iter()
                .map(|station| placed.pose.station(station)),
            added.stunts(),
        );
        self.hazards.extend(placed.hazard);
    }

    /// Takes away the road before a distance, from a road that was made by [`Road::from_piece`].
    pub fn trim(&mut self, distance: f64) {
        let count = ((distance - self.start) as usize).min(self.cells() - 1);
        self.stations.drain(..count);
        (self.start, self.length) = (self.start + count as f64, self.length - count as f64);
        self.stunts
            .retain(|stunt| stunt.start + stunt.length > distance);
        self.hazards.retain(|hazard| hazard.distance > distance);
    }

    /// Makes room for `metres` more, so that no later piece has to move the whole road.
    pub fn reserve(&mut self, metres: usize) {
        self.stations.reserve(metres);
    }

    /// Moves the start line and the finish line.
    pub fn set_lines(&mut self, start: f64, finish: f64) {
        self.lines = Some([start, finish]);
    }

    pub(super) fn join(&mut self, stations: impl Iterator<Item = Station>, stunts: &[Stunt]) {
        let (joint, end) = (self.cells(), self.end());
        let last = self.stations[joint];
        self.stations.splice(joint.., stations);
        self.length = self.cells() as f64;
        self.stunts.extend(stunts.iter().map(|stunt| Stunt {
            start: stunt.start + end,
            ..*stunt
        }));

        let first = self.stations[joint];
        let kink = (first.forward - last.forward).dot(first.up) / (2 * KINK_SPAN) as f32;
        for station in self
            .stations
            .iter_mut()
            .take(joint + KINK_SPAN)
            .skip(joint.saturating_sub(KINK_SPAN))
        {
            station.dip += kink;
        }
        for (back, station) in self.stations[..joint]
            .iter_mut()
            .rev()
            .take(150)
            .enumerate()
        {
            station.widths = [0, 1]
                .map(|side| station.widths[side].min(first.widths[side] + FUNNEL * back as f32));
        }
    }
}
