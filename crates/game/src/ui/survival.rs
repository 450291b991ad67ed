//! Survival's part of the HUD: lives, and how near the edge is.

use super::Canvas;
use super::canvas::{GREEN, INK, MIST, RED, WHITE, YELLOW};
use crate::play::Play;
use eframe::egui::{Align2, Color32, Pos2, Rect, vec2};
use switchback_sim::Works;

/// Metres from the edge within which the player is warned.
pub const DANGER: f64 = 70.0;

/// Metres by which the player is ahead of the edge.
pub fn margin(play: &Play) -> Option<f64> {
    Some(play.car().progress() - play.race().works()?.edge()?)
}

pub fn survival(canvas: &Canvas, play: &Play, corner: Pos2) {
    let (Some(lives), Some(margin)) = (play.car().lives(), margin(play)) else {
        return;
    };
    for life in 0..3 {
        let centre = corner + vec2(22.0 + 48.0 * life as f32, 16.0);
        heart(canvas, centre, 13.5, INK);
        heart(
            canvas,
            centre,
            if life < lives { 10.5 } else { 5.0 },
            if life < lives { RED } else { MIST },
        );
    }
    let bar = Rect::from_min_size(corner + vec2(4.0, 54.0), vec2(180.0, 14.0));
    let share = (margin / Works::TAIL).clamp(0.0, 1.0) as f32;
    let fill = if margin < DANGER {
        RED
    } else if share < 0.55 {
        YELLOW
    } else {
        GREEN
    };
    canvas.plate(bar.expand(3.0), INK);
    canvas.plate(bar.with_max_x(bar.min.x + bar.width() * share), fill);
    canvas.shout(
        bar.left_bottom() + vec2(0.0, 6.0),
        Align2::LEFT_TOP,
        &format!("EDGE {:.0} m", margin.max(0.0)),
        21.0,
        WHITE,
    );
}

/// `lobe` is the radius of each of its two lobes.
fn heart(canvas: &Canvas, centre: Pos2, lobe: f32, fill: Color32) {
    let at = |x: f32, y: f32| centre + vec2(x, y) * lobe;
    for side in [-0.7, 0.7] {
        canvas.disc(at(side, -0.45), lobe, fill);
    }
    canvas.polygon(
        &[
            at(-1.42, 0.24),
            at(0.0, -0.6),
            at(1.42, 0.24),
            at(0.0, 1.66),
        ],
        fill,
    );
}
