//! A drive of the one button as a table: one row for each time that it went down or up.

use crate::{ContentError, Files};
use std::fmt;
use std::path::Path;
use switchback_sim::{Controls, Driver, Race};
use switchback_track::{Cell, read_table};

/// The furthest that a row's tick may be from the green light, which is over three months.
const MAX_TICK: f64 = 1e9;

/// Each change of the one button, with its tick from the green light. The button is up until the
/// first. As a [`Driver`] it presses the button just so, and its [`Display`](fmt::Display) is its
/// CSV file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Presses(Vec<(i64, bool)>);

impl Presses {
    /// Reads a table with the columns `tick` and `down`.
    pub fn read(files: &dyn Files, path: &Path) -> Result<Self, ContentError> {
        let (mut presses, mut last) = (Self::default(), i64::MIN);
        read_table(&files.read(path)?, ["tick", "down"], |[tick, down]| {
            let tick = (whole_number(tick, last))
                .filter(|tick| tick.fract() == 0.0 && tick.abs() <= MAX_TICK)
                .ok_or("`tick` must be a whole number of ticks from the green light, 120 to the second, and within a billion")?
                as i64;
            if tick < last {
                return Err(format!("tick {tick} comes after tick {last}; put the rows in order"));
            }
            last = tick;
            presses.note(tick, is_down(down).ok_or("`down` must be 1 or 0")?);
            Ok(())
        })
        .map_err(|error| ContentError::file(path, error))?;
        Ok(presses)
    }

    /// Notes how the button is at a tick, which is no earlier than the last.
    pub fn note(&mut self, tick: i64, is_down: bool) {
        if self.is_down(tick) != is_down {
            self.0.push((tick, is_down));
        }
    }

    /// Whether the button is down at a tick.
    pub fn is_down(&self, tick: i64) -> bool {
        let changes = self.0.partition_point(|change| change.0 <= tick);
        changes > 0 && self.0[changes - 1].1
    }
}

/// A cell that should hold a whole number, in which a mark before three digits may part the thousands.
/// `2.000` is 2 only if that is no less than the number before it.
fn whole_number(cell: Cell, before: i64) -> Option<f64> {
    let plain = cell.number()?;
    let is_grouped = cell
        .text()
        .rsplit_once(['.', ','])
        .is_some_and(|(_, last)| last.len() == 3);
    let is_plausible = plain.fract() == 0.0 && plain >= before as f64;
    let thousands = is_grouped && plain.abs() < 1000.0 && !is_plausible;
    Some(if thousands {
        (1000.0 * plain).round()
    } else {
        plain
    })
}

fn is_down(cell: Cell) -> Option<bool> {
    match (cell.number(), &*cell.text().to_lowercase()) {
        (Some(1.0), _) | (_, "true" | "yes" | "down") => Some(true),
        (Some(0.0), _) | (_, "false" | "no" | "up") => Some(false),
        _ => None,
    }
}

impl Driver for Presses {
    fn drive(&mut self, race: &Race, _: usize, _: Controls) -> Controls {
        Controls::button(self.is_down(race.ticks()))
    }
}

impl fmt::Display for Presses {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "tick,down")?;
        self.0
            .iter()
            .try_for_each(|&(tick, is_down)| writeln!(f, "{tick},{}", u8::from(is_down)))
    }
}
