//! Keeping each scene, track and rival with the cars and models that it names.

use crate::assets::models::read_model_and_parts;
use crate::authoring::references::{Packed, repoint};
use crate::storage::names::{is_path, listed, resolve};
use crate::{CarFile, ContentError, Files, Memory};
use std::path::{Path, PathBuf};

/// The folders of saved files that name others, and of their drafts.
const SAVED: [&str; 3] = ["scenes", "tracks", "rivals"];
const DRAFTS: [&str; 2] = ["scene-drafts", "drafts"];

/// Each file in a backup that may name others, with the folder that its paths start from.
fn documents(store: &Memory) -> Vec<(PathBuf, &'static str)> {
    let folders = SAVED
        .into_iter()
        .chain(DRAFTS)
        .zip(SAVED.into_iter().cycle());
    let within = |(folder, base)| {
        listed(store, folder, "toml")
            .into_iter()
            .map(move |path| (path, base))
    };
    folders.flat_map(within).collect()
}

/// Whether a backup has a car or a model, and all that it needs, at the place where the user does.
fn is_carried(files: &dyn Files, store: &Memory, path: &Path, place: &Path) -> bool {
    let parts = |files: &dyn Files, path: &Path| match CarFile::read(files, path) {
        Ok(car) => Some(usize::from(car.model(files).is_ok())),
        Err(_) => Some(
            read_model_and_parts(files, path)
                .ok()?
                .1
                .iter()
                .filter(|part| files.exists(part))
                .count(),
        ),
    };
    store.exists(place) && parts(store, place) == parts(files, path)
}

/// The text of one of the user's files as it goes in a backup, which gets a copy of each thing that
/// it names from outside. One that cannot be copied goes in `missing`.
fn with_copies(
    files: &dyn Files,
    store: &Memory,
    (bytes, base): (&[u8], &str),
    missing: &mut Vec<ContentError>,
) -> Result<Vec<u8>, ContentError> {
    repoint(files, bytes, &files.folder("")?.join(base), |name, path| {
        if !is_path(name) || is_carried(files, store, path, &resolve(store, base.as_ref(), name)) {
            return Ok(None);
        }
        let packed = Packed::of(files, path)
            .map_err(|fault| missing.push(fault))
            .ok();
        packed.map(|packed| packed.store(store)).transpose()
    })
}

/// Adds to a backup what its files name from outside the user's folder. Returns why any could not be.
pub(super) fn add_outside_files(
    files: &dyn Files,
    store: &Memory,
) -> Result<Vec<ContentError>, ContentError> {
    let mut missing = Vec::new();
    for (path, base) in documents(store) {
        let mut faults = Vec::new();
        store.write(
            &path,
            &with_copies(files, store, (&store.read(&path)?, base), &mut faults)?,
        )?;
        // A draft may be of a file that is edited elsewhere, and then its paths start from there.
        if path.starts_with(base) {
            let own = files.folder("")?.join(&path);
            missing.extend(faults.iter().map(|fault| {
                let cause = format!("a file that it names cannot go in the backup: {fault}; mend that path, or move this file out of its folder");
                ContentError::file(&own, cause)
            }));
        }
    }
    Ok(missing)
}

/// Readies a backup's files to join the user's. One that is the user's own, but for its copies, is
/// put back as the user has it. Any other gets a copy of each thing whose name the user has given to
/// something else, since restoring will rename that.
pub(super) fn prepare(files: &dyn Files, backup: &Memory) -> Result<(), ContentError> {
    let home = files.folder("")?;
    for (path, base) in documents(backup) {
        let theirs = backup.read(&path)?;
        if let Ok(own) = files.read(&home.join(&path))
            && own != theirs
            && with_copies(files, &backup.clone(), (&own, base), &mut Vec::new())? == theirs
        {
            backup.write(&path, &own)?;
            continue;
        }
        let text = repoint(backup, &theirs, base.as_ref(), |_, named| {
            let own = home.join(named);
            // A folder is restored, and renamed, as one thing.
            let is_taken = files.exists(&home.join(PathBuf::from_iter(named.iter().take(2))));
            let packed = is_taken.then(|| Packed::of(backup, named).ok()).flatten();
            let other =
                packed.filter(|packed| !Packed::of(files, &own).is_ok_and(|own| own == *packed));
            other.map(|packed| packed.store(backup)).transpose()
        })?;
        backup.write(&path, &text)?;
    }
    Ok(())
}
