//! Averages all the laps of a session, by moving one lap sideways to the middle of them all.
//!
//! Each fix votes for a sideways offset at the stations that it passes. A station takes the mean of
//! the votes that are near it, so a pit lane or a spin has no say, however many laps go through it.
//! The receiver's slow drift is followed and taken off first.

use super::Noise;
use super::laps::{DRIFT, Lap};
use crate::import::trace::{STEP, Trace};
use crate::road::grid::Grid;
use crate::smoothstep;
use glam::{DVec2, DVec3, Vec3Swizzles};

const ROUNDS: usize = 3;
/// Metres of travel over which the drift is followed.
const DRIFT_LAG: f64 = 300.0;
/// Metres from the lap within which a vote is on the same road.
const SAME_LINE: f64 = 6.0;
/// The most metres of road for which one fix votes.
const LONGEST_VOTE: f64 = 100.0;

pub(super) struct Averaged {
    pub lap: Trace,
    /// How many laps' worth of the line was on the lap.
    pub laps: f64,
    /// The metres of the line that were not.
    pub left_out: f64,
}

/// Metres from a station to a fix: to the side, and up.
type Vote = [f32; 2];

pub(super) fn average(session: &Trace, lap: &Lap, noise: Noise) -> Averaged {
    let mut ring = lap.ring.clone();
    let length = session.length();
    // A short overlap adds nothing, and a line that was drawn rather than driven must stay as it is.
    let rounds = if length < 1.2 * lap.metres { 0 } else { ROUNDS };
    // Votes take memory for every station passed, so a vast session has its stations further apart.
    let spacing = (length / 3e6).max(STEP);
    for _ in 0..rounds {
        let poll = Poll::take(session, &ring, lap, noise, spacing);
        let moves: Vec<Vote> = poll
            .votes
            .iter()
            .map(|votes| consensus(votes, noise))
            .collect();
        // The votes of sparse fixes come in steps.
        let blur = (session.length() / session.points.len() as f64 / 3.0).clamp(STEP, 10.0);
        let [aside, up] = [0, 1].map(|axis| {
            let at = |index: usize| f64::from(moves[index / poll.stride][axis]);
            ring.blurred(&(0..ring.points.len()).map(at).collect::<Vec<_>>(), blur)
        });
        let normals: Vec<DVec2> = (0..ring.points.len())
            .map(|index| course(&ring, index).perp())
            .collect();
        for (index, point) in ring.points.iter_mut().enumerate() {
            let by = normals[index] * aside[index];
            point.position += DVec3::new(by.x, up[index], by.y);
        }
        ring.resample();
        ring.smooth(STEP);
    }
    let poll = Poll::take(session, &ring, lap, noise, spacing);
    ring.points.rotate_left(poll.start);
    Averaged {
        laps: poll.on_lap / ring.length(),
        left_out: length - poll.on_lap,
        lap: ring,
    }
}

fn course(trace: &Trace, index: usize) -> DVec2 {
    (trace.plan(trace.beside(index, 2)) - trace.plan(trace.beside(index, -2))).normalize_or_zero()
}

/// How much a fix counts that is some metres to the side of the lap. It fades out, so that the lap
/// does not jump where a pit lane leaves it.
fn weight(aside: f64, noise: Noise) -> f64 {
    1.0 - smoothstep(SAME_LINE, 2.0 * SAME_LINE, aside.abs() - noise.metres)
}

fn consensus(votes: &[Vote], noise: Noise) -> Vote {
    let weight = |vote: &Vote| weight(vote[0].into(), noise) as f32;
    let total = votes.iter().map(weight).sum::<f32>().max(1.0);
    [0, 1].map(|axis| {
        votes
            .iter()
            .map(|vote| vote[axis] * weight(vote))
            .sum::<f32>()
            / total
    })
}

/// Where a session's fixes lie, against a lap.
struct Poll {
    /// The votes at every `stride` stations.
    votes: Vec<Vec<Vote>>,
    stride: usize,
    /// The metres of the session that are on the lap.
    on_lap: f64,
    /// The station at which the session first joins the lap.
    start: usize,
}

impl Poll {
    fn take(session: &Trace, ring: &Trace, lap: &Lap, noise: Noise, spacing: f64) -> Self {
        let (count, stride) = (ring.points.len(), (spacing / STEP) as usize);
        let mut poll = Self {
            votes: vec![Vec::new(); count.div_ceil(stride)],
            stride,
            on_lap: 0.0,
            start: 0,
        };
        let finder = Finder::new(ring);
        // The drift is known to be nothing where the lap starts, so it is followed outwards from there.
        let onwards = &mut (lap.first..session.points.len());
        let backwards = &mut (0..lap.first).rev();
        let (mut first_on_lap, mut behind) = (usize::MAX, 0);
        for order in [onwards as &mut dyn Iterator<Item = usize>, backwards] {
            let (mut drift, mut last) = (DVec3::ZERO, None);
            for index in order {
                let fix = session.points[index].position - drift;
                let found = finder.station(fix.xz(), session.heading(index), last);
                let before = std::mem::replace(&mut last, found);
                let Some(station) = found else { continue };
                let (offset, along) =
                    (fix - ring.points[station].position, finder.courses[station]);
                let aside = along.perp_dot(offset.xz());
                let steps =
                    [session.beside(index, -1), index].map(|own| session.chord(own).length());
                let metres = steps[0].midpoint(steps[1]);

                let gain = (metres / DRIFT_LAG).min(0.3) * weight(aside, noise).max(0.2);
                let pull = along.perp() * aside.clamp(-4.0, 4.0) * gain;
                drift += DVec3::new(pull.x, offset.y * gain / 4.0, pull.y);
                if aside.abs() < 1.5 * SAME_LINE + 2.0 * noise.metres {
                    poll.on_lap += metres;
                    if index < first_on_lap && (before.is_some() || first_on_lap == usize::MAX) {
                        (first_on_lap, behind) = (index, station);
                    }
                }
                // Each fix votes for the road from halfway to the last fix to halfway to the next.
                let usual = steps[0].min(steps[1]).min(LONGEST_VOTE);
                let middle = station as f64 + along.dot(offset.xz()) / STEP;
                let [from, to] = [-steps[0], steps[1]].map(|step| {
                    (middle + step.clamp(-2.0 * usual, 2.0 * usual) / 2.0 / STEP).ceil() as isize
                });
                let stations = (from..to).map(|own| own.rem_euclid(count as isize) as usize);
                for own in stations.filter(|own| own % stride == 0) {
                    poll.votes[own / stride].push([aside as f32, offset.y as f32]);
                }
            }
        }
        poll.start = behind;
        poll
    }
}

/// Finds the station of a lap that a fix is at.
struct Finder<'a> {
    ring: &'a Trace,
    courses: Vec<DVec2>,
    grid: Grid,
}

impl<'a> Finder<'a> {
    fn new(ring: &'a Trace) -> Self {
        let stations = 0..ring.points.len();
        let local = |index: usize| (index, (ring.plan(index) - ring.plan(0)).as_vec2());
        Self {
            ring,
            courses: stations.clone().map(|index| course(ring, index)).collect(),
            grid: Grid::new(2.0 * DRIFT as f32, stations.map(local)),
        }
    }

    /// The nearest station that faces the fix's way. The search starts from the `last` fix's.
    fn station(&self, fix: DVec2, heading: DVec2, last: Option<usize>) -> Option<usize> {
        let apart = |station: usize| self.ring.plan(station).distance_squared(fix);
        let faces = |station: &usize| self.courses[*station].dot(heading) > 0.5;
        let downhill = last.map(|mut station| {
            for by in [1, -1] {
                while apart(self.ring.beside(station, by)) < apart(station) {
                    station = self.ring.beside(station, by);
                }
            }
            station
        });
        let is_within = |station: &usize, metres: f64| apart(*station) < metres * metres;
        downhill
            .filter(|own| faces(own) && is_within(own, DRIFT / 2.0))
            .or_else(|| {
                let near = self
                    .grid
                    .near((fix - self.ring.plan(0)).as_vec2())
                    .take(400);
                let near = near.filter(|own| faces(own) && is_within(own, 2.0 * DRIFT));
                near.min_by(|&a, &b| apart(a).total_cmp(&apart(b)))
            })
    }
}
