//! Files that are kept in memory.

use super::Change;
use crate::{ContentError, Files};
use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// Files that last only as long as this value. A clone shares their bytes, so it is cheap.
#[derive(Clone, Debug, Default)]
pub struct Memory(RefCell<BTreeMap<PathBuf, Arc<[u8]>>>);

impl Memory {
    /// A file's bytes, without copying them.
    pub(crate) fn get(&self, path: &Path) -> Option<Arc<[u8]>> {
        self.0.borrow().get(path).cloned()
    }

    /// Writes a file, or with `None` removes it.
    pub(crate) fn set(&self, path: &Path, bytes: Option<Arc<[u8]>>) {
        match bytes {
            Some(bytes) => self.0.borrow_mut().insert(path.to_owned(), bytes),
            None => self.0.borrow_mut().remove(path),
        };
    }

    /// A copy of this store with some changes made.
    pub(crate) fn with_changes(&self, changes: impl IntoIterator<Item = Change>) -> Self {
        let copy = self.clone();
        for change in changes {
            copy.set(&change.path, change.bytes.map(Into::into));
        }
        copy
    }

    /// A change that would give another store this store's version of a file.
    pub(crate) fn as_change(&self, path: &Path) -> Change {
        Change {
            path: path.to_owned(),
            bytes: self.get(path).map(|bytes| bytes.to_vec()),
        }
    }

    /// Every file at or under a path.
    pub(crate) fn paths_under(&self, path: &Path) -> Vec<PathBuf> {
        let files = self.0.borrow();
        let from_here = files.range(path.to_owned()..).map(|(known, _)| known);
        let under = from_here.take_while(|known| known.starts_with(path));
        under.cloned().collect()
    }

    /// Whether two stores have the same bytes at a path, or both have nothing.
    pub(crate) fn agrees_with(&self, other: &Self, path: &Path) -> bool {
        match (self.get(path), other.get(path)) {
            (Some(own), Some(other)) => Arc::ptr_eq(&own, &other) || own == other,
            (own, other) => own.is_none() && other.is_none(),
        }
    }

    /// Every path at which two stores do not agree.
    pub(crate) fn differences(&self, other: &Self) -> BTreeSet<PathBuf> {
        let paths = [self, other].map(|store| store.paths_under(Path::new("")));
        let paths = paths.into_iter().flatten();
        paths
            .filter(|path| !self.agrees_with(other, path))
            .collect()
    }
}

impl Files for Memory {
    fn read(&self, path: &Path) -> Result<Vec<u8>, ContentError> {
        let bytes = self.get(path).map(|bytes| bytes.to_vec());
        bytes.ok_or_else(|| ContentError::file(path, "there is no such file; check the path"))
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), ContentError> {
        self.set(path, Some(bytes.into()));
        Ok(())
    }

    fn remove(&self, path: &Path) -> Result<(), ContentError> {
        self.set(path, None);
        Ok(())
    }

    fn exists(&self, path: &Path) -> bool {
        let files = self.0.borrow();
        let next = files.range(path.to_owned()..).next();
        next.is_some_and(|(known, _)| known.starts_with(path))
    }

    fn make_folder(&self, _: &Path) -> Result<(), ContentError> {
        Ok(())
    }

    fn saved(&self, folder: &str) -> Vec<PathBuf> {
        let within = |path: &PathBuf| {
            Some(Path::new(folder).join(path.strip_prefix(folder).ok()?.iter().next()?))
        };
        let under = self.paths_under(folder.as_ref());
        let mut paths: Vec<PathBuf> = under.iter().filter_map(within).collect();
        paths.dedup();
        paths
    }

    fn folder(&self, folder: &str) -> Result<PathBuf, ContentError> {
        Ok(folder.into())
    }
}
