//! How fast a car may go now, given the road ahead.

use super::path::Path;
use crate::grip::{self, Grip, STUNT_MARGIN, UNGUARDED};
use crate::{Car, Corner, Race};
use switchback_track::StuntKind;

/// Seconds of travel that are allowed for the brakes to bite.
const REACTION: f32 = 0.12;
/// Metres that a car takes to come back from running wide.
const RECOVERY: f32 = 70.0;
/// How much of its nerve a driver keeps off the line, where there are other cars to allow for.
const IN_TRAFFIC: f32 = 0.94;
/// How much of the brakes is left in a corner, with the inside wheels light.
const TURNING_BRAKES: f32 = 0.85;

/// How hard a driver pushes.
#[derive(Clone, Copy)]
pub(super) struct Nerve {
    /// The share of the car's grip used in bends that are not [`Corner`]s.
    pub cornering: f32,
    /// The share of the car's brakes that it counts on.
    pub braking: f32,
    /// It may run wide, so it takes care before a barrier ends.
    pub is_rash: bool,
}

/// How a driver means to take one corner.
#[derive(Clone, Copy)]
pub(super) struct Plan {
    /// The share of the car's grip that it uses.
    pub share: f32,
    pub drifts: bool,
}

/// The speeds, in m/s, between which a car should be.
pub(super) struct Pace {
    /// Any slower, and a jump or a loop will not be cleared.
    pub least: f32,
    /// Any faster, and it cannot slow in time for what is coming.
    pub most: f32,
}

/// Looks as far ahead as the car needs to stop, which is further the faster it goes.
pub(super) fn pace(
    race: &Race,
    car: &Car,
    path: Path,
    nerve: Nerve,
    plan: &impl Fn(&Corner) -> Plan,
) -> Pace {
    let (road, line, spec) = (race.road(), race.line(), car.spec());
    let (place, speed, grip) = (car.place(), car.body().speed(), Grip::new(spec));
    let horizon = nerve
        .is_rash
        .then(|| road.ahead(place.distance, 12).take(20));
    let open_at =
        horizon.and_then(|mut stations| stations.find(|(_, station)| grip::is_unguarded(station)));
    let mut corners = race
        .profile(car.id())
        .corners_from(road, place.distance)
        .map(|corner| {
            let entry = corner.metres_to(road, place.distance) as f32;
            (
                entry..entry + corner.length as f32,
                entry + corner.slide[1]..entry + corner.slide[2],
                plan(corner).share,
            )
        });
    let mut corner = corners.next();

    // Squared speeds, since braking at a m/s² over s metres takes 2·a·s from v².
    let (step, enough) = (line.step() as f32, (speed + 4.0) * (speed + 4.0));
    let (first, past) = line.node_at(place.distance);
    let (mut most, mut shed, mut ahead) = (f32::MAX, 0.0, -past * step);
    let (mut surface, mut brakes) = (None, 0.0);
    for node in std::iter::successors(Some(first), |&node| line.next(node)).take(line.nodes().len())
    {
        let (point, station) = &line.nodes()[node];
        if surface.replace(station.surface) != Some(station.surface) {
            brakes = spec.braking(station.surface) * nerve.braking;
        }
        let braked = (ahead - REACTION * speed).clamp(0.0, step)
            * point.stretch.min(1.0 + 0.1 * (1.0 - path.shift.abs()));
        let is_turning = corner
            .as_ref()
            .is_some_and(|(span, ..)| span.contains(&ahead));
        shed +=
            2.0 * Grip::slowing(
                station,
                brakes * if is_turning { TURNING_BRAKES } else { 1.0 },
                speed * speed,
            ) * braked;
        if shed > enough.min(most) {
            break;
        }
        if corner.as_ref().is_some_and(|(span, ..)| span.end < ahead) {
            corner = corners.next();
        }
        let share = corner
            .as_ref()
            .filter(|(span, ..)| span.start <= ahead + step)
            .map_or(nerve.cornering, |(_, slide, share)| {
                if slide.contains(&ahead) {
                    *share
                } else {
                    share.min(nerve.cornering)
                }
            });
        let share = share * (1.0 - (1.0 - IN_TRAFFIC) * path.shift.abs());
        let is_open = grip::is_unguarded(station)
            || open_at.is_some_and(|(at, _)| (0.0..RECOVERY).contains(&(at - ahead)));
        let bend = grip.corner(
            station,
            path.curvature(point, station),
            if is_open { share.min(UNGUARDED) } else { share },
        );
        most = most.min(bend.min(grip.crest(station, is_open)) + shed);
        ahead += step;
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
        if ahead < 30.0 {
            least = least.max(STUNT_MARGIN * stunt.least_speed);
        }
        if stunt.kind == StuntKind::Jump {
            let fastest = grip::fastest_jump(stunt.least_speed);
            most = most.min(fastest * fastest + brakes * ahead as f32);
        }
    }
    Pace {
        least,
        most: most.sqrt().max(least),
    }
}
