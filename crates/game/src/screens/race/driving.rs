//! What a race and the playground have in common: people driving, their views and their HUDs.

use super::debug::DebugPanel;
use super::pause::{Order, Pause};
use crate::app::{Context, Next, Viewport, stay};
use crate::audio::{Soundscape, ambience};
use crate::input::{Action, Device, Input, Player, Scheme, ThrottleLatch};
use crate::ui::{Canvas, hud};
use crate::view::camera::View;
use crate::view::effects::Rumble;
use crate::view::race::{PlayerView, PresentedRace};
use crate::view::stage::{Overlay, Subject};
use eframe::egui::{Rect, pos2, vec2};
use std::cell::Cell;
use std::rc::Rc;
use switchback_sim::{Cue, Gesture, TICK};

/// Seconds for which a player with one switch lets the car stand, to pause.
const STANDING: f64 = 4.0;

/// What the HUD asks of the player, beyond what the race itself does.
#[derive(Clone, Copy, Default)]
pub struct Prompts<'a> {
    /// The grid waits for a first press, at this place.
    pub waits_at: Option<&'a str>,
    /// The tuning panel is open, and leaves little room round the car.
    pub is_tuning: bool,
    /// The round arrow starts the race again, in place of a rescue.
    pub restarts: bool,
}

pub struct Driving {
    pub race: PresentedRace,
    /// The player keeps the controls that they were seated with, whatever the settings say.
    pub keeps_scheme: bool,
    /// Some of the race has run slower than real time.
    pub is_slowed: bool,
    /// By seat.
    latches: Vec<ThrottleLatch>,
    looking_back: Vec<bool>,
    /// Seconds for which every player has let their car stand.
    standing_for: f64,
    debug: DebugPanel,
    /// What the pause menu asks for, while that is open.
    paused: Option<Rc<Cell<Order>>>,
    /// It has been driven, so coming to the top again means that another screen had covered it.
    has_started: bool,
    /// How many of this frame's ticks are still to be run.
    ticks_due: u32,
    /// Seconds of the race for each one that passes.
    speed: f64,
}

impl Driving {
    /// `race` must have its players seated.
    pub fn new(race: PresentedRace) -> Self {
        Self {
            latches: vec![ThrottleLatch::default(); race.session.seats().len()],
            race,
            looking_back: Vec::new(),
            standing_for: 0.0,
            debug: DebugPanel::default(),
            paused: None,
            has_started: false,
            keeps_scheme: false,
            is_slowed: false,
            ticks_due: 0,
            speed: 1.0,
        }
    }

    /// The player, if one plays alone with every device.
    fn lone_player(&self) -> Option<&Player> {
        self.race
            .own()
            .player()
            .filter(|player| player.device.is_none())
    }

    /// The pause menu, whose last button has the label `opener` if it does not lead to the title.
    /// `back_steps` is that of the screen which pauses.
    pub fn pause(&mut self, opener: Option<String>, back_steps: isize) -> Pause {
        let order = Rc::new(Cell::new(Order::Resume));
        (self.paused, self.standing_for) = (Some(order.clone()), 0.0);
        Pause::new(
            order,
            self.race.is_playground(),
            self.lone_player().is_some(),
            opener,
            back_steps,
        )
    }

    /// Call when the screen comes to the top. Returns what the pause menu asked for. A race that
    /// any other screen has covered stays paused.
    pub fn resume(&mut self, cx: &mut Context) -> Option<Order> {
        if !self.race.is_rivals_trial
            && !self.keeps_scheme
            && self
                .lone_player()
                .is_some_and(|player| player.scheme != cx.settings.controls)
        {
            self.race
                .session
                .set_scheme(0, cx.settings.controls, cx.autopilot);
        }
        let Some(order) = self.paused.take().map(|order| order.get()) else {
            return self.has_started.then_some(Order::StayPaused);
        };
        for (own, latch) in self.race.player_views().zip(&mut self.latches) {
            if own.has_one_button() && own.is_pressing() {
                latch.bridge_pause();
            }
        }
        cx.shows_debug ^= order == Order::Debug;
        Some(order)
    }

    /// Puts the player in the garage's car, if that has been changed or tuned.
    pub fn refit(&mut self, cx: &Context) {
        let (spec, own) = (cx.garage.car().spec(), self.race.own());
        if own.car().spec() != spec {
            self.race
                .set_car(own.watched(), spec, cx.garage.tuner.model());
        }
    }

    /// What this frame's presses ask for, other than to drive.
    pub fn shortcut(
        &mut self,
        cx: &mut Context,
        input: &mut Input,
        seconds: f64,
    ) -> Option<Action> {
        self.has_started = true;
        let seats = self.race.session.seats();
        self.looking_back = seats
            .iter()
            .map(|seat| input.looks_back(&seat.player))
            .collect();
        let is_still = |own: PlayerView| !own.is_pressing() && own.car().body().speed() < 1.0;
        let is_standing = cx.settings.scan > 0
            && !self.race.is_rivals_trial
            && self.race.race().time() > 0.0
            && self.race.player_views().all(is_still);
        self.standing_for = if is_standing {
            self.standing_for + seconds
        } else {
            0.0
        };
        let is_shortcut = |action: &Action| {
            matches!(
                action,
                Action::Restart | Action::Pause | Action::Camera | Action::Tuning | Action::Debug
            )
        };
        let pressed = input
            .shortcuts(&seats[0].player)
            .into_iter()
            .find(is_shortcut);
        let action = pressed.or((self.standing_for > STANDING).then_some(Action::Pause))?;
        input.consume();
        cx.acknowledge();
        Some(action)
    }

    /// Does what needs no other screen.
    pub fn act(&mut self, cx: &mut Context, action: Action) -> Next {
        match action {
            Action::Camera => cx.step_camera(1)?,
            Action::Debug => cx.shows_debug ^= true,
            _ => {}
        }
        stay()
    }

    /// How many ticks a frame is due, at some fraction of the speed in the settings.
    pub fn due(&mut self, cx: &Context, seconds: f64, speed: f64) -> u32 {
        self.race.is_steady = cx.settings.reduced_motion;
        self.speed = speed * cx.settings.time_scale();
        self.is_slowed |= self.speed < 1.0;
        self.ticks_due = self.race.due(seconds * self.speed);
        self.ticks_due
    }

    /// Takes a frame's ticks from a room's clock, which no setting slows.
    pub fn keep_pace(&mut self, cx: &Context, due: switchback_net::Due) {
        self.race.is_steady = cx.settings.reduced_motion;
        self.race.set_blend(due.blend);
        (self.speed, self.ticks_due) = (1.0, due.ticks);
    }

    /// Runs the ticks of a frame of practice, unless a press asks for something other than to drive.
    pub fn run(&mut self, cx: &mut Context, input: &mut Input, seconds: f64) -> Option<Action> {
        let action = self.shortcut(cx, input, seconds);
        if action.is_none() {
            for _ in 0..self.due(cx, seconds, 1.0) {
                self.tick(cx, input);
            }
        }
        action
    }

    /// Runs one tick with what each player is pressing, and has it heard.
    pub fn tick(&mut self, cx: &mut Context, input: &mut Input) {
        // A tick's moment is the one at which its starting state would have been drawn.
        self.ticks_due = self.ticks_due.saturating_sub(1);
        let length = f64::from(TICK) / self.speed;
        let ticks_ago = f64::from(self.ticks_due) + f64::from(self.race.blend());
        input.begin_tick(ticks_ago * length, length);

        let [screen_delay, _] = cx.settings.delays();
        let mut pressed = Vec::new();
        for (own, latch) in self.race.player_views().zip(&mut self.latches) {
            let Some(player) = own.player() else { continue };
            let mut controls = latch.apply(input.controls(player), cx.settings.toggle_throttle);
            for &gesture in Gesture::ALL
                .iter()
                .filter(|&&gesture| !own.is_offered(gesture))
            {
                controls = controls.without(gesture);
            }
            let lag = (screen_delay + input.lateness(player)) / length;
            pressed.push(
                controls
                    .with_lag(lag.round() as u8)
                    .with_auto_boost(cx.settings.auto_boost),
            );
        }
        input.end_tick();
        if self.race.step(&pressed) {
            cx.listener.tick(&self.race);
            self.race
                .player_views()
                .for_each(|own| cx.online.buzz(&own));
            (cx.observer)(self.race.race());
        }
    }

    pub fn viewports<'a>(&'a self, cx: &Context, aspect: f32) -> Vec<Viewport<'a>> {
        let overlay = Overlay {
            guide: cx.settings.guide,
            ..if cx.shows_debug {
                self.debug.overlay
            } else {
                Overlay::default()
            }
        };
        let count = if self.race.shared_camera().is_some() {
            1
        } else {
            self.race.player_views().len()
        };
        let viewport = |(index, own): (usize, PlayerView<'a>)| {
            let area = split_screen(index, count, aspect);
            let view = if self.looking_back.get(index) == Some(&true) {
                View::Back
            } else {
                cx.settings.camera
            };
            Viewport {
                area,
                subject: Subject::Race(own, overlay),
                camera: own.camera(view, aspect * area.aspect_ratio()),
            }
        };
        self.race
            .player_views()
            .take(count)
            .enumerate()
            .map(viewport)
            .collect()
    }

    /// Draws the buttons, then the debug panel or whatever `panel` puts in its place, and then each player's
    /// HUD, or the one that they share, round those.
    pub fn show(
        &mut self,
        cx: &Context,
        canvas: &Canvas,
        input: &mut Input,
        prompts: Prompts,
        panel: impl FnOnce(&Canvas, Rect),
    ) -> Option<Action> {
        let viewports = self.viewports(cx, canvas.size().x / canvas.size().y);
        let most = if prompts.is_tuning { 1.0 } else { f32::MAX };
        let scale =
            cx.settings.interface_scale().min(most) * if viewports.len() > 2 { 1.3 } else { 1.0 };
        let view =
            |viewport: &Viewport| canvas.view(viewport.area, &viewport.camera).enlarged(scale);
        let views: Vec<Canvas> = viewports.iter().map(view).collect();
        let is_shared = self.race.shared_camera().is_some();
        if !cx.settings.reduced_motion && !is_shared {
            for (view, own) in views.iter().zip(self.race.player_views()) {
                hud::speed_lines(view, &own);
            }
        }
        // Buttons are for fingers, so they do not grow with the readings.
        let buttons = canvas.enlarged(cx.settings.interface_scale().min(1.0));
        let alone = self.lone_player();
        let has_pedals = input.has_touch
            && !self.race.is_rivals_trial
            && alone.is_some_and(|player| player.scheme == Scheme::Full);
        let mut chosen = hud::buttons(
            &buttons,
            alone.map(|_| {
                if prompts.restarts {
                    Action::Restart
                } else {
                    Action::Rescue
                }
            }),
        );
        if has_pedals {
            hud::pedals(&buttons);
        }
        let place = hud::panel_place(&buttons, has_pedals);
        if !cx.shows_debug {
            panel(&buttons, place);
        } else if self
            .debug
            .show(&views[0], &buttons, place, &self.race.own())
        {
            chosen = Some(Action::Debug);
        }
        let style = hud::Style {
            in_miles: cx.settings.miles,
            input,
            autopilot: cx.autopilot || self.race.is_rivals_trial,
            waits_at: prompts.waits_at,
            is_cramped: prompts.is_tuning && canvas.is_upright(),
        };
        for (view, own) in views.iter().zip(self.race.player_views()) {
            match is_shared {
                true => hud::shared(view, &self.race),
                false => hud::hud(view, &own, style),
            }
        }
        if chosen == Some(Action::Rescue) {
            input.ask_for_rescue();
        }
        chosen
    }

    pub fn soundscape(&self, cx: &mut Context) -> Soundscape {
        if self.paused.is_some() {
            return ambience(self.race.setting.theme, 0.0);
        }
        let camera = self.viewports(cx, 1.8)[0].camera;
        // Presses are judged by the picture, so the sound goes out early by whatever more it lags.
        let [screen_delay, sound_delay] = cx.settings.delays();
        let until =
            |cue: Cue| (f64::from(cue.seconds) / self.speed - sound_delay + screen_delay) as f32;
        let is_alone = self.race.player_views().len() == 1 && self.race.own().has_one_button();
        Soundscape {
            mark: self.race.own().shown_cue().filter(|_| is_alone).map(until),
            ..cx.listener.race(&self.race, &camera)
        }
    }

    pub fn rumble(&self, pad: usize) -> Rumble {
        let holds_it = |player: &Player| {
            player
                .device
                .is_none_or(|device| device == Device::Pad(pad))
        };
        let own = self
            .race
            .player_views()
            .find(|own| own.player().is_some_and(holds_it));
        own.map(|own| own.rumble()).unwrap_or_default()
    }
}

/// The fractions of a window that one of `count` views takes.
fn split_screen(index: usize, count: usize, aspect: f32) -> Rect {
    let (columns, rows) = match count {
        1 => (1, 1),
        2 if aspect > 1.0 => (2, 1),
        _ if aspect < 0.7 || count == 2 => (1, count),
        _ => (2, 2),
    };
    let size = vec2(1.0 / columns as f32, 1.0 / rows as f32);
    let corner = pos2(
        (index % columns) as f32 * size.x,
        (index / columns) as f32 * size.y,
    );
    // Of three, the last has the whole of its row.
    let is_alone_in_row = index + 1 == count && index.is_multiple_of(columns);
    Rect::from_min_size(
        corner,
        if is_alone_in_row {
            vec2(1.0, size.y)
        } else {
            size
        },
    )
}
