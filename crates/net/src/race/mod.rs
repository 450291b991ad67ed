//! What every machine in a room agrees on: who races what, the log of their inputs, and the race that those give.

mod card;
mod lockstep;
mod log;

pub use card::{RaceCard, RaceRecord, Racer};
pub(crate) use lockstep::{Lockstep, Timeline};
pub use log::{Change, Input};
pub(crate) use log::{LogReader, LogWriter};

/// The most ticks of a race: an hour.
pub(crate) const MAX_TICKS: u32 = 3600 * switchback_sim::TICK_RATE;

/// A server runs this many ticks together, when the first of them is due. A race is then still in the processor's
/// cache for the rest, and the room wakes less often.
pub(crate) const BATCH: u32 = 4;
