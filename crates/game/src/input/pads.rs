//! Game pads.

use super::{Input, Source};
use crate::effects::Rumble;
use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder};
use gilrs::{EventType, GamepadId, Gilrs};

/// The pads that are plugged in. Where the system has no way to reach any, there are none.
pub struct Pads {
    gilrs: Option<Gilrs>,
    /// The pad that was last pressed, and its strong and its weak motor if it has them.
    in_hand: Option<(GamepadId, Option<[Effect; 2]>)>,
}

/// Starts both of a pad's motors at no strength.
fn motors(gilrs: &mut Gilrs, pad: GamepadId) -> Option<[Effect; 2]> {
    let mut start = |kind| {
        let base = BaseEffect {
            kind,
            ..BaseEffect::default()
        };
        let effect = EffectBuilder::new()
            .add_effect(base)
            .gamepads(&[pad])
            .gain(0.0)
            .finish(gilrs)
            .ok()?;
        effect.play().ok().map(|()| effect)
    };
    let magnitude = u16::MAX;
    Some([
        start(BaseEffectType::Strong { magnitude })?,
        start(BaseEffectType::Weak { magnitude })?,
    ])
}

impl Pads {
    pub fn new() -> Self {
        Self {
            gilrs: Gilrs::new().ok(),
            in_hand: None,
        }
    }

    /// The one that was last pressed.
    pub fn in_hand(&self) -> Option<usize> {
        self.in_hand.as_ref().map(|held| held.0.into())
    }

    /// Shakes the pad that was last pressed.
    pub fn rumble(&mut self, rumble: Rumble) {
        // `gilrs` has no motors in a browser.
        #[cfg(target_arch = "wasm32")]
        if self.in_hand.is_some() && rumble.strong + rumble.weak > 0.0 {
            crate::browser::host::rumble(rumble.strong, rumble.weak);
        }
        if let Some((_, motors)) = &mut self.in_hand {
            let set = |[strong, weak]: &mut [Effect; 2]| {
                strong
                    .set_gain(rumble.strong)
                    .and(weak.set_gain(rumble.weak))
            };
            motors.take_if(|motors| set(motors).is_err());
        }
    }

    pub fn poll(&mut self, input: &mut Input) {
        while let Some(event) = self.gilrs.as_mut().and_then(Gilrs::next_event) {
            let pad = event.id.into();
            let is_known = self.in_hand.as_ref().is_some_and(|held| held.0 == event.id);
            match event.event {
                EventType::ButtonPressed(..) if !is_known => {
                    self.in_hand = self
                        .gilrs
                        .as_mut()
                        .map(|gilrs| (event.id, motors(gilrs, event.id)));
                }
                EventType::ButtonChanged(button, amount, _) => {
                    input.set(Source::PadButton(pad, button), amount)
                }
                EventType::AxisChanged(axis, value, _) => input.move_stick(pad, axis, value),
                EventType::Disconnected => {
                    self.in_hand = None;
                    input.unplug(pad);
                }
                _ => {}
            }
        }
    }
}

impl Input {
    /// `value` runs from −1 to 1, with the dead zone already taken out.
    pub(super) fn move_stick(&mut self, pad: usize, axis: gilrs::Axis, value: f32) {
        // Finer near the middle, where small corrections are made.
        let shaped = value * (0.5 + 0.5 * value.abs());
        self.set(Source::Stick(pad, axis, true), shaped.max(0.0));
        self.set(Source::Stick(pad, axis, false), (-shaped).max(0.0));
    }
}
