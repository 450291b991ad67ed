//! What a maker put in a track on purpose, and so must outlast any change that the editor chooses
//! for them: its jumps, loops, bridges, summits and valleys.

use super::Review;
use crate::StuntKind;
use glam::{DVec3, Vec3Swizzles};

/// Metres by which a point must stand above both of its neighbours to be a summit, or below both
/// to be a valley.
const PROMINENCE: f64 = 2.0;
/// The metres in plan, and in height, by which a landmark may move and still be the same one.
const PLAN_TOLERANCE: f64 = 100.0;
const HEIGHT_TOLERANCE: f64 = 1.0;
/// Metres from a problem within which a crossing is part of it, rather than a sound bridge.
const FAULTY_CROSSING: f64 = 40.0;

/// Whether `after` has every stunt, sound bridge and summit of `before`.
pub(super) fn keeps_landmarks(before: &Review, after: &Review) -> bool {
    jump_count(after) >= jump_count(before)
        && loop_count(after) >= loop_count(before)
        && keeps_bridges(before, after)
        && keeps_extremes(before, after, 1.0)
}

/// Whether `after` has every valley of `before`.
pub(super) fn keeps_valleys(before: &Review, after: &Review) -> bool {
    keeps_extremes(before, after, -1.0)
}

/// How many runs of gaps the layout has, whether or not a car could clear them.
fn jump_count(review: &Review) -> usize {
    let layout = review.layout();
    let count = layout.points.len();
    // No stretch follows the last point of an open road.
    let is_gap = |point: usize| layout.points[point].gap && (layout.closed || point + 1 < count);
    (0..count)
        .filter(|&point| is_gap(point) && !is_gap((point + count - 1) % count))
        .count()
}

/// How many loops, corkscrews and wall rides the layout has.
fn loop_count(review: &Review) -> usize {
    review
        .groups()
        .iter()
        .filter(|group| group.kind != StuntKind::Jump)
        .count()
}

fn keeps_bridges(before: &Review, after: &Review) -> bool {
    let remaining = crossings(after);
    let is_sound = |crossing: &DVec3| {
        let mut problems = before.problems().iter();
        problems.all(|problem| problem.position.xz().distance(crossing.xz()) > FAULTY_CROSSING)
    };
    let mut bridges = crossings(before).into_iter().filter(is_sound);
    bridges.all(|bridge| remaining.iter().any(|&other| is_near(bridge, other)))
}

/// Where the road crosses itself, in the layout's own coordinates.
fn crossings(review: &Review) -> Vec<DVec3> {
    let crossings = review.road().map_or(&[][..], |road| road.crossings());
    crossings
        .iter()
        .filter_map(|crossing| review.on_road(crossing.over))
        .collect()
}

/// Whether every summit is kept if `sign` is 1, or every valley if it is −1. The highest or the
/// lowest point of all counts as one, however gentle its slopes.
fn keeps_extremes(before: &Review, after: &Review, sign: f64) -> bool {
    let (old, new) = (ground_points(before), ground_points(after));
    let height = |point: &DVec3| sign * point.y;
    let top = old.iter().map(height).fold(f64::MIN, f64::max);
    let bottom = old.iter().map(height).fold(f64::MAX, f64::min);
    let is_extreme = |&(index, point): &(usize, &DVec3)| {
        let neighbours = [index + old.len() - 1, index + 1].map(|other| old[other % old.len()]);
        neighbours
            .iter()
            .all(|other| height(point) - height(other) >= PROMINENCE)
    };
    let is_as_high =
        |point: &DVec3, other: &DVec3| height(other) >= height(point) - HEIGHT_TOLERANCE;
    let keeps_top = top - bottom < PROMINENCE
        || new
            .iter()
            .any(|point| height(point) >= top - HEIGHT_TOLERANCE);
    let mut extremes = old.iter().enumerate().filter(is_extreme);
    keeps_top
        && extremes.all(|(_, point)| {
            new.iter()
                .any(|other| is_near(*point, *other) && is_as_high(point, other))
        })
}

/// The position of each handle, with that of a jump or a loop taken at the height of its foot.
fn ground_points(review: &Review) -> Vec<DVec3> {
    let points = &review.layout().points;
    review
        .handles()
        .map(|point| points[point].position.with_y(review.base(point)))
        .collect()
}

fn is_near(a: DVec3, b: DVec3) -> bool {
    a.xz().distance(b.xz()) < PLAN_TOLERANCE
}
