//! The results of a race among several cars, or of one alone that has no medals.

use super::Outcome;
use crate::i18n::{format, names};
use crate::session::Mark;
use crate::ui::style::{INK, MIST, WHITE, YELLOW};
use crate::ui::{Canvas, table};
use crate::view::race::PlayerView;
use eframe::egui::{Align2, Rect, vec2};
use switchback_content::Entry;
use switchback_content::rules::Objective;

/// The large words over the table.
fn headline(play: &PlayerView) -> String {
    let (race, best) = (play.race(), play.session.best_player());
    let (position, player) = (race.position(best), play.livery(best).name.to_uppercase());
    match (play.session.mark(best), play.session.is_party()) {
        (Some(Mark::Metres(metres)), _) if race.cars().len() == 1 => format::metres(metres.into()),
        (Some(Mark::Time(time)), _) if race.cars().len() == 1 => format::clock(time),
        (None, _) => t!("results-no-time"),
        (_, true) if position == 1 => t!("player-wins", player = player),
        (_, true) => t!(
            "results-player-place",
            player = player,
            place = format::ordinal(position)
        ),
        (_, false) if position == 1 => t!("you-win"),
        (_, false) => t!("results-place", place = format::ordinal(position)),
    }
}

/// How a race alone compares with the player's best before it.
fn against_record(play: &PlayerView, outcome: &Outcome) -> Option<String> {
    let marked = |record: String| match outcome.is_record_older {
        true => t!("under-older-rules", record = record),
        false => record,
    };
    Some(match (outcome.record, play.session.mark(play.watched())?) {
        (Some(Mark::Metres(best)), Mark::Metres(own)) if best >= own => {
            t!(
                "results-record",
                distance = marked(format::metres(best.into()))
            )
        }
        (Some(Mark::Metres(_)), _) => t!("results-new-record"),
        (Some(Mark::Time(best)), Mark::Time(own)) => {
            let behind = (format::hundredths(own) - format::hundredths(best)) as f64 / 100.0;
            t!(
                "results-against-best",
                gap = format::gap(behind),
                time = marked(format::clock(best))
            )
        }
        _ => return None,
    })
}

/// The positions that have a row: every player's, however far back, and the best of the rest.
fn positions(play: &PlayerView, rows: usize) -> Vec<usize> {
    let order = play.race().standings();
    let mut positions: Vec<usize> = (1..=order.len()).collect();
    positions.sort_by_key(|&position| play.session.slot(order[position - 1]));
    positions.truncate(rows);
    positions.sort_unstable();
    positions
}

pub fn table(
    canvas: &Canvas,
    play: &PlayerView,
    entry: &Entry,
    outcome: &Outcome,
    place: Rect,
    rows: usize,
) {
    let (headline, position) = (
        headline(play),
        play.race().position(play.session.best_player()),
    );
    let size = canvas.size_to_fit(&headline, 72.0, place.width());
    let color = if position <= 3 { YELLOW } else { WHITE };
    canvas.shout(place.min, Align2::LEFT_TOP, &headline, size, color);
    canvas.label(
        Rect::from_min_size(place.min, vec2(canvas.measure(&headline, size), 1.2 * size)),
        &headline,
    );

    let heading = Rect::from_min_size(place.min + vec2(0.0, 112.0), vec2(place.width(), 32.0));
    let at = |x: f32| heading.left_center() + vec2(x, 0.0);
    let venue = against_record(play, outcome).unwrap_or_else(|| names::venue(entry));
    canvas.plate(heading, INK);
    canvas.fitted(at(18.0), Align2::LEFT_CENTER, &venue, 19.0, 280.0, WHITE);
    canvas.label(heading, &venue);
    let columns = match entry.mode.rules().objective {
        Objective::Laps => [t!("results-best-lap"), t!("hud-time")],
        Objective::Length => [t!("hud-metres"), t!("hud-time")],
        Objective::Survive => [t!("hud-metres"), t!("results-lasted")],
    };
    for (label, x) in columns.iter().zip([400.0, 540.0]) {
        canvas.fitted(
            at(x),
            Align2::RIGHT_CENTER,
            &label.to_uppercase(),
            14.0,
            96.0,
            MIST,
        );
    }
    let places = table::rows(place.with_min_y(place.top() + 150.0), rows);
    for (position, place) in positions(play, rows).into_iter().zip(places) {
        row(canvas, play, position, place);
    }
}

fn row(canvas: &Canvas, play: &PlayerView, position: usize, place: Rect) {
    let race = play.race();
    let car = &race.cars()[race.standings()[position - 1]];
    let (livery, is_players) = (
        play.livery(car.id()),
        play.session.slot(car.id()).is_local(),
    );
    let ink = table::car_row(canvas, place, position, &livery, is_players);
    let at = |x: f32| place.left_center() + vec2(x, 0.0);
    let best_lap = car
        .lap_times()
        .iter()
        .copied()
        .reduce(f64::min)
        .map(format::clock);
    let metres = play.session.metres(car.id());
    if let Some(figure) = race.streamer().map(|_| metres.to_string()).or(best_lap) {
        canvas.text(
            at(400.0),
            Align2::RIGHT_CENTER,
            &figure,
            19.0,
            ink.gamma_multiply(0.8),
        );
    }
    let winner = race.cars()[race.standings()[0]].finish_time();
    let time = match car.finish_time().zip(winner) {
        Some((time, _)) if position == 1 => format::clock(time),
        Some((time, winner)) => format::gap(time - winner),
        None if let Some(time) = car.out_time() => format::clock(time),
        None if race.is_over() => t!("results-out"),
        None => t!("results-racing"),
    };
    canvas.fitted(at(540.0), Align2::RIGHT_CENTER, &time, 23.0, 125.0, ink);
    let result = match play.session.mark(car.id()) {
        Some(Mark::Metres(metres)) => format::metres(metres.into()),
        _ => time,
    };
    canvas.label(
        place,
        &t!(
            "results-row",
            place = format::ordinal(position),
            name = livery.name,
            result = result
        ),
    );
}
