//! Finding what each car is asked for next: the launch, a mark on the road, or a touchdown.

use super::timing::{Cues, Flight};
use crate::{Car, Cue, Gesture, Race, TICK};
use glam::Vec3;
use switchback_track::GRAVITY;

/// The fewest seconds between a touchdown and a mark, for the landing to be a gesture.
const LANDING_CLEARANCE: f32 = 0.7;
/// The least speed at which a car is taken to approach a mark, in m/s.
const LEAST_APPROACH: f32 = 8.0;
/// Seconds in the air after which a flight is predicted. A bump's hop is over by then.
const TAKE_OFF: f32 = 0.04;
/// The seconds that must be left of a flight, for its landing to be a gesture.
const JUDGED: std::ops::Range<f32> = 0.55..4.0;
/// Seconds between the points of the predicted arc.
const STEP: f32 = 0.05;

impl Race {
    /// The distance along the main road, counted on from lap to lap, that is level with a car's cue. A
    /// launch is on the start line.
    pub fn cue_progress(&self, car: &Car, cue: Cue) -> f64 {
        match cue.gesture {
            Gesture::Launch => self.road().start_line(),
            _ => self.level_with(car, cue.distance),
        }
    }
}

impl Cues {
    /// Finds the next cue after a tick, and returns any that went by with no try. `lag` is the
    /// seconds that this driver's presses take to arrive.
    pub fn follow(&mut self, race: &Race, car: &Car, lag: f32) -> Option<Cue> {
        let latest = -(Cue::WINDOW + lag);
        let missed = self.next.filter(|cue| cue.seconds - TICK <= latest);
        if missed.is_some() {
            self.close();
        }
        let mark = self.next_mark(race, car);
        self.flight.follow(race, car, |seconds| {
            mark.is_none_or(|mark| (mark.seconds - seconds).abs() > LANDING_CLEARANCE)
        });
        let launch = (!self.is_launched).then(|| Cue {
            gesture: Gesture::Launch,
            seconds: -race.time() as f32,
            distance: f64::MIN,
        });
        let sooner = |a: Cue, b: Cue| if b.seconds < a.seconds { b } else { a };
        let on_road = self.flight.cue().into_iter().chain(mark).reduce(sooner);
        self.next = launch.or(on_road).filter(|_| car.is_racing());
        missed
    }

    fn next_mark(&mut self, race: &Race, car: &Car) -> Option<Cue> {
        let (road, place) = (race.route(car).road, car.place());
        // A rescue or a shortcut can carry a car past several marks.
        self.done_to = self.done_to.max(place.distance - 60.0);
        let (distance, gesture) = race.route(car).profile.mark_after(road, self.done_to)?;
        // On the inside of a bend, a car covers more of the centre line than it drives.
        let stretch = (1.0 - place.station.curvature * place.offset).max(0.5);
        let speed = car.body().velocity.dot(place.station.forward) / stretch;
        (race.level_with(car, distance) < race.finish_distance()).then(|| Cue {
            gesture,
            seconds: (distance - place.distance) as f32 / speed.max(LEAST_APPROACH),
            distance,
        })
    }
}

impl Flight {
    /// Follows a car for a tick. `is_free` says whether a touchdown in some seconds would be clear
    /// of other cues.
    fn follow(&mut self, race: &Race, car: &Car, is_free: impl Fn(f32) -> bool) {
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
        let place = race.route(car).road.locate(point, before.distance);
        if place.height < hang.min(before.height) && !place.station.gap {
            let past = ((hang - place.height) / (before.height - place.height)).min(1.0);
            return (place.height > -2.0).then_some((seconds - STEP * past, place.distance));
        }
        before = place;
    }
    None
}
