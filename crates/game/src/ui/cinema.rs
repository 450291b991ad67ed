//! What is drawn over a scene or a fly-over: bars, a caption, and the way to skip it.

use super::canvas::{GLASS, INK, MIST, WHITE, YELLOW};
use super::{Canvas, Choice};
use crate::input::Input;
use crate::screening::Screening;
use eframe::egui::{Align2, Key, Rect, pos2, vec2};
use switchback_cinema::Merging;
use switchback_content::Entry;
use switchback_render::Stats;

const BAR: f32 = 54.0;
/// Seconds before a press can skip, so that the last one of a race does not.
const GRACE: f64 = 0.25;

/// What the last frames took.
#[derive(Clone, Copy, Default)]
pub struct Load {
    pub stats: Stats,
    /// Smoothed.
    pub seconds: f64,
}

fn letterbox(canvas: &Canvas, input: &Input, time: f64) -> Option<Choice> {
    let size = canvas.size();
    let is_tapped = canvas
        .button(Rect::from_min_size(pos2(0.0, 0.0), size), "Skip")
        .clicked();
    for top in [0.0, size.y - BAR] {
        canvas.polygon(
            &[
                pos2(0.0, top),
                pos2(size.x, top),
                pos2(size.x, top + BAR),
                pos2(0.0, top + BAR),
            ],
            INK,
        );
    }
    canvas.text(
        pos2(size.x - 28.0, size.y - BAR / 2.0),
        Align2::RIGHT_CENTER,
        "Press to skip",
        17.0,
        MIST,
    );
    (time > GRACE && (is_tapped || input.menu_keys().next().is_some())).then_some(Choice::Skip)
}

pub fn flyover(canvas: &Canvas, input: &Input, entry: &Entry, time: f64) -> Option<Choice> {
    let skipped = letterbox(canvas, input, time);
    let (size, road) = (canvas.size(), entry.track.road());
    let laps = match entry.laps {
        _ if !road.is_closed() => "end to end".to_owned(),
        1 => "1 lap".to_owned(),
        laps => format!("{laps} laps"),
    };
    let (name, left) = (
        entry.venue().to_uppercase(),
        36.0 - 300.0 * (1.0 - 3.0 * time as f32).max(0.0),
    );
    let width = canvas.measure(&name, 46.0).min(size.x - 130.0);
    let plate = Rect::from_min_size(pos2(left, size.y - BAR - 132.0), vec2(width + 50.0, 66.0));
    canvas.plate(plate, YELLOW);
    canvas.fitted(
        plate.center(),
        Align2::CENTER_CENTER,
        &name,
        (46.0, width),
        INK,
    );
    canvas.shout(
        plate.left_bottom() + vec2(10.0, 8.0),
        Align2::LEFT_TOP,
        &format!("{:.1} km, {laps}", road.length() / 1000.0),
        24.0,
        WHITE,
    );
    skipped
}

pub fn finale(
    canvas: &Canvas,
    input: &Input,
    screening: &Screening,
    (load, is_won): (Load, bool),
) -> Option<Choice> {
    let (size, skipped) = (canvas.size(), letterbox(canvas, input, screening.time));
    let since = screening
        .take
        .scene()
        .audience
        .cheer
        .map_or(0.0, |cheer| screening.time - cheer - 2.0) as f32;
    if is_won && since > 0.0 {
        canvas.shout(
            pos2(size.x / 2.0, BAR + 64.0),
            Align2::CENTER_CENTER,
            "YOU WIN!",
            84.0 * (5.0 * since).min(1.0),
            YELLOW,
        );
    }
    let switch = Rect::from_min_size(pos2(0.0, size.y - BAR), vec2(170.0, BAR));
    canvas.text(
        switch.left_center() + vec2(28.0, 0.0),
        Align2::LEFT_CENTER,
        "F3  Draws",
        17.0,
        MIST.gamma_multiply(0.6),
    );
    if screening.shows_figures {
        let name = match screening.merging {
            Merging::None => "Uncombined",
            Merging::ByCharacter => "Combined by character",
            Merging::ByOutfit => "Combined by outfit",
            _ => "Fully merged",
        };
        let Load { stats, seconds } = load;
        let text = format!(
            "{name}\nCrowd draws in view: {}\nAll draws: {}\nFrame: {:.1} ms",
            stats.skinned_draws,
            stats.draws,
            1000.0 * seconds
        );
        canvas.label(
            canvas.paragraph(pos2(48.0, BAR + 24.0), Align2::LEFT_TOP, &text, GLASS),
            &text,
        );
    }
    let is_switched = canvas.button(switch, "Draws").clicked()
        || canvas.context().input(|state| state.key_pressed(Key::F3));
    is_switched.then_some(Choice::Merging).or(skipped)
}
