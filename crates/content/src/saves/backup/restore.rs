//! Adding a backup to a folder that may have things of its own.

use super::archive::unpack;
use super::cars::{self, Repair};
use super::place::{Group, Placed, contents};
use super::staged::Staged;
use super::{CARS, GHOSTS, GROUPS, RECORDS, REPLACED, RestoreOptions, SETTINGS};
use crate::saves::records::Merge;
use crate::saves::{Career, Progress, Record, ghosts, load_settings, record_merger};
use crate::storage::data_folder;
use crate::storage::names::name_of;
use crate::{ContentError, Files, Memory, Replay, best_ghost};
use std::collections::BTreeMap;
use std::fmt;
use std::path::Path;

/// What came of a backup. A piece set counts as one thing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Restored {
    /// Things that were new, or were merged with the user's own.
    pub added: usize,
    /// Things that were given another name, since theirs was taken.
    pub renamed: usize,
    /// Things that were there already.
    pub known: usize,
    /// Settings or records that could not be read, and were put in `replaced`.
    pub unreadable: usize,
    /// The backup's settings are now the user's.
    pub took_settings: bool,
    /// The backup has settings that differ from the user's, and were not taken. Restoring it again
    /// with [`RestoreOptions::taking_settings`] takes them, and adds nothing twice.
    pub has_other_settings: bool,
}

impl fmt::Display for Restored {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self {
            added,
            renamed,
            known,
            unreadable,
            ..
        } = self;
        write!(
            f,
            "Restored: {added} added, {renamed} under new names, {known} here already"
        )?;
        match unreadable {
            0 => Ok(()),
            _ => write!(
                f,
                ". {unreadable} of its settings and records could not be read, and went to `{REPLACED}`"
            ),
        }
    }
}

/// Adds a backup to the user's folder, and loses nothing of either. Records and ghosts keep the
/// better of two. The backup's settings are taken only if the user has none. On a disk, all of it
/// is added or none.
pub fn restore(files: &dyn Files, path: &Path) -> Result<Restored, ContentError> {
    restore_with(files, path, RestoreOptions::default())
}

/// Does what [`restore`] does, with a choice of whose settings to use.
pub fn restore_with(
    files: &dyn Files,
    path: &Path,
    options: RestoreOptions,
) -> Result<Restored, ContentError> {
    let backup = unpack(&files.read(path)?).map_err(|cause| ContentError::file(path, cause))?;
    let _lock = data_folder::lock(files)?;
    let staged = Staged::new(files)?;
    let mut job = Restore {
        files: &staged,
        backup: &backup,
        restored: Restored::default(),
    };
    super::named::prepare(files, &backup)?;
    job.restored.known = cars::drop_own_copies(files, &backup)?;
    for folders in GROUPS {
        job.take_group(folders)?;
    }
    keep_stars(&staged, [files, &backup])?;
    job.take_settings(options)?;
    let restored = job.restored;
    staged.commit()?;
    Ok(restored)
}

/// Stores the stars that follow only from a run of a cup which the merged progress has no room for.
fn keep_stars(merged: &dyn Files, sides: [&dyn Files; 2]) -> Result<(), ContentError> {
    let Ok(mut career) = Career::load(merged) else {
        return Ok(());
    };
    career.credit(&Progress::load(merged).unwrap_or_default());
    let kept = career.clone();
    for side in sides {
        career.credit(&Progress::load(side).unwrap_or_default());
    }
    if career != kept {
        Career::save(merged, |stored| stored.merge(career))?;
    }
    Ok(())
}

/// A restore that is being worked out. Nothing is stored until all of it has been.
struct Restore<'a> {
    files: &'a Staged<'a>,
    backup: &'a Memory,
    restored: Restored,
}

impl Restore<'_> {
    fn take_group(&mut self, folders: &[&str]) -> Result<(), ContentError> {
        let paths = folders.iter().flat_map(|folder| self.backup.saved(folder));
        let mut names: Vec<String> = paths.map(|path| name_of(&path)).collect();
        // A car names its model, so the model must have its place first.
        names.sort_by_key(|name| (name.to_lowercase().ends_with(".toml"), name.clone()));
        names.dedup();
        let mut group = Group::new(self.files, folders)?;
        let mut renames = BTreeMap::new();
        for name in names {
            let path = Path::new(folders[0]).join(&name);
            match (folders[0], name.as_str()) {
                (RECORDS, _) if let Some(merge) = record_merger(&name) => {
                    self.take_record(&path, merge)?
                }
                (GHOSTS, _) if let Some(ghost) = self.contested_ghost(&path) => {
                    let bytes = self.backup.read(&path)?;
                    let is_kept = ghosts::offer(self.files, &ghost, || Ok(bytes))?;
                    self.count(is_kept);
                }
                (folder, _) => {
                    if folder == CARS && name.to_lowercase().ends_with(".toml") {
                        self.repair_car(&mut group, &path, &renames)?;
                    }
                    let part = |folder| contents(self.backup, &format!("{folder}/{name}"));
                    let parts = folders.iter().map(part).collect::<Result<Vec<_>, _>>()?;
                    let placed = group.place(&name, &parts)?;
                    // A copy of a model is a part of whatever names it.
                    if folder != crate::authoring::references::FOLDER {
                        self.count_placed(&name, &placed);
                    }
                    if placed.name != name {
                        renames.insert(name, placed.name);
                    }
                }
            }
        }
        Ok(())
    }

    fn count(&mut self, is_new: bool) {
        match is_new {
            true => self.restored.added += 1,
            false => self.restored.known += 1,
        }
    }

    fn count_placed(&mut self, wanted: &str, placed: &Placed) {
        match placed.is_new && placed.name != wanted {
            true => self.restored.renamed += 1,
            false => self.count(placed.is_new),
        }
    }

    /// One of the backup's ghosts, if the user has one for the same race.
    fn contested_ghost(&self, path: &Path) -> Option<Replay> {
        let ghost = Replay::read(self.backup, path).ok()?;
        best_ghost(self.files, ghost.entry()).ok()?.map(|_| ghost)
    }

    /// Has one of the backup's cars follow its model's files to their new names.
    fn repair_car(
        &self,
        group: &mut Group,
        path: &Path,
        renames: &BTreeMap<String, String>,
    ) -> Result<(), ContentError> {
        let file = match cars::repair(self.backup, path, renames) {
            None => return Ok(()),
            Some(Repair::Follow(file)) => file,
            Some(Repair::Pack(glb)) => {
                let wanted = name_of(&path.with_extension("glb"));
                group.place(&wanted, &[vec![(String::new(), glb)]])?.name
            }
        };
        cars::set_model(self.backup, path, &file)
    }

    /// A record that cannot be read would stop any more from being kept, so it is put aside.
    fn take_record(&mut self, path: &Path, merge: Merge) -> Result<(), ContentError> {
        let (files, theirs) = (self.files, self.backup.read(path)?);
        let own = files.exists(path).then(|| files.read(path)).transpose()?;
        let is_readable = |store: &dyn Files| merge(&Memory::default(), store).is_ok();
        if own.as_ref() == Some(&theirs) {
            self.restored.known += 1;
        } else if !is_readable(self.backup) {
            self.restored.unreadable += 1;
            self.put_aside(path, theirs)?;
        } else if own.is_some() && is_readable(files) {
            merge(files, self.backup)?;
            self.count(files.read(path).ok() != own);
        } else {
            if let Some(own) = own {
                self.put_aside(path, own)?;
            }
            files.write(path, &theirs)?;
            self.restored.added += 1;
        }
        Ok(())
    }

    fn take_settings(&mut self, options: RestoreOptions) -> Result<(), ContentError> {
        let (files, path) = (self.files, Path::new(SETTINGS));
        let Ok(theirs) = self.backup.read(path) else {
            return Ok(());
        };
        let values = |store: &dyn Files| load_settings::<toml::Table>(store).ok();
        if !(options.can_load)(self.backup) {
            self.restored.unreadable += 1;
            return self.put_aside(path, theirs);
        } else if files.exists(path) {
            if values(files) == values(self.backup) {
                return Ok(());
            } else if !options.takes_settings {
                self.restored.has_other_settings = true;
                return Ok(());
            }
            self.put_aside(path, files.read(path)?)?;
        }
        self.restored.took_settings = true;
        files.write(path, &theirs)
    }

    fn put_aside(&self, path: &Path, bytes: Vec<u8>) -> Result<(), ContentError> {
        let mut group = Group::new(self.files, &[REPLACED])?;
        group.place(&name_of(path), &[vec![(String::new(), bytes)]])?;
        Ok(())
    }
}
