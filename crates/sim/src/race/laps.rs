//! Progress and laps.
//!
//! Progress is distance along the road, counted on from lap to lap. A lap ends when progress first
//! passes its line, so there are no gates to miss, and none to cross twice.

use super::Course;
use crate::TICK;
use crate::digest::digest_fields;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Laps {
    /// The road distance at which the car was last near the road.
    pub progress: f64,
    /// The most that `progress` has been.
    pub furthest: f64,
    /// Seconds for each lap that has ended.
    pub times: Vec<f64>,
    /// The race time at which the present lap began, or the last one ended.
    pub began: f64,
    pub finished: bool,
}

digest_fields!(Laps {
    progress,
    furthest,
    times,
    began,
    finished
});

impl Laps {
    pub fn new(distance: f64, laps: u32) -> Self {
        Self {
            progress: distance,
            furthest: distance,
            times: Vec::with_capacity(laps as usize),
            began: 0.0,
            finished: false,
        }
    }

    /// Moves on to `distance`, reached at `time`. Returns the time of a lap that this ends.
    pub fn advance(&mut self, course: &Course, distance: f64, time: f64) -> Option<f64> {
        let from = std::mem::replace(&mut self.progress, distance);
        self.furthest = self.furthest.max(distance);
        let line = course.road.finish_line() + self.times.len() as f64 * course.road.length();
        if self.finished || distance < line {
            return None;
        }
        // The line was crossed part of the way through the tick.
        let past = ((distance - line) / (distance - from).max(1e-9)).min(1.0);
        let crossed = time - past * f64::from(TICK);
        let lap = crossed - std::mem::replace(&mut self.began, crossed);
        self.times.push(lap);
        self.finished = self.times.len() == course.laps as usize;
        Some(lap)
    }
}
