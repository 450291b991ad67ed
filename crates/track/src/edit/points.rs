//! Adding points to a layout and changing single ones, which both edits and fixes do.

use super::{Refusal, Review, snap};
use crate::{Layout, Point, Surface};
use glam::{DVec2, DVec3, Vec3Swizzles};

/// The least and the most metres from edge to edge that the editor gives a road.
const WIDTHS: (f64, f64) = (7.0, 40.0);
/// Metres within which a new point is too near its neighbour.
const NEAREST: f64 = 4.0;
/// The length of a boost pad, in metres.
const PAD: f64 = 10.0;

/// Changes the width at a point by some metres, within the limits.
pub(super) fn widen(point: &mut Point, by: f64) {
    let width = point.left + point.right;
    let wanted = (width + by).clamp(WIDTHS.0.min(width), WIDTHS.1.max(width));
    (point.left, point.right) = (point.left * wanted / width, point.right * wanted / width);
}

/// Adds a point at a place in plan, after another or else where it lengthens the road least, and
/// returns its index.
pub(super) fn add(
    layout: &mut Layout,
    review: &Review,
    after: Option<usize>,
    plan: DVec2,
) -> Result<usize, Refusal> {
    let (points, count) = (&layout.points, layout.points.len());
    let neighbours = |index: usize| match layout.closed && count > 0 {
        true => [points.get(index - 1), points.get(index % count)],
        false => [points.get(index.wrapping_sub(1)), points.get(index)],
    };
    let reach = |point: &Point| point.position.xz().distance(plan);
    let detour = |index: &usize| match neighbours(*index) {
        [Some(a), Some(b)] => reach(a) + reach(b) - a.position.xz().distance(b.position.xz()),
        ends => ends.into_iter().flatten().map(reach).sum(),
    };
    let splits_a_stunt = |index: &usize| {
        review
            .group(*index)
            .is_some_and(|group| group.points.start != *index)
    };
    let places = (usize::from(layout.closed)..=count)
        .rev()
        .filter(|index| !splits_a_stunt(index));
    let index = match after {
        Some(point) => review.with(point).end,
        None if count < 3 => count,
        None => places
            .min_by(|a, b| detour(a).total_cmp(&detour(b)))
            .unwrap_or(count),
    };

    let near: Vec<&Point> = neighbours(index).into_iter().flatten().collect();
    if near.iter().any(|point| reach(point) < NEAREST) {
        return Err(Refusal::TooNearPoint);
    }
    let weights: f64 = near.iter().map(|point| 1.0 / reach(point)).sum();
    let height = near
        .iter()
        .map(|point| point.position.y / reach(point) / weights)
        .sum::<f64>();
    let like = near
        .first()
        .map_or(Point::new(0.0, 0.0, 0.0), |&&point| point);
    let surface = if like.surface == Surface::Boost {
        Surface::Tarmac
    } else {
        like.surface
    };
    let position = snap(DVec3::new(plan.x, height.round(), plan.y));
    layout.points.insert(
        index,
        Point {
            position,
            bank: 0.0,
            gap: false,
            roll: false,
            surface,
            ..like
        },
    );
    Ok(index)
}

/// Adds a point on the road at a distance, and returns its index. On a stunt, or right beside
/// another point, it adds nothing and returns the handle that is there.
pub(super) fn insert(
    layout: &mut Layout,
    review: &Review,
    distance: f64,
) -> Result<usize, Refusal> {
    let point = review.point_at(distance).ok_or(Refusal::NoRoad)?;
    let before = review.point_before(distance);
    let next = (before + 1) % layout.points.len();
    if review
        .group(before)
        .is_some_and(|group| group.points.contains(&next))
    {
        return Ok(review.handle(before));
    }
    let is_near = |other: &usize| layout.points[*other].position.distance(point.position) < NEAREST;
    if let Some(other) = [before, next].into_iter().find(is_near) {
        return Ok(review.handle(other));
    }
    layout.points.insert(before + 1, point);
    Ok(before + 1)
}

/// Starts a boost pad at a point.
pub(super) fn boost(layout: &mut Layout, review: &Review, point: usize) -> Result<(), Refusal> {
    let distance = review.distance(point).ok_or(Refusal::NoRoad)?;
    if review.group(point).is_some() {
        return Err(Refusal::BoostOnStunt);
    }
    // A stretch that is hardly longer than a pad is all pad.
    if review
        .stretch(point)
        .is_some_and(|stretch| stretch.end > distance + 2.0 * PAD)
    {
        insert(layout, review, distance + PAD)?;
    }
    layout.points[point].surface = Surface::Boost;
    Ok(())
}
