//! Roads that are given by their two edges, and roads that are too narrow.

use super::trace::Trace;
use super::{ImportNote, median};
use crate::Point;
use crate::road::track::MAX_LENGTH;
use glam::Vec3Swizzles;

/// Metres to which a course that is too narrow all round is widened.
const COURSE_WIDTH: f64 = 6.0;
/// The most metres between an outline and a hole that are the two edges of a road.
const WIDEST_SURFACE: f64 = 60.0;

/// The middle of a ring of road, with its widths, unless the hole does not follow the outline.
pub(super) fn between_rings(outline: &[Point], hole: &[Point]) -> Option<Vec<Point>> {
    let [outline, mut hole] = [even(outline, true)?, even(hole, true)?];
    if outline.area() * hole.area() < 0.0 {
        hole.points.reverse();
    }
    let nearest = (0..hole.points.len()).min_by(|&a, &b| {
        let apart = |index: usize| hole.plan(index).distance(outline.plan(0));
        apart(a).total_cmp(&apart(b))
    });
    hole.points.rotate_left(nearest?);
    let mut middle = middle(&outline, &hole);
    middle.push(middle[0]);
    let width = median(middle.iter().map(|point| point.left + point.right));
    (width < WIDEST_SURFACE && hole.length() > 0.5 * outline.length()).then_some(middle)
}

/// The middle of a road whose edges start side by side and run the same way, with its widths.
pub(super) fn between_lines(left: &[Point], right: &[Point]) -> Option<Vec<Point>> {
    Some(middle(&even(left, false)?, &even(right, false)?))
}

fn even(points: &[Point], closed: bool) -> Option<Trace> {
    let points = points.to_vec();
    let mut trace = Trace { points, closed };
    if trace.points.len() < 3 || !(1.0..=MAX_LENGTH).contains(&trace.length()) {
        return None;
    }
    trace.resample_every(1.0);
    Some(trace)
}

/// Walks along both edges, always by the step that keeps the two nearest each other.
fn middle(one: &Trace, other: &Trace) -> Vec<Point> {
    let (mut a, mut b, mut points) = (0, 0, Vec::new());
    let (last_a, last_b) = (one.points.len() - 1, other.points.len() - 1);
    let apart = |a: usize, b: usize| one.plan(a).distance(other.plan(b));
    loop {
        let (from, to) = (one.points[a].position, other.points[b].position);
        let [x, y, z] = from.midpoint(to).to_array();
        points.push(Point::new(x, y, z).with_width(from.xz().distance(to.xz())));
        match (a < last_a, b < last_b) {
            (false, false) => return points,
            (true, true) if apart(a + 1, b) < apart(a, b + 1) => a += 1,
            (_, true) => b += 1,
            (true, false) => a += 1,
        }
    }
}

/// Widens a road wherever it is too narrow to be one, and notes it.
pub(super) fn widen(points: &mut [Point], notes: &mut Vec<ImportNote>) {
    let (least, width) = (*Point::WIDTHS.start(), |point: &Point| {
        point.left + point.right
    });
    let is_narrow = |point: &Point| point.left.min(point.right) >= 0.0 && width(point) < least;
    if !points.iter().any(is_narrow) {
        return;
    }
    let wanted = match median(points.iter().map(width)) < least {
        true => COURSE_WIDTH,
        false => least,
    };
    for point in points
        .iter_mut()
        .filter(|point| point.left.min(point.right) >= 0.0)
    {
        let more = (wanted - width(point)) / 2.0;
        if more > 0.0 {
            let rounded = |side: f64| ((side + more) * 1000.0).ceil() / 1000.0;
            (point.left, point.right) = (rounded(point.left), rounded(point.right));
        }
    }
    notes.push(ImportNote::Widened(wanted));
}
