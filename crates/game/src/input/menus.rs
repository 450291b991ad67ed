//! What presses mean in a menu, and scanning for a player with one switch.

use super::{Input, Source};
use eframe::egui::Key;
use gilrs::{Axis, Button};

/// Seconds for which a switch is held in a menu to turn scanning on.
const SUMMONS: f64 = 3.0;

/// What a press means in a menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuKey {
    Up,
    Down,
    Left,
    Right,
    Back,
    /// On to the next thing, wherever that is.
    Next,
    /// Where no number can be typed, these two confirm.
    Digit(u8),
    Erase,
    /// Any other key or button, so that one switch is enough to race and race again.
    Confirm,
}

fn menu_key(source: Source) -> Option<MenuKey> {
    Some(match source {
        Source::Key(Key::ArrowUp)
        | Source::PadButton(_, Button::DPadUp)
        | Source::Stick(_, Axis::LeftStickY, true) => MenuKey::Up,
        Source::Key(Key::Tab) => MenuKey::Next,
        Source::Key(Key::ArrowDown)
        | Source::PadButton(_, Button::DPadDown)
        | Source::Stick(_, Axis::LeftStickY, false) => MenuKey::Down,
        Source::Key(Key::ArrowLeft)
        | Source::PadButton(_, Button::DPadLeft)
        | Source::Stick(_, Axis::LeftStickX, false) => MenuKey::Left,
        Source::Key(Key::ArrowRight)
        | Source::PadButton(_, Button::DPadRight)
        | Source::Stick(_, Axis::LeftStickX, true) => MenuKey::Right,
        Source::Key(Key::Escape) | Source::PadButton(_, Button::East) => MenuKey::Back,
        // These are on the way to another window, or to a paste.
        Source::Key(
            Key::AltLeft
            | Key::AltRight
            | Key::SuperLeft
            | Key::SuperRight
            | Key::ControlLeft
            | Key::ControlRight,
        ) => {
            return None;
        }
        Source::Key(Key::Backspace) => MenuKey::Erase,
        Source::Key(key) => key.name().parse().map_or(MenuKey::Confirm, MenuKey::Digit),
        Source::PadButton(..) => MenuKey::Confirm,
        _ => return None,
    })
}

#[derive(Default)]
pub(super) struct Scan {
    pub is_due: bool,
    /// Seconds since the last step or press, and for which a press that began in a menu has been held.
    waited: f64,
    held: Option<f64>,
}

impl Input {
    /// This frame's presses, as a menu reads them.
    pub fn menu_keys(&self) -> impl Iterator<Item = MenuKey> + '_ {
        self.fresh.iter().filter_map(|&source| menu_key(source))
    }

    /// Whether the focus is due to move on by itself.
    pub fn scans(&self) -> bool {
        self.scan.is_due
    }

    /// Lets some seconds pass in a menu, or with no `period` anywhere else. A period of 0 is no
    /// scanning. Returns whether a switch has been held for long enough to ask for it.
    pub fn wait(&mut self, seconds: f64, period: Option<f64>) -> bool {
        let is_held = self
            .held
            .iter()
            .any(|held| menu_key(held.0) == Some(MenuKey::Confirm));
        let Some(period) = period else {
            self.scan = Scan::default();
            return false;
        };
        let scan = &mut self.scan;
        scan.waited = if self.fresh.is_empty() && !is_held {
            scan.waited + seconds
        } else {
            0.0
        };
        scan.held = (!self.fresh.is_empty())
            .then_some(0.0)
            .or(scan.held)
            .filter(|_| is_held)
            .map(|held| held + seconds);
        if period > 0.0 && scan.waited > period {
            (scan.is_due, scan.waited) = (true, 0.0);
        }
        scan.held.take_if(|held| *held > SUMMONS).is_some()
    }
}
