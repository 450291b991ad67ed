//! Several changes to a disk as one, by write-ahead logging.
//!
//! 1. The steps are written to a plan in the locked folder.
//! 2. Everything new is staged beside its place, and a new folder is staged whole. Only this
//!    stage needs room on the disk.
//! 3. The plan is renamed to a journal, which commits the batch.
//! 4. Each step is made by one rename. If one fails, those before it are undone.
//!
//! After a kill, the next holder of the lock discards a plan, and finishes a journal.

use super::journal::{Action, Journal, Stage, Step};
use super::rename::rename;
use super::temporary::{fill, folder_of, permissions_to_keep, permissions_when_new, sync_folder};
use super::{lock, refused};
use crate::ContentError;
use crate::storage::Change;
use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

/// A change, with its path made absolute.
struct Placed<'a> {
    path: PathBuf,
    change: &'a Change,
}

pub(super) fn apply(changes: &[Change]) -> Result<(), ContentError> {
    let placed = place(changes)?;
    let Some(first) = placed.first() else {
        return Ok(());
    };
    let fault = |error| refused(&first.change.path, "written", &error);
    let held = lock::acquire(&folder_to_lock(&placed)).map_err(fault)?;
    let (steps, contents) = plan(&placed);
    let journal = Journal::new(&held.root, steps);

    let outcome = (journal.write_plan().map_err(fault))
        .and_then(|()| stage_all(&journal, &contents))
        .and_then(|()| journal.move_to(Stage::Committed).map_err(fault))
        .and_then(|()| commit_all(&journal, &contents));
    if outcome.is_ok() {
        sync_folders(&journal);
    }
    journal.discard();
    outcome
}

/// Settles a batch that a killed program left in a folder, whose lock the caller has just taken.
pub(super) fn recover(root: &Path) {
    if let Some(journal) = Journal::read(root, Stage::Committed) {
        for step in journal.steps().iter().filter(|step| !step.is_done()) {
            // A file that has changed since the kill is newer work. The steps are in a safe order,
            // so the batch can stop at any of them.
            if !step.is_undisturbed() || commit(step).is_err() {
                break;
            }
        }
        sync_folders(&journal);
        journal.discard();
    }
    if let Some(plan) = Journal::read(root, Stage::Planned) {
        plan.discard();
    }
    // A batch that made this folder kept its journal further up, under another lock.
    for above in root.ancestors().skip(1) {
        for stage in [Stage::Planned, Stage::Committed] {
            if let Some(journal) = Journal::read(above, stage)
                && journal.has_only_made(root)
                && let Ok(folder) = File::open(above)
                && folder.try_lock().is_ok()
            {
                journal.forget(stage);
            }
        }
    }
}

/// The last change to each file, in order.
fn place(changes: &[Change]) -> Result<Vec<Placed<'_>>, ContentError> {
    let (mut placed, mut seen) = (Vec::new(), BTreeSet::new());
    for change in changes.iter().rev() {
        let folder = lock::resolved(folder_of(&change.path))
            .map_err(|error| refused(&change.path, "written", &error))?;
        let path = folder.join(change.path.file_name().unwrap_or_default());
        if seen.insert(path.clone()) {
            placed.push(Placed { path, change });
        }
    }
    placed.reverse();
    Ok(placed)
}

/// The data folder if any change is in it, and otherwise the deepest folder that holds them all.
fn folder_to_lock(placed: &[Placed]) -> PathBuf {
    let holds = |folder: &Path, file: &Placed| file.path.starts_with(folder);
    if let Some(home) = lock::resolved_home()
        && placed.iter().any(|file| holds(&home, file))
    {
        return home;
    }
    let first = folder_of(&placed[0].path);
    let common = first
        .ancestors()
        .find(|folder| placed.iter().all(|file| holds(folder, file)));
    common.unwrap_or(first).to_owned()
}

/// The steps, and for each the changes that it makes. All the files of a new folder are one step.
fn plan<'a>(placed: &'a [Placed]) -> (Vec<(Action, PathBuf)>, Vec<Vec<&'a Placed<'a>>>) {
    let (mut steps, mut contents) = (Vec::new(), Vec::<Vec<_>>::new());
    let mut indices = BTreeMap::new();
    for file in placed {
        let missing = file.path.ancestors().skip(1);
        let new_folder = missing
            .take_while(|folder| folder.symlink_metadata().is_err())
            .last();
        let (action, path) = match (&file.change.bytes, new_folder) {
            (None, Some(_)) => continue,
            (None, None) => (Action::Remove, &*file.path),
            (Some(_), Some(folder)) => (Action::AddFolder, folder),
            (Some(_), None) => (Action::Write, &*file.path),
        };
        let index = *indices.entry(path).or_insert_with(|| {
            steps.push((action, path.to_owned()));
            contents.push(Vec::new());
            steps.len() - 1
        });
        contents[index].push(file);
    }
    (steps, contents)
}

fn stage_all(journal: &Journal, contents: &[Vec<&Placed>]) -> Result<(), ContentError> {
    for (step, files) in journal.steps().iter().zip(contents) {
        for file in files {
            stage(step, file).map_err(|error| step_fault(step, file, &error))?;
        }
        if step.action == Action::AddFolder {
            sync_folder(&step.staged);
        }
    }
    sync_folders(journal);
    Ok(())
}

fn stage(step: &Step, file: &Placed) -> io::Result<()> {
    let bytes = file.change.bytes.as_deref().unwrap_or_default();
    let existing = step.target.symlink_metadata().ok();
    if existing.as_ref().is_some_and(|target| target.is_dir()) {
        return Err(ErrorKind::IsADirectory.into());
    }
    match step.action {
        Action::Remove => Ok(()),
        Action::AddFolder => {
            let within = file.path.strip_prefix(&step.target);
            let path = step.staged.join(within.map_err(io::Error::other)?);
            fs::create_dir_all(folder_of(&path))?;
            fill(
                &mut File::create_new(&path)?,
                bytes,
                permissions_when_new(&path),
            )
        }
        Action::Write => {
            if existing.is_some() && !step.target.is_file() {
                return Err(io::Error::other("it is not a plain file"));
            }
            let permissions = permissions_to_keep(&step.target)?;
            fill(&mut File::create_new(&step.staged)?, bytes, permissions)?;
            // A link keeps the old contents at no cost, but not every file system has links.
            if existing.is_some() && fs::hard_link(&step.target, &step.old).is_err() {
                fs::copy(&step.target, &step.old)?;
            }
            Ok(())
        }
    }
}

fn commit_all(journal: &Journal, contents: &[Vec<&Placed>]) -> Result<(), ContentError> {
    let steps = journal.steps();
    for (index, step) in steps.iter().enumerate() {
        if let Err(error) = commit(step) {
            // A kill from here on must not lead to the batch being finished.
            let _ = journal.move_to(Stage::Planned);
            // If a step cannot be undone, the earlier ones stay too, since it may rely on them.
            let _ = steps[..index].iter().rev().try_for_each(undo);
            return Err(step_fault(step, contents[index][0], &error));
        }
    }
    Ok(())
}

fn commit(step: &Step) -> io::Result<()> {
    match step.action {
        Action::Write => rename(&step.staged, &step.target),
        Action::AddFolder => {
            // `Files::folder` makes empty folders without taking the lock.
            let _ = fs::remove_dir(&step.target);
            rename(&step.staged, &step.target)
        }
        Action::Remove if step.is_done() => Ok(()),
        Action::Remove => rename(&step.target, &step.old),
    }
}

fn undo(step: &Step) -> io::Result<()> {
    match step.action {
        _ if step.old.symlink_metadata().is_ok() => rename(&step.old, &step.target),
        Action::Write | Action::AddFolder => rename(&step.target, &step.staged),
        Action::Remove => Ok(()),
    }
}

fn sync_folders(journal: &Journal) {
    let steps = journal.steps().iter();
    let folders: BTreeSet<&Path> = steps.map(|step| folder_of(&step.target)).collect();
    for folder in folders {
        sync_folder(folder);
    }
}

fn step_fault(step: &Step, file: &Placed, error: &io::Error) -> ContentError {
    let done = match step.action {
        Action::Write | Action::AddFolder => "written",
        Action::Remove => "removed",
    };
    refused(&file.change.path, done, error)
}

#[cfg(test)]
mod tests;
