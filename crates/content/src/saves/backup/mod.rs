//! All of the user's folder as one ZIP file, and its way back into any other.
//!
//! A file's *name* here is its path within the data folder, with `/` between the parts.

mod archive;
mod cars;
mod export;
mod named;
mod place;
mod restore;
mod road_file;
mod settings;
mod staged;

pub(super) use archive::is_portable;
pub(super) use export::stored_names;
pub use export::{PartialBackup, back_up, back_up_despite_models, back_up_for_others};
pub use restore::{Restored, restore, restore_with};
pub use road_file::{pack_road, packed_link};
pub use settings::RestoreOptions;

use super::REPLACED;
use crate::Memory;
use std::path::Path;

const SETTINGS: &str = "settings.toml";
const CARS: &str = "cars";
const SETS: &str = "pieces";
const GHOSTS: &str = "ghosts";
const RECORDS: &str = "records";

/// The folders that are kept. A draft has the file name of its track or scene, so the two folders
/// form one group, in which a name means one thing.
const GROUPS: [&[&str]; 11] = [
    &[crate::authoring::references::FOLDER],
    &[crate::assets::rivals::FOLDER],
    &["tracks", "drafts"],
    &["scenes", "scene-drafts"],
    &["deleted"],
    &[CARS],
    &[SETS],
    &[GHOSTS],
    &["replays"],
    &[RECORDS],
    &[REPLACED],
];

/// The name of every file of a backup that is at or under a name.
fn names_under(store: &Memory, name: &str) -> Vec<String> {
    let paths = store.paths_under(name.as_ref());
    paths.iter().map(|path| slashed(path)).collect()
}

/// A relative path with `/` between its parts.
fn slashed(path: &Path) -> String {
    let parts: Vec<_> = path.iter().map(|part| part.to_string_lossy()).collect();
    parts.join("/")
}
