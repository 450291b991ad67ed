//! Lays a new stunt, at the nearest place where it fits.

use super::{Review, intent, raised, rolls, snap};
use crate::{Layout, Point, Road, StuntKind, Surface};
use glam::Vec3Swizzles;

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
/// Metres beyond each end of a new stunt that are cleared of points.
const CLEARING: f64 = 30.0;
/// Metres that a new stunt keeps from the start line and the finish line.
const GRID: f64 = 70.0;
/// Metres between the places that are tried, and how many are tried on each side of the first.
const SEARCH_STEP: f64 = 10.0;
const SEARCH_STEPS: u8 = 20;
/// The most metres by which the road that a stunt replaces may stray from a straight line.
const MOST_BOW: f32 = 20.0;

/// A layout with a new stunt in it.
pub(super) struct Placement {
    pub layout: Layout,
    /// The index of the point by which the stunt is held.
    pub handle: usize,
}

/// The points of a kind of stunt on a road of some width, as it heads along +Z about its middle, and
/// the index of its handle among them.
fn template(kind: StuntKind, width: f64) -> (Vec<Point>, usize) {
    let (shape, handle) = match kind {
        StuntKind::Jump => (JUMP, 3),
        StuntKind::Corkscrew => return (rolls::corkscrew(width), 9),
        _ => (LOOP, 7),
    };
    let points = shape.iter().enumerate().map(|(index, &[along, up, left])| {
        let (width, surface) = match (kind, index) {
            (StuntKind::Jump, 5 | 6) => (width + 3.0, Surface::Tarmac),
            (StuntKind::Loop, 0) => (width, Surface::Boost),
            (StuntKind::Loop, 2..=12) => (10.0, Surface::Tarmac),
            _ => (width, Surface::Tarmac),
        };
        let gap = kind == StuntKind::Jump && matches!(index, 3 | 4);
        Point {
            surface,
            gap,
            ..Point::new(left, up, along).with_width(width)
        }
    });
    (points.collect(), handle)
}

/// Metres from the middle of a stunt to each of its ends. A wall ride is as long as its turn.
fn half_length(kind: StuntKind) -> f64 {
    match kind {
        StuntKind::Jump => -JUMP[0][0],
        StuntKind::Loop => -LOOP[0][0],
        StuntKind::Corkscrew => rolls::CORKSCREW_HALF,
        StuntKind::WallRide => 0.0,
    }
}

/// The distance of the middle of a stunt that is asked for at a point: the point itself if the road
/// is straight there, or else the middle of the stretch after it. It is kept clear of the start.
pub(super) fn wanted_middle(review: &Review, point: usize, kind: StuntKind) -> Option<f64> {
    let (road, stretch, half) = (review.road()?, review.stretch(point)?, half_length(kind));
    let [behind, ahead] = [-half, half].map(|metres| road.at(stretch.start + metres).forward);
    let middle = if behind.dot(ahead) > 0.6 {
        stretch.start
    } else {
        stretch.start.midpoint(stretch.end)
    };
    let (least, most) = allowed_middles(road, kind);
    Some(middle.max(least).min(most))
}

/// The least and the greatest distance at which the middle of a stunt may be.
fn allowed_middles(road: &Road, kind: StuntKind) -> (f64, f64) {
    let half = half_length(kind);
    (
        road.start_line() + GRID + half,
        road.finish_line() - GRID - half,
    )
}

/// Lays a stunt where it fits, as near to the distance `middle` as it can and at least
/// `least_shift` metres from it.
///
/// It fits where the road is fairly straight, and where it gives no new problem and takes away no
/// other stunt, bridge, summit or valley.
pub(super) fn fit_near(
    review: &Review,
    middle: f64,
    least_shift: f64,
    kind: StuntKind,
) -> Option<Placement> {
    let road = review.road()?;
    let fits = |placement: &Placement| {
        let after = Review::new(placement.layout.clone());
        after
            .group(placement.handle)
            .is_some_and(|group| group.kind == kind)
            && after.groups().len() > review.groups().len()
            && !after.is_worse_than(review)
            && intent::keeps_landmarks(review, &after)
            && intent::keeps_valleys(review, &after)
    };
    let further = (1..=SEARCH_STEPS)
        .flat_map(|step| [1.0, -1.0].map(|sign| sign * SEARCH_STEP * f64::from(step)));
    std::iter::once(0.0)
        .chain(further)
        .filter(|shift| shift.abs() >= least_shift)
        .map(|shift| road.wrapped(middle + shift))
        .filter(|&middle| {
            bow(road, middle, half_length(kind))
                < MOST_BOW * (half_length(kind) as f32 / 66.0).max(1.0)
        })
        .filter_map(|middle| lay_at(review, middle, kind))
        .find(fits)
}

/// The most metres in plan by which the road within `half` of `middle` strays from its chord.
fn bow(road: &Road, middle: f64, half: f64) -> f32 {
    let plan = |fraction: f32| road.at(middle + half * f64::from(fraction)).position.xz();
    let direction = (plan(1.0) - plan(-1.0)).normalize_or_zero();
    let offsets =
        (-7..=7_i8).map(|step| direction.perp_dot(plan(f32::from(step) / 8.0) - plan(-1.0)));
    offsets.map(f32::abs).fold(0.0, f32::max)
}

/// Lays a stunt in place of the road round the distance `middle`, whatever problems that gives.
/// `None` if it would be on another stunt, or too near the start.
pub(super) fn lay_at(review: &Review, middle: f64, kind: StuntKind) -> Option<Placement> {
    if kind == StuntKind::WallRide {
        return rolls::wall_ride(review, middle);
    }
    let half = half_length(kind);
    let (least, most) = allowed_middles(review.road()?, kind);
    let [first, end] =
        [-1.0, 1.0].map(|side| review.point_before(middle + side * (half + CLEARING)) + 1);
    if !(least..=most).contains(&middle) || review.has_stunt_among(first..end) {
        return None;
    }

    let (from, to) = (
        review.point_at(middle - half)?,
        review.point_at(middle + half)?,
    );
    let centre = from.position.midpoint(to.position);
    let ahead = (to.position - from.position).xz().try_normalize()?;
    let width = (from.left + from.right).clamp(10.0, 16.0).round();
    let (shape, handle) = template(kind, width);
    let points = shape.into_iter().map(|point| {
        let own = point.position;
        let plan = centre.xz() + ahead * own.z - ahead.perp() * own.x;
        // A corkscrew's points are close together, so the usual rounding would make it bumpy.
        let position = raised(plan, centre.y.round() + own.y);
        let position = if point.roll {
            position.map(|metres| crate::road::track::round(metres, 100.0))
        } else {
            snap(position)
        };
        Point { position, ..point }
    });
    let mut layout = review.layout().clone();
    layout.points.splice(first..end, points);
    Some(Placement {
        layout,
        handle: first + handle,
    })
}
