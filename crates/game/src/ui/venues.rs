//! Picking a track by its picture.

use super::menu::{Item, grid, pitch};
use super::picture::picture;
use super::{Canvas, Choice, Menu, page, trial, words};
use crate::input::Input;
use crate::lobby::Change;
use crate::venues::Venue;
use eframe::egui::vec2;
use switchback_content::{Entry, Mode, Progress};

/// How many are on a page.
pub const PAGE: usize = 12;

/// `back` is where it was opened from.
pub fn venues(
    canvas: &Canvas,
    menu: &mut Menu,
    input: &Input,
    (all, page): (&[Venue], usize),
    (entry, progress, back): (&Entry, &Progress, Choice),
) -> Option<Choice> {
    let (size, pages) = (canvas.size(), all.len().div_ceil(PAGE));
    let steps = |change: fn(isize) -> Change| [-1, 1].map(|step| Choice::Change(change(step)));
    let (rivals, laps, count) = (
        words::rivals(entry),
        entry.laps.to_string(),
        format!("{} of {pages}", page + 1),
    );
    let level = match &entry.drivers[..] {
        [level] => words::capitalised(level.name()),
        _ => "Mixed".to_owned(),
    };
    let mut rest = vec![Item::Setting("Laps", &laps, steps(Change::Laps))];
    if entry.mode != Mode::TimeTrial {
        let catch_up = Item::Setting(
            "Catch-up",
            words::switch(entry.catch_up),
            [Choice::Change(Change::CatchUp); 2],
        );
        rest.extend([
            Item::Setting("Rivals", &rivals, steps(Change::Field)),
            Item::Setting("Their skill", &level, steps(Change::Level)),
            catch_up,
        ]);
    }
    rest.extend((pages > 1).then(|| {
        Item::Setting(
            "Page",
            &count,
            [pages - 1, 1].map(|by| Choice::Page((page + by) % pages)),
        )
    }));
    rest.push(Item::Button("Back", back));

    let (width, is_upright) = ((size.x - 40.0).min(1100.0), size.x < size.y);
    let across = rest.len().min((width / 180.0) as usize);
    let (cells, below) = (
        if is_upright { [3, 4] } else { [4, 3] },
        pitch(canvas) * rest.len().div_ceil(across) as f32,
    );
    let heading = if entry.mode == Mode::TimeTrial {
        "Time trial"
    } else {
        "Pick a track"
    };
    let area = page::open(
        canvas,
        heading,
        vec2(width, (size.y - 150.0).min(900.0)),
        "",
    )
    .translate(vec2(0.0, 10.0));
    let shown = &all[page * PAGE..all.len().min((page + 1) * PAGE)];
    let labels: Vec<String> = (page * PAGE + 1..)
        .zip(shown)
        .map(|(number, venue)| format!("Track {number}: {}", venue.track.name()))
        .collect();
    let cards = labels
        .iter()
        .enumerate()
        .map(|(index, label)| Item::Card(label, Choice::Venue(page * PAGE + index)));
    let mut items = grid(area.with_max_y(area.bottom() - below - 8.0), cells, cards);
    items
        .iter_mut()
        .for_each(|item| item.0 = item.0.shrink2(vec2(0.0, 2.0)));
    items.extend(grid(
        area.with_min_y(area.bottom() - below),
        [across, rest.len().div_ceil(across)],
        rest,
    ));
    let chosen = menu.show_placed(canvas, input, &items, Some(back));
    for (&(place, _), venue) in items.iter().zip(shown) {
        picture(canvas, place, venue);
        progress
            .medal(&venue.track)
            .into_iter()
            .for_each(|medal| trial::badge(canvas, place.right_top() + vec2(-20.0, 20.0), medal));
    }
    chosen
}
