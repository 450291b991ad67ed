//! Where on the road a press is asked for: at each corner, and for a change of gear between them.

use super::SpeedProfile;
use crate::Gesture;
use switchback_track::{Fork, RacingLine, Road, StuntKind};

/// The fewest seconds from a change of gear to a corner's mark.
const BEFORE_CORNER: f32 = 1.3;
/// Seconds after a mark from which a gear is changed even where its boost is of no use.
const OVERDUE: f32 = 4.2;
/// Seconds before a jump's lip, and after its far side, that are left for the landing.
const AROUND_JUMP: [f32; 2] = [0.2, 1.6];
/// The fewest seconds from any mark to a change of gear.
const GEAR_EVERY: f32 = 2.5;

/// Metres before a sign's zone, and after the sign, in which a lift for a mark could choose a road.
const AROUND_SIGN: [f64; 2] = [14.0, 44.0];
/// Seconds before a moving hazard that are left for timing it, and seconds after it.
const AROUND_HAZARD: [f32; 2] = [2.8, 0.7];

/// A place on the road at which a press is due.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Mark {
    /// Its distance along the road, within the first lap.
    distance: f64,
    /// [`Gesture::Drift`] or [`Gesture::Gear`].
    gesture: Gesture,
}

impl SpeedProfile {
    /// The first mark beyond a distance, with its own distance counted on in the same way from lap
    /// to lap.
    pub fn mark_after(&self, road: &Road, distance: f64) -> Option<(f64, Gesture)> {
        let along = road.wrapped(distance);
        // The margin is far under a mark's spacing, and far over the rounding of a lap's length.
        let index = self
            .marks
            .partition_point(|mark| mark.distance < along + 0.01);
        let next_lap = self.marks.first().filter(|_| road.is_closed());
        let (mark, laps) = (self.marks.get(index).map(|mark| (mark, 0.0)))
            .or(next_lap.map(|mark| (mark, road.length())))?;
        Some(((distance - along) + laps + mark.distance, mark.gesture))
    }

    /// Places the marks from the node `first` on. Each follows from those before it and a short way
    /// ahead, so the marks near a car stay as they are while a road grows.
    pub(super) fn place_marks(&mut self, road: &Road, line: &RacingLine, first: usize) {
        let (count, from) = (self.speeds.len(), line.distance(first));
        let start = self.start;
        self.marks
            .retain(|mark| (start..from).contains(&mark.distance));
        let drifts = self
            .corners
            .iter()
            .filter(|corner| corner.mark == corner.entry);
        let drifts: Vec<usize> = drifts
            .map(|corner| line.node_at(corner.entry + 0.1).0)
            .collect();

        // A lap is gone round from a corner, or from the grid if it has none.
        let last = self
            .marks
            .last()
            .map_or(road.start_line(), |mark| mark.distance);
        let (origin, end) = match (road.is_closed(), drifts.first()) {
            (true, Some(&node)) => (node, node + count),
            (true, None) => (0, count),
            (false, _) => (line.node_at(last.max(start)).0, count),
        };
        let seconds = |node: usize| line.step() as f32 / self.speeds[node % count].max(8.0);
        let mut since = 0.0;
        for node in origin..end {
            let is_drift = |node: usize| drifts.binary_search(&(node % count)).is_ok();
            let is_clear = || {
                let ahead = (node..).scan(0.0, |time, node| {
                    *time += seconds(node);
                    (*time < BEFORE_CORNER).then_some(node)
                });
                { ahead }.all(|node| node < end && !is_drift(node))
            };
            let distance = line.distance(node % count);
            let gesture = if is_drift(node) {
                Some(Gesture::Drift)
            } else {
                let is_due = since > OVERDUE
                    || since > GEAR_EVERY && self.is_open_road(road, line, node % count);
                let is_new = node > origin && (road.is_closed() || node >= first);
                (is_due
                    && is_new
                    && !is_at_jump(road, distance, self.speeds[node % count])
                    && !is_at_sign(road, distance, 0.0)
                    && !is_at_hazard(road, distance, self.speeds[node % count])
                    && is_clear())
                .then_some(Gesture::Gear)
            };
            if let Some(gesture) = gesture {
                since = 0.0;
                if distance >= from {
                    self.marks.push(Mark { distance, gesture });
                }
            }
            since += seconds(node);
        }
        self.marks.sort_by(|a, b| a.distance.total_cmp(&b.distance));
    }

    /// Whether a car at a node is out of any corner, and has room to go faster.
    fn is_open_road(&self, road: &Road, line: &RacingLine, node: usize) -> bool {
        let distance = line.distance(node);
        let mut corners = self.corners_from(road, distance);
        let soon = line
            .node_at(distance + f64::from(0.5 * self.speeds[node]))
            .0;
        corners
            .next()
            .is_none_or(|corner| corner.metres_to(road, distance) > 0.0)
            && self.ceilings[soon] > self.speeds[node] + 2.0
    }
}

fn is_at_jump(road: &Road, distance: f64, speed: f32) -> bool {
    let [before, after] = AROUND_JUMP.map(|seconds| f64::from(seconds * speed));
    road.stunts().iter().any(|stunt| {
        stunt.kind == StuntKind::Jump
            && (-before..stunt.length + after).contains(&road.between(stunt.start, distance))
    })
}

/// Whether any of some metres of road from a distance are so near a fork's sign that they get no mark.
pub(super) fn is_at_sign(road: &Road, distance: f64, length: f64) -> bool {
    let near = -Fork::ZONE - AROUND_SIGN[0] - length..AROUND_SIGN[1];
    road.signs()
        .iter()
        .any(|&sign| near.contains(&road.between(sign, distance)))
}

fn is_at_hazard(road: &Road, distance: f64, speed: f32) -> bool {
    let [before, after] = AROUND_HAZARD.map(|seconds| seconds * speed);
    let near = road.hazards_from(distance - f64::from(after));
    near.take_while(|(metres, _)| *metres < before + after)
        .any(|(_, hazard)| hazard.kind.is_moving())
}
