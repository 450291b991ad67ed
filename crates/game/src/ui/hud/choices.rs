//! What the timing lane shows for a fork's sign and for a moving hazard.

use super::lane::{footing, heading};
use crate::i18n::{self, format};
use crate::ui::style::{CYAN, GLASS, GREEN, INK, MIST, ORANGE, RED, WHITE, YELLOW};
use crate::ui::{Canvas, icons};
use crate::view::race::PlayerView;
use eframe::egui::{Align2, Rect, vec2};
use switchback_sim::{Approach, Gap};
use switchback_track::{Fork, Side, Surface};

/// Seconds before a fork's zone from which its choice is shown.
const FORK_SEEN: f64 = 2.2;
/// Seconds on each side of a car's arrival that a hazard's bar covers, and how many cells it has.
const SPAN: f32 = 1.5;
const CELLS: u8 = 60;
/// Seconds before a hazard within which there is nothing more to be done.
const TOO_LATE: f32 = 0.25;

/// Draws the choice that the player's car is coming to, if there is one. Returns whether there is.
pub fn choice(canvas: &Canvas, play: &PlayerView, place: Rect) -> bool {
    let (race, car) = (play.race(), play.car());
    if play.player().is_none() {
        return false;
    }
    let seen = Fork::ZONE + FORK_SEEN * f64::from(car.body().speed().max(10.0));
    let ahead = race
        .fork_ahead(car)
        .filter(|ahead| (0.0..seen).contains(&ahead.metres));
    let approach = race
        .approach(car)
        .filter(|approach| approach.seconds > TOO_LATE);
    match (ahead, approach) {
        (_, Some(approach))
            if ahead.is_none_or(|ahead| f64::from(approach.metres) < ahead.metres) =>
        {
            hazard(canvas, play, place, &approach)
        }
        (Some(ahead), _) => fork(canvas, play, place, ahead),
        _ if matches!(race.gap_ahead(car, 0.0), Some(Gap::NeedsBoost(..1.0))) => {
            heading(canvas, place, Some(icons::BOOST), &t!("gap-boost"), CYAN);
            canvas.label(place, &t!("gap-boost"));
        }
        _ => return false,
    }
    true
}

/// What a side road saves, and what it asks for that.
fn terms(play: &PlayerView, fork: &Fork) -> String {
    let road = fork.road();
    let middle = road.at(fork.own.parts.midpoint(fork.own.meets));
    let catch = match (
        play.race().gap_ahead(play.car(), f64::MAX),
        road.hazards().first(),
    ) {
        (Some(Gap::TooWide), _) => t!("fork-gap-too-wide"),
        (Some(Gap::NeedsBoost(_)), _) => t!("fork-gap-boost"),
        (_, Some(hazard)) => i18n::term("hazard", hazard.kind.name()),
        (Some(_), _) => t!("editor-jump"),
        _ if matches!(
            middle.surface,
            Surface::Dirt | Surface::Grass | Surface::Ice
        ) =>
        {
            i18n::term("surface", middle.surface.name())
        }
        _ => t!("fork-narrow"),
    };
    let metres = format::metres(fork.saving().abs().round());
    match fork.saving() >= 0.0 {
        true => t!("fork-shorter", metres = metres, catch = catch),
        false => t!("fork-longer", metres = metres, catch = catch),
    }
}

/// Two plates, on the sides of the roads that they stand for. The one that the car is to take is bright.
fn fork(canvas: &Canvas, play: &PlayerView, place: Rect, ahead: switchback_sim::ForkAhead) {
    let is_open = ahead.metres < Fork::ZONE;
    let title = if ahead.is_chosen {
        t!("fork-side-road")
    } else {
        t!("fork")
    };
    heading(
        canvas,
        place,
        Some(icons::FORK),
        &title,
        if ahead.is_chosen { GREEN } else { WHITE },
    );
    let bar = Rect::from_min_size(
        place.min + vec2(10.0, 47.0),
        vec2(place.width() - 20.0, 34.0),
    );
    let halves = <[Rect; 2]>::from(bar.split_left_right_at_fraction(0.5));
    for (half, side) in halves.into_iter().zip(Side::BOTH) {
        let is_side = side == ahead.fork.sides[0];
        let word = match (is_side, play.has_one_button()) {
            (true, true) => t!("mark-lift"),
            (false, true) => t!("fork-hold"),
            (true, false) => t!("fork-side-road"),
            (false, false) => t!("fork-main-road"),
        };
        let (fill, ink) = match (is_side == ahead.is_chosen, is_side) {
            (true, true) => (GREEN, INK),
            (true, false) if play.has_one_button() => (WHITE, INK),
            (false, true) if is_open => (YELLOW, INK),
            _ => (GLASS, WHITE),
        };
        canvas.plate(half.shrink2(vec2(3.0, 0.0)), fill);
        canvas.fitted(
            half.center(),
            Align2::CENTER_CENTER,
            &word,
            22.0,
            half.width() - 20.0,
            ink,
        );
    }
    let terms = terms(play, ahead.fork);
    footing(canvas, place, &terms);
    canvas.label(place, &t!("menu-value", caption = title, value = terms));
}

/// A bar of the moments round the car's arrival, on which those that would be a hit are hatched. A lift
/// slides them to the left, and a boost to the right.
fn hazard(canvas: &Canvas, play: &PlayerView, place: Rect, approach: &Approach) {
    let (race, car) = (play.race(), play.car());
    let can_boost = || {
        car.meter().level() >= 1.0
            && race
                .boosted_approach(car)
                .is_some_and(|boosted| !boosted.is_at_risk())
    };
    let (advice, color) = match approach.is_at_risk() {
        false => (t!("hazard-clear"), GREEN),
        true if can_boost() => (t!("hazard-boost"), CYAN),
        true => (t!("mark-lift"), ORANGE),
    };
    heading(canvas, place, Some(icons::HAZARD), &advice, color);
    let bar = Rect::from_min_size(
        place.min + vec2(10.0, 50.0),
        vec2(place.width() - 20.0, 26.0),
    );
    canvas.block(bar.expand(3.0), GLASS);
    for cell in 0..CELLS {
        let [from, to] = [cell, cell + 1].map(|cell| f32::from(cell) / f32::from(CELLS));
        let own = Rect::from_min_max(
            bar.lerp_inside(vec2(from, 0.0)),
            bar.lerp_inside(vec2(to, 1.0)),
        );
        match approach.is_shut_in(approach.seconds + SPAN * (from + to - 1.0)) {
            true => canvas.block(own, if cell % 2 == 0 { RED } else { INK }),
            false => canvas.block(own.shrink2(vec2(0.0, 9.0)), MIST),
        }
    }
    canvas.block(Rect::from_center_size(bar.center(), vec2(14.0, 42.0)), INK);
    canvas.block(Rect::from_center_size(bar.center(), vec2(9.0, 37.0)), color);
    let name = i18n::term("hazard", approach.hazard.kind.name());
    footing(canvas, place, &name);
    canvas.label(place, &t!("menu-value", caption = name, value = advice));
}
