//! Keeps only as many points as the spline needs to follow a trace, so that it can be edited.

use crate::Point;
use crate::import::trace::{STEP, Trace};
use crate::road::spline::Spline;
use crate::road::track::round;
use glam::DVec3;

/// Metres by which the spline may miss the trace.
const TOLERANCE: f64 = 0.1;
/// The radius, in metres, under which a turn keeps all its points, as it has no room for any error.
const TIGHT: f64 = 18.0;
/// The most points of the trace from one that is kept to the next.
const LONGEST: usize = 64;

pub(super) fn thin(trace: &Trace) -> Vec<Point> {
    let count = trace.points.len();
    // On a lap, the last index stands for the first point again.
    let end = count - usize::from(!trace.closed);
    let spans = end.div_ceil(LONGEST).max(4);
    let mut kept: Vec<usize> = (0..=spans).map(|span| end * span / spans).collect();
    let at = |index: usize| trace.points[index % count].position;
    loop {
        let points: Vec<DVec3> = kept[..kept.len() - usize::from(trace.closed)]
            .iter()
            .map(|&index| at(index))
            .collect();
        let spline = Spline::new(&points, trace.closed);
        let size = |span: usize| kept[span + 1] - kept[span];
        let last = kept.len() - 2;
        let needs_more =
            |&span: &usize| {
                let strays = (1..8).any(|eighth| {
                    let point = spline.position(span as f64 + f64::from(eighth) / 8.0);
                    (kept[span]..kept[span + 1])
                        .all(|index| miss(point, at(index), at(index + 1)) > TOLERANCE)
                });
                // A spline kinks where a long span meets a short one.
                let neighbour = size(span.checked_sub(1).unwrap_or(last))
                    .min(size(if span == last { 0 } else { span + 1 }));
                let is_tight = (kept[span]..=kept[span + 1]).any(|index| {
                    trace
                        .heading(trace.beside(index % count, -1))
                        .distance(trace.heading(trace.beside(index % count, 1)))
                        > 2.0 * STEP / TIGHT
                });
                size(span) > 1 && (strays || is_tight || size(span) > 3 * neighbour)
            };
        let more: Vec<usize> = (0..=last)
            .filter(needs_more)
            .map(|span| kept[span].midpoint(kept[span + 1]))
            .collect();
        if more.is_empty() {
            break;
        }
        kept.extend(more);
        kept.sort_unstable();
    }
    let point = |&index: &usize| Point {
        position: at(index).map(|metres| round(metres, 100.0)),
        ..trace.points[index]
    };
    kept[..kept.len() - usize::from(trace.closed)]
        .iter()
        .map(point)
        .collect()
}

/// Metres from a point to the line between two others.
fn miss(point: DVec3, from: DVec3, to: DVec3) -> f64 {
    let fraction = (point - from).dot(to - from) / from.distance_squared(to).max(1e-9);
    point.distance(from.lerp(to, fraction.clamp(0.0, 1.0)))
}
