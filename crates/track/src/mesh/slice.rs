//! The short stretches of road from which its meshes are swept.

use crate::{Road, Side, Station};
use glam::Vec2;
use switchback_model::{Color, Mesh, Vertex};

/// The stretch between two cross-sections.
pub(super) struct Slice {
    pub ends: [Station; 2],
    pub distances: [f64; 2],
    /// Counts stretches of 2 m, whatever the step, so that stripes keep their length.
    pub row: usize,
    /// At each end, the offsets beyond which another road is drawn instead: right, then left.
    pub limits: [[f32; 2]; 2],
}

impl Slice {
    /// Adds the quad between two lines along the road, each given as (offset, height). It faces
    /// up when `from` is to the right of `to`.
    pub fn strip(&self, mesh: &mut Mesh, color: Color, edges: impl Fn(&Station) -> [Vec2; 2]) {
        let [near, far] = [0, 1].map(|end| {
            let (station, [right, left]) = (&self.ends[end], self.limits[end]);
            let [from, to] = edges(station);
            let facing = (to - from).perp().normalize_or(Vec2::Y);
            let span = station.width(Side::Left) + station.width(Side::Right);
            [from, to]
                .map(|point| point.with_x(point.x.max(right).min(left)))
                .map(|point| Vertex {
                    position: station.point(point.x, point.y),
                    normal: (station.left() * facing.x + station.up * facing.y).normalize(),
                    uv: Vec2::new(
                        (station.width(Side::Left) - point.x) / span,
                        (self.distances[end] / Road::METRES_PER_V) as f32,
                    ),
                    color,
                })
        });
        if near[0].position != near[1].position || far[0].position != far[1].position {
            mesh.add_polygon([near[0], far[0], far[1], near[1]]);
        }
    }

    /// A strip on one side, whose offsets are given outwards from the centre line.
    pub fn side_strip(
        &self,
        mesh: &mut Mesh,
        side: Side,
        color: Color,
        edges: impl Fn(&Station) -> [(f32, f32); 2],
    ) {
        self.strip(mesh, color, |station| {
            let [inner, outer] = edges(station).map(|(x, y)| Vec2::new(x * side.sign(), y));
            if side == Side::Left {
                [inner, outer]
            } else {
                [outer, inner]
            }
        });
    }

    /// Sweeps an outline along one side. Its points are metres beyond the barrier's face, and heights.
    pub fn outline(&self, mesh: &mut Mesh, side: Side, color: Color, points: &[(f32, f32)]) {
        for pair in points.windows(2) {
            self.side_strip(mesh, side, color, |station| {
                [pair[0], pair[1]].map(|(x, y)| (station.reach(side) + x, y))
            });
        }
    }

    /// The same stretch, drawn to its own edges whatever other road is there.
    pub fn unlimited(&self) -> Self {
        Self {
            limits: [[f32::MIN, f32::MAX]; 2],
            ..*self
        }
    }
}

impl Road {
    /// The solid road in slices at most `step` long, cut wherever its make-up changes.
    pub(super) fn slices(&self, step: f64) -> impl Iterator<Item = Slice> + '_ {
        let step = if step.is_nan() {
            2.0
        } else {
            step.clamp(0.25, 20.0)
        };
        let make_up = |s: &Station| (s.gap, s.edges, s.joined, s.surface, s.raised, s.tunnel);
        let mut first = 0;
        let runs = self.stations[..self.cells()].chunk_by(move |a, b| make_up(a) == make_up(b));
        runs.flat_map(move |run| {
            let start = self.start() + first as f64 * self.step();
            let length = run.len() as f64 * self.step();
            first += run.len();
            let count = if run[0].gap {
                0
            } else {
                (length / step).ceil() as usize
            };
            let first_row = (start / 2.0) as usize;
            (0..count).map(move |index| {
                let distances =
                    [index, index + 1].map(|i| start + length * i as f64 / count as f64);
                let mut ends = distances.map(|distance| self.at(distance));
                let Station {
                    edges,
                    joined,
                    surface,
                    raised,
                    tunnel,
                    ..
                } = run[0];
                ends[0] = Station {
                    edges,
                    joined,
                    surface,
                    raised,
                    tunnel,
                    ..ends[0]
                };
                let limit = |distance: f64, side: Side| match joined[side as usize] {
                    true => self.drawn_to(distance, side),
                    false => f32::MAX,
                };
                Slice {
                    ends,
                    distances,
                    row: first_row + (index as f64 * step.min(2.0) / 2.0) as usize,
                    limits: distances.map(|at| [-limit(at, Side::Right), limit(at, Side::Left)]),
                }
            })
        })
    }
}
