//! How far the player has got alone in Survival.

use crate::{ContentError, Files};
use serde::Deserialize;
use std::path::PathBuf;
use switchback_track::text::{Document, decode};
use toml_edit::{DocumentMut, value};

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
    let path: PathBuf = files.folder("records")?.join("survival.toml");
    let bytes = if files.exists(&path) {
        files.read(&path)?
    } else {
        format!("version = {VERSION}\n\n[distance]\n").into_bytes()
    };
    let fault = |error| ContentError::file(&path, error);
    let records: Records = Document::new(&bytes, VERSION)
        .and_then(|document| document.read())
        .map_err(fault)?;
    let best = records.distance.get(set).copied();
    if best.is_none_or(|best| metres > best) {
        let mut text: DocumentMut = decode(&bytes)
            .map_err(fault)?
            .parse()
            .map_err(|error| ContentError::file(&path, error))?;
        text["distance"][set] = value(i64::from(metres));
        files.write(&path, text.to_string().as_bytes())?;
    }
    Ok(best)
}
