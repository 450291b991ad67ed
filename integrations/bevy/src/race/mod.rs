//! A race: its entrants, its state, and its tick on our own physics.

mod start;

pub(crate) use start::start;

use crate::space::Space;
use crate::{CarControls, CarStatus, RaceEvent};
use bevy::prelude::*;
use std::sync::Arc;
use switchback_content::Skill;
use switchback_sim::{self as sim, Body, Controls, EventKind, Heat};

/// Holds a race on the [`Road`](crate::Road) or the [`RoadStreamer`](crate::RoadStreamer) of the same entity.
///
/// Its countdown begins once the road, the cars and their drivers have loaded. It starts again if its laps, its road
/// or its [`Entrants`] change, or if you remove its [`RaceState`]. An asset that fails to load, which Bevy logs, keeps
/// it waiting.
#[derive(Component, Clone, Copy)]
#[non_exhaustive]
pub struct Race {
    /// How many laps it is. An open road is driven once.
    pub laps: u32,
}

impl Race {
    /// A race of some laps.
    pub fn laps(laps: u32) -> Self {
        Self { laps }
    }
}

impl Default for Race {
    fn default() -> Self {
        Self::laps(3)
    }
}

/// Enters a [`Car`](crate::Car) in the [`Race`] of an entity. The first to be entered is on pole.
#[derive(Component, Clone, Copy)]
#[relationship(relationship_target = Entrants)]
pub struct InRace(pub Entity);

/// The cars that are [`InRace`] here. They are despawned with it.
#[derive(Component)]
#[relationship_target(relationship = InRace, linked_spawn)]
pub struct Entrants(Vec<Entity>);

/// A race that is under way. It dereferences to the kit's [`sim::Race`], whose positions are in the road's space.
#[derive(Component)]
pub struct RaceState {
    pub(crate) heat: Heat,
    setup: start::Setup,
    /// From the road's space to the world's.
    pub(crate) space: Space,
    /// By car, the rival that it was last given.
    pub(crate) skills: Vec<Option<Arc<Skill>>>,
    /// By car, whether its finish has been reported.
    finished: Vec<bool>,
    was_over: bool,
}

impl std::ops::Deref for RaceState {
    type Target = sim::Race;

    fn deref(&self) -> &sim::Race {
        self.heat.race()
    }
}

impl RaceState {
    /// The entity of each car, by its id.
    pub fn entities(&self) -> &[Entity] {
        &self.setup.entrants
    }

    /// An entity's car, with its laps, its progress and its boost meter.
    pub fn car(&self, entity: Entity) -> Option<&sim::Car> {
        let id = self.entities().iter().position(|&own| own == entity)?;
        self.cars().get(id)
    }

    /// The race, to change it from outside the rules, as by giving it house rules.
    pub fn race_mut(&mut self) -> &mut sim::Race {
        self.heat.race_mut()
    }

    /// Puts a car somewhere in the world. It is then on the stretch of road that is nearest, within half a lap.
    pub(crate) fn place(&mut self, entity: Entity, body: &Body) {
        let (Some(car), road) = (self.car(entity), self.road()) else {
            return;
        };
        let body = self.space.inverse().body(body);
        let miss = |(distance, station): (f64, &switchback_track::Station)| {
            (station.position.distance(body.position), distance)
        };
        let nearest = road.walk(2).map(miss).min_by(|a, b| a.0.total_cmp(&b.0));
        let ahead = nearest.map_or(0.0, |(_, distance)| road.between(car.progress(), distance));
        let (id, distance) = (car.id(), car.progress() + ahead);
        self.race_mut().place_car(id, body, distance);
    }

    /// What people are pressing, by car.
    pub(crate) fn inputs(&self, controls: &Query<&CarControls>) -> Vec<Controls> {
        let input = |&entity| controls.get(entity).map(|own| own.0).unwrap_or_default();
        self.entities().iter().map(input).collect()
    }

    /// Writes each car's status.
    fn show(&self, cars: &mut Query<&mut CarStatus>) {
        for (car, &entity) in self.cars().iter().zip(self.entities()) {
            let Ok(mut status) = cars.get_mut(entity) else {
                continue;
            };
            status.stances = [
                car.stance(0.0),
                sim::Stance::new(car.spec(), car.body(), car.vehicle()),
            ];
            for stance in &mut status.stances {
                stance.body = self.space.body(&stance.body);
            }
            (status.vehicle, status.space) = (*car.vehicle(), self.space);
        }
    }
}

/// Gives each racing car the values that its asset now has.
pub(crate) fn refit_cars(cars: Query<&CarStatus>, mut races: Query<&mut RaceState>) {
    for mut race in &mut races {
        for id in 0..race.cars().len() {
            if let Ok(status) = cars.get(race.entities()[id])
                && !Arc::ptr_eq(&status.spec, race.cars()[id].spec())
            {
                race.race_mut().set_spec(id, status.spec.clone());
            }
        }
    }
}

/// Runs a tick of each race on our own physics.
pub(crate) fn step(controls: Query<&CarControls>, mut races: Query<&mut RaceState>) {
    for mut race in &mut races {
        let inputs = race.inputs(&controls);
        race.heat.step(&inputs);
    }
}

/// Writes the statuses and the events of the tick that each race has run.
pub(crate) fn publish(
    mut races: Query<(Entity, &mut RaceState)>,
    mut cars: Query<&mut CarStatus>,
    mut events: MessageWriter<RaceEvent>,
) {
    for (race, mut state) in &mut races {
        state.show(&mut cars);
        if state.ticks() == 0 {
            events.write(RaceEvent::Started { race });
        }
        for event in state.events() {
            let (car, mut kind) = (state.entities()[event.car], event.kind);
            if let EventKind::Wall { point, .. } = &mut kind {
                *point = state.space.point(*point);
            }
            events.write(RaceEvent::Car { race, car, kind });
        }
        for place in 0..state.cars().len() {
            let id = state.standings()[place];
            if let Some(seconds) = state.cars()[id].finish_time()
                && !std::mem::replace(&mut state.finished[id], true)
            {
                let (car, position) = (state.entities()[id], place + 1);
                events.write(RaceEvent::Finished {
                    race,
                    car,
                    position,
                    seconds,
                });
            }
        }
        if state.is_over() && !std::mem::replace(&mut state.was_over, true) {
            events.write(RaceEvent::Over { race });
        }
    }
}
