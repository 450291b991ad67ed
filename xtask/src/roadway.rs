//! Sweeps a road's cross-section along a curve, to make the model of a piece.

use glam::{Mat4, Quat, Vec3};
use std::ops::Range;
use switchback_model::{Color, Material, Mesh, Model, Part};
use switchback_track::Palette;

/// About how long a slice of road is, in metres.
const SLICE: f32 = 3.0;
/// The width of a painted line, in metres.
const LINE: f32 = 0.3;
/// The width of a kerb, in metres.
const KERB: f32 = 0.8;
const BARRIER: (f32, f32) = (0.5, 0.95);
const DECK: f32 = 0.8;

/// One place on the centre line.
pub struct CurvePoint {
    pub position: Vec3,
    /// Roughly the road's up, before banking.
    pub up: Vec3,
    /// Radians that the right edge is raised.
    pub bank: f32,
    pub width: f32,
}

impl CurvePoint {
    pub const WIDTH: f32 = 12.0;

    pub fn at(position: Vec3) -> Self {
        Self {
            position,
            up: Vec3::Y,
            bank: 0.0,
            width: Self::WIDTH,
        }
    }
}

/// A curve from 0 to 1, and the parts of it that are air and boost pad.
pub struct Roadway {
    pub curve: Box<dyn Fn(f32) -> CurvePoint>,
    pub gap: Range<f32>,
    pub pad: Range<f32>,
}

impl Roadway {
    pub fn new(curve: impl Fn(f32) -> CurvePoint + 'static) -> Self {
        Self {
            curve: Box::new(curve),
            gap: 0.0..0.0,
            pad: 0.0..0.0,
        }
    }

    /// The function from (metres left of the middle, height) to the piece's space, at `t` along the
    /// curve.
    fn section(&self, t: f32) -> impl Fn((f32, f32)) -> Vec3 + use<> {
        let spot = (self.curve)(t);
        let forward =
            ((self.curve)(t + 1e-3).position - (self.curve)(t - 1e-3).position).normalize();
        let mut left =
            Quat::from_axis_angle(forward, -spot.bank) * spot.up.cross(forward).normalize();
        if t == 0.0 || t == 1.0 {
            // Ends are exactly on the lattice.
            left = left.round();
        }
        move |(across, height)| spot.position + left * across + forward.cross(left) * height
    }

    /// The piece's model. `barriers` is the colour of their stripes, if it has any.
    pub fn model(&self, barriers: Option<u32>) -> Model {
        let point = |step: u8| (self.curve)(f32::from(step) / 100.0).position;
        let length: f32 = (0..100)
            .map(|step| point(step).distance(point(step + 1)))
            .sum();
        let count = 2 * (length / SLICE / 2.0).round() as usize;
        let [mut plain, mut boost] = <[Mesh; 2]>::default();
        for row in 0..count {
            let middle = |row: f32| (row + 0.5) / count as f32;
            if self.gap.contains(&middle(row as f32)) {
                continue;
            }
            let ends = [row, row + 1].map(|row| row as f32 / count as f32);
            let is_pad = self.pad.contains(&middle(row as f32));
            let is_brink = [-1.0, 1.0].map(|step| self.gap.contains(&middle(row as f32 + step)));
            let [near, far] = ends.map(|t| {
                let (place, outline) = (
                    self.section(t),
                    outline(
                        (self.curve)(t).width,
                        barriers,
                        row,
                        is_pad || is_brink.contains(&true),
                    ),
                );
                outline
                    .into_iter()
                    .map(|(corner, color)| (place(corner), color))
                    .collect::<Vec<_>>()
            });
            for from in 0..near.len() {
                let to = (from + 1) % near.len();
                let mesh = if is_pad && from == 0 {
                    &mut boost
                } else {
                    &mut plain
                };
                mesh.add_face(
                    &[near[from].0, far[from].0, far[to].0, near[to].0],
                    near[from].1,
                );
            }
            for (end, is_capped) in [row == 0 || is_brink[0], row + 1 == count || is_brink[1]]
                .into_iter()
                .enumerate()
            {
                if is_capped {
                    self.cap(&mut plain, ends[end], end == 1, barriers.is_some());
                }
            }
        }
        let parts = [(plain, ""), (boost, "boost")].map(|(mesh, name)| Part {
            mesh,
            material: Material::new(name, Color::WHITE),
        });
        let mut model = Model::default();
        model.add_node("road", Mat4::IDENTITY, parts.to_vec());
        model
    }

    fn cap(&self, mesh: &mut Mesh, t: f32, faces_forward: bool, walled: bool) {
        let (place, outer) = (
            self.section(t),
            (self.curve)(t).width / 2.0 + KERB + BARRIER.0,
        );
        let posts = [(-outer, BARRIER.0 - outer), (outer - BARRIER.0, outer)]
            .map(|span| (span, (0.0, BARRIER.1)));
        for ((right, left), (bottom, top)) in posts
            .into_iter()
            .filter(|_| walled)
            .chain([((-outer, outer), (-DECK, -0.05))])
        {
            let mut corners =
                [(right, bottom), (left, bottom), (left, top), (right, top)].map(&place);
            if !faces_forward {
                corners.reverse();
            }
            mesh.add_face(&corners, Palette::default().concrete);
        }
    }
}

/// The corners of a cross-section, over the top from right to left and back underneath, each with
/// the colour of the face that starts there. The first face is the middle of the road.
fn outline(
    width: f32,
    barriers: Option<u32>,
    row: usize,
    is_bright: bool,
) -> Vec<((f32, f32), Color)> {
    let palette = Palette::default();
    let road = match is_bright {
        true => Color::hex([0xffb81c, 0xff6a1c][row % 2]),
        false => palette.tarmac.shade([1.0, 0.9][row / 2 % 2]),
    };
    let (edge, wall) = (width / 2.0, width / 2.0 + KERB);
    let outer = wall + BARRIER.0;
    let side = match barriers.map(Color::hex) {
        Some(bright) => {
            let stripe = [bright, palette.paint][row % 2];
            vec![
                ((edge - LINE, 0.0), palette.paint),
                ((edge, 0.0), road),
                ((wall, 0.0), stripe),
                ((wall, BARRIER.1), stripe),
                ((outer, BARRIER.1), stripe),
                // The back of a loop is in full view.
                ((outer, -DECK), [bright, palette.paint][row / 2 % 2]),
            ]
        }
        None => {
            let stripe = [Color::hex(0xffc61a), palette.tarmac.shade(0.15)][row % 2];
            vec![
                ((edge - LINE, 0.0), palette.paint),
                ((edge, 0.0), stripe),
                ((outer, 0.0), stripe),
                ((outer, -DECK), palette.concrete),
            ]
        }
    };
    let mirrored = (1..side.len())
        .rev()
        .map(|index| ((-side[index].0.0, side[index].0.1), side[index - 1].1));
    [((LINE - edge, 0.0), road)]
        .into_iter()
        .chain(side.iter().copied())
        .chain(mirrored)
        .collect()
}
