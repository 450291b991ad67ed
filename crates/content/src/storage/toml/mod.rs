//! Editing TOML files with their comments kept.

mod comments;
mod compare;
mod patch;

pub(crate) use comments::with_comments_of;
pub(crate) use compare::is_same;
pub(crate) use patch::Patch;

use super::data_folder;
use crate::{ContentError, Files};
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::path::Path;
use switchback_track::text::{Document, source};
use toml_edit::{DocumentMut, Item};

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
    let text = source(&bytes).map_err(fault)?.parse();
    Ok((
        values,
        text.map_err(|error| ContentError::file(path, error))?,
    ))
}

/// The values of a file in one of the user's folders, or the defaults if there is no such file.
pub(crate) fn load_toml<T: DeserializeOwned + Default>(
    files: &dyn Files,
    folder: &str,
    name: &str,
    version: u32,
) -> Result<T, ContentError> {
    match data_folder::find(files, folder, name) {
        Some(path) => Ok(open_toml(files, &path, version, "")?.0),
        None => Ok(T::default()),
    }
}

/// Changes the values of a file in one of the user's folders, as they are stored now. Only the keys
/// that `change` alters are rewritten. A file that cannot be read is left as it is.
pub(crate) fn change_toml<T: DeserializeOwned + Serialize, R>(
    files: &dyn Files,
    folder: &str,
    name: &str,
    version: u32,
    change: impl FnOnce(&mut T) -> R,
) -> Result<R, ContentError> {
    let _lock = data_folder::lock(files)?;
    let path = files.folder(folder)?.join(name);
    let (mut values, document) = open_toml(files, &path, version, &blank(version))?;
    let spell = |values: &T| -> Result<DocumentMut, ContentError> {
        let text = toml::to_string(values).map_err(|error| ContentError::file(&path, error))?;
        text.parse()
            .map_err(|error| ContentError::file(&path, error))
    };
    let before = spell(&values)?;
    let result = change(&mut values);
    let patch = Patch {
        before: &before,
        after: &spell(&values)?,
        resets_elements: false,
    };
    let text = patch.apply(&document);
    if text != document.to_string() || !files.exists(&path) {
        files.write(&path, text.as_bytes())?;
    }
    Ok(result)
}

/// The text of a file that holds only its format's version.
pub(crate) fn blank(version: u32) -> String {
    toml_edit::Table::from_iter([("version", i64::from(version))]).to_string()
}

/// A file's text as a document to edit, if it is TOML.
pub(crate) fn parse(bytes: &[u8]) -> Option<DocumentMut> {
    source(bytes).ok()?.parse().ok()
}

/// Sets a value of a TOML file.
pub(crate) fn replace(item: &mut Item, value: toml_edit::Value) {
    match item.as_value_mut() {
        Some(old) => rewrite(old, value),
        None => *item = Item::Value(value),
    }
}

/// Changes a value, and keeps the spacing and the comments round it and within it.
pub(crate) fn rewrite(old: &mut toml_edit::Value, mut new: toml_edit::Value) {
    let (Some(list), Some(wanted)) = (old.as_array_mut(), new.as_array()) else {
        *new.decor_mut() = old.decor().clone();
        *old = new;
        return;
    };

    let first = list
        .iter()
        .zip(wanted)
        .take_while(|(a, b)| is_same_value(a, b))
        .count();
    while list.len() > wanted.len() {
        // A comment at the end of a line is kept as the start of what follows it.
        let before = list
            .remove(first)
            .decor()
            .prefix()
            .cloned()
            .unwrap_or_default();
        let before = before.as_str().unwrap_or_default();
        match list.get_mut(first) {
            Some(next) => next.decor_mut().set_prefix(before),
            None if before.contains('#') => list.set_trailing(before.trim_end_matches(' ')),
            None => {}
        }
    }
    while list.len() < wanted.len() {
        list.insert(first, 0);
    }
    for (old, new) in list.iter_mut().zip(wanted) {
        if !is_same_value(old, new) {
            rewrite(old, new.clone());
        }
    }
}

fn is_same_value(a: &toml_edit::Value, b: &toml_edit::Value) -> bool {
    is_same(&Item::Value(a.clone()), &Item::Value(b.clone()))
}

/// The text `now`, with each value that differs between `before` and `after`. All must be TOML.
pub(crate) fn rebased(before: &str, after: &str, now: &str) -> String {
    let [before, after, mut merged] =
        [before, after, now].map(|text| parse(text.as_bytes()).unwrap_or_default());
    copy_changes(
        Some(before.as_item()),
        after.as_item(),
        merged.as_item_mut(),
    );
    merged.to_string()
}

/// Sets in `target` each value that differs between `before` and `after`.
fn copy_changes(before: Option<&Item>, after: &Item, target: &mut Item) {
    if let Some(table) = after.as_table_like() {
        for (key, item) in table.iter() {
            let old = before.and_then(|before| before.get(key));
            if old.is_some_and(|old| old.to_string() == item.to_string()) && !item.is_table_like() {
                continue;
            }
            if let Some(inner) = target.get_mut(key) {
                copy_changes(old, item, inner);
            }
        }
    } else if let Some(value) = after.as_value() {
        replace(target, value.clone());
    }
}
