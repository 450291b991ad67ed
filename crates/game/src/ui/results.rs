use super::canvas::{GLASS, INK, MIST, WHITE, YELLOW, color};
use super::menu::{Item, pitch};
use super::{Canvas, Choice, Menu, trial, words};
use crate::input::Input;
use crate::play::Cockpit;
use eframe::egui::{Align2, Pos2, Rect, pos2, vec2};
use std::sync::Arc;
use switchback_content::{Entry, Mode, Replay};

const ROWS: usize = 8;
const ROW_PITCH: f32 = 48.0;
const TABLE_WIDTH: f32 = 560.0;
const MENU_WIDTH: f32 = 290.0;

/// What came of the race that has just ended.
#[derive(Default)]
pub struct Outcome {
    pub replay: Option<Arc<Replay>>,
    /// It is the player's best drive of that race.
    pub is_best: bool,
    /// The distance record as it stood before a Survival alone.
    pub record: Option<u32>,
    pub is_of_cup: bool,
}

pub fn results(
    canvas: &Canvas,
    menu: &mut Menu,
    input: &Input,
    play: &Cockpit,
    (entry, outcome, is_test): (&Entry, &Outcome, bool),
) -> Option<Choice> {
    let (size, race) = (canvas.size(), play.race());
    let next = Item::Button(
        if entry.mode.has_track() {
            "Next track"
        } else {
            "New road"
        },
        Choice::Next,
    );
    let way_out = if is_test {
        Choice::Editor
    } else {
        Choice::Title
    };
    let items = [
        is_test.then_some(Item::Button("Back to editor", way_out)),
        Some(Item::Button("Race again", Choice::Race)),
        (!is_test).then_some(next),
        outcome
            .replay
            .as_ref()
            .map(|_| Item::Button("Watch replay", Choice::Watch)),
        (!is_test && !outcome.is_of_cup).then_some(Item::Button("Share", Choice::Copy)),
        (!is_test).then_some(Item::Button("Title screen", way_out)),
    ];
    let mut items: Vec<Item> = items.into_iter().flatten().collect();
    if outcome.is_of_cup {
        items.splice(..2, [Item::Button("Standings", Choice::Onward)]);
    }
    let beside = size.x > TABLE_WIDTH + MENU_WIDTH + 110.0;
    let menu_height = pitch(canvas)
        * if beside {
            items.len()
        } else {
            items.len().div_ceil(2)
        } as f32;
    // With no room for the menu beside the table, the table gives up rows to it.
    let room = if beside {
        ROWS
    } else {
        ((size.y - 218.0 - menu_height) / ROW_PITCH) as usize
    };
    let is_trial = entry.mode == Mode::TimeTrial && play.cockpits().len() == 1;
    let rows = if is_trial {
        trial::rows(play)
    } else {
        race.cars().len()
    }
    .min(room);
    let table_height = 150.0 + ROW_PITCH * rows as f32;
    let whole = match beside {
        true => vec2(
            TABLE_WIDTH + 50.0 + MENU_WIDTH,
            table_height.max(150.0 + menu_height),
        ),
        false => vec2(TABLE_WIDTH, table_height + 20.0 + menu_height),
    };
    let corner = ((size - whole) / 2.0).to_pos2();

    canvas.dim(0.3);
    match is_trial {
        true => trial::results(
            canvas,
            play,
            Rect::from_min_size(corner, vec2(TABLE_WIDTH, table_height)),
            (rows, outcome.is_best),
        ),
        false => standings(canvas, play, (entry, outcome.record), corner, rows),
    }
    let width = if beside { MENU_WIDTH } else { TABLE_WIDTH };
    let menu_corner = pos2(
        corner.x + whole.x - width,
        corner.y + whole.y - menu_height + 3.0,
    );
    let unpaired = if beside { items.len() } else { items.len() % 2 };
    menu.show_paired(
        canvas,
        input,
        (menu_corner, width, unpaired),
        &items,
        Some(way_out),
    )
}

fn standings(
    canvas: &Canvas,
    play: &Cockpit,
    (entry, record): (&Entry, Option<u32>),
    corner: Pos2,
    rows: usize,
) {
    let race = play.race();
    let best = play
        .cockpits()
        .min_by_key(|own| race.position(own.watched()))
        .unwrap_or(*play);
    let (position, is_party) = (race.position(best.watched()), play.cockpits().len() > 1);
    let metres = words::metres(race, play.car());
    let is_alone = entry.mode == Mode::Survival && race.cars().len() == 1;
    let venue = match record {
        Some(best) if best >= metres => format!("Your record is {best} m"),
        Some(_) => "A new record!".to_owned(),
        None => entry.venue(),
    };
    let labels = match entry.mode {
        Mode::Circuit | Mode::TimeTrial => ["BEST LAP", "TIME"],
        Mode::Sprint => ["METRES", "TIME"],
        _ => ["METRES", "LASTED"],
    };
    let headline = match position {
        _ if is_alone => format!("{metres} m"),
        _ if is_party => format!("{} WINS!", play.livery(best.watched()).name.to_uppercase()),
        1 => "YOU WIN!".to_owned(),
        _ => format!("{position}{} PLACE", words::suffix(position)),
    };
    canvas.shout(
        corner,
        Align2::LEFT_TOP,
        &headline,
        if is_party { 60.0 } else { 72.0 },
        if position <= 3 { YELLOW } else { WHITE },
    );
    let heading = Rect::from_min_size(corner + vec2(0.0, 112.0), vec2(TABLE_WIDTH, 32.0));
    canvas.plate(heading, INK);
    canvas.fitted(
        heading.left_center() + vec2(18.0, 0.0),
        Align2::LEFT_CENTER,
        &venue,
        (19.0, 260.0),
        WHITE,
    );
    for (label, x) in [(labels[0], 400.0), (labels[1], 540.0)] {
        canvas.text(
            heading.left_center() + vec2(x, 0.0),
            Align2::RIGHT_CENTER,
            label,
            14.0,
            MIST,
        );
    }
    for index in 0..rows {
        // The player always has a row, however far back.
        let place = if index + 1 == rows {
            position.max(rows)
        } else {
            index + 1
        };
        row(
            canvas,
            play,
            place,
            corner + vec2(0.0, 150.0 + ROW_PITCH * index as f32),
        );
    }
}

fn row(canvas: &Canvas, play: &Cockpit, position: usize, corner: Pos2) {
    let race = play.race();
    let car = &race.cars()[race.standings()[position - 1]];
    let livery = play.livery(car.id());
    let (fill, ink) = if play.cockpits().any(|own| own.watched() == car.id()) {
        (WHITE, INK)
    } else {
        (GLASS, WHITE)
    };
    let place = Rect::from_min_size(corner, vec2(TABLE_WIDTH, ROW_PITCH - 5.0));
    let at = |x: f32| place.left_center() + vec2(x, 0.0);

    canvas.plate(place, fill);
    canvas.plate(
        Rect::from_center_size(at(66.0), vec2(13.0, place.height())),
        color(livery.paint),
    );
    canvas.text(
        at(31.0),
        Align2::CENTER_CENTER,
        &position.to_string(),
        25.0,
        ink,
    );
    canvas.text(at(88.0), Align2::LEFT_CENTER, &livery.name, 23.0, ink);
    let best = car
        .lap_times()
        .iter()
        .copied()
        .reduce(f64::min)
        .map(words::clock);
    if let Some(figure) = race
        .works()
        .map(|_| words::metres(race, car).to_string())
        .or(best)
    {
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
        Some((time, _)) if position == 1 => words::clock(time),
        Some((time, winner)) => format!("+{:.2}", time - winner),
        None if let Some(time) = car.out_time() => words::clock(time),
        None if race.is_over() => "out".to_owned(),
        None => "racing".to_owned(),
    };
    canvas.text(at(540.0), Align2::RIGHT_CENTER, &time, 23.0, ink);
    canvas.label(
        place,
        &format!(
            "{position}{}, {}, {time}",
            words::suffix(position),
            livery.name
        ),
    );
}
