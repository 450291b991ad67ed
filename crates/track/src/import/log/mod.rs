//! Reduces a recorded session to one clean lap.
//!
//! It goes by the line's shape alone, since many files have no times or speeds.

mod average;
mod clean;
mod laps;

use super::ImportNote;
use super::trace::Trace;
use glam::{DVec2, DVec3};

/// What is known of how a line was recorded, which decides how it is smoothed.
#[derive(Clone, Copy, Default)]
pub(super) struct Noise {
    /// About how many metres each point strays at random.
    pub metres: f64,
    /// The metres between points, counting those of every lap that was averaged.
    pub spacing: f64,
}

/// Leaves out a line's strays and stops. Unless it is to stay open, its laps are averaged into one.
pub(super) fn reduce(trace: &mut Trace, is_open: bool, notes: &mut Vec<ImportNote>) -> Noise {
    if let Some(run) = first_run(trace) {
        trace.points.truncate(run);
        notes.push(ImportNote::KeptOneRun);
    }
    let cleaned = clean::clean(trace);
    notes.extend((cleaned.strays > 0).then_some(ImportNote::StrayPoints(cleaned.strays)));
    notes.extend((!cleaned.stops.is_empty()).then_some(ImportNote::Stops(cleaned.stops.len())));
    let mut noise = cleaned.noise;
    if let Some(mut lap) = laps::best(trace, &cleaned.stops, noise).filter(|_| !is_open) {
        // Drift along the road lengthens or shortens a lap, so it goes before the lap is measured.
        let length = trace.length();
        if lap.drift.length() > 1.0 && length > 1.5 * lap.metres {
            let steadied = steadied(trace, lap.drift / lap.metres);
            if let Some(own) = laps::best(&steadied, &cleaned.stops, noise) {
                (*trace, lap) = (steadied, own);
            }
        }
        let averaged = average::average(trace, &lap, noise);
        *trace = averaged.lap;
        noise.spacing /= averaged.laps.max(1.0);
        let laps = (averaged.laps.round() as usize).max(1);
        let metres = Some(averaged.left_out).filter(|&metres| metres > 30.0);
        if length > 1.05 * lap.metres || metres.is_some() {
            let metres = metres.unwrap_or(0.0);
            notes.push(ImportNote::KeptOneLap { laps, metres });
        }
    }
    noise
}

/// How many points the first run has, if the line leaps back to its start and goes the same way
/// again, as a hill climb's log does when the logger is off between runs.
fn first_run(trace: &Trace) -> Option<usize> {
    const FEWEST: usize = 30;
    let step = |index: usize| trace.chord(index).length();
    let count = trace.points.len();
    let mut metres = 0.0;
    (0..count.saturating_sub(FEWEST)).find_map(|index| {
        let is_leap = index >= FEWEST && step(index) > 200_f64.max(0.15 * metres);
        metres += step(index);
        let is_alone =
            || (1..=3).all(|by| step(index - by).max(step(index + by)) < step(index) / 8.0);
        let is_home = |by: usize| trace.plan(index + by).distance(trace.plan(0)) < 50.0;
        (is_leap && is_alone() && is_home(1)).then_some(index + 1)
    })
}

/// A line without a drift of some metres for each metre of travel.
fn steadied(trace: &Trace, rate: DVec2) -> Trace {
    let (mut steadied, mut metres) = (trace.clone(), 0.0);
    for (index, point) in steadied.points.iter_mut().enumerate() {
        point.position -= DVec3::new(rate.x, 0.0, rate.y) * metres;
        metres += trace.chord(index).length();
    }
    steadied
}

/// Whether a line in metres was recorded rather than surveyed: it has strays, or more than a lap.
pub(super) fn is_session(trace: &Trace) -> bool {
    let mut trace = trace.clone();
    let cleaned = clean::clean(&mut trace);
    let is_more = |lap: laps::Lap| {
        let [from, to] = [lap.first, lap.last].map(|index| trace.points[index].position.y);
        (from - to).abs() < 4.0 && trace.length() > 1.01 * lap.metres + 10.0
    };
    cleaned.strays > 0
        || first_run(&trace).is_some()
        || laps::best(&trace, &cleaned.stops, cleaned.noise).is_some_and(is_more)
}
