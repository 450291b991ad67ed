//! The one place that touches the user's files.

use crate::ContentError;
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

/// The largest file that is read, in bytes.
const MAX_BYTES: u64 = 256 << 20;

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

    /// Where one of the user's own folders is. It is made if it is missing.
    fn folder(&self, folder: &str) -> Result<PathBuf, ContentError>;
}

/// The computer's own file system.
#[derive(Clone, Copy, Debug, Default)]
pub struct Disk;

impl Files for Disk {
    fn read(&self, path: &Path) -> Result<Vec<u8>, ContentError> {
        read(path).map_err(|error| match error.kind() {
            ErrorKind::NotFound => {
                ContentError::file(path, "there is no such file; check the path")
            }
            _ => ContentError::file(path, format!("cannot be read: {error}")),
        })
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), ContentError> {
        write(path, bytes).map_err(|error| match error.kind() {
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

    fn saved(&self, folder: &str) -> Vec<PathBuf> {
        let entries = home().and_then(|home| home.join(folder).read_dir().ok());
        let mut paths: Vec<PathBuf> = entries
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| entry.path())
            .collect();
        paths.sort();
        paths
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
}

fn refused(path: &Path, done: &str, error: &io::Error) -> ContentError {
    let cause = match error.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => {
            "the disk is full; free some space, and try again".to_owned()
        }
        ErrorKind::ReadOnlyFilesystem => "the disk is read-only; use another".to_owned(),
        ErrorKind::PermissionDenied => {
            "it or its folder is read-only; change its permissions".to_owned()
        }
        _ => error.to_string(),
    };
    ContentError::file(path, format!("cannot be {done}: {cause}"))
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

/// Writes beside the target and renames, so that a crash leaves the old file or the new one.
fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let existing = std::fs::metadata(path).ok();
    if existing.as_ref().is_some_and(|target| !target.is_file()) {
        // A pipe or a device must be written to, not replaced.
        return std::fs::write(path, bytes);
    }
    if existing
        .as_ref()
        .is_some_and(|target| target.permissions().readonly())
    {
        return Err(ErrorKind::PermissionDenied.into());
    }
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let folder = path
        .parent()
        .filter(|folder| !folder.as_os_str().is_empty());
    let folder = folder.unwrap_or(Path::new("."));
    let create = |path: &Path| std::fs::File::create_new(path);
    let mut file = tempfile::Builder::new().make_in(folder, create)?;
    if let Some(existing) = existing {
        file.as_file().set_permissions(existing.permissions())?;
    }
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    file.persist(&path)?;
    // This carries the new name through a power cut. Not every system lets a folder be opened.
    let _ = std::fs::File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Whether a user who typed `name` meant a file rather than something built in.
pub(crate) fn is_path(name: &str) -> bool {
    name.contains(['.', '/', '\\'])
}
