//! The built-in cars, tracks and rivals, and the way to the user's own.
//!
//! Built-in content is a mod like any other: TOML and glTF that enter through the same readers.
//! User files are reached only through [`Files`], which a browser can provide too.
//!
//! ```
//! use switchback_content::{Disk, Entry, load_track};
//!
//! let mut entry = Entry::new(load_track(&Disk, "meadow")?);
//! entry.laps = 1;
//! let mut heat = entry.heat()?;
//! while !heat.race().is_over() {
//!     heat.step(&[]);
//! }
//! assert_eq!(heat.race().standings().len(), 8);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | Use | Example |
//! | --- | --- | --- |
//! | Say who races what, and where | [`Entry`], [`load_track`], [`load_car`], [`Skill`] | `headless_race` |
//! | Get pieces of road | [`built_in_pieces`], [`load_pieces`], [`add_piece`] | `endless_road` |
//! | Get models | [`read_model`], [`CarFile::model`], [`outfits`] | `bake_crowd` |
//! | Keep a race, or everything | [`Replay`], [`back_up`], [`restore`] | |

mod anatomy;
mod backup;
mod car_edit;
mod car_fit;
mod car_model;
mod cars;
mod cups;
mod entry;
mod error;
mod files;
mod ghosts;
mod hero;
mod library;
mod medals;
mod memory;
mod models;
mod piece_add;
mod pieces;
mod progress;
mod records;
mod replay;
mod scenes;
mod settings;
mod skill;
mod store;
mod tracks;

pub use backup::{Restored, back_up, restore};
pub use car_model::CarModel;
pub use cars::{CarFile, car_names, load_car, saved_cars};
pub use entry::{Entry, Mode, daily_seed};
pub use error::ContentError;
pub use files::{Disk, Files};
pub use ghosts::{best_ghost, offer_ghost, save_replay, saved_replays};
pub use medals::{Medal, Medals, PaceLap};
pub use memory::Memory;
pub use models::read_model;
pub use piece_add::{AddedPiece, NewPiece, add_piece};
pub use pieces::{SetFile, built_in_pieces, list_pieces, load_pieces, saved_piece_sets};
pub use replay::{Replay, VerifyError};
pub use scenes::{finale, load_scene, outfits, props_model};
pub use skill::Skill;
pub use tracks::{import_track, load_track, playground, track_names};

// These serve the game's own screens, and are no part of the kit's promise.
#[doc(hidden)]
pub use {
    car_edit::{Setting, Value},
    cups::{Cup, CupRun},
    library::{SceneFile, ShelfFile, Shelved, TrackFile},
    progress::Progress,
    records::offer_distance,
    settings::{load_settings, save_settings},
    store::file_stem,
};

/// A table of names and embedded files, from the names and a folder under `assets`.
macro_rules! embed {
    ($folder:literal, $extension:literal, [$($name:literal),* $(,)?]) => {
        &[$(($name, include_bytes!(concat!("../assets/", $folder, "/", $name, $extension)))),*]
    };
}
use embed;

type Embedded = &'static [(&'static str, &'static [u8])];

fn find(table: Embedded, name: &str) -> Option<&'static [u8]> {
    let entry = table
        .iter()
        .find(|entry| entry.0.eq_ignore_ascii_case(name));
    entry.map(|entry| entry.1)
}
