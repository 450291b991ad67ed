//! The cross-section at each rung: how far the deck reaches, and whether a wall ends it.

use super::facets::{self, Triangle};
use super::fillet::FOLDED;
use super::rails::Rung;
use crate::road::room;
use crate::{Edge, Side, Station, Surface};
use glam::Vec3;

/// Metres between probes across the road.
const PROBE: f32 = 0.1;
/// The most metres that probes go beyond the road's edge.
const VERGE: f32 = 4.0;
/// Metres above the road that make a wall.
const WALL: f32 = 0.4;
/// Metres above the road from which probes look down.
const ABOVE: f32 = 2.5;
/// Metres below the road at which the deck has ended.
const DROP: f32 = 1.0;
/// Metres by which the middle of a flat road may stray from its rungs, for its facets.
const FLAT: f32 = 0.12;
/// Stations that a wall, or a break in one, must last.
const LEAST_RUN: usize = 4;

/// A station at each rung, with its bends not yet measured. `None` if the rungs lie over nothing.
pub(super) fn stations(
    facets: &[Triangle],
    rungs: &[Rung],
    ends: [Vec3; 2],
) -> Option<Vec<Station>> {
    let last = rungs.len() - 1;
    let mut stations = Vec::new();
    for (index, rung) in rungs.iter().enumerate() {
        let forward = match index {
            0 => ends[0],
            _ if index == last => ends[1],
            _ => (rungs[index + 1].middle() - rungs[index - 1].middle()).normalize_or(ends[0]),
        };
        let across = (rung.left - rung.right).reject_from_normalized(forward);
        let widths = [across.length() / 2.0; 2];
        stations.push(Station {
            position: rung.middle(),
            forward,
            up: forward.cross(across).normalize_or(Vec3::Y),
            curvature: 0.0,
            dip: 0.0,
            twist: 0.0,
            surface: Surface::Tarmac,
            gap: rung.gap,
            raised: true,
            tunnel: false,
            edges: [Edge::Verge; 2],
            joined: [false; 2],
            widths,
            reaches: widths,
        });
    }
    let probe_all = |stations: &mut [Station]| -> Vec<f32> {
        // A probe on the very end of a strip could miss it.
        let ahead = |index: usize| {
            if index == last || rungs[index + 1].gap {
                -0.3
            } else {
                0.3
            }
        };
        let solid = stations
            .iter_mut()
            .enumerate()
            .filter(|(_, station)| !station.gap);
        solid
            .filter_map(|(index, station)| probe(facets, station, ahead(index)))
            .collect()
    };
    // The middle of a dished or a cambered road is not level with its edges.
    let mut heights = probe_all(&mut stations);
    heights.sort_by(f32::total_cmp);
    let height = *heights.get(heights.len() / 2)?;
    if height.abs() > FLAT {
        for station in stations.iter_mut() {
            station.position += station.up * height;
        }
        probe_all(&mut stations);
    }
    let missed = stations.iter().filter(|station| !station.gap).count() - heights.len();
    unfold(&mut stations);
    for side in 0..2 {
        steady(&mut stations, side);
    }
    (missed <= stations.len() / 10).then_some(stations)
}

/// Probes outwards from the centre line, `ahead` metres along, and sets the station's verges and
/// barriers. Returns the height of the road there.
fn probe(facets: &[Triangle], station: &mut Station, ahead: f32) -> Option<f32> {
    let middle = station.position + station.forward * ahead;
    let span = station.widths[0] + VERGE + ABOVE;
    let is_cut = |facet: &&Triangle| {
        let along = facet
            .corners
            .map(|corner| (corner - middle).dot(station.forward));
        along.iter().any(|&along| along >= 0.0)
            && along.iter().any(|&along| along <= 0.0)
            && (facet.corners[0] - middle).dot(facet.normal).abs() < span
    };
    let cut: Vec<&Triangle> = facets.iter().filter(is_cut).collect();
    let cast = |origin: Vec3, direction: Vec3, reach: f32| {
        facets::cast(cut.iter().copied(), origin, direction, reach)
    };
    let (left, up) = (station.left(), station.up);
    let ground = |offset: f32| cast(middle + left * offset + up * ABOVE, -up, ABOVE + DROP);
    let (down, under) = cast(middle + up * ABOVE, -up, 2.0 * ABOVE + DROP)?;
    station.surface = under.surface;

    for side in Side::BOTH {
        let width = station.width(side);
        let wall = cast(middle + up * WALL, left * side.sign(), width + VERGE).map(|hit| hit.0);
        let offsets = (0..).map(|step| 0.8 * width + PROBE * step as f32);
        let furthest = wall.unwrap_or(width + VERGE);
        // The deck goes a barrier's thickness past its reach, and must not overhang the model.
        let edge = offsets
            .take_while(|&offset| offset < wall.unwrap_or(furthest + Station::BARRIER_THICKNESS))
            .find(|offset| ground(offset * side.sign()).is_none());
        station.edges[side as usize] = Edge::rail_if(wall.is_some() && edge.is_none());
        station.reaches[side as usize] =
            edge.map_or(furthest, |edge| edge - PROBE - Station::BARRIER_THICKNESS);
    }
    Some(ABOVE - down)
}

/// Ends the deck at the road's edge inside a corner so tight that its verge would fold over itself.
fn unfold(stations: &mut [Station]) {
    for index in 1..stations.len().saturating_sub(1) {
        let (before, after) = (stations[index - 1], stations[index + 1]);
        let station = &mut stations[index];
        let turn = (after.forward - before.forward).dot(station.left());
        let (side, curvature) = (
            Side::of(turn),
            turn.abs() / before.position.distance(after.position),
        );
        if curvature * station.reach(side) > FOLDED {
            station.reaches[side as usize] = station.width(side).min(station.reach(side));
        }
    }
}

/// Takes out what would catch a car: a post taken for a wall, a crack between two, a sudden
/// narrowing.
fn steady(stations: &mut [Station], side: usize) {
    for walled in [false, true] {
        let count = stations.len();
        for run in stations.chunk_by_mut(|a, b| a.edges[side] == b.edges[side]) {
            if run[0].edges[side].is_barrier() == walled && run.len() < LEAST_RUN.min(count) {
                for station in run.iter_mut() {
                    station.edges[side] = Edge::rail_if(!walled);
                }
            }
        }
    }
    let mut reaches: Vec<f32> = stations
        .iter()
        .map(|station| station.reaches[side])
        .collect();
    room::taper(&mut reaches, 0.2, false);
    for (station, reach) in stations.iter_mut().zip(reaches) {
        station.reaches[side] = reach;
        station.widths[side] = station.widths[side].min(reach);
    }
}
