//! What lies too far off to reach: the sea or the plain, the skyline, and the clouds.

use super::{Figure, Random, Theme};
use std::f32::consts::TAU;
use switchback_model::glam::{Mat4, Quat, Vec2, Vec3, vec3};
use switchback_model::{Color, Mesh};

/// Metres to the edge of the sea.
const HORIZON: f32 = 2400.0;
/// How many corners each range of the skyline has.
const CORNERS: usize = 96;

/// What stands on the horizon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Skyline {
    Peaks,
    Mesas,
    Islands,
    Towers,
    Hills,
    Flat,
}

/// A disc of one colour out to the horizon.
pub(super) fn disc(color: Color) -> Mesh {
    // Rings keep the triangles small, since a slow device works fog out at their corners.
    let radii = [
        HORIZON, 1300.0, 900.0, 650.0, 450.0, 300.0, 180.0, 90.0, 35.0, 0.0,
    ];
    Mesh::smooth_lathe(&radii.map(|radius| (radius, 0.0)), 16, color)
}

/// The skyline, the clouds and any stars, for a road that is some metres above the water. The mesh is
/// drawn unlit, so light is baked into its colours. The u of each vertex is how much haze hides it.
pub(super) fn sky(theme: &Theme, road_height: f32, is_sparse: bool, random: &mut Random) -> Mesh {
    let mut mesh = Mesh::default();
    for (distance, haze, scale) in [(2050.0, 0.6, 1.45), (1600.0, 0.32, 0.8)] {
        let mut range = match theme.skyline {
            Skyline::Towers => towers(theme, distance, scale, random),
            _ => range(theme, distance, scale, random),
        };
        for vertex in &mut range.vertices {
            let light = 0.82 + 0.4 * vertex.normal.dot(theme.sky.to_sun.normalize());
            let mist = (1.0 - vertex.position.y / 70.0).clamp(0.0, 1.0);
            (vertex.color, vertex.uv) = (
                vertex.color.shade(light),
                Vec2::X * (haze + (1.0 - haze) * mist),
            );
            vertex.position.y += road_height * f32::from(vertex.position.y > 0.0);
        }
        mesh.add(&range);
    }
    if theme.darkness > 0.5 && !theme.is_wet {
        for _ in 0..220 {
            mesh.add(&star(random));
        }
    }
    let clouds: u8 = if theme.is_wet {
        26
    } else if theme.skyline == Skyline::Mesas {
        7
    } else {
        15
    };
    for index in 0..clouds {
        let bearing = TAU * (f32::from(index) + random.between(-0.5, 0.5)) / f32::from(clouds);
        let place = Mat4::from_rotation_y(bearing)
            * Mat4::from_translation(vec3(
                0.0,
                road_height + random.between(260.0, 760.0),
                1700.0,
            ));
        mesh.append(&cloud(theme, if is_sparse { 5 } else { 8 }, random), place);
    }
    mesh
}

/// A ring of high ground, of which only the near slopes are made.
fn range(theme: &Theme, distance: f32, scale: f32, random: &mut Random) -> Mesh {
    let mut heights = Vec::new();
    while heights.len() < CORNERS {
        let outline: &[f32] = match theme.skyline {
            Skyline::Peaks => &[110.0, 200.0, 330.0, 230.0],
            Skyline::Mesas => &[14.0, 30.0, 150.0, 154.0, 150.0, 36.0, 12.0],
            Skyline::Islands => &[0.0, 0.0, 0.0, 0.0, 0.0, 50.0, 120.0, 80.0, 30.0, 0.0, 0.0],
            Skyline::Hills => &[70.0, 105.0, 140.0, 155.0, 145.0, 115.0, 80.0],
            _ => &[30.0, 38.0, 34.0],
        };
        let size = scale * random.between(0.5, 1.2);
        heights.extend(outline.iter().map(|height| height * size));
    }
    let point = |corner: usize, tier: usize| {
        let (height, along) = (
            heights[corner % CORNERS],
            (corner % CORNERS) as f32 + [0.0, 0.4, 0.0][tier],
        );
        let out = distance - [1.1, 0.45 + 0.2 * (corner % 2) as f32, 0.0][tier] * height;
        Quat::from_rotation_y(TAU * along / CORNERS as f32)
            * vec3(0.0, [-5.0, 0.62 * height, height][tier], out)
    };
    let mut mesh = Mesh::default();
    for (corner, tier) in (0..CORNERS).flat_map(|corner| [(corner, 0), (corner, 1)]) {
        let [a, b, c, d] =
            [(0, 0), (0, 1), (1, 1), (1, 0)].map(|(along, up)| point(corner + along, tier + up));
        let is_capped = tier == 1 && (theme.skyline != Skyline::Peaks || b.y.max(c.y) > 190.0);
        for face in [[a, b, c], [a, c, d]] {
            mesh.add_face(&face, theme.peaks[usize::from(is_capped)]);
        }
    }
    mesh
}

/// The fronts of far towers. After dark their tops are lit.
fn towers(theme: &Theme, distance: f32, scale: f32, random: &mut Random) -> Mesh {
    let mut city = Figure::default();
    for corner in 0..CORNERS {
        let (size, trim) = (
            [
                random.between(55.0, 100.0),
                scale * random.between(90.0, 330.0),
            ],
            *random.pick(&theme.accents),
        );
        let place = Mat4::from_rotation_y(TAU * corner as f32 / CORNERS as f32)
            * Mat4::from_translation(Vec3::NEG_Z * distance);
        city.moved(place, &|tower| {
            tower
                .color(theme.peaks[0])
                .panel([0.0, -5.0, 0.0], [size[0], 65.0])
                .panel([0.0, 60.0, 0.0], [size[0], size[1] - 60.0]);
            tower
                .color(if theme.is_dark() {
                    trim
                } else {
                    theme.peaks[1]
                })
                .panel([0.0, size[1], 0.0], [size[0], 6.0]);
        });
    }
    city.lit
}

/// A small square that faces the middle of the sky.
fn star(random: &mut Random) -> Mesh {
    let (size, mut mesh) = (random.between(1.8, 3.8), Mesh::default());
    let rotation = Quat::from_rotation_y(random.between(0.0, TAU))
        * Quat::from_rotation_x(-random.between(0.15, 1.2));
    mesh.add_face(
        &[(0.0, -1.0), (-1.0, 0.0), (0.0, 1.0), (1.0, 0.0)]
            .map(|(x, y)| rotation * vec3(x * size, y * size, 2200.0)),
        Color::WHITE,
    );
    mesh
}

fn cloud(theme: &Theme, sides: usize, random: &mut Random) -> Mesh {
    let (size, mut cloud) = (
        random.between(45.0, 85.0) * if theme.is_wet { 2.0 } else { 1.0 },
        Figure::default(),
    );
    for puff in [-1.5, -0.55, 0.45, 1.4_f32] {
        let radius = size * (1.15 - 0.36 * puff.abs()) * random.between(0.85, 1.15);
        cloud.puff(
            [puff * size, 0.4 * radius, random.between(-20.0, 20.0)],
            [radius, 0.62 * radius, radius],
            sides,
        );
    }
    for vertex in &mut cloud.lit.vertices {
        (vertex.color, vertex.uv) = (
            theme.cloud,
            Vec2::X * (0.3 - 0.45 * vertex.normal.y).max(0.05),
        );
    }
    cloud.lit
}
