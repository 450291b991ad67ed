//! Refits a road of many points with few, so that it can be edited by hand and shared as a link.
//!
//! Points are taken out one at a time. After each, those beside the hole are nudged along and across
//! the road until it is again within [`TOLERANCE`] of the original, or else the point is put back.
//! The points that are left lie on a grid, which is what makes a share code short.

use crate::road::spline::Spline;
use crate::{Layout, Point, Track, smoothstep};
use glam::{DVec2, DVec3, Vec3Swizzles};

/// Metres by which the centre line and the edges may move. Half a metre is promised, and the rest
/// allows for what lies between two samples.
const TOLERANCE: f64 = 0.46;
/// Metres between the samples of the original.
const SPACING: f64 = 2.0;
/// Metres between the lines of the grid.
const GRID: f64 = 0.25;
/// The most samples from one point to the next, which bounds the bits of a step in a share code.
const LONGEST: usize = 120;
/// Metres of radius that an inner edge keeps, unless the original's has less.
const INNER_RADIUS: f64 = 5.0;
/// The grade that a span keeps within, unless the original is steeper.
const STEEP: f64 = 0.2;
/// Metres of radius that a crest or a dip keeps.
const HILL_RADIUS: f64 = 40.0;

impl Track {
    /// Much the same road from far fewer points: its centre line and its edges move by under 0.5 m.
    /// The inner edge of a hairpin may move more, since a road narrows there by how sharply it turns.
    ///
    /// It is for imported circuits. A track with banking, gaps or more than one surface, or one that
    /// has few points already, is returned as it is.
    pub fn simplified(&self) -> Self {
        let layout = self.layout();
        let first = layout.points[0];
        let is_plain = |point: &Point| {
            (
                point.bank,
                point.gap,
                point.surface,
                point.edges,
                point.tunnel,
            ) == (0.0, false, first.surface, first.edges, false)
        };
        if layout.points.len() < 24
            || !layout.points.iter().all(is_plain)
            || !self.road().stunts().is_empty()
        {
            return self.clone();
        }
        let mut fit = Fit::new(layout);
        while fit.thin() {}
        fit.relax();
        let fitted = Layout {
            points: fit.knots.iter().map(|knot| knot.point).collect(),
            ..layout.clone()
        };
        let is_better = fitted.points.len() <= layout.points.len() && fit.is_within_tolerance();
        let track = Track::new(fitted).ok().filter(|_| is_better);
        track.unwrap_or_else(|| self.clone())
    }
}

/// The original road at one place.
struct Sample {
    point: Point,
    /// The direction of travel in plan.
    course: DVec2,
    /// The most curvature, per metre, that the new road may have here.
    sharpest: f64,
}

/// A point of the new road, and the index of the sample that it stands for.
#[derive(Clone, Copy)]
struct Knot {
    sample: usize,
    point: Point,
}

/// How far some of the new road is from the original.
#[derive(Clone, Copy, Default)]
struct Error {
    /// The most metres that it strays.
    metres: f64,
    /// Its greatest curvature, grade or crest, over the most that it may have.
    sharpness: f64,
    /// Both, as a number that falls smoothly.
    cost: f64,
}

impl Error {
    fn and(self, other: Self) -> Self {
        Self {
            metres: self.metres.max(other.metres),
            sharpness: self.sharpness.max(other.sharpness),
            cost: self.cost + other.cost,
        }
    }
}

struct Fit {
    samples: Vec<Sample>,
    knots: Vec<Knot>,
    closed: bool,
    is_level: bool,
}

/// The road from one point to the next, some fraction of the way along, as [`Track::new`] builds it.
fn between(spline: &Spline, parameter: f64, [from, to]: [&Point; 2]) -> Point {
    let fraction = smoothstep(0.0, 1.0, parameter.fract());
    Point {
        position: spline.position(parameter),
        left: from.left + (to.left - from.left) * fraction,
        right: from.right + (to.right - from.right) * fraction,
        ..*from
    }
}

/// The curvature of a spline's heights, per metre, within one span.
fn dip(spline: &Spline, parameter: f64) -> f64 {
    let middle = parameter.floor() + parameter.fract().clamp(0.06, 0.94);
    let [a, b, c] = [-0.05, 0.0, 0.05].map(|by| spline.position(middle + by));
    let grade = |from: DVec3, to: DVec3| (to.y - from.y) / from.distance(to);
    2.0 * (grade(b, c) - grade(a, b)).abs() / a.distance(c)
}

impl Fit {
    fn new(layout: &Layout) -> Self {
        let (points, closed) = (&layout.points, layout.closed);
        let positions: Vec<DVec3> = points.iter().map(|point| point.position).collect();
        let spline = Spline::new(&positions, closed);
        let table = spline.measure();
        let steps = (table.length() / SPACING).ceil() as usize;
        let at = |metres: f64| {
            let metres = if closed {
                metres.rem_euclid(table.length())
            } else {
                metres
            };
            let parameter = table.parameter_at(metres);
            let ends = [0, 1].map(|next| &points[(parameter as usize + next) % points.len()]);
            between(&spline, parameter, ends)
        };
        let sample = |step: usize| {
            let metres = table.length() * step as f64 / steps as f64;
            let course = |by: f64| {
                (at(metres + by + 1.0).position - at(metres + by - 1.0).position)
                    .xz()
                    .normalize_or_zero()
            };
            let point = at(metres);
            let own = course(-2.0).distance(course(2.0)) / 4.0;
            Sample {
                point,
                course: course(0.0),
                sharpest: own.max(1.0 / (point.left.max(point.right) + INNER_RADIUS)) * 1.05,
            }
        };
        let samples = (0..steps + usize::from(!closed)).map(sample).collect();
        let mut fit = Self {
            samples,
            knots: Vec::new(),
            closed,
            is_level: positions.iter().all(|at| at.y == positions[0].y),
        };
        let spans = steps.div_ceil(2);
        let knots = (0..spans + usize::from(!closed)).map(|span| fit.knot(span * steps / spans));
        fit.knots = knots.collect();
        fit
    }

    /// The knot that is on the grid and nearest to a sample. The grid runs through the first sample.
    fn knot(&self, sample: usize) -> Knot {
        let (own, origin) = (self.samples[sample].point, self.samples[0].point.position);
        let snap = |metres: f64| (metres / GRID).round() * GRID;
        let is_even = |sample: &Sample| sample.point.left == self.samples[0].point.left;
        let side = |metres: f64| match is_even(&self.samples[sample]) && own.left == own.right {
            true => metres,
            false => snap(metres),
        };
        let (left, right) = (side(own.left), side(own.right));
        let point = Point {
            position: origin + (own.position - origin).map(snap),
            left,
            right: right.max(Point::WIDTHS.start() - left),
            ..own
        };
        Knot { sample, point }
    }

    /// The index of the knot some places on, unless that is past an end.
    fn beside(&self, index: usize, by: isize) -> Option<usize> {
        let (index, count) = (index as isize + by, self.knots.len() as isize);
        (self.closed || (0..count).contains(&index)).then_some(index.rem_euclid(count) as usize)
    }

    /// The error of the span after a knot.
    fn error(&self, span: usize) -> Error {
        let Some(next) = self.beside(span, 1) else {
            return Error::default();
        };
        let (from, to, count) = (&self.knots[span], &self.knots[next], self.samples.len());
        let steps = (to.sample + count - from.sample) % count;
        let around = (-1..=2).filter_map(|by| self.beside(span, by));
        let around: Vec<DVec3> = around
            .map(|index| self.knots[index].point.position)
            .collect();
        if !(1..=LONGEST).contains(&steps) || around.windows(2).any(|pair| pair[0] == pair[1]) {
            return Error {
                metres: f64::MAX,
                sharpness: f64::MAX,
                cost: f64::MAX,
            };
        }
        let (spline, start) = (
            Spline::new(&around, false),
            f64::from(self.beside(span, -1).is_some()),
        );
        let (mut error, mut passed) = (Error::default(), 0);
        let sample = |passed: usize| &self.samples[(from.sample + passed) % count];
        for step in 0..=steps {
            let parameter = start + (step as f64 / steps as f64).min(0.999_999);
            let own = between(&spline, parameter, [&from.point, &to.point]);
            let ahead = |passed| {
                sample(passed)
                    .course
                    .dot((own.position - sample(passed).point.position).xz())
            };
            while passed < steps && ahead(passed) > SPACING / 2.0 {
                passed += 1;
            }
            let (original, offset) = (sample(passed), own.position - sample(passed).point.position);
            let (ahead, right) = (ahead(passed), original.course.perp_dot(offset.xz()));
            let rise = sample((passed + 1).min(steps)).point.position.y
                - sample(passed.max(1) - 1).point.position.y;
            let up = offset.y - rise * ahead / (2.0 * SPACING);
            let edges = [
                right,
                right + own.right - original.point.right,
                right - own.left + original.point.left,
            ];
            let aside = edges
                .map(f64::abs)
                .into_iter()
                .fold(ahead.abs() - SPACING, f64::max);
            let metres = (aside * aside + up * up).sqrt();
            let run = (to.point.position - from.point.position).xz().length();
            let grade = (to.point.position.y - from.point.position.y).abs() / run;
            let steepest = (rise.abs() / (2.0 * SPACING)).max(STEEP);
            let hill = if self.is_level {
                0.0
            } else {
                dip(&spline, parameter) * HILL_RADIUS
            };
            let turn = spline.curvature(parameter) / original.sharpest;
            let sharpness = turn.max(grade / steepest).max(hill);
            let worse = sharpness.max(metres / TOLERANCE);
            let cube = worse * worse * worse;
            error = error.and(Error {
                metres,
                sharpness,
                cost: cube * cube,
            });
        }
        error
    }

    /// The errors of the spans that some knots shape, from `first` places before `index` to `last` after.
    fn error_near(&self, index: usize, first: isize, last: isize) -> Error {
        let spans = (first - 2..last + 2).filter_map(|by| self.beside(index, by));
        let errors = spans.map(|span| self.error(span));
        errors.fold(Error::default(), Error::and)
    }

    fn is_within_tolerance(&self) -> bool {
        (0..self.knots.len()).all(|span| self.error(span).metres <= 0.5)
    }

    /// Moves one knot while that lowers the cost, and returns whether it did. The ends stay.
    fn nudge(&mut self, index: usize) -> bool {
        if index == 0 || self.beside(index, 1).is_none() {
            return false;
        }
        let (mut cost, mut has_moved) = (self.error_near(index, 0, 0).cost, false);
        let has_widths = self.knots[index].point.left != self.knots[index].point.right;
        for kind in 0..if has_widths { 7 } else { 5 } {
            for sign in [1, -1] {
                let before = self.knots[index];
                let (mut knot, by) = (before, sign as f64 * GRID);
                match kind {
                    0 | 1 => {
                        let sample = before.sample as isize + sign * [4, 1][kind];
                        knot = self.knot(sample.clamp(1, self.samples.len() as isize - 1) as usize);
                    }
                    3 if self.is_level => break,
                    2..5 => knot.point.position[kind - 2] += by,
                    5 => knot.point.left += by,
                    _ => knot.point.right += by,
                }
                self.knots[index] = knot;
                let own = self.error_near(index, 0, 0).cost;
                if own < cost && knot.point.checked().is_ok() {
                    (cost, has_moved) = (own, true);
                    break;
                }
                self.knots[index] = before;
            }
        }
        has_moved
    }

    /// Nudges the knots of each turn that is still too sharp, for as long as that helps.
    fn relax(&mut self) {
        for index in (0..8).flat_map(|_| 0..self.knots.len()).collect::<Vec<_>>() {
            let (was, knot) = (self.error_near(index, 0, 0), self.knots[index]);
            let strays =
                |fit: &Self| fit.error_near(index, 0, 0).metres > was.metres.max(TOLERANCE);
            if was.sharpness > 1.0 && self.nudge(index) && strays(self) {
                self.knots[index] = knot;
            }
        }
    }

    /// Takes out a knot if the road can do without it.
    fn remove(&mut self, index: usize, may_nudge: bool) -> bool {
        // Close knots on a grid make a hairpin ripple, so there it is enough to be less sharp.
        let was = self.error_near(index, -2, 2);
        let excess = |error: Error| {
            let metres = error.metres / was.metres.clamp(TOLERANCE, 0.5);
            metres.max(error.sharpness / (0.95 * was.sharpness).max(1.0))
        };
        let near = (-2..=2).filter_map(|by| self.beside(index, by));
        let saved: Vec<(usize, Knot)> = near.map(|own| (own, self.knots[own])).collect();
        let removed = self.knots.remove(index);
        let before = index - 1;
        for round in 0..8 {
            let error = excess(self.error_near(before, -1, 2));
            if error <= 1.0 {
                return true;
            }
            // Each round gains less than the last, so a large error will not be mended.
            let is_hopeless = error > 1.3 + 16.0 / f64::from(1 << round);
            let near: Vec<usize> = [0, 1, -1, 2]
                .into_iter()
                .filter_map(|by| self.beside(before, by))
                .collect();
            if !may_nudge
                || is_hopeless
                || near.into_iter().filter(|&own| self.nudge(own)).count() == 0
            {
                break;
            }
        }
        self.knots.insert(index, removed);
        for (own, knot) in saved {
            self.knots[own] = knot;
        }
        false
    }

    /// Tries to take out every other knot, so that they stay evenly spread, and returns whether enough
    /// went to be worth another pass. The costly way is tried only once the cheap one has run out.
    fn thin(&mut self) -> bool {
        let count = self.knots.len();
        for may_nudge in [false, true] {
            let mut index = 1;
            while self.knots.len() > 8 && index < self.knots.len() - usize::from(!self.closed) {
                self.remove(index, may_nudge);
                index += 1;
            }
            if count - self.knots.len() > count / 50 {
                return true;
            }
        }
        false
    }
}
