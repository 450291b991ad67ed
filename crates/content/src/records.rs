//! How far the player has got alone in Survival.

use crate::store::open_toml;
use crate::{ContentError, Files};
use serde::Deserialize;
use std::path::PathBuf;
use toml_edit::value;

const FILE: &str = "survival.toml";
const VERSION: u32 = 1;

#[derive(Deserialize)]
struct Records {
    /// Metres, by the name of the set.
    #[serde(default)]
    distance: std::collections::BTreeMap<String, u32>,
}

/// Keeps a distance if it is the longest yet on a set of pieces. Returns the record as it was
/// before. A file that cannot be read is left as it is.
pub fn offer_distance(
    files: &dyn Files,
    set: &str,
    metres: u32,
) -> Result<Option<u32>, ContentError> {
    let path: PathBuf = files.folder("records")?.join(FILE);
    let blank = format!("version = {VERSION}\n\n[distance]\n");
    let (records, mut text) = open_toml::<Records>(files, &path, VERSION, &blank)?;
    let best = records.distance.get(set).copied();
    if best.is_none_or(|best| metres > best) {
        text["distance"][set] = value(i64::from(metres));
        files.write(&path, text.to_string().as_bytes())?;
    }
    Ok(best)
}

/// Offers each record of another store.
pub(crate) fn merge_distances(files: &dyn Files, other: &dyn Files) -> Result<(), ContentError> {
    let (theirs, _) =
        open_toml::<Records>(other, &other.folder("records")?.join(FILE), VERSION, "")?;
    theirs
        .distance
        .iter()
        .try_for_each(|(set, &metres)| offer_distance(files, set, metres).map(drop))
}
