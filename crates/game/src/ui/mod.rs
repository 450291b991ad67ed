//! The screens. Each is a function of the game's state, and returns what the player chose.

mod canvas;
mod cinema;
mod coach;
mod cups;
mod curve_editor;
mod debug;
mod dials;
mod director;
mod editor;
mod garage;
mod hud;
mod icons;
mod list;
mod marks;
mod menu;
mod minimap;
mod notice;
mod options;
mod page;
mod party;
mod pause;
mod picture;
mod piece;
mod results;
mod road;
mod shelf;
mod survival;
mod think;
mod title;
mod toolbar;
mod touch;
mod trial;
mod tuning;
mod venues;
mod viewer;
pub mod words;

pub use canvas::{Canvas, install_style, part};
pub use cinema::{Load, finale, flyover};
pub use coach::prompt;
pub use cups::{cups, podium, standings};
pub use debug::Debug;
pub use director::{Call, director};
pub use editor::{Ask, editor};
pub use garage::garage;
pub use hud::{Style, buttons, hud};
pub use list::{question, replays, scenes};
pub use menu::Menu;
pub use notice::Notice;
pub use options::{keys, options};
pub use page::{confetti, wipe};
pub use party::{party, shared};
pub use pause::pause;
pub use piece::piece;
pub use results::{Outcome, results};
pub use road::road;
pub use shelf::{ShelfAction, shelf};
pub use think::think;
pub use title::{more, title};
pub use tuning::{Request, tuning};
pub use venues::{PAGE, venues};
pub use viewer::viewer;
pub use words::metres;

use crate::Screen;
use crate::input::Action;
use crate::knobs::Knob;
use crate::lobby::Change;
use crate::piece_tool::Adjustment;
use crate::viewer::Transport;
use switchback_content::Mode;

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
    Playground,
    Camera,
    /// Open or close a panel.
    Tuning,
    Debug,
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
    /// Write all that is stored to one file.
    BackUp,
    FullScreen,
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
    Open(Screen),
    /// Go to where a mode's track or road is picked.
    Mode(Mode),
    Daily,
    Venue(usize),
    Cup(usize),
    /// To the next part of a cup.
    Onward,
    Turn(Knob, isize),
    /// Wait for an action's new key, or with `None` go back to the usual ones.
    Bind(Option<Action>),
    /// Take or leave a party's seat by touch, empty them all, or switch between views and one camera.
    Seat(usize),
    ClearSeats,
    Sharing,
}
