//! A race: cars on a road, under rules.

mod approach;
mod assist;
mod car;
mod choice;
mod contact;
mod cues;
mod duel;
mod edge;
mod error;
mod event;
mod floor;
mod forecast;
mod forks;
mod gestures;
mod goal;
mod grid;
mod hit;
mod host;
mod host_ground;
mod house_rules;
mod laps;
mod line_profiles;
mod lives;
mod meter;
mod order;
mod path;
pub(crate) mod pilot;
mod pilot_state;
mod rail;
mod rescue;
mod ribbon;
mod routing;
mod staging;
mod start;
#[cfg_attr(not(feature = "pieces"), path = "no_streamer.rs")]
mod streamer;
mod survival;
mod tactic;
mod tally;
mod timing;
mod tow;
mod trap;
pub(crate) mod unstick;
mod world;
mod worth;

pub use approach::Approach;
pub(crate) use assist::{cornering_for, pace_of};
pub use car::Car;
pub use choice::Gap;
pub(crate) use contact::is_upright;
pub use error::RaceError;
pub use event::{Event, EventKind};
pub(crate) use forecast::Pace;
pub use forks::{ForkAhead, Route};
pub use goal::Goal;
pub use host::HostBody;
pub use house_rules::{HouseRules, MeterRule};
pub use meter::Meter;
pub(crate) use staging::RecordedState;
pub use streamer::RoadStreamer;
pub use tally::Tally;
pub use timing::{Blip, Cue, Timing, Verdict};
pub use trap::Trap;
pub use world::World;
pub(crate) use worth::is_time_to_boost;

use crate::digest::Digest;
use crate::physics::Physics;
use crate::{Body, CarSpec, Controls, Ground, SpeedProfile, TICK_RATE, ramp};
use car::Surroundings;
use line_profiles::LineProfiles;
use order::Order;
use std::sync::Arc;
use switchback_track::{RacingLine, Road, Terrain};

/// Seconds without headway by any car after which a race is given up.
const STALL: u32 = 120;
/// Metres behind a car that its slipstream reaches.
const SLIPSTREAM: f32 = 35.0;

/// The whole state of a race. A clone carries on exactly as the original would.
#[derive(Clone)]
pub struct Race {
    course: Course,
    terrain: Option<Arc<Terrain>>,
    line_profiles: Arc<LineProfiles>,
    cars: Vec<Car>,
    /// The one-button assist of each car.
    assists: Vec<assist::Assist>,
    /// The cars whose button works the hazards once they are out.
    trappers: Vec<trap::Trapper>,
    order: Order,
    physics: Physics,
    /// Ticks since the countdown began.
    tick: u32,
    /// The tick at which a racing car last got further than it had been.
    last_headway: u32,
    events: Vec<Event>,
}

/// The road, how many times it is to be driven, and what builds it if it is made of pieces.
#[derive(Clone)]
struct Course {
    road: Arc<Road>,
    laps: u32,
    world: World,
    streamer: Option<RoadStreamer>,
    house_rules: Arc<HouseRules>,
}

impl Race {
    /// The most cars in a race.
    pub const MAX_CARS: usize = 128;
    /// The most laps in a race.
    pub const MAX_LAPS: u32 = 1000;
    /// Seconds from the first tick to the green light.
    pub const COUNTDOWN: u32 = 3;

    /// Runs one tick, with the controls of each car by id. A car that is given none coasts.
    ///
    /// In a host's [`World`] the road is then the only ground, and cars pass through each other. To run
    /// among the host's colliders, call [`Race::begin_tick`] and [`Race::end_tick`] instead.
    pub fn step(&mut self, controls: &[Controls]) {
        self.drive_cars(controls, None);
        self.physics.step();
        self.settle_cars();
    }

    /// The half of a tick before the bodies move: the rules that read presses, and each car's forces.
    fn drive_cars(&mut self, controls: &[Controls], host: Option<&dyn Ground>) {
        self.events.clear();
        self.cars.iter_mut().for_each(Car::keep_stance);
        let time = self.time();
        if self.course.streamer.is_some() && time >= 0.0 && !self.is_over() {
            let start = self.road().start();
            self.build(None);
            self.reward_near_misses(start);
        }
        self.work_traps(controls);
        if self.house_rules().has_tow {
            self.tow_stragglers();
        }
        // Every press is judged before any car is driven, since a shove moves another car.
        for id in 0..self.cars.len() {
            if self.cars[id].is_racing() {
                self.judge(id, controls.get(id).copied().unwrap_or_default());
            }
            if !self.course.road.forks().is_empty() {
                self.choose_route(id);
            }
        }
        for id in 0..self.cars.len() {
            let controls = self.allowed(id);
            let slipstream = self.slipstream(id);
            self.cars[id].vehicle.set_slipstream(slipstream);
            let crowded =
                self.is_parked(&self.cars[id]) || self.cars[id].is_ghost() && self.is_crowded(id);
            let mut world = Surroundings {
                physics: &mut self.physics,
                host,
                events: &mut self.events,
            };
            self.cars[id].drive(&self.course, controls, crowded, time, &mut world);
        }
        self.relent_for_lost_lives();
    }

    /// The half of a tick after the bodies have moved: barriers, hazards, laps and places.
    fn settle_cars(&mut self) {
        self.tick += 1;

        let time = self.time();
        for car in &mut self.cars {
            let furthest = car.laps.furthest;
            car.settle(&self.course, &self.physics, time, &mut self.events);
            if car.laps.furthest > furthest + 0.001 && car.finish_time().is_none() {
                self.last_headway = self.tick;
            }
        }
        self.order.update(&self.course.road, &self.cars);
        for (position, &id) in self.order.standings.iter().enumerate() {
            let car = &mut self.cars[id];
            match car.is_ghost() {
                // A rescue can put a car down ahead of others, which is no overtake.
                true => car.tally.settle_at(position),
                false => car.tally.note_position(position, car.laps.finished),
            }
        }
        if self.cars.iter().filter(|car| !car.is_out()).count() < self.cars.len().min(2) {
            // Of two that go out together, the one further along is spared.
            let alone = self.cars.len() == 1;
            self.cars[self.order.standings[0]].win(time, alone);
        }
        self.follow_cues();
        self.apply_meter_rule();
    }

    /// Lays road ahead and takes it away behind. A recording gives its own distance for the edge.
    fn build(&mut self, recorded_edge: Option<f64>) {
        let racing = self.cars.iter().filter(|car| !car.is_out());
        let (leader, time) = (racing.map(Car::progress).fold(0.0, f64::max), self.time());
        if let Some(edge) = self.edge_mut() {
            edge.step(leader, time);
            edge.distance = recorded_edge.unwrap_or(edge.distance);
        }
        // The line follows on the tick after a piece is laid, so that no one tick does both.
        if self.line_profiles.is_behind(&self.course.road) {
            return Arc::make_mut(&mut self.line_profiles).follow(&self.course.road);
        }
        if let Some(streamer) = &mut self.course.streamer {
            streamer.step(&mut self.course.road, &mut self.physics, leader);
        }
    }

    /// The controls that a car is really given.
    fn allowed(&mut self, id: usize) -> Controls {
        let car = &self.cars[id];
        let (mut pilot, mut assist) = (car.pilot, self.assists[id]);
        let controls = if car.is_out() {
            Controls::default()
        } else if car.finish_time().is_some() {
            pilot.cool_down(self, id)
        } else if car.asked.one_button {
            assist.drive(&mut pilot, self, car, car.asked)
        } else {
            (pilot, assist) = Default::default();
            car.asked
        };
        (self.cars[id].pilot, self.assists[id]) = (pilot, assist);
        match self.time() < 0.0 {
            true => Controls::new(0.0, 0.0, controls.steer_fraction()).with_rescue(controls.rescue),
            false => controls,
        }
    }

    /// How deep a car is in the slipstream of the one ahead.
    fn slipstream(&self, id: usize) -> f32 {
        let car = &self.cars[id];
        let solid = self
            .neighbours(id, 0.0, SLIPSTREAM)
            .take(3)
            .filter(|(_, other)| !other.is_ghost() && other.finish_time().is_none());
        let slipstreams = solid.map(|(gap, other)| {
            ramp(SLIPSTREAM, 10.0, gap)
                * ramp(
                    2.4,
                    1.0,
                    (self.spot(car, other).offset - car.place.offset).abs(),
                )
                * ramp(12.0, 25.0, other.body.speed())
        });
        crate::approach(
            car.vehicle.slipstream(),
            slipstreams.fold(0.0, f32::max),
            crate::TICK,
        )
    }

    /// Whether another car is so near that this one must go on passing through others.
    fn is_crowded(&self, id: usize) -> bool {
        let car = &self.cars[id];
        self.neighbours(id, 14.0, 14.0).any(|(_, other)| {
            let [width, _, length] =
                [0, 1, 2].map(|i| (car.spec.body().size[i] + other.spec.body().size[i]) / 2.0);
            let apart = car.body.rotation.inverse() * (other.body.position - car.body.position);
            apart.x.abs() < width + 0.3 && apart.z.abs() < length + 0.5
        })
    }

    /// The road. If it is made of pieces, holding a clone of this makes the next tick that changes it copy it.
    pub fn road(&self) -> &Arc<Road> {
        &self.course.road
    }

    /// The main road's racing line, which keeps room for a car between it and the edges.
    pub fn line(&self) -> &RacingLine {
        &self.line_profiles.line
    }

    /// A car's speeds along the main road's line, and its corners. [`Race::route`] has those of the
    /// road that it is on.
    ///
    /// # Panics
    /// If there is no such car.
    pub fn profile(&self, car: usize) -> &SpeedProfile {
        self.line_profiles.profile(car)
    }

    /// The corner that a car is in, or else the next that it will come to.
    pub(crate) fn next_corner(&self, car: &Car) -> Option<&crate::Corner> {
        let Route { road, profile, .. } = self.route(car);
        profile.corners_from(road, car.place().distance).next()
    }

    /// The land round the road, in [`World::Island`]. A road of pieces hangs in the air, and has none.
    pub fn terrain(&self) -> Option<&Terrain> {
        self.terrain.as_deref()
    }

    /// What lays the road, if it is made of pieces.
    #[cfg(feature = "pieces")]
    pub fn streamer(&self) -> Option<&RoadStreamer> {
        self.course.streamer.as_ref()
    }

    /// How many laps the race is.
    pub fn laps(&self) -> u32 {
        self.course.laps
    }

    /// The distance at which the race ends, counted on from lap to lap. A Survival's is infinite.
    pub fn finish_distance(&self) -> f64 {
        self.road().finish_line() + f64::from(self.laps() - 1) * self.road().length()
    }

    /// The distance from which marks count. Any nearer the grid would be met at a crawl.
    pub fn first_mark_from(&self) -> f64 {
        timing::first_mark_from(self.road())
    }

    /// The cars, by id.
    pub fn cars(&self) -> &[Car] {
        &self.cars
    }

    /// The ids of the cars, the leader first.
    pub fn standings(&self) -> &[usize] {
        &self.order.standings
    }

    /// A car's place in the race, from 1. An id that is no car's comes after them all.
    pub fn position(&self, id: usize) -> usize {
        1 + self
            .standings()
            .iter()
            .take_while(|&&other| other != id)
            .count()
    }

    /// The other cars within some metres of one along the road, whatever their lap, each with the
    /// metres by which it is ahead. Those ahead come first, and each group runs from near to far.
    /// Those on the other branch of a fork are not among them.
    ///
    /// # Panics
    /// If there is no such car.
    pub fn neighbours(
        &self,
        id: usize,
        behind: f32,
        ahead: f32,
    ) -> impl Iterator<Item = (f32, &Car)> {
        let car = &self.cars[id];
        // Progress runs faster than a car on a shortcut does.
        let scale = car.routing.fork(self.road()).map_or(1.0, |fork| {
            ((fork.main.meets - fork.main.parts) / (fork.own.meets - fork.own.parts)).max(1.0)
                as f32
        });
        let near = self.order.neighbours(id, scale * behind, scale * ahead);
        near.filter_map(move |(gap, other)| {
            let other = &self.cars[other];
            let gap = match (car.routing.fork, other.routing.fork) {
                (None, None) => gap,
                _ => self
                    .gap_at_fork(car, other, gap)
                    .filter(|gap| (-behind..ahead).contains(gap))?,
            };
            (!other.is_out()).then_some((gap, other))
        })
    }

    /// Ticks since the green light; negative during the countdown.
    pub fn ticks(&self) -> i64 {
        i64::from(self.tick) - i64::from(Self::COUNTDOWN * TICK_RATE)
    }

    /// Seconds since the green light; negative during the countdown.
    pub fn time(&self) -> f64 {
        self.ticks() as f64 / f64::from(TICK_RATE)
    }

    /// Whether every car has finished or is out, or the rest have got no further for two minutes.
    pub fn is_over(&self) -> bool {
        self.cars
            .iter()
            .all(|car| car.finish_time().is_some() || car.is_out())
            || self.tick - self.last_headway > STALL * TICK_RATE
    }

    /// What happened in the last tick.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// A hash of the state of every car, which is the same on every platform.
    pub fn hash(&self) -> u64 {
        let mut hash = xxhash_rust::xxh64::Xxh64::new(0);
        [self.tick, self.last_headway].digest(&mut hash);
        (self.course.streamer.as_ref())
            .map(|streamer| (self.road().end(), streamer.edge))
            .digest(&mut hash);
        self.cars.digest(&mut hash);
        self.assists.digest(&mut hash);
        self.order.standings.digest(&mut hash);
        // A race with no house rules has none of this state, and keeps the hash that its replays hold.
        if *self.house_rules() != HouseRules::default() {
            self.trappers.digest(&mut hash);
            self.cars.iter().for_each(|car| car.towed.digest(&mut hash));
        }

        hash.digest()
    }

    /// Moves a car from outside the rules. `distance` is about where along the main road it now is,
    /// counted on from lap to lap.
    pub fn place_car(&mut self, id: usize, body: Body, distance: f64) {
        if let Some(car) = self.cars.get_mut(id) {
            car.routing = Default::default();
            car.move_to(&self.course.road, body, distance);
            car.keep_stance();
            self.order.update(&self.course.road, &self.cars);
        }
    }

    /// Swaps a car for another where it stands, as tuning does.
    pub fn set_spec(&mut self, id: usize, spec: Arc<CarSpec>) {
        if let Some(car) = self.cars.get_mut(id) {
            self.physics.refit_car(id, &spec);
            car.spec = spec;
            Arc::make_mut(&mut self.line_profiles)
                .assign(&self.course.road, self.cars.iter().map(Car::spec));
        }
    }
}
