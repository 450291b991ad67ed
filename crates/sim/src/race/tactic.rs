//! The move that a boost begins against another car.

use crate::digest::Digest;
use crate::{Blip, TICK};
use xxhash_rust::xxh64::Xxh64;

/// Seconds for which a boost makes a car ahead give room.
const ATTACK_TIME: f32 = 3.0;
/// Seconds for which a car covers the one that it blocks.
const BLOCK_TIME: f32 = 1.0;

/// A move on another car, which the autopilot carries out for a while after a boost.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Move {
    #[default]
    None,
    /// Get past whatever is ahead, for these seconds more.
    Attack(f32),
    /// Keep in front of the car with an id, for these seconds more.
    Block(usize, f32),
}

impl Digest for Move {
    fn digest(&self, hash: &mut Xxh64) {
        match *self {
            Self::None => 0_u8.digest(hash),
            Self::Attack(seconds) => seconds.digest(hash),
            Self::Block(car, seconds) => [car as f32, seconds].digest(hash),
        }
    }
}

impl Move {
    pub fn of(blip: Blip, other: usize) -> Self {
        match blip {
            Blip::Block => Self::Block(other, BLOCK_TIME),
            _ => Self::Attack(ATTACK_TIME),
        }
    }

    /// Seconds that are left of it. Of two cars that attack, the one that did so later has the way.
    pub fn seconds(self) -> f32 {
        match self {
            Self::None => 0.0,
            Self::Attack(seconds) | Self::Block(_, seconds) => seconds,
        }
    }

    pub fn after_tick(self) -> Self {
        match self {
            Self::Attack(seconds) if seconds > TICK => Self::Attack(seconds - TICK),
            Self::Block(car, seconds) if seconds > TICK => Self::Block(car, seconds - TICK),
            _ => Self::None,
        }
    }
}
