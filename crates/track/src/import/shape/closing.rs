//! Whether a line that goes round only once is a lap.

use crate::import::ImportNote;
use crate::import::trace::Trace;

/// The fraction of a line's length within which its ends always count as meeting.
const NEAR: f64 = 0.04;
/// Metres between the heights of a line's ends that are more than a receiver drifts.
const CLIMB: f64 = 50.0;

fn gap(trace: &Trace) -> f64 {
    trace.plan(0).distance(trace.plan(trace.points.len() - 1))
}

fn longest_step(trace: &Trace) -> f64 {
    let steps = (0..trace.points.len()).map(|index| trace.chord(index).length());
    steps.fold(0.0, f64::max)
}

/// The cosine of the sharper of the two turns that joining the ends would make.
fn closing_turn(trace: &Trace) -> f64 {
    let last = trace.points.len() - 1;
    let home = (trace.plan(0) - trace.plan(last)).normalize_or_zero();
    let [a, b] = [0, last - 1].map(|end| home.dot(trace.chord(end).normalize_or_zero()));
    a.min(b)
}

/// Whether the gap between a survey's ends is small beside the lap, or is like its other steps.
pub(in crate::import) fn is_surveyed_lap(trace: &Trace) -> bool {
    let (gap, length, longest) = (gap(trace), trace.length(), longest_step(trace));
    let turn = |index: usize| {
        let [a, b] = [index - 1, index].map(|own| trace.chord(own).normalize_or_zero());
        a.dot(b)
    };
    let sharpest = (1..trace.points.len() - 1).map(turn).fold(1.0, f64::min);
    let fits = trace.points.len() < 5 || closing_turn(trace) > sharpest - 0.3;
    let most = if fits { 1.5 * longest } else { longest };
    gap <= most.max(0.02 * length) && gap < 0.75 * length
}

/// Closes a line whose ends nearly meet, or point at each other across a gap like its own steps.
/// `wanted` overrides whether it is a lap.
pub(super) fn close(trace: &mut Trace, wanted: Option<bool>, notes: &mut Vec<ImportNote>) {
    if wanted == Some(false) || trace.points.len() < 3 {
        return;
    }
    let (metres, length) = (gap(trace), trace.length());
    let could_be = metres < 0.35 * length && metres <= 1.5 * longest_step(trace);
    let [foot, top] = [0, trace.points.len() - 1].map(|end| trace.points[end].position.y);
    let is_climb = (top - foot).abs() > CLIMB + 0.1 * metres && metres > 30.0;
    let is_lap = !is_climb && (metres < NEAR * length || could_be && closing_turn(trace) > 0.7);
    if !wanted.unwrap_or(is_lap) {
        if could_be || metres < 3.0 * NEAR * length {
            notes.push(ImportNote::LeftOpen { metres });
        }
        return;
    }
    if metres > 30.0 {
        notes.push(ImportNote::ClosedGap { metres });
    }
    // The last points go if they are at the start or past it.
    while trace.points.len() > 3 {
        let last = trace.points.len() - 1;
        let home = trace.plan(0) - trace.plan(last);
        let is_past = home.dot(trace.chord(0)) < 0.0 && home.dot(trace.chord(last - 1)) < 0.0;
        if home.length() > if is_past { 25.0 } else { 2.0 } {
            break;
        }
        trace.points.pop();
    }
    trace.closed = true;
}
