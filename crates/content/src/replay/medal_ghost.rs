//! The ghost of a medal: the drive of `ace`, slowed evenly to that medal's time.

use super::Replay;
use crate::Entry;
use switchback_sim::{
    CarRecording, Controls, Heat, Race, RaceError, RecordedPose, TICK_RATE, Tape, Thumb,
};

/// Seconds for which the drive goes on past the finish, so that its ghost does not vanish on the line.
const RUN_OUT: f64 = 2.0;

/// The drive of `ace`, alone on a race's road. It can be run a little at a time.
#[derive(Clone)]
pub struct AceDrive {
    entry: Entry,
    heat: Heat,
    tape: Tape,
}

impl AceDrive {
    /// The most laps of a race that is driven for its ghost or by the coach.
    pub const MAX_LAPS: u32 = 10;

    /// On the grid, in the player's car.
    pub fn new(entry: &Entry) -> Result<Self, RaceError> {
        let entry = entry.alone();
        let heat = Heat::new(entry.race()?, vec![Box::new(Thumb::ace())]);
        Ok(Self {
            tape: Tape::new(heat.race()),
            entry,
            heat,
        })
    }

    /// Runs at most some ticks. Returns whether it is over.
    pub fn run(&mut self, ticks: usize) -> bool {
        for _ in 0..ticks {
            let race = self.heat.race();
            if race.cars()[0]
                .finish_time()
                .map_or(race.is_over(), |time| race.time() > time + RUN_OUT)
            {
                return true;
            }
            self.heat.step(&[]);
            self.tape.record(self.heat.race(), self.heat.controls());
        }
        false
    }

    /// A ghost that finishes in some seconds, once the drive has finished. It can be raced, and proves nothing.
    pub fn ghost(&self, seconds: f64) -> Option<Replay> {
        let (car, driven) = (&self.heat.race().cars()[0], &self.tape.cars[0]);
        let stretch = seconds / car.finish_time()?;
        let (countdown, interval) = (
            f64::from(Race::COUNTDOWN),
            Tape::POSE_TICKS as f64 / f64::from(TICK_RATE),
        );
        let pose = |index: usize| {
            let time = index as f64 * interval - countdown;
            let then = if time < 0.0 { time } else { time / stretch };
            RecordedPose::new(&driven.body(then), driven.progress(then), 0)
        };
        let count = ((countdown + seconds + RUN_OUT) / interval) as usize;
        let mut recording = CarRecording::default();
        recording.poses = (0..=count).map(pose).collect();
        recording.controls = vec![Controls::button(true); count * Tape::POSE_TICKS];
        recording.laps = car.lap_times().iter().map(|lap| lap * stretch).collect();
        recording.finish = Some(seconds);
        let mut tape = Tape::default();
        tape.cars.push(recording);
        Some(Replay::new(&self.entry, tape))
    }
}
