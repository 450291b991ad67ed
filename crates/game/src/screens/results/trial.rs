//! The results of a time trial: the time, the medal, and each lap or sector against the ghost.

use crate::i18n::{format, names};
use crate::session::splits::{SECTORS, Split};
use crate::ui::hud::trial::{gap_color, look, medal};
use crate::ui::style::{GLASS, GREEN, INK, MIST, WHITE};
use crate::ui::{Canvas, table};
use crate::view::race::PlayerView;
use eframe::egui::{Align2, Rect, vec2};

/// How many rows the results want: one for each sector of a single lap, or else for each lap.
pub fn rows(play: &PlayerView) -> usize {
    if play.race().streamer().is_some() {
        play.splits().len().max(1)
    } else if play.race().laps() == 1 {
        SECTORS
    } else {
        play.race().laps() as usize
    }
}

pub fn table(canvas: &Canvas, play: &PlayerView, place: Rect, rows: usize, is_best: bool) {
    let (laps, time) = (play.race().laps(), play.car().finish_time());
    let medals = play.medals();
    let earned = medals
        .zip(time)
        .and_then(|(medals, time)| medals.earned(laps, time))
        .map(look);
    let headline = time.map_or(t!("results-no-time"), format::clock);
    canvas.shout(
        place.min,
        Align2::LEFT_TOP,
        &headline,
        canvas.size_to_fit(&headline, 72.0, 320.0),
        WHITE,
    );
    let (name, color) = earned.unwrap_or((t!("results-no-medal"), MIST));
    let car = names::name(play.car().spec().name());
    canvas.fitted(
        place.min + vec2(6.0, 92.0),
        Align2::LEFT_CENTER,
        &car,
        19.0,
        310.0,
        WHITE,
    );
    let summary = t!("results-trial", time = headline, car = car, medal = &name);
    canvas.label(place.with_max_y(place.top() + 104.0), &summary);
    let name = name.to_uppercase();
    canvas.shout(
        place.right_top() + vec2(0.0, 8.0),
        Align2::RIGHT_TOP,
        &name,
        canvas.size_to_fit(&name, 40.0, 230.0),
        color,
    );
    if is_best {
        canvas.label(
            Rect::from_min_size(place.right_top() + vec2(-200.0, 58.0), vec2(200.0, 26.0)),
            &t!("results-best"),
        );
        canvas.shout(
            place.right_top() + vec2(0.0, 58.0),
            Align2::RIGHT_TOP,
            &t!("results-best"),
            21.0,
            GREEN,
        );
    }
    let heading = Rect::from_min_size(place.min + vec2(0.0, 106.0), vec2(place.width(), 38.0));
    canvas.plate(heading, INK);
    for (index, (kind, seconds)) in medals
        .iter()
        .flat_map(|medals| medals.times(laps))
        .enumerate()
    {
        medal(
            canvas,
            heading.left_center() + vec2(34.0 + 135.0 * index as f32, 0.0),
            kind,
            seconds,
            time.is_none_or(|time| time > seconds),
        );
    }

    let every = if laps == 1 { 1 } else { SECTORS };
    let splits: Vec<&Split> = play
        .splits()
        .iter()
        .skip(every - 1)
        .step_by(every)
        .collect();
    let lines = table::rows(place.with_min_y(place.top() + 150.0), rows);
    for (line, index) in lines.zip(splits.len().saturating_sub(rows)..splits.len()) {
        let (at, split) = (|x: f32| line.left_center() + vec2(x, 0.0), splits[index]);
        let began = index.checked_sub(1).map_or(0.0, |last| splits[last].time);
        canvas.plate(line, GLASS);
        let name = if laps == 1 {
            t!("results-sector", number = index + 1)
        } else {
            t!("results-lap", number = index + 1)
        };
        let time = format::clock(split.time - began);
        canvas.text(at(26.0), Align2::LEFT_CENTER, &name, 23.0, WHITE);
        canvas.text(at(400.0), Align2::RIGHT_CENTER, &time, 23.0, WHITE);
        canvas.label(line, &t!("menu-value", caption = name, value = time));
        if let Some(gap) = split.gap {
            canvas.text(
                at(540.0),
                Align2::RIGHT_CENTER,
                &format::gap(gap),
                23.0,
                gap_color(gap),
            );
        }
    }
}
