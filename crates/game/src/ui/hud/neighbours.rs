//! Who is just ahead and just behind, and what they are like.

use crate::input::TargetKind;
use crate::ui::Canvas;
use crate::ui::style::{GLASS, MIST, WHITE, YELLOW, color};
use crate::view::race::PlayerView;
use eframe::egui::{Align2, Pos2, Rect, Vec2, vec2};

const ROW: Vec2 = vec2(180.0, 42.0);
/// The room that both rows take.
pub const SIZE: Vec2 = vec2(ROW.x, 2.0 * ROW.y + 4.0);

pub fn neighbours(canvas: &Canvas, play: &PlayerView, corner: Pos2) {
    let (race, own) = (play.race(), play.car());
    let place = race.position(own.id()) - 1;
    let others = [(place.checked_sub(1), -1.0), (Some(place + 1), 1.0)];
    let mut row = Rect::from_min_size(corner, ROW);
    for (place, down) in others {
        let other = place.and_then(|place| race.standings().get(place));
        let Some(other) = other
            .map(|&id| &race.cars()[id])
            .filter(|car| !car.is_out())
        else {
            continue;
        };
        let livery = play.livery(other.id());
        canvas.plate(row, GLASS);
        canvas.mark(row, TargetKind::Reading);
        let arrow = [vec2(-9.0, -7.0), vec2(9.0, -7.0), vec2(0.0, 9.0)];
        let centre = row.left_center() + vec2(22.0, 0.0);
        canvas.polygon(&arrow.map(|by| centre + 1.3 * by * down), WHITE);
        canvas.polygon(&arrow.map(|by| centre + by * down), color(livery.paint));

        // A rival that attacks from behind is said to, since that is the moment to block it.
        let (note, note_color) = match down > 0.0 && other.is_attacking() {
            true => (Some(t!("hud-attacking")), YELLOW),
            false => (livery.habit, MIST),
        };
        let at = |y: f32| row.left_center() + vec2(42.0, y);
        let name_y = if note.is_some() { -8.0 } else { 0.0 };
        canvas.fitted(
            at(name_y),
            Align2::LEFT_CENTER,
            &livery.name,
            18.0,
            126.0,
            WHITE,
        );
        if let Some(note) = note {
            canvas.fitted(
                at(11.0),
                Align2::LEFT_CENTER,
                &note,
                14.0,
                126.0,
                note_color,
            );
        }
        row = row.translate(vec2(0.0, ROW.y + 4.0));
    }
}
