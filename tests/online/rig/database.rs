//! An empty database of either kind. PostgreSQL is a server of its own, on loopback, which ends when this is dropped.

use super::{Process, Rig};

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use tempfile::TempDir;

/// PostgreSQL refuses to be root. If a folder is root's, it is given to `nobody`, and so is a command that works in it.
#[cfg(unix)]
fn leave_root(folder: &Path, command: &mut Command) {
    use std::os::unix::{fs::MetadataExt, process::CommandExt};
    const NOBODY: u32 = 65534;
    if [0, NOBODY].contains(&folder.metadata().unwrap().uid()) {
        std::os::unix::fs::chown(folder, Some(NOBODY), Some(NOBODY)).unwrap();
        command.uid(NOBODY).gid(NOBODY);
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Sqlite,
    Postgres,
}

pub struct Database {
    pub kind: Kind,
    postgres: Option<Process>,
    port: u16,
    folder: TempDir,
}

/// One of PostgreSQL's programs: Debian's, which are not on the path, or else whichever is.
fn postgres_program(name: &str) -> PathBuf {
    let versions = Path::new("/usr/lib/postgresql")
        .read_dir()
        .into_iter()
        .flatten()
        .flatten();
    versions
        .map(|version| version.path().join("bin").join(name))
        .filter(|path| path.exists())
        .max()
        .unwrap_or(name.into())
}

impl Database {
    pub fn new(kind: Kind) -> Self {
        let mut database = Self {
            kind,
            postgres: None,
            port: 0,
            folder: TempDir::new().unwrap(),
        };
        if kind == Kind::Postgres {
            let mut init = database.command("initdb");
            let made = init
                .args([
                    "-D",
                    "data",
                    "-U",
                    "racer",
                    "-A",
                    "trust",
                    "-E",
                    "UTF8",
                    "--no-locale",
                    "--no-sync",
                ])
                .status();
            assert!(made.expect("PostgreSQL is installed").success());
            database.port = std::net::TcpListener::bind("127.0.0.1:0")
                .unwrap()
                .local_addr()
                .unwrap()
                .port();
            database.bring_back();
        }
        database
    }

    fn command(&self, name: &str) -> Command {
        let mut command = Command::new(postgres_program(name));
        command
            .current_dir(self.folder.path())
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        #[cfg(unix)]
        leave_root(self.folder.path(), &mut command);
        command
    }

    pub fn file(&self) -> PathBuf {
        self.folder.path().join("boards.sqlite")
    }

    pub fn url(&self) -> String {
        match self.kind {
            Kind::Sqlite => format!("sqlite://{}", self.file().display()),
            Kind::Postgres => format!("postgres://racer:hunter2@127.0.0.1:{}/postgres", self.port),
        }
    }

    /// A server on it, with no limit that a test would meet by being quick.
    pub fn serve(&self) -> Rig {
        Rig::new(&format!(
            "--database {} --max-requests-per-address 100000",
            self.url()
        ))
    }

    /// Stops PostgreSQL with no warning, or moves the SQLite file away.
    pub fn lose(&mut self) {
        match self.postgres.take() {
            Some(mut postgres) => {
                _ = Command::new("kill")
                    .args(["-QUIT", &postgres.0.id().to_string()])
                    .status();
                _ = postgres.0.wait();
            }
            None => std::fs::rename(self.file(), self.file().with_extension("away")).unwrap(),
        }
    }

    pub fn bring_back(&mut self) {
        if self.kind == Kind::Sqlite {
            return std::fs::rename(self.file().with_extension("away"), self.file()).unwrap();
        }
        let (port, start) = (self.port.to_string(), Instant::now());
        self.postgres = Some(Process(
            self.command("postgres")
                .args(["-D", "data", "-h", "127.0.0.1", "-k", "", "-p", &port])
                .spawn()
                .unwrap(),
        ));
        while !self
            .command("pg_isready")
            .args([
                "-h",
                "127.0.0.1",
                "-p",
                &port,
                "-U",
                "racer",
                "-d",
                "postgres",
            ])
            .status()
            .unwrap()
            .success()
        {
            assert!(
                start.elapsed() < Duration::from_secs(120),
                "PostgreSQL did not start"
            );
            std::thread::sleep(Duration::from_millis(50));
        }
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        if self.postgres.is_some() {
            self.lose();
        }
    }
}
