//! The player's settings: one TOML file, whose keys are the game's to choose.

use crate::car_edit::replace;
use crate::store::open_toml;
use crate::{ContentError, Files};
use serde::Serialize;
use serde::de::DeserializeOwned;
use toml_edit::DocumentMut;

const FILE: &str = "settings.toml";
const VERSION: u32 = 1;
const BLANK: &str = "version = 1\n";

/// The settings. Every key of `T` must have a default.
pub fn load_settings<T: DeserializeOwned + Default>(files: &dyn Files) -> Result<T, ContentError> {
    load_toml(files, "", FILE)
}

pub(crate) fn load_toml<T: DeserializeOwned + Default>(
    files: &dyn Files,
    folder: &str,
    name: &str,
) -> Result<T, ContentError> {
    match files.saved(folder).iter().find(|path| path.ends_with(name)) {
        Some(path) => Ok(open_toml(files, path, VERSION, BLANK)?.0),
        None => Ok(T::default()),
    }
}

/// Changes the settings as they now stand in their file, and keeps its comments and its other keys.
/// A file that cannot be read is left as it is.
pub fn save_settings<T: DeserializeOwned + Serialize>(
    files: &dyn Files,
    change: impl FnOnce(&mut T),
) -> Result<(), ContentError> {
    change_toml(files, "", FILE, change)
}

pub(crate) fn change_toml<T: DeserializeOwned + Serialize>(
    files: &dyn Files,
    folder: &str,
    name: &str,
    change: impl FnOnce(&mut T),
) -> Result<(), ContentError> {
    let path = files.folder(folder)?.join(name);
    let (mut settings, mut text) = open_toml(files, &path, VERSION, BLANK)?;
    change(&mut settings);
    let values = toml::to_string(&settings).map_err(|error| ContentError::file(&path, error))?;
    let values: DocumentMut = values
        .parse()
        .map_err(|error| ContentError::file(&path, error))?;
    for (key, item) in values.iter() {
        match item.as_value() {
            Some(value) if text.get(key).is_none_or(|old| old.is_value()) => {
                replace(&mut text[key], value.clone())
            }
            _ => text[key] = item.clone(),
        }
    }
    files.write(&path, text.to_string().as_bytes())
}
