//! The screens. Each is a function of the game's state, and returns what the player chose.

mod canvas;
mod coach;
mod curve_editor;
mod debug;
mod hud;
mod menu;
mod minimap;
mod options;
mod pause;
mod results;
mod road;
mod survival;
mod think;
mod title;
mod tuning;
mod words;

pub use canvas::{Canvas, install_fonts};
pub use debug::Debug;
pub use hud::hud;
pub use menu::Menu;
pub use options::options;
pub use pause::pause;
pub use results::results;
pub use road::road;
pub use think::think;
pub use title::title;
pub use tuning::{Request, tuning};
pub use words::metres;

use crate::lobby::Change;
use eframe::egui::{Align2, pos2};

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
}

/// Says why something could not be done, in front of any panel.
pub fn notice(canvas: &Canvas, text: &str) {
    if !text.is_empty() {
        canvas.in_front().paragraph(
            pos2(canvas.size().x / 2.0, 110.0),
            Align2::CENTER_TOP,
            text,
            canvas::RED,
        );
    }
}
