//! The terrain as meshes: smooth where it is gentle, faceted where it is rock, and finest by the road.

use super::Theme;
use super::field::smoothstep;
use super::landform::Landform;
use std::collections::BTreeMap;
use switchback_model::glam::{Vec2, Vec3, Vec3Swizzles, vec3};
use switchback_model::{Color, Mesh, Vertex};
use switchback_track::Terrain;

/// Cells along the side of the largest quad. A field of a patchwork is two of these by one.
pub(super) const PATCH: usize = 8;
/// The y of the normal under which land is bare rock.
const ROCKY: f32 = 0.7;
/// Metres of water through which the bed no longer shows.
const DEEP: f32 = 5.5;

/// A square of the terrain's cells.
#[derive(Clone, Copy)]
struct Quad {
    column: usize,
    row: usize,
    size: usize,
}

/// The land above the water, as one mesh.
pub fn mesh(terrain: &Terrain, theme: &Theme) -> Mesh {
    Ground::new(terrain, theme, false, true).land
}

/// The meshes of a terrain.
pub(super) struct Ground<'a> {
    pub land: Mesh,
    /// The rivers, the lakes, and the shallows of any sea.
    pub water: Mesh,
    terrain: &'a Terrain,
    theme: &'a Theme,
    is_sparse: bool,
    has_sea: bool,
    /// The index in `land` of each grid point, for each crop that grows there.
    shared: BTreeMap<(usize, usize, Option<usize>), u32>,
}

impl<'a> Ground<'a> {
    pub fn new(terrain: &'a Terrain, theme: &'a Theme, is_sparse: bool, has_sea: bool) -> Self {
        let mut ground = Self {
            land: Mesh::default(),
            water: Mesh::default(),
            terrain,
            theme,
            is_sparse,
            has_sea,
            shared: BTreeMap::new(),
        };
        let ((columns, rows), mut quads) = (terrain.size(), Vec::new());
        for row in (0..(rows - 1) / PATCH).map(|row| row * PATCH) {
            for column in (0..(columns - 1) / PATCH).map(|column| column * PATCH) {
                ground.subdivide(
                    Quad {
                        column,
                        row,
                        size: PATCH,
                    },
                    &mut quads,
                );
            }
        }
        let mut is_corner = vec![false; columns * rows];
        for quad in &quads {
            for (x, z) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
                is_corner[(quad.row + z * quad.size) * columns + quad.column + x * quad.size] =
                    true;
            }
        }
        for quad in quads {
            ground.add_quad(quad, &|(column, row)| is_corner[row * columns + column]);
        }
        ground
    }

    fn subdivide(&self, quad: Quad, quads: &mut Vec<Quad>) {
        if quad.size == 1 || self.is_fine_enough(quad) {
            return quads.push(quad);
        }
        let size = quad.size / 2;
        for (x, z) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
            self.subdivide(
                Quad {
                    column: quad.column + x * size,
                    row: quad.row + z * size,
                    size,
                },
                quads,
            );
        }
    }

    /// Whether two triangles are near enough to every grid point of a quad, for how far it is from the road.
    fn is_fine_enough(&self, Quad { column, row, size }: Quad) -> bool {
        let point = |x: usize, z: usize| self.terrain.point(column + x, row + z);
        let [near, right, below, far] =
            [(0, 0), (size, 0), (0, size), (size, size)].map(|(x, z)| point(x, z).y);
        let (width, slack) = (
            point(size, 0).x - point(0, 0).x,
            if self.is_sparse { 6.0 } else { 1.0 },
        );
        (0..=size)
            .flat_map(|x| (0..=size).map(move |z| (x, z)))
            .all(|(x, z)| {
                let (own, [x, z]) = (point(x, z), [x, z].map(|step| step as f32 / size as f32));
                let flat = match x + z < 1.0 {
                    true => near + (right - near) * x + (below - near) * z,
                    false => far + (below - far) * (1.0 - x) + (right - far) * (1.0 - z),
                };
                let away = slack * (self.terrain.clearance(own.xz()) - 3.0).max(0.0);
                // Baked shade needs vertices even where the land is flat.
                let is_detailed = size <= 2
                    || width < 2.0 + 5.0 * slack + 0.22 * away
                    || own.y < self.terrain.sea_level() - DEEP;
                let is_left_coarse = self.is_sparse && size == 2 && away > 30.0;
                is_left_coarse
                    || is_detailed
                        && (own.y - flat).abs() < 0.12 + (0.018 * away).min(1.0 + 0.7 * slack)
            })
    }

    /// Adds two triangles, or a fan that takes in the corners of smaller neighbours, so that no crack shows.
    fn add_quad(
        &mut self,
        Quad { column, row, size }: Quad,
        is_corner: &dyn Fn((usize, usize)) -> bool,
    ) {
        let rim = (0..4 * size).map(|step| {
            let along = step % size;
            let (x, z) = [
                (0, along),
                (along, size),
                (size, size - along),
                (size - along, 0),
            ][step / size];
            (column + x, row + z)
        });
        let (rim, crop) = (
            Vec::from_iter(rim.filter(|&point| is_corner(point))),
            self.crop(column, row),
        );
        if let [a, b, c, d] = rim[..] {
            self.add_triangle([a, b, d], crop);
            return self.add_triangle([d, b, c], crop);
        }
        for (index, &from) in rim.iter().enumerate() {
            self.add_triangle(
                [
                    (column + size / 2, row + size / 2),
                    from,
                    rim[(index + 1) % rim.len()],
                ],
                crop,
            );
        }
    }

    /// The index of the crop that grows on a cell, in a theme that has fields.
    fn crop(&self, column: usize, row: usize) -> Option<usize> {
        let (across, down) = (column / (2 * PATCH), row / PATCH);
        (across * 7 + down * 3 + across * down / 2).checked_rem(self.theme.crops.len())
    }

    fn add_triangle(&mut self, corners: [(usize, usize); 3], crop: Option<usize>) {
        let terrain = self.terrain;
        let (points, level) = (
            corners.map(|(column, row)| terrain.point(column, row)),
            terrain.sea_level(),
        );
        let depths = points.map(|point| level - point.y);
        if depths.iter().any(|&depth| depth > 0.0)
            && (!self.has_sea || depths.iter().any(|&depth| depth < DEEP))
        {
            let vertices = points.map(|point| Vertex {
                position: point.with_y(level),
                normal: Vec3::Y,
                uv: Vec2::ZERO,
                color: self.water_color(level - point.y),
            });
            self.water.add_polygon(vertices);
        }
        if depths.iter().all(|&depth| depth > 0.0) {
            return;
        }
        let normal = (points[1] - points[0])
            .cross(points[2] - points[0])
            .normalize();
        let is_rock = normal.y < ROCKY && self.theme.landform != Landform::Dunes;
        terrain.outside_tunnels(points, &mut |part| match (is_rock, part == points) {
            (true, _) => self.add_rock(part),
            (false, true) => {
                let indices = corners.map(|corner| self.shared_vertex(corner, crop));
                self.land.indices.extend(indices);
            }
            (false, false) => {
                let color = self.color(part[0], normal, crop);
                self.land.add_face(&part, color);
            }
        });
    }

    fn shared_vertex(&mut self, (column, row): (usize, usize), crop: Option<usize>) -> u32 {
        if let Some(&index) = self.shared.get(&(column, row, crop)) {
            return index;
        }
        let (position, index) = (
            self.terrain.point(column, row),
            self.land.vertices.len() as u32,
        );
        let slope = |way: Vec2| {
            self.terrain.height(position.xz() - 4.0 * way)
                - self.terrain.height(position.xz() + 4.0 * way)
        };
        let normal = vec3(slope(Vec2::X), 8.0, slope(Vec2::Y)).normalize();
        let color = self.color(position, normal, crop);
        self.land.vertices.push(Vertex {
            position,
            normal,
            uv: Vec2::ZERO,
            color,
        });
        self.shared.insert((column, row, crop), index);
        index
    }

    fn color(&self, point: Vec3, normal: Vec3, crop: Option<usize>) -> Color {
        let (theme, plan, height) = (self.theme, point.xz(), point.y - self.terrain.sea_level());
        let dryness = 0.65 * self.terrain.noise(plan, 60.0) + 0.35 * self.terrain.noise(plan, 17.0);
        let mut color = theme.grass[0].mix(theme.grass[1], smoothstep(0.25, 0.75, dryness));
        if let Some(crop) = crop {
            color = color.mix(
                theme.crops[crop],
                0.85 * smoothstep(2.0, 12.0, self.terrain.clearance(plan)),
            );
        }
        let beach = if theme.landform == Landform::Shore {
            3.1
        } else {
            1.2
        };
        let bare = if theme.landform == Landform::Dunes {
            0.3
        } else {
            0.8
        };
        color
            .mix(theme.sand, smoothstep(beach, beach - 0.9, height))
            .mix(theme.rock, bare * smoothstep(0.88, 0.6, normal.y))
            .mix(theme.peaks[1], self.snow(point))
    }

    /// How white a high mountain is at a point, from 0 to 1.
    fn snow(&self, point: Vec3) -> f32 {
        let height =
            point.y - self.terrain.sea_level() + 40.0 * self.terrain.noise(point.xz(), 35.0);
        smoothstep(165.0, 190.0, height) * f32::from(self.theme.landform == Landform::Ridge)
    }

    fn water_color(&self, depth: f32) -> Color {
        let shallow = self.theme.water.mix(Color::hex(0x6ff5dc), 0.6);
        Color::WHITE
            .mix(shallow, smoothstep(-0.9, 0.9, depth))
            .mix(self.theme.water, smoothstep(1.0, DEEP, depth))
    }

    /// Adds a facet of rock. In a canyon it is cut into level strata.
    fn add_rock(&mut self, facet: [Vec3; 3]) {
        let (theme, middle) = (self.theme, facet.iter().sum::<Vec3>() / 3.0);
        let shade = 0.78 + 0.4 * self.terrain.noise(middle.xz() + middle.y, 7.0);
        if theme.landform != Landform::Canyon {
            let color = theme
                .rock
                .shade(shade)
                .mix(theme.peaks[1], 0.85 * self.snow(middle));
            return self.land.add_face(&facet, color);
        }
        let is_far =
            self.terrain.clearance(middle.xz()) > if self.is_sparse { 45.0 } else { 130.0 };
        let thickness = if self.is_sparse { 12.0 } else { 6.0 };
        let layer = |point: &Vec3| (point.y / thickness).floor() as i32;
        let color = |layer: i32| {
            theme
                .rock
                .mix(
                    theme.sand,
                    [0.0, 0.26, 0.08, 0.16, 0.0, 0.5, 0.1][layer.rem_euclid(7) as usize],
                )
                .shade(shade)
        };
        if is_far {
            return self
                .land
                .add_face(&facet, theme.rock.mix(theme.sand, 0.2).shade(shade));
        }
        let layers = facet.each_ref().map(layer);
        for layer in
            layers[0].min(layers[1]).min(layers[2])..=layers[0].max(layers[1]).max(layers[2])
        {
            let above = clipped(&facet, |point| point.y - layer as f32 * thickness);
            self.land.add_face(
                &clipped(&above, |point| (layer + 1) as f32 * thickness - point.y),
                color(layer),
            );
        }
    }
}

/// The part of a convex polygon in which a linear function is not negative.
fn clipped(polygon: &[Vec3], inside: impl Fn(Vec3) -> f32) -> Vec<Vec3> {
    let mut kept = Vec::new();
    for (index, &from) in polygon.iter().enumerate() {
        let to = polygon[(index + 1) % polygon.len()];
        let (start, end) = (inside(from), inside(to));
        kept.extend((start >= 0.0).then_some(from));
        kept.extend((start * end < 0.0).then(|| from.lerp(to, start / (start - end))));
    }
    kept
}
