//! Timed gestures: what each car is asked for next, and the judging of its presses.

mod button;
mod flight;
mod verdict;

pub use verdict::{Blip, Cue, Timing, Verdict};

pub(super) use button::{Button, Press};
pub(super) use flight::Flight;

use crate::Gesture;
use crate::digest::digest_fields;
use switchback_track::Road;

/// See [`crate::Race::first_mark_from`].
pub(super) fn first_mark_from(road: &Road) -> f64 {
    road.start_line() + 15.0
}

/// One car's place in the run of cues.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Cues {
    pub next: Option<Cue>,
    pub is_launched: bool,
    /// The distance of the last mark that was tried or passed. No mark is offered twice, so nothing
    /// is gained by reversing over one.
    pub done_to: f64,
    pub flight: Flight,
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

    /// Spends the try at the next cue.
    pub fn answer(&mut self, quality: f32) {
        if let Some(cue) = self.next.filter(|cue| cue.gesture == Gesture::Drift) {
            self.drifts = [Some([cue.distance, quality.into()]), self.drifts[0]];
        }
        self.close();
    }

    pub fn close(&mut self) {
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
