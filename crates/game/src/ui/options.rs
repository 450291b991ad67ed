//! How the player drives, and against whom.

use super::canvas::{GLASS, WHITE};
use super::menu::{Item, PITCH};
use super::{Canvas, Choice, Menu, words};
use crate::input::Input;
use crate::lobby::Change;
use crate::settings::Settings;
use eframe::egui::{Align2, Rect, pos2, vec2};
use switchback_content::Entry;

const WIDTH: f32 = 600.0;

/// Also returns the site's address, if that was typed in.
pub fn options(
    canvas: &Canvas,
    menu: &mut Menu,
    input: &Input,
    entry: &Entry,
    settings: &Settings,
) -> (Option<Choice>, Option<String>) {
    let level = match &entry.drivers[..] {
        [level] => words::capitalised(level.name()),
        _ => "Mixed".to_owned(),
    };
    let (rivals, laps) = (words::rivals(entry), entry.laps.to_string());
    let steps = |change: fn(isize) -> Change| [-1, 1].map(|step| Choice::Change(change(step)));
    let switch = |caption, on, choice| Item::Setting(caption, words::switch(on), [choice; 2]);
    let rows = [
        (
            Item::Setting(
                "Controls",
                words::scheme(settings.controls),
                [Choice::Controls; 2],
            ),
            words::how_to_drive(settings.controls),
        ),
        (
            Item::Setting("Laps", &laps, steps(Change::Laps)),
            "Of a circuit or a time trial.",
        ),
        (
            Item::Setting("Rivals", &rivals, steps(Change::Field)),
            "A time trial has none.",
        ),
        (
            Item::Setting("Their skill", &level, steps(Change::Level)),
            "They differ in skill alone.",
        ),
        (
            switch("Catch-up", entry.catch_up, Choice::Change(Change::CatchUp)),
            "Rivals drive better behind you, and worse ahead.",
        ),
        (
            switch("Racing line", settings.guide, Choice::Guide),
            "Arrows: go. Dashes: hold. Bars: brake.",
        ),
        (
            switch("Ghost", settings.ghost, Choice::Ghost),
            "Your best drive of the same race goes with you.",
        ),
        (Item::Button("Back", Choice::Title), "To the title screen."),
    ];
    let height = PITCH * (rows.len() / 2) as f32;
    let top = pos2(
        canvas.size().x / 2.0,
        (canvas.size().y - height - PITCH) / 2.0,
    );
    canvas.dim(0.3);
    canvas.shout(
        top - vec2(0.0, 8.0),
        Align2::CENTER_BOTTOM,
        "OPTIONS",
        64.0,
        WHITE,
    );
    canvas.paragraph(
        top + vec2(0.0, height + PITCH + 30.0),
        Align2::CENTER_TOP,
        rows[menu.focus()].1,
        GLASS,
    );
    let corner = top - vec2(WIDTH / 2.0, 0.0);
    let field = Rect::from_min_size(corner + vec2(0.0, height + 6.0), vec2(WIDTH, 60.0));
    let site = canvas.field(field, "Site address, to share whole links", &settings.site);
    (
        menu.show_paired(
            canvas,
            input,
            (corner, WIDTH, 0),
            &rows.map(|row| row.0),
            Some(Choice::Title),
        ),
        site,
    )
}
