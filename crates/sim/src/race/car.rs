mod tick;

use super::grid::Slot;
use super::laps::Laps;
use super::lives::Lives;
use super::rescue::{Lift, Marshal};
use super::{Course, Staged};
use crate::digest::digest_fields;
use crate::driver::Pilot;
use crate::{Body, CarSpec, Vehicle};
use std::sync::Arc;
use switchback_track::{Place, Road};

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
    pub(super) vehicle: Vehicle,
    pub(super) place: Place,
    pub(super) laps: Laps,
    /// Drives once the car has finished.
    pub(super) pilot: Pilot,
    /// Only Survival has them.
    lives: Option<Lives>,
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
    id, body, vehicle, place, laps, pilot, lives, marshal, lift, undisturbed, ghost, since_wall,
    wrong_way, rescue_held, rescues, wall_hits
} skipping { spec });

impl Car {
    pub(super) fn new(id: usize, spec: Arc<CarSpec>, course: &Course, slot: Slot) -> Self {
        let road = &course.road;
        let body = slot.body(road, &spec, 0.0);
        Self {
            id,
            vehicle: Vehicle::new(&spec),
            spec,
            body,
            place: road.locate(body.position, slot.distance),
            laps: Laps::new(slot.distance),
            pilot: Pilot::default(),
            lives: course
                .works
                .as_ref()
                .and_then(|works| works.edge())
                .map(|_| Lives::FULL),
            marshal: Marshal::new(slot, course.works.is_some()),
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

    /// In Survival, how many lives it has left.
    pub fn lives(&self) -> Option<u32> {
        self.lives.map(|lives| lives.left)
    }

    /// The race time at which it lost its last life.
    pub fn out_time(&self) -> Option<f64> {
        self.lives?.out_at
    }

    /// Whether it has lost its last life. It then falls away, and nothing can touch it.
    pub fn is_out(&self) -> bool {
        self.out_time().is_some()
    }

    /// Ends a Survival. The last of several cars keeps a life, even if it has just fallen.
    pub(super) fn win(&mut self, time: f64, alone: bool) {
        if !self.laps.finished {
            (self.laps.finished, self.laps.began) = (true, time);
            if let Some(lives) = self.lives.as_mut().filter(|_| !alone) {
                (lives.left, lives.out_at) = (lives.left.max(1), None);
            }
        }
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

    /// Takes its state from a record.
    pub(super) fn stage(&mut self, road: &Road, staged: &Staged, time: f64) {
        // A record can say anything, and a road that builds itself must not be led on for ever.
        let progress = if road.is_closed() {
            staged.progress
        } else {
            staged.progress.min(road.end())
        };
        self.body = staged.body;
        self.place = road.locate(self.body.position, progress);
        self.vehicle.mime(&self.spec, &self.body, staged.controls);
        self.laps.progress = progress;
        staged.laps.clone_into(&mut self.laps.times);
        (self.laps.finished, self.laps.began) =
            (staged.finish.is_some(), staged.finish.unwrap_or(0.0));
        if let Some(lives) = &mut self.lives {
            lives.left = staged.lives;
            lives.out_at = lives.out_at.or(Some(time)).filter(|_| staged.lives == 0);
        }
    }

    pub(super) fn move_to(&mut self, road: &Road, body: Body, distance: f64) {
        self.body = body;
        self.place = road.locate(body.position, distance);
        self.lift = None;
        self.marshal.restart(&self.place);
    }
}
