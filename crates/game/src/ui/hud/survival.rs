//! Survival's part of the HUD: lives, and how near the edge is.

use crate::i18n::format;
use crate::input::TargetKind;
use crate::ui::Canvas;
use crate::ui::style::{GREEN, INK, MIST, RED, WHITE, YELLOW};
use crate::view::race::PlayerView;
use eframe::egui::{Align2, Color32, Pos2, Rect, vec2};
use switchback_sim::RoadStreamer;

pub fn survival(canvas: &Canvas, play: &PlayerView, corner: Pos2) {
    let (Some(lives), Some(margin)) = (play.car().lives(), play.edge_margin()) else {
        return;
    };
    canvas.mark(
        Rect::from_min_size(corner, vec2(190.0, 102.0)),
        TargetKind::Reading,
    );
    hearts(canvas, corner + vec2(22.0, 16.0), lives, 1.0);
    let bar = Rect::from_min_size(corner + vec2(4.0, 54.0), vec2(180.0, 14.0));
    let fraction = (margin / RoadStreamer::TAIL).clamp(0.0, 1.0) as f32;
    let fill = if play.is_near_edge() {
        RED
    } else if fraction < 0.35 {
        YELLOW
    } else {
        GREEN
    };
    canvas.plate(bar.expand(3.0), INK);
    canvas.plate(bar.with_max_x(bar.min.x + bar.width() * fraction), fill);
    canvas.shout(
        bar.left_bottom() + vec2(0.0, 6.0),
        Align2::LEFT_TOP,
        &t!("hud-edge", distance = format::metres(margin.max(0.0))),
        21.0,
        WHITE,
    );
}

/// A row of hearts, from the middle of the first. A life that is lost is drawn small and pale.
pub fn hearts(canvas: &Canvas, first: Pos2, lives: u32, size: f32) {
    for life in 0..3 {
        let (centre, (lobe, fill)) = (
            first + vec2(48.0 * size * life as f32, 0.0),
            if life < lives {
                (10.5, RED)
            } else {
                (5.0, MIST)
            },
        );
        heart(canvas, centre, 13.5 * size, INK);
        heart(canvas, centre, lobe * size, fill);
    }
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
