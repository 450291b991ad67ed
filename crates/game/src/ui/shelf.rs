//! The tracks that can be edited, as cards with their maps.

use super::canvas::{GLASS, INK, MIST, RED, WHITE, YELLOW};
use super::toolbar::{self, Tool};
use super::{Canvas, Choice, icons};
use crate::editor::{Card, Shelf};
use crate::input::{Input, MenuKey};
use eframe::egui::{Align2, Rect, Vec2, pos2, vec2};

/// The room that each card has.
const CELL: Vec2 = vec2(206.0, 196.0);

/// What can be done on the shelf. Most is done to the card that is picked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShelfAction {
    Pick(usize),
    New,
    Open,
    Copy,
    Delete,
}

pub fn shelf(canvas: &Canvas, input: &Input, shelf: &Shelf) -> Option<Choice> {
    let (size, picked) = (canvas.size(), &shelf.cards[shelf.picked]);
    canvas.dim(0.55);
    canvas.shout(
        pos2(size.x / 2.0, 14.0),
        Align2::CENTER_TOP,
        "TRACKS",
        52.0,
        WHITE,
    );
    let columns = ((size.x - 30.0) / CELL.x).min(6.0) as usize;
    let page = columns * ((size.y - 244.0) / CELL.y).max(1.0) as usize;
    let pick = |by: isize| Choice::Shelf(ShelfAction::Pick(shelf.picked.saturating_add_signed(by)));
    let mut tools = vec![
        Tool::new("Back", icons::BACK, Choice::Editor),
        Tool::new("New", icons::PLUS, Choice::Shelf(ShelfAction::New)),
        Tool::new("Import", icons::FOLDER, Choice::OpenFile),
        Tool::new("Paste", icons::PASTE, Choice::Paste),
        Tool::new("Copy", icons::COPY, Choice::Shelf(ShelfAction::Copy)),
        Tool::new("Delete", icons::BIN, Choice::Shelf(ShelfAction::Delete))
            .only_if(picked.file.is_some()),
        Tool::new("Open", icons::PEN, Choice::Shelf(ShelfAction::Open)).bright(),
    ];
    if shelf.cards.len() > page {
        let pages = format!(
            "{}/{}",
            shelf.picked / page + 1,
            shelf.cards.len().div_ceil(page)
        );
        tools.push(Tool::stepper(
            "Page",
            pages,
            [-1, 1].map(|by| pick(by * page as isize)),
        ));
    }
    let (mut chosen, _) = toolbar::bottom(canvas, tools);

    let corner = pos2((size.x - CELL.x * columns as f32) / 2.0, 88.0);
    for (index, card) in shelf
        .cards
        .iter()
        .enumerate()
        .skip(shelf.picked / page * page)
        .take(page)
    {
        let cell = vec2((index % columns) as f32, (index % page / columns) as f32);
        let place = Rect::from_min_size(corner + cell * CELL, CELL).shrink(5.0);
        draw(canvas, place, card, index == shelf.picked);
        if canvas
            .button(place, &format!("Track {}: {}", index + 1, card.name()))
            .clicked()
        {
            chosen = Some(Choice::Shelf(if index == shelf.picked {
                ShelfAction::Open
            } else {
                ShelfAction::Pick(index)
            }));
        }
    }
    let key = |key| match key {
        MenuKey::Left => pick(-1),
        MenuKey::Right => pick(1),
        MenuKey::Up => pick(-(columns as isize)),
        MenuKey::Down => pick(columns as isize),
        MenuKey::Back => Choice::Editor,
        _ => Choice::Shelf(ShelfAction::Open),
    };
    chosen.or(input.menu_keys().map(key).next())
}

fn draw(canvas: &Canvas, place: Rect, card: &Card, is_picked: bool) {
    let (fill, ink, faint) = if is_picked {
        (YELLOW, INK, INK)
    } else {
        (GLASS, WHITE, MIST)
    };
    canvas.plate(if is_picked { place.expand(3.0) } else { place }, fill);
    let (line, about) = card.picture();
    let reach = line
        .iter()
        .fold(glam::Vec2::ONE, |reach, point| reach.max(point.abs()));
    let (centre, scale) = (
        place.center() + vec2(4.0, -26.0),
        (72.0 / reach.x).min(52.0 / reach.y),
    );
    canvas.line(
        line.iter()
            .map(|point| centre + vec2(point.x, point.y) * scale),
        4.5,
        ink,
    );
    if card.layout.is_err() {
        canvas.shout(centre, Align2::CENTER_CENTER, "!", 70.0, RED);
    }
    canvas.fitted(
        place.center_bottom() - vec2(9.0, 42.0),
        Align2::CENTER_CENTER,
        card.name(),
        (21.0, 166.0),
        ink,
    );
    canvas.fitted(
        place.center_bottom() - vec2(12.0, 17.0),
        Align2::CENTER_CENTER,
        about,
        (14.0, 166.0),
        faint,
    );
}
