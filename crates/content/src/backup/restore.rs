//! Adding a backup to a folder that may have things of its own.

use super::{SETTINGS, SHELVES, file_name, gather, unpack};
use crate::records::merge_distances;
use crate::{ContentError, Files, Memory, Progress, Replay, load_settings, offer_ghost};
use std::fmt;
use std::path::Path;

/// Where settings and records go that cannot stay in use.
const REPLACED: &str = "replaced";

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
}

impl fmt::Display for Restored {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self {
            added,
            renamed,
            known,
            unreadable,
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
/// better of two. Settings are the backup's, and those before go to `replaced`.
pub fn restore(files: &dyn Files, path: &Path) -> Result<Restored, ContentError> {
    let backup = unpack(&files.read(path)?).map_err(|cause| ContentError::file(path, cause))?;
    let mut visit = Visit {
        files,
        backup: &backup,
        restored: Restored::default(),
    };
    for shelf in SHELVES {
        let mut names: Vec<String> = shelf
            .iter()
            .flat_map(|folder| backup.saved(folder))
            .map(|path| file_name(&path))
            .collect();
        // A car names its model, so that must have its place first.
        names.sort_by_key(|name| (name.ends_with(".toml"), name.clone()));
        names.dedup();
        for name in names {
            visit.take(shelf, &name)?;
        }
    }
    match &gather(&backup, SETTINGS)?[..] {
        [new] if load_settings::<toml::Table>(&backup).is_ok() => {
            if gather(files, SETTINGS)?.iter().any(|old| old != new) {
                put_aside(files, files, SETTINGS)?;
            }
            files.write(&files.folder("")?.join(SETTINGS), &new.1)?;
        }
        [_] => visit.put_aside(SETTINGS)?,
        _ => {}
    }
    Ok(visit.restored)
}

struct Visit<'a> {
    files: &'a dyn Files,
    backup: &'a Memory,
    restored: Restored,
}

type Merge = fn(&dyn Files, &dyn Files) -> Result<(), ContentError>;

fn merge_progress(files: &dyn Files, other: &dyn Files) -> Result<(), ContentError> {
    let theirs = Progress::load(other)?;
    Progress::save(files, |own| own.merge(theirs))
}

impl Visit<'_> {
    fn take(&mut self, shelf: &[&str], name: &str) -> Result<(), ContentError> {
        let (files, backup, path) = (self.files, self.backup, format!("{}/{name}", shelf[0]));
        let is_other = || Ok::<_, ContentError>(gather(files, &path)? != gather(backup, &path)?);
        match (shelf[0], name) {
            ("records", "progress.toml") if is_other()? => {
                return self.merge(&path, merge_progress);
            }
            ("records", "survival.toml") if is_other()? => {
                return self.merge(&path, merge_distances);
            }
            ("ghosts", _)
                if is_other()?
                    && let Ok(ghost) = Replay::read(backup, path.as_ref())
                    && ghost.is_current() =>
            {
                *if offer_ghost(files, &ghost)? {
                    &mut self.restored.added
                } else {
                    &mut self.restored.known
                } += 1;
                return Ok(());
            }
            _ => {}
        }
        let theirs = shelf
            .iter()
            .map(|folder| contents(backup, &format!("{folder}/{name}")));
        let (given, is_new) = place(files, shelf, name, &theirs.collect::<Result<Vec<_>, _>>()?)?;
        *match (is_new, given == name) {
            (false, _) => &mut self.restored.known,
            (true, true) => &mut self.restored.added,
            (true, false) => &mut self.restored.renamed,
        } += 1;
        if shelf[0] == "cars" && given != name {
            self.rename_model(name, &given)?;
        }
        Ok(())
    }

    /// A record that cannot be read would stop any more from being kept, so it is put aside.
    fn merge(&mut self, path: &str, merge: Merge) -> Result<(), ContentError> {
        let (files, own) = (self.files, self.files.folder("")?.join(path));
        if merge(&Memory::default(), self.backup).is_err() {
            return self.put_aside(path);
        }
        self.restored.added += 1;
        if files.exists(&own) && merge(&Memory::default(), files).is_ok() {
            return merge(files, self.backup);
        }
        put_aside(files, files, path)?;
        files.folder("records")?;
        files.write(&own, &self.backup.read(path.as_ref())?)
    }

    fn put_aside(&mut self, path: &str) -> Result<(), ContentError> {
        self.restored.unreadable += 1;
        put_aside(self.files, self.backup, path)
    }

    /// Has the backup's cars follow a model, or a folder of them, to its new name.
    fn rename_model(&self, old: &str, new: &str) -> Result<(), ContentError> {
        for path in crate::store::listed(self.backup, "cars", "toml") {
            let text =
                switchback_track::text::decode(&self.backup.read(&path)?).unwrap_or_default();
            let mut car: toml_edit::DocumentMut = text.parse().unwrap_or_default();
            let file = car
                .get("model")
                .and_then(|model| model.get("file")?.as_str());
            let rest = file.and_then(|file| file.trim_start_matches("./").strip_prefix(old));
            if let Some(file) = rest
                .filter(|rest| rest.is_empty() || rest.starts_with('/'))
                .map(|rest| format!("{new}{rest}"))
            {
                crate::car_edit::replace(&mut car["model"]["file"], file.into());
                self.backup.write(&path, car.to_string().as_bytes())?;
            }
        }
        Ok(())
    }
}

/// The files of one thing, each with the part of its path that follows the thing's own.
type Contents = Vec<(String, Vec<u8>)>;

fn contents(files: &dyn Files, name: &str) -> Result<Contents, ContentError> {
    let all = gather(files, name)?.into_iter();
    Ok(all
        .map(|(own, bytes)| (own[name.len()..].to_owned(), bytes))
        .collect())
}

fn put_aside(files: &dyn Files, from: &dyn Files, path: &str) -> Result<(), ContentError> {
    place(
        files,
        &[REPLACED],
        &file_name(path.as_ref()),
        &[contents(from, path)?],
    )
    .map(drop)
}

/// Writes a thing, which has a part for each folder of a shelf, under the first name like `wanted` that
/// is free or is the same thing's. Returns that name, and whether anything was new.
fn place(
    files: &dyn Files,
    shelf: &[&str],
    wanted: &str,
    theirs: &[Contents],
) -> Result<(String, bool), ContentError> {
    let (stem, extension) = wanted.split_at(wanted.rfind('.').unwrap_or(wanted.len()));
    let (mut name, mut own) = (wanted.to_owned(), Vec::new());
    for number in 2.. {
        own = shelf
            .iter()
            .map(|folder| contents(files, &format!("{folder}/{name}")))
            .collect::<Result<_, _>>()?;
        let agree = |(own, theirs): (&Contents, &Contents)| {
            own.is_empty() || theirs.is_empty() || own == theirs
        };
        if own.iter().all(Vec::is_empty) || own[0] == theirs[0] && own.iter().zip(theirs).all(agree)
        {
            break;
        }
        name = format!("{stem}-{number}{extension}");
    }
    let mut is_new = false;
    for ((folder, theirs), _) in shelf
        .iter()
        .zip(theirs)
        .zip(own)
        .filter(|(_, own)| own.is_empty())
    {
        for (rest, bytes) in theirs {
            let path = files.folder(folder)?.join(format!("{name}{rest}"));
            path.parent()
                .map_or(Ok(()), |folder| files.make_folder(folder))?;
            files.write(&path, bytes)?;
            is_new = true;
        }
    }
    Ok((name, is_new))
}
