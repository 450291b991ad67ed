use super::canvas::{GLASS, WHITE};
use super::menu::{Item, PITCH};
use super::{Canvas, Choice, Menu, words};
use crate::input::Input;
use crate::play::Play;
use crate::{Scheme, View};
use eframe::egui::{Align2, pos2, vec2};

pub fn pause(
    canvas: &Canvas,
    menu: &mut Menu,
    input: &Input,
    play: &Play,
    (view, is_test): (View, bool),
) -> Option<Choice> {
    let scheme = play
        .player()
        .map_or(Scheme::OneButton, |player| player.scheme);
    let camera = format!("{view:?}");
    let mut items = vec![
        Item::Button("Resume", Choice::Resume),
        Item::Button("Restart", Choice::Race),
        Item::Setting("Camera", &camera, [Choice::Camera; 2]),
        Item::Button("Debug panel", Choice::Debug),
        if is_test {
            Item::Button("Back to editor", Choice::Editor)
        } else {
            Item::Button("Title screen", Choice::Title)
        },
    ];
    if play.is_playground() {
        let car = Item::Setting("Car", play.car().spec().name(), [-1, 1].map(Choice::Car));
        items.splice(
            2..2,
            [
                car,
                Item::Setting("Controls", words::scheme(scheme), [Choice::Controls; 2]),
            ],
        );
    } else {
        items.push(Item::Button("Quit", Choice::Quit));
    }

    let height = PITCH * items.len() as f32;
    let top = pos2(canvas.size().x / 2.0, (canvas.size().y - height) / 2.0);
    canvas.dim(0.5);
    canvas.shout(
        top - vec2(0.0, 8.0),
        Align2::CENTER_BOTTOM,
        "PAUSED",
        64.0,
        WHITE,
    );
    let help = format!(
        "{}\nR puts you back on the road. F1 changes the camera.",
        words::how_to_drive(scheme)
    );
    canvas.paragraph(
        top + vec2(0.0, height + 18.0),
        Align2::CENTER_TOP,
        &help,
        GLASS,
    );
    menu.show(
        canvas,
        input,
        (top - vec2(180.0, 0.0), 360.0),
        &items,
        Some(Choice::Resume),
    )
}
