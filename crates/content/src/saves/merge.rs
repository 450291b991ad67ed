//! What becomes of the player's files when two tabs change them at once.

use super::library::{DELETED, Kind};
use super::{Progress, REPLACED, Record, ghosts, record_merger, records, replays, settings};
use crate::storage::MergePolicy;
use crate::storage::names::{free_file_name, listed};
use crate::storage::toml::{Patch, parse, replace};
use crate::{ContentError, Files, Memory, Replay};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use switchback_cinema::Scene;
use switchback_track::Layout;

const TRACKS: [&str; 2] = [Layout::SAVED, Layout::DRAFTS];
const SCENES: [&str; 2] = [Scene::SAVED, Scene::DRAFTS];
const CARS: &str = "cars";
const SETS: &str = "pieces";

/// Whether the player has made or won anything. Settings alone do not count.
pub fn has_something_to_lose(files: &dyn Files) -> bool {
    let others = [
        CARS,
        SETS,
        crate::assets::rivals::FOLDER,
        DELETED,
        ghosts::FOLDER,
        replays::FOLDER,
    ];
    let mut folders = TRACKS.into_iter().chain(SCENES).chain(others);
    let is_other_record = |path: &PathBuf| !path.ends_with(Progress::FILE);
    folders.any(|folder| !files.saved(folder).is_empty())
        || files.saved(records::FOLDER).iter().any(is_other_record)
        || Progress::load(files).map_or(true, |progress| progress.has_results())
}

/// The policy for a player's data folder. What another tab stored first stays as it is. This tab's
/// version of the same thing gets a numbered name, or is merged if it is a record, a ghost or the
/// settings.
#[derive(Clone, Copy, Debug, Default)]
pub struct KeepBoth;

/// What the player thinks of as one thing: a track with its draft, a set with its models, or a file.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Thing {
    /// The folders that each may have a file or a folder of its name.
    folders: Vec<String>,
    name: String,
}

impl Thing {
    fn of(path: &Path) -> Self {
        let mut parts = path.iter().map(|part| part.to_string_lossy().into_owned());
        let first = parts.next().unwrap_or_default();
        let (folder, name) = match parts.next() {
            Some(name) => (first, name),
            None => (String::new(), first),
        };
        let mut pairs = [TRACKS, SCENES].into_iter();
        let folders = match pairs.find(|pair| pair.contains(&folder.as_str())) {
            Some(pair) => pair.map(str::to_owned).to_vec(),
            None => vec![folder],
        };
        Self { folders, name }
    }

    fn roots(&self) -> impl Iterator<Item = PathBuf> {
        let folders = self.folders.iter();
        folders.map(|folder| Path::new(folder).join(&self.name))
    }

    /// Its files in a store.
    fn paths(&self, files: &Memory) -> Vec<PathBuf> {
        let roots = self.roots();
        roots.flat_map(|root| files.paths_under(&root)).collect()
    }

    /// Whether every file that it has in `files` is the same in `other`.
    fn is_within(&self, files: &Memory, other: &Memory) -> bool {
        let paths = self.paths(files);
        paths.iter().all(|path| files.agrees_with(other, path))
    }

    fn is_same(&self, a: &Memory, b: &Memory) -> bool {
        self.is_within(a, b) && self.is_within(b, a)
    }

    /// Copies it into another store, under a name.
    fn copy(&self, from: &Memory, to: &Memory, name: &str) {
        for root in self.roots() {
            for path in from.paths_under(&root) {
                let mut target = root.with_file_name(name);
                target.extend(path.strip_prefix(&root).into_iter().flatten());
                to.set(&target, from.get(&path));
            }
        }
    }

    /// Makes it in `to` just what it is in `from`.
    fn mirror(&self, from: &Memory, to: &Memory) {
        for path in self.paths(to) {
            to.set(&path, None);
        }
        self.copy(from, to, &self.name);
    }

    /// Copies it into another store under a name that is free there, and returns that name.
    fn copy_beside(&self, from: &Memory, to: &Memory) -> String {
        let folders: Vec<&str> = self.folders.iter().map(String::as_str).collect();
        let name = free_file_name(to, &folders, &self.name);
        self.copy(from, to, &name);
        name
    }
}

impl MergePolicy for KeepBoth {
    fn companions(&self, path: &Path) -> Vec<PathBuf> {
        let thing = Thing::of(path);
        let inner = match thing.folders[0].as_str() {
            DELETED => [Layout::DELETED, Scene::DELETED].concat(),
            SETS => vec![crate::assets::pieces::LIST],
            _ => return thing.roots().collect(),
        };
        let folder = Path::new(&thing.folders[0]).join(&thing.name);
        inner.into_iter().map(|name| folder.join(name)).collect()
    }

    fn partition(&self, path: &Path) -> String {
        // A deleted car, set or replay goes with the folder that it came from, so that no move is stored by half.
        let path = match path.strip_prefix(DELETED) {
            Ok(inner) if inner.iter().count() > 2 => &inner.iter().skip(1).collect::<PathBuf>(),
            _ => path,
        };
        match Thing::of(path).folders.swap_remove(0) {
            // Deleting moves files between these folders.
            folder if [Scene::SAVED, DELETED].contains(&folder.as_str()) => Layout::SAVED.into(),
            folder => folder,
        }
    }

    fn merge(&self, base: &Memory, ours: &Memory, theirs: &Memory) -> Memory {
        let merge = Merge {
            base,
            ours: ours.clone(),
            theirs,
            merged: theirs.clone(),
        };
        merge.run();
        merge.merged
    }
}

struct Merge<'a> {
    base: &'a Memory,
    ours: Memory,
    theirs: &'a Memory,
    merged: Memory,
}

impl Merge<'_> {
    fn run(&self) {
        let changed = self.ours.differences(self.base);
        let things: BTreeSet<Thing> = changed.iter().map(|path| Thing::of(path)).collect();
        let (plain, mut contested): (Vec<_>, Vec<_>) = things
            .into_iter()
            .partition(|thing| thing.is_same(self.base, self.theirs));
        // These go first, so that no numbered name takes the name of one of them.
        for thing in &plain {
            thing.mirror(&self.ours, &self.merged);
        }
        // A car names its model, so the model must have its place first.
        contested.sort_by_key(|thing| thing.name.ends_with(".toml"));
        for thing in &contested {
            // Where this tab has only removed files, the other tab's newer work stays.
            let is_new = !thing.is_within(&self.ours, self.base);
            if is_new && !thing.is_same(&self.ours, self.theirs) {
                self.settle(thing);
            }
        }
    }

    /// Adds this tab's version of a thing that both tabs have changed.
    fn settle(&self, thing: &Thing) {
        let (folder, name) = (thing.folders[0].as_str(), thing.name.as_str());
        let path = Path::new(folder).join(name);
        let outcome = match (folder, name) {
            ("", settings::FILE) => self.merge_settings(&path),
            (records::FOLDER, Progress::FILE) => self.merge_progress().ok(),
            (records::FOLDER, _) if let Some(merge) = record_merger(name) => {
                merge(&self.merged, &self.ours).ok()
            }
            (ghosts::FOLDER, _) if self.merge_ghost(&path).is_ok() => Some(()),
            _ => {
                let given = thing.copy_beside(&self.ours, &self.merged);
                if folder == CARS {
                    self.follow_model(name, &given);
                }
                Some(())
            }
        };
        if outcome.is_none() {
            let aside = Path::new(REPLACED).join(free_file_name(&self.merged, &[REPLACED], name));
            self.merged.set(&aside, self.ours.get(&path));
        }
    }

    fn merge_settings(&self, path: &Path) -> Option<()> {
        let document = |files: &Memory| match files.get(path) {
            Some(bytes) => parse(&bytes),
            None => Some(Default::default()),
        };
        super::load_settings::<toml::Table>(self.theirs).ok()?;
        let patch = Patch {
            before: &document(self.base).unwrap_or_default(),
            after: &document(&self.ours)?,
            resets_elements: false,
        };
        let target = if self.theirs.exists(path) {
            self.theirs
        } else {
            &self.ours
        };
        let text = patch.apply(&document(target)?);
        self.merged.write(path, text.as_bytes()).ok()
    }

    fn merge_progress(&self) -> Result<(), ContentError> {
        let base = Progress::load(self.base).unwrap_or_default();
        let ours = Progress::load(&self.ours)?;
        Progress::save(&self.merged, |theirs| theirs.merge_concurrent(&base, &ours))
    }

    fn merge_ghost(&self, path: &Path) -> Result<bool, ContentError> {
        let (ghost, bytes) = (Replay::read(&self.ours, path)?, self.ours.read(path)?);
        ghosts::offer(&self.merged, &ghost, || Ok(bytes))
    }

    /// Has the cars that this tab wrote follow a model, or a folder of models, to its new name.
    fn follow_model(&self, old: &str, new: &str) {
        let is_written = |path: &PathBuf| !self.ours.agrees_with(self.base, path);
        for path in listed(&self.ours, CARS, "toml")
            .into_iter()
            .filter(is_written)
        {
            let Some(text) = self
                .ours
                .get(&path)
                .and_then(|car| with_model(&car, old, new))
            else {
                continue;
            };
            let text = Some(text.as_bytes().into());
            self.ours.set(&path, text);
            if self.base.agrees_with(self.theirs, &path) {
                self.merged.set(&path, self.ours.get(&path));
            }
        }
    }
}

/// A car file's text with its model under the name `new`, if the model is `old` or lies within it.
fn with_model(car: &[u8], old: &str, new: &str) -> Option<String> {
    let mut car = parse(car)?;
    let file = car.get_mut("model")?.as_table_like_mut()?.get_mut("file")?;
    let rest = file.as_str()?.trim_start_matches("./").strip_prefix(old)?;
    let renamed = (rest.is_empty() || rest.starts_with('/')).then(|| format!("{new}{rest}"))?;
    replace(file, renamed.into());
    Some(car.to_string())
}
