//! One frame of the game in egui, apart from drawing the scene.

use super::{Game, Incoming};
use crate::input::{Ages, Input};
use crate::ui::Canvas;
use eframe::egui::{self, Event};
use glam::Vec3;
use switchback_render::Camera;

pub struct Shell {
    pub game: Game,
    pub input: Input,
}

impl Shell {
    pub fn new(game: Game) -> Self {
        Self {
            game,
            input: Input::default(),
        }
    }

    /// Takes in what has been pressed, pasted and dropped in the seconds since the last frame.
    pub fn listen(&mut self, context: &egui::Context, seconds: f64, mut ages: Ages) {
        self.input.begin_frame(seconds);
        let (events, dropped) =
            context.input(|state| (state.raw.events.clone(), state.raw.dropped_files.clone()));
        for event in events {
            let age = ages.take(&event);
            match event {
                // The key that leaves a text field does no more.
                Event::Key { pressed: true, .. } | Event::Paste(_)
                    if self.input.pointers.is_typing => {}
                Event::Paste(text) => self.game.paste(&text),
                event => self.input.as_of(age, |input| input.window_event(&event)),
            }
        }
        if !dropped.is_empty() {
            let paths = dropped.iter().map(|file| file.path().to_owned());
            self.game.open(Incoming::Files(paths.collect()));
        }
    }

    /// Draws the screen over the scene, and ends the frame.
    pub fn show(&mut self, ui: &egui::Ui) {
        let area = ui.max_rect();
        if area.is_positive() {
            let seen = self
                .game
                .viewports(area.aspect_ratio())
                .first()
                .map(|view| view.camera);
            let camera = seen.unwrap_or(Camera::new(Vec3::ZERO, Vec3::Z, 1.0));
            let canvas = Canvas::new(ui, area, &camera, &self.input.pointers);
            self.game.show(&canvas, &mut self.input);
        }
        self.input.pointers.is_typing = ui.ctx().text_edit_focused();
        self.input.end_frame();
    }
}
