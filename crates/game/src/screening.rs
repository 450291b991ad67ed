//! A scene being watched: where in it, and with which car.

use crate::camera::filmed;
use crate::roster;
use std::sync::Arc;
use switchback_cinema::{Merging, Take};
use switchback_content::CarModel;
use switchback_model::Color;
use switchback_render::Camera;

pub struct Screening {
    pub take: Take,
    pub model: Arc<CarModel>,
    pub paint: Color,
    pub time: f64,
    pub merging: Merging,
    /// No confetti falls.
    pub is_calm: bool,
    /// Draws and frame time show, and the scene repeats.
    pub shows_figures: bool,
}

impl Screening {
    pub fn new(take: Take, model: Arc<CarModel>) -> Self {
        Self {
            take,
            model,
            paint: roster::livery(0, true).paint,
            time: 0.0,
            merging: Merging::Whole,
            is_calm: false,
            shows_figures: false,
        }
    }

    /// Returns whether it has come to its end.
    pub fn advance(&mut self, seconds: f64) -> bool {
        self.time = (self.time + seconds).min(self.take.scene().seconds);
        self.time >= self.take.scene().seconds
    }

    /// Shows the figures, then goes from the least merged crowd to the most, and then hides them.
    pub fn step_merging(&mut self) {
        (self.merging, self.shows_figures) = match (self.merging, self.shows_figures) {
            (_, false) => (Merging::None, true),
            (Merging::None, _) => (Merging::ByCharacter, true),
            (Merging::ByCharacter, _) => (Merging::ByOutfit, true),
            (Merging::ByOutfit, _) => (Merging::Whole, true),
            _ => (Merging::Whole, false),
        };
    }

    pub fn camera(&self, aspect: f32) -> Camera {
        filmed(self.take.frame(self.time), aspect)
    }
}
