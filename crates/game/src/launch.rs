//! How the game is asked to start.

use crate::{Scheme, View};
use switchback_content::Entry;

/// A screen of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Screen {
    /// The way in, over a race among rivals.
    Title,
    /// The race itself.
    Race,
    /// The race, stopped.
    Pause,
    /// The standings, once the player has finished.
    Results,
    /// A place to try a car and tune it.
    Playground,
    /// The seed, the length and the pieces of a road that builds itself.
    Road,
    /// The generator at work.
    Think,
    /// The controls, the rivals and the guide.
    Options,
}

/// How the game starts.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Launch {
    /// The race. The player takes the last car.
    pub entry: Entry,
    /// The folder that the entry's pieces came from.
    pub pieces: Option<std::path::PathBuf>,
    /// The screen to open.
    pub screen: Screen,
    /// The controls.
    pub scheme: Scheme,
    /// A rival drives the player's car.
    pub autopilot: bool,
    /// The camera.
    pub view: View,
    /// The racing line is drawn on the road.
    pub guide: bool,
    /// The debug panel is open.
    pub debug: bool,
}

impl Launch {
    /// Straight onto the grid, with one-button controls.
    pub fn new(entry: Entry) -> Self {
        Self {
            entry,
            pieces: None,
            screen: Screen::Race,
            scheme: Scheme::OneButton,
            autopilot: false,
            view: View::Chase,
            guide: false,
            debug: false,
        }
    }
}
