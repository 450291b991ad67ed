//! Which key or button does what.

use super::{Input, PRESSED, Player, Source};
use crate::ui::Choice;
use eframe::egui::Key;
use gilrs::{Axis, Button};
use switchback_sim::Controls;

/// A way to drive.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Scheme {
    /// Any key, click, touch or pad button is the throttle. The car steers and brakes itself.
    OneButton,
    /// Steering, throttle and brake are the player's.
    Full,
}

impl Scheme {
    pub(crate) fn other(self) -> Self {
        match self {
            Self::OneButton => Self::Full,
            Self::Full => Self::OneButton,
        }
    }
}

/// What a press means in a menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuKey {
    Up,
    Down,
    Left,
    Right,
    Back,
    /// Where no number can be typed, these two confirm.
    Digit(u8),
    Erase,
    /// Any other key or button, so that one switch is enough to race and race again.
    Confirm,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Action {
    Throttle,
    Brake,
    Left,
    Right,
    NoseUp,
    NoseDown,
    Drift,
    Jump,
    Rescue,
    Pause,
    Camera,
    LookBack,
    Tuning,
    Debug,
}

/// What a source does for a player. With one button, all but a few are the throttle.
fn bound(source: Source, scheme: Scheme) -> Option<Action> {
    let action = action(source);
    let is_kept = matches!(action, Some(Action::Rescue | Action::Pause))
        || matches!(
            source,
            Source::Stick(..) | Source::Key(Key::F1 | Key::F2 | Key::F3 | Key::F4)
        );
    match scheme {
        Scheme::OneButton if !is_kept => Some(Action::Throttle),
        _ => action,
    }
}

fn action(source: Source) -> Option<Action> {
    Some(match source {
        Source::Key(key) => match key {
            Key::ArrowUp | Key::W => Action::Throttle,
            Key::ArrowDown | Key::S => Action::Brake,
            Key::ArrowLeft | Key::A => Action::Left,
            Key::ArrowRight | Key::D => Action::Right,
            Key::ShiftLeft | Key::ShiftRight | Key::X => Action::Drift,
            Key::Space | Key::Z => Action::Jump,
            Key::R => Action::Rescue,
            Key::F1 | Key::C => Action::Camera,
            Key::F2 => Action::Tuning,
            Key::F3 => Action::Debug,
            Key::F4 | Key::B => Action::LookBack,
            Key::Escape | Key::P => Action::Pause,
            _ => return None,
        },
        Source::PadButton(_, button) => match button {
            Button::RightTrigger2 | Button::South => Action::Throttle,
            Button::LeftTrigger2 | Button::East => Action::Brake,
            Button::DPadLeft => Action::Left,
            Button::DPadRight => Action::Right,
            Button::RightTrigger => Action::Drift,
            Button::LeftTrigger => Action::Jump,
            Button::Select => Action::Rescue,
            Button::North => Action::Camera,
            Button::West => Action::LookBack,
            Button::Start => Action::Pause,
            _ => return None,
        },
        Source::Stick(_, Axis::LeftStickX, right) => {
            if right {
                Action::Right
            } else {
                Action::Left
            }
        }
        Source::Stick(_, Axis::LeftStickY, up) => {
            if up {
                Action::NoseDown
            } else {
                Action::NoseUp
            }
        }
        Source::Stick(_, Axis::RightStickY, false) => Action::LookBack,
        Source::Stick(_, Axis::RightStickY, true) => Action::Camera,
        Source::RescueButton => Action::Rescue,
        Source::Stick(..) | Source::Mouse(_) | Source::Finger(_) => return None,
    })
}

fn menu_key(source: Source) -> Option<MenuKey> {
    Some(match source {
        Source::Key(Key::ArrowUp)
        | Source::PadButton(_, Button::DPadUp)
        | Source::Stick(_, Axis::LeftStickY, true) => MenuKey::Up,
        Source::Key(Key::ArrowDown | Key::Tab)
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

impl Input {
    /// What a player asks of their car for the next tick.
    pub fn controls(&self, player: &Player) -> Controls {
        let amount = |wanted: Action| self.amount(player, wanted);
        let is_down = |wanted: Action| amount(wanted) >= PRESSED;
        let controls = match player.scheme {
            Scheme::OneButton => Controls::new((amount(Action::Throttle) > 0.15).into(), 0.0, 0.0),
            Scheme::Full => {
                let (brake, steer) = (
                    amount(Action::Brake),
                    amount(Action::Left) - amount(Action::Right),
                );
                Controls::new(amount(Action::Throttle), brake, steer)
                    .with_pitch(amount(Action::NoseUp).max(brake) - amount(Action::NoseDown))
                    .with_drift(is_down(Action::Drift))
                    .with_jump(is_down(Action::Jump))
            }
        };
        controls.with_rescue(is_down(Action::Rescue))
    }

    /// How far a player is pressing for an action, from 0 to 1.
    fn amount(&self, player: &Player, wanted: Action) -> f32 {
        let down = self
            .down(player)
            .filter(|(source, _)| bound(*source, player.scheme) == Some(wanted));
        down.map(|(_, amount)| amount).fold(0.0, f32::max)
    }

    pub fn looks_back(&self, player: &Player) -> bool {
        self.amount(player, Action::LookBack) >= PRESSED
    }

    /// Whether the window lost the keyboard in this frame.
    pub fn has_lost_focus(&self) -> bool {
        self.lost_focus
    }

    /// What this frame's presses choose while a player drives.
    pub fn shortcuts(&self, player: &Player) -> Vec<Choice> {
        let choice = |&source: &Source| match bound(source, player.scheme)? {
            Action::Pause => Some(Choice::Pause),
            Action::Camera => Some(Choice::Camera),
            Action::Tuning => Some(Choice::Tuning),
            Action::Debug => Some(Choice::Debug),
            _ => None,
        };
        self.fresh.iter().filter_map(choice).collect()
    }

    /// This frame's presses, as a menu reads them.
    pub fn menu_keys(&self) -> impl Iterator<Item = MenuKey> + '_ {
        self.fresh.iter().filter_map(|&source| menu_key(source))
    }
}
