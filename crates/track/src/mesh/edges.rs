//! What lines the road: each kind of barrier, the slopes down to the land, and tunnels.

use super::slice::Slice;
use super::{Palette, Terrain};
use crate::{Edge, Road, Side, Station};
use glam::{Vec2, Vec3, Vec3Swizzles};
use switchback_model::{Color, Mesh};

/// Metres from the inside of a tunnel's lining to its outside.
pub(super) const LINING: f32 = 1.6;
/// How many flat faces make a tunnel's roof.
const ROOF_FACES: u8 = 6;

/// A number from 0 to 1 that changes from metre to metre of road, with no pattern.
fn roughness(distance: f64, salt: u32) -> f32 {
    let bits = ((distance * 4.0).round() as i64 as u32 ^ salt.wrapping_mul(0x9e37_79b1))
        .wrapping_mul(0x2c1b_3c6d);
    ((bits ^ bits >> 15).wrapping_mul(0x85eb_ca77) >> 8) as f32 / (1 << 24) as f32
}

impl Slice {
    pub fn rail(&self, mesh: &mut Mesh, side: Side, color: Color) {
        let (top, back) = (Station::BARRIER_HEIGHT, Station::BARRIER_THICKNESS);
        self.outline(
            mesh,
            side,
            color,
            &[(0.0, 0.0), (0.1, top), (back, top), (back, 0.0)],
        );
    }

    /// Adds the barrier on one side. `bright` is the colour of a rail's stripes.
    pub fn barrier(&self, mesh: &mut Mesh, side: Side, palette: &Palette, bright: Color) {
        let shade = 0.88 + 0.2 * roughness(self.distances[0], side as u32);
        match self.ends[0].edge(side) {
            Edge::Verge | Edge::Drop => {}
            Edge::Rail => self.rail(mesh, side, [bright, palette.paint][self.row / 3 % 2]),
            Edge::Wall => {
                self.outline(
                    mesh,
                    side,
                    palette.stone.shade(shade),
                    &[(0.0, 0.0), (0.0, 1.2)],
                );
                self.outline(
                    mesh,
                    side,
                    palette.concrete,
                    &[(-0.1, 1.2), (-0.1, 1.45), (0.6, 1.45), (0.6, 1.2)],
                );
                self.outline(
                    mesh,
                    side,
                    palette.stone.shade(shade),
                    &[(0.5, 1.2), (0.5, 0.0)],
                );
            }
            Edge::Fence => {
                for foot in [0.35, 0.85] {
                    let top = foot + 0.22;
                    self.outline(
                        mesh,
                        side,
                        palette.wood.shade(1.25),
                        &[(0.0, foot), (0.0, top), (0.08, top), (0.08, foot)],
                    );
                }
                let centre = Vec3::new(side.sign() * (self.ends[0].reach(side) + 0.2), 0.55, 0.0);
                mesh.append(
                    &Mesh::cuboid(centre, Vec3::new(0.24, 1.5, 0.24), palette.wood),
                    self.ends[0].frame(),
                );
            }
            Edge::Hay => {
                let straw = Color::hex(0xe9c45a).shade(shade * [1.0, 0.86][self.row % 2]);
                self.outline(
                    mesh,
                    side,
                    straw,
                    &[
                        (0.1, 0.0),
                        (0.0, 0.5),
                        (0.2, 1.0),
                        (0.9, 1.0),
                        (1.1, 0.5),
                        (1.0, 0.0),
                    ],
                );
            }
            Edge::Rock => self.rock_face(mesh, side, palette.rock.shade(shade)),
        }
    }

    fn rock_face(&self, mesh: &mut Mesh, side: Side, color: Color) {
        let [near, far] = [0, 1].map(|end| {
            let (station, rough) = (&self.ends[end], |salt| {
                roughness(self.distances[end], salt + 8 * side as u32)
            });
            // The inside of a tight turn has no room for a deep rock.
            let room = 0.9 / (station.curvature * side.sign()).max(1e-3) - station.reach(side);
            let height = 3.0 + 2.2 * rough(2);
            [
                (0.0, -0.3),
                (0.7 * rough(3), 0.5 * height),
                (0.9 + rough(4), height),
                (4.5, -0.6),
            ]
            .map(|(x, y): (f32, f32)| {
                station.point(
                    side.sign() * (station.reach(side) + x.min(room.max(0.0))),
                    y,
                )
            })
        });
        for index in 0..3 {
            for mut face in [
                [near[index], far[index], far[index + 1]],
                [near[index], far[index + 1], near[index + 1]],
            ] {
                if side == Side::Right {
                    face.reverse();
                }
                mesh.add_face(&face, color);
            }
        }
    }

    /// Slopes from the deck's edge down to the land. A drop is all but sheer.
    pub fn embankment(&self, mesh: &mut Mesh, side: Side, terrain: &Terrain, palette: &Palette) {
        let (run, color) = match self.ends[0].edge(side) {
            Edge::Drop => (
                0.15,
                palette
                    .rock
                    .shade(0.8 + 0.2 * roughness(self.distances[0], 5)),
            ),
            _ => (1.2, palette.grass.shade(0.85)),
        };
        let [near, far] = self.ends.map(|station| {
            let top = station.point(side.sign() * station.outer(side), 0.0);
            let drop = (top.y - terrain.height(top.xz())).max(0.0) + 0.4;
            let outwards = (station.left() * side.sign()).with_y(0.0);
            // The inside of a tight turn has no room for a wide foot.
            let room = 0.9 / (station.curvature * side.sign()).max(1e-3) - station.outer(side);
            let foot = top + outwards * (drop * run).min(room.max(0.0));
            [
                top,
                foot.with_y((top.y - drop).min(terrain.height(foot.xz()) - 0.2)),
            ]
        });
        match side {
            Side::Left => mesh.add_face(&[near[0], far[0], far[1], near[1]], color),
            Side::Right => mesh.add_face(&[near[1], far[1], far[0], near[0]], color),
        }
    }

    /// Adds a tunnel's lining, inside and out, and any lamps.
    pub fn tunnel(&self, lining: &mut Mesh, lamps: &mut Mesh, palette: &Palette) {
        let inside = palette.stone.shade(if self.row.is_multiple_of(6) {
            0.42
        } else {
            0.6
        });
        for index in 0..usize::from(ROOF_FACES) + 2 {
            let pair = |ring: Vec<Vec2>| [ring[index], ring[index + 1]];
            self.strip(lining, inside, |station| {
                let [from, to] = pair(bore(station, 0.0));
                [to, from]
            });
            self.strip(lining, palette.rock, |station| pair(bore(station, LINING)));
        }
        for side in Side::BOTH {
            self.outline(lamps, side, palette.barrier, &[(-0.04, 0.7), (-0.04, 0.9)]);
            if self.row % 6 == 3 {
                self.outline(
                    lamps,
                    side,
                    Color::hex(0xffdf94),
                    &[(-0.04, 3.3), (-0.4, 3.9)],
                );
            }
        }
    }
}

/// The outline of a tunnel some metres outside its bore, as (offset, height), from the right foot
/// over to the left.
fn bore(station: &Station, out: f32) -> Vec<Vec2> {
    let (right, left) = (-station.reach(Side::Right), station.reach(Side::Left));
    let roof = (0..=ROOF_FACES).map(|face| {
        let fraction = f32::from(face) / f32::from(ROOF_FACES);
        let offset = right + (left - right) * fraction;
        Vec2::new(
            offset + out * (2.0 * fraction - 1.0),
            station.roof(offset) + out,
        )
    });
    let foot = |offset: f32| Vec2::new(offset, -out);
    std::iter::once(foot(right - out))
        .chain(roof)
        .chain([foot(left + out)])
        .collect()
}

/// The stone arches at the mouths of a road's tunnels.
pub(super) fn portals(road: &Road, palette: &Palette) -> Mesh {
    let mut mesh = Mesh::default();
    let mouths = road
        .tunnels()
        .into_iter()
        .flat_map(|tunnel| [tunnel.start, tunnel.end]);
    for station in mouths.map(|distance| road.at(distance)) {
        let [inner, outer] = [-0.05, LINING + 0.9].map(|out| bore(&station, out));
        for index in 0..inner.len() - 1 {
            let stone = [
                inner[index],
                outer[index],
                outer[index + 1],
                inner[index + 1],
            ];
            let rings =
                [1.0, -1.0].map(|ahead| Vec::from(stone.map(|corner| corner.extend(ahead))));
            let color = [palette.concrete, palette.stone][index % 2];
            mesh.append(&Mesh::loft(&rings, |_, _| color), station.frame());
        }
    }
    mesh
}
