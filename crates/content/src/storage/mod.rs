//! Where files are kept, and how they are named and changed without losing any.

pub(crate) mod data_folder;
pub(crate) mod disk;
pub(crate) mod error;
pub(crate) mod files;
pub(crate) mod memory;
pub(crate) mod names;
pub(crate) mod toml;
mod write_behind;

pub use error::StorageFault;
pub use files::{Change, Lock, SyncState};

// For the game's own programs. These are not promised.
pub(crate) use names::relative_path;
#[doc(hidden)]
pub use {
    names::{file_stem, folder_of},
    write_behind::{Batch, MergePolicy, Outcome, WriteBehind},
};

/// The name of the file that holds the player's secret.
pub(crate) const SECRET_FILE: &str = "player.toml";
