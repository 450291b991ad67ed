//! What presses mean in a menu, and scanning for a player with one switch.

use super::{Input, Source};
use eframe::egui::Key;
use gilrs::{Axis, Button};

/// Seconds for which a switch is held in a menu to turn scanning on.
const HOLD_TO_SCAN: f64 = 3.0;

/// What a press means in a menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuKey {
    Up,
    Down,
    Left,
    Right,
    Back,
    /// Moves the focus to the next item, in whichever direction that lies.
    Next,
    /// Where no number can be typed, `Digit` and `Erase` act as `Confirm`.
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
        // Modifier keys do nothing, since they begin a switch to another window, or a paste.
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
        Source::PadButton(..) | Source::ScreenSwitch => MenuKey::Confirm,
        _ => return None,
    })
}

/// The timers of switch scanning, in which a menu's focus moves on by itself.
#[derive(Default)]
pub(super) struct Scan {
    /// Whether the focus moves on in this frame.
    pub is_due: bool,
    /// Seconds since the focus last moved or anything was pressed.
    waited: f64,
    /// Seconds for which a press that began in a menu has been held.
    held: Option<f64>,
    /// The last choice was made with a finger or the mouse as the switch.
    is_by_pointer: bool,
}

/// How scanning stands on the screen that is open.
#[derive(Clone, Copy)]
pub struct Scanning {
    /// Seconds between steps of the focus: 0 when scanning is off, and `None` outside a menu.
    pub period: Option<f64>,
    /// A finger that is held on nothing turns scanning on. Away from the title, that is a thumb at rest.
    pub is_on_title: bool,
    /// The screen needs a pointer, so one that was not the switch on the way in is no switch here.
    pub needs_pointer: bool,
}

impl Input {
    /// This frame's presses, as a menu reads them.
    pub fn menu_keys(&self) -> impl Iterator<Item = MenuKey> + '_ {
        self.pressed_this_frame
            .iter()
            .filter_map(|&source| menu_key(source))
    }

    /// Whether the focus is due to move on by itself.
    pub fn scans(&self) -> bool {
        self.scan.is_due
    }

    /// Whether a finger or the mouse, as the switch, chose something in this frame.
    pub fn is_screen_switch_pressed(&self) -> bool {
        self.pressed_this_frame.contains(&Source::ScreenSwitch)
    }

    /// Advances the scanning timers by `seconds`. Returns whether scanning is to be on, if a switch has
    /// been held for long enough to ask. Only a finger or the mouse asks for it to be off, since a
    /// player who can aim may have turned it on by mistake.
    pub fn wait(&mut self, seconds: f64, scanning: Scanning) -> Option<bool> {
        let is_held = self
            .held
            .iter()
            .any(|held| menu_key(held.source) == Some(MenuKey::Confirm));
        if self.menu_keys().next().is_some() {
            self.scan.is_by_pointer = self.is_screen_switch_pressed();
        }
        let is_on = scanning.period.is_some_and(|period| period > 0.0);
        self.pointers.is_switch = is_on && (self.scan.is_by_pointer || !scanning.needs_pointer);
        let Some(period) = scanning.period else {
            self.scan = Scan::default();
            return None;
        };
        if self.pointers.take_hold(HOLD_TO_SCAN, scanning.is_on_title) {
            return Some(!is_on);
        }
        let scan = &mut self.scan;
        let was_pressed = !self.pressed_this_frame.is_empty();
        if was_pressed || is_held || self.pointers.switch()[0] {
            scan.waited = 0.0;
        } else {
            scan.waited += seconds;
        }
        if !is_held {
            scan.held = None;
        } else if was_pressed {
            scan.held = Some(seconds);
        } else if let Some(held) = &mut scan.held {
            *held += seconds;
        }
        if period > 0.0 && scan.waited > period {
            scan.is_due = true;
            scan.waited = 0.0;
        }
        scan.held.take_if(|held| *held > HOLD_TO_SCAN).map(|_| true)
    }
}
