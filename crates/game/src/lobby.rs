//! The choices that make up a race: its mode, its rivals and its road.

use crate::GameError;
use std::path::PathBuf;
use switchback_content::{Entry, Files, Mode, Skill, daily_seed, load_pieces, saved_piece_sets};

const MODES: [Mode; 4] = [Mode::Circuit, Mode::TimeTrial, Mode::Sprint, Mode::Survival];
/// The metres of the Sprints on offer.
const LENGTHS: [f64; 5] = [1000.0, Entry::DEFAULT_LENGTH, 5000.0, 10_000.0, 20_000.0];
/// The numbers of cars, and of laps, on offer.
const FIELDS: [usize; 4] = [1, 4, 8, 12];
const LAPS: [u32; 5] = [1, 2, 3, 5, 10];

/// One change to a race. A number is how many places to step through what is on offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Mode(isize),
    Play(Mode),
    Laps(isize),
    Length(isize),
    Field(isize),
    Set(isize),
    Level(isize),
    CatchUp,
    Seed(u64),
    DailySeed,
    RandomSeed,
}

/// Where a set that is on offer comes from. The user's own are read as they are stepped to.
#[derive(Clone, PartialEq)]
enum Offer {
    BuiltIn,
    Own(PathBuf),
    /// It came with the command line, a code or a ghost.
    Guest,
}

pub struct Lobby {
    /// What the last guest came with.
    guest: Entry,
    /// The last that was stepped to, which may not have been readable.
    set: Offer,
}

pub fn set_name(entry: &Entry) -> &str {
    entry.pieces.as_ref().map_or("Built in", |set| set.name())
}

/// A number that differs from moment to moment.
pub fn any_seed() -> u64 {
    web_time::UNIX_EPOCH
        .elapsed()
        .unwrap_or_default()
        .subsec_micros()
        .into()
}

impl Lobby {
    pub fn new(entry: &Entry) -> Self {
        Self {
            guest: entry.clone(),
            set: entry
                .pieces
                .as_ref()
                .map_or(Offer::BuiltIn, |_| Offer::Guest),
        }
    }

    pub fn change(
        &mut self,
        files: &dyn Files,
        entry: &Entry,
        change: Change,
    ) -> Result<Entry, GameError> {
        let mut entry = entry.clone();
        let today = daily_seed(web_time::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs());
        match change {
            Change::Mode(step) => entry.mode = stepped(&MODES, &entry.mode, step),
            Change::Play(mode) => entry.mode = mode,
            Change::Laps(step) => entry.laps = stepped(&LAPS, &entry.laps, step),
            Change::Length(step) => entry.length = stepped(&LENGTHS, &entry.length, step),
            Change::Field(step) => entry.cars = stepped(&FIELDS, &entry.cars, step),
            Change::Set(step) => {
                let own = saved_piece_sets(files).into_iter().map(Offer::Own);
                let guest = self.guest.pieces.as_ref().map(|_| Offer::Guest);
                let sets: Vec<_> = [Offer::BuiltIn]
                    .into_iter()
                    .chain(own)
                    .chain(guest)
                    .collect();
                self.set = stepped(&sets, &self.set, step);
                entry.pieces = match &self.set {
                    Offer::BuiltIn => None,
                    Offer::Own(folder) => Some(load_pieces(files, folder)?),
                    Offer::Guest => self.guest.pieces.clone(),
                };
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
            Change::DailySeed => entry.seed = today,
            Change::RandomSeed => entry.seed = any_seed(),
        }
        if entry.seed == 0
            && matches!(change, Change::Mode(_) | Change::Play(_))
            && !entry.mode.has_track()
        {
            entry.seed = any_seed();
        }
        Ok(entry)
    }
}

pub fn stepped<T: Clone + PartialEq>(all: &[T], now: &T, step: isize) -> T {
    let index = all.iter().position(|other| other == now).unwrap_or(0);
    all[(index as isize + step).rem_euclid(all.len() as isize) as usize].clone()
}
