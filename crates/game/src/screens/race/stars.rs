//! The stars of a race that is one of the career's events.

use super::Finish;
use crate::app::Context;
use crate::i18n::{career, names};
use crate::screens::results::Outcome;
use crate::ui::stars::GoalLine;
use crate::view::race::PresentedRace;
use switchback_content::Entry;
use switchback_content::career::{Attempt, CareerEvent, Reward};

/// Tells a player whose car is tuned or their own that an event has given them a stock one.
pub fn say_if_stock(cx: &mut Context, entry: &Entry) {
    if let Some(car) = entry
        .own_car
        .as_ref()
        .filter(|car| cx.garage.car().stock().is_none() && car.stock().is_some())
    {
        cx.tell(t!("stock-cars-only", car = names::name(car.spec().name())));
    }
}

/// Has the HUD show an event's goals.
pub fn show_goals(cx: &Context, event: CareerEvent, race: &mut PresentedRace) {
    race.goals = Some((event.goals(), cx.career.stars(event)));
}

/// Stores the stars that a race has earned, and has the results show each goal. Call it once any medal is stored.
pub fn store_stars(cx: &mut Context, event: CareerEvent, finish: &Finish, outcome: &mut Outcome) {
    let own = finish.race.own();
    // A car that was changed on the way is no longer a stock one, and leaves no replay.
    let Some(logbook) = own
        .logbook()
        .filter(|_| !cx.autopilot && finish.replay.is_some())
    else {
        return;
    };
    let attempt = Attempt::of(event, own.race(), own.watched(), logbook);
    cx.change_career(move |career| career.note(attempt));
    let (before, after) = (
        own.goals.map(|(_, stars)| stars).unwrap_or_default(),
        cx.career.stars(event),
    );
    let line = |(index, goal): (usize, _)| GoalLine {
        text: career::goal(goal),
        is_earned: after[index],
        is_new: after[index] && !before[index],
        is_lost: false,
    };
    outcome.goals = event.goals().into_iter().enumerate().map(line).collect();
}

/// What the player is told when their stars have gone from one number to another.
pub(super) fn news(before: usize, after: usize) -> Option<String> {
    let earned = Reward::all()
        .into_iter()
        .filter(|(stars, _)| (before + 1..=after).contains(stars));
    let rewards = Vec::from_iter(earned.map(|(_, reward)| career::reward(reward)));
    let stars = t!(
        "stars-earned",
        count = after.saturating_sub(before),
        total = after
    );
    match (after > before, rewards.is_empty()) {
        (false, _) => None,
        (true, true) => Some(stars),
        (true, false) => Some(format!(
            "{stars} {}",
            t!("rewards-earned", rewards = rewards.join(", "))
        )),
    }
}
