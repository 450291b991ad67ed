//! Mends a problem by trying remedies, the gentlest first, and surveying what each gives.

use super::change::{insert, widen};
use super::problem::SHORTEST;
use super::{Edit, Flaw, Problem, Refusal, Review, raised, snap, stunts};
use crate::{Layout, Point, Surface};
use glam::{DVec2, DVec3, Vec3Swizzles};

const FOLLOW_UPS: usize = 3;
/// Metres within which two problems are in one place.
const SAME_PLACE: f64 = 30.0;
/// The same for the two sides of a hill.
const HILL: f64 = 150.0;

/// A change to the points round a problem. The numbers are metres.
#[derive(Clone, Copy)]
enum Remedy {
    /// Swings round a corner on a circle of this radius.
    Round(f64),
    /// Draws the points within this distance towards their neighbours.
    Relax(f64),
    /// The same for heights and banks.
    Level(f64),
    /// Moves this stretch and the one beside it apart.
    Part(f64),
    /// Raises this stretch.
    Lift(f64),
    Widen,
    /// Tarmac and barriers.
    Pave,
    /// A boost pad this far before.
    Boost(f64),
    /// Takes the stunt out, and lays it again.
    Relay,
    MoveStart,
    Enlarge,
    /// Takes out the nearest point or stunt.
    Delete,
}

fn remedies(flaw: Flaw) -> Vec<Remedy> {
    use Remedy::*;
    let round = [
        Round(15.0),
        Round(22.0),
        Relax(0.0),
        Relax(20.0),
        Round(32.0),
        Relax(50.0),
        Relax(110.0),
    ];
    let level = [
        Level(0.0),
        Level(30.0),
        Level(70.0),
        Level(160.0),
        Level(400.0),
        Level(1e6),
    ];
    let part = [Part(4.0), Part(9.0), Part(16.0), Part(28.0)];
    let lift = [Lift(2.0), Lift(4.0), Lift(7.0)];
    match flaw {
        Flaw::Tight => round.into(),
        Flaw::Steep => [&level[..], &round[..4]].concat(),
        Flaw::Low => [&lift[..], &part, &level[3..]].concat(),
        Flaw::Crowded => [&[Widen][..], &part, &round[..4], &lift[2..]].concat(),
        Flaw::Jump => vec![Relay],
        Flaw::RunUp => vec![Pave, Boost(70.0), Boost(45.0), Boost(110.0), MoveStart],
        Flaw::Start => vec![MoveStart],
        Flaw::Short => vec![Enlarge],
        Flaw::Tangled | Flaw::Trap => Vec::new(),
    }
}

/// Whatever is left of the problem after one remedy, or has come of it, gets another.
pub(super) fn fix(review: &Review, problem: &Problem) -> Result<Layout, Refusal> {
    let mut after = Review::new(remedy(review, problem)?);
    for _ in 0..FOLLOW_UPS {
        let is_new = |left: &&Problem| {
            review
                .problems()
                .iter()
                .all(|old| old == problem || old.position.distance(left.position) > SAME_PLACE)
        };
        match after
            .problems()
            .iter()
            .find(is_new)
            .map(|left| remedy(&after, left))
        {
            Some(Ok(layout)) => after = Review::new(layout),
            _ => break,
        }
    }
    Ok(after.layout().clone())
}

fn remedy(review: &Review, problem: &Problem) -> Result<Layout, Refusal> {
    const NO_CURE: Refusal = "That cannot be mended by itself; move the points round it";
    let tried = |remedy: Remedy| {
        remedy
            .apply(review, problem)
            .filter(|layout| layout != review.layout())
    };
    if problem.flaw == Flaw::Trap {
        // Only another drive can show whether this has worked.
        let remedies = match stunt_near(review, problem.distance()) {
            Some(_) => &[Remedy::Pave, Remedy::Delete][..],
            None => &[Remedy::Pave, Remedy::Level(70.0), Remedy::Relax(50.0)],
        };
        return remedies.iter().copied().find_map(tried).ok_or(NO_CURE);
    }
    let mut best = None;
    for remedy in remedies(problem.flaw).into_iter().chain([Remedy::Delete]) {
        let Some(after) = tried(remedy)
            .map(Review::new)
            .filter(|after| after.road().is_some())
        else {
            continue;
        };
        let is_gone = after.problems().iter().all(|other| {
            other.position.distance(problem.position)
                > if other.flaw == Flaw::Steep {
                    HILL
                } else {
                    SAME_PLACE
                }
        });
        let is_cured = after.problems().len() < review.problems().len() && is_gone;
        if is_cured && badness(&after) < badness(review) || problem.flaw == Flaw::Short {
            return Ok(after.layout().clone());
        }
        // Failing a cure, a clear gain will do; and failing that, one point fewer.
        let is_last = matches!(remedy, Remedy::Delete) && best.is_none();
        if is_last || badness(&after) < best.as_ref().map_or(0.9 * badness(review), badness) {
            best = Some(after);
        }
    }
    best.map(|best| best.layout().clone()).ok_or(NO_CURE)
}

fn badness(review: &Review) -> f64 {
    let problems = review
        .problems()
        .iter()
        .map(|problem| 30.0 + problem.span[1] - problem.span[0]);
    problems.sum::<f64>() + 30.0 * f64::from(review.track().is_none())
}

/// The handle of a stunt that a car would be in, or just out of, at a distance.
fn stunt_near(review: &Review, distance: f64) -> Option<usize> {
    let mut handles = review.groups().iter().map(|group| group.handle);
    handles.find(|&handle| {
        review
            .stretch(handle)
            .is_some_and(|stretch| (stretch.start..stretch.end + 40.0).contains(&distance))
    })
}

impl Remedy {
    fn apply(self, review: &Review, problem: &Problem) -> Option<Layout> {
        let (mut layout, distance) = (review.layout().clone(), problem.distance());
        let near = |metres: f64| {
            review.points_near(distance, metres + (problem.span[1] - problem.span[0]) / 2.0)
        };
        let free = |metres: f64| -> Vec<usize> {
            near(metres)
                .into_iter()
                .filter(|&point| review.group(point).is_none())
                .collect()
        };
        let nearest = *review.points_near(distance, 0.0).first()?;
        match self {
            Self::Round(radius) => round(&mut layout, review, distance, radius)?,
            Self::Relax(metres) => relax(
                &mut layout,
                &free(metres),
                DVec3::new(1.0, 0.0, 1.0),
                free(metres).len(),
            ),
            Self::Level(metres) => {
                relax(
                    &mut layout,
                    &free(metres),
                    DVec3::Y,
                    2 + (metres / 8.0).min(400.0) as usize,
                );
                free(metres).into_iter().for_each(|point| {
                    layout.points[point].bank = (layout.points[point].bank / 2.0).trunc()
                });
            }
            Self::Part(metres) => {
                let (other, away) = neighbour(review, distance)?;
                push(&mut layout, review, distance, raised(away * metres, 0.0));
                push(&mut layout, review, other, raised(-away * metres, 0.0));
            }
            Self::Lift(metres) => push(&mut layout, review, distance, DVec3::Y * metres),
            Self::Widen => near(30.0).into_iter().for_each(|point| {
                let own = &mut layout.points[point];
                widen(own, (8.0 - own.left - own.right).max(0.0));
            }),
            Self::Pave => {
                for point in near(120.0)
                    .into_iter()
                    .chain([review.point_before(distance)])
                {
                    let own = &mut layout.points[point];
                    own.barriers = true;
                    own.surface = if own.surface == Surface::Boost {
                        own.surface
                    } else {
                        Surface::Tarmac
                    };
                }
            }
            Self::Boost(metres) => {
                let point = insert(&mut layout, review, (distance - metres).max(0.0)).ok()?;
                layout = Edit::Boost(point).apply(&Review::new(layout)).ok()?.0;
            }
            Self::Relay => {
                let group = review.group(nearest)?;
                stunts::delete(&mut layout, review, nearest);
                layout = Edit::Stunt(group.points.start, group.kind)
                    .apply(&Review::new(layout))
                    .ok()?
                    .0;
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
            Self::Enlarge => {
                let (centre, scale) = (
                    layout.points[0].position,
                    1.5 * SHORTEST / review.road()?.length(),
                );
                layout.points.iter_mut().for_each(|point| {
                    point.position = snap(centre + (point.position - centre) * scale)
                });
            }
            Self::Delete => {
                let stunt = stunt_near(review, distance).filter(|_| problem.flaw == Flaw::Trap);
                stunts::delete(&mut layout, review, stunt.unwrap_or(nearest));
            }
        }
        layout.rounded().ok()
    }
}

/// Moves points half of the way to between their neighbours, along some axes, several times over.
fn relax(layout: &mut Layout, points: &[usize], axes: DVec3, rounds: usize) {
    let count = layout.points.len();
    for &index in (0..rounds.min(400)).flat_map(|_| points) {
        let own = layout.points[index].position;
        let neighbours =
            [index + count - 1, index + 1].map(|other| layout.points[other % count].position);
        let [before, after] = match layout.closed {
            false if (index == 0 || index + 1 == count) && axes.y == 0.0 => continue,
            false if index == 0 => [neighbours[1]; 2],
            false if index + 1 == count => [neighbours[0]; 2],
            _ => neighbours,
        };
        let [behind, ahead] = [before, after].map(|other| other.xz().distance(own.xz()));
        let between = before.lerp(after, behind / (behind + ahead).max(1e-6));
        layout.points[index].position += (between - own) * axes / 2.0;
    }
    points
        .iter()
        .for_each(|&index| layout.points[index].position = snap(layout.points[index].position));
}

/// Replaces the points of a corner with some on a circle that touches its tip from inside.
fn round(layout: &mut Layout, review: &Review, distance: f64, radius: f64) -> Option<()> {
    let (road, corner) = (review.road()?, review.points_near(distance, 1.5 * radius));
    let (first, last, count) = (corner[0], corner[corner.len() - 1], layout.points.len());
    let is_at_an_end = !layout.closed && (first == 0 || last + 1 == count);
    if is_at_an_end
        || corner.len() + 2 > count
        || corner.iter().any(|&point| review.group(point).is_some())
    {
        return None;
    }
    let tip = review.point_at(distance)?;
    let [from, to] =
        [first + count - 1, last + 1].map(|point| layout.points[point % count].position.xz());
    let [back, on] = [from, to].map(|end| (end - tip.position.xz()).normalize_or_zero());
    let inwards = (back + on).try_normalize()?;
    let centre = tip.position.xz() + inwards * radius;
    // The road turns by twice this, and no point is more than 60° round from the last.
    let half = (-back).angle_to(on) / 2.0;
    let half = if half.abs() > 1.5 {
        -f64::from(road.at(distance).curvature.signum()) * half.abs()
    } else {
        half
    };
    let shares: &[f64] = if half.abs() > 1.0 {
        &[-1.1, -0.55, 0.0, 0.55, 1.1]
    } else {
        &[-1.0, 0.0, 1.0]
    };
    let arc = shares.iter().map(|share| {
        let plan = centre - DVec2::from_angle(share * half).rotate(inwards) * radius;
        Point {
            position: snap(raised(plan, tip.position.y)),
            ..tip
        }
    });
    // The corner may hold the start, which then moves to its way out.
    let turn = if first > last || first == 0 {
        last + 1
    } else {
        0
    };
    layout.points.rotate_left(turn % count);
    let first = (first + count - turn) % count;
    layout.points.splice(first..first + corner.len(), arc);
    if turn > 0 {
        layout.points.rotate_right(1);
    }
    Some(())
}

/// The distance of the nearest other stretch, and the direction away from it.
fn neighbour(review: &Review, distance: f64) -> Option<(f64, DVec2)> {
    let road = review.road()?;
    let own = road.at(distance);
    let apart = |other: &f64| road.at(*other).position.xz().distance(own.position.xz());
    let others = road.distances(2.0).filter(|other| {
        road.between(distance, *other).abs() > 20.0 + 1.6 * f64::from(apart(other))
    });
    let other = others.min_by(|a, b| apart(a).total_cmp(&apart(b)))?;
    let side = (own.position - road.at(other).position)
        .dot(own.left())
        .signum();
    Some((other, (own.left().xz() * side).as_dvec2().try_normalize()?))
}

/// Moves the road at a distance, and the road on each side by less and less.
fn push(layout: &mut Layout, review: &Review, distance: f64, by: DVec3) {
    let Some(road) = review.road() else { return };
    let away = |point: usize| {
        road.between(
            distance,
            review.distance(review.handle(point)).unwrap_or(0.0),
        )
        .abs()
    };
    let before = review.point_before(distance);
    let reach = 60.0 + 3.0 * by.length() + 8.0 * by.y;
    let ends = [before, (before + 1) % layout.points.len()];
    for (index, point) in layout.points.iter_mut().enumerate() {
        let is_an_end = ends
            .iter()
            .any(|&end| review.handle(end) == review.handle(index));
        let share = if is_an_end {
            1.0
        } else {
            1.0 - crate::smoothstep(0.2 * reach, reach, away(index))
        };
        point.position += snap(by * share);
    }
}
