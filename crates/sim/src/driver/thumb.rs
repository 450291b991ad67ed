//! Scripted players, who have only the one button and see what a player sees.

use super::habit::hashed_fraction;
use crate::digest::{Digest, digest_fields, hash_of};
use crate::race::{is_time_to_boost, pace_of};
use crate::{Blip, Car, Controls, Cue, Driver, Gesture, Race, TICK};
use std::sync::Arc;
use switchback_track::Fork;

/// The fewest ticks between two changes of the button, which is a little over 80 ms.
const QUICKEST: u32 = 10;
/// Ticks between two looks at whether to spend a boost.
const LOOK_TICKS: i64 = 6;
/// The fraction of its patience that a thumb loses when there is a car to pass, shove or block.
const DUEL_EAGERNESS: f32 = 0.5;

/// The fewest ticks for which a thumb lifts when it does not mean a blip.
const LEAST_LIFT: u32 = (Cue::LEAST_LIFT / TICK) as u32 + 3;
/// Seconds before a moving hazard from which a thumb lifts for it.
const WAITING: f32 = 3.8;

/// Which road a [`Thumb`] takes at a fork.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Branch {
    /// Whichever it reckons is the quicker.
    Quicker,
    /// The main road.
    Main,
    /// The side road of the fork that has this index, and otherwise the main road.
    Side(usize),
}

/// How a [`Thumb`] is to meet one cue, whatever its habits.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PlannedPress {
    /// The cue's gesture.
    pub gesture: Gesture,
    /// Where the cue is: see [`Race::cue_progress`].
    pub progress: f64,
    /// Seconds by which the press is late. With `None` the cue goes by.
    pub error: Option<f32>,
}

impl PlannedPress {
    /// Whether it is for the cue of a gesture at some progress.
    pub fn is_for(&self, gesture: Gesture, progress: f64) -> bool {
        // A car's speed decides where it lands, and nothing moves a mark.
        let reach = if gesture == Gesture::Landing {
            45.0
        } else {
            2.0
        };
        self.gesture == gesture && (self.progress - progress).abs() < reach
    }
}

/// A scripted thumb on the one button.
#[derive(Clone, Debug)]
pub struct Thumb {
    /// The gestures that it goes for.
    gestures: Arc<[Gesture]>,
    /// The cues for which it has other orders.
    plan: Arc<[PlannedPress]>,
    /// How it spends the meter, if it does: see [`Thumb::with_patience`].
    patience: Option<f32>,
    branch: Branch,
    /// Whether it times moving hazards.
    is_wary: bool,
    offset: f32,
    jitter: f32,
    seed: u64,
    state: State,
    /// Ticks since the button changed.
    since: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum State {
    Down,
    Blipping,
    /// Up, for the cue at this distance.
    Lifted(f64),
    /// Up, to choose a side road.
    Choosing,
    /// Up, to arrive later at a hazard.
    Waiting,
}

impl Thumb {
    /// The thumb that drifts every corner, and does nothing else.
    pub fn tap() -> Self {
        Self {
            gestures: [Gesture::Drift].into(),
            patience: None,
            branch: Branch::Main,
            is_wary: false,
            ..Self::ace()
        }
    }

    /// The best thumb, which makes every gesture, spends its boosts well, times hazards and picks its road.
    pub fn ace() -> Self {
        Self {
            gestures: Gesture::ALL.into(),
            plan: Arc::default(),
            patience: Some(1.0),
            branch: Branch::Quicker,
            is_wary: true,
            offset: 0.0,
            jitter: 0.0,
            seed: 0,
            state: State::Lifted(f64::MIN),
            since: QUICKEST,
        }
    }

    /// Makes each timed gesture late by `offset` seconds, or early if that is negative, and by a
    /// seeded error that is evenly spread within `jitter` seconds either way.
    pub fn with_error(self, offset: f32, jitter: f32, seed: u64) -> Self {
        Self {
            offset,
            jitter,
            seed,
            ..self
        }
    }

    /// Goes only for some gestures.
    pub fn with_gestures(self, gestures: &[Gesture]) -> Self {
        Self {
            gestures: gestures.into(),
            ..self
        }
    }

    /// Meets some cues as planned. Of two plans for one cue, the first counts.
    pub fn with_plan(self, plan: &[PlannedPress]) -> Self {
        Self {
            plan: plan.into(),
            ..self
        }
    }

    /// Times moving hazards, or drives into them.
    pub fn with_wariness(self, is_wary: bool) -> Self {
        Self { is_wary, ..self }
    }

    /// Spends each boost as soon as it can at 0, where it gains most at 1, and never at `None`.
    pub fn with_patience(self, patience: Option<f32>) -> Self {
        Self { patience, ..self }
    }

    /// Takes some branch at each fork.
    pub fn with_branch(self, branch: Branch) -> Self {
        Self { branch, ..self }
    }

    fn wants_side_road(&self, race: &Race, car: &Car) -> bool {
        let in_zone = race.fork_ahead(car).filter(|ahead| {
            (Fork::ZONE / 2.0..Fork::ZONE).contains(&ahead.metres) && !ahead.is_chosen
        });
        in_zone.is_some_and(|ahead| match self.branch {
            Branch::Quicker => race
                .side_road_gain(car, ahead, pace_of(car))
                .is_some_and(|gain| gain > 0.0),
            Branch::Main => false,
            Branch::Side(index) => index == ahead.index,
        })
    }

    /// Whether a hazard will be shut if the car drives on as it is.
    fn must_wait(&self, race: &Race, car: &Car) -> bool {
        self.is_wary
            && car.body().speed() > 6.0
            && race
                .approach(car)
                .is_some_and(|approach| approach.seconds < WAITING && approach.is_at_risk())
    }

    /// Seconds by which it means to be late for a cue, if it goes for it.
    fn error(&self, race: &Race, car: &Car, cue: Cue) -> Option<f32> {
        let is_its = |press: &&PlannedPress| press.is_for(cue.gesture, race.cue_progress(car, cue));
        if let Some(press) = self.plan.iter().find(is_its) {
            return press.error;
        }
        let spread = 2.0 * hashed_fraction(self.seed, [4, cue.distance.to_bits(), 0]) - 1.0;
        self.gestures
            .contains(&cue.gesture)
            .then_some(self.offset + self.jitter * spread)
    }

    fn next_state(&self, race: &Race, car: &Car) -> State {
        let error = car.cue().and_then(|cue| self.error(race, car, cue));
        let cue = car.cue().filter(|_| error.is_some());
        let until = cue
            .zip(error)
            .map_or(f32::MAX, |(cue, error)| cue.seconds + error);
        let is_looking = race.ticks() % LOOK_TICKS == 0;
        // A long lift brings a car to a stop, and then its cue would never come.
        let is_stalling = race.time() > 1.0 && car.body().speed() < 3.0;
        match (self.state, cue) {
            (State::Lifted(distance), Some(cue))
                if cue.distance == distance && until > TICK / 2.0 && !is_stalling =>
            {
                self.state
            }
            (State::Choosing | State::Waiting, _) if self.since < LEAST_LIFT => self.state,
            (State::Waiting, Some(cue)) if until < Cue::EARLIEST => State::Lifted(cue.distance),
            (State::Waiting, _) if !is_looking || self.must_wait(race, car) => self.state,
            (State::Down, Some(cue))
                if (Cue::LEAST_LIFT..Cue::LIFT).contains(&until) && car.body().speed() > 5.0 =>
            {
                State::Lifted(cue.distance)
            }
            (State::Down, _) if is_looking && self.wants_side_road(race, car) => State::Choosing,
            (State::Down, _)
                if until > Cue::LIFT + 2.0 * QUICKEST as f32 * TICK
                    && is_looking
                    && self.wants_boost(race, car) =>
            {
                State::Blipping
            }
            (State::Down, _)
                if is_looking
                    && until > Cue::EARLIEST + Cue::LEAST_LIFT
                    && self.must_wait(race, car) =>
            {
                State::Waiting
            }
            _ => State::Down,
        }
    }

    fn wants_boost(&self, race: &Race, car: &Car) -> bool {
        let Some(patience) = self.patience.filter(|_| car.meter().level() >= 1.0) else {
            return false;
        };
        let is_duel = match race.duel(car.id()) {
            Some((Blip::Block, other)) => race.cars()[other].is_attacking(),
            duel => duel.is_some(),
        };
        let eagerness = match is_duel {
            _ if car.is_attacking() => 0.0,
            true => DUEL_EAGERNESS,
            false => 0.0,
        };
        is_time_to_boost(race, car, pace_of(car), patience * (1.0 - eagerness))
    }
}

impl Digest for State {
    fn digest(&self, hash: &mut xxhash_rust::xxh64::Xxh64) {
        match *self {
            Self::Down => (0_u8, 0.0),
            Self::Blipping => (1, 0.0),
            Self::Lifted(distance) => (2, distance),
            Self::Choosing => (3, 0.0),
            Self::Waiting => (4, 0.0),
        }
        .digest(hash);
    }
}

digest_fields!(Thumb { seed, state, since } skipping { gestures, plan, patience, branch, is_wary, offset, jitter });

impl Driver for Thumb {
    fn state_hash(&self) -> u64 {
        hash_of(self)
    }

    fn drive(&mut self, race: &Race, id: usize, _: Controls) -> Controls {
        let car = &race.cars()[id];
        self.since = self.since.saturating_add(1);
        if self.since >= QUICKEST && car.is_racing() {
            let next = self.next_state(race, car);
            if next != self.state {
                (self.state, self.since) = (next, 0);
            }
        }
        Controls::button(self.state == State::Down)
    }
}
