//! Who races what in a room, and the record of a race that has ended.

use super::{Lockstep, LogReader, Timeline};
use crate::protocol::{MemberId, Person};
use serde::{Deserialize, Serialize};
use switchback_content::{CarFile, Entry, Pick, Replay, RivalLivery, Terms, TermsError, car_names};
use switchback_sim::Tape;

/// One person on the grid.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Racer {
    /// Their client.
    pub member: MemberId,
    /// Their name, car and colour.
    pub person: Person,
}

impl Racer {
    /// Their name in a replay or on a command line.
    pub fn name(&self) -> String {
        match &*self.person.seat.name {
            "" => format!("Player {}", usize::from(self.person.number) + 1),
            name => name.into(),
        }
    }
}

/// All that decides a race in a room, but for what is pressed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RaceCard {
    /// It counts the room's races, from 1.
    pub number: u32,
    /// The race.
    pub terms: Terms,
    /// In the last cars on the grid, from the front.
    pub racers: Vec<Racer>,
}

impl RaceCard {
    /// Each person, with the id of their car.
    pub fn people(&self) -> impl Iterator<Item = (usize, &Racer)> {
        (self.terms.cars.saturating_sub(self.racers.len())..self.terms.cars).zip(&self.racers)
    }

    /// The ids of one client's cars, in the order of its seats.
    pub fn cars_of(&self, member: MemberId) -> Vec<usize> {
        self.people()
            .filter(|(_, racer)| racer.member == member)
            .map(|(car, _)| car)
            .collect()
    }

    /// The race. This builds its road, which can take a second.
    pub fn entry(&self) -> Result<Entry, TermsError> {
        let mut entry = self.terms.entry()?;
        if entry.field() != self.terms.cars {
            entry.mode = entry.mode.rules().in_company;
        }
        for (car, racer) in self.people().filter(|_| !self.terms.deals_cars()) {
            let own = CarFile::built_in(usize::from(racer.person.seat.car) % car_names().len());
            entry.picks.insert(
                car,
                Pick {
                    driver: None,
                    car: Some(own),
                },
            );
        }
        Ok(entry)
    }

    /// The replay of a finished tape of it, with everyone's names, from the seat of one car.
    pub(crate) fn replay(&self, entry: &Entry, tape: Tape, player: usize) -> Replay {
        let mut entry = entry.clone();
        entry.player_slot = Some(player);
        let named = |(slot, racer): (usize, &Racer)| RivalLivery {
            slot,
            name: racer.name(),
            colour: None,
        };
        Replay::new(&entry, tape).with_liveries(self.people().map(named))
    }
}

/// What a server keeps of a race that has ended.
#[derive(Clone)]
pub struct RaceRecord {
    pub(crate) card: RaceCard,
    pub(crate) log: Vec<u8>,
    pub(crate) ticks: u32,
}

impl RaceRecord {
    /// Runs the input log again, and gives the replay.
    pub fn replay(&self) -> Result<Replay, TermsError> {
        let entry = self.card.entry()?;
        let (mut race, mut reader) = (
            Lockstep::new(&entry, self.card.racers.len())?,
            LogReader::default(),
        );
        let mut timeline: Timeline = std::iter::from_fn(|| reader.next(&self.log))
            .map(|change| ((change.tick, change.car), change.input))
            .collect();
        let mut tape = Tape::new(race.race());
        while race.tick < self.ticks {
            race.confirm(&mut timeline);
            tape.record(race.race(), race.heat.controls());
        }
        tape.finish(race.race());
        Ok(self.card.replay(&entry, tape, entry.player()))
    }
}
