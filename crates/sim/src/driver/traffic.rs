//! Keeping out of other cars' way: a lane to aim for, and a speed to follow at.

use crate::{Car, Race};

/// What the cars nearby leave open.
pub(super) struct Opening {
    /// The offset to make for.
    pub lane: f32,
    /// The speed, in m/s, above which the car would run into the one ahead.
    pub speed: f32,
}

/// `wanted` is the driver's own lane, within `lanes`; `separation` is the metres of air that it
/// keeps beside other cars.
pub(super) fn opening(
    race: &Race,
    car: &Car,
    wanted: f32,
    lanes: (f32, f32),
    separation: f32,
) -> Opening {
    let along = |car: &Car| car.body().velocity.dot(car.place().station.forward);
    let (speed, offset) = (along(car), car.place().offset);
    let brakes = 0.5 * car.spec().braking(car.place().station.surface);
    let (mut right, mut left) = lanes;
    let mut opening = Opening {
        lane: wanted,
        speed: f32::MAX,
    };
    let mut passing = false;

    for (gap, other) in race
        .neighbours(car.id(), 9.0, 15.0 + 2.2 * speed.max(0.0))
        .take(8)
    {
        if other.is_being_rescued() || other.place().height.abs() > 3.0 {
            continue;
        }
        let [width, _, length] =
            [0, 1, 2].map(|i| (car.spec().body().size[i] + other.spec().body().size[i]) / 2.0);
        let (theirs, clear) = (other.place().offset, width + separation);
        let (air, closing) = (gap.abs() - length, speed - along(other));

        if air < 0.8 && (theirs - offset).abs() > 0.5 * width {
            // Alongside: that side is shut.
            match theirs > offset {
                true => left = left.min(theirs - clear),
                false => right = right.max(theirs + clear),
            }
            // Where two do not fit, the one behind gives way.
            if gap > 0.0 && left < right - 0.5 * separation {
                opening.speed = opening.speed.min((along(other) - 2.0).max(2.5));
            }
        } else if gap > 0.0 {
            let catching = air < 3.0 + 2.2 * closing && closing > -0.5;
            let in_the_way =
                (theirs - opening.lane).abs() < clear || (theirs - offset).abs() < clear;
            if catching && in_the_way && !passing {
                opening.lane = way_past(theirs, clear, offset, opening.lane, lanes);
                passing = true;
            }
            if (theirs - offset).abs() < width + 0.2 {
                let spare = air - 1.0 - 0.04 * speed;
                let catch_up = if spare > 0.0 {
                    (2.0 * brakes * spare).sqrt().min(2.0 * spare)
                } else {
                    spare
                };
                // Never quite stop, so that a car can creep round one that has.
                opening.speed = opening.speed.min((along(other) + catch_up).max(2.5));
            }
        }
    }
    opening.lane = match right <= left {
        true => opening.lane.clamp(right, left),
        false => ((right + left) / 2.0).clamp(lanes.0, lanes.1),
    };
    opening
}

/// The lane beside a car at `theirs`: on the side that we are already on, if there is room there.
fn way_past(theirs: f32, clear: f32, offset: f32, wanted: f32, (right, left): (f32, f32)) -> f32 {
    let (room_left, room_right) = (left - (theirs + clear), (theirs - clear) - right);
    let go_left = match room_left.min(room_right) > -0.3 {
        true => offset > theirs,
        false => room_left > room_right,
    };
    if go_left {
        wanted.max(theirs + clear)
    } else {
        wanted.min(theirs - clear)
    }
}
