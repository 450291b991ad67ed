//! The tone that rises to a timed press, so that it can be played by ear.

use super::signal::{Smoother, frequency, sine};

/// Seconds before the press at which the tone begins, softly.
const BEGINS: f32 = 0.85;
/// Seconds before the press at which it grows loud, which is when to lift.
const SWELLS: f32 = 0.5;
/// The MIDI note on which it ends, an octave over the one on which it begins.
const TOP: f32 = 84.0;

#[derive(Default)]
pub struct MarkTone {
    /// What the last frame gave.
    told: Option<f32>,
    /// Seconds to the press. It counts down between frames, so that the tone ends on the very sample.
    left: f32,
    level: Smoother,
    phase: f32,
}

impl MarkTone {
    pub fn next(&mut self, told: Option<f32>, step: f32) -> f32 {
        if told != self.told {
            (self.told, self.left) = (told, told.unwrap_or(0.0));
        }
        self.left = (self.left - step).max(0.0);
        let level = match self.left {
            ..=0.0 | BEGINS.. => 0.0,
            ..SWELLS => 0.2,
            _ => 0.06,
        };
        let level = self.level.towards(level, 0.004, step);
        if level < 1e-4 {
            return 0.0;
        }
        let pitch = TOP - 12.0 * (self.left / BEGINS).min(1.0);
        self.phase = (self.phase + frequency(pitch) * step).fract();
        level * sine(self.phase)
    }
}
