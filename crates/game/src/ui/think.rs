//! What is drawn over the generator at work.

use super::canvas::{INK, WHITE, YELLOW, color};
use super::menu::{Item, pitch};
use super::{Canvas, Choice, Menu};
use crate::input::Input;
use crate::piece_shapes::{LIVE, PLANNED, TAKEN_BACK};
use crate::thinker::Thinker;
use eframe::egui::{Align2, Rect, pos2, vec2};
use switchback_model::Color;

pub fn think(canvas: &Canvas, menu: &mut Menu, input: &Input, thinker: &Thinker) -> Option<Choice> {
    let (size, generator) = (canvas.size(), thinker.generator());
    let counts = [
        (LIVE, format!("{} live", thinker.live().count())),
        (PLANNED, format!("{} planned", generator.planned().count())),
        (TAKEN_BACK, format!("{} taken back", generator.backtracks())),
    ];
    for (row, (paint, text)) in (0_u8..).zip(counts) {
        let swatch =
            Rect::from_min_size(pos2(34.0, 30.0 + 40.0 * f32::from(row)), vec2(30.0, 24.0));
        canvas.plate(swatch.expand(3.0), INK);
        canvas.plate(swatch, color(Color::hex(paint)));
        canvas.shout(
            swatch.right_center() + vec2(14.0, 0.0),
            Align2::LEFT_CENTER,
            &text,
            25.0,
            WHITE,
        );
    }
    if !thinker.taken_back().0.is_empty() {
        canvas.shout(
            pos2(size.x - 34.0, 26.0),
            Align2::RIGHT_TOP,
            "NO WAY ON: BACKING OUT",
            28.0,
            YELLOW,
        );
    }
    let items = [
        Item::Setting(
            "Occupied cells",
            if thinker.shows_cells {
                "Shown"
            } else {
                "Hidden"
            },
            [Choice::Cells; 2],
        ),
        Item::Setting(
            "Speed",
            if thinker.is_quick { "Quick" } else { "Slow" },
            [Choice::Haste; 2],
        ),
        Item::Button("Back", Choice::Road),
    ];
    menu.show(
        canvas,
        input,
        (pos2(36.0, size.y - 20.0 - 3.0 * pitch(canvas)), 250.0),
        &items,
        Some(Choice::Road),
    )
}
