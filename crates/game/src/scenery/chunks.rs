use glam::{Mat4, Vec3};
use std::collections::BTreeMap;
use switchback_model::Mesh;

/// Metres along each side of a chunk.
const SIZE: f32 = 180.0;

/// Static meshes, merged by the square of the map that they stand in.
#[derive(Default)]
pub struct Chunks {
    /// What is lit, and what glows.
    meshes: BTreeMap<(i32, i32), [Mesh; 2]>,
}

impl Chunks {
    /// Adds a small thing, whole.
    pub fn place(&mut self, mesh: &Mesh, transform: Mat4) {
        self.at(transform.w_axis.truncate())[0].append(mesh, transform);
    }

    /// The same for one that gives its own light.
    pub fn light(&mut self, mesh: &Mesh, transform: Mat4) {
        self.at(transform.w_axis.truncate())[1].append(mesh, transform);
    }

    /// Adds a large thing, triangle by triangle.
    pub fn spread(&mut self, mesh: &Mesh) {
        for corners in mesh.triangles() {
            self.at(corners[0].position)[0].add_polygon(corners);
        }
    }

    pub fn meshes(&self) -> impl Iterator<Item = &[Mesh; 2]> {
        self.meshes.values()
    }

    fn at(&mut self, position: Vec3) -> &mut [Mesh; 2] {
        let square = (position / SIZE).floor();
        self.meshes
            .entry((square.x as i32, square.z as i32))
            .or_default()
    }
}
