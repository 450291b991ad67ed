//! How the game is asked to start.

use crate::i18n::Language;
use crate::input::Scheme;
use crate::view::camera::View;
use crate::view::quality::Quality;
use switchback_cinema::Scene;
use switchback_content::{Entry, Replay};

/// A screen that the game can be started on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum StartScreen {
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
    /// The settings.
    Settings,
    /// A track being drawn.
    Editor,
    /// The tracks that can be edited.
    Tracks,
    /// The replays that can be watched.
    Replays,

    /// The winner's drive through the crowd, or another scene.
    Finale,
    /// A look over the track, before its race.
    Flyover,
    /// A scene being laid out.
    Director,

    /// The career, with its cups.
    Cups,
    /// The daily road.
    Daily,
    /// The points in the first cup, once rivals have raced it.
    Standings,
    /// The best three of the first cup, once rivals have raced it.
    Podium,
    /// The tracks that can be raced.
    Venues,
    /// Where players join.
    Party,
    /// The cars.
    Garage,
    /// Which key or button does what.
    Keys,
    /// The tools, and the way out.
    More,
}

/// How the game starts.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Launch {
    /// The race. The players take the last cars.
    pub entry: Entry,
    /// A replay to watch, in place of the screen.
    pub replay: Option<Replay>,
    /// A replay to race against, whose road and car replace the entry's.
    pub ghost: Option<Replay>,
    /// The name, the file or the code of a track for the editor to open, or of a scene for the director.
    pub edit: Option<String>,
    /// A scene to watch, in place of the screen.
    pub scene: Option<Scene>,
    /// The folder that the paths in that scene start from.
    pub scene_folder: std::path::PathBuf,
    /// A file to open once the game has started, as if it had been dropped on the window.
    pub file: Option<std::path::PathBuf>,
    /// The screen to open.
    pub screen: StartScreen,
    /// The controls, in place of those in the settings.
    pub scheme: Option<Scheme>,
    /// A rival drives the player's car.
    pub autopilot: bool,
    /// The camera, in place of that in the settings.
    pub view: Option<View>,
    /// The racing line is drawn on the road, whatever the settings say.
    pub guide: bool,
    /// How many people drive. Up to four split the screen, and more share one camera.
    pub players: usize,
    /// The quality, in place of that in the settings.
    pub quality: Option<Quality>,
    /// The debug panel is open.
    pub debug: bool,
    /// The language, in place of that in the settings or the system's.
    pub language: Option<Language>,
}

impl Launch {
    /// Straight onto the grid, with the player's own settings.
    pub fn new(entry: Entry) -> Self {
        Self {
            entry,
            replay: None,
            ghost: None,
            edit: None,
            scene: None,
            scene_folder: Default::default(),
            file: None,
            screen: StartScreen::Race,
            scheme: None,
            autopilot: false,
            view: None,
            guide: false,
            debug: false,
            language: None,
            players: 1,
            quality: None,
        }
    }
}
