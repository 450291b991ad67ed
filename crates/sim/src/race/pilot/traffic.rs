//! Keeping out of other cars' way, and getting past them.

use crate::race::path::Path;
use crate::{Car, Race, ramp};

/// Metres to the next corner within which its inside is the side to pass on.
const INSIDE_WITHIN: f64 = 160.0;
/// The furthest that a driver shifts in a bend for a car that is racing, since an edge is a poor
/// line to follow.
const MOST_SHIFT: f32 = 0.68;
/// The speed under which another car is an obstacle rather than racing, in m/s.
const CRAWL: f32 = 6.0;
/// Metres by which a car that is sliding sideways is wider.
const SWING: f32 = 0.9;

/// The room and the speed that the cars nearby leave to a driver.
pub(super) struct Opening {
    /// The least and the greatest shift that leave room for the cars alongside.
    pub room: [f32; 2],
    /// The shift from which to pass the car ahead, and that car's speed.
    pub pass: Option<(f32, f32)>,
    /// The speed, in m/s, above which the car would run into one ahead.
    pub speed: f32,
}

/// Works out what the cars nearby leave open. `separation` is the metres of clearance that the
/// driver keeps beside them.
pub(super) fn opening(race: &Race, car: &Car, path: Path, separation: f32) -> Opening {
    let speed_of = |car: &Car| {
        car.body()
            .speed()
            .copysign(car.body().velocity.dot(car.place().station.forward))
    };
    let slip =
        |car: &Car| car.body().velocity.dot(car.body().left()).abs() / car.body().speed().max(8.0);
    let (speed, offset) = (speed_of(car), car.place().offset);
    let brakes = 0.5 * car.spec().braking(car.place().station.surface);
    let bend = |seconds: f32| {
        race.route(car)
            .road
            .at(car.place().distance + f64::from(seconds * speed))
            .curvature
            .abs()
    };
    let is_straight = std::cell::LazyCell::new(|| {
        [0.0, 0.8, 1.6]
            .map(bend)
            .iter()
            .all(|bend| bend * speed * speed < 3.0 && *bend < 0.004)
    });
    let mut opening = Opening {
        room: [-1.0, 1.0],
        pass: None,
        speed: f32::MAX,
    };

    for (gap, other) in race
        .neighbours(car.id(), 12.0, 15.0 + 2.2 * speed.max(0.0))
        .take(10)
    {
        if other.is_being_rescued()
            || race.is_parked(other)
            || other.is_dazed()
            || other.place().height.abs() > 3.0
        {
            continue;
        }
        let [width, _, length] =
            [0, 1, 2].map(|i| (car.spec().body().size[i] + other.spec().body().size[i]) / 2.0);
        // A car that has stopped may lie across the road.
        let across = other
            .body()
            .forward()
            .dot(other.place().station.left())
            .abs()
            * f32::from(other.body().speed() < CRAWL);
        let width = width
            + across * (other.spec().body().size[2] - other.spec().body().size[0]).max(0.0) / 2.0;
        let spot = race.spot(car, other);
        let (theirs, their_speed, clear) = (
            spot.offset,
            speed_of(other),
            width + separation + SWING * (slip(car) + slip(other)),
        );
        let (air, closing) = (gap.abs() - length, speed - their_speed);
        let there = race.route(car).line.at(spot.distance);
        // How far to the left the other car is, as if it were level with this one and keeping to
        // its own path.
        let aside =
            theirs - there.offset - (offset - race.route(car).line.at(car.place().distance).offset);
        // The shift that clears the other car on one side, and is enough for both to take any
        // corner side by side.
        let beside = |side: f32| {
            let shared = (clear / (path.edges[1] - path.edges[0]).max(0.1)).min(1.0);
            let needed = side * path.shift_for(theirs + side * clear, &there);
            side * needed.max(shared.min(needed + 0.25))
        };

        // A car that is closing from behind counts as alongside, since it will be by the time that
        // this one could move over.
        let overlaps = air
            < if gap < 0.0 {
                1.0 - 0.5 * closing.min(0.0)
            } else {
                0.2 + 0.3 * closing
            };
        let most = if their_speed < CRAWL || *is_straight {
            1.0
        } else {
            MOST_SHIFT
        };
        if overlaps && aside.abs() > 0.5 * width {
            match aside > 0.0 {
                true => opening.room[1] = opening.room[1].min(beside(-1.0).max(-most)),
                false => opening.room[0] = opening.room[0].max(beside(1.0).min(most)),
            }
            // Where two cars do not fit, or their paths are closing, the one behind gives way. So
            // does a car that is being run out of road.
            let is_tight =
                opening.room[1] < opening.room[0] - 0.5 || aside.abs() < width + 0.5 * separation;
            let is_squeezed = aside.abs() < clear
                && if aside > 0.0 {
                    offset < path.edges[0] - 0.2
                } else {
                    offset > path.edges[1] + 0.2
                };
            if (gap > 0.0 && is_tight) || (gap > -2.0 && is_squeezed) {
                opening.speed = opening.speed.min(
                    (their_speed - 3.0)
                        .max(speed - 1.1 - 0.9 * ramp(1.0, 3.0, gap))
                        .max(2.5),
                );
            }
        } else if gap > 0.0 {
            let planned = (theirs - path.offset(&there)).abs();
            let catching = (air < 3.0 + 2.0 * closing && closing > -0.5)
                || (air < 12.0 && their_speed.abs() < 1.0);
            if catching
                && opening.pass.is_none()
                && planned.min((theirs - there.offset).abs()) < clear
            {
                opening.pass = way_past(race, car, path.shift, [-1.0, 1.0].map(beside), most)
                    .map(|shift| (shift, their_speed));
            }
            // A car is not in the way if this one will be beside it, rather than behind it, on
            // reaching it.
            let apart = if air > closing.max(4.0) {
                planned
            } else {
                planned.min(aside.abs())
            };
            if apart < width + 0.2 {
                let spare = air - 1.0 - 0.04 * speed;
                let catch_up = if spare > 0.0 {
                    (2.0 * brakes * spare).sqrt().min(2.0 * spare)
                } else {
                    spare
                };
                // The limit is never a full stop, so that a car can creep round one that has
                // stopped.
                opening.speed = opening.speed.min((their_speed + catch_up).max(2.5));
            }
        }
    }
    opening
}

/// Picks the shift to the right or the left of a car, if either has room. It prefers the one that
/// the driver is already making for, and then the inside of the next corner.
fn way_past(race: &Race, car: &Car, shift: f32, [right, left]: [f32; 2], most: f32) -> Option<f32> {
    let (road, distance) = (race.route(car).road, car.place().distance);
    let next = race.next_corner(car);
    let inside = next
        .filter(|corner| corner.metres_to(road, distance) < INSIDE_WITHIN)
        .map_or(0.0, |corner| corner.side);
    let cost = |side: f32, wanted: f32| {
        (wanted - shift).abs() - 0.15 * side * inside
            + if wanted.abs() > most {
                wanted.abs()
            } else {
                0.0
            }
    };
    let best = if cost(-1.0, right) < cost(1.0, left) {
        right
    } else {
        left
    };
    (best.abs() < most + 0.15 + 0.7 * (most - MOST_SHIFT)).then_some(best.clamp(-most, most))
}
