//! What every part of the user's data folder needs: safe names, and careful edits.

use crate::{ContentError, Files};
use serde::de::DeserializeOwned;
use std::path::{Path, PathBuf};
use switchback_track::text::{Document, decode};
use toml_edit::DocumentMut;

/// The most characters of a name that go into a file's name.
const LONGEST: usize = 40;

/// A name as the stem of a file's name on any system: letters, digits and hyphens.
pub fn file_stem(name: &str) -> String {
    let lower = name.to_lowercase();
    let words: Vec<&str> = lower
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    let stem: String = words.join("-").chars().take(LONGEST).collect();
    let is_device = ["con", "prn", "aux", "nul", "com", "lpt"]
        .contains(&stem.trim_end_matches(char::is_numeric));
    match stem.trim_end_matches('-') {
        "" => "untitled".to_owned(),
        // Windows keeps these names for its devices.
        stem if is_device => format!("{stem}-file"),
        stem => stem.to_owned(),
    }
}

/// A file name made from a name, which none of some folders has.
pub(crate) fn free_name(
    files: &dyn Files,
    folders: &[&str],
    name: &str,
    extension: &str,
) -> String {
    let taken: Vec<PathBuf> = folders
        .iter()
        .flat_map(|folder| files.saved(folder))
        .collect();
    let stem = file_stem(name);
    let names = (1..).map(|number| match number {
        1 => format!("{stem}.{extension}"),
        _ => format!("{stem}-{number}.{extension}"),
    });
    let is_taken = |name: &String| {
        taken.iter().any(|path| {
            path.file_name()
                .is_some_and(|own| own.eq_ignore_ascii_case(name))
        })
    };
    names
        .into_iter()
        .find(|name| !is_taken(name))
        .unwrap_or_default()
}

/// The files of one kind in one of the user's folders.
pub(crate) fn listed(files: &dyn Files, folder: &str, extension: &str) -> Vec<PathBuf> {
    let mut paths = files.saved(folder);
    paths.retain(|path| {
        path.extension()
            .is_some_and(|own| own.eq_ignore_ascii_case(extension))
    });
    paths
}

/// A TOML file's values, and its text to edit with its comments kept. A missing file is `blank`.
pub(crate) fn open_toml<T: DeserializeOwned>(
    files: &dyn Files,
    path: &Path,
    version: u32,
    blank: &str,
) -> Result<(T, DocumentMut), ContentError> {
    let bytes = if files.exists(path) {
        files.read(path)?
    } else {
        blank.into()
    };
    let fault = |error| ContentError::file(path, error);
    let values = Document::new(&bytes, version)
        .and_then(|document| document.read())
        .map_err(fault)?;
    let text = decode(&bytes).map_err(fault)?.parse();
    Ok((
        values,
        text.map_err(|error| ContentError::file(path, error))?,
    ))
}
