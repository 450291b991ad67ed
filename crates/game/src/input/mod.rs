//! What is being pressed, on every device, and what that means for each player.

mod bindings;
mod latch;
mod menus;
mod pads;
mod pointers;

pub use bindings::{Action, Bindings, Scheme};
pub use latch::ThrottleLatch;
pub use menus::{MenuKey, Scanning};
pub use pads::Pads;
pub use pointers::{Contact, Pointers, Target, TargetKind};

use eframe::egui::{Event, Key};

/// The device that one of several players drives with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    Key(Key),
    /// The half of a keyboard that one of two players has.
    Half(KeyboardHalf),
    Pad(usize),
    /// A part of the screen.
    Zone(usize),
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
    /// One direction of a stick: `true` for right or up.
    Stick(usize, gilrs::Axis, bool),
}

impl Source {
    /// The device that this source belongs to, for a player who drives with `scheme`.
    fn device(self, scheme: Scheme) -> Option<Device> {
        use Key::{
            A, ArrowDown, ArrowLeft, ArrowRight, ArrowUp, B, D, Delete, End, Enter, R, S,
            ShiftLeft, ShiftRight, Space, W, X, Z,
        };
        match (self, scheme) {
            (Self::Key(key), Scheme::OneButton) => Some(Device::Key(key)),
            (Self::Key(W | A | S | D | X | Z | R | B | ShiftLeft | Space), _) => {
                Some(Device::Half(KeyboardHalf::Left))
            }
            (
                Self::Key(
                    ArrowUp | ArrowDown | ArrowLeft | ArrowRight | ShiftRight | Enter | Delete
                    | End,
                ),
                _,
            ) => Some(Device::Half(KeyboardHalf::Right)),
            (Self::Pointer(_, Some(Spot::Zone(zone))), _) => Some(Device::Zone(zone)),
            (Self::PadButton(pad, _) | Self::Stick(pad, ..), _) => Some(Device::Pad(pad)),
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

/// The state of every device.
#[derive(Default)]
pub struct Input {
    held: Vec<Held>,
    /// The sources that were pressed and released before any tick saw them. The next tick sees each
    /// once.
    taps: Vec<Source>,
    /// The sources that have gone down since the last tick.
    pressed_since_tick: Vec<Source>,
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
                self.pointers.push(event.clone());
                self.follow_pointers();
            }
            Event::WindowFocused(true) => self.focused = true,
            // A window is told that it has no focus as it opens, which is no reason to pause.
            Event::WindowFocused(false) => {
                self.lost_focus |= std::mem::take(&mut self.focused);
                self.pointers.cancel(|_| true);
                self.pointer_sources.clear();
                self.held.clear();
                self.pressed_this_frame.clear();
                self.end_tick();
            }
            _ => {}
        }
    }

    /// Lets the seconds since the last frame pass. Call it before giving this frame's events.
    pub fn begin_frame(&mut self, seconds: f64) {
        self.pointers.advance(seconds);
        self.press_pointers();
        self.follow_pointers();
    }

    fn follow_pointers(&mut self) {
        while self.pointers.follow_next() {
            self.press_pointers();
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

    /// Keeps this frame's presses from doing anything more.
    pub fn consume(&mut self) {
        self.pressed_this_frame.clear();
    }

    pub fn ask_for_rescue(&mut self) {
        self.taps.push(Source::RescueButton);
    }

    /// Forgets the taps that a tick has now seen. Call it after each tick.
    pub fn end_tick(&mut self) {
        self.taps.clear();
        self.pressed_since_tick.clear();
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
        let index = self.held.iter().position(|held| held.source == source);
        let before = index.map_or(0.0, |index| self.held.swap_remove(index).amount);
        if amount > 0.0 {
            self.held.push(Held { source, amount });
        }
        if before < PRESSED && amount >= PRESSED {
            self.pressed_this_frame.push(source);
            self.pressed_since_tick.push(source);
        } else if amount == 0.0 && self.pressed_since_tick.contains(&source) {
            self.taps.push(source);
        }
    }

    pub fn unplug(&mut self, pad: usize) {
        self.unplugged.push(pad);
        self.held
            .retain(|held| held.source.device(Scheme::Full) != Some(Device::Pad(pad)));
    }

    /// The sources that a player has down for the next tick.
    fn down<'a>(&'a self, player: &'a Player) -> impl Iterator<Item = Held> + 'a {
        let all = self
            .held
            .iter()
            .copied()
            .chain(self.taps.iter().map(|&source| Held {
                source,
                amount: 1.0,
            }));
        all.filter(|held| {
            player.device.is_none() || player.device == held.source.device(player.scheme)
        })
    }
}

#[cfg(test)]
mod tests;
