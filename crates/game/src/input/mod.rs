//! What is being pressed, on every device, and what that means for each player.

mod ages;
mod bindings;
mod latch;
mod menus;
mod pads;
mod pointers;
mod timeline;

pub use ages::{Ages, Edge};
pub use bindings::{Action, Bindings, Scheme};
pub use latch::ThrottleLatch;
pub use menus::{MenuKey, Scanning};
pub use pads::Pads;
pub use pointers::{Contact, Pointers, Target, TargetKind};

use eframe::egui::{Event, Key};
use timeline::Timeline;

/// The device that one of several players drives with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    Key(Key),
    /// The half of a keyboard that one of two players has.
    Half(KeyboardHalf),
    Pad(usize),
    /// A part of the screen.
    Zone(usize),
    /// A phone that has scanned the screen's code, by its number.
    Phone(usize),
    /// An empty seat's device: the next one to be pressed that nobody has takes its place.
    Vacant,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyboardHalf {
    /// The letters round WASD.
    Left,
    /// The arrows, and the keys beside them.
    Right,
}

impl Device {
    /// The translated name that tells a player which device is theirs.
    pub fn title(self) -> String {
        match self {
            Self::Key(key) => t!("device-key", key = crate::i18n::term("key", key.name())),
            Self::Half(KeyboardHalf::Left) => t!("device-letters"),
            Self::Half(KeyboardHalf::Right) => t!("device-arrows"),
            Self::Pad(pad) => t!("device-pad", number = pad + 1),
            Self::Zone(_) => t!("device-touch"),
            Self::Phone(phone) => t!("device-phone", number = phone + 1),
            Self::Vacant => t!("device-vacant"),
        }
    }
}

/// The purpose of a part of the screen: a party player's touch zone, or an on-screen button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    Zone(usize),
    Button(Action),
}

/// Someone who drives.
#[derive(Clone, Debug)]
pub struct Player {
    pub scheme: Scheme,
    /// `None` for a player who has every device.
    pub device: Option<Device>,
    /// Which of a party's seats they took, from 0. It gives their number and their colour.
    pub seat: usize,
}

impl Player {
    /// Someone who plays alone, and so has every device.
    pub fn alone(scheme: Scheme) -> Self {
        Self {
            scheme,
            device: None,
            seat: 0,
        }
    }

    fn owns(&self, source: Source) -> bool {
        self.device.is_none() || self.device == source.device(self.scheme)
    }
}

/// One thing that can be pressed or pushed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Key(Key),
    /// A finger or a mouse button that has hold of no control, by its id.
    Pointer(u64, Option<Spot>),
    /// A finger or a mouse button that is being used as the one switch.
    ScreenSwitch,
    /// The rescue button on the screen.
    RescueButton,
    PadButton(usize, gilrs::Button),
    /// The one button of a phone that has scanned the screen's code.
    Phone(usize),
    /// One direction of a stick: `true` for right or up.
    Stick(usize, gilrs::Axis, bool),
}

impl Source {
    /// The device that this source belongs to, for a player who drives with `scheme`.
    fn device(self, scheme: Scheme) -> Option<Device> {
        use Key::{
            A, ArrowDown, ArrowLeft, ArrowRight, ArrowUp, B, D, Delete, E, End, Enter, Period, R,
            S, ShiftLeft, ShiftRight, Slash, Space, W, X, Z,
        };
        match (self, scheme) {
            (Self::Key(key), Scheme::OneButton) => Some(Device::Key(key)),
            (Self::Key(W | A | S | D | X | Z | R | B | E | ShiftLeft | Space), _) => {
                Some(Device::Half(KeyboardHalf::Left))
            }
            (
                Self::Key(
                    ArrowUp | ArrowDown | ArrowLeft | ArrowRight | ShiftRight | Enter | Delete
                    | End | Slash | Period,
                ),
                _,
            ) => Some(Device::Half(KeyboardHalf::Right)),
            (Self::Pointer(_, Some(Spot::Zone(zone))), _) => Some(Device::Zone(zone)),
            (Self::PadButton(pad, _) | Self::Stick(pad, ..), _) => Some(Device::Pad(pad)),
            (Self::Phone(phone), _) => Some(Device::Phone(phone)),
            _ => None,
        }
    }
}

/// The fraction of its travel at which a trigger or a stick counts as pressed.
const PRESSED: f32 = 0.5;

/// A source that is down.
#[derive(Clone, Copy)]
struct Held {
    source: Source,
    /// How far it is pressed, from 0 to 1.
    amount: f32,
}

impl Held {
    /// Takes the place of its source in a list, and returns how far that was pressed.
    fn replace_in(self, list: &mut Vec<Self>) -> f32 {
        let index = list.iter().position(|held| held.source == self.source);
        let before = index.map_or(0.0, |index| list.swap_remove(index).amount);
        if self.amount > 0.0 {
            list.push(self);
        }
        before
    }
}

/// The state of every device.
#[derive(Default)]
pub struct Input {
    held: Vec<Held>,
    timeline: Timeline,
    /// The time on the timeline of the event that is being followed, if that is known.
    event_time: Option<f64>,
    /// The time of the last press.
    press_time: f64,
    /// The sources that went down in this frame.
    pressed_this_frame: Vec<Source>,
    focused: bool,
    lost_focus: bool,
    pub bindings: Bindings,
    pub pointers: Pointers,
    /// The sources in `held` that `pointers` has put there.
    pointer_sources: Vec<Source>,
    /// Whether a finger has been seen.
    pub has_touch: bool,
    /// The pads that were unplugged in this frame.
    pub unplugged: Vec<usize>,
    scan: menus::Scan,
}

impl Input {
    /// Does something whose presses were made some seconds before this frame, if that is known.
    pub fn as_of(&mut self, age: Option<f64>, act: impl FnOnce(&mut Self)) {
        self.event_time = age.map(|age| self.timeline.now - age);
        act(self);
        self.event_time = None;
    }

    pub fn window_event(&mut self, event: &Event) {
        match *event {
            // A browser passes on the keys of its own shortcuts too.
            Event::Key {
                key: Key::F5 | Key::F11 | Key::F12,
                ..
            } => {}
            Event::Key {
                key: Key::V | Key::C | Key::Plus | Key::Equals | Key::Minus | Key::Num0,
                pressed: true,
                modifiers,
                ..
            } if modifiers.command => {}
            // The key's place counts rather than its letter, so that WASD is WASD on any layout.
            Event::Key {
                key,
                physical_key,
                pressed,
                ..
            } => self.set(Source::Key(physical_key.unwrap_or(key)), pressed.into()),
            Event::Touch { .. }
            | Event::PointerButton { .. }
            | Event::PointerMoved(_)
            | Event::PointerGone => {
                self.has_touch |= matches!(event, Event::Touch { .. });
                self.pointers.push(event.clone(), self.event_time);
                self.follow_pointers();
            }
            Event::WindowFocused(true) => self.focused = true,
            // A window is told that it has no focus as it opens, which is no reason to pause.
            Event::WindowFocused(false) => {
                self.lost_focus |= std::mem::take(&mut self.focused);
                self.release_all();
            }
            _ => {}
        }
    }

    fn release_all(&mut self) {
        self.pointers.cancel(|_| true);
        self.pointer_sources.clear();
        self.held.clear();
        self.pressed_this_frame.clear();
        self.timeline.release(|_| true);
        self.end_tick();
    }

    /// Lets go of everything and pauses a race, for a window or a page that can no longer be seen.
    pub fn lose_focus(&mut self) {
        self.lost_focus = true;
        self.release_all();
    }

    /// Lets go of the left Shift key and the right one, each if the system says that it is up. Of two that
    /// are held, Windows sends an event only for the last to be released.
    #[cfg(any(test, windows, target_arch = "wasm32"))]
    pub fn release_shifts(&mut self, are_up: [bool; 2]) {
        for (key, is_up) in [Key::ShiftLeft, Key::ShiftRight].into_iter().zip(are_up) {
            if is_up {
                self.set(Source::Key(key), 0.0);
            }
        }
    }

    /// How many of a player's keys, buttons or fingers are down.
    pub fn held_by(&self, player: &Player) -> usize {
        let is_own = |held: &&Held| held.amount >= PRESSED && player.owns(held.source);
        self.held.iter().filter(is_own).count()
    }

    /// Whether a pad or a phone was pressed in this frame. A system does not count that as being used.
    pub fn is_pressed_from_afar(&self) -> bool {
        self.pressed_this_frame.iter().any(|source| {
            matches!(
                source,
                Source::PadButton(..) | Source::Stick(..) | Source::Phone(_)
            )
        })
    }

    /// Lets the seconds since the last frame pass. Call it before giving this frame's events.
    pub fn begin_frame(&mut self, seconds: f64) {
        self.timeline.advance(seconds);
        self.pointers.advance(seconds);
        self.press_pointers();
        self.follow_pointers();
    }

    fn follow_pointers(&mut self) {
        while let Some(time) = self.pointers.follow_next() {
            let outer = std::mem::replace(&mut self.event_time, time);
            self.press_pointers();
            self.event_time = outer;
            if let [_, true] = self.pointers.switch() {
                self.pressed_this_frame.push(Source::ScreenSwitch);
            }
        }
    }

    /// Holds down a source for each finger that drives, and lets go of the rest.
    fn press_pointers(&mut self) {
        let driving = self.pointers.driving().into_iter();
        let sources: Vec<_> = driving
            .map(|(id, spot)| Source::Pointer(id, spot))
            .collect();
        for old in std::mem::replace(&mut self.pointer_sources, sources.clone()) {
            if !sources.contains(&old) {
                self.set(old, 0.0);
            }
        }
        for source in sources {
            self.set(source, 1.0);
        }
    }

    /// The devices that went down in this frame, as players who drive with `scheme` would hold
    /// them.
    pub fn arrivals(&self, scheme: Scheme) -> Vec<Device> {
        let is_free = |source: &&Source| {
            !matches!(source, Source::Stick(..)) && !bindings::is_shared(**source)
        };
        self.pressed_this_frame
            .iter()
            .filter(is_free)
            .filter_map(|source| source.device(scheme))
            .collect()
    }

    /// The first key or pad button that went down in this frame.
    pub fn pressed(&self) -> Option<Source> {
        self.pressed_this_frame
            .iter()
            .copied()
            .find(|source| matches!(source, Source::Key(_) | Source::PadButton(..)))
    }

    /// Whether anything went down in this frame.
    pub fn is_anything_pressed(&self) -> bool {
        !self.pressed_this_frame.is_empty()
    }

    /// The seconds before this frame at which something went down, if anything has since the last.
    pub fn press_age(&self) -> Option<f64> {
        self.is_anything_pressed()
            .then_some(self.timeline.now - self.press_time)
    }

    /// Keeps this frame's presses from doing anything more.
    pub fn consume(&mut self) {
        self.pressed_this_frame.clear();
    }

    pub fn ask_for_rescue(&mut self) {
        self.timeline.tap(Source::RescueButton);
    }

    /// Takes in what had been pressed by the moment of the next tick, which was `ago` seconds before
    /// this frame's. The tick lasts `length` seconds of the clock.
    pub fn begin_tick(&mut self, ago: f64, length: f64) {
        self.timeline.begin_tick(ago, length);
    }

    /// Forgets the taps that a tick has now seen. Call it after each tick.
    pub fn end_tick(&mut self) {
        self.timeline.end_tick();
    }

    /// Takes in every press and forgets every tap, in a frame that drives nothing.
    pub fn skip_ticks(&mut self) {
        self.timeline.catch_up();
    }

    /// Forgets this frame's presses and events. Call it after each frame.
    pub fn end_frame(&mut self) {
        self.pressed_this_frame.clear();
        self.pointers.end_frame();
        self.lost_focus = false;
        self.unplugged.clear();
        self.scan.is_due = false;
    }

    /// Records how far a source is pressed, from 0 to 1.
    pub fn set(&mut self, source: Source, amount: f32) {
        let held = Held { source, amount };
        let before = held.replace_in(&mut self.held);
        if amount != before {
            self.timeline.push(held, self.event_time);
        }
        if before < PRESSED && amount >= PRESSED {
            self.pressed_this_frame.push(source);
            self.press_time = self.event_time.unwrap_or(self.timeline.now);
        }
    }

    pub fn unplug(&mut self, pad: usize) {
        self.unplugged.push(pad);
        let is_gone = |source: Source| source.device(Scheme::Full) == Some(Device::Pad(pad));
        self.held.retain(|held| !is_gone(held.source));
        self.timeline.release(is_gone);
    }

    /// The sources that a player has down for the next tick.
    fn down<'a>(&'a self, player: &'a Player) -> impl Iterator<Item = Held> + 'a {
        self.timeline.down().filter(|held| player.owns(held.source))
    }

    /// The seconds by which a player's last press or lift missed its own tick, if the next tick is the
    /// first to have it.
    pub fn lateness(&self, player: &Player) -> f64 {
        self.timeline.lateness(|source| player.owns(source))
    }
}

#[cfg(test)]
mod tests;
