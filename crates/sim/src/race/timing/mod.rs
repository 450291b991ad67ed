//! Timed gestures: what each car is asked for next, and the judging of its presses.

mod button;
mod flight;
mod verdict;

pub use verdict::{Blip, Cue, Timing, Verdict};

pub(super) use button::{Button, Press};

use crate::digest::digest_fields;
use crate::{Car, Gesture, Race, TICK};
use flight::Flight;
use switchback_track::Road;

/// The fewest seconds between a touchdown and a mark, for the landing to be a gesture.
const LANDING_CLEARANCE: f32 = 0.7;
/// The least speed at which a car is taken to approach a mark, in m/s.
const LEAST_APPROACH: f32 = 8.0;

/// See [`Race::first_mark_from`].
pub(super) fn first_mark_from(road: &Road) -> f64 {
    road.start_line() + 15.0
}

/// One car's place in the run of cues.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Cues {
    pub next: Option<Cue>,
    is_launched: bool,
    /// The distance of the last mark that was tried or passed. No mark is offered twice, so nothing
    /// is gained by reversing over one.
    done_to: f64,
    flight: Flight,
    /// The two latest tries at a corner's mark, the newest first: its distance, and the quality.
    drifts: [Option<[f64; 2]>; 2],
}

digest_fields!(Cues { is_launched, done_to, flight, drifts } skipping { next });

impl Cues {
    pub fn new(road: &Road) -> Self {
        Self {
            next: None,
            is_launched: false,
            done_to: first_mark_from(road),
            flight: Flight::Grounded,
            drifts: [None; 2],
        }
    }

    /// Finds the next cue after a tick, and returns whether one went by with no try. `lag` is the
    /// seconds that this driver's presses take to arrive.
    pub fn follow(&mut self, race: &Race, car: &Car, lag: f32) -> bool {
        let latest = -(Cue::WINDOW + lag);
        let is_missed = self.next.is_some_and(|cue| cue.seconds - TICK <= latest);
        if is_missed {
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
        is_missed
    }

    fn next_mark(&mut self, race: &Race, car: &Car) -> Option<Cue> {
        let (road, place) = (race.road(), car.place());
        // A rescue or a shortcut can carry a car past several marks.
        self.done_to = self.done_to.max(place.distance - 60.0);
        let (distance, gesture) = race.profile(car.id()).mark_after(road, self.done_to)?;
        // On the inside of a bend, a car covers more of the centre line than it drives.
        let stretch = (1.0 - place.station.curvature * place.offset).max(0.5);
        let speed = car.body().velocity.dot(place.station.forward) / stretch;
        (distance < race.finish_distance()).then(|| Cue {
            gesture,
            seconds: (distance - place.distance) as f32 / speed.max(LEAST_APPROACH),
            distance,
        })
    }

    /// Spends the try at the next cue.
    pub fn answer(&mut self, quality: f32) {
        if let Some(cue) = self.next.filter(|cue| cue.gesture == Gesture::Drift) {
            self.drifts = [Some([cue.distance, quality.into()]), self.drifts[0]];
        }
        self.close();
    }

    fn close(&mut self) {
        match self.next.take().map(|cue| (cue.gesture, cue.distance)) {
            Some((Gesture::Launch, _)) => self.is_launched = true,
            Some((Gesture::Landing, _)) => self.flight = Flight::Unjudged,
            Some((Gesture::Drift | Gesture::Gear, distance)) => self.done_to = distance,
            None => {}
        }
    }

    /// The quality of the try at the corner's mark that lies at a distance, if there was one.
    pub fn drift_at(&self, mark: f64) -> Option<f32> {
        let mut tries = self.drifts.iter().flatten();
        tries
            .find(|[distance, _]| (distance - mark).abs() < 1.0)
            .map(|[_, quality]| *quality as f32)
    }
}
