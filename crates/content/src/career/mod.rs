//! The career: events with three stars each, and what the stars earn.
//!
//! [`Career`] is what is stored. This module gives it its meaning.

mod cosmetic;
mod duel;
mod event;
mod goal;
mod trial;

pub use cosmetic::{Cosmetic, CosmeticKind};
pub use duel::{Duel, Mood};
pub use event::CareerEvent;
pub use goal::{GoalState, StarGoal};
pub use trial::Trial;

use crate::Medal;
use crate::assets::stock_roads::StockRoad;
use crate::rules::{Cup, Logbook, Series};
use crate::saves::{Career, Progress, Rivalry, Stars};
use switchback_sim::Race;

/// What one race of an event came to.
#[derive(Clone, Copy, Debug)]
pub struct Attempt {
    event: CareerEvent,
    /// The goals that it met.
    pub stars: Stars,
    is_won: bool,
    shoves: u32,
}

impl Attempt {
    /// Judges a race on the tick that the player's car has finished it.
    pub fn of(event: CareerEvent, race: &Race, car: usize, logbook: &Logbook) -> Self {
        let is_finished = race.cars()[car].finish_time().is_some();
        Self {
            event,
            stars: event
                .goals()
                .map(|goal| is_finished && goal.state(race, car, logbook) == GoalState::Met),
            is_won: is_finished && race.position(car) == 1,
            shoves: logbook.shoves,
        }
    }
}

/// Something that a number of stars earns.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reward {
    /// A paint, a livery, a horn or a trail.
    Cosmetic(&'static Cosmetic),
    /// The cups of a series.
    Series(Series),
    /// A trial or a duel.
    Event(CareerEvent),
}

impl Reward {
    /// Everything that is not there from the start, with the stars that earn it, the cheapest first.
    pub fn all() -> Vec<(usize, Self)> {
        let cosmetics = Cosmetic::ALL
            .iter()
            .map(|own| (own.stars, Self::Cosmetic(own)));
        let series = Series::all().map(|own| (own.stars_needed(), Self::Series(own)));
        let events = Trial::ALL
            .iter()
            .map(CareerEvent::Trial)
            .chain(Duel::ALL.iter().map(CareerEvent::Duel));
        let events = events.map(|own| (own.stars_needed(), Self::Event(own)));
        let mut all: Vec<_> = cosmetics
            .chain(series)
            .chain(events)
            .filter(|own| own.0 > 0)
            .collect();
        all.sort_by_key(|own| own.0);
        all
    }
}

impl Career {
    /// The goals of an event that have been met.
    pub fn stars(&self, event: CareerEvent) -> Stars {
        self.stars.get(&event.id()).copied().unwrap_or_default()
    }

    /// How many stars some events have earned.
    pub fn count(&self, events: impl IntoIterator<Item = CareerEvent>) -> usize {
        events
            .into_iter()
            .flat_map(|event| self.stars(event))
            .filter(|&is_met| is_met)
            .count()
    }

    /// How many stars have been earned in all.
    pub fn total(&self) -> usize {
        self.count(CareerEvent::all())
    }

    /// How many times an event has been finished.
    pub fn tries(&self, event: CareerEvent) -> u32 {
        self.tries.get(&event.id()).copied().unwrap_or(0)
    }

    /// What the rival of a duel remembers.
    pub fn rivalry(&self, duel: &Duel) -> Rivalry {
        self.rivals.get(&duel.id()).copied().unwrap_or_default()
    }

    /// Notes that an event has been finished. The stars of a cup or a time trial come by [`Career::credit`].
    pub fn note_try(&mut self, event: CareerEvent) {
        let tries = self.tries.entry(event.id()).or_default();
        *tries = tries.saturating_add(1);
    }

    /// Takes in a race's stars, and has any rival remember it.
    pub fn note(&mut self, attempt: Attempt) {
        self.note_try(attempt.event);
        self.add_stars(attempt.event.id(), attempt.stars);
        if let CareerEvent::Duel(duel) = attempt.event {
            let own = self.rivals.entry(duel.id()).or_default();
            own.wins = own.wins.saturating_add(attempt.is_won.into());
            own.losses = own.losses.saturating_add((!attempt.is_won).into());
            (own.won_last, own.last_shoves) = (attempt.is_won, attempt.shoves);
        }
    }

    /// Adds the stars that follow from cups and medals, whichever release they were won in. A medal on a
    /// classic layout counts for the track that it became.
    pub fn credit(&mut self, progress: &Progress) {
        for cup in Cup::every() {
            if let Some(place) = progress.place(cup) {
                self.add_stars(CareerEvent::Cup(cup).id(), [true, place <= 3, place == 1]);
            }
            for run in progress.stored_runs(cup) {
                for (round, order) in run.results().iter().take(Cup::ROUNDS).enumerate() {
                    let is_won = order.first() == Some(&run.player());
                    self.add_stars(CareerEvent::Race(cup, round).id(), [is_won, false, false]);
                }
            }
        }
        for name in crate::track_names()
            .into_iter()
            .filter(|_| progress.has_medals())
        {
            let roads = [name.to_owned(), format!("{name}-classic")];
            let medals = roads
                .iter()
                .filter_map(|road| progress.medal_on(&StockRoad::named(road)?.layout));
            if let Some(best) = medals.min() {
                let stars = [Medal::Bronze, Medal::Silver, Medal::Gold].map(|medal| best <= medal);
                self.add_stars(CareerEvent::TimeTrial(name).id(), stars);
            }
        }
    }

    /// The one best thing to race next, unless every star has been earned. That is a cup that is under way, or
    /// else the open event with stars left that has been tried least, and of those the earliest.
    pub fn next(&self, progress: &Progress) -> Option<CareerEvent> {
        if let Some(cup) = Cup::every()
            .iter()
            .find(|cup| progress.run(cup).round() > 0)
        {
            return Some(CareerEvent::Cup(cup));
        }
        let total = self.total();
        let open = CareerEvent::all()
            .filter(|event| event.stars_needed() <= total && self.stars(*event) != [true; 3]);
        open.min_by_key(|&event| {
            (
                self.tries(event)
                    .max(self.stars(event).contains(&true).into()),
                event.rank(),
            )
        })
    }
}
