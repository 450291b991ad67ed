//! Finding the bends that are worth a drift.

use super::SpeedProfile;
use super::grip::Grip;
use crate::{CarSpec, ramp};
use switchback_track::{GRAVITY, RacingLine, Road};

/// The fraction of its grip that a car must use throughout a bend for that to be a corner, and the
/// fraction that it must use at the bend's tightest.
const USUAL: [f32; 2] = [0.55, 0.9];
/// The same on a circuit so fast that it would otherwise have no corner.
const GENTLE: [f32; 2] = [0.3, 0.35];
/// Seconds beyond which a bend is split where it eases, if it does.
const LONGEST: f32 = 7.5;
/// The least ratio of a car's cornering in a drift to that out of one. A car below it is given no
/// corners.
const USEFUL_DRIFT: f32 = 0.95;
/// The least seconds that a corner must last to be worth a drift.
const LEAST_TIME: f32 = 0.85;
/// The least speed at which a corner is worth a drift, in m/s.
const LEAST_SPEED: f32 = 13.0;
/// Two corners under this many seconds apart are taken with one press of the button.
const LINKED: f32 = 0.9;
/// Seconds after a mark beyond which a linked corner gets a mark of its own.
const PRESS_EVERY: f32 = 2.4;
/// Seconds that a drift takes to take hold.
const HOLD: f32 = 0.2;
/// Seconds from the end of one drift until the next can begin.
const UNWIND: f32 = 0.45;
/// Seconds before a corner's exit at which its drift ends, so that it has unwound by then.
const EARLY: f32 = 0.2;
/// Further seconds by which a drift ends early before a bend the other way.
const SWING: f32 = 0.2;

/// A bend that holds a car back for long enough to be worth a drift.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Corner {
    /// The distance along the road at which to turn in.
    pub entry: f64,
    /// Metres from the entry to the exit.
    pub length: f64,
    /// The direction of the turn: 1 to the left, −1 to the right.
    pub side: f32,
    /// The distance at which the button is to be pressed. It is the entry of the first of a run of
    /// linked corners, which one press takes together.
    pub mark: f64,
    /// Metres past the entry at which a drift can begin, has taken hold, and must end.
    pub(crate) slide: [f32; 3],
}

impl Corner {
    /// Metres from a distance to the corner's entry, which are negative within the corner.
    pub fn metres_to(&self, road: &Road, distance: f64) -> f64 {
        road.wrapped(self.entry + self.length - distance) - self.length
    }

    /// The distance of its mark, counted on from lap to lap, for a car that is in it or coming to it.
    pub(crate) fn mark_ahead_of(&self, road: &Road, distance: f64) -> f64 {
        distance + self.metres_to(road, distance) + road.between(self.entry, self.mark)
    }
}

/// A node of the line, counted on past the end of a lap, and the fraction of its grip that a car
/// uses there, which is positive in a turn to the left.
type Load = (usize, f32);

impl SpeedProfile {
    /// Adds the corners from the node `first` on.
    pub(super) fn find_corners(
        &mut self,
        road: &Road,
        line: &RacingLine,
        spec: &CarSpec,
        first: usize,
    ) {
        if spec.drift_gain() <= USEFUL_DRIFT {
            return;
        }
        let (grip, count) = (Grip::new(spec), self.speeds.len());
        let load = |index: usize| {
            let (node, speed) = (&line.nodes()[index % count], self.speeds[index % count]);
            let used = speed * speed / grip.corner(node, node.0.curvature, 1.0);
            (index, used.copysign(node.0.curvature))
        };
        // A lap is searched from where it is straightest, so that no corner is cut in two.
        let nodes = match road.is_closed() {
            true => {
                let loads = (0..count).map(load);
                let least = loads.min_by(|a, b| a.1.abs().total_cmp(&b.1.abs()));
                least.map_or(0..0, |(first, _)| first..first + count)
            }
            false => first..count,
        };
        let loads: Vec<Load> = nodes.map(load).collect();
        self.add_corners(road, line, &loads, USUAL);
        if road.is_closed() && self.corners.is_empty() {
            self.add_corners(road, line, &loads, GENTLE);
        }
        self.corners.sort_by(|a, b| a.entry.total_cmp(&b.entry));
    }

    fn add_corners(
        &mut self,
        road: &Road,
        line: &RacingLine,
        loads: &[Load],
        [turning, tightest]: [f32; 2],
    ) {
        let side = |load: &Load| {
            if load.1.abs() > turning {
                load.1.signum()
            } else {
                0.0
            }
        };
        for run in loads
            .chunk_by(|a, b| side(a) == side(b))
            .filter(|run| side(&run[0]) != 0.0)
        {
            let speeds = || {
                run.iter()
                    .map(|load| self.speeds[load.0 % self.speeds.len()])
            };
            let seconds: f32 = speeds().map(|speed| line.step() as f32 / speed).sum();
            if seconds > LONGEST && turning + 0.1 < tightest {
                self.add_corners(road, line, run, [turning + 0.1, tightest]);
            } else if seconds >= LEAST_TIME
                && speeds().all(|speed| speed >= LEAST_SPEED)
                && run.iter().any(|load| load.1.abs() >= tightest)
            {
                let corner = self.corner(road, line, run);
                self.corners.extend(
                    corner.filter(|corner| {
                        !super::marks::is_at_sign(road, corner.entry, corner.length)
                    }),
                );
            }
        }
    }

    /// The corner of a run of nodes, if the last corner leaves time for a drift in it.
    fn corner(&self, road: &Road, line: &RacingLine, run: &[Load]) -> Option<Corner> {
        let [first, last] = [run.first()?, run.last()?].map(|load| load.0 % self.speeds.len());
        let [first_speed, last_speed] = [first, last].map(|node| self.speeds[node]);
        let (entry, length, side) = (
            line.distance(first),
            run.len() as f64 * line.step(),
            run[0].1.signum(),
        );
        let before = self.corners.last().filter(|last| {
            let gap = road.between(last.entry + last.length, entry);
            (-1.0..f64::from(LINKED * first_speed)).contains(&gap)
        });
        let after = line.at(entry + length + f64::from(EARLY * last_speed));
        let swing = ramp(
            0.0,
            -0.7 * GRAVITY,
            after.curvature * side * last_speed * last_speed,
        );
        let begin = before.map_or(0.0, |before| {
            (before.slide[2] + UNWIND * first_speed - road.between(before.entry, entry) as f32)
                .max(0.0)
        });
        let slide = [
            begin,
            begin + HOLD * first_speed,
            length as f32 - (EARLY + SWING * swing) * last_speed,
        ];
        let is_near =
            |&mark: &f64| road.between(mark, entry) < f64::from(PRESS_EVERY * first_speed);
        (slide[2] > slide[1] + HOLD * first_speed).then(|| Corner {
            entry,
            length,
            side,
            mark: before
                .map(|before| before.mark)
                .filter(is_near)
                .unwrap_or(entry),
            slide,
        })
    }
}
