//! A whole database as lines of JSON, which either kind of database can take in. `docs/formats.md` has the format.

use super::{Database, MIGRATIONS, Store, StoreError, ranking};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use futures_util::TryStreamExt;
use serde::{Deserialize, Serialize};
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, AssertSqlSafe, Column, Row};
use std::io::{BufRead, Read, Write};

/// What a backup holds. Tallies follow from the times, and rooms do not outlast their servers.
const TABLES: [&str; 12] = [
    "players",
    "boards",
    "times",
    "replays",
    "fingerprints",
    "witnessed",
    "tracks",
    "versions",
    "maps",
    "likes",
    "reports",
    "featured",
];
/// The most bytes of a line, and the most rows and bytes that go in one statement.
const MAX_LINE: u64 = 16 << 20;
const BATCH_ROWS: usize = 200;
const BATCH_BYTES: usize = 4 << 20;

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Cell {
    Number(i64),
    Text(String),
    Bytes { base64: String },
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Line {
    Row(Vec<Cell>),
    /// The first line, with how many migrations the database had.
    Start {
        switchback_backup: usize,
    },
    Table {
        table: String,
        columns: Vec<String>,
    },
    /// The last line, with how many rows there were.
    End {
        rows: u64,
    },
}

/// Why a backup was not made or restored.
#[derive(Debug, thiserror::Error)]
pub enum BackupError {
    /// The database failed.
    #[error(transparent)]
    Store(#[from] StoreError),
    /// The file cannot be read or written.
    #[error(transparent)]
    File(#[from] std::io::Error),
    /// The file is something else.
    #[error("this is not a backup from `switchback admin backup`")]
    Foreign,
    /// The file is from a later release.
    #[error("this backup is from a newer Switchback; restore it with that release")]
    Newer,
    /// The file is damaged at this line, or ends before it.
    #[error("line {0}: the backup is damaged or cut short, and nothing was restored")]
    Damaged(usize),
    /// The database has something in it.
    #[error(
        "the database is not empty, and a restore replaces nothing; name a new one with --database"
    )]
    NotEmpty,
}

impl From<sqlx::Error> for BackupError {
    fn from(error: sqlx::Error) -> Self {
        Self::Store(error.into())
    }
}

fn cell(row: &AnyRow, index: usize) -> sqlx::Result<Cell> {
    use sqlx::any::AnyTypeInfoKind::{Blob, Text};
    match row.column(index).type_info().kind() {
        Text => row.try_get(index).map(Cell::Text),
        Blob => row.try_get(index).map(|bytes: &[u8]| Cell::Bytes {
            base64: STANDARD.encode(bytes),
        }),
        _ => row.try_get(index).map(Cell::Number),
    }
}

/// Rows on their way into one table.
#[derive(Default)]
struct Batch {
    table: String,
    columns: Vec<String>,
    cells: Vec<Cell>,
    bytes: usize,
}

impl Batch {
    async fn flush(&mut self, db: &mut AnyConnection, line: usize) -> Result<(), BackupError> {
        if self.cells.is_empty() {
            return Ok(());
        }
        let marks = Vec::from_iter((1..=self.cells.len()).map(|number| format!("${number}")));
        let rows = Vec::from_iter(
            marks
                .chunks(self.columns.len())
                .map(|row| format!("({})", row.join(","))),
        );
        let mut statement = sql!(AssertSqlSafe(format!(
            "INSERT INTO {} ({}) VALUES {}",
            self.table,
            self.columns.join(","),
            rows.join(",")
        )));
        for cell in self.cells.drain(..) {
            statement = match cell {
                Cell::Number(number) => statement.bind(number),
                Cell::Text(text) => statement.bind(text),
                Cell::Bytes { base64 } => statement.bind(
                    STANDARD
                        .decode(base64)
                        .map_err(|_| BackupError::Damaged(line))?,
                ),
            };
        }
        self.bytes = 0;
        statement.execute(db).await?;
        Ok(())
    }
}

/// The next line that is not blank, with its number and its length. There is none at a fault or at the end.
fn read_line(
    file: &mut impl BufRead,
    number: &mut usize,
) -> std::io::Result<Option<(Line, usize)>> {
    let mut bytes = Vec::new();
    while bytes.trim_ascii().is_empty() {
        *number += 1;
        if file.by_ref().take(MAX_LINE).read_until(b'\n', &mut bytes)? == 0 {
            break;
        }
    }
    Ok(serde_json::from_slice(&bytes)
        .ok()
        .map(|line| (line, bytes.len())))
}

impl Store {
    /// Writes the database as it is at one moment, while any servers go on. Returns how many rows that was.
    pub async fn back_up(&self, file: &mut impl Write) -> Result<u64, BackupError> {
        let (mut db, mut count) = (self.snapshot().await?, 0);
        let mut write = |line: Line| {
            serde_json::to_writer(&mut *file, &line)
                .map_err(std::io::Error::from)
                .and_then(|()| writeln!(file))
        };
        write(Line::Start {
            switchback_backup: MIGRATIONS.len(),
        })?;
        for table in TABLES {
            let (mut rows, first) = (
                sql!(AssertSqlSafe(format!("SELECT * FROM {table}"))).fetch(&mut *db),
                count,
            );
            while let Some(row) = rows.try_next().await? {
                if count == first {
                    write(Line::Table {
                        table: table.into(),
                        columns: row
                            .columns()
                            .iter()
                            .map(|column| column.name().into())
                            .collect(),
                    })?;
                }
                write(Line::Row(
                    (0..row.len())
                        .map(|index| cell(&row, index))
                        .collect::<Result<_, _>>()?,
                ))?;
                count += 1;
            }
        }
        write(Line::End { rows: count })?;
        Ok(count)
    }

    /// Fills an empty database from a backup, wholly or not at all. Returns how many rows that was.
    pub async fn restore(database: &Database, file: &mut impl BufRead) -> Result<u64, BackupError> {
        let mut number = 0;
        let migrations = match read_line(file, &mut number)? {
            Some((
                Line::Start {
                    switchback_backup: count,
                },
                _,
            )) if count > MIGRATIONS.len() => return Err(BackupError::Newer),
            Some((
                Line::Start {
                    switchback_backup: count @ 1..,
                },
                _,
            )) => count,
            _ => return Err(BackupError::Foreign),
        };
        // The rows go into the tables that they came from, and are migrated from there.
        let store = Self::connect(database, true).await?;
        store.migrate(migrations).await?;
        let mut writer = store.write().await?;
        let db = writer.db();
        if sql!("SELECT 1 FROM players LIMIT 1")
            .fetch_optional(&mut *db)
            .await?
            .is_some()
        {
            return Err(BackupError::NotEmpty);
        }
        // These can have rows when every player has gone.
        sqlx::raw_sql("DELETE FROM boards; DELETE FROM tallies; DELETE FROM witnessed")
            .execute(&mut *db)
            .await?;
        let is_name = |column: &String| {
            !column.is_empty()
                && column
                    .bytes()
                    .all(|letter| letter.is_ascii_lowercase() || letter == b'_')
        };
        let (mut batch, mut count) = (Batch::default(), 0);
        loop {
            match read_line(file, &mut number)? {
                Some((Line::Row(cells), bytes))
                    if !cells.is_empty() && cells.len() == batch.columns.len() =>
                {
                    batch.cells.extend(cells);
                    (batch.bytes, count) = (batch.bytes + bytes, count + 1);
                    if batch.bytes > BATCH_BYTES
                        || batch.cells.len() == BATCH_ROWS * batch.columns.len()
                    {
                        batch.flush(db, number).await?;
                    }
                }
                Some((Line::Table { table, columns }, _))
                    if TABLES.contains(&&*table) && columns.iter().all(is_name) =>
                {
                    batch.flush(db, number).await?;
                    (batch.table, batch.columns) = (table, columns);
                }
                Some((Line::End { rows }, _)) if rows == count => {
                    break batch.flush(db, number).await?;
                }
                _ => return Err(BackupError::Damaged(number)),
            }
        }
        ranking::tally_all(db).await?;
        writer.commit().await?;
        store.migrate(MIGRATIONS.len()).await?;
        store.close().await;
        Ok(count)
    }
}
