//! Teaching the one button, with a picture of what it should be doing.

use crate::session::lesson::Lesson;
use crate::ui::style::{GREEN, INK, WHITE, YELLOW};
use crate::ui::{Canvas, icons};
use crate::view::race::PlayerView;
use eframe::egui::{Align2, Pos2, Rect, vec2};
use switchback_sim::{Cue, Gesture};

/// Seconds before a cue from which its press is asked for, to allow for the player's reaction.
const REACTION: f32 = 0.07;
/// How many boosts a player is prompted to spend.
const PROMPTED_BOOSTS: u32 = 3;

/// What the button should be doing, where a lesson has something to ask.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prompt {
    /// Down, to get going.
    Hold,
    /// Up, on the stripes.
    LetGo,
    /// Down again, on the arrow.
    Press,
    /// Up and down again at once.
    Blip,
}

impl Prompt {
    pub fn of(play: &PlayerView) -> Option<Self> {
        let (race, car) = (play.race(), play.car());
        let lesson = play.lesson().filter(|_| car.is_racing())?;
        let is_near = |cue: &Cue| {
            cue.gesture == Gesture::Launch
                || cue.seconds < Cue::LIFT + 0.15 && car.body().speed() > 8.0
        };
        let cue = play.shown_cue().filter(is_near);
        let has_boost = car.meter().level() >= 1.0 && car.tally().boosts < PROMPTED_BOOSTS;
        match cue {
            Some(cue) if Lesson::of(cue.gesture) != lesson => None,
            Some(cue) if cue.seconds > REACTION => Some(Self::LetGo),
            // Someone who never lifted has no press to make.
            Some(_) => (!play.is_pressing()).then_some(Self::Press),
            None if lesson == Lesson::Boost && has_boost => Some(Self::Blip),
            None => (lesson == Lesson::Drift
                && race.time() > -2.5
                && (race.time() < 2.0 || !play.is_pressing()))
            .then_some(Self::Hold),
        }
    }

    /// Whether the button should be down at a race time. A blip's goes up and down in turn.
    pub fn is_down(self, time: f64) -> bool {
        match self {
            Self::Hold | Self::Press => true,
            Self::LetGo => false,
            Self::Blip => time % 0.8 > 0.12,
        }
    }

    fn word(self) -> String {
        match self {
            Self::Hold => t!("lesson-hold"),
            Self::LetGo => t!("lesson-let-go"),
            Self::Press => t!("lesson-press"),
            Self::Blip => t!("lesson-blip"),
        }
    }
}

/// A picture of the prompt as a key. It has a tick once the player is doing the same.
pub fn lesson(canvas: &Canvas, play: &PlayerView, at: Pos2, is_touch: bool) {
    let Some(prompt) = Prompt::of(play) else {
        return;
    };
    let (word, is_down) = (prompt.word(), prompt.is_down(play.race().time()));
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
    let is_done = prompt != Prompt::Blip && play.is_pressing() == is_down;
    canvas.label(
        cap,
        &if is_done {
            t!("lesson-done", prompt = word)
        } else {
            word
        },
    );
    let hint = match prompt {
        Prompt::Blip => t!("lesson-blip-how"),
        _ if is_touch => t!("lesson-anywhere"),
        _ => t!("lesson-any-key"),
    };
    let size = canvas.size_to_fit(&hint, 22.0, 190.0);
    canvas.shout(
        key + vec2(0.0, 44.0),
        Align2::CENTER_TOP,
        &hint,
        size,
        WHITE,
    );
    if is_done {
        canvas.disc(cap.right_top(), 20.0, GREEN);
        icons::draw(canvas, icons::TICK, cap.right_top(), INK);
    }
}
