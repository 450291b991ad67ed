//! Stars, and the goals that earn them.

use super::Canvas;
use super::style::{GLASS, INK, MIST, WHITE, YELLOW};
use eframe::egui::{Align2, Color32, Pos2, Rect, Vec2, vec2};
use std::f32::consts::TAU;
use switchback_content::saves::Stars;

fn shape(canvas: &Canvas, centre: Pos2, radius: f32, fill: Color32) {
    let at = |tenths: f32, reach: f32| {
        centre + Vec2::angled(TAU * (tenths / 10.0 - 0.25)) * radius * reach
    };
    // Only a convex polygon can be filled, so each point is a triangle that reaches across the middle.
    for point in [0.0, 2.0, 4.0, 6.0, 8.0] {
        canvas.polygon(
            &[at(point, 1.0), at(point + 3.0, 0.45), at(point + 7.0, 0.45)],
            fill,
        );
    }
}

/// A star. One that has not been earned is smaller as well as paler.
pub fn star(canvas: &Canvas, centre: Pos2, radius: f32, is_earned: bool) {
    let (radius, fill) = if is_earned {
        (radius, YELLOW)
    } else {
        (0.62 * radius, MIST.gamma_multiply(0.6))
    };
    shape(canvas, centre, radius + 3.0, INK);
    shape(canvas, centre, radius, fill);
}

/// An event's three stars side by side.
pub fn row(canvas: &Canvas, centre: Pos2, radius: f32, stars: Stars) {
    for (step, is_earned) in [-1.0, 0.0, 1.0].into_iter().zip(stars) {
        star(
            canvas,
            centre + vec2(2.1 * radius * step, 0.0),
            radius,
            is_earned,
        );
    }
}

/// One goal on a plate. One that `is_new` stands out, and one that `is_lost` is struck through.
#[derive(Clone)]
pub struct GoalLine {
    pub text: String,
    pub is_earned: bool,
    pub is_new: bool,
    pub is_lost: bool,
}

impl GoalLine {
    pub fn draw(&self, canvas: &Canvas, place: Rect) {
        let (fill, ink) = if self.is_new {
            (WHITE, INK)
        } else {
            (GLASS, WHITE)
        };
        let (radius, size) = (
            (0.34 * place.height()).min(15.0),
            (0.56 * place.height()).min(22.0),
        );
        let (at, room) = (
            place.left_center() + vec2(2.0 * radius + 16.0, 0.0),
            place.width() - 2.0 * radius - 26.0,
        );
        canvas.plate(place, fill);
        star(
            canvas,
            place.left_center() + vec2(radius + 9.0, 0.0),
            radius,
            self.is_earned,
        );
        if canvas.measure(&self.text, 0.7 * size) > room {
            let lines = Rect::from_x_y_ranges(at.x..=at.x + room, place.y_range().shrink(2.0));
            canvas.fitted_wrapped(lines, &self.text, 0.7 * size, ink);
        } else {
            canvas.fitted(at, Align2::LEFT_CENTER, &self.text, size, room, ink);
        }
        if self.is_lost {
            canvas.line(
                [
                    at,
                    at + vec2(canvas.measure(&self.text, size).min(room), 0.0),
                ],
                2.0,
                MIST,
            );
        }
        let label = if self.is_earned {
            t!("goal-met", goal = &self.text)
        } else {
            t!("goal-unmet", goal = &self.text)
        };
        canvas.label(place, &label);
    }
}
