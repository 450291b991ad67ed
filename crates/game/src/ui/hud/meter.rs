//! The boost meter, the streak, and the charge of a drift that is steered by hand.

use super::lane::blip_word;
use crate::ui::Canvas;
use crate::ui::style::{CYAN, INK, MIST, WHITE, YELLOW};
use crate::view::race::PlayerView;
use eframe::egui::{Align2, Color32, Rect, Vec2, vec2};
use switchback_sim::{Blip, Meter};

/// The room that it takes.
pub const SIZE: Vec2 = vec2(220.0, 62.0);

/// A cell for each boost, under what one would do now and the streak.
pub fn meter(canvas: &Canvas, play: &PlayerView, place: Rect) {
    let (car, meter) = (play.car(), play.car().meter());
    for cell in 0..Meter::FULL as u8 {
        let fraction = (meter.level() - f32::from(cell)).clamp(0.0, 1.0);
        let centre = place.center_bottom() + vec2(72.0 * (f32::from(cell) - 1.0), -15.0);
        let fill = if fraction < 1.0 { MIST } else { CYAN };
        cell_of(canvas, centre, fraction, fill);
    }
    let (boosts, streak) = (meter.level() as u32, meter.streak());
    let over = place.top() + 14.0;
    if boosts > 0 {
        let word = blip_word(
            play.race()
                .duel(car.id())
                .map_or(Blip::Boost, |duel| duel.0),
        );
        let size = canvas.size_to_fit(&word, 22.0, 130.0);
        canvas.shout(
            [place.left() + 6.0, over].into(),
            Align2::LEFT_CENTER,
            &word,
            size,
            CYAN,
        );
    } else if car.vehicle().slipstream() > 0.3 {
        let word = t!("hud-slipstream");
        let size = canvas.size_to_fit(&word, 18.0, 130.0);
        canvas.shout(
            [place.left() + 6.0, over].into(),
            Align2::LEFT_CENTER,
            &word,
            size,
            WHITE,
        );
    }
    if streak > 1 {
        let text = t!("hud-streak", count = streak);
        let size = canvas.size_to_fit(&text, 28.0, 80.0);
        canvas.shout(
            [place.right() - 2.0, over].into(),
            Align2::RIGHT_CENTER,
            &text,
            size,
            YELLOW,
        );
    }
    canvas.label(place, &t!("hud-boosts", count = boosts));
}

/// Three bars over the meter, which fill as a drift charges.
pub fn drift(canvas: &Canvas, play: &PlayerView, meter: Rect) {
    let (vehicle, tiers) = (play.car().vehicle(), play.car().spec().drift().charge);
    let mut from = 0.0;
    for (tier, to) in tiers
        .into_iter()
        .enumerate()
        .filter(|_| vehicle.drift_side() != 0.0)
    {
        let fraction = ((vehicle.drift_charge() - from) / (to - from).max(0.01)).clamp(0.0, 1.0);
        let centre = meter.center_top() + vec2(72.0 * (tier as f32 - 1.0), -18.0);
        let [red, green, blue] =
            crate::view::effects::TIERS[if fraction < 1.0 { 0 } else { tier + 1 }];
        cell_of(
            canvas,
            centre,
            fraction,
            Color32::from_rgb(red, green, blue),
        );
        from = to;
    }
}

/// A bar that is thin until it is full, so that it does not rest on colour alone.
fn cell_of(canvas: &Canvas, centre: eframe::egui::Pos2, fraction: f32, fill: Color32) {
    let bar = Rect::from_center_size(centre, vec2(62.0, if fraction < 1.0 { 12.0 } else { 24.0 }));
    canvas.plate(bar.expand(3.0), INK);
    if fraction > 0.0 {
        canvas.plate(bar.with_max_x(bar.min.x + bar.width() * fraction), fill);
    }
}
