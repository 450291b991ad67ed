//! The parts of a road's model that stand at one place: pillars, ends and painted lines.

use crate::{Palette, Road, Side, Station, Terrain};
use glam::{Mat4, Vec3, Vec3Swizzles};
use switchback_model::{Color, Mesh};

/// Stations between pillars.
const PILLAR_SPACING: usize = 14;
/// Metres by which paint lies above the road, so that it does not flicker.
const PAINT_HEIGHT: f32 = 0.025;

/// A pair of pillars under raised road, wherever they would not stand on other road.
pub(crate) fn pillars(road: &Road, terrain: &Terrain, color: Color) -> Mesh {
    let mut mesh = Mesh::default();
    let all = || road.with_side_roads().enumerate();
    let raised = all().flat_map(|(route, own)| {
        own.walk(PILLAR_SPACING)
            .map(move |(at, station)| (route, at, station))
    });
    for (route, distance, station) in raised.filter(|(.., s)| s.raised && !s.gap && s.up.y > 0.6) {
        let tops = Side::BOTH.map(|side| {
            station.point(
                side.sign() * (station.reach(side) - 1.2),
                -Station::DECK_THICKNESS,
            )
        });
        let over_road = |top: &Vec3| {
            all().any(|(other_route, own)| {
                own.walk(3).any(|(other_distance, other)| {
                    let is_apart = match other_route == route {
                        true => own.between(distance, other_distance).abs() > 25.0,
                        false => other.position.y < top.y - 2.0,
                    };
                    is_apart
                        && other.position.y < top.y
                        && other.position.xz().distance(top.xz()) < other.half_span() + 1.8
                })
            })
        };
        if tops.iter().any(over_road) {
            continue;
        }

        for top in tops {
            let height = top.y - terrain.height(top.xz());
            if height > 0.2 {
                let profile = [(1.0, -height - 1.0), (0.75, -height.min(1.0)), (1.25, 0.4)];
                let mut pillar = Mesh::lathe(&profile, 6, color);
                // The head is cut to the slope of the deck, so that it does not poke through.
                for vertex in pillar
                    .vertices
                    .iter_mut()
                    .filter(|vertex| vertex.position.y > 0.0)
                {
                    vertex.position.y -= vertex.position.xz().dot(station.up.xz()) / station.up.y;
                }
                mesh.append(&pillar, Mat4::from_translation(top));
            }
        }
    }
    mesh
}

/// Closes the deck at each side of a gap.
pub(crate) fn gaps(road: &Road, terrain: Option<&Terrain>, color: Color) -> Mesh {
    let mut mesh = Mesh::default();
    for pair in road
        .stations
        .windows(2)
        .filter(|pair| pair[0].gap != pair[1].gap)
    {
        mesh.add(&block(
            &pair[1],
            terrain,
            if pair[1].gap { -1.0 } else { 1.0 },
            -0.03,
            color,
        ));
    }
    mesh
}

/// Walls off the ends of an open road.
pub(crate) fn walls(road: &Road, terrain: Option<&Terrain>, color: Color) -> Mesh {
    let mut mesh = Mesh::default();
    for (distance, outwards) in [(road.start(), -1.0), (road.end(), 1.0)]
        .into_iter()
        .filter(|_| !road.is_closed())
    {
        mesh.add(&block(
            &road.at(distance),
            terrain,
            outwards,
            Station::BARRIER_HEIGHT,
            color,
        ));
    }
    mesh
}

/// A slab across the road, just ahead of a station or just behind it, from the land up to `top`.
fn block(station: &Station, terrain: Option<&Terrain>, ahead: f32, top: f32, color: Color) -> Mesh {
    let (left, right) = (station.outer(Side::Left), station.outer(Side::Right));
    let land = terrain.filter(|_| !station.raised).map(|terrain| {
        let lowest = [left, 0.0, -right].map(|x| terrain.height(station.point(x, 0.0).xz()));
        station.position.y - lowest.into_iter().fold(f32::MAX, f32::min) + 2.0
    });
    let depth = land.unwrap_or(Station::DECK_THICKNESS);
    let centre = Vec3::new((left - right) / 2.0, (top - depth) / 2.0, ahead * 0.25);
    let size = Vec3::new(left + right - 0.02, top + depth, 0.5);
    Mesh::cuboid(centre, size, color).transformed(station.frame())
}

/// Some rows of squares across the road, from a distance on.
fn chequer(mesh: &mut Mesh, road: &Road, from: f64, rows: usize, colors: [Color; 2]) {
    let station = road.at(from);
    let columns = (station.width(Side::Left) + station.width(Side::Right)).ceil() as usize;
    let corner = |row: usize, column: usize| {
        let station = road.at(from + row as f64);
        let (right, left) = (-station.width(Side::Right), station.width(Side::Left));
        station.point(
            right + (left - right) * column as f32 / columns as f32,
            PAINT_HEIGHT,
        )
    };
    for row in 0..rows {
        for column in 0..columns {
            let corners =
                [(0, 0), (1, 0), (1, 1), (0, 1)].map(|(r, c)| corner(row + r, column + c));
            mesh.add_face(&corners, colors[(row + column) % 2]);
        }
    }
}

/// The chequered start and finish lines, and the [`lips`].
pub(crate) fn lines(road: &Road, palette: &Palette) -> Mesh {
    let (mut mesh, colors) = (Mesh::default(), [palette.paint, palette.tarmac.shade(0.2)]);
    chequer(&mut mesh, road, road.start_line(), 3, colors);
    if !road.is_closed() {
        chequer(&mut mesh, road, road.finish_line(), 3, colors);
    }
    mesh.add(&lips(road, palette));
    mesh
}

/// Warning stripes at the lip of each jump.
pub(crate) fn lips(road: &Road, palette: &Palette) -> Mesh {
    let (mut mesh, colors) = (
        Mesh::default(),
        [Color::hex(0xffc61a), palette.tarmac.shade(0.2)],
    );
    for road in road.with_side_roads() {
        for jump in road
            .stunts()
            .iter()
            .filter(|stunt| stunt.kind == crate::StuntKind::Jump)
        {
            chequer(&mut mesh, road, jump.start - 2.0, 2, colors);
        }
    }
    mesh
}
