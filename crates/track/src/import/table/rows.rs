//! Splits a table into rows and cells, one row at a time, so that a long log is never copied.

use super::number;
use crate::FileError;
use crate::import::{MAX_FIXES, too_many_fixes};
use csv::StringRecord;

/// The most bytes in a row.
const LONGEST_ROW: usize = 1 << 20;
/// How many rows are looked at to find the delimiter and the header.
const SAMPLE: usize = 400;

/// One line of a table.
#[derive(Clone, Default)]
pub(super) struct Row(StringRecord);

impl Row {
    /// The offset of the row's first byte in the file.
    pub fn offset(&self, text: &str) -> usize {
        let start = self.0.position().map_or(0, |own| own.byte() as usize);
        let blanks = text
            .bytes()
            .skip(start)
            .take_while(|byte| b"\r\n".contains(byte));
        start + blanks.count()
    }

    /// A cell, trimmed. One past the row's end is empty.
    pub fn cell(&self, column: usize) -> &str {
        let cell = self.0.get(column).unwrap_or_default();
        cell.trim().trim_matches('"').trim()
    }

    /// How many cells there are, but for the empty ones at the end.
    pub fn len(&self) -> usize {
        let last = (0..self.0.len()).rfind(|&column| !self.cell(column).is_empty());
        last.map_or(0, |last| last + 1)
    }

    pub fn cells(&self) -> impl Iterator<Item = &str> {
        (0..self.len()).map(|column| self.cell(column))
    }

    fn numbers(&self) -> impl Iterator<Item = f64> {
        self.cells().filter_map(number::parse)
    }

    pub fn has_number(&self) -> bool {
        self.numbers().next().is_some()
    }

    /// Whether at least two cells are numbers, which a title or a header never has.
    pub fn is_data(&self) -> bool {
        !self.is_comment() && self.numbers().nth(1).is_some()
    }

    /// A spreadsheet's `#N/A` or `#####` beside numbers is a fault in the data, not a comment.
    pub fn is_comment(&self) -> bool {
        let Some(first) = self.cell(0).strip_prefix('#') else {
            return false;
        };
        let is_error = first.starts_with(|c: char| c == '#' || c.is_uppercase());
        !(is_error && self.has_number())
    }
}

/// A text, and the byte that parts its cells.
#[derive(Clone, Copy)]
pub(super) struct Table<'a> {
    pub text: &'a str,
    delimiter: u8,
}

impl<'a> Table<'a> {
    /// Finds the delimiter: the first that gives rows of numbers, or else a row that `is_header`.
    pub fn new(text: &'a str, is_header: impl Fn(&Row) -> bool) -> Result<Self, FileError> {
        let mark = if text.contains('\n') { '\n' } else { '\r' };
        for (count, line) in text.split(mark).enumerate() {
            if line.len() > LONGEST_ROW {
                return Err(FileError::new(
                    "this is not a table: a row is over 1 MB long",
                ));
            } else if count > MAX_FIXES + SAMPLE {
                return Err(too_many_fixes());
            }
        }
        // Commas come after the others, since they may also be decimal marks.
        let tables = [b';', b'\t', b'|', b',', b' '].map(|delimiter| Self { text, delimiter });
        let start = |table: &Self| Self {
            text: &text[..text.floor_char_boundary(4 * LONGEST_ROW)],
            ..*table
        };
        let has_numbers = |table: &&Self| {
            let sample = start(table).sample();
            let data = sample.iter().skip_while(|row| !row.is_data());
            let data: Vec<&Row> = data.filter(|row| !row.is_comment()).collect();
            2 * data.iter().filter(|row| row.is_data()).count() > data.len()
        };
        let has_header = |table: &&Self| start(table).sample().iter().any(&is_header);
        let both = |table: &&Self| has_numbers(table) && has_header(table);
        let found = (tables.iter().find(both))
            .or_else(|| tables.iter().find(has_numbers))
            .or_else(|| tables.iter().find(has_header));
        Ok(*found.unwrap_or(&tables[3]))
    }

    /// The first rows that are not blank.
    pub fn sample(self) -> Vec<Row> {
        self.rows().take(SAMPLE).collect()
    }

    /// The rows that are not blank.
    pub fn rows(self) -> impl Iterator<Item = Row> + 'a {
        let mut cursor = self.cursor();
        std::iter::from_fn(move || cursor.next().cloned())
    }

    pub fn cursor(self) -> Cursor<'a> {
        let reader = csv::ReaderBuilder::new()
            .delimiter(self.delimiter)
            .has_headers(false)
            .flexible(true)
            .from_reader(self.text.as_bytes());
        Cursor {
            reader,
            row: Row::default(),
            is_spaced: self.delimiter == b' ',
        }
    }
}

/// Goes through the rows that are not blank, and holds only one at a time.
pub(super) struct Cursor<'a> {
    reader: csv::Reader<&'a [u8]>,
    row: Row,
    /// Whether cells are parted by any number of spaces.
    is_spaced: bool,
}

impl Cursor<'_> {
    pub fn next(&mut self) -> Option<&Row> {
        // Valid text, read from memory with rows of any length, gives no errors.
        while self.reader.read_record(&mut self.row.0).ok()? {
            if self.is_spaced && self.row.0.iter().any(str::is_empty) {
                let position = self.row.0.position().cloned();
                self.row.0 = self.row.0.iter().filter(|cell| !cell.is_empty()).collect();
                self.row.0.set_position(position);
            }
            if self.row.len() > 0 {
                return Some(&self.row);
            }
        }
        None
    }
}
