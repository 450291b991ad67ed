//! Game pads.

use super::{Input, Source};
use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder};
use gilrs::{EventType, GamepadId, Gilrs};
use std::time::{Duration, UNIX_EPOCH};

/// The pads that are plugged in. Where the system has no way to reach any, there are none.
pub struct Pads {
    gilrs: Option<Gilrs>,
    in_hand: Option<PadInHand>,
}

/// The pad that was last pressed, which is the one that rumbles.
struct PadInHand {
    id: GamepadId,
    /// `None` if the pad has no motors, or they have failed.
    motors: Option<Motors>,
}

struct Motors {
    strong: Effect,
    weak: Effect,
}

/// Starts both of a pad's motors at no strength.
fn motors(gilrs: &mut Gilrs, pad: GamepadId) -> Option<Motors> {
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
    Some(Motors {
        strong: start(BaseEffectType::Strong { magnitude })?,
        weak: start(BaseEffectType::Weak { magnitude })?,
    })
}

impl Pads {
    pub fn new() -> Self {
        Self {
            gilrs: Gilrs::new().ok(),
            in_hand: None,
        }
    }

    /// The id of the pad that was last pressed.
    pub fn in_hand(&self) -> Option<usize> {
        self.in_hand.as_ref().map(|pad| pad.id.into())
    }

    /// Sets the strength, from 0 to 1, of each motor of the pad that was last pressed.
    pub fn rumble(&mut self, strong_gain: f32, weak_gain: f32) {
        if let Some(pad) = &mut self.in_hand
            && let Some(motors) = &pad.motors
        {
            let strong = motors.strong.set_gain(strong_gain);
            let weak = motors.weak.set_gain(weak_gain);
            if strong.is_err() || weak.is_err() {
                pad.motors = None;
            }
        }
    }

    /// Takes in what the pads have done. `age` gives the seconds since a time on the system's clock.
    pub fn poll(&mut self, input: &mut Input, age: impl Fn(Duration) -> f64) {
        while let Some(event) = self.gilrs.as_mut().and_then(Gilrs::next_event) {
            let pad = event.id.into();
            let is_known = self.in_hand.as_ref().is_some_and(|pad| pad.id == event.id);
            match event.event {
                EventType::ButtonPressed(..) if !is_known => {
                    self.in_hand = self.gilrs.as_mut().map(|gilrs| PadInHand {
                        id: event.id,
                        motors: motors(gilrs, event.id),
                    });
                }
                EventType::ButtonChanged(button, amount, _) => {
                    let age = event.time.duration_since(UNIX_EPOCH).ok().map(&age);
                    input.as_of(age, |input| {
                        input.set(Source::PadButton(pad, button), amount)
                    });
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
    /// Records a stick's position on one axis. `value` runs from −1 to 1, with the dead zone
    /// already taken out.
    pub(super) fn move_stick(&mut self, pad: usize, axis: gilrs::Axis, value: f32) {
        // The response is finer near the middle, where small corrections are made.
        let shaped = value * (0.5 + 0.5 * value.abs());
        self.set(Source::Stick(pad, axis, true), shaped.max(0.0));
        self.set(Source::Stick(pad, axis, false), (-shaped).max(0.0));
    }
}
