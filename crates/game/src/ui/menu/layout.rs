//! Where a menu's items go.

use super::Item;
use crate::ui::Canvas;
use eframe::egui::{Pos2, Rect, vec2};

/// Units between the plates of two items. Each item takes presses up to the middle of the gap.
pub(super) const GAP: f32 = 7.0;

/// The step from one row to the next, which is at least a fingertip's height.
pub fn pitch(canvas: &Canvas) -> f32 {
    (canvas.finger() + 1.0).max(61.0)
}

/// Places items one under another, from a top left corner.
pub fn column<A>(
    canvas: &Canvas,
    corner: Pos2,
    width: f32,
    items: Vec<Item<A>>,
) -> Vec<(Rect, Item<A>)> {
    paired(canvas, corner, width, items.len(), items)
}

/// Places items in rows from a top left corner: the first `whole` one to a row, and the rest two.
pub fn paired<A>(
    canvas: &Canvas,
    corner: Pos2,
    width: f32,
    whole: usize,
    items: Vec<Item<A>>,
) -> Vec<(Rect, Item<A>)> {
    let pitch = pitch(canvas);
    let place = |index: usize| {
        let (left, row, width) = match index.checked_sub(whole) {
            Some(pair) => (
                (pair % 2) as f32 * (width / 2.0 + GAP),
                whole + pair / 2,
                width / 2.0 - GAP,
            ),
            None => (0.0, index, width),
        };
        Rect::from_min_size(
            corner + vec2(left, pitch * row as f32),
            vec2(width, pitch - GAP),
        )
    };
    (0..).map(place).zip(items).collect()
}

/// The cells of a grid that fills a rectangle, row by row.
pub fn cells(area: Rect, columns: usize, rows: usize) -> impl Iterator<Item = Rect> {
    let cell = area.size() / vec2(columns as f32, rows as f32);
    (0..columns * rows).map(move |index| {
        let corner = area.min + cell * vec2((index % columns) as f32, (index / columns) as f32);
        Rect::from_min_size(corner, cell).shrink2(vec2(6.0, 4.0))
    })
}

/// Places items in the cells of a grid.
pub fn grid<A>(
    area: Rect,
    columns: usize,
    rows: usize,
    items: impl IntoIterator<Item = Item<A>>,
) -> Vec<(Rect, Item<A>)> {
    cells(area, columns, rows).zip(items).collect()
}

/// Places items in as many rows as they need, from a top left corner. A last row that is short has wider items.
pub fn rows<A>(
    canvas: &Canvas,
    corner: Pos2,
    width: f32,
    across: usize,
    items: Vec<Item<A>>,
) -> Vec<(Rect, Item<A>)> {
    let (count, pitch) = (items.len(), pitch(canvas));
    let places = (0..count.div_ceil(across)).flat_map(|row| {
        let area = Rect::from_min_size(corner + vec2(0.0, pitch * row as f32), vec2(width, pitch));
        cells(area, across.min(count - row * across), 1)
    });
    places.zip(items).collect()
}
