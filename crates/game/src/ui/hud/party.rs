//! What is drawn over a race that several players share one camera for.

use super::banner::{banner, shout_clear};
use super::{lane, survival};
use crate::i18n::{self, format};
use crate::input::{Device, TargetKind};
use crate::ui::Canvas;
use crate::ui::menu::cells;
use crate::ui::style::{CYAN, GLASS, INK, MIST, WHITE, color};
use crate::view::race::{Answer, News, PlayerView, PresentedRace};
use eframe::egui::{Align2, Color32, Rect, pos2, vec2};
use switchback_sim::Trap;

/// Each player's number over their car, and a strip along the bottom that is also their button.
pub fn shared(canvas: &Canvas, play: &PresentedRace) {
    let (size, count) = (canvas.size(), play.player_views().len());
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
    for (own, place) in play.player_views().zip(cells(strip, across, rows)) {
        let seat = own.player().map_or(0, |player| player.seat);
        let (paint, number) = (
            color(play.livery(own.watched()).paint),
            (seat + 1).to_string(),
        );
        let over = canvas
            .project(play.body(own.watched()).position + glam::Vec3::Y * 2.6)
            // The badge stands clear of the car, so that both can be seen.
            .map(|at| at - vec2(0.0, 38.0))
            .filter(|_| !own.car().is_out());
        if let Some(at) = over {
            let at = Rect::from_min_max(pos2(24.0, 24.0), pos2(size.x - 24.0, strip.top() - 20.0))
                .clamp(at);
            canvas.disc(at, 17.0, INK);
            canvas.disc(at, 15.0, paint);
            canvas.shout(at, Align2::CENTER_CENTER, &number, 20.0, WHITE);
            if let Some((word, color)) = answer(&own) {
                canvas.shout(
                    at - vec2(0.0, 18.0),
                    Align2::CENTER_BOTTOM,
                    &word,
                    17.0,
                    color,
                );
            }
        }
        let tag = tag(&own, &number);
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
            &tag,
            canvas.size_to_fit(&tag, 21.0, place.width() - 12.0),
            WHITE,
        );
        // A red heart needs a dark ground on any paint.
        let status = Rect::from_center_size(place.center() + vec2(-3.0, 19.0), vec2(92.0, 32.0));
        canvas.plate(status, INK);
        canvas.mark(place, TargetKind::Reading);
        match (play.race().trap(own.watched()), own.car().lives()) {
            (None, Some(lives)) => {
                survival::hearts(canvas, place.center() + vec2(-32.0, 18.0), lives, 0.6)
            }
            (trap, _) => {
                let word = trap.map_or_else(
                    || format::ordinal(play.race().position(own.watched())),
                    trap_word,
                );
                canvas.fitted(
                    status.center(),
                    Align2::CENTER_CENTER,
                    &word,
                    21.0,
                    84.0,
                    WHITE,
                );
            }
        }
        for boost in 0..own.car().meter().level() as u8 {
            let at = place.center_bottom() + vec2(22.0 * (f32::from(boost) - 1.0) - 5.0, -4.0);
            canvas.plate(Rect::from_center_size(at, vec2(20.0, 10.0)), INK);
            canvas.plate(Rect::from_center_size(at, vec2(16.0, 6.0)), CYAN);
        }
        if let Some(Device::Zone(zone)) = own.player().and_then(|player| player.device) {
            canvas.mark(place.expand2(vec2(6.0, 4.0)), TargetKind::Zone(zone));
        }
    }
    let race = play.race();
    if race.laps() > 1 {
        let ended = race
            .cars()
            .iter()
            .map(|car| car.lap_times().len())
            .max()
            .unwrap_or(0);
        let lap = t!(
            "hud-lap-of",
            lap = (ended + 1).min(race.laps() as usize),
            laps = race.laps()
        );
        shout_clear(canvas, pos2(size.x / 2.0, 100.0), &lap, 26.0, WHITE);
    }
    match race.standings()[0] {
        _ if race.time() < 0.9 => banner(canvas, &play.own(), pos2(size.x / 2.0, 0.3 * size.y)),
        winner if race.is_over() => {
            _ = shout_clear(
                canvas,
                pos2(size.x / 2.0, 0.3 * size.y),
                &t!(
                    "player-wins",
                    player = play.livery(winner).name.to_uppercase()
                ),
                64.0,
                WHITE,
            )
        }
        _ => {}
    }
}

fn trap_word(trap: Trap) -> String {
    match trap {
        Trap::Drop(_) => t!("trap-drop"),
        Trap::Slam(_) => t!("trap-slam"),
        _ => t!("trap-wait"),
    }
}

/// Tells a player who is out what their button does.
pub(super) fn trap_hint(trap: Trap) -> String {
    match trap {
        Trap::Drop(_) => t!("trap-drop-hint"),
        Trap::Slam(_) => t!("trap-slam-hint"),
        _ => t!("trap-wait-hint"),
    }
}

/// The word for a player's tow, or for their last press, while that is fresh.
fn answer(own: &PlayerView) -> Option<(String, Color32)> {
    if let Some(News::Towed(seconds)) = own.news() {
        return Some((t!("banner-towed", gap = format::gap(seconds.into())), WHITE));
    }
    Some(match own.answer().filter(|(_, age)| *age < 0.7)?.0 {
        Answer::Judged(verdict) => lane::word(&verdict),
        Answer::Blip(blip, _) => (
            lane::blip_word(blip),
            if blip.is_boost() { CYAN } else { MIST },
        ),
        Answer::Stray => (t!("timing-no-mark"), MIST),
    })
}

fn tag(own: &PlayerView, number: &str) -> String {
    match own.player().and_then(|player| player.device) {
        _ if own.car().is_out() => t!("seat-out", number = number),
        Some(Device::Key(key)) => format!("{number} {:.5}", i18n::term("key", key.name())),
        Some(Device::Vacant) => t!("seat-vacant", number = number),
        _ => number.to_owned(),
    }
}
