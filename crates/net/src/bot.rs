//! A player with no window: the game's own client, with a scripted driver at the controls.

use crate::client::Client;
use crate::protocol::Request;
use crate::race::{Input, RaceCard};
use crate::rollback::{Correction, Rollback};
use switchback_content::{Entry, Replay, Skill, TermsError};
use switchback_sim::{Controls, Driver, Event};

/// The race that a bot is in.
struct Outing {
    card: RaceCard,
    entry: Entry,
    race: Rollback,
    drivers: Vec<Box<dyn Driver>>,
}

/// It is ready until it has had a race, and watches any that it is not in.
pub struct Bot {
    /// Its connection.
    pub client: Client,
    skill: Skill,
    outing: Option<Outing>,
    /// For each frame of its race, the most metres by which a rollback moved a car.
    corrections: Vec<f32>,
    events: Vec<Event>,
    /// The time at which it may next say that it is ready.
    next_ready: f64,
}

impl Bot {
    /// A bot that drives each of a client's seats as a driver does.
    pub fn new(client: Client, skill: Skill) -> Self {
        Self {
            client,
            skill,
            outing: None,
            corrections: Vec::new(),
            events: Vec::new(),
            next_ready: f64::MIN,
        }
    }

    fn load(&mut self, card: RaceCard) -> Result<(), TermsError> {
        let (entry, cars) = (card.entry()?, self.client.cars());
        let mut own = entry.clone();
        (own.drivers, own.catch_up) = (vec![self.skill.clone()], false);
        let drivers = cars.iter().map(|&car| own.driver(car)).collect();
        self.outing = Some(Outing {
            race: Rollback::new(&card, &entry, cars)?,
            card,
            entry,
            drivers,
        });
        self.corrections.clear();
        self.client.set_loaded();
        Ok(())
    }

    /// Does all that a game does in a frame.
    pub fn frame(&mut self, now: f64) -> Result<(), TermsError> {
        self.client.poll(now);
        self.client.take_emotes();
        self.events.clear();
        let card = self.client.feed().map(|feed| &feed.card);
        if let Some(card) =
            card.filter(|card| self.race().is_none_or(|race| race.number() != card.number))
        {
            return self.load(card.clone());
        }
        let is_between_races = self
            .client
            .lobby()
            .is_some_and(|lobby| !lobby.is_racing && lobby.fault.is_none());
        if is_between_races
            && self.client.cars().is_empty()
            && now >= self.next_ready
            && self.client.own().is_some_and(|own| !own.is_ready)
        {
            self.next_ready = now + 1.0;
            self.client.send(&Request::Ready(true));
        }
        let (Some(Outing { race, drivers, .. }), Some(feed)) =
            (&mut self.outing, self.client.feed())
        else {
            return Ok(());
        };
        if race.has_ended() {
            return Ok(());
        }
        let moved = match race.correct(feed) {
            Correction::Rerun(before) => before
                .iter()
                .zip(race.race().cars())
                .map(|(before, car)| before.position.distance(car.body().position))
                .fold(0.0, f32::max),
            Correction::None | Correction::Cut => 0.0,
        };
        if race.tick() > 0 {
            self.corrections.push(moved);
        }
        for _ in 0..self.client.due(race, now).ticks {
            let cars = race.cars().iter().zip(&mut *drivers);
            let wanted = Vec::from_iter(cars.map(|(&car, driver)| {
                Input::Person(driver.drive(race.race(), car, Controls::default()))
            }));
            race.step(&wanted);
            self.events.extend(race.events());
        }
        self.client.flush(race);
        Ok(())
    }

    /// Its latest race.
    pub fn race(&self) -> Option<&Rollback> {
        Some(&self.outing.as_ref()?.race)
    }

    pub(crate) fn race_mut(&mut self) -> Option<&mut Rollback> {
        Some(&mut self.outing.as_mut()?.race)
    }

    /// What a game would have sounded and shown in the last frame.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// Whether a race in which it had a car has ended.
    pub fn has_finished(&self) -> bool {
        self.race()
            .is_some_and(|race| race.has_ended() && !race.cars().is_empty())
    }

    /// The card and the entry of its latest race, and the replay of the server's log of that.
    pub fn result(&self) -> Option<(&RaceCard, &Entry, Replay)> {
        let Outing {
            card, entry, race, ..
        } = self.outing.as_ref()?;
        Some((card, entry, race.replay(card, entry)))
    }

    /// The metres that a fraction of its race's frames kept their corrections within.
    pub fn correction(&self, fraction: f64) -> f32 {
        let mut sorted = self.corrections.clone();
        sorted.sort_by(f32::total_cmp);
        let rank = (fraction * sorted.len() as f64).ceil() as usize;
        sorted.get(rank.saturating_sub(1)).copied().unwrap_or(0.0)
    }
}
