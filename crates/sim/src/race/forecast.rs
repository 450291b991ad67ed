//! Where a car will be in a few seconds: a point mass, driven on from where the car is.

use super::Route;
use crate::Car;
use switchback_track::GRAVITY;

/// Seconds in each step.
pub(super) const STEP: f32 = 0.25;

/// How near the limit a driver goes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pace {
    /// The fraction of the speed from which the car could just brake for what comes.
    pub bends: f32,
    /// The fraction of the car's top speed at which the driver lifts.
    pub cruising: f32,
    /// The fraction of the engine's drive that it uses.
    pub throttle: f32,
}

impl Pace {
    pub const LIMIT: Self = Self {
        bends: 1.0,
        cruising: 1.0,
        throttle: 1.0,
    };
}

/// Boosts on top of those that a car has.
#[derive(Clone, Copy, Default)]
pub(super) struct Extra {
    /// Seconds of the usual boost, and of the meter's.
    pub boosts: [f32; 2],
    /// Seconds until they begin.
    pub delay: f32,
}

/// How far a forecast has got.
#[derive(Clone, Copy)]
pub(super) struct Reached {
    pub seconds: f32,
    pub metres: f32,
    pub speed: f32,
}

/// The steps of a car that sets off from a distance along a route. It never passes the speed from
/// which it could still brake for what comes.
pub(super) fn drive_on(
    route: Route,
    car: &Car,
    from: f64,
    pace: Pace,
    extra: Extra,
) -> impl Iterator<Item = Reached> {
    let (spec, line, ceilings) = (car.spec(), route.line, route.profile.ceilings());
    let (top, boosts, left) = (
        pace.cruising * spec.body().top_speed,
        spec.boosts(),
        car.vehicle().boosts(),
    );
    let start = Reached {
        seconds: 0.0,
        metres: 0.0,
        speed: car.body().speed(),
    };
    std::iter::successors(
        Some(start),
        move |&Reached {
                  seconds: time,
                  metres,
                  speed,
              }| {
            let node = line.node_at(from + f64::from(metres + speed * STEP)).0;
            let station = &line.nodes()[node].1;
            let slope = GRAVITY * station.forward.y;
            let driven = pace.throttle * spec.acceleration(station.surface, speed.min(top)) - slope;
            let coasting = -spec.body().drag - spec.body().rolling_resistance - slope;
            let mut next = (speed + driven * STEP).min(top.max(speed + coasting * STEP));
            let overlap = |from: f32, to: f32| (to.min(time + STEP) - from.max(time)).max(0.0);
            for (kind, boost) in boosts.iter().enumerate() {
                let from = left[kind].max(extra.delay);
                let seconds = overlap(0.0, left[kind]) + overlap(from, from + extra.boosts[kind]);
                next = (next + boost.push * seconds).min(next.max(boost.fastest));
            }
            next = next
                .min(pace.bends * ceilings.get(node).copied().unwrap_or(f32::MAX))
                .max(1.0);
            Some(Reached {
                seconds: time + STEP,
                metres: metres + speed.midpoint(next) * STEP,
                speed: next,
            })
        },
    )
}

/// The moment at which some steps have gone some metres, unless that takes more than `most` seconds.
pub(super) fn reach(
    mut steps: impl Iterator<Item = Reached>,
    metres: f32,
    most: f32,
) -> Option<Reached> {
    let mut before = steps.next()?;
    for after in steps.take_while(|step| step.seconds < most + STEP) {
        if after.metres >= metres {
            let fraction = (metres - before.metres) / (after.metres - before.metres);
            return Some(Reached {
                seconds: before.seconds + STEP * fraction,
                metres,
                speed: before.speed + (after.speed - before.speed) * fraction,
            });
        }
        before = after;
    }
    None
}
