//! What most screens share: a heading over a dimmed scene, a line of help, and the wipe that brings them in.

use super::Canvas;
use crate::ui::style::{GLASS, INK, RED, WHITE, YELLOW};
use eframe::egui::{Align2, Color32, Rect, Vec2, pos2, vec2};
use switchback_content::scenery::Random;

/// Seconds that the wipe takes.
const WIPE: f64 = 0.3;

/// The units at the top of a page that hold only its heading, so that a notice has room there.
pub fn headroom(canvas: &Canvas) -> f32 {
    canvas.finger().max(62.0) + if canvas.is_upright() { 60.0 } else { 10.0 }
}

/// Dims the scene, and draws a heading over and a line of help under a place of some size in the
/// middle of the screen. Returns that place.
pub fn open(canvas: &Canvas, heading: &str, size: Vec2, about: &str) -> Rect {
    let corner = ((canvas.size() - size) / 2.0).to_pos2();
    let area = Rect::from_min_size(pos2(corner.x, corner.y.max(headroom(canvas))), size);
    canvas.dim(0.35);
    let heading = heading.to_uppercase();
    let height = canvas.size_to_fit(&heading, 52.0, 600.0);
    canvas.shout(
        area.center_top() - vec2(0.0, 6.0),
        Align2::CENTER_BOTTOM,
        &heading,
        height,
        WHITE,
    );
    canvas.label(
        Rect::from_center_size(area.center_top(), vec2(1.0, 1.0)),
        &t!("screen-heading", heading = &heading),
    );
    if !about.is_empty() {
        canvas.paragraph(
            area.center_bottom() + vec2(0.0, 14.0),
            Align2::CENTER_TOP,
            about,
            GLASS,
        );
    }
    area
}

/// Slanted bands that slide off a screen, some seconds after it opened.
pub fn wipe(canvas: &Canvas, seconds: f64) {
    let (size, fraction) = (canvas.size(), (seconds / WIPE) as f32);
    if fraction < 1.0 {
        let edge =
            (size.x + 0.3 * size.y) * (1.0 - (1.0 - fraction) * (1.0 - fraction)) - 0.15 * size.y;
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

/// Confetti over the whole screen, some seconds after it began to fall.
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
    for mut random in (0..130).map(Random::new) {
        let (speed, time) = (random.between(130.0, 260.0), seconds as f32);
        let at = pos2(
            random.between(0.0, size.x) + 18.0 * libm::sinf(time * speed / 70.0),
            speed * (time - random.between(0.0, 3.0)) - 20.0,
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
            *random.pick(&colors),
        );
    }
}
