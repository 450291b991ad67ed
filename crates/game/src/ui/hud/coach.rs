//! Teaching the one button: words over the marks, and one for how a press was timed.

use crate::ui::style::{GREEN, INK, MIST, WHITE, YELLOW};
use crate::ui::{Canvas, icons};
use crate::view::markings;
use crate::view::race::PlayerView;
use eframe::egui::{Align2, Pos2, Rect, vec2};
use switchback_sim::Timing;

/// Seconds for which a verdict is shown.
const VERDICT: f64 = 0.9;
/// Seconds from a mark within which it is named.
const NOTICE: f64 = 1.8;

/// In a lesson the marks are not named, since its key says what to do and when.
pub fn coach(canvas: &Canvas, play: &PlayerView, at: Pos2, is_lesson: bool) {
    let (race, car) = (play.race(), play.car());
    if let Some((timing, age)) = play.verdict().filter(|(_, age)| *age < VERDICT) {
        let (word, color) = match timing {
            Timing::Perfect => (t!("timing-perfect"), GREEN),
            Timing::Early => (t!("timing-early"), MIST),
            Timing::Late => (t!("timing-late"), YELLOW),
            _ => (t!("timing-lift-sooner"), MIST),
        };
        canvas.shout(
            at - vec2(0.0, 30.0 * age as f32),
            Align2::CENTER_CENTER,
            &word,
            46.0,
            color,
        );
    } else if !is_lesson && play.shows_cues() && car.lap_times().is_empty() && race.time() < 60.0 {
        // The marks are named on the first lap, and after that speak for themselves.
        let (from, speed) = (car.place().distance, f64::from(car.body().speed()));
        let next = markings::marks(race, car)
            .find(|[_, press]| (from..from + NOTICE * speed).contains(press));
        let Some([lift, press]) = next else { return };
        let (word, color, place) = match from < lift {
            true => (
                t!("mark-lift"),
                WHITE,
                canvas.project(markings::over(race, lift)),
            ),
            false => (
                t!("mark-press"),
                YELLOW,
                canvas.project(markings::over(race, press)),
            ),
        };
        canvas.shout(
            place.unwrap_or(at),
            Align2::CENTER_BOTTOM,
            &word,
            38.0,
            color,
        );
    }
}

/// What the button should be doing, where that matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prompt {
    /// Down, to get going.
    Hold,
    /// Up, on the stripes.
    LetGo,
    /// Down again, on the arrow.
    Press,
}

impl Prompt {
    pub fn of(play: &PlayerView) -> Option<Self> {
        let (race, car) = (play.race(), play.car());
        let (from, speed) = (car.place().distance, f64::from(car.body().speed()));
        let mark = markings::marks(race, car)
            .find(|&[lift, press]| (lift - 0.15 * speed..press + 0.25 * speed).contains(&from));
        match mark.filter(|_| speed > 8.0) {
            Some([_, press]) if from < press - 0.08 * speed => Some(Self::LetGo),
            // Someone who never lifted has no press to make.
            Some([lift, _]) => play
                .has_lifted_within(from - lift + 0.5 * speed)
                .then_some(Self::Press),
            None => (race.time() > -2.5 && (race.time() < 2.0 || !play.is_pressing()))
                .then_some(Self::Hold),
        }
    }

    pub fn is_down(self) -> bool {
        self != Self::LetGo
    }

    fn word(self) -> String {
        match self {
            Self::Hold => t!("lesson-hold"),
            Self::LetGo => t!("lesson-let-go"),
            Self::Press => t!("lesson-press"),
        }
    }
}

/// A picture of the prompt as a key, for a first race. It has a tick once the player is doing the same.
pub fn lesson(canvas: &Canvas, play: &PlayerView, at: Pos2, is_touch: bool) {
    let Some(prompt) = Prompt::of(play) else {
        return;
    };
    let (word, is_down) = (prompt.word(), prompt.is_down());
    let key = at - vec2((canvas.size().x.min(1100.0) * 0.3).min(at.x - 100.0), 0.0);
    let room = |key: Pos2| Rect::from_center_size(key + vec2(0.0, 10.0), vec2(170.0, 130.0));
    let mut keys = (0..40_u8).map(|step| key + vec2(8.0 * f32::from(step), 0.0));
    let key = keys.find(|&key| canvas.is_clear(room(key))).unwrap_or(key);
    let cap = Rect::from_center_size(
        key - vec2(0.0, if is_down { 4.0 } else { 22.0 }),
        vec2(150.0, 62.0),
    );
    canvas.plate(
        Rect::from_center_size(key + vec2(-2.0, 8.0), vec2(166.0, 62.0)),
        INK,
    );
    canvas.plate(cap, if is_down { YELLOW } else { WHITE });
    canvas.fitted(cap.center(), Align2::CENTER_CENTER, &word, 32.0, 132.0, INK);
    let is_done = play.is_pressing() == is_down;
    canvas.label(
        cap,
        &if is_done {
            t!("lesson-done", prompt = word)
        } else {
            word
        },
    );
    canvas.shout(
        key + vec2(0.0, 44.0),
        Align2::CENTER_TOP,
        &if is_touch {
            t!("lesson-anywhere")
        } else {
            t!("lesson-any-key")
        },
        22.0,
        WHITE,
    );
    if is_done {
        canvas.disc(cap.right_top(), 20.0, GREEN);
        icons::draw(canvas, icons::TICK, cap.right_top(), INK);
    }
}
