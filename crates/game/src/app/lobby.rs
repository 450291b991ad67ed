//! The races that the menus are setting up, one for each menu.

use super::garage::Garage;
use super::race_choices::{FIELDS, LAPS, LENGTHS, RaceChoices, RaceMenu};
use super::seeds::{any_seed, today};
use crate::GameError;
use crate::i18n::names;
use crate::view::race::PresentedRace;
use std::collections::BTreeMap;
use switchback_content::saves::TrackFile;
use switchback_content::{
    Entry, Files, Mode, Pick, SetFile, Skill, all_track_names, load_pieces, load_track,
    saved_piece_sets, track_names,
};
use switchback_track::Track;

/// One change to a race. A number is how many places to step through what is on offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Mode(isize),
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

/// Where a set of pieces comes from. The user's own are read as they are stepped to.
#[derive(Clone, PartialEq)]
enum SetSource {
    BuiltIn,
    /// By the name of its folder.
    Own(String),
    /// The command line.
    Guest,
}

struct Setup {
    entry: Entry,
    /// The set that was last stepped to, which may not have been readable.
    set: SetSource,
}

pub struct Lobby {
    /// In the order of [`RaceMenu::ALL`]. They share only their track.
    setups: [Setup; RaceMenu::ALL.len()],
    menu: RaceMenu,
    /// The open menu's entry on its grid, kept so that starting again is instant.
    grid: Option<PresentedRace>,
    /// Rises with each change to the open menu's entry.
    revision: u64,
    /// A track that came with the command line, until it is seen in the folder.
    guest_track: Option<Track>,
    guest_set: Option<SetFile>,
}

/// The built-in tracks, and then the player's own that can be raced, with the names of their files.
fn raceable_tracks(files: &dyn Files) -> Vec<(Track, Option<String>)> {
    let built_in = |name| Some((load_track(files, name).ok()?, None));
    let own = |mut file: TrackFile| {
        let (track, name) = (
            Track::new(file.open(files).ok()?.saved?).ok()?,
            file.name()?,
        );
        Some((
            track.or_named(name.trim_end_matches(".toml")),
            Some(name.to_owned()),
        ))
    };
    let names = all_track_names();
    let (current, classic) = names.split_at(track_names().len());
    let [current, classic] =
        [current, classic].map(|names| names.iter().copied().filter_map(built_in));
    let own = TrackFile::all(files).into_iter().filter_map(own);
    current.chain(own).chain(classic).collect()
}

impl Lobby {
    /// Each menu starts from the command line's entry and its own `choices`. One that is `launched`
    /// straight into has the command line's race exactly.
    pub fn new(
        entry: Entry,
        choices: &BTreeMap<String, RaceChoices>,
        launched: Option<RaceMenu>,
    ) -> Self {
        let setup = |menu: RaceMenu| {
            let (mut entry, mut set) = (entry.clone(), SetSource::BuiltIn);
            if let Some(choices) = choices.get(menu.key()).filter(|_| launched != Some(menu)) {
                choices.apply(&mut entry);
                set = choices.set.clone().map_or(set, SetSource::Own);
            }
            entry.mode = menu.mode().unwrap_or(entry.mode);
            if entry.pieces.is_some() {
                set = SetSource::Guest;
            }
            Setup { entry, set }
        };
        Self {
            setups: RaceMenu::ALL.map(setup),
            menu: launched.unwrap_or(RaceMenu::of(entry.mode)),
            grid: None,
            revision: 0,
            guest_track: Some(entry.track),
            guest_set: entry.pieces,
        }
    }

    /// Gives every menu the choices of other settings. The track stays.
    pub fn adopt(&mut self, choices: &BTreeMap<String, RaceChoices>) {
        self.setups = Self::new(Entry::new(self.entry().track.clone()), choices, None).setups;
        self.touch();
    }

    pub fn menu(&self) -> RaceMenu {
        self.menu
    }

    /// The race of the menu that is open.
    pub fn entry(&self) -> &Entry {
        self.entry_of(self.menu)
    }

    pub fn entry_of(&self, menu: RaceMenu) -> &Entry {
        &self.setups[menu as usize].entry
    }

    fn setup(&mut self) -> &mut Setup {
        &mut self.setups[self.menu as usize]
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Notes a change, after which the grid is not laid out again until it is wanted.
    fn touch(&mut self) {
        (self.grid, self.revision) = (None, self.revision + 1);
    }

    /// Moves to a menu's race. One that may be on a road of pieces gets a seed, if it has none.
    pub fn open(&mut self, menu: RaceMenu) {
        let entry = &mut self.setups[menu as usize].entry;
        let seed = match menu {
            RaceMenu::Sprint | RaceMenu::Survival | RaceMenu::Party | RaceMenu::Online
                if entry.seed == 0 =>
            {
                any_seed()
            }
            _ => entry.seed,
        };
        if (menu, seed) != (self.menu, entry.seed) {
            if seed != entry.seed {
                entry.revision = switchback_track::Generator::VERSION;
            }
            (self.menu, entry.seed) = (menu, seed);
            self.touch();
        }
    }

    /// The race on its grid, in the player's present car.
    pub fn grid(&mut self, garage: &mut Garage) -> Result<PresentedRace, GameError> {
        if self.entry().car(self.entry().player()) != *garage.car() {
            (self.setup().entry.own_car, self.grid) = (Some(garage.car().clone()), None);
        }
        if self.setup().entry.reload(garage.files()).0 {
            self.grid = None;
        }
        let grid = self
            .grid
            .take()
            .map_or_else(|| garage.grid(self.entry()), Ok)?;
        Ok(self.grid.insert(grid).clone())
    }

    /// The tracks that can be raced now, each with a name that no other has, and any guest last. If the
    /// menus' track has been deleted, here or in another tab, they move to the first.
    pub fn refresh_tracks(&mut self, files: &dyn Files) -> Vec<(Track, String)> {
        let mut tracks = raceable_tracks(files);
        self.guest_track
            .take_if(|guest| tracks.iter().any(|own| own.0 == *guest));
        tracks.extend(self.guest_track.clone().map(|guest| (guest, None)));
        if !tracks.iter().any(|own| own.0 == self.entry().track) {
            self.set_track(tracks[0].0.clone());
        }
        let named = tracks
            .iter()
            .map(|(track, file)| (names::name(track.name()), file.as_deref()));
        let names = names::distinct(&named.collect::<Vec<_>>());
        tracks.into_iter().map(|own| own.0).zip(names).collect()
    }

    /// Gives some of the open menu's grid slots drivers and cars of their own.
    pub fn set_picks(&mut self, picks: BTreeMap<usize, Pick>) {
        if picks != self.entry().picks {
            self.setup().entry.picks = picks;
            self.touch();
        }
    }

    pub fn set_track(&mut self, track: Track) {
        if track != self.entry().track {
            for setup in &mut self.setups {
                setup.entry.track = track.clone();
            }
            self.touch();
        }
    }

    /// Reads the open menu's set again if it has changed. One that has gone, or cannot be read, gives way
    /// to the built-in set.
    pub fn refresh_set(&mut self, files: &dyn Files) -> Result<(), GameError> {
        let SetSource::Own(name) = self.setup().set.clone() else {
            return Ok(());
        };
        let folder = saved_piece_sets(files)
            .into_iter()
            .find(|folder| folder.ends_with(&name));
        let own = self.entry().pieces.as_ref();
        if own
            .zip(folder.as_ref())
            .is_some_and(|(set, folder)| set.is_stored_in(files, folder))
        {
            return Ok(());
        }
        self.touch();
        let setup = self.setup();
        (setup.set, setup.entry.pieces) = (SetSource::BuiltIn, None);
        if let Some(folder) = folder {
            (setup.entry.pieces, setup.set) =
                (Some(load_pieces(files, &folder)?), SetSource::Own(name));
        }
        Ok(())
    }

    /// Has every menu that uses a set follow it to its new name.
    pub fn rename_set(&mut self, old: &str, new: &str) {
        for setup in &mut self.setups {
            if matches!(&setup.set, SetSource::Own(name) if name == old) {
                setup.set = SetSource::Own(new.to_owned());
            }
        }
    }

    /// Changes the open menu's race, if it can then be held.
    pub fn change(
        &mut self,
        files: &dyn Files,
        garage: &mut Garage,
        change: Change,
    ) -> Result<(), GameError> {
        let mut entry = self.entry().clone();
        match change {
            Change::Mode(step) => entry.mode = stepped(Mode::ALL, &entry.mode, step),
            Change::Laps(step) => entry.laps = stepped(&LAPS, &entry.laps, step),
            Change::Length(step) => entry.length = stepped(&LENGTHS, &entry.length, step),
            Change::Field(step) => entry.cars = stepped(&FIELDS, &entry.cars, step),
            Change::Set(step) => entry.pieces = self.step_set(files, step)?,
            Change::Level(step) => {
                let levels = Skill::levels().map(|level| vec![level]);
                let fields: Vec<_> = [Vec::new()].into_iter().chain(levels).collect();
                entry.drivers = stepped(&fields, &entry.drivers, step);
            }
            Change::CatchUp => entry.catch_up ^= true,
            Change::Seed(seed) => entry.seed = seed,
            Change::DailySeed => entry.seed = today().digits(),
            Change::RandomSeed => entry.seed = any_seed(),
        }
        if entry.seed != self.entry().seed {
            entry.revision = switchback_track::Generator::VERSION;
        }
        let grid = garage.grid(&entry)?;
        self.touch();
        (self.grid, self.setup().entry) = (Some(grid), entry);
        Ok(())
    }

    fn step_set(&mut self, files: &dyn Files, step: isize) -> Result<Option<SetFile>, GameError> {
        let mut sets = vec![SetSource::BuiltIn];
        sets.extend(
            saved_piece_sets(files)
                .iter()
                .map(|folder| SetSource::Own(names::file(folder))),
        );
        sets.extend(self.guest_set.as_ref().map(|_| SetSource::Guest));
        let set = stepped(&sets, &self.setup().set, step);
        self.setup().set = set.clone();
        Ok(match set {
            SetSource::BuiltIn => None,
            SetSource::Own(name) => Some(load_pieces(files, &files.folder("pieces")?.join(name))?),
            SetSource::Guest => self.guest_set.clone(),
        })
    }

    /// Notes in a menu's choices the one that a change has just made.
    pub fn note(&self, change: Change, choices: &mut RaceChoices) {
        let Setup { entry, set } = &self.setups[self.menu as usize];
        match (change, set) {
            (Change::Mode(_), _) => choices.mode = Some(entry.mode.rules().name.to_owned()),
            (Change::Laps(_), _) => choices.laps = Some(entry.laps),
            (Change::Length(_), _) => choices.length = Some(entry.length),
            (Change::Field(_), _) => choices.cars = Some(entry.cars),
            (Change::Set(_), SetSource::Own(name)) => choices.set = Some(name.clone()),
            (Change::Set(_), _) => choices.set = None,
            (Change::Level(_), _) => {
                choices.level = entry.drivers.first().map(|level| level.name().to_owned())
            }
            (Change::CatchUp, _) => choices.catch_up = Some(entry.catch_up),
            (Change::Seed(_) | Change::DailySeed | Change::RandomSeed, _) => {}
        }
    }
}

/// The value that is `step` places from `now` in a list, going round at its ends.
pub fn stepped<T: Clone + PartialEq>(all: &[T], now: &T, step: isize) -> T {
    let index = all.iter().position(|other| other == now).unwrap_or(0);
    all[(index as isize + step).rem_euclid(all.len() as isize) as usize].clone()
}
