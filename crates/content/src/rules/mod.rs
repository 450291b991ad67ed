//! What decides a race and what it wins: modes, entry lists, medals, cups and a driver's logbook.

mod cups;
pub(crate) mod day;
pub(crate) mod entry;
mod logbook;
pub(crate) mod medals;
pub(crate) mod mode;
mod series;

pub use cups::POINTS;
pub use cups::{Cup, CupRun};
pub use day::{Day, DayError};
pub use logbook::Logbook;
pub use mode::{ModeRules, Objective};
pub use series::Series;
