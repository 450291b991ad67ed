//! Where players join, and what is drawn over a race that they share one camera for.

use super::canvas::{GLASS, INK, MIST, WHITE, color};
use super::menu::{Item, grid, paired, pitch};
use super::{Canvas, Choice, Menu, hud, page, survival, words};
use crate::input::{Device, Input, Spot};
use crate::lobby::Change;
use crate::party::Party;
use crate::play::{Cockpit, Play};
use crate::{Scheme, Screen, roster};
use eframe::egui::{Align2, Rect, pos2, vec2};
use switchback_content::Entry;

pub fn device_name(device: Option<Device>) -> String {
    match device {
        Some(Device::Key(key)) => format!("Key {}", key.name()),
        Some(Device::Half(is_right)) => if is_right { "Arrows" } else { "WASD" }.into(),
        Some(Device::Pad(pad)) => format!("Pad {}", pad + 1),
        Some(Device::Zone(_)) => "Touch".into(),
        _ => "Press to join".into(),
    }
}

pub fn party(
    canvas: &Canvas,
    menu: &mut Menu,
    input: &Input,
    (party, entry): (&Party, &Entry),
) -> Option<Choice> {
    let about = match (party.shares_camera(), party.scheme) {
        (false, Scheme::Full) => "To join, press W, Right Shift or a pad's button, or tap a seat.",
        _ => "To join, press any letter or a pad's button, or tap a seat.",
    };
    let area = page::open(
        canvas,
        "Party",
        vec2(620.0, 190.0 + 4.0 * pitch(canvas)),
        about,
    );
    let steps = |change: fn(isize) -> Change| [-1, 1].map(|step| Choice::Change(change(step)));
    let (road, rivals) = (
        if entry.mode.has_track() {
            entry.venue()
        } else {
            format!("Seed {}", entry.seed)
        },
        words::rivals(entry),
    );
    let view = Item::Setting(
        "View",
        if party.shares_camera() {
            "One camera, Survival"
        } else {
            "Split screen"
        },
        [Choice::Sharing; 2],
    );
    let mut items = vec![Item::Button("Race", Choice::Enter), view];
    if !party.shares_camera() {
        items.extend([
            Item::Setting("Mode", entry.mode.title(), steps(Change::Mode)),
            Item::Setting(
                "Where",
                &road,
                [if entry.mode.has_track() {
                    Choice::Open(Screen::Venues)
                } else {
                    Choice::Change(Change::RandomSeed)
                }; 2],
            ),
            Item::Setting(
                "Controls",
                words::scheme(party.scheme),
                [Choice::Controls; 2],
            ),
            Item::Setting("Other cars", &rivals, steps(Change::Field)),
        ]);
    }
    items.extend([
        Item::Button("Clear seats", Choice::ClearSeats),
        Item::Button("Back", Choice::Title),
    ]);

    let seats = grid(
        area.with_max_y(area.top() + 180.0),
        [4, 2],
        [Item::Card("", Choice::Title); Party::MOST],
    );
    let mut chosen = None;
    for (seat, (place, _)) in seats.into_iter().enumerate() {
        let device = party
            .players
            .get(seat)
            .and_then(|player| player.device)
            .filter(|&device| device != Device::Vacant);
        let (livery, name) = (roster::player(seat), device_name(device));
        canvas.plate(
            place,
            if device.is_some() {
                color(livery.paint)
            } else {
                GLASS
            },
        );
        canvas.shout(
            place.center() - vec2(0.0, 14.0),
            Align2::CENTER_CENTER,
            &(seat + 1).to_string(),
            36.0,
            if device.is_some() { WHITE } else { MIST },
        );
        canvas.fitted(
            place.center() + vec2(-4.0, 24.0),
            Align2::CENTER_CENTER,
            &name,
            (18.0, 118.0),
            if device.is_some() { INK } else { MIST },
        );
        chosen = chosen.or(canvas
            .button(place, &format!("Seat {}: {name}", seat + 1))
            .clicked()
            .then_some(Choice::Seat(seat)));
    }
    menu.show_placed(
        canvas,
        input,
        &paired(
            canvas,
            (area.min + vec2(6.0, 192.0), area.width() - 12.0, 0),
            &items,
        ),
        Some(Choice::Title),
    )
    .or(chosen)
}

/// Each player's number over their car, and a strip along the bottom that is also their button.
pub fn shared(canvas: &Canvas, play: &Play, spots: &mut Vec<(Rect, Spot)>) {
    let (size, count) = (canvas.size(), play.cockpits().len());
    let across = if size.x < 110.0 * count as f32 {
        count.div_ceil(2)
    } else {
        count
    };
    let rows = count.div_ceil(across);
    let strip = Rect::from_min_max(
        pos2(8.0, size.y - 6.0 - 92.0 * rows as f32),
        (size - vec2(8.0, 6.0)).to_pos2(),
    );
    for ((seat, own), (place, _)) in play.cockpits().enumerate().zip(grid(
        strip,
        [across, rows],
        vec![Item::Card("", Choice::Title); count],
    )) {
        let (paint, number) = (color(roster::player(seat).paint), (seat + 1).to_string());
        let over = canvas
            .project(play.body(own.watched()).position + glam::Vec3::Y * 2.6)
            .filter(|_| !own.car().is_out());
        if let Some(at) = over {
            let at = Rect::from_min_max(pos2(24.0, 24.0), pos2(size.x - 24.0, strip.top() - 20.0))
                .clamp(at);
            canvas.disc(at, 17.0, INK);
            canvas.disc(at, 15.0, paint);
            canvas.shout(at, Align2::CENTER_CENTER, &number, 20.0, WHITE);
        }
        canvas.plate(
            if own.is_pressing() {
                place.expand(4.0)
            } else {
                place
            },
            if own.car().is_out() { GLASS } else { paint },
        );
        canvas.shout(
            place.center() - vec2(0.0, 19.0),
            Align2::CENTER_CENTER,
            &tag(&own, &number),
            21.0,
            WHITE,
        );
        survival::hearts(
            canvas,
            place.center() + vec2(-32.0, 18.0),
            (own.car().lives().unwrap_or(0), 0.6),
        );
        if let Some(Device::Zone(zone)) = own.player().and_then(|player| player.device) {
            spots.push((canvas.rect(place.expand2(vec2(6.0, 4.0))), Spot::Zone(zone)));
        }
    }
    let race = play.race();
    match race.standings()[0] {
        _ if race.time() < 0.9 => {
            hud::banner(canvas, &play.own(), pos2(size.x / 2.0, 0.3 * size.y))
        }
        winner if race.is_over() => canvas.shout(
            pos2(size.x / 2.0, 0.3 * size.y),
            Align2::CENTER_CENTER,
            &format!("{} WINS!", play.livery(winner).name.to_uppercase()),
            64.0,
            WHITE,
        ),
        _ => {}
    }
}

fn tag(own: &Cockpit, number: &str) -> String {
    match own.player().and_then(|player| player.device) {
        _ if own.car().is_out() => format!("{number}  OUT"),
        Some(Device::Key(key)) => format!("{number}  {:.5}", key.name()),
        Some(Device::Vacant) => format!("{number}  Press"),
        _ => number.to_owned(),
    }
}
