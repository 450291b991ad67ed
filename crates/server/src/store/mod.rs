//! The database. The same SQL runs on SQLite and on PostgreSQL, through `sqlx`'s `Any` driver.
//!
//! Writers take turns, on PostgreSQL as SQLite makes them, so no transaction need think of another. The costly part of
//! a submission is its race, which is run before its turn.

/// A statement, with its parameters.
macro_rules! sql {
    ($text:expr $(, $value:expr)* $(,)?) => { sqlx::query($text)$(.bind($value))* };
}

/// A query whose rows are tuples.
macro_rules! rows {
    ($text:expr $(, $value:expr)* $(,)?) => { sqlx::query_as($text)$(.bind($value))* };
}

/// A query of one column.
macro_rules! values {
    ($text:expr $(, $value:expr)* $(,)?) => { sqlx::query_scalar($text)$(.bind($value))* };
}

mod backup;
mod error;
mod gallery;
mod location;
mod moderation;
mod players;
mod publishing;
mod ranking;
mod rooms;
mod times;

pub use backup::BackupError;
pub use error::StoreError;
pub use location::Database;
pub use moderation::Reported;
pub use publishing::NewTrack;
pub use rooms::Holder;

use location::Target;
use sha2::{Digest, Sha256};
use sqlx::any::AnyPoolOptions;
use sqlx::migrate::{Migration, MigrationType, Migrator};
use sqlx::pool::PoolConnection;
use sqlx::{Any, AnyConnection, AnyPool, AssertSqlSafe, Connection, SqlSafeStr, Transaction};
use std::time::Duration;
use tokio::sync::{Mutex, MutexGuard};

/// In order. The first has version 1.
const MIGRATIONS: &[(&str, &str)] = &[(
    "boards and gallery",
    include_str!("../../migrations/0001_boards_and_gallery.sql"),
)];
/// How long a request waits for a connection.
const PATIENCE: Duration = Duration::from_secs(3);

pub type Result<T> = std::result::Result<T, StoreError>;

pub struct Store {
    pool: AnyPool,
    target: Target,
    /// This program's writers queue here, so that only one of them holds a connection while it waits.
    turn: Mutex<()>,
}

/// The one transaction that may write.
struct Writer<'a> {
    store: &'a Store,
    transaction: Transaction<'static, Any>,
    _turn: MutexGuard<'a, ()>,
}

impl Writer<'_> {
    fn db(&mut self) -> &mut AnyConnection {
        &mut self.transaction
    }

    /// Returns once the changes would outlast a crash.
    async fn commit(self) -> Result<()> {
        self.transaction.commit().await?;
        self.store.target.check_file()
    }
}

/// Milliseconds since 1970.
pub fn now() -> i64 {
    std::time::UNIX_EPOCH
        .elapsed()
        .unwrap_or_default()
        .as_millis() as i64
}

/// A number that stands for some bytes in an index.
fn digest(bytes: impl AsRef<[u8]>) -> i64 {
    let hash = Sha256::digest(bytes);
    i64::from_be_bytes(std::array::from_fn(|index| hash[index]))
}

/// Cuts rows that were fetched with one to spare down to a page, and gives the cursor of its last if there are more.
fn next_cursor<T>(
    rows: &mut Vec<T>,
    limit: i64,
    cursor: impl FnOnce(&T) -> String,
) -> Option<String> {
    let has_more = rows.len() > limit as usize;
    rows.truncate(limit as usize);
    rows.last().filter(|_| has_more).map(cursor)
}

impl Store {
    /// Opens a database, and brings its tables up to date. A missing SQLite file is made only if it `may_be_new`.
    pub async fn open(database: &Database, may_be_new: bool) -> Result<Self> {
        let store = Self::connect(database, may_be_new).await?;
        store.migrate(MIGRATIONS.len()).await?;
        Ok(store)
    }

    async fn connect(database: &Database, may_be_new: bool) -> Result<Self> {
        sqlx::any::install_default_drivers();
        let target = database.prepare(may_be_new)?;
        // A pool tries again until its time is up, and then does not say why it failed.
        let first = tokio::time::timeout(5 * PATIENCE, AnyConnection::connect(&target.url)).await;
        first
            .unwrap_or(Err(sqlx::Error::PoolTimedOut))?
            .close()
            .await?;
        let settings = match target.is_postgres() {
            // A server that hangs in its turn must not stop the others for long.
            true => "SET idle_in_transaction_session_timeout = '20s'; SET lock_timeout = '25s'",
            false => {
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON"
            }
        };
        let pool = AnyPoolOptions::new()
            .max_connections(8)
            .acquire_timeout(PATIENCE)
            .after_connect(move |db, _| {
                Box::pin(async move { sqlx::raw_sql(settings).execute(db).await.map(drop) })
            })
            .connect(&target.url)
            .await?;
        Ok(Self {
            pool,
            target,
            turn: Mutex::new(()),
        })
    }

    /// Runs whichever of the first `count` migrations have not been run. A database that has a later one is refused.
    async fn migrate(&self, count: usize) -> Result<()> {
        let migration = |(version, &(name, text)): (i64, &(&'static str, &str))| {
            // A checkout's line endings must not change a migration's checksum.
            let text = text.replace('\r', "").replace(
                "BYTEA",
                if self.target.is_postgres() {
                    "BYTEA"
                } else {
                    "BLOB"
                },
            );
            Migration::new(
                version,
                name.into(),
                MigrationType::Simple,
                AssertSqlSafe(text).into_sql_str(),
                false,
            )
        };
        let migrator = Migrator::with_migrations((1..).zip(MIGRATIONS).map(migration).collect());
        Ok(migrator.run_to(count as i64, &self.pool).await?)
    }

    /// Whether other servers may be using it too.
    pub fn is_shared(&self) -> bool {
        self.target.is_postgres()
    }

    /// Closes its connections, which leaves an SQLite database as one file.
    pub async fn close(&self) {
        self.pool.close().await;
    }

    async fn read(&self) -> Result<PoolConnection<Any>> {
        self.target.check_file()?;
        Ok(self.pool.acquire().await?)
    }

    /// A transaction that sees the database as it is at one moment.
    async fn snapshot(&self) -> Result<Transaction<'static, Any>> {
        self.target.check_file()?;
        Ok(self
            .pool
            .begin_with(if self.target.is_postgres() {
                "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"
            } else {
                "BEGIN"
            })
            .await?)
    }

    async fn write(&self) -> Result<Writer<'_>> {
        let _turn = tokio::time::timeout(3 * PATIENCE, self.turn.lock())
            .await
            .map_err(|_| sqlx::Error::PoolTimedOut)?;
        self.target.check_file()?;
        let mut transaction = self
            .pool
            .begin_with(if self.target.is_postgres() {
                "BEGIN"
            } else {
                "BEGIN IMMEDIATE"
            })
            .await?;
        if self.target.is_postgres() {
            sql!("SELECT 1 FROM pg_advisory_xact_lock(1)")
                .execute(&mut *transaction)
                .await?;
        }
        Ok(Writer {
            store: self,
            transaction,
            _turn,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A database is refused if a migration that it has run has changed by so much as a comment.
    #[test]
    fn a_released_migration_never_changes() {
        let digests = MIGRATIONS
            .iter()
            .map(|(_, text)| digest(text.replace('\r', "")));
        assert_eq!(Vec::from_iter(digests), [2929858177249334676]);
    }
}
