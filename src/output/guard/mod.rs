//! The one check that every command makes before it works on anything that it will write: no output
//! may be one of its inputs, another of its outputs, or a stored file of another kind.
//!
//! A command loads what it needs through [`Inputs`], which notes every file that is opened, and
//! then calls [`Inputs::allow`] with its outputs.

mod identity;
mod kind;

pub use kind::Kind;

use anyhow::{Result, bail, ensure};
use identity::Identity;
use std::cell::RefCell;
use std::path::{Path, PathBuf};
use switchback_content::storage::{Change, Lock};
use switchback_content::{CarFile, ContentError, Disk, Entry, Files};

/// The disk, with a note of each file that has been read from it.
#[derive(Default)]
pub struct Inputs(RefCell<Vec<PathBuf>>);

/// A file that a command will write.
#[derive(Clone, Copy)]
pub struct Output<'a> {
    /// The flag that names it, such as `--out`.
    flag: &'static str,
    path: Option<&'a Path>,
    kind: Kind,
}

impl<'a> Output<'a> {
    /// An output, whose path is `None` if its flag was not given.
    pub fn new(flag: &'static str, path: impl Into<Option<&'a Path>>, kind: Kind) -> Self {
        Self {
            flag,
            path: path.into(),
            kind,
        }
    }
}

impl Inputs {
    /// Counts a car's model as an input, with the files that it names, though the command may have
    /// no need to read them.
    pub fn note_model(&self, car: &CarFile) {
        if car.model_path().is_some() {
            // A model that cannot be read is still not to be overwritten.
            let _ = car.model(self);
        }
    }

    /// Counts the models of a race's own cars as inputs.
    pub fn note_models(&self, entry: &Entry) {
        let rivals = entry.drivers.iter().filter_map(|driver| driver.car());
        for car in entry.garage.iter().chain(&entry.own_car).chain(rivals) {
            self.note_model(car);
        }
    }

    /// Refuses any output that would destroy something.
    pub fn allow(&self, outputs: &[Output]) -> Result<()> {
        let mut earlier: Vec<(Identity, &str)> = Vec::new();
        for &Output { flag, path, kind } in outputs {
            let Some(path) = path else { continue };
            // A pipe or a device, such as /dev/null, holds nothing to lose.
            let Some(identity) = Identity::of(path) else {
                continue;
            };
            let name = path.display();
            if let Some(input) = self.find(&identity) {
                bail!(
                    "{name}: this would overwrite {}, which the command reads; give {flag} another name",
                    input.display()
                );
            }
            if let Some((_, other)) = earlier.iter().find(|(known, _)| *known == identity) {
                bail!("{name}: {other} and {flag} are the same file; give each its own name");
            }
            if let Some(other) = kind.objection(path)? {
                bail!("{name}: this file {other}, so it is left alone; give {flag} another name");
            }
            let folder = path.parent().filter(|folder| *folder != Path::new(""));
            ensure!(
                folder.is_none_or(Path::exists),
                "{name}: its folder does not exist; create it"
            );
            earlier.push((identity, flag));
        }
        Ok(())
    }

    /// Checks the `--out` of a command that has no other output.
    pub fn allow_out(&self, path: &Path, kind: Kind) -> Result<()> {
        self.allow(&[Output::new("--out", path, kind)])
    }

    /// The path by which a file was read, if it has been.
    fn find(&self, file: &Identity) -> Option<PathBuf> {
        let is_file = |path: &&PathBuf| Identity::of(path).as_ref() == Some(file);
        self.0.borrow().iter().find(is_file).cloned()
    }
}

impl Files for Inputs {
    fn read(&self, path: &Path) -> Result<Vec<u8>, ContentError> {
        self.0.borrow_mut().push(path.to_owned());
        Disk.read(path)
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), ContentError> {
        Disk.write(path, bytes)
    }

    fn remove(&self, path: &Path) -> Result<(), ContentError> {
        Disk.remove(path)
    }

    fn exists(&self, path: &Path) -> bool {
        Disk.exists(path)
    }

    fn is_folder(&self, path: &Path) -> bool {
        Disk.is_folder(path)
    }

    fn make_folder(&self, path: &Path) -> Result<(), ContentError> {
        Disk.make_folder(path)
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        Disk.list(folder)
    }

    fn size(&self, path: &Path) -> Result<u64, ContentError> {
        Disk.size(path)
    }

    fn saved(&self, folder: &str) -> Vec<PathBuf> {
        Disk.saved(folder)
    }

    fn try_saved(&self, folder: &str) -> Result<Vec<PathBuf>, ContentError> {
        Disk.try_saved(folder)
    }

    fn folder(&self, folder: &str) -> Result<PathBuf, ContentError> {
        Disk.folder(folder)
    }

    fn lock(&self, folder: &Path) -> Result<Lock, ContentError> {
        Disk.lock(folder)
    }

    fn apply(&self, changes: &[Change]) -> Result<(), ContentError> {
        Disk.apply(changes)
    }
}
