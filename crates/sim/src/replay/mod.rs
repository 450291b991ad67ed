//! A race on tape: every car's controls, which prove it, and its poses, which show it.

mod playback;
mod pose;

pub use playback::Playback;
pub use pose::ReelPose;

use crate::{Controls, Race, TICK_RATE};

/// What was recorded of a race, from the start of its countdown.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Tape {
    /// By car.
    pub cars: Vec<Reel>,
    /// The road, if it is made of pieces: each by its index in the set, and whether it is reversed.
    #[doc(hidden)]
    pub pieces: Vec<(usize, bool)>,
    /// The race's hash after the last tick.
    pub hash: u64,
}

/// One car's part of a tape.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Reel {
    /// For each tick.
    pub controls: Vec<Controls>,
    /// On the grid, and after every [`Tape::POSE_TICKS`] ticks.
    #[doc(hidden)]
    pub poses: Vec<ReelPose>,
    /// Seconds for each lap that it ended.
    pub laps: Vec<f64>,
    /// The race time at which it finished.
    pub finish: Option<f64>,
}

/// How a race differs from its tape when the controls are run again.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Mismatch {
    /// A car is somewhere else.
    #[error("car {car} leaves its recorded path at {time:.2} s")]
    Path {
        /// The first to do so.
        car: usize,
        /// The race time of the first pose that differs.
        time: f64,
    },
    /// The times, the road or the final state.
    #[error("the race does not end as it was recorded")]
    Outcome,
}

impl Tape {
    /// Ticks from one pose to the next.
    pub const POSE_TICKS: usize = 15;

    /// Starts to record a race that is on its grid.
    pub fn new(race: &Race) -> Self {
        let mut tape = Self {
            cars: vec![Reel::default(); race.cars().len()],
            ..Self::default()
        };
        tape.look(race);
        tape
    }

    /// Adds the tick that a race has just run with some controls.
    pub fn record(&mut self, race: &Race, controls: &[Controls]) {
        for (id, reel) in self.cars.iter_mut().enumerate() {
            reel.controls
                .push(controls.get(id).copied().unwrap_or_default());
        }
        if self.ticks().is_multiple_of(Self::POSE_TICKS) {
            self.look(race);
        }
    }

    fn look(&mut self, race: &Race) {
        for (reel, car) in self.cars.iter_mut().zip(race.cars()) {
            reel.poses.push(ReelPose::of(car));
        }
        if let Some(works) = race.works() {
            let known = self.pieces.len();
            let fresh = works.live().skip_while(|laid| laid.index() < known);
            self.pieces.extend(
                fresh.map(|laid| (works.generator().set().index_of(laid), laid.is_reversed())),
            );
        }
    }

    /// Notes how the race stands after the last tick that was recorded.
    pub fn finish(&mut self, race: &Race) {
        for (reel, car) in self.cars.iter_mut().zip(race.cars()) {
            (reel.laps, reel.finish) = (car.lap_times().to_vec(), car.finish_time());
        }
        self.hash = race.hash();
    }

    /// How many ticks it holds.
    pub fn ticks(&self) -> usize {
        self.cars.first().map_or(0, |reel| reel.controls.len())
    }

    fn controls(&self, tick: usize) -> Vec<Controls> {
        self.cars
            .iter()
            .map(|reel| reel.controls.get(tick).copied().unwrap_or_default())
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
            let differs = |(ours, theirs): (&Reel, &Reel)| {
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

impl Reel {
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
