//! A store for a database that answers late, may refuse, and is shared with other tabs.

mod handover;

use super::{Change, StorageFault, SyncState};
use crate::{ContentError, Files, Memory};
use std::cell::RefCell;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::rc::Rc;

/// The folder of files that the user picked. They can be read, and are never stored.
const OPENED: &str = "opened";

/// What a [`WriteBehind`] needs to know about the meaning of its files.
pub trait MergePolicy {
    /// The files that together with `path` make one thing. A change to `path` is stored only while all
    /// of them are as this tab last saw them.
    fn companions(&self, path: &Path) -> Vec<PathBuf>;

    /// A name for the files that must be stored all at once with `path`. When storage is short, each
    /// such partition is tried by itself, so that a large file does not hold back a small one.
    fn partition(&self, path: &Path) -> String;

    /// The files as they should be, when this tab has turned `base` into `ours` and another has turned
    /// it into `theirs`.
    fn merge(&self, base: &Memory, ours: &Memory, theirs: &Memory) -> Memory;
}

/// Changes to commit in one transaction, all or none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Batch {
    /// What the database must hold at each of these paths, where `None` is no file. If it holds
    /// anything else, nothing is to be written, and the outcome is a conflict.
    pub expected: Vec<Change>,
    /// The files to write and to remove.
    pub changes: Vec<Change>,
}

/// What came of a [`Batch`].
#[derive(Clone, Debug)]
pub enum Outcome {
    /// The transaction is complete.
    Stored,
    /// The database refused it, and is unchanged.
    Failed(StorageFault),
    /// A file was not as expected. This is every file that the database holds now.
    Conflict(Memory),
}

/// Files that are all in memory, with a journal of the changes that a database has yet to store.
///
/// Its owner commits each [`take_batch`](Self::take_batch), reports how that went to
/// [`finish_batch`](Self::finish_batch), and passes on other tabs' changes to
/// [`receive`](Self::receive). A clone is another handle on the same store.
#[derive(Clone)]
pub struct WriteBehind(Rc<RefCell<State>>);

struct State {
    policy: Box<dyn MergePolicy>,
    /// The database, as far as this tab knows. Every pending change is based on this.
    stored: Memory,
    /// The files as this tab reads them.
    current: Memory,
    /// The journal: the paths at which `current` differs from `stored`.
    pending: BTreeSet<PathBuf>,
    opened: Memory,
    in_flight: Option<InFlight>,
    /// Why a pending change could not be stored.
    fault: Option<StorageFault>,
    /// The partitions that failed by themselves, and wait for a retry or another change.
    refused: BTreeSet<String>,
}

/// A batch that has been taken, and has no outcome yet.
struct InFlight {
    written: BTreeSet<PathBuf>,
    expected: BTreeSet<PathBuf>,
    /// The tab's files when the batch was taken.
    files: Memory,
    /// Other tabs' changes that have arrived since.
    received: Vec<Change>,
    /// The tab has written since, so a failure says nothing of its latest changes.
    is_outdated: bool,
}

impl InFlight {
    fn write_to(&self, files: &Memory) {
        for path in &self.written {
            files.set(path, self.files.get(path));
        }
    }
}

impl State {
    fn set(&mut self, path: &Path, bytes: Option<&[u8]>) {
        if path.starts_with(OPENED) {
            self.opened.set(path, bytes.map(Into::into));
            return;
        }
        self.current.set(path, bytes.map(Into::into));
        // There may be room by now, so a new write is never judged by an earlier failure.
        self.fault = None;
        self.refused.clear();
        if let Some(batch) = &mut self.in_flight {
            batch.is_outdated = true;
        }
        if self.current.agrees_with(&self.stored, path) {
            self.pending.remove(path);
        } else {
            self.pending.insert(path.to_owned());
        }
    }

    /// Takes `theirs` as what the database holds, and bases the pending changes on that.
    fn rebase(&mut self, theirs: Memory) {
        self.current = if self.pending.is_empty() {
            theirs.clone()
        } else {
            self.policy.merge(&self.stored, &self.current, &theirs)
        };
        self.stored = theirs;
        self.pending = self.current.differences(&self.stored);
    }

    fn receive(&mut self, changes: Vec<Change>) {
        if let Some(batch) = &mut self.in_flight {
            batch.received.extend(changes);
        } else if !changes.is_empty() {
            self.rebase(self.stored.with_changes(changes));
        }
    }

    /// The batch that makes the `written` files of `from` what they are in `to`.
    fn batch(&self, written: &BTreeSet<PathBuf>, from: &Memory, to: &Memory) -> Batch {
        let companions = written.iter().flat_map(|path| self.policy.companions(path));
        let expected: BTreeSet<PathBuf> = companions.chain(written.iter().cloned()).collect();
        Batch {
            expected: expected.iter().map(|path| from.as_change(path)).collect(),
            changes: written.iter().map(|path| to.as_change(path)).collect(),
        }
    }

    /// The pending paths to store next: all of them, or after a failure those of one partition.
    fn next_paths(&mut self) -> BTreeSet<PathBuf> {
        if self.pending.is_empty() {
            self.fault = None;
            self.refused.clear();
        }
        let mut paths = self.pending.clone();
        if self.fault.is_some() {
            let partition = |path: &PathBuf| self.policy.partition(path);
            let mut partitions = self.pending.iter().map(partition);
            let next = partitions.find(|name| !self.refused.contains(name));
            paths.retain(|path| Some(partition(path)) == next);
        }
        paths
    }
}

impl WriteBehind {
    /// A store over a database that holds `stored`. If the database cannot be read, start with no files:
    /// whatever it does hold then comes to light as a conflict, and is not replaced.
    pub fn new(stored: Memory, policy: impl MergePolicy + 'static) -> Self {
        Self(Rc::new(RefCell::new(State {
            policy: Box::new(policy),
            current: stored.clone(),
            stored,
            pending: BTreeSet::new(),
            opened: Memory::default(),
            in_flight: None,
            fault: None,
            refused: BTreeSet::new(),
        })))
    }

    /// The next changes to commit. There are none while another batch awaits its outcome, nor are there
    /// any that have failed, until [`retry`](Self::retry) or another write.
    pub fn take_batch(&self) -> Option<Batch> {
        let state = &mut *self.0.borrow_mut();
        if state.in_flight.is_some() {
            return None;
        }
        let written = state.next_paths();
        if written.is_empty() {
            return None;
        }
        let batch = state.batch(&written, &state.stored, &state.current);
        let expected = batch.expected.iter().map(|change| change.path.clone());
        state.in_flight = Some(InFlight {
            written,
            expected: expected.collect(),
            files: state.current.clone(),
            received: Vec::new(),
            is_outdated: false,
        });
        Some(batch)
    }

    /// Takes the outcome of the latest batch. There may then be another to take.
    pub fn finish_batch(&self, outcome: Outcome) {
        let state = &mut *self.0.borrow_mut();
        let Some(mut batch) = state.in_flight.take() else {
            return;
        };
        match outcome {
            Outcome::Stored => {
                batch.write_to(&state.stored);
                state.pending = state.current.differences(&state.stored);
                // The transaction has just shown what these files hold, so earlier news of them is stale.
                let is_stale = |change: &Change| batch.expected.contains(&change.path);
                batch.received.retain(|change| !is_stale(change));
                state.receive(batch.received);
            }
            Outcome::Failed(_) if batch.is_outdated => state.receive(batch.received),
            Outcome::Failed(fault) => {
                let partition = |path: &PathBuf| state.policy.partition(path);
                let partitions: BTreeSet<String> = batch.written.iter().map(partition).collect();
                if partitions.len() == 1 {
                    state.refused.extend(partitions);
                }
                state.fault = Some(fault);
                state.receive(batch.received);
            }
            Outcome::Conflict(theirs) => state.rebase(theirs),
        }
        if state.pending.is_empty() {
            state.fault = None;
        }
    }

    /// Offers the changes that failed in batches again.
    pub fn retry(&self) {
        self.0.borrow_mut().refused.clear();
    }

    /// Takes in what the database now holds at some paths that another tab has changed. News that comes
    /// late or never loses nothing, since every batch is checked against the database.
    pub fn receive(&self, changes: Vec<Change>) {
        self.0.borrow_mut().receive(changes);
    }

    /// Takes in every file that the database now holds, as a tab should when it wakes.
    pub fn receive_all(&self, theirs: &Memory) {
        let paths = self.0.borrow().stored.differences(theirs);
        self.receive(paths.iter().map(|path| theirs.as_change(path)).collect());
    }
}

impl Files for WriteBehind {
    fn read(&self, path: &Path) -> Result<Vec<u8>, ContentError> {
        let state = self.0.borrow();
        if !path.starts_with(OPENED) {
            return state.current.read(path);
        }
        // A picker gives files without their folders, so a model's textures lie beside the model.
        let name = path.file_name().unwrap_or_default();
        let mut above = path.ancestors().skip(2);
        state.opened.read(path).or_else(|error| {
            above
                .find_map(|folder| state.opened.read(&folder.join(name)).ok())
                .ok_or(error)
        })
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), ContentError> {
        self.0.borrow_mut().set(path, Some(bytes));
        Ok(())
    }

    fn remove(&self, path: &Path) -> Result<(), ContentError> {
        self.0.borrow_mut().set(path, None);
        Ok(())
    }

    fn exists(&self, path: &Path) -> bool {
        let state = self.0.borrow();
        state.current.exists(path) || state.opened.exists(path)
    }

    fn make_folder(&self, _: &Path) -> Result<(), ContentError> {
        Ok(())
    }

    fn saved(&self, folder: &str) -> Vec<PathBuf> {
        let state = self.0.borrow();
        if Path::new(folder).starts_with(OPENED) {
            state.opened.saved(folder)
        } else {
            state.current.saved(folder)
        }
    }

    fn folder(&self, folder: &str) -> Result<PathBuf, ContentError> {
        Ok(folder.into())
    }

    fn sync_state(&self) -> SyncState {
        let state = self.0.borrow();
        match state.fault {
            _ if state.pending.is_empty() && state.in_flight.is_none() => SyncState::Stored,
            Some(fault) => SyncState::Failed(fault),
            None => SyncState::Pending,
        }
    }
}
