//! Keeping each car with its model, on the way into a backup and on the way out.

use super::CARS;
use crate::assets::models::{as_one_file, read_model_and_parts};
use crate::storage::names::{free_name, listed, name_of};
use crate::storage::toml::replace;
use crate::{ContentError, Files, Memory};
use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};
use switchback_track::text::source;
use toml_edit::DocumentMut;

/// A car file's text, which need not be a valid car's, to edit with its comments kept.
struct CarText(DocumentMut);

impl CarText {
    fn read(files: &dyn Files, path: &Path) -> Option<Self> {
        Some(Self(source(&files.read(path).ok()?).ok()?.parse().ok()?))
    }

    /// The path from the car's file to its model, unless that is built in.
    fn model(&self) -> Option<&str> {
        let file = self.0.get("model")?.get("file")?.as_str()?;
        crate::storage::names::is_path(file).then_some(file)
    }

    fn with_model(mut self, file: &str) -> Vec<u8> {
        replace(&mut self.0["model"]["file"], file.into());
        self.0.to_string().into_bytes()
    }
}

/// Gives each car in a backup a copy of its model, if any of the model's files is not in the
/// backup at the place where the car will look for it. Returns why any model could not be.
pub(super) fn add_outside_models(
    files: &dyn Files,
    store: &Memory,
) -> Result<Vec<ContentError>, ContentError> {
    let (home, mut missing) = (files.folder("")?, Vec::new());
    for path in listed(store, CARS, "toml") {
        let Some(car) = CarText::read(store, &path) else {
            continue;
        };
        let Some(file) = car.model() else {
            continue;
        };
        let model = home.join(CARS).join(file);
        let is_carried = |path: &Path| {
            let name = path.strip_prefix(&home);
            Path::new(file).is_relative() && name.is_ok_and(|name| store.exists(name))
        };
        let parts = read_model_and_parts(files, &model).map(|(_, parts)| parts);
        let mut parts = parts.unwrap_or_default().into_iter();
        if is_carried(&model) && parts.all(|part| is_carried(&part) || !files.exists(&part)) {
            continue;
        }
        let glb = match as_one_file(files, &model) {
            Ok(glb) => glb,
            Err(error) => {
                let cause = format!(
                    "its model cannot go in the backup: {error}; mend the car's `model.file`, or move the car out of this folder"
                );
                missing.push(ContentError::file(&home.join(&path), cause));
                continue;
            }
        };
        let name = free_name(
            store,
            &[CARS],
            name_of(&path).trim_end_matches(".toml"),
            "glb",
        );
        store.write(&Path::new(CARS).join(&name), &glb)?;
        store.write(&path, &car.with_model(&name))?;
    }
    Ok(missing)
}

/// Takes out of a backup each car that is one of the user's own with a copy of its outside model,
/// so that it does not come back as a second car. Returns how many there were.
pub(super) fn drop_own_copies(files: &dyn Files, backup: &Memory) -> Result<usize, ContentError> {
    let (folder, mut count) = (files.folder("")?.join(CARS), 0);
    for path in listed(backup, CARS, "toml") {
        let own_path = folder.join(name_of(&path));
        if let Some(theirs) = CarText::read(backup, &path)
            && let Some(own) = CarText::read(files, &own_path)
            && let Some(copy) = theirs.model()
            && let Some(original) = own.model().filter(|original| *original != copy)
            && let Ok(glb) = as_one_file(files, &folder.join(original))
            && backup.read(&Path::new(CARS).join(copy)).ok() == Some(glb)
            && own.with_model(copy) == backup.read(&path)?
        {
            backup.remove(&path)?;
            let names_copy = |other: &PathBuf| {
                CarText::read(backup, other).is_some_and(|other| other.model() == Some(copy))
            };
            if !listed(backup, CARS, "toml").iter().any(names_copy) {
                backup.remove(&Path::new(CARS).join(copy))?;
            }
            count += 1;
        }
    }
    Ok(count)
}

/// How a restored car must change, once the backup's models have their places.
pub(super) enum Repair {
    /// The model, or the folder that holds it, has another name. This is the path to it now.
    Follow(String),
    /// The model's files can no longer find each other by name. This is all of them as one GLB.
    Pack(Vec<u8>),
}

/// What a backup's car needs, given the new name of each thing in `cars` that was renamed.
pub(super) fn repair(
    backup: &Memory,
    path: &Path,
    renames: &BTreeMap<String, String>,
) -> Option<Repair> {
    let file = CarText::read(backup, path)?.model()?.to_owned();
    let model = Path::new(CARS).join(&file);
    let thing = |path: &Path| match path.components().nth(1) {
        Some(Component::Normal(name)) => name.to_string_lossy().into_owned(),
        _ => String::new(),
    };
    let parts = read_model_and_parts(backup, &model).map(|(_, parts)| parts);
    let is_parted =
        |part: &PathBuf| thing(part) != thing(&model) && renames.contains_key(&thing(part));
    if parts.unwrap_or_default().iter().any(is_parted) {
        return as_one_file(backup, &model).ok().map(Repair::Pack);
    }
    let rest = file.trim_start_matches("./").strip_prefix(&thing(&model))?;
    Some(Repair::Follow(format!(
        "{}{rest}",
        renames.get(&thing(&model))?
    )))
}

/// Points one of a backup's cars at another model.
pub(super) fn set_model(backup: &Memory, path: &Path, file: &str) -> Result<(), ContentError> {
    match CarText::read(backup, path) {
        Some(car) => backup.write(path, &car.with_model(file)),
        None => Ok(()),
    }
}
