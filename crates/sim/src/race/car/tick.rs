//! A car's part in a tick: one half before the physics step, and one after.

use super::{Car, WALL_GAP, WRONG_WAY};
use crate::car::Rays;
use crate::physics::{CollisionFilter, Physics};
use crate::race::hit::{self, Daze};
use crate::race::host_ground::HostGround;
use crate::race::lives::SAFE_TIME;
use crate::race::rescue::Rescue;
use crate::race::rescue::{self, RescueRequest};
use crate::race::ribbon::Ribbon;
use crate::race::{Course, Event, EventKind, RoadStreamer, World, contact, floor, rail};
use crate::{CarSpec, CarState, Controls, Forces, Ground, Meter, TICK, Vehicle};
use switchback_track::{Road, Side, Station};

/// Seconds after a rescue in which a car passes through the others.
const GHOST_TIME: f32 = 1.5;
/// Metres after a tow in which no mark is offered.
const TOW_SETTLING: f64 = 20.0;
/// Metres further on that road must be, for a landing on it to be a shortcut.
const LEAST_GAIN: f64 = 25.0;
/// The height above the road, in metres, that is given to a car which has fallen clear of it.
const LOST: f32 = -100.0;
/// The speed, in m/s, at which a car that is out stops falling faster.
const TERMINAL_SPEED: f32 = 50.0;
/// The fraction of its boost that a perfectly timed drift gives at its exit. The rest of its reward
/// is in the meter.
const TIMED_EXIT: f32 = 0.25;

/// What a car drives among, and reports to.
pub(in crate::race) struct Surroundings<'a> {
    pub physics: &'a mut Physics,
    /// The ground of a host, in place of our own.
    pub host: Option<&'a dyn Ground>,
    pub events: &'a mut Vec<Event>,
}

/// What there is an event for when it changes.
struct Reported {
    state: CarState,
    air_time: f32,
    drift_tier: usize,
    boost: f32,
}

impl Reported {
    fn of(vehicle: &Vehicle, spec: &CarSpec) -> Self {
        Self {
            state: vehicle.state(),
            air_time: vehicle.air_time(),
            drift_tier: vehicle.drift_tier(spec),
            boost: vehicle.boost(),
        }
    }
}

impl Car {
    /// The half of a tick before the physics step. `crowded` keeps a ghost from turning solid.
    pub(in crate::race) fn drive(
        &mut self,
        course: &Course,
        controls: Controls,
        crowded: bool,
        time: f64,
        world: &mut Surroundings,
    ) {
        let Surroundings {
            physics,
            host,
            events,
        } = world;
        let (car, road) = (self.id, self.routing.road(&course.road));
        let mut report = |kind| events.push(Event { car, kind });
        let before = Reported::of(&self.vehicle, &self.spec);
        self.vehicle.set_drift_reward(
            self.drift_quality
                .map_or(1.0, |quality| TIMED_EXIT * quality),
        );

        self.rescue_if_needed(course, controls, time, &mut report);
        self.undisturbed = None;
        if self.rescue.is_some() || self.is_out() {
            let intangible = CollisionFilter {
                cars: false,
                scenery: false,
            };
            physics.prepare(car, &self.body, &Forces::default(), intangible);
        } else {
            if self.laps.finished {
                self.vehicle.finish();
            }
            let (spec, body, place) = (&*self.spec, &self.body, &self.place);
            let up = place.station.up;
            let cast = |rays: &Rays| match *host {
                Some(host) if course.world == World::HostGround => {
                    rays.cast(&HostGround { road, place, host })
                }
                Some(host) => Ribbon { road, place }.cast(rays, host, true),
                None => Ribbon { road, place }.cast(rays, &**physics, false),
            };
            let (forces, accelerated) = self.vehicle.step_on(spec, body, controls, up, &cast);

            self.ghost = (self.ghost - TICK).max(if crowded { TICK } else { 0.0 });
            let filter = CollisionFilter {
                // A finished car can no longer spoil anyone's race.
                cars: !self.is_ghost() && !self.laps.finished,
                scenery: contact::is_exposed(road, &self.body, &self.place),
            };
            physics.prepare(car, &self.body, &forces, filter);
            if !filter.scenery {
                self.undisturbed = Some(accelerated);
            }
        }
        self.report_changes(&before, report);
    }

    fn rescue_if_needed(
        &mut self,
        course: &Course,
        controls: Controls,
        time: f64,
        report: &mut impl FnMut(EventKind),
    ) {
        let asked = controls.rescue && !self.rescue_held;
        self.rescue_held = controls.rescue;
        if let Some(lives) = &mut self.lives {
            lives.tick();
        }
        if self.rescue.is_some()
            || self.is_out()
            || !(asked
                || self
                    .rescue_monitor
                    .watch(&self.body, &self.place, &self.vehicle, controls))
        {
            return;
        }
        // Asking to be rescued on the way down does not save a life.
        let fell = !rescue::is_over_deck(&self.place);
        let mut ghost = GHOST_TIME;
        if let Some(lives) = self.lives.as_mut().filter(|_| fell && !self.laps.finished) {
            ghost = SAFE_TIME - rescue::DURATION;
            if lives.fall(time) {
                report(EventKind::LifeLost(lives.left));
                self.meter.add(Meter::FULL);
            }
        }
        if !self.is_out() {
            let least_rescue_distance = course
                .streamer
                .as_ref()
                .and_then(RoadStreamer::least_rescue_distance)
                .filter(|_| fell);
            let request = RescueRequest {
                asked,
                least_rescue_distance,
            };
            self.begin_rescue(self.routing.road(&course.road), request, ghost);
            self.rescues += u32::from(!self.laps.finished);
            self.meter.end_streak();
            report(EventKind::Rescue);
        }
    }

    /// Lifts the car off the road. It then passes through the others for `ghost` seconds. Returns the
    /// distance at which it will be put down.
    fn begin_rescue(&mut self, road: &Road, request: RescueRequest, ghost: f32) -> f64 {
        let rescue = self
            .rescue_monitor
            .plan(road, &self.spec, self.body, request);
        self.vehicle = Vehicle::new(&self.spec);
        (self.ghost, self.wrong_way, self.kick) = (ghost, 0.0, 0.0);
        (self.slingshot, self.daze) = Default::default();
        self.rescue.insert(rescue).distance
    }

    /// Starts to carry the car to about a distance along the main road, and returns the very distance.
    pub(in crate::race) fn begin_tow(&mut self, main: &Road, distance: f64) -> f64 {
        self.reroute(main, Default::default(), 0.0);
        let request = RescueRequest {
            asked: true,
            least_rescue_distance: Some(distance),
        };
        let landing = self.begin_rescue(main, request, GHOST_TIME);
        (self.cues.next, self.cues.done_to) = (None, self.cues.done_to.max(landing + TOW_SETTLING));
        landing
    }

    /// Has a car that is being carried set off at no less than a speed, in m/s.
    pub(in crate::race) fn set_down_at(&mut self, speed: f32) {
        if let Some(rescue) = &mut self.rescue {
            rescue.to.velocity = rescue.to.forward() * speed.max(rescue.to.speed());
        }
    }

    fn find_place(&mut self, course: &Course, report: &mut impl FnMut(EventKind)) {
        let (road, position, from): (&Road, _, _) = (
            self.routing.road(&course.road),
            self.body.position,
            self.place.distance,
        );
        let Some(streamer) = &course.streamer else {
            self.place = road.locate(position, from);
            return;
        };
        // A road of pieces has some stretch near wherever a car falls. So a car that has left its
        // own stretch, or whose stretch is gone, has no place on the road until it lands or is
        // rescued.
        if from >= road.start() && rescue::is_near(&self.place) {
            self.place = road.locate(position, from);
        } else {
            self.place.height = LOST;
        }
        let is_home = self.place.height.abs() < 1.5
            && self.place.offset.abs() < self.place.station.reach(Side::of(self.place.offset));
        let progress = self.routing.progress(&course.road, from);
        // A car that falls from a side road has already had its shortcut.
        let least = self
            .routing
            .fork(&course.road)
            .map_or(progress, |fork| progress.max(fork.main.joins));
        if !is_home
            && let Some(landing) = streamer.landing(&course.road, position, least + LEAST_GAIN)
        {
            report(EventKind::Shortcut(landing.distance - progress));
            self.routing = Default::default();
            self.move_to(&course.road, self.body, landing.distance);
        }
    }

    fn meet_hazards(&mut self, road: &Road, time: f64, report: &mut impl FnMut(EventKind)) {
        if self.daze.seconds > 0.0 {
            self.daze.step(&mut self.body);
        } else if !road.hazards().is_empty()
            && self.is_racing()
            && let Some(hazard) = hit::touched(road, &self.spec, &self.place, time)
        {
            self.daze = Daze::strike(hazard.kind, &self.spec, &mut self.body, &self.place);
            self.ghost = self.ghost.max(self.daze.seconds);
            self.tally.hazard_hits += 1;
            self.meter.end_streak();
            self.vehicle.spoil_drift();
            report(EventKind::Hazard(hazard.kind));
        }
    }

    fn report_changes(&self, before: &Reported, mut report: impl FnMut(EventKind)) {
        let now = &self.vehicle;
        if now.state() != before.state {
            report(EventKind::State(before.state, now.state()));
        }
        if before.air_time > 0.15 && now.air_time() == 0.0 && self.rescue.is_none() {
            report(EventKind::Landing(
                (-self.body.velocity.dot(self.place.station.up)).max(0.0),
            ));
        }
        if now.state() == CarState::Drifting && now.drift_tier(&self.spec) > before.drift_tier {
            report(EventKind::DriftTier(now.drift_tier(&self.spec)));
        }
        if now.boost() > before.boost + 0.1 {
            report(EventKind::Boost);
        }
    }

    /// The half of a tick after the physics step, which brought the race to `time`.
    pub(in crate::race) fn settle(
        &mut self,
        course: &Course,
        physics: &Physics,
        time: f64,
        events: &mut Vec<Event>,
    ) {
        let (car, road) = (self.id, self.routing.road(&course.road));
        let mut report = |kind| events.push(Event { car, kind });
        if let Some(rescue) = &mut self.rescue {
            self.body = rescue.step();
            let Rescue {
                to, distance, done, ..
            } = *rescue;
            self.place = road.locate(to.position, distance);
            if done >= 1.0 {
                self.move_to(road, to, distance);
            }
            // A car that is being towed must not be found to be behind again.
            if course.house_rules.has_tow
                && let Some(lap) =
                    self.laps
                        .advance(course, self.routing.progress(&course.road, distance), time)
            {
                report(EventKind::Lap(lap));
            }
            return;
        }

        if self.is_out() {
            self.body = physics.body(car);
            self.body.velocity = self.body.velocity.clamp_length_max(TERMINAL_SPEED);
            return;
        }

        // On a road of pieces, a car that jumps may clear a barrier, and take a shortcut.
        let vaults = course.streamer.is_some()
            && self.vehicle.is_leaping()
            && self.place.height > 0.8 * Station::BARRIER_HEIGHT;
        let railed = !vaults && rail::holds(&self.spec, &self.body, &self.place);
        // A host's own ground may lie a little under the road.
        let floored = course.world != World::HostGround
            && floor::holds(road, &self.spec, &self.body, &self.place);
        self.body = physics.body(car);
        let up = self.place.station.up;
        if let Some(shove) = self
            .undisturbed
            .and_then(|free| contact::soften(&mut self.body, &free, up))
        {
            report(EventKind::Bump(shove));
        }
        self.find_place(course, &mut report);
        let road = self.routing.road(&course.road);
        self.meet_hazards(road, time, &mut report);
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

        self.scraping = match self.since_wall < WALL_GAP {
            true => self.scraping + TICK,
            false => (self.scraping - TICK / 4.0).clamp(0.0, 1.5),
        };
        if self.since_wall < WALL_GAP {
            rail::scrape(&mut self.body, self.scraping);
        }

        let along = self.place.station.forward;
        if self.body.forward().dot(along) > -0.2 {
            self.wrong_way = 0.0;
        } else if self.body.velocity.dot(along) < -1.5 {
            self.wrong_way = (self.wrong_way + TICK).min(WRONG_WAY);
        }
        if rescue::is_near(&self.place)
            && let Some(lap) = self.laps.advance(
                course,
                self.routing.progress(&course.road, self.place.distance),
                time,
            )
        {
            report(EventKind::Lap(lap));
        }
    }
}
