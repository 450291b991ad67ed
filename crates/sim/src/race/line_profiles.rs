//! The racing line of a race's road, and each kind of car's speeds along it.

use crate::{CarSpec, SpeedProfile};
use std::sync::Arc;
use switchback_track::{RacingLine, Road};

/// Metres from the racing line to the edges: a little over half the width of a wide car.
const MARGIN: f32 = 1.8;

#[derive(Clone)]
pub(super) struct LineProfiles {
    pub line: RacingLine,
    profiles: Vec<(Arc<CarSpec>, SpeedProfile)>,
    /// Each car's index in `profiles`.
    kinds: Vec<usize>,
    /// The distance of the road's end when the line was last brought up to date.
    end: f64,
    /// The same for the route of each fork.
    pub forks: Vec<Arc<LineProfiles>>,
    /// Whether the road grows, in which case its lines are fitted more quickly.
    grows: bool,
}

impl LineProfiles {
    pub fn new(road: &Road, grows: bool, specs: &[Arc<CarSpec>]) -> Self {
        let mut line_profiles = Self::fitted(road, grows);
        line_profiles.assign(road, specs.iter());
        line_profiles
    }

    /// The lines of a road and of its forks, with no profiles yet.
    fn fitted(road: &Road, grows: bool) -> Self {
        let mut line = if grows {
            RacingLine::growing(road, MARGIN)
        } else {
            RacingLine::new(road, MARGIN)
        };
        if grows {
            line.follow(road);
        }
        let forks = road
            .forks()
            .iter()
            .map(|fork| Arc::new(Self::fitted(fork.route(), grows)));
        Self {
            line,
            profiles: Vec::new(),
            kinds: Vec::new(),
            end: road.end(),
            forks: forks.collect(),
            grows,
        }
    }

    /// Gives each car, by id, the profile of its kind.
    pub fn assign<'a>(&mut self, road: &Road, specs: impl Iterator<Item = &'a Arc<CarSpec>>) {
        let mut known = std::mem::take(&mut self.profiles);
        self.kinds.clear();
        for spec in specs {
            let kind = self
                .profiles
                .iter()
                .position(|(other, _)| other == spec)
                .unwrap_or_else(|| {
                    let old = known
                        .iter()
                        .position(|(other, _)| other == spec)
                        .map(|index| known.swap_remove(index));
                    self.profiles.push(old.unwrap_or_else(|| {
                        (spec.clone(), SpeedProfile::new(road, &self.line, spec))
                    }));
                    self.profiles.len() - 1
                });
            self.kinds.push(kind);
        }
        for index in 0..self.forks.len() {
            self.assign_fork(road, index);
        }
    }

    /// Works out the profiles along a fork's route, which cars come onto at the main road's speeds.
    fn assign_fork(&mut self, road: &Road, index: usize) {
        let (route, fork) = (
            road.forks()[index].route(),
            Arc::make_mut(&mut self.forks[index]),
        );
        let node = self.line.node_at(route.start()).0;
        let along = |(spec, main): &(Arc<CarSpec>, SpeedProfile)| {
            (
                spec.clone(),
                SpeedProfile::entered_at(main.speeds()[node], route, &fork.line, spec),
            )
        };
        fork.profiles = self.profiles.iter().map(along).collect();
        fork.kinds.clone_from(&self.kinds);
    }

    pub fn profile(&self, car: usize) -> &SpeedProfile {
        &self.profiles[self.kinds[car]].1
    }

    pub fn is_behind(&self, road: &Road) -> bool {
        self.end < road.end() || self.forks.len() < road.forks().len()
    }

    pub fn follow(&mut self, road: &Road) {
        self.end = road.end();
        self.line.follow(road);
        for (spec, profile) in &mut self.profiles {
            profile.follow(road, &self.line, spec);
        }
        for (index, fork) in road.forks().iter().enumerate().skip(self.forks.len()) {
            self.forks
                .push(Arc::new(Self::fitted(fork.route(), self.grows)));
            self.assign_fork(road, index);
        }
    }
}
