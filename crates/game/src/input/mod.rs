//! What is being pressed, on every device, and what that means for each player.

mod bindings;
mod menus;
mod pads;

pub use bindings::{Action, Bindings, Scheme};
pub use menus::MenuKey;
pub use pads::Pads;

use eframe::egui::{Event, Key, PointerButton, Pos2, Rect, TouchPhase};

/// Something that one of several players holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    Key(Key),
    /// The letters round WASD, or with `true` the arrows and the keys by them.
    Half(bool),
    Pad(usize),
    /// A part of the screen.
    Zone(usize),
    /// Whichever is pressed next that nobody has.
    Vacant,
}

/// What a part of the screen is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    Zone(usize),
    Button(Action),
}

/// Someone who drives.
#[derive(Clone, Debug)]
pub struct Player {
    pub scheme: Scheme,
    /// `None` for all of them.
    pub device: Option<Device>,
}

/// One thing that can be pressed or pushed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Key(Key),
    Mouse(PointerButton, Option<Spot>),
    Finger(u64, Option<Spot>),
    /// The rescue button on the screen.
    RescueButton,
    PadButton(usize, gilrs::Button),
    /// One direction of a stick: `true` for right or up.
    Stick(usize, gilrs::Axis, bool),
}

impl Source {
    /// What it is part of, for a player with some controls.
    fn device(self, scheme: Scheme) -> Option<Device> {
        use Key::{
            A, ArrowDown, ArrowLeft, ArrowRight, ArrowUp, B, D, Delete, End, Enter, R, S,
            ShiftLeft, ShiftRight, Space, W, X, Z,
        };
        match (self, scheme) {
            (Self::Key(key), Scheme::OneButton) => Some(Device::Key(key)),
            (Self::Key(W | A | S | D | X | Z | R | B | ShiftLeft | Space), _) => {
                Some(Device::Half(false))
            }
            (
                Self::Key(
                    ArrowUp | ArrowDown | ArrowLeft | ArrowRight | ShiftRight | Enter | Delete
                    | End,
                ),
                _,
            ) => Some(Device::Half(true)),
            (
                Self::Mouse(_, Some(Spot::Zone(zone))) | Self::Finger(_, Some(Spot::Zone(zone))),
                _,
            ) => Some(Device::Zone(zone)),
            (Self::PadButton(pad, _) | Self::Stick(pad, ..), _) => Some(Device::Pad(pad)),
            _ => None,
        }
    }
}

/// How far a trigger or a stick must go to count as a press.
const PRESSED: f32 = 0.5;

/// The state of every device.
#[derive(Default)]
pub struct Input {
    /// What is down, and how far, from 0 to 1.
    held: Vec<(Source, f32)>,
    /// What was pressed and let go again before any tick saw it. The next tick sees it once.
    taps: Vec<Source>,
    /// What has gone down since the last tick.
    unseen: Vec<Source>,
    /// What went down in this frame.
    fresh: Vec<Source>,
    focused: bool,
    lost_focus: bool,
    pub bindings: Bindings,
    /// The parts of the screen that mean something in this frame, in points.
    pub spots: Vec<(Rect, Spot)>,
    /// A finger has been seen, so the mouse's presses may be only echoes of fingers'.
    pub has_touch: bool,
    /// The pads that went in this frame.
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
            Event::PointerButton {
                button,
                pressed,
                pos,
                ..
            } => {
                let spot = self
                    .spot(pos)
                    .filter(|spot| !self.has_touch && matches!(spot, Spot::Zone(_)));
                self.point(
                    Source::Mouse(button, spot),
                    pressed,
                    |other| matches!(other, Source::Mouse(own, _) if own == button),
                );
            }
            Event::Touch { id, phase, pos, .. } => {
                self.has_touch = true;
                let is_down = matches!(phase, TouchPhase::Start | TouchPhase::Move);
                self.point(
                    Source::Finger(id.0, self.spot(pos)),
                    is_down,
                    |other| matches!(other, Source::Finger(own, _) if own == id.0),
                );
            }
            Event::PointerGone => self
                .held
                .retain(|(source, _)| !matches!(source, Source::Mouse(..))),
            Event::WindowFocused(true) => self.focused = true,
            // A window is told that it has no focus as it opens, which is no reason to pause.
            Event::WindowFocused(false) => {
                self.lost_focus |= std::mem::take(&mut self.focused);
                self.held.clear();
                self.fresh.clear();
                self.end_tick();
            }
            _ => {}
        }
    }

    fn spot(&self, at: Pos2) -> Option<Spot> {
        self.spots
            .iter()
            .find(|spot| spot.0.contains(at))
            .map(|spot| spot.1)
    }

    /// Presses or lifts a pointer, and lets go of any other spot that the same one was on.
    fn point(&mut self, source: Source, is_down: bool, is_same: impl Fn(Source) -> bool) {
        let left = self
            .held
            .iter()
            .map(|held| held.0)
            .find(|&other| is_same(other) && other != source);
        left.into_iter().for_each(|other| self.set(other, 0.0));
        self.set(source, is_down.into());
    }

    /// The devices that went down in this frame, as players with some controls would hold them.
    pub fn arrivals(&self, scheme: Scheme) -> Vec<Device> {
        let is_free = |source: &&Source| {
            !matches!(source, Source::Stick(..)) && !bindings::is_shared(**source)
        };
        self.fresh
            .iter()
            .filter(is_free)
            .filter_map(|source| source.device(scheme))
            .collect()
    }

    /// The first key or pad button that went down in this frame.
    pub fn pressed(&self) -> Option<Source> {
        self.fresh
            .iter()
            .copied()
            .find(|source| matches!(source, Source::Key(_) | Source::PadButton(..)))
    }

    /// Keeps this frame's presses from doing anything more.
    pub fn consume(&mut self) {
        self.fresh.clear();
    }

    pub fn ask_for_rescue(&mut self) {
        self.taps.push(Source::RescueButton);
    }

    /// Call after each tick.
    pub fn end_tick(&mut self) {
        self.taps.clear();
        self.unseen.clear();
    }

    /// Call after each frame.
    pub fn end_frame(&mut self) {
        self.fresh.clear();
        self.lost_focus = false;
        self.unplugged.clear();
        self.scan.is_due = false;
    }

    pub fn set(&mut self, source: Source, amount: f32) {
        let index = self.held.iter().position(|held| held.0 == source);
        let before = index.map_or(0.0, |index| self.held.swap_remove(index).1);
        if amount > 0.0 {
            self.held.push((source, amount));
        }
        if before < PRESSED && amount >= PRESSED {
            self.fresh.push(source);
            self.unseen.push(source);
        } else if amount == 0.0 && self.unseen.contains(&source) {
            self.taps.push(source);
        }
    }

    pub fn unplug(&mut self, pad: usize) {
        self.unplugged.push(pad);
        self.held
            .retain(|(source, _)| source.device(Scheme::Full) != Some(Device::Pad(pad)));
    }

    /// What a player has down for the next tick.
    fn down<'a>(&'a self, player: &'a Player) -> impl Iterator<Item = (Source, f32)> + 'a {
        let all = self
            .held
            .iter()
            .copied()
            .chain(self.taps.iter().map(|&tap| (tap, 1.0)));
        all.filter(|(source, _)| {
            player.device.is_none() || player.device == source.device(player.scheme)
        })
    }
}

#[cfg(test)]
mod tests;
