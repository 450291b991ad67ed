//! A race that is played back from recorded poses, with no physics.

use super::Race;
#[cfg(feature = "pieces")]
use super::RoadStreamer;
use crate::{Body, Controls};

/// What a recording says of a car at one tick.
pub(crate) struct RecordedState<'a> {
    pub body: Body,
    pub controls: Controls,
    pub progress: f64,
    pub lives: u32,
    pub laps: &'a [f64],
    pub finish: Option<f64>,
}

impl Race {
    /// Builds the road of a race that is on its grid again, from a list of its pieces, which
    /// another version of the generator may have picked. A list that the set cannot lay changes
    /// nothing.
    #[cfg(feature = "pieces")]
    pub(crate) fn with_scripted_road(self, pieces: &[(usize, bool)]) -> Self {
        let scripted = |streamer: &RoadStreamer| {
            let generator =
                switchback_track::Generator::scripted(streamer.generator().set().clone(), pieces)?;
            let specs = self.cars.iter().map(|car| car.spec.clone()).collect();
            Self::generated(self.course.world, generator, streamer.goal(), specs).ok()
        };
        // A generator that picks the same pieces also gives them their hazards.
        let differs = |streamer: &&RoadStreamer| {
            let (mut generator, set) = (streamer.generator().clone(), streamer.generator().set());
            let laid = streamer
                .live()
                .cloned()
                .chain(std::iter::repeat_with(|| generator.take()));
            !laid
                .zip(pieces)
                .all(|(placed, &piece)| (set.index_of(&placed), placed.is_reversed()) == piece)
        };
        self.streamer()
            .filter(differs)
            .and_then(scripted)
            .unwrap_or(self)
    }

    /// Advances by one tick, with each car put where its recording says, and a Survival's edge at a
    /// distance.
    pub(crate) fn stage<'a>(&mut self, edge: f64, cars: impl Iterator<Item = RecordedState<'a>>) {
        self.events.clear();
        if self.course.streamer.is_some() && self.time() >= 0.0 && !self.is_over() {
            self.build(Some(edge));
        }
        self.tick += 1;
        self.last_headway = self.tick;
        let time = self.time();
        for (car, staged) in self.cars.iter_mut().zip(cars) {
            car.stage(
                &self.course.road,
                self.line_profiles.forks.len(),
                &staged,
                time,
            );
        }
        self.order.update(&self.course.road, &self.cars);
    }
}
