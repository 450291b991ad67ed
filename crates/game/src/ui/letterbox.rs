//! The bars over a film, and the press that skips it.

use super::Canvas;
use super::style::{INK, MIST};
use crate::input::Input;
use eframe::egui::{Align2, Rect, pos2, vec2};

/// The height of each bar.
pub const BAR: f32 = 54.0;
/// Seconds before a press can skip, so that the last one of a race does not.
const GRACE: f64 = 0.25;

/// Draws the bars over a film that has run for `time` seconds. Returns whether it is to be skipped.
pub fn show(canvas: &Canvas, input: &Input, time: f64) -> bool {
    let size = canvas.size();
    let is_tapped = canvas.backdrop(&t!("skip")).is_clicked;
    for top in [0.0, size.y - BAR] {
        canvas.block(Rect::from_min_size(pos2(0.0, top), vec2(size.x, BAR)), INK);
    }
    canvas.text(
        pos2(size.x - 28.0, size.y - BAR / 2.0),
        Align2::RIGHT_CENTER,
        &t!("press-to-skip"),
        17.0,
        MIST,
    );
    time > GRACE && (is_tapped || input.menu_keys().next().is_some())
}
