use crate::Color;
use glam::{Mat3, Mat4, Vec2, Vec3};

/// A vertex of a mesh.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Vertex {
    /// The position, in metres.
    pub position: Vec3,
    /// The normal, of unit length.
    pub normal: Vec3,
    /// Texture coordinates.
    pub uv: Vec2,
    /// The vertex colour, which multiplies the material's.
    pub color: Color,
}

/// Indexed triangles, anticlockwise when seen from the front.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Mesh {
    /// The vertices.
    pub vertices: Vec<Vertex>,
    /// Indices into `vertices`, three for each triangle.
    pub indices: Vec<u32>,
    /// The joint weights: one for each vertex of a skinned mesh, and none for any other.
    pub weights: Vec<Weights>,
    /// The morph targets.
    pub morphs: Vec<Morph>,
}

/// The joints that move one vertex.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Weights {
    /// Indices into [`crate::Skin::joints`].
    pub joints: [u16; 4],
    /// The weight of each joint. They add up to 1. Where a weight is 0, so is its joint's index.
    pub fractions: [f32; 4],
}

impl Weights {
    /// Weights that put a vertex wholly on one joint.
    pub fn rigid(joint: u16) -> Self {
        Self {
            joints: [joint, 0, 0, 0],
            fractions: [1.0, 0.0, 0.0, 0.0],
        }
    }

    /// Each joint whose weight is not 0, with that weight.
    pub fn used(self) -> impl Iterator<Item = (usize, f32)> {
        self.joints
            .map(usize::from)
            .into_iter()
            .zip(self.fractions)
            .filter(|used| used.1 > 0.0)
    }

    pub(crate) fn renumbered(self, number: impl Fn(usize) -> usize) -> Self {
        let joint = |slot: usize| {
            if self.fractions[slot] > 0.0 {
                number(self.joints[slot].into()) as u16
            } else {
                0
            }
        };
        Self {
            joints: [0, 1, 2, 3].map(joint),
            ..self
        }
    }
}

/// A morph target: a change to each vertex, which a clip blends in.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Morph {
    /// The target's name, which may be empty.
    pub name: String,
    /// The target's weight at rest.
    pub weight: f32,
    /// The change to each vertex's position.
    pub positions: Vec<Vec3>,
    /// The change to each vertex's normal, or nothing if normals do not change.
    pub normals: Vec<Vec3>,
}

impl Mesh {
    /// How many triangles there are.
    pub fn triangle_count(&self) -> usize {
        self.indices.len() / 3
    }

    /// The vertices of each triangle.
    pub fn triangles(&self) -> impl Iterator<Item = [Vertex; 3]> + '_ {
        let triples = self.indices.as_chunks::<3>().0.iter();
        triples.map(|triple| triple.map(|index| self.vertices[index as usize]))
    }

    /// The least and the greatest corner of the box round the mesh, unless it is empty.
    pub fn bounds(&self) -> Option<(Vec3, Vec3)> {
        let points = self.vertices.iter().map(|v| (v.position, v.position));
        points.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))
    }

    /// Adds a convex polygon from its vertices.
    pub fn add_polygon(&mut self, corners: impl IntoIterator<Item = Vertex>) {
        let first = self.vertices.len() as u32;
        self.vertices.extend(corners);
        for last in first + 2..self.vertices.len() as u32 {
            self.indices.extend([first, last - 1, last]);
        }
    }

    /// Adds a flat-shaded convex polygon, unless it has no area.
    pub fn add_face(&mut self, corners: &[Vec3], color: Color) {
        let area: Vec3 = (2..corners.len())
            .map(|i| (corners[i - 1] - corners[0]).cross(corners[i] - corners[0]))
            .sum();
        if let Some(normal) = area.try_normalize() {
            self.add_polygon(corners.iter().map(|&position| Vertex {
                position,
                normal,
                uv: Vec2::ZERO,
                color,
            }));
        }
    }

    /// Adds a moved copy of `other`. Faces still face outwards if `transform` mirrors. Its
    /// weights come too, so both must be skinned or neither. Its morphs do not.
    pub fn append(&mut self, other: &Self, transform: Mat4) {
        let (first_vertex, first_index) = (self.vertices.len(), self.indices.len());
        self.vertices.extend(&other.vertices);
        self.weights.extend(&other.weights);
        self.indices.extend(
            other
                .indices
                .iter()
                .map(|index| first_vertex as u32 + index),
        );
        move_triangles(
            &mut self.vertices[first_vertex..],
            &mut self.indices[first_index..],
            transform,
        );
    }

    /// Applies a transform in place, to a mesh that has no morphs.
    pub(crate) fn transform(&mut self, transform: Mat4) {
        move_triangles(&mut self.vertices, &mut self.indices, transform);
    }

    /// A mesh of some of its vertices, in a given order, with no triangles yet.
    pub(crate) fn picked(&self, order: &[u32]) -> Self {
        fn pick<T: Copy>(values: &[T], order: &[u32]) -> Vec<T> {
            order
                .iter()
                .filter_map(|&index| values.get(index as usize).copied())
                .collect()
        }
        let morph = |morph: &Morph| Morph {
            name: morph.name.clone(),
            weight: morph.weight,
            positions: pick(&morph.positions, order),
            normals: pick(&morph.normals, order),
        };
        Self {
            vertices: pick(&self.vertices, order),
            indices: Vec::new(),
            weights: pick(&self.weights, order),
            morphs: self.morphs.iter().map(morph).collect(),
        }
    }

    /// The same triangles, each with its own vertices and its own normal, which morphs turn with it.
    pub(crate) fn flat_shaded(&self) -> Self {
        let normal = |[a, b, c]: [Vec3; 3]| (b - a).cross(c - a).try_normalize();
        let mut flat = self.picked(&self.indices);
        flat.indices = (0..self.indices.len() as u32).collect();
        let triangles = flat.vertices.as_chunks_mut::<3>().0;
        for corners in triangles.iter_mut() {
            let normal = normal(corners.map(|vertex| vertex.position)).unwrap_or(Vec3::Y);
            corners.iter_mut().for_each(|vertex| vertex.normal = normal);
        }
        for morph in &mut flat.morphs {
            let turn = |(corners, moves): (&[Vertex; 3], &[Vec3; 3])| {
                let moved =
                    normal([0, 1, 2].map(|corner| corners[corner].position + moves[corner]));
                [moved.map_or(Vec3::ZERO, |moved| moved - corners[0].normal); 3]
            };
            morph.normals = triangles
                .iter()
                .zip(morph.positions.as_chunks().0)
                .flat_map(turn)
                .collect();
        }
        flat
    }

    /// A copy of the mesh with a transform applied.
    pub fn transformed(&self, transform: Mat4) -> Self {
        let mut moved = Self::default();
        moved.append(self, transform);
        moved
    }

    /// Adds `other` with no transform.
    pub fn add(&mut self, other: &Self) {
        self.append(other, Mat4::IDENTITY);
    }
}

/// Moves triangles so that they still face outwards, even if the transform mirrors.
fn move_triangles(vertices: &mut [Vertex], indices: &mut [u32], transform: Mat4) {
    let linear = Mat3::from_mat4(transform);
    let mirrors = linear.determinant() < 0.0;
    // The cofactor matrix turns normals as the inverse transpose does, and exists even for a
    // transform that flattens.
    let (x, y, z) = (linear.x_axis, linear.y_axis, linear.z_axis);
    let cofactor = Mat3::from_cols(y.cross(z), z.cross(x), x.cross(y));
    let turn = if mirrors { -cofactor } else { cofactor };
    for vertex in vertices {
        vertex.position = transform.transform_point3(vertex.position);
        vertex.normal = (turn * vertex.normal).normalize_or(Vec3::Y);
    }
    for triple in indices
        .as_chunks_mut::<3>()
        .0
        .iter_mut()
        .filter(|_| mirrors)
    {
        triple.swap(1, 2);
    }
}
