//! Takes a receiver's faults out of a line: stray fixes, jitter, and the scribble of a stop.

use super::Noise;
use crate::Point;
use crate::import::trace::{Trace, blend};
use crate::import::{diagonal, median};
use glam::{DVec2, Vec3Swizzles};

/// The fewest points among which one can be told to be a stray.
const FEWEST: usize = 30;
/// The most strays in a row.
const LONGEST_STRAY: usize = 50;
/// The least metres by which a stray is off the line.
const LEAST_JUMP: f64 = 10.0;
/// The metres across a stop, for a receiver with no noise.
const STOP: f64 = 12.0;

pub(super) struct Cleaned {
    pub strays: usize,
    /// The indices of the points at which the line stopped.
    pub stops: Vec<usize>,
    pub noise: Noise,
}

pub(super) fn clean(trace: &mut Trace) -> Cleaned {
    let points = &mut trace.points;
    // A logger that is quicker than its receiver repeats each fix.
    points.dedup_by(|a, b| a.position.xz() == b.position.xz());
    let count = points.len();
    points.retain(|point| {
        point.position.xz().abs().max_element() < 1e9 && !point.position.xz().is_nan()
    });
    drop_far_ends(points);
    drop_jumps(points);
    let strays = count - points.len();
    if points.len() < 2 {
        let (stops, noise) = Default::default();
        return Cleaned {
            strays,
            stops,
            noise,
        };
    }

    let metres = trace.noise();
    let fixes = trace.points.len();
    let stood = merge_jitter(&mut trace.points, 1.0 + 3.0 * metres);
    let stops = drop_scribbles(&mut trace.points, stood, STOP + 3.0 * metres);
    let spacing = trace.length() / fixes as f64;
    Cleaned {
        strays,
        stops,
        noise: Noise { metres, spacing },
    }
}

fn plan(point: &Point) -> DVec2 {
    point.position.xz()
}

/// Drops the first or last few fixes if they are somewhere else, as when a receiver starts with the
/// last place that it knew.
fn drop_far_ends(points: &mut Vec<Point>) {
    let count = points.len();
    if count < FEWEST {
        return;
    }
    let few = (count / 10).max(3);
    let size = diagonal(
        points[few..count - few]
            .iter()
            .map(|point| point.position.with_y(0.0)),
    );
    let is_leap = |&index: &usize| {
        plan(&points[index]).distance(plan(&points[index - 1])) > 2.0 * size + 1000.0
    };
    let first = (1..=few).rfind(is_leap).unwrap_or(0);
    let end = (count - few..count).find(is_leap).unwrap_or(count);
    points.truncate(end);
    points.drain(..first);
}

/// Drops each run of fixes that the line jumps out to and back from, to go on just as it would have.
fn drop_jumps(points: &mut Vec<Point>) {
    let count = points.len();
    if count < FEWEST {
        return;
    }
    let step = |to: usize| plan(&points[to]) - plan(&points[to - 1]);
    let sample = (2..count).step_by(count / 5000 + 1);
    let usual = median(sample.map(|to| step(to).distance(step(to - 1))));
    // A line that was traced has long steps among short ones, and nothing can be expected of them.
    let is_uneven = |&to: &usize| {
        let [a, b] = [to - 1, to].map(|to| step(to).length());
        a.max(b) > LEAST_JUMP + 1.5 * a.min(b)
    };
    let is_traced = (2..count).filter(is_uneven).count() > 8 + count / 12;
    let (longest, slack) = if is_traced {
        (2, 0.05)
    } else {
        (LONGEST_STRAY, 0.5)
    };
    let mut is_stray = vec![false; count];
    let mut first = 2;
    while first + 2 < count {
        let before = step(first - 1);
        let least = LEAST_JUMP.max(6.0 * usual).max(0.6 * before.length());
        let out = step(first).distance(before);
        let is_back = |&next: &usize| {
            let after = step(next + 1);
            let back = step(next).distance(after);
            let expected = before.midpoint(after) * (next + 1 - first) as f64;
            let miss = expected.distance(plan(&points[next]) - plan(&points[first - 1]));
            let detour = || {
                let path: f64 = (first..=next).map(|to| step(to).length()).sum();
                path - plan(&points[next]).distance(plan(&points[first - 1]))
            };
            back > least && miss < slack * out.min(back) && detour() > 0.4 * out.min(back)
        };
        let mut ends = first + 1..(first + longest).min(count - 1);
        match (out > least).then(|| ends.find(is_back)).flatten() {
            Some(next) => {
                is_stray[first..next].fill(true);
                first = next + 2;
            }
            None => first += 1,
        }
    }
    let mut is_stray = is_stray.into_iter();
    points.retain(|_| is_stray.next() == Some(false));
}

/// Replaces each run of points within `radius` metres of their mean by that mean. Returns, for each
/// point that is left, whether its run was so long that the receiver stood still.
fn merge_jitter(points: &mut Vec<Point>, radius: f64) -> Vec<bool> {
    let ends = [points[0], points[points.len() - 1]];
    let mut sizes: Vec<u32> = Vec::new();
    for index in 0..points.len() {
        let (point, merged) = (points[index], sizes.len());
        match sizes.last_mut() {
            Some(size) if plan(&points[merged - 1]).distance(plan(&point)) < radius => {
                *size += 1;
                points[merged - 1] = blend(&points[merged - 1], &point, 1.0 / f64::from(*size));
            }
            _ => {
                points[merged] = point;
                sizes.push(1);
            }
        }
    }
    points.truncate(sizes.len());
    // A line that was drawn closed stays so.
    if plan(&ends[0]) == plan(&ends[1]) && points.len() > 2 {
        points[sizes.len() - 1] = points[0];
    }
    let usual = median(sizes.iter().map(|&size| size.into()));
    let stood = |size: u32| f64::from(size) > 12.0 * usual && sizes.len() >= FEWEST;
    sizes.iter().map(|&size| stood(size)).collect()
}

/// Goes straight across each place where the line turns back on itself within `radius` metres. A
/// hairpin turns back once, and a stop or a step back does so at least twice. Returns the index of
/// each such place, and of each where the receiver `stood`.
fn drop_scribbles(points: &mut Vec<Point>, stood: Vec<bool>, radius: f64) -> Vec<usize> {
    let (mut index, mut kept, mut stops) = (0, 0, Vec::<usize>::new());
    let count = points.len();
    while index < count {
        let from = plan(&points[index]);
        let mut inside = (index + 1..count).take(2000);
        let out = inside.find(|&other| plan(&points[other]).distance(from) > radius);
        let out = out.unwrap_or((index + 2000).min(count - 1));
        let (mut path, mut reversals, mut last) = (0.0, 0, DVec2::ZERO);
        for pair in points[index..=out].windows(2) {
            let step = plan(&pair[1]) - plan(&pair[0]);
            reversals += usize::from(step.dot(last) < 0.0);
            (path, last) = (path + step.length(), step);
        }
        let direct = from.distance(plan(&points[out]));
        let is_scribble = reversals >= 2 || (out > index + 2 && path > direct + 2.5 * radius);
        let next = if is_scribble { out } else { index + 1 };
        let is_stop = is_scribble || stood[index];
        let is_known =
            |&stop: &usize| plan(&points[stop]).distance(from) < 3.0 * radius && kept - stop < 30;
        if is_stop && !stops.last().is_some_and(is_known) {
            stops.push(kept);
        }
        points[kept] = points[index];
        (index, kept) = (next, kept + 1);
    }
    points.truncate(kept);
    stops
}
