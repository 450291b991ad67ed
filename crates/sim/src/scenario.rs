//! Scenes that tests, benchmarks and the WebAssembly check share. Not part of the public API.

use crate::{CarSpec, Driver, Heat, OneButton, Race, Rival, RivalSpec};
use std::f64::consts::TAU;
use std::sync::Arc;
use switchback_track::{Layout, Point, Track};

/// The file of the reference car.
pub const CAR: &str = include_str!("../data/reference-car.toml");

/// What [`pinned_race`] gives, on every platform.
pub const PINNED_HASH: u64 = 0x9e26_9ab6_0da4_696b;

/// A flat, wavy figure of eight, about 6.5 times `size` metres long, which gets a bridge.
pub fn figure_of_eight(size: f64) -> Track {
    let count = (size / 5.0).max(24.0) as u32;
    let waves = (size / 45.0).round();
    let points = (0..count).map(|index| {
        let angle = TAU * f64::from(index) / f64::from(count) + 1.0;
        let wave = 9.0 * libm::sin(2.0 * waves * angle);
        Point::new(
            size * libm::sin(angle),
            0.0,
            0.5 * size * libm::sin(2.0 * angle) + wave,
        )
    });
    Track::new(Layout::closed(points)).expect("the figure of eight is valid")
}

/// Reference cars with the given drivers.
pub fn heat(track: &Track, laps: u32, drivers: Vec<Box<dyn Driver>>) -> Heat {
    let spec = Arc::new(CarSpec::default());
    let specs = vec![spec; drivers.len()];
    let race = Race::new(track.road().clone(), specs, laps).expect("the cars fit the grid");
    Heat::new(race, drivers)
}

/// Default rivals, each with a seed of its own.
pub fn rivals(count: usize) -> Vec<Box<dyn Driver>> {
    let rival = |seed| Box::new(Rival::new(RivalSpec::default(), seed as u64)) as Box<dyn Driver>;
    (0..count).map(rival).collect()
}

/// Steers blindly from lock to lock, drifting and jumping, to meet walls and other cars.
#[derive(Clone)]
struct Hooligan;

impl Driver for Hooligan {
    fn drive(&mut self, race: &Race, _: usize, _: crate::Controls) -> crate::Controls {
        let beat = race.ticks().rem_euclid(1200) / 100;
        let steer = [0.0, 0.0, 0.3, -1.0, 1.0, 0.0][beat as usize % 6];
        let controls = crate::Controls::new(1.0, 0.0, steer).with_drift(beat == 4);
        controls.with_jump(beat == 7).with_rescue(beat == 11)
    }
}

/// The hash after 12,000 ticks of a race with collisions, walls, drifts, jumps and rescues.
pub fn pinned_race() -> u64 {
    let mut drivers = rivals(8);
    drivers[0] = Box::new(Hooligan);
    drivers[7] = Box::new(OneButton::held());
    let mut heat = heat(&figure_of_eight(150.0), 2, drivers);
    for _ in 0..12_000 {
        heat.step(&[]);
    }
    heat.race().hash()
}
