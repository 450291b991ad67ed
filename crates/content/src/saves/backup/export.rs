//! Gathering the user's folder into a backup.

use super::archive::{MAX_DEPTH, check_size, is_portable, pack};
use super::{GHOSTS, GROUPS, RECORDS, REPLACED, SETS, SETTINGS, cars, named, names_under, slashed};
use crate::assets::models::read_model_and_parts;
use crate::assets::pieces::{LIST, listed_piece_names};
use crate::saves::{Identity, Record};
use crate::storage::data_folder;
use crate::storage::names::name_of;
use crate::{ContentError, Files, Memory, Replay};
use std::path::Path;

/// Everything that the user has stored, as a ZIP file. A car, a scene, a track or a rival
/// that names a file outside the user's folder gets a copy of it.
/// If anything cannot be read, the error names it.
pub fn back_up(files: &dyn Files) -> Result<Vec<u8>, ContentError> {
    let backup = back_up_despite_models(files)?;
    backup
        .missing
        .into_iter()
        .next()
        .map_or(Ok(backup.zip), Err)
}

/// A backup that may lack some models.
#[derive(Debug)]
#[non_exhaustive]
pub struct PartialBackup {
    /// The ZIP file.
    pub zip: Vec<u8>,
    /// Why each car, scene or other thing that lacks a model does so.
    pub missing: Vec<ContentError>,
}

/// Does what [`back_up`] does, but goes on past a model that cannot be included. It is for a user who
/// has no way to mend their files, as in a browser.
pub fn back_up_despite_models(files: &dyn Files) -> Result<PartialBackup, ContentError> {
    gather(files, |_| true)
}

/// Does what [`back_up_despite_models`] does, but leaves out the player's secret, so that the backup can be given away,
/// and their ghosts, which whoever restored it would send to the boards as their own.
pub fn back_up_for_others(files: &dyn Files) -> Result<PartialBackup, ContentError> {
    // A damaged copy of the secret's file may have been put aside, under a numbered name.
    let secret = format!("{RECORDS}/{}", Identity::FILE);
    gather(files, |name| {
        name != secret
            && [REPLACED, GHOSTS]
                .iter()
                .all(|folder| !name.starts_with(&format!("{folder}/")))
    })
}

fn gather(
    files: &dyn Files,
    is_wanted: impl Fn(&str) -> bool,
) -> Result<PartialBackup, ContentError> {
    let _lock = data_folder::lock(files)?;
    let (home, store) = (files.folder("")?, Memory::default());
    let (mut names, mut size) = (Vec::new(), 0);
    for top in GROUPS.concat().into_iter().chain([SETTINGS]) {
        names.extend(stored_names(files, top)?);
    }
    names.retain(|name| is_wanted(name));
    for name in &names {
        size += files.size(&home.join(name))?;
        check_size(names.len(), size).map_err(|cause| ContentError::file(&home, cause))?;
    }
    for name in names {
        store.write(name.as_ref(), &files.read(&home.join(&name))?)?;
    }
    let mut missing = Vec::new();
    for set in store.saved(SETS) {
        missing.extend(complete_set(files, &store, &set).err());
    }
    missing.extend(cars::add_outside_models(files, &store)?);
    missing.extend(named::add_outside_files(files, &store)?);
    let mut names = names_under(&store, "").into_iter();
    if let Some(name) = names.find(|name| !is_portable(name)) {
        return Err(unportable(&home.join(name)));
    }
    let zip = pack(&store).map_err(|cause| ContentError::file(&home, cause))?;
    Ok(PartialBackup { zip, missing })
}

fn unportable(path: &Path) -> ContentError {
    ContentError::file(path, "has a name that not every system allows; rename it")
}

/// The name of each of the user's files that is at or under a name.
pub(crate) fn stored_names(files: &dyn Files, name: &str) -> Result<Vec<String>, ContentError> {
    let path = files.folder("")?.join(name);
    let within = files.try_saved(name)?;
    if within.is_empty() {
        let is_file = files.exists(&path) && !files.is_folder(&path);
        return Ok(is_file.then(|| name.to_owned()).into_iter().collect());
    } else if name.split('/').count() == MAX_DEPTH {
        let cause = format!("is over {MAX_DEPTH} folders deep");
        return Err(ContentError::file(&path, cause));
    }
    let mut names = Vec::new();
    for path in within.iter().filter(|path| !is_foreign(files, path)) {
        if path.file_name().is_some_and(|own| own.to_str().is_none()) {
            return Err(unportable(path));
        }
        names.extend(stored_names(files, &format!("{name}/{}", name_of(path)))?);
    }
    Ok(names)
}

/// Whether a file or a folder is a hidden one of some other program's, such as `.git`.
fn is_foreign(files: &dyn Files, path: &Path) -> bool {
    let name = name_of(path).to_lowercase();
    let extension = name.rsplit('.').next().unwrap_or_default();
    // macOS keeps a file's attributes in another, whose name is `._` and the file's own.
    let is_ours = ["toml", "glb", "svg", Replay::EXTENSION].contains(&extension)
        && !name.starts_with("._")
        && !name.starts_with(".#");
    name.starts_with('.') && !is_ours && !files.exists(&path.join(LIST))
}

/// Adds any file that a set's pieces need and that was passed over as hidden, and fails if they
/// need one from outside the set's folder.
fn complete_set(files: &dyn Files, store: &Memory, set: &Path) -> Result<(), ContentError> {
    let home = files.folder("")?;
    for piece in listed_piece_names(store, set) {
        let model = home.join(set).join(format!("{piece}.glb"));
        let parts = read_model_and_parts(files, &model).map(|(_, parts)| parts);
        let needed = parts.unwrap_or_default().into_iter().chain([model.clone()]);
        for path in needed.filter(|path| files.exists(path)) {
            let name = path.strip_prefix(&home).ok().map(slashed);
            let is_inside = |name: &String| Path::new(name).starts_with(set) && is_portable(name);
            let Some(name) = name.filter(is_inside) else {
                let cause = format!(
                    "it needs {}, which a backup of its set cannot hold; add the piece again with `switchback piece add`",
                    path.display()
                );
                return Err(ContentError::file(&model, cause));
            };
            if !store.exists(name.as_ref()) {
                store.write(name.as_ref(), &files.read(&path)?)?;
            }
        }
    }
    Ok(())
}
