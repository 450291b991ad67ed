//! Telling a timed press from a blip.

use super::{Cue, Gesture};
use crate::digest::digest_fields;
use crate::{Controls, TICK};

/// Seconds either side of a cue within which a blip was surely meant for it.
const MEANT: f32 = 0.12;
/// Seconds for which the button counts as having been up when a race begins.
const LONG_AGO: f32 = 10.0;

/// What a fresh press is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::race) enum Press {
    /// The try at a cue, late by these seconds.
    Timed(Cue, f32),
    /// A call for a boost.
    Blip,
    /// A blip on a cue.
    ShortLift,
    /// The end of a lift of these seconds, with no cue near.
    Stray(f32),
}

/// What a driver's buttons were doing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::race) struct Button {
    /// Seconds for which the one button or the throttle has been up, or `None` while it is down.
    pub lifted: Option<f32>,
    was_boosting: bool,
}

digest_fields!(Button {
    lifted,
    was_boosting
});

impl Default for Button {
    fn default() -> Self {
        Self {
            lifted: Some(LONG_AGO),
            was_boosting: false,
        }
    }
}

impl Button {
    /// Takes a tick's controls, and returns any fresh press among them.
    pub fn read(&mut self, controls: Controls, cue: Option<Cue>) -> Option<Press> {
        let lag = controls.lag_seconds();
        let within = |early: f32, late: f32| {
            let error = -cue?.seconds - lag;
            (-early..late)
                .contains(&error)
                .then_some(Press::Timed(cue?, error))
        };
        let timed = within(Cue::EARLIEST, f32::MAX);

        let is_fresh_boost = controls.boost && !self.was_boosting;
        self.was_boosting = controls.boost;
        // Both ends of a lift are dated by their own lag.
        let ended = self.lifted.filter(|_| controls.throttle > 0);
        self.lifted = (controls.throttle == 0).then(|| self.lifted.unwrap_or(lag) + TICK);
        let lift = ended.map(|seconds| seconds - lag + TICK / 2.0);

        let is_launch = cue.is_some_and(|cue| cue.gesture == Gesture::Launch);
        match lift {
            Some(lift) if controls.one_button && lift < Cue::LEAST_LIFT => {
                Some(within(MEANT, MEANT).map_or(Press::Blip, |_| Press::ShortLift))
            }
            Some(lift) if controls.one_button => timed.or(Some(Press::Stray(lift))),
            Some(lift) if is_launch && lift >= Cue::LEAST_LIFT => timed,
            _ if is_fresh_boost && !controls.one_button => {
                Some(within(Cue::WINDOW, Cue::WINDOW).unwrap_or(Press::Blip))
            }
            _ => None,
        }
    }
}
