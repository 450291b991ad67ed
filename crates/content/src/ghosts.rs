//! The replays in the user's folder: the best drive of each race, and those kept by choice.

use crate::store::{free_name, listed};
use crate::{ContentError, Entry, Files, Replay};
use std::path::PathBuf;

const GHOSTS: &str = "ghosts";
const REPLAYS: &str = "replays";

/// How the names of one road's ghosts start, so that few files have to be opened to find one.
fn stem(entry: &Entry) -> String {
    format!(
        "{:016x}",
        xxhash_rust::xxh64::xxh64(entry.road_code().as_bytes(), 0)
    )
}

/// The ghost of a race and its file, and why any that might have been it cannot be read.
fn find(files: &dyn Files, entry: &Entry) -> (Option<(PathBuf, Replay)>, Option<ContentError>) {
    let (stem, mut fault) = (stem(entry), None);
    let is_near = |path: &PathBuf| {
        path.file_name()
            .is_some_and(|name| name.to_string_lossy().starts_with(&stem))
    };
    for path in listed(files, GHOSTS, Replay::EXTENSION)
        .into_iter()
        .filter(is_near)
    {
        match Replay::read(files, &path) {
            Ok(ghost) if ghost.is_for(entry) => return (Some((path, ghost)), None),
            Ok(_) => {}
            Err(error) => fault = Some(error),
        }
    }
    (None, fault)
}

/// The best drive of this very race, if there has been one.
pub fn best_ghost(files: &dyn Files, entry: &Entry) -> Result<Option<Replay>, ContentError> {
    match find(files, entry) {
        (_, Some(fault)) => Err(fault),
        (found, None) => Ok(found.map(|found| found.1)),
    }
}

/// Keeps a replay as its race's ghost if it is the best yet, and says whether it was.
pub fn offer_ghost(files: &dyn Files, replay: &Replay) -> Result<bool, ContentError> {
    let known = find(files, replay.entry()).0;
    let is_best = replay.beats(known.as_ref().map(|known| &known.1));
    if is_best {
        let path = match known {
            Some((path, _)) => path,
            None => files.folder(GHOSTS)?.join(free_name(
                files,
                &[GHOSTS],
                &stem(replay.entry()),
                Replay::EXTENSION,
            )),
        };
        replay.write(files, &path)?;
    }
    Ok(is_best)
}

/// Keeps a replay in the user's folder, unless it is already there, and returns its file.
pub fn save_replay(files: &dyn Files, replay: &Replay) -> Result<PathBuf, ContentError> {
    let name = free_name(files, &[REPLAYS], &replay.title(), Replay::EXTENSION);
    let path = files.folder(REPLAYS)?.join(name);
    let bytes = replay
        .to_bytes(files)
        .map_err(|cause| ContentError::file(&path, cause))?;
    let is_same = |path: &PathBuf| files.read(path).is_ok_and(|known| known == bytes);
    match listed(files, REPLAYS, Replay::EXTENSION)
        .into_iter()
        .find(is_same)
    {
        Some(known) => Ok(known),
        None => files.write(&path, &bytes).map(|()| path),
    }
}

/// Each replay that was kept and then each ghost, with its title or why it cannot be read.
pub fn saved_replays(files: &dyn Files) -> Vec<(PathBuf, Result<String, ContentError>)> {
    let titled = |(folder, prefix): (&str, &'static str)| {
        let paths = listed(files, folder, Replay::EXTENSION).into_iter();
        let mut titled: Vec<_> = paths
            .map(|path| {
                let title =
                    Replay::read_title(files, &path).map(|title| format!("{prefix}{title}"));
                (path, title)
            })
            .collect();
        titled.sort_by_key(|(_, title)| title.as_ref().ok().cloned());
        titled
    };
    [(REPLAYS, ""), (GHOSTS, "Best: ")]
        .into_iter()
        .flat_map(titled)
        .collect()
}
