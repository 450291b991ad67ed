//! A race as it is played: in real time, with a person in one of the cars.

use crate::camera::Chase;
use crate::input::{Input, Player, Scheme};
use crate::roster::{self, Livery};
use std::sync::Arc;
use switchback_content::CarModel;
use switchback_render::Camera;
use switchback_sim::{Body, Car, Controls, Heat, Manual, OneButton, Pacer, Race, TICK};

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
}

impl Play {
    /// A race among rivals.
    pub fn new(heat: Heat, models: Vec<Arc<CarModel>>) -> Self {
        let before = heat.race().cars().iter().map(|car| *car.body()).collect();
        Self {
            heat,
            pacer: Pacer::default(),
            before,
            models,
            player: None,
            chase: Chase::default(),
        }
    }

    /// Puts the player in the last car. On autopilot, its rival keeps the wheel.
    pub fn with_player(mut self, scheme: Scheme, autopilot: bool) -> Self {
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
        self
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
        let watched = self.watched();
        let race = self.heat.race();
        self.chase.follow(race.road(), &race.cars()[watched], TICK);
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

    /// The id of the car that the camera and the HUD follow.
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

    pub fn camera(&self, aspect: f32) -> Camera {
        self.chase.camera(
            self.race(),
            self.car(),
            &self.body(self.watched()),
            self.pacer.blend(),
            aspect,
        )
    }
}
