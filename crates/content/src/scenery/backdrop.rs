//! What lies too far off to reach: the sea, mountains and clouds.

use super::{Random, Theme, props};
use std::f32::consts::TAU;
use switchback_model::glam::{Mat4, Quat, Vec3, vec3};
use switchback_model::{Color, Mesh};
use switchback_track::Theme as Kind;

/// Metres to the edge of the sea.
const HORIZON: f32 = 2400.0;

pub(super) fn sea(theme: &Theme) -> Mesh {
    // Rings keep the triangles near the camera small, so that their depth is exact at the shore.
    let rings = [(HORIZON, 0.0), (600.0, 0.0), (150.0, 0.0), (0.0, 0.0)];
    let mut sea = Mesh::lathe(&rings, 16, theme.water);
    sea.indices.truncate(sea.indices.len() - 3 * 14);
    sea
}

/// The far mountains, clouds and stars. The mesh is drawn unlit, so light and haze are baked into
/// its vertex colours.
pub(super) fn mountains_and_clouds(theme: &Theme, random: &mut Random) -> Mesh {
    let mut mesh = Mesh::default();
    for (distance, haze, count) in [(1950.0, 0.62, 30), (1500.0, 0.4, 22)] {
        for index in 0..count {
            let bearing = TAU * (index as f32 + random.between(-0.4, 0.4)) / count as f32;
            let height = distance * random.between(0.05, 0.17);
            let place = Mat4::from_rotation_y(bearing) * Mat4::from_translation(Vec3::Z * distance);
            mesh.add(&mountain(theme, random, height, haze, place));
        }
    }
    if theme.kind == Kind::Neon {
        for _ in 0..400 {
            mesh.add(&star(random));
        }
    }
    for index in (0..22).step_by(if theme.growth < 1.0 { 3 } else { 1 }) {
        let bearing = TAU * (index as f32 + random.between(-0.5, 0.5)) / 22.0;
        let place = Mat4::from_rotation_y(bearing)
            * Mat4::from_translation(vec3(0.0, random.between(260.0, 720.0), 1500.0));
        mesh.add(&cloud(theme, random).transformed(place));
    }
    mesh
}

fn mountain(theme: &Theme, random: &mut Random, height: f32, haze: f32, place: Mat4) -> Mesh {
    let base = random.between(230.0, 340.0);
    let rings =
        [(1.0, 0.0), (0.62, 0.36), (0.28, 0.7), (0.0, 1.0)].map(|(radius, level): (f32, f32)| {
            let vertex = |side: u8| {
                let wobble = vec3(
                    0.0,
                    random.between(-0.16, 0.16) * height * level,
                    random.between(0.8, 1.15) * base,
                );
                Quat::from_rotation_y(TAU * f32::from(side) / 7.0) * wobble * radius.max(0.0)
                    + Vec3::Y * height * level
            };
            (0..7).map(vertex).collect()
        });
    let [slate, cap] = theme.peaks;
    let summit = if height > 170.0 { cap } else { slate };
    let peak = Mesh::loft(&rings, |ring, _| if ring == 2 { summit } else { slate });
    let mut mesh = match theme.kind {
        Kind::Desert => super::landmarks::mesa(theme, 0.55 * base, 0.62 * height),
        Kind::Coast => peak.transformed(Mat4::from_scale(vec3(0.8, 0.4, 0.8))),
        Kind::Neon => skyline(theme, random, height),
        _ => peak,
    }
    .transformed(place);
    for vertex in &mut mesh.vertices {
        let light = 0.8 + 0.4 * vertex.normal.dot(theme.sky.to_sun.normalize());
        let mist = haze + (1.0 - haze) * (1.0 - vertex.position.y / 110.0).clamp(0.0, 1.0);
        vertex.color = vertex
            .color
            .shade(light)
            .mix(theme.sky.horizon, mist * mist);
    }
    mesh
}

/// A few far towers, with lights on top.
fn skyline(theme: &Theme, random: &mut Random, tallest: f32) -> Mesh {
    let mut mesh = Mesh::default();
    for x in [-170.0, -60.0, 50.0, 160.0] {
        let width = random.between(55.0, 95.0);
        let height = tallest * random.between(0.6, 1.5);
        mesh.add(&props::block(
            [x, height / 2.0, 0.0],
            [width, height, width],
            theme.peaks[0],
        ));
        mesh.add(&props::block(
            [x, height - 14.0, 0.0],
            [width + 8.0, 7.0, width + 8.0],
            *random.pick(&theme.leaves),
        ));
    }
    mesh
}

/// A small square that faces the middle of the sky.
fn star(random: &mut Random) -> Mesh {
    let (size, mut mesh) = (random.between(1.6, 3.6), Mesh::default());
    let rotation = Quat::from_rotation_y(random.between(0.0, TAU))
        * Quat::from_rotation_x(-random.between(0.15, 1.2));
    mesh.add_face(
        &[(0.0, -1.0), (-1.0, 0.0), (0.0, 1.0), (1.0, 0.0)]
            .map(|(x, y)| rotation * vec3(x * size, y * size, 2000.0)),
        Color::WHITE,
    );
    mesh
}

fn cloud(theme: &Theme, random: &mut Random) -> Mesh {
    let size = random.between(35.0, 70.0);
    let mut mesh = Mesh::default();
    for puff in -2..=2_i8 {
        let scale = size * (1.0 - 0.24 * f32::from(puff.abs())) * random.between(0.8, 1.15);
        let place = vec3(
            f32::from(puff) * size * 0.8,
            0.3 * scale,
            random.between(-20.0, 20.0),
        );
        let rotation = Quat::from_rotation_y(random.between(0.0, TAU));
        let transform =
            Mat4::from_scale_rotation_translation(vec3(1.1, 0.65, 1.1) * scale, rotation, place);
        mesh.append(&props::ball(7, Color::WHITE), transform);
    }
    let underside = theme.sky.horizon.mix(theme.sky.zenith, 0.14);
    for vertex in &mut mesh.vertices {
        vertex.color = theme
            .cloud
            .mix(underside, (-vertex.normal.y).clamp(0.0, 1.0));
    }
    mesh
}
