//! Rocks, flags, signs and stands. Each stands on its origin and faces +Z.

use super::{Figure, Random, Theme};
use std::f32::consts::PI;
use switchback_model::glam::{Mat4, Quat, Vec3, vec3};
use switchback_model::{Color, Mesh};
use switchback_track::{Road, Side};

pub fn block(centre: [f32; 3], size: [f32; 3], color: Color) -> Mesh {
    Mesh::cuboid(centre.into(), size.into(), color)
}

pub fn post(height: f32, radius: f32, color: Color) -> Mesh {
    Mesh::lathe(&[(radius, -2.0), (radius * 0.8, height)], 4, color)
}

/// A faceted ball of radius 1 about its origin.
pub fn ball(sides: usize, color: Color) -> Mesh {
    Mesh::lathe(
        &[(0.5, -0.85), (1.0, -0.15), (0.75, 0.6), (0.0, 1.0)],
        sides,
        color,
    )
}

/// A rock, a bush or a clump of flowers, by its colour and size.
pub fn lump(color: Color, size: Vec3) -> Mesh {
    let mound = Mesh::lathe(&[(0.9, -0.5), (1.0, 0.35), (0.5, 1.0)], 5, color);
    mound.transformed(Mat4::from_rotation_z(0.15) * Mat4::from_scale(size))
}

/// Half a ring that arches over the origin from −X to +X.
pub fn hoop(radius: f32, thickness: f32, color: Color) -> Mesh {
    let ring = |step: u8| {
        let rotation = Quat::from_rotation_z(PI * (f32::from(step) / 10.0 * 1.1 - 0.05));
        [(-1.0, -1.0), (-1.0, 1.0), (1.0, 1.0), (1.0, -1.0)]
            .map(|(out, along)| rotation * vec3(radius + out * thickness, 0.0, along * thickness))
            .to_vec()
    };
    Mesh::loft(&(0..=10).map(ring).collect::<Vec<_>>(), |_, _| color)
}

/// A tall banner on a pole, which flutters.
pub fn flag(theme: &Theme, color: Color) -> Mesh {
    let mut flag = Figure::default();
    flag.color(theme.road.paint)
        .rod([0.0, -2.0, 0.0], [0.0, 6.2, 0.0], 0.09);
    flag.color(color).sheet(
        &[
            [0.0, 6.2, 0.0],
            [0.0, 2.4, 0.0],
            [1.1, 2.9, 0.0],
            [1.5, 5.6, 0.0],
        ],
        0.0,
    );
    for vertex in &mut flag.lit.vertices {
        vertex.uv.y = 0.2 * (vertex.position.x - 0.1).max(0.0);
    }
    flag.lit
}

/// A board of arrows that point to its +X.
pub fn chevrons(theme: &Theme) -> Mesh {
    let mut mesh = block([0.0, 2.3, 0.0], [3.4, 1.5, 0.12], theme.accents[1]);
    let ink = theme.road.tarmac.shade(0.25);
    for x in [-1.3, 1.3] {
        mesh.append(
            &post(2.0, 0.1, theme.rock),
            Mat4::from_translation(vec3(x, 0.0, -0.15)),
        );
    }
    for x in [-1.35, -0.4, 0.55] {
        let at = |across: f32, up: f32| vec3(x + across, 2.3 + up, 0.09);
        mesh.add_face(
            &[at(0.45, 0.0), at(0.85, 0.0), at(0.4, 0.58), at(0.0, 0.58)],
            ink,
        );
        mesh.add_face(
            &[at(0.0, -0.58), at(0.4, -0.58), at(0.85, 0.0), at(0.45, 0.0)],
            ink,
        );
    }
    mesh
}

/// An arch with a chequered banner. `right` and `left` are the x of its legs, in metres.
pub fn gantry(theme: &Theme, right: f32, left: f32) -> Mesh {
    let (middle, span) = ((right + left) / 2.0, left - right);
    let mut mesh = block([middle, 7.5, 0.0], [span + 1.2, 2.5, 0.8], theme.accents[0]);
    for x in [right, left] {
        mesh.add(&block([x, 2.3, 0.0], [1.1, 8.0, 0.75], theme.road.paint));
        mesh.add(&block([x, 0.0, 0.0], [1.3, 3.6, 1.0], theme.accents[0]));
        mesh.append(
            &flag(theme, theme.accents[1]),
            Mat4::from_translation(vec3(x, 8.6, 0.0))
                * Mat4::from_scale(vec3((x - middle).signum(), 0.55, 1.0)),
        );
    }
    let columns = (span / 0.9) as u32;
    let size = (span - 1.0) / columns as f32;
    for (row, column) in (0..2).flat_map(|row| (0..columns).map(move |column| (row, column))) {
        let color =
            [theme.road.paint, theme.road.tarmac.shade(0.15)][((row + column) % 2) as usize];
        let centre = [
            right + 0.5 + (column as f32 + 0.5) * size,
            7.5 + (row as f32 - 0.5) * 0.9,
            0.0,
        ];
        mesh.add(&block(centre, [size, 0.9, 0.9], color));
    }
    mesh
}

/// Metres along the front of a stand.
pub const STAND_LENGTH: f32 = 18.0;

/// The height of a tier, and the z of its middle.
fn tier(tier: usize) -> (f32, f32) {
    (1.3 + 0.75 * tier as f32, -0.7 - 1.4 * tier as f32)
}

/// The positions of a stand's fifty spectators, in the stand's space.
pub fn seats() -> impl Iterator<Item = Vec3> {
    let mut random = Random::new(0);
    (0..50).map(move |seat| {
        let (top, z) = tier(seat / 10);
        vec3(
            1.66 * ((seat * 3 % 10) as f32 - 4.5) + random.between(-0.4, 0.4),
            top,
            z,
        )
    })
}

/// A grandstand: tiers under a striped awning, which reach back towards −Z.
pub fn stand(theme: &Theme) -> Mesh {
    let mut mesh = Mesh::default();
    for (top, z) in (0..5).map(tier) {
        mesh.add(&block(
            [0.0, top / 2.0 - 2.0, z],
            [STAND_LENGTH, top + 4.0, 1.4],
            theme
                .road
                .barrier
                .mix(theme.road.paint, if z < -3.0 { 0.5 } else { 0.1 }),
        ));
    }
    for stripe in 0..9 {
        let color = [theme.road.barrier, theme.road.paint][stripe % 2];
        let place = Mat4::from_translation(vec3(2.0 * stripe as f32 - 8.0, 7.6, -4.2))
            * Mat4::from_rotation_x(-0.16);
        mesh.append(&block([0.0; 3], [2.0, 0.2, 6.6], color), place);
    }
    for x in [-8.8, 0.0, 8.8] {
        mesh.add(&block([x, 3.5, -6.9], [0.3, 7.4, 0.3], theme.road.paint));
    }
    mesh
}

/// The gantries over a track's start and finish lines, in its road's space.
pub fn gantries(theme: &Theme, road: &Road) -> impl Iterator<Item = Mesh> {
    let lines = [road.start_line(), road.finish_line()].into_iter();
    lines
        .take(if road.is_closed() { 1 } else { 2 })
        .map(|line| {
            let station = road.at(line + 1.5);
            let [left, right] = Side::BOTH.map(|side| side.sign() * (station.reach(side) + 1.2));
            gantry(theme, right, left).transformed(station.frame())
        })
}
