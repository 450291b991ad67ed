//! How the game is asked to start.

use crate::{Quality, Scheme, View};
use switchback_cinema::Scene;
use switchback_content::{Entry, Replay};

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
    /// The settings.
    Options,
    /// A track being drawn.
    Editor,
    /// The tracks that can be edited.
    Tracks,
    /// The replays that can be watched.
    Replays,
    /// One of them. With none given, this opens the list.
    Replay,
    /// The preview of a dropped model. With none, this opens the title.
    Piece,
    /// The ways to read an ambiguous file. With none, this opens the title.
    Question,
    /// The winner's drive through the crowd, or another scene.
    Finale,
    /// A look over the track, before its race.
    Flyover,
    /// A scene being laid out.
    Director,
    /// The scenes that can be directed.
    Scenes,
    /// The cups.
    Cups,
    /// The points in a cup. With none under way, this opens the cups.
    Standings,
    /// The best three of a cup. With none under way, rivals race the first for it.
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
    /// The screen to open.
    pub screen: Screen,
    /// The controls, in place of those in the settings.
    pub scheme: Option<Scheme>,
    /// A rival drives the player's car.
    pub autopilot: bool,
    /// The same for the camera.
    pub view: Option<View>,
    /// The racing line is drawn on the road, whatever the settings say.
    pub guide: bool,
    /// How many people drive. Up to four split the screen, and more share one camera.
    pub players: usize,
    /// The quality, in place of that in the settings.
    pub quality: Option<Quality>,
    /// The debug panel is open.
    pub debug: bool,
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
            screen: Screen::Race,
            scheme: None,
            autopilot: false,
            view: None,
            guide: false,
            debug: false,
            players: 1,
            quality: None,
        }
    }
}
