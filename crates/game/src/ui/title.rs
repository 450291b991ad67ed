use super::canvas::{GLASS, INK, RED, WHITE, YELLOW};
use super::menu::{Item, PITCH};
use super::{Canvas, Choice, Menu};
use crate::input::Input;
use crate::lobby::Change;
use eframe::egui::{Align2, Rect, pos2, vec2};
use switchback_content::{Entry, Mode};
use switchback_sim::CarSpec;

pub fn title(
    canvas: &Canvas,
    menu: &mut Menu,
    input: &Input,
    entry: &Entry,
    car: &CarSpec,
) -> Option<Choice> {
    let size = canvas.size();
    let upright = size.x < size.y;
    let name = canvas.measure("SWITCHBACK", 78.0);
    let left = if upright { (size.x - name) / 2.0 } else { 56.0 };
    let top = if upright { 0.12 * size.y } else { 18.0 };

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

    let steps = |change: fn(isize) -> Change| [-1, 1].map(|step| Choice::Change(change(step)));
    let road = format!("Seed {} …", entry.seed);
    let items = [
        Item::Button("Race", Choice::Enter),
        Item::Setting("Mode", entry.mode.title(), steps(Change::Mode)),
        match entry.mode {
            Mode::Circuit | Mode::TimeTrial => {
                Item::Setting("Track", entry.track.name(), steps(Change::Track))
            }
            _ => Item::Setting("Road", &road, [Choice::Road; 2]),
        },
        Item::Setting("Car", car.name(), [-1, 1].map(Choice::Car)),
        Item::Button("Editor", Choice::Editor),
        Item::Button("Director", Choice::Director),
        Item::Button("Replays", Choice::Replays),
        Item::Button("Finale", Choice::Finale),
        Item::Button("Paste code", Choice::Paste),
        Item::Button("Playground", Choice::Playground),
        Item::Button("Options", Choice::Options),
        Item::Button("Quit", Choice::Quit),
    ];
    let width = if upright { 480.0 } else { 380.0 };
    let corner = pos2(
        if upright {
            (size.x - width) / 2.0
        } else {
            left
        },
        size.y - 14.0 - PITCH * 8.0,
    );
    let about = match (&items[menu.focus()], entry.mode) {
        (Item::Setting("Car", ..), _) => car.about(),
        (Item::Setting("Mode", ..), Mode::TimeTrial) => {
            "Alone, for medals, against your best ghost"
        }
        (Item::Button(_, Choice::Paste), _) => "Race a track or a road that a friend has sent",
        (Item::Setting("Mode", ..), Mode::Sprint) => {
            "First to the finish of a road that builds itself"
        }
        (Item::Setting("Mode", ..), Mode::Survival) => {
            "Three lives, on a road that falls away behind the leader"
        }
        _ => "",
    };
    let (at, anchor, room) = match upright {
        true => (
            pos2(size.x / 2.0, corner.y - 24.0),
            Align2::CENTER_BOTTOM,
            size.x - 90.0,
        ),
        false => (
            size.to_pos2() - vec2(44.0, 40.0),
            Align2::RIGHT_BOTTOM,
            size.x - width - 180.0,
        ),
    };
    if !about.is_empty() {
        canvas.paragraph_within(at, anchor, about, (room, GLASS));
    }
    menu.show_paired(canvas, input, (corner, width, 4), &items, None)
}
