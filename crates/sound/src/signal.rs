//! The small parts that sounds are made from.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};
use std::f32::consts::PI;

/// A cheap approximation of the sine of an angle that is given in whole turns.
pub fn sine(turns: f32) -> f32 {
    let half = 2.0 * (turns - turns.floor()) - 1.0;
    let arch = 4.0 * half * (half.abs() - 1.0);
    arch * (0.775 + 0.225 * arch.abs())
}

/// The frequency of a MIDI note number, in Hz.
pub fn frequency(pitch: f32) -> f32 {
    440.0 * libm::exp2f((pitch - 69.0) / 12.0)
}

/// A one-pole low-pass filter, which makes a value follow its target smoothly.
#[derive(Clone, Copy, Default)]
pub struct Smoother(f32);

impl Smoother {
    /// Moves one step towards the target. `lag` is the time constant, in seconds.
    pub fn towards(&mut self, wanted: f32, lag: f32, step: f32) -> f32 {
        // Subnormal numbers are slow to compute with.
        self.0 = if (wanted - self.0).abs() < 1e-6 {
            wanted
        } else {
            self.0 + (wanted - self.0) * step / lag
        };
        self.0
    }
}

#[derive(Clone)]
pub struct Noise(Pcg32);

impl Default for Noise {
    fn default() -> Self {
        Self(Pcg32::seed_from_u64(0))
    }
}

impl Noise {
    /// The next sample of white noise, from −1 to 1.
    pub fn next(&mut self) -> f32 {
        self.0.next_u32() as i32 as f32 / i32::MAX as f32
    }
}

/// A state-variable filter with trapezoidal integrators, which is stable at any frequency.
#[derive(Clone, Copy, Default)]
pub struct Filter([f32; 2]);

impl Filter {
    /// The band-pass output, centred on `middle` Hz.
    pub fn band(&mut self, input: f32, middle: f32, q: f32, step: f32) -> f32 {
        let gain = PI * middle * step;
        let band = (self.0[0] + gain * (input - self.0[1])) / (1.0 + gain * (gain + 1.0 / q));
        self.0 = [2.0 * band - self.0[0], self.0[1] + 2.0 * gain * band];
        band
    }
}
