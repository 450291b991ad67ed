//! Watching a replay, and what can be done with it.

use super::clip::SaveClip;
use super::photo::Photo;
use super::timeline;
use super::transport::{Command, Transport};
use crate::GameError;
use crate::app::notices::{Failure, Notice};
use crate::app::{
    Context, Incoming, Interface, Next, Role, Screen, Transition, Viewport, pop, push, stay,
};
use crate::audio::{Soundscape, ambience};
use crate::i18n::{errors, format, names};
use crate::input::{Input, MenuKey};
use crate::ui::hud::dials;
use crate::ui::style::{GLASS, WHITE};
use crate::ui::toolbar::{self, Tool};
use crate::ui::{Canvas, icons};
use crate::view::camera::View;
use crate::view::stage::{Overlay, Subject};
use eframe::egui::{Align2, Key, Rect, Vec2, pos2, vec2};
use std::sync::Arc;

use switchback_content::storage::file_stem;
use switchback_content::{Replay, save_replay};

/// Seconds that a skip moves.
const SKIP: isize = 5;

#[derive(Clone, Copy)]
pub enum Action {
    Transport(Command),
    /// Race it as a ghost.
    Race,
    Photo,
    SaveClip,
    Keep,
    Export,
    Back,
}

pub struct Viewer {
    pub transport: Transport,
    title: String,
}

impl Viewer {
    pub fn new(cx: &mut Context, replay: Arc<Replay>) -> Result<Self, GameError> {
        let play = cx.garage.playback(&replay)?;
        Ok(Self {
            title: names::replay(&replay.summary()),
            transport: Transport::new(replay, play),
        })
    }

    pub fn with_view(mut self, view: Option<View>) -> Self {
        self.transport.view = view.unwrap_or(self.transport.view);
        self
    }

    fn tools(&self) -> Vec<Tool<Action>> {
        let (transport, play) = (&self.transport, self.transport.play.own());
        let tool = |label, icon, command| Tool::new(label, icon, Action::Transport(command));
        let (verb, icon) = if transport.is_paused {
            (t!("play"), icons::PLAY)
        } else {
            (t!("pause"), icons::PAUSE)
        };
        let driver = if play.watched() == play.session.player_car() && !play.session.is_party() {
            t!("replay-player")
        } else {
            play.livery(play.watched()).name
        };
        vec![
            Tool::new(t!("back"), icons::BACK, Action::Back),
            tool(
                t!("replay-skip-back", seconds = SKIP),
                icons::REWIND,
                Command::Skip(-SKIP),
            ),
            tool(verb, icon, Command::PlayOrPause).bright(),
            tool(
                t!("replay-skip-on", seconds = SKIP),
                icons::BOOST,
                Command::Skip(SKIP),
            ),
            tool(
                format::percent((100.0 * transport.speed()) as u32),
                icons::CLOCK,
                Command::NextSpeed,
            ),
            tool(driver, icons::CAR, Command::NextCar).only_if(play.race().cars().len() > 1),
            tool(
                transport
                    .free
                    .map_or_else(|| transport.view.title(), |_| t!("camera-free")),
                icons::CAMERA,
                Command::NextCamera,
            ),
            Tool::new(t!("photo"), icons::FRAME, Action::Photo),
            Tool::new(t!("clip-save"), icons::FILM, Action::SaveClip).single(),
            Tool::new(t!("replay-race"), icons::FLAG, Action::Race),
            Tool::new(t!("replay-keep"), icons::SAVE, Action::Keep),
            Tool::new(t!("replay-export"), icons::SHARE, Action::Export),
        ]
    }
}

fn key_action(canvas: &Canvas, key: MenuKey) -> Action {
    let is_camera = canvas
        .context()
        .input(|state| state.key_pressed(Key::C) || state.key_pressed(Key::F1));
    Action::Transport(match key {
        _ if is_camera => Command::NextCamera,
        MenuKey::Back => return Action::Back,
        MenuKey::Left => Command::Skip(-SKIP),
        MenuKey::Right => Command::Skip(SKIP),
        MenuKey::Up => Command::NextCar,
        MenuKey::Down => Command::NextSpeed,
        _ => Command::PlayOrPause,
    })
}

impl Interface for Viewer {
    type Action = Action;

    fn show(&mut self, cx: &Context, canvas: &Canvas, input: &mut Input) -> Option<Action> {
        if let Some(camera) = &mut self.transport.free {
            let surface = canvas.surface();
            camera.follow(
                &surface.response,
                surface.contact.map_or(Vec2::ZERO, |contact| contact.delta),
            );
        }
        let (play, size) = (&self.transport.play.own(), canvas.size());
        if play.race().cars().len() > 1 {
            dials::position(canvas, play, pos2(26.0, 26.0));
        }
        dials::times(canvas, play, pos2(size.x - 216.0, 26.0), None);
        let bar_height = canvas.finger().max(48.0);
        let (chosen, top) = toolbar::bottom(canvas, self.tools());
        dials::speedometer(
            canvas,
            play,
            pos2(size.x - 98.0, top - bar_height - 78.0),
            cx.settings.miles,
        );
        let width = canvas.measure(&self.title, 19.0).min(size.x - 250.0);
        let plate = Rect::from_min_size(
            pos2(32.0, top - bar_height - 38.0),
            vec2(width + 30.0, 34.0),
        );
        canvas.plate(plate, GLASS);
        canvas.fitted(
            plate.center(),
            Align2::CENTER_CENTER,
            &self.title,
            19.0,
            width,
            WHITE,
        );
        canvas.label(plate, &self.title);
        let bar = Rect::from_min_size(
            pos2(32.0, top - bar_height),
            vec2(size.x - 64.0, bar_height),
        );
        let scrubbed = timeline::show(canvas, &self.transport, bar)
            .map(|tick| Action::Transport(Command::Seek(tick)));
        chosen
            .or(scrubbed)
            .or(input.menu_keys().map(|key| key_action(canvas, key)).next())
    }

    fn act(&mut self, cx: &mut Context, action: Action) -> Next {
        let replay = self.transport.replay.clone();
        match action {
            Action::Back => return pop(),
            Action::Race => return Ok(Transition::Open(Incoming::Challenge(replay))),
            Action::Transport(command) => self.transport.ask(command),
            Action::Photo => {
                self.transport.is_paused = true;
                return push(Photo::new(
                    self.transport.play.clone(),
                    self.transport.free,
                    file_stem(&self.title),
                ));
            }
            Action::SaveClip => {
                return push(SaveClip::new(&self.transport, file_stem(&self.title)));
            }
            Action::Export => cx.download(cx.replay_file(&replay)?)?,
            Action::Keep => {
                let failure = Failure {
                    text: t!("replay-not-kept"),
                    download: cx.replay_file(&replay)?,
                };
                let news = |_| Notice::news(t!("replay-kept"));
                cx.report_write(save_replay(&*cx.files, &replay).map(news), failure);
            }
        }
        if matches!(action, Action::Export | Action::Keep)
            && let Some(fault) = replay.model_faults(&*cx.files).first()
        {
            return Err(GameError::Refused(t!(
                "replay-without-model",
                cause = errors::content(fault)
            )));
        }
        stay()
    }

    fn is_quiet(action: &Action) -> bool {
        matches!(action, Action::Transport(_))
    }
}

impl Screen for Viewer {
    fn is_watched(&self) -> bool {
        !self.transport.is_paused
    }

    fn update(&mut self, _: &mut Context, _: &mut Input, seconds: f64) -> Next {
        self.transport.advance(seconds);
        stay()
    }

    fn viewports<'a>(&'a self, cx: &'a Context, aspect: f32) -> Vec<Viewport<'a>> {
        let (own, overlay) = (
            self.transport.play.own(),
            Overlay {
                guide: cx.settings.guide,
                ..Overlay::default()
            },
        );
        Viewport::whole(Subject::Race(own, overlay), self.transport.camera(aspect))
    }

    fn soundscape(&self, cx: &mut Context, _: Soundscape) -> Soundscape {
        let play = &self.transport.play;
        if self.transport.is_paused {
            ambience(play.setting.theme, 0.0)
        } else {
            cx.listener.race(play, &self.transport.camera(1.8))
        }
    }

    fn role(&self) -> Role {
        Role::Tool
    }

    fn skip_to(&mut self, _: &mut Context, time: f64) -> Next {
        let (play, end) = (
            &mut self.transport.play,
            self.transport.replay.tape().ticks(),
        );
        while play.race().time() < time && play.session.ticks() < end {
            play.step(&[]);
        }
        stay()
    }
}
