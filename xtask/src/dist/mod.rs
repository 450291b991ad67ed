//! The files of a release.

mod archive;
mod notices;

use crate::cargo::{self, root};
use crate::web;
use anyhow::{Context, Result};
use archive::Entry;
use std::path::{Path, PathBuf};

const WINDOWS: &str = "x86_64-pc-windows-gnu";

/// One file of a release.
#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Package {
    /// The site, as itch.io takes it
    Site,
    /// The server for this machine's Linux, with the site and no renderer
    Server,
    /// The game for this machine's Linux
    Linux,
    /// The game for Windows, which is linked with MinGW
    Windows,
}

impl Package {
    pub const ALL: [Self; 4] = [Self::Site, Self::Server, Self::Linux, Self::Windows];

    /// Its file's name, less the ending. An archive of a program unpacks into a folder of that name.
    fn stem(self) -> String {
        let (version, processor) = (env!("CARGO_PKG_VERSION"), std::env::consts::ARCH);
        match self {
            Self::Site => format!("switchback-{version}-site"),
            Self::Server => format!("switchback-{version}-server-linux-{processor}"),
            Self::Linux => format!("switchback-{version}-linux-{processor}"),
            Self::Windows => format!("switchback-{version}-windows-x86_64"),
        }
    }

    /// The flags that pick its crates.
    fn selection(self) -> &'static [&'static str] {
        match self {
            Self::Site => &["--package", "web-game", "--target", web::TARGET],
            Self::Server => &["--no-default-features"],
            Self::Linux => &[],
            Self::Windows => &["--target", WINDOWS],
        }
    }

    fn program(self) -> Result<Entry> {
        cargo::run(&[&["build", "--release", "--locked"], self.selection()].concat())?;
        let (folder, name) = match self {
            Self::Windows => (cargo::target()?.join(WINDOWS), "switchback.exe"),
            _ => (cargo::target()?, "switchback"),
        };
        let program = Entry::read(name, &folder.join("release").join(name))?;
        Ok(Entry {
            is_program: true,
            ..program
        })
    }

    /// `site` has every file of the built site.
    fn entries(self, site: &[Entry]) -> Result<Vec<Entry>> {
        // Every package has the site in it.
        let notices = notices::gather(&[self.selection(), Self::Site.selection()])?;
        let mut entries = vec![Entry::new("THIRD-PARTY.txt", notices.into())];
        for name in ["LICENSE-APACHE", "LICENSE-MIT"] {
            entries.push(Entry::read(name, &root().join(name))?);
        }
        if self == Self::Site {
            // itch.io compresses files itself, and wants `index.html` at the top.
            let is_copy =
                |entry: &&Entry| entry.path.ends_with(".br") || entry.path.ends_with(".gz");
            entries.extend(site.iter().filter(|entry| !is_copy(entry)).cloned());
            return Ok(entries);
        }
        let read_me = match self {
            Self::Server => include_str!("server.txt"),
            _ => include_str!("game.txt"),
        };
        entries.extend([self.program()?, Entry::new("README.txt", read_me.into())]);
        // The program serves the `dist` that lies beside it.
        entries.extend(site.iter().map(|entry| entry.clone().within("dist")));
        Ok(entries
            .into_iter()
            .map(|entry| entry.within(&self.stem()))
            .collect())
    }
}

/// Every file under a folder, in order.
fn files_in(folder: &Path) -> Result<Vec<Entry>> {
    let mut entries = Vec::new();
    for found in folder.read_dir()? {
        let path = found?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        match path.is_dir() {
            true => entries.extend(
                files_in(&path)?
                    .into_iter()
                    .map(|entry| entry.within(&name)),
            ),
            false => entries.push(Entry::read(&name, &path)?),
        }
    }
    entries.sort_by(|a, b| a.path.cmp(&b.path));
    Ok(entries)
}

/// Builds some packages into a folder. An empty `server` is the site's own host.
pub fn build(packages: &[Package], out: Option<PathBuf>, server: &str) -> Result<()> {
    let is_for_linux = |package: &Package| matches!(package, Package::Server | Package::Linux);
    anyhow::ensure!(
        cfg!(target_os = "linux") || !packages.iter().any(is_for_linux),
        "`linux` and `server` are built on Linux; name the others"
    );
    if let Some(tool) = web::lacking() {
        anyhow::bail!(
            "a release's site is split in two, which needs {tool}; `scripts/dist.sh` installs it"
        );
    }
    web::build(server)?;
    let site = files_in(&root().join("dist"))?;
    let out = out.map_or_else(|| anyhow::Ok(cargo::target()?.join("packages")), Ok)?;
    std::fs::create_dir_all(&out).with_context(|| out.display().to_string())?;
    for package in packages {
        let entries = package.entries(&site)?;
        let (ending, bytes) = match is_for_linux(package) {
            true => ("tar.gz", archive::tar_gz(&entries)?),
            false => ("zip", archive::zip(&entries)?),
        };
        let path = out.join(format!("{}.{ending}", package.stem()));
        std::fs::write(&path, &bytes).with_context(|| path.display().to_string())?;
        println!("{}: {:.1} MB", path.display(), bytes.len() as f64 / 1e6);
    }
    Ok(())
}
