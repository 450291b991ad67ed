//! What most screens share: a heading over a dimmed scene, a line of help, and the wipe that brings them in.

use super::Canvas;
use super::canvas::{GLASS, INK, RED, WHITE, YELLOW};
use crate::dice::Dice;
use eframe::egui::{Align2, Color32, Rect, Vec2, pos2, vec2};

/// Seconds.
const WIPE: f64 = 0.3;

/// Returns the place in the middle for something of a size.
pub fn open(canvas: &Canvas, heading: &str, size: Vec2, about: &str) -> Rect {
    let area = Rect::from_center_size((canvas.size() / 2.0 + vec2(0.0, 8.0)).to_pos2(), size);
    canvas.dim(0.35);
    let heading = heading.to_uppercase();
    let height = (52.0 * 600.0 / canvas.measure(&heading, 52.0)).min(52.0);
    canvas.shout(
        area.center_top() - vec2(0.0, 6.0),
        Align2::CENTER_BOTTOM,
        &heading,
        height,
        WHITE,
    );
    canvas.label(
        Rect::from_center_size(area.center_top(), vec2(1.0, 1.0)),
        &format!("{heading} screen"),
    );
    if !about.is_empty() {
        canvas.paragraph(
            area.center_bottom() + vec2(0.0, 18.0),
            Align2::CENTER_TOP,
            about,
            GLASS,
        );
    }
    area
}

/// Slanted bands that slide off a screen, some seconds after it opened.
pub fn wipe(canvas: &Canvas, seconds: f64) {
    let (size, share) = (canvas.size(), (seconds / WIPE) as f32);
    if share < 1.0 {
        let edge = (size.x + 0.3 * size.y) * (1.0 - (1.0 - share) * (1.0 - share)) - 0.15 * size.y;
        for (from, fill) in [(0.0, YELLOW), (36.0, RED), (72.0, INK)] {
            canvas.in_front().plate(
                Rect::from_min_size(
                    pos2(edge + from, 0.0),
                    size * vec2(2.0, 1.0) + vec2(size.y, 0.0),
                ),
                fill,
            );
        }
    }
}

/// Falling over the whole screen.
pub fn confetti(canvas: &Canvas, seconds: f64) {
    let (size, colors) = (
        canvas.size(),
        [
            YELLOW,
            RED,
            WHITE,
            Color32::from_rgb(70, 200, 255),
            Color32::from_rgb(76, 230, 124),
        ],
    );
    for mut dice in (0..130).map(Dice::new) {
        let (speed, time) = (dice.between(130.0, 260.0), seconds as f32);
        let at = pos2(
            dice.between(0.0, size.x) + 18.0 * libm::sinf(time * speed / 70.0),
            speed * (time - dice.between(0.0, 3.0)) - 20.0,
        );
        let (long, short) = (
            Vec2::angled(time * speed / 50.0) * 7.0,
            Vec2::angled(time * speed / 50.0).rot90()
                * -4.0
                * libm::sinf(time * speed / 23.0).abs(),
        );
        canvas.polygon(
            &[
                at - long - short,
                at + long - short,
                at + long + short,
                at - long + short,
            ],
            *dice.pick(&colors),
        );
    }
}
