//! A session whose race is a room's.

use super::{Seat, Session, Source};
use crate::input::{Player, Scheme};
use switchback_content::{Entry, Replay};
use switchback_net::{Input, RaceCard, Rollback};
use switchback_sim::{Driver, OneButton, Race, RaceError, TICK_RATE};

/// Ticks of a race with nothing pressed, after which a computer takes a car on, so that nobody waits for it.
const IDLE: u32 = 6 * TICK_RATE;

/// Runs one tick with what the seats have just pressed.
pub(super) fn step(rollback: &mut Rollback, seats: &mut [Seat]) {
    let tick = rollback.tick().max(Race::COUNTDOWN * TICK_RATE);
    let wanted = |seat: &mut Seat| {
        seat.idle_since = if seat.is_pressing() {
            Some(tick)
        } else {
            seat.idle_since.filter(|&since| tick < since + IDLE)
        };
        match (seat.idle_since, seat.player.scheme) {
            (None, _) => Input::Computer,
            (Some(_), Scheme::OneButton) => {
                Input::Person(OneButton::new().drive(rollback.race(), seat.car, seat.controls))
            }
            (Some(_), Scheme::Full) => Input::Person(seat.controls),
        }
    };
    let wanted = Vec::from_iter(seats.iter_mut().map(wanted));
    rollback.step(&wanted);
}

impl Session {
    /// A room's race on its grid, with some players in this machine's cars. A latecomer has neither.
    pub fn online(
        card: &RaceCard,
        entry: &Entry,
        cars: Vec<usize>,
        players: &[Player],
    ) -> Result<Self, RaceError> {
        let seats = cars
            .iter()
            .zip(players)
            .map(|(&car, player)| Seat::new(car, player.clone()))
            .collect();
        let remote = card
            .people()
            .map(|(car, _)| car)
            .filter(|car| !cars.contains(car))
            .collect();
        let player_car = cars.first().copied().unwrap_or(entry.player());
        Ok(Self {
            seats,
            remote,
            player_car,
            ..Self::of(
                entry,
                Source::Online(Box::new(Rollback::new(card, entry, cars)?)),
            )
        })
    }

    pub fn rollback(&self) -> Option<&Rollback> {
        match &self.source {
            Source::Online(rollback) => Some(rollback),
            Source::Live(..) | Source::Replay(_) => None,
        }
    }

    pub fn rollback_mut(&mut self) -> Option<&mut Rollback> {
        match &mut self.source {
            Source::Online(rollback) => Some(rollback),
            Source::Live(..) | Source::Replay(_) => None,
        }
    }

    /// Hands each seat's car to a computer, until that seat's next press.
    pub fn step_away(&mut self) {
        self.seats
            .iter_mut()
            .for_each(|seat| seat.idle_since = None);
    }

    /// Takes a room's race as the server ended it, to run on behind the results. Returns its replay.
    pub fn conclude(&mut self, card: &RaceCard, entry: &Entry) -> Option<Replay> {
        let rollback = self.rollback()?;
        let (heat, replay) = (rollback.confirmed().clone(), rollback.replay(card, entry));
        self.survived = replay
            .tape()
            .cars
            .iter()
            .map(|car| car.progress_survived(f64::MAX))
            .collect();
        self.source = Source::Live(heat, None);
        Some(replay)
    }
}
