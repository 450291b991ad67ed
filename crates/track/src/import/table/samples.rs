//! Reads the values of one line from the rows of a table.

use super::columns::{Column, Columns};
use super::heading::{Axis, Line, Meaning, SEMICIRCLE};
use super::number;
use super::rows::{Row, Table};
use crate::import::blanks::fill;
use crate::import::{diagonal, median, plan_point, project};
use crate::{FileError, Point};
use glam::DVec3;

/// A value for each row that has a position.
#[derive(Default)]
pub(super) struct Samples {
    /// Metres east, north and up. A height that is blank is NaN.
    positions: Vec<DVec3>,
    /// Metres to the left and right edges, or nothing if the table has no widths. A blank is NaN.
    widths: Vec<[f64; 2]>,
    /// Where each row starts in the file.
    pub offsets: Vec<u32>,
    /// How many rows had no position.
    pub no_fix: usize,
}

/// Reads one column's cells.
#[derive(Clone, Copy)]
struct Field {
    column: Column,
    name: &'static str,
    /// Whether its points and commas part the thousands.
    is_grouped: bool,
}

impl Field {
    fn new(table: Table, columns: &Columns, column: Column, name: &'static str) -> Self {
        let rows = table
            .rows()
            .skip_while(|row| row.offset(table.text) < columns.start);
        let cells = rows
            .filter(Row::is_data)
            .map(|row| row.cell(column.index).to_owned());
        Self {
            column,
            name,
            is_grouped: number::is_grouped(cells),
        }
    }

    /// The cell's metres, or NaN if it is blank.
    fn metres(&self, row: &Row) -> Result<f64, String> {
        let (cell, name) = (row.cell(self.column.index), self.name);
        let value = match self.is_grouped {
            true => number::or_blank(&cell.replace(['.', ','], "")),
            false => number::or_blank(cell),
        };
        let value = value.ok_or_else(|| format!("{name} is `{cell}`, which is not a number"))?;
        Ok(value * self.column.unit.unwrap_or(1.0))
    }

    /// The cell's angle, or NaN if it has none. Some loggers give the hemisphere in the next cell.
    fn angle(&self, row: &Row) -> f64 {
        let value = number::angle(row.cell(self.column.index)).unwrap_or(f64::NAN);
        let value = value * self.column.unit.unwrap_or(1.0);
        match row.cell(self.column.index + 1) {
            "S" | "W" => -value.abs(),
            _ => value,
        }
    }
}

impl Samples {
    pub fn read_centre(
        table: Table,
        columns: &Columns,
        in_degrees: bool,
    ) -> Result<Self, FileError> {
        let mut samples = Self::read(table, columns, Line::Centre, in_degrees)?;
        if in_degrees {
            samples.project(table.text)?;
        }
        Ok(samples)
    }

    /// The left and the right edge. Degrees are projected together, so that the two lie side by side.
    pub fn read_edges(
        table: Table,
        columns: &Columns,
        in_degrees: bool,
    ) -> Result<[Self; 2], FileError> {
        let mut left = Self::read(table, columns, Line::Left, in_degrees)?;
        let mut right = Self::read(table, columns, Line::Right, in_degrees)?;
        let count = left.positions.len();
        if in_degrees && count > 0 {
            left.positions.append(&mut right.positions);
            left.project(table.text)?;
            right.positions = left.positions.split_off(count);
        }
        Ok([left, right])
    }

    /// The rows as they are, which in degrees are still to be projected.
    fn read(
        table: Table,
        columns: &Columns,
        line: Line,
        in_degrees: bool,
    ) -> Result<Self, FileError> {
        let Some([east, north]) = columns.plan(line, in_degrees) else {
            return Ok(Self::default());
        };
        let field = |column, name| Field::new(table, columns, column, name);
        let optional = |meaning, name| Some(field(columns.get(meaning)?, name));
        let (east, north) = (field(east, "x"), field(north, "y"));
        let mut height = optional(Meaning::Position(line, Axis::Height), "the height");
        // Beside degrees, the Z of columns X, Y and Z that are not used is an acceleration.
        if in_degrees && columns.is_height_of_unused_plan() {
            height = None;
        }
        let width = optional(Meaning::Width, "the width");
        let sides = [
            optional(Meaning::LeftWidth, "the left width"),
            optional(Meaning::RightWidth, "the right width"),
        ];
        let has_widths = width.is_some() || sides.iter().all(Option::is_some);
        let fix = columns.get(Meaning::Fix).filter(|fix| {
            // A logger that never fills this column in leaves it at 0.
            table
                .rows()
                .any(|row| number::parse(row.cell(fix.index)).is_some_and(|own| own > 0.0))
        });

        // A logger with no fix writes 0, 0, but a made-up circuit may really pass through there.
        let is_zero_a_place = in_degrees && {
            let angles = table
                .rows()
                .map(|row| [east, north].map(|own| own.angle(&row).abs()));
            let mut sizes = angles.map(|[x, y]| x + y).filter(|size| *size > 0.0);
            sizes.next().is_some_and(|size| size < 0.5)
        };

        let mut samples = Self::default();
        let mut add = |row: &Row, offset: usize| -> Result<(), String> {
            let metres = |field: Option<Field>| match field.map(|field| field.metres(row)) {
                Some(Err(_)) if in_degrees => Ok(f64::NAN),
                value => value.unwrap_or(Ok(f64::NAN)),
            };
            let (x, y) = match in_degrees {
                true => (east.angle(row), north.angle(row)),
                false => (east.metres(row)?, north.metres(row)?),
            };
            let is_lost = fix.is_some_and(|fix| number::parse(row.cell(fix.index)) == Some(0.0));
            let is_unset = in_degrees && x == 0.0 && y == 0.0 && !is_zero_a_place;
            if x.is_nan() || y.is_nan() || is_lost || is_unset {
                samples.no_fix += usize::from(row.has_number());
                return Ok(());
            }
            samples.positions.push(DVec3::new(x, y, metres(height)?));
            samples.offsets.push(offset as u32);
            if has_widths {
                let half = metres(width)? / 2.0;
                let [left, right] = [metres(sides[0])?, metres(sides[1])?];
                samples
                    .widths
                    .push([left, right].map(|side| if side.is_nan() { half } else { side }));
            }
            Ok(())
        };
        let mut cursor = table.cursor();
        while let Some(row) = cursor.next() {
            let offset = row.offset(table.text);
            if offset >= columns.start
                && !row.is_comment()
                && let Err(cause) = add(row, offset)
                // A row of words is a row of units, a footer or the header again.
                && row.has_number()
            {
                return Err(FileError::new(cause).at(table.text, offset));
            }
        }
        Ok(samples)
    }

    fn project(&mut self, text: &str) -> Result<(), FileError> {
        let sample = self
            .positions
            .iter()
            .step_by(self.positions.len() / 1000 + 1);
        let is_whole = sample
            .clone()
            .all(|at| at.x.fract() == 0.0 && at.y.fract() == 0.0);
        let [longitude, latitude] = [0, 1].map(|axis| median(sample.clone().map(|at| at[axis])));
        if let Err(cause) = project::check(longitude, latitude) {
            let hint = match is_whole && latitude.abs() * SEMICIRCLE <= 90.0 {
                true => {
                    "; if they are whole numbers of a smaller unit, name that with --columns, as in lat_e7 or lat_semicircles"
                }
                false => "",
            };
            return Err(FileError::new(cause + hint).at(text, self.offsets[0] as usize));
        }
        for at in self
            .positions
            .iter_mut()
            .filter(|at| project::check(at.x, at.y).is_err())
        {
            *at = DVec3::NAN;
        }
        project::to_metres(&mut self.positions);
        Ok(())
    }

    /// The metres across the line in plan.
    pub fn size(&self) -> f64 {
        let plan = self.positions.iter().map(|at| at.with_z(0.0));
        diagonal(plan.filter(|at| at.is_finite()))
    }

    /// The points of the line at a scale, and how many blank cells were filled in to make them.
    pub fn into_points(mut self, scale: f64) -> (Vec<Point>, usize) {
        let heights = fill(&mut self.positions, |at| &mut at.z, 0.0);
        let usual = Point::DEFAULT_WIDTH / 2.0 / scale;
        let [left, right] = [0, 1].map(|side| fill(&mut self.widths, |own| &mut own[side], usual));
        let mut points: Vec<Point> = self
            .positions
            .into_iter()
            .map(|at| plan_point(at * scale))
            .collect();
        for (point, [left, right]) in points.iter_mut().zip(self.widths) {
            (point.left, point.right) = (left * scale, right * scale);
        }
        (points, heights + left.max(right))
    }
}
