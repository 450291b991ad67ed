//! Cups: four races against the same seven rivals, for points.

use super::Series;
use crate::assets::road_key::RoadKey;
use crate::{CarFile, ContentError, Entry, Files, Skill, load_track};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use std::sync::LazyLock;
use switchback_track::{Code, Track};

/// The points for each finishing position, from the winner down.
pub const POINTS: [u32; 8] = [10, 8, 6, 5, 4, 3, 2, 1];

/// A cup: one of the built-in ones, or one that a maker has put together.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Cup {
    /// Its name in files, and for a built-in one in the game's catalogue of text.
    pub name: Cow<'static, str>,
    /// Its name in English, or the one that its maker gave it.
    pub title: Cow<'static, str>,
    /// The level that its rivals drive at.
    pub level: Cow<'static, str>,
    /// Its tracks, each by its built-in name or its share code.
    tracks: [Cow<'static, str>; Cup::ROUNDS],
    #[serde(skip)]
    series: Series,
}

impl Cup {
    /// The built-in cups in their first series, the easiest first.
    pub const ALL: &[Self] = &[
        Self::built_in(
            "sunday",
            "Sunday Cup",
            "easy",
            ["meadow", "dunes", "eight", "boardwalk"],
        ),
        Self::built_in(
            "daredevil",
            "Daredevil Cup",
            "medium",
            ["loop", "bowl", "ridge", "blocks"],
        ),
        Self::built_in(
            "midnight",
            "Midnight Cup",
            "hard",
            ["canyon", "spiral", "knot", "coaster"],
        ),
        Self::built_in(
            "crossroads",
            "Crossroads Cup",
            "hard",
            ["castle", "junction", "avalanche", "twister"],
        ),
    ];
    /// The number of races in a cup.
    pub const ROUNDS: usize = 4;
    /// How the name of every maker's cup starts.
    const OWN: &str = "own-";

    const fn built_in(
        name: &'static str,
        title: &'static str,
        level: &'static str,
        [a, b, c, d]: [&'static str; Self::ROUNDS],
    ) -> Self {
        Self {
            name: Cow::Borrowed(name),
            title: Cow::Borrowed(title),
            level: Cow::Borrowed(level),
            tracks: [
                Cow::Borrowed(a),
                Cow::Borrowed(b),
                Cow::Borrowed(c),
                Cow::Borrowed(d),
            ],
            series: Series {
                class: crate::Class::Club,
                is_mirrored: false,
            },
        }
    }

    /// Every built-in cup in every series, in the order of [`Series::all`].
    pub fn every() -> &'static [Self] {
        static EVERY: LazyLock<Vec<Cup>> = LazyLock::new(|| {
            let cups = |series| Cup::ALL.iter().map(move |cup| cup.moved_to(series));
            Series::all().flat_map(cups).collect()
        });
        &EVERY
    }

    /// The built-in cups of one series.
    pub fn in_series(series: Series) -> impl Iterator<Item = &'static Self> + Clone {
        Self::every().iter().filter(move |cup| cup.series == series)
    }

    fn moved_to(&self, series: Series) -> Self {
        Self {
            name: format!("{}{}", self.name, series.cup_suffix()).into(),
            title: self.title.clone(),
            level: series.level(&self.level).to_owned().into(),
            tracks: self
                .tracks
                .each_ref()
                .map(|track| format!("{track}{}", series.track_suffix()).into()),
            series,
        }
    }

    /// Its series. A maker's cup is in the first.
    pub fn series(&self) -> Series {
        self.series
    }

    /// The name that it has in the first series, and so in the game's catalogue of text.
    pub fn family(&self) -> &str {
        self.name
            .strip_suffix(&self.series.cup_suffix())
            .unwrap_or(&self.name)
    }

    /// One of its races. `grid` has the entrants from pole position back, of whom one is the `player`. Each of the
    /// others keeps a name, a habit and a car from race to race.
    pub(crate) fn entry(
        &self,
        files: &dyn Files,
        round: usize,
        grid: &[usize],
        player: usize,
    ) -> Result<Entry, ContentError> {
        let mut entry = Entry::new(load_track(files, self.tracks()[round])?);
        (entry.cars, entry.laps, entry.class) = (grid.len(), self.series.laps(), self.series.class);
        entry.player_slot = grid.iter().position(|&entrant| entrant == player);
        let level: Skill = self.level.parse()?;
        entry.drivers = grid
            .iter()
            .map(|&entrant| level.as_rival(entrant, entrant))
            .collect();
        entry.garage = grid
            .iter()
            .map(|&entrant| CarFile::built_in(last_slot() - entrant))
            .collect();
        // The first cup is for someone who has only just met the button.
        entry.catch_up = self == &Self::ALL[0];
        Ok(entry)
    }

    /// A maker's cup. It keeps its tracks as they now are, so it outlasts any change to their files.
    /// Two with the same level and roads are one cup, whatever their titles.
    pub fn own(title: &str, level: &str, tracks: [&Track; Self::ROUNDS]) -> Self {
        let keys = tracks
            .map(|track| RoadKey::of_track(track).to_string())
            .concat();
        let hash = xxhash_rust::xxh64::xxh64(format!("{level}{keys}").as_bytes(), 0);
        Self {
            name: format!("{}{hash:016x}", Self::OWN).into(),
            title: title
                .chars()
                .filter(|letter| !letter.is_control())
                .take(200)
                .collect(),
            level: level.to_owned().into(),
            tracks: tracks.map(|track| Code::Track(track.clone()).to_string().into()),
            series: Series::default(),
        }
    }

    /// Whether a maker has put it together.
    pub fn is_own(&self) -> bool {
        self.name.starts_with(Self::OWN)
    }

    /// Its tracks in order, each as [`load_track`] takes it.
    pub fn tracks(&self) -> Vec<&str> {
        self.tracks.iter().map(|track| &**track).collect()
    }
}

/// A cup that is under way, or has just ended. An entrant is known by their grid slot in its first race.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CupRun {
    cup: String,
    /// The cup, if it is a maker's. It is stored apart from its runs.
    #[serde(skip)]
    own: Option<Box<Cup>>,
    /// The player's grid slot. A run that was stored without one has the player last.
    #[serde(default = "last_slot")]
    player: usize,
    /// The entrants in finishing order, for each race so far.
    pub(crate) results: Vec<Vec<usize>>,
    /// How many times the cup had been finished when this run started. This tells a run that another
    /// tab has since finished from the next run of the same cup.
    #[serde(skip)]
    pub(crate) attempt: u32,
}

fn last_slot() -> usize {
    POINTS.len() - 1
}

impl CupRun {
    /// A cup before its first race, with the player last on the grid.
    pub fn new(cup: &Cup) -> Self {
        Self {
            cup: cup.name.to_string(),
            own: cup.is_own().then(|| Box::new(cup.clone())),
            player: last_slot(),
            results: Vec::new(),
            attempt: 0,
        }
    }

    /// Puts the player in another grid slot, from 0 for pole position. After the first race the slot
    /// is fixed, and this does nothing.
    pub fn with_player(mut self, slot: usize) -> Self {
        if self.results.is_empty() {
            self.player = slot.min(last_slot());
        }
        self
    }

    /// The entrant that the player is.
    pub fn player(&self) -> usize {
        self.player.min(last_slot())
    }

    /// Whether this is an unfinished run of `cup`. A stored run may be of a cup that is unknown here.
    pub(crate) fn is_under_way(&self, cup: &Cup) -> bool {
        self.cup == cup.name && !self.is_over()
    }

    /// The entrants in finishing order, for each race so far.
    pub fn results(&self) -> &[Vec<usize>] {
        &self.results
    }

    /// The cup that is being raced.
    pub fn cup(&self) -> &Cup {
        let built_in = Cup::every().iter().find(|cup| cup.name == self.cup);
        self.own.as_deref().or(built_in).unwrap_or(&Cup::ALL[0])
    }

    /// A stored run, with the cup that it is of.
    pub(crate) fn of(self, cup: &Cup) -> Self {
        Self {
            own: Self::new(cup).own,
            ..self
        }
    }

    /// How many races have been run.
    pub fn round(&self) -> usize {
        self.results.len()
    }

    /// Whether every race has been run.
    pub fn is_over(&self) -> bool {
        self.round() >= Cup::ROUNDS
    }

    /// The index of the next race, or of the last race once the cup is over.
    fn next_round(&self) -> usize {
        self.round().min(Cup::ROUNDS - 1)
    }

    /// The entrants of [`CupRun::entry`] from pole position back. After the first race, that is the order of the table.
    pub fn grid(&self) -> Vec<usize> {
        let before = Self {
            results: self.results[..self.next_round()].to_vec(),
            ..self.clone()
        };
        before.table().into_iter().map(|row| row.0).collect()
    }

    /// The next race, or the last race once the cup is over. The rivals drive differently each time that the cup is raced.
    pub fn entry(&self, files: &dyn Files) -> Result<Entry, ContentError> {
        let mut entry = self
            .cup()
            .entry(files, self.next_round(), &self.grid(), self.player())?;
        entry.seed = u64::from(self.attempt) * Cup::ROUNDS as u64 + self.next_round() as u64;
        Ok(entry)
    }

    /// The entrants who drove some cars in the next race, such as [`Race::standings`](switchback_sim::Race::standings).
    pub fn entrants(&self, cars: &[usize]) -> Vec<usize> {
        let grid = self.grid();
        cars.iter()
            .filter_map(|&car| grid.get(car).copied())
            .collect()
    }

    /// Adds a race, given the [`CupRun::entrants`] in finishing order. Nothing is stored: see `saves::CupRace`.
    pub fn score(&mut self, order: &[usize]) {
        self.results.push(order.to_vec());
    }

    /// What an entrant earned in one race.
    pub fn points(&self, round: usize, car: usize) -> u32 {
        let place = self
            .results
            .get(round)
            .and_then(|order| order.iter().position(|&id| id == car));
        place
            .and_then(|place| POINTS.get(place).copied())
            .unwrap_or(0)
    }

    /// Each entrant and their points, the leader first. The later race settles a tie.
    pub fn table(&self) -> Vec<(usize, u32)> {
        let latest_first = |car: usize| {
            (0..self.round())
                .rev()
                .map(|round| self.points(round, car))
                .collect::<Vec<_>>()
        };
        let mut table: Vec<(usize, u32)> = (0..POINTS.len())
            .map(|car| (car, latest_first(car).iter().sum()))
            .collect();
        table.sort_by_key(|&(car, points)| std::cmp::Reverse((points, latest_first(car))));
        table
    }

    /// The player's place in the table, from 1.
    pub fn place(&self) -> usize {
        1 + self
            .table()
            .iter()
            .take_while(|&&(car, _)| car != self.player())
            .count()
    }
}
