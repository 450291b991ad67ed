//! A small page of words, text fields and buttons, one under another.

use super::menu::{pitch, rows};
use super::style::{GLASS, WHITE};
use super::{Canvas, Item, page};
use eframe::egui::{Rect, vec2};

const WIDTH: f32 = 620.0;

/// What is left of a page, from the top down.
pub struct Form<'a> {
    canvas: &'a Canvas<'a>,
    rest: Rect,
}

fn row_height(canvas: &Canvas) -> f32 {
    pitch(canvas).max(70.0)
}

impl<'a> Form<'a> {
    /// Draws a heading, and some words in a place of some height. `count` rows are to follow.
    pub fn open(
        canvas: &'a Canvas<'a>,
        heading: &str,
        words: &str,
        height: f32,
        count: usize,
    ) -> Self {
        let area = page::open(
            canvas,
            heading,
            vec2(WIDTH, height + 8.0 + row_height(canvas) * count as f32),
            "",
        );
        let place = area.with_max_y(area.top() + height).shrink2(vec2(6.0, 0.0));
        canvas.block(place, GLASS);
        canvas.fitted_wrapped(place.shrink(12.0), words, 21.0, WHITE);
        canvas.label(place, words);
        Self {
            canvas,
            rest: area.with_min_y(place.bottom() + 8.0),
        }
    }

    /// The place of the next row.
    pub fn row(&mut self) -> Rect {
        let row;
        (row, self.rest) = self
            .rest
            .split_top_bottom_at_y(self.rest.top() + row_height(self.canvas));
        row
    }

    /// Places items in the rows that are left, two to a row.
    pub fn buttons<A>(self, items: Vec<Item<A>>) -> Vec<(Rect, Item<A>)> {
        rows(self.canvas, self.rest.min, WIDTH, 2, items)
    }
}
