//! How far the player has got alone in Survival.

use crate::storage::toml::{change_toml, load_toml};
use crate::{ContentError, Files};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The user's folder of records.
pub(super) const FOLDER: &str = "records";
pub(super) const FILE: &str = "survival.toml";
const VERSION: u32 = 1;

/// The name under which the built-in pieces have their record.
pub const BUILT_IN_SET: &str = "Built in";

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Records {
    /// Metres, by the name of the set.
    distance: BTreeMap<String, u32>,
}

impl Records {
    /// Keeps a distance if it is the longest yet, and returns the record as it was before.
    fn offer(&mut self, set: &str, metres: u32) -> Option<u32> {
        let best = self.distance.get(set).copied();
        self.distance
            .insert(set.to_owned(), metres.max(best.unwrap_or(0)));
        best
    }
}

/// Keeps a distance if it is the longest yet on a set of pieces. Returns the record as it was
/// before. A file that cannot be read is left as it is.
pub fn offer_distance(
    files: &dyn Files,
    set: &str,
    metres: u32,
) -> Result<Option<u32>, ContentError> {
    change_toml(files, FOLDER, FILE, VERSION, |records: &mut Records| {
        records.offer(set, metres)
    })
}

/// Gives a set that has been renamed the record that it had.
pub(super) fn follow_set(files: &dyn Files, old: &str, new: &str) -> Result<(), ContentError> {
    let records: Records = load_toml(files, FOLDER, FILE, VERSION)?;
    match records.distance.get(old) {
        Some(&metres) => offer_distance(files, new, metres).map(drop),
        None => Ok(()),
    }
}

/// Keeps each record of another store that is longer than this store's.
pub(crate) fn merge_distances(files: &dyn Files, other: &dyn Files) -> Result<(), ContentError> {
    let theirs: Records = load_toml(other, FOLDER, FILE, VERSION)?;
    change_toml(files, FOLDER, FILE, VERSION, |records: &mut Records| {
        for (set, &metres) in &theirs.distance {
            records.offer(set, metres);
        }
    })
}
