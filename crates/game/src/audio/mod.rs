//! What is heard of the game.

mod listener;
#[cfg(test)]
mod tests;

pub use listener::Listener;
pub use switchback_sound::{Cue, Soundscape};

use switchback_sound::Music;
use switchback_track::Theme;

/// A theme's tune over the noise of a crowd, whose level runs from 0 to 1.
pub fn ambience(theme: Theme, crowd: f32) -> Soundscape {
    Soundscape {
        tune: music(theme),
        crowd,
        ..Soundscape::default()
    }
}

fn music(theme: Theme) -> Music {
    match theme {
        Theme::Desert | Theme::Canyon | Theme::Dunes | Theme::Prairie => Music::Desert,
        Theme::Coast => Music::Coast,
        Theme::Neon | Theme::City => Music::Neon,
        _ => Music::Alpine,
    }
}
