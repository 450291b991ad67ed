//! The things that can be done to a layout.

use super::{Problem, Refusal, Review, fix, raised, snap, stunts};
use crate::track::{MAX_LENGTH, round};
use crate::{Layout, Point, StuntKind, Surface, Theme};
use glam::{DVec2, DVec3, Vec3Swizzles};

/// Metres from edge to edge that the editor gives, and the most degrees of bank.
const WIDTHS: (f64, f64) = (7.0, 40.0);
const MOST_BANK: f64 = 60.0;
/// Metres within which a new point is too near its neighbour.
const NEAREST: f64 = 4.0;
/// The metres of a boost pad.
const PAD: f64 = 10.0;

/// One change. A `usize` is the index of a point, and a `DVec2` is (x, z). What is done to a point
/// of a jump or a loop is done to all of it.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    /// A point after another, or else wherever it lengthens the road least.
    Add(Option<usize>, DVec2),
    /// A point on the road at a distance.
    Insert(f64),
    /// Moves a point by some metres.
    Move(usize, DVec2),
    /// Takes a point out.
    Delete(usize),
    /// By some metres.
    Raise(usize, f64),
    /// One point or all of them, by some metres.
    Widen(Option<usize>, f64),
    /// By some degrees.
    Bank(usize, f64),
    /// Turns a jump or a loop by some degrees.
    Turn(usize, f64),
    /// Of the stretch after a point.
    Surface(usize, Surface),
    /// The same.
    Barriers(usize, bool),
    /// A jump or a loop at a point, or on the stretch after it if the point is a corner.
    Stunt(usize, StuntKind),
    /// A boost pad that starts at a point.
    Boost(usize),
    /// Makes a point the start of a circuit.
    Start(usize),
    /// Joins the ends, or parts them.
    Close(bool),
    /// Drives it the other way.
    Reverse,
    /// Its look.
    Theme(Theme),
    /// Its name.
    Name(String),
    /// Something else altogether.
    Replace(Layout),
    /// Whatever mends a problem.
    Fix(Problem),
}

impl Edit {
    /// The layout that it gives, and the point that it leaves in hand.
    pub(super) fn apply(&self, review: &Review) -> Result<(Layout, Option<usize>), Refusal> {
        let mut layout = review.layout().clone();
        let point = self.change(&mut layout, review)?;
        if layout.chord_length() > MAX_LENGTH {
            return Err("A track can be at most 100 km long");
        }
        Ok((
            layout
                .rounded()
                .map_err(|_| "That is beyond what a track can hold")?,
            point,
        ))
    }

    fn change(&self, layout: &mut Layout, review: &Review) -> Result<Option<usize>, Refusal> {
        let exists = |point: usize| {
            review
                .layout()
                .points
                .get(point)
                .map(|_| point)
                .ok_or("There is no such point")
        };
        let mut each = |point: usize, change: &dyn Fn(&mut Point)| {
            layout.points[review.with(exists(point)?)]
                .iter_mut()
                .for_each(change);
            Ok(Some(point))
        };
        match *self {
            Self::Add(after, plan) => {
                add(layout, review, after.map(exists).transpose()?, plan).map(Some)
            }
            Self::Insert(distance) => insert(layout, review, distance).map(Some),
            Self::Move(point, by) => each(point, &|own| own.position += snap(raised(by, 0.0))),
            Self::Raise(point, by) => each(point, &|own| own.position.y += by),
            Self::Widen(Some(point), by) => each(point, &|own| widen(own, by)),
            Self::Widen(None, by) => {
                layout.points.iter_mut().for_each(|own| widen(own, by));
                Ok(None)
            }
            Self::Bank(point, by) => each(point, &|own| {
                let most = MOST_BANK.max(own.bank.abs());
                own.bank = (own.bank + by).clamp(-most, most);
            }),
            Self::Turn(point, degrees) => {
                let centre = review.layout().points[exists(point)?].position.xz();
                let turn = DVec2::from_angle(degrees.to_radians());
                each(point, &|own| {
                    let plan = centre + turn.rotate(own.position.xz() - centre);
                    own.position = raised(plan.map(|metres| round(metres, 100.0)), own.position.y);
                })
            }
            Self::Surface(point, surface) => each(point, &|own| own.surface = surface),
            Self::Barriers(point, barriers) => each(point, &|own| own.barriers = barriers),
            Self::Delete(point) => {
                stunts::delete(layout, review, exists(point)?);
                Ok(None)
            }
            Self::Stunt(point, kind) => stunts::add(layout, review, exists(point)?, kind).map(Some),
            Self::Boost(point) => {
                let distance = review
                    .distance(exists(point)?)
                    .ok_or("Draw some road first")?;
                if review.group(point).is_some() {
                    return Err("A boost pad needs plain road");
                }
                // A stretch that is hardly longer than a pad is all pad.
                if review
                    .stretch(point)
                    .is_some_and(|stretch| stretch.end > distance + 2.0 * PAD)
                {
                    insert(layout, review, distance + PAD)?;
                }
                layout.points[point].surface = Surface::Boost;
                Ok(Some(point))
            }
            Self::Start(point) => {
                if review.group(exists(point)?).is_some() {
                    return Err("The start needs plain road");
                }
                layout.points.rotate_left(point);
                Ok(Some(0))
            }
            Self::Close(closed) => {
                layout.closed = closed;
                Ok(None)
            }
            Self::Reverse => {
                reverse(layout, review);
                Ok(None)
            }
            Self::Theme(theme) => {
                layout.theme = theme;
                Ok(None)
            }
            Self::Name(ref name) => {
                layout.set_name(name);
                Ok(None)
            }
            Self::Replace(ref other) => {
                other.clone_into(layout);
                Ok(None)
            }
            Self::Fix(problem) => {
                *layout = fix::fix(review, &problem)?;
                Ok(None)
            }
        }
    }
}

pub(super) fn widen(point: &mut Point, by: f64) {
    let width = point.left + point.right;
    let wanted = (width + by).clamp(WIDTHS.0.min(width), WIDTHS.1.max(width));
    (point.left, point.right) = (point.left * wanted / width, point.right * wanted / width);
}

fn add(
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
        return Err("That is too near the last point");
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
            surface,
            ..like
        },
    );
    Ok(index)
}

/// On a jump or a loop, or right beside a point, it adds nothing and returns that.
pub(super) fn insert(
    layout: &mut Layout,
    review: &Review,
    distance: f64,
) -> Result<usize, Refusal> {
    let point = review.point_at(distance).ok_or("Draw some road first")?;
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

fn reverse(layout: &mut Layout, review: &Review) {
    let (old, count) = (review.layout(), layout.points.len());
    // A circuit keeps its start.
    let source = |index: usize| (2 * count - usize::from(!old.closed) - index) % count;
    for (index, point) in layout.points.iter_mut().enumerate() {
        let (own, stretch) = (
            old.points[source(index)],
            old.points[(source(index) + count - 1) % count],
        );
        *point = Point {
            position: own.position,
            left: own.right,
            right: own.left,
            bank: -own.bank,
            ..stretch
        };
    }
    // A ramp works one way only, so each stunt is turned round where it stands.
    for group in review.groups() {
        let (points, first) = (
            &old.points[group.points.clone()],
            source(group.points.end - 1),
        );
        let ends = points[0].position.xz() + points[points.len() - 1].position.xz();
        let last = points.len() - 1;
        for (step, point) in points.iter().enumerate() {
            let place = &mut layout.points[(first + step) % count];
            let position = raised(ends - point.position.xz(), point.position.y);
            let stretch = if step == last { *place } else { *point };
            *place = Point {
                position,
                left: point.left,
                right: point.right,
                bank: point.bank,
                ..stretch
            };
        }
    }
}
