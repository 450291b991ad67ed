//! Comparing a new piece's width with its set's, which finds a model in other units.

use crate::assets::pieces::{Row, model_path};
use crate::{Files, read_model};
use std::ops::RangeInclusive;
use std::path::Path;
use switchback_model::Model;
use switchback_track::{Piece, PieceOptions, Side};

/// A piece's width over its set's, when it is not questioned.
pub(super) const WIDTH_RATIOS: RangeInclusive<f32> = 0.4..=2.5;
/// How many of a set's pieces are measured.
const MEASURED: usize = 5;

/// Metres across the narrower of a piece's ends.
fn width(piece: &Piece) -> f32 {
    let across = |end: f64| {
        Side::BOTH
            .map(|side| piece.road().at(end).reach(side))
            .iter()
            .sum::<f32>()
    };
    across(0.0).min(across(piece.road().length()))
}

/// The median width of the first of a set's pieces, other than the one that is called `name`.
pub(super) fn usual_width(
    files: &dyn Files,
    folder: &Path,
    rows: &[Row],
    scale: Option<f32>,
    name: &str,
) -> Option<f32> {
    let measure = |row: &Row| {
        let (model, mut options) = (
            read_model(files, &model_path(folder, &row.name)).ok()?,
            row.options(),
        );
        options.scale = options.scale.or(scale);
        Some(width(
            &Piece::from_stored_model(&row.name, model, &options).ok()?,
        ))
    };
    let mut widths = Vec::from_iter(
        rows.iter()
            .filter(|row| row.name != name)
            .take(MEASURED)
            .filter_map(measure),
    );
    widths.sort_by(f32::total_cmp);
    widths.get(widths.len() / 2).copied()
}

/// The width that a model has at the scale of some options, even if it makes no piece at that scale.
pub(super) fn width_at(model: &Model, options: &PieceOptions) -> Option<f32> {
    let (scale, mut unscaled) = (options.scale?, options.clone());
    unscaled.scale = None;
    let make = |options| Piece::from_model("piece", model.clone(), options).ok();
    let piece = make(options).or_else(|| make(&unscaled))?;
    Some(width(&piece) * scale / piece.scale())
}

/// A scale to three digits.
pub(super) fn rounded(scale: f32) -> f32 {
    format!("{scale:.2e}").parse().unwrap_or(scale)
}
