//! What would spoil a race on a road, and where.

use super::hazards;
use crate::road::Fault;
use crate::road::furnish::PartFault;
use crate::road::grid::Grid;
use crate::{Fork, GRAVITY, Part, Road, RoadFault, Side, Station, StuntKind, Surface};
use glam::{DVec3, Vec3Swizzles};

/// The least radius of a turn, in metres.
const TURN_RADIUS: f32 = 8.0;
/// The least radius of a crest or a dip, in metres.
const HILL_RADIUS: f32 = 22.0;
/// The sine of the steepest climb, at full grip.
const CLIMB: f32 = 0.34;
/// The sine of the steepest bank, at full grip.
const BANK: f32 = 0.72;
/// The fastest that the bank changes, in radians a metre.
const TWIST: f32 = 0.05;
/// The same in a corkscrew or a wall ride.
const STUNT_TWIST: f32 = 0.09;
/// The greatest speed that a wall ride may need, in m/s.
const WALL_SPEED: f32 = 28.0;
/// The least width from edge to edge, in metres.
const NARROWEST: f32 = 6.0;
/// The least length of a track, in metres.
pub(super) const SHORTEST: f64 = 160.0;
/// Metres between two decks' surfaces that leave room to pass beneath.
const HEADROOM: f32 = 5.7;
/// Metres within which two faulty stations are part of one problem.
const SAME: f64 = 25.0;
/// Metres within which a problem before an edit and one after it are in the same place.
const SAME_PLACE: f64 = 30.0;

/// A kind of problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Flaw {
    /// A turn is too tight.
    Tight,
    /// A hill, a crest or a bank is too steep.
    Steep,
    /// One deck is too little above another.
    Low,
    /// Two stretches are in each other's way.
    Crowded,
    /// The road crosses itself too often to be bridged.
    Tangled,
    /// No car can clear a jump.
    Jump,
    /// A car cannot get up speed for a stunt.
    RunUp,
    /// The start is in the air, or on a stunt.
    Start,
    /// The whole track is too short to race.
    Short,
    /// A rival had to be rescued here.
    Trap,
    /// A side road does not fit where it is.
    Fork(RoadFault),
    /// A hazard is off the road, or could not be passed fairly.
    Hazard,
    /// A car that jumps would hit the roof of a tunnel.
    Roof,
}

impl Flaw {
    fn of(fault: RoadFault) -> Self {
        match fault {
            RoadFault::DoublesBack => Self::Tight,
            RoadFault::NoRoomForBridge => Self::Low,
            RoadFault::TooManyCrossings => Self::Tangled,
            RoadFault::RunsIntoItself => Self::Crowded,
            RoadFault::UnsafeStart => Self::Start,
            RoadFault::JumpTooWide | RoadFault::JumpTooDeep | RoadFault::JumpNotStraight => {
                Self::Jump
            }
            RoadFault::HazardAdrift | RoadFault::HazardMisplaced => Self::Hazard,
            of_side_road => Self::Fork(of_side_road),
        }
    }
}

/// Something wrong, at a place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Problem {
    /// The kind of problem.
    pub flaw: Flaw,
    /// The side road or the hazard that has it, unless the main road does.
    pub part: Option<Part>,
    /// The distances along the main road between which the problem lies.
    pub span: [f64; 2],
    /// The middle of the problem, in the layout's own coordinates.
    pub position: DVec3,
}

impl Problem {
    pub(super) fn new(road: &Road, flaw: Flaw, distance: f64) -> Self {
        let position = road.origin() + road.at(distance).position.as_dvec3();
        Self {
            flaw,
            part: None,
            span: [distance; 2],
            position,
        }
    }

    /// Whether two problems are in one place.
    pub(super) fn is_beside(&self, other: &Self) -> bool {
        self.position.distance(other.position) <= SAME_PLACE
    }

    /// The distance along the road of the problem's middle.
    pub(super) fn distance(&self) -> f64 {
        self.span[0].midpoint(self.span[1])
    }
}

/// The problems of a road, of its side roads and of its hazards, in order.
pub(super) fn find(road: &Road, faults: &[Fault], part_faults: &[PartFault]) -> Vec<Problem> {
    if road.length() < SHORTEST {
        return vec![Problem::new(road, Flaw::Short, 0.0)];
    }
    let mut findings: Vec<(Flaw, usize)> = faults
        .iter()
        .map(|fault| (Flaw::of(fault.cause), fault.station))
        .collect();
    if findings.iter().all(|find| find.0 != Flaw::Tangled) {
        findings.extend((0..road.cells()).filter_map(|index| Some((shape(road, index)?, index))));
        findings.extend(overhangs(road));
        findings.extend(short_run_ups(road, 0.0, 0.0).map(|index| (Flaw::RunUp, index)));
    }
    findings.sort_unstable();

    let distance = |index: usize| index as f64 * road.step();
    let runs = findings.chunk_by(|a, b| a.0 == b.0 && distance(b.1 - a.1) < SAME);
    let mut problems: Vec<Problem> = Vec::new();
    for run in runs {
        let span = [run[0].1, run[run.len() - 1].1].map(distance);
        let problem = Problem {
            span,
            ..Problem::new(road, run[0].0, span[0].midpoint(span[1]))
        };
        // A tight turn is also crowded, and two stretches in each other's way are one problem.
        if problems
            .iter()
            .all(|other| other.position.xz().distance(problem.position.xz()) > SAME)
        {
            problems.push(problem);
        }
    }
    problems.extend(of_parts(road, part_faults));
    problems.sort_by(|a, b| a.span[0].total_cmp(&b.span[0]));
    problems
}

/// The first problem of each side road and of each hazard.
fn of_parts(road: &Road, faults: &[PartFault]) -> Vec<Problem> {
    let mut found: Vec<_> = faults
        .iter()
        .map(|fault| (fault.part, Flaw::of(fault.cause), fault.position))
        .collect();
    for fork in road.forks() {
        let flaw = of_side_road(fork).map(|(flaw, distance)| {
            (
                Part::SideRoad(fork.index),
                flaw,
                fork.route().at(distance).position,
            )
        });
        found.extend(flaw);
    }
    for route in std::iter::once(road).chain(road.forks().iter().map(Fork::route)) {
        let is_unfair = |hazard: &&crate::Hazard| {
            hazards::is_unfair(route, hazard)
                || std::ptr::eq(route, road) && hazards::is_at_start(road, hazard)
        };
        let unfair = route.hazards().iter().filter(is_unfair);
        found.extend(unfair.map(|hazard| {
            (
                Part::Hazard(hazard.index),
                Flaw::Hazard,
                route.at(hazard.distance).position,
            )
        }));
    }
    found.sort_by_key(|own| own.0);
    found.dedup_by_key(|own| own.0);
    let problem = |(part, flaw, position): (Part, Flaw, glam::Vec3)| Problem {
        flaw,
        part: Some(part),
        span: [crate::road::side_road::nearest(road, position, f32::MAX)
            .map_or(0.0, |found| found.1.distance); 2],
        position: road.origin() + position.as_dvec3(),
    };
    found.into_iter().map(problem).collect()
}

/// The first thing that is wrong with a side road's own shape, and its distance along it.
fn of_side_road(fork: &Fork) -> Option<(Flaw, f64)> {
    /// The speed at which a weak car comes to a fork's sign, in m/s.
    const APPROACH: f32 = 25.0;
    /// The v² that one boost from the meter adds. A gap on a side road may call for one.
    const BOOST: f32 = 450.0;
    let (road, route) = (fork.road(), fork.route());
    let is_own = |flaw: Flaw, distance: f64| flaw != Flaw::Crowded || fork.own.is_apart(distance);
    let shapes = road
        .walk(1)
        .enumerate()
        .filter_map(|(index, (distance, _))| Some((shape(road, index)?, distance)));
    let slow = short_run_ups(route, APPROACH * APPROACH, BOOST)
        .map(|index| route.start() + index as f64 * route.step());
    let slow = slow.filter(|distance| (road.start()..road.end() + 100.0).contains(distance));
    shapes
        .chain(slow.map(|distance| (Flaw::RunUp, distance)))
        .find(|&(flaw, distance)| is_own(flaw, distance))
}

/// Whether a station is in a stunt, or within some metres of one.
fn is_near(road: &Road, index: usize, kind: StuntKind, metres: f64) -> bool {
    let distance = road.start() + index as f64 * road.step();
    let mut stunts = road.stunts().iter().filter(|stunt| stunt.kind == kind);
    stunts.any(|stunt| {
        (stunt.start - metres..stunt.start + stunt.length + metres).contains(&distance)
    })
}

/// Whether the road climbs or falls too steeply at a station, or crests or dips too sharply.
pub(super) fn is_steep_hill(station: &Station) -> bool {
    station.forward.y.abs() > CLIMB * station.surface.grip()
        || station.dip.abs() > 1.0 / HILL_RADIUS
}

/// Whether the road is banked too steeply at a station, or its bank changes too fast.
pub(super) fn is_steep_bank(station: &Station) -> bool {
    let grip = station.surface.grip();
    station.left().y.abs() > BANK * grip * grip || station.up.y < 0.0 || station.twist.abs() > TWIST
}

/// Whether a station is part of a true loop, which pitches all the way round. Road that only rolls
/// over is not.
pub(super) fn is_looping(road: &Road, index: usize) -> bool {
    is_near(road, index, StuntKind::Loop, 14.0) && road.stations[index].left().y.abs() < 0.5
}

/// Whether a station is part of a corkscrew or a wall ride that a car can follow.
fn is_rolling(road: &Road, index: usize) -> bool {
    let (station, distance) = (
        &road.stations[index],
        road.start() + index as f64 * road.step(),
    );
    let mut rolls = road.stunts().iter().filter(|stunt| match stunt.kind {
        StuntKind::Corkscrew => station.dip > -0.01,
        StuntKind::WallRide => stunt.least_speed < WALL_SPEED && station.forward.y.abs() < CLIMB,
        _ => false,
    });
    station.twist.abs() < STUNT_TWIST
        && station.dip.abs() < 0.06
        && rolls.any(|stunt| (-25.0..stunt.length + 25.0).contains(&(distance - stunt.start)))
}

/// What is wrong with the road's own shape at a station, if anything.
fn shape(road: &Road, index: usize) -> Option<Flaw> {
    let station = &road.stations[index];
    let is_steep = is_steep_hill(station) || is_steep_bank(station);
    if station.gap {
        None
    } else if station.curvature.abs() > 1.0 / TURN_RADIUS {
        Some(Flaw::Tight)
    } else if is_steep && !is_looping(road, index) && !is_rolling(road, index) {
        Some(Flaw::Steep)
    } else if station.tunnel
        && road
            .stunts()
            .iter()
            .any(|stunt| stunt.flight_at(road, road.start() + index as f64 * road.step()) > 2.0)
    {
        Some(Flaw::Roof)
    } else {
        let is_pinched = station.reaches[0].min(station.reaches[1]) < NARROWEST / 2.0;
        (is_pinched || station.widths[0] + station.widths[1] < NARROWEST).then_some(Flaw::Crowded)
    }
}

/// Where one deck hangs over another: too low, or with its embankment on it.
fn overhangs(road: &Road) -> Vec<(Flaw, usize)> {
    let (least, greatest) = road.bounds();
    if greatest.y - least.y < 2.0 {
        return Vec::new();
    }
    let solid = || {
        (0..road.cells())
            .step_by(4)
            .filter(|&index| !road.stations[index].gap)
    };
    let widest = solid()
        .map(|index| road.stations[index].half_span())
        .fold(1.0, f32::max);
    let grid = Grid::new(
        2.0 * widest,
        solid().map(|index| (index, road.stations[index].position.xz())),
    );
    let flaw = |upper: usize, lower: usize| {
        let (above, below) = (&road.stations[upper], &road.stations[lower]);
        let away = above.position - below.position;
        let reach =
            |station: &Station, sign: f32| station.reach(Side::of(sign * away.dot(station.left())));
        let overlaps = away.y > 2.0
            && away.xz().length() < reach(above, -1.0) + reach(below, 1.0) - 1.5
            && road
                .between(upper as f64 * road.step(), lower as f64 * road.step())
                .abs()
                > 3.0 * f64::from(widest);
        let is_near_loop = |index| {
            [StuntKind::Loop, StuntKind::Corkscrew]
                .iter()
                .any(|&kind| is_near(road, index, kind, 45.0))
        };
        if !overlaps || (is_near_loop(upper) && is_near_loop(lower)) {
            None
        } else if away.y < HEADROOM
            || is_near_loop(upper)
            || is_near(road, lower, StuntKind::Jump, 20.0) && away.y < 2.0 * HEADROOM
        {
            Some(Flaw::Low)
        } else {
            (!above.raised).then_some(Flaw::Crowded)
        }
    };
    let over = |upper: usize| {
        grid.near(road.stations[upper].position.xz())
            .find_map(|lower| flaw(upper, lower))
    };
    solid()
        .filter_map(|upper| Some((over(upper)?, upper)))
        .collect()
}

/// The stunts that a weak car, crossing the start line with a v² of `squared`, comes to too slowly,
/// even with `spare` more.
fn short_run_ups(road: &Road, mut squared: f32, spare: f32) -> impl Iterator<Item = usize> {
    /// The weak car's cornering, in m/s².
    const CORNERING: f32 = 12.0;
    /// Its acceleration from a standstill, in m/s², which fades to nothing at `TOP`.
    const DRIVE: f32 = 8.0;
    /// Its top speed, in m/s.
    const TOP: f32 = 42.0;
    /// The acceleration that a boost adds, in m/s².
    const BOOST: f32 = 6.0;
    /// The metres for which a pad's boost lasts.
    const BOOSTED: f32 = 25.0;
    let step = road.step() as f32;
    let mut index = ((road.start_line() - road.start()) / road.step()) as usize;
    let mut boost = 0.0_f32;
    road.stunts().iter().filter_map(move |stunt| {
        let foot = ((stunt.start - road.start()) / road.step()) as usize;
        for station in road.stations.get(index..foot).unwrap_or_default() {
            boost = if station.surface == Surface::Boost {
                BOOSTED
            } else {
                boost - step
            };
            let grip = station.surface.grip();
            let drive =
                DRIVE * grip * (1.0 - squared / (TOP * TOP)) + BOOST * f32::from(boost > 0.0);
            squared += 2.0 * step * (drive - station.surface.drag() - GRAVITY * station.forward.y);
            squared = squared.clamp(0.0, CORNERING * grip / station.curvature.abs().max(1e-4));
        }
        index = index.max(foot);
        ((squared + spare).sqrt() < 1.1 * stunt.least_speed).then_some(foot)
    })
}
