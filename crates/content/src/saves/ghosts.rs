//! The best drive of each race, which races again as a ghost.

use super::legacy_key;
use crate::storage::names::{free_name, listed, name_of};
use crate::storage::{Change, data_folder};
use crate::{CarFile, Class, ContentError, Entry, Files, Replay, ReplaySummary};
use std::collections::BTreeMap;
use std::path::PathBuf;

pub(super) const FOLDER: &str = "ghosts";

/// The ghosts of one road, for any mode, car and version of the rules.
#[derive(Default)]
struct RoadGhosts {
    readable: Vec<(PathBuf, Replay)>,
    /// Why one of the road's files cannot be read.
    fault: Option<ContentError>,
}

impl RoadGhosts {
    fn read(files: &dyn Files, entry: &Entry) -> Self {
        let mut ghosts = Self::default();
        for path in paths(files, entry) {
            match Replay::read(files, &path) {
                Ok(ghost) => ghosts.readable.push((path, ghost)),
                Err(error) => ghosts.fault = Some(error),
            }
        }
        ghosts
    }
}

/// The ghosts' files for a race's road. Each name starts with the road's key, so none is opened.
fn paths(files: &dyn Files, entry: &Entry) -> Vec<PathBuf> {
    let mut paths = listed(files, FOLDER, Replay::EXTENSION);
    let keys = [
        Some(entry.road_key().to_string()),
        legacy_key::of_entry(entry),
    ];
    paths.retain(|path| {
        keys.iter()
            .flatten()
            .any(|key| name_of(path).starts_with(key))
    });
    paths
}

/// The best of the player's times for one race.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct BestTime {
    /// Whether it was driven under other rules than today's.
    pub is_older: bool,
    /// The time, in seconds.
    pub seconds: f64,
}

/// The player's best time for each number of laps on a race's road and in its mode, with any car
/// of the first class and any field, under today's rules or else under any others.
pub fn best_times(files: &dyn Files, entry: &Entry) -> BTreeMap<u32, BestTime> {
    let mut best = BTreeMap::new();
    for path in paths(files, entry) {
        if let Ok(ghost) = ReplaySummary::read(files, &path)
            && ghost.mode == entry.mode
            && !is_of_faster_class(&ghost.car)
            && let Some(seconds) = ghost.times[ghost.player]
        {
            let laps = if entry.track.road().is_closed() {
                ghost.laps
            } else {
                1
            };
            let time = BestTime {
                is_older: !ghost.is_current,
                seconds,
            };
            let least = best.entry(laps).or_insert(time);
            if time < *least {
                *least = time;
            }
        }
    }
    best
}

fn is_of_faster_class(car: &str) -> bool {
    car.contains(' ')
        && CarFile::all_stock()
            .any(|(_, class, own)| class != Class::Club && own.spec().name() == car)
}

/// The player's quickest drive of a race's road and laps in its car, whatever the field was.
pub fn best_drive(files: &dyn Files, entry: &Entry) -> Option<Replay> {
    let (wanted, car) = (entry.alone(), entry.car(entry.player()));
    let is_alike = |ghost: &Replay| {
        let own = ghost.entry().alone();
        (own.mode, &own.house_rules) == (wanted.mode, &wanted.house_rules)
            && (own.laps == wanted.laps || !own.mode.has_track() || !own.track.road().is_closed())
            && own.car(0).spec().name() == car.spec().name()
    };
    let ghosts = RoadGhosts::read(files, entry)
        .readable
        .into_iter()
        .map(|(_, ghost)| ghost);
    ghosts
        .filter(is_alike)
        .reduce(|best, next| if next.beats(Some(&best)) { next } else { best })
}

/// The best drive of this very race under today's rules, or else the best under any others, which
/// [`Replay::is_current`] tells apart. A damaged ghost of the road is an error only if there is no
/// other to offer.
pub fn best_ghost(files: &dyn Files, entry: &Entry) -> Result<Option<Replay>, ContentError> {
    let RoadGhosts { readable, fault } = RoadGhosts::read(files, entry);
    let ghosts = readable.into_iter().map(|(_, ghost)| ghost);
    let (current, older): (Vec<_>, Vec<_>) = ghosts
        .filter(|ghost| ghost.is_for(entry))
        .partition(Replay::is_current);
    let better = |best: Replay, next: Replay| if next.beats(Some(&best)) { next } else { best };
    let candidates = if current.is_empty() { older } else { current };
    match (candidates.into_iter().reduce(better), fault) {
        (None, Some(fault)) => Err(fault),
        (best, _) => Ok(best),
    }
}

/// Keeps a replay as its race's ghost if it is the best yet under today's rules, and says whether it
/// was kept. Ghosts of other rules are never replaced, and one that is offered is kept beside the rest. A
/// beaten ghost that the player has named moves to the replays.
pub fn offer_ghost(files: &dyn Files, replay: &Replay) -> Result<bool, ContentError> {
    offer(files, replay, || replay.to_bytes(files))
}

/// Does the work of [`offer_ghost`]. `bytes` gives the replay's file, if that is to be kept.
pub(super) fn offer(
    files: &dyn Files,
    replay: &Replay,
    bytes: impl FnOnce() -> Result<Vec<u8>, String>,
) -> Result<bool, ContentError> {
    let _lock = data_folder::lock(files)?;
    let mut rivals = RoadGhosts::read(files, replay.entry()).readable;
    let is_kept = if replay.is_current() {
        rivals.retain(|(_, ghost)| ghost.is_current() && ghost.is_for(replay.entry()));
        rivals.iter().all(|(_, ghost)| replay.beats(Some(ghost)))
    } else {
        let is_same =
            |ghost: &Replay| !ghost.is_current() && ghost.tape().hash == replay.tape().hash;
        !std::mem::take(&mut rivals)
            .iter()
            .any(|(_, ghost)| is_same(ghost))
    };
    if !is_kept || !replay.beats(None) {
        return Ok(false);
    }
    let key = replay.entry().road_key().to_string();
    for (_, ghost) in rivals.iter().filter(|own| own.1.summary().name.is_some()) {
        super::replays::save_replay(files, ghost)?;
    }
    let mut beaten: Vec<PathBuf> = rivals.into_iter().map(|(path, _)| path).collect();
    let path = match beaten
        .iter()
        .position(|path| name_of(path).starts_with(&key))
    {
        Some(index) => beaten.remove(index),
        None => {
            let name = free_name(files, &[FOLDER], &key, Replay::EXTENSION);
            files.folder(FOLDER)?.join(name)
        }
    };
    let bytes = Some(bytes().map_err(|cause| ContentError::file(&path, cause))?);
    let mut changes = vec![Change { path, bytes }];
    changes.extend(beaten.into_iter().map(|path| Change { path, bytes: None }));
    files.apply(&changes).map(|()| true)
}
