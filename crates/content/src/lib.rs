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
//! | Say who races what, and where | [`Entry`], [`load_track`], [`load_car`], [`load_driver`], [`Skill`] | `headless_race` |
//! | Get pieces of road | [`built_in_pieces`], [`load_pieces`], [`add_piece`] | `endless_road` |
//! | Get models | [`read_model`], [`CarFile::model`], [`outfits`] | `bake_crowd` |
//! | Export a scene with a maker's own models | [`load_scene`], [`film`] | |
//! | Send a race, with its run, as a link | [`link`] | |
//! | Run a career, a daily road or a party, or coach a drive | [`career`], [`daily`], [`party`], [`coach`] | |
//! | Check a stranger's time for a leaderboard | [`board`] | |
//! | Keep a race, or everything | [`Replay`], [`ReplaySummary`], [`back_up`], [`restore`] | |

mod assets;
#[doc(hidden)]
pub mod authoring;
pub mod board;
pub mod career;
pub mod coach;
pub mod daily;
pub mod film;
pub mod link;
pub mod party;
mod presses;
mod replay;
#[doc(hidden)]
pub mod rules;
#[doc(hidden)]
pub mod saves;
pub mod scenery;
pub mod storage;
mod terms;

pub use assets::car_model::CarModel;
pub use assets::cars::{CarFile, car_names, load_car};
pub use assets::class::Class;
pub use assets::models::read_model;
pub use assets::pieces::{
    SetFile, built_in_pieces, built_in_revision, listed_piece_names, load_pieces,
};
pub use assets::rivals::RivalFile;
pub use assets::scenes::{load_scene, outfits};
pub use assets::skill::{Skill, load_driver};
pub use assets::tracks::{import_track, load_track, playground, track_names};
pub use authoring::piece_add::{AddedPiece, add_piece};
pub use replay::{NonStock, Replay, ReplayOutcome, ReplaySummary, VerifyError};
pub use rules::entry::{Entry, Pick};
pub use rules::medals::{Medal, Medals};
pub use rules::mode::Mode;
pub use saves::backup::{RestoreOptions, Restored, back_up, restore, restore_with};
pub use storage::disk::Disk;
pub use storage::error::ContentError;
pub use storage::files::Files;
pub use storage::memory::Memory;

// For the game's own programs. These are not promised.
#[doc(hidden)]
pub use {
    assets::cars::saved_cars,
    assets::models::MODEL_EXTENSIONS,
    assets::pieces::{find_set, list_pieces, saved_piece_sets},
    assets::rivals::saved_rivals,
    assets::scenes::finale,
    assets::stock_roads::{is_stock_track, stock_track_title},
    assets::tracks::{MIRRORED_TITLE, all_track_names, anchored, track_picture},
    presses::Presses,
    replay::{AceDrive, proof_of},
    rules::day::daily_seed,
    rules::entry::RivalLivery,
    rules::medals::PaceLap,
    saves::ghosts::{best_drive, best_ghost, offer_ghost},
    saves::replays::{save_replay, saved_replays},
    terms::{Terms, TermsError},
};
