//! The buttons of a race: pause and rescue, and full controls for fingers.

use crate::input::{Action, TargetKind};
use crate::ui::Canvas;
use crate::ui::icons;
use crate::ui::style::{INK, WHITE};
use eframe::egui::{Align2, Pos2, Rect, Vec2, pos2, vec2};

/// How much of the bottom of the screen the pedals take.
pub const HEIGHT: f32 = 240.0;

/// Full controls. No two squares overlap, so a finger is on one at most.
pub fn pedals(canvas: &Canvas) {
    let size = canvas.size();
    let left = |x: f32, y: f32| pos2(x, size.y - y);
    let right = |x: f32, y: f32| pos2(size.x - x, size.y - y);
    for (action, icon, centre, side) in [
        (Action::Left, icons::REWIND, left(82.0, 84.0), 144.0),
        (Action::Right, icons::BOOST, left(226.0, 84.0), 144.0),
        (Action::Throttle, icons::PLAY, right(78.0, 78.0), 140.0),
        (Action::Brake, icons::PAUSE, right(201.0, 61.0), 106.0),
        (Action::Drift, icons::OPEN, right(201.0, 167.0), 106.0),
        (Action::Boost, icons::BOOST, right(296.0, 178.0), 84.0),
        (Action::Jump, icons::JUMP, right(78.0, 193.0), 90.0),
    ] {
        let label = match action {
            Action::Throttle => t!("touch-go"),
            action => action.title(),
        };
        let radius = 0.46 * side;
        canvas.disc(centre, radius, INK.gamma_multiply(0.5));
        icons::draw_at(canvas, icon, centre - vec2(0.0, 8.0), radius / 28.0, WHITE);
        let at = centre + vec2(0.0, 0.55 * radius);
        canvas.fitted(at, Align2::CENTER_CENTER, &label, 15.0, 1.6 * radius, WHITE);
        let place = Rect::from_center_size(centre, Vec2::splat(side));
        canvas.label(place, &label);
        canvas.mark(place, TargetKind::Pedal(action));
    }
}

/// The units across the pause button.
pub fn button_side(canvas: &Canvas) -> f32 {
    canvas.finger().max(62.0)
}

/// Pause, and a round arrow for any `second` action, at the top of the canvas. They are for players with no keys.
pub fn buttons(canvas: &Canvas, second: Option<Action>) -> Option<Action> {
    let side = button_side(canvas);
    let middle = pos2(canvas.size().x / 2.0, side / 2.0 + 6.0);
    let aside = vec2(if second.is_some() { side / 2.0 } else { 0.0 }, 0.0);
    let (pause, rescue, size) = (middle - aside, middle + aside, side / 62.0);
    let pressed = |centre: Pos2, label: &str| {
        canvas.disc(centre, 22.0 * size, INK.gamma_multiply(0.5));
        canvas
            .button(Rect::from_center_size(centre, Vec2::splat(side)), label)
            .is_clicked
    };
    let paused = pressed(pause, &t!("pause")).then_some(Action::Pause);
    for x in [-5.0, 5.0] {
        canvas.line(
            [-9.0, 9.0].map(|y| pause + vec2(x, y) * size),
            5.0 * size,
            WHITE,
        );
    }
    let Some(second) = second else { return paused };
    let rescued = pressed(rescue, &second.title()).then_some(second);
    canvas.arc(rescue, 9.5 * size, [0.68, 1.48], 4.0 * size, WHITE);
    let head = [vec2(-11.0, -7.0), vec2(-3.0, -16.0), vec2(-1.0, -2.0)];
    canvas.polygon(&head.map(|by| rescue + by * size), WHITE);
    paused.or(rescued)
}
