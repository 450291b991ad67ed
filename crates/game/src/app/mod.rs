//! The stack of screens, and what all of them share. Nothing here knows any one screen.

pub mod api;
mod backup;
pub mod car_tuner;
mod context;
pub mod document;
pub mod dropped;
pub mod field;
pub mod frame;
mod game;
pub mod garage;
pub mod host;
pub mod identity;
mod in_flight;
mod language;
mod launch;
pub mod lobby;
pub mod notices;
pub mod online;
pub mod outbox;
pub mod race_choices;
mod records;
mod screen;
pub mod seat_profile;
pub mod seeds;
pub mod settings;
pub mod sharing;
pub mod shell;
mod unstored;
mod wakefulness;

pub use context::Context;
pub use game::Game;
pub use launch::{Launch, StartScreen};
pub use screen::{
    Capture, Incoming, Interface, Next, Pasting, Role, Screen, Transition, Viewport, home,
    home_with, pop, push, replace, stay, without_stall,
};
