//! How fast a car may go now, given the road ahead.

use crate::car::LOAD_SHARE;
use crate::{Car, CarSpec, ramp};
use switchback_track::{GRAVITY, Road, Side, Station, StuntKind};

/// Stations between the places at which the bend is measured.
const SPACING: usize = 3;
/// Seconds of travel that are allowed for the brakes to bite.
const REACTION: f32 = 0.12;
/// The most that a crest may throw a car upwards, in multiples of gravity. Over 1 it flies a little.
const CREST: f32 = 1.5;
/// The most of its grip, or of its weight on a crest, that anyone asks of a car where there is no
/// barrier to catch it.
const UNGUARDED: f32 = 0.85;
/// Metres that a car takes to come back from running wide.
const RECOVERY: f32 = 70.0;

/// How hard a driver pushes.
#[derive(Clone, Copy)]
pub(super) struct Nerve {
    /// The share of the car's grip used in corners.
    pub cornering: f32,
    /// The share of the car's brakes that it counts on.
    pub braking: f32,
}

/// The speeds, in m/s, between which a car should be.
pub(super) struct Pace {
    /// Any slower, and a jump or a loop will not be cleared.
    pub least: f32,
    /// Any faster, and it cannot slow in time for what is coming.
    pub most: f32,
}

/// Looks as far ahead as the car needs to stop, which is further the faster it goes.
pub(super) fn pace(road: &Road, car: &Car, nerve: Nerve) -> Pace {
    let (spec, place, speed) = (car.spec(), car.place(), car.body().speed());
    let limits = Limits::new(spec, nerve, place.offset);
    let enough = (speed + 4.0) * (speed + 4.0);

    let is_open = |station: &Station| Side::BOTH.iter().any(|&side| !station.has_barrier(side));
    let horizon = (nerve.cornering > 1.0).then(|| road.ahead(place.distance, 12).take(20));
    let open_at = horizon.and_then(|mut stations| stations.find(|(_, station)| is_open(station)));
    let opens = |ahead: f32| open_at.is_some_and(|(at, _)| (0.0..RECOVERY).contains(&(at - ahead)));

    // Squared speeds, since braking at a m/s² over s metres takes 2·a·s from v².
    let (mut most, mut shed, mut last) = (f32::MAX, 0.0, REACTION * speed);
    let (mut surface, mut brakes) = (None, 0.0);
    for (ahead, station) in road.ahead(place.distance, SPACING) {
        if surface.replace(station.surface) != Some(station.surface) {
            brakes = spec.braking(station.surface) * nerve.braking;
        }
        if ahead > last && !station.gap {
            let lightness = (1.0 + speed * speed * station.dip / GRAVITY).clamp(0.2, 1.0);
            shed +=
                2.0 * (brakes * lightness + GRAVITY * station.forward.y).max(0.5) * (ahead - last);
        }
        last = last.max(ahead);
        if shed > enough.min(most) {
            break;
        }
        // A car that runs wide in one bend is still out there when the barrier ends after it.
        most = most.min(limits.squared_speed(station, is_open(station) || opens(ahead)) + shed);
    }
    if !road.is_closed() {
        let left = (road.end() - place.distance) as f32 - 6.0;
        most = most.min(2.0 * spec.braking(place.station.surface) * nerve.braking * left.max(0.0));
    }

    let mut least: f32 = 0.0;
    for stunt in road.stunts() {
        let Some(ahead) = stunt
            .metres_to(road, place.distance)
            .filter(|&ahead| ahead < 250.0)
        else {
            continue;
        };
        let (ahead, needed) = (ahead as f32, 1.25 * stunt.least_speed);
        if ahead < 30.0 {
            least = least.max(needed);
        }
        if stunt.kind == StuntKind::Jump {
            // Much faster than it needs, and the car would fly past its landing.
            let fastest = (1.3 * needed).max(30.0);
            most = most.min(fastest * fastest + brakes * ahead);
        }
    }
    Pace {
        least,
        most: most.sqrt().max(least),
    }
}

struct Limits<'a> {
    spec: &'a CarSpec,
    grip: f32,
    cornering: f32,
    /// Downforce for each (m/s)², as an acceleration.
    downforce: f32,
    offset: f32,
}

impl<'a> Limits<'a> {
    fn new(spec: &'a CarSpec, nerve: Nerve, offset: f32) -> Self {
        let body = spec.body();
        Self {
            spec,
            grip: spec.cornering_grip(),
            cornering: nerve.cornering,
            downforce: body.downforce * GRAVITY / (body.top_speed * body.top_speed),
            offset,
        }
    }

    /// The greatest v² at a station.
    ///
    /// The turn asks for v²·κ, less what the bank gives. The tyres give μ times the load, which is
    /// gravity's part plus v² times the dip and the downforce.
    fn squared_speed(&self, station: &Station, is_open: bool) -> f32 {
        if station.gap {
            return f32::MAX;
        }
        let share = if is_open {
            self.cornering.min(UNGUARDED)
        } else {
            self.cornering
        };
        let grip = self.grip * self.spec.footing(station.surface).0 * share;
        let bend =
            station.curvature.abs() / (1.0 - station.curvature * self.offset).clamp(0.7, 1.0);
        let bank = -station.left().y * station.curvature.signum();

        let weight = 1.0 - LOAD_SHARE + LOAD_SHARE * station.up.y.max(0.0);
        let given = GRAVITY * (grip * weight + bank).max(0.1);
        let dip = if station.dip < 0.0 {
            station.dip * ramp(0.0, 0.004, bend)
        } else {
            station.dip * 0.3
        };
        let asked = bend - grip * (dip + LOAD_SHARE * self.downforce);

        let corner = given / asked.max(1e-6);
        let crest = if is_open { UNGUARDED } else { CREST } * GRAVITY
            / (-station.dip - self.downforce).max(1e-6);
        if station.up.y > 0.7 {
            corner.min(crest)
        } else {
            f32::MAX
        }
    }
}
