//! The readings of a race: position, times and speed.

use crate::i18n::format;
use crate::input::TargetKind;
use crate::session::Mark;
use crate::ui::Canvas;
use crate::ui::style::{GLASS, MIST, WHITE, YELLOW};
use crate::view::race::PlayerView;
use eframe::egui::{Align2, Pos2, Rect, vec2};
use switchback_sim::{Goal, RoadStreamer};

/// The width of the column of times.
pub const WIDTH: f32 = 190.0;

pub fn position(canvas: &Canvas, play: &PlayerView, corner: Pos2) {
    let position = play.race().position(play.watched());
    let (mut number, mut suffix) = (position.to_string(), t!("ordinal-suffix", place = position));
    // A full stop, as German has, belongs on the line and not above it.
    if suffix == "." {
        number += &std::mem::take(&mut suffix);
    }
    let color = if position == 1 { YELLOW } else { WHITE };
    let after = 10.0 + canvas.measure(&number, 104.0);
    canvas.label(
        Rect::from_min_size(corner, vec2(after + 50.0, 90.0)),
        &t!("hud-position", place = format::ordinal(position)),
    );

    canvas.shout(
        corner - vec2(0.0, 22.0),
        Align2::LEFT_TOP,
        &number,
        104.0,
        color,
    );
    canvas.shout(
        corner + vec2(after + 4.0, -4.0),
        Align2::LEFT_TOP,
        &suffix,
        40.0,
        color,
    );
    canvas.shout(
        corner + vec2(after - 2.0, 52.0),
        Align2::LEFT_TOP,
        &format!(
            "/{}",
            play.race()
                .cars()
                .iter()
                .filter(|car| !car.is_out())
                .count()
                .max(position)
        ),
        27.0,
        WHITE,
    );
}

/// The most height that [`times`] takes in a race, with no row for the speed.
pub fn height(play: &PlayerView) -> f32 {
    let has_laps = play.race().streamer().is_none() && play.race().laps() > 1;
    let rows = if play.is_playground() { 41.0 } else { 90.0 };
    rows + 37.0 * f32::from(play.mark.is_some()) + 70.0 * f32::from(has_laps)
}

/// The speed and its unit.
fn speed(play: &PlayerView, in_miles: bool) -> (f32, String) {
    let speed = play.car().body().speed();
    if in_miles {
        (2.236_936 * speed, t!("unit-mph"))
    } else {
        (3.6 * speed, t!("unit-kmh"))
    }
}

/// The speed in tens, so that a screen reader has time to say it.
fn spoken_speed(play: &PlayerView, in_miles: bool) -> String {
    let (speed, unit) = speed(play, in_miles);
    t!(
        "hud-speed",
        speed = 10 * (speed / 10.0).round() as u32,
        unit = unit
    )
}

/// What a screen reader is given of a row. Only one that stands still for long enough can be said.
enum Spoken {
    AsShown,
    As(String),
    Not,
}

/// The column of times. Where there is no room for a dial, `speed_in_miles` asks for a row in its place.
pub fn times(canvas: &Canvas, play: &PlayerView, corner: Pos2, speed_in_miles: Option<bool>) {
    let (race, car) = (play.race(), play.car());
    let lap = (car.lap_times().len() as u32 + 1).min(race.laps());
    let best = car.lap_times().iter().copied().reduce(f64::min);
    let mut top = corner;

    let mut row = |label: String, value: String, size: f32, spoken: Spoken| {
        let place = Rect::from_min_size(top, vec2(WIDTH, size + 13.0));
        canvas.plate(place, GLASS);
        let start = digits(canvas, place.right_center() - vec2(14.0, 0.0), &value, size);
        let at = place.left_center() + vec2(12.0, 0.0);
        canvas.fitted(
            at,
            Align2::LEFT_CENTER,
            &label.to_uppercase(),
            14.0,
            start - at.x - 2.0,
            YELLOW,
        );
        match spoken {
            Spoken::AsShown => {
                canvas.label(place, &t!("hud-reading", label = label, value = value))
            }
            Spoken::As(words) => canvas.label(place, &words),
            Spoken::Not => canvas.mark(place, TargetKind::Reading),
        }
        top.y += place.height() + 4.0;
    };
    match race.streamer().map(RoadStreamer::goal) {
        None if play.is_playground() => {}
        None => row(
            t!("hud-lap"),
            format!("{lap}/{}", race.laps()),
            32.0,
            Spoken::AsShown,
        ),
        Some(Goal::Sprint(length)) => {
            let left = (race.road().finish_line() - car.progress()).clamp(0.0, length);
            row(t!("hud-to-go"), format!("{left:.0}"), 28.0, Spoken::Not);
        }
        Some(_) => row(
            t!("hud-metres"),
            play.session.metres(car.id()).to_string(),
            28.0,
            Spoken::Not,
        ),
    }
    let time = car.finish_time().or(car.out_time()).unwrap_or(race.time());
    row(t!("hud-time"), format::clock(time), 24.0, Spoken::Not);
    if let Some(in_miles) = speed_in_miles {
        let (speed, unit) = speed(play, in_miles);
        row(
            unit,
            format!("{speed:.0}"),
            24.0,
            Spoken::As(spoken_speed(play, in_miles)),
        );
    }
    match play.mark {
        Some(Mark::Time(time)) => row(
            t!("hud-to-beat"),
            format::clock(time),
            20.0,
            Spoken::AsShown,
        ),
        Some(Mark::Metres(metres)) => {
            row(t!("hud-to-beat"), metres.to_string(), 20.0, Spoken::AsShown)
        }
        None => {}
    }
    if let Some((&last, best)) = car.lap_times().last().zip(best) {
        row(t!("hud-last"), format::clock(last), 18.0, Spoken::AsShown);
        row(t!("hud-best"), format::clock(best), 18.0, Spoken::Not);
    }
}

/// Text that ends at `end`, with every digit as wide as the next, so that it does not jiggle.
/// Returns the x at which it starts.
fn digits(canvas: &Canvas, mut end: Pos2, text: &str, size: f32) -> f32 {
    for character in text.chars().rev() {
        let width = size
            * if character.is_ascii_digit() {
                0.65
            } else {
                0.34
            };
        canvas.text(
            end - vec2(width / 2.0, 0.0),
            Align2::CENTER_CENTER,
            character.encode_utf8(&mut [0; 4]),
            size,
            WHITE,
        );
        end.x -= width;
    }
    end.x
}

pub fn speedometer(canvas: &Canvas, play: &PlayerView, centre: Pos2, in_miles: bool) {
    let car = play.car();
    let fraction = (car.body().speed()
        / (car.spec().body().top_speed + car.spec().drift().boost_speed))
        .min(1.0);
    canvas.disc(centre, 72.0, GLASS);
    canvas.arc(centre, 60.0, [0.375, 1.125], 9.0, MIST.gamma_multiply(0.25));
    if fraction > 0.005 {
        canvas.arc(centre, 60.0, [0.375, 0.375 + 0.75 * fraction], 9.0, YELLOW);
    }
    let (shown, unit) = speed(play, in_miles);
    let reading = format!("{shown:.0}");
    digits(
        canvas,
        centre + vec2(13.6 * reading.len() as f32, -2.0),
        &reading,
        42.0,
    );
    canvas.text(
        centre + vec2(0.0, 38.0),
        Align2::CENTER_CENTER,
        &unit,
        16.0,
        MIST,
    );
    canvas.label(
        Rect::from_center_size(centre, vec2(144.0, 144.0)),
        &spoken_speed(play, in_miles),
    );
}
