//! The cups, the points in one, and its podium.

use super::canvas::{GLASS, GREEN, INK, MIST, WHITE, YELLOW, color};
use super::menu::{Item, grid, paired, pitch};
use super::picture::picture;
use super::{Canvas, Choice, Menu, icons, page, words};
use crate::input::Input;
use crate::play::Play;
use crate::showroom::STEPS;
use crate::venues::Venue;
use eframe::egui::{Align2, Rect, pos2, vec2};
use switchback_content::{Cup, CupRun, Progress};

fn ordinal(place: usize) -> String {
    format!("{place}{}", words::suffix(place))
}

pub fn cups(
    canvas: &Canvas,
    menu: &mut Menu,
    input: &Input,
    (venues, progress): (&[Venue], &Progress),
) -> Option<Choice> {
    let (size, count) = (canvas.size(), Cup::ALL.len());
    let is_upright = size.x < size.y;
    let area = page::open(
        canvas,
        "Cups",
        vec2(
            (size.x - 40.0).min(1050.0),
            if is_upright {
                (size.y - 170.0).min(1100.0)
            } else {
                450.0
            },
        ),
        "",
    );
    let news = |cup: &Cup| match (progress.run(cup).round(), progress.place(cup)) {
        (0, None) => format!("{} rivals", words::capitalised(cup.level)),
        (0, Some(place)) => format!("Your best: {}", ordinal(place)),
        (round, _) => format!("Go on to race {}", round + 1),
    };
    let labels: Vec<String> = Cup::ALL
        .iter()
        .map(|cup| format!("{}. {}", cup.title, news(cup)))
        .collect();
    let cards = labels
        .iter()
        .enumerate()
        .map(|(index, label)| Item::Card(label, Choice::Cup(index)));
    let mut items = grid(
        area.with_max_y(area.bottom() - pitch(canvas) - 6.0),
        if is_upright { [1, count] } else { [count, 1] },
        cards,
    );
    items
        .iter_mut()
        .for_each(|item| item.0 = item.0.shrink(4.0));
    items.extend(paired(
        canvas,
        (
            area.center_bottom() - vec2(120.0, pitch(canvas) - 6.0),
            240.0,
            1,
        ),
        &[Item::Button("Back", Choice::Title)],
    ));
    let chosen = menu.show_placed(canvas, input, &items, Some(Choice::Title));

    for ((&(place, _), cup), tracks) in items.iter().zip(Cup::ALL).zip(venues.chunks(Cup::ROUNDS)) {
        canvas.block(place, INK);
        let is_won = progress.place(cup) == Some(1);
        icons::draw_at(
            canvas,
            icons::TROPHY,
            place.min + vec2(38.0, 40.0),
            (2.4, if is_won { YELLOW } else { MIST }),
        );
        canvas.fitted(
            place.min + vec2(76.0, 28.0),
            Align2::LEFT_CENTER,
            &cup.title.to_uppercase(),
            (26.0, place.width() - 90.0),
            WHITE,
        );
        canvas.fitted(
            place.min + vec2(76.0, 57.0),
            Align2::LEFT_CENTER,
            &news(cup),
            (18.0, place.width() - 90.0),
            if is_won { YELLOW } else { MIST },
        );
        let cells = if place.width() > 2.4 * place.height() {
            [4, 1]
        } else {
            [2, 2]
        };
        let frames = grid(
            place.with_min_y(place.top() + 80.0).shrink(4.0),
            cells,
            tracks.iter().map(|_| Item::Card("", Choice::Title)),
        );
        frames
            .into_iter()
            .zip(tracks)
            .for_each(|((frame, _), venue)| picture(canvas, frame, venue));
    }
    chosen
}

pub fn standings(
    canvas: &Canvas,
    menu: &mut Menu,
    input: &Input,
    (run, play): (&CupRun, &Play),
) -> Option<Choice> {
    let area = page::open(
        canvas,
        run.cup().title,
        vec2(580.0, 423.0 + pitch(canvas)),
        "",
    );
    let after = format!("After race {} of {}", run.round(), Cup::ROUNDS);
    canvas.shout(area.center_top(), Align2::CENTER_TOP, &after, 21.0, WHITE);
    for (index, (car, points)) in run.table().into_iter().enumerate() {
        let (place, livery) = (
            Rect::from_min_size(
                area.min + vec2(0.0, 36.0 + 48.0 * index as f32),
                vec2(area.width(), 43.0),
            ),
            play.livery(car),
        );
        let (at, is_own) = (
            |x: f32| place.left_center() + vec2(x, 0.0),
            car == play.own().watched(),
        );
        let ink = if is_own { INK } else { WHITE };
        canvas.plate(place, if is_own { WHITE } else { GLASS });
        canvas.plate(
            Rect::from_center_size(at(66.0), vec2(13.0, place.height())),
            color(livery.paint),
        );
        canvas.text(
            at(31.0),
            Align2::CENTER_CENTER,
            &(index + 1).to_string(),
            25.0,
            ink,
        );
        canvas.text(at(88.0), Align2::LEFT_CENTER, &livery.name, 23.0, ink);
        canvas.text(
            at(450.0),
            Align2::RIGHT_CENTER,
            &format!("+{}", run.points(run.round().saturating_sub(1), car)),
            19.0,
            if is_own { INK } else { GREEN },
        );
        canvas.text(
            at(556.0),
            Align2::RIGHT_CENTER,
            &points.to_string(),
            27.0,
            ink,
        );
        canvas.label(
            place,
            &format!("{}, {}, {points} points", ordinal(index + 1), livery.name),
        );
    }
    let items = [
        Item::Button(
            if run.is_over() { "Podium" } else { "Next race" },
            Choice::Onward,
        ),
        Item::Button("Title screen", Choice::Title),
    ];
    menu.show_paired(
        canvas,
        input,
        (
            area.left_bottom() - vec2(0.0, pitch(canvas) - 6.0),
            area.width(),
            0,
        ),
        &items,
        Some(Choice::Title),
    )
}

pub fn podium(
    canvas: &Canvas,
    menu: &mut Menu,
    input: &Input,
    (run, play): (&CupRun, &Play),
) -> Option<Choice> {
    let (size, place) = (canvas.size(), run.place());
    let headline = if place == 1 {
        "CHAMPION!".to_owned()
    } else {
        format!("{} PLACE", ordinal(place))
    };
    let top = pos2(size.x / 2.0, 0.5 * size.y - 300.0);
    canvas.shout(
        top,
        Align2::CENTER_TOP,
        &headline,
        76.0,
        if place <= 3 { YELLOW } else { WHITE },
    );
    canvas.shout(
        top + vec2(0.0, 94.0),
        Align2::CENTER_TOP,
        run.cup().title,
        28.0,
        WHITE,
    );
    canvas.label(Rect::from_center_size(top, vec2(1.0, 1.0)), &headline);
    for (index, ((car, points), step)) in run.table().into_iter().zip(STEPS).enumerate() {
        if let Some(at) = canvas.project(step.with_y(0.0).with_z(2.9)) {
            canvas.paragraph(
                at + vec2(0.0, 16.0),
                Align2::CENTER_TOP,
                &format!(
                    "{} {}\n{points} points",
                    ordinal(index + 1),
                    play.livery(car).name
                ),
                INK,
            );
        }
    }
    menu.show(
        canvas,
        input,
        (
            pos2(size.x / 2.0 - 150.0, size.y - pitch(canvas) - 12.0),
            300.0,
        ),
        &[Item::Button("Continue", Choice::Onward)],
        Some(Choice::Title),
    )
}
