use glam::{Mat4, Vec3};
use std::collections::BTreeMap;
use switchback_model::Mesh;

/// Metres along each side of a chunk.
const SIZE: f32 = 180.0;

/// Static meshes, merged by the square of the map that they stand in.
#[derive(Default)]
pub struct Chunks {
    meshes: BTreeMap<(i32, i32), Mesh>,
}

impl Chunks {
    /// Adds a small thing, whole.
    pub fn place(&mut self, mesh: &Mesh, transform: Mat4) {
        self.at(transform.w_axis.truncate()).append(mesh, transform);
    }

    /// Adds a large thing, triangle by triangle.
    pub fn spread(&mut self, mesh: &Mesh) {
        for corners in mesh.triangles() {
            self.at(corners[0].position).add_polygon(corners);
        }
    }

    pub fn meshes(&self) -> impl Iterator<Item = &Mesh> {
        self.meshes.values()
    }

    fn at(&mut self, position: Vec3) -> &mut Mesh {
        let square = (position / SIZE).floor();
        self.meshes
            .entry((square.x as i32, square.z as i32))
            .or_default()
    }
}
