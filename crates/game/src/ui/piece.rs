//! The preview of a new piece: its ends and its line, and the choices that put it in a set.

use super::canvas::{GLASS, GREEN, WHITE, YELLOW};
use super::menu::{Item, pitch};
use super::{Canvas, Choice, Menu, words};
use crate::input::Input;
use crate::piece_tool::{Adjustment, PieceTool};
use eframe::egui::{Align2, PointerButton, pos2, vec2};
use glam::Vec3;

pub fn piece(
    canvas: &Canvas,
    menu: &mut Menu,
    input: &Input,
    tool: &mut PieceTool,
) -> Option<Choice> {
    let surface = canvas.surface();
    tool.orbit.follow(&surface);
    if surface.dragged_by(PointerButton::Primary) {
        tool.orbit.swing(&surface, surface.drag_delta());
    }
    let (piece, size) = (&tool.piece, canvas.size());
    let seen = |point: Vec3| canvas.project(tool.orbit.local(point.as_dvec3()));
    let road = piece.road();
    canvas.line(
        road.distances(1.0)
            .filter_map(|distance| seen(road.at(distance).position)),
        4.0,
        YELLOW,
    );
    for (end, (name, color)) in piece
        .ends()
        .into_iter()
        .zip([("ENTRY", GREEN), ("EXIT", WHITE)])
    {
        if let Some(at) = seen(end.position) {
            canvas.disc(at, 9.0, color);
            canvas.shout(
                at - vec2(0.0, 12.0),
                Align2::CENTER_BOTTOM,
                name,
                22.0,
                color,
            );
        }
    }
    let facts = format!(
        "{}: {:.0} m long, at scale {}. A rival drove it.",
        piece.name(),
        piece.length(),
        piece.scale()
    );
    let about = tool
        .warnings
        .iter()
        .take(3)
        .fold(facts, |all, warning| all + "\n" + warning);
    canvas.paragraph(pos2(size.x / 2.0, 28.0), Align2::CENTER_TOP, &about, GLASS);

    let (weight, set) = (tool.options.weight.to_string(), tool.set_name());
    let steps = |adjust: fn(isize) -> Adjustment| [-1, 1].map(|step| Choice::Adjust(adjust(step)));
    let items = [
        Item::Button("Add to set", Choice::AddPiece),
        Item::Setting("Weight", &weight, steps(Adjustment::Weight)),
        Item::Setting("Set", &set, steps(Adjustment::Set)),
        Item::Setting(
            "One way",
            words::switch(tool.options.one_way),
            [Choice::Adjust(Adjustment::OneWay); 2],
        ),
        Item::Setting(
            "Occupied cells",
            words::switch(tool.shows_cells),
            [Choice::Adjust(Adjustment::Cells); 2],
        ),
        Item::Button("Cancel", Choice::Title),
    ];
    let corner = pos2(36.0, size.y - 16.0 - pitch(canvas) * items.len() as f32);
    menu.show(canvas, input, (corner, 270.0), &items, Some(Choice::Title))
}
