//! The game's logo: its name on a road that doubles back. It is the same in every language.

use crate::ui::Canvas;
use crate::ui::style::{INK, RED, WHITE, YELLOW};
use eframe::egui::{Align2, Pos2, Rect, Vec2, vec2};

/// Its width and its height, in units.
pub const SIZE: Vec2 = vec2(440.0, 160.0);
/// The radius of the hairpin's centre line, and the width of the road.
const BEND: f32 = 40.0;
const ROAD: f32 = 62.0;
/// The side of a square of the chequered line.
const SQUARE: f32 = ROAD / 4.0;

pub fn draw(canvas: &Canvas, corner: Pos2) {
    let centre = corner + vec2(SIZE.x - 2.0 * BEND, SIZE.y / 2.0);
    let [start, finish] =
        [vec2(0.0, -BEND), vec2(34.0, BEND)].map(|end| Pos2::new(corner.x, centre.y) + end);
    let hairpin = (-12..=12_i8)
        .map(|step| centre + BEND * Vec2::angled(std::f32::consts::PI * f32::from(step) / 24.0));
    let path = || [start].into_iter().chain(hairpin.clone()).chain([finish]);
    canvas.line(
        path().map(|point| point + vec2(4.0, 6.0)),
        ROAD + 14.0,
        INK.gamma_multiply(0.4),
    );
    canvas.line(path(), ROAD + 12.0, WHITE);
    for stripe in 0..5_u8 {
        let from = -0.25 + 0.111 * f32::from(stripe);
        canvas.arc(
            centre,
            BEND + ROAD / 2.0 + 3.0,
            [from, from + 0.056],
            9.0,
            RED,
        );
    }
    canvas.line(path(), ROAD, INK);
    for dash in 0..3_u8 {
        let from = -0.22 + 0.17 * f32::from(dash);
        canvas.arc(centre, BEND, [from, from + 0.1], 6.0, YELLOW);
    }
    for (column, row) in (0..4_u8)
        .flat_map(|column| (0..4_u8).map(move |row| (column, row)))
        .filter(|(column, row)| (column + row) % 2 == 0)
    {
        let min = finish + vec2(column.into(), row.into()) * SQUARE - vec2(0.0, ROAD / 2.0);
        canvas.block(Rect::from_min_size(min, Vec2::splat(SQUARE)), WHITE);
    }
    let size = canvas.size_to_fit("SWITCH", 74.0, centre.x - start.x - 30.0);
    canvas.text(
        start + vec2(16.0, 0.0),
        Align2::LEFT_CENTER,
        "SWITCH",
        size,
        YELLOW,
    );
    canvas.text(
        centre + vec2(-14.0, BEND),
        Align2::RIGHT_CENTER,
        "BACK",
        size,
        WHITE,
    );
}
