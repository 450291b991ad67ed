//! Sweeps the road's cross-section along it to make meshes.

mod edges;
#[cfg(feature = "models")]
mod model;
mod portal;
mod slice;
mod structures;
mod terrain;

pub use terrain::Terrain;

use crate::{Road, Side, Station, Surface};
use glam::Vec2;
use slice::Slice;
use switchback_model::{Color, Mesh};

/// Turns tighter than this radius, in metres, get striped kerbs.
const KERB_RADIUS: f32 = 140.0;
/// The width of a painted line, in metres.
const LINE_WIDTH: f32 = 0.28;

/// The options of [`Road::model`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MeshOptions {
    /// The most metres between cross-sections, held between 0.25 and 20.
    pub step: f64,
    /// The colours.
    pub palette: Palette,
    /// Whether it has what only a race needs: barriers, walls at its ends, and start and finish lines.
    pub is_for_racing: bool,
}

/// The colours of a road.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Palette {
    /// The usual surface.
    pub tarmac: Color,
    /// Painted lines, and the pale stripes of kerbs and barriers.
    pub paint: Color,
    /// The bright stripes of kerbs, and of barriers on the outside of turns.
    pub kerb: Color,
    /// The bright stripes of other barriers.
    pub barrier: Color,
    /// Verges and embankments.
    pub grass: Color,
    /// Dirt road.
    pub dirt: Color,
    /// Decks and pillars.
    pub concrete: Color,
    /// Walls, and the linings of tunnels.
    pub stone: Color,
    /// Rock faces and drops.
    pub rock: Color,
    /// Fences.
    pub wood: Color,
}

impl Default for MeshOptions {
    fn default() -> Self {
        Self {
            step: 2.0,
            palette: Palette::default(),
            is_for_racing: true,
        }
    }
}

impl Default for Palette {
    fn default() -> Self {
        Self {
            tarmac: Color::hex(0x5b6070),
            paint: Color::hex(0xf6f3ea),
            kerb: Color::hex(0xea4438),
            barrier: Color::hex(0x2f7fe0),
            grass: Color::hex(0x7cc04e),
            dirt: Color::hex(0xbd8a55),
            concrete: Color::hex(0xd2cabb),
            stone: Color::hex(0xb3a793),
            rock: Color::hex(0x9b9893),
            wood: Color::hex(0x8a6240),
        }
    }
}

impl Palette {
    fn surface(&self, surface: Surface, row: usize) -> Color {
        let band = if (row / 4).is_multiple_of(2) {
            1.0
        } else {
            0.94
        };
        match surface {
            Surface::Tarmac => self.tarmac.shade(band),
            Surface::Dirt => self.dirt.shade(band),
            Surface::Grass => self.grass.shade(band * band),
            Surface::Ice => Color::hex(0xc4e9f7).shade(band),
            Surface::Wet => self
                .tarmac
                .mix(Color::hex(0x2c4468), 0.45)
                .shade(0.8 * band),
            Surface::Snow => Color::hex(0xc9d2e0).shade(band),
            Surface::Boost => Color::hex([0xffb81c, 0xff6a1c][row % 2]),
        }
    }
}

impl Slice {
    /// Adds the sides and the back of a raised deck. Where that is in full view, as round a loop, it is
    /// painted with arrows and has a rail along each edge.
    fn underside(&self, mesh: &mut Mesh, palette: &Palette) {
        let (depth, is_on_show) = (-Station::DECK_THICKNESS, self.ends[0].up.y < 0.8);
        let rim = if is_on_show {
            palette.barrier
        } else {
            palette.concrete
        };
        for side in Side::BOTH {
            self.side_strip(mesh, side, rim, |s| {
                [(s.outer(side), 0.0), (s.outer(side), depth)]
            });
        }
        let lanes: u8 = if is_on_show { 7 } else { 1 };
        for lane in 0..lanes {
            let color = match usize::from(lane.abs_diff(lanes / 2)) {
                _ if !is_on_show => {
                    palette
                        .concrete
                        .shade(if self.row.is_multiple_of(4) { 0.6 } else { 1.0 })
                }
                3 => palette.barrier,
                out => [palette.kerb, palette.paint][(self.row + out) / 2 % 2],
            };
            self.strip(mesh, color, |s| {
                let (left, span) = (
                    s.outer(Side::Left),
                    s.outer(Side::Left) + s.outer(Side::Right),
                );
                [lane, lane + 1]
                    .map(|edge| Vec2::new(left - span * f32::from(edge) / f32::from(lanes), depth))
            });
        }
    }

    fn surface(&self, mesh: &mut Mesh, palette: &Palette) {
        let surface = self.ends[0].surface;
        let color = palette
            .surface(surface, self.row)
            .shade(if self.ends[0].tunnel { 0.7 } else { 1.0 });
        let marked = matches!(surface, Surface::Tarmac | Surface::Boost | Surface::Wet);
        let dashed = marked && surface != Surface::Boost && self.row % 6 < 2;
        let edge = if marked {
            palette.paint
        } else {
            color.shade(0.8)
        };
        let dash = if dashed {
            palette.paint.mix(color, 0.45)
        } else {
            color
        };

        let bands = [edge, color, dash, color, edge];
        let offsets = |station: &Station| {
            let (right, left) = (-station.width(Side::Right), station.width(Side::Left));
            let middle = (right + left) / 2.0;
            [
                right,
                right + LINE_WIDTH,
                middle - 0.1,
                middle + 0.1,
                left - LINE_WIDTH,
                left,
            ]
        };
        for (band, color) in bands.into_iter().enumerate() {
            self.strip(mesh, color, |s| {
                [band, band + 1].map(|i| Vec2::new(offsets(s)[i], 0.0))
            });
        }
    }
}

/// The meshes of a road, by what they are.
#[derive(Default)]
struct Meshes {
    surface: Mesh,
    kerbs: Mesh,
    verges: Mesh,
    barriers: Mesh,
    deck: Mesh,
    tunnels: Mesh,
    lamps: Mesh,
}

impl Meshes {
    fn add(&mut self, slice: &Slice, turn: Option<Side>, terrain: &Terrain, options: &MeshOptions) {
        let (station, palette) = (&slice.ends[0], &options.palette);
        slice.surface(&mut self.surface, palette);
        let shoulder = match station.raised || station.tunnel {
            true => palette.concrete,
            false => palette.surface(Surface::Grass, slice.row),
        };
        let kerb = match turn {
            Some(_) => [palette.kerb, palette.paint][slice.row % 2],
            None => palette.surface(station.surface, slice.row),
        };
        for side in Side::BOTH {
            let kerb_end = |s: &Station| (s.width(side) + Station::KERB).min(s.reach(side));
            slice.side_strip(&mut self.kerbs, side, kerb, |s| {
                [(s.width(side), 0.0), (kerb_end(s), 0.0)]
            });
            slice.side_strip(&mut self.verges, side, shoulder, |s| {
                [(kerb_end(s), 0.0), (s.outer(side), 0.0)]
            });
            if station.is_joined(side) {
                // An underlay shows through any crack between the two roads.
                slice
                    .unlimited()
                    .side_strip(&mut self.verges, side, palette.tarmac, |s| {
                        [(0.0, -0.15), (s.outer(side), -0.15)]
                    });
                continue;
            }
            if options.is_for_racing && !station.tunnel {
                let is_outside = turn.is_some_and(|towards| towards != side);
                let bright = if is_outside {
                    palette.kerb
                } else {
                    palette.barrier
                };
                slice.barrier(&mut self.barriers, side, palette, bright);
            }
            if !station.raised && !station.tunnel {
                slice.embankment(&mut self.verges, side, terrain, palette);
            }
        }
        if station.raised {
            slice.underside(&mut self.deck, palette);
        }
        if station.tunnel {
            slice.tunnel(&mut self.tunnels, &mut self.lamps, palette);
        }
    }
}

impl crate::Fork {
    /// The side road alone as one mesh, hanging in the air as a road of pieces does.
    pub fn mesh(&self, options: &MeshOptions) -> Mesh {
        let (road, mut meshes) = (self.road(), Meshes::default());
        for mut slice in road.slices(options.step) {
            slice.ends[0].raised = true;
            meshes.add(&slice, None, &Terrain::level(0.0), options);
        }
        let mut mesh = structures::gaps(road, None, options.palette.concrete);
        mesh.add(&structures::lips(road, &options.palette));
        for part in [
            meshes.surface,
            meshes.kerbs,
            meshes.verges,
            meshes.barriers,
            meshes.deck,
        ] {
            mesh.add(&part);
        }
        mesh
    }
}

impl Road {
    /// Metres of road for each unit of the texture coordinate v. Across the road, u runs from 0
    /// at the left edge to 1 at the right.
    pub const METRES_PER_V: f64 = 10.0;

    /// The road and its side roads as one mesh, coloured by its vertices. Its banks and pillars reach
    /// down to `terrain`: for a flat world, that is [`Terrain::level`].
    pub fn mesh(&self, terrain: &Terrain, options: &MeshOptions) -> Mesh {
        let mut mesh = Mesh::default();
        for (_, part) in self.named_meshes(terrain, options) {
            mesh.add(&part);
        }
        mesh
    }

    fn named_meshes(&self, terrain: &Terrain, options: &MeshOptions) -> Vec<(&'static str, Mesh)> {
        let (palette, mut meshes) = (&options.palette, Meshes::default());
        for road in self.with_side_roads() {
            for slice in road.slices(options.step) {
                meshes.add(&slice, road.turn_near(slice.distances[0]), terrain, options);
            }
            meshes
                .deck
                .add(&structures::gaps(road, Some(terrain), palette.concrete));
            meshes.tunnels.add(&edges::portals(road, palette));
        }
        let mut lines = Mesh::default();
        if options.is_for_racing {
            meshes
                .deck
                .add(&structures::walls(self, Some(terrain), palette.concrete));
            lines = structures::lines(self, palette);
        }
        let pillars = structures::pillars(self, terrain, palette.concrete);
        let mut named = vec![
            ("surface", meshes.surface),
            ("kerbs", meshes.kerbs),
            ("verges", meshes.verges),
            ("barriers", meshes.barriers),
            ("deck", meshes.deck),
            ("pillars", pillars),
            ("lines", lines),
        ];
        if meshes.tunnels.triangle_count() > 0 {
            named.extend([("tunnels", meshes.tunnels), ("lamps", meshes.lamps)]);
        }
        named
    }

    /// The deck and the barriers in few triangles, for a physics engine.
    pub fn collision_mesh(&self) -> Mesh {
        let mut mesh = self.deck_mesh();
        for fork in self.forks() {
            mesh.add(&fork.road().deck_mesh());
        }
        mesh.add(&structures::walls(self, None, Color::WHITE));
        mesh
    }

    /// The [`Road::collision_mesh`] without side roads, or the walls across the ends of an open road.
    pub fn deck_mesh(&self) -> Mesh {
        let mut mesh = structures::gaps(self, None, Color::WHITE);
        for slice in self.slices(3.0) {
            for side in Side::BOTH {
                slice.side_strip(&mut mesh, side, Color::WHITE, |s| {
                    [(0.0, 0.0), (s.outer(side), 0.0)]
                });
                if slice.ends[0].has_barrier(side) {
                    slice.rail(&mut mesh, side, Color::WHITE);
                }
            }
        }
        mesh
    }

    /// The way that the road turns, if it turns tightly at or near a distance.
    fn turn_near(&self, distance: f64) -> Option<Side> {
        let nearby = self.ahead(distance - 12.0, 4).take(8);
        let curvatures = nearby.map(|(_, station)| station.curvature);
        let sharpest = curvatures.max_by(|a, b| a.abs().total_cmp(&b.abs()))?;
        (sharpest.abs() > 1.0 / KERB_RADIUS).then(|| Side::of(sharpest))
    }
}
