//! Merges static meshes into squares of the map, each of which is drawn or culled whole.

use std::collections::BTreeMap;
use switchback_model::Mesh;
use switchback_model::glam::{Mat4, Vec3};

/// Metres along each side of a chunk.
const SIZE: f32 = 180.0;

/// The meshes of one square of the map.
#[derive(Default)]
#[non_exhaustive]
pub struct Chunk {
    /// What the sun lights.
    pub lit: Mesh,
    /// What gives its own light.
    pub emissive: Mesh,
}

/// Static meshes, merged by the square of the map that they stand in.
#[derive(Default)]
pub struct Chunks {
    /// Keyed by the square's (x, z), counted in chunks.
    meshes: BTreeMap<(i32, i32), Chunk>,
}

impl Chunks {
    /// Adds a small mesh, whole, to the chunk that its origin is in.
    pub fn place(&mut self, mesh: &Mesh, transform: Mat4) {
        self.at(transform.w_axis.truncate())
            .lit
            .append(mesh, transform);
    }

    /// Adds a small mesh that gives its own light, whole, to the chunk that its origin is in.
    pub fn place_emissive(&mut self, mesh: &Mesh, transform: Mat4) {
        self.at(transform.w_axis.truncate())
            .emissive
            .append(mesh, transform);
    }

    /// Adds a large mesh triangle by triangle, each to the chunk that its first vertex is in.
    pub fn spread(&mut self, mesh: &Mesh) {
        for vertices in mesh.triangles() {
            self.at(vertices[0].position).lit.add_polygon(vertices);
        }
    }

    /// The same for a large mesh that gives its own light.
    pub fn spread_emissive(&mut self, mesh: &Mesh) {
        for vertices in mesh.triangles() {
            self.at(vertices[0].position).emissive.add_polygon(vertices);
        }
    }

    /// Each square that has anything in it.
    pub fn meshes(&self) -> impl Iterator<Item = &Chunk> {
        self.meshes.values()
    }

    fn at(&mut self, position: Vec3) -> &mut Chunk {
        let square = (position / SIZE).floor();
        self.meshes
            .entry((square.x as i32, square.z as i32))
            .or_default()
    }
}
