//! Why the database did not do something.

use sqlx::migrate::MigrateError;
use switchback_content::board::Refusal;

/// The low byte of an SQLite result code: <https://sqlite.org/rescode.html>.
const SQLITE_IOERR: u32 = 10;
const SQLITE_FULL: u32 = 13;
/// <https://www.postgresql.org/docs/current/errcodes-appendix.html>
const POSTGRES_DISK_FULL: &str = "53100";

/// Why the database did not do something.
#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    /// What is asked for is not there. This says what it is.
    #[error("there is no such {0}")]
    Missing(&'static str),
    /// It is another player's.
    #[error("only the player who published a track can change it")]
    NotYours,
    /// The player is banned.
    #[error("this player is banned from this server")]
    Banned,
    /// The track has been hidden, and takes no new version.
    #[error("whoever runs this server has hidden your track of that name")]
    Hidden,
    /// The player has as many of something as anyone may.
    #[error("a player may have at most {0} {1}")]
    Quota(i64, &'static str),
    /// A parameter is not as it must be. This says how.
    #[error("{0}")]
    Invalid(&'static str),
    /// A run is refused.
    #[error(transparent)]
    Refused(#[from] Refusal),
    /// The database's disk takes no more.
    #[error("the disk is full, or cannot be written to ({0})")]
    DiskFull(sqlx::Error),
    /// The SQLite file is no longer where it was.
    #[error("its file has been moved, deleted or replaced; put it back, or start the server again")]
    FileGone,
    /// The SQLite file cannot be made or found.
    #[error(transparent)]
    File(#[from] std::io::Error),
    /// A later release has changed its tables.
    #[error("a newer Switchback has used it (it has migration {0}); run that release")]
    Newer(i64),
    /// It cannot be reached, or has failed in some other way.
    #[error("{0}")]
    Failed(sqlx::Error),
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        let is_full = error.as_database_error().is_some_and(|cause| {
            let code = cause.code().unwrap_or_default();
            match cause.try_downcast_ref::<sqlx::sqlite::SqliteError>() {
                Some(_) => code
                    .parse()
                    .is_ok_and(|code: u32| [SQLITE_FULL, SQLITE_IOERR].contains(&(code & 0xff))),
                None => code == POSTGRES_DISK_FULL,
            }
        });
        if is_full {
            Self::DiskFull(error)
        } else {
            Self::Failed(error)
        }
    }
}

impl From<MigrateError> for StoreError {
    fn from(error: MigrateError) -> Self {
        match error {
            MigrateError::VersionMissing(version) => Self::Newer(version),
            MigrateError::Execute(error) | MigrateError::ExecuteMigration(error, _) => error.into(),
            other => Self::Failed(other.into()),
        }
    }
}
