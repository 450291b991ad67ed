//! What the player has won, and the cups that they are in the middle of.

use super::legacy_key;
use super::records::Record;
use crate::assets::road_key::RoadKey;
use crate::rules::{Cup, CupRun};

use crate::Medal;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use switchback_track::{Layout, Track};

/// The keys of `records/progress.toml`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// The player has finished a race, and so has had the first lesson.
    pub has_raced: bool,
    /// How many of the lessons that follow the first the player has had.
    #[serde(skip_serializing_if = "is_zero")]
    pub later_lessons: usize,
    /// The best place in each cup, by the cup's name.
    cups: BTreeMap<String, usize>,
    /// The best medal on each road, by its [`RoadKey`] or its [`legacy_key`].
    medals: BTreeMap<String, Medal>,
    /// The runs that are under way, at most one for each cup.
    runs: Vec<CupRun>,
    /// The latest finished run of each cup, by the cup's name.
    finished: BTreeMap<String, Finished>,
    /// The cups that the player has put together.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    own_cups: Vec<Cup>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Finished {
    /// How many times the cup has been finished.
    times: u32,
    #[serde(flatten)]
    run: CupRun,
}

fn is_zero(count: &usize) -> bool {
    *count == 0
}

/// Keeps the lesser of a value and the one that a map has for its key.
fn keep_least<T: Ord + Copy>(map: &mut BTreeMap<String, T>, key: &str, value: T) {
    let least = map.entry(key.to_owned()).or_insert(value);
    *least = value.min(*least);
}

impl Progress {
    /// The best medal on a track.
    pub fn medal(&self, track: &Track) -> Option<Medal> {
        self.medal_on(track.layout())
    }

    /// The best medal on a layout that needs no rounding.
    pub(crate) fn medal_on(&self, layout: &Layout) -> Option<Medal> {
        let keys = [RoadKey::of_layout(layout).to_string()]
            .into_iter()
            .chain(self.legacy_key(layout));
        keys.filter_map(|key| self.medals.get(&key).copied()).min()
    }

    /// Keeps a medal, if it is the best yet. A medal under the track's old key moves to the new one.
    pub fn note_medal(&mut self, track: &Track, medal: Medal) {
        let old = self
            .legacy_key(track.layout())
            .and_then(|key| self.medals.remove(&key));
        let key = RoadKey::of_track(track).to_string();
        keep_least(&mut self.medals, &key, medal.min(old.unwrap_or(medal)));
    }

    /// A track's old key, which is worked out only if some medal has one.
    fn legacy_key(&self, layout: &Layout) -> Option<String> {
        let is_old = |key: &String| !key.starts_with(RoadKey::PREFIX);
        self.medals.keys().find(|key| is_old(key))?;
        legacy_key::of_layout(layout)
    }

    /// The cups that the player has put together, in the order that they were.
    pub fn own_cups(&self) -> &[Cup] {
        &self.own_cups
    }

    /// Keeps a maker's cup, in place of any with the same level and roads.
    pub fn add_cup(&mut self, cup: Cup) {
        match self
            .own_cups
            .iter_mut()
            .find(|known| known.name == cup.name)
        {
            Some(known) => *known = cup,
            None => self.own_cups.push(cup),
        }
    }

    /// Takes a maker's cup off the list. Its results stay, and are its again if it is put back.
    pub fn remove_cup(&mut self, cup: &Cup) {
        self.own_cups.retain(|known| known.name != cup.name);
    }

    fn has_cup(&self, cup: &Cup) -> bool {
        self.own_cups.iter().any(|known| known.name == cup.name)
    }

    /// The best place in a cup, from 1.
    pub fn place(&self, cup: &Cup) -> Option<usize> {
        self.cups.get(&*cup.name).copied()
    }

    /// A cup as it was left, or else from its start.
    pub fn run(&self, cup: &Cup) -> CupRun {
        let stored = self.runs.iter().find(|run| run.is_under_way(cup));
        let mut run = stored.map_or_else(|| CupRun::new(cup), |run| run.clone().of(cup));
        run.attempt = self.finished.get(&*cup.name).map_or(0, |last| last.times);
        run
    }

    /// The runs of a cup whose results are stored: any that is under way, and the latest to be finished.
    pub(crate) fn stored_runs(&self, cup: &Cup) -> impl Iterator<Item = &CupRun> {
        let under_way = self.runs.iter().find(|run| run.is_under_way(cup));
        under_way
            .into_iter()
            .chain(self.finished.get(&*cup.name).map(|last| &last.run))
    }

    /// Whether any medal has been won.
    pub(crate) fn has_medals(&self) -> bool {
        !self.medals.is_empty()
    }

    /// Gives up the run of a cup that is under way, so that the cup starts again. Its best place stays.
    pub fn abandon(&mut self, cup: &Cup) {
        self.runs.retain(|run| !run.is_under_way(cup));
    }

    /// What has become of a run: its finished form if it was the latest to be finished and no other
    /// has begun, or else the run that is under way.
    pub fn sequel(&self, run: &CupRun) -> CupRun {
        let current = self.run(run.cup());
        match self.finished.get(&*run.cup().name) {
            Some(last) if run.attempt < last.times && current.round() == 0 => {
                let mut finished = last.run.clone().of(run.cup());
                finished.attempt = last.times - 1;
                finished
            }
            _ => current,
        }
    }

    /// Adds the races of a run that the stored run lacks, and says whether there were any. Stored
    /// results stand, and a run that has since been finished adds nothing.
    pub(super) fn extend(&mut self, run: &CupRun) -> bool {
        let mut stored = self.run(run.cup()).with_player(run.player());
        let adds = run.attempt >= stored.attempt
            && run.player() == stored.player()
            && run.round() > stored.round();
        if adds {
            let rest = &run.results[stored.round()..];
            stored.results.extend_from_slice(rest);
            self.put(stored);
        }
        adds
    }

    /// Makes a run the stored one of its cup. A finished run also counts towards the best place.
    pub(super) fn put(&mut self, run: CupRun) {
        let cup = &run.cup().clone();
        if run.is_over() {
            self.runs.retain(|known| !known.is_under_way(cup));
            keep_least(&mut self.cups, &cup.name, run.place());
            let times = run.attempt.saturating_add(1);
            self.finished
                .insert(cup.name.to_string(), Finished { times, run });
        } else if let Some(known) = self.runs.iter_mut().find(|known| known.is_under_way(cup)) {
            *known = run;
        } else {
            self.runs.push(run);
        }
    }

    /// Sets the best place in a cup, even to a worse one.
    pub(super) fn set_place(&mut self, cup: &Cup, place: Option<usize>) {
        match place {
            Some(place) => self.cups.insert(cup.name.to_string(), place),
            None => self.cups.remove(&*cup.name),
        };
    }

    /// Whether there is any medal or cup result.
    pub(super) fn has_results(&self) -> bool {
        !(self.cups.is_empty()
            && self.medals.is_empty()
            && self.runs.is_empty()
            && self.own_cups.is_empty())
    }

    /// Keeps the better of each medal and place that either has won.
    fn merge_awards(&mut self, other: &Self) {
        self.has_raced |= other.has_raced;
        self.later_lessons = self.later_lessons.max(other.later_lessons);
        for (cup, &place) in &other.cups {
            keep_least(&mut self.cups, cup, place);
        }
        for (road, &medal) in &other.medals {
            keep_least(&mut self.medals, road, medal);
        }
    }

    /// Takes in what another tab did while it had not seen this progress, which turned `base` into
    /// `other`. Where both raced the same round of a cup, the result that is already here stands.
    pub(super) fn merge_concurrent(&mut self, base: &Self, other: &Self) {
        let own = self.clone();
        self.merge_awards(other);
        self.own_cups
            .retain(|cup| other.has_cup(cup) || !base.has_cup(cup));
        for cup in other
            .own_cups
            .iter()
            .filter(|cup| !base.own_cups.contains(cup))
        {
            self.add_cup(cup.clone());
        }
        for cup in Cup::every().iter().chain(&other.own_cups) {
            let state = |of: &Self| {
                (
                    of.place(cup),
                    of.run(cup),
                    of.finished.get(&*cup.name).cloned(),
                )
            };
            let (place, run, finished) = state(other);
            let is_untouched = state(&own) == state(base);
            if state(other) == state(base) {
                self.set_place(cup, own.place(cup));
            } else if is_untouched || run.attempt > own.run(cup).attempt {
                self.runs.retain(|known| !known.is_under_way(cup));
                self.runs.extend(Some(run).filter(|run| run.round() > 0));
                self.finished
                    .extend(finished.map(|last| (cup.name.to_string(), last)));
                if is_untouched {
                    // An amended result can have made the place worse.
                    self.set_place(cup, place.or(own.place(cup)));
                }
            } else {
                self.extend(&run);
            }
        }
    }
}

impl Record for Progress {
    const FILE: &str = "progress.toml";

    /// Takes in the progress of a backup: the better of each award, and the further run of each cup unless it has
    /// fewer points.
    fn merge(&mut self, other: Self) {
        for cup in &other.own_cups {
            if !self.has_cup(cup) {
                self.own_cups.push(cup.clone());
            }
        }
        for cup in Cup::every().iter().chain(&other.own_cups) {
            let (own, mut theirs) = (self.run(cup), other.run(cup));
            let points = |run: &CupRun| {
                (0..run.round())
                    .map(|round| run.points(round, run.player()))
                    .sum::<u32>()
            };
            let is_better = theirs.round() > own.round() && points(&theirs) >= points(&own);
            // A cup that has since been won is not opened again.
            if is_better && (own.round() > 0 || self.place(cup) != Some(1)) {
                theirs.attempt = own.attempt;
                self.put(theirs);
            }
        }
        self.merge_awards(&other);
    }
}
