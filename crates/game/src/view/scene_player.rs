//! Plays a cinematic scene: the time that it has reached, and the car that stars in it.

use crate::view::camera::filmed;
use crate::view::roster;
use std::sync::Arc;
use switchback_cinema::{Merging, Take};
use switchback_content::CarModel;
use switchback_model::Color;
use switchback_render::Camera;

pub struct ScenePlayer {
    pub take: Take,
    pub model: Arc<CarModel>,
    pub paint: Color,
    /// Seconds from the start of the scene.
    pub time: f64,
    pub merging: Merging,
    /// Whether confetti is left out.
    pub is_calm: bool,
    /// Whether the draw count and frame time are shown. The scene repeats while they are.
    pub shows_figures: bool,
}

impl ScenePlayer {
    pub fn new(take: Take, model: Arc<CarModel>) -> Self {
        Self {
            take,
            model,
            paint: roster::you().paint,
            time: 0.0,
            merging: Merging::Whole,
            is_calm: false,
            shows_figures: false,
        }
    }

    /// Plays on for `seconds`, and returns whether the scene has ended.
    pub fn advance(&mut self, seconds: f64) -> bool {
        self.time = (self.time + seconds).min(self.take.scene().seconds);
        self.time >= self.take.scene().seconds
    }

    /// Steps through a cycle: the figures appear with an unmerged crowd, each step merges it
    /// further, and the last hides the figures, unless it `keeps_figures`.
    pub fn step_merging(&mut self, keeps_figures: bool) {
        (self.merging, self.shows_figures) = match (self.merging, self.shows_figures) {
            (_, false) => (Merging::None, true),
            (Merging::None, _) => (Merging::ByCharacter, true),
            (Merging::ByCharacter, _) => (Merging::ByOutfit, true),
            (Merging::ByOutfit, _) => (Merging::Whole, true),
            _ if keeps_figures => (Merging::None, true),
            _ => (Merging::Whole, false),
        };
    }

    pub fn camera(&self, aspect: f32) -> Camera {
        filmed(self.take.frame(self.time), aspect)
    }
}
