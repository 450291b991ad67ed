//! Glass, cut-outs and faces with two sides.

use crate::{SIDE, USUAL, draw};
use std::sync::Arc;
use switchback_model::glam::{Vec2, Vec3};
use switchback_model::{Alpha, Color, Material, Mesh, Texture};

/// The colours at two points of a red pane that fills the view. It faces the camera if `side` is -1.
fn seen(side: f32, change: impl Fn(&mut Material)) -> [[u8; 3]; 2] {
    let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
    let (mut mesh, mut material) = (Mesh::default(), Material::new("", Color::hex(0xff0000)));
    mesh.add_face(
        &corners.map(|(x, y)| Vec3::new(side * x, y, 0.0) * 6.0),
        Color::WHITE,
    );
    for vertex in &mut mesh.vertices {
        vertex.uv = Vec2::new(0.5 - vertex.position.x / 12.0, 0.5);
    }
    change(&mut material);
    let (_, pixels) = draw(&mesh, &material, &[], USUAL);
    [1, 3].map(|quarter| {
        *pixels[(4 * (SIDE * 8 + quarter * SIDE / 4)) as usize..]
            .first_chunk()
            .unwrap()
    })
}

/// Coarse shading, which the plainest materials get, is a little off in the dark.
#[track_caller]
fn assert_alike(a: [[u8; 3]; 2], b: [[u8; 3]; 2]) {
    let mut pairs = a.as_flattened().iter().zip(b.as_flattened());
    assert!(pairs.all(|(a, b)| a.abs_diff(*b) < 10), "{a:?}, {b:?}");
}

#[test]
fn each_kind_of_material_shows_what_gltf_says() {
    let (solid, sky) = (seen(-1.0, |_| {}), seen(1.0, |_| {}));
    let is_red = |[red, _, blue]: [u8; 3]| red / 2 > blue;
    assert_eq!(
        [solid, sky].map(|pair| pair.map(is_red)),
        [[true; 2], [false; 2]]
    );
    assert_alike(seen(1.0, |material| material.is_double_sided = true), solid);

    let glass = seen(-1.0, |material| {
        (material.alpha, material.opacity) = (Alpha::Blend, 0.5)
    });
    assert!(
        (solid[0][2] + 20..sky[0][2] - 20).contains(&glass[0][2]),
        "{glass:?}"
    );
    assert_alike(seen(-1.0, |material| material.opacity = 0.5), solid);

    let half_clear = (0..16).flat_map(|x| [255, 255, 255, if x < 8 { 255 } else { 0 }]);
    let texture = Texture::new(16, 1, half_clear.collect()).map(Arc::new);
    let cut = seen(-1.0, |material| {
        (material.alpha, material.texture) = (Alpha::Mask(0.5), texture.clone())
    });
    assert_alike(cut, [solid[0], sky[1]]);
}
