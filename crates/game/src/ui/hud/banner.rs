//! The one thing that matters most right now, in large type.

use crate::i18n::format;
use crate::ui::Canvas;
use crate::ui::style::{GREEN, RED, WHITE, YELLOW};
use crate::view::race::{News, PlayerView};
use eframe::egui::{Align2, Color32, Pos2, Rect, vec2};

/// Seconds for which a lap's time is shown.
const LAP_BANNER: f64 = 2.5;

/// Shouts some words as near to a place as covers nothing: there, or smaller, or further down.
/// Returns where they are.
pub(super) fn shout_clear(
    canvas: &Canvas,
    at: Pos2,
    text: &str,
    size: f32,
    color: Color32,
) -> Rect {
    let size = canvas.size_to_fit(text, size, canvas.size().x - 24.0);
    let natural = vec2(canvas.measure(text, size), size);
    let tries = |from: Pos2, scales: [f32; 3]| {
        (0..(canvas.size().y / 12.0) as u8).flat_map(move |down| {
            let centre = from + vec2(0.0, 12.0 * f32::from(down));
            scales.map(|scale| Rect::from_center_size(centre, natural * scale))
        })
    };
    // In a small view that is already full, they are far smaller, and anywhere that there is room.
    let place = tries(at, [1.0, 0.8, 0.6])
        .take(3 * (canvas.size().y / 24.0) as usize)
        .chain(tries(Pos2::new(at.x, 0.0), [0.5, 0.35, 0.2]))
        .find(|&place| canvas.is_clear(place))
        .unwrap_or(Rect::from_center_size(at, natural));
    canvas.shout(
        place.center(),
        Align2::CENTER_CENTER,
        text,
        place.height(),
        color,
    );
    canvas.label(place, text);
    place
}

pub fn banner(canvas: &Canvas, play: &PlayerView, at: Pos2) {
    let (race, car) = (play.race(), play.car());
    let laps = car.lap_times();
    let mut lap_time = None;
    let (text, size, color) = if race.time() < 0.0 {
        (format!("{:.0}", (-race.time()).ceil()), 130.0, WHITE)
    } else if race.time() < 0.9 {
        (t!("banner-go"), 130.0, GREEN)
    } else if car.is_out() {
        (t!("banner-out"), 110.0, RED)
    } else if car.finish_time().is_some() && car.lives().is_some() {
        (t!("banner-last-left"), 76.0, YELLOW)
    } else if car.finish_time().is_some() {
        (t!("banner-finish"), 76.0, YELLOW)
    } else if let Some(news) = play.news() {
        match news {
            News::Shortcut(metres) => (
                t!("banner-shortcut", distance = format::metres(metres)),
                54.0,
                GREEN,
            ),
            News::Hit(kind) => (crate::i18n::term("hazard", kind.name()), 46.0, RED),
            News::Towed(seconds) => (
                t!("banner-towed", gap = format::gap(seconds.into())),
                30.0,
                WHITE,
            ),
            News::NearMiss => (t!("banner-near-miss"), 44.0, YELLOW),
            News::LifeRegained => (t!("banner-life-back"), 54.0, GREEN),
            News::Shoved(car) => (
                t!("banner-shoved", name = play.livery(car).name),
                30.0,
                WHITE,
            ),
        }
    } else if car.is_being_rescued() {
        (t!("banner-rescue"), 46.0, WHITE)
    } else if car.is_wrong_way() {
        (t!("banner-wrong-way"), 64.0, RED)
    } else if play.is_near_edge() {
        (t!("banner-edge"), 44.0, RED)
    } else if matches!(laps, [first] if race.time() < first + LAP_BANNER && play.author_time.is_some_and(|time| *first < time))
    {
        lap_time = laps.last().copied();
        (t!("banner-author-beaten"), 44.0, GREEN)
    } else if !laps.is_empty() && race.time() < laps.iter().sum::<f64>() + LAP_BANNER {
        lap_time = laps.last().copied();
        match laps.len() as u32 + 1 {
            lap if lap == race.laps() => (t!("banner-final-lap"), 58.0, YELLOW),
            lap => (t!("banner-lap", lap = lap), 58.0, YELLOW),
        }
    } else {
        return;
    };
    let place = shout_clear(canvas, at, &text, size, color);
    if let Some(time) = lap_time {
        let under = place.center_bottom() + vec2(0.0, 24.0);
        shout_clear(canvas, under, &format::clock(time), 30.0, WHITE);
    }
}
