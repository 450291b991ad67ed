//! A race as it is played or watched: in real time, with a camera for each player.

mod pack;
mod seat;

pub use pack::Pack;
pub use seat::Cockpit;

use crate::effects::Effects;
use crate::flying::Flying;
use crate::ghost::Ghost;
use crate::input::{Input, Player, Scheme};
use crate::playground::Cone;
use crate::roster::{self, Livery};
use glam::Vec3;
use seat::Seat;
use std::sync::Arc;
use switchback_content::{CarModel, PaceLap, Replay};
use switchback_sim::{
    Body, CarSpec, Controls, Heat, Manual, OneButton, Pacer, Playback, Race, TICK, Tape,
};
use switchback_track::Theme;

/// Ticks of the drive that sets the medal times, for each of the race's.
const PACE_TICKS: usize = 6;

/// What moves the cars.
#[derive(Clone)]
pub enum Source {
    /// With its tape, while it is being recorded.
    Live(Heat, Option<Tape>),
    Replay(Playback),
}

impl Source {
    fn race(&self) -> &Race {
        match self {
            Self::Live(heat, _) => heat.race(),
            Self::Replay(playback) => playback.race(),
        }
    }
}

#[derive(Clone)]
pub struct Play {
    source: Source,
    pub theme: Theme,
    pub ghost: Option<Ghost>,
    /// Only a time trial has one.
    pub pace: Option<PaceLap>,
    /// The seconds to beat, which came in a link.
    pub target: Option<f64>,
    /// There is always one.
    seats: Vec<Seat>,
    /// The camera that all the players share, if they do.
    pub pack: Option<Pack>,
    pub toggles_throttle: bool,
    /// The lens does not widen with speed.
    pub is_steady: bool,
    pacer: Pacer,
    /// Each car before the last tick, to draw between then and now.
    before: Vec<Body>,
    /// By car.
    models: Vec<Arc<CarModel>>,
    effects: Effects,
    /// Only the playground has any.
    cones: Vec<Cone>,
    flying: Flying,
}

impl Play {
    /// On its grid, with no player.
    pub fn new(source: Source, models: Vec<Arc<CarModel>>, theme: Theme) -> Self {
        let before = source.race().cars().iter().map(|car| *car.body()).collect();
        Self {
            flying: source.race().works().map(Flying::new).unwrap_or_default(),
            effects: Effects::new(models.len()),
            source,
            theme,
            ghost: None,
            pace: None,
            target: None,
            seats: vec![Seat {
                car: models.len() - 1,
                ..Seat::default()
            }],
            pack: None,
            toggles_throttle: false,
            is_steady: false,
            pacer: Pacer::default(),
            before,
            models,
            cones: Vec::new(),
        }
    }

    /// Makes it practice rather than a race. The road must be the playground's.
    pub fn in_playground(mut self) -> Self {
        self.cones = Cone::all(self.race().road());
        self
    }

    /// Puts players in the last cars. On autopilot, their rivals keep the wheel.
    pub fn seat(&mut self, players: &[Player], autopilot: bool) {
        let first = self.models.len() - players.len();
        self.seats.resize_with(players.len(), Seat::default);
        for ((seat, player), car) in self.seats.iter_mut().zip(players).zip(first..) {
            (seat.car, seat.player) = (car, Some(player.clone()));
            if let (Source::Live(heat, _), false) = (&mut self.source, autopilot) {
                heat.drivers_mut()[car] = match player.scheme {
                    Scheme::OneButton => Box::new(OneButton::new()),
                    Scheme::Full => Box::new(Manual),
                };
            }
        }
    }

    /// Gives the players other devices, in the same order.
    pub fn hand_over(&mut self, players: &[Player]) {
        self.seats
            .iter_mut()
            .zip(players)
            .for_each(|(seat, player)| seat.player = Some(player.clone()));
    }

    /// Records the race, which must be on its grid.
    pub fn record(&mut self) {
        if let Source::Live(heat, tape) = &mut self.source {
            *tape = Some(Tape::new(heat.race()));
        }
    }

    /// Ends the recording, and hands it over.
    pub fn take_tape(&mut self) -> Option<Tape> {
        let Source::Live(heat, tape) = &mut self.source else {
            return None;
        };
        let mut tape = tape.take()?;
        tape.finish(heat.race());
        Some(tape)
    }

    /// Swaps a car for another where it stands. No tape could repeat that, so recording stops.
    pub fn set_car(&mut self, id: usize, spec: &Arc<CarSpec>, model: &Arc<CarModel>) {
        if let Source::Live(heat, tape) = &mut self.source {
            heat.race_mut().set_spec(id, spec.clone());
            (*tape, self.pace, self.ghost) = (None, None, None);
        }
        self.models[id] = model.clone();
    }

    /// How many ticks a frame of `seconds` is due.
    pub fn due(&mut self, seconds: f64) -> u32 {
        self.pacer.advance(seconds)
    }

    pub fn tick(&mut self, input: &mut Input) {
        self.seats
            .iter_mut()
            .for_each(|seat| seat.listen(input, self.toggles_throttle));
        input.end_tick();
        self.step();
    }

    /// Runs one tick, with what the players were last pressing.
    pub fn step(&mut self) {
        self.note_bodies();
        match &mut self.source {
            Source::Live(heat, tape) => {
                let mut inputs = [Controls::default(); Race::MAX_CARS];
                self.seats
                    .iter()
                    .for_each(|seat| inputs[seat.car] = seat.controls);
                heat.step(&inputs);
                tape.take_if(|tape| (tape.ticks() + 1) * tape.cars.len() > Replay::MAX_CAR_TICKS);
                tape.iter_mut()
                    .for_each(|tape| tape.record(heat.race(), heat.controls()));
            }
            Source::Replay(playback) => playback.step(),
        }

        let race = self.source.race();
        self.ghost.iter_mut().for_each(|ghost| ghost.tick(race));
        let ghost = self.ghost.as_ref().map(|ghost| ghost.replay.reel());
        self.seats
            .iter_mut()
            .for_each(|seat| seat.follow(race, ghost));
        if self.seats[0].player.is_some() {
            let ticks = self.end_time().map_or(PACE_TICKS, |_| usize::MAX);
            self.pace.iter_mut().for_each(|pace| _ = pace.run(ticks));
        }
        if let Some(works) = race.works() {
            self.flying.follow(works, TICK);
        }
        let followed = || {
            self.seats
                .iter()
                .map(|seat| &race.cars()[seat.followed(race)])
        };
        self.pack
            .iter_mut()
            .for_each(|pack| pack.follow(followed()));
        self.effects.tick(
            race,
            &followed()
                .map(|car| car.body().position)
                .collect::<Vec<_>>(),
        );
        self.cones
            .iter_mut()
            .for_each(|cone| cone.tick(&race.cars()[self.seats[0].car]));
    }

    fn note_bodies(&mut self) {
        self.before.clear();
        self.before
            .extend(self.source.race().cars().iter().map(|car| *car.body()));
    }

    /// Takes a replay towards a tick, running at most `most`. Returns whether it is there.
    pub fn seek(&mut self, tick: usize, most: usize) -> bool {
        let Source::Replay(playback) = &mut self.source else {
            return true;
        };
        if playback.tick() == tick {
            return true;
        }
        let arrived = playback.seek(tick, most);
        self.flying = self.race().works().map(Flying::new).unwrap_or_default();
        self.effects = Effects::new(self.models.len());
        self.note_bodies();
        self.seats[0].cut(self.source.race());
        arrived
    }

    /// Puts the camera on the next car.
    pub fn watch_next(&mut self) {
        self.seats[0].car = (self.seats[0].car + 1) % self.models.len();
        self.seats[0].cut(self.source.race());
    }

    /// Ticks since the countdown began.
    pub fn ticks(&self) -> usize {
        (self.race().ticks() + i64::from(Race::COUNTDOWN * switchback_sim::TICK_RATE)) as usize
    }

    /// The race time that is drawn.
    pub fn drawn_time(&self) -> f64 {
        self.race().time() - f64::from((1.0 - self.pacer.blend()) * TICK)
    }

    pub fn race(&self) -> &Race {
        self.source.race()
    }

    fn driver(&self, car: usize) -> Option<&dyn switchback_sim::Driver> {
        match &self.source {
            Source::Live(heat, _) => Some(&*heat.drivers()[car]),
            Source::Replay(_) => None,
        }
    }

    pub fn models(&self) -> &[Arc<CarModel>] {
        &self.models
    }

    pub fn effects(&self) -> &Effects {
        &self.effects
    }

    pub fn flying(&self) -> &Flying {
        &self.flying
    }

    pub fn cones(&self) -> &[Cone] {
        &self.cones
    }

    pub fn is_playground(&self) -> bool {
        !self.cones.is_empty()
    }

    /// The point that a car's driver steers for.
    pub fn target(&self, car: usize) -> Option<Vec3> {
        self.driver(car)?.target()
    }

    pub fn livery(&self, car: usize) -> Livery {
        match self.seats.iter().position(|seat| seat.car == car) {
            Some(seat) if self.seats.len() > 1 => roster::player(seat),
            // Rivals are grey among several players, so that no player has a double.
            None if self.seats.len() > 1 => Livery {
                paint: roster::GREY,
                ..roster::livery(car, false)
            },
            _ => roster::livery(car, car + 1 == self.models.len()),
        }
    }

    /// The race as each player sees it.
    pub fn cockpits(&self) -> impl ExactSizeIterator<Item = Cockpit<'_>> {
        self.seats.iter().map(|seat| Cockpit { play: self, seat })
    }

    /// The first of those, which is the only one unless several play.
    pub fn own(&self) -> Cockpit<'_> {
        Cockpit {
            play: self,
            seat: &self.seats[0],
        }
    }

    /// The race time at which the last of the players finished or went out, once all have.
    pub fn end_time(&self) -> Option<f64> {
        self.cockpits().try_fold(0.0, |last: f64, own| {
            Some(last.max(own.car().finish_time().or(own.car().out_time())?))
        })
    }

    /// Where a car is drawn.
    pub fn body(&self, car: usize) -> Body {
        self.before[car].blend(self.race().cars()[car].body(), self.pacer.blend())
    }
}
