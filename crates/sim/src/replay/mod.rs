//! The recording of a race: every car's controls, which verify it, and its poses, which show it.

mod playback;
mod pose;

pub use playback::Playback;
pub use pose::RecordedPose;

use crate::{Controls, Race, TICK_RATE};

/// What was recorded of a race, from the start of its countdown.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Tape {
    /// Each car's recording, by id.
    pub cars: Vec<CarRecording>,
    /// The road, if it is made of pieces: each by its index in the set, and whether it is reversed.
    pub pieces: Vec<(usize, bool)>,
    /// The race's hash after the last tick.
    pub hash: u64,
}

/// The controls, poses and times of one car in a [`Tape`].
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct CarRecording {
    /// The car's controls for each tick.
    pub controls: Vec<Controls>,
    /// The car's pose on the grid, and after every [`Tape::POSE_TICKS`] ticks.
    pub poses: Vec<RecordedPose>,
    /// The seconds of each lap that the car ended.
    pub laps: Vec<f64>,
    /// The race time at which the car finished.
    pub finish: Option<f64>,
}

/// How a race differs from its tape when the controls are run again.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Mismatch {
    /// A car is not where the tape has it.
    #[error("car {car} leaves its recorded path at {time:.2} s")]
    Path {
        /// The id of the first car that differs.
        car: usize,
        /// The race time of the first pose that differs.
        time: f64,
    },
    /// The times, the road or the final state differ.
    #[error("the race does not end as it was recorded")]
    Outcome,
}

impl Tape {
    /// Ticks from one pose to the next.
    pub const POSE_TICKS: usize = 15;

    /// Starts to record a race that is on its grid.
    pub fn new(race: &Race) -> Self {
        let mut tape = Self {
            cars: vec![CarRecording::default(); race.cars().len()],
            ..Self::default()
        };
        tape.record_poses(race);
        tape
    }

    /// Adds the tick that a race has just run with some controls.
    pub fn record(&mut self, race: &Race, controls: &[Controls]) {
        for (id, recording) in self.cars.iter_mut().enumerate() {
            recording
                .controls
                .push(controls.get(id).copied().unwrap_or_default());
        }
        if self.ticks().is_multiple_of(Self::POSE_TICKS) {
            self.record_poses(race);
        }
    }

    fn record_poses(&mut self, race: &Race) {
        for (recording, car) in self.cars.iter_mut().zip(race.cars()) {
            recording.poses.push(RecordedPose::of(car));
        }
        #[cfg(feature = "pieces")]
        if let Some(streamer) = race.streamer() {
            let known = self.pieces.len();
            let fresh = streamer.live().skip_while(|placed| placed.index() < known);
            self.pieces.extend(fresh.map(|placed| {
                (
                    streamer.generator().set().index_of(placed),
                    placed.is_reversed(),
                )
            }));
        }
    }

    /// Notes how the race stands after the last tick that was recorded.
    pub fn finish(&mut self, race: &Race) {
        for (recording, car) in self.cars.iter_mut().zip(race.cars()) {
            (recording.laps, recording.finish) = (car.lap_times().to_vec(), car.finish_time());
        }
        self.hash = race.hash();
    }

    /// How many ticks the tape holds.
    pub fn ticks(&self) -> usize {
        self.cars
            .first()
            .map_or(0, |recording| recording.controls.len())
    }

    fn controls(&self, tick: usize) -> Vec<Controls> {
        self.cars
            .iter()
            .map(|recording| recording.controls.get(tick).copied().unwrap_or_default())
            .collect()
    }

    /// Runs the controls again on the same race, from its grid, and compares all that it gives.
    /// `progress` is told how many ticks are done.
    pub fn verify(&self, mut race: Race, mut progress: impl FnMut(usize)) -> Result<(), Mismatch> {
        let mut again = Self::new(&race);
        for tick in 0..self.ticks() {
            let controls = self.controls(tick);
            race.step(&controls);
            again.record(&race, &controls);
            let differs = |(ours, theirs): (&CarRecording, &CarRecording)| {
                ours.poses.last() != theirs.poses.get(ours.poses.len() - 1)
            };
            if let Some(car) = again.cars.iter().zip(&self.cars).position(differs) {
                return Err(Mismatch::Path {
                    car,
                    time: race.time(),
                });
            }
            progress(tick);
        }
        again.finish(&race);
        if again == *self {
            Ok(())
        } else {
            Err(Mismatch::Outcome)
        }
    }
}

impl CarRecording {
    /// The race time at which the car first got to a distance, counted on from lap to lap.
    pub fn time_at(&self, distance: f64) -> Option<f64> {
        let after = self
            .poses
            .iter()
            .position(|pose| pose.progress() >= distance)?;
        let [from, to] = [after.saturating_sub(1), after].map(|index| self.poses[index].progress());
        let poses = after as f64 - (to - distance) / (to - from).max(1e-6);
        Some(
            poses.max(0.0) * Tape::POSE_TICKS as f64 / f64::from(TICK_RATE)
                - f64::from(Race::COUNTDOWN),
        )
    }
}
