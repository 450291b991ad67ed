//! The interface to the user's files, which a disk, memory and a browser each provide.

use super::StorageFault;
use crate::ContentError;
use std::path::{Path, PathBuf};

/// Somewhere that files are kept.
pub trait Files {
    /// The whole of a file.
    fn read(&self, path: &Path) -> Result<Vec<u8>, ContentError>;

    /// Writes a whole file, or leaves what was there untouched.
    fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), ContentError>;

    /// Removes a file, if it is there.
    fn remove(&self, path: &Path) -> Result<(), ContentError>;

    /// Whether there is a file or a folder at a path.
    fn exists(&self, path: &Path) -> bool;

    /// Makes a folder, and those above it, if they are missing.
    fn make_folder(&self, path: &Path) -> Result<(), ContentError>;

    /// The files in one of the user's own folders, such as `cars`, in order of name.
    fn saved(&self, folder: &str) -> Vec<PathBuf>;

    /// What [`Files::saved`] lists, or an error if the folder is there but cannot be read.
    fn try_saved(&self, folder: &str) -> Result<Vec<PathBuf>, ContentError> {
        Ok(self.saved(folder))
    }

    /// The files and folders in any folder, in order of name.
    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        self.saved(&folder.to_string_lossy())
    }

    /// The length of a file, in bytes.
    fn size(&self, path: &Path) -> Result<u64, ContentError> {
        self.read(path).map(|bytes| bytes.len() as u64)
    }

    /// Whether a path is that of a folder.
    fn is_folder(&self, path: &Path) -> bool {
        self.exists(path) && self.read(path).is_err()
    }

    /// Where one of the user's own folders is. It is made if it is missing.
    fn folder(&self, folder: &str) -> Result<PathBuf, ContentError>;

    /// Keeps other programs from changing a folder until the lock is dropped. Hold it from reading a
    /// file until writing it back. A thread that holds a lock may take it again. A store that only
    /// one program uses needs none.
    fn lock(&self, _folder: &Path) -> Result<Lock, ContentError> {
        Ok(Lock::default())
    }

    /// Makes several changes in order, with any folders that they need. A store that can make
    /// them all or none, as [`Disk`](crate::Disk) can, does so.
    fn apply(&self, changes: &[Change]) -> Result<(), ContentError> {
        for change in changes {
            match &change.bytes {
                Some(bytes) => {
                    if let Some(folder) = change.path.parent() {
                        self.make_folder(folder)?;
                    }
                    self.write(&change.path, bytes)?;
                }
                None => self.remove(&change.path)?,
            }
        }
        Ok(())
    }

    /// Whether all that has been written will outlast the program. A browser stores files some time
    /// after [`Files::write`] returns, and may then fail.
    fn sync_state(&self) -> SyncState {
        SyncState::Stored
    }
}

/// One file to write or to remove.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    /// The file.
    pub path: PathBuf,
    /// Its new contents, or `None` to remove it.
    pub bytes: Option<Vec<u8>>,
}

/// Holds a folder until it is dropped.
#[derive(Default)]
#[must_use = "the folder is unlocked when this is dropped"]
pub struct Lock(Option<Box<dyn std::any::Any>>);

impl Lock {
    /// A lock that is released by dropping `guard`.
    pub fn new(guard: impl std::any::Any) -> Self {
        Self(Some(Box::new(guard)))
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        self.0.take();
    }
}

/// How far the writes to a store have got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SyncState {
    /// Every one is in lasting storage.
    Stored,
    /// Some are on their way there.
    Pending,
    /// Some could not be stored. They can still be read until the program ends.
    Failed(StorageFault),
}
