//! Circuits in tables: a surveyed centre line, a road's two edges, or a logger's session.

mod columns;
mod heading;
pub(super) mod number;
pub(super) mod plain;
mod rows;
mod samples;

use super::{ImportNote, edges, median, shape, size, survey};
use crate::{FileError, ImportOptions, Point, Reading, Track};
use columns::{Columns, ambiguous};
use glam::{DVec3, Vec3Swizzles};
use heading::{Axis, Line, Meaning};
use rows::Table;
use samples::Samples;

/// Metres of width under which no car fits, so that the file must be of a model.
const MODEL_WIDTH: f64 = 2.5;

pub(super) fn import(
    text: &str,
    options: &ImportOptions,
    notes: &mut Vec<ImportNote>,
) -> Result<Track, FileError> {
    let table = Table::new(text, columns::is_header)?;
    let columns = Columns::of(table, options)?;
    let sides = [Meaning::LeftWidth, Meaning::RightWidth].map(|side| columns.get(side).is_some());
    let (samples, in_degrees) = centre_line(table, &columns)?;
    if sides[0] != sides[1] && !in_degrees && options.width.is_none() {
        return Err(FileError::new(format!(
            "only one side has a width; use the columns {}",
            columns::EXAMPLE_HEADER
        )));
    }
    let scale = options.scale.unwrap_or(1.0);
    let (mut points, offsets) = match samples {
        Some(mut samples) => {
            let (offsets, no_fix) = (std::mem::take(&mut samples.offsets), samples.no_fix);
            let (points, filled) = samples.into_points(scale);
            notes.extend((no_fix > 0).then_some(ImportNote::NoFix(no_fix)));
            notes.extend((filled > 0).then_some(ImportNote::FilledCells(filled)));
            (points, offsets)
        }
        None => (
            between_edges(table, &columns, in_degrees, options, notes)?,
            Vec::new(),
        ),
    };
    let is_survey = !in_degrees && !offsets.is_empty();
    if is_survey {
        check_axes(&points, &columns, options)?;
    }
    fit_widths(&mut points, options, notes)?;
    let place = |error: FileError, row: Option<usize>| match row.and_then(|row| offsets.get(row)) {
        Some(&offset) if row == Some(0) && options.columns.is_none() => error
            .adding("; or, if the columns are not what they seem, name them with --columns")
            .at(text, offset as usize),
        Some(&offset) => error.at(text, offset as usize),
        None => error,
    };
    let track = match is_survey || points.is_empty() {
        true => survey::import(points, options, notes, place)?,
        false => shape::tidy(points, options.closed, options, notes)?,
    };
    notes.extend(columns.note());
    if !in_degrees {
        size::note(&track, options, notes);
    }
    Ok(track.or_named(&columns.title))
}

/// The rows of the centre line, unless the table has only edges, and whether they were in degrees.
///
/// A log may have x and y as well as degrees. They are the same line in metres if they are about its
/// size, and are otherwise accelerations or the like.
fn centre_line(table: Table, columns: &Columns) -> Result<(Option<Samples>, bool), FileError> {
    let read = |in_degrees| Samples::read_centre(table, columns, in_degrees);
    let has = |in_degrees| columns.plan(Line::Centre, in_degrees).is_some();
    let (samples, in_degrees) = match (has(false), has(true)) {
        (false, false) => return Ok((None, !columns.has_lines(false))),
        (true, true) => match (read(false), read(true)) {
            (Ok(metres), Ok(degrees)) if (metres.size() / degrees.size() - 1.0).abs() < 0.1 => {
                (metres, false)
            }
            (_, Ok(degrees)) if (10.0..50_000.0).contains(&degrees.size()) => (degrees, true),
            (Ok(metres), Ok(degrees)) if metres.size() < 20.0 && degrees.size() > 0.0 => {
                (degrees, true)
            }
            (metres, _) => (metres?, false),
        },
        (_, in_degrees) => (read(in_degrees)?, in_degrees),
    };
    if in_degrees && samples.offsets.is_empty() && samples.no_fix > 0 {
        return Err(FileError::new(format!(
            "none of the {} rows has a fix; check that the logger's GPS was on",
            samples.no_fix
        )));
    }
    Ok((Some(samples), in_degrees))
}

fn between_edges(
    table: Table,
    columns: &Columns,
    in_degrees: bool,
    options: &ImportOptions,
    notes: &mut Vec<ImportNote>,
) -> Result<Vec<Point>, FileError> {
    let [left, right] = Samples::read_edges(table, columns, in_degrees)?;
    let [left, right] = [left, right].map(|edge| edge.into_points(options.scale.unwrap_or(1.0)).0);
    if !in_degrees {
        check_axes(&left, columns, options)?;
    }
    notes.push(ImportNote::BetweenEdges);
    edges::between_lines(&left, &right).ok_or(FileError::new(
        "each edge of the road needs three points or more, and a length of up to 100 km; if the file is not in metres, add --scale",
    ))
}

/// Sets the width that was asked for, or widens a narrow course, or refuses a model's widths.
fn fit_widths(
    points: &mut [Point],
    options: &ImportOptions,
    notes: &mut Vec<ImportNote>,
) -> Result<(), FileError> {
    if let Some(width) = options.width {
        for point in points {
            *point = point.with_width(width);
        }
        return Ok(());
    }
    let sample = points.iter().step_by(points.len() / 1000 + 1);
    let width = median(sample.map(|point| point.left + point.right));
    let (factor, kind) = match width {
        _ if width > 0.0 && width < MODEL_WIDTH => (10.0, "is of a scale model"),
        _ if width > *Point::WIDTHS.end() && width.is_finite() => (0.1, "is not in metres"),
        _ => {
            edges::widen(points, notes);
            return Ok(());
        }
    };
    let choice = size::scaled(options, factor);
    Err(FileError::new(format!(
        "the road is {width:.2} m wide, which no circuit is; if the file {kind}, add a flag such as {}",
        choice.reading
    ))
    .offering(vec![choice]))
}

/// Asks what the columns are, if x and y seem to be degrees, or y the height.
fn check_axes(
    points: &[Point],
    columns: &Columns,
    options: &ImportOptions,
) -> Result<(), FileError> {
    use Axis::{Height, Latitude, Longitude, South, X, Y};
    let [first, _, _, ..] = points else {
        return Ok(());
    };
    let corners = points.iter().map(|point| (point.position, point.position));
    let (least, most) = corners.fold((DVec3::MAX, DVec3::MIN), |a, b| {
        (a.0.min(b.0), a.1.max(b.1))
    });
    let (size, across) = (most - least, (most - least).xz().length());
    let is_angle = first.position.xz().abs().max_element() <= 360.0;
    let (cause, choices) = if is_angle && across > 0.0 && across < 1.0 && options.scale.is_none() {
        (
            "the points are within a metre of each other, so they look like degrees",
            [
                (Reading::LongitudeFirst, [Longitude, Latitude, Height]),
                (Reading::LatitudeFirst, [Latitude, Longitude, Height]),
            ],
        )
    } else if size.y > 3.0 * size.z
        && size.y > 0.2 * size.x
        && size.y > 60.0
        && options.columns.is_none()
    {
        (
            "the heights vary far more than y, so y looks like the height",
            [
                (Reading::YUp, [X, Height, South]),
                (Reading::ZUp, [X, Y, Height]),
            ],
        )
    } else {
        return Ok(());
    };
    let [(one, a), (other, b)] = choices.map(|(reading, axes)| (reading, columns.renamed(axes)));
    Err(ambiguous(cause, options, [(one, &a), (other, &b)]))
}
