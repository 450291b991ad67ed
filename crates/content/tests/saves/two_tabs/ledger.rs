//! An account of what the player did and was told, to check the stored files against.

use crate::cups::{CUP, run};
use crate::height;
use std::collections::{BTreeMap, BTreeSet};
use switchback_content::saves::{DeletedTrack, TrackFile, Versions, offer_distance};
use switchback_content::{Files, Memory};
use switchback_track::Layout;

/// Something that the player was told is kept. A version of a track is known by its height.
#[derive(Clone, Copy, Debug)]
pub enum Promise {
    Saved(u32),
    Drafted(u32),
    /// That many races of the cup, over all its runs, have a result.
    Raced(usize),
    Distance(u32),
}

#[derive(Default)]
pub struct Ledger {
    /// For each version, itself and every version that it was edited from.
    lineages: Vec<BTreeSet<u32>>,
    /// The versions that the player saw and chose to delete.
    pub deleted: BTreeSet<u32>,
    pub promises: Vec<Promise>,
    /// For each finishing order, the race that gave it. A race gives another when it is amended.
    races: BTreeMap<Vec<usize>, usize>,
    /// The race whose result has been seen stored, by its number over all runs of the cup.
    results: BTreeMap<usize, usize>,
    raced: usize,
}

pub fn heights(versions: &Versions<Layout>) -> Vec<u32> {
    versions
        .saved
        .iter()
        .chain(&versions.draft)
        .map(height)
        .collect()
}

/// How many races of the cup have been run, over all its runs.
pub fn races_run(files: &dyn Files) -> usize {
    let bytes = files
        .read("records/progress.toml".as_ref())
        .unwrap_or_default();
    let table: toml::Table = toml::from_slice(&bytes).unwrap();
    let finished = table.get("finished").and_then(|cups| cups.get(&*CUP.name));
    let times = finished.map_or(0, |cup| cup["times"].as_integer().unwrap());
    4 * times as usize + run(files).round()
}

impl Ledger {
    /// A version that has never existed, edited from some others.
    pub fn new_version(&mut self, parents: &[u32]) -> u32 {
        let version = self.lineages.len() as u32;
        let older = parents
            .iter()
            .flat_map(|&parent| &self.lineages[parent as usize]);
        self.lineages
            .push(older.copied().chain([version]).collect());
        version
    }

    /// A finishing order that has never been given, for a race.
    pub fn new_order(&mut self, race: usize) -> Vec<usize> {
        let (mut cars, mut number): (Vec<usize>, _) = ((0..8).collect(), self.races.len());
        let mut order = Vec::new();
        for left in (1..=8).rev() {
            order.push(cars.remove(number % left));
            number /= left;
        }
        self.races.insert(order.clone(), race);
        order
    }

    fn descends(&self, version: u32, from: u32) -> bool {
        self.lineages[version as usize].contains(&from)
    }

    /// Checks that no stored result of the cup has gone, or has been replaced by another race's.
    pub fn watch_cup(&mut self, stored: &Memory) {
        let (raced, run) = (races_run(stored), run(stored));
        assert!(raced >= self.raced, "{} results became {raced}", self.raced);
        self.raced = raced;
        for (order, number) in run.results().iter().zip(raced - run.round()..) {
            let race = self.races[order];
            assert_eq!(
                *self.results.entry(number).or_insert(race),
                race,
                "result {number}"
            );
        }
    }

    /// Checks every promise. A version may be gone only if one that was edited from it is there.
    pub fn check(&self, stored: &Memory) {
        let live = TrackFile::all(stored).into_iter();
        let mut tracks: Vec<_> = live.map(|mut file| file.open(stored).unwrap()).collect();
        for deleted in DeletedTrack::all(stored) {
            let versions = deleted.open().unwrap();
            let is_wanted = |version: &u32| self.deleted.contains(version);
            assert!(heights(&versions).iter().all(is_wanted), "deleted unseen");
            tracks.push(versions);
        }
        for versions in &tracks {
            if let [saved, draft] = heights(versions)[..] {
                assert!(self.descends(draft, saved), "draft {draft} hides {saved}");
            }
        }
        let saved = tracks.iter().flat_map(|track| &track.saved);
        let saved: Vec<u32> = saved.map(height).collect();
        let any: Vec<u32> = tracks.iter().flat_map(heights).collect();
        let best = offer_distance(&stored.clone(), "set", 0).unwrap();
        for &promise in &self.promises {
            let is_kept = match promise {
                Promise::Saved(old) => saved.iter().any(|&new| self.descends(new, old)),
                Promise::Drafted(old) => any.iter().any(|&new| self.descends(new, old)),
                Promise::Raced(count) => races_run(stored) >= count,
                Promise::Distance(metres) => best >= Some(metres),
            };
            assert!(is_kept, "{promise:?} is lost");
        }
    }
}
