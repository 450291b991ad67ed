//! The game: screens, input and presentation, in a window.
//!
//! This crate is the `switchback` program's own, and offers only the way in: [`run`].

mod camera;
mod car_shape;
mod game;
mod input;
mod play;
mod roster;
mod scenery;
mod stage;
mod ui;
mod window;

pub use game::{Launch, Screen};
pub use input::Scheme;
pub use window::{GameError, Screenshot, Window, run};
