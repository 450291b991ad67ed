//! The levels of graphics quality, and the governor that picks one from the frame times.

use serde::{Deserialize, Serialize};
use switchback_render::Shading;

/// Seconds of frames that are gathered and judged together.
const WINDOW: f64 = 2.0;
/// The longest median frame time that is acceptable, in seconds.
const FRAME_BUDGET: f64 = 1.0 / 40.0;
/// The longest that a screen is taken to hold each frame, whatever is drawn: 30 a second, less a little.
const SLOWEST_CAP: f64 = 1.0 / 28.0;
/// The fraction of the lowest level's lines that is drawn, at each step below that level.
const RESOLUTION_SCALES: [f32; 4] = [1.0, 0.8, 0.65, 0.5];

/// A level of quality.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Quality {
    /// Light at each vertex with no cast shadows, fewer and simpler trees, no grass, and at most 540 lines.
    Low,
    /// Shadows, and at most 1,080 lines.
    Medium,
    /// Far shadows, bloom and anti-aliasing too, and every pixel of the window.
    High,
}

impl Quality {
    /// The level's name in the settings file and in the catalogue.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Low => "low",
            Self::Medium => "medium",
            Self::High => "high",
        }
    }

    /// The most pixels along the shorter side of the picture.
    pub(crate) fn lines(self) -> f32 {
        match self {
            Self::Low => 540.0,
            Self::Medium => 1080.0,
            Self::High => f32::MAX,
        }
    }

    /// The fraction of the usual draw distance at which things are still drawn.
    pub(crate) fn reach(self) -> f32 {
        if self == Self::Low { 0.8 } else { 1.0 }
    }

    pub(crate) fn shading(self) -> Shading {
        match self {
            Self::Low => Shading::Coarse,
            Self::Medium => Shading::Fine,
            Self::High => Shading::Smooth,
        }
    }
}

/// Lowers the quality for as long as frames are slow, and below the lowest level lowers the
/// resolution. It restores the resolution when frames have long been quick.
pub struct Governor {
    pub level: Quality,
    /// The index in [`RESOLUTION_SCALES`] of the present resolution.
    scale_step: usize,
    /// The seconds that each frame of the present window took.
    frames: Vec<f64>,
    /// The longest median frame time that is acceptable on this screen, in seconds.
    budget: f64,
    /// Each level that has been too slow since frames were last quick enough, with its median frame time
    /// at full resolution, in seconds.
    descent: Vec<(Quality, f64)>,
    /// How many windows in a row have been quick.
    quick_windows: u32,
    /// How many quick windows in a row raise the resolution by a step.
    patience: u32,
}

impl Default for Governor {
    fn default() -> Self {
        Self {
            level: Quality::High,
            scale_step: 0,
            frames: Vec::new(),
            budget: FRAME_BUDGET,
            descent: Vec::new(),
            quick_windows: 0,
            patience: 4,
        }
    }
}

impl Governor {
    /// The fraction of the level's lines that are drawn.
    pub fn resolution_scale(&self) -> f32 {
        RESOLUTION_SCALES[self.scale_step]
    }

    /// The screen shows a frame no oftener than once in some seconds, as in a phone's low-power mode.
    #[cfg(any(test, target_arch = "wasm32"))]
    pub fn note_cap(&mut self, seconds: f64) {
        self.budget = FRAME_BUDGET.max(1.2 * seconds.min(SLOWEST_CAP));
    }

    pub fn note_frame(&mut self, seconds: f64) {
        // One long frame is a track being loaded, which says nothing of the rest.
        self.frames.push(seconds.min(0.5));
        if self.frames.iter().sum::<f64>() > WINDOW {
            self.frames.sort_by(f64::total_cmp);
            self.judge(self.frames[self.frames.len() / 2]);
            self.frames.clear();
        }
    }

    fn judge(&mut self, median: f64) {
        self.quick_windows = if median < 0.75 * self.budget {
            self.quick_windows + 1
        } else {
            0
        };
        if self.scale_step > 0 && self.quick_windows >= self.patience {
            // Each try is rarer than the last, so that the picture settles.
            self.scale_step -= 1;
            self.quick_windows = 0;
            self.patience *= 2;
        } else if median > self.budget {
            self.descend(median);
        } else {
            self.descent.clear();
        }
        // Any cap has been lifted.
        if median < FRAME_BUDGET {
            self.budget = FRAME_BUDGET;
        }
    }

    fn descend(&mut self, median: f64) {
        if self.scale_step == 0 {
            self.descent.push((self.level, median));
        }
        // Frames that are slower than any cap are those of a busy processor, which no level would suit better than Low.
        let is_as_quick = |&&(level, before): &&(Quality, f64)| {
            (median / before - 1.0).abs() < 0.05 && (median <= SLOWEST_CAP || level == Quality::Low)
        };
        match self.level {
            Quality::High => self.level = Quality::Medium,
            Quality::Medium => self.level = Quality::Low,
            _ if self.scale_step + 1 < RESOLUTION_SCALES.len() => self.scale_step += 1,
            // Drawing less was no help: the screen is held to this rate, as to save a battery.
            _ if let Some(&(best, _)) = self.descent.iter().find(is_as_quick) => {
                (self.level, self.scale_step, self.budget) = (best, 0, 1.2 * median);
                self.descent.clear();
            }
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The level and the resolution scale after 20,000 frames that each take `milliseconds`, but
    /// for a hitch in every fifty.
    fn run(governor: &mut Governor, milliseconds: impl Fn(&Governor) -> f32) -> (Quality, f32) {
        for frame in 0..20_000 {
            governor.note_frame(if frame % 50 == 0 {
                3.0
            } else {
                f64::from(milliseconds(governor)) / 1000.0
            });
        }
        (governor.level, governor.resolution_scale())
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
                * now.resolution_scale()
                * now.resolution_scale()),
            (Quality::Low, 0.65)
        );
        assert_eq!(run(&mut governor, |_| 16.7).1, 1.0);
    }

    #[test]
    fn a_busy_processor_is_not_taken_for_a_cap() {
        assert_eq!(
            run(&mut Governor::default(), |_| 100.0),
            (Quality::Low, 1.0)
        );
    }

    #[test]
    fn a_cap_of_30_frames_a_second_is_not_taken_for_a_slow_device() {
        let mut governor = Governor::default();
        assert_eq!(run(&mut governor, |_| 33.3), (Quality::High, 1.0));
        // With the cap lifted, the same 33 ms is slow.
        run(&mut governor, |_| 16.7);
        let slow = |now: &Governor| [9.0, 16.7, 33.3][now.level as usize];
        assert_eq!(run(&mut governor, slow), (Quality::Medium, 1.0));
        let both = |now: &Governor| [33.3, 33.3, 66.7][now.level as usize];
        assert_eq!(run(&mut Governor::default(), both), (Quality::Medium, 1.0));

        let mut told = Governor::default();
        told.note_cap(0.0333);
        for _ in 0..1000 {
            told.note_frame(0.0333);
            assert_eq!(told.level, Quality::High);
        }
    }
}
