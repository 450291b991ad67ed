//! A race as it is played or watched: in real time, with a camera on one of the cars.

use crate::camera::{Chase, View};
use crate::effects::{Effects, Rumble};
use crate::flying::Flying;
use crate::ghost::Ghost;
use crate::input::{Input, Player, Scheme};
use crate::playground::Cone;
use crate::roster::{self, Livery};
use crate::splits::Splits;
use glam::Vec3;
use std::sync::Arc;
use switchback_content::{CarModel, PaceLap, Replay};
use switchback_render::Camera;
use switchback_sim::{
    Body, Car, CarSpec, Controls, EventKind, Heat, Manual, OneButton, Pacer, Playback, Race, TICK,
    Tape, Timing,
};
use switchback_track::Theme;

/// Seconds for which the camera stays on a car that is out.
const LAST_LOOK: f64 = 1.5;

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
    splits: Splits,
    watched: usize,
    pacer: Pacer,
    /// Each car before the last tick, to draw between then and now.
    before: Vec<Body>,
    /// By car.
    models: Vec<Arc<CarModel>>,
    /// `None` for the race behind the title.
    player: Option<Player>,
    chase: Chase,
    effects: Effects,
    rumble: Rumble,
    /// Only the playground has any.
    cones: Vec<Cone>,
    flying: Flying,
    /// The race time and the metres of the player's last shortcut.
    shortcut: Option<(f64, f64)>,
}

impl Play {
    /// On its grid, with no player.
    pub fn new(source: Source, models: Vec<Arc<CarModel>>, theme: Theme) -> Self {
        let before = source.race().cars().iter().map(|car| *car.body()).collect();
        Self {
            flying: source.race().works().map(Flying::new).unwrap_or_default(),
            shortcut: None,
            effects: Effects::new(models.len()),
            source,
            theme,
            ghost: None,
            pace: None,
            splits: Splits::default(),
            watched: models.len() - 1,
            pacer: Pacer::default(),
            before,
            models,
            player: None,
            chase: Chase::default(),
            rumble: Rumble::default(),
            cones: Vec::new(),
        }
    }

    /// Makes it practice rather than a race. The road must be the playground's.
    pub fn in_playground(mut self) -> Self {
        self.cones = Cone::all(self.race().road());
        self
    }

    /// Puts the player in the last car. On autopilot, its rival keeps the wheel.
    pub fn seat_player(&mut self, scheme: Scheme, autopilot: bool) {
        let car = self.watched();
        if let (Source::Live(heat, _), false) = (&mut self.source, autopilot) {
            heat.drivers_mut()[car] = match scheme {
                Scheme::OneButton => Box::new(OneButton::new()),
                Scheme::Full => Box::new(Manual),
            };
        }
        self.player = Some(Player {
            scheme,
            devices: None,
        });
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
        let controls = self.player.as_ref().map(|player| input.controls(player));
        input.end_tick();
        self.step(controls.unwrap_or_default());
    }

    /// Runs one tick, with what the player is pressing.
    pub fn step(&mut self, controls: Controls) {
        self.note_bodies();
        match &mut self.source {
            Source::Live(heat, tape) => {
                let mut inputs = [Controls::default(); Race::MAX_CARS];
                inputs[self.watched] = controls;
                heat.step(&inputs);
                tape.take_if(|tape| (tape.ticks() + 1) * tape.cars.len() > Replay::MAX_CAR_TICKS);
                tape.iter_mut()
                    .for_each(|tape| tape.record(heat.race(), heat.controls()));
            }
            Source::Replay(playback) => playback.step(),
        }

        let race = self.source.race();
        let own = &race.cars()[self.watched];
        self.ghost.iter_mut().for_each(|ghost| ghost.tick(race));
        if self.player.is_some() {
            self.splits.tick(
                race,
                own,
                self.ghost.as_ref().map(|ghost| ghost.replay.reel()),
            );
            let ticks = own.finish_time().map_or(PACE_TICKS, |_| usize::MAX);
            self.pace.iter_mut().for_each(|pace| _ = pace.run(ticks));
        }
        let car = &race.cars()[self.followed()];
        if let Some(works) = race.works() {
            self.flying.follow(works, TICK);
        }
        for event in race.events().iter().filter(|event| event.car == car.id()) {
            if let EventKind::Shortcut(metres) = event.kind {
                self.shortcut = Some((race.time(), metres));
            }
        }
        self.chase.follow(race.road(), car, TICK);
        self.effects.tick(race, car.body().position);
        self.rumble.tick(race, car.id());
        self.cones.iter_mut().for_each(|cone| cone.tick(car));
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
        (self.effects, self.shortcut) = (Effects::new(self.models.len()), None);
        self.note_bodies();
        self.cut();
        arrived
    }

    /// Puts the camera on the next car.
    pub fn watch_next(&mut self) {
        self.watched = (self.watched + 1) % self.models.len();
        self.cut();
    }

    /// Puts the camera where it would have settled.
    fn cut(&mut self) {
        let (race, mut chase) = (self.race(), Chase::default());
        (0..2).for_each(|_| chase.follow(race.road(), &race.cars()[self.followed()], 10.0));
        self.chase = chase;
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

    pub fn splits(&self) -> &Splits {
        &self.splits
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

    pub fn player(&self) -> Option<&Player> {
        self.player.as_ref()
    }

    pub fn effects(&self) -> &Effects {
        &self.effects
    }

    pub fn rumble(&self) -> Rumble {
        self.rumble
    }

    pub fn flying(&self) -> &Flying {
        &self.flying
    }

    /// The metres that a shortcut has just gained.
    pub fn shortcut(&self) -> Option<f64> {
        self.shortcut
            .filter(|(time, _)| self.race().time() < time + 2.0)
            .map(|(_, metres)| metres)
    }

    /// Whether the player is racing with one button, and so needs its marks.
    pub fn shows_cues(&self) -> bool {
        let is_racing = self.car().finish_time().is_none() && !self.car().is_out();
        is_racing
            && self
                .player
                .as_ref()
                .is_some_and(|player| player.scheme == Scheme::OneButton)
    }

    /// How the player's press at a corner was timed, and the seconds since.
    pub fn verdict(&self) -> Option<(Timing, f64)> {
        self.driver(self.watched)?
            .verdict()
            .map(|(timing, time)| (timing, self.race().time() - time))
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

    /// The id of the car that the camera follows: the player's, or the leader once that has fallen away.
    pub fn followed(&self) -> usize {
        let is_gone = self
            .car()
            .out_time()
            .is_some_and(|time| self.race().time() > time + LAST_LOOK);
        if is_gone {
            self.race().standings()[0]
        } else {
            self.watched()
        }
    }

    /// The id of the player's car, or in a replay of the one that was picked.
    pub fn watched(&self) -> usize {
        self.watched
    }

    pub fn car(&self) -> &Car {
        &self.race().cars()[self.watched()]
    }

    pub fn livery(&self, car: usize) -> Livery {
        roster::livery(car, car + 1 == self.models.len())
    }

    /// Where a car is drawn.
    pub fn body(&self, car: usize) -> Body {
        self.before[car].blend(self.race().cars()[car].body(), self.pacer.blend())
    }

    pub fn camera(&self, view: View, aspect: f32) -> Camera {
        let id = self.followed();
        let mut body = self.body(id);
        // A car that is out falls on for ever, and the camera does not go with it.
        body.position.y = body
            .position
            .y
            .max(self.race().cars()[id].place().station.position.y - 40.0);
        let seen = (&self.race().cars()[id], &body, self.models[id].nose);
        self.chase
            .camera(view, self.race(), seen, self.pacer.blend(), aspect)
    }
}
