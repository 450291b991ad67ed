//! Files that are kept in memory.

use crate::{ContentError, Files};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// A store that lasts as long as it does itself.
#[derive(Clone, Debug, Default)]
pub struct Memory(RefCell<BTreeMap<PathBuf, Vec<u8>>>);

impl Files for Memory {
    fn read(&self, path: &Path) -> Result<Vec<u8>, ContentError> {
        let bytes = self.0.borrow().get(path).cloned();
        bytes.ok_or_else(|| ContentError::file(path, "there is no such file; check the path"))
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), ContentError> {
        self.0.borrow_mut().insert(path.to_owned(), bytes.to_vec());
        Ok(())
    }

    fn remove(&self, path: &Path) -> Result<(), ContentError> {
        self.0.borrow_mut().remove(path);
        Ok(())
    }

    fn exists(&self, path: &Path) -> bool {
        self.0.borrow().keys().any(|known| known.starts_with(path))
    }

    fn make_folder(&self, _: &Path) -> Result<(), ContentError> {
        Ok(())
    }

    fn saved(&self, folder: &str) -> Vec<PathBuf> {
        let within = |path: &PathBuf| {
            Some(Path::new(folder).join(path.strip_prefix(folder).ok()?.iter().next()?))
        };
        let mut paths: Vec<PathBuf> = self.0.borrow().keys().filter_map(within).collect();
        paths.dedup();
        paths
    }

    fn folder(&self, folder: &str) -> Result<PathBuf, ContentError> {
        Ok(folder.into())
    }
}
