//! Real circuits in CSV: a centre line in plan, with widths.

use crate::table::{self, Row};
use crate::track::{has_room_for, too_many_points};
use crate::{FileError, Layout, Point, Track, text};
use glam::Vec3Swizzles;

const EXAMPLE_HEADER: &str = "x_m,y_m,w_tr_right_m,w_tr_left_m";

/// Where each value stands in a row.
#[derive(Default)]
struct Columns {
    x: Option<usize>,
    y: Option<usize>,
    height: Option<usize>,
    right: Option<usize>,
    left: Option<usize>,
    width: Option<usize>,
}

impl Track {
    /// Reads a circuit whose columns are `x_m`, `y_m`, `w_tr_right_m` and `w_tr_left_m`, in any
    /// order. The widths are optional, and so is a height, `z_m`.
    ///
    /// A plan point (x east, y north) lands at (x, height, −y). `width`, in metres from edge to
    /// edge, replaces the file's own. The track is closed if its ends nearly meet.
    pub fn from_csv(bytes: &[u8], width: Option<f64>) -> Result<Self, FileError> {
        let text = text::decode(bytes)?;
        let on_line = |line: usize, cause: String| FileError::new(cause).on_line(&text, line);

        let mut rows = table::rows(&text).peekable();
        let mut header = None;
        let mut last_heading = None;
        while let Some(row) = rows.next_if(|row| !row.is_data()) {
            let named = Columns::named(&row).map_err(|cause| on_line(row.line, cause))?;
            if let Some(columns) = named {
                header = Some((columns, row.cells));
            } else if header.is_some() && row.cells.iter().any(|c| table::number(c).is_some()) {
                if !row.is_comment() {
                    return Err(on_line(row.line, "this row is not a row of numbers".into()));
                }
            } else {
                last_heading = Some(row);
            }
        }
        let (columns, names) = match (header, rows.peek()) {
            (Some(header), _) => header,
            (None, Some(first)) => {
                let columns = Columns::unnamed(first, last_heading.as_ref());
                (
                    columns.map_err(|(line, cause)| on_line(line, cause))?,
                    Vec::new(),
                )
            }
            (None, None) => {
                return Err(FileError::new(format!(
                    "there are no rows of numbers; a circuit has the columns {EXAMPLE_HEADER}"
                )));
            }
        };

        let (mut points, mut lines) = (Vec::new(), Vec::new());
        for row in rows.filter(|row| !row.is_comment() && row.cells != names) {
            let point = columns.point(&row, width);
            points.push(point.map_err(|cause| on_line(row.line, cause))?);
            lines.push(row.line);
            if !has_room_for(points.len()) {
                return Err(FileError::new(too_many_points().cause));
            }
        }
        if looks_like_degrees(&points) {
            return Err(FileError::new(
                "x and y look like degrees of longitude and latitude; convert them to metres",
            ));
        }
        let closed = ends_meet(&points);
        let layout = Layout {
            closed,
            ..Layout::closed(points)
        };
        Self::new(layout).map_err(|error| match error.point {
            Some(point) => on_line(lines[point], error.cause),
            None => FileError::new(error.cause),
        })
    }
}

impl Columns {
    /// The columns that `row` names, if it is a header.
    fn named(row: &Row) -> Result<Option<Self>, String> {
        let mut columns = Self::default();
        let mut repeated = None;
        let cells = row.cells.iter().skip_while(|cell| *cell == "#");
        for (index, cell) in cells.enumerate() {
            let lower = cell.to_lowercase();
            let words = lower.split(|c: char| !c.is_alphanumeric());
            let words = words.filter(|word| !["m", "metres", "meters"].contains(word));
            let name = words.collect::<String>();
            let column = match name.as_str() {
                "x" | "xm" | "east" | "easting" => &mut columns.x,
                "y" | "ym" | "north" | "northing" => &mut columns.y,
                "z" | "zm" | "height" | "elevation" | "altitude" => &mut columns.height,
                "wtrright" | "wtrrightm" | "right" | "widthright" | "rightwidth" => {
                    &mut columns.right
                }
                "wtrleft" | "wtrleftm" | "left" | "widthleft" | "leftwidth" => &mut columns.left,
                "width" | "wtr" => &mut columns.width,
                _ => continue,
            };
            if column.replace(index).is_some() {
                repeated = Some(cell);
            }
        }
        if columns.x.is_none() || columns.y.is_none() {
            return Ok(None);
        }
        if let Some(name) = repeated {
            return Err(format!("two columns stand for `{name}`; remove one"));
        }
        if columns.left.is_some() != columns.right.is_some() {
            return Err(format!(
                "only one side has a width; use the columns {EXAMPLE_HEADER}"
            ));
        }
        Ok(Some(columns))
    }

    /// The columns of a file that has no header. The error has a line number.
    fn unnamed(first: &Row, heading: Option<&Row>) -> Result<Self, (usize, String)> {
        if let Some(heading) = heading.filter(|row| row.cells.len() == first.cells.len()) {
            let cause = format!("no columns are named x and y; name them as in {EXAMPLE_HEADER}");
            return Err((heading.line, cause));
        }
        let (x, y) = (Some(0), Some(1));
        let plan = Self {
            x,
            y,
            ..Self::default()
        };
        match first.cells.len() {
            2 => Ok(plan),
            4 => Ok(Self {
                right: Some(2),
                left: Some(3),
                ..plan
            }),
            count => Err((
                first.line,
                format!(
                    "there is no header to name these {count} columns; add one such as {EXAMPLE_HEADER}"
                ),
            )),
        }
    }

    fn point(&self, row: &Row, width: Option<f64>) -> Result<Point, String> {
        let value = |column: Option<usize>, name: &str| {
            let Some(column) = column else {
                return Ok(None);
            };
            match row.cells.get(column).filter(|cell| !cell.is_empty()) {
                None => Err(format!("{name} is missing from column {}", column + 1)),
                Some(cell) => match table::number(cell) {
                    None => Err(format!("{name} is `{cell}`, which is not a number")),
                    number => Ok(number),
                },
            }
        };
        let mut point = Point::new(
            value(self.x, "x")?.unwrap_or_default(),
            value(self.height, "the height")?.unwrap_or_default(),
            -value(self.y, "y")?.unwrap_or_default(),
        );
        if let Some(width) = width {
            return Ok(point.with_width(width));
        }
        if let Some(width) = value(self.width, "the width")? {
            point = point.with_width(width);
        }
        point.left = value(self.left, "the left width")?.unwrap_or(point.left);
        point.right = value(self.right, "the right width")?.unwrap_or(point.right);
        Ok(point)
    }
}

fn looks_like_degrees(points: &[Point]) -> bool {
    let [first, second, _, ..] = points else {
        return false;
    };
    let near = |point: &Point| point.position.xz().distance(first.position.xz()) < 1.0;
    first.position.xz().abs().max_element() <= 180.0 && first != second && points.iter().all(near)
}

/// Whether the step from the last point back to the first is like the other steps, or is small
/// beside the lap.
fn ends_meet(points: &[Point]) -> bool {
    let [first, _, .., last] = points else {
        // Too few to be a circuit, which is what the file will be told.
        return true;
    };
    let step = |a: &Point, b: &Point| a.position.xz().distance(b.position.xz());
    let steps = points.windows(2).map(|pair| step(&pair[0], &pair[1]));
    let (length, longest) =
        steps.fold((0.0, 0.0), |(sum, most), step| (sum + step, step.max(most)));
    let gap = step(first, last);
    gap <= (1.5 * longest).max(0.02 * length) && gap < 0.75 * length
}
