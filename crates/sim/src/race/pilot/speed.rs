//! How fast a car may go now, given the road ahead.

use super::envelope::Envelope;
use crate::profile::grip::{self, Grip, STUNT_MARGIN, UNGUARDED};
use crate::race::path::Path;
use crate::{Car, Corner, Race, Route};
use switchback_track::StuntKind;

/// Seconds of travel that are allowed for the brakes to bite.
const REACTION: f32 = 0.12;
/// Metres that a car takes to come back from running wide.
const RECOVERY: f32 = 70.0;
/// The fraction of its usual cornering that a driver uses off the racing line, where there are
/// other cars to allow for.
const IN_TRAFFIC: f32 = 0.94;
/// How much of the brakes is left in a corner, with the inside wheels light.
const TURNING_BRAKES: f32 = 0.85;
/// Metres before a drift in which a loose tail does no harm.
const DRIFT_APPROACH: f32 = 15.0;
/// Metres before a jump or a loop from which a driver keeps up the speed for it.
const RUN_UP: f64 = 200.0;
/// The most of its grip that a driver uses there: any more could lose all of that speed.
const RUN_UP_CORNERING: f32 = 0.9;
/// The least that a timid driver slows to for a jump, in multiples of the speed that it aims to keep.
const TIMID_JUMP: f32 = 1.08;

/// How much of the car's grip and brakes a driver dares to use.
#[derive(Clone, Copy)]
pub(crate) struct DrivingLimits {
    /// The fraction of the car's grip used in bends that are not [`Corner`]s.
    pub cornering: f32,
    /// The fraction of the car's brakes that the driver counts on.
    pub braking: f32,
    /// The fraction of the fastest safe speed at which the driver takes a jump. It never goes under
    /// the speed that clears it.
    pub jumping: f32,
    /// Whether the driver may run wide, and so must take care before a barrier ends.
    pub may_run_wide: bool,
}

/// How a driver means to take one corner.
#[derive(Clone, Copy)]
pub(crate) struct Plan {
    /// The fraction of the car's grip that the driver uses.
    pub fraction: f32,
    pub drifts: bool,
}

impl Plan {
    pub fn gripping(fraction: f32) -> Self {
        Self {
            fraction,
            drifts: false,
        }
    }

    pub fn drifting(fraction: f32) -> Self {
        Self {
            fraction,
            drifts: true,
        }
    }
}

/// The speeds, in m/s, between which a car should be.
pub(super) struct SpeedRange {
    /// The speed under which the next jump or loop would not be cleared.
    pub least: f32,
    /// The speed over which the car could not slow in time for what is coming.
    pub most: f32,
}

/// The speeds that the road ahead allows. It looks as far as the car needs to stop.
pub(super) fn speed_range(
    race: &Race,
    car: &Car,
    path: Path,
    limits: DrivingLimits,
    plan: &impl Fn(&Corner) -> Plan,
) -> SpeedRange {
    let (
        Route {
            road,
            line,
            profile,
        },
        spec,
    ) = (race.route(car), car.spec());
    let (place, speed, grip) = (car.place(), car.body().speed(), Grip::new(spec));
    let horizon = limits
        .may_run_wide
        .then(|| road.ahead(place.distance, 12).take(20));
    let open_at =
        horizon.and_then(|mut stations| stations.find(|(_, station)| grip::is_unguarded(station)));
    let mut corners = profile.corners_from(road, place.distance).map(|corner| {
        let entry = corner.metres_to(road, place.distance) as f32;
        (
            entry..entry + corner.length as f32,
            entry + corner.slide[1]..entry + corner.slide[2],
            plan(corner),
        )
    });
    let mut corner = corners.next();
    let envelope = Envelope::of(spec);
    let run_up = run_up(race, car);

    // Squared speeds, since braking at a m/s² over s metres takes 2·a·s from v².
    let (step, enough) = (line.step() as f32, (speed + 4.0) * (speed + 4.0));
    let (first, past) = line.node_at(place.distance);
    let (mut most, mut shed, mut ahead) = (f32::MAX, 0.0, -past * step);
    // These change only with the surface.
    let (mut surface, mut brakes) = (None, 0.0);
    let (mut straight_brakes, mut gentle_turn, mut sprung_limit) = (0.0, 0.0, 0.0);
    for node in std::iter::successors(Some(first), |&node| line.next(node)).take(line.nodes().len())
    {
        let (point, station) = &line.nodes()[node];
        if surface.replace(station.surface) != Some(station.surface) {
            brakes = spec.braking(station.surface) * limits.braking;
            straight_brakes = brakes.min(envelope.braking(station.surface, 0.0));
            gentle_turn = envelope.gentle_turn(station.surface);
            sprung_limit = envelope.sprung_limit(station.surface);
        }
        let braked = (ahead - REACTION * speed).clamp(0.0, step)
            * point.stretch.min(1.0 + 0.1 * (1.0 - path.shift.abs()));
        let is_turning = corner
            .as_ref()
            .is_some_and(|(span, ..)| span.contains(&ahead));
        let will_drift = corner
            .as_ref()
            .is_some_and(|(span, _, plan)| plan.drifts && span.start < ahead + DRIFT_APPROACH);
        let sideways = (speed * speed - shed).max(0.0) * point.curvature;
        let brakes = if will_drift {
            brakes
        } else if sideways.abs() < gentle_turn {
            straight_brakes
        } else {
            brakes.min(envelope.braking(station.surface, sideways))
        };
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
        let (mut fraction, drifts) = corner
            .as_ref()
            .filter(|(span, ..)| span.start <= ahead + step)
            .map_or((limits.cornering, false), |(_, slide, plan)| {
                if slide.contains(&ahead) {
                    (plan.fraction, plan.drifts)
                } else {
                    (plan.fraction.min(limits.cornering), false)
                }
            });
        if let Some(least) = run_up.filter(|_| !drifts) {
            fraction = fraction.max(least).min(RUN_UP_CORNERING);
        }
        fraction = envelope.cornering(fraction, drifts);
        let curvature = path.curvature(point, station);
        if !station.gap && station.up.y > 0.9 && !drifts {
            most = most.min(sprung_limit / curvature.abs().max(1e-6) + shed);
        }
        if let Some(limit) = envelope.lock_limit(curvature) {
            most = most.min(limit * limit + shed);
        }
        let fraction = fraction * (1.0 - (1.0 - IN_TRAFFIC) * path.shift.abs());
        let is_open = grip::is_unguarded(station)
            || open_at.is_some_and(|(at, _)| (0.0..RECOVERY).contains(&(at - ahead)));
        let bend = grip.corner(
            &line.nodes()[node],
            curvature,
            if is_open {
                fraction.min(UNGUARDED)
            } else {
                fraction
            },
        );
        most = most.min(bend.min(grip.crest(station, is_open)) + shed);
        ahead += step;
    }
    if !road.is_closed() {
        let left = (road.end() - place.distance) as f32 - 6.0;
        most = most.min(2.0 * spec.braking(place.station.surface) * limits.braking * left.max(0.0));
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
            let fastest = (run_up.map_or(limits.jumping, |_| 1.0)
                * grip::fastest_jump(stunt.least_speed))
            .max(TIMID_JUMP * STUNT_MARGIN * stunt.least_speed);
            most = most.min(fastest * fastest + brakes * ahead as f32);
        }
    }
    SpeedRange {
        least,
        most: most.sqrt().max(least),
    }
}

/// The fraction of its grip that a car must use to clear the jump or the loop ahead, if it has so
/// little speed to spare that a timid driver would fall.
pub(crate) fn run_up(race: &Race, car: &Car) -> Option<f32> {
    let road = race.route(car).road;
    let needs = road.stunts().iter().filter_map(|stunt| {
        let ahead = stunt.metres_to(road, car.place().distance)?;
        let node = (ahead < RUN_UP).then(|| race.route(car).line.node_at(stunt.start).0)?;
        let ratio = 1.15 * stunt.least_speed / race.route(car).profile.speeds().get(node)?;
        // Speed in a bend goes as the root of the grip that is used.
        Some(ratio * ratio)
    });
    needs.reduce(f32::max).filter(|&fraction| fraction > 0.55)
}
