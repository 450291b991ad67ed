//! The screens. Each is a function of the game's state, and returns what the player chose.

mod canvas;
mod cinema;
mod coach;
mod curve_editor;
mod debug;
mod director;
mod editor;
mod hud;
mod icons;
mod list;
mod marks;
mod menu;
mod minimap;
mod notice;
mod options;
mod pause;
mod piece;
mod results;
mod road;
mod shelf;
mod survival;
mod think;
mod title;
mod toolbar;
mod trial;
mod tuning;
mod viewer;
mod words;

pub use canvas::{Canvas, install_fonts};
pub use cinema::{Load, finale, flyover};
pub use debug::Debug;
pub use director::{Call, director};
pub use editor::{Ask, editor};
pub use hud::hud;
pub use list::{question, replays, scenes};
pub use menu::Menu;
pub use notice::Notice;
pub use options::options;
pub use pause::pause;
pub use piece::piece;
pub use results::{Outcome, results};
pub use road::road;
pub use shelf::{ShelfAction, shelf};
pub use think::think;
pub use title::title;
pub use tuning::{Request, tuning};
pub use viewer::viewer;
pub use words::metres;

use crate::lobby::Change;
use crate::piece_tool::Adjustment;
use crate::viewer::Transport;

/// Something that the player can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// Start the race, or start it again.
    Race,
    Pause,
    Resume,
    Rescue,
    Title,
    Quit,
    Change(Change),
    /// Race on another track or road.
    Next,
    Road,
    Think,
    /// Switch the cells, or the speed, of the generator's view.
    Cells,
    Haste,
    /// Step through the cars.
    Car(isize),
    Options,
    Controls,
    Guide,
    Playground,
    Camera,
    /// Open or close a panel.
    Tuning,
    Debug,
    Ghost,
    Editor,
    Save,
    TestDrive,
    Tracks,
    Shelf(ShelfAction),
    /// A share code, to the clipboard or from it.
    Copy,
    Paste,
    /// Pick a file in a dialog.
    OpenFile,
    Replays,
    /// A page of a list, or one of its rows.
    Page(usize),
    Pick(usize),
    /// The race that has just ended.
    Watch,
    Transport(Transport),
    StopWatching,
    /// Race the replay that is being watched, keep it, or write it to a file.
    Challenge,
    Keep,
    Export,
    Adjust(Adjustment),
    AddPiece,
    /// The same as `Race`, after a fly-over if the track is new.
    Enter,
    Finale,
    /// End a scene or a fly-over, or step through the ways that its crowd can be merged.
    Skip,
    Merging,
    Director,
    Scenes,
}
