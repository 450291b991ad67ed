//! Listing, renaming and deleting the user's cars, rivals, scenes, sets and replays, and bringing them back.
//!
//! A deleted car, set or replay has a folder in `deleted/`, under which it keeps the path that it had,
//! as in `deleted/gnat/cars/gnat.toml`. A car's model stays where it is, since other cars may name it.

use super::backup::{is_portable, stored_names};
use super::library::DELETED;
use super::{DeletedScene, Deletion, SceneFile, Versions, distances, ghosts, replays};
use crate::assets::{cars, pieces, rivals};
use crate::storage::names::{first_numbered, name_of};
use crate::storage::{Change, data_folder, file_stem};
use crate::{CarFile, ContentError, Files, Replay, ReplaySummary, RivalFile};
use switchback_cinema::Scene;

/// A kind of thing that the user keeps. Tracks have a [`TrackFile`](super::TrackFile) instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Category {
    /// Cars.
    Cars,
    /// Scenes, with their drafts.
    Scenes,
    /// Sets of pieces.
    Sets,
    /// Replays and ghosts.
    Replays,
    /// Rivals.
    Rivals,
}

/// Why something was not renamed.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum RenameError {
    /// The name is only spaces.
    #[error("the name is empty")]
    Empty,
    /// Another set has the name, in some letter case.
    #[error("a set has that name already")]
    Taken,
    /// A set is a folder, and not every system allows a folder of that name.
    #[error("not every system allows a folder of that name")]
    Unportable,
    /// It could not be read or written.
    #[error(transparent)]
    Content(#[from] ContentError),
}

/// One of the user's things, as it was when it was listed.
#[derive(Clone, Debug)]
pub struct Belonging {
    /// The name that players see, or else that of its file.
    pub name: String,
    /// What a replay holds, if it can be read.
    pub replay: Option<ReplaySummary>,
    place: Place,
}

#[derive(Clone, Debug)]
enum Place {
    /// A file or a folder called `file` in one of the user's folders, or in a `bin` under `deleted/`.
    Stored {
        bin: Option<String>,
        folder: &'static str,
        file: String,
    },
    Scene(SceneFile),
    DeletedScene(DeletedScene),
}

/// The path within the data folder of a thing's folder.
fn folder_in(bin: Option<&str>, folder: &str) -> String {
    bin.map_or(folder.to_owned(), |bin| format!("{DELETED}/{bin}/{folder}"))
}

/// Whether there is no file at or under a name. A disk keeps the folders that a move has emptied.
fn is_vacant(files: &dyn Files, name: &str) -> bool {
    stored_names(files, name).is_ok_and(|names| names.is_empty())
}

/// Whether nothing in a folder has a name, in any letter case.
fn is_free(files: &dyn Files, folder: &str, name: &str) -> bool {
    let mut names = files.saved(folder).into_iter().map(|path| name_of(&path));
    names.all(|own| {
        own.to_lowercase() != name.to_lowercase() || is_vacant(files, &format!("{folder}/{own}"))
    })
}

/// Moves every file at or under one name to another. All are written before any is removed.
fn relocate(files: &dyn Files, from: &str, to: &str) -> Result<(), ContentError> {
    let home = files.folder("")?;
    let (mut writes, mut removals) = (Vec::new(), Vec::new());
    for name in stored_names(files, from)? {
        let path = home.join(&name);
        writes.push(Change {
            path: home.join(format!("{to}{}", &name[from.len()..])),
            bytes: Some(files.read(&path)?),
        });
        removals.push(Change { path, bytes: None });
    }
    if writes.is_empty() {
        return Err(changed_elsewhere(from));
    }
    files.apply(&[writes, removals].concat())
}

fn changed_elsewhere(name: &str) -> ContentError {
    let cause = "another tab or program has just changed or removed it";
    ContentError::file(name.as_ref(), cause)
}

fn stored(files: &dyn Files, category: Category, bin: Option<&str>) -> Vec<Belonging> {
    let folders: &[&str] = match category {
        Category::Cars => &[cars::FOLDER],
        Category::Rivals => &[rivals::FOLDER],
        Category::Sets => &[pieces::FOLDER],
        Category::Replays => &[replays::FOLDER, ghosts::FOLDER],
        Category::Scenes => &[],
    };
    let mut all = Vec::new();
    for &folder in folders {
        for path in files.saved(&folder_in(bin, folder)) {
            let file = name_of(&path);
            let has = |wanted| {
                path.extension()
                    .is_some_and(|own| own.eq_ignore_ascii_case(wanted))
            };
            let (name, replay) = match category {
                Category::Cars if has("toml") => {
                    let car = CarFile::read(files, &path).ok();
                    (car.map(|car| car.spec().name().to_owned()), None)
                }
                Category::Rivals if has("toml") => (RivalFile::name_in(files, &path), None),
                Category::Sets if files.exists(&path.join(pieces::LIST)) => (None, None),
                Category::Replays if has(Replay::EXTENSION) => {
                    let replay = ReplaySummary::read(files, &path).ok();
                    let title = |own: &ReplaySummary| own.name.clone().unwrap_or(own.to_string());
                    (replay.as_ref().map(title), replay)
                }
                _ => continue,
            };
            let bin = bin.map(str::to_owned);
            all.push(Belonging {
                name: name.unwrap_or_else(|| file.clone()),
                replay,
                place: Place::Stored { bin, folder, file },
            });
        }
    }
    all
}

fn scene(versions: Result<Versions<Scene>, ContentError>, file: &str, place: Place) -> Belonging {
    let scene = versions.ok().and_then(Versions::latest);
    Belonging {
        name: scene.map_or_else(|| file.to_owned(), |scene| scene.layout.name),
        replay: None,
        place,
    }
}

impl Belonging {
    /// All that the user has of a kind, in order of file.
    pub fn all(files: &dyn Files, category: Category) -> Vec<Self> {
        if category != Category::Scenes {
            return stored(files, category, None);
        }
        let read = |mut file: SceneFile| {
            let name = file.name().unwrap_or_default().to_owned();
            scene(file.open(files), &name, Place::Scene(file))
        };
        SceneFile::all(files).into_iter().map(read).collect()
    }

    /// All of a kind that the user has deleted.
    pub fn deleted(files: &dyn Files, category: Category) -> Vec<Self> {
        if category == Category::Scenes {
            let read =
                |own: DeletedScene| scene(own.open(), own.name(), Place::DeletedScene(own.clone()));
            return DeletedScene::all(files).into_iter().map(read).collect();
        }
        let bins = files.saved(DELETED).into_iter();
        bins.flat_map(|bin| stored(files, category, Some(&name_of(&bin))))
            .collect()
    }

    /// The name of its file or its folder.
    pub fn file_name(&self) -> &str {
        match &self.place {
            Place::Stored { file, .. } => file,
            Place::Scene(file) => file.name().unwrap_or_default(),
            Place::DeletedScene(deleted) => deleted.name(),
        }
    }

    /// Gives it another name. Only a set moves, and its record in Survival goes with it.
    pub fn rename(&self, files: &dyn Files, name: &str) -> Result<(), RenameError> {
        let name = name.trim();
        if name.is_empty() {
            return Err(RenameError::Empty);
        }
        let _lock = data_folder::lock(files)?;
        let (folder, file) = match self.place.clone() {
            Place::Stored {
                bin: None,
                folder,
                file,
            } => (folder, file),
            Place::Scene(file) => return Ok(rename_scene(files, file, name)?),
            _ => return Err(changed_elsewhere(self.file_name()).into()),
        };
        let path = files.folder(folder)?.join(&file);
        match folder {
            cars::FOLDER => _ = CarFile::read(files, &path)?.renamed(name)?.save(files)?,
            rivals::FOLDER => {
                let rival = RivalFile::read(files, &path)?;
                rival.with_word(files, "name", name)?.save(files, &rival)?;
            }
            pieces::FOLDER => rename_set(files, &file, name)?,
            _ => Replay::read(files, &path)?
                .with_name(name)
                .write(files, &path)?,
        }
        Ok(())
    }

    /// Moves it among the deleted things.
    pub fn delete(&self, files: &dyn Files) -> Result<(), ContentError> {
        let _lock = data_folder::lock(files)?;
        match self.place.clone() {
            Place::Stored {
                bin: None,
                folder,
                file,
            } => {
                let stem = file.rsplit_once('.').map_or(&*file, |(stem, _)| stem);
                let bin = first_numbered(&file_stem(stem), |bin| is_free(files, DELETED, bin));
                let to = folder_in(Some(&bin), folder);
                relocate(files, &format!("{folder}/{file}"), &format!("{to}/{file}"))
            }
            Place::Scene(mut file) => match file.delete(files)? {
                Deletion::Done(_) => Ok(()),
                _ => Err(changed_elsewhere(self.file_name())),
            },
            _ => Ok(()),
        }
    }

    /// Brings back one from [`Belonging::deleted`], with a number if its file's name has been taken.
    pub fn restore(&self, files: &dyn Files) -> Result<(), ContentError> {
        let _lock = data_folder::lock(files)?;
        match &self.place {
            Place::Stored {
                bin: Some(bin),
                folder,
                file,
            } => {
                let free = first_numbered(file, |name| is_free(files, folder, name));
                let from = folder_in(Some(bin), folder);
                relocate(
                    files,
                    &format!("{from}/{file}"),
                    &format!("{folder}/{free}"),
                )
            }
            Place::DeletedScene(deleted) => deleted.restore(files).map(drop),
            _ => Ok(()),
        }
    }
}

/// Renames what was saved and what was drafted, and keeps them apart.
fn rename_scene(files: &dyn Files, mut file: SceneFile, name: &str) -> Result<(), ContentError> {
    file.open(files)?;
    file.set_aside_stale_draft(files)?;
    let Versions { saved, draft } = file.open(files)?;
    let renamed = |mut scene: Scene| {
        scene.layout.set_name(name);
        scene
    };
    let draft = draft.map(renamed);
    let Some(saved) = saved.map(renamed) else {
        return file.keep_draft(files, draft.as_ref()).map(drop);
    };
    // Saving removes the draft, so a copy of it is stored until it has been written again.
    let mut spare = SceneFile::new();
    spare.keep_draft(files, draft.as_ref())?;
    file.save(files, &saved)?;
    file.keep_draft(files, draft.as_ref())?;
    spare.keep_draft(files, None).map(drop)
}

fn rename_set(files: &dyn Files, old: &str, new: &str) -> Result<(), RenameError> {
    let folder = pieces::FOLDER;
    let is_device = file_stem(new) == format!("{}-file", new.to_lowercase());
    let has_odd_end = new.starts_with('.') || new.ends_with('.');
    let is_same_word = old.to_lowercase() == new.to_lowercase();
    if old == new {
        return Ok(());
    } else if !is_portable(new)
        || new.contains(|c| "/<>\"|?*".contains(c))
        || is_device
        || has_odd_end
    {
        return Err(RenameError::Unportable);
    } else if new == distances::BUILT_IN_SET || !(is_same_word || is_free(files, folder, new)) {
        return Err(RenameError::Taken);
    }
    distances::follow_set(files, old, new)?;
    let step = |from: &str, to: &str| {
        relocate(
            files,
            &format!("{folder}/{from}"),
            &format!("{folder}/{to}"),
        )
    };
    if is_same_word {
        // To some disks the two names are one folder, so it goes by way of a third.
        let spare = first_numbered(old, |name| is_free(files, folder, name));
        step(old, &spare)?;
        if !is_free(files, folder, new) {
            step(&spare, old)?;
            return Err(RenameError::Taken);
        }
        return Ok(step(&spare, new)?);
    }
    Ok(step(old, new)?)
}
