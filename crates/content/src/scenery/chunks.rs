//! Merges static meshes into squares of the map, each of which is drawn or culled whole.

use super::Figure;
use std::collections::BTreeMap;
use switchback_model::Mesh;
use switchback_model::glam::{Mat4, Vec3};

/// What a mesh of a [`Chunk`] is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    /// What the sun lights. Its UVs are those of a [`Figure`].
    Lit,
    /// What gives its own light.
    Emissive,
    /// The road's surface, which shines in the rain.
    Paving,
    /// The rest of the road. Its UVs run along it.
    Roadside,
    /// Rivers, ponds and shallows.
    Water,
}

/// The meshes of one square of the map.
#[derive(Default)]
pub struct Chunk([Mesh; 5]);

impl Chunk {
    /// Each of its meshes.
    pub fn layers(&self) -> impl Iterator<Item = (Layer, &Mesh)> {
        [
            Layer::Lit,
            Layer::Emissive,
            Layer::Paving,
            Layer::Roadside,
            Layer::Water,
        ]
        .into_iter()
        .zip(&self.0)
    }
}

/// Static meshes, merged by the square of the map that they stand in.
pub struct Chunks {
    /// Metres along each side of a square.
    size: f32,
    /// Keyed by the square's (x, z), counted in chunks.
    meshes: BTreeMap<(i32, i32), Chunk>,
}

impl Default for Chunks {
    fn default() -> Self {
        Self::new(220.0)
    }
}

impl Chunks {
    pub(super) fn new(size: f32) -> Self {
        Self {
            size,
            meshes: BTreeMap::new(),
        }
    }

    /// Adds a small mesh, whole, to the chunk that its origin is in.
    pub fn place(&mut self, layer: Layer, mesh: &Mesh, transform: Mat4) {
        let square = self.square(transform.w_axis.truncate());
        self.meshes.entry(square).or_default().0[layer as usize].append(mesh, transform);
    }

    pub(super) fn stand(&mut self, figure: &Figure, transform: Mat4) {
        self.place(Layer::Lit, &figure.lit, transform);
        self.place(Layer::Emissive, &figure.emissive, transform);
    }

    /// Adds a large mesh triangle by triangle, each to the chunk that its first vertex is in.
    pub fn spread(&mut self, layer: Layer, mesh: &Mesh) {
        // For each vertex, the last square that it was copied to and its index there.
        let mut copies = vec![None; mesh.vertices.len()];
        for triangle in mesh.indices.as_chunks::<3>().0 {
            let square = self.square(mesh.vertices[triangle[0] as usize].position);
            let own = &mut self.meshes.entry(square).or_default().0[layer as usize];
            for index in triangle.map(|index| index as usize) {
                copies[index].take_if(|(known, _)| *known != square);
                let (_, copy) = copies[index].get_or_insert_with(|| {
                    own.vertices.push(mesh.vertices[index]);
                    (square, own.vertices.len() as u32 - 1)
                });
                own.indices.push(*copy);
            }
        }
    }

    /// Each square that has anything in it.
    pub fn meshes(&self) -> impl Iterator<Item = &Chunk> {
        self.meshes.values()
    }

    /// All of it as one figure.
    pub fn merged(&self) -> Figure {
        let mut figure = Figure::default();
        for (layer, mesh) in self.meshes().flat_map(Chunk::layers) {
            figure
                .glowing(layer == Layer::Emissive)
                .mesh(mesh, Mat4::IDENTITY);
        }
        figure
    }

    fn square(&self, position: Vec3) -> (i32, i32) {
        let square = (position / self.size).floor();
        (square.x as i32, square.z as i32)
    }
}
