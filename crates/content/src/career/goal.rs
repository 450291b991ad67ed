//! What a star is given for.

use crate::Medal;
use crate::rules::Logbook;
use switchback_sim::{Gesture, Race};

/// One of an event's three goals. None counts unless the race is finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum StarGoal {
    /// Get to the end.
    Finish,
    /// Come first.
    Win,
    /// Come first, by some metres.
    Lead(u32),
    /// Make some good presses in a row.
    Streak(u32),
    /// Be perfect at some percentage of the marks, since their number differs with the track and the car.
    Perfects(u32),
    /// Spend some boosts.
    Boosts(u32),
    /// Take some side roads.
    SideRoads(u32),
    /// Be hit by at most some hazards.
    Hits(u32),
    /// Make every gesture of a kind within some milliseconds.
    Timed(Gesture, u32),
    /// Finish within some seconds.
    Within(u32),
    /// Earn a medal in a time trial.
    Medal(Medal),
    /// End a cup in some place or better.
    Place(usize),
}

/// How a goal stands in a race.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GoalState {
    /// It can still be met.
    Open,
    /// It is met, if the race is finished.
    Met,
    /// It can no longer be met.
    Lost,
}

impl StarGoal {
    /// How it stands for a car. A medal and a place in a cup are not settled by one race, and stay open.
    pub fn state(self, race: &Race, id: usize, logbook: &Logbook) -> GoalState {
        let car = &race.cars()[id];
        let (tally, is_finished) = (car.tally(), car.finish_time().is_some());
        let is_won = is_finished && race.position(id) == 1;
        let (is_met, is_lost) = match self {
            Self::Finish => (is_finished, false),
            Self::Win => (is_won, false),
            Self::Lead(metres) => {
                let second = race
                    .standings()
                    .get(1)
                    .map(|&other| race.cars()[other].progress());
                (
                    is_won && second.is_none_or(|second| car.progress() - second >= metres.into()),
                    false,
                )
            }
            Self::Streak(count) => (logbook.longest_streak >= count, false),
            Self::Perfects(percent) => {
                let marks = logbook.presses.len() as u32;
                (
                    is_finished && marks > 0 && 100 * tally.perfects >= percent * marks,
                    false,
                )
            }
            Self::Boosts(count) => (tally.boosts >= count, false),
            Self::SideRoads(count) => (tally.side_roads >= count, false),
            Self::Hits(count) => (is_finished, tally.hazard_hits > count),
            Self::Timed(gesture, milliseconds) => {
                let errors = logbook.errors(Some(gesture));
                let is_out = errors
                    .clone()
                    .any(|error| (1000.0 * error.abs()).round() > milliseconds as f32);
                let is_done = is_finished || gesture == Gesture::Launch;
                (
                    is_done && errors.count() > 0,
                    is_out || logbook.missed(gesture) > 0,
                )
            }
            Self::Within(seconds) => (
                is_finished,
                car.finish_time().unwrap_or(race.time()) > seconds.into(),
            ),
            Self::Medal(_) | Self::Place(_) => return GoalState::Open,
        };
        match (is_met, is_lost) {
            (true, false) => GoalState::Met,
            (false, false) if !is_finished => GoalState::Open,
            _ => GoalState::Lost,
        }
    }
}
