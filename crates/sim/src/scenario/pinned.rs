//! The pinned race: a Survival and a circuit, run from recorded controls, whose hash never changes
//! within one version of the physics. No driver takes part, so tuning one leaves the hash alone.

use super::{figure_of_eight, piece, rivals};
use crate::{Controls, Driver, EventKind, Goal, Heat, OneButton, Race, Thumb};
use std::sync::Arc;
use switchback_track::{PieceOptions, PieceSet};

/// The hash that [`pinned_race`] gives, on every platform. If a change to the cars, the roads or
/// the rules alters it, raise [`crate::PHYSICS_VERSION`].
pub const PINNED_HASH: u64 = 0x3c0d_c8dd_3ac8_df17;

/// The cars and the ticks of each of the two races.
const CARS: usize = 8;
const TICKS: usize = 12_000;
/// The bytes of one car's controls for one tick.
const CHANNELS: usize = Controls::BYTES;

/// Deflated bytes, by race, then car, then channel, then tick. Each is the wrapping difference from
/// the tick before, which compresses better than the value.
const RECORDING: &[u8] = include_bytes!("../../data/pinned-controls.bin");

/// How the pinned race came out, and how much of the rules it exercised.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct PinnedOutcome {
    /// The hash after the last tick.
    pub hash: u64,
    /// How many times a car touched another.
    pub bumps: u32,
    /// How many ticks cars spent against a barrier.
    pub wall_ticks: u32,
    /// How many times a drift earned a tier of boost.
    pub drift_tiers: u32,
    /// How many times a car was put back on the road.
    pub rescues: u32,
    /// How many times a car took a side road.
    pub side_roads: u32,
    /// How many times a car hit a hazard.
    pub hazard_hits: u32,
}

impl PinnedOutcome {
    /// Counts the events of a race's last tick.
    pub(super) fn count(&mut self, race: &Race) {
        for event in race.events() {
            match event.kind {
                EventKind::Bump(_) => self.bumps += 1,
                EventKind::Wall { .. } => self.wall_ticks += 1,
                EventKind::DriftTier(_) => self.drift_tiers += 1,
                EventKind::Rescue => self.rescues += 1,
                EventKind::SideRoad => self.side_roads += 1,
                EventKind::Hazard(_) => self.hazard_hits += 1,
                _ => {}
            }
        }
    }
}

/// Runs the pinned race from the controls that are recorded in this crate.
pub fn pinned_race() -> PinnedOutcome {
    let mut outcome = PinnedOutcome::default();
    for (mut race, ticks) in races().into_iter().zip(pinned_controls()) {
        for controls in ticks {
            race.step(&controls);
            outcome.count(&race);
        }
        outcome.hash = outcome.hash.rotate_left(1) ^ race.hash();
    }
    outcome
}

/// The controls of each car on each tick of the pinned race's two parts. The first is a Survival of seed 1 on
/// [`pinned_pieces`], and the second is two laps of a [`figure_of_eight`] of size 150. All the cars are the default one.
pub fn pinned_controls() -> [Vec<[Controls; CARS]>; 2] {
    let bytes = miniz_oxide::inflate::decompress_to_vec(RECORDING).expect("the recording is whole");
    assert_eq!(bytes.len(), 2 * CARS * CHANNELS * TICKS);
    let (first, second) = bytes.split_at(bytes.len() / 2);
    [first, second].map(|bytes| {
        let mut values = [[0_u8; CHANNELS]; CARS];
        let controls = |tick| {
            for (column, value) in values.as_flattened_mut().iter_mut().enumerate() {
                *value = value.wrapping_add(bytes[column * TICKS + tick]);
            }
            values.map(Controls::from_bytes)
        };
        (0..TICKS).map(controls).collect()
    })
}

/// Has today's drivers drive the pinned race, and returns their controls as a new recording.
/// `cargo xtask record` stores it.
pub fn record_pinned_race() -> Vec<u8> {
    let mut bytes = Vec::new();
    for race in races() {
        let mut heat = Heat::new(race, drivers());
        let mut columns = vec![Vec::new(); CARS * CHANNELS];
        let mut previous = [0_u8; CARS * CHANNELS];
        for _ in 0..TICKS {
            heat.step(&[]);
            let values = heat
                .controls()
                .iter()
                .flat_map(|controls| controls.to_bytes());
            for (column, value) in values.enumerate() {
                columns[column].push(value.wrapping_sub(previous[column]));
                previous[column] = value;
            }
        }
        bytes.extend(columns.concat());
    }
    miniz_oxide::deflate::compress_to_vec(&bytes, 10)
}

/// Rivals, between a reckless driver on pole and two one-button cars at the back.
pub(super) fn drivers() -> Vec<Box<dyn Driver>> {
    let mut drivers = rivals(CARS);
    drivers[0] = Box::new(RecklessDriver);
    drivers[CARS - 2] = Box::new(Thumb::ace().with_error(0.0, 0.1, 1));
    drivers[CARS - 1] = Box::new(OneButton::held());
    drivers
}

/// The three kinds of piece of the pinned race's Survival.
pub fn pinned_pieces() -> Arc<PieceSet> {
    let shapes = [(40.0, 0.0, 0.0), (50.0, 90.0, 0.0), (70.0, 50.0, 8.0)];
    let pieces = shapes
        .map(|(length, degrees, rise)| piece(length, degrees, rise, &PieceOptions::default()));
    Arc::new(PieceSet::new(pieces.to_vec()).expect("these make a road"))
}

fn races() -> [Race; 2] {
    let cars = vec![Arc::default(); CARS];
    let survival = Race::on_pieces(pinned_pieces(), 1, Goal::Survival, cars.clone());
    let circuit = Race::new(figure_of_eight(150.0).road().clone(), cars, 2);
    [survival, circuit].map(|race| race.expect("the cars fit the grid"))
}

/// A driver that steers blindly from lock to lock, drifting and jumping, to hit walls and cars.
#[derive(Clone)]
struct RecklessDriver;

impl Driver for RecklessDriver {
    fn drive(&mut self, race: &Race, _: usize, _: Controls) -> Controls {
        let beat = race.ticks().rem_euclid(1200) / 100;
        let steer = [0.0, 0.0, 0.3, -1.0, 1.0, 0.0][beat as usize % 6];
        let controls = Controls::new(1.0, 0.0, steer).with_drift(beat == 4);
        controls.with_jump(beat == 7).with_rescue(beat == 11)
    }
}
