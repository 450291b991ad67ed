//! What is heard of the game, and the way out to the speakers.

#[cfg(not(target_arch = "wasm32"))]
mod device;
mod listener;
#[cfg(test)]
mod tests;

#[cfg(target_arch = "wasm32")]
pub use crate::browser::Speakers;
#[cfg(not(target_arch = "wasm32"))]
pub use device::Speakers;
pub use listener::Listener;
pub use switchback_sound::{Cue, Soundscape};

use switchback_sound::Music;
use switchback_track::Theme;

pub fn music(theme: Theme) -> Music {
    match theme {
        Theme::Desert => Music::Desert,
        Theme::Coast => Music::Coast,
        Theme::Neon => Music::Neon,
        _ => Music::Alpine,
    }
}
