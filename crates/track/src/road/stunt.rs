//! Jumps, loops, corkscrews and wall rides: the stretches that a car gets through only with speed.

use super::{Fault, RoadFault};
use crate::{GRAVITY, Road, Side, Station};
use glam::Vec3Swizzles;

/// Metres of flight that a jump allows beyond its gap, so that the whole car lands.
const OVERSHOOT: f32 = 3.0;
/// The greatest speed that a jump may need, in m/s. No car is sure to reach more.
const MOST_SPEED: f32 = 45.0;
/// The least take-off speed for which the air over a jump is kept clear, in m/s.
const FLIGHT_SPEED: f32 = 34.0;
/// The longest flight that a jump may need, in seconds. A car that flies for much longer is
/// rescued.
const LONGEST_FLIGHT: f32 = 4.0;
/// The cosine of the most that a landing may be turned from its ramp.
const STRAIGHT_ENOUGH: f32 = 0.8;

/// The sine of the bank beyond which a turn is a wall ride.
const WALL: f32 = 0.9;
/// The friction with which even a poor car's tyres hold it on a wall.
const WALL_GRIP: f32 = 0.95;

/// What kind of thing a [`Stunt`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum StuntKind {
    /// A gap in the road.
    Jump,
    /// Road that is vertical or upside down.
    Loop,
    /// Road that rolls all the way over, round the direction of travel.
    Corkscrew,
    /// A turn that is banked too steeply for a slow car to stay on.
    WallRide,
}

impl StuntKind {
    /// Whether it turns a car upside down.
    pub fn is_inversion(self) -> bool {
        matches!(self, Self::Loop | Self::Corkscrew)
    }
}

/// A stretch that needs speed.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Stunt {
    /// What it is.
    pub kind: StuntKind,
    /// The distance of the lip of a jump, or of the foot of any other stunt.
    pub start: f64,
    /// Metres from `start` to the end of the stunt.
    pub length: f64,
    /// The speed at `start`, in m/s, that just gets a coasting car through.
    pub least_speed: f32,
}

impl Stunt {
    /// Metres from `distance` on to the stunt: 0 within it, and `None` past it on an open road.
    pub fn metres_to(&self, road: &Road, distance: f64) -> Option<f64> {
        let to_end = road.wrapped(self.start + self.length - distance);
        (to_end >= 0.0).then(|| (to_end - self.length).max(0.0))
    }

    /// Metres above the road at which a fast car from this jump is still flying at a distance, or
    /// 0.
    pub(crate) fn flight_at(&self, road: &Road, distance: f64) -> f32 {
        let flown = road.between(self.start, distance) as f32;
        if self.kind != StuntKind::Jump || !(0.0..400.0).contains(&flown) {
            return 0.0;
        }
        let (lip, seconds) = (
            road.at(self.start),
            flown / FLIGHT_SPEED.max(1.7 * self.least_speed),
        );
        (lip.position.y + lip.forward.y * flown
            - GRAVITY * seconds * seconds / 2.0
            - road.at(distance).position.y)
            .max(0.0)
    }
}

pub(crate) fn find(road: &Road, faults: &mut Vec<Fault>) -> Vec<Stunt> {
    let line = |distance: f64| (distance / road.step()) as usize;
    if let Some(station) = [
        0,
        line(road.start_line()),
        road.cells() - usize::from(!road.is_closed()),
    ]
    .into_iter()
    .find(|&index| road.stations[index].gap || road.stations[index].up.y < 0.5)
    {
        faults.push(Fault {
            station,
            cause: RoadFault::UnsafeStart,
        });
    }

    let mut stunts = Vec::new();
    for (first, end) in runs(road, |station| station.gap) {
        match jump(road, first, end) {
            Ok(jump) => stunts.push(jump),
            Err(cause) => faults.push(Fault {
                station: first,
                cause,
            }),
        }
    }
    for (first, end) in runs(road, |station| station.up.y < 0.95) {
        let stations = &road.stations[first..end];
        if stations.iter().any(|station| station.up.y < 0.0) {
            stunts.push(stunt(
                road,
                StuntKind::Loop,
                first,
                end,
                loop_speed(stations),
            ));
        }
    }
    stunts.sort_by(|a, b| a.start.total_cmp(&b.start));
    stunts
}

/// Tells the corkscrews from the loops among a road's stunts, and adds its wall rides.
///
/// Pieces go without this, so that a seed's road never changes.
pub(super) fn find_rolls(road: &mut Road) {
    let is_wall = |station: &Station| station.left().y.abs() > WALL;
    let mut stunts = std::mem::take(&mut road.stunts);
    for stunt in stunts
        .iter_mut()
        .filter(|stunt| stunt.kind == StuntKind::Loop)
    {
        let [first, end] =
            [0.0, stunt.length].map(|by| ((stunt.start + by) / road.step()).round() as usize);
        let stations = &road.stations[first..end];
        if stations.iter().any(|station| station.left().y.abs() > 0.85) {
            stunt.kind = StuntKind::Corkscrew;
            stunt.least_speed = wall_speed(stations).min(MOST_SPEED);
        }
    }
    for (first, end) in runs(road, |station| station.up.y < 0.85 && !station.gap) {
        let stations = &road.stations[first..end];
        let speed = wall_speed(stations);
        if stations.iter().any(is_wall)
            && stations.iter().all(|station| station.up.y >= 0.0)
            && speed < MOST_SPEED
        {
            stunts.push(stunt(road, StuntKind::WallRide, first, end, speed));
        }
    }
    stunts.sort_by(|a, b| a.start.total_cmp(&b.start));
    road.stunts = stunts;
}

/// On a wall, the tyres must hold what gravity pulls along it, less what the turn takes:
/// g·|left.y| − v²·κ < μ·(v²·dip + g·up.y). The climb costs 2·g·height of v².
fn wall_speed(stations: &[Station]) -> f32 {
    let foot = stations[0].position.y;
    let needs = stations.iter().map(|station| {
        let (grip, slope) = (WALL_GRIP * station.surface.grip(), station.left().y);
        let gain = grip * station.dip - station.curvature * slope.signum();
        let to_stay_on = GRAVITY * (slope.abs() - grip * station.up.y).max(0.0) / gain.max(0.002);
        to_stay_on + 2.0 * GRAVITY * (station.position.y - foot)
    });
    needs.fold(0.0, f32::max).sqrt()
}

/// The first index, and the index after the last, of each run of stations that pass `test`.
pub(super) fn runs(road: &Road, test: impl Fn(&Station) -> bool) -> Vec<(usize, usize)> {
    let mut first = 0;
    let mut runs = Vec::new();
    for run in road.stations[..road.cells()].chunk_by(|a, b| test(a) == test(b)) {
        if test(&run[0]) {
            runs.push((first, first + run.len()));
        }
        first += run.len();
    }
    runs
}

fn stunt(road: &Road, kind: StuntKind, first: usize, end: usize, least_speed: f32) -> Stunt {
    let (start, length) = (
        first as f64 * road.step(),
        (end - first) as f64 * road.step(),
    );
    Stunt {
        kind,
        start,
        length,
        least_speed,
    }
}

/// A flight at speed v from a lip that rises at angle θ is at height x·tanθ − g·x² / (2v²·cos²θ)
/// after x metres. The least speed puts it level with the landing.
fn jump(road: &Road, first: usize, end: usize) -> Result<Stunt, RoadFault> {
    let (lip, landing) = (&road.stations[first], &road.stations[end]);
    let flight = landing.position + landing.forward * OVERSHOOT - lip.position;
    let across = flight.xz().length();
    let cosine = lip.forward.xz().length();
    let fall = across * lip.forward.y / cosine - flight.y;
    let speed = across / cosine * (GRAVITY / (2.0 * fall)).sqrt();
    let heading = lip.forward.xz() / cosine;
    let aside = heading.perp_dot(flight.xz());
    let cause = if speed.is_nan() || speed >= MOST_SPEED {
        RoadFault::JumpTooWide
    } else if across / (speed * cosine) > LONGEST_FLIGHT {
        RoadFault::JumpTooDeep
    } else if aside.abs() > landing.width(Side::of(aside))
        || heading.dot(landing.forward.xz().normalize_or_zero()) < STRAIGHT_ENOUGH
    {
        RoadFault::JumpNotStraight
    } else {
        return Ok(stunt(road, StuntKind::Jump, first, end, speed));
    };
    Err(cause)
}

/// Upside down, the road must bend the car's path more than gravity would: v²·dip > −g·up.y.
/// The climb costs 2·g·height of v².
fn loop_speed(stations: &[Station]) -> f32 {
    let foot = stations[0].position.y;
    let needs = stations.iter().map(|station| {
        let to_stay_on = GRAVITY * (-station.up.y).max(0.0) / station.dip.max(0.01);
        to_stay_on + 2.0 * GRAVITY * (station.position.y - foot)
    });
    needs.fold(0.0, f32::max).sqrt()
}
