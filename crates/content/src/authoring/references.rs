//! The cars and models that a scene, a track or a rival names, and copies of them that go where it goes.
//!
//! A copy is kept in `models` of the data folder. Its name ends in a hash of its bytes, so two tabs,
//! or two computers, never give one name to different files, and nothing is stored twice.

use super::car_edit::Draft;
use super::car_fit::has_wheels;
use crate::assets::cars::car_path;
use crate::assets::models::as_one_file;
use crate::storage::names::{is_path, relative_path, resolve};
use crate::storage::toml::{parse, rewrite};
use crate::storage::{Change, file_stem};
use crate::{CarFile, ContentError, Files, read_model};
use std::path::{Path, PathBuf};
use toml_edit::{DocumentMut, Item, TableLike, Value};

/// The user's own folder of copies.
pub(crate) const FOLDER: &str = "models";
/// The hexadecimal digits of a hash in a copy's name.
const DIGITS: usize = 10;

/// What a model is in a scene.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The car that is filmed.
    Car,
    /// One of the characters that the crowd is made from.
    Character,
    /// Something that stands still.
    Prop,
}

impl Role {
    /// What a file most likely is: a car's file or a model on wheels, a rigged model, or any other.
    pub fn of(files: &dyn Files, path: &Path) -> Result<Self, ContentError> {
        if is_toml(path) {
            return Ok(Self::Car);
        }
        let model = read_model(files, path)?;
        let (is_skinned, has_clips) = (!model.skins.is_empty(), model.clips.len());
        Ok(match () {
            () if is_skinned && has_clips > 0 => Self::Character,
            () if has_wheels(&model) => Self::Car,
            () if is_skinned || has_clips > 3 => Self::Character,
            () => Self::Prop,
        })
    }
}

fn is_toml(path: &Path) -> bool {
    path.extension()
        .is_some_and(|own| own.eq_ignore_ascii_case("toml"))
}

/// The files of a copy, by their names in [`FOLDER`]. The last is the one that is named.
#[derive(PartialEq)]
pub(crate) struct Packed(Vec<(String, Vec<u8>)>);

/// The name of a copy without its hash and its extension, or the stem of any other file.
pub fn plain_name(path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let is_hash =
        |end: &str| end.len() == DIGITS && end.chars().all(|digit| digit.is_ascii_hexdigit());
    stem.rsplit_once('-')
        .filter(|(_, end)| is_hash(end))
        .map_or(&*stem, |(stem, _)| stem)
        .to_owned()
}

fn hashed(path: &Path, extension: &str, bytes: Vec<u8>) -> (String, Vec<u8>) {
    let hash = xxhash_rust::xxh64::xxh64(&bytes, 0) >> (64 - 4 * DIGITS);
    (
        format!(
            "{}-{hash:0DIGITS$x}.{extension}",
            file_stem(&plain_name(path))
        ),
        bytes,
    )
}

impl Packed {
    /// A copy of a car's file with its model, or of a model with its parts.
    pub fn of(files: &dyn Files, path: &Path) -> Result<Self, ContentError> {
        match is_toml(path) {
            true => {
                let car = CarFile::read(files, path)?;
                let model = car
                    .model_path()
                    .map(|model| resolve(files, "".as_ref(), &model.to_string_lossy()));
                Self::of_car(files, &car, path, model.as_deref())
            }
            false => Ok(Self(vec![hashed(path, "glb", as_one_file(files, path)?)])),
        }
    }

    fn of_car(
        files: &dyn Files,
        car: &CarFile,
        path: &Path,
        model: Option<&Path>,
    ) -> Result<Self, ContentError> {
        let (mut draft, mut all) = (Draft::of(car), Vec::new());
        if let Some(model) = model {
            all.push(hashed(model, "glb", as_one_file(files, model)?));
            draft.set_model_file(&all[0].0);
        }
        all.push(hashed(path, "toml", draft.text().into_bytes()));
        Ok(Self(all))
    }

    /// Writes those of its files that a store lacks. Returns the path by which a file in another of
    /// the user's folders names it.
    pub fn store(self, files: &dyn Files) -> Result<String, ContentError> {
        let (folder, reference) = (
            files.folder(FOLDER)?,
            format!("../{FOLDER}/{}", self.0[self.0.len() - 1].0),
        );
        let changes = self.0.into_iter().map(|(name, bytes)| Change {
            path: folder.join(name),
            bytes: Some(bytes),
        });
        files.apply(&Vec::from_iter(
            changes.filter(|change| !files.exists(&change.path)),
        ))?;
        Ok(reference)
    }
}

/// Makes a file one that a scene or a track in `folder` can use, and returns the path by which that
/// names it. A file within a maker's own folder stays where it is, and any other is copied. A model
/// that is to be the car gets a car's file, which is the default car's fitted to it.
pub fn bring(
    files: &dyn Files,
    path: &Path,
    role: Role,
    folder: &Path,
) -> Result<String, ContentError> {
    let (home, way) = (files.folder("")?, relative_path(path, folder));
    let is_own = folder.parent() == Some(&home);
    let packed = if role == Role::Car && !is_toml(path) {
        let name: String = plain_name(path)
            .chars()
            .filter(|c| !c.is_control())
            .take(60)
            .collect();
        let (car, _) = CarFile::built_in(0)
            .renamed(&name)?
            .fitted_to(files, path)?;
        Packed::of_car(files, &car, path, Some(path))?
    } else {
        Packed::of(files, path)?
    };
    if !is_own && !way.starts_with("..") && (role != Role::Car || is_toml(path)) {
        return Ok(way);
    }
    let reference = packed.store(files)?;
    Ok(match is_own {
        true => reference,
        false => relative_path(&home.join(reference.trim_start_matches("../")), folder),
    })
}

/// The entries of a list that is written inline or as `[[tables]]`: each one that is text, or else
/// its value for one of `keys`.
fn entries<'a>(list: &'a mut Item, keys: &[&str]) -> Vec<&'a mut Value> {
    let field = |table: &'a mut dyn TableLike| {
        let key = keys.iter().find(|key| table.contains_key(key))?;
        table.get_mut(key)?.as_value_mut()
    };
    let entry = |value: &'a mut Value| match value {
        Value::InlineTable(table) => field(table),
        value => Some(value),
    };
    match list {
        Item::ArrayOfTables(tables) => tables.iter_mut().filter_map(|table| field(table)).collect(),
        Item::Value(Value::Array(values)) => values.iter_mut().filter_map(entry).collect(),
        _ => Vec::new(),
    }
}

/// Every value of a scene, a track or a rival that names a file, and whether it names a car.
fn references(document: &mut DocumentMut) -> Vec<(&mut Value, bool)> {
    let mut found = Vec::new();
    for (key, item) in document.iter_mut() {
        let values = match key.get() {
            "car" => Vec::from_iter(item.as_value_mut()),
            "props" => entries(item, &["model"]),
            "crowd" => {
                let models = item
                    .as_table_like_mut()
                    .and_then(|crowd| crowd.get_mut("models"));
                models
                    .map(|models| entries(models, &["file", "model"]))
                    .unwrap_or_default()
            }
            _ => Vec::new(),
        };
        found.extend(values.into_iter().map(|value| (value, key.get() == "car")));
    }
    found
}

/// The text of a file in `folder`, in which each path or car's name is replaced with what `change`
/// gives for it and the file that it stands for. That is asked once for each.
pub(crate) fn repoint(
    files: &dyn Files,
    bytes: &[u8],
    folder: &Path,
    mut change: impl FnMut(&str, &Path) -> Result<Option<String>, ContentError>,
) -> Result<Vec<u8>, ContentError> {
    let mut document = parse(bytes).unwrap_or_default();
    let mut answers = std::collections::BTreeMap::new();
    for (value, is_car) in references(&mut document) {
        let Some(name) = value
            .as_str()
            .filter(|name| !name.trim().is_empty())
            .map(str::to_owned)
        else {
            continue;
        };
        if !answers.contains_key(&name) {
            let path = if is_car {
                car_path(files, folder, &name)
            } else {
                Some(resolve(files, folder, &name))
            };
            let answer = path.map(|path| change(&name, &path)).transpose()?.flatten();
            answers.insert(name.clone(), answer.filter(|answer| *answer != name));
        }
        if let Some(answer) = &answers[&name] {
            rewrite(value, answer.into());
        }
    }
    Ok(match answers.values().any(Option::is_some) {
        true => document.to_string().into_bytes(),
        false => bytes.to_vec(),
    })
}

/// Copies each file that a scene, a track or a rival in `folder` names into the user's folder, and
/// returns its text as it must be there. A car that it names as one of the user's own is not copied.
/// Nor is a file that cannot be read, whose fault is added to `missing`.
pub fn gather(
    files: &dyn Files,
    bytes: &[u8],
    folder: &Path,
    missing: &mut Vec<ContentError>,
) -> Result<Vec<u8>, ContentError> {
    repoint(files, bytes, folder, |name, path| {
        if !is_path(name) {
            return Ok(None);
        }
        // A browser is handed files without their folders.
        let beside = folder.join(path.file_name().unwrap_or_default());
        let path = if !files.exists(path) && files.exists(&beside) {
            &beside
        } else {
            path
        };
        let packed = Packed::of(files, path)
            .map_err(|fault| missing.push(fault))
            .ok();
        packed.map(|packed| packed.store(files)).transpose()
    })
}

/// The files that a scene, a track or a rival in `folder` names, whether or not they are there.
pub fn named_files(files: &dyn Files, bytes: &[u8], folder: &Path) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    _ = repoint(files, bytes, folder, |_, path| {
        paths.push(path.to_owned());
        Ok(None)
    });
    paths
}

/// The text of a scene, a track or a rival in `folder`, as it must be to name the same files from `to`.
pub fn moved_to(files: &dyn Files, bytes: &[u8], folder: &Path, to: &Path) -> Vec<u8> {
    let moved = repoint(files, bytes, folder, |name, path| {
        let is_relative = is_path(name) && Path::new(name).is_relative();
        Ok(is_relative.then(|| relative_path(path, to)))
    });
    moved.unwrap_or_else(|_| bytes.to_vec())
}
