//! Setting up a race for a board.

use crate::GameError;
use crate::app::Context;
use crate::app::api::Course;
use crate::screens::daily;
use crate::screens::race::{Lent, RaceScreen, RaceSetup};
use std::sync::Arc;
use switchback_content::board::Venue;
use switchback_content::{Entry, Mode, Replay};
use switchback_track::Track;

/// A board's time trial, in the built-in car that is nearest to the player's.
pub fn time_trial(cx: &Context, course: &Course, track: Track) -> Entry {
    let mut entry = Entry::new(track);
    (entry.mode, entry.laps, entry.class) =
        (Mode::TimeTrial, course.board.laps, course.board.class);
    entry.own_car = Some(cx.garage.car().nearest_stock());
    entry
}

/// A board's race, against someone's ghost or else the player's own.
pub fn race_for(
    cx: &mut Context,
    course: &Course,
    ghost: Option<Arc<Replay>>,
) -> Result<RaceScreen, GameError> {
    let kind = Lent::for_board(course.server.clone(), ghost);
    let setup = match (course.board.venue, course.track.clone()) {
        (Venue::Daily(day), _) => {
            let daily = daily::daily(cx, day)?;
            daily::set_up(cx, &daily, kind)?
        }
        (Venue::Road(_), track) => {
            let entry = time_trial(
                cx,
                course,
                track.unwrap_or_else(|| cx.lobby.entry().track.clone()),
            );
            RaceSetup::new(cx, entry, kind)?
        }
    };
    Ok(RaceScreen::new(cx, setup))
}
