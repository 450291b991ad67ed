//! Screens that are a list, a page at a time.

use super::canvas::{GLASS, WHITE};
use super::menu::{Item, pitch};
use super::{Canvas, Choice, Menu};
use crate::input::Input;
use eframe::egui::{Align2, pos2, vec2};

pub fn replays(
    canvas: &Canvas,
    menu: &mut Menu,
    input: &Input,
    rows: &[&str],
    page: usize,
) -> Option<Choice> {
    let about = match rows.is_empty() {
        true => "Finish a race, and your best drive is kept here.",
        false => "Open a friend's file, or drop it on the window, to race it.",
    };
    list(canvas, menu, input, ["REPLAYS", about], (rows, page))
}

pub fn scenes(
    canvas: &Canvas,
    menu: &mut Menu,
    input: &Input,
    rows: &[&str],
    page: usize,
) -> Option<Choice> {
    list(
        canvas,
        menu,
        input,
        ["SCENES", "A car on a path, and the cameras that film it."],
        (rows, page),
    )
}

/// The ways to read an ambiguous file.
pub fn question(
    canvas: &Canvas,
    menu: &mut Menu,
    input: &Input,
    rows: &[&str],
    page: usize,
) -> Option<Choice> {
    list(
        canvas,
        menu,
        input,
        [
            "WHICH IS IT?",
            "That file can be read in more than one way.",
        ],
        (rows, page),
    )
}

fn list(
    canvas: &Canvas,
    menu: &mut Menu,
    input: &Input,
    [title, about]: [&str; 2],
    (rows, page): (&[&str], usize),
) -> Option<Choice> {
    let size = canvas.size();
    let room = ((size.y - 300.0) / pitch(canvas)).min(9.0) as usize;
    let pages = rows.len().div_ceil(room).max(1);
    let page = page.min(pages - 1);
    let shown = rows.iter().enumerate().skip(page * room).take(room);
    let mut items: Vec<Item> = shown
        .map(|(index, row)| Item::Row(row, Choice::Pick(index)))
        .collect();
    let count = format!("{} of {pages}", page + 1);
    items.extend((pages > 1).then(|| {
        Item::Setting(
            "Page",
            &count,
            [pages - 1, 1].map(|by| Choice::Page((page + by) % pages)),
        )
    }));
    let whole = items.len();
    items.extend([
        Item::Button("Open a file", Choice::OpenFile),
        Item::Button("Back", Choice::Title),
    ]);

    let (width, height) = (
        (size.x - 70.0).min(720.0),
        pitch(canvas) * (whole + 1) as f32,
    );
    let top = pos2(size.x / 2.0, (size.y - height + 24.0) / 2.0);
    canvas.dim(0.4);
    canvas.shout(
        top - vec2(0.0, 8.0),
        Align2::CENTER_BOTTOM,
        title,
        56.0,
        WHITE,
    );
    canvas.paragraph(
        top + vec2(0.0, height + 14.0),
        Align2::CENTER_TOP,
        about,
        GLASS,
    );
    menu.show_paired(
        canvas,
        input,
        (top - vec2(width / 2.0, 0.0), width, whole),
        &items,
        Some(Choice::Title),
    )
}
