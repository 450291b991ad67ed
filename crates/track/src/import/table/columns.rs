//! Finds a table's header, and which of its columns a road is made from.

use super::heading::{self, Axis, Heading, Line, Meaning};
use super::number;
use super::rows::{Row, Table};
use crate::import::ImportNote;
use crate::text::printable;
use crate::{FileError, ImportChoice, ImportOptions, Point, Reading};
use std::collections::BTreeMap;

pub(super) const EXAMPLE_HEADER: &str = "x_m,y_m,w_tr_right_m,w_tr_left_m";
const SKIPS: [&str; 3] = ["", "-", "skip"];

/// Where a value stands in a row, and the metres or the degrees in one of its units.
#[derive(Clone, Copy)]
pub(super) struct Column {
    pub index: usize,
    pub unit: Option<f64>,
    /// Whether its name is a single letter, which says little of what it measures.
    is_letter: bool,
}

#[derive(Default)]
pub(super) struct Columns {
    found: BTreeMap<Meaning, Column>,
    /// The names of the columns of numbers that stand for nothing that a road has.
    others: Vec<String>,
    /// The offset in the file of the first byte after the header.
    pub start: usize,
    /// The circuit's name, if the rows above the header give it.
    pub title: String,
}

/// An error that `--columns` would settle, given what each choice of columns means.
pub(super) fn ambiguous(
    cause: &str,
    options: &ImportOptions,
    choices: [(Reading, &str); 2],
) -> FileError {
    let flags = choices
        .each_ref()
        .map(|(reading, columns)| format!("--columns {columns} for {reading}"));
    let choices = choices.map(|(reading, columns)| ImportChoice {
        reading,
        options: ImportOptions {
            columns: Some(columns.to_owned()),
            ..options.clone()
        },
    });
    FileError::new(format!("{cause}; add {}", flags.join(", or "))).offering(choices.into())
}

/// A header's names. A `#` that stands alone before them only marks the row as a comment.
fn names(row: &Row) -> Vec<&str> {
    let names = row.cells().skip_while(|cell| *cell == "#");
    names.take(5000).collect()
}

/// Whether a row names the two columns of a plan.
pub(super) fn is_header(row: &Row) -> bool {
    !row.is_data() && Columns::named(&names(row), &[]).has_plan()
}

/// Whether a column only counts the rows, as a data frame's index does.
fn counts(rows: &[&Row], column: usize) -> bool {
    let step = |pair: &[&Row]| {
        let [a, b] = [0, 1].map(|row| pair[row].cell(column).parse::<u32>().ok());
        b?.checked_sub(a?)
    };
    rows.len() > 2 && rows[1..].windows(2).all(|pair| step(pair) == Some(1))
}

impl Columns {
    /// The columns of a table, from `--columns`, from its header, or from its shape.
    pub fn of(table: Table, options: &ImportOptions) -> Result<Self, FileError> {
        let mut sample = table.sample();
        let mut start = 0;
        // A data frame numbers the columns that it has no names for.
        if let Some(first) = sample.first()
            && first.cells().take(3).eq(["", "0", "1"])
        {
            start = sample.remove(0).offset(table.text) + 1;
        }
        // A logger's preamble may name a latitude too, so the header is the last before the data.
        let is_filled = |pair: &[Row]| {
            pair.iter()
                .all(|row| row.is_data() && row.len() == pair[0].len())
        };
        let first_header = sample.iter().position(is_header).unwrap_or(0);
        let body = sample[first_header..].windows(3).position(is_filled);
        let above = body.map_or(sample.len(), |body| first_header + body);
        let header = sample[..above].iter().rposition(is_header);
        let below = &sample[header.map_or(0, |header| header + 1)..];
        let data: Vec<&Row> = below.iter().filter(|row| row.is_data()).collect();

        let mut columns = match (&options.columns, header) {
            (Some(list), _) => Self::listed(list)?,
            (None, Some(header)) => {
                let mut names = names(&sample[header]);
                // R's `write.table` gives the column of row names no heading.
                if data.iter().all(|row| row.len() == names.len() + 1) && counts(&data, 0) {
                    names.insert(0, "");
                }
                let mut columns = Self::named(&names, below);
                columns.note_others(&names, &data);
                columns
            }
            (None, None) => Self::unnamed(table, &sample, &data, options)?,
        };
        columns.start = match header {
            Some(header) => sample[header].offset(table.text) + 1,
            None if let Some(first) = sample[above..].first().filter(|_| body.is_some()) => {
                // With no header, the data starts at the first of the rows that look like its body.
                let is_like = |row: &&Row| row.is_data() && 2 * row.len() > first.len();
                let run = sample[..above]
                    .iter()
                    .rev()
                    .take_while(|row| is_like(row) || row.is_comment());
                run.last().unwrap_or(first).offset(table.text).max(start)
            }
            None => data.first().map_or(start, |row| row.offset(table.text)),
        };
        let is_title = |row: &&Row| {
            ["track name", "track", "venue", "circuit"].contains(&&*row.cell(0).to_lowercase())
        };
        let title = sample[..header.unwrap_or(0)].iter().find(is_title);
        columns.title = title.map_or("", |row| row.cell(1)).to_owned();
        Ok(columns)
    }

    /// The best column for each meaning, judged by its name and by the rows below the header.
    fn named(names: &[&str], below: &[Row]) -> Self {
        let units = below.first().filter(|row| !row.has_number());
        let data: Vec<&Row> = below.iter().filter(|row| row.is_data()).collect();
        let mut ranked = Vec::new();
        for (index, name) in names.iter().enumerate() {
            let Some(heading) = Heading::of(name) else {
                continue;
            };
            let stated = units.map_or("", |row| row.cell(index)).to_lowercase();
            let stated = stated.trim_matches(['(', ')', '[', ']']);
            let is_force = ["g", "m/s2", "m/s²", "m/s^2", "m/s/s", "deg/s"].contains(&stated);
            let has_value = |row: &&Row| number::angle(row.cell(index)).is_some_and(f64::is_normal);
            let worth = (
                !counts(&data, index),
                data.iter().any(has_value),
                heading.rank,
            );
            let unit = heading.unit.or(heading::unit(stated));
            if !is_force {
                ranked.push((
                    worth,
                    heading.meaning,
                    Column {
                        index,
                        unit,
                        is_letter: name.len() == 1,
                    },
                ));
            }
        }
        ranked.sort_by_key(|(worth, _, column)| (*worth, std::cmp::Reverse(column.index)));
        Self {
            found: ranked.into_iter().map(|own| (own.1, own.2)).collect(),
            ..Self::default()
        }
    }

    fn note_others(&mut self, names: &[&str], data: &[&Row]) {
        let is_other = |&(index, name): &(usize, &&str)| {
            let is_number = |row: &&Row| number::parse(row.cell(index)).is_some();
            let is_time = name.to_lowercase().contains("time");
            Heading::of(name).is_none()
                && !SKIPS.contains(name)
                && !is_time
                && data.first().is_some_and(is_number)
                && !counts(data, index)
        };
        let others = names.iter().enumerate().filter(is_other).take(6);
        self.others = others.map(|(_, name)| printable(name, 30)).collect();
    }

    /// The columns that `--columns` names.
    fn listed(list: &str) -> Result<Self, FileError> {
        let names: Vec<&str> = list.split(',').map(str::trim).collect();
        let columns = Self::named(&names, &[]);
        let used = names.iter().filter(|name| !SKIPS.contains(name));
        match columns.has_plan() && used.count() == columns.found.len() {
            true => Ok(columns),
            false => Err(FileError::new(
                "--columns names each column in order: x and y, or lon and lat, and any of height, width, right and left, or skip",
            )),
        }
    }

    /// The columns of rows that have no header, if there is only one thing that they can be.
    fn unnamed(
        table: Table,
        sample: &[Row],
        data: &[&Row],
        options: &ImportOptions,
    ) -> Result<Self, FileError> {
        let Some(first) = data.first() else {
            return Err(FileError::new(format!(
                "there are no rows of numbers; a circuit has the columns {EXAMPLE_HEADER}"
            )));
        };
        let placed = |error: FileError, row: &Row| error.at(table.text, row.offset(table.text));
        let count = data[data.len() / 2].len();
        let mut above = sample
            .iter()
            .take_while(|row| !row.is_data() || row.len() != count);
        if let Some(heading) = above.find(|row| row.len() == count && !row.has_number()) {
            let cause = format!(
                "no columns are named x and y, or lon and lat; name them as in {EXAMPLE_HEADER}, or with --columns"
            );
            return Err(placed(FileError::new(cause), heading));
        }
        let is_width = |row: Row| {
            let value = number::parse(row.cell(2)).filter(|_| row.is_data());
            value.is_none_or(|value| Point::WIDTHS.contains(&value))
        };
        match count {
            3.. if data.len() > 9 && counts(data, 0) => Err(FileError::new(
                "the first column only counts the rows; name the columns with a flag such as --columns skip,x,y",
            )),
            2 => Self::listed("x,y"),
            3 if !table.rows().all(is_width) => Self::listed("x,y,height"),
            3 => Err(ambiguous(
                "there is no header to say what the third column is",
                options,
                [
                    (Reading::Heights, "x,y,height"),
                    (Reading::Widths, "x,y,width"),
                ],
            )),
            4 => Self::listed("x,y,right,left"),
            count => Err(FileError::new(format!(
                "there is no header to name these {count} columns; name them with a flag such as --columns x,y,right,left,height"
            ))),
        }
        .map_err(|error| placed(error, first))
    }

    pub fn get(&self, meaning: Meaning) -> Option<Column> {
        self.found.get(&meaning).copied()
    }

    /// The east and north columns of a line, in degrees or in metres. A north column that counts
    /// southwards has a negative unit.
    pub fn plan(&self, line: Line, in_degrees: bool) -> Option<[Column; 2]> {
        let axis = |axis| self.get(Meaning::Position(line, axis));
        if in_degrees {
            return Some([axis(Axis::Longitude)?, axis(Axis::Latitude)?]);
        }
        let south = axis(Axis::South).map(|column| Column {
            unit: Some(-column.unit.unwrap_or(1.0)),
            ..column
        });
        Some([axis(Axis::X)?, axis(Axis::Y).or(south)?])
    }

    /// Whether there are columns for a centre line, or for both edges.
    pub fn has_lines(&self, in_degrees: bool) -> bool {
        let has = |line| self.plan(line, in_degrees).is_some();
        has(Line::Centre) || (has(Line::Left) && has(Line::Right))
    }

    /// Whether the height is the column after a pair of x and y.
    pub fn is_height_of_unused_plan(&self) -> bool {
        let height = self.get(Meaning::Position(Line::Centre, Axis::Height));
        let plan = self.plan(Line::Centre, false).zip(height);
        plan.is_some_and(|([_, y], z)| z.index == y.index + 1 && z.is_letter)
    }

    fn has_plan(&self) -> bool {
        self.has_lines(true) || self.has_lines(false)
    }

    /// Names the columns of numbers that are passed over, if one of them could be the heights.
    pub fn note(&self) -> Option<ImportNote> {
        let is_height = |meaning: &Meaning| matches!(meaning, Meaning::Position(_, Axis::Height));
        let is_worth_it = !self.others.is_empty() && !self.found.keys().any(is_height);
        is_worth_it.then(|| ImportNote::UnusedColumns(self.others.clone()))
    }

    /// The `--columns` that would read x, y and the height as three other things.
    pub fn renamed(&self, [x, y, height]: [Axis; 3]) -> String {
        let mut words = Vec::new();
        for (&meaning, column) in &self.found {
            let meaning = match meaning {
                Meaning::Position(line, Axis::X) => Meaning::Position(line, x),
                Meaning::Position(line, Axis::Y) => Meaning::Position(line, y),
                Meaning::Position(line, Axis::Height) => Meaning::Position(line, height),
                Meaning::Position(_, Axis::Longitude | Axis::Latitude) => continue,
                other => other,
            };
            words.resize(words.len().max(column.index + 1), "skip".to_owned());
            words[column.index] = meaning.word();
        }
        words.join(",")
    }
}
