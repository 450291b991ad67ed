//! The three goals of a career's event, as they stand.

use crate::i18n::career;
use crate::ui::stars::GoalLine;
use crate::ui::{Canvas, table};
use crate::view::race::PlayerView;
use eframe::egui::{Rect, Vec2, vec2};
use switchback_content::career::GoalState;

pub const SIZE: Vec2 = vec2(190.0, 96.0);

pub fn goals(canvas: &Canvas, play: &PlayerView, place: Rect) {
    let Some(((goals, earned), logbook)) = play.goals.zip(play.logbook()) else {
        return;
    };
    for ((goal, was_earned), row) in goals
        .into_iter()
        .zip(earned)
        .zip(table::rows(place, goals.len()))
    {
        let state = goal.state(play.race(), play.watched(), logbook);
        let line = GoalLine {
            text: career::goal(goal),
            is_earned: was_earned || state == GoalState::Met,
            is_new: !was_earned && state == GoalState::Met,
            is_lost: !was_earned && state == GoalState::Lost,
        };
        line.draw(canvas, row);
    }
}
