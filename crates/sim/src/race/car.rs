mod tick;

pub(super) use tick::Surroundings;

use super::grid::Slot;
use super::hit::Daze;
use super::laps::Laps;
use super::lives::Lives;
use super::pilot_state::Pilot;
use super::rescue::{Rescue, RescueMonitor};
use super::routing::Routing;
use super::tactic::Move;
use super::tally::Towed;
use super::timing::{Button, Cues};
use super::{Course, RecordedState};
use crate::digest::digest_fields;
use crate::{Body, CarSpec, Controls, Cue, Gesture, Meter, Stance, Tally, Vehicle};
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
    /// How the car stood before the last tick.
    before: Stance,
    pub(super) place: Place,
    pub(super) routing: Routing,
    daze: Daze,
    pub(super) laps: Laps,
    /// What the driver asked for in the last tick.
    pub(super) asked: Controls,
    pub(super) button: Button,
    pub(super) cues: Cues,
    pub(super) meter: Meter,
    /// Seconds of boost that have been earned, and have not begun.
    pub(super) kick: f32,
    /// The quality of the press for the drift that the car is in, if it was timed.
    pub(super) drift_quality: Option<f32>,
    /// The seconds for which a boost that has been spent may still wait for the car to pull out.
    pub(super) slingshot: Option<f32>,
    pub(super) duel: Move,
    pub(super) tally: Tally,
    pub(super) towed: Towed,
    /// The autopilot that steers the car under one-button controls, and once it has finished.
    pub(super) pilot: Pilot,
    /// The car's lives, in Survival.
    lives: Option<Lives>,
    rescue_monitor: RescueMonitor,
    rescue: Option<Rescue>,
    /// Where this tick's forces would take the body if it hit nothing.
    pub(super) undisturbed: Option<Body>,
    /// Seconds for which the car still passes through the others.
    ghost: f32,
    /// Seconds since the car touched a barrier.
    since_wall: f32,
    /// Seconds for which the car has lately been at a barrier.
    scraping: f32,
    /// Seconds for which the car has gone the wrong way.
    wrong_way: f32,
    rescue_held: bool,
    rescues: u32,
    wall_hits: u32,
}

digest_fields!(Car {
    id, body, vehicle, place, routing, daze, laps, asked, button, cues, meter, kick, slingshot,
    duel, tally, pilot,
    lives, rescue_monitor, rescue, undisturbed, ghost, since_wall, scraping, drift_quality,
    wrong_way, rescue_held, rescues, wall_hits
} skipping { spec, before, towed });

impl Car {
    pub(super) fn new(id: usize, spec: Arc<CarSpec>, course: &Course, slot: Slot) -> Self {
        let road = &course.road;
        let body = slot.body(road, &spec, 0.0);
        let vehicle = Vehicle::new(&spec);
        Self {
            id,
            vehicle,
            before: Stance::new(&spec, &body, &vehicle),
            spec,
            body,
            place: road.locate(body.position, slot.distance),
            routing: Routing::default(),
            daze: Daze::default(),
            laps: Laps::new(slot.distance, course.laps),
            asked: Controls::default(),
            button: Button::default(),
            cues: Cues::new(road),
            meter: Meter::default(),
            kick: 0.0,
            drift_quality: None,
            slingshot: None,
            duel: Move::None,
            tally: Tally::from_slot(id),
            towed: Towed::default(),
            pilot: Pilot::default(),
            lives: course
                .streamer
                .as_ref()
                .and_then(|streamer| streamer.edge())
                .map(|_| Lives::FULL),
            rescue_monitor: RescueMonitor::new(slot, course.streamer.is_some()),
            rescue: None,
            undisturbed: None,
            ghost: 0.0,
            since_wall: WALL_GAP,
            scraping: 0.0,
            wrong_way: 0.0,
            rescue_held: false,
            rescues: 0,
            wall_hits: 0,
        }
    }

    /// The car's id, which is its place on the grid, from 0 at pole.
    pub fn id(&self) -> usize {
        self.id
    }

    /// The car's tuning.
    pub fn spec(&self) -> &Arc<CarSpec> {
        &self.spec
    }

    /// Where the car is and how it moves.
    pub fn body(&self) -> &Body {
        &self.body
    }

    /// The car's wheels, state and controls.
    pub fn vehicle(&self) -> &Vehicle {
        &self.vehicle
    }

    /// Where to draw the car and its wheels. `blend` runs from 0, before the last tick, to 1, after it:
    /// see [`Pacer::blend`](crate::Pacer::blend).
    pub fn stance(&self, blend: f32) -> Stance {
        let after = Stance::new(&self.spec, &self.body, &self.vehicle);
        self.before.blend(&after, blend)
    }

    /// Takes the car's present stance as the one that it is drawn moving from.
    pub(super) fn keep_stance(&mut self) {
        self.before = Stance::new(&self.spec, &self.body, &self.vehicle);
    }

    /// Where the car is on [the road that it has taken](crate::Race::route).
    pub fn place(&self) -> &Place {
        &self.place
    }

    /// The index of the fork whose side road the car has chosen or is on.
    pub fn fork(&self) -> Option<usize> {
        self.routing.fork
    }

    /// The distance along the main road that the car has covered, counted on from lap to lap.
    pub fn progress(&self) -> f64 {
        self.laps.progress
    }

    /// The seconds of each lap that the car has ended. The first runs from the green light.
    pub fn lap_times(&self) -> &[f64] {
        &self.laps.times
    }

    /// The race time at which the car finished, with any seconds that tows have added.
    pub fn finish_time(&self) -> Option<f64> {
        self.laps
            .finished
            .then_some(self.laps.began + self.towed.seconds)
    }

    /// The seconds that tows have added to the car's time.
    pub fn tow_penalty(&self) -> f64 {
        self.towed.seconds
    }

    /// Whether the car has neither finished nor gone out.
    pub fn is_racing(&self) -> bool {
        !self.laps.finished && !self.is_out()
    }

    /// Whether the car has lately spent a boost, so that one just ahead must make room or block.
    pub fn is_attacking(&self) -> bool {
        matches!(self.duel, Move::Attack(_))
    }

    /// The next gesture that the driver can make.
    pub fn cue(&self) -> Option<Cue> {
        self.cues.next.filter(|cue| self.asked.offers(cue.gesture))
    }

    /// The car's boost meter.
    pub fn meter(&self) -> &Meter {
        &self.meter
    }

    /// What the driver has done so far.
    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    /// What the driver asked for in the last tick. Under one-button controls that is the button,
    /// and [`Vehicle::controls`] has what the assist made of it.
    pub fn asked(&self) -> Controls {
        self.asked
    }

    /// The point that the race last steered the car for, if it steers it.
    pub fn target(&self) -> Option<glam::Vec3> {
        (self.asked.one_button || self.laps.finished).then_some(self.pilot.target)
    }

    pub(super) fn regain_life(&mut self) -> Option<u32> {
        self.lives.as_mut()?.regain(self.meter.streak())
    }

    /// How many lives the car has left, in Survival.
    pub fn lives(&self) -> Option<u32> {
        self.lives.map(|lives| lives.left)
    }

    /// The race time at which the car lost its last life.
    pub fn out_time(&self) -> Option<f64> {
        self.lives?.out_at
    }

    /// Whether the car has lost its last life. It then falls away, and nothing can touch it.
    pub fn is_out(&self) -> bool {
        self.out_time().is_some()
    }

    /// Makes this car the winner of a Survival. The last of several cars keeps a life, even if it
    /// has just fallen.
    pub(super) fn win(&mut self, time: f64, alone: bool) {
        if !self.laps.finished {
            (self.laps.finished, self.laps.began) = (true, time);
            if let Some(lives) = self.lives.as_mut().filter(|_| !alone) {
                (lives.left, lives.out_at) = (lives.left.max(1), None);
            }
        }
    }

    /// Whether the car has been driving the wrong way.
    pub fn is_wrong_way(&self) -> bool {
        self.wrong_way >= WRONG_WAY
    }

    /// Whether the car is being carried back to the road.
    pub fn is_being_rescued(&self) -> bool {
        self.rescue.is_some()
    }

    /// Whether the car passes through others, as it does for a moment after a rescue.
    pub fn is_ghost(&self) -> bool {
        self.ghost > 0.0
    }

    /// Whether a hazard has just hit the car, which passes through the others meanwhile.
    pub fn is_dazed(&self) -> bool {
        self.daze.seconds > 0.0
    }

    /// How often the car was rescued before it finished.
    pub fn rescues(&self) -> u32 {
        self.rescues
    }

    /// How often the car hit a barrier before it finished. One scrape is one hit.
    pub fn wall_hits(&self) -> u32 {
        self.wall_hits
    }

    /// Takes the car's state from a recording. `forks` is how many of the road's forks have their lines.
    pub(super) fn stage(&mut self, road: &Road, forks: usize, staged: &RecordedState, time: f64) {
        // A recording can claim any progress, and must not make a generated road grow without end.
        let progress = if road.is_closed() {
            staged.progress
        } else {
            staged.progress.min(road.end())
        };
        self.keep_stance();
        self.body = staged.body;
        (self.routing, self.place) = (
            Routing::default(),
            road.locate(self.body.position, progress),
        );
        // A recording does not say which road the car was on, but it is on the nearer.
        let along = road.wrapped(progress);
        let fork = road
            .forks()
            .iter()
            .take(forks)
            .position(|fork| (fork.main.leaves..fork.main.joins).contains(&along));
        if let Some(routing) = fork.map(|fork| Routing::onto(fork, road, progress)) {
            let place = routing
                .road(road)
                .locate(self.body.position, routing.distance(road, progress));
            let miss = |place: &Place| place.station.position.distance_squared(self.body.position);
            if miss(&place) < miss(&self.place) {
                (self.routing, self.place) = (routing, place);
            }
        }
        self.vehicle
            .follow_recording(&self.spec, &self.body, staged.controls);
        self.laps.progress = progress;
        staged.laps.clone_into(&mut self.laps.times);
        (self.laps.finished, self.laps.began) =
            (staged.finish.is_some(), staged.finish.unwrap_or(0.0));
        if let Some(lives) = &mut self.lives {
            lives.left = staged.lives;
            lives.out_at = lives.out_at.or(Some(time)).filter(|_| staged.lives == 0);
        }
    }

    /// Moves the car to another route, where it stands. No mark is offered within some metres.
    pub(super) fn reroute(&mut self, main: &Road, routing: Routing, settling: f64) {
        let old = std::mem::replace(&mut self.routing, routing);
        let guess = routing.distance(main, old.progress(main, self.place.distance));
        let place = routing.road(main).locate(self.body.position, guess);
        let shift = place.distance - std::mem::replace(&mut self.place, place).distance;
        self.cues.done_to = (self.cues.done_to + shift).max(place.distance + settling);
        self.cues
            .next
            .take_if(|cue| matches!(cue.gesture, Gesture::Drift | Gesture::Gear));
        self.rescue_monitor.reroute(&place, shift);
    }

    /// Puts the car somewhere on `road`, which is that of its route.
    pub(super) fn move_to(&mut self, road: &Road, body: Body, distance: f64) {
        self.body = body;
        self.place = road.locate(body.position, distance);
        self.rescue = None;
        self.rescue_monitor.restart(&self.place);
    }
}
