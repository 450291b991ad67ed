//! Finds a typical whole lap in a line that goes round more than once.
//!
//! A lap runs from a place to the next time that the line passes there the same way. A circuit's
//! parallel straights look like that too, so the line must also go on to retrace itself.

use super::Noise;
use crate::import::median;
use crate::import::trace::{STEP, Trace};
use crate::road::grid::Grid;
use crate::road::track::MAX_LENGTH;
use glam::{DMat2, DVec2};

/// Metres within which a line is on its own earlier path, with no drift.
const SAME_ROAD: f64 = 6.0;
/// The most metres by which a receiver drifts from one lap to the next.
pub(super) const DRIFT: f64 = 20.0;
/// Metres for which a line must keep to its earlier path, to count as a second lap.
const RETRACED: f64 = 300.0;
/// The least metres of a lap.
const SHORTEST: f64 = 100.0;
/// How many places along the line are tried as the start of a lap.
const STARTS: usize = 1500;

/// One lap of a line.
pub(super) struct Lap {
    /// The indices of the line's points at or just after the lap's start and its end.
    pub first: usize,
    pub last: usize,
    pub metres: f64,
    /// The lap, closed, with the drift between its ends spread along it.
    pub ring: Trace,
    /// The metres by which the whole line moves from each lap to the next.
    pub drift: DVec2,
}

/// Two indices of an evenly spaced line that are at the same place.
#[derive(Clone, Copy)]
struct Return {
    from: usize,
    to: usize,
    /// The metres between them.
    gap: f64,
}

/// The lap that is most like the others, and has the fewest stops and dropouts.
pub(super) fn best(trace: &Trace, stops: &[usize], noise: Noise) -> Option<Lap> {
    // The search needs only a few laps, however long the session is.
    let mut along = vec![0.0];
    for index in 0..trace.points.len().checked_sub(1)? {
        let next = along[index] + trace.chord(index).length();
        if next > 3.0 * MAX_LENGTH {
            break;
        }
        along.push(next);
    }
    let length = along[along.len() - 1];
    if length < SHORTEST || along.len() < 4 {
        return None;
    }
    let mut even = Trace::open(trace.points[..along.len()].to_vec());
    even.round_corners();
    let count = even.points.len();
    let source = |index: usize| {
        let metres = length * index as f64 / (count - 1) as f64;
        along
            .partition_point(|&own| own < metres)
            .min(along.len() - 1)
    };

    let is_drawn_closed = trace.plan(0).distance(trace.plan(trace.points.len() - 1)) < 1.0;
    let search = Search {
        even: &even,
        near: SAME_ROAD + noise.metres,
        may_drift: !is_drawn_closed,
    };
    let mut returns = search.returns();
    returns.retain(|own| search.is_lap(own));
    let usual = median(returns.iter().map(|own| (own.to - own.from) as f64));

    // A dropout is a step far longer than those beside it.
    let step = |index: usize| along[index + 1] - along[index];
    let mut lost = vec![0.0];
    for index in 0..along.len() - 1 {
        let beside = step(index.saturating_sub(1)).min(step((index + 1).min(along.len() - 2)));
        lost.push(lost[index] + (step(index) - 2.0 * beside - 10.0).max(0.0));
    }
    let cost = |own: &Return| {
        let (first, last, points) = (source(own.from), source(own.to), (own.to - own.from) as f64);
        let [before, after] = [first, last].map(|end| stops.partition_point(|&stop| stop < end));
        (points / usual - 1.0).abs()
            + 0.03 * (after - before) as f64
            + (0.3 * (lost[last] - lost[first]) + 2.0 * own.gap) / (points * STEP)
    };
    let drift = search.steady_drift(&returns);
    let best = returns
        .into_iter()
        .min_by(|a, b| cost(a).total_cmp(&cost(b)))?;

    let mut points = even.points[best.from..best.to].to_vec();
    let gap = even.points[best.to].position - points[0].position;
    for (index, point) in points.iter_mut().enumerate() {
        point.position -= gap * index as f64 / (best.to - best.from) as f64;
    }
    let ring = Trace {
        points,
        closed: true,
    };
    Some(Lap {
        first: source(best.from),
        last: source(best.to),
        metres: ring.length(),
        ring,
        drift,
    })
}

struct Search<'a> {
    even: &'a Trace,
    /// Metres within which two passes are surely the same road.
    near: f64,
    may_drift: bool,
}

impl Search<'_> {
    fn apart(&self, a: usize, b: usize) -> f64 {
        self.even.plan(a).distance(self.even.plan(b))
    }

    /// The cosine of the angle between the line's courses at two points.
    fn agreement(&self, a: usize, b: usize) -> f64 {
        let [a, b] = [a, b].map(|index| {
            let [behind, ahead] = [-3, 3].map(|by| self.even.plan(self.even.beside(index, by)));
            (ahead - behind).normalize_or_zero()
        });
        a.dot(b)
    }

    /// The most metres between two passes that are some points apart along the line.
    fn tolerance(&self, points: usize) -> f64 {
        let drift = if self.may_drift {
            0.02 * STEP * points as f64
        } else {
            0.0
        };
        drift.min(DRIFT).max(self.near)
    }

    /// For places all along the line, the next time that it passes each the same way.
    fn returns(&self) -> Vec<Return> {
        let count = self.even.points.len();
        let local = |index: usize| (self.even.plan(index) - self.even.plan(0)).as_vec2();
        let grid = Grid::new(DRIFT as f32, (0..count).map(|index| (index, local(index))));
        let next_pass = |from: usize| {
            let is_pass = |&to: &usize| {
                to >= from + (SHORTEST / STEP) as usize
                    && self.apart(from, to) < self.tolerance(to - from)
                    && self.agreement(from, to) > 0.9
            };
            let first = grid.near(local(from)).filter(is_pass).min()?;
            let pass = first..count.min(first + (2.0 * DRIFT / STEP) as usize);
            let to = pass.min_by(|&a, &b| self.apart(from, a).total_cmp(&self.apart(from, b)))?;
            let gap = self.apart(from, to);
            Some(Return { from, to, gap })
        };
        (0..count)
            .step_by(count / STARTS + 1)
            .filter_map(next_pass)
            .collect()
    }

    /// The metres for which two passes keep together in one direction, up to `most` points, and
    /// whether they do so until the line ends. They may part for a while, as at a dropout.
    fn together(&self, own: &Return, by: isize, most: usize) -> (f64, bool) {
        let (count, tolerance) = (self.even.points.len(), self.tolerance(own.to - own.from));
        let (mut a, mut b, mut matched, mut parted) = (own.from, own.to, 0, 0);
        while matched < most && parted < 80 {
            let ends =
                [a, b].map(|index| index.checked_add_signed(by).filter(|&next| next < count));
            let [Some(next_a), Some(next_b)] = ends else {
                return (matched as f64 * STEP, parted < 10);
            };
            // The two passes differ a little in length, so one may wait for the other.
            let moves = [(next_a, next_b), (next_a, b), (a, next_b)];
            let moves = &moves[..if (matched + parted) % 4 == 0 { 3 } else { 1 }];
            let nearest = moves
                .iter()
                .min_by(|x, y| self.apart(x.0, x.1).total_cmp(&self.apart(y.0, y.1)));
            (a, b) = *nearest.unwrap_or(&moves[0]);
            if self.apart(a, b) < tolerance {
                (matched, parted) = (matched + 1, 0);
            } else {
                parted += 1;
            }
        }
        (matched as f64 * STEP, false)
    }

    /// The least-squares fit of one shift to all the returns. Each shows only the part of it that is
    /// across the road.
    fn steady_drift(&self, returns: &[Return]) -> DVec2 {
        let (mut moments, mut sum) = (DMat2::IDENTITY * 0.02 * returns.len() as f64, DVec2::ZERO);
        for own in returns {
            let across = self.even.heading(own.from).perp();
            moments += DMat2::from_cols(across * across.x, across * across.y);
            sum += across * across.dot(self.even.plan(own.to) - self.even.plan(own.from));
        }
        moments.inverse() * sum
    }

    fn is_lap(&self, own: &Return) -> bool {
        let (count, points) = (self.even.points.len(), own.to - own.from);
        let lap = points as f64 * STEP;
        let enough = match own.gap < self.near {
            true => RETRACED.min(lap / 2.0),
            false => (lap / 2.0).min(5.0 * RETRACED),
        };
        let [ahead, behind] =
            [1, -1].map(|by| self.together(own, by, (enough / STEP) as usize + 1));
        let retraced = ahead.0 + behind.0;
        let ran_past_start = ahead.1 && behind.1 && retraced > 20.0;
        // A lap with a lead-in and a lead-out may only touch itself, at the start line.
        let touches = own.gap < self.near / 2.0
            && self.agreement(own.from, own.to) > 0.98
            && 3 * points > 2 * count
            && count - points > 10
            && self.apart(0, count - 1) > self.near;
        retraced >= enough || ran_past_start || touches
    }
}
