//! How the player drives, and against whom.

use super::canvas::{GLASS, WHITE};
use super::menu::{Item, PITCH};
use super::{Canvas, Choice, Menu, words};
use crate::Launch;
use crate::input::Input;
use crate::lobby::Change;
use eframe::egui::{Align2, pos2, vec2};

pub fn options(canvas: &Canvas, menu: &mut Menu, input: &Input, launch: &Launch) -> Option<Choice> {
    let level = match &launch.entry.drivers[..] {
        [level] => level.name()[..1].to_uppercase() + &level.name()[1..],
        _ => "Mixed".to_owned(),
    };
    let rows = [
        (
            Item::Setting(
                "Controls",
                words::scheme(launch.scheme),
                [Choice::Controls; 2],
            ),
            words::how_to_drive(launch.scheme),
        ),
        (
            Item::Setting(
                "Rivals",
                &level,
                [-1, 1].map(|step| Choice::Change(Change::Level(step))),
            ),
            "They differ in skill alone.",
        ),
        (
            Item::Setting(
                "Catch-up",
                words::switch(launch.entry.catch_up),
                [Choice::Change(Change::CatchUp); 2],
            ),
            "Rivals drive better behind you, and worse ahead.",
        ),
        (
            Item::Setting(
                "Racing line",
                words::switch(launch.guide),
                [Choice::Guide; 2],
            ),
            "Arrows: go. Dashes: hold. Bars: brake.",
        ),
        (Item::Button("Back", Choice::Title), "To the title screen."),
    ];
    let height = PITCH * rows.len() as f32;
    let top = pos2(canvas.size().x / 2.0, (canvas.size().y - height) / 2.0);
    canvas.dim(0.3);
    canvas.shout(
        top - vec2(0.0, 8.0),
        Align2::CENTER_BOTTOM,
        "OPTIONS",
        64.0,
        WHITE,
    );
    canvas.paragraph(
        top + vec2(0.0, height + 18.0),
        Align2::CENTER_TOP,
        rows[menu.focus()].1,
        GLASS,
    );
    menu.show(
        canvas,
        input,
        (top - vec2(180.0, 0.0), 360.0),
        &rows.map(|row| row.0),
        Some(Choice::Title),
    )
}
