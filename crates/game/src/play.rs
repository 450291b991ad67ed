//! A race as it is played: in real time, with a person in one of the cars.

use crate::camera::{Chase, View};
use crate::effects::{Effects, Rumble};
use crate::flying::Flying;
use crate::input::{Input, Player, Scheme};
use crate::playground::Cone;
use crate::roster::{self, Livery};
use glam::Vec3;
use std::sync::Arc;
use switchback_content::CarModel;
use switchback_render::Camera;
use switchback_sim::{
    Body, Car, CarSpec, Controls, EventKind, Heat, Manual, OneButton, Pacer, Race, TICK, Timing,
};

/// Seconds for which the camera stays on a car that is out.
const LAST_LOOK: f64 = 1.5;

#[derive(Clone)]
pub struct Play {
    heat: Heat,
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
    /// A race among rivals.
    pub fn new(heat: Heat, models: Vec<Arc<CarModel>>) -> Self {
        let before = heat.race().cars().iter().map(|car| *car.body()).collect();
        Self {
            flying: heat.race().works().map(Flying::new).unwrap_or_default(),
            shortcut: None,
            effects: Effects::new(models.len()),
            heat,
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
        if !autopilot {
            self.heat.drivers_mut()[car] = match scheme {
                Scheme::OneButton => Box::new(OneButton::new()),
                Scheme::Full => Box::new(Manual),
            };
        }
        self.player = Some(Player {
            car,
            scheme,
            devices: None,
        });
    }

    /// Swaps a car for another where it stands.
    pub fn set_car(&mut self, id: usize, spec: &Arc<CarSpec>, model: &Arc<CarModel>) {
        self.heat.race_mut().set_spec(id, spec.clone());
        self.models[id] = model.clone();
    }

    /// How many ticks a frame of `seconds` is due.
    pub fn due(&mut self, seconds: f64) -> u32 {
        self.pacer.advance(seconds)
    }

    pub fn tick(&mut self, input: &mut Input) {
        let mut inputs = [Controls::default(); Race::MAX_CARS];
        if let Some(player) = &self.player {
            inputs[player.car] = input.controls(player);
        }
        input.end_tick();
        self.before.clear();
        self.before
            .extend(self.heat.race().cars().iter().map(|car| *car.body()));
        self.heat.step(&inputs);

        let race = self.heat.race();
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

    pub fn race(&self) -> &Race {
        self.heat.race()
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
        self.heat.drivers()[self.watched()]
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
        self.heat.drivers()[car].target()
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

    /// The id of the player's car.
    pub fn watched(&self) -> usize {
        self.race().cars().len() - 1
    }

    pub fn car(&self) -> &Car {
        &self.race().cars()[self.watched()]
    }

    pub fn livery(&self, car: usize) -> Livery {
        roster::livery(car, car == self.watched())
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
