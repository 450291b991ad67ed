//! The changes that might mend each kind of problem. None of them takes a stunt away.

use super::heights::{self, Anchor};
use super::plan;
use crate::edit::points::{boost, insert, widen};
use crate::edit::problem::SHORTEST;
use crate::edit::{Flaw, Group, Problem, Review, placement, raised, snap, stunts};
use crate::{Layout, Surface};
use glam::DVec3;

/// The grades that a climb is spread to, the steepest first. A spline is steeper than its chords,
/// and a slippery surface allows less.
const GRADES: [f64; 7] = [0.28, 0.23, 0.18, 0.14, 0.1, 0.07, 0.04];
/// Metres before a stunt and after it within which a problem may be the stunt's doing.
const STUNT_REACH: f64 = 40.0;

/// A change to the points round a problem. Lengths are in metres.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Remedy {
    /// Swings round a corner on a circle of this radius.
    Round(f64),
    /// Draws the points within this distance towards their neighbours, in plan.
    Relax(f64),
    /// Spreads a climb out to this grade.
    Spread(Anchor, f64),
    /// Moves this stretch and the one beside it apart, each by this much.
    Separate(f64),
    /// Raises this stretch by this much.
    Lift(f64),
    /// Widens a narrow stretch.
    Widen,
    /// Gives the road round the problem tarmac and barriers.
    Pave,
    /// Adds a boost pad this far before the problem.
    Boost(f64),
    /// Turns the stunt to lie along the road on each side of it, and moves it this fraction of the
    /// way to between them.
    AlignStunt(f64),
    /// Lays the stunt afresh where it fits, at least this far from where it is.
    MoveStunt(f64),
    /// Starts a circuit at the point with the longest run to a stunt.
    MoveStart,
    /// Lengthens an open road by this much.
    Extend(f64),
    /// Takes the roof off the road round the problem.
    Unroof,
    /// Scales the whole track up.
    Enlarge,
    /// Takes out the nearest point that is no part of a stunt.
    DeletePoint,
}

impl Remedy {
    /// The remedies for a problem, the gentlest first.
    pub fn all_for(review: &Review, problem: &Problem) -> Vec<Self> {
        use Remedy::*;
        let small_turns = [Round(15.0), Round(22.0), Relax(0.0), Relax(20.0)];
        let wide_turns = [Round(32.0), Relax(50.0), Relax(110.0)];
        let separations = [4.0, 9.0, 16.0, 28.0].map(Separate);
        let lifts = [2.0, 4.0, 7.0, 11.0].map(Lift);
        let boosts = [70.0, 45.0, 110.0].map(Boost);
        let starts = [MoveStart, Extend(80.0), Extend(200.0)];
        let stunt_moves = [
            AlignStunt(0.0),
            AlignStunt(0.5),
            AlignStunt(1.0),
            MoveStunt(0.0),
        ];
        let last_resorts = [&stunt_moves[..], &[DeletePoint]].concat();
        let mut spreads = Vec::new();
        if heights::has_steep_hill(review, problem) {
            if Anchor::of(review, problem) == Anchor::Bottom {
                spreads.extend(GRADES.map(|grade| Spread(Anchor::Bottom, grade)));
            }
            spreads.extend(GRADES.map(|grade| Spread(Anchor::Top, grade)));
        }
        match problem.flaw {
            // A sharp summit in a bend also makes the bend tighter within the road's surface.
            Flaw::Tight => [&spreads[..], &small_turns, &wide_turns, &last_resorts].concat(),
            Flaw::Steep => [&spreads[..], &small_turns, &stunt_moves].concat(),
            Flaw::Low => [&lifts[..], &separations, &last_resorts].concat(),
            Flaw::Crowded => [
                &[Widen][..],
                &separations,
                &small_turns,
                &[Lift(7.0)],
                &last_resorts,
            ]
            .concat(),
            Flaw::Tangled => vec![DeletePoint],
            Flaw::Jump => vec![MoveStunt(0.0)],
            Flaw::RunUp => [&boosts[..], &starts, &[Pave, MoveStunt(0.0)]].concat(),
            Flaw::Start => starts.into(),
            Flaw::Short => vec![Enlarge],
            Flaw::Roof => vec![Unroof, MoveStunt(30.0)],
            // These are the problems of a side road or a hazard, which is laid afresh.
            Flaw::Fork(_) | Flaw::Hazard => Vec::new(),
            Flaw::Trap => match stunt_near(review, problem) {
                Some(_) => vec![Pave, MoveStunt(30.0)],
                None => vec![Pave, Spread(Anchor::Top, 0.1), Relax(50.0)],
            },
        }
    }

    /// The layout that the remedy gives, or `None` if it does not apply here.
    pub fn apply(self, review: &Review, problem: &Problem) -> Option<Layout> {
        let (mut layout, distance) = (review.layout().clone(), problem.distance());
        let half_span = (problem.span[1] - problem.span[0]) / 2.0;
        let near = |metres: f64| review.points_near(distance, metres + half_span);
        let is_plain = |point: &usize| review.group(*point).is_none();
        let length = review.road()?.length();
        match self {
            Self::Round(radius) => plan::round_corner(&mut layout, review, distance, radius)?,
            Self::Relax(metres) => {
                let points: Vec<usize> = near(metres).into_iter().filter(is_plain).collect();
                plan::relax(&mut layout, &points);
            }
            Self::Spread(anchor, grade) => {
                heights::spread(&mut layout, review, problem, anchor, grade)
            }
            Self::Separate(metres) => {
                let (other, away) = plan::neighbour(review, distance)?;
                plan::push(&mut layout, review, distance, raised(away * metres, 0.0));
                plan::push(&mut layout, review, other, raised(-away * metres, 0.0));
            }
            Self::Lift(metres) => plan::push(&mut layout, review, distance, DVec3::Y * metres),
            Self::Widen => {
                for point in near(30.0) {
                    let own = &mut layout.points[point];
                    widen(own, (8.0 - own.left - own.right).max(0.0));
                }
            }
            Self::Pave => {
                for point in near(120.0)
                    .into_iter()
                    .chain([review.point_before(distance)])
                {
                    let own = &mut layout.points[point];
                    own.edges = own.edges.map(|edge| {
                        if edge.is_barrier() {
                            edge
                        } else {
                            crate::Edge::Rail
                        }
                    });
                    if own.surface != Surface::Boost {
                        own.surface = Surface::Tarmac;
                    }
                }
            }
            Self::Boost(metres) => {
                let point = insert(&mut layout, review, (distance - metres).max(0.0)).ok()?;
                let with_point = Review::new(layout.clone());
                boost(&mut layout, &with_point, point).ok()?;
                layout = layout.rounded().ok()?;
            }
            Self::AlignStunt(fraction) => {
                plan::align(&mut layout, stunt_near(review, problem)?, fraction)?
            }
            Self::MoveStunt(least_shift) => {
                let group = stunt_near(review, problem)?;
                stunts::delete(&mut layout, review, group.handle);
                let without = Review::new(layout);
                let gap = without.stretch(group.points.start)?;
                let middle = gap.start.midpoint(gap.end);
                layout = placement::fit_near(&without, middle, least_shift, group.kind)?.layout;
            }
            Self::MoveStart => {
                let road = review.road().filter(|road| road.is_closed())?;
                let run_up = |point: &usize| {
                    let to_stunts = road
                        .stunts()
                        .iter()
                        .filter_map(|stunt| stunt.metres_to(road, review.distance(*point)?));
                    to_stunts.fold(f64::MAX, f64::min)
                };
                let plain = (0..layout.points.len())
                    .filter(|&point| review.group(point).is_none() && !layout.points[point].gap);
                let start = plain.max_by(|a, b| run_up(a).total_cmp(&run_up(b)))?;
                layout.points.rotate_left(start);
            }
            Self::Extend(metres) => {
                let at_start = problem.flaw == Flaw::RunUp || distance < length / 2.0;
                plan::extend(&mut layout, at_start, metres)?;
            }
            Self::Unroof => {
                for point in review.points_over(problem.span) {
                    layout.points[point].tunnel = false;
                }
            }
            Self::Enlarge => {
                let (centre, scale) = (layout.points[0].position, 1.5 * SHORTEST / length);
                for point in &mut layout.points {
                    point.position = snap(centre + (point.position - centre) * scale);
                }
            }
            Self::DeletePoint => {
                let away =
                    |point: &usize| layout.points[*point].position.distance(problem.position);
                let plain = near(STUNT_REACH)
                    .into_iter()
                    .filter(|point| is_plain(point) && !layout.points[*point].gap);
                let point = plain.min_by(|a, b| away(a).total_cmp(&away(b)))?;
                layout.points.remove(point);
            }
        }
        layout.rounded().ok()
    }
}

/// The jump or the loop that is nearest to a problem, if the problem is on it or close to it.
fn stunt_near<'a>(review: &'a Review, problem: &Problem) -> Option<&'a Group> {
    let gap = |group: &Group| match review.stretch(group.handle) {
        Some(stretch) => (stretch.start - problem.span[1]).max(problem.span[0] - stretch.end),
        None => f64::MAX,
    };
    let nearest = review
        .groups()
        .iter()
        .min_by(|a, b| gap(a).total_cmp(&gap(b)));
    nearest.filter(|group| gap(group) < STUNT_REACH)
}
