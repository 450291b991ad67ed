//! A road's centre line, made smooth enough to steer by.
//!
//! A Catmull-Rom spline's curvature ripples from point to point, which would show as a shimmy of
//! the wheels. So the line is filtered by 1 − (1 − G)³, where G is a Gaussian blur. That removes
//! the ripple, and unlike a plain blur it leaves a circle its size.
//!
//! An open line is carried on past each end round the bend that it is in, so that the filter has
//! something to work on there, and the front wheels have somewhere to stand.

use glam::DVec3;
use switchback_track::Road;

/// The blur's standard deviation, in points, which are about a metre apart.
const SPREAD: f64 = 2.2;
/// How many points the blur reaches on each side.
const REACH: isize = 9;
/// How many points are added past each open end.
const RUN_OUT: usize = 4 * REACH as usize;
/// The least metres between the three points that give the bend at an end.
const CHORD: f64 = 2.0;
/// The most metres that the last stretch is moved, to put it on that bend.
const LEEWAY: f64 = 0.1;

#[derive(Clone, Debug)]
pub(crate) struct Path {
    points: Vec<DVec3>,
    ups: Vec<DVec3>,
    /// Metres between points.
    pub step: f64,
    is_closed: bool,
}

/// A value of a list that wraps round, or else carries on past its ends as its own reflection.
fn extended(values: &[DVec3], index: isize, is_closed: bool) -> DVec3 {
    let last = values.len() as isize - 1;
    match index {
        _ if is_closed => values[index.rem_euclid(last + 1) as usize],
        ..0 => 2.0 * values[0] - values[(-index).min(last) as usize],
        _ if index > last => {
            2.0 * values[last as usize] - values[(2 * last - index).max(0) as usize]
        }
        _ => values[index as usize],
    }
}

fn smoothed(values: &[DVec3], is_closed: bool) -> Vec<DVec3> {
    let weights: Vec<(isize, f64)> = (-REACH..=REACH)
        .map(|by| (by, libm::exp(-0.5 * (by * by) as f64 / (SPREAD * SPREAD))))
        .collect();
    let total: f64 = weights.iter().map(|weight| weight.1).sum();
    let mut rough = values.to_vec();
    for _ in 0..3 {
        let blur = |index: usize| {
            weights
                .iter()
                .map(|&(by, weight)| extended(&rough, index as isize + by, is_closed) * weight)
                .sum::<DVec3>()
                / total
        };
        rough = (0..rough.len())
            .map(|index| rough[index] - blur(index))
            .collect();
    }
    values
        .iter()
        .zip(rough)
        .map(|(value, rough)| *value - rough)
        .collect()
}

/// The circle, or the straight line, that a path is on at an end.
struct Bend {
    end: DVec3,
    /// The direction in which the path leaves.
    outwards: DVec3,
    /// The direction of the circle's centre, at a length of one over its radius.
    curvature: DVec3,
}

impl Bend {
    /// The bend through an end, which comes first, and two of the points that lead to it.
    fn through(mut points: impl Iterator<Item = DVec3>) -> Option<Self> {
        let end = points.next()?;
        let middle = points.find(|point| point.distance(end) > CHORD)?;
        let far = points.find(|point| point.distance(middle) > CHORD)?;
        // Inverted about its end, a circle becomes a line that is parallel to its tangent there.
        let [near, far] = [middle, far].map(|point| (point - end) / point.distance_squared(end));
        let outwards = (far - near).try_normalize()?;
        let curvature = 2.0 * near.reject_from_normalized(outwards);
        Some(Self {
            end,
            outwards,
            curvature,
        })
    }

    /// The point that is some metres past the end, or before it if they are negative.
    fn at(&self, metres: f64) -> DVec3 {
        let half = (self.curvature.length() * metres / 2.0).abs().max(1e-9);
        let chord = metres * libm::sin(half) / half;
        self.end + self.outwards * chord * libm::cos(half) + self.curvature * chord * chord / 2.0
    }
}

/// Carries a line on past its last point. `knots` are its spline's points, the last first.
fn run_out(points: &mut Vec<DVec3>, knots: impl Iterator<Item = DVec3> + Clone, step: f64) {
    // A spline straightens between its last two knots, whatever they were drawn round.
    let drawn = Bend::through(knots.clone()).zip(knots.clone().nth(1));
    let drawn = drawn.and_then(|(bend, knot)| {
        let count = (knot.distance(bend.end) / step) as usize + 1;
        let stretch = || (0..count).map(|back| bend.at(-(back as f64) * step));
        let is_near = |(new, old): (DVec3, &DVec3)| new.distance(*old) < LEEWAY;
        stretch()
            .zip(points.iter().rev())
            .all(is_near)
            .then_some(())?;
        points
            .iter_mut()
            .rev()
            .zip(stretch())
            .for_each(|(old, new)| *old = new);
        Some(bend)
    });
    let (last, bend) = (
        points[points.len() - 1],
        drawn.or_else(|| Bend::through(points.iter().rev().copied())),
    );
    let ahead = last - points[points.len() - 2];
    points.extend((1..=RUN_OUT).map(|count| match &bend {
        Some(bend) => bend.at(count as f64 * step),
        None => last + ahead * count as f64,
    }));
}

impl Path {
    pub fn new(road: &Road) -> Self {
        let (is_closed, stations) = (road.is_closed(), road.ahead(road.start(), 1));
        let (mut points, mut ups): (Vec<DVec3>, Vec<DVec3>) = stations
            .map(|(_, station)| (station.position.as_dvec3(), station.up.as_dvec3()))
            .unzip();
        let step = road.length() / (points.len() - usize::from(!is_closed)) as f64;
        let mut knots: Vec<DVec3> = road.knots().iter().map(|knot| knot.as_dvec3()).collect();
        for _ in 0..if is_closed { 0 } else { 2 } {
            run_out(&mut points, knots.iter().rev().copied(), step);
            ups.resize(points.len(), ups[ups.len() - 1]);
            for list in [&mut points, &mut ups, &mut knots] {
                list.reverse();
            }
        }
        Self {
            step,
            points: smoothed(&points, is_closed),
            ups: smoothed(&ups, is_closed),
            is_closed,
        }
    }

    /// The metres at which an open path ends.
    pub fn end(&self) -> Option<f64> {
        (!self.is_closed).then(|| self.step * (self.points.len() - 1 - 2 * RUN_OUT) as f64)
    }

    fn cubic(&self, values: &[DVec3], distance: f64) -> DVec3 {
        let along = distance / self.step + if self.is_closed { 0.0 } else { RUN_OUT as f64 };
        let [before, from, to, after] =
            [-1, 0, 1, 2].map(|by| extended(values, along.floor() as isize + by, self.is_closed));
        let (t, chord, start, end) = (
            along - along.floor(),
            to - from,
            (to - before) / 2.0,
            (after - from) / 2.0,
        );
        from + (start + (3.0 * chord - 2.0 * start - end + (start + end - 2.0 * chord) * t) * t) * t
    }

    pub fn position(&self, distance: f64) -> DVec3 {
        self.cubic(&self.points, distance)
    }

    /// The path's forward and up directions at a distance.
    pub fn axes(&self, distance: f64) -> (DVec3, DVec3) {
        let forward =
            (self.position(distance + 0.5) - self.position(distance - 0.5)).normalize_or(DVec3::Z);
        let up = self
            .cubic(&self.ups, distance)
            .reject_from_normalized(forward);
        (forward, up.normalize_or(forward.any_orthonormal_vector()))
    }
}
