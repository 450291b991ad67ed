//! An OBJ file's vertices and faces, and the meshes that they make.

use super::statement::Statement;
use crate::{Color, Mesh, ModelError, Vertex};
use glam::{Affine2, DVec3, Vec2, Vec3};
use indexmap::IndexMap;
use std::ops::Range;

/// The most corners of one face. Cutting a concave one into triangles takes time by their square.
const MAX_CORNERS: usize = 20_000;
/// The coordinate past which an `f32` has steps of about a centimetre.
const FAR: f32 = 1e5;
/// The index of an attribute that a corner lacks.
const NONE: u32 = u32::MAX;

/// The indices of a position, a UV and a normal.
type Corner = [u32; 3];

pub(super) struct Face {
    corners: Range<u32>,
    /// Its smoothing group, or 0 if it is flat. It counts only for corners that have no normal.
    smoothing: u32,
    line: u32,
}

#[derive(Default)]
pub(super) struct Geometry {
    positions: Vec<Vec3>,
    /// What has been taken from every position, so that those of a survey keep their precision.
    origin: Option<DVec3>,
    /// The colours of the positions up to the last that has one.
    colors: Vec<Option<Vec3>>,
    uvs: Vec<Vec2>,
    normals: Vec<Option<Vec3>>,
    corners: Vec<Corner>,
}

fn fault(line: usize, cause: &str) -> ModelError {
    ModelError::InvalidObj(format!("line {line}: {cause}"))
}

fn triple(numbers: &mut impl Iterator<Item = f32>) -> Option<Vec3> {
    Some(Vec3::new(numbers.next()?, numbers.next()?, numbers.next()?))
}

impl Geometry {
    pub fn add_position(&mut self, statement: &Statement) -> Result<(), ModelError> {
        let mut numbers = statement.numbers();
        let mut position = triple(&mut numbers).ok_or_else(|| {
            fault(
                statement.line,
                "a vertex needs three numbers; the file may be cut short, so export it again",
            )
        })?;
        if self.positions.is_empty() && position.abs().max_element() > FAR {
            self.origin = Some(position.as_dvec3().round());
        }
        if let Some(origin) = self.origin {
            let mut exact = statement.words().map(str::parse::<f64>);
            let exact = position
                .to_array()
                .map(|near| exact.next().and_then(Result::ok).unwrap_or(near.into()));
            position = (DVec3::from_array(exact) - origin).as_vec3();
        }
        if let Some(color) = triple(&mut numbers) {
            self.colors.resize(self.positions.len(), None);
            self.colors.push(Some(color));
        }
        self.positions.push(position);
        Ok(())
    }

    /// Puts a model back where its file has it, unless it is small beside its distance from the
    /// origin. Returns the place that is then left out.
    pub fn settle(&mut self) -> Option<DVec3> {
        let origin = self.origin?;
        let size = self
            .positions
            .iter()
            .map(|own| own.length())
            .fold(0.0, f32::max);
        if origin.length() > 100.0 * f64::from(size) {
            return Some(origin);
        }
        for position in &mut self.positions {
            *position += origin.as_vec3();
        }
        None
    }

    pub fn add_uv(&mut self, statement: &Statement) {
        let mut numbers = statement.numbers();
        let mut next = || numbers.next().unwrap_or(0.0);
        self.uvs.push(Vec2::new(next(), next()));
    }

    pub fn add_normal(&mut self, statement: &Statement) {
        let normal = triple(&mut statement.numbers());
        self.normals.push(normal.and_then(Vec3::try_normalize));
    }

    /// Reads a face, unless it has too few corners to have an area.
    pub fn face(
        &mut self,
        statement: &Statement,
        smoothing: u32,
    ) -> Result<Option<Face>, ModelError> {
        let first = self.corners.len();
        let counts = [self.positions.len(), self.uvs.len(), self.normals.len()];
        for word in statement.words() {
            let mut corner = [NONE; 3];
            for ((slot, count), text) in corner.iter_mut().zip(counts).zip(word.split('/')) {
                // A negative index counts back from the latest.
                let index = match text.parse::<i32>().map(i64::from) {
                    Ok(index @ 1..) => index - 1,
                    Ok(index @ ..=-1) => count as i64 + index,
                    _ => -1,
                };
                *slot = index.try_into().unwrap_or(NONE);
            }
            self.corners.push(corner);
        }
        match self.corners.len() - first {
            0..=2 => {
                self.corners.truncate(first);
                Ok(None)
            }
            3..=MAX_CORNERS => Ok(Some(Face {
                corners: first as u32..self.corners.len() as u32,
                smoothing,
                line: statement.line as u32,
            })),
            _ => Err(ModelError::TooMany(MAX_CORNERS, "corners on one face")),
        }
    }

    /// Turns the colours into light. They are sRGB, from 0 to 1 or, from some scanners, to 255.
    pub fn finish(&mut self) {
        let are_bytes = self
            .colors
            .iter()
            .flatten()
            .any(|color| color.max_element() >= 2.0);
        for color in self.colors.iter_mut().flatten() {
            let levels = *color * if are_bytes { 1.0 } else { 255.0 };
            *color = Color::from_srgb(levels.round().to_array().map(|level| level as u8)).0;
        }
    }

    /// The mesh of some faces. `uv_transform` works on UVs as OBJ has them, with V upwards.
    pub fn mesh(&self, faces: &[Face], uv_transform: Affine2) -> Result<Mesh, ModelError> {
        let (mut mesh, mut points, mut own) = (Mesh::default(), Vec::new(), Vec::new());
        let mut known: IndexMap<(Corner, u32), u32> = IndexMap::new();
        // The sum of the areas of the faces round each position, by smoothing group.
        let mut sums: IndexMap<(u32, u32), Vec3> = IndexMap::new();
        for face in faces {
            let corners = &self.corners[face.corners.start as usize..face.corners.end as usize];
            points.clear();
            for &[position, ..] in corners {
                points.push(*self.positions.get(position as usize).ok_or_else(|| {
                    fault(
                        face.line as usize,
                        "a face names a vertex that the file does not have; export it again",
                    )
                })?);
            }
            let area = area(&points);
            own.clear();
            for (&corner @ [index, uv, normal], &position) in corners.iter().zip(&points) {
                let given = self.normals.get(normal as usize).copied().flatten();
                let mut add = || {
                    let uv = self
                        .uvs
                        .get(uv as usize)
                        .map(|&uv| uv_transform.transform_point2(uv));
                    let color = self.colors.get(index as usize).copied().flatten();
                    mesh.vertices.push(Vertex {
                        position,
                        normal: given.unwrap_or(area.normalize_or(Vec3::Y)),
                        uv: uv
                            .filter(|uv| uv.is_finite())
                            .map_or(Vec2::ZERO, |uv| uv.with_y(1.0 - uv.y)),
                        color: color.map_or(Color::WHITE, Color),
                    });
                    mesh.vertices.len() as u32 - 1
                };
                own.push(match (given, face.smoothing) {
                    (Some(_), _) => *known.entry((corner, 0)).or_insert_with(add),
                    (None, 0) => add(),
                    (None, group) => {
                        *sums.entry((index, group)).or_default() += area;
                        *known.entry((corner, group)).or_insert_with(add)
                    }
                });
            }
            triangulate(&points, area, |corner| mesh.indices.push(own[corner]));
        }
        for (([index, ..], group), vertex) in known {
            if let Some(normal) = sums
                .get(&(index, group))
                .and_then(|sum| sum.try_normalize())
            {
                mesh.vertices[vertex as usize].normal = normal;
            }
        }
        Ok(mesh)
    }
}

/// A polygon's normal, at twice the length of its area.
fn area(points: &[Vec3]) -> Vec3 {
    let fan = points[1..].windows(2);
    fan.map(|pair| (pair[0] - points[0]).cross(pair[1] - points[0]))
        .sum()
}

/// Cuts a polygon, which may be concave, into triangles that face as it does, and gives their corners.
fn triangulate(points: &[Vec3], area: Vec3, mut add: impl FnMut(usize)) {
    let facing = |[a, b, c]: [usize; 3]| {
        (points[b] - points[a])
            .cross(points[c] - points[a])
            .dot(area)
    };
    let fan = (2..points.len()).map(|last| [0, last - 1, last]);
    let Some(normal) = area
        .try_normalize()
        .filter(|_| fan.clone().any(|triple| facing(triple) < 0.0))
    else {
        return fan.flatten().for_each(add);
    };
    let (x, y) = normal.as_dvec3().normalize().any_orthonormal_pair();
    let flat = points
        .iter()
        .map(|point| [x, y].map(|axis| axis.dot(point.as_dvec3())));
    let mut corners: Vec<usize> = Vec::new();
    earcut::Earcut::new().earcut(flat, &[], &mut corners);
    for &[a, b, c] in corners.as_chunks().0 {
        let triple = if facing([a, b, c]) < 0.0 {
            [a, c, b]
        } else {
            [a, b, c]
        };
        triple.into_iter().for_each(&mut add);
    }
}
