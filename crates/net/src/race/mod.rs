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
