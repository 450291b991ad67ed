//! Mends a problem by trying remedies, the gentlest first, and surveying what each gives.
//!
//! A remedy is used only if it keeps what the maker meant, as [`intent`] judges. If none does, the
//! fix is refused.

mod banks;
mod heights;
mod plan;
mod remedy;

use super::{Flaw, Problem, Refusal, Review, carry, forks, hazards, intent};
use crate::{Layout, Part};
use remedy::Remedy;

/// How many more remedies may follow the first, for what it leaves or causes.
const FOLLOW_UPS: usize = 3;
/// Metres within which two steep places are the two sides of one hill.
const HILL: f64 = 150.0;

/// The layout with a problem mended, or at least lessened.
pub(super) fn fix(review: &Review, problem: &Problem) -> Result<Layout, Refusal> {
    // Only a fix of heights may fill a valley in.
    let may_fill = matches!(problem.flaw, Flaw::Steep | Flaw::Low | Flaw::Crowded);
    let keeps_intent = |after: &Review| {
        problem.flaw == Flaw::Short
            || (intent::keeps_landmarks(review, after)
                && (may_fill || intent::keeps_valleys(review, after)))
    };
    let mut after = mend(review, problem, &keeps_intent).ok_or(Refusal::NoFix)?;
    for _ in 0..FOLLOW_UPS {
        let is_ours = |left: &&Problem| {
            review
                .problems()
                .iter()
                .all(|old| old == problem || !old.is_beside(left))
        };
        let left = after.problems().iter().find(is_ours);
        match left.and_then(|left| mend(&after, left, &keeps_intent)) {
            Some(better) => after = better,
            None => break,
        }
    }
    Ok(after.layout().clone())
}

/// Applies the one remedy that does most for a problem, of those whose outcome `is_allowed`.
fn mend(
    review: &Review,
    problem: &Problem,
    is_allowed: &dyn Fn(&Review) -> bool,
) -> Option<Review> {
    if let Some(part) = problem.part {
        let layout = match part {
            Part::SideRoad(index) if index < review.layout().side_roads.len() => {
                forks::relay(review, index)
            }
            Part::Hazard(index) if index < review.layout().hazards.len() => {
                hazards::replace(review, index)
            }
            _ => None,
        };
        return layout.map(Review::new);
    }
    if problem.flaw == Flaw::Steep
        && let Some(eased) = banks::ease(review, problem).filter(is_allowed)
    {
        return Some(eased);
    }
    let outcome = |remedy: Remedy| {
        let mut layout = remedy
            .apply(review, problem)
            .filter(|layout| layout != review.layout())?;
        if remedy != Remedy::MoveStart {
            carry::follow(review, &mut layout);
        }
        Some(Review::new(layout.rounded().ok()?))
            .filter(|after| after.road().is_some() && is_allowed(after))
    };
    let remedies = Remedy::all_for(review, problem);
    if problem.flaw == Flaw::Trap {
        // Only another drive can show whether a remedy has worked, so any that does no harm will
        // do.
        return remedies
            .into_iter()
            .filter_map(outcome)
            .find(|after| !after.is_worse_than(review));
    }

    let mut best: Option<Review> = None;
    for remedy in remedies {
        let Some(after) = outcome(remedy) else {
            continue;
        };
        if problem.flaw == Flaw::Short || is_cure(review, problem, &after) {
            return Some(after);
        }
        // Failing a cure, a clear gain will do. A road that cannot be raced at all may need to lose
        // several points before it shows any gain.
        let to_beat = best.as_ref().map_or(0.9 * badness(review), badness);
        let is_last_resort =
            remedy == Remedy::DeletePoint && best.is_none() && review.track().is_none();
        if badness(&after) < to_beat || is_last_resort {
            best = Some(after);
        }
    }
    best
}

/// Whether `after` has nothing wrong where the problem was, and is better as a whole.
fn is_cure(before: &Review, problem: &Problem, after: &Review) -> bool {
    let remains = |other: &Problem| match other.flaw {
        Flaw::Steep => other.position.distance(problem.position) <= HILL,
        _ => other.is_beside(problem),
    };
    !after.problems().iter().any(remains)
        && after.problems().len() < before.problems().len()
        && badness(after) < badness(before)
}

/// A score that grows with the number of problems and the metres that they cover.
fn badness(review: &Review) -> f64 {
    let problems = review
        .problems()
        .iter()
        .map(|problem| 30.0 + problem.span[1] - problem.span[0]);
    problems.sum::<f64>() + 30.0 * f64::from(review.track().is_none())
}
