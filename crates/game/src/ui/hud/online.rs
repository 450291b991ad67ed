//! What is drawn over a room's race.

use super::first_clear;

use crate::session::Slot;
use crate::ui::Canvas;
use crate::ui::style::{GLASS, WHITE, color};
use crate::view::race::PlayerView;
use eframe::egui::{Align2, Rect, pos2, vec2};

/// Metres from the player's car within which another person's has their name over it.
const REACH: f32 = 70.0;
/// The most names that are shown at once.
const MOST_TAGS: usize = 5;

/// The names of the nearest people at other machines, over their cars.
pub fn name_tags(canvas: &Canvas, play: &PlayerView) {
    let (own, is_watching) = (
        &play.race().cars()[play.followed()],
        play.player().is_none(),
    );
    // A chase camera sees only what is ahead, and a name just behind would lie on the player's own car.
    let near = play
        .race()
        .neighbours(own.id(), if is_watching { REACH } else { 0.0 }, REACH);
    let mut drawn = Vec::<Rect>::new();
    for (metres, car) in [(0.0, own)]
        .into_iter()
        .chain(near)
        .filter(|(_, car)| play.session.slot(car.id()) == Slot::Remote)
        .take(MOST_TAGS)
    {
        let Some(at) = canvas.project(play.body(car.id()).position + 1.9 * car.place().station.up)
        else {
            continue;
        };
        let (livery, size) = (play.livery(car.id()), 22.0 - 7.0 * metres.abs() / REACH);
        let place = Align2::CENTER_BOTTOM.anchor_size(
            at - vec2(0.0, 9.0),
            vec2(canvas.measure(&livery.name, size.round()), 1.2 * size),
        );
        if Rect::from_min_size(pos2(0.0, 0.0), canvas.size()).contains_rect(place.expand(6.0))
            && !drawn.iter().any(|other| other.intersects(place))
        {
            canvas.polygon(
                &[at, at + vec2(-7.0, -9.0), at + vec2(7.0, -9.0)],
                color(livery.paint),
            );
            canvas.shout(
                place.center(),
                Align2::CENTER_CENTER,
                &livery.name,
                size.round(),
                WHITE,
            );
            drawn.push(place);
        }
    }
}

/// A line that says why the race is not simply going on, wherever it covers nothing.
pub fn status(canvas: &Canvas, text: &str) {
    let (size, width) = (canvas.size(), (canvas.size().x - 120.0).min(520.0));
    let shape = canvas.measure_wrapped(text, 19.0, width) + vec2(44.0, 16.0);
    let places = (0..40_u8).map(|step| {
        Rect::from_center_size(
            pos2(0.5 * size.x, (0.08 + 0.02 * f32::from(step)) * size.y),
            shape,
        )
    });
    let place = first_clear(canvas, places)
        .unwrap_or(Rect::from_center_size((0.5 * size).to_pos2(), shape));
    canvas.paragraph_within(place.center(), Align2::CENTER_CENTER, text, width, GLASS);
}
