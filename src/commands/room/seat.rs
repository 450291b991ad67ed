//! Which seat of a room a `room join` is.
//!
//! Several may run from one data folder, even under one name, and one that was killed must get its own car back. So each
//! takes the first number that no running one holds. The system lets go of a killed process's lock.

use anyhow::{Context, Result};
use std::fs::{File, TryLockError};
use std::path::PathBuf;
use switchback_content::saves::seat_key;
use switchback_content::{Disk, Files};
use switchback_net::protocol::{MAX_PEOPLE, Token};
use switchback_net::{RoomCode, ServerAddress};

/// What keeps others from taking a seat, until it is dropped.
pub struct Claim {
    path: PathBuf,
    _lock: File,
}

impl Drop for Claim {
    fn drop(&mut self) {
        _ = std::fs::remove_file(&self.path);
    }
}

/// The token of a free seat, and the claim to it.
pub fn claim(server: &ServerAddress, code: RoomCode, name: &str) -> Result<(Token, Claim)> {
    let mut fresh = [0; 32];
    getrandom::fill(&mut fresh).map_err(|error| anyhow::anyhow!("cannot make a key: {error}"))?;
    let (key, folder) = (seat_key(&Disk, fresh)?, Disk.folder("")?.join(".seats"));
    Disk.make_folder(&folder)?;
    let stem = String::from_iter(name.bytes().map(|byte| format!("{byte:02x}")));
    for number in 0..2 * MAX_PEOPLE {
        let path = folder.join(format!("{code}-{stem}-{number}"));
        let lock = File::create(&path).with_context(|| path.display().to_string())?;
        match lock.try_lock() {
            Ok(()) => {
                return Ok((
                    Token::derive(&key, &format!("{} {code} {number} {name}", server.host())),
                    Claim { path, _lock: lock },
                ));
            }
            Err(TryLockError::WouldBlock) => {}
            Err(TryLockError::Error(error)) => {
                return Err(error).context(path.display().to_string());
            }
        }
    }
    anyhow::bail!("too many players are running under this name; give another with --name")
}
