//! Plays a tape, forwards and back.

use super::{Reel, ReelPose, Tape};
use crate::race::Staged;
use crate::{Race, TICK_RATE};
use std::sync::Arc;

/// The most saved states, and the fewest ticks between two.
const MOST_MARKS: usize = 100;
const LEAST_SPACING: usize = 2 * TICK_RATE as usize;

/// A race that follows a tape.
///
/// It runs the controls again for as long as that gives the recorded poses. If it ever does not, as
/// after a change to the physics, it moves the cars through the poses instead.
#[derive(Clone)]
pub struct Playback {
    tape: Arc<Tape>,
    race: Race,
    tick: usize,
    /// The race at every `spacing` ticks, as far as it has been played.
    marks: Vec<Race>,
    spacing: usize,
    is_exact: bool,
}

impl Playback {
    /// `race` is on its grid. Without `is_exact`, the poses are used from the start.
    pub fn new(mut race: Race, tape: Arc<Tape>, is_exact: bool) -> Self {
        if !is_exact {
            race.script_road(&tape.pieces);
        }
        Self {
            spacing: (tape.ticks() / MOST_MARKS).max(LEAST_SPACING),
            marks: vec![race.clone()],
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
            let time = self.race.time() + 1.0 / f64::from(TICK_RATE);
            let staged = self
                .tape
                .cars
                .iter()
                .map(|reel| staged(reel, self.tick, time));
            self.race.stage(staged);
        }
        self.tick += 1;

        let strays = |(car, reel): (_, &Reel)| {
            reel.poses.get(self.tick / Tape::POSE_TICKS) != Some(&ReelPose::of(car))
        };
        if self.is_exact
            && self.tick.is_multiple_of(Tape::POSE_TICKS)
            && self.race.cars().iter().zip(&self.tape.cars).any(strays)
        {
            let tick = self.tick;
            *self = Self::new(self.marks.swap_remove(0), self.tape.clone(), false);
            self.seek(tick, usize::MAX);
        } else if self.tick == self.marks.len() * self.spacing {
            self.marks.push(self.race.clone());
        }
    }

    /// Goes towards a tick, playing at most `most` to get there. Returns whether it has arrived.
    pub fn seek(&mut self, tick: usize, most: usize) -> bool {
        let tick = tick.min(self.tape.ticks());
        let mark = (tick / self.spacing).min(self.marks.len() - 1);
        if !(mark * self.spacing..=tick).contains(&self.tick) {
            (self.race, self.tick) = (self.marks[mark].clone(), mark * self.spacing);
        }
        (0..most.min(tick - self.tick)).for_each(|_| self.step());
        self.tick == tick
    }
}

fn staged(reel: &Reel, tick: usize, time: f64) -> Staged<'_> {
    let ended = reel.laps.iter().scan(0.0, |sum, lap| {
        *sum += lap;
        Some(*sum)
    });
    Staged {
        body: reel.body(time),
        controls: reel.controls.get(tick).copied().unwrap_or_default(),
        progress: reel.progress(time),
        lives: reel.around(time).0[1].lives(),
        laps: &reel.laps[..ended.take_while(|&end| end <= time).count()],
        finish: reel.finish.filter(|&finish| finish <= time),
    }
}
