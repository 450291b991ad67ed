use super::canvas::{INK, RED, WHITE, YELLOW};
use super::menu::{Item, PITCH};
use super::{Canvas, Choice, Menu, words};
use crate::Launch;
use crate::input::Input;
use eframe::egui::{Align2, Rect, pos2, vec2};
use switchback_sim::CarSpec;

pub fn title(
    canvas: &Canvas,
    menu: &mut Menu,
    input: &Input,
    launch: &Launch,
    car: &CarSpec,
) -> Option<Choice> {
    let size = canvas.size();
    let upright = size.x < size.y;
    let name = canvas.measure("SWITCHBACK", 78.0);
    let left = if upright { (size.x - name) / 2.0 } else { 56.0 };
    let top = if upright { 0.12 * size.y } else { 44.0 };

    canvas.shout(pos2(left, top), Align2::LEFT_TOP, "SWITCHBACK", 78.0, WHITE);
    canvas.text(pos2(left, top), Align2::LEFT_TOP, "SWITCH", 78.0, YELLOW);
    let kerb = Rect::from_min_size(pos2(left, top + 100.0), vec2(name - 8.0, 13.0));
    canvas.plate(kerb.expand(3.0), INK);
    for stripe in 0..12_u8 {
        let place = Rect::from_min_size(
            kerb.min + vec2(kerb.width() / 12.0 * f32::from(stripe), 0.0),
            kerb.size() / vec2(12.0, 1.0),
        );
        canvas.plate(place, if stripe % 2 == 0 { RED } else { WHITE });
    }

    let items = [
        Item::Button("Race", Choice::Race),
        Item::Setting(
            "Track",
            launch.entry.track.name(),
            [-1, 1].map(Choice::Track),
        ),
        Item::Setting("Car", car.name(), [-1, 1].map(Choice::Car)),
        Item::Setting(
            "Controls",
            words::scheme(launch.scheme),
            [Choice::Controls; 2],
        ),
        Item::Button("Playground", Choice::Playground),
        Item::Button("Quit", Choice::Quit),
    ];
    let width = if upright { 480.0 } else { 330.0 };
    let corner = pos2(
        if upright {
            (size.x - width) / 2.0
        } else {
            left
        },
        size.y - 36.0 - PITCH * items.len() as f32,
    );
    if matches!(items[menu.focus()], Item::Setting("Car", ..)) {
        canvas.shout(
            corner - vec2(0.0, 12.0),
            Align2::LEFT_BOTTOM,
            car.about(),
            19.0,
            WHITE,
        );
    }
    menu.show(canvas, input, (corner, width), &items, None)
}
