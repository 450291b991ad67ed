//! The file that lists the steps of a batch, so that a later run can settle one that was killed.

use super::lock;
use super::rename::rename;
use super::temporary::{PREFIX, fill, followed, sync_folder};
use serde::{Deserialize, Serialize};
use std::fs::{self, File};
use std::io;
use std::path::{Component, Path, PathBuf};

/// How far a batch has got, which the name of its journal tells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stage {
    /// Its files are being staged, and nothing has changed yet.
    Planned,
    /// All is staged, and is being moved into place.
    Committed,
}

impl Stage {
    pub fn path(self, root: &Path) -> PathBuf {
        root.join(match self {
            Self::Planned => format!("{PREFIX}plan"),
            Self::Committed => format!("{PREFIX}journal"),
        })
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Action {
    Write,
    AddFolder,
    Remove,
}

/// A file's length, and the time of its last change in nanoseconds since 1970.
type Stamp = (u64, u128);

fn stamp(path: &Path) -> Option<Stamp> {
    let metadata = path.symlink_metadata().ok()?;
    let changed = metadata.modified().ok()?;
    let changed = changed.duration_since(std::time::UNIX_EPOCH);
    Some((metadata.len(), changed.unwrap_or_default().as_nanos()))
}

/// What a journal's file holds.
#[derive(Default, Serialize, Deserialize)]
struct Record {
    /// Sets this batch's staged files apart from those of a batch under another lock.
    id: u32,
    /// Each step's action, its path from the locked folder, and the file that was there before.
    rows: Vec<(Action, String, Option<Stamp>)>,
}

/// One rename.
pub(super) struct Step {
    pub action: Action,
    pub target: PathBuf,
    /// Where the new file or folder waits.
    pub staged: PathBuf,
    /// Where the old file is kept until the batch is over.
    pub old: PathBuf,
    before: Option<Stamp>,
}

impl Step {
    fn new(id: u32, index: usize, action: Action, path: PathBuf) -> Self {
        let target = match action {
            Action::Write => followed(&path),
            Action::AddFolder | Action::Remove => path,
        };
        let beside = |end| target.with_file_name(format!("{PREFIX}{id:08x}-{index}-{end}"));
        Self {
            action,
            staged: beside("new"),
            old: beside("old"),
            before: stamp(&target),
            target,
        }
    }

    /// Whether the step of a committed batch has been made.
    pub fn is_done(&self) -> bool {
        match self.action {
            Action::Write | Action::AddFolder => !self.staged.exists(),
            Action::Remove => self.target.symlink_metadata().is_err() || self.old.exists(),
        }
    }

    /// Whether its target is as it was when the batch was planned. A folder needs no such check,
    /// since a rename never replaces one that holds anything.
    pub fn is_undisturbed(&self) -> bool {
        self.action == Action::AddFolder || stamp(&self.target) == self.before
    }
}

/// The steps of one batch, and the locked folder in which they are recorded.
pub(super) struct Journal {
    root: PathBuf,
    record: Record,
    steps: Vec<Step>,
}

impl Journal {
    pub fn new(root: &Path, actions: Vec<(Action, PathBuf)>) -> Self {
        let id = crc32fast::hash(root.as_os_str().as_encoded_bytes());
        let (mut rows, mut steps) = (Vec::new(), Vec::new());
        for (index, (action, path)) in actions.into_iter().enumerate() {
            let name = path.strip_prefix(root).unwrap_or(&path);
            let name = name.to_string_lossy().into_owned();
            let step = Step::new(id, index, action, path);
            rows.push((action, name, step.before));
            steps.push(step);
        }
        Self {
            root: root.to_owned(),
            record: Record { id, rows },
            steps,
        }
    }

    /// The journal in a folder, if there is one. One that was cut short has no steps, since
    /// nothing is staged until it is whole.
    pub fn read(root: &Path, stage: Stage) -> Option<Self> {
        let path = Some(stage.path(root)).filter(|path| path.is_file())?;
        let mut record: Record = postcard::from_bytes(&fs::read(path).ok()?).unwrap_or_default();
        // A set's folder may have come from a stranger, so its journal must not reach outside it.
        let is_inside = |name: &str| {
            let mut parts = Path::new(name).components();
            !name.is_empty() && parts.all(|part| matches!(part, Component::Normal(_)))
        };
        let is_home = lock::resolved_home().is_some_and(|home| home == root);
        if !is_home && !record.rows.iter().all(|(_, name, _)| is_inside(name)) {
            record.rows.clear();
        }
        let rows = record.rows.iter().enumerate();
        let steps = rows.map(|(index, (action, name, before))| Step {
            before: *before,
            ..Step::new(record.id, index, *action, root.join(name))
        });
        Some(Self {
            root: root.to_owned(),
            steps: steps.collect(),
            record,
        })
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    pub fn write_plan(&self) -> io::Result<()> {
        let bytes = postcard::to_allocvec(&self.record).map_err(io::Error::other)?;
        let mut file = File::create_new(Stage::Planned.path(&self.root))?;
        fill(&mut file, &bytes, None)
    }

    pub fn move_to(&self, stage: Stage) -> io::Result<()> {
        let from = match stage {
            Stage::Planned => Stage::Committed,
            Stage::Committed => Stage::Planned,
        };
        rename(from.path(&self.root), stage.path(&self.root))?;
        sync_folder(&self.root);
        Ok(())
    }

    /// Whether its one step was to add a folder that holds `folder`, and that step is made.
    pub fn has_only_made(&self, folder: &Path) -> bool {
        matches!(&self.steps[..], [step] if step.action == Action::AddFolder
            && step.is_done()
            && folder.starts_with(&step.target))
    }

    /// Removes the journal of a finished batch, at whichever stage its name says.
    pub fn forget(&self, stage: Stage) {
        let _ = fs::remove_file(stage.path(&self.root));
    }

    /// Removes all that was staged or kept, and then the journal.
    pub fn discard(&self) {
        // In a committed batch, a staged file that is gone would be taken for a step that is made.
        let _ = rename(
            Stage::Committed.path(&self.root),
            Stage::Planned.path(&self.root),
        );
        for step in &self.steps {
            let _ = match step.action {
                Action::AddFolder => fs::remove_dir_all(&step.staged),
                Action::Write | Action::Remove => fs::remove_file(&step.staged),
            };
            let _ = fs::remove_file(&step.old);
        }
        let _ = fs::remove_file(Stage::Planned.path(&self.root));
    }
}
