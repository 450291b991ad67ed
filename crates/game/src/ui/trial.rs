//! Times against the clock: medals, and splits against a ghost.

use super::canvas::{GLASS, GREEN, INK, MIST, WHITE, YELLOW};
use super::{Canvas, words};
use crate::play::Cockpit;
use crate::splits::{SECTORS, Split};
use eframe::egui::{Align2, Color32, Pos2, Rect, vec2};
use switchback_content::{Medal, Medals};

/// Seconds for which a split is shown.
const SHOWN: f64 = 2.5;
const BEHIND: Color32 = Color32::from_rgb(0xff, 0x86, 0x78);

fn look(medal: Medal) -> (&'static str, Color32) {
    match medal {
        Medal::Gold => ("Gold", YELLOW),
        Medal::Silver => ("Silver", Color32::from_rgb(0xd5, 0xde, 0xec)),
        _ => ("Bronze", Color32::from_rgb(0xe0, 0x8e, 0x4e)),
    }
}

/// A medal with its initial, and its time. One that is out of reach is dimmed and struck through.
pub fn medal(canvas: &Canvas, at: Pos2, (medal, seconds): (Medal, f64), is_lost: bool) {
    let ((name, color), fade) = (look(medal), if is_lost { 0.4 } else { 1.0 });
    let time = words::clock(seconds);
    canvas.disc(at, 13.0, color.gamma_multiply(fade));
    canvas.text(at, Align2::CENTER_CENTER, &name[..1], 16.0, INK);
    canvas.text(
        at + vec2(20.0, 0.0),
        Align2::LEFT_CENTER,
        &time,
        19.0,
        WHITE.gamma_multiply(fade),
    );
    canvas.label(
        Rect::from_center_size(at, vec2(26.0, 26.0)),
        &format!("{name} {time}"),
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
    canvas.text(at, Align2::CENTER_CENTER, &name[..1], 18.0, INK);
}

/// The times to beat, during the drive.
pub fn targets(canvas: &Canvas, medals: Option<Medals>, play: &Cockpit, corner: Pos2) {
    let now = play.car().finish_time().unwrap_or(play.race().time());
    let row =
        |row: usize| Rect::from_min_size(corner + vec2(0.0, 38.0 * row as f32), vec2(150.0, 34.0));
    for (index, target) in medals
        .iter()
        .flat_map(|medals| medals.times(play.race().laps()))
        .enumerate()
    {
        canvas.plate(row(index), GLASS);
        medal(
            canvas,
            row(index).left_center() + vec2(26.0, 0.0),
            target,
            now > target.1,
        );
    }
    if let Some(time) = play
        .ghost
        .as_ref()
        .and_then(|ghost| ghost.replay.reel().finish)
    {
        canvas.plate(row(3), GLASS);
        canvas.fitted(
            row(3).center(),
            Align2::CENTER_CENTER,
            &format!("Ghost {}", words::clock(time)),
            (17.0, 126.0),
            MIST,
        );
    }
}

fn gap_color(gap: f64) -> Color32 {
    if gap < -0.005 { GREEN } else { BEHIND }
}

/// The gap to the ghost at the mark that has just been passed.
pub fn split(canvas: &Canvas, play: &Cockpit, at: Pos2) {
    let fresh = play
        .splits()
        .0
        .last()
        .filter(|split| play.race().time() < split.time + SHOWN);
    if let Some(gap) = fresh.and_then(|split| split.gap) {
        canvas.shout(
            at,
            Align2::CENTER_CENTER,
            &words::gap(gap),
            44.0,
            gap_color(gap),
        );
    }
}

/// How many rows the results want: one for each sector of a single lap, or else for each lap.
pub fn rows(play: &Cockpit) -> usize {
    if play.race().laps() == 1 {
        SECTORS
    } else {
        play.race().laps() as usize
    }
}

pub fn results(canvas: &Canvas, play: &Cockpit, place: Rect, (rows, is_best): (usize, bool)) {
    let (laps, time) = (play.race().laps(), play.car().finish_time());
    let medals = play.pace.as_ref().and_then(|pace| pace.medals());
    let earned = medals
        .zip(time)
        .and_then(|(medals, time)| medals.earned(laps, time))
        .map(look);
    let headline = time.map_or("NO TIME".to_owned(), words::clock);
    canvas.shout(place.min, Align2::LEFT_TOP, &headline, 72.0, WHITE);
    let (name, color) = earned.unwrap_or(("No medal", MIST));
    canvas.shout(
        place.right_top() + vec2(0.0, 8.0),
        Align2::RIGHT_TOP,
        &name.to_uppercase(),
        40.0,
        color,
    );
    if is_best {
        canvas.shout(
            place.right_top() + vec2(0.0, 58.0),
            Align2::RIGHT_TOP,
            "YOUR BEST YET",
            21.0,
            GREEN,
        );
    }
    let heading = Rect::from_min_size(place.min + vec2(0.0, 106.0), vec2(place.width(), 38.0));
    canvas.plate(heading, INK);
    for (index, target) in medals
        .iter()
        .flat_map(|medals| medals.times(laps))
        .enumerate()
    {
        medal(
            canvas,
            heading.left_center() + vec2(50.0 + 175.0 * index as f32, 0.0),
            target,
            time.is_none_or(|time| time > target.1),
        );
    }

    let (word, every) = if laps == 1 {
        ("Sector", 1)
    } else {
        ("Lap", SECTORS)
    };
    let splits: Vec<&Split> = play
        .splits()
        .0
        .iter()
        .skip(every - 1)
        .step_by(every)
        .collect();
    for (row, index) in (splits.len().saturating_sub(rows)..splits.len()).enumerate() {
        let line = Rect::from_min_size(
            place.min + vec2(0.0, 150.0 + 48.0 * row as f32),
            vec2(place.width(), 43.0),
        );
        let (at, split) = (|x: f32| line.left_center() + vec2(x, 0.0), splits[index]);
        let began = index.checked_sub(1).map_or(0.0, |last| splits[last].time);
        canvas.plate(line, GLASS);
        canvas.text(
            at(26.0),
            Align2::LEFT_CENTER,
            &format!("{word} {}", index + 1),
            23.0,
            WHITE,
        );
        canvas.text(
            at(400.0),
            Align2::RIGHT_CENTER,
            &words::clock(split.time - began),
            23.0,
            WHITE,
        );
        if let Some(gap) = split.gap {
            canvas.text(
                at(540.0),
                Align2::RIGHT_CENTER,
                &words::gap(gap),
                23.0,
                gap_color(gap),
            );
        }
    }
}
