//! The choices of a road that builds itself.

use super::canvas::{GLASS, WHITE};
use super::menu::{Item, pitch};
use super::{Canvas, Choice, Menu};
use crate::input::Input;
use crate::lobby::Change;
use eframe::egui::{Align2, pos2, vec2};
use switchback_content::{Entry, Mode};

pub fn road(
    canvas: &Canvas,
    menu: &mut Menu,
    input: &Input,
    entry: &Entry,
    set: &str,
) -> Option<Choice> {
    let steps = |change: fn(isize) -> Change| [-1, 1].map(|step| Choice::Change(change(step)));
    let length = format!("{} km", entry.length.round() / 1000.0);
    let rivals = super::words::rivals(entry);
    let mut items = vec![
        Item::Button("Race", Choice::Race),
        Item::Number("Seed: type one", entry.seed, |seed| {
            Choice::Change(Change::Seed(seed))
        }),
        Item::Setting("Rivals", &rivals, steps(Change::Field)),
        Item::Setting("Pieces", set, steps(Change::Set)),
        Item::Button("Watch it think", Choice::Think),
        Item::Button("Today's road", Choice::Change(Change::DailySeed)),
        Item::Button("Random road", Choice::Change(Change::RandomSeed)),
        Item::Button("Copy code", Choice::Copy),
        Item::Button("Back", Choice::Title),
    ];
    if entry.mode == Mode::Sprint {
        items.insert(2, Item::Setting("Length", &length, steps(Change::Length)));
    }

    let size = canvas.size();
    let corner = pos2(
        if size.x < size.y {
            (size.x - 380.0) / 2.0
        } else {
            56.0
        },
        (size.y + 60.0 - pitch(canvas) * (items.len() - 2) as f32) / 2.0,
    );
    canvas.shout(
        corner - vec2(0.0, 6.0),
        Align2::LEFT_BOTTOM,
        &entry.mode.title().to_uppercase(),
        52.0,
        WHITE,
    );
    if entry.mode == Mode::Survival && entry.cars == 1 {
        canvas.paragraph(
            size.to_pos2() - vec2(44.0, 24.0),
            Align2::RIGHT_BOTTOM,
            "Alone, it is a distance record",
            GLASS,
        );
    }
    menu.show_paired(
        canvas,
        input,
        (corner, 380.0, items.len() - 4),
        &items,
        Some(Choice::Title),
    )
}
