//! The way in, and the list of tools behind it.

use super::canvas::{GLASS, INK, RED, WHITE, YELLOW};
use super::menu::{Item, grid};
use super::{Canvas, Choice, Menu, icons, page};
use crate::Screen;
use crate::input::Input;
use eframe::egui::{Align2, Pos2, Rect, pos2, vec2};
use switchback_content::Mode;

fn logo(canvas: &Canvas, corner: Pos2, width: f32) {
    canvas.shout(corner, Align2::LEFT_TOP, "SWITCHBACK", 78.0, WHITE);
    canvas.text(corner, Align2::LEFT_TOP, "SWITCH", 78.0, YELLOW);
    let kerb = Rect::from_min_size(corner + vec2(0.0, 100.0), vec2(width - 8.0, 13.0));
    canvas.plate(kerb.expand(3.0), INK);
    for stripe in 0..12_u8 {
        let place = Rect::from_min_size(
            kerb.min + vec2(kerb.width() / 12.0 * f32::from(stripe), 0.0),
            kerb.size() / vec2(12.0, 1.0),
        );
        canvas.plate(place, if stripe % 2 == 0 { RED } else { WHITE });
    }
}

pub fn title(canvas: &Canvas, menu: &mut Menu, input: &Input) -> Option<Choice> {
    let (size, name) = (canvas.size(), canvas.measure("SWITCHBACK", 78.0));
    let is_upright = size.x < size.y;
    logo(
        canvas,
        if is_upright {
            pos2((size.x - name) / 2.0, 0.08 * size.y)
        } else {
            pos2(44.0, 30.0)
        },
        name,
    );
    let tiles = [
        (
            "Cups",
            icons::TROPHY,
            Choice::Open(Screen::Cups),
            "Four races, for points. Start here.",
        ),
        (
            "Quick race",
            icons::FLAG,
            Choice::Mode(Mode::Circuit),
            "Any track, against rivals",
        ),
        (
            "Time trial",
            icons::CLOCK,
            Choice::Mode(Mode::TimeTrial),
            "Alone, for medals, against your best ghost",
        ),
        (
            "Sprint",
            icons::BOOST,
            Choice::Mode(Mode::Sprint),
            "First to the finish of a road that builds itself",
        ),
        (
            "Survival",
            icons::HEART,
            Choice::Mode(Mode::Survival),
            "Three lives, on a road that falls away",
        ),
        (
            "Daily road",
            icons::CALENDAR,
            Choice::Daily,
            "The same Sprint for everyone, today",
        ),
        (
            "Party",
            icons::PEOPLE,
            Choice::Open(Screen::Party),
            "Split the screen, or share it among eight",
        ),
        (
            "Garage",
            icons::CAR,
            Choice::Open(Screen::Garage),
            "Pick a car, and try it",
        ),
        (
            "Editor",
            icons::PEN,
            Choice::Editor,
            "Five taps make a track",
        ),
        (
            "Replays",
            icons::CAMERA,
            Choice::Replays,
            "Your best drives, and your friends'",
        ),
        (
            "Settings",
            icons::SLIDERS,
            Choice::Options,
            "Controls, sound, picture and access",
        ),
        (
            "More",
            icons::DOTS,
            Choice::Open(Screen::More),
            "Share codes, files, backups and the director",
        ),
    ];
    let width = if is_upright { 600.0 } else { 480.0 };
    let area = Rect::from_min_size(
        pos2(
            if is_upright {
                (size.x - width) / 2.0
            } else {
                34.0
            },
            size.y - 452.0,
        ),
        vec2(width, 424.0),
    );
    let (at, anchor, room) = match is_upright {
        true => (
            area.center_top() - vec2(0.0, 22.0),
            Align2::CENTER_BOTTOM,
            width - 40.0,
        ),
        false => (
            size.to_pos2() - vec2(44.0, 40.0),
            Align2::RIGHT_BOTTOM,
            (size.x - width - 130.0).max(90.0),
        ),
    };
    let about = tiles[menu.focus().min(tiles.len() - 1)].3;
    let about = if menu.focus() == 0 {
        format!("{about}\nOne switch? Hold it for 3 seconds.")
    } else {
        about.to_owned()
    };
    canvas.paragraph_within(at, anchor, &about, (room, GLASS));
    menu.show_placed(
        canvas,
        input,
        &grid(
            area,
            [3, 4],
            tiles.map(|(label, icon, choice, _)| Item::Tile(label, icon, choice)),
        ),
        None,
    )
}

pub fn more(canvas: &Canvas, menu: &mut Menu, input: &Input) -> Option<Choice> {
    let tiles = [
        (
            "Paste code",
            icons::PASTE,
            Choice::Paste,
            "Race a track or a road that a friend has sent",
        ),
        (
            "Open a file",
            icons::FOLDER,
            Choice::OpenFile,
            "A circuit, a track, a car, a replay, a scene, a piece of road or a backup",
        ),
        (
            "Export all",
            icons::SAVE,
            Choice::BackUp,
            "All that you have made and won, as one file",
        ),
        (
            "Director",
            icons::CRANE,
            Choice::Director,
            "Put a car on a path, and film it",
        ),
        (
            "Finale",
            icons::TROPHY,
            Choice::Finale,
            "The winner's drive through the fans",
        ),
        (
            "Full screen",
            icons::FRAME,
            Choice::FullScreen,
            "Fill the screen, or stop",
        ),
        ("Back", icons::BACK, Choice::Title, "To the title screen"),
        ("Quit", icons::CROSS, Choice::Quit, "Close the game"),
    ];
    // A page cannot close itself.
    let tiles = &tiles[..tiles.len() - usize::from(cfg!(target_arch = "wasm32"))];
    let area = page::open(
        canvas,
        "More",
        vec2(600.0, 340.0),
        tiles[menu.focus().min(tiles.len() - 1)].3,
    );
    menu.show_placed(
        canvas,
        input,
        &grid(
            area,
            [3, 3],
            tiles
                .iter()
                .map(|&(label, icon, choice, _)| Item::Tile(label, icon, choice)),
        ),
        Some(Choice::Title),
    )
}
