//! Starting a set of pieces, and reweighing, switching off and removing the pieces that it has.

use super::piece_list::{new_list, preview_path, read_list};
use crate::assets::pieces::{
    LIST, List, VERSION, built_in_sources, model_path, not_a_set, read_set,
};
use crate::storage::Change;
use crate::storage::names::first_numbered;
use crate::storage::toml::replace;
use crate::{ContentError, Files, built_in_pieces};
use std::path::{Component, Path, PathBuf};
use switchback_track::text::Document;
use toml_edit::{ArrayOfTables, DocumentMut};

/// The folder within a set's to which the model of a removed piece is moved.
const REMOVED: &str = "removed";

/// One piece, as its set's list has it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SetRow {
    /// The piece's name.
    pub name: String,
    /// How often it is picked, against the others.
    pub weight: f64,
    /// Whether roads are laid with it.
    pub is_enabled: bool,
}

fn write(path: PathBuf, bytes: impl Into<Vec<u8>>) -> Change {
    Change {
        path,
        bytes: Some(bytes.into()),
    }
}

fn open(files: &dyn Files, folder: &Path) -> Result<(List, DocumentMut), ContentError> {
    match files.exists(&folder.join(LIST)) {
        true => read_list(files, &folder.join(LIST)),
        false => Err(not_a_set(folder)),
    }
}

/// The rows of a set's list. No model is read.
pub fn set_rows(files: &dyn Files, folder: &Path) -> Result<Vec<SetRow>, ContentError> {
    let rows = open(files, folder)?.0.piece.into_iter();
    Ok(rows
        .map(|row| SetRow {
            is_enabled: row.is_enabled(),
            weight: row.weight,
            name: row.name,
        })
        .collect())
}

/// Starts a set in a folder, and returns how many pieces it has. With no `source` it is empty.
/// Otherwise it is a copy of the set that [`find_set`](crate::find_set) finds. Nothing is overwritten.
pub fn new_set(
    files: &dyn Files,
    folder: &Path,
    source: Option<&Path>,
) -> Result<usize, ContentError> {
    let (pieces, mut sources) = match source
        .map(|name| crate::find_set(files, name))
        .transpose()?
    {
        None => (
            Vec::new(),
            [(LIST.to_owned(), new_list().to_string().into_bytes())].into(),
        ),
        Some(None) => (built_in_pieces().pieces().to_vec(), built_in_sources()),
        Some(Some(source)) => read_set(files, &source, |_| true)?,
    };
    let is_outside = |name: &&String| {
        Path::new(name)
            .components()
            .any(|part| !matches!(part, Component::Normal(_) | Component::CurDir))
    };
    if let Some(outside) = sources.keys().find(is_outside) {
        let cause = "a piece needs this file, which is outside its set; add the piece again";
        return Err(ContentError::file(outside.as_ref(), cause));
    }
    // The list goes last, so that it never names a model that is not there.
    let list = sources.remove_entry(LIST);
    let previews = pieces
        .iter()
        .map(|piece| write(preview_path(folder, piece.name()), piece.to_svg()));
    let copies = sources
        .into_iter()
        .chain(list)
        .map(|(name, bytes)| write(folder.join(name), bytes));
    let changes = Vec::from_iter(previews.chain(copies));
    let _lock = files.lock(folder)?;
    match changes.iter().rfind(|change| files.exists(&change.path)) {
        Some(taken) => Err(ContentError::file(
            &taken.path,
            "it already exists; pick another folder for the new set",
        )),
        None => files.apply(&changes).map(|()| pieces.len()),
    }
}

/// Edits the tables of a set's list, given the index of the piece that a name stands for. Returns
/// that piece's name as it is listed, and the change that stores the list.
fn edit_list(
    files: &dyn Files,
    folder: &Path,
    name: &str,
    edit: impl FnOnce(&mut ArrayOfTables, usize),
) -> Result<(String, Change), ContentError> {
    let ((list, mut text), path) = (open(files, folder)?, folder.join(LIST));
    let names = Vec::from_iter(list.piece.iter().map(|row| &*row.name));
    let lower = name.trim().to_lowercase();
    let is_alike = |own: &&str| own.to_lowercase() == lower.trim_end_matches(".glb");
    let index = names
        .iter()
        .position(|own| *own == name)
        .or_else(|| names.iter().position(is_alike));
    let index = index.ok_or_else(|| match names.is_empty() {
        true => ContentError::file(&path, "this set has no pieces"),
        false => ContentError::file(&path, ContentError::unknown("piece", name, &names, "")),
    })?;
    let cause = "write each piece as a [[piece]] table, so that one can be changed";
    edit(
        text["piece"]
            .as_array_of_tables_mut()
            .ok_or_else(|| ContentError::file(&path, cause))?,
        index,
    );
    // A figure goes with any of its pieces.
    let is_removed = text["piece"]
        .as_array_of_tables()
        .is_some_and(|rows| rows.len() < names.len());
    if is_removed
        && let Some(figures) = text
            .get_mut("figure")
            .and_then(|item| item.as_array_of_tables_mut())
    {
        let mut rows = list.figure.iter();
        figures.retain(|_| {
            rows.next()
                .is_some_and(|row| row.names().all(|own| own != names[index]))
        });
    }
    let text = text.to_string();
    Document::new(text.as_bytes(), VERSION)
        .and_then(|document| List::read(&document))
        .map_err(|error| ContentError::file(&path, error))?;
    Ok((names[index].to_owned(), write(path, text)))
}

/// Gives a piece another weight, or switches it on or off.
pub fn change_piece(
    files: &dyn Files,
    folder: &Path,
    name: &str,
    weight: Option<f64>,
    is_enabled: Option<bool>,
) -> Result<(), ContentError> {
    let _lock = files.lock(folder)?;
    let (_, list) = edit_list(files, folder, name, |rows, index| {
        let Some(row) = rows.get_mut(index) else {
            return;
        };
        if let Some(weight) = weight {
            replace(&mut row["weight"], weight.into());
        }
        match is_enabled {
            Some(true) => drop(row.remove("enabled")),
            Some(false) => replace(&mut row["enabled"], false.into()),
            None => {}
        }
    })?;
    files.apply(&[list])
}

/// Takes a piece out of a set, and moves its model to `removed` in the set's folder. Returns the
/// changes that would undo that.
pub fn remove_piece(
    files: &dyn Files,
    folder: &Path,
    name: &str,
) -> Result<Vec<Change>, ContentError> {
    let _lock = files.lock(folder)?;
    let (name, list) = edit_list(files, folder, name, |rows, index| _ = rows.remove(index))?;
    let (model, bin) = (model_path(folder, &name), folder.join(REMOVED));
    let mut changes = Vec::new();
    if files.exists(&model) {
        let bytes = files.read(&model)?;
        let is_free = |name: &str| {
            files
                .read(&bin.join(name))
                .map_or(!files.exists(&bin.join(name)), |own| own == bytes)
        };
        changes.push(write(
            bin.join(first_numbered(&format!("{name}.glb"), is_free)),
            bytes,
        ));
    }
    changes.push(list);
    changes.extend([model, preview_path(folder, &name)].map(|path| Change { path, bytes: None }));
    let undo = |Change { path, .. }: &Change| Change {
        path: path.clone(),
        bytes: files.read(path).ok(),
    };
    let undoing = changes.iter().rev().map(undo).collect();
    files.apply(&changes).map(|()| undoing)
}
