//! Seeded random numbers for scenery and effects.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

/// A source of random numbers that repeats for the same seed.
#[derive(Clone)]
pub struct Random(Pcg32);

impl Random {
    /// The sequence of a seed.
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    /// A number drawn uniformly from `least..most`.
    pub fn between(&mut self, least: f32, most: f32) -> f32 {
        least + (most - least) * self.0.random::<f32>()
    }

    /// Whether something that has a probability happens this time.
    pub fn chance(&mut self, probability: f32) -> bool {
        self.between(0.0, 1.0) < probability
    }

    /// Any one of some items.
    ///
    /// # Panics
    /// If there are none.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.0.random_range(0..items.len())]
    }
}
