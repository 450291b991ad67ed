use super::grid::Slot;
use super::laps::Laps;
use super::rescue::{self, Lift, Marshal};
use super::ribbon::Ribbon;
use super::{Course, Event, EventKind, contact, floor, rail};
use crate::digest::digest_fields;
use crate::driver::Pilot;
use crate::physics::{Physics, Solidity};
use crate::{Body, CarSpec, CarState, Controls, Forces, TICK, Vehicle};
use std::sync::Arc;
use switchback_track::{Place, Road};

/// Seconds after a rescue in which a car passes through the others.
const GHOST_TIME: f32 = 1.5;
/// Seconds clear of the barriers after which a touch is a new hit.
const WALL_GAP: f32 = 0.4;
/// Seconds of driving against the road before the warning shows.
const WRONG_WAY: f32 = 0.8;

/// One car in a race.
#[derive(Clone, Debug)]
pub struct Car {
    id: usize,
    pub(super) spec: Arc<CarSpec>,
    pub(super) body: Body,
    vehicle: Vehicle,
    pub(super) place: Place,
    pub(super) laps: Laps,
    /// Drives once the car has finished.
    pub(super) pilot: Pilot,
    marshal: Marshal,
    lift: Option<Lift>,
    /// Where this tick's forces would take the body if it hit nothing.
    undisturbed: Option<Body>,
    /// Seconds for which the car still passes through the others.
    ghost: f32,
    /// Seconds since it touched a barrier, and for which it has gone the wrong way.
    since_wall: f32,
    wrong_way: f32,
    rescue_held: bool,
    rescues: u32,
    wall_hits: u32,
}

digest_fields!(Car {
    id, body, vehicle, place, laps, pilot, marshal, lift, undisturbed, ghost, since_wall,
    wrong_way, rescue_held, rescues, wall_hits
} skipping { spec });

impl Car {
    pub(super) fn new(id: usize, spec: Arc<CarSpec>, road: &Road, slot: Slot) -> Self {
        let body = slot.body(road, &spec, 0.0);
        Self {
            id,
            vehicle: Vehicle::new(&spec),
            spec,
            body,
            place: road.locate(body.position, slot.distance),
            laps: Laps::new(slot.distance),
            pilot: Pilot::default(),
            marshal: Marshal::new(slot),
            lift: None,
            undisturbed: None,
            ghost: 0.0,
            since_wall: WALL_GAP,
            wrong_way: 0.0,
            rescue_held: false,
            rescues: 0,
            wall_hits: 0,
        }
    }

    /// Its place on the grid, from 0 at pole.
    pub fn id(&self) -> usize {
        self.id
    }

    /// What kind of car it is.
    pub fn spec(&self) -> &Arc<CarSpec> {
        &self.spec
    }

    /// Where it is and how it moves.
    pub fn body(&self) -> &Body {
        &self.body
    }

    /// Its wheels, state and controls.
    pub fn vehicle(&self) -> &Vehicle {
        &self.vehicle
    }

    /// Where it is on the road.
    pub fn place(&self) -> &Place {
        &self.place
    }

    /// The road distance that it has earned, counted on from lap to lap.
    pub fn progress(&self) -> f64 {
        self.laps.progress
    }

    /// Seconds for each lap that it has ended. The first runs from the green light.
    pub fn lap_times(&self) -> &[f64] {
        &self.laps.times
    }

    /// The race time at which it finished.
    pub fn finish_time(&self) -> Option<f64> {
        self.laps.finished.then_some(self.laps.began)
    }

    /// Whether it has been driving against the road.
    pub fn is_wrong_way(&self) -> bool {
        self.wrong_way >= WRONG_WAY
    }

    /// Whether it is being carried back to the road.
    pub fn is_being_rescued(&self) -> bool {
        self.lift.is_some()
    }

    /// Whether it passes through other cars, as it does for a moment after a rescue.
    pub fn is_ghost(&self) -> bool {
        self.ghost > 0.0
    }

    /// How often it was rescued before it finished.
    pub fn rescues(&self) -> u32 {
        self.rescues
    }

    /// How often it hit a barrier before it finished. One scrape is one hit.
    pub fn wall_hits(&self) -> u32 {
        self.wall_hits
    }

    pub(super) fn move_to(&mut self, road: &Road, body: Body, distance: f64) {
        self.body = body;
        self.place = road.locate(body.position, distance);
        self.lift = None;
        self.marshal.restart(&self.place);
    }

    /// The half of a tick before the physics step. `crowded` keeps a ghost from turning solid.
    pub(super) fn drive(
        &mut self,
        road: &Road,
        controls: Controls,
        crowded: bool,
        physics: &mut Physics,
        events: &mut Vec<Event>,
    ) {
        let car = self.id;
        let mut report = |kind| events.push(Event { car, kind });
        let before = self.vehicle;

        let asked = controls.rescue && !std::mem::replace(&mut self.rescue_held, true);
        self.rescue_held = controls.rescue;
        if self.lift.is_none()
            && (asked
                || self
                    .marshal
                    .watch(&self.body, &self.place, &self.vehicle, controls))
        {
            self.lift = Some(self.marshal.lift(road, &self.spec, self.body, asked));
            self.rescues += u32::from(!self.laps.finished);
            self.vehicle = Vehicle::new(&self.spec);
            (self.ghost, self.wrong_way) = (GHOST_TIME, 0.0);
            report(EventKind::Rescue);
        }

        self.undisturbed = None;
        if self.lift.is_some() {
            let intangible = Solidity {
                cars: false,
                scenery: false,
            };
            physics.prepare(car, &self.body, &Forces::default(), intangible);
        } else {
            if self.laps.finished {
                self.vehicle.finish();
            }
            let ground = Ribbon {
                road,
                place: &self.place,
                physics,
            };
            let up = self.place.station.up;
            let forces = self
                .vehicle
                .step(&self.spec, &self.body, controls, up, &ground);

            self.ghost = (self.ghost - TICK).max(if crowded { TICK } else { 0.0 });
            let solidity = Solidity {
                // A finished car can no longer spoil anyone's race.
                cars: !self.is_ghost() && !self.laps.finished,
                scenery: contact::is_exposed(road, &self.body, &self.place),
            };
            physics.prepare(car, &self.body, &forces, solidity);
            if !solidity.scenery {
                self.undisturbed = Some(contact::undisturbed(&self.spec, &self.body, &forces));
            }
        }
        self.report_changes(&before, report);
    }

    fn report_changes(&self, before: &Vehicle, mut report: impl FnMut(EventKind)) {
        let now = &self.vehicle;
        if now.state() != before.state() {
            report(EventKind::State(before.state(), now.state()));
        }
        if before.air_time() > 0.15 && now.air_time() == 0.0 && self.lift.is_none() {
            report(EventKind::Landing(
                (-self.body.velocity.dot(self.place.station.up)).max(0.0),
            ));
        }
        if now.state() == CarState::Drifting
            && now.drift_tier(&self.spec) > before.drift_tier(&self.spec)
        {
            report(EventKind::DriftTier(now.drift_tier(&self.spec)));
        }
        if now.boost() > before.boost() + 0.1 {
            report(EventKind::Boost);
        }
    }

    /// The half of a tick after the physics step, which brought the race to `time`.
    pub(super) fn settle(
        &mut self,
        course: &Course,
        physics: &Physics,
        time: f64,
        events: &mut Vec<Event>,
    ) {
        let (car, road) = (self.id, &*course.road);
        let mut report = |kind| events.push(Event { car, kind });
        if let Some(lift) = &mut self.lift {
            self.body = lift.step();
            let Lift {
                to, distance, done, ..
            } = *lift;
            self.place = road.locate(to.position, distance);
            if done >= 1.0 {
                self.move_to(road, to, distance);
            }
            return;
        }

        let railed = rail::holds(&self.spec, &self.body, &self.place);
        let floored = floor::holds(road, &self.spec, &self.body, &self.place);
        self.body = physics.body(car);
        let up = self.place.station.up;
        if let Some(shove) = self
            .undisturbed
            .and_then(|free| contact::soften(&mut self.body, &free, up))
        {
            report(EventKind::Bump(shove));
        }
        self.place = road.locate(self.body.position, self.place.distance);
        if floored {
            floor::keep_above(road, &self.spec, &mut self.body, &mut self.place);
        }

        self.since_wall = (self.since_wall + TICK).min(WALL_GAP);
        let rebounding = self.since_wall < WALL_GAP;
        let wall = railed.then(|| {
            rail::keep_in(
                road,
                &self.spec,
                &mut self.body,
                &mut self.place,
                rebounding,
            )
        });
        if let Some((point, impact)) = wall.flatten() {
            self.wall_hits += u32::from(self.since_wall >= WALL_GAP && !self.laps.finished);
            self.since_wall = 0.0;
            self.vehicle.spoil_drift();
            report(EventKind::Wall { point, impact });
        }

        let along = self.place.station.forward;
        if self.body.forward().dot(along) > -0.2 {
            self.wrong_way = 0.0;
        } else if self.body.velocity.dot(along) < -1.5 {
            self.wrong_way = (self.wrong_way + TICK).min(WRONG_WAY);
        }
        if rescue::is_near(&self.place)
            && let Some(lap) = self.laps.advance(course, self.place.distance, time)
        {
            report(EventKind::Lap(lap));
        }
    }
}
