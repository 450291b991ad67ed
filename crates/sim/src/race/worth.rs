//! What a boost or a drift is worth in seconds, and so when to spend the meter.

use super::forecast::{Extra, Pace, drive_on};
use crate::profile::grip::Grip;
use crate::{Car, Corner, Meter, Race, ramp};

/// The number of steps with which the road ahead is tried.
const STEPS: usize = 24;
/// The seconds that a boost must gain for a patient driver to spend it from a full meter.
const LEAST_WORTH: f32 = 0.1;
/// The further seconds that it must gain when it is the last one.
const THRIFT: f32 = 0.6;
/// The fraction of a corner that counts as taken at the speed of its middle. With it, the estimates
/// of a race add up to about the time by which `ace` beats `hold`.
const AT_APEX: f32 = 0.3;

/// The seconds that a car would gain from some more seconds of the usual boost, and of the
/// meter's, if they began after `delay`.
///
/// A point mass is driven on from where the car is, with them and without. Neither can pass the
/// speed from which it could still brake for what comes, which is why a boost before a corner is
/// wasted, and one out of a slow corner, uphill or over dirt is not.
pub(super) fn boost_worth(race: &Race, car: &Car, more: [f32; 2], delay: f32) -> f32 {
    let [plain, boosted] = [[0.0; 2], more].map(|boosts| {
        drive_on(
            race.route(car),
            car,
            car.place().distance,
            Pace::LIMIT,
            Extra { boosts, delay },
        )
        .nth(STEPS)
    });
    plain.zip(boosted).map_or(0.0, |(plain, boosted)| {
        (boosted.metres - plain.metres).max(0.0) / plain.speed.max(10.0)
    })
}

/// Whether to spend a boost now. With no `patience` that is as soon as there is one. With all of it,
/// a driver waits for a place where it gains much, and is less choosy as the meter fills. A gap
/// or a hazard ahead decides it for any driver.
pub(crate) fn is_time_to_boost(race: &Race, car: &Car, pace: Pace, patience: f32) -> bool {
    let level = car.meter().level();
    let is_busy = car.slingshot.is_some() || car.is_being_rescued();
    if level < 1.0 || is_busy || race.time() < 0.0 || car.vehicle().air_time() > 0.0 {
        return false;
    }
    if let Some(is_due) = race.boost_for_road(car, pace) {
        return is_due;
    }
    let seconds_left =
        (race.finish_distance() - car.progress()) as f32 / car.body().speed().max(10.0);
    let thrift = ramp(Meter::FULL, 1.0, level) * ramp(2.0 * level, 5.0 * level, seconds_left);
    let least = patience * (LEAST_WORTH + THRIFT * thrift);
    let [now, soon] = [0.0, 0.3].map(|delay| {
        std::cell::LazyCell::new(move || boost_worth(race, car, [0.0, Meter::BOOST_TIME], delay))
    });
    patience == 0.0 || (*now >= least && *now >= patience * *soon)
}

/// The seconds that taking a corner with one fraction of the grip gains on taking it with a lesser.
pub(super) fn cornering_worth(race: &Race, car: &Car, corner: &Corner, fractions: [f32; 2]) -> f32 {
    let (grip, line) = (Grip::new(car.spec()), race.route(car).line);
    let node = &line.nodes()[line.node_at(corner.entry + corner.length / 2.0).0];
    let [slow, fast] = fractions.map(|fraction| {
        let speed = grip.corner(node, node.0.curvature, fraction).sqrt();
        speed.min(car.spec().body().top_speed)
    });
    // The slower car is also behind for as long as it takes to regain the speed.
    let regaining = (fast - slow) * (fast - slow) / (2.0 * 4.0 * fast);
    (AT_APEX * corner.length as f32 * (1.0 / slow - 1.0 / fast) + regaining).max(0.0)
}
