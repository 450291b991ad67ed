//! A driver's habits, and the seeded chance behind them.

use crate::RivalSpec;
use xxhash_rust::xxh64::xxh64;

/// The most marked thing about how a rival races, which a player can learn to expect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Habit {
    /// It spends its boosts on other cars, and shoves one that is beside it.
    Shoves,
    /// It answers an attack with a boost of its own.
    Blocks,
    /// It keeps its boosts for where they gain most.
    Saves,
    /// It spends each boost as soon as it has one.
    Spends,
    /// It makes room at once for a car behind.
    GivesWay,
    /// It does none of those.
    Steady,
}

impl RivalSpec {
    /// Its habit, which follows from its `aggression` and its `patience`.
    pub fn habit(&self) -> Habit {
        match (self.aggression, self.patience) {
            (0.7.., _) => Habit::Shoves,
            (0.55.., _) => Habit::Blocks,
            (..=0.1, _) => Habit::GivesWay,
            (_, 0.9..) => Habit::Saves,
            (_, ..=0.1) => Habit::Spends,
            _ => Habit::Steady,
        }
    }

    /// This driver's pace, with the `aggression` and the `patience` of another.
    pub fn with_habit_of(&self, other: &Self) -> Self {
        let mut spec = self.clone();
        (spec.aggression, spec.patience) = (other.aggression, other.patience);
        spec
    }
}

/// A pseudo-random number from 0 to 1 that depends only on the seed and the key.
pub(super) fn hashed_fraction(seed: u64, key: [u64; 3]) -> f32 {
    (xxh64(key.map(u64::to_le_bytes).as_flattened(), seed) >> 40) as f32 / (1 << 24) as f32
}
