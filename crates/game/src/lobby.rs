//! The choices that make up a race: its mode, and its track or its road.

use crate::GameError;
use std::path::PathBuf;
use switchback_content::{
    Disk, Entry, Mode, Skill, daily_seed, load_pieces, load_track, saved_piece_sets, track_names,
};
use switchback_track::Track;

const MODES: [Mode; 3] = [Mode::Circuit, Mode::Sprint, Mode::Survival];
/// The metres of the Sprints on offer.
const LENGTHS: [f64; 5] = [1000.0, Entry::DEFAULT_LENGTH, 5000.0, 10_000.0, 20_000.0];
/// The numbers of cars on offer.
const FIELDS: [usize; 4] = [1, 4, 8, 12];

/// One change to a race. A number is how many places to step through what is on offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Mode(isize),
    Track(isize),
    Length(isize),
    Field(isize),
    Set(isize),
    Level(isize),
    CatchUp,
    Seed(u64),
    DailySeed,
    RandomSeed,
}

pub struct Lobby {
    tracks: Vec<Track>,
    /// The folders of the sets, and `None` for the built-in one.
    sets: Vec<Option<PathBuf>>,
    set: Option<PathBuf>,
    /// The last set that was stepped to, which may not have been readable.
    tried: Option<PathBuf>,
}

impl Lobby {
    /// `set` is the folder that the entry's pieces came from.
    pub fn new(entry: &Entry, set: Option<PathBuf>) -> Result<Self, GameError> {
        let built_in = track_names()
            .into_iter()
            .map(|name| load_track(&Disk, name));
        let mut tracks = built_in.collect::<Result<Vec<_>, _>>()?;
        if !tracks.contains(&entry.track) {
            tracks.insert(0, entry.track.clone());
        }
        let mut sets: Vec<_> = [None]
            .into_iter()
            .chain(saved_piece_sets(&Disk).into_iter().map(Some))
            .collect();
        if !sets.contains(&set) {
            sets.push(set.clone());
        }
        Ok(Self {
            tracks,
            sets,
            tried: set.clone(),
            set,
        })
    }

    pub fn set_name(&self) -> String {
        let name = |folder: &PathBuf| {
            folder
                .file_name()
                .unwrap_or(folder.as_os_str())
                .to_string_lossy()
                .into_owned()
        };
        self.set.as_ref().map_or("Built in".to_owned(), name)
    }

    pub fn change(&mut self, entry: &Entry, change: Change) -> Result<Entry, GameError> {
        let (mut entry, now) = (
            entry.clone(),
            web_time::UNIX_EPOCH.elapsed().unwrap_or_default(),
        );
        match change {
            Change::Mode(step) => {
                entry.mode = stepped(&MODES, &entry.mode, step);
                if entry.seed == 0 {
                    entry.seed = daily_seed(now.as_secs());
                }
            }
            Change::Track(step) => entry.track = stepped(&self.tracks, &entry.track, step),
            Change::Length(step) => entry.length = stepped(&LENGTHS, &entry.length, step),
            Change::Field(step) => entry.cars = stepped(&FIELDS, &entry.cars, step),
            Change::Set(step) => {
                self.tried = stepped(&self.sets, &self.tried, step);
                entry.pieces = self
                    .tried
                    .as_ref()
                    .map(|folder| load_pieces(&Disk, folder))
                    .transpose()?;
                self.set = self.tried.clone();
            }
            Change::Level(step) => {
                let fields: Vec<Vec<Skill>> = [Vec::new()]
                    .into_iter()
                    .chain(Skill::levels().map(|level| vec![level]))
                    .collect();
                entry.drivers = stepped(&fields, &entry.drivers, step);
            }
            Change::CatchUp => entry.catch_up ^= true,
            Change::Seed(seed) => entry.seed = seed,
            Change::DailySeed => entry.seed = daily_seed(now.as_secs()),
            Change::RandomSeed => entry.seed = u64::from(now.subsec_micros()),
        }
        Ok(entry)
    }
}

fn stepped<T: Clone + PartialEq>(all: &[T], now: &T, step: isize) -> T {
    let index = all.iter().position(|other| other == now).unwrap_or(0);
    all[(index as isize + step).rem_euclid(all.len() as isize) as usize].clone()
}
