//! Game pads.

use super::{Input, Source};
use gilrs::{EventType, Gilrs};

/// The pads that are plugged in. Where the system has no way to reach any, there are none.
pub struct Pads {
    gilrs: Option<Gilrs>,
}

impl Pads {
    pub fn new() -> Self {
        Self {
            gilrs: Gilrs::new().ok(),
        }
    }

    pub fn poll(&mut self, input: &mut Input) {
        while let Some(event) = self.gilrs.as_mut().and_then(Gilrs::next_event) {
            let pad = event.id.into();
            match event.event {
                EventType::ButtonChanged(button, amount, _) => {
                    input.set(Source::PadButton(pad, button), amount)
                }
                EventType::AxisChanged(axis, value, _) => input.move_stick(pad, axis, value),
                EventType::Disconnected => input.unplug(pad),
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
