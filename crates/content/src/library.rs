//! The user's own tracks and scenes, and the drafts that hold their unsaved changes.

use crate::store::{free_name, listed};
use crate::{ContentError, Files};
use kinds::Shelvable;
use std::marker::PhantomData;
use std::path::{Path, PathBuf};
use switchback_cinema::Scene;
use switchback_track::{FileError, Layout};

const DELETED: &str = "deleted";

pub(crate) mod kinds {
    /// What can be kept.
    pub trait Shelvable: Clone {
        /// Its folders.
        const SAVED: &str;
        const DRAFTS: &str;
        fn read(bytes: &[u8]) -> Result<Self, super::FileError>;
        fn text(&self) -> String;
        fn name(&self) -> &str;
    }
}

impl Shelvable for Layout {
    const SAVED: &str = "tracks";
    const DRAFTS: &str = "drafts";

    fn read(bytes: &[u8]) -> Result<Self, FileError> {
        Self::from_toml(bytes)
    }

    fn text(&self) -> String {
        self.to_toml()
    }

    fn name(&self) -> &str {
        &self.name
    }
}

impl Shelvable for Scene {
    const SAVED: &str = "scenes";
    const DRAFTS: &str = "scene-drafts";

    fn read(bytes: &[u8]) -> Result<Self, FileError> {
        Self::from_toml(bytes)
    }

    fn text(&self) -> String {
        self.to_toml()
    }

    fn name(&self) -> &str {
        &self.layout.name
    }
}

/// Where one of the user's tracks or scenes is kept. Its draft has the same name in a folder of drafts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShelfFile<T> {
    name: String,
    /// Its file, if that is not in the user's folder.
    elsewhere: Option<PathBuf>,
    kind: PhantomData<T>,
}

/// A track's.
pub type TrackFile = ShelfFile<Layout>;
/// A scene's.
pub type SceneFile = ShelfFile<Scene>;

/// What is kept of one. It has at least one of the two.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Shelved<T> {
    /// As it was last saved.
    pub saved: Option<T>,
    /// As it was last edited, if that has not been saved.
    pub draft: Option<T>,
}

impl<T: Shelvable> ShelfFile<T> {
    /// Every one in the user's folder, saved or not, by name.
    pub fn all(files: &dyn Files) -> Vec<Self> {
        let paths = [T::SAVED, T::DRAFTS]
            .into_iter()
            .flat_map(|folder| listed(files, folder, "toml"));
        let mut names: Vec<String> = paths
            .filter_map(|path| Some(path.file_name()?.to_str()?.to_owned()))
            .collect();
        names.sort();
        names.dedup();
        names
            .into_iter()
            .map(|name| Self {
                name,
                elsewhere: None,
                kind: PhantomData,
            })
            .collect()
    }

    /// A place for a new one, which nothing else has. Nothing is written yet.
    pub fn new(files: &dyn Files, name: &str) -> Self {
        Self {
            name: free_name(files, &[T::SAVED, T::DRAFTS], name, "toml"),
            elsewhere: None,
            kind: PhantomData,
        }
    }

    /// A file that is edited where it is, with its draft in the user's folder.
    pub fn at(files: &dyn Files, path: &Path) -> Self {
        let whole = std::path::absolute(path).unwrap_or(path.to_owned());
        let is_own = |file: &Self| {
            file.find(files, T::SAVED)
                .is_some_and(|own| std::path::absolute(own).is_ok_and(|own| own == whole))
        };
        Self::all(files)
            .into_iter()
            .find(is_own)
            .unwrap_or_else(|| {
                // The same path always has the same draft, so that it is found again after a crash.
                let stem =
                    crate::file_stem(&path.file_stem().unwrap_or_default().to_string_lossy());
                let name = format!(
                    "{stem}-{:08x}.toml",
                    crc32fast::hash(whole.as_os_str().as_encoded_bytes())
                );
                Self {
                    name,
                    elsewhere: Some(path.to_owned()),
                    kind: PhantomData,
                }
            })
    }

    /// The name of its file in the user's folder.
    pub fn name(&self) -> &str {
        &self.name
    }

    fn find(&self, files: &dyn Files, folder: &str) -> Option<PathBuf> {
        let own = || {
            files
                .saved(folder)
                .into_iter()
                .find(|path| path.ends_with(&self.name))
        };
        self.elsewhere
            .clone()
            .filter(|_| folder == T::SAVED)
            .or_else(own)
    }

    fn read(&self, files: &dyn Files, folder: &str) -> Result<Option<T>, ContentError> {
        let Some(path) = self.find(files, folder).filter(|path| files.exists(path)) else {
            return Ok(None);
        };
        let value = T::read(&files.read(&path)?);
        value
            .map(Some)
            .map_err(|error| ContentError::file(&path, error))
    }

    /// Reads it and its draft.
    pub fn open(&self, files: &dyn Files) -> Result<Shelved<T>, ContentError> {
        Ok(Shelved {
            saved: self.read(files, T::SAVED)?,
            draft: self.read(files, T::DRAFTS)?,
        })
    }

    /// Writes one of its files, unless what is there cannot be read.
    fn write(&self, files: &dyn Files, folder: &str, value: &T) -> Result<(), ContentError> {
        self.read(files, folder)?;
        let path = match self.find(files, folder) {
            Some(path) => path,
            None => files.folder(folder)?.join(&self.name),
        };
        files.write(&path, value.text().as_bytes())
    }

    /// Keeps changes that are not yet saved, or with `None` forgets them.
    pub fn keep_draft(&self, files: &dyn Files, draft: Option<&T>) -> Result<(), ContentError> {
        match (draft, self.find(files, T::DRAFTS)) {
            (Some(value), _) => self.write(files, T::DRAFTS, value),
            (None, Some(path)) => self
                .read(files, T::DRAFTS)
                .and_then(|_| files.remove(&path)),
            (None, None) => Ok(()),
        }
    }

    /// Saves it, and forgets its draft. The first save names the file after it.
    pub fn save(&mut self, files: &dyn Files, value: &T) -> Result<(), ContentError> {
        let is_named = self.find(files, T::SAVED).is_some()
            || self.name == format!("{}.toml", crate::file_stem(value.name()));
        let file = if is_named {
            self.clone()
        } else {
            Self::new(files, value.name())
        };
        file.write(files, T::SAVED, value)?;
        std::mem::replace(self, file).keep_draft(files, None)
    }

    /// Moves it and its draft to the user's folder of deleted things.
    pub fn delete(&self, files: &dyn Files) -> Result<(), ContentError> {
        for path in [T::SAVED, T::DRAFTS]
            .into_iter()
            .filter_map(|folder| self.find(files, folder))
        {
            let name = free_name(
                files,
                &[DELETED],
                self.name.trim_end_matches(".toml"),
                "toml",
            );
            files.write(&files.folder(DELETED)?.join(name), &files.read(&path)?)?;
            files.remove(&path)?;
        }
        Ok(())
    }
}
