//! What the rules make of a press: which gesture it was, how far out, and what it earned.

use crate::Gesture;

/// Seconds either side of the moment within which a press is called perfect.
const PERFECT: f32 = 0.035;
/// Seconds of error over which the peak of the quality curve is rounded.
const ROUNDING: f32 = 0.008;

/// The next gesture that a car can make.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Cue {
    /// Which gesture it is.
    pub gesture: Gesture,
    /// Seconds until the press is due, which are negative once it is late.
    pub seconds: f32,
    /// The distance along the road at which it is due, counted on from lap to lap. It stays the same
    /// for as long as the cue does, and so identifies it.
    pub distance: f64,
}

impl Cue {
    /// Seconds before a cue at which a player is asked to lift off the button.
    pub const LIFT: f32 = 0.45;
    /// The fewest seconds for which the button must be up before a timed press. Less is a blip.
    pub const LEAST_LIFT: f32 = 0.2;
    /// Seconds before a cue from which a press is its one try, and a lift costs no speed.
    pub const EARLIEST: f32 = 0.8;
    /// Seconds either side of a cue beyond which a press earns nothing.
    pub const WINDOW: f32 = 0.28;
}

/// The word for how a press was timed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Timing {
    /// The press came before its moment.
    Early,
    /// The press came within 35 ms of it.
    Perfect,
    /// The press came after it.
    Late,
}

/// A timed press, judged.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Verdict {
    /// Which gesture it was.
    pub gesture: Gesture,
    /// Seconds by which the press was late, which are negative if it was early.
    pub error: f32,
    /// An estimate of the seconds that it gains on a car whose button is only held. The boost that
    /// it adds to the meter is counted when that is spent.
    pub gained: f32,
    /// How many good gestures in a row the driver has now made.
    pub streak: u32,
}

impl Verdict {
    /// The least quality that keeps a streak going, which is an error of about 110 ms.
    pub const GOOD: f32 = 0.62;

    /// The fraction of its whole reward that a press earns for an error in seconds. It falls
    /// smoothly on both sides, to 0 at [`Cue::WINDOW`].
    pub fn quality_of(error: f32) -> f32 {
        // A hyperbola: straight flanks, so that every millisecond counts, and no corner at the top.
        let fall = |error: f32| (error * error + ROUNDING * ROUNDING).sqrt() - ROUNDING;
        (1.0 - fall(error) / fall(Cue::WINDOW)).max(0.0)
    }

    /// The fraction of its whole reward that this press earned.
    pub fn quality(&self) -> f32 {
        Self::quality_of(self.error)
    }

    /// The word for it.
    pub fn timing(&self) -> Timing {
        match self.error {
            error if error < -PERFECT => Timing::Early,
            error if error > PERFECT => Timing::Late,
            _ => Timing::Perfect,
        }
    }
}

/// What came of a blip of the one button, or a press of the boost button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Blip {
    /// It spent a boost on a clear road.
    Boost,
    /// It spent a boost behind another car, and pulls out to pass.
    Pass,
    /// It spent a boost beside another car, and shoved it.
    Shove,
    /// It spent a boost just ahead of another car, and moves over to cover it.
    Block,
    /// The meter held no whole boost.
    Empty,
    /// It came on a cue, and so was taken for a gesture with too short a lift. It costs nothing.
    ShortLift,
}

impl Blip {
    /// Whether it spent a boost.
    pub fn is_boost(self) -> bool {
        !matches!(self, Self::Empty | Self::ShortLift)
    }
}
