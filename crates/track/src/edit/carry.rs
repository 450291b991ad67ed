//! Keeps hazards and side roads on their roads while those are moved.

use super::Review;
use crate::road::spline::Spline;
use crate::{Layout, Point};
use glam::DVec3;

/// How a road has moved, if it has the points that it had.
struct Motion<'a> {
    before: &'a Review,
    splines: [Spline; 2],
}

impl<'a> Motion<'a> {
    fn of(before: &'a Review, points: &[Point]) -> Option<Self> {
        let old = before.layout();
        let positions = [&old.points[..], points]
            .map(|points| Vec::from_iter(points.iter().map(|point| point.position)));
        let has_moved = old.points.len() == points.len() && positions[0] != positions[1];
        (has_moved && points.len() > 2).then(|| Self {
            before,
            splines: positions.map(|positions| Spline::new(&positions, old.closed)),
        })
    }

    /// The metres by which the road at a distance has moved.
    fn at(&self, distance: f64) -> DVec3 {
        let point = self.before.point_before(distance);
        let start = self.before.distance(point).unwrap_or(0.0);
        let end = self
            .before
            .distance(point + 1)
            .or(self.before.road().map(|road| road.length()));
        let fraction = (distance - start) / (end.unwrap_or(0.0) - start).max(1.0);
        let [old, new] = self
            .splines
            .each_ref()
            .map(|spline| spline.position(point as f64 + fraction.clamp(0.0, 1.0)));
        // A point that is given twice has no spline.
        Some(super::snap(new - old))
            .filter(|by| by.is_finite())
            .unwrap_or_default()
    }

    /// Moves the hazards on this road, but for those that have been moved already.
    fn carry_hazards(&self, old: &Layout, layout: &mut Layout) {
        for hazard in self.before.road().map_or(&[][..], |road| road.hazards()) {
            let own = layout.hazards.get_mut(hazard.index);
            if let Some(own) = own.filter(|own| **own == old.hazards[hazard.index]) {
                own.position += self.at(hazard.distance);
            }
        }
    }
}

/// Moves what an edit has left where it was along with the road that it is on.
pub(super) fn follow(review: &Review, layout: &mut Layout) {
    let old = review.layout();
    if let (Some(motion), Some(road)) = (Motion::of(review, &layout.points), review.road()) {
        motion.carry_hazards(old, layout);
        for fork in road.forks() {
            let side = layout.side_roads.get_mut(fork.index);
            let Some(side) = side.filter(|side| **side == old.side_roads[fork.index]) else {
                continue;
            };
            // Only the ends and their neighbours follow, so that a jump in the middle keeps its shape.
            let last = side.points.len() - 1;
            for (end, next, distance) in
                [(0, 1, fork.main.leaves), (last, last - 1, fork.main.joins)]
            {
                let by = motion.at(distance);
                side.points[end].position += by;
                if review
                    .side(fork.index)
                    .is_some_and(|side| side.group(next).is_none())
                {
                    side.points[next].position += super::snap(by / 2.0);
                }
            }
        }
    }
    for index in 0..layout.side_roads.len().min(old.side_roads.len()) {
        if let Some(motion) = review
            .side(index)
            .and_then(|side| Motion::of(side, &layout.side_roads[index].points))
        {
            motion.carry_hazards(old, layout);
        }
    }
}
