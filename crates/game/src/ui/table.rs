//! A row of a table of cars: its place, its paint and its name.

use super::Canvas;
use super::style::{GLASS, GREEN, INK, WHITE, color};
use crate::i18n::format;
use crate::view::roster::Livery;
use eframe::egui::{Align2, Color32, Rect, vec2};

/// The step from one row to the next, where there is room, and the units between them.
pub const PITCH: f32 = 48.0;
const GAP: f32 = 5.0;

/// The places of some rows that fill an area.
pub fn rows(area: Rect, count: usize) -> impl Iterator<Item = Rect> {
    let pitch = area.height() / count as f32;
    (0..count).map(move |row| {
        Rect::from_min_size(
            area.min + vec2(0.0, pitch * row as f32),
            vec2(area.width(), pitch - GAP),
        )
    })
}

/// Draws the left of a row, where a player's stands out. Returns the colour for the rest of its text.
pub fn car_row(
    canvas: &Canvas,
    row: Rect,
    position: usize,
    livery: &Livery,
    is_players: bool,
) -> Color32 {
    let (fill, ink) = if is_players {
        (WHITE, INK)
    } else {
        (GLASS, WHITE)
    };
    let at = |x: f32| row.left_center() + vec2(x, 0.0);
    canvas.plate(row, fill);
    canvas.plate(
        Rect::from_center_size(at(66.0), vec2(13.0, row.height())),
        color(livery.paint),
    );
    canvas.text(
        at(31.0),
        Align2::CENTER_CENTER,
        &position.to_string(),
        25.0,
        ink,
    );
    canvas.fitted(
        at(88.0),
        Align2::LEFT_CENTER,
        &livery.name,
        23.0,
        215.0,
        ink,
    );
    ink
}

/// A row of a table of points, with what the last race `gained` and the `total`.
pub fn points_row(
    canvas: &Canvas,
    row: Rect,
    position: usize,
    livery: &Livery,
    stands_out: bool,
    [gained, total]: [u32; 2],
) {
    let ink = car_row(canvas, row, position, livery, stands_out);
    let at = |x: f32| row.left_center() + vec2(x, 0.0);
    canvas.text(
        at(450.0),
        Align2::RIGHT_CENTER,
        &format!("+{gained}"),
        19.0,
        if stands_out { ink } else { GREEN },
    );
    canvas.text(
        at(556.0),
        Align2::RIGHT_CENTER,
        &total.to_string(),
        27.0,
        ink,
    );
    canvas.label(
        row,
        &t!(
            "results-row",
            place = format::ordinal(position),
            name = &livery.name,
            result = t!("cup-points", points = total)
        ),
    );
}
