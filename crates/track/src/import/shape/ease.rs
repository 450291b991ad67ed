//! Makes room for the road's width: opens corners that are too tight, and parts stretches that run
//! side by side.
//!
//! Both are relaxations. A corner is drawn in until it is round enough, and most of that move is
//! then undone over a longer stretch, so that the lap keeps its length. A hairpin's legs are parted
//! until there is room to turn between them.

use crate::FileError;
use crate::import::ImportNote;
use crate::import::trace::{STEP, Trace};
use crate::road::grid::Grid;
use glam::DVec2;

const ROUNDS: usize = 40;
/// Passes over the tight corners in each round.
const SWEEPS: usize = 12;
/// The fraction of a corner's move that is undone.
const UNDONE: f64 = 0.8;
/// Metres of radius that the inner edge keeps.
const INNER_RADIUS: f64 = 4.5;
/// Metres for which two stretches can be close and still be a crossing.
const LONGEST_CROSSING: f64 = 160.0;

pub(super) fn ease(trace: &mut Trace, notes: &mut Vec<ImportNote>) -> Result<(), FileError> {
    let (mut corners, mut parted) = (0, 0);
    for round in 0..ROUNDS {
        let pushed = part(trace)?;
        let tight: Vec<usize> = (0..trace.points.len())
            .filter(|&index| excess(trace, index, 1.04) > 0.0)
            .collect();
        if round == 0 {
            let runs = tight.chunk_by(|a, b| b - a < 5).count();
            let spans_start = runs > 1
                && trace.closed
                && tight[0] + trace.points.len() - tight[tight.len() - 1] < 5;
            (corners, parted) = (runs - usize::from(spans_start), pushed);
        }
        if pushed == 0 && tight.is_empty() {
            break;
        }
        open(trace, &tight);
        trace.resample();
    }
    if corners > 0 {
        notes.push(ImportNote::EasedCorners(corners));
    }
    if parted as f64 * STEP > 30.0 {
        notes.push(ImportNote::MovedApart {
            metres: parted as f64 * STEP,
        });
    }
    Ok(())
}

fn half_width(trace: &Trace, index: usize) -> f64 {
    trace.points[index].left.max(trace.points[index].right)
}

/// Metres by which a point stands further from its neighbours' chord than the least radius allows,
/// given some slack.
fn excess(trace: &Trace, index: usize, slack: f64) -> f64 {
    let (before, after) = (trace.beside(index, -1), trace.beside(index, 1));
    if before == index || after == index {
        return 0.0;
    }
    let (inward, outward) = (trace.chord(before), trace.chord(index));
    let step = inward.length().midpoint(outward.length());
    let turn = inward
        .normalize_or_zero()
        .distance(outward.normalize_or_zero());
    (turn - slack * step / (half_width(trace, index) + INNER_RADIUS)) * step / 2.0
}

fn shift(trace: &mut Trace, index: usize, by: DVec2) {
    let position = &mut trace.points[index].position;
    (position.x, position.z) = (position.x + by.x, position.z + by.y);
}

fn open(trace: &mut Trace, tight: &[usize]) {
    let near = tight
        .iter()
        .flat_map(|&index| (-12..=12).map(move |by| (index, by)));
    let mut near: Vec<usize> = near.map(|(index, by)| trace.beside(index, by)).collect();
    near.sort_unstable();
    near.dedup();
    let before = trace.clone();
    for &index in (0..SWEEPS).flat_map(|_| &near) {
        let bend = trace.chord(index).normalize_or_zero()
            - trace.chord(trace.beside(index, -1)).normalize_or_zero();
        shift(
            trace,
            index,
            bend.normalize_or_zero() * excess(trace, index, 0.95).max(0.0),
        );
    }
    let undoing: Vec<DVec2> = (0..trace.points.len())
        .map(|index| (before.plan(index) - trace.plan(index)) * UNDONE)
        .collect();
    spread(trace, &undoing);
}

/// Moves each point by a blur of the moves that are asked of it and of those near it.
fn spread(trace: &mut Trace, moves: &[DVec2]) {
    let [x, z] = [0, 1]
        .map(|axis| trace.blurred(&moves.iter().map(|by| by[axis]).collect::<Vec<_>>(), 12.0));
    for index in 0..moves.len() {
        shift(trace, index, DVec2::new(x[index], z[index]));
    }
}

/// A point with another stretch too close beside it.
#[derive(Clone, Copy)]
struct Close {
    index: usize,
    other: usize,
    /// Metres to the other stretch, along this one's normal.
    aside: f64,
    /// Metres that there should be between the two.
    needed: f64,
}

/// Pushes close stretches apart, and returns how many points were pushed.
fn part(trace: &mut Trace) -> Result<usize, FileError> {
    let (close, count) = (close_points(trace)?, trace.points.len());
    let mut pushes = vec![DVec2::ZERO; count];
    let mut pushed = 0;
    for run in close.chunk_by(|a, b| b.index - a.index < 3 && a.other.abs_diff(b.other) < 12) {
        let (first, last) = (run[0], run[run.len() - 1]);
        let is_brief = (run.len() as f64) * STEP < LONGEST_CROSSING;
        let crosses = first.aside * last.aside < 0.0
            && first.aside.abs().min(last.aside.abs()) > 0.2 * first.needed;
        let is_square = run.iter().any(|close| {
            trace
                .heading(close.index)
                .dot(trace.heading(close.other))
                .abs()
                < 0.3
                && close.aside.abs() < 0.5 * close.needed
        });
        if is_brief && (crosses || is_square) {
            continue;
        }
        // Two traces of one street weave across each other, so the whole run takes one side.
        let usual = run.iter().map(|close| close.aside).sum::<f64>() / run.len() as f64;
        let side = (usual + parting(trace, first, -1) + parting(trace, last, 1) + 0.01).signum();
        for close in run.iter().filter(|close| side * close.aside < close.needed) {
            let push = trace.heading(close.index).perp()
                * side
                * (close.needed + 0.8 - side * close.aside)
                / 2.0;
            (pushes[close.index], pushes[close.other]) = (-push, push);
            pushed += 1;
        }
    }
    spread(trace, &pushes);
    Ok(pushed)
}

/// Metres by which the other stretch lies to the side, a little beyond the start or the end of a
/// run.
fn parting(trace: &Trace, end: Close, outwards: isize) -> f64 {
    let inside = trace.beside(end.index, -6 * outwards);
    let ways = [-6, 6].map(|by| trace.plan(trace.beside(end.other, by)));
    let is_further = ways[0].distance(trace.plan(inside)) > ways[1].distance(trace.plan(inside));
    let own = trace.plan(trace.beside(end.index, 6 * outwards));
    trace
        .heading(inside)
        .perp_dot(ways[usize::from(!is_further)] - own)
}

/// Each point that has a later stretch too close, with the nearest point of that.
fn close_points(trace: &Trace) -> Result<Vec<Close>, FileError> {
    // A road may reach 46% of the way to its neighbour, and needs 1.2 m for a verge and a barrier.
    let room = |index: usize| (half_width(trace, index) + 1.2) / 0.92;
    let count = trace.points.len();
    let along = |a: usize, b: usize| {
        STEP * if trace.closed {
            (b - a).min(count + a - b)
        } else {
            b - a
        } as f64
    };
    let needed = |a: usize, b: usize| {
        let to_turn = 2.1 * (half_width(trace, a) + INNER_RADIUS);
        (room(a) + room(b)).max(if along(a, b) < 3.5 * to_turn {
            to_turn
        } else {
            0.0
        })
    };
    let local = |index: usize| (trace.plan(index) - trace.plan(0)).as_vec2();
    let size = 2.2
        * ((0..count)
            .map(|index| half_width(trace, index))
            .fold(0.0, f64::max)
            + INNER_RADIUS);
    let grid = Grid::new(size as f32, (0..count).map(|index| (index, local(index))));
    if grid.fullest().0 as f64 > 8.0 * size {
        return Err(FileError::new(
            "the line covers the same ground too often for the road's width; cut one lap out of it, or give a smaller --width",
        ));
    }
    let nearest = |index: usize| {
        let apart = |other: &usize| trace.plan(*other).distance(trace.plan(index));
        let is_close = |&other: &usize| {
            along(index, other) > 1.7 * needed(index, other) && apart(&other) < needed(index, other)
        };
        let later = grid.near(local(index)).filter(|&other| other > index);
        let other = later
            .filter(is_close)
            .min_by(|a, b| apart(a).total_cmp(&apart(b)))?;
        let aside = trace
            .heading(index)
            .perp_dot(trace.plan(other) - trace.plan(index));
        Some(Close {
            index,
            other,
            aside,
            needed: needed(index, other),
        })
    };
    Ok((0..count).filter_map(nearest).collect())
}
