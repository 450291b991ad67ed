//! A race that is acted out from a record, with no physics.

use super::{Race, Works};
use crate::{Body, Controls};

/// What a record says of a car at one tick.
pub(crate) struct Staged<'a> {
    pub body: Body,
    pub controls: Controls,
    pub progress: f64,
    pub lives: u32,
    pub laps: &'a [f64],
    pub finish: Option<f64>,
}

impl Race {
    /// Builds the road of a race that is on its grid again, from a list of its pieces, which another
    /// version of the generator may have picked. A list that the set cannot lay changes nothing.
    pub(crate) fn script_road(&mut self, pieces: &[(usize, bool)]) {
        let scripted = |works: &Works| {
            let generator =
                switchback_track::Generator::scripted(works.generator().set().clone(), pieces)?;
            let specs = self.cars.iter().map(|car| car.spec.clone()).collect();
            Self::generated(generator, works.goal(), specs).ok()
        };
        if let Some(race) = self.works().and_then(scripted) {
            *self = race;
        }
    }

    /// Moves on one tick, with each car as it is told to be.
    pub(crate) fn stage<'a>(&mut self, cars: impl Iterator<Item = Staged<'a>>) {
        self.events.clear();
        if self.course.works.is_some() && self.time() >= 0.0 && !self.is_over() {
            self.build();
        }
        self.tick += 1;
        self.last_headway = self.tick;
        let time = self.time();
        for (car, staged) in self.cars.iter_mut().zip(cars) {
            car.stage(&self.course.road, &staged, time);
        }
        self.order.update(&self.course.road, &self.cars);
    }
}
