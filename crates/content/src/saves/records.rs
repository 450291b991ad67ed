//! The files of what the player has won. Any two of one kind merge into one that is no worse than either.

use crate::storage::toml::{change_toml, load_toml};
use crate::{ContentError, Files};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// The user's folder of records.
pub(super) const FOLDER: &str = "records";
const VERSION: u32 = 1;

/// Takes a record of the second store into the first.
pub(super) type Merge = fn(&dyn Files, &dyn Files) -> Result<(), ContentError>;

/// A file in the folder of records.
pub trait Record: Default + Serialize + DeserializeOwned {
    /// The file's name.
    const FILE: &str;

    /// Takes in another, and keeps the better of whatever both have.
    fn merge(&mut self, other: Self);

    /// Reads it. With no file, nothing has been won.
    fn load(files: &dyn Files) -> Result<Self, ContentError> {
        load_toml(files, FOLDER, Self::FILE, VERSION)
    }

    /// Changes it as it now stands in its file, and returns what `change` does. A file that cannot be read is left
    /// as it is.
    fn save<R>(files: &dyn Files, change: impl FnOnce(&mut Self) -> R) -> Result<R, ContentError> {
        change_toml(files, FOLDER, Self::FILE, VERSION, change)
    }
}

/// The name of a record's file, and how two stores' copies of it are merged.
pub(super) fn merger<T: Record>() -> (&'static str, Merge) {
    (T::FILE, |files, other| {
        let theirs = T::load(other)?;
        T::save(files, |own| own.merge(theirs))
    })
}
