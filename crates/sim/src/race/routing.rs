//! Which road a car is on: the main road, or the route of one of its forks.

use crate::digest::digest_fields;
use switchback_track::{Fork, Road};

/// A car's route. Its place is in metres along that, and only its progress is along the main road.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Routing {
    /// The index of the fork whose route the car is on.
    pub fork: Option<usize>,
    /// On a fork's route, the metres of the laps that came before.
    pub laps: f64,
    /// Whether the driver has chosen the side road of the fork ahead.
    pub is_chosen: bool,
    /// Whether the car has got far enough down this side road for it to count as taken.
    pub is_counted: bool,
}

digest_fields!(Routing {
    fork,
    laps,
    is_chosen,
    is_counted
});

impl Routing {
    /// The route of a fork, for a car that has covered some distance of the main road.
    pub fn onto(fork: usize, main: &Road, progress: f64) -> Self {
        Self {
            fork: Some(fork),
            laps: progress - main.wrapped(progress),
            ..Self::default()
        }
    }

    #[inline]
    pub fn fork<'a>(&self, main: &'a Road) -> Option<&'a Fork> {
        self.fork.map(|index| &main.forks()[index])
    }

    /// The road that the car's place is on.
    #[inline]
    pub fn road<'a>(&self, main: &'a Road) -> &'a Road {
        self.fork(main).map_or(main, Fork::route)
    }

    /// The distance along the main road, counted on from lap to lap, that is level with one along the
    /// route.
    #[inline]
    pub fn progress(&self, main: &Road, distance: f64) -> f64 {
        self.fork(main)
            .map_or(distance, |fork| self.laps + fork.progress(distance))
    }

    /// The inverse of [`Routing::progress`].
    pub fn distance(&self, main: &Road, progress: f64) -> f64 {
        self.fork(main)
            .map_or(progress, |fork| fork.distance(progress - self.laps))
    }
}
