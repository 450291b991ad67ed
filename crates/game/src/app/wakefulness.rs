//! Keeping the screen awake. A system dims and locks it when no key or finger has been used for a while,
//! which is how a replay, and a race with a pad or a phone as its button, look to it.

use super::host::Host;

/// Seconds for which a press on a pad keeps the screen awake in a menu.
const AFTER_PRESS: f64 = 120.0;

#[derive(Default)]
pub struct Wakefulness {
    /// Seconds for which the last press on a pad still counts.
    left: f64,
    is_kept_awake: bool,
}

impl Wakefulness {
    /// Lets a frame pass, in which the screen `is_watched`, or a pad `is_pressed`, or neither.
    pub fn advance(
        &mut self,
        host: &mut dyn Host,
        seconds: f64,
        is_watched: bool,
        is_pressed: bool,
    ) {
        self.left = if is_pressed {
            AFTER_PRESS
        } else {
            self.left - seconds
        };
        let is_wanted = is_watched || self.left > 0.0;
        if std::mem::replace(&mut self.is_kept_awake, is_wanted) != is_wanted {
            host.keep_awake(is_wanted);
        }
    }
}
