//! Checks the numbers of a car or a rival against the ranges that the simulation is built for.

use crate::Curve;
use std::ops::RangeInclusive;
#[cfg(feature = "files")]
use switchback_track::{FileError, text::Document};

/// A value of a car or a rival that cannot be used. The message includes the cure.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{key}` {cause}")]
pub struct SpecError {
    key: String,
    cause: String,
}

impl SpecError {
    /// The value's dotted path, as in `front.grip`.
    pub fn key(&self) -> &str {
        &self.key
    }

    /// The same error, on the line of a file that has the key.
    #[cfg(feature = "files")]
    pub(crate) fn placed_in(&self, document: &Document) -> FileError {
        document.fault(&self.key, self.to_string())
    }
}

/// Checks the keys of one table.
pub(crate) struct Limits<'a> {
    /// The dotted path of the table, or nothing for the top of the file.
    pub table: &'a str,
}

impl Limits<'_> {
    pub fn fault(&self, key: &str, cause: &str) -> SpecError {
        let key = match self.table {
            "" => key.to_owned(),
            table => format!("{table}.{key}"),
        };
        let cause = cause.to_owned();
        SpecError { key, cause }
    }

    pub fn number(
        &self,
        key: &str,
        value: f32,
        range: RangeInclusive<f32>,
        unit: &str,
    ) -> Result<(), SpecError> {
        if range.contains(&value) {
            return Ok(());
        }
        let (least, most) = range.into_inner();
        let cause = format!(
            "has {value:?}, which is impossible; use a value from {least} to {most} {unit}"
        );
        Err(self.fault(key, cause.trim_end()))
    }

    pub fn curve(
        &self,
        key: &str,
        curve: &Curve,
        range: RangeInclusive<f32>,
        unit: &str,
    ) -> Result<(), SpecError> {
        curve.points().iter().try_for_each(|&[x, y]| {
            self.number(key, x, 0.0..=1000.0, "as the first number of a point")?;
            self.number(key, y, range.clone(), unit)
        })
    }
}
