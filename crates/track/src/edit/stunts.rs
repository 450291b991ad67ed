//! Jumps and loops as the editor has them: runs of points that are laid and moved together.

use super::{Refusal, Review, raised, snap};
use crate::{Layout, Point, Road, StuntKind, Surface};
use glam::Vec3Swizzles;
use std::ops::Range;

/// Metres ahead, up and to the left of its middle, for each point of a stunt.
const JUMP: &[[f64; 3]] = &[
    [-55.0, 0.0, 0.0],
    [-35.0, 0.0, 0.0],
    [-21.0, 0.9, 0.0],
    [-11.0, 2.4, 0.0],
    [-3.0, 3.1, 0.0],
    [6.0, 1.5, 0.0],
    [28.0, 0.0, 0.0],
    [55.0, 0.0, 0.0],
];
const LOOP: &[[f64; 3]] = &[
    [-66.0, 0.0, -15.0],
    [-56.0, 0.0, -14.8],
    [-24.0, 0.0, -12.4],
    [-2.0, 0.4, -9.2],
    [9.9, 4.7, -6.8],
    [14.0, 14.6, -4.5],
    [9.9, 24.5, -2.2],
    [0.0, 28.6, 0.0],
    [-9.9, 24.5, 2.2],
    [-14.0, 14.6, 4.5],
    [-9.9, 4.7, 6.8],
    [2.0, 0.4, 9.2],
    [24.0, 0.0, 12.4],
    [66.0, 0.0, 15.0],
];
/// Metres before a stunt and after it within which points are part of it.
const APRON: f64 = 76.0;
/// Metres that are cleared of points beyond each end of a new one, and that it keeps from the start.
const CLEARING: f64 = 30.0;
const GRID: f64 = 70.0;

/// The points of a jump or a loop.
#[derive(Clone, Debug, PartialEq)]
pub struct Group {
    /// Which it is.
    pub kind: StuntKind,
    /// The point by which it is held.
    pub handle: usize,
    pub(super) points: Range<usize>,
}

pub(super) fn groups(layout: &Layout, road: &Road, distances: &[f64]) -> Vec<Group> {
    let within = |from: f64, to: f64| {
        distances.partition_point(|&at| at < from)..distances.partition_point(|&at| at <= to)
    };
    let mut groups = Vec::new();
    let mut first = 0;
    for run in layout.points.chunk_by(|a, b| a.gap == b.gap) {
        let (lip, landing) = (first, first + run.len());
        if run[0].gap {
            let near = within(
                distances[lip] - APRON,
                distances.get(landing).unwrap_or(&f64::MAX) + APRON,
            );
            let points = near.start.max(lip.saturating_sub(3))..near.end.min(landing + 3);
            groups.push(Group {
                kind: StuntKind::Jump,
                handle: lip,
                points,
            });
        }
        first = landing;
    }
    for stunt in road
        .stunts()
        .iter()
        .filter(|stunt| stunt.kind == StuntKind::Loop)
    {
        let (core, near) = (
            within(stunt.start, stunt.start + stunt.length),
            within(stunt.start - APRON, stunt.start + stunt.length + APRON),
        );
        let points = near.start.max(core.start.saturating_sub(4))..near.end.min(core.end + 3);
        let height = |point: &usize| layout.points[*point].position.y;
        // Road that is only banked until it is upside down has no circle of points.
        if let Some(handle) = core
            .clone()
            .max_by(|a, b| height(a).total_cmp(&height(b)))
            .filter(|_| core.len() > 3)
        {
            groups.push(Group {
                kind: StuntKind::Loop,
                handle,
                points,
            });
        }
    }
    groups.sort_by_key(|group| group.handle);
    // No point is in two, and the start is in none.
    let mut free = 1;
    groups.retain_mut(|group| {
        group.points.start = group.points.start.max(free);
        let is_whole = group.points.contains(&group.handle);
        free = if is_whole { group.points.end } else { free };
        is_whole
    });
    groups
}

/// Lays a stunt in place of the road there, and returns its handle.
pub(super) fn add(
    layout: &mut Layout,
    review: &Review,
    point: usize,
    kind: StuntKind,
) -> Result<usize, Refusal> {
    const NO_ROOM: Refusal =
        "There is no room for that here. It needs a long straight, away from the start";
    let (road, stretch) = review.road().zip(review.stretch(point)).ok_or(NO_ROOM)?;
    let (shape, handle) = if kind == StuntKind::Jump {
        (JUMP, 3)
    } else {
        (LOOP, 7)
    };
    let half = -shape[0][0];
    let is_straight = road
        .at(stretch.start - half)
        .forward
        .dot(road.at(stretch.start + half).forward)
        > 0.6;
    let middle = if is_straight {
        stretch.start
    } else {
        stretch.start.midpoint(stretch.end)
    };
    let (least, most) = (
        road.start_line() + GRID + half,
        road.finish_line() - GRID - half,
    );
    let middle = middle.max(least).min(most);
    let [first, end] =
        [-1.0, 1.0].map(|side| review.point_before(middle + side * (half + CLEARING)) + 1);
    let is_in_the_way = |group: &Group| group.points.start < end && group.points.end > first;
    if least > most
        || review.groups().iter().any(is_in_the_way)
        || review
            .group(first - 1)
            .is_some_and(|group| group.points.end > first)
    {
        return Err(NO_ROOM);
    }

    let [from, to] = [-half, half].map(|metres| review.point_at(middle + metres));
    let (from, to) = from.zip(to).ok_or(NO_ROOM)?;
    let centre = from.position.midpoint(to.position);
    let ahead = (to.position - from.position)
        .xz()
        .try_normalize()
        .ok_or(NO_ROOM)?;
    let width = (from.left + from.right).clamp(10.0, 16.0).round();
    let points = shape.iter().enumerate().map(|(index, &[along, up, left])| {
        let position = snap(raised(
            centre.xz() + ahead * along - ahead.perp() * left,
            centre.y.round() + up,
        ));
        let (width, surface) = match (kind, index) {
            (StuntKind::Jump, 5 | 6) => (width + 3.0, Surface::Tarmac),
            (StuntKind::Loop, 0) => (width, Surface::Boost),
            (StuntKind::Loop, 2..=12) => (10.0, Surface::Tarmac),
            _ => (width, Surface::Tarmac),
        };
        let gap = kind == StuntKind::Jump && matches!(index, 3 | 4);
        Point {
            position,
            surface,
            gap,
            ..Point::new(0.0, 0.0, 0.0).with_width(width)
        }
    });
    layout.points.splice(first..end, points);
    Ok(first + handle)
}

/// Takes a point out. A stunt leaves plain road between its ends.
pub(super) fn delete(layout: &mut Layout, review: &Review, point: usize) {
    let points = review.with(point);
    let plain = |index: usize| Point {
        gap: false,
        surface: Surface::Tarmac,
        ..review.layout().points[index]
    };
    let ends = (points.len() > 2).then(|| [points.start, points.end - 1].map(plain));
    layout.points.splice(points, ends.into_iter().flatten());
}
