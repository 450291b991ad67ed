//! An earlier drive, seen beside this one. It follows its poses, and touches nothing.

use std::sync::Arc;
use switchback_content::{CarModel, Replay};
use switchback_sim::{Body, CarSpec, Race, TICK_RATE, Vehicle};

#[derive(Clone)]
pub struct Ghost {
    pub replay: Arc<Replay>,
    pub model: Arc<CarModel>,
    pub spec: Arc<CarSpec>,
    pub vehicle: Vehicle,
}

impl Ghost {
    pub fn new(replay: Arc<Replay>, spec: Arc<CarSpec>, model: Arc<CarModel>) -> Self {
        Self {
            replay,
            model,
            vehicle: Vehicle::new(&spec),
            spec,
        }
    }

    pub fn tick(&mut self, race: &Race) {
        let reel = self.replay.reel();
        if let Some(&controls) = reel.controls.get(tick(race.time())) {
            self.vehicle
                .mime(&self.spec, &reel.body(race.time()), controls);
        }
    }

    /// Where it is at a race time, unless its drive has ended.
    pub fn body(&self, time: f64) -> Option<Body> {
        (tick(time) < self.replay.tape().ticks()).then(|| self.replay.reel().body(time))
    }
}

fn tick(time: f64) -> usize {
    ((time + f64::from(Race::COUNTDOWN)) * f64::from(TICK_RATE)) as usize
}
