//! Small tables of named columns that are not circuits, however a spreadsheet saved them.

use super::number;
use super::rows::{Row, Table};
use crate::FileError;
use crate::text::source;

/// One cell of a table.
#[derive(Clone, Copy, Debug)]
pub struct Cell<'a>(&'a str);

impl Cell<'_> {
    /// Its text, trimmed.
    pub fn text(&self) -> &str {
        self.0
    }

    /// Its value, if it is a number.
    pub fn number(&self) -> Option<f64> {
        number::parse(self.0)
    }
}

/// Gives `take` the cells under some headings, for each row of a table, and stops at the first cause
/// that it returns.
///
/// The headings may be in any order and letter case, under a title, and among others. Blank rows
/// and comments are skipped. A table with no header must have just those columns, in that order.
pub fn read_table<const N: usize>(
    bytes: &[u8],
    headings: [&str; N],
    mut take: impl FnMut([Cell; N]) -> Result<(), String>,
) -> Result<(), FileError> {
    let text = source(bytes)?;
    let columns_of = |row: &Row| {
        let find = |heading| {
            row.cells()
                .position(|cell| cell.eq_ignore_ascii_case(heading))
        };
        let found = headings.map(find);
        found
            .iter()
            .all(Option::is_some)
            .then(|| found.map(Option::unwrap_or_default))
    };
    let table = Table::new(&text, |row| columns_of(row).is_some())?;
    let sample = table.sample();
    let header = (1..)
        .zip(&sample)
        .find_map(|(rows, row)| Some((rows, columns_of(row)?)));
    let is_bare = sample
        .first()
        .is_some_and(|row| row.has_number() && row.len() == N);
    let (skipped, columns) = header
        .or(is_bare.then(|| (0, std::array::from_fn(|column| column))))
        .ok_or_else(|| {
            FileError::new(format!(
                "the table needs the header `{}`",
                headings.join(",")
            ))
        })?;
    // A row of units may follow the header.
    let has_units = sample.get(skipped).is_some_and(|row| !row.has_number());
    let skipped = skipped + usize::from(has_units);
    for row in table.rows().skip(skipped).filter(|row| !row.is_comment()) {
        take(columns.map(|column| Cell(row.cell(column))))
            .map_err(|cause| FileError::new(cause).at(&text, row.offset(&text)))?;
    }
    Ok(())
}
