//! What the player has won, and the cup that they are in the middle of.

use crate::settings::{change_toml, load_toml};
use crate::{ContentError, Cup, CupRun, Files, Medal};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use switchback_track::{Code, Track};

const FOLDER: &str = "records";
const FILE: &str = "progress.toml";

/// The keys of `records/progress.toml`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// The player has finished a race, and so needs no lesson.
    pub has_raced: bool,
    /// The best place in each cup, by its name.
    cups: BTreeMap<String, usize>,
    /// The best medal on each road, by a hash of it.
    medals: BTreeMap<String, Medal>,
    /// At most one for each cup.
    runs: Vec<CupRun>,
}

fn key(track: &Track) -> String {
    format!(
        "{:016x}",
        xxhash_rust::xxh64::xxh64(
            Code::Track(track.clone().unadorned())
                .to_string()
                .as_bytes(),
            0
        )
    )
}

impl Progress {
    /// With no file, nothing has been won.
    pub fn load(files: &dyn Files) -> Result<Self, ContentError> {
        load_toml(files, FOLDER, FILE)
    }

    /// Changes it as it now stands in its file. A file that cannot be read is left as it is.
    pub fn save(files: &dyn Files, change: impl FnOnce(&mut Self)) -> Result<(), ContentError> {
        change_toml(files, FOLDER, FILE, change)
    }

    /// The best place in a cup, from 1.
    pub fn place(&self, cup: &Cup) -> Option<usize> {
        self.cups.get(cup.name).copied()
    }

    /// A cup as it was left, or else from its start.
    pub fn run(&self, cup: &Cup) -> CupRun {
        self.runs
            .iter()
            .find(|run| run.is_sound() && run.cup() == cup)
            .cloned()
            .unwrap_or(CupRun::new(cup))
    }

    /// Keeps a cup that is under way, or the place in one that is over.
    pub fn note_run(&mut self, run: &CupRun) {
        self.runs
            .retain(|known| !known.is_sound() || known.cup() != run.cup());
        if run.is_over() {
            let best = self
                .cups
                .entry(run.cup().name.to_owned())
                .or_insert(usize::MAX);
            *best = run.place().min(*best);
        } else {
            self.runs.push(run.clone());
        }
    }

    /// Keeps the better of each thing that either has won, and the further of each cup.
    pub(crate) fn merge(&mut self, other: Self) {
        let won: Vec<_> = Cup::ALL
            .iter()
            .filter(|cup| self.place(cup) == Some(1))
            .collect();
        self.has_raced |= other.has_raced;
        for (cup, place) in other.cups {
            self.cups
                .entry(cup)
                .and_modify(|own| *own = place.min(*own))
                .or_insert(place);
        }
        for (track, medal) in other.medals {
            self.medals
                .entry(track)
                .and_modify(|own| *own = medal.min(*own))
                .or_insert(medal);
        }
        for run in other.runs.iter().filter(|run| run.is_sound()) {
            // A cup that has since been won is not opened again.
            let own = self.run(run.cup()).round();
            if run.round() > own && (own > 0 || !won.contains(&run.cup())) {
                self.note_run(run);
            }
        }
    }

    /// The best medal on a track.
    pub fn medal(&self, track: &Track) -> Option<Medal> {
        self.medals.get(&key(track)).copied()
    }

    /// Keeps a medal, if it is the best yet.
    pub fn note_medal(&mut self, track: &Track, medal: Medal) {
        let best = self.medals.entry(key(track)).or_insert(medal);
        *best = medal.min(*best);
    }
}
