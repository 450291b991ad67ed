//! Checks the numbers of a file against the ranges that the simulation is built for.

use crate::Curve;
use std::ops::RangeInclusive;
use switchback_track::FileError;
use switchback_track::text::Document;

/// Checks the keys of one table of a file, and places any error on the key's line.
pub(crate) struct Limits<'a> {
    pub document: &'a Document,
    /// The dotted path of the table, or nothing for the top of the file.
    pub table: &'a str,
}

impl Limits<'_> {
    pub fn fault(&self, key: &str, cause: &str) -> FileError {
        let path = match self.table {
            "" => key.to_owned(),
            table => format!("{table}.{key}"),
        };
        self.document.fault(&path, format!("`{path}` {cause}"))
    }

    pub fn number(
        &self,
        key: &str,
        value: f32,
        range: RangeInclusive<f32>,
        unit: &str,
    ) -> Result<(), FileError> {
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
    ) -> Result<(), FileError> {
        curve.points().iter().try_for_each(|&[x, y]| {
            self.number(key, x, 0.0..=1000.0, "as the first number of a point")?;
            self.number(key, y, range.clone(), unit)
        })
    }
}
