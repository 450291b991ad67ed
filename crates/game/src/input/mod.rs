//! What is being pressed, on every device, and what that means for each player.

mod bindings;
mod pads;

pub use bindings::{MenuKey, Scheme};
pub use pads::Pads;

use eframe::egui::{Event, Key, PointerButton, TouchPhase};

/// Something that a player holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    Keyboard,
    /// The mouse, and fingers on the screen.
    Pointer,
    Pad(usize),
}

/// Someone who drives.
#[derive(Clone, Debug)]
pub struct Player {
    pub scheme: Scheme,
    /// The devices that are theirs; `None` for all of them.
    pub devices: Option<Vec<Device>>,
}

/// One thing that can be pressed or pushed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Source {
    Key(Key),
    Mouse(PointerButton),
    Finger(u64),
    /// The rescue button on the screen.
    RescueButton,
    PadButton(usize, gilrs::Button),
    /// One direction of a stick: `true` for right or up.
    Stick(usize, gilrs::Axis, bool),
}

impl Source {
    fn device(self) -> Device {
        match self {
            Self::Key(_) => Device::Keyboard,
            Self::Mouse(_) | Self::Finger(_) | Self::RescueButton => Device::Pointer,
            Self::PadButton(pad, _) | Self::Stick(pad, ..) => Device::Pad(pad),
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
}

impl Input {
    pub fn window_event(&mut self, event: &Event) {
        match *event {
            // The key's place counts rather than its letter, so that WASD is WASD on any layout.
            Event::Key {
                key,
                physical_key,
                pressed,
                ..
            } => self.set(Source::Key(physical_key.unwrap_or(key)), pressed.into()),
            Event::PointerButton {
                button, pressed, ..
            } => self.set(Source::Mouse(button), pressed.into()),
            Event::Touch { id, phase, .. } => {
                self.set(
                    Source::Finger(id.0),
                    matches!(phase, TouchPhase::Start | TouchPhase::Move).into(),
                );
            }
            Event::PointerGone => self
                .held
                .retain(|(source, _)| !matches!(source, Source::Mouse(_))),
            Event::WindowFocused(true) => self.focused = true,
            // A window is told that it has no focus as it opens, which is no reason to pause.
            Event::WindowFocused(false) => {
                *self = Self {
                    lost_focus: self.focused,
                    ..Self::default()
                }
            }
            _ => {}
        }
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
    }

    fn set(&mut self, source: Source, amount: f32) {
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

    fn unplug(&mut self, pad: usize) {
        self.held
            .retain(|(source, _)| source.device() != Device::Pad(pad));
    }

    /// What a player has down for the next tick.
    fn down<'a>(&'a self, player: &'a Player) -> impl Iterator<Item = (Source, f32)> + 'a {
        let all = self
            .held
            .iter()
            .copied()
            .chain(self.taps.iter().map(|&tap| (tap, 1.0)));
        all.filter(|(source, _)| {
            player
                .devices
                .as_ref()
                .is_none_or(|own| own.contains(&source.device()))
        })
    }
}

#[cfg(test)]
mod tests;
