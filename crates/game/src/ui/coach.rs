//! Teaching the one button: words over the marks, and one for how a press was timed.

use super::Canvas;
use super::canvas::{GREEN, MIST, WHITE, YELLOW};
use crate::markings;
use crate::play::Play;
use eframe::egui::{Align2, Pos2, vec2};
use switchback_sim::Timing;

/// Seconds for which a verdict is shown.
const VERDICT: f64 = 0.9;
/// Seconds from a mark within which it is named.
const NOTICE: f64 = 1.8;

pub fn coach(canvas: &Canvas, play: &Play, at: Pos2) {
    let (race, car) = (play.race(), play.car());
    if let Some((timing, age)) = play.verdict().filter(|(_, age)| *age < VERDICT) {
        let (word, color) = match timing {
            Timing::Perfect => ("PERFECT!", GREEN),
            Timing::Early => ("EARLY", MIST),
            Timing::Late => ("LATE", YELLOW),
            _ => ("LIFT SOONER", MIST),
        };
        canvas.shout(
            at - vec2(0.0, 30.0 * age as f32),
            Align2::CENTER_CENTER,
            word,
            46.0,
            color,
        );
    } else if play.shows_cues() && car.lap_times().is_empty() && race.time() < 60.0 {
        // The marks are named on the first lap, and after that speak for themselves.
        let (from, speed) = (car.place().distance, f64::from(car.body().speed()));
        let next = markings::marks(race, car)
            .find(|[_, press]| (from..from + NOTICE * speed).contains(press));
        let Some([lift, press]) = next else { return };
        let (word, color, place) = match from < lift {
            true => ("LIFT", WHITE, canvas.project(markings::over(race, lift))),
            false => ("PRESS", YELLOW, canvas.project(markings::over(race, press))),
        };
        canvas.shout(
            place.unwrap_or(at),
            Align2::CENTER_BOTTOM,
            word,
            38.0,
            color,
        );
    }
}
