//! Writing one file by way of a temporary one, and sweeping up those that a kill left behind.

use super::rename::rename;
use std::ffi::OsStr;
use std::fs::{self, File, Permissions};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use tempfile::NamedTempFile;

/// How the name of every temporary file starts.
pub(super) const PREFIX: &str = ".switchback-tmp-";
/// How the name of a single write's temporary file starts. Its writer keeps it locked, so one that
/// is not locked has been abandoned.
const WRITE_PREFIX: &str = ".switchback-tmp-write-";

/// Whether a file's name is that of one of Switchback's temporary files.
pub(crate) fn is_temporary(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(PREFIX.as_bytes())
}

/// Writes beside the target and renames, so that a crash leaves the old file or the new one.
pub(super) fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if fs::metadata(path).is_ok_and(|target| !target.is_file()) {
        // A pipe or a device must be written to, not replaced.
        return fs::write(path, bytes);
    }
    let permissions = permissions_to_keep(path)?;
    let path = followed(path);
    let folder = folder_of(&path);
    sweep(folder);
    let mut file = create_locked(folder)?;
    fill(file.as_file_mut(), bytes, permissions)?;
    rename(file.path(), &path)?;
    file.disable_cleanup(true);
    sync_folder(folder);
    Ok(())
}

/// The permissions of a file that is about to be replaced, or an error if it is read-only.
pub(super) fn permissions_to_keep(path: &Path) -> io::Result<Option<Permissions>> {
    match fs::metadata(path).map(|target| target.permissions()) {
        Ok(permissions) if permissions.readonly() => Err(ErrorKind::PermissionDenied.into()),
        found => Ok(found.ok().or_else(|| permissions_when_new(path))),
    }
}

/// The permissions of a new file, if they are not the system's usual ones: only its owner reads the player's secret.
pub(super) fn permissions_when_new(path: &Path) -> Option<Permissions> {
    #[cfg(unix)]
    let private = Some(std::os::unix::fs::PermissionsExt::from_mode(0o600));
    #[cfg(not(unix))]
    let private = None;
    private.filter(|_| {
        path.file_name()
            .is_some_and(|name| name == crate::storage::SECRET_FILE)
    })
}

/// Writes a new file's contents all the way to the disk.
pub(super) fn fill(
    file: &mut File,
    bytes: &[u8],
    permissions: Option<Permissions>,
) -> io::Result<()> {
    if let Some(permissions) = permissions {
        file.set_permissions(permissions)?;
    }
    file.write_all(bytes)?;
    file.sync_all()
}

/// The file that a path leads to, so that a write goes through a symbolic link and leaves the link.
pub(super) fn followed(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.to_owned())
}

/// The folder that a file is in, which for a bare name is the current one.
pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
}

/// Carries a folder's new names through a power cut, on the systems that let a folder be opened.
pub(super) fn sync_folder(folder: &Path) {
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
}

fn create_locked(folder: &Path) -> io::Result<NamedTempFile> {
    loop {
        let file = tempfile::Builder::new()
            .prefix(WRITE_PREFIX)
            .make_in(folder, |path| File::create_new(path))?;
        // A sweep may take the file in the moment before it is locked. Where locks do not work,
        // no sweep can take it at all.
        if file.as_file().lock().is_err() || file.path().exists() {
            return Ok(file);
        }
    }
}

/// Removes the temporary files of writers that were killed. Any that resist are left for next time.
pub(super) fn sweep(folder: &Path) {
    for entry in folder.read_dir().into_iter().flatten().flatten() {
        let name = entry.file_name();
        if name.as_encoded_bytes().starts_with(WRITE_PREFIX.as_bytes())
            && entry.file_type().is_ok_and(|kind| kind.is_file())
            && let Ok(file) = File::open(entry.path())
            && file.try_lock().is_ok()
        {
            let _ = fs::remove_file(entry.path());
        }
    }
}
