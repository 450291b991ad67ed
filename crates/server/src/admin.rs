//! What whoever runs a server can do to its database, whether or not the server is running.

use crate::store::{BackupError, Database, Reported, Store, StoreError};
use std::io::{BufRead, Write};
use switchback_net::api::{PlayerId, TrackId};
use tokio::runtime::{Builder, Runtime};

/// An open database.
pub struct Admin {
    store: Store,
    runtime: Runtime,
}

fn runtime() -> std::io::Result<Runtime> {
    Builder::new_current_thread().enable_all().build()
}

impl Admin {
    /// Opens a database that exists.
    pub fn open(database: &Database) -> Result<Self, StoreError> {
        let runtime = runtime()?;
        Ok(Self {
            store: runtime.block_on(Store::open(database, false))?,
            runtime,
        })
    }

    /// The reports of tracks that can still be seen, the most numerous first.
    pub fn reports(&self) -> Result<Vec<Reported>, StoreError> {
        self.runtime.block_on(self.store.reports())
    }

    /// Hides a track, or shows it and drops its reports. Returns its name.
    pub fn set_hidden(&self, track: TrackId, is_hidden: bool) -> Result<String, StoreError> {
        self.runtime
            .block_on(self.store.set_hidden(track, is_hidden))
    }

    /// Bans the player with an id, or with a name that nobody else has, or lets them back. Returns their name.
    pub fn set_banned(&self, player: &str, is_banned: bool) -> Result<String, StoreError> {
        let id: PlayerId = match player.parse() {
            Ok(id) => id,
            Err(_) => match self.runtime.block_on(self.store.players_named(player))?[..] {
                [id] => id,
                [] => return Err(StoreError::Missing("player")),
                _ => {
                    return Err(StoreError::Invalid(
                        "several players have that name; give the id from `board show --json` or `admin reports`",
                    ));
                }
            },
        };
        self.runtime.block_on(self.store.set_banned(id, is_banned))
    }

    /// Writes the database as it is at one moment. Returns how many rows that was.
    pub fn back_up(&self, file: &mut impl Write) -> Result<u64, BackupError> {
        self.runtime.block_on(self.store.back_up(file))
    }

    /// Fills an empty database from a backup, wholly or not at all. Returns how many rows that was.
    pub fn restore(database: &Database, file: &mut impl BufRead) -> Result<u64, BackupError> {
        runtime()?.block_on(Store::restore(database, file))
    }
}

impl Drop for Admin {
    fn drop(&mut self) {
        self.runtime.block_on(self.store.close());
    }
}
