//! The stack of screens. The top one takes the presses, and the highest that has a picture is seen.

use super::wakefulness::Wakefulness;
use super::{
    Context, Incoming, Next, Pasting, Role, Screen, Transition, Viewport, pop, stay, without_stall,
};
use crate::GameError;
use crate::audio::{Cue, Soundscape};
use crate::input::{Input, MenuKey, Scanning};
use crate::ui::{Canvas, page, picture};
use crate::view::effects::Rumble;
use std::any::Any;

/// Tenths of a second between steps, when scanning is turned on by holding a switch.
const FIRST_SCAN: u32 = 20;

/// Finds the screen for something that has come from outside.
pub type Router = fn(&mut Context, Incoming) -> Next;

pub struct Game {
    pub cx: Context,
    /// The title is at the bottom, and is never taken off.
    stack: Vec<Box<dyn Screen>>,
    router: Router,
    /// Seconds since the wipe began that brings in a new screen.
    wipe: Option<f64>,
    /// The top screen has changed, and the fingers that are down have not yet let go of the old one.
    has_moved: bool,
    wakefulness: Wakefulness,
}

impl Game {
    pub fn new(
        cx: Context,
        stack: Vec<Box<dyn Screen>>,
        router: Router,
    ) -> Result<Self, GameError> {
        let mut game = Self {
            cx,
            stack,
            router,
            wipe: None,
            has_moved: false,
            wakefulness: Wakefulness::default(),
        };
        let next = game.with_top(|top, cx| top.activate(cx))?;
        game.try_to_go(next)?;
        game.wipe = None;
        Ok(game)
    }

    pub fn top(&self) -> &dyn Screen {
        &*self.stack[self.stack.len() - 1]
    }

    #[cfg(test)]
    pub fn screens(&self) -> &[Box<dyn Screen>] {
        &self.stack
    }

    fn with_top<T>(&mut self, call: impl FnOnce(&mut dyn Screen, &mut Context) -> T) -> T {
        let top = self.stack.len() - 1;
        call(&mut *self.stack[top], &mut self.cx)
    }

    /// The index of the screen whose picture is seen.
    fn seen(&self) -> usize {
        let has_picture = |screen: &dyn Screen| !screen.viewports(&self.cx, 1.0).is_empty();
        self.stack
            .iter()
            .rposition(|screen| has_picture(&**screen))
            .unwrap_or(0)
    }

    fn prepare_picture(&mut self) {
        if self.seen() == 0 {
            self.stack[0].prepare_picture(&mut self.cx);
        }
    }

    /// Takes screens off until `depth` are left, the top one first.
    fn truncate(&mut self, depth: usize) {
        for screen in self.stack.split_off(depth).into_iter().rev() {
            screen.leave(&mut self.cx);
        }
    }

    /// Makes a transition, and any that the screen it leads to asks for.
    fn try_to_go(&mut self, mut transition: Transition) -> Result<(), GameError> {
        loop {
            let was_driving = self.top().role() == Role::Driving;
            let beneath = (self.stack.len() - 1).max(1);
            let (depth, screens) = match transition {
                Transition::Stay => return Ok(()),
                Transition::Push(screens) => (self.stack.len(), screens),
                Transition::Pop => (beneath, Vec::new()),
                Transition::Replace(screen) => (beneath, vec![screen]),
                Transition::Home(screen) => (1, Vec::from_iter(screen)),
                Transition::Open(incoming) => {
                    transition = (self.router)(&mut self.cx, incoming)?;
                    continue;
                }
            };
            self.truncate(depth);
            for screen in screens {
                let kind = |screen: &dyn Screen| (screen as &dyn Any).type_id();
                let twin = self
                    .stack
                    .iter()
                    .position(|own| kind(&**own) == kind(&*screen));
                if let Some(twin) = twin.filter(|_| screen.is_singleton()) {
                    self.truncate(twin);
                }
                self.stack.push(screen);
            }
            self.has_moved = true;
            self.cx.notices.placement = Default::default();
            // A race is never hidden, so that pausing and starting again are instant.
            let is_instant = was_driving || self.top().role() == Role::Driving;
            self.wipe = (!is_instant).then_some(0.0);
            transition = self.with_top(|top, cx| top.activate(cx))?;
        }
    }

    /// Goes where a screen asks, or shows why it could not. Returns whether there was anywhere to go.
    fn go(&mut self, next: Next) -> bool {
        let is_moving = !matches!(next, Ok(Transition::Stay) | Err(_));
        let outcome = next.and_then(|transition| self.try_to_go(transition));
        self.cx.report(outcome);
        is_moving
    }

    /// Opens a file or a link.
    pub fn open(&mut self, mut incoming: Incoming) {
        self.cx.notices.clear_seen();
        let mut taken = None;
        if let Incoming::Files(paths) = &mut incoming {
            *paths = super::dropped::without_parts(&*self.cx.files, std::mem::take(paths));
            taken = self.with_top(|top, cx| top.take_files(cx, paths));
        }
        self.go(taken.unwrap_or(Ok(Transition::Open(incoming))));
    }

    /// Takes up text from the clipboard, unless the open screen has no use for a share code.
    pub fn paste(&mut self, text: &str) {
        let pasting = self.top().pasting();
        if pasting != Pasting::Ignore {
            self.open(Incoming::Pasted(text.to_owned(), pasting));
        }
    }

    /// Goes one step towards the title, for a browser's Back.
    #[cfg(any(test, target_arch = "wasm32"))]
    pub fn back(&mut self) {
        if self.depth() > 0 {
            self.cx.acknowledge();
            let next = self.with_top(|top, cx| top.back(cx));
            self.go(next);
        }
    }

    /// How many uses of [`Game::back`] reach the title.
    #[cfg(any(test, target_arch = "wasm32"))]
    pub fn depth(&self) -> usize {
        self.stack[1..]
            .iter()
            .map(|screen| screen.back_steps())
            .sum::<isize>() as usize
    }

    fn release_fingers(&mut self, input: &mut Input) {
        if std::mem::take(&mut self.has_moved) {
            input.pointers.leave_screen();
        }
    }

    /// Lets the seconds of one frame pass.
    pub fn advance(&mut self, seconds: f64, input: &mut Input) {
        if let Some(paths) = self.cx.advance(seconds) {
            self.open(Incoming::Files(paths));
        }
        super::online::advance(&mut self.cx, input, seconds);
        let (is_watched, is_pressed) = (self.top().is_watched(), input.is_pressed_from_afar());
        self.wakefulness
            .advance(&mut *self.cx.host, seconds, is_watched, is_pressed);
        let is_driven = self.top().role() == Role::Driving;
        super::outbox::advance(&mut self.cx, seconds, is_driven);
        let beneath = &self.stack[..self.stack.len() - 1];
        if let Some(index) = beneath
            .iter()
            .position(|screen| screen.interrupts(&self.cx))
        {
            self.truncate(index + 2);
            self.go(pop());
        }
        self.wipe = self.wipe.map(|age| age + seconds.min(0.05));
        input.bindings.clone_from(&self.cx.settings.bindings);
        self.scan(seconds, input);
        let seen = self.seen();
        if seen + 1 < self.stack.len() {
            self.stack[seen].update_behind(&mut self.cx, input, seconds);
        }
        let next = self.with_top(|top, cx| top.update(cx, input, seconds));
        if self.go(next) {
            // The press that left one screen must not act on the next.
            input.consume();
        }
        if self.top().role() != Role::Driving {
            input.skip_ticks();
        }
        self.prepare_picture();
        self.release_fingers(input);
    }

    /// Runs one-switch scanning, and turns it on for a switch that is held in a menu.
    fn scan(&mut self, seconds: f64, input: &mut Input) {
        let tenths = self.cx.settings.scan;
        let is_menu = match self.top().role() {
            Role::Menu => true,
            Role::Lobby | Role::Tool => tenths > 0,
            Role::Driving | Role::Capturing => false,
        };
        let scanning = Scanning {
            period: is_menu.then_some(f64::from(tenths) / 10.0),
            is_on_title: self.stack.len() == 1,
            needs_pointer: self.top().role() == Role::Tool,
        };
        let Some(is_on) = input
            .wait(without_stall(seconds), scanning)
            .filter(|&is_on| is_on != (tenths > 0))
        else {
            return;
        };
        let stored = self
            .cx
            .change_settings(|settings| settings.scan = if is_on { FIRST_SCAN } else { 0 });
        self.cx.tell(match is_on {
            false => t!("scanning-off"),
            true if input.pointers.contacts().is_empty() => t!("scanning-on"),
            true => t!("scanning-on-by-pointer"),
        });
        self.cx.report(stored);
    }

    /// Draws the top screen's interface and any notice, and acts on what is chosen.
    pub fn show(&mut self, canvas: &Canvas, input: &mut Input) {
        self.cx.window = canvas.context().clone();
        picture::allow_photos(canvas.context(), self.cx.host.is_whole());
        let role = self.top().role();
        self.cx.share_offer(canvas);
        // Menus fill the screen already, so they are only ever made smaller.
        let canvas = &canvas.enlarged(match role {
            Role::Driving => 1.0,
            _ => self.cx.settings.interface_scale().min(1.0),
        });
        let is_switch_leaving = role == Role::Tool
            && self.cx.settings.scan > 0
            && input.menu_keys().any(|key| key == MenuKey::Confirm);
        let next = if is_switch_leaving {
            self.cx.acknowledge();
            pop()
        } else {
            self.with_top(|top, cx| top.interact(cx, canvas, input))
        };
        if canvas.has_focus_moved() {
            self.cx.listener.cue(Cue::Move);
        }
        if let Some(age) = self.wipe.filter(|_| !self.cx.settings.reduced_motion) {
            page::wipe(canvas, age);
        }

        let offered = self.cx.show_notice(canvas).and_then(|()| stay());
        input.pointers.set_targets(canvas.take_targets());
        self.go(offered);
        self.go(next);
        self.release_fingers(input);
    }

    pub fn viewports(&self, aspect: f32) -> Vec<Viewport<'_>> {
        self.stack[self.seen()].viewports(&self.cx, aspect)
    }

    /// Gives the top screen the picture that it asked for.
    pub fn captured(&mut self, picture: Option<switchback_model::Texture>) {
        let next = self.with_top(|top, cx| top.captured(cx, picture));
        self.go(next);
    }

    /// Nothing is seen or heard for now, as when the window is minimised.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn hide(&mut self) {
        self.cx.host.play(Soundscape::default(), Vec::new());
        self.wakefulness
            .advance(&mut *self.cx.host, f64::INFINITY, false, false);
    }

    pub fn soundscape(&mut self) -> Soundscape {
        let mut scape = Soundscape::default();
        for screen in &self.stack {
            scape = screen.soundscape(&mut self.cx, scape);
        }
        Soundscape {
            volumes: self.cx.settings.volumes(),
            ..scape
        }
    }

    pub fn rumble(&self, pad: usize) -> Rumble {
        if self.cx.autopilot {
            Rumble::default()
        } else {
            self.top().rumble(pad)
        }
    }

    /// Runs what is seen on to `time` with nothing pressed, or until nothing more can happen.
    pub fn skip_to(&mut self, time: f64) {
        let seen = self.seen();
        let next = self.stack[seen].skip_to(&mut self.cx, time);
        if seen + 1 == self.stack.len() && self.go(next) {
            let next = self.with_top(|top, cx| top.skip_to(cx, time));
            self.go(next);
        }
        self.prepare_picture();
        self.wipe = None;
    }
}

impl Drop for Game {
    /// Gives each screen the chance to store what it holds.
    fn drop(&mut self) {
        self.truncate(0);
        self.cx.unstored.retry(&*self.cx.files);
    }
}
