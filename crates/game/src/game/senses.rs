//! What is seen, heard and felt of the game as it stands.

use super::Game;
use crate::camera::{coverage, filmed};
use crate::effects::Rumble;
use crate::input::Device;
use crate::sound::{Listener, Soundscape, music};
use crate::stage::{Overlay, Subject};
use crate::{Screen, View};
use eframe::egui::{Rect, pos2, vec2};
use switchback_render::Camera;

impl Game {
    /// The share of a window of some shape that each view takes.
    pub fn views(&self, aspect: f32) -> Vec<Rect> {
        let is_split =
            matches!(self.screen, Screen::Race | Screen::Pause) && self.play.pack.is_none();
        let count = if is_split {
            self.play.cockpits().len()
        } else {
            1
        };
        let (columns, rows) = match count {
            1 => (1, 1),
            2 if aspect > 1.0 => (2, 1),
            _ if aspect < 0.7 || count == 2 => (1, count),
            _ => (2, 2),
        };
        let size = vec2(1.0 / columns as f32, 1.0 / rows as f32);
        // Of three, the last has the whole of its row.
        let own = |index: usize| {
            if index + 1 == count && index.is_multiple_of(columns) {
                vec2(1.0, size.y)
            } else {
                size
            }
        };
        (0..count)
            .map(|index| {
                Rect::from_min_size(
                    pos2(
                        (index % columns) as f32 * size.x,
                        (index / columns) as f32 * size.y,
                    ),
                    own(index),
                )
            })
            .collect()
    }

    pub fn subject(&self, view: usize) -> Subject<'_> {
        let overlay = Overlay {
            guide: self.settings.guide,
            ..self.debug.overlay()
        };
        match self.screen {
            Screen::Think if let Some(thinker) = &self.thinker => Subject::Thinking(thinker),
            Screen::Editor | Screen::Tracks if let Some(editor) = &self.editor => {
                Subject::Editing(editor, self.workshop.model())
            }
            Screen::Finale if let Some((screening, _)) = &self.screening => {
                Subject::Scene(screening)
            }
            Screen::Director if let Some(director) = &self.director => director.lens().map_or(
                Subject::Directing(&director.editor, director.screening()),
                Subject::Scene,
            ),
            Screen::Piece if let Some(tool) = &self.piece_tool => Subject::Piece(tool),
            Screen::Replay if let Some((viewer, _)) = &self.viewer => {
                Subject::Race(viewer.play.own(), overlay)
            }
            Screen::Garage | Screen::Podium => Subject::Show(&self.showroom),
            _ => Subject::Race(
                self.play.cockpits().nth(view).unwrap_or(self.play.own()),
                overlay,
            ),
        }
    }

    pub fn camera(&self, view: usize, aspect: f32) -> Camera {
        let kind = match self.screen {
            _ if self.looking_back.get(view) == Some(&true) => View::Back,
            Screen::Race | Screen::Playground | Screen::Pause => self.settings.camera,
            Screen::Replay if let Some((viewer, _)) = &self.viewer => viewer.view,
            Screen::Director if let Some(director) = &self.director => {
                return director.camera(aspect);
            }
            Screen::Flyover if let Some((flyover, time)) = &self.flyover => {
                let camera = filmed(flyover.frame(coverage(self.play.race()), *time), aspect);
                let height = camera.eye.y - self.play.own().car().body().position.y;
                return camera.with_range((height / 22.0).clamp(1.0, 8.0));
            }
            _ if self.settings.reduced_motion => View::Chase,
            Screen::Title | Screen::Results => View::Tv,
            _ => View::Chase,
        };
        let mut camera = match self.subject(view) {
            Subject::Race(play, _) => play.camera(kind, aspect),
            Subject::Thinking(thinker) => thinker.camera(aspect),
            Subject::Editing(editor, _) | Subject::Directing(editor, _) => {
                editor.orbit.camera(aspect)
            }
            Subject::Scene(screening) => screening.camera(aspect),
            Subject::Piece(tool) => tool.orbit.camera(aspect),
            Subject::Show(room) => room.camera(aspect),
        };
        if self.screen == Screen::Title {
            // The car goes where the tiles are not: to the right of them, or above them.
            let (reach, right) = (
                libm::tanf(camera.field_of_view / 2.0),
                camera.forward.cross(camera.up).normalize_or_zero(),
            );
            camera.forward -= if aspect > 1.0 {
                right * 0.42 * reach * aspect
            } else {
                camera.up * 0.15 * reach
            };
        }
        camera
    }

    pub fn soundscape(&mut self) -> Soundscape {
        let (camera, listener) = (self.camera(0, 1.8), &mut self.listener);
        let quiet = Soundscape {
            tune: music(self.play.theme),
            ..Soundscape::default()
        };
        let scape = match self.screen {
            Screen::Race | Screen::Playground => listener.race(&self.play, &camera),
            Screen::Replay
                if let Some((viewer, _)) =
                    self.viewer.as_ref().filter(|viewer| !viewer.0.is_paused) =>
            {
                listener.race(&viewer.play, &camera)
            }
            Screen::Finale if let Some((screening, _)) = &self.screening => {
                Listener::scene(&screening.take, self.workshop.car().spec(), screening.time)
            }
            Screen::Podium => Soundscape {
                crowd: 1.0,
                ..quiet
            },
            Screen::Flyover | Screen::Results | Screen::Garage => Soundscape {
                crowd: 0.4,
                ..quiet
            },
            // An engine idles while its volume is set.
            Screen::Options if self.page == 1 => Soundscape {
                engines: listener.race(&self.play, &camera).engines,
                ..quiet
            },
            _ => quiet,
        };
        let volumes = [
            self.settings.engine_volume,
            self.settings.effects_volume,
            self.settings.music_volume,
        ]
        .map(|percent| percent.min(100) as f32 / 100.0);
        Soundscape {
            volumes: volumes.map(|volume| volume * volume.sqrt()),
            ..scape
        }
    }

    /// For the pad that was last pressed.
    pub fn rumble(&self, pad: Option<usize>) -> Rumble {
        let holds = |own: &crate::play::Cockpit| {
            own.player().is_some_and(|player| {
                player.device.is_none() || player.device == pad.map(Device::Pad)
            })
        };
        self.play
            .cockpits()
            .find(holds)
            .filter(|_| self.is_driving() && !self.autopilot)
            .map(|own| own.rumble())
            .unwrap_or_default()
    }
}
