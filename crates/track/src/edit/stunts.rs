//! Stunts as the editor has them: runs of points that are laid and moved together.

use super::{Refusal, Review, raised};
use crate::road::track::round;
use crate::{Layout, Point, Road, StuntKind, Surface};
use glam::Vec3Swizzles;
use std::ops::{Range, RangeInclusive};

/// Metres before a stunt and after it within which points are part of it.
const APRON: f64 = 76.0;

/// The points of a stunt.
#[derive(Clone, Debug, PartialEq)]
pub struct Group {
    /// What it is.
    pub kind: StuntKind,
    /// The point by which the whole stunt is held.
    pub handle: usize,
    pub(super) points: Range<usize>,
}

pub(super) fn groups(layout: &Layout, road: &Road, distances: &[f64]) -> Vec<Group> {
    let within = |from: f64, to: f64| {
        distances.partition_point(|&at| at < from)..distances.partition_point(|&at| at <= to)
    };
    let mut groups = Vec::new();
    let mut first = 0;
    for run in layout.points.chunk_by(|a, b| a.roll == b.roll) {
        let (start, end) = (first, (first + run.len() + 1).min(distances.len()));
        first += run.len();
        let span = distances[start]..distances[end - 1];
        let stunt = road
            .stunts()
            .iter()
            .find(|stunt| span.contains(&stunt.start));
        if let Some(stunt) = stunt.filter(|_| run[0].roll) {
            let near = within(span.start - APRON / 2.0, span.end + APRON / 2.0);
            let points = match stunt.kind {
                StuntKind::Corkscrew => {
                    near.start.max(start.saturating_sub(2))..near.end.min(end + 1)
                }
                _ => start..end,
            };
            groups.push(Group {
                kind: stunt.kind,
                handle: (start + end - 1) / 2,
                points,
            });
        }
    }
    first = 0;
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
    // No point may be in two groups, and the start may be in none.
    let mut free = 1;
    groups.retain_mut(|group| {
        group.points.start = group.points.start.max(free);
        let is_whole = group.points.contains(&group.handle);
        free = if is_whole { group.points.end } else { free };
        is_whole
    });
    groups
}

/// Takes a point out. A stunt leaves plain road between its ends.
pub(super) fn delete(layout: &mut Layout, review: &Review, point: usize) {
    let points = review.with(point);
    if review
        .group(point)
        .is_some_and(|group| group.kind == StuntKind::WallRide)
    {
        return unbank(&mut layout.points[points]);
    }
    let plain = |index: usize| Point {
        gap: false,
        roll: false,
        surface: Surface::Tarmac,
        ..review.layout().points[index]
    };
    let ends = (points.len() > 1).then(|| [points.start, points.end - 1].map(plain));
    layout.points.splice(points, ends.into_iter().flatten());
}

/// Lays a wall ride flat, which leaves its turn.
fn unbank(points: &mut [Point]) {
    let last = points.len() - 1;
    let [from, to] = [0, last].map(|end| points[end].position.y);
    for (index, point) in points.iter_mut().enumerate() {
        point.position.y = round(from + (to - from) * index as f64 / last as f64, 10.0);
        (point.bank, point.roll) = (0.0, false);
    }
}

impl Group {
    /// The sizes that the editor gives it: the metres of a jump's gap, or of the height of a loop or a
    /// corkscrew. A wall ride has none.
    pub fn sizes(&self) -> Option<RangeInclusive<f64>> {
        match self.kind {
            StuntKind::Jump => Some(11.0..=60.0),
            StuntKind::Loop => Some(20.0..=60.0),
            StuntKind::Corkscrew => Some(14.0..=20.0),
            StuntKind::WallRide => None,
        }
    }

    /// Its size, as [`Group::sizes`] counts it.
    pub fn size(&self, layout: &Layout) -> f64 {
        let points = &layout.points[self.points.clone()];
        let handle = layout.points[self.handle].position;
        match self.landing(layout) {
            Some(landing) => landing.position.xz().distance(handle.xz()),
            None => points
                .iter()
                .map(|point| handle.y - point.position.y)
                .fold(0.0, f64::max),
        }
    }

    /// The first solid point after a jump.
    fn landing<'a>(&self, layout: &'a Layout) -> Option<&'a Point> {
        let mut after = layout.points[self.handle..self.points.end].iter();
        after
            .find(|point| !point.gap)
            .filter(|_| self.kind == StuntKind::Jump)
    }
}

/// Gives a stunt another size. The road that leads in and out keeps its shape, and only moves.
pub(super) fn resize(
    layout: &mut Layout,
    review: &Review,
    point: usize,
    metres: f64,
) -> Result<(), Refusal> {
    let group = review.group(point).ok_or(Refusal::NoSuchPoint)?;
    let (sizes, size) = (
        group.sizes().ok_or(Refusal::NoSuchPoint)?,
        group.size(layout).max(1.0),
    );
    let factor = metres
        .max(sizes.start().min(size))
        .min(sizes.end().max(size))
        / size;
    let handle = layout.points[group.handle].position;
    let centre = group
        .landing(layout)
        .map_or(handle, |landing| handle.midpoint(landing.position))
        .xz();
    let foot = review.base(point);
    let left = review
        .road()
        .zip(review.distance(group.points.start))
        .map(|(road, at)| road.at(at).left());
    let ahead = left
        .ok_or(Refusal::NoRoad)?
        .xz()
        .as_dvec2()
        .normalize_or_zero()
        .perp();
    // The half-length that is scaled, and the factors by which it is scaled sideways and upwards.
    let (core, aside, up) = match group.kind {
        StuntKind::Jump => (size / 2.0, 1.0, factor.sqrt().sqrt()),
        StuntKind::Loop => (size / 2.0, 1.0, factor),
        _ => (3.05 * size, factor, factor),
    };
    for own in &mut layout.points[group.points.clone()] {
        let away = own.position.xz() - centre;
        let (along, across) = (away.dot(ahead), away.dot(ahead.perp()));
        let plan = centre
            + ahead * (along + (factor - 1.0) * along.clamp(-core, core))
            + ahead.perp() * across * aside;
        own.position =
            raised(plan, foot + (own.position.y - foot) * up).map(|metres| round(metres, 100.0));
    }
    Ok(())
}
