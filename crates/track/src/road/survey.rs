//! Turns a checked layout into a road: a station about every metre along its spline.

use super::bridge::{self, Lift};
use super::furnish::{PartFault, furnish};
use super::scenery::Relief;
use super::spline::{ArcTable, Spline};
use super::{Fault, RoadFault, frames, room, stunt, tunnel};
use crate::{Layout, Point, Road, Station, smoothstep};
use glam::{DQuat, DVec3};

/// Stations on each side of one over which its curvature is measured, to ignore survey noise.
const CURVATURE_SPAN: isize = 2;
/// The radius, in metres, under which a turn counts as the road doubling back.
const LEAST_RADIUS: f32 = 2.5;

/// A road, built as far as its faults allow, so that an editor can show it.
pub(crate) struct Survey {
    pub road: Road,
    /// For each station, the spline's parameter, which is `i` at the layout's point `i`.
    pub parameters: Vec<f64>,
    pub faults: Vec<Fault>,
    pub part_faults: Vec<PartFault>,
}

/// Builds a layout's road. Its points must be checked, and enough for a spline.
pub(crate) fn survey(layout: &Layout) -> Survey {
    let (origin, points) = about_origin(layout);
    let spline = Spline::new(&points, layout.closed);
    let table = spline.measure();

    let mut survey = Survey::new(layout, origin, |t| (spline.position(t), t), &table);
    let crossings = match bridge::crossings(&survey.road) {
        Ok(crossings) => crossings,
        Err(tangle) => {
            survey.faults.push(tangle);
            return survey;
        }
    };
    match bridge::lift(&survey.road, crossings.clone()) {
        Ok(lift) if !lift.is_empty() => {
            survey = lifted(layout, &survey.road, &spline, &table, &lift);
            match bridge::crossings(&survey.road) {
                Ok(crossings) => survey.road.crossings = crossings,
                Err(tangle) => survey.faults.push(tangle),
            }
        }
        lift => {
            survey.faults.extend(lift.err());
            survey.road.crossings = crossings;
        }
    }
    survey.road.knots = points.iter().map(|point| point.as_vec3()).collect();
    survey.road.relief = Relief::of(layout, origin);
    finish(&mut survey, layout, |_| true);
    survey.part_faults = furnish(&mut survey.road, layout);
    survey
}

/// Finds the stunts, bridges and tunnels of a road whose shape is settled, and fits its verges.
/// `may_tunnel` says whether the station of an index can be in a tunnel.
pub(super) fn finish(survey: &mut Survey, layout: &Layout, may_tunnel: impl Fn(usize) -> bool) {
    let road = &mut survey.road;
    road.stunts = stunt::find(road, &mut survey.faults);
    bridge::mark_raised(road);
    tunnel::cover(road, layout.weather, may_tunnel);
    stunt::find_rolls(road);
    room::fit(road, layout.verge as f32, &mut survey.faults);
}

/// Works out again how an open road heads, bends and twists, after its stations have been moved.
pub(super) fn measure_bends(road: &mut Road) {
    let (cells, step) = (road.cells(), road.step() as f32);
    let around = |index: usize, by: usize| (index.saturating_sub(by), (index + by).min(cells));
    for index in 1..cells {
        let chord = road.stations[index + 1].position - road.stations[index - 1].position;
        let station = &mut road.stations[index];
        station.forward = chord.normalize_or(station.forward);
        station.up = station
            .up
            .reject_from_normalized(station.forward)
            .normalize_or(station.up);
    }
    for index in 0..=cells {
        let (from, to) = around(index, CURVATURE_SPAN as usize);
        let (before, after, span) = (
            road.stations[from],
            road.stations[to],
            (to - from) as f32 * step,
        );
        let (bend, station) = (
            (after.forward - before.forward) / span,
            &mut road.stations[index],
        );
        (station.curvature, station.dip) = (bend.dot(station.left()), bend.dot(station.up));
        station.twist = (after.left() - before.left()).dot(station.up) / span;
    }
}

/// Splits the points into their middle and their offsets from it. This is done in whole
/// millimetres, so that a track gives the very same road wherever on Earth it lies.
fn about_origin(layout: &Layout) -> (DVec3, Vec<DVec3>) {
    let millimetres = || layout.points.iter().map(|p| (p.position * 1000.0).round());
    let least = millimetres().fold(DVec3::MAX, DVec3::min);
    let greatest = millimetres().fold(DVec3::MIN, DVec3::max);
    let middle = ((least + greatest) / 2.0).floor().with_y(least.y);
    let offsets = millimetres().map(|point| (point - middle) / 1000.0);
    (middle / 1000.0, offsets.collect())
}

/// Surveys again with the bridges in place, since their ramps make the road longer.
fn lifted(layout: &Layout, flat: &Road, spline: &Spline, table: &ArcTable, lift: &Lift) -> Survey {
    let curve = |metres: f64| {
        let parameter = table.parameter_at(metres);
        let height = lift.at(flat, metres);
        (spline.position(parameter) + DVec3::Y * height, parameter)
    };
    let steps = 2 * flat.cells();
    let metres = (0..=steps).map(|step| flat.length() * step as f64 / steps as f64);
    let lifted_table = ArcTable::new(metres, |metres| curve(metres).0);
    Survey::new(layout, flat.origin(), curve, &lifted_table)
}

impl Survey {
    /// Samples a curve into stations. `curve` gives a position, and the spline's parameter there.
    pub(super) fn new(
        layout: &Layout,
        origin: DVec3,
        curve: impl Fn(f64) -> (DVec3, f64),
        table: &ArcTable,
    ) -> Self {
        let length = table.length();
        let cells = length.ceil() as usize;
        let (positions, parameters): (Vec<DVec3>, Vec<f64>) = (0..=cells)
            .map(|i| if layout.closed { i % cells } else { i })
            .map(|i| curve(table.parameter_at(length * i as f64 / cells as f64)))
            .unzip();

        let neighbour = |index: usize, by: isize| match layout.closed {
            true => (index as isize + by).rem_euclid(cells as isize) as usize,
            false => index.saturating_add_signed(by).min(cells),
        };
        let forwards: Vec<DVec3> = (0..=cells)
            .map(|i| {
                (positions[neighbour(i, 1)] - positions[neighbour(i, -1)]).normalize_or(DVec3::Z)
            })
            .collect();
        let ups = frames::ups(&forwards, layout.closed);

        let step = length / cells as f64;
        let stations = (0..=cells).map(|i| {
            let (before, after) = (neighbour(i, -CURVATURE_SPAN), neighbour(i, CURVATURE_SPAN));
            let bend = (forwards[after] - forwards[before]) / (2.0 * CURVATURE_SPAN as f64 * step);
            station(
                layout,
                parameters[i],
                [positions[i], forwards[i], ups[i], bend],
            )
        });
        let mut stations: Vec<Station> = stations.collect();
        for i in 0..=cells {
            let turned = stations[neighbour(i, 1)].left() - stations[neighbour(i, -1)].left();
            stations[i].twist = turned.dot(stations[i].up) / (2.0 * step as f32);
        }
        let turn = |i: usize| {
            forwards[neighbour(i, -CURVATURE_SPAN)]
                .angle_between(forwards[neighbour(i, CURVATURE_SPAN)])
        };
        let sharpest = 2.0 * CURVATURE_SPAN as f64 * step / f64::from(LEAST_RADIUS);
        let cusps = (0..=cells)
            .filter(|&i| turn(i) > sharpest)
            .map(|station| Fault {
                station,
                cause: RoadFault::DoublesBack,
            });
        Self {
            faults: cusps.collect(),
            part_faults: Vec::new(),
            road: Road::new(stations, length, layout.closed, origin),
            parameters,
        }
    }
}

fn station(layout: &Layout, parameter: f64, [position, forward, up, bend]: [DVec3; 4]) -> Station {
    let last_segment = layout.points.len() - if layout.closed { 1 } else { 2 };
    let segment = (parameter as usize).min(last_segment);
    let from = &layout.points[segment];
    let to = &layout.points[(segment + 1) % layout.points.len()];
    let fraction = smoothstep(0.0, 1.0, parameter - segment as f64);
    let mix = |a: f64, b: f64| a + (b - a) * fraction;

    let bank = match from.roll {
        true => rolling_bank(layout, segment, parameter - segment as f64),
        false => mix(from.bank, nearest_bank(from, to)),
    }
    .to_radians();
    let up = DQuat::from_axis_angle(forward, -bank) * up;
    let widths = [
        mix(from.left, to.left) as f32,
        mix(from.right, to.right) as f32,
    ];
    Station {
        position: position.as_vec3(),
        forward: forward.as_vec3(),
        up: up.as_vec3().normalize(),
        curvature: bend.dot(up.cross(forward)) as f32,
        dip: bend.dot(up) as f32,
        twist: 0.0,
        surface: from.surface,
        gap: from.gap,
        tunnel: from.tunnel,
        edges: from.edges,
        joined: [false; 2],
        raised: false,
        widths,
        reaches: widths,
    }
}

/// A point's bank, with the whole turns that bring it nearest to that of the point before. So 170° to
/// −170° rolls on through upside down.
fn nearest_bank(from: &Point, to: &Point) -> f64 {
    to.bank - 360.0 * ((to.bank - from.bank) / 360.0).round()
}

/// The bank some fraction of the way along a stretch of a corkscrew, where the roll does not pause at
/// each point. It is a monotone cubic (Fritsch and Butland, 1984).
fn rolling_bank(layout: &Layout, segment: usize, t: f64) -> f64 {
    let (points, count) = (&layout.points, layout.points.len());
    let [before, during, after] = [count - 1, 0, 1].map(|by| {
        let [from, to] = [0, 1].map(|next| &points[(segment + by + next) % count]);
        if from.roll {
            nearest_bank(from, to) - from.bank
        } else {
            0.0
        }
    });
    let slope = |a: f64, b: f64| {
        if a * b > 0.0 {
            2.0 * a * b / (a + b)
        } else {
            0.0
        }
    };
    let (start, end) = (slope(before, during), slope(during, after));
    let [square, cube] = [3.0 * during - 2.0 * start - end, start + end - 2.0 * during];
    points[segment].bank + (start + (square + cube * t) * t) * t
}
