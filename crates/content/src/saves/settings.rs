//! The player's settings: one TOML file, whose keys are the game's to choose.

use super::REPLACED;
use crate::storage::names::free_file_name;
use crate::storage::toml::{change_toml, load_toml};
use crate::storage::{Change, data_folder};
use crate::{ContentError, Files};
use serde::Serialize;
use serde::de::DeserializeOwned;

pub(super) const FILE: &str = "settings.toml";
const VERSION: u32 = 1;

/// The settings. Every key of `T` must have a default.
pub fn load_settings<T: DeserializeOwned + Default>(files: &dyn Files) -> Result<T, ContentError> {
    load_toml(files, "", FILE, VERSION)
}

/// Changes the settings as they now stand in their file, and keeps its comments and its other keys,
/// in nested tables too. A file that cannot be read is left as it is.
pub fn save_settings<T: DeserializeOwned + Serialize>(
    files: &dyn Files,
    change: impl FnOnce(&mut T),
) -> Result<(), ContentError> {
    change_toml(files, "", FILE, VERSION, change)
}

/// Moves the settings' file to `replaced/`, after which the settings are the defaults.
pub fn reset_settings(files: &dyn Files) -> Result<(), ContentError> {
    let _lock = data_folder::lock(files)?;
    let Some(path) = data_folder::find(files, "", FILE) else {
        return Ok(());
    };
    let aside = Change {
        path: files
            .folder(REPLACED)?
            .join(free_file_name(files, &[REPLACED], FILE)),
        bytes: Some(files.read(&path)?),
    };
    files.apply(&[aside, Change { path, bytes: None }])
}
