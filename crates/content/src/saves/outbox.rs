//! Runs that wait to be sent to a board. Each is a replay file, which stays until a server has answered it.

use super::{Identity, Record, ghosts};
use crate::board::BoardId;
use crate::storage::names::{listed, name_of};
use crate::storage::{Change, data_folder};
use crate::{ContentError, Files, Replay, ReplaySummary, daily};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use std::path::{Path, PathBuf};

const FOLDER: &str = "outbox";

/// The files of the runs that wait.
pub fn unsent_runs(files: &dyn Files) -> Vec<PathBuf> {
    listed(files, FOLDER, Replay::EXTENSION)
}

/// The server that a waiting run is for, if that is not the one in the settings. It follows an `@` in the file's name.
pub fn server_of_run(path: &Path) -> Option<String> {
    let (_, server) = path.file_stem()?.to_str()?.rsplit_once('@')?;
    String::from_utf8(URL_SAFE_NO_PAD.decode(server).ok()?).ok()
}

/// Has a run wait, unless a quicker one for its board already does. With no `server`, it is for the one in the settings.
pub fn queue_run(
    files: &dyn Files,
    board: BoardId,
    server: Option<&str>,
    replay: &Replay,
) -> Result<(), ContentError> {
    let _lock = data_folder::lock(files)?;
    let server = server.map_or_else(String::new, |server| {
        format!("@{}", URL_SAFE_NO_PAD.encode(server))
    });
    let path = files
        .folder(FOLDER)?
        .join(format!("{board}{server}.{}", Replay::EXTENSION));
    let waiting = ReplaySummary::read(files, &path)
        .ok()
        .and_then(|own| own.times[own.player]);
    if waiting
        .zip(replay.recording().finish)
        .is_some_and(|(old, new)| old <= new)
    {
        return Ok(());
    }
    replay.write(files, &path)
}

/// Has each of the player's best time trials and daily roads wait.
pub fn queue_ghosts(files: &dyn Files) -> Result<(), ContentError> {
    let _lock = data_folder::lock(files)?;
    let has_board = |ghost: ReplaySummary| {
        ghost.is_current
            && (ghost.mode.rules().is_solo
                || (!ghost.mode.has_track() && daily::day_of_seed(ghost.seed).is_some()))
    };
    for path in listed(files, ghosts::FOLDER, Replay::EXTENSION) {
        if ReplaySummary::read(files, &path).is_ok_and(has_board) {
            files.write(
                &files.folder(FOLDER)?.join(name_of(&path)),
                &files.read(&path)?,
            )?;
        }
    }
    Ok(())
}

/// Takes out any run whose file `is_answered` and holds some bytes. A quicker one that has taken its place stays.
pub fn dequeue_run(
    files: &dyn Files,
    sent: &[u8],
    is_answered: impl Fn(&Path) -> bool,
) -> Result<(), ContentError> {
    let _lock = data_folder::lock(files)?;
    let is_it = |path: &PathBuf| {
        is_answered(path)
            && files.size(path).is_ok_and(|size| size == sent.len() as u64)
            && files.read(path).is_ok_and(|bytes| bytes == sent)
    };
    unsent_runs(files)
        .into_iter()
        .filter(is_it)
        .try_for_each(|path| files.remove(&path))
}

/// Takes every run out.
pub fn clear_outbox(files: &dyn Files) -> Result<(), ContentError> {
    files.apply(&Vec::from_iter(
        unsent_runs(files)
            .into_iter()
            .map(|path| Change { path, bytes: None }),
    ))
}

/// Makes this device the player with a code. The runs that wait were another player's, and are not sent.
pub fn switch_player(files: &dyn Files, code: String) -> Result<Identity, ContentError> {
    let _lock = data_folder::lock(files)?;
    if Identity::load(files).is_ok_and(|identity| identity.code != code) {
        clear_outbox(files)?;
    }
    Identity::save(files, |identity| {
        identity.switch_to(code);
        identity.clone()
    })
}
