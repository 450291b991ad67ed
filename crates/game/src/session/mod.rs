//! A race as it is played: who drives each car, and the record of it.
//!
//! [`Session::step`] changes the session and nothing else. It plays no sound, moves no camera and
//! stores nothing, so a clone can be stepped again over the same ticks.

pub mod lesson;
mod online;
pub mod party;
pub mod splits;

use crate::input::{Player, Scheme};
use splits::Splits;
use std::sync::Arc;
pub use switchback_content::link::Mark;
use switchback_content::party::Help;
use switchback_content::rules::Logbook;
use switchback_content::{Entry, Replay};
use switchback_net::Rollback;
use switchback_sim::{
    Controls, Driver, Event, Heat, Manual, Playback, Race, RaceError, RecordedPose, TICK_RATE, Tape,
};

/// What moves the cars.
#[derive(Clone)]
enum Source {
    /// Drivers do. There is a tape while the race is being recorded.
    Live(Heat, Option<Tape>),
    Replay(Playback),
    /// A room's input log does, as far as it is known, and guesses do from there on.
    Online(Box<Rollback>),
}

/// Who a car's controls come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Slot {
    /// The person in the seat with this index.
    Local(usize),
    /// Someone at another machine.
    Remote,
    Computer,
}

impl Slot {
    pub fn is_local(self) -> bool {
        matches!(self, Self::Local(_))
    }
}

/// One person at this machine, and their car.
#[derive(Clone)]
pub struct Seat {
    pub car: usize,
    pub player: Player,
    /// What they pressed in the last tick.
    pub controls: Controls,
    pub splits: Splits,
    pub logbook: Logbook,
    /// In a room, the tick since which nothing has been pressed, or `None` while a computer has their car.
    idle_since: Option<u32>,
}

impl Seat {
    fn new(car: usize, player: Player) -> Self {
        Self {
            car,
            player,
            controls: Controls::default(),
            splits: Splits::default(),
            logbook: Logbook::default(),
            idle_since: Some(0),
        }
    }

    /// Whether they pressed anything in the last tick, whatever their settings add to their controls.
    pub fn is_pressing(&self) -> bool {
        let own = self.controls;
        (own.steer, own.throttle, own.brake, own.pitch) != (0, 0, 0, 0)
            || [own.drift, own.jump, own.rescue, own.boost].contains(&true)
    }
}

#[derive(Clone)]
pub struct Session {
    source: Source,
    /// A race that is only watched has none.
    seats: Vec<Seat>,
    /// The id of the car that the entry gives to the player.
    player_car: usize,
    /// A party's seats, in the order of their cars, which end with the player's. One who plays alone has none.
    party: Vec<usize>,
    /// The ids of the cars of people at other machines.
    remote: Vec<usize>,
    /// By seat, the handicap of each player of a party who has one.
    helps: Vec<(usize, Help)>,
    /// By car, the progress that counts in a Survival. It is taken as a tape takes it, so that the two agree.
    survived: Vec<f64>,
    /// An earlier drive, which splits are timed against.
    pub ghost: Option<Arc<Replay>>,
}

impl Session {
    /// A race on its grid, with a computer in every car.
    pub fn new(entry: &Entry) -> Result<Self, RaceError> {
        Ok(Self::of(entry, Source::Live(entry.heat()?, None)))
    }

    /// A replay at its start.
    pub fn of_replay(replay: &Replay) -> Result<Self, RaceError> {
        Ok(Self {
            party: replay.seats().iter().map(|&seat| seat.into()).collect(),
            ..Self::of(replay.entry(), Source::Replay(replay.playback()?))
        })
    }

    fn of(entry: &Entry, source: Source) -> Self {
        Self {
            source,
            seats: Vec::new(),
            player_car: entry.player(),
            party: Vec::new(),
            helps: Vec::new(),
            remote: Vec::new(),
            survived: vec![0.0; entry.field()],
            ghost: None,
        }
    }

    /// Says who a party's cars are for, from the front of the grid: each one's seat, and their handicap.
    pub fn line_up(&mut self, guests: Vec<(usize, Help)>) {
        self.party = guests.iter().map(|guest| guest.0).collect();
        self.helps = guests;
    }

    fn help(&self, seat: usize) -> Help {
        self.helps
            .iter()
            .find(|guest| guest.0 == seat)
            .map_or(Help::None, |guest| guest.1)
    }

    /// Seats one person in the player's car, or a party that has been lined up in that and those just ahead of it.
    /// On autopilot, the computer keeps the wheel.
    pub fn seat(&mut self, players: &[Player], autopilot: bool) {
        self.seats.clear();
        for player in players {
            let behind = self
                .party
                .iter()
                .rev()
                .position(|&seat| seat == player.seat);
            let car = self.player_car.saturating_sub(behind.unwrap_or(0));
            self.seats.push(Seat::new(car, player.clone()));
            self.set_scheme(self.seats.len() - 1, player.scheme, autopilot);
        }
    }

    /// Changes how the person in the seat with an index drives, even in the middle of a race.
    pub fn set_scheme(&mut self, index: usize, scheme: Scheme, autopilot: bool) {
        let help = self.help(self.seats[index].player.seat);
        let seat = &mut self.seats[index];
        seat.player.scheme = scheme;
        if let Source::Live(heat, _) = &mut self.source
            && !autopilot
        {
            heat.drivers_mut()[seat.car] = match scheme {
                Scheme::OneButton => help.driver(seat.car as u64),
                Scheme::Full => Box::new(Manual),
            };
        }
    }

    /// Gives the seated players other devices, in the order of their seats.
    pub fn hand_over(&mut self, players: &[Player]) {
        for (seat, player) in self.seats.iter_mut().zip(players) {
            seat.player = player.clone();
        }
    }

    /// Starts to record the race, which must be on its grid.
    pub fn record(&mut self) {
        if let Source::Live(heat, tape) = &mut self.source {
            *tape = Some(Tape::new(heat.race()));
        }
    }

    /// The race so far as a replay, if it is being recorded.
    pub fn replay(&self, entry: &Entry) -> Option<Replay> {
        let Source::Live(heat, Some(tape)) = &self.source else {
            return None;
        };
        let mut tape = tape.clone();
        tape.finish(heat.race());
        Some(Replay::new(entry, tape).with_seats(self.party.iter().map(|&seat| seat as u8)))
    }

    /// Swaps a car for another where it stands. No tape could repeat that, so recording stops.
    pub fn set_car(&mut self, id: usize, spec: Arc<switchback_sim::CarSpec>) {
        if let Source::Live(heat, tape) = &mut self.source {
            heat.race_mut().set_spec(id, spec);
            (*tape, self.ghost) = (None, None);
        }
    }

    /// Moves the player's car to the racing line at a distance, at most of the speed that it would have
    /// there. No tape could repeat that, so recording stops.
    pub fn set_off_from(&mut self, distance: f64) {
        if let Source::Live(heat, tape) = &mut self.source {
            let (race, id) = (heat.race_mut(), self.player_car);
            let (station, line) = (race.road().at(distance), race.line());
            let speed = 0.85 * race.profile(id).speeds()[line.node_at(distance).0];
            let position = station.point(
                line.at(distance).offset,
                race.cars()[id].spec().ride_height(),
            );
            race.place_car(
                id,
                switchback_sim::Body::new(position, station.rotation(), speed),
                distance,
            );
            (*tape, self.ghost) = (None, None);
        }
    }

    /// Puts another driver in a car. The tape holds only controls, so recording goes on.
    pub fn set_driver(&mut self, id: usize, driver: Box<dyn Driver>) {
        if let Source::Live(heat, _) = &mut self.source {
            heat.drivers_mut()[id] = driver;
        }
    }

    /// Runs one tick, with what is pressed in each seat. A seat that is given nothing coasts.
    pub fn step(&mut self, pressed: &[Controls]) {
        let mut inputs = [Controls::default(); Race::MAX_CARS];
        for (index, seat) in self.seats.iter_mut().enumerate() {
            seat.controls = pressed.get(index).copied().unwrap_or_default();
            // Someone who steers has no co-driver, so their handicap is to have their boosts spent for them.
            let is_helped = self
                .helps
                .iter()
                .any(|&(own, help)| own == seat.player.seat && help != Help::None);
            inputs[seat.car] = seat.controls;
            inputs[seat.car].auto_boost |= is_helped && seat.player.scheme == Scheme::Full;
        }
        let is_pose_due = (self.ticks() + 1).is_multiple_of(Tape::POSE_TICKS);
        let race = match &mut self.source {
            Source::Live(heat, tape) => {
                heat.step(&inputs);
                tape.take_if(|tape| (tape.ticks() + 1) * tape.cars.len() > Replay::MAX_CAR_TICKS);
                if let Some(tape) = tape {
                    tape.record(heat.race(), heat.controls());
                }
                heat.race()
            }
            Source::Replay(playback) => {
                playback.step();
                playback.race()
            }
            Source::Online(rollback) => {
                online::step(rollback, &mut self.seats);
                rollback.race()
            }
        };
        let ghost = self.ghost.as_ref().map(|ghost| ghost.recording());
        for seat in &mut self.seats {
            let car = &race.cars()[seat.car];
            seat.splits.tick(race, car, ghost);
            seat.logbook.tick(race, car);
        }
        for (survived, car) in self.survived.iter_mut().zip(race.cars()) {
            if is_pose_due
                && car.lives().is_some_and(|lives| lives > 0)
                && car.finish_time().is_none()
            {
                *survived = RecordedPose::of(car).progress();
            }
        }
    }

    /// Takes a replay towards a tick, running at most `most`. Returns whether it is there.
    pub fn seek(&mut self, tick: usize, most: usize) -> bool {
        match &mut self.source {
            Source::Replay(playback) => playback.seek(tick, most),
            Source::Live(..) | Source::Online(_) => true,
        }
    }

    pub fn race(&self) -> &Race {
        match &self.source {
            Source::Live(heat, _) => heat.race(),
            Source::Replay(playback) => playback.race(),
            Source::Online(rollback) => rollback.race(),
        }
    }

    /// What is to be shown and heard of the last step. Online, that is each event once, however often its tick is run.
    pub fn events(&self) -> &[Event] {
        self.rollback()
            .map_or(self.race().events(), Rollback::events)
    }

    /// Ticks since the countdown began.
    pub fn ticks(&self) -> usize {
        (self.race().ticks() + i64::from(Race::COUNTDOWN * TICK_RATE)) as usize
    }

    pub fn seats(&self) -> &[Seat] {
        &self.seats
    }

    pub fn slot(&self, car: usize) -> Slot {
        let seat = self.seats.iter().position(|seat| seat.car == car);
        let other = if self.remote.contains(&car) {
            Slot::Remote
        } else {
            Slot::Computer
        };
        seat.map_or(other, Slot::Local)
    }

    /// Whether people race as a party, or did so in a replay.
    pub fn is_party(&self) -> bool {
        !self.party.is_empty()
    }

    /// The seat in a party whose player has a car.
    pub fn party_seat(&self, car: usize) -> Option<usize> {
        let from_last = self.player_car.checked_sub(car)?;
        self.party.iter().rev().nth(from_last).copied()
    }

    /// How many metres a car has got past the start line. It stops rising when the car's race ends.
    pub fn metres(&self, car: usize) -> u32 {
        let race = self.race();
        let (road, own) = (race.road(), &race.cars()[car]);
        let progress = match &self.source {
            _ if own.lives().is_none() => own.progress().min(road.finish_line()),
            Source::Live(..) | Source::Online(_) => self.survived[car],
            Source::Replay(playback) => playback.tape().cars[car].progress_survived(race.time()),
        };
        (progress - road.start_line()).round() as u32
    }

    /// What a car has set for others to beat, once its race has ended.
    pub fn mark(&self, car: usize) -> Option<Mark> {
        let own = &self.race().cars()[car];
        let time = own.finish_time().or(own.out_time())?;
        Some(
            own.lives()
                .map_or(Mark::Time(time), |_| Mark::Metres(self.metres(car))),
        )
    }

    /// The car of the person who is furthest up the order.
    pub fn best_player(&self) -> usize {
        let mut order = self.race().standings().iter().copied();
        order
            .find(|&car| self.slot(car).is_local())
            .unwrap_or(self.player_car)
    }

    /// The id of the car that the entry gives to the player, whether or not anyone is seated in it.
    pub fn player_car(&self) -> usize {
        self.player_car
    }

    /// A car's driver, in a race on this machine alone.
    pub fn driver(&self, car: usize) -> Option<&dyn Driver> {
        match &self.source {
            Source::Live(heat, _) => Some(&*heat.drivers()[car]),
            Source::Replay(_) | Source::Online(_) => None,
        }
    }

    /// The race time at which the last of the players finished or went out, once all have.
    pub fn end_time(&self) -> Option<f64> {
        let mut last = None;
        for seat in &self.seats {
            let car = &self.race().cars()[seat.car];
            let time = car.finish_time().or(car.out_time())? - car.tow_penalty();
            last = Some(last.map_or(time, |last| time.max(last)));
        }
        last
    }
}
