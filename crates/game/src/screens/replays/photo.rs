//! Photo mode: one moment of a replay, framed by hand and saved with no interface on it.

use crate::GameError;
use crate::app::{Capture, Context, Interface, Next, Role, Screen, Viewport, pop, stay};
use crate::audio::{Soundscape, ambience};
use crate::i18n::format;
use crate::input::{Input, MenuKey};
use crate::ui::style::GLASS;
use crate::ui::toolbar::{self, Tool};
use crate::ui::{Canvas, icons};
use crate::view::free_camera::FreeCamera;
use crate::view::race::PresentedRace;
use crate::view::stage::{Overlay, Subject};
use eframe::egui::{Align2, Vec2, pos2, vec2};
use switchback_model::Texture;

/// Pixels along the longer side of a photo.
const PIXELS: f32 = 1920.0;
/// How far a key turns the camera, as a fraction of the picture's shorter side.
const KEY_SWING: f32 = 0.05;

#[derive(Clone, Copy)]
pub enum Action {
    Frame(FreeCamera),
    Save,
    Back,
}

pub struct Photo {
    play: PresentedRace,
    /// The file's name, without its extension.
    stem: String,
    camera: FreeCamera,
    /// The window's width over its height, which the photo has too.
    aspect: f32,
    has_moved: bool,
    is_saving: bool,
}

impl Photo {
    pub fn new(play: PresentedRace, camera: Option<FreeCamera>, stem: String) -> Self {
        Self {
            camera: camera.unwrap_or_else(|| FreeCamera::new(&play.own())),
            play,
            stem,
            aspect: 1.0,
            has_moved: false,
            is_saving: false,
        }
    }

    fn changed(&self, change: impl FnOnce(&mut FreeCamera)) -> Action {
        let mut camera = self.camera;
        camera.change(change);
        Action::Frame(camera)
    }

    fn tools(&self) -> Vec<Tool<Action>> {
        let camera = &self.camera;
        let steps = |step: fn(&mut FreeCamera, f32)| {
            [-1.0, 1.0].map(|way| self.changed(|own| step(own, way)))
        };
        vec![
            Tool::new(t!("back"), icons::BACK, Action::Back),
            Tool::stepper(
                t!("photo-distance"),
                format::metres(camera.distance.round().into()),
                steps(|own, way| own.distance += way * (0.15 * own.distance).max(1.0)),
            ),
            Tool::stepper(
                t!("photo-lens"),
                format::degrees(camera.lens.into()),
                steps(|own, way| own.lens += 5.0 * way),
            ),
            Tool::stepper(
                t!("photo-tilt"),
                format::degrees(camera.roll.into()),
                steps(|own, way| own.roll += 5.0 * way),
            ),
            Tool::stepper(
                t!("photo-aim"),
                format::metres((camera.rise * camera.distance).round().into()),
                steps(|own, way| own.rise += 0.05 * way),
            ),
            Tool::new(t!("photo-save"), icons::SAVE, Action::Save)
                .bright()
                .single(),
        ]
    }

    fn shot(&self, aspect: f32) -> (Subject<'_>, switchback_render::Camera) {
        (
            Subject::Race(self.play.own(), Overlay::default()),
            self.camera.camera(&self.play.own(), aspect),
        )
    }
}

impl Interface for Photo {
    type Action = Action;

    fn show(&mut self, _: &Context, canvas: &Canvas, input: &mut Input) -> Option<Action> {
        let (surface, before) = (canvas.surface(), self.camera);
        self.aspect = canvas.size().x / canvas.size().y;
        self.camera.follow(
            &surface.response,
            surface.contact.map_or(Vec2::ZERO, |contact| contact.delta),
        );
        self.has_moved |= self.camera != before;
        if !self.has_moved {
            canvas.paragraph(
                pos2(canvas.size().x / 2.0, 24.0),
                Align2::CENTER_TOP,
                &t!("photo-about"),
                GLASS,
            );
        }
        let swung = |x: f32, y: f32| self.changed(|own| own.swing(vec2(x, y) * KEY_SWING));
        let key = input.menu_keys().next().map(|key| match key {
            MenuKey::Back => Action::Back,
            MenuKey::Left => swung(1.0, 0.0),
            MenuKey::Right => swung(-1.0, 0.0),
            MenuKey::Up => swung(0.0, 1.0),
            MenuKey::Down => swung(0.0, -1.0),
            _ => Action::Save,
        });
        toolbar::bottom(canvas, self.tools()).0.or(key)
    }

    fn act(&mut self, _: &mut Context, action: Action) -> Next {
        match action {
            Action::Frame(camera) => (self.camera, self.has_moved) = (camera, true),
            Action::Save => self.is_saving = true,
            Action::Back => return pop(),
        }
        stay()
    }

    fn is_quiet(action: &Action) -> bool {
        matches!(action, Action::Frame(_))
    }
}

impl Screen for Photo {
    fn viewports<'a>(&'a self, _: &'a Context, aspect: f32) -> Vec<Viewport<'a>> {
        let (subject, camera) = self.shot(aspect);
        Viewport::whole(subject, camera)
    }

    fn capture(&self) -> Option<Capture<'_>> {
        let size = [self.aspect.min(1.0), self.aspect.recip().min(1.0)]
            .map(|side| (PIXELS * side).round() as u32);
        self.is_saving
            .then(|| Capture::new(self.shot(self.aspect), size))
    }

    fn captured(&mut self, cx: &mut Context, picture: Option<Texture>) -> Next {
        self.is_saving = false;
        let picture = picture.ok_or_else(|| GameError::Refused(t!("picture-lost")))?;
        cx.host
            .export(&format!("{}.png", self.stem), picture.to_png());
        stay()
    }

    fn soundscape(&self, _: &mut Context, _: Soundscape) -> Soundscape {
        ambience(self.play.setting.theme, 0.0)
    }

    fn role(&self) -> Role {
        Role::Tool
    }
}
