//! The game: screens, input and presentation, in a window.
//!
//! This crate is the `switchback` program's own, is no part of the kit's promise, and offers only the way in: `run`. Built for a
//! browser, it exports what the page in `web/site` calls instead.

mod app;
mod blit;
#[cfg(target_arch = "wasm32")]
mod browser;
mod camera;
mod car_shape;
mod crowd_shapes;
mod dialog;
mod dice;
mod director;
mod editor;
mod effects;
mod error;
mod flying;
mod game;
mod garage;
mod ghost;
mod input;
mod knobs;
mod launch;
mod link;
mod lobby;
mod markings;
mod orbit;
mod party;
mod piece_shapes;
mod piece_tool;
mod play;
mod playground;
mod quality;
mod roster;
mod scenery;
mod screening;
mod settings;
mod shell;
mod showroom;
mod sound;
mod splits;
mod stage;
mod thinker;
mod ui;
mod venues;
mod viewer;
#[cfg(not(target_arch = "wasm32"))]
mod window;
mod workshop;

pub use camera::View;
pub use error::GameError;
pub use input::Scheme;
pub use launch::{Launch, Screen};
pub use quality::Quality;
#[cfg(not(target_arch = "wasm32"))]
pub use window::{Benchmark, Screenshot, Window, run};
