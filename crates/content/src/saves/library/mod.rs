//! The user's own tracks and scenes, and the drafts that hold their unsaved changes.

mod base;
mod deleted;
mod kind;
mod text;
mod write;

pub(super) use deleted::FOLDER as DELETED;
pub use deleted::{Deleted, DeletedScene, DeletedTrack, Deletion};
pub use kind::Kind;
pub use write::Written;

use crate::storage::names::{is_numbered, listed, name_of};
use crate::storage::{data_folder, file_stem};
use crate::{ContentError, Files};
use std::collections::BTreeSet;
use std::marker::PhantomData;
use std::path::{Path, PathBuf};
use switchback_cinema::Scene;
use switchback_track::Layout;

/// A handle on one of the user's tracks or scenes: a saved file, a draft of the same name, or both.
///
/// A new one has no name until it is first written. A handle remembers what it last read or wrote,
/// and never overwrites or removes anything else.
#[derive(Clone, Debug)]
pub struct LibraryFile<T> {
    name: Option<String>,
    /// The saved file, if that is not in the user's folder.
    elsewhere: Option<PathBuf>,
    /// The files as this handle last read or wrote them.
    seen: Texts,
    /// This handle wrote what it has seen, rather than only reading it.
    is_author: bool,
    /// A file whose comments and layout are kept until there is a saved file to take them from.
    template: Option<Vec<u8>>,
    kind: PhantomData<T>,
}

/// A handle on a track.
pub type TrackFile = LibraryFile<Layout>;
/// A handle on a scene.
pub type SceneFile = LibraryFile<Scene>;

/// What is stored of a track or a scene. Both are `None` if it is not stored at all.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Versions<T> {
    /// As it was last saved.
    pub saved: Option<T>,
    /// As it was last edited, if that has not been saved.
    pub draft: Option<T>,
}

impl<T> Versions<T> {
    /// The draft, or else what was saved.
    pub fn latest(self) -> Option<T> {
        self.draft.or(self.saved)
    }
}

/// How what is stored compares with what a handle last read or wrote.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Freshness {
    /// It is the same, or the handle has never been written.
    Unchanged,
    /// Another tab or program has saved it or changed its draft.
    Changed,
    /// Another tab or program has deleted it.
    Gone,
}

/// The bytes of a saved file and of its draft.
#[derive(Clone, Debug, Default, PartialEq)]
struct Texts {
    saved: Option<Vec<u8>>,
    draft: Option<Vec<u8>>,
}

impl Texts {
    fn is_empty(&self) -> bool {
        self.saved.is_none() && self.draft.is_none()
    }

    /// Reads both. The paths are those that an error names.
    fn parse<T: Kind>(&self, saved: &Path, draft: &Path) -> Result<Versions<T>, ContentError> {
        let read = |bytes: &Option<Vec<u8>>, path| {
            let value = bytes.as_deref().map(T::read).transpose();
            value.map_err(|error| ContentError::file(path, error))
        };
        Ok(Versions {
            saved: read(&self.saved, saved)?,
            draft: read(&self.draft, draft)?,
        })
    }
}

impl<T: Kind> Default for LibraryFile<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T: Kind> LibraryFile<T> {
    /// A new one, which claims a name only when it is first written.
    pub fn new() -> Self {
        Self {
            name: None,
            elsewhere: None,
            seen: Texts::default(),
            is_author: false,
            template: None,
            kind: PhantomData,
        }
    }

    /// A new one that will keep the comments and layout of a file, such as one that was imported.
    pub fn with_template(bytes: Vec<u8>) -> Self {
        Self {
            template: Some(bytes),
            ..Self::new()
        }
    }

    /// Every one in the user's folder, saved or not, in order of name.
    pub fn all(files: &dyn Files) -> Vec<Self> {
        let names = Self::names(files).into_iter();
        names.map(|name| Self::look(files, name, None)).collect()
    }

    /// The one in the user's folder whose [`name`](Self::name) this is.
    pub fn named(files: &dyn Files, name: &str) -> Option<Self> {
        let name = Self::names(files).take(name)?;
        Some(Self::look(files, name, None))
    }

    /// A file that is edited where it is, with its draft in the user's folder.
    pub fn at(files: &dyn Files, path: &Path) -> Self {
        let absolute = |path: &Path| std::path::absolute(path).unwrap_or(path.to_owned());
        let own = data_folder::find(files, T::SAVED, &name_of(path));
        if own.is_some_and(|own| absolute(&own) == absolute(path)) {
            return Self::look(files, name_of(path), None);
        }
        // The same path always has the same draft, so that the draft is found again after a crash.
        let stem = file_stem(&path.file_stem().unwrap_or_default().to_string_lossy());
        let hash = crc32fast::hash(absolute(path).as_os_str().as_encoded_bytes());
        let name = format!("{stem}-{hash:08x}.toml");
        Self::look(files, name, Some(path.to_owned()))
    }

    /// The name of its file in the user's folder, once it has one. A write can change it.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// Its saved file, if that is not in the user's folder.
    pub fn elsewhere(&self) -> Option<&Path> {
        self.elsewhere.as_deref()
    }

    /// The folder that the paths in it start from.
    pub fn folder(&self, files: &dyn Files) -> PathBuf {
        match &self.elsewhere {
            Some(path) => crate::storage::folder_of(path).to_owned(),
            None => files.folder("").unwrap_or_default().join(T::SAVED),
        }
    }

    /// Whether it had a saved file, and not only a draft, when it was last read or written.
    pub fn has_saved(&self) -> bool {
        self.seen.saved.is_some()
    }

    /// Reads it and its draft as they are stored now. Later writes replace what this returns.
    pub fn open(&mut self, files: &dyn Files) -> Result<Versions<T>, ContentError> {
        let stored = self.locate(files)?;
        let path = |folder| self.find(files, folder).unwrap_or_default();
        let versions = stored.parse(&path(T::SAVED), &path(T::DRAFTS))?;
        self.is_author &= stored == self.seen;
        self.seen = stored;
        Ok(versions)
    }

    /// Whether what is stored is still what this handle last read or wrote. It reads two files and
    /// parses neither, so an editor can ask a few times a second.
    pub fn freshness(&mut self, files: &dyn Files) -> Freshness {
        match self.locate(files) {
            Ok(stored) if stored == self.seen => Freshness::Unchanged,
            Ok(stored) if stored.is_empty() => Freshness::Gone,
            _ => Freshness::Changed,
        }
    }

    /// Fails if the folders cannot be listed, since every name would then seem to be free.
    fn check_folders(files: &dyn Files) -> Result<(), ContentError> {
        files.try_saved(T::SAVED)?;
        files.try_saved(T::DRAFTS).map(drop)
    }

    fn names(files: &dyn Files) -> BTreeSet<String> {
        [T::SAVED, T::DRAFTS]
            .into_iter()
            .flat_map(|folder| listed(files, folder, "toml"))
            .filter_map(|path| Some(path.file_name()?.to_str()?.to_owned()))
            .collect()
    }

    /// A handle that has seen what is stored under a name, or has seen nothing if that is unreadable.
    fn look(files: &dyn Files, name: String, elsewhere: Option<PathBuf>) -> Self {
        let mut file = Self {
            name: Some(name),
            elsewhere,
            ..Self::new()
        };
        file.seen = file.stored(files).unwrap_or_default();
        file
    }

    /// The path of the saved file or of the draft, if that exists.
    fn find(&self, files: &dyn Files, folder: &str) -> Option<PathBuf> {
        match &self.elsewhere {
            Some(path) if folder == T::SAVED => files.exists(path).then(|| path.clone()),
            _ => data_folder::find(files, folder, self.name.as_ref()?),
        }
    }

    fn stored(&self, files: &dyn Files) -> Result<Texts, ContentError> {
        let read = |folder| self.find(files, folder).map(|path| files.read(&path));
        Ok(Texts {
            saved: read(T::SAVED).transpose()?,
            draft: read(T::DRAFTS).transpose()?,
        })
    }

    /// What is stored now. When two tabs write one name at once, a browser's store moves one tab's
    /// files to a numbered name, and the handle that wrote them follows them there.
    fn locate(&mut self, files: &dyn Files) -> Result<Texts, ContentError> {
        let stored = self.stored(files)?;
        let may_have_moved = self.is_author && self.elsewhere.is_none() && stored != self.seen;
        let Some(own) = self.name.as_ref().filter(|_| may_have_moved) else {
            return Ok(stored);
        };
        let moved = Self::names(files)
            .into_iter()
            .filter(|name| is_numbered(name, own))
            .map(|name| Self::look(files, name, None))
            .find(|file| file.seen == self.seen);
        let Some(moved) = moved else {
            return Ok(stored);
        };
        self.name = moved.name;
        Ok(moved.seen)
    }
}
