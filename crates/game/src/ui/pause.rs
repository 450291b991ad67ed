use super::canvas::{GLASS, WHITE};
use super::menu::Item;
use super::{Canvas, Choice, Menu, words};
use crate::input::{Input, Scheme};
use eframe::egui::{Align2, vec2};

pub fn pause(canvas: &Canvas, menu: &mut Menu, input: &Input, scheme: Scheme) -> Option<Choice> {
    let middle = (canvas.size() / 2.0).to_pos2();
    canvas.dim(0.5);
    canvas.shout(
        middle - vec2(0.0, 190.0),
        Align2::CENTER_CENTER,
        "PAUSED",
        72.0,
        WHITE,
    );
    let help = format!(
        "{}\nR puts you back on the road.",
        words::how_to_drive(scheme)
    );
    canvas.paragraph(middle + vec2(0.0, 190.0), Align2::CENTER_TOP, &help, GLASS);
    let items = [
        Item::Button("Resume", Choice::Resume),
        Item::Button("Restart", Choice::Race),
        Item::Button("Title screen", Choice::Title),
        Item::Button("Quit", Choice::Quit),
    ];
    menu.show(
        canvas,
        input,
        (middle - vec2(180.0, 115.0), 360.0),
        &items,
        Some(Choice::Resume),
    )
}
