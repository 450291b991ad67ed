//! A client's race, which runs ahead of what the server has confirmed.
//!
//! There are two copies of the race. One has had only confirmed ticks, and is checked against the server's hashes. The
//! other is shown: it has the local inputs at once, and takes everyone else's to stay as they are. When that proves wrong
//! it becomes a clone of the first, and is run up to the present again.

mod events;
mod feed;

pub use feed::Feed;

use crate::protocol::Request;
use crate::race::{Change, Input, Lockstep, LogReader, RaceCard, Timeline};
use events::EventFilter;
use switchback_content::{Entry, Replay};
use switchback_sim::{Body, Controls, Event, Heat, Race, RaceError, TICK_RATE, Tape};

/// Ticks behind the server beyond which the shown race cuts to the present, rather than run there.
const FAR_BEHIND: u32 = 2 * TICK_RATE;
/// The most ticks that one frame runs to catch up.
const CATCH_UP: u32 = 20 * TICK_RATE;
/// How many times the log is run again after a different hash. A machine that still differs always will.
const MOST_RERUNS: u32 = 3;

/// What the server's news has done to the race that is shown.
#[derive(Clone, Debug, PartialEq)]
pub enum Correction {
    /// Nothing.
    None,
    /// It has been run again to the same tick. These were the cars' bodies before.
    Rerun(Vec<Body>),
    /// It is at another tick altogether.
    Cut,
}

/// How a client's race has gone.
#[derive(Clone, Copy, Debug, Default)]
pub struct RollbackStats {
    /// How many times it was run again from the last confirmed tick.
    pub rollbacks: u32,
    /// How many of its own changes the server did not take.
    pub late_inputs: u32,
    /// How many of the server's hashes it checked.
    pub checks: u32,
    /// How many of those differed.
    pub desyncs: u32,
}

/// A race in a room, as one machine has it.
#[derive(Clone)]
pub struct Rollback {
    number: u32,
    cars: Vec<usize>,
    grid: Lockstep,
    confirmed: Lockstep,
    shown: Lockstep,
    /// The confirmed ticks.
    tape: Tape,
    reader: LogReader,
    /// What the server has taken for ticks that are not yet confirmed, and what it has not yet been seen to take.
    accepted: Timeline,
    pending: Timeline,
    earliest_input: u32,
    unsent: Vec<Change>,
    unreported_desync: Option<u32>,
    events: EventFilter,
    is_catching_up: bool,
    has_ended: bool,
    stats: RollbackStats,
}

impl Rollback {
    /// The race of a card's `entry`, on its grid. `cars` are the ids of those that this machine drives.
    pub fn new(card: &RaceCard, entry: &Entry, cars: Vec<usize>) -> Result<Self, RaceError> {
        let grid = Lockstep::new(entry, card.racers.len())?;
        Ok(Self {
            number: card.number,
            cars,
            confirmed: grid.clone(),
            shown: grid.clone(),
            tape: Tape::new(grid.race()),
            grid,
            reader: LogReader::default(),
            accepted: Timeline::new(),
            pending: Timeline::new(),
            earliest_input: 0,
            unsent: Vec::new(),
            unreported_desync: None,
            events: EventFilter::default(),
            is_catching_up: false,
            has_ended: false,
            stats: RollbackStats::default(),
        })
    }

    /// Takes in what has come from the server, and puts the shown race right.
    pub fn correct(&mut self, feed: &Feed) -> Correction {
        if feed.card.number != self.number {
            return Correction::None;
        }
        let is_wrong = self.read(feed);
        self.is_catching_up |= feed.confirmed > self.shown.tick + FAR_BEHIND;
        let goal = match self.is_catching_up {
            true => feed.confirmed.min(self.confirmed.tick + CATCH_UP),
            false if feed.has_ended() => feed.confirmed,
            false => feed.confirmed.min(self.shown.tick),
        };
        if is_wrong {
            self.events.rewind(self.confirmed.tick);
        }
        while self.confirmed.tick < goal {
            self.confirmed.confirm(&mut self.accepted);
            self.tape
                .record(self.confirmed.race(), self.confirmed.heat.controls());
            if is_wrong && !self.is_catching_up {
                self.events
                    .rerun(self.confirmed.tick, self.confirmed.race().events());
            }
            if !self.check(feed) {
                return Correction::None;
            }
        }
        self.events.settle(self.confirmed.tick);
        let is_at_end = feed.has_ended() && self.confirmed.tick == feed.confirmed;
        // The last hash may have come after its tick was confirmed.
        if is_at_end && !self.has_ended && !self.check(feed) {
            return Correction::None;
        }
        self.has_ended = is_at_end;
        if self.is_catching_up {
            if self.confirmed.tick < feed.confirmed {
                return Correction::None;
            }
            (self.shown, self.events, self.is_catching_up) =
                (self.confirmed.clone(), EventFilter::default(), false);
            return Correction::Cut;
        }
        if is_wrong && !self.has_ended {
            self.run_again()
        } else {
            Correction::None
        }
    }

    /// Reads the log's new entries, and returns whether any tick that has been shown had the wrong inputs.
    fn read(&mut self, feed: &Feed) -> bool {
        let mut is_wrong = false;
        while let Some(Change { tick, car, input }) = self.reader.next(&feed.log) {
            let guess = self.pending.remove(&(tick, car));
            self.accepted.insert((tick, car), input);
            is_wrong |= tick < self.shown.tick && guess != Some(input);
        }
        // The server gives no word of a change that it refuses. Its tick goes by without it.
        let refused = self
            .pending
            .extract_if(..(feed.confirmed, 0), |_, _| true)
            .count();
        self.stats.late_inputs += refused as u32;
        is_wrong || refused > 0
    }

    /// Compares the tick that has just been confirmed with any hash that the server gave for it. If they differ, the
    /// race goes back to its grid to run the whole log again, since Rapier's state cannot be sent. Returns whether it goes on.
    fn check(&mut self, feed: &Feed) -> bool {
        let Ok(index) = feed
            .hashes
            .binary_search_by_key(&self.confirmed.tick, |hash| hash.0)
        else {
            return true;
        };
        self.stats.checks += 1;
        if !self.agrees() || feed.hashes[index].1 == self.confirmed.heat.hash() {
            return true;
        }
        self.stats.desyncs += 1;
        self.unreported_desync = Some(self.confirmed.tick);
        if !self.agrees() {
            return true;
        }
        (self.confirmed, self.tape) = (self.grid.clone(), Tape::new(self.grid.race()));
        (self.reader, self.accepted, self.is_catching_up) =
            (LogReader::default(), Timeline::new(), true);
        false
    }

    fn run_again(&mut self) -> Correction {
        let before = std::mem::replace(&mut self.shown, self.confirmed.clone());
        while self.shown.tick < before.tick {
            self.shown.step(&[&self.pending, &self.accepted]);
            self.events
                .rerun(self.shown.tick, self.shown.race().events());
        }
        self.stats.rollbacks += 1;
        Correction::Rerun(before.race().cars().iter().map(|car| *car.body()).collect())
    }

    /// Runs one new tick, with what is wanted of each of this machine's cars.
    pub fn step(&mut self, wanted: &[Input]) {
        let tick = self.shown.tick;
        for (&id, &input) in self
            .cars
            .iter()
            .zip(wanted)
            .filter(|_| tick >= self.earliest_input)
        {
            let car = id as u8;
            // The server takes a car's changes only in order.
            let is_spoken_for = [&self.pending, &self.accepted]
                .into_iter()
                .flat_map(|timeline| timeline.range((tick, 0)..))
                .any(|(key, _)| key.1 == car);
            if !is_spoken_for && is_worth_sending(self.shown.inputs[id], input, tick) {
                self.pending.insert((tick, car), input);
                self.unsent.push(Change { tick, car, input });
            }
        }
        self.shown.step(&[&self.pending, &self.accepted]);
        self.events.run(self.shown.tick, self.shown.race().events());
    }

    /// An input for an earlier tick could not reach the server in time, so it waits for this one.
    pub(crate) fn set_earliest_input(&mut self, tick: u32) {
        self.earliest_input = tick;
    }

    pub(crate) fn take_requests(&mut self) -> Vec<Request> {
        let inputs = (!self.unsent.is_empty())
            .then(|| Request::Inputs(self.number, std::mem::take(&mut self.unsent)));
        inputs
            .into_iter()
            .chain(self.unreported_desync.take().map(Request::Desync))
            .collect()
    }

    /// Moves a car of the confirmed race, as a fault in the machine might.
    pub(crate) fn corrupt(&mut self) {
        let car = &self.confirmed.race().cars()[0];
        let (mut body, distance) = (*car.body(), car.progress());
        body.position.y += 0.01;
        self.confirmed.heat.race_mut().place_car(0, body, distance);
    }

    /// Its card's number.
    pub fn number(&self) -> u32 {
        self.number
    }

    /// The ids of the cars that this machine drives.
    pub fn cars(&self) -> &[usize] {
        &self.cars
    }

    /// The race to show.
    pub fn race(&self) -> &Race {
        self.shown.race()
    }

    /// How many ticks of it have been run.
    pub fn tick(&self) -> u32 {
        self.shown.tick
    }

    /// What to sound and show for the last [`Rollback::step`]: its own events, unless an earlier guess gave them,
    /// and any that a correction has turned up.
    pub fn events(&self) -> &[Event] {
        &self.events.fresh
    }

    /// Whether a computer is driving a car.
    pub fn is_computer_driving(&self, car: usize) -> bool {
        self.shown.inputs[car] == Input::Computer
    }

    /// Whether it is running the log to get to the present, in which case the shown race stands still.
    pub fn is_catching_up(&self) -> bool {
        self.is_catching_up
    }

    /// The race as far as the server has confirmed it.
    pub fn confirmed(&self) -> &Heat {
        &self.confirmed.heat
    }

    /// The replay of those ticks, given the card and the entry that it was made from.
    pub fn replay(&self, card: &RaceCard, entry: &Entry) -> Replay {
        let mut tape = self.tape.clone();
        tape.finish(self.confirmed.race());
        card.replay(
            entry,
            tape,
            self.cars.first().copied().unwrap_or(entry.player()),
        )
    }

    /// Whether the server has ended the race, and its last tick has been confirmed here.
    pub fn has_ended(&self) -> bool {
        self.has_ended
    }

    /// Whether it has the server's race. It has not if the hashes still differed after the log had been run again.
    pub fn agrees(&self) -> bool {
        self.stats.desyncs <= MOST_RERUNS
    }

    /// How it has gone.
    pub fn stats(&self) -> RollbackStats {
        self.stats
    }
}

/// A press or a lift goes on its own tick. A stick or a trigger that only moves goes on every second tick, which halves
/// the traffic of full controls.
fn is_worth_sending(standing: Input, wanted: Input, tick: u32) -> bool {
    let switches = |input: Input| match input {
        Input::Person(mut controls) => {
            (
                controls.steer,
                controls.pitch,
                controls.throttle,
                controls.brake,
            ) = (0, 0, controls.throttle.min(1), controls.brake.min(1));
            Some::<Controls>(controls)
        }
        Input::Computer => None,
    };
    standing != wanted && (tick.is_multiple_of(2) || switches(standing) != switches(wanted))
}
