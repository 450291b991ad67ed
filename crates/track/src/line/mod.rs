//! The racing line.
//!
//! It starts as the line of least curvature inside the edges. Then, round after round, a point mass
//! is timed along it, and the fit's weights move towards what each bend and each metre really
//! costs. The quickest line of all the rounds is kept.

mod band;
mod fit;
mod lap;

use crate::rounding;
use crate::{Road, Side, Station, StuntKind};
use fit::{Fit, Gate};
use glam::Vec3;

/// Metres between nodes, at the most.
const SPACING: f64 = 3.0;
/// Metres at the end of a growing road's line that are fitted again when the road grows.
const REFIT_LENGTH: f64 = 150.0;
/// How many margins the line keeps from a barrier, since a sliding car is wider than a rolling one.
/// It keeps more inside a hairpin, where the nose of one points at the barrier.
const WALL_MARGIN: f32 = 1.6;
/// The weight of curvature at the start of a fit, in s·m.
const WEIGHT: f64 = 60.0;
/// The least that the weight of curvature may fall to.
const LEAST_WEIGHT: f64 = 12.0;
/// The weight of curvature where a car is in the air, and cannot turn.
const FLYING_WEIGHT: f64 = 20_000.0;
/// How far the weights move in each round.
const LEARNING: f64 = 0.12;
/// The interior point method's barrier parameter, in seconds: at the start of a fit, and at its
/// end.
const BARRIERS: [f64; 2] = [1e-3, 4e-6];

/// The racing line at one distance along its road.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct LinePoint {
    /// Metres left of the centre line.
    pub offset: f32,
    /// The direction of travel.
    pub forward: Vec3,
    /// How the line turns within the road's surface, in 1/m. Positive turns left.
    pub curvature: f32,
    /// How the line bends up out of the road, in 1/m. Where it crosses a bank that is changing, this
    /// differs from the centre line's [`Station::dip`].
    pub dip: f32,
    /// Metres of line for each metre of road.
    pub stretch: f32,
}

/// A quick way along a road, with nodes evenly spaced by the road's distance.
#[derive(Clone, Debug, PartialEq)]
pub struct RacingLine {
    nodes: Vec<(LinePoint, Station)>,
    /// How many nodes have been dropped from the start, and the distance of the very first.
    dropped: usize,
    origin: f64,
    step: f64,
    margin: f32,
    closed: bool,
}

impl RacingLine {
    /// The line that keeps `margin` metres from the edges, or to the middle where there is no room.
    pub fn new(road: &Road, margin: f32) -> Self {
        let cells = (road.length() / SPACING).ceil().max(8.0);
        let mut line = Self {
            step: road.length() / cells,
            closed: road.is_closed(),
            ..Self::growing(road, margin)
        };
        line.fit(road, 0, cells as usize + usize::from(!line.closed), 40);
        line
    }

    /// A line with no nodes yet, for a road that grows.
    pub fn growing(road: &Road, margin: f32) -> Self {
        Self {
            nodes: Vec::new(),
            dropped: 0,
            origin: road.start(),
            step: SPACING,
            margin: margin.max(0.0),
            closed: false,
        }
    }

    /// Catches up with a road that has grown or shrunk. Only the last 150 m of the old line
    /// changes, and it joins the rest with no step in direction or curvature.
    pub fn follow(&mut self, road: &Road) {
        let gone = (((road.start() - self.distance(0)) / self.step) as usize)
            .min(self.nodes.len().saturating_sub(3));
        self.nodes.drain(..gone);
        self.dropped += gone;
        let count = ((road.end() - self.distance(0)) / self.step) as usize + 1;
        if count > self.nodes.len().max(2) {
            self.fit(
                road,
                self.nodes
                    .len()
                    .saturating_sub((REFIT_LENGTH / self.step) as usize),
                count,
                3,
            );
        }
    }

    /// The nodes, each with the road there. On a closed road, the first follows the last.
    pub fn nodes(&self) -> &[(LinePoint, Station)] {
        &self.nodes
    }

    /// Metres of road from each node to the next.
    pub fn step(&self) -> f64 {
        self.step
    }

    /// The distance along the road of a node.
    #[inline]
    pub fn distance(&self, node: usize) -> f64 {
        self.origin + (self.dropped + node) as i64 as f64 * self.step
    }

    /// The node at or before a distance, and the fraction of the way from it to the next.
    #[inline]
    pub fn node_at(&self, distance: f64) -> (usize, f32) {
        let (along, count) = (
            (distance - self.distance(0)) / self.step,
            rounding::float(self.nodes.len()),
        );
        let along = if self.closed {
            along - count * rounding::whole_times(along, count)
        } else {
            along.clamp(0.0, (count - 1.0).max(0.0))
        };
        let node = rounding::index(along).min(self.nodes.len().saturating_sub(1));
        (node, (along - rounding::float(node)) as f32)
    }

    /// The index of the node after `node`, or `None` at the end of an open road.
    #[inline]
    pub fn next(&self, node: usize) -> Option<usize> {
        if node + 1 < self.nodes.len() {
            Some(node + 1)
        } else {
            self.closed.then_some(0)
        }
    }

    /// The line at a distance along the road.
    ///
    /// # Panics
    /// If it is [`RacingLine::growing`], and has not yet followed a road of 6 m or more.
    #[inline(always)]
    pub fn at(&self, distance: f64) -> LinePoint {
        let (node, fraction) = self.node_at(distance);
        let (from, to) = (
            &self.nodes[node].0,
            &self.nodes[self.next(node).unwrap_or(node)].0,
        );
        let mix = |a: f32, b: f32| a + (b - a) * fraction;
        LinePoint {
            offset: mix(from.offset, to.offset),
            forward: from.forward.lerp(to.forward, fraction),
            curvature: mix(from.curvature, to.curvature),
            dip: mix(from.dip, to.dip),
            stretch: mix(from.stretch, to.stretch),
        }
    }

    /// Fits the nodes from `first` up to `count`. Those before stay, and the new ones carry on from
    /// them.
    fn fit(&mut self, road: &Road, first: usize, count: usize, rounds: usize) {
        let (held, from) = (first.min(2), first.saturating_sub(2));
        let stations: Vec<Station> = (from..count)
            .map(|node| road.at(self.distance(node)))
            .collect();
        let mut gates: Vec<Gate> = stations
            .iter()
            .zip(from..)
            .map(|(station, node)| self.gate(road, node, station))
            .collect();
        for (gate, node) in gates.iter_mut().zip(&self.nodes[from..]).take(held) {
            (gate.offset, gate.range) = (node.0.offset.into(), [node.0.offset.into(); 2]);
        }
        let least: Vec<f64> = gates
            .iter()
            .map(|gate| {
                if gate.weight > WEIGHT {
                    gate.weight
                } else {
                    LEAST_WEIGHT
                }
            })
            .collect();
        let grips: Vec<f64> = stations
            .iter()
            .map(|station| station.surface.grip().into())
            .collect();

        let mut fit = Fit::new(gates, self.closed, BARRIERS[0]);
        let (mut barrier, steps) = (BARRIERS[0], if rounds > 5 { 40 } else { 14 });
        for _ in 0..steps {
            fit.step(barrier);
            barrier = (barrier * if rounds > 5 { 0.8 } else { 0.6 }).max(BARRIERS[1]);
        }
        let mut best = (f64::MAX, fit.gates.clone());
        for round in 0..=rounds {
            let lap = lap::lap(&fit, &grips);
            if lap.seconds < best.0 {
                best = (lap.seconds, fit.gates.clone());
            }
            if round < rounds {
                reweight(&mut fit, &lap.gradients, &least);
                for _ in 0..3 {
                    fit.step(barrier);
                }
            }
        }
        fit.gates = best.1;
        fit.measure();

        let kept = held.min(1);
        self.nodes.truncate(from + kept);
        let step = self.step;
        self.nodes.extend(
            stations
                .into_iter()
                .enumerate()
                .skip(kept)
                .map(|(index, station)| (point(&fit, index, step), station)),
        );
    }

    fn gate(&self, road: &Road, node: usize, station: &Station) -> Gate {
        let distance = self.distance(node);
        let near = [-0.5, 0.0, 0.5].map(|steps| road.at(distance + steps * self.step));
        let room = |side: Side| {
            let clear = |station: &Station| {
                if station.has_barrier(side) {
                    station.reach(side)
                        - (WALL_MARGIN + 7.0 * (side.sign() * station.curvature).max(0.0))
                            * self.margin
                } else {
                    f32::MAX
                }
            };
            f64::from(
                near.iter()
                    .map(|station| clear(station).min(station.width(side) - self.margin))
                    .fold(f32::MAX, f32::min),
            )
        };
        let (mut range, mut weight) = ([-room(Side::Right), room(Side::Left)], WEIGHT);
        let [right, left] = road.clear_lane(distance, 0.0);
        range = [
            range[0].max((right + 1.1 * self.margin).into()),
            range[1].min((left - 1.1 * self.margin).into()),
        ];
        let middle = range[0].midpoint(range[1]);
        // Gates cross at the centre of a turn, so the line must stop well short of it.
        let inside = f64::from(0.8 / station.curvature);
        range = if inside > 0.0 {
            [range[0], range[1].min(inside)]
        } else {
            [range[0].max(inside), range[1]]
        };
        for stunt in road.stunts() {
            let into = road.between(stunt.start, distance);
            let run_up = if stunt.kind == StuntKind::Jump {
                12.0
            } else {
                0.0
            };
            if (-run_up..stunt.length + run_up).contains(&into)
                || stunt.flight_at(road, distance - 8.0) > 0.0
            {
                // Off its middle, a corkscrew is no longer straight within its own surface.
                let leeway = if stunt.kind == StuntKind::Corkscrew {
                    0.3
                } else {
                    2.0
                };
                range = [range[0].max(middle - leeway), range[1].min(middle + leeway)];
                weight = if stunt.kind == StuntKind::Jump {
                    FLYING_WEIGHT
                } else {
                    weight
                };
            }
        }
        let offset = range[0].midpoint(range[1]);
        let is_end = !self.closed && distance + self.step > road.end();
        Gate {
            centre: station.position.as_dvec3(),
            left: station.left().as_dvec3(),
            up: station.up.as_dvec3(),
            range: if range[1] - range[0] < 0.01 || is_end {
                [offset; 2]
            } else {
                range
            },
            offset,
            weight,
            length_cost: 0.0,
        }
    }
}

/// Moves the fit's weights and length costs towards the lap time's gradient. A bend's gradient
/// falls all on its sharpest gate, so it is blurred over the gates beside that.
fn reweight(fit: &mut Fit, gradients: &[(f64, f64)], least: &[f64]) {
    let mut weights: Vec<f64> = gradients.iter().map(|gradient| gradient.0).collect();
    for _ in 0..6 {
        let blurred = |index: usize| {
            fit.beside(index).map_or(weights[index], |[a, b]| {
                (weights[a] + weights[index] + weights[b]) / 3.0
            })
        };
        weights = (0..weights.len()).map(blurred).collect();
    }
    for (index, gate) in fit.gates.iter_mut().enumerate() {
        gate.weight = (gate.weight
            + LEARNING * (weights[index].min(4.0 * gate.weight) - gate.weight))
            .max(least[index]);
        gate.length_cost += LEARNING * (gradients[index].1.max(0.0) - gate.length_cost);
    }
}

fn point(fit: &Fit, index: usize, step: f64) -> LinePoint {
    let [before, after] = fit
        .beside(index)
        .map_or([index.saturating_sub(1); 2], |[before, _]| [before, index])
        .map(|chord| fit.chords[chord]);
    LinePoint {
        offset: fit.gates[index].offset as f32,
        forward: (before.0 + after.0).normalize_or(after.0).as_vec3(),
        curvature: fit.curvature(index) as f32,
        dip: ((after.0 - before.0).dot(fit.gates[index].up) / before.1.midpoint(after.1)) as f32,
        stretch: (after.1 / step) as f32,
    }
}
