use super::menu::{Item, pitch};
use super::{Canvas, Choice, Menu, page, words};
use crate::input::{Action, Input};
use crate::play::Cockpit;
use crate::{Scheme, View};
use eframe::egui::vec2;

pub fn pause(
    canvas: &Canvas,
    menu: &mut Menu,
    input: &Input,
    play: &Cockpit,
    (view, is_test): (View, bool),
) -> Option<Choice> {
    let (scheme, camera) = (
        play.player()
            .map_or(Scheme::OneButton, |player| player.scheme),
        format!("{view:?}"),
    );
    let mut items = vec![
        Item::Button("Resume", Choice::Resume),
        Item::Button("Restart", Choice::Race),
        Item::Setting("Camera", &camera, [Choice::Camera; 2]),
        Item::Button("Settings", Choice::Options),
    ];
    if play.is_playground() {
        items.extend([
            Item::Setting("Car", play.car().spec().name(), [-1, 1].map(Choice::Car)),
            Item::Setting("Controls", words::scheme(scheme), [Choice::Controls; 2]),
            Item::Button("Tuning panel", Choice::Tuning),
        ]);
    }
    items.extend([
        Item::Button("Debug panel", Choice::Debug),
        if is_test {
            Item::Button("Back to editor", Choice::Editor)
        } else {
            Item::Button("Title screen", Choice::Title)
        },
    ]);
    let [rescue, restart] =
        [Action::Rescue, Action::Restart].map(|action| input.bindings.key(action));
    let help = format!(
        "{}\n{rescue} puts you back on the road, and {restart} restarts.",
        words::how_to_drive(scheme, input)
    );
    let area = page::open(
        canvas,
        "Paused",
        vec2(560.0, pitch(canvas) * (items.len().div_ceil(2) + 1) as f32),
        if input.has_touch { "" } else { &help },
    );
    menu.show_paired(
        canvas,
        input,
        (area.min, area.width(), 2),
        &items,
        Some(Choice::Resume),
    )
}
