//! Sweeps the road's cross-section along it to make meshes.

mod structures;
mod terrain;

pub use terrain::Terrain;

use crate::{Road, Side, Station, Surface};
use glam::{Vec2, Vec3Swizzles};
use switchback_model::{Color, Mesh, Model, Vertex};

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
            Surface::Boost => Color::hex([0xffb81c, 0xff6a1c][row % 2]),
        }
    }
}

/// The stretch between two cross-sections.
struct Slice {
    ends: [Station; 2],
    distances: [f64; 2],
    /// Counts stretches of 2 m, whatever the step, so that stripes keep their length.
    row: usize,
}

impl Slice {
    /// Adds the quad between two lines along the road, each given as (offset, height). It faces
    /// up when `from` is to the right of `to`.
    fn strip(&self, mesh: &mut Mesh, color: Color, edges: impl Fn(&Station) -> [Vec2; 2]) {
        let [near, far] = [0, 1].map(|end| {
            let station = &self.ends[end];
            let [from, to] = edges(station);
            let facing = (to - from).perp().normalize_or(Vec2::Y);
            let span = station.width(Side::Left) + station.width(Side::Right);
            [from, to].map(|point| Vertex {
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
    fn side_strip(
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

    fn barrier(&self, mesh: &mut Mesh, side: Side, color: Color) {
        let top = Station::BARRIER_HEIGHT;
        self.side_strip(mesh, side, color, |s| {
            [(s.reach(side), 0.0), (s.reach(side) + 0.1, top)]
        });
        self.side_strip(mesh, side, color, |s| {
            [(s.reach(side) + 0.1, top), (s.outer(side), top)]
        });
        self.side_strip(mesh, side, color, |s| {
            [(s.outer(side), top), (s.outer(side), 0.0)]
        });
    }

    fn underside(&self, mesh: &mut Mesh, color: Color) {
        let depth = -Station::DECK_THICKNESS;
        for side in Side::BOTH {
            self.side_strip(mesh, side, color, |s| {
                [(s.outer(side), 0.0), (s.outer(side), depth)]
            });
        }
        self.strip(mesh, color, |s| {
            Side::BOTH.map(|side| Vec2::new(side.sign() * s.outer(side), depth))
        });
    }

    fn surface(&self, mesh: &mut Mesh, palette: &Palette) {
        let surface = self.ends[0].surface;
        let color = palette.surface(surface, self.row);
        let marked = matches!(surface, Surface::Tarmac | Surface::Boost);
        let dashed = surface == Surface::Tarmac && self.row % 6 < 2;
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

    /// Slopes from the deck's edge down to the land.
    fn embankment(&self, mesh: &mut Mesh, side: Side, terrain: &Terrain, color: Color) {
        let [near, far] = self.ends.map(|station| {
            let top = station.point(side.sign() * station.outer(side), 0.0);
            let drop = (top.y - terrain.height(top.xz())).max(0.0) + 0.4;
            let outwards = (station.left() * side.sign()).with_y(0.0);
            // The inside of a tight turn has no room for a wide foot.
            let room = 0.9 / (station.curvature * side.sign()).max(1e-3) - station.outer(side);
            let foot = top + outwards * (drop * 1.2).min(room.max(0.0));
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
}

impl Road {
    /// Metres of road for each unit of the texture coordinate v. Across the road, u runs from 0
    /// at the left edge to 1 at the right.
    pub const METRES_PER_V: f64 = 10.0;

    /// The road as meshes coloured by their vertices, in nodes named `surface`, `kerbs`,
    /// `verges`, `barriers`, `deck`, `pillars` and `lines`.
    pub fn model(&self, terrain: &Terrain, options: &MeshOptions) -> Model {
        let palette = &options.palette;
        let [mut surface, mut kerbs, mut verges, mut barriers, mut deck] = <[Mesh; 5]>::default();
        for slice in self.slices(options.step) {
            let station = &slice.ends[0];
            slice.surface(&mut surface, palette);

            let turn = self.turn_near(slice.distances[0]);
            let shoulder = match station.raised {
                true => palette.concrete,
                false => palette.surface(Surface::Grass, slice.row),
            };
            let kerb = match turn {
                Some(_) => [palette.kerb, palette.paint][slice.row % 2],
                None => palette.surface(station.surface, slice.row),
            };
            for side in Side::BOTH {
                let kerb_end = |s: &Station| (s.width(side) + Station::KERB).min(s.reach(side));
                slice.side_strip(&mut kerbs, side, kerb, |s| {
                    [(s.width(side), 0.0), (kerb_end(s), 0.0)]
                });
                slice.side_strip(&mut verges, side, shoulder, |s| {
                    [(kerb_end(s), 0.0), (s.outer(side), 0.0)]
                });
                if station.has_barrier(side) && options.is_for_racing {
                    let outside = turn.is_some_and(|towards| towards != side);
                    let bright = if outside {
                        palette.kerb
                    } else {
                        palette.barrier
                    };
                    slice.barrier(
                        &mut barriers,
                        side,
                        [bright, palette.paint][slice.row / 3 % 2],
                    );
                }
                if !station.raised {
                    slice.embankment(&mut verges, side, terrain, palette.grass.shade(0.85));
                }
            }
            if station.raised {
                slice.underside(&mut deck, palette.concrete);
            }
        }
        deck.add(&structures::gaps(self, Some(terrain), palette.concrete));
        let mut lines = Mesh::default();
        if options.is_for_racing {
            deck.add(&structures::walls(self, Some(terrain), palette.concrete));
            lines = structures::lines(self, palette);
        }

        let mut model = Model::default();
        model.add("surface", surface);
        model.add("kerbs", kerbs);
        model.add("verges", verges);
        model.add("barriers", barriers);
        model.add("deck", deck);
        model.add(
            "pillars",
            structures::pillars(self, terrain, palette.concrete),
        );
        model.add("lines", lines);
        model
    }

    /// A coarser [`Road::model`], with cross-sections further apart on a long road, so that it can
    /// be built again in every frame of a drag.
    pub fn preview(&self, terrain: &Terrain, options: &MeshOptions) -> Model {
        let step = (self.length() / 700.0).clamp(2.0, 7.0);
        self.model(
            terrain,
            &MeshOptions {
                step,
                ..options.clone()
            },
        )
    }

    /// The deck and the barriers in few triangles, for a physics engine.
    pub fn collision_mesh(&self) -> Mesh {
        let mut mesh = self.deck_mesh();
        mesh.add(&structures::walls(self, None, Color::WHITE));
        mesh
    }

    /// The [`Road::collision_mesh`] without the walls across the ends of an open road.
    pub(crate) fn deck_mesh(&self) -> Mesh {
        let mut mesh = structures::gaps(self, None, Color::WHITE);
        for slice in self.slices(3.0) {
            for side in Side::BOTH {
                slice.side_strip(&mut mesh, side, Color::WHITE, |s| {
                    [(0.0, 0.0), (s.outer(side), 0.0)]
                });
                if slice.ends[0].has_barrier(side) {
                    slice.barrier(&mut mesh, side, Color::WHITE);
                }
            }
        }
        mesh
    }

    /// The solid road in slices at most `step` long, cut wherever its make-up changes.
    fn slices(&self, step: f64) -> impl Iterator<Item = Slice> + '_ {
        let step = if step.is_nan() {
            2.0
        } else {
            step.clamp(0.25, 20.0)
        };
        let make_up = |s: &Station| (s.gap, s.barriers, s.surface, s.raised);
        let mut first = 0;
        let runs = self.stations[..self.cells()].chunk_by(move |a, b| make_up(a) == make_up(b));
        runs.flat_map(move |run| {
            let (start, length) = (
                self.start() + first as f64 * self.step(),
                run.len() as f64 * self.step(),
            );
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
                    barriers,
                    surface,
                    raised,
                    ..
                } = run[0];
                ends[0] = Station {
                    barriers,
                    surface,
                    raised,
                    ..ends[0]
                };
                let row = first_row + (index as f64 * step.min(2.0) / 2.0) as usize;
                Slice {
                    ends,
                    distances,
                    row,
                }
            })
        })
    }

    /// The way that the road turns, if it turns tightly at or near a distance.
    fn turn_near(&self, distance: f64) -> Option<Side> {
        let nearby = self.ahead(distance - 12.0, 4).take(8);
        let curvatures = nearby.map(|(_, station)| station.curvature);
        let sharpest = curvatures.max_by(|a, b| a.abs().total_cmp(&b.abs()))?;
        (sharpest.abs() > 1.0 / KERB_RADIUS).then(|| Side::of(sharpest))
    }
}
