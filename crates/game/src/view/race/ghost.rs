//! The ghost: an earlier drive that is drawn beside this one. It follows recorded poses, and
//! touches nothing.

use std::sync::Arc;
use switchback_content::{CarModel, Medal, Replay};
use switchback_sim::{Body, CarSpec, Race, TICK_RATE, Vehicle};

#[derive(Clone)]
pub struct Ghost {
    pub replay: Arc<Replay>,
    pub model: Arc<CarModel>,
    pub spec: Arc<CarSpec>,
    /// Holds the wheels' steering and roll for drawing. It is never simulated.
    pub vehicle: Vehicle,
    /// The medal whose time it keeps, if it is nobody's own drive.
    pub medal: Option<Medal>,
}

impl Ghost {
    pub fn new(replay: Arc<Replay>, spec: Arc<CarSpec>, model: Arc<CarModel>) -> Self {
        Self {
            replay,
            model,
            vehicle: Vehicle::new(&spec),
            spec,
            medal: None,
        }
    }

    pub fn tick(&mut self, race: &Race) {
        let recording = self.replay.recording();
        let tick = tape_tick(race.time());
        if tick < recording.controls.len() {
            let controls = recording.shown_controls(tick);
            self.vehicle
                .follow_recording(&self.spec, &recording.body(race.time()), controls);
        }
    }

    /// The ghost's body at a race time in seconds, unless its drive has ended by then.
    pub fn body(&self, time: f64) -> Option<Body> {
        (tape_tick(time) < self.replay.tape().ticks()).then(|| self.replay.recording().body(time))
    }
}

/// The index in a tape of the tick at a race time. A tape starts with the countdown.
fn tape_tick(time: f64) -> usize {
    ((time + f64::from(Race::COUNTDOWN)) * f64::from(TICK_RATE)) as usize
}
