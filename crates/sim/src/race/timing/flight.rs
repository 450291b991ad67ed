//! Predicting when a car in the air will touch down.

use super::{Cue, Gesture};
use crate::digest::Digest;
use crate::{Car, Race, TICK};
use glam::Vec3;
use switchback_track::GRAVITY;
use xxhash_rust::xxh64::Xxh64;

/// Seconds in the air after which a flight is predicted. A bump's hop is over by then.
const TAKE_OFF: f32 = 0.04;
/// The seconds that must be left of a flight, for its landing to be a gesture.
const JUDGED: std::ops::Range<f32> = 0.55..4.0;
/// Seconds between the points of the predicted arc.
const STEP: f32 = 0.05;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Flight {
    Grounded,
    /// Its landing is a gesture, due in some seconds at some distance along the road.
    Due(f32, f64),
    /// It is too short, or its landing has been tried.
    Unjudged,
}

impl Digest for Flight {
    fn digest(&self, hash: &mut Xxh64) {
        (*self == Self::Grounded).digest(hash);
        self.cue().map(|cue| cue.seconds).digest(hash);
    }
}

impl Flight {
    /// Follows a car for a tick. `is_free` says whether a touchdown in some seconds would be clear
    /// of other cues.
    pub fn follow(&mut self, race: &Race, car: &Car, is_free: impl Fn(f32) -> bool) {
        let vehicle = car.vehicle();
        *self = match *self {
            _ if car.is_being_rescued() => Self::Grounded,
            Self::Due(seconds, distance) => Self::Due(seconds - TICK, distance),
            _ if vehicle.air_time() == 0.0 => Self::Grounded,
            // A car's own jump earns nothing, or hopping would fill the meter.
            Self::Grounded if vehicle.air_time() > TAKE_OFF => touchdown(race, car)
                .filter(|&(seconds, _)| JUDGED.contains(&seconds) && is_free(seconds))
                .filter(|_| !vehicle.is_leaping())
                .map_or(Self::Unjudged, |(seconds, at)| Self::Due(seconds, at)),
            other => other,
        };
    }

    pub fn cue(self) -> Option<Cue> {
        let Self::Due(seconds, distance) = self else {
            return None;
        };
        Some(Cue {
            gesture: Gesture::Landing,
            seconds,
            distance,
        })
    }
}

/// The seconds until a car's hanging wheels meet the road, and the distance there. Only gravity
/// acts in flight, so its path is a parabola.
fn touchdown(race: &Race, car: &Car) -> Option<(f32, f64)> {
    let (body, front) = (car.body(), car.spec().axles()[0]);
    let hang = car.spec().ride_height() + front.max_length - front.ride_length();
    let mut before = *car.place();
    for step in 1..=(JUDGED.end / STEP) as u8 {
        let seconds = STEP * f32::from(step);
        let point = body.position + (body.velocity - Vec3::Y * GRAVITY * seconds / 2.0) * seconds;
        let place = race.road().locate(point, before.distance);
        if place.height < hang.min(before.height) && !place.station.gap {
            let past = ((hang - place.height) / (before.height - place.height)).min(1.0);
            return (place.height > -2.0).then_some((seconds - STEP * past, place.distance));
        }
        before = place;
    }
    None
}
