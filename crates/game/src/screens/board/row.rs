//! One time on a board, drawn over its button.

use crate::i18n::{format, names};
use crate::ui::Canvas;
use crate::ui::style::{GLASS, INK, MIST, RED, WHITE};
use eframe::egui::{Align2, Rect, vec2};
use switchback_net::api::RankedTime;

/// What a screen reader says of it.
pub fn label(time: &RankedTime) -> String {
    let result = Vec::from_iter(
        [
            format::board_time(time.time),
            names::name(&names::strangers(&time.car)),
        ]
        .into_iter()
        .chain(time.live.then(|| t!("board-live"))),
    );
    t!(
        "results-row",
        place = format::ordinal(time.rank as usize),
        name = names::strangers(&time.player.name),
        result = result.join(" · ")
    )
}

/// The player's own stands out.
pub fn draw(canvas: &Canvas, place: Rect, time: &RankedTime, is_own: bool) {
    let (fill, ink, faint) = if is_own {
        (WHITE, INK, INK)
    } else {
        (GLASS.to_opaque(), WHITE, MIST)
    };
    let (left, right) = (
        |x, y| place.left_center() + vec2(x, y),
        |x: f32| place.right_center() - vec2(x, 0.0),
    );
    let room = place.width() - if time.live { 315.0 } else { 245.0 };
    canvas.block(place, fill);
    canvas.fitted(
        left(44.0, 0.0),
        Align2::CENTER_CENTER,
        &time.rank.to_string(),
        25.0,
        76.0,
        ink,
    );
    canvas.fitted(
        left(92.0, -9.0),
        Align2::LEFT_CENTER,
        &names::strangers(&time.player.name),
        22.0,
        room,
        ink,
    );
    canvas.fitted(
        left(92.0, 14.0),
        Align2::LEFT_CENTER,
        &names::name(&names::strangers(&time.car)),
        15.0,
        room,
        faint,
    );
    canvas.text(
        right(14.0),
        Align2::RIGHT_CENTER,
        &format::board_time(time.time),
        24.0,
        ink,
    );
    if time.live {
        canvas.block(Rect::from_center_size(right(180.0), vec2(62.0, 26.0)), RED);
        canvas.fitted(
            right(180.0),
            Align2::CENTER_CENTER,
            &t!("board-live").to_uppercase(),
            16.0,
            56.0,
            WHITE,
        );
    }
}
