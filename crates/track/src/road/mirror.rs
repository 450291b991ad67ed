//! A track as it is seen in a mirror.

use super::Layout;

impl Layout {
    /// The layout with east and west exchanged, so that every left turn is a right turn. It has no proof,
    /// since nobody has driven it.
    pub fn mirrored(mut self) -> Self {
        let side_points = self.side_roads.iter_mut().flat_map(|side| &mut side.points);
        for point in self.points.iter_mut().chain(side_points) {
            point.position.x = opposite(point.position.x);
            point.swap_sides();
        }
        for hazard in &mut self.hazards {
            hazard.position.x = opposite(hazard.position.x);
        }
        for prop in &mut self.props {
            (prop.position.x, prop.turn) = (opposite(prop.position.x), (360.0 - prop.turn) % 360.0);
        }
        for hill in &mut self.hills {
            hill.centre.x = opposite(hill.centre.x);
        }
        Self {
            proof: None,
            ..self
        }
    }
}

impl super::Point {
    /// Exchanges all that the point says of its left and its right.
    pub(crate) fn swap_sides(&mut self) {
        (self.left, self.right, self.bank) = (self.right, self.left, opposite(self.bank));
        self.edges.reverse();
    }
}

/// The negative of a number, but never the −0 that a file would show.
fn opposite(value: f64) -> f64 {
    0.0 - value
}
