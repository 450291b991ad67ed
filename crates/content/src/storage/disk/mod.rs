//! The computer's own file system: the one place that touches it.

mod batch;
mod journal;
mod lock;
mod rename;
mod temporary;

pub(crate) use temporary::is_temporary;

use super::{Change, Lock, StorageFault};
use crate::{ContentError, Files};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

/// The largest file that is read, in bytes.
const MAX_BYTES: u64 = 256 << 20;

/// The computer's own file system.
///
/// The whole data folder has one lock. Outside it, a folder that does not exist yet is covered by
/// the lock of the nearest one above it, until it is made. [`Files::apply`] is whole or absent: a
/// batch that is killed is finished or discarded by the next program to take its lock.
#[derive(Clone, Copy, Debug, Default)]
pub struct Disk;

impl Files for Disk {
    fn read(&self, path: &Path) -> Result<Vec<u8>, ContentError> {
        read(path).map_err(|error| unread(path, &error))
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), ContentError> {
        temporary::write(path, bytes).map_err(|error| match error.kind() {
            ErrorKind::NotFound => ContentError::file(path, "its folder does not exist; create it"),
            _ => refused(path, "written", &error),
        })
    }

    fn remove(&self, path: &Path) -> Result<(), ContentError> {
        match std::fs::remove_file(path) {
            Err(error) if error.kind() != ErrorKind::NotFound => {
                Err(refused(path, "removed", &error))
            }
            _ => Ok(()),
        }
    }

    fn exists(&self, path: &Path) -> bool {
        path.symlink_metadata().is_ok()
    }

    fn make_folder(&self, path: &Path) -> Result<(), ContentError> {
        std::fs::create_dir_all(path).map_err(|error| refused(path, "made", &error))
    }

    fn is_folder(&self, path: &Path) -> bool {
        path.is_dir()
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let names = list(&Path::new(".").join(folder)).unwrap_or_default();
        let names = names.iter().filter_map(|path| path.file_name());
        names.map(|name| folder.join(name)).collect()
    }

    fn size(&self, path: &Path) -> Result<u64, ContentError> {
        let metadata = path.metadata().map_err(|error| unread(path, &error))?;
        Ok(metadata.len())
    }

    fn saved(&self, folder: &str) -> Vec<PathBuf> {
        self.try_saved(folder).unwrap_or_default()
    }

    fn try_saved(&self, folder: &str) -> Result<Vec<PathBuf>, ContentError> {
        let Some(home) = home() else {
            return Ok(Vec::new());
        };
        if journal::Stage::Committed.path(&home).exists() {
            // Taking the lock waits for the batch, or finishes it, so that half of it is never seen.
            drop(lock::acquire(&home));
        }
        let path = home.join(folder);
        match list(&path) {
            Err(_) if path.is_file() => Ok(Vec::new()),
            Err(error) if error.kind() == ErrorKind::NotFound && !self.exists(&path) => {
                Ok(Vec::new())
            }
            listed => listed.map_err(|error| {
                ContentError::file(&path, format!("this folder cannot be read: {error}"))
            }),
        }
    }

    fn folder(&self, folder: &str) -> Result<PathBuf, ContentError> {
        let homeless = || {
            ContentError::file(
                folder.as_ref(),
                "there is no data folder; set SWITCHBACK_HOME",
            )
        };
        let path = home().ok_or_else(homeless)?.join(folder);
        self.make_folder(&path).map(|()| path)
    }

    fn lock(&self, folder: &Path) -> Result<Lock, ContentError> {
        let held = lock::acquire(folder).map_err(|error| refused(folder, "locked", &error))?;
        Ok(Lock::new(held))
    }

    fn apply(&self, changes: &[Change]) -> Result<(), ContentError> {
        batch::apply(changes)
    }
}

fn unread(path: &Path, error: &io::Error) -> ContentError {
    match error.kind() {
        ErrorKind::NotFound => ContentError::file(path, "there is no such file; check the path"),
        _ => ContentError::file(path, format!("cannot be read: {error}")),
    }
}

fn refused(path: &Path, done: &str, error: &io::Error) -> ContentError {
    let (fault, cause) = match error.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => (
            StorageFault::Full,
            "the disk is full; free some space, and try again",
        ),
        ErrorKind::FileTooLarge => (
            StorageFault::Full,
            "it is larger than this disk or this account allows a file to be",
        ),
        ErrorKind::ReadOnlyFilesystem => {
            (StorageFault::Blocked, "the disk is read-only; use another")
        }
        ErrorKind::PermissionDenied => (
            StorageFault::Blocked,
            "it or its folder is read-only; change its permissions",
        ),
        ErrorKind::ResourceBusy => (
            StorageFault::InUse,
            "another program has it open; close that, and try again",
        ),
        _ => return ContentError::file(path, format!("cannot be {done}: {error}")),
    };
    ContentError::Storage {
        path: path.to_owned(),
        fault,
        cause: format!("cannot be {done}: {cause}"),
    }
}

/// `SWITCHBACK_HOME`, or else the platform's data folder.
fn home() -> Option<PathBuf> {
    let chosen = std::env::var_os("SWITCHBACK_HOME").filter(|home| !home.is_empty());
    let usual = || {
        Some(
            directories::ProjectDirs::from("", "", "Switchback")?
                .data_dir()
                .to_owned(),
        )
    };
    chosen.map(PathBuf::from).or_else(usual)
}

fn read(path: &Path) -> io::Result<Vec<u8>> {
    let too_large = || io::Error::other(format!("it is over the limit of {} MB", MAX_BYTES >> 20));
    let file = std::fs::File::open(path)?;
    if file.metadata()?.len() > MAX_BYTES {
        return Err(too_large());
    }
    // A pipe or a device does not know its length.
    let mut bytes = Vec::new();
    match file.take(MAX_BYTES + 1).read_to_end(&mut bytes)? as u64 {
        length if length > MAX_BYTES => Err(too_large()),
        _ => Ok(bytes),
    }
}

/// What is in a folder, in order of name, without temporary files.
fn list(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in folder.read_dir()? {
        let entry = entry?;
        if !is_temporary(&entry.file_name()) {
            paths.push(entry.path());
        }
    }
    paths.sort();
    Ok(paths)
}
