//! Fits the verges and barriers, and if need be the road itself, into the room that there is.
//!
//! Each cross-section may reach sideways only as far as the centre of the largest circle that
//! touches the centre line there and holds no other part of it. Cross-sections then never meet,
//! so the inside of a hairpin does not fold over, and carriageways side by side share the space
//! between them.

use super::grid::Grid;
use super::{Fault, RoadFault};
use crate::{Edge, Road, Side, Station};
use glam::Vec3Swizzles;

/// Metres of height within which another stretch of road is in the way.
const HEADROOM: f32 = 4.0;
/// The most that a barrier or an edge moves sideways for each metre along, so that it cannot
/// catch a car.
const TAPER: f32 = 0.2;
/// Metres between an edge and its barrier where room is short.
const LEAST_VERGE: f32 = 0.4;
/// Metres between an edge and its barrier on a bridge, in a loop or in a tunnel.
const RAISED_VERGE: f32 = 1.2;
/// Metres from barrier to barrier that a car needs.
const LEAST_SPAN: f32 = 4.0;

pub(crate) fn fit(road: &mut Road, verge: f32, faults: &mut Vec<Fault>) {
    let wanted = |station: &Station, side: Side| {
        let verge = match station.edge(side) {
            Edge::Drop => verge.min(LEAST_VERGE),
            _ if station.raised || station.tunnel => verge.min(RAISED_VERGE),
            _ => verge,
        };
        station.width(side) + verge
    };
    let all = || {
        road.stations
            .iter()
            .flat_map(|s| Side::BOTH.map(|side| wanted(s, side)))
    };
    let search = 2.2 * (all().fold(0.0, f32::max) + 1.0);
    // A wide road is searched more coarsely, which keeps the work in proportion to its length.
    let stride = (search / 24.0).ceil() as usize;
    let solid = road
        .stations
        .iter()
        .enumerate()
        .step_by(stride)
        .filter(|(_, s)| !s.gap);
    let grid = Grid::new(search, solid.map(|(index, s)| (index, s.position.xz())));

    let mut reaches = [Vec::new(), Vec::new()];
    for (index, station) in road.stations.iter().enumerate() {
        let room = room(road, &grid, index, search);
        let mut fitted = Side::BOTH.map(|side| {
            let fits = 0.92 * room[side as usize] - Station::BARRIER_THICKNESS;
            wanted(station, side).min(fits)
        });
        if fitted[0] + fitted[1] < LEAST_SPAN || fitted[0].min(fitted[1]) < LEAST_VERGE {
            faults.push(Fault {
                station: index,
                cause: RoadFault::RunsIntoItself,
            });
            fitted = fitted.map(|reach| reach.max(LEAST_SPAN / 2.0));
        }
        reaches[0].push(fitted[0]);
        reaches[1].push(fitted[1]);
    }

    let slope = TAPER * road.step() as f32;
    for (side, reaches) in reaches.iter_mut().enumerate() {
        taper(reaches, slope, road.is_closed());
        for (station, &reach) in road.stations.iter_mut().zip(reaches.iter()) {
            station.reaches[side] = reach;
            station.widths[side] = station.widths[side].min(reach - LEAST_VERGE);
        }
    }
}

/// The radius of the largest empty circle on each side of a station, if it is under `enough`.
fn room(road: &Road, grid: &Grid, index: usize, enough: f32) -> [f32; 2] {
    let station = &road.stations[index];
    let mut room = [f32::MAX; 2];
    if station.gap {
        return room;
    }
    let left = station.left();
    for other in grid.near(station.position.xz()) {
        let to_other = road.stations[other].position - station.position;
        let (aside, squared) = (to_other.dot(left), to_other.length_squared());
        let along = || road.between(index as f64 * road.step(), other as f64 * road.step());
        if squared < 1.0 && along().abs() > 8.0 {
            return [0.0; 2];
        }
        if squared > 0.25
            && squared < 2.0 * aside.abs() * enough
            && to_other.dot(station.up).abs() < HEADROOM
        {
            let room = &mut room[Side::of(aside) as usize];
            *room = room.min(squared / (2.0 * aside.abs()));
        }
    }
    room
}

/// Lowers values until no two neighbours differ by more than `slope`.
pub(crate) fn taper(values: &mut [f32], slope: f32, closed: bool) {
    // A closed road takes two rounds each way, to carry a narrowing across the seam.
    for _ in 0..2 {
        let mut limit = f32::MAX;
        for _ in 0..=usize::from(closed) {
            limit -= slope;
            for value in values.iter_mut() {
                limit = value.min(limit + slope);
                *value = limit;
            }
        }
        values.reverse();
    }
    if closed {
        let seam = values[0].min(values[values.len() - 1]);
        values[0] = seam;
        values[values.len() - 1] = seam;
    }
}
