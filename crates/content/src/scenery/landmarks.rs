//! What people have built in each theme, and what stands out from its land. Each stands on its origin and faces +Z.

use super::props::{block, cottage, post};
use super::{Chunks, LandscapeOptions, Random, Theme};
use std::f32::consts::{PI, TAU};
use switchback_model::glam::{Mat4, Quat, Vec3, Vec3Swizzles, vec3};
use switchback_model::{Color, Mesh};
use switchback_track::{Road, Side, Terrain, Theme as Kind};

/// Puts up a house, or what the theme has instead.
pub(super) fn house(chunks: &mut Chunks, theme: &Theme, random: &mut Random, place: Mat4) {
    let accent = *random.pick(&theme.accents[..3]);
    match theme.kind {
        Kind::Desert if random.chance(0.4) => chunks.place(&water_tower(theme), place),
        Kind::Desert => chunks.place(&adobe(theme), place),
        Kind::Coast => chunks.place(&beach_huts(theme), place),
        Kind::Neon => tower(chunks, theme, random, place),
        _ => chunks.place(&cottage(theme, accent), place),
    }
}

fn adobe(theme: &Theme) -> Mesh {
    let (clay, dark) = (Color::hex(0xf0c296), Color::hex(0x4a2f2a));
    let mut mesh = block([0.0, 0.5, 0.0], [9.0, 6.0, 7.0], clay);
    mesh.add(&block([-1.8, 4.8, -0.6], [5.0, 2.8, 5.0], clay.shade(0.9)));
    mesh.add(&block([1.6, 1.1, 3.5], [1.4, 2.3, 0.1], theme.road.barrier));
    for x in [-3.2, -1.0] {
        mesh.add(&block([x, 1.9, 0.0], [1.0, 1.0, 7.1], dark));
        mesh.add(&block([x + 0.3, 5.0, -0.6], [0.8, 0.9, 5.1], dark));
    }
    for beam in -2..=2_i8 {
        mesh.add(&block(
            [1.8 * f32::from(beam), 3.05, 0.0],
            [0.25, 0.25, 8.0],
            theme.wood,
        ));
    }
    mesh
}

fn water_tower(theme: &Theme) -> Mesh {
    let mut mesh = Mesh::lathe(&[(2.6, 8.0), (2.6, 12.0)], 8, theme.road.barrier);
    mesh.add(&Mesh::lathe(
        &[(3.0, 12.0), (0.0, 13.8)],
        8,
        theme.accents[0],
    ));
    for (x, z) in [(-1.7, -1.7), (-1.7, 1.7), (1.7, -1.7), (1.7, 1.7)] {
        mesh.append(
            &post(8.0, 0.25, theme.wood),
            Mat4::from_translation(vec3(x, 0.0, z)),
        );
    }
    mesh
}

fn beach_huts(theme: &Theme) -> Mesh {
    let mut mesh = Mesh::default();
    for (x, color) in [-4.2, 0.0, 4.2]
        .into_iter()
        .zip([4, 1, 5].map(|index| theme.accents[index]))
    {
        mesh.add(&block([x, 0.2, 0.0], [3.2, 5.2, 3.6], color));
        mesh.add(&block([x, 1.0, 1.8], [1.2, 2.0, 0.1], theme.road.paint));
        mesh.add(&Mesh::loft(
            &[-2.1, 2.1].map(|z| {
                vec![
                    vec3(x - 2.0, 2.8, z),
                    vec3(x + 2.0, 2.8, z),
                    vec3(x, 4.3, z),
                ]
            }),
            |_, _| theme.road.paint,
        ));
    }
    mesh
}

fn tower(chunks: &mut Chunks, theme: &Theme, random: &mut Random, place: Mat4) {
    let width = random.between(9.0, 14.0);
    let floors = random.between(3.0, 13.0) as u8;
    let glow = *random.pick(&theme.leaves);
    let height = 4.0 * f32::from(floors) + 2.0;
    chunks.place(
        &block(
            [0.0, height / 2.0 - 4.0, 0.0],
            [width, height + 8.0, width],
            theme.rock.shade(0.55),
        ),
        place,
    );
    let mut lights = block([0.0, height, 0.0], [width + 0.5, 0.6, width + 0.5], glow);
    for (floor, side) in (0..floors).flat_map(|floor| (0..4_u8).map(move |side| (floor, side))) {
        let rotation = Quat::from_rotation_y(f32::from(side) * PI / 2.0);
        let level = 4.0 * f32::from(floor) + 2.5;
        let from = random.between(-0.42, -0.05) * width;
        let to = random.between(0.05, 0.42) * width;
        let vertices = [(from, 0.0), (to, 0.0), (to, 1.3), (from, 1.3)]
            .map(|(x, y)| rotation * vec3(x, level + y, width / 2.0 + 0.15));
        lights.add_face(
            &vertices,
            if random.chance(0.7) {
                Color::hex(0xffe9a8)
            } else {
                glow
            },
        );
    }
    chunks.place_emissive(&lights, place);
}

fn lighthouse(theme: &Theme) -> Mesh {
    let mut mesh = Mesh::default();
    for band in 0..6_u8 {
        let at = |band: u8| (4.6 - 0.33 * f32::from(band), 7.0 * f32::from(band) - 4.0);
        mesh.add(&Mesh::lathe(
            &[at(band), at(band + 1)],
            10,
            [theme.accents[0], theme.road.paint][usize::from(band % 2)],
        ));
    }
    mesh.add(&Mesh::lathe(
        &[(3.6, 38.0), (3.6, 38.8)],
        10,
        theme.road.tarmac,
    ));
    mesh.add(&Mesh::lathe(
        &[(2.0, 38.8), (2.0, 42.0)],
        10,
        theme.accents[1],
    ));
    mesh.add(&Mesh::lathe(
        &[(2.9, 42.0), (0.0, 45.0)],
        10,
        theme.accents[0],
    ));
    mesh
}

fn yacht(theme: &Theme, sail: Color) -> Mesh {
    let hull = [(-4.0, 1.2), (0.0, 1.6), (5.0, 0.1)].map(|(z, half)| {
        vec![
            vec3(-0.6 * half, -0.5, z),
            vec3(0.6 * half, -0.5, z),
            vec3(half, 1.0, z),
            vec3(-half, 1.0, z),
        ]
    });
    let mut mesh = Mesh::loft(&hull, |_, _| theme.road.paint);
    for (foot, color) in [(-4.0, theme.road.paint), (4.6, sail)] {
        mesh.add(
            &Mesh::lathe(&[(1.0, 1.5), (0.0, 12.0)], 3, color).transformed(
                Mat4::from_translation(Vec3::Z * 0.3 * foot)
                    * Mat4::from_scale(vec3(0.25, 1.0, 0.55 * foot)),
            ),
        );
    }
    mesh
}

/// A flat-topped rock in layers.
pub(super) fn mesa(theme: &Theme, radius: f32, height: f32) -> Mesh {
    let rings = [
        (1.5, -0.4),
        (1.05, 0.3),
        (0.92, 0.42),
        (0.9, 0.66),
        (0.82, 0.7),
        (0.8, 1.0),
    ];
    let ring = |(wide, high): (f32, f32)| {
        (0..7_u8)
            .map(|side| {
                Quat::from_rotation_y(TAU * f32::from(side) / 7.0)
                    * vec3(
                        0.0,
                        high * height,
                        wide * radius * (1.0 + 0.14 * f32::from(side * 3 % 4)),
                    )
            })
            .collect()
    };
    Mesh::loft(&rings.map(ring), |layer, _| {
        theme
            .rock
            .mix(theme.sand, [0.25, 0.0, 0.12, 0.5, 0.05][layer])
    })
}

/// Half a ring that arches over the origin from −X to +X.
pub(super) fn hoop(radius: f32, thickness: f32, color: Color) -> Mesh {
    let ring = |step: u8| {
        let rotation = Quat::from_rotation_z(PI * (f32::from(step) / 10.0 * 1.1 - 0.05));
        [(-1.0, -1.0), (-1.0, 1.0), (1.0, 1.0), (1.0, -1.0)]
            .map(|(out, along)| rotation * vec3(radius + out * thickness, 0.0, along * thickness))
            .to_vec()
    };
    Mesh::loft(&(0..=10).map(ring).collect::<Vec<_>>(), |_, _| color)
}

/// Adds a theme's large things: mesas and rock arches, a lighthouse and yachts, or hoops of light.
pub(super) fn build(
    chunks: &mut Chunks,
    road: &Road,
    terrain: &Terrain,
    theme: &Theme,
    options: &LandscapeOptions,
    random: &mut Random,
) {
    match theme.kind {
        Kind::Desert => add_mesas(chunks, road, terrain, theme, options, random),
        Kind::Coast => {
            add_yachts(chunks, road, terrain, theme, random);
            add_lighthouse(chunks, road, terrain, theme);
        }
        _ => {}
    }
    if options.is_dressed {
        add_hoops(chunks, road, terrain, theme);
    }
}

/// A random spot on the terrain.
struct Site {
    position: Vec3,
    /// Metres to the nearest barrier.
    clearance: f32,
    /// A random fraction that picks the size, colour and heading of what stands here.
    variation: f32,
}

impl Site {
    /// Picks a site within `margin` metres of the road's bounds.
    fn pick(road: &Road, terrain: &Terrain, margin: f32, random: &mut Random) -> Self {
        let (least, most) = road.bounds();
        let plan = switchback_model::glam::vec2(
            random.between(least.x - margin, most.x + margin),
            random.between(least.z - margin, most.z + margin),
        );
        Self {
            position: vec3(plan.x, terrain.height(plan), plan.y),
            clearance: terrain.clearance(plan),
            variation: random.between(0.0, 1.0),
        }
    }

    fn rotation(&self) -> Quat {
        Quat::from_rotation_y(97.0 * self.variation)
    }
}

fn add_mesas(
    chunks: &mut Chunks,
    road: &Road,
    terrain: &Terrain,
    theme: &Theme,
    options: &LandscapeOptions,
    random: &mut Random,
) {
    let sites = (0..70)
        .map(|_| Site::pick(road, terrain, 200.0, random))
        .filter(|site| site.clearance > 45.0 && site.position.y > terrain.sea_level());
    for site in sites.take(26) {
        let radius = (0.3 * site.clearance).min(12.0 + 26.0 * site.variation);
        let height = 22.0 + 40.0 * (7.0 * site.variation).fract();
        let transform = Mat4::from_rotation_translation(site.rotation(), site.position);
        if options.is_free(site.position, 1.5 * radius) {
            chunks.place(&mesa(theme, radius, height), transform);
        }
    }
}

fn add_yachts(
    chunks: &mut Chunks,
    road: &Road,
    terrain: &Terrain,
    theme: &Theme,
    random: &mut Random,
) {
    let sites = (0..160)
        .map(|_| Site::pick(road, terrain, 330.0, random))
        .filter(|site| site.position.y < terrain.sea_level() - 2.0);
    for site in sites.take(36) {
        let sail = theme.accents[(site.variation * 6.0) as usize];
        let afloat = site.position.with_y(terrain.sea_level());
        let transform = Mat4::from_rotation_translation(site.rotation(), afloat);
        chunks.place(&yacht(theme, sail), transform);
    }
}

/// Stands the lighthouse inside the turn that goes on for longest, which is where the most centres
/// of curvature lie together.
fn add_lighthouse(chunks: &mut Chunks, road: &Road, terrain: &Terrain, theme: &Theme) {
    let centres: Vec<Vec3> = road
        .ahead(0.0, 12)
        .filter(|(_, station)| station.curvature.abs() > 0.012)
        .map(|(_, station)| station.point(1.0 / station.curvature, 0.0))
        .take(400)
        .collect();
    let neighbours = |centre: &&Vec3| {
        centres
            .iter()
            .filter(|other| other.xz().distance(centre.xz()) < 9.0)
            .count()
    };
    let best = centres
        .iter()
        .filter(|centre| terrain.clearance(centre.xz()) > 14.0)
        .max_by_key(neighbours);
    if let Some(centre) = best {
        let position = centre.with_y(terrain.height(centre.xz()));
        chunks.place(&lighthouse(theme), Mat4::from_translation(position));
    }
}

/// Arches the road with rock or with light, where it is level and clear of other road and stunts.
fn add_hoops(chunks: &mut Chunks, road: &Road, terrain: &Terrain, theme: &Theme) {
    let spacing = match theme.kind {
        Kind::Neon => 26,
        Kind::Desert => 230,
        _ => return,
    };
    for (index, (distance, station)) in road.ahead(0.0, spacing).enumerate().take(2000) {
        let reach = station.reach(Side::Left).max(station.reach(Side::Right));
        let is_near = |(along, other): (f32, &switchback_track::Station)| {
            road.between(distance.into(), along.into()).abs() > 45.0
                && other.position.xz().distance(station.position.xz()) < 2.0 * reach + 12.0
        };
        let is_busy = |from: f64, to: f64| (from - 30.0..to + 30.0).contains(&distance.into());
        let is_plain = station.up.y > 0.95
            && !station.tunnel
            && !road
                .hazards()
                .iter()
                .any(|own| is_busy(own.distance, own.distance))
            && !road
                .forks()
                .iter()
                .any(|own| is_busy(own.sign, own.main.joins))
            && station.position.y - terrain.height(station.position.xz()) < 2.0
            && road.between(road.start_line(), distance.into()).abs() > 75.0;
        let is_stunt = road.stunts().iter().any(|stunt| {
            (stunt.start - 50.0..stunt.start + stunt.length + 70.0).contains(&distance.into())
        });
        if !is_plain || is_stunt || road.ahead(0.0, 8).any(is_near) {
            continue;
        } else if theme.kind == Kind::Desert {
            chunks.place(&hoop(reach + 6.0, 2.2, theme.rock), station.frame());
        } else if index / 5 % 2 == 0 {
            chunks.place_emissive(
                &hoop(reach + 1.2, 0.2, theme.leaves[index % 4]),
                station.frame(),
            );
        }
    }
}
