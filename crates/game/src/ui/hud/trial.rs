//! Times against the clock: medals, and splits against a ghost.

use super::banner::shout_clear;
use crate::i18n::{self, format};
use crate::ui::Canvas;
use crate::ui::style::{GLASS, GREEN, INK, MIST, WHITE, YELLOW, color};
use crate::view::race::PlayerView;
use crate::view::roster;
use switchback_model::Color;

use eframe::egui::{Align2, Color32, Pos2, Rect, vec2};
use switchback_content::Medal;

/// Seconds for which a split is shown.
const SHOWN: f64 = 2.5;
const BEHIND: Color32 = Color32::from_rgb(0xff, 0x86, 0x78);

/// A medal's name and colour.
pub fn look(medal: Medal) -> (String, Color32) {
    (
        i18n::term("medal", medal.name()),
        color(Color::hex(roster::medal_colour(medal))),
    )
}

fn initial(name: &str) -> String {
    name.chars().take(1).collect()
}

/// A medal with its initial, and its time. One that is out of reach is dimmed and struck through.
pub fn medal(canvas: &Canvas, at: Pos2, medal: Medal, seconds: f64, is_lost: bool) {
    let ((name, color), fade) = (look(medal), if is_lost { 0.4 } else { 1.0 });
    let time = format::clock(seconds);
    canvas.disc(at, 13.0, color.gamma_multiply(fade));
    canvas.text(at, Align2::CENTER_CENTER, &initial(&name), 16.0, INK);
    canvas.text(
        at + vec2(20.0, 0.0),
        Align2::LEFT_CENTER,
        &time,
        19.0,
        WHITE.gamma_multiply(fade),
    );
    canvas.label(
        Rect::from_min_size(
            at - vec2(13.0, 15.0),
            vec2(35.0 + canvas.measure(&time, 19.0), 30.0),
        ),
        &t!("medal-time", medal = name, time = &time),
    );
    if is_lost {
        canvas.line(
            [
                at + vec2(18.0, 0.0),
                at + vec2(22.0 + canvas.measure(&time, 19.0), 0.0),
            ],
            2.0,
            MIST,
        );
    }
}

/// A medal that has been won.
pub fn badge(canvas: &Canvas, at: Pos2, medal: Medal) {
    let (name, color) = look(medal);
    canvas.disc(at, 16.0, INK);
    canvas.disc(at, 14.0, color);
    canvas.text(at, Align2::CENTER_CENTER, &initial(&name), 18.0, INK);
}

/// The times to beat, during the drive.
pub fn targets(canvas: &Canvas, play: &PlayerView, corner: Pos2) {
    let now = play.car().finish_time().unwrap_or(play.race().time());
    let row =
        |row: usize| Rect::from_min_size(corner + vec2(0.0, 38.0 * row as f32), vec2(150.0, 34.0));
    for (index, (kind, seconds)) in play
        .medals()
        .iter()
        .flat_map(|medals| medals.times(play.race().laps()))
        .enumerate()
    {
        canvas.plate(row(index), GLASS);
        medal(
            canvas,
            row(index).left_center() + vec2(26.0, 0.0),
            kind,
            seconds,
            now > seconds,
        );
    }
    let ghost = play
        .ghost()
        .and_then(|ghost| ghost.replay.recording().finish)
        .filter(|&time| Some(time) != play.author_time);
    let times = [
        ghost.map(|time| t!("hud-ghost", time = format::clock(time))),
        play.author_time
            .map(|time| t!("hud-author", time = format::clock(time))),
    ];
    let mut next = 4;
    for text in times.into_iter().flatten() {
        canvas.plate(row(next), GLASS);
        canvas.label(row(next), &text);
        canvas.fitted(
            row(next).center(),
            Align2::CENTER_CENTER,
            &text,
            17.0,
            126.0,
            MIST,
        );
        next += 1;
    }
    older_ghost(canvas, play, row(next.max(5)).min);
}

/// Says so if the ghost was driven under older rules, whose times today's may not match.
pub fn older_ghost(canvas: &Canvas, play: &PlayerView, corner: Pos2) {
    if play.ghost().is_some_and(|ghost| !ghost.replay.is_current()) {
        let place = Rect::from_min_size(corner, vec2(190.0, 28.0));
        let text = t!("hud-older-ghost");
        canvas.plate(place, GLASS);
        canvas.fitted(
            place.center(),
            Align2::CENTER_CENTER,
            &text,
            15.0,
            178.0,
            YELLOW,
        );
        canvas.label(place, &text);
    }
}

pub fn gap_color(gap: f64) -> Color32 {
    if gap < -0.005 { GREEN } else { BEHIND }
}

/// The gap to the ghost at the mark that has just been passed.
pub fn split(canvas: &Canvas, play: &PlayerView, at: Pos2) {
    let fresh = play
        .splits()
        .last()
        .filter(|split| play.race().time() < split.time + SHOWN);
    if let Some(gap) = fresh.and_then(|split| split.gap) {
        shout_clear(canvas, at, &format::gap(gap), 44.0, gap_color(gap));
    }
}
