//! The readings of a race: position, times, speed, and the charge of a drift.

use super::canvas::{GLASS, INK, MIST, WHITE, YELLOW};
use super::hud::MARGIN;
use super::{Canvas, words};
use crate::play::Cockpit;
use eframe::egui::{Align2, Color32, Pos2, Rect, pos2, vec2};
use switchback_sim::{Goal, Works};

/// Three bars that fill as a drift charges.
pub fn drift(canvas: &Canvas, play: &Cockpit, centre: Pos2) {
    let (vehicle, tiers) = (play.car().vehicle(), play.car().spec().drift().charge);
    if vehicle.drift_side() == 0.0 {
        if vehicle.boost() > 0.0 {
            canvas.shout(centre, Align2::CENTER_CENTER, "BOOST", 34.0, YELLOW);
        }
        return;
    }
    let mut from = 0.0;
    for (tier, to) in tiers.into_iter().enumerate() {
        let share = ((vehicle.drift_charge() - from) / (to - from).max(0.01)).clamp(0.0, 1.0);
        let bar = Rect::from_center_size(
            centre + vec2(74.0 * (tier as f32 - 1.0), 0.0),
            vec2(64.0, if share < 1.0 { 12.0 } else { 24.0 }),
        );
        let [red, green, blue] = crate::effects::TIERS[if share < 1.0 { 0 } else { tier + 1 }];
        canvas.plate(bar.expand(3.0), INK);
        canvas.plate(
            bar.with_max_x(bar.min.x + bar.width() * share),
            Color32::from_rgb(red, green, blue),
        );
        from = to;
    }
}

pub fn position(canvas: &Canvas, play: &Cockpit) {
    let position = play.race().position(play.watched());
    let number = position.to_string();
    let color = if position == 1 { YELLOW } else { WHITE };
    canvas.label(
        Rect::from_min_size(pos2(MARGIN, MARGIN), vec2(120.0, 90.0)),
        &format!("In {number}{} place", words::suffix(position)),
    );
    let after = MARGIN + 10.0 + canvas.measure(&number, 104.0);
    canvas.shout(
        pos2(MARGIN, MARGIN - 22.0),
        Align2::LEFT_TOP,
        &number,
        104.0,
        color,
    );
    canvas.shout(
        pos2(after + 4.0, MARGIN - 4.0),
        Align2::LEFT_TOP,
        words::suffix(position),
        40.0,
        color,
    );
    canvas.shout(
        pos2(after - 2.0, MARGIN + 52.0),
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

pub fn times(canvas: &Canvas, play: &Cockpit, corner: Pos2) {
    let (race, car) = (play.race(), play.car());
    let lap = (car.lap_times().len() as u32 + 1).min(race.laps());
    let best = car.lap_times().iter().copied().reduce(f64::min);
    let headline = match race.works().map(Works::goal) {
        None => ("LAP", format!("{lap}/{}", race.laps()), 32.0),
        Some(Goal::Sprint(length)) => {
            let line = race.road().finish_line();
            (
                "TO GO",
                format!("{:.0}", (line - car.progress()).clamp(0.0, length)),
                28.0,
            )
        }
        Some(_) => ("METRES", words::metres(race, car).to_string(), 28.0),
    };
    let rows = [
        Some(headline).filter(|_| !play.is_playground()),
        Some((
            "TIME",
            words::clock(car.finish_time().unwrap_or(race.time())),
            24.0,
        )),
        play.target
            .map(|target| ("TO BEAT", words::clock(target), 20.0)),
        car.lap_times()
            .last()
            .map(|&last| ("LAST", words::clock(last), 18.0)),
        best.map(|best| ("BEST", words::clock(best), 18.0)),
    ];
    let mut top = corner;
    for (label, value, size) in rows.into_iter().flatten() {
        let place = Rect::from_min_size(top, vec2(190.0, size + 13.0));
        canvas.plate(place, GLASS);
        canvas.text(
            place.left_center() + vec2(14.0, 0.0),
            Align2::LEFT_CENTER,
            label,
            14.0,
            YELLOW,
        );
        digits(canvas, place.right_center() - vec2(14.0, 0.0), &value, size);
        if ["LAP", "LAST", "TO BEAT"].contains(&label) {
            canvas.label(
                place,
                &format!("{} {value}", words::capitalised(&label.to_lowercase())),
            );
        }
        top.y += place.height() + 4.0;
    }
}

/// Text that ends at `end`, with every digit as wide as the next, so that it does not jiggle.
fn digits(canvas: &Canvas, mut end: Pos2, text: &str, size: f32) {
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
}

pub fn speedometer(canvas: &Canvas, play: &Cockpit, centre: Pos2, in_miles: bool) {
    let car = play.car();
    let speed = car.body().speed();
    let share = (speed / (car.spec().body().top_speed + car.spec().drift().boost_speed)).min(1.0);
    canvas.disc(centre, 72.0, GLASS);
    canvas.arc(centre, 60.0, [0.375, 1.125], 9.0, MIST.gamma_multiply(0.25));
    if share > 0.005 {
        canvas.arc(centre, 60.0, [0.375, 0.375 + 0.75 * share], 9.0, YELLOW);
    }
    let (shown, unit) = if in_miles {
        (2.236_936 * speed, "mph")
    } else {
        (3.6 * speed, "km/h")
    };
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
        unit,
        16.0,
        MIST,
    );
    // In tens, so that a screen reader has time to say it.
    canvas.label(
        Rect::from_center_size(centre, vec2(144.0, 144.0)),
        &format!("{:.0} {unit}", 10.0 * (shown / 10.0).round()),
    );
}
