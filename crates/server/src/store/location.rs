//! Where a database is.

use super::{Result, StoreError};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use sqlx::sqlite::SqliteConnectOptions;
use std::fmt;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use switchback_content::{ContentError, Disk, Files};
use tempfile::TempDir;

/// A database, as `--database` names it.
#[derive(Clone, PartialEq, Eq)]
pub enum Database {
    /// An SQLite file.
    File(PathBuf),
    /// An SQLite file that is deleted with its server.
    Temporary,
    /// A PostgreSQL database, by its URL.
    Postgres(String),
}

/// A database that is ready to be connected to.
pub(super) struct Target {
    pub url: String,
    /// An SQLite file, and what tells it from another that is put in its place.
    file: Option<(PathBuf, u64)>,
    _folder: Option<TempDir>,
}

/// A file's inode. On Windows a file that is open cannot be deleted or replaced, so none is needed.
fn identity(path: &Path) -> std::io::Result<u64> {
    let metadata = path.metadata();
    #[cfg(unix)]
    return metadata.map(|own| std::os::unix::fs::MetadataExt::ino(&own));
    #[cfg(not(unix))]
    metadata.map(|_| 0)
}

impl Target {
    pub fn is_postgres(&self) -> bool {
        self.file.is_none()
    }

    /// SQLite goes on writing to a file that has been deleted, and all of that would be lost.
    pub fn check_file(&self) -> Result<()> {
        match &self.file {
            Some((path, own)) if identity(path).ok() != Some(*own) => Err(StoreError::FileGone),
            _ => Ok(()),
        }
    }
}

impl Database {
    /// `server.sqlite`, in the user's data folder.
    pub fn in_data_folder() -> std::result::Result<Self, ContentError> {
        Ok(Self::File(Disk.folder("")?.join("server.sqlite")))
    }

    pub(super) fn prepare(&self, may_be_new: bool) -> Result<Target> {
        let (path, _folder) = match self {
            Self::Postgres(url) => {
                return Ok(Target {
                    url: url.clone(),
                    file: None,
                    _folder: None,
                });
            }
            Self::File(path) => (std::path::absolute(path)?, None),
            Self::Temporary => {
                let folder = TempDir::new()?;
                (folder.path().join("server.sqlite"), Some(folder))
            }
        };
        // To SQLite an empty file is an empty database. Closing one that is in use would drop this program's locks on it.
        if may_be_new && !path.exists() {
            std::fs::File::options()
                .append(true)
                .create(true)
                .open(&path)?;
        }
        Ok(Target {
            url: format!(
                "sqlite:{}",
                utf8_percent_encode(&path.to_string_lossy(), NON_ALPHANUMERIC)
            ),
            file: Some((path.clone(), identity(&path)?)),
            _folder,
        })
    }
}

impl FromStr for Database {
    type Err = String;

    /// A `postgres://` or `sqlite:` URL, or the path of a file.
    fn from_str(text: &str) -> std::result::Result<Self, String> {
        let text = text.trim();
        let (scheme, rest) = text.split_once(':').unwrap_or_default();
        match &*scheme.to_ascii_lowercase() {
            "postgres" | "postgresql" => Ok(Self::Postgres(format!("postgres:{rest}"))),
            "sqlite" | "" if text.ends_with(":memory:") => Ok(Self::Temporary),
            "sqlite" => SqliteConnectOptions::from_str(&format!("sqlite:{rest}"))
                .map(|options| Self::File(options.get_filename().into()))
                .map_err(|error| error.to_string()),
            _ if text.is_empty() || rest.starts_with("//") => Err(
                "give the path of an SQLite file, or a URL that starts with sqlite: or postgres://"
                    .into(),
            ),
            _ => Ok(Self::File(text.into())),
        }
    }
}

impl fmt::Display for Database {
    /// With no user, password or options, so that it can be logged.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::File(path) => path.display().fmt(f),
            Self::Temporary => f.write_str("a temporary database"),
            Self::Postgres(url) => match sqlx::postgres::PgConnectOptions::from_str(url) {
                Ok(own) => write!(
                    f,
                    "postgres://{}:{}/{}",
                    own.get_host(),
                    own.get_port(),
                    own.get_database().unwrap_or_default()
                ),
                Err(_) => f.write_str("the PostgreSQL database"),
            },
        }
    }
}

impl fmt::Debug for Database {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_spelling_names_its_database_and_no_password_is_shown() {
        for (typed, shown) in [
            ("sqlite:///srv/a%20b.db?mode=rwc", "/srv/a b.db"),
            ("sqlite:a.db", "a.db"),
            ("SQLite://a.db", "a.db"),
            ("C:\\a.db", "C:\\a.db"),
            ("sqlite::memory:", "a temporary database"),
            (
                "postgresql://me:secret@db.example.org:5433/race?password=secret",
                "postgres://db.example.org:5433/race",
            ),
        ] {
            assert_eq!(typed.parse::<Database>().unwrap().to_string(), shown);
        }
        assert!("mysql://example.org/race".parse::<Database>().is_err());
    }
}
