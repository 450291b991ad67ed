//! A model that is too large for a device's buffers is drawn all the same.

use crate::{USUAL, draw};
use std::sync::Arc;
use switchback_model::glam::{Mat4, Vec3};
use switchback_model::{Color, Material, Mesh, Texture, Weights};

/// A limit on buffers that holds 2,048 vertices or 16,384 indices.
const SMALL: u64 = 1 << 16;

/// A wall of `count` by `count` boxes that fills the view, each with a colour of its own.
fn wall(count: u16) -> Mesh {
    let mut mesh = Mesh::default();
    let size = 10.0 / f32::from(count);
    for row in 0..count {
        for column in 0..count {
            let centre =
                Vec3::new(column.into(), row.into(), 0.0) * size - Vec3::new(5.0, 5.0, 0.0);
            let color = Color::from_srgb([row * 37, column * 91, 128].map(|level| level as u8));
            mesh.add(&Mesh::cuboid(centre, Vec3::splat(size), color));
        }
    }
    mesh
}

#[test]
fn a_mesh_that_overflows_a_buffer_gives_the_same_picture_in_more_draws() {
    let mut many_indices = wall(4);
    many_indices.indices = many_indices.indices.repeat(40);
    let mut skinned = wall(20);
    let joint = |vertex: usize| Weights::rigid((vertex / 24 % 2) as u16);
    skinned.weights = (0..skinned.vertices.len()).map(joint).collect();
    let joints = [
        Mat4::IDENTITY,
        Mat4::from_translation(Vec3::new(0.2, 0.3, -1.0)),
    ];

    let material = Material::default();
    let (empty, sky) = draw(&Mesh::default(), &material, &[], USUAL);
    for mesh in [wall(20), many_indices, skinned] {
        let (whole, expected) = draw(&mesh, &material, &joints, USUAL);
        let (split, picture) = draw(&mesh, &material, &joints, SMALL);
        assert!(whole.draws == 2 && split.draws > 2, "{whole:?}, {split:?}");
        assert_eq!(
            (split.triangles - empty.triangles) as usize,
            mesh.triangle_count()
        );
        assert!(picture == expected && picture != sky);
    }
}

#[test]
fn a_texture_that_overflows_a_buffer_is_shrunk() {
    let mut material = Material::default();
    material.texture = Texture::new(512, 512, [40, 200, 90, 255].repeat(512 * 512)).map(Arc::new);
    let (whole, expected) = draw(&wall(2), &material, &[], USUAL);
    let (shrunk, picture) = draw(&wall(2), &material, &[], SMALL);
    // 128 by 128 pixels fill the small buffer, so the two largest mip levels are gone.
    assert_eq!(
        whole.texture_bytes - shrunk.texture_bytes,
        4 * (512 * 512 + 256 * 256)
    );
    assert!(picture == expected);
}

#[test]
fn three_million_triangles_that_share_no_vertex_are_drawn() {
    // A model with no normals is read with flat shading, which gives each triangle its own
    // vertices.
    let mut mesh = Mesh::default();
    mesh.add_face(&[Vec3::ZERO, Vec3::X * 0.01, Vec3::Y * 0.01], Color::WHITE);
    mesh.vertices = mesh.vertices.repeat(3_000_000);
    mesh.indices = (0..9_000_000).collect();
    let (stats, _) = draw(&mesh, &Material::default(), &[], USUAL);
    let (sky, _) = draw(&Mesh::default(), &Material::default(), &[], USUAL);
    assert_eq!(stats.triangles - sky.triangles, 3_000_000);
}
