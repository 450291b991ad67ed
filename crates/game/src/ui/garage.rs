//! What is drawn round the car on its turntable.

use super::canvas::{GLASS, INK, MIST, WHITE, YELLOW};
use super::menu::{Item, grid, pitch};
use super::{Canvas, Choice, Menu};
use crate::input::Input;
use eframe::egui::{Align2, Rect, pos2, vec2};
use switchback_sim::CarSpec;

pub fn garage(canvas: &Canvas, menu: &mut Menu, input: &Input, car: &CarSpec) -> Option<Choice> {
    let size = canvas.size();
    let (name, top) = (
        car.name().to_uppercase(),
        if size.x < size.y { 0.12 * size.y } else { 14.0 },
    );
    canvas.shout(
        pos2(size.x / 2.0, top),
        Align2::CENTER_TOP,
        &name,
        (64.0 * 600.0 / canvas.measure(&name, 64.0)).min(64.0),
        WHITE,
    );
    if !car.about().is_empty() {
        canvas.paragraph(
            pos2(size.x / 2.0, top + 92.0),
            Align2::CENTER_TOP,
            car.about(),
            GLASS,
        );
    }
    let [front, rear] = car.axles();
    let drive: f32 = car
        .axles()
        .iter()
        .filter(|axle| axle.powered)
        .map(|axle| axle.drive)
        .sum();
    let bars = [
        ("Speed", (car.body().top_speed - 30.0) / 28.0),
        ("Power", drive / 16.0),
        ("Grip", (front.grip.min(rear.grip) - 0.8) / 1.3),
        ("Off road", 0.15 + car.body().off_road),
    ];
    let area = Rect::from_min_size(
        pos2(size.x / 2.0 - 315.0, size.y - 2.0 * pitch(canvas) - 16.0),
        vec2(630.0, pitch(canvas)),
    );
    for (index, (label, share)) in bars.into_iter().enumerate() {
        let place = Rect::from_min_size(
            area.min + vec2(6.0 + 157.0 * index as f32, pitch(canvas) - 61.0),
            vec2(148.0, 54.0),
        );
        let (bar, filled) = (
            place
                .with_min_y(place.top() + 22.0)
                .shrink2(vec2(16.0, 10.0)),
            (8.0 * share).round().clamp(1.0, 8.0),
        );
        canvas.plate(place, INK);
        canvas.text(
            place.min + vec2(20.0, 17.0),
            Align2::LEFT_CENTER,
            &label.to_uppercase(),
            14.0,
            MIST,
        );
        canvas.plate(bar.shrink2(vec2(0.0, 4.0)), MIST);
        canvas.plate(
            bar.with_max_x(bar.left() + bar.width() * filled / 8.0),
            YELLOW,
        );
        canvas.label(place, &format!("{label} {filled} of 8"));
    }
    let items = [
        Item::Setting("Car", car.name(), [-1, 1].map(Choice::Car)),
        Item::Button("Playground", Choice::Playground),
        Item::Button("Back", Choice::Title),
    ];
    menu.show_placed(
        canvas,
        input,
        &grid(area.translate(vec2(0.0, pitch(canvas))), [3, 1], items),
        Some(Choice::Title),
    )
}
