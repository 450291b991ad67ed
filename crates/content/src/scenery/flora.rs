//! What grows in each theme. Each plant stands on its origin.

use super::Theme;
use super::props::{ball, lump, post};
use std::f32::consts::TAU;
use switchback_model::glam::{Mat4, Vec3, vec3};
use switchback_model::{Color, Mesh};
use switchback_track::Theme as Kind;

/// The tall plants, in three shades.
pub fn tall(theme: &Theme) -> [Mesh; 3] {
    [0.8, 1.0, 1.25].map(|shade| match theme.kind {
        Kind::Desert => cactus(theme.needles.shade(shade), 4.6 * shade),
        Kind::Coast => palm(theme, shade),
        _ => pine(theme, shade),
    })
}

/// The broad plants, which in the desert are boulders and scrub.
pub fn broad(theme: &Theme) -> [Mesh; 4] {
    theme.leaves.map(|leaves| match theme.kind {
        Kind::Desert => lump(leaves.mix(theme.rock, 0.5), vec3(2.4, 2.2, 1.9)),
        _ => leafy_tree(theme, leaves),
    })
}

fn cactus(color: Color, height: f32) -> Mesh {
    let limb = |radius: f32, length: f32| {
        Mesh::lathe(
            &[(radius, -0.3), (radius, length - radius), (0.0, length)],
            5,
            color,
        )
    };
    let mut mesh = limb(0.6, height + 1.0).transformed(Mat4::from_translation(Vec3::NEG_Y));
    for (side, level) in [(-1.0, 0.35), (1.0, 0.5)] {
        let elbow = vec3(1.3 * side, level * height, 0.0);
        mesh.add(&Mesh::cuboid(
            elbow.with_x(0.7 * side),
            vec3(1.3, 0.55, 0.55),
            color,
        ));
        mesh.append(&limb(0.4, 0.35 * height), Mat4::from_translation(elbow));
    }
    mesh
}

fn palm(theme: &Theme, shade: f32) -> Mesh {
    let height = 7.0 * shade;
    let mut mesh = post(height, 0.34, theme.wood);
    for frond in 0..7_u8 {
        let transform = Mat4::from_translation(Vec3::Y * height)
            * Mat4::from_rotation_y(TAU * f32::from(frond) / 7.0);
        let [left, right] = [0.8, -0.8].map(|x| vec3(x, 0.6, 1.9));
        for mut vertices in [
            [Vec3::ZERO, right, left],
            [left, right, vec3(0.0, -1.0, 4.0)],
        ] {
            for _ in 0..2 {
                mesh.add_face(
                    &vertices.map(|vertex| transform.transform_point3(vertex)),
                    theme.needles.shade(shade),
                );
                vertices.reverse();
            }
        }
    }
    mesh.transformed(Mat4::from_rotation_z(0.12))
}

fn pine(theme: &Theme, shade: f32) -> Mesh {
    let mut mesh = post(1.6, 0.42, theme.wood);
    for (tier, (radius, foot, top)) in [(2.5, 1.3, 4.8), (1.9, 3.4, 6.6), (1.25, 5.4, 8.6)]
        .into_iter()
        .enumerate()
    {
        let color = theme.needles.shade(shade * (1.0 + 0.18 * tier as f32));
        mesh.add(&Mesh::lathe(&[(radius, foot), (0.0, top)], 6, color));
    }
    mesh
}

fn leafy_tree(theme: &Theme, leaves: Color) -> Mesh {
    let mut mesh = post(3.0, 0.45, theme.wood);
    for (centre, radius, shade) in [
        (vec3(0.0, 4.6, 0.0), 2.5, 1.0),
        (vec3(1.6, 3.3, 0.6), 1.5, 0.85),
    ] {
        let place = Mat4::from_translation(centre) * Mat4::from_scale(Vec3::splat(radius));
        mesh.append(&ball(6, leaves.shade(shade)), place);
    }
    mesh
}
