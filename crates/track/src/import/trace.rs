//! A line on its way to being a road: rounding its corners, and smoothing out the noise in it.

use crate::Point;
use glam::{DVec2, DVec3, Vec3Swizzles};

/// About the metres between the points of a trace whose corners are rounded.
pub(super) const STEP: f64 = 3.0;
/// The most metres by which rounding cuts a corner.
const DEEPEST_CUT: f64 = 1.5;
/// The most metres of a step that can be a sample of a bend, rather than a straight.
const LONGEST_SAMPLE: f64 = 100.0;
/// The most metres that rounding takes from a straight.
const LONGEST_CUT: f64 = 45.0;

#[derive(Clone)]
pub(super) struct Trace {
    pub points: Vec<Point>,
    pub closed: bool,
}

/// Interpolates from one point to another.
pub(super) fn blend(a: &Point, b: &Point, fraction: f64) -> Point {
    Point {
        position: a.position + (b.position - a.position) * fraction,
        left: a.left + (b.left - a.left) * fraction,
        right: a.right + (b.right - a.right) * fraction,
        ..*a
    }
}

impl Trace {
    pub fn open(points: Vec<Point>) -> Self {
        Self {
            points,
            closed: false,
        }
    }

    /// The index some places on, which wraps round a lap and stops at an end.
    pub fn beside(&self, index: usize, by: isize) -> usize {
        match self.closed {
            true => (index as isize + by).rem_euclid(self.points.len() as isize) as usize,
            false => index.saturating_add_signed(by).min(self.points.len() - 1),
        }
    }

    pub fn plan(&self, index: usize) -> DVec2 {
        self.points[index].position.xz()
    }

    /// The step from a point to the next, or nothing from an end.
    pub fn chord(&self, index: usize) -> DVec2 {
        self.plan(self.beside(index, 1)) - self.plan(index)
    }

    pub fn heading(&self, index: usize) -> DVec2 {
        (self.plan(self.beside(index, 1)) - self.plan(self.beside(index, -1))).normalize_or_zero()
    }

    /// The length in plan, in metres.
    pub fn length(&self) -> f64 {
        (0..self.points.len())
            .map(|index| self.chord(index).length())
            .sum()
    }

    /// Twice the area inside a lap, whose sign tells which way round it goes.
    pub fn area(&self) -> f64 {
        let slice = |index: usize| (self.plan(index) - self.plan(0)).perp_dot(self.chord(index));
        (0..self.points.len()).map(slice).sum()
    }

    /// About how many metres the points stray at random. A real bend keeps to one side of its
    /// chords, and noise zigzags across them.
    pub fn noise(&self) -> f64 {
        let aside = |index: usize| {
            let behind = self.plan(index) - self.plan(self.beside(index, -1));
            let is_dense = behind.length() + self.chord(index).length() < 80.0;
            self.heading(index).perp_dot(behind) * f64::from(is_dense)
        };
        let zigzags = (0..self.points.len()).map(|index| {
            let (a, b) = (aside(index), aside(self.beside(index, 1)));
            a.abs().min(b.abs()) * f64::from(a * b < 0.0)
        });
        2.0 * zigzags.sum::<f64>() / self.points.len() as f64
    }

    /// The direction at a point that is a sample of a bend: that of the circle through it and its
    /// neighbours. A point between unlike steps, or with a sharp turn, is a corner and has none.
    fn tangent(&self, index: usize) -> Option<DVec2> {
        let (inward, outward) = (
            self.plan(index) - self.plan(self.beside(index, -1)),
            self.chord(index),
        );
        let (a, b) = (inward.length(), outward.length());
        let is_sample =
            a.max(b) < LONGEST_SAMPLE.min(3.0 * a.min(b)) && inward.dot(outward) > 0.2 * a * b;
        is_sample.then(|| (inward * b / a + outward * a / b).normalize())
    }

    /// Follows each bend between its samples. Chords would cut it short.
    fn fill_bends(&mut self) {
        let mut points = Vec::new();
        for (index, from) in self.points.iter().enumerate() {
            points.push(*from);
            let (next, chord) = (self.beside(index, 1), self.chord(index));
            let tangents = [index, next].map(|end| self.tangent(end));
            if tangents == [None, None] {
                continue;
            }
            // A cubic Hermite curve, as its offsets from the chord.
            let [start, end] =
                tangents.map(|own| own.map_or(DVec2::ZERO, |own| own * chord.length() - chord));
            let steps = (chord.length() / STEP).round() as u32;
            points.extend((1..steps).map(|step| {
                let t = f64::from(step) / f64::from(steps);
                let offset = (start * (1.0 - t) - end * t) * t * (1.0 - t);
                let mut point = blend(from, &self.points[next], t);
                point.position += DVec3::new(offset.x, 0.0, offset.y);
                point
            }));
        }
        self.points = points;
    }

    /// Makes an evenly spaced curve of the points. Each corner is cut with a parabola, which unlike a
    /// spline through the points leaves what lies between two corners quite straight.
    pub fn round_corners(&mut self) {
        self.fill_bends();
        let (mut rounded, mut lead_in) = (Vec::new(), 0);
        for (index, corner) in self.points.iter().enumerate() {
            let (before, after) = (self.beside(index, -1), self.beside(index, 1));
            let (inward, outward) = (self.plan(index) - self.plan(before), self.chord(index));
            let bend = inward
                .normalize_or_zero()
                .distance(outward.normalize_or_zero());
            let cut = (inward.length().min(outward.length()) / 2.0)
                .min(LONGEST_CUT)
                .min(4.0 * DEEPEST_CUT / bend);
            let towards = |other: usize, chord: DVec2| {
                blend(corner, &self.points[other], cut / chord.length().max(1e-9))
            };
            if cut * bend < 0.2 {
                rounded.push(*corner);
                continue;
            }
            let (from, to) = (towards(before, inward), towards(after, outward));
            let fractions = (0..=8).map(|step| f64::from(step) / 8.0);
            rounded.extend(
                fractions.map(|t| blend(&blend(&from, corner, t), &blend(corner, &to, t), t)),
            );
            if index == 0 {
                lead_in = 4;
            }
        }
        // A lap still starts at its first corner, rather than on the way into it.
        rounded.rotate_left(lead_in);
        self.points = rounded;
        self.resample();
    }

    /// Spaces the points evenly, about [`STEP`] apart.
    pub fn resample(&mut self) {
        self.resample_every(STEP);
    }

    pub fn resample_every(&mut self, metres: f64) {
        let length = self.length();
        let count = (length / metres).round().max(8.0) as usize;
        let (mut index, mut passed) = (0, 0.0);
        let last = self.points.len() - 1 - usize::from(!self.closed);
        let points = (0..count + usize::from(!self.closed)).map(|step| {
            let wanted = length * step as f64 / count as f64;
            while index < last && passed + self.chord(index).length() < wanted {
                passed += self.chord(index).length();
                index += 1;
            }
            let fraction = (wanted - passed) / self.chord(index).length().max(1e-9);
            blend(
                &self.points[index],
                &self.points[self.beside(index, 1)],
                fraction,
            )
        });
        self.points = points.collect();
    }

    /// Smooths the plan over some metres.
    pub fn smooth(&mut self, metres: f64) {
        for axis in [0, 2] {
            let values: Vec<f64> = self
                .points
                .iter()
                .map(|point| point.position[axis])
                .collect();
            let smooth = self.smoothed(&values, metres);
            for (point, value) in self.points.iter_mut().zip(smooth) {
                point.position[axis] = value;
            }
        }
    }

    /// A Gaussian blur of a value at each point, with what it took away blurred and put back. That
    /// keeps a bend its size and a hill its height.
    pub fn smoothed(&self, values: &[f64], metres: f64) -> Vec<f64> {
        let once = self.blurred(values, metres);
        let twice = self.blurred(&once, metres);
        once.iter()
            .zip(twice)
            .map(|(once, twice)| 2.0 * once - twice)
            .collect()
    }

    /// A Gaussian blur of a value at each point. `metres` is the standard deviation.
    pub fn blurred(&self, values: &[f64], metres: f64) -> Vec<f64> {
        let (spread, last) = (metres / STEP, values.len() as isize - 1);
        let reach = (3.0 * spread).ceil() as isize;
        let weights: Vec<f64> = (0..=reach)
            .map(|by| libm::exp(-0.5 * (by * by) as f64 / (spread * spread)))
            .collect();
        let blur = |index: usize| {
            // Near an end the window narrows on both sides, so that the end stays where it is.
            let room = if self.closed {
                last / 6
            } else {
                (index as isize).min(last - index as isize)
            };
            let window = -reach.min(room)..=reach.min(room);
            let (sum, total) = window.fold((0.0, 0.0), |(sum, total), by| {
                let weight = weights[by.unsigned_abs()];
                (
                    sum + weight * (values[self.beside(index, by)] - values[index]),
                    total + weight,
                )
            });
            values[index] + sum / total
        };
        (0..values.len()).map(blur).collect()
    }
}
