//! How much is spent on the picture, and finding how much can be.

use serde::{Deserialize, Serialize};
use switchback_render::Shading;

/// Seconds over which frames are judged, and the longest that the middle one of them may take.
const SPELL: f64 = 2.0;
const SLOWEST: f64 = 1.0 / 40.0;
/// Of the lines of the lowest level, at each step below it.
const SHARES: [f32; 4] = [1.0, 0.8, 0.65, 0.5];

/// A level of quality.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Quality {
    /// Plain light with no shadows, a nearer horizon, fewer trees and fans, and at most 540 lines.
    Low,
    /// Shadows, and at most 1,080 lines.
    Medium,
    /// Anti-aliasing too, and every pixel of the window.
    High,
}

impl Quality {
    /// The most pixels along the shorter side of the picture.
    pub(crate) fn lines(self) -> f32 {
        match self {
            Self::Low => 540.0,
            Self::Medium => 1080.0,
            Self::High => f32::MAX,
        }
    }

    /// The share of the usual distance at which things are still drawn.
    pub(crate) fn reach(self) -> f32 {
        if self == Self::Low { 0.4 } else { 1.0 }
    }

    pub(crate) fn shading(self) -> Shading {
        match self {
            Self::Low => Shading::Coarse,
            Self::Medium => Shading::Fine,
            Self::High => Shading::Smooth,
        }
    }
}

/// Steps down from the highest level for as long as frames are slow, and below the lowest it sheds
/// pixels. It takes those back when frames have long been quick.
pub struct Governor {
    pub level: Quality,
    /// How many times the picture has been made smaller.
    shrunk: usize,
    frames: Vec<f64>,
    /// The longest that a frame may take, and the middle one before any pixels were shed.
    slowest: f64,
    unshrunk: f64,
    /// Quick spells in a row, and how many must pass before a step up.
    calm: u32,
    patience: u32,
}

impl Default for Governor {
    fn default() -> Self {
        Self {
            level: Quality::High,
            shrunk: 0,
            frames: Vec::new(),
            slowest: SLOWEST,
            unshrunk: 0.0,
            calm: 0,
            patience: 4,
        }
    }
}

impl Governor {
    /// The share of the level's lines that are drawn.
    pub fn sharpness(&self) -> f32 {
        SHARES[self.shrunk]
    }

    pub fn note_frame(&mut self, seconds: f64) {
        // One long frame is a track being loaded, which says nothing of the rest.
        self.frames.push(seconds.min(0.5));
        if self.frames.iter().sum::<f64>() > SPELL {
            self.frames.sort_by(f64::total_cmp);
            self.judge(self.frames[self.frames.len() / 2]);
            self.frames.clear();
        }
    }

    fn judge(&mut self, middle: f64) {
        self.calm = if middle < 0.75 * self.slowest {
            self.calm + 1
        } else {
            0
        };
        if self.shrunk > 0 && self.calm >= self.patience {
            // Each try is rarer than the last, so that the picture settles.
            (self.shrunk, self.calm, self.patience) = (self.shrunk - 1, 0, 2 * self.patience);
        } else if middle > self.slowest {
            match self.level {
                Quality::High => self.level = Quality::Medium,
                Quality::Medium => self.level = Quality::Low,
                _ if self.shrunk == 0 => (self.shrunk, self.unshrunk) = (1, middle),
                _ if self.shrunk + 1 < SHARES.len() => self.shrunk += 1,
                // Fewer pixels were no help: the screen is held to this rate, as to save a battery.
                _ if (middle / self.unshrunk - 1.0).abs() < 0.05 => {
                    (self.shrunk, self.slowest) = (0, 1.2 * middle)
                }
                _ => {}
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// After ten minutes in which a frame takes some milliseconds, but for a hitch now and then.
    fn run(governor: &mut Governor, milliseconds: impl Fn(&Governor) -> f32) -> (Quality, f32) {
        for frame in 0..20_000 {
            governor.note_frame(if frame % 50 == 0 {
                3.0
            } else {
                f64::from(milliseconds(governor)) / 1000.0
            });
        }
        (governor.level, governor.sharpness())
    }

    #[test]
    fn it_settles_on_the_best_level_that_is_quick_enough_whatever_the_hitches() {
        for (milliseconds, wanted) in [
            ([5.0, 9.0, 16.7], Quality::High),
            ([9.0, 20.0, 40.0], Quality::Medium),
            ([20.0, 90.0, 300.0], Quality::Low),
        ] {
            assert_eq!(
                run(&mut Governor::default(), |now| milliseconds
                    [now.level as usize]),
                (wanted, 1.0)
            );
        }
    }

    #[test]
    fn it_sheds_pixels_only_while_that_helps() {
        let mut governor = Governor::default();
        assert_eq!(
            run(&mut governor, |now| 50.0
                * now.sharpness()
                * now.sharpness()),
            (Quality::Low, 0.65)
        );
        assert_eq!(run(&mut governor, |_| 16.7).1, 1.0);
        assert_eq!(run(&mut Governor::default(), |_| 33.3).1, 1.0);
    }
}
