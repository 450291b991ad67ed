//! The secret by which a room knows this device again, and gives it back its seat.

use crate::storage::data_folder;
use crate::{ContentError, Files};

/// It is left out of backups, since two devices with one key would take each other's seat.
const FILE: &str = "seat.key";

/// The device's key. If there is none yet, `fresh` becomes it.
pub fn seat_key(files: &dyn Files, fresh: [u8; 32]) -> Result<Vec<u8>, ContentError> {
    let _lock = data_folder::lock(files)?;
    let path = files.folder("")?.join(FILE);
    if files.exists(&path) {
        let key = files.read(&path)?;
        if key.len() >= fresh.len() {
            return Ok(key);
        }
    }
    files.write(&path, &fresh)?;
    Ok(fresh.into())
}
