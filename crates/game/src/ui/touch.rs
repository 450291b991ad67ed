//! Full controls for fingers.

use super::Canvas;
use super::canvas::{INK, WHITE};
use super::icons;
use crate::input::{Action, Spot};
use eframe::egui::{Align2, Rect, pos2, vec2};

/// How much of the bottom of the screen they take.
pub const HEIGHT: f32 = 210.0;

/// Returns where each is, in points.
pub fn buttons(canvas: &Canvas) -> Vec<(Rect, Spot)> {
    let size = canvas.size();
    let right = |x: f32, y: f32| pos2(size.x - x, size.y - y);
    let buttons = [
        (
            Action::Left,
            "Left",
            icons::REWIND,
            pos2(84.0, size.y - 90.0),
            66.0,
        ),
        (
            Action::Right,
            "Right",
            icons::BOOST,
            pos2(226.0, size.y - 90.0),
            66.0,
        ),
        (Action::Throttle, "Go", icons::PLAY, right(80.0, 78.0), 62.0),
        (
            Action::Brake,
            "Brake",
            icons::PAUSE,
            right(204.0, 60.0),
            48.0,
        ),
        (
            Action::Drift,
            "Drift",
            icons::OPEN,
            right(180.0, 166.0),
            48.0,
        ),
        (Action::Jump, "Jump", icons::JUMP, right(70.0, 186.0), 40.0),
    ];
    let draw = |(action, label, icon, centre, radius): (Action, &str, icons::Icon, _, f32)| {
        canvas.disc(centre, radius, INK.gamma_multiply(0.5));
        icons::draw_at(
            canvas,
            icon,
            centre - vec2(0.0, 8.0),
            (radius / 28.0, WHITE),
        );
        canvas.text(
            centre + vec2(0.0, 0.55 * radius),
            Align2::CENTER_CENTER,
            label,
            15.0,
            WHITE,
        );
        let place = Rect::from_center_size(centre, vec2(2.2, 2.2) * radius);
        canvas.label(place, label);
        (canvas.rect(place), Spot::Button(action))
    };
    buttons.map(draw).into()
}
