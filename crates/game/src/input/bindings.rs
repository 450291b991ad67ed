//! Which key or button does what.

use super::{Device, Input, PRESSED, Player, Source, Spot};
use crate::i18n;
use eframe::egui::Key;
use gilrs::{Axis, Button};
use std::collections::BTreeMap;
use switchback_sim::Controls;

/// A way to drive.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Scheme {
    /// Any key, click, touch or pad button is the throttle. The car steers and brakes itself.
    #[default]
    OneButton,
    /// Steering, throttle and brake are the player's.
    Full,
}

impl Scheme {
    pub(crate) fn title(self) -> String {
        match self {
            Self::OneButton => t!("controls-one-button"),
            Self::Full => t!("controls-full"),
        }
    }

    pub(crate) fn other(self) -> Self {
        match self {
            Self::OneButton => Self::Full,
            Self::Full => Self::OneButton,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Action {
    Throttle,
    Brake,
    Left,
    Right,
    NoseUp,
    NoseDown,
    Drift,
    Jump,
    Boost,
    Rescue,
    Pause,
    Restart,
    Camera,
    LookBack,
    Tuning,
    Debug,
}

impl Action {
    /// The actions that can be bound to another key or button, with their names in the settings
    /// file.
    pub const BINDABLE: [(Self, &str); 11] = [
        (Self::Throttle, "throttle"),
        (Self::Brake, "brake"),
        (Self::Left, "left"),
        (Self::Right, "right"),
        (Self::Drift, "drift"),
        (Self::Jump, "jump"),
        (Self::Boost, "boost"),
        (Self::Rescue, "rescue"),
        (Self::Restart, "restart"),
        (Self::Camera, "camera"),
        (Self::LookBack, "look back"),
    ];

    pub fn title(self) -> String {
        match self {
            Self::Pause => t!("pause"),
            _ => i18n::term("action", &self.name().replace(' ', "-")),
        }
    }

    /// The action's name in the settings file, which is empty if it cannot be bound.
    fn name(self) -> &'static str {
        Self::BINDABLE
            .iter()
            .find(|(action, _)| *action == self)
            .map_or("", |(_, name)| name)
    }
}

/// The keys and pad buttons that the player has chosen, by the names of actions. A binding replaces
/// that action's default keys, or its default buttons.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(default)]
pub struct Bindings {
    keys: BTreeMap<String, String>,
    buttons: BTreeMap<String, String>,
}

/// The pad buttons that can be bound, with each action's usual one before its second.
const BUTTONS: [Button; 15] = [
    Button::RightTrigger2,
    Button::LeftTrigger2,
    Button::RightTrigger,
    Button::LeftTrigger,
    Button::South,
    Button::East,
    Button::North,
    Button::West,
    Button::DPadLeft,
    Button::DPadRight,
    Button::DPadUp,
    Button::DPadDown,
    Button::LeftThumb,
    Button::RightThumb,
    Button::Select,
];

/// An action whose key or button was given to another.
#[derive(Clone, Debug, PartialEq)]
pub struct Displaced {
    pub action: Action,
    /// The translated name of the key or the button that it has now.
    pub now: String,
}

/// The translated name of a key or of a pad's button.
fn title(source: Source) -> String {
    match source {
        Source::PadButton(_, button) => i18n::term("pad-button", &format!("{button:?}")),
        Source::Key(key) => i18n::term("key", key.name()),
        _ => String::new(),
    }
}

/// Whether a source belongs to everyone when several play, rather than to one player.
pub(super) fn is_shared(source: Source) -> bool {
    matches!(
        source,
        Source::Key(Key::Escape | Key::F1 | Key::F3) | Source::PadButton(_, Button::Start)
    )
}

impl Bindings {
    /// The table that a source belongs in, and its name there.
    fn entry(&self, source: Source) -> Option<(&BTreeMap<String, String>, String)> {
        match source {
            Source::Key(key) => Some((&self.keys, key.name().to_owned())),
            Source::PadButton(_, button) => Some((&self.buttons, format!("{button:?}"))),
            _ => None,
        }
    }

    /// Whether a source can be bound. Escape and Start always pause, and two keys open the panels.
    pub fn is_bindable(source: Source) -> bool {
        !matches!(
            source,
            Source::Key(Key::Escape | Key::F2 | Key::F3) | Source::PadButton(_, Button::Start)
        )
    }

    /// Binds a key or a button to an action. An action that was shown as having it gets this one's in
    /// exchange, and one that had it as a second key keeps its first.
    pub fn bind(&mut self, action: Action, source: Source, scheme: Scheme) -> Option<Displaced> {
        if !Self::is_bindable(source) {
            return None;
        }
        let other = self.action(source).filter(|&other| other != action);
        let own = self.first(action, source, scheme);
        let was_first = other
            .and_then(|other| self.first(other, source, scheme))
            .is_some_and(|first| title(first) == title(source));
        self.insert(action, source);
        let other = other?;
        if let Some(own) = own.filter(|_| was_first && other != Action::Pause) {
            self.insert(other, own);
        }
        let now = self.first(other, source, scheme);
        Some(Displaced {
            action: other,
            now: now.map_or_else(|| t!("no-key"), title),
        })
    }

    fn insert(&mut self, action: Action, source: Source) {
        if let Some((_, name)) = self.entry(source) {
            let table = match source {
                Source::Key(_) => &mut self.keys,
                _ => &mut self.buttons,
            };
            table.retain(|_, bound| *bound != name);
            table.insert(action.name().to_owned(), name);
        }
    }

    /// The key that is shown for an action, or the pad button if `like` is one. One that works with the
    /// player's scheme comes before one that does not.
    fn first(&self, wanted: Action, like: Source, scheme: Scheme) -> Option<Source> {
        let all: Vec<Source> = match like {
            Source::PadButton(..) => BUTTONS.map(|button| Source::PadButton(0, button)).into(),
            _ => Key::ALL.iter().map(|&key| Source::Key(key)).collect(),
        };
        let own = all
            .into_iter()
            .filter(|&source| self.action(source) == Some(wanted));
        own.min_by_key(|&source| self.bound(source, &Player::alone(scheme)) != Some(wanted))
    }

    fn action(&self, source: Source) -> Option<Action> {
        let Some((table, name)) = self.entry(source) else {
            return default_action(source);
        };
        for (action, action_name) in Action::BINDABLE {
            if table.get(action_name) == Some(&name) {
                return Some(action);
            }
        }
        default_action(source).filter(|default| !table.contains_key(default.name()))
    }

    /// The translated name of a key that does an action.
    pub fn key(&self, wanted: Action, scheme: Scheme) -> String {
        let key = self.first(wanted, Source::Key(Key::A), scheme);
        key.map_or_else(|| t!("no-key"), title)
    }

    /// The name of the pad button that the player has given an action, if any.
    pub fn button(&self, wanted: Action) -> Option<String> {
        Some(i18n::term("pad-button", self.buttons.get(wanted.name())?))
    }

    /// The action that a source does for a player. With one button, all but a few are the throttle.
    fn bound(&self, source: Source, player: &Player) -> Option<Action> {
        let action = match (player.device, source) {
            (Some(Device::Key(_) | Device::Zone(_) | Device::Phone(_)), _) => {
                return Some(Action::Throttle);
            }
            (Some(Device::Half(_)), Source::Key(Key::Enter)) => Some(Action::Jump),
            (Some(Device::Half(_)), Source::Key(Key::Period)) => Some(Action::Drift),
            (Some(Device::Half(_)), Source::Key(Key::Slash)) => Some(Action::Boost),
            (Some(Device::Half(_)), Source::Key(Key::Delete)) => Some(Action::Rescue),
            (Some(Device::Half(_)), Source::Key(Key::End)) => Some(Action::LookBack),
            (Some(Device::Half(_)), _) => default_action(source),
            _ => self.action(source),
        };
        let is_chosen = self
            .entry(source)
            .is_some_and(|(table, name)| table.values().any(|bound| *bound == name));
        let is_kept = matches!(
            action,
            Some(Action::Rescue | Action::Pause | Action::Restart)
        ) || (is_chosen && matches!(action, Some(Action::Camera | Action::LookBack)))
            || matches!(
                source,
                Source::Stick(..) | Source::Key(Key::F1 | Key::F2 | Key::F3 | Key::F4)
            );
        match player.scheme {
            Scheme::OneButton if !is_kept => Some(Action::Throttle),
            _ => action,
        }
    }
}

/// The action of a source that the player has not rebound.
fn default_action(source: Source) -> Option<Action> {
    Some(match source {
        Source::Key(key) => match key {
            Key::ArrowUp | Key::W => Action::Throttle,
            Key::ArrowDown | Key::S => Action::Brake,
            Key::ArrowLeft | Key::A => Action::Left,
            Key::ArrowRight | Key::D => Action::Right,
            Key::ShiftLeft | Key::ShiftRight | Key::X => Action::Drift,
            Key::Space | Key::Z => Action::Jump,
            Key::E => Action::Boost,
            Key::R => Action::Rescue,
            Key::F1 | Key::C => Action::Camera,
            Key::F2 => Action::Tuning,
            Key::F3 => Action::Debug,
            Key::F4 | Key::B => Action::LookBack,
            Key::Escape | Key::P => Action::Pause,
            Key::Backspace => Action::Restart,
            _ => return None,
        },
        Source::PadButton(_, button) => match button {
            Button::RightTrigger2 | Button::South => Action::Throttle,
            Button::LeftTrigger2 | Button::East => Action::Brake,
            Button::DPadLeft => Action::Left,
            Button::DPadRight => Action::Right,
            Button::RightTrigger => Action::Drift,
            Button::LeftTrigger => Action::Jump,
            Button::RightThumb | Button::DPadUp => Action::Boost,
            Button::Select => Action::Rescue,
            Button::North => Action::Camera,
            Button::West => Action::LookBack,
            Button::Start => Action::Pause,
            Button::LeftThumb => Action::Restart,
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
        Source::Pointer(_, Some(Spot::Button(action))) => action,
        Source::Stick(..) | Source::Pointer(..) | Source::Phone(_) | Source::ScreenSwitch => {
            return None;
        }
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
                    .with_boost(is_down(Action::Boost))
            }
        };
        controls.with_rescue(is_down(Action::Rescue))
    }

    /// How far a player is pressing for an action, from 0 to 1.
    fn amount(&self, player: &Player, wanted: Action) -> f32 {
        let down = self
            .down(player)
            .filter(|held| self.bindings.bound(held.source, player) == Some(wanted));
        down.map(|held| held.amount).fold(0.0, f32::max)
    }

    pub fn looks_back(&self, player: &Player) -> bool {
        self.amount(player, Action::LookBack) >= PRESSED
    }

    /// Whether the window lost the keyboard in this frame.
    pub fn has_lost_focus(&self) -> bool {
        self.lost_focus
    }

    /// The actions that were pressed in this frame, for the caller to pick out those that concern
    /// the whole race. In a party only the keys that everyone shares count.
    pub fn shortcuts(&self, player: &Player) -> Vec<Action> {
        let anyone = Player {
            device: None,
            ..*player
        };
        self.pressed_this_frame
            .iter()
            .filter(|&&source| player.device.is_none() || is_shared(source))
            .filter_map(|&source| self.bindings.bound(source, &anyone))
            .collect()
    }
}
