//! A throttle that is down while no finger is: for a player who cannot keep a button held, and for the
//! moment after a pause.

use switchback_sim::{Controls, TICK_RATE};

#[derive(Clone, Copy, Default)]
pub struct ThrottleLatch {
    was_down: bool,
    is_on: bool,
    /// Ticks for which the button still counts as down, unless it is pressed first.
    bridged: u32,
}

impl ThrottleLatch {
    /// Keeps the button down until the player has had time to find it again, so that their first
    /// press after a pause is not judged as a gesture.
    pub fn bridge_pause(&mut self) {
        self.bridged = TICK_RATE;
    }

    /// Gives a tick's controls their throttle. If it `toggles`, one press keeps it on until the next,
    /// and the brake overrides it.
    pub fn apply(&mut self, mut controls: Controls, toggles: bool) -> Controls {
        let is_down = controls.throttle > 127;
        self.is_on ^= toggles && is_down && !self.was_down;
        self.was_down = is_down;
        self.bridged = if is_down {
            0
        } else {
            self.bridged.saturating_sub(1)
        };
        if toggles {
            controls.throttle = u8::MAX * u8::from(self.is_on && controls.brake == 0);
        } else if self.bridged > 0 {
            controls.throttle = u8::MAX;
        }
        controls
    }
}
