//! How much is spent on the picture, and finding how much can be.

use serde::{Deserialize, Serialize};

/// Seconds over which frames are judged, and the longest that the middle one of them may take.
const SPELL: f64 = 2.0;
const SLOWEST: f64 = 1.0 / 40.0;

/// A level of quality.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Quality {
    /// No shadows, a nearer horizon, and at most 540 lines.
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
        if self == Self::Low { 0.5 } else { 1.0 }
    }
}

/// Steps down from the highest level for as long as frames are slow.
pub struct Governor {
    pub level: Quality,
    frames: Vec<f64>,
}

impl Default for Governor {
    fn default() -> Self {
        Self {
            level: Quality::High,
            frames: Vec::new(),
        }
    }
}

impl Governor {
    pub fn note_frame(&mut self, seconds: f64) {
        // One long frame is a track being loaded, which says nothing of the rest.
        self.frames.push(seconds.min(0.2));
        if self.frames.iter().sum::<f64>() > SPELL {
            self.frames.sort_by(f64::total_cmp);
            if self.frames[self.frames.len() / 2] > SLOWEST {
                self.level = if self.level == Quality::High {
                    Quality::Medium
                } else {
                    Quality::Low
                };
            }
            self.frames.clear();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_settles_on_the_best_level_that_is_quick_enough_whatever_the_hitches() {
        for (milliseconds, wanted) in [
            ([5.0, 9.0, 16.7], Quality::High),
            ([9.0, 20.0, 40.0], Quality::Medium),
            ([50.0, 90.0, 300.0], Quality::Low),
        ] {
            let mut governor = Governor::default();
            for frame in 0..2000 {
                governor.note_frame(if frame % 50 == 0 {
                    3.0
                } else {
                    milliseconds[governor.level as usize] / 1000.0
                });
            }
            assert_eq!(governor.level, wanted);
        }
    }
}
