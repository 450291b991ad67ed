//! One car's lap and the start of its cool-down, and what went wrong in them.

use std::sync::Arc;
use switchback_sim::{CarSpec, Driver, Heat, Race, TICK};
use switchback_track::Road;

/// A car swings when it turns this many rad/s faster than the racing line does, to either side.
const SWING: f32 = 0.2;
/// Swings to alternate sides that follow within this many seconds are one weave.
const LINKED: f64 = 2.0;
/// Three whole waves. A crest or a chicane gives the built-in cars up to five swings.
pub const WEAVE: u32 = 6;
/// Seconds past the finish for which a car is still watched, as it is behind the results.
const COOL_DOWN: f64 = 15.0;

pub struct Lap {
    pub time: Option<f64>,
    /// The distance along the road of each rescue.
    pub rescues: Vec<f64>,
    /// The most swings in a row, and the time of the last of them.
    pub swings: (u32, f64),
}

pub fn drive(road: &Arc<Road>, spec: &CarSpec, driver: Box<dyn Driver>) -> Lap {
    let race = Race::new(road.clone(), vec![Arc::new(spec.clone())], 1).unwrap();
    let mut heat = Heat::new(race, vec![driver]);
    let (mut rescues, mut swings) = (Vec::new(), (0, 0.0));
    let (mut excess, mut side, mut run, mut last) = (0.0, 0.0, 0, 0.0);
    let is_watched = |race: &Race| match race.cars()[0].finish_time() {
        Some(finish) => race.time() < finish + COOL_DOWN,
        None => !race.is_over(),
    };
    while is_watched(heat.race()) {
        heat.step(&[]);
        let (race, car) = (heat.race(), &heat.race().cars()[0]);
        if car.rescues() as usize > rescues.len() {
            rescues.push(car.place().distance);
        }
        let line = race.line().at(car.place().distance).curvature * car.body().speed();
        let own = car.body().spin.dot(car.place().station.up);
        // A tenth of a second's smoothing takes out what a bump adds.
        excess += (own - line - excess) * TICK / 0.1;
        if excess.abs() > SWING && excess.signum() != side && !car.is_being_rescued() {
            run = if race.time() - last < LINKED {
                run + 1
            } else {
                1
            };
            (side, last) = (excess.signum(), race.time());
            if run > swings.0 {
                swings = (run, last);
            }
        }
    }
    Lap {
        time: heat.race().cars()[0].finish_time(),
        rescues,
        swings,
    }
}
