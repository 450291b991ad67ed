//! Plays a tape, forwards and back.

use super::{CarRecording, RecordedPose, Tape};
use crate::race::RecordedState;
use crate::{Race, TICK_RATE};
use std::sync::Arc;

/// The most snapshots of the race that are kept for seeking.
const MOST_SNAPSHOTS: usize = 100;
/// The fewest ticks between two snapshots.
const LEAST_SPACING: usize = 2 * TICK_RATE as usize;
/// Poses either side of a lost life in which a car is falling or being carried, and needs no road.
const FALL_POSES: usize = 10;
/// Metres of road that are kept behind the last car, for its camera.
const EDGE_MARGIN: f64 = 25.0;

/// A race that follows a tape.
///
/// It runs the controls again for as long as that gives the recorded poses. If it ever does not, as
/// after a change to the physics, it moves the cars through the poses instead.
#[derive(Clone)]
pub struct Playback {
    tape: Arc<Tape>,
    race: Race,
    tick: usize,
    /// A snapshot of the race at every `spacing` ticks, as far as it has been played.
    snapshots: Vec<Race>,
    spacing: usize,
    is_exact: bool,
    /// Where a Survival's edge is at each pose, when the poses are shown.
    edges: Arc<[f64]>,
}

impl Playback {
    /// Starts to play a tape in a race that is on its grid. Without `is_exact`, the poses are used
    /// from the start.
    pub fn new(race: Race, tape: Arc<Tape>, is_exact: bool) -> Self {
        #[cfg(feature = "pieces")]
        let race = match is_exact {
            true => race,
            false => race.with_scripted_road(&tape.pieces),
        };
        Self {
            spacing: (tape.ticks() / MOST_SNAPSHOTS).max(LEAST_SPACING),
            snapshots: vec![race.clone()],
            edges: if is_exact {
                Arc::default()
            } else {
                edges(&tape).into()
            },
            tick: 0,
            tape,
            race,
            is_exact,
        }
    }

    /// The race.
    pub fn race(&self) -> &Race {
        &self.race
    }

    /// The tape.
    pub fn tape(&self) -> &Arc<Tape> {
        &self.tape
    }

    /// How many ticks have been played.
    pub fn tick(&self) -> usize {
        self.tick
    }

    /// Whether the controls are being run again, rather than the poses shown.
    pub fn is_exact(&self) -> bool {
        self.is_exact
    }

    /// Plays one tick, unless the tape is at its end.
    pub fn step(&mut self) {
        if self.tick >= self.tape.ticks() {
            return;
        }
        if self.is_exact {
            self.race.step(&self.tape.controls(self.tick));
        } else {
            let time = (self.race.ticks() + 1) as f64 / f64::from(TICK_RATE);
            let staged = self
                .tape
                .cars
                .iter()
                .map(|recording| staged(recording, self.tick, time));
            let edge = self.edges.get(self.tick / Tape::POSE_TICKS);
            self.race.stage(edge.copied().unwrap_or(0.0), staged);
        }
        self.tick += 1;

        let strays = |(car, recording): (_, &CarRecording)| {
            recording.poses.get(self.tick / Tape::POSE_TICKS) != Some(&RecordedPose::of(car))
        };
        if self.is_exact
            && self.tick.is_multiple_of(Tape::POSE_TICKS)
            && self.race.cars().iter().zip(&self.tape.cars).any(strays)
        {
            let tick = self.tick;
            *self = Self::new(self.snapshots.swap_remove(0), self.tape.clone(), false);
            self.seek(tick, usize::MAX);
        } else if self.tick == self.snapshots.len() * self.spacing {
            self.snapshots.push(self.race.clone());
        }
    }

    /// Goes towards a tick, playing at most `most` to get there. Returns whether it has arrived.
    pub fn seek(&mut self, tick: usize, most: usize) -> bool {
        let tick = tick.min(self.tape.ticks());
        let snapshot = (tick / self.spacing).min(self.snapshots.len() - 1);
        if !(snapshot * self.spacing..=tick).contains(&self.tick) {
            (self.race, self.tick) = (self.snapshots[snapshot].clone(), snapshot * self.spacing);
        }
        for _ in 0..most.min(tick - self.tick) {
            self.step();
        }
        self.tick == tick
    }
}

/// An edge that suits a recorded Survival under any rules: it stays behind all the road that any car
/// is still to drive on.
fn edges(tape: &Tape) -> Vec<f64> {
    let count = tape
        .cars
        .iter()
        .map(|car| car.poses.len())
        .max()
        .unwrap_or(0);
    let mut edges = vec![f64::MAX; count];
    for poses in tape.cars.iter().map(|car| &car.poses) {
        for (index, pose) in poses
            .iter()
            .enumerate()
            .filter(|(_, pose)| pose.lives() > 0)
        {
            let [before, after] = [index.saturating_sub(FALL_POSES), index + FALL_POSES]
                .map(|index| poses[index.min(poses.len() - 1)].lives());
            if after >= before {
                edges[index] = edges[index].min(pose.progress() - EDGE_MARGIN);
            }
        }
    }
    // Once nobody is left to need road, the edge stays where it was.
    let needed = edges.iter().rposition(|&edge| edge < f64::MAX);
    let mut least = needed.map_or(0.0, |last| edges[last]);
    for edge in edges.iter_mut().rev() {
        least = least.min(*edge);
        *edge = least;
    }
    edges
}

fn staged(recording: &CarRecording, tick: usize, time: f64) -> RecordedState<'_> {
    let ended = recording.laps.iter().scan(0.0, |sum, lap| {
        *sum += lap;
        Some(*sum)
    });
    RecordedState {
        body: recording.body(time),
        controls: recording.shown_controls(tick),
        progress: recording.progress(time),
        lives: recording.around(time).0[1].lives(),
        laps: &recording.laps[..ended.take_while(|&end| end <= time).count()],
        finish: recording.finish.filter(|&finish| finish <= time),
    }
}
