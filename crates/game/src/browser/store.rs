//! The user's files in a browser: all in memory, with each change passed on to the page to keep.

use super::host;
use std::path::{Path, PathBuf};
use switchback_content::{ContentError, Files, Memory};

#[derive(Default)]
pub struct Store(pub Memory);

impl Files for Store {
    fn read(&self, path: &Path) -> Result<Vec<u8>, ContentError> {
        // A picker gives files without their folders, so a model's textures lie beside it.
        let beside = || {
            self.0
                .read(&Path::new("opened").join(path.file_name()?))
                .ok()
        };
        self.0
            .read(path)
            .or_else(|error| beside().filter(|_| path.starts_with("opened")).ok_or(error))
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), ContentError> {
        host::keep(&path.to_string_lossy(), Some(bytes.to_vec()));
        self.0.write(path, bytes)
    }

    fn remove(&self, path: &Path) -> Result<(), ContentError> {
        host::keep(&path.to_string_lossy(), None);
        self.0.remove(path)
    }

    fn exists(&self, path: &Path) -> bool {
        self.0.exists(path)
    }

    fn make_folder(&self, path: &Path) -> Result<(), ContentError> {
        self.0.make_folder(path)
    }

    fn saved(&self, folder: &str) -> Vec<PathBuf> {
        self.0.saved(folder)
    }

    fn folder(&self, folder: &str) -> Result<PathBuf, ContentError> {
        self.0.folder(folder)
    }
}
