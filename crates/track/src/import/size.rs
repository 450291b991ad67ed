//! Whether a line in a file's own units is the size of a real circuit, and what to say if it is not.

use super::{ImportNote, note};
use crate::road::track::{MAX_LENGTH, MIN_LENGTH};
use crate::{FileError, ImportChoice, ImportOptions, Reading, Track};

/// The metres of real circuits, from a cone course to the whole Nürburgring.
const USUAL: std::ops::RangeInclusive<f64> = 150.0..=26_500.0;
/// Metres under which a lap that needed reshaping may be a tenth-scale model of a real one.
pub(super) const MODEL: f64 = 750.0;

/// The choice of multiplying a file by a further factor.
pub(super) fn scaled(options: &ImportOptions, factor: f64) -> ImportChoice {
    let scale = options.scale.unwrap_or(1.0) * factor;
    ImportChoice {
        reading: Reading::Scaled(scale),
        options: ImportOptions {
            scale: Some(scale),
            ..options.clone()
        },
    }
}

/// Refuses a line that is too short or too long to be a track.
pub(super) fn check_length(metres: f64) -> Result<(), FileError> {
    if (MIN_LENGTH..=MAX_LENGTH).contains(&metres) {
        return Ok(());
    }
    Err(FileError::new(format!(
        "the line is {metres:.0} m long, and a track must be from {MIN_LENGTH} m to {} km; \
         if the file is a scale model or is not in metres, add --scale",
        MAX_LENGTH / 1000.0
    )))
}

/// Adds a note, and the likeliest scale, if a track that was given none seems to need one.
pub(super) fn note(track: &Track, options: &ImportOptions, notes: &mut Vec<ImportNote>) {
    let metres = track.road().length();
    let was_reshaped = notes.iter().any(|note| {
        matches!(
            note,
            ImportNote::Narrowed(_) | ImportNote::EasedCorners(_) | ImportNote::MovedApart { .. }
        )
    });
    let is_odd = !USUAL.contains(&metres) || (metres < MODEL && was_reshaped);
    if is_odd && options.scale.is_none() {
        let factor = if metres < MODEL { 10.0 } else { 0.1 };
        notes.push(ImportNote::OddSize { metres });
        note::offer(notes, [scaled(options, factor)]);
    }
}
