//! What would spoil a race on a road, and where.

use crate::grid::Grid;
use crate::survey::Fault;
use crate::{GRAVITY, Road, Side, Station, StuntKind, Surface};
use glam::{DVec3, Vec3Swizzles};

/// The least radius, in metres, of a turn and of a crest or a dip.
const TURN_RADIUS: f32 = 8.0;
const HILL_RADIUS: f32 = 22.0;
/// The sines of the steepest climb and the steepest bank, at full grip.
const CLIMB: f32 = 0.34;
const BANK: f32 = 0.72;
/// The fastest that the bank changes, in radians a metre.
const TWIST: f32 = 0.05;
/// The least metres from edge to edge, and of a whole track.
const NARROWEST: f32 = 6.0;
pub(super) const SHORTEST: f64 = 160.0;
/// Metres between two decks' surfaces that leave room to pass beneath.
const HEADROOM: f32 = 5.7;
/// Metres within which two finds of a kind are one problem.
const SAME: f64 = 25.0;

/// A kind of problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Flaw {
    /// A turn.
    Tight,
    /// A hill, a crest or a bank.
    Steep,
    /// One deck is too little above another.
    Low,
    /// Two stretches are in each other's way.
    Crowded,
    /// It crosses itself beyond all sense.
    Tangled,
    /// No car can clear it.
    Jump,
    /// A car cannot get up speed for a stunt.
    RunUp,
    /// It is in the air, or on a stunt.
    Start,
    /// The whole track is.
    Short,
    /// A rival had to be rescued there.
    Trap,
}

impl Flaw {
    /// In a few words.
    pub fn title(self) -> &'static str {
        match self {
            Self::Tight => "Too tight",
            Self::Steep => "Too steep",
            Self::Low => "Too little clearance",
            Self::Crowded => "No room here",
            Self::Tangled => "Too tangled",
            Self::Jump => "No car can make this jump",
            Self::RunUp => "Too short a run-up",
            Self::Start => "No place for a start",
            Self::Short => "Too short to race",
            Self::Trap => "The rival crashed here",
        }
    }
}

/// Something wrong, at a place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Problem {
    /// What.
    pub flaw: Flaw,
    /// The distances between which it lies.
    pub span: [f64; 2],
    /// Its middle, in the layout's own coordinates.
    pub position: DVec3,
}

impl Problem {
    pub(super) fn new(road: &Road, flaw: Flaw, distance: f64) -> Self {
        let position = road.origin() + road.at(distance).position.as_dvec3();
        Self {
            flaw,
            span: [distance; 2],
            position,
        }
    }

    pub(super) fn distance(&self) -> f64 {
        self.span[0].midpoint(self.span[1])
    }
}

pub(super) fn find(road: &Road, faults: &[Fault]) -> Vec<Problem> {
    if road.length() < SHORTEST {
        return vec![Problem::new(road, Flaw::Short, 0.0)];
    }
    let mut finds: Vec<(Flaw, usize)> = faults
        .iter()
        .map(|fault| (fault.flaw, fault.station))
        .collect();
    if finds.iter().all(|find| find.0 != Flaw::Tangled) {
        finds.extend((0..road.cells()).filter_map(|index| Some((shape(road, index)?, index))));
        finds.extend(overhangs(road));
        finds.extend(short_run_ups(road).map(|index| (Flaw::RunUp, index)));
    }
    finds.sort_unstable();

    let distance = |index: usize| index as f64 * road.step();
    let runs = finds.chunk_by(|a, b| a.0 == b.0 && distance(b.1 - a.1) < SAME);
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
    problems.sort_by(|a, b| a.span[0].total_cmp(&b.span[0]));
    problems
}

/// Whether a station is in a stunt, or within some metres of one.
fn is_near(road: &Road, index: usize, kind: StuntKind, metres: f64) -> bool {
    let distance = index as f64 * road.step();
    let mut stunts = road.stunts().iter().filter(|stunt| stunt.kind == kind);
    stunts.any(|stunt| {
        (stunt.start - metres..stunt.start + stunt.length + metres).contains(&distance)
    })
}

fn shape(road: &Road, index: usize) -> Option<Flaw> {
    let station = &road.stations[index];
    let grip = station.surface.grip();
    let is_steep = station.forward.y.abs() > CLIMB * grip
        || station.left().y.abs() > BANK * grip * grip
        || station.up.y < 0.0
        || station.dip.abs() > 1.0 / HILL_RADIUS
        || station.twist.abs() > TWIST;
    // A true loop pitches all the way round; road that rolls over does not.
    let is_looping = || is_near(road, index, StuntKind::Loop, 14.0) && station.left().y.abs() < 0.5;
    if station.gap {
        None
    } else if station.curvature.abs() > 1.0 / TURN_RADIUS {
        Some(Flaw::Tight)
    } else if is_steep && !is_looping() {
        Some(Flaw::Steep)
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
        let is_looping = |index| is_near(road, index, StuntKind::Loop, 45.0);
        if !overlaps || (is_looping(upper) && is_looping(lower)) {
            None
        } else if away.y < HEADROOM
            || is_looping(upper)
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

/// The stunts that a weak car, setting off from the line, comes to too slowly.
fn short_run_ups(road: &Road) -> impl Iterator<Item = usize> {
    /// In m/s²: its cornering, and its drive from a standstill, which fades to nothing at `TOP` m/s.
    const CORNERING: f32 = 12.0;
    const DRIVE: f32 = 8.0;
    const TOP: f32 = 42.0;
    /// The m/s² of a boost, and the metres for which that of a pad lasts.
    const BOOST: f32 = 6.0;
    const BOOSTED: f32 = 25.0;
    let step = road.step() as f32;
    let mut index = (road.start_line() / road.step()) as usize;
    let (mut squared, mut boost) = (0.0_f32, 0.0_f32);
    road.stunts().iter().filter_map(move |stunt| {
        let foot = (stunt.start / road.step()) as usize;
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
        (squared.sqrt() < 1.1 * stunt.least_speed).then_some(foot)
    })
}
