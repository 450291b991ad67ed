//! The time bar of a replay, with its laps and the presses of the car that is watched.

use super::transport::Transport;
use crate::i18n::format;
use crate::ui::Canvas;
use crate::ui::style::{GREEN, INK, MIST, WHITE, YELLOW};
use eframe::egui::{Align2, Rect, vec2};
use switchback_sim::{Race, TICK_RATE};

/// The least units across the notch of a lift, so that a blip shows in a long race.
const NOTCH: f32 = 2.0;

/// Draws a strip that is green while the button was down, with a notch for each lift.
fn presses(canvas: &Canvas, transport: &Transport, strip: Rect) {
    let x = |tick: usize| {
        strip.left() + strip.width() * tick as f32 / transport.replay.tape().ticks().max(1) as f32
    };
    canvas.block(strip.expand(2.0), INK);
    canvas.block(strip, GREEN);
    let mut drawn_to = f32::MIN;
    for lift in transport.lifts() {
        if x(lift.end) > drawn_to {
            drawn_to = x(lift.end).max(x(lift.start) + NOTCH);
            canvas.block(strip.with_min_x(x(lift.start)).with_max_x(drawn_to), INK);
        }
    }
}

/// Draws the bar that scrubs the replay. Returns the tick that it is being held at.
pub(super) fn show(canvas: &Canvas, transport: &Transport, place: Rect) -> Option<usize> {
    let (tape, countdown) = (transport.replay.tape(), f64::from(Race::COUNTDOWN));
    let seconds = tape.ticks().max(1) as f64 / f64::from(TICK_RATE);
    let bar = place
        .with_max_x(place.right() - 96.0)
        .shrink2(vec2(8.0, place.height() / 2.0 - 6.0));
    let at = |time: f64| bar.lerp_inside(vec2((time / seconds).min(1.0) as f32, 0.5));
    let now = at(transport.tick() as f64 / f64::from(TICK_RATE));
    presses(
        canvas,
        transport,
        Rect::from_min_size(bar.left_bottom() + vec2(0.0, 6.0), vec2(bar.width(), 8.0)),
    );
    canvas.plate(bar.expand(3.0), INK);
    canvas.plate(bar, MIST.gamma_multiply(0.4));
    canvas.plate(bar.with_max_x(now.x), YELLOW);
    let mut lap_end = countdown;
    for lap in [&0.0]
        .into_iter()
        .chain(&tape.cars[transport.play.own().watched()].laps)
    {
        lap_end += lap;
        canvas.line(
            [at(lap_end) - vec2(0.0, 11.0), at(lap_end) + vec2(0.0, 11.0)],
            3.0,
            WHITE,
        );
    }
    canvas.disc(now, 15.0, INK);
    canvas.disc(now, 12.0, WHITE);
    canvas.shout(
        place.right_center(),
        Align2::RIGHT_CENTER,
        &format::clock(seconds - countdown),
        19.0,
        WHITE,
    );

    let held = canvas
        .pad(place.expand2(vec2(12.0, 0.0)), &t!("timeline"))
        .contact?
        .at;
    let fraction = ((canvas.units(held).x - bar.left()) / bar.width()).clamp(0.0, 1.0);
    Some((f64::from(fraction) * tape.ticks() as f64) as usize)
}
