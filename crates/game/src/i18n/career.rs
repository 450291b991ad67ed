//! What the career's events, goals and rewards are called.

use super::{format, names, term};
use switchback_content::career::{CareerEvent, Cosmetic, Reward, StarGoal};
use switchback_content::rules::{Cup, Series};

pub fn series(series: Series) -> String {
    let class = term("class", series.class.name());
    if series.is_mirrored {
        t!("series-mirrored", class = class)
    } else {
        class
    }
}

/// A cup's title, without its series.
pub fn cup(cup: &Cup) -> String {
    if cup.is_own() {
        cup.title.to_string()
    } else {
        term("cup", cup.family())
    }
}

/// A cup's title, with any series but the first.
pub fn cup_in_series(own: &Cup) -> String {
    match own.series() == Series::default() {
        true => cup(own),
        false => t!(
            "cup-in-series",
            cup = cup(own),
            series = series(own.series())
        ),
    }
}

pub fn event(event: CareerEvent) -> String {
    match event {
        CareerEvent::Cup(cup) => cup_in_series(cup),
        CareerEvent::Race(cup, round) => {
            t!("event-race", cup = cup_in_series(cup), number = round + 1)
        }
        CareerEvent::TimeTrial(track) => {
            t!("event-time-trial", track = names::built_in_track(track))
        }
        CareerEvent::Trial(trial) => term("trial", trial.name),
        CareerEvent::Duel(duel) => t!("event-duel", rival = names::name(duel.rival().name())),
    }
}

pub fn goal(goal: StarGoal) -> String {
    match goal {
        StarGoal::Win => t!("goal-win"),
        StarGoal::Lead(metres) => t!("goal-lead", distance = format::metres(metres.into())),
        StarGoal::Streak(count) => t!("goal-streak", count = count),
        StarGoal::Perfects(percent) => t!("goal-perfects", percent = percent),
        StarGoal::Boosts(count) => t!("goal-boosts", count = count),
        StarGoal::SideRoads(_) => t!("goal-side-road"),
        StarGoal::Hits(count) => t!("goal-hits", count = count),
        StarGoal::Timed(gesture, milliseconds) => t!(
            "goal-timed",
            gesture = names::gesture(gesture),
            milliseconds = milliseconds
        ),
        StarGoal::Within(seconds) => t!("goal-within", seconds = seconds),
        StarGoal::Medal(medal) => t!("goal-medal", medal = term("medal", medal.name())),
        StarGoal::Place(1) => t!("goal-champion"),
        StarGoal::Place(3) => t!("goal-podium"),
        _ => t!("goal-finish"),
    }
}

pub fn cosmetic(cosmetic: &Cosmetic) -> String {
    term("cosmetic", cosmetic.name)
}

pub fn reward(reward: Reward) -> String {
    match reward {
        Reward::Cosmetic(own) => t!(
            "reward-cosmetic",
            name = cosmetic(own),
            kind = term("cosmetic-kind", own.kind.name())
        ),
        Reward::Series(own) => t!("reward-series", series = series(own)),
        Reward::Event(own) => event(own),
    }
}

/// What the next stars will earn, if anything is left.
pub fn next_reward(stars: usize) -> Option<String> {
    let (needed, next) = Reward::all()
        .into_iter()
        .find(|(needed, _)| *needed > stars)?;
    Some(t!(
        "reward-next",
        count = needed - stars,
        reward = reward(next)
    ))
}
