//! A centre line in metres, which is kept exactly unless it needs tidying to make a road.

use super::shape;
use super::trace::Trace;
use super::{ImportNote, log, size};
use crate::road::track::{MAX_POINTS, check_size};
use crate::{FileError, ImportOptions, Layout, Point, Track, TrackError, TrackErrorKind};

/// The least metres of a step between two points that counts as a straight.
const STRAIGHT: f64 = 60.0;
/// How many times as long as a step beside it a straight must be.
const UNEVEN: f64 = 4.0;

/// `place` puts an error on the row of one of the points.
pub(super) fn import(
    points: Vec<Point>,
    options: &ImportOptions,
    notes: &mut Vec<ImportNote>,
    place: impl Fn(FileError, Option<usize>) -> FileError,
) -> Result<Track, FileError> {
    let closed = options.closed;
    let placed = |error: TrackError| match *error.kind() {
        TrackErrorKind::Length(metres) if let Err(error) = size::check_length(metres) => error,
        _ => place(FileError::new(error.to_string()), error.point()),
    };
    for (index, point) in points.iter().enumerate() {
        point
            .checked()
            .map_err(|error| placed(error.at(crate::Part::Point(index))))?;
    }
    let mut trace = Trace::open(points);
    if trace.points.len() > MAX_POINTS || (closed != Some(false) && log::is_session(&trace)) {
        return shape::tidy(trace.points, closed, options, notes);
    }
    // A file with too few points counts as closed, so that its error says how many a circuit needs.
    trace.closed =
        closed.unwrap_or_else(|| trace.points.len() < 3 || shape::is_surveyed_lap(&trace));
    let layout = Layout {
        closed: trace.closed,
        ..Layout::closed(trace.points)
    };
    let mut sound = layout.clone().rounded().map_err(placed)?;
    sound.drop_repeats();
    check_size(&sound).map_err(placed)?;
    trace.points = sound.points;

    let tidied = |notes: &mut Vec<ImportNote>| {
        let mut own = Vec::new();
        let track =
            shape::tidy(trace.points.clone(), Some(trace.closed), options, &mut own).ok()?;
        notes.extend(own);
        Some(track)
    };
    if has_straights(&trace)
        && let Some(track) = tidied(notes)
    {
        return Ok(track);
    }
    Track::new(layout).or_else(|error| {
        let track = if has_spike(&trace) {
            None
        } else {
            tidied(notes)
        };
        track.ok_or_else(|| match trace.length() < size::MODEL {
            true => placed(error).adding("; or, if the file is of a scale model, add --scale"),
            false => placed(error),
        })
    })
}

/// Whether the line was traced as a map is, with points in the corners and none along the
/// straights. A spline through those would bow the straights.
fn has_straights(trace: &Trace) -> bool {
    (0..trace.points.len()).any(|index| {
        let [a, b] = [index, trace.beside(index, 1)].map(|index| trace.chord(index).length());
        a.max(b) > STRAIGHT && a.max(b) > UNEVEN * a.min(b) && a.min(b) > 0.0
    }) && !has_spike(trace)
}

/// Whether the line turns right back after a long step, which is a wrong row rather than a corner.
fn has_spike(trace: &Trace) -> bool {
    (0..trace.points.len()).any(|index| {
        let [a, b] = [index, trace.beside(index, 1)].map(|index| trace.chord(index));
        a.length().min(b.length()) > 10.0 && a.normalize().dot(b.normalize()) < -0.9
    })
}
