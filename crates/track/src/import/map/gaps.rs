//! Joins lines that were drawn one after another by hand, and so do not quite meet.

use super::Map;
use super::feature::Role;
use super::graph::JOINT;
use glam::DVec3;

/// The most metres between two ends that are joined.
const GAP: f64 = 40.0;
/// The most lines among which gaps are looked for. A map of more was not drawn by hand.
const MOST_LINES: usize = 100;

/// Carries each loose end on to another line's, where each is the other's nearest. `lines` are
/// indices of the map's features.
pub(super) fn close(map: &mut Map, lines: &[usize]) {
    let is_drawn = |line: &usize| {
        let own = &map.features[*line];
        !own.is_raceway && !own.is_closed() && own.role != Role::PitLane
    };
    if lines.len() > MOST_LINES {
        return;
    }
    let mut ends: Vec<(usize, bool, DVec3)> = Vec::new();
    for line in lines.iter().copied().filter(is_drawn) {
        let points = &map.features[line].points;
        ends.extend([
            (line, false, points[0]),
            (line, true, points[points.len() - 1]),
        ]);
    }
    let places: Vec<DVec3> = ends.iter().map(|end| map.place(end.2)).collect();
    let gap = |a: usize, b: usize| places[a].distance(places[b]);
    let nearest = |end: usize| {
        let others = (0..ends.len()).filter(|&other| other != end);
        others.min_by(|&a, &b| gap(end, a).total_cmp(&gap(end, b)))
    };
    for (end, &(line, is_last, _)) in ends.iter().enumerate() {
        let is_mate = |&other: &usize| {
            ends[other].0 > line
                && nearest(other) == Some(end)
                && (JOINT..GAP).contains(&gap(end, other))
        };
        if let Some(other) = nearest(end).filter(is_mate) {
            let points = &mut map.features[line].points;
            points.insert(if is_last { points.len() } else { 0 }, ends[other].2);
        }
    }
}
