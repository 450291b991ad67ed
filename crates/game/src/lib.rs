//! The game: screens, input and presentation, in a window.
//!
//! This crate is the `switchback` program's own, is no part of the kit's promise, and offers only
//! the ways in: `run` and `export`. Built for a browser, it exports what the page in `web/site` calls instead.
//!
//! A folder imports only from those before it in this list: `i18n`, `input`, `session`, `view`,
//! `audio`, `ui`, `app`, `screens`, `platform`. `docs/architecture.md` follows a frame through them.

#[macro_use]
mod i18n;

mod app;
mod audio;
mod error;
mod input;
mod platform;
mod screens;
mod session;
#[cfg(test)]
mod tests;
mod ui;
mod view;

pub use app::{Launch, StartScreen};
pub use error::GameError;
pub use i18n::Language;
pub use input::Scheme;
#[cfg(not(target_arch = "wasm32"))]
pub use platform::desktop::{Benchmark, Export, Exported, Screenshot, Window, export, run};
pub use view::camera::View;
pub use view::quality::Quality;
