//! The terrain of the Bevy example: a level field among hills, with a ramp on it.

use glam::{Vec2, Vec3};
use switchback_model::{Color, Mesh, Model, Vertex};

/// Cells along each side, and the metres across one.
const CELLS: u32 = 44;
const CELL: f32 = 7.0;

fn height(plan: Vec2) -> f32 {
    let rise = |from: f32, to: f32| ((plan.length() - from) / (to - from)).clamp(0.0, 1.0);
    let waves = libm::sinf(plan.x / 13.0) * libm::cosf(plan.y / 17.0) + 1.0;
    3.0 * waves * rise(50.0, 90.0) + 42.0 * rise(95.0, 150.0) * rise(95.0, 150.0)
}

fn ground() -> Mesh {
    let mut mesh = Mesh::default();
    for (row, column) in (0..=CELLS).flat_map(|row| (0..=CELLS).map(move |column| (row, column))) {
        let plan = (Vec2::new(column as f32, row as f32) - CELLS as f32 / 2.0) * CELL;
        let slope = |along: Vec2| (height(plan + along) - height(plan - along)) / 2.0;
        let grass = Color::hex([0x79b84a, 0x5ea03e][(row / 2 + column / 2) as usize % 2]);
        mesh.vertices.push(Vertex {
            position: Vec3::new(plan.x, height(plan), plan.y),
            normal: Vec3::new(-slope(Vec2::X), 1.0, -slope(Vec2::Y)).normalize(),
            uv: Vec2::ZERO,
            color: grass.mix(Color::hex(0xb8a070), (height(plan) / 30.0).min(1.0)),
        });
        if row < CELLS && column < CELLS {
            let (near, far) = (row * (CELLS + 1) + column, (row + 1) * (CELLS + 1) + column);
            mesh.indices
                .extend([near, far, near + 1, near + 1, far, far + 1]);
        }
    }
    mesh
}

fn ramp() -> Mesh {
    let [left, right] = [22.0, 14.0]
        .map(|x| [(0.0, 10.0), (2.2, 24.0), (0.0, 24.0)].map(|(y, z)| Vec3::new(x, y, z)));
    let (mut mesh, orange) = (Mesh::default(), Color::hex(0xff8a1a));
    mesh.add_face(&[right[0], right[1], left[1], left[0]], orange);
    mesh.add_face(&[right[1], right[2], left[2], left[1]], orange);
    mesh.add_face(&left, orange);
    mesh.add_face(&[right[0], right[2], right[1]], orange);
    mesh
}

pub fn model() -> Model {
    let mut model = Model::default();
    model.add("ground", ground());
    model.add("ramp", ramp());
    model
}
