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
    match files.saved("").iter().find(|path| path.ends_with(FILE)) {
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
    let path = files.folder("")?.join(FILE);
    let (mut settings, mut text) = open_toml(files, &path, VERSION, BLANK)?;
    change(&mut settings);
    let values = toml::to_string(&settings).map_err(|error| ContentError::file(&path, error))?;
    let values: DocumentMut = values
        .parse()
        .map_err(|error| ContentError::file(&path, error))?;
    for (key, item) in values.iter() {
        if let Some(value) = item.as_value() {
            replace(&mut text[key], value.clone());
        }
    }
    files.write(&path, text.to_string().as_bytes())
}
