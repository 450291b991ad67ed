//! Atlases and combined meshes, through glTF and back.

mod atlas;
mod combine;
mod files;
mod obj;

use switchback_model::glam::{Mat4, Vec2, Vec3};
use switchback_model::{Color, Material, Mesh, Model, Part};

fn through_a_file(model: &Model) -> Model {
    Model::from_gltf(&model.to_glb(), |_| Err("not there".into())).unwrap()
}

/// A square whose UVs run from 0 to `reach`.
fn square(material: Material, reach: f32) -> Part {
    let mut mesh = Mesh::default();
    mesh.add_face(
        &[Vec3::ZERO, Vec3::X, Vec3::X + Vec3::Y, Vec3::Y],
        Color::WHITE,
    );
    mesh.vertices
        .iter_mut()
        .for_each(|vertex| vertex.uv = Vec2::new(vertex.position.x, vertex.position.y) * reach);
    Part { mesh, material }
}

fn model(parts: impl IntoIterator<Item = Part>) -> Model {
    let mut model = Model::default();
    for (index, part) in parts.into_iter().enumerate() {
        model.add_node(
            &format!("part {index}"),
            Mat4::from_translation(Vec3::Z * index as f32),
            vec![part],
        );
    }
    model
}
