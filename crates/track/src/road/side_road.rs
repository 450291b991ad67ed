//! Builds a side road against its main road.
//!
//! The side road starts on the main road's centre line, with its heading and its widths. For as long
//! as the two share a deck it is pressed into the main road's surface, so a car feels no step
//! between them, and the barriers that would stand in the way are taken out.

use super::fork::{Junctions, Throat};
use super::grid::Grid;
use super::spline::Spline;
use super::survey::{Survey, finish, measure_bends};
use super::{Fork, Hazard, Layout, Place, Point, Road, RoadFault, Side, SideRoad, Station, Stunt};
use crate::smoothstep;
use glam::{DVec3, Vec3, Vec3Swizzles};

/// Metres beyond a barrier within which the end of a side road counts as on the main road.
const SNAP: f32 = 12.0;
/// The fewest metres for which the two roads must be apart.
const LEAST_APART: f64 = 12.0;
/// The most metres that a side road can be long.
const LONGEST: f64 = 10_000.0;
/// Metres past a throat over which the side road comes out of the main road's plane.
const RELEASE: f64 = 40.0;
/// The fewest and the most metres from a sign to where its side road leaves.
const WARNING: (f32, f32) = (45.0, 130.0);
/// Metres of main road that a route has before its sign, and after its join.
const LEADS: [f64; 2] = [90.0, 330.0];
/// Metres that a fork keeps clear of the start line, of the grid, and of the fork before it.
const SPACING: f64 = 25.0;
/// Metres between two decks' surfaces that leave room to pass beneath.
const HEADROOM: f32 = 5.7;
/// Metres on each side of a crossing for which the upper road is a bridge.
const SPAN: f64 = 45.0;

/// A [`RoadFault`], and where it is in the road's space.
pub(crate) type Misfit = (RoadFault, Vec3);

/// The place of a point on a road, if it is within some metres of a barrier. Of two decks, the nearer
/// in height counts.
pub(crate) fn nearest(road: &Road, point: Vec3, margin: f32) -> Option<(f32, Place)> {
    let miss = |station: &Station| {
        ((station.position - point) * Vec3::new(1.0, 0.5, 1.0)).length_squared()
    };
    let (distance, station) = road
        .walk(2)
        .min_by(|a, b| miss(a.1).total_cmp(&miss(b.1)))?;
    let place = road.locate(point, distance);
    let is_near = station.position.xz().distance(point.xz()) < station.half_span() + margin;
    is_near.then_some((miss(&place.station), place))
}

/// The side road of some points, as far as it can be built, and the first thing that is wrong with it.
/// It is not yet part of `main`: see [`attach`].
pub(crate) fn build(
    main: &Road,
    layout: &Layout,
    side: &SideRoad,
    index: usize,
) -> (Option<Fork>, Option<Misfit>) {
    let local = |point: &Point| ((point.position - main.origin()) * 1000.0).round() / 1000.0;
    let ends = [0, side.points.len() - 1].map(|end| local(&side.points[end]).as_vec3());
    let [from, to] = match ends.map(|end| nearest(main, end, SNAP).ok_or(end)) {
        [Ok(from), Ok(to)] => [from.1, to.1],
        [Err(end), _] | [_, Err(end)] => return (None, Some((RoadFault::SideRoadAdrift, end))),
    };
    let refuse = |cause| (None, Some((cause, ends[0])));
    let [leaves, joins] = [from, to].map(|place| main.wrapped(place.distance));
    if joins < leaves + 2.0 * LEAST_APART {
        return refuse(RoadFault::SideRoadBackwards);
    }

    let mut own = Layout {
        verge: layout.verge,
        weather: layout.weather,
        ..Layout::open(side.points.iter().map(|point| Point {
            position: local(point),
            ..*point
        }))
    };
    for (index, Place { station, .. }) in [(0, from), (side.points.len() - 1, to)] {
        let point = &mut own.points[index];
        point.position = station.position.as_dvec3();
        [point.left, point.right] = station.widths.map(f64::from);
        point.bank = 0.0;
    }
    let kept = own.drop_repeats();
    if own.points.len() < 2 || !(2.0 * LEAST_APART..LONGEST).contains(&own.chord_length()) {
        return refuse(RoadFault::SideRoadLength);
    }
    let positions: Vec<DVec3> = own.points.iter().map(|point| point.position).collect();
    let spline = Spline::between(
        &positions,
        [from, to].map(|end| end.station.forward.as_dvec3()),
    );
    let mut survey = Survey::new(
        &own,
        main.origin(),
        |t| (spline.position(t), t),
        &spline.measure(),
    );
    survey.road.relief = main.relief.clone();

    let verge = layout.verge as f32;
    let throats = [(leaves, false), (joins, true)]
        .map(|(at, back)| ThroatSurvey::new(main, &survey.road, at, back, verge));
    let cells = survey.road.cells();
    let shared = throats.each_ref().map(|throat| throat.places.len());
    let is_apart = (shared[0] + shared[1]) as f64 + LEAST_APART < cells as f64
        && throats[0].nose() + LEAST_APART < throats[1].nose();
    if !is_apart {
        return refuse(RoadFault::SideRoadNeverParts);
    }
    for throat in &throats {
        throat.press(
            main,
            &mut survey.road,
            (cells - shared[0] - shared[1]) as f64 / 2.0,
        );
    }
    measure_bends(&mut survey.road);
    match super::bridge::crossings(&survey.road) {
        Ok(crossings) => survey.road.crossings = crossings,
        Err(tangle) => survey.faults.push(tangle),
    }
    finish(&mut survey, &own, |index| {
        (shared[0] + 10..cells.saturating_sub(shared[1] + 10)).contains(&index)
    });
    survey
        .faults
        .retain(|fault| fault.cause != RoadFault::UnsafeStart);
    for throat in &throats {
        throat.fit(&mut survey.road);
    }

    let Survey {
        mut road,
        parameters,
        faults,
        ..
    } = survey;
    let step = road.step();
    road.shift(leaves);
    let distance = |point: usize| {
        let knot = kept.partition_point(|&source| source <= point) - 1;
        leaves + step * parameters[..cells].partition_point(|&at| at < knot as f64) as f64
    };
    let fork = Fork {
        sign: leaves - f64::from(warning(main, &road)),
        sides: throats.each_ref().map(|throat| throat.side),
        main: Junctions {
            leaves,
            parts: throats[0].nose(),
            meets: throats[1].nose(),
            joins,
        },
        own: Junctions {
            leaves,
            parts: leaves + step * (shared[0] - 1) as f64,
            meets: road.end() - step * (shared[1] - 1) as f64,
            joins: road.end(),
        },
        index,
        distances: (0..side.points.len()).map(distance).collect(),
        route: road.clone(),
        road,
    };
    let own_fault = faults
        .first()
        .map(|fault| (fault.cause, fork.road.stations[fault.station].position));
    let misfit = misplaced(main, &fork).or(own_fault);
    (Some(fork), misfit)
}

/// The stations of a side road that share the main road's deck, from one of its ends inwards.
struct ThroatSurvey {
    /// Where each is on the main road.
    places: Vec<Place>,
    /// The side of the main road that the side road is on.
    side: Side,
    /// Whether this is the throat at the side road's end.
    is_back: bool,
}

impl ThroatSurvey {
    fn new(main: &Road, road: &Road, at: f64, is_back: bool, verge: f32) -> Self {
        let mut throat = Self {
            places: Vec::new(),
            side: Side::Left,
            is_back,
        };
        let mut distance = at;
        for step in 0..=road.cells() {
            let station = &road.stations[throat.index(road, step)];
            let mut place = main.locate(station.position, distance);
            place.distance = at + main.between(at, place.distance);
            (distance, throat.side) = (place.distance, Side::of(place.offset));
            throat.places.push(place);
            let inner = station.width(throat.side.other()) + verge + Station::BARRIER_THICKNESS;
            if place.offset.abs() - inner * squareness(station, &place)
                > place.station.outer(throat.side)
            {
                break;
            }
        }
        throat
    }

    fn index(&self, road: &Road, step: usize) -> usize {
        if self.is_back {
            road.cells() - step
        } else {
            step
        }
    }

    /// The distance along the main road at which the decks part.
    fn nose(&self) -> f64 {
        self.places[self.places.len() - 1].distance
    }

    /// Presses the side road into the main road's surface, and lets it go within `room` stations.
    fn press(&self, main: &Road, road: &mut Road, room: f64) {
        let (count, release) = (self.places.len(), RELEASE.min(room));
        let mut held = (Vec3::ZERO, Vec3::ZERO);
        for step in 0..count + release as usize {
            let index = self.index(road, step);
            let station = &mut road.stations[index];
            if let Some(place) = self.places.get(step) {
                let place = main.locate(station.position, place.distance);
                let up = place.station.normal(place.offset);
                held = (-Vec3::Y * place.height / up.y.max(0.5), up - station.up);
            }
            let weight = 1.0 - smoothstep(0.0, release, step as f64 + 1.0 - count as f64) as f32;
            station.position += held.0 * weight;
            station.up = (station.up + held.1 * weight).normalize_or(Vec3::Y);
        }
    }

    /// Keeps the side road's barriers from standing on the main road, and opens its inner side.
    fn fit(&self, road: &mut Road) {
        let (outer, inner) = (self.side as usize, self.side.other() as usize);
        let mut limits = Vec::new();
        for (step, place) in self.places.iter().enumerate() {
            let index = self.index(road, step);
            let station = &mut road.stations[index];
            let across = |metres: f32| {
                (metres - place.offset * self.side.sign()) / squareness(station, place)
            };
            let [width, reach, far, edge] = [
                across(place.station.widths[outer]),
                across(place.station.reaches[outer]),
                -across(-place.station.reaches[inner]),
                -across(place.station.widths[outer]),
            ];
            station.widths[outer] = station.widths[outer].max(width);
            station.reaches[outer] = station.reaches[outer].max(reach);
            station.widths[inner] = station.widths[inner].min(far - 0.4).max(0.5);
            station.joined[inner] = true;
            station.raised = place.station.raised;
            limits.push(edge.min(edge.midpoint(station.widths[inner])));
        }
        if self.is_back {
            limits.reverse();
        }
        let first = if self.is_back {
            road.stations.len() - limits.len()
        } else {
            0
        };
        road.throats.push(Throat {
            side: self.side.other(),
            first,
            limits,
        });
    }
}

/// The cosine of the angle between a side road and the main road beside it, which is kept from zero.
fn squareness(station: &Station, place: &Place) -> f32 {
    station.forward.dot(place.station.forward).max(0.4)
}

/// Metres before a side road leaves at which a car must know, to brake for its first bends.
fn warning(main: &Road, road: &Road) -> f32 {
    /// A timid driver's cornering and braking, in m/s², and a quick car's top speed, in m/s.
    const CORNERING: f32 = 10.0;
    const BRAKING: f32 = 7.0;
    const TOP_SPEED: f32 = 55.0;
    let most_at_fork = |road: &Road, from: f64| {
        let bends = road
            .ahead(from, 3)
            .take_while(|(metres, _)| *metres < 200.0);
        let squares = bends.map(|(metres, station)| {
            CORNERING * station.surface.grip() / station.curvature.abs() + 2.0 * BRAKING * metres
        });
        squares.fold(TOP_SPEED * TOP_SPEED, f32::min)
    };
    let excess = most_at_fork(main, road.start()) - most_at_fork(road, road.start());
    (excess / (2.0 * BRAKING))
        .round()
        .clamp(WARNING.0, WARNING.1)
}

/// What is wrong with the stretch of main road that a fork takes up, if anything.
fn misplaced(main: &Road, fork: &Fork) -> Option<Misfit> {
    let (
        first,
        Junctions {
            leaves,
            parts,
            meets,
            joins,
        },
    ) = (fork.sign - Fork::ZONE, fork.main);
    let at = |cause, distance: f64| Some((cause, main.at(distance).position));
    if first < main.start_line() + SPACING {
        return at(RoadFault::SideRoadAtStart, leaves);
    } else if joins > main.finish_line() - 2.0 * SPACING {
        return at(RoadFault::SideRoadAtStart, joins);
    }
    let is_plain = |distance: f64| {
        let station = main.at(distance);
        let is_flying = |stunt: &Stunt| stunt.flight_at(main, distance) > 0.5;
        !station.gap && station.up.y > 0.85 && !main.stunts().iter().any(is_flying)
    };
    let metres = |from: f64, to: f64| {
        (0..=(to - from) as u32 / 2).map(move |step| from + 2.0 * f64::from(step))
    };
    let mut throats = metres(leaves, parts).chain(metres(meets, joins));
    let unfit = (metres(first, leaves).find(|&distance| !is_plain(distance)))
        .or_else(|| throats.find(|&distance| !is_plain(distance) || main.at(distance).tunnel));
    unfit.and_then(|distance| at(RoadFault::SideRoadOnStunt, distance))
}

/// Whether a fork's sign comes before an earlier one has joined.
pub(crate) fn overlaps(earlier: &Fork, fork: &Fork) -> bool {
    fork.sign - Fork::ZONE < earlier.main.joins + SPACING
}

/// Whether a side road between two distances could keep clear of the start, the finish and the main
/// road's other forks.
pub(crate) fn has_room(main: &Road, leaves: f64, joins: f64) -> bool {
    let first = leaves - f64::from(WARNING.0) - Fork::ZONE;
    let is_clear =
        |fork: &Fork| first > fork.main.joins + SPACING || fork.sign - Fork::ZONE > joins + SPACING;
    first > main.start_line() + SPACING
        && joins < main.finish_line() - 2.0 * SPACING
        && main.forks.iter().all(is_clear)
}

/// Makes a fork part of its main road, after any that it has. Returns where it runs into another road.
pub(crate) fn attach(main: &mut Road, mut fork: Fork) -> Option<Misfit> {
    let station_at =
        |main: &Road, distance: f64| ((distance - main.start) / main.step()).round() as usize;
    for (throat, side) in fork.main.throats().into_iter().zip(fork.sides) {
        let (first, last) = (
            station_at(main, throat.start),
            station_at(main, throat.end).min(main.cells()),
        );
        let mut limits = Vec::new();
        for index in first..=last {
            let guess = fork.distance(main.start + index as f64 * main.step());
            let station = &mut main.stations[index];
            let place = fork
                .road
                .locate(station.point(side.sign() * station.width(side), 0.0), guess);
            let gap = -place.offset * side.sign() - place.station.width(side.other());
            station.joined[side as usize] = true;
            limits.push(station.width(side) + gap.max(0.0) / 2.0 / squareness(station, &place));
        }
        main.throats.push(Throat {
            side,
            first,
            limits,
        });
    }
    let mut misfit = bridge_over(&mut fork, main);
    for earlier in &mut main.forks {
        misfit = misfit.or(bridge_over(&mut fork, &mut earlier.road));
    }
    if !main.signs.contains(&fork.sign) {
        main.signs.push(fork.sign);
    }
    main.forks.push(fork);
    misfit
}

/// Makes a bridge of the upper road wherever a side road crosses another. Returns any place where
/// there is no room for that.
fn bridge_over(fork: &mut Fork, other: &mut Road) -> Option<Misfit> {
    let widest = other
        .stations
        .iter()
        .map(Station::half_span)
        .fold(1.0, f32::max);
    let solid = other
        .stations
        .iter()
        .enumerate()
        .step_by(2)
        .filter(|(_, station)| !station.gap);
    let grid = Grid::new(
        widest + 2.0,
        solid.map(|(index, station)| (index, station.position.xz())),
    );
    let mut overlaps = Vec::new();
    for (distance, station) in fork.road.walk(2).filter(|(at, _)| fork.own.is_apart(*at)) {
        for offset in [station.reach(Side::Left), 0.0, -station.reach(Side::Right)] {
            let point = station.point(offset, 0.0);
            let covers = |&index: &usize| {
                let theirs = &other.stations[index];
                let away = (point - theirs.position).with_y(0.0);
                let aside = away.dot(theirs.left());
                away.dot(theirs.forward).abs() < 1.5
                    && away.length() < theirs.reach(Side::of(aside)) - 0.5
            };
            for index in grid.near(point.xz()).filter(covers) {
                let rise = point.y - other.stations[index].position.y;
                // A flight passes over at whatever height its car does.
                if rise.abs() < HEADROOM && !(station.gap && rise > 3.0) {
                    return Some((RoadFault::SideRoadInTheWay, point));
                }
                overlaps.push((distance, other.start + index as f64 * other.step(), rise));
            }
        }
    }
    for (own, theirs, rise) in overlaps {
        let (upper, distance) = if rise > 0.0 {
            (&mut fork.road, own)
        } else {
            (&mut *other, theirs)
        };
        let lowest = upper.at(distance).position.y - rise.abs() + 1.2;
        let [first, last] =
            [-SPAN, SPAN].map(|by| ((distance + by - upper.start) / upper.step()) as usize);
        for station in upper.stations.iter_mut().take(last).skip(first) {
            station.raised |= station.position.y > lowest;
        }
    }
    None
}

/// A fork with its [`Fork::route`], once its main road and all the hazards are in place.
pub(crate) fn with_route(main: &Road, fork: &Fork) -> Fork {
    let (Junctions { leaves, joins, .. }, saving) = (fork.own, fork.saving());
    let (mut start, mut end) = (fork.sign - LEADS[0], joins + LEADS[1]);
    if !main.is_closed() {
        (start, end) = (start.max(main.start()), end.min(main.end() - saving));
    }
    let cells = (end - start).ceil();
    let station = |index: u32| match start + (end - start) * f64::from(index) / cells {
        distance if distance < leaves => main.at(distance),
        distance if distance <= joins => fork.road.at(distance),
        distance => main.at(distance + saving),
    };
    let mut route = Road::new(
        (0..=cells as u32).map(station).collect(),
        end - start,
        false,
        main.origin(),
    );
    route.shift(start);
    route.lines = Some([start, f64::INFINITY]);

    // Each thing on the main road is met before the fork, after it, or in a short lap both.
    let lap = if main.is_closed() {
        main.length()
    } else {
        f64::INFINITY
    };
    let copies = |distance: f64, length: f64| {
        let before = [distance - lap, distance]
            .into_iter()
            .filter(move |at| (start..leaves - length).contains(at));
        let after = [distance - saving, distance - saving + lap].into_iter();
        before.chain(after.filter(move |at| (joins..end - length).contains(at)))
    };
    let stunts = main
        .stunts()
        .iter()
        .flat_map(|stunt| copies(stunt.start, stunt.length).map(|start| Stunt { start, ..*stunt }));
    route.stunts = stunts.chain(fork.road.stunts().iter().copied()).collect();
    route.stunts.sort_by(|a, b| a.start.total_cmp(&b.start));
    let hazards = main.hazards().iter().flat_map(|hazard| {
        copies(hazard.distance, 0.0).map(|distance| Hazard {
            distance,
            ..*hazard
        })
    });
    route.hazards = hazards.chain(fork.road.hazards().iter().copied()).collect();
    route
        .hazards
        .sort_by(|a, b| a.distance.total_cmp(&b.distance));
    route.signs = main
        .signs()
        .iter()
        .flat_map(|&sign| copies(sign, 0.0))
        .collect();
    route.signs.sort_by(f64::total_cmp);
    Fork {
        route,
        ..fork.clone()
    }
}
