use super::habit::hashed_fraction;
use crate::digest::{digest_fields, hash_of};

use crate::race::pilot::{DrivingLimits, Pilot, Plan, Style, run_up};
use crate::race::unstick::Unstick;
use crate::race::{Pace, cornering_for, is_time_to_boost};
use crate::{
    Blip, Car, Controls, Corner, Cue, Driver, Gesture, Habit, Race, RivalSpec, TICK, Verdict, ramp,
};
use glam::{FloatExt, Vec3};
use switchback_track::Fork;

/// The fraction of its usual grip with which a rival takes a corner that it has misjudged.
const MISJUDGED: f32 = 0.72;
/// Metres before a corner between which a rival may move to cover its inside.
const DEFENDING: std::ops::Range<f64> = 45.0..170.0;
/// Metres ahead or behind at which catch-up has its full effect.
const CATCH_UP: f32 = 120.0;
/// The cornering, braking and daring that catch-up raises a rival to when it is far behind.
const BEST: [f32; 3] = [0.93, 0.85, 1.0];
/// The factors by which catch-up scales those three when the rival is far ahead.
const WORST: [f32; 3] = [0.7, 0.75, 0.88];
/// Ticks between two looks at whether to spend a boost.
const LOOK_TICKS: usize = 24;
/// Metres behind within which another car puts a rival under pressure.
const HOUNDING: f32 = 12.0;
/// Seconds of pressure that a rival bears before it makes room, with an `aggression` of 1.
const MOST_PRESSURE: f32 = 10.0;
/// How much more flow another driver has, who is clearly doing better.
const BETTER_FLOW: f32 = 0.2;

/// Ticks between two looks at a moving hazard.
const HAZARD_TICKS: usize = 6;
/// Seconds before a moving hazard from which a rival slows for it.
const WAITING: f32 = 3.0;
/// The m/s under its present speed that a rival aims for while it does.
const SLOWING: f32 = 2.5;
/// The seconds either way by which a rival may misjudge what a side road is worth.
const WHIM: f32 = 1.1;
/// The seconds that a rival expects to lose behind a car that takes a side road within some metres of it.
const QUEUEING: f32 = 0.7;
const FOLLOWING: f32 = 40.0;

/// A driver that races any road unaided.
#[derive(Clone)]
pub struct Rival {
    spec: RivalSpec,
    seed: u64,
    /// The shift off the racing line that this rival prefers.
    lane: f32,
    /// The id of the car that catch-up keeps this rival near.
    catch_up_target: Option<usize>,
    /// Whether this rival defends the coming corner, or `None` until it has chosen.
    defence: Option<bool>,
    /// Seconds for which another car has been close behind.
    pressure: f32,
    /// Whether it means to take the side road of the coming fork, or `None` until it has chosen.
    side_road: Option<bool>,
    /// Whether it is slowing, to arrive at a hazard when that is open.
    is_waiting: bool,
    pilot: Pilot,
    unstick: Unstick,
}

impl Rival {
    /// A rival whose `seed` picks its lane, and the corners at which it makes mistakes.
    pub fn new(spec: RivalSpec, seed: u64) -> Self {
        Self {
            lane: spec.lane_spread * (2.0 * hashed_fraction(seed, [0; 3]) - 1.0),
            spec,
            seed,
            catch_up_target: None,
            defence: None,
            pressure: 0.0,
            side_road: None,
            is_waiting: false,
            pilot: Pilot::default(),
            unstick: Unstick::default(),
        }
    }

    /// Turns catch-up on: the rival drives better when it is behind `car`, and worse when it is
    /// ahead. Its own car does not change.
    pub fn catching_up_with(self, car: usize) -> Self {
        Self {
            catch_up_target: Some(car),
            ..self
        }
    }

    /// The rival's cornering, braking and daring, after catch-up.
    fn skill(&self, race: &Race, car: &Car) -> [f32; 3] {
        let own = [self.spec.cornering, self.spec.braking, self.spec.daring];
        let catch_up_target = self
            .catch_up_target
            .and_then(|catch_up_target| race.cars().get(catch_up_target));
        let Some(catch_up_target) =
            catch_up_target.filter(|catch_up_target| !catch_up_target.is_out())
        else {
            return own;
        };
        let lead = (car.progress() - catch_up_target.progress()) as f32;
        [0, 1, 2].map(|i| {
            own[i].lerp(BEST[i].max(own[i]), ramp(-15.0, -CATCH_UP, lead))
                * 1.0.lerp(WORST[i], ramp(15.0, CATCH_UP, lead))
        })
    }

    fn pace(&self, race: &Race, car: &Car) -> Pace {
        let [cornering, _, daring] = self.skill(race, car);
        Pace {
            bends: cornering.sqrt(),
            cruising: daring,
            throttle: self.spec.most_throttle,
        }
    }

    /// Whether to take the side road of the fork ahead. A rival goes by what it is worth, the traffic and a whim.
    fn chooses_side_road(&mut self, race: &Race, car: &Car) -> bool {
        let Some(ahead) = race
            .fork_ahead(car)
            .filter(|ahead| ahead.metres < Fork::ZONE)
        else {
            self.side_road = None;
            return false;
        };
        if self.side_road.is_none() {
            let sign = race.level_with(car, car.place().distance) + ahead.metres;
            let whim = WHIM * (2.0 * self.chance(5, sign) - 1.0);
            // There is no passing a car that it follows down the same road.
            let mut in_front = race
                .neighbours(car.id(), 0.0, FOLLOWING)
                .filter(|(gap, _)| *gap > 0.0);
            let is_taken = in_front.any(|(_, other)| {
                other.fork() == Some(ahead.index)
                    || race
                        .fork_ahead(other)
                        .is_some_and(|theirs| theirs.is_chosen)
            });
            let queue = if is_taken { QUEUEING } else { 0.0 };
            let gain = race.side_road_gain(car, ahead, self.pace(race, car));
            self.side_road = Some(gain.is_some_and(|gain| gain + whim > queue));
        }
        self.side_road == Some(true)
    }

    /// The speed to slow to for a moving hazard, unless this is one that the rival misjudges.
    fn waiting_speed(&mut self, race: &Race, car: &Car) -> f32 {
        if (race.ticks().unsigned_abs() as usize + car.id()).is_multiple_of(HAZARD_TICKS)
            && !race.route(car).road.hazards().is_empty()
        {
            self.is_waiting = race
                .approach_at(car, self.pace(race, car), 0.0)
                .is_some_and(|approach| {
                    let at =
                        race.level_with(car, car.place().distance + f64::from(approach.metres));
                    approach.seconds < WAITING
                        && approach.is_at_risk()
                        && !self.misjudges((at / 50.0).round())
                });
        }
        if self.is_waiting {
            (car.body().speed() - SLOWING).max(4.0)
        } else {
            f32::MAX
        }
    }

    /// A number from 0 to 1 for one habit at the mark at a distance.
    fn chance(&self, habit: u64, mark: f64) -> f32 {
        // A mark's distance is worked out in two ways, which differ by rounding. The margin keeps one
        // on a whole metre from falling either side of it.
        hashed_fraction(
            self.seed,
            [habit, ((mark + 0.003) as i64).cast_unsigned(), 0],
        )
    }

    fn misjudges(&self, mark: f64) -> bool {
        self.chance(1, mark) < self.spec.mistakes
    }

    /// Seconds by which the rival's press for a cue will be late, if it goes for that cue.
    fn error_at(&self, gesture: Gesture, mark: f64) -> Option<f32> {
        let is_tried = match gesture {
            Gesture::Launch => true,
            Gesture::Drift if self.misjudges(mark) => false,
            _ => self.chance(2, mark) < self.spec.drifting,
        };
        is_tried.then(|| self.spec.timing * (2.0 * self.chance(4, mark) - 1.0))
    }

    /// Adds the timed presses and the boosts to a tick's controls.
    fn time_presses(&self, race: &Race, car: &Car, mut controls: Controls) -> Controls {
        let until = |cue: Cue| Some(cue.seconds + self.error_at(cue.gesture, cue.distance)?);
        let near = car.cue().filter(|cue| cue.seconds < Cue::WINDOW + TICK);
        match car.cue() {
            Some(cue) if cue.gesture == Gesture::Launch => {
                if until(cue).is_some_and(|seconds| seconds > TICK / 2.0) {
                    controls.throttle = 0;
                }
                controls
            }
            Some(cue) if near.is_some() => {
                let is_due = until(cue).is_some_and(|seconds| seconds <= TICK / 2.0);
                controls.with_boost(is_due && cue.seconds.abs() < Cue::WINDOW && !car.asked().boost)
            }
            _ => controls.with_boost(self.wants_boost(race, car)),
        }
    }

    /// An aggressive rival saves nothing when there is a car to pass, shove or block.
    fn wants_boost(&self, race: &Race, car: &Car) -> bool {
        let is_looking =
            (race.ticks().unsigned_abs() as usize + car.id()).is_multiple_of(LOOK_TICKS);
        if !is_looking || car.meter().level() < 1.0 {
            return false;
        }
        let habit = self.spec.habit();
        let eagerness = match race.duel(car.id()) {
            Some((Blip::Shove, _)) if habit != Habit::Shoves => return false,
            Some((Blip::Block, other)) if !race.cars()[other].is_attacking() => 0.0,
            Some((Blip::Block, _)) if habit == Habit::Blocks => 1.0,
            Some(_) => self.spec.aggression,
            None => 0.0,
        };
        is_time_to_boost(
            race,
            car,
            self.pace(race, car),
            self.spec.patience * (1.0 - eagerness),
        )
    }

    /// Whether the rival has been hounded for longer than its aggression bears. Only a driver who is
    /// doing better counts, or one who cannot steer: if equals gave way, they would block the road.
    fn gives_way(&mut self, race: &Race, car: &Car) -> bool {
        let is_pressing = |other: &Car| {
            other.asked().one_button || other.meter().flow() > car.meter().flow() + BETTER_FLOW
        };
        let is_hounded = race
            .neighbours(car.id(), HOUNDING, 0.0)
            .any(|(_, other)| other.is_racing() && is_pressing(other));
        self.pressure = match is_hounded && race.time() > 3.0 {
            true => self.pressure + TICK,
            false => (self.pressure - 4.0 * TICK).max(0.0),
        };
        self.pressure > MOST_PRESSURE * self.spec.aggression
    }

    /// The shift that covers the inside of the next corner, if the rival is defending. It chooses
    /// once for each corner, and so never weaves.
    fn defend(&mut self, race: &Race, car: &Car) -> Option<f32> {
        let (road, distance) = (race.route(car).road, car.place().distance);
        let corner = race.next_corner(car)?;
        if !DEFENDING.contains(&corner.metres_to(road, distance)) {
            self.defence = None;
        } else if self.defence.is_none() {
            let is_threat = |(gap, other): &(f32, &Car)| {
                *gap < -7.0
                    && other.body().speed() > car.body().speed()
                    && (other.progress() - car.progress()).abs() < 30.0
            };
            let threat = race
                .neighbours(car.id(), 22.0, 0.0)
                .next()
                .filter(is_threat);
            self.defence = threat.map(|_| {
                hashed_fraction(self.seed, [3, distance.to_bits(), 0]) < self.spec.aggression
            });
        }
        self.defence?.then_some(0.45 * corner.side)
    }
}

digest_fields!(Rival { seed, lane, catch_up_target, defence, pressure, side_road, is_waiting, pilot, unstick } skipping { spec });

impl Driver for Rival {
    fn state_hash(&self) -> u64 {
        hash_of(self)
    }

    fn drive(&mut self, race: &Race, id: usize, _: Controls) -> Controls {
        let car = &race.cars()[id];
        let ([cornering, braking, daring], cover) = (self.skill(race, car), self.defend(race, car));
        let gives_way = self.gives_way(race, car);
        let (most_speed, side_road) = (
            self.waiting_speed(race, car),
            self.chooses_side_road(race, car),
        );
        let spec = &self.spec;
        let style = Style {
            look_ahead: spec.look_ahead,
            look_time: spec.look_time,
            shift: cover.unwrap_or(self.lane),
            is_running_wide: false,
            most_speed,
            gives_way,
            correction: spec.correction,
            separation: spec.clearance(),
            limits: DrivingLimits {
                cornering,
                braking,
                jumping: daring,
                may_run_wide: false,
            },
        };
        let plan = |corner: &Corner| {
            let mark = corner.mark_ahead_of(race.route(car).road, car.place().distance);
            let quality = self
                .error_at(Gesture::Drift, mark)
                .map_or(0.0, Verdict::quality_of);
            let whole = cornering * car.spec().drift_gain();
            let [part, best] = [quality, 1.0].map(|quality| cornering_for(car.spec(), quality));
            match quality {
                _ if self.misjudges(mark) => Plan::gripping(MISJUDGED * cornering),
                0.0 => Plan::gripping(cornering),
                _ => Plan::drifting((whole * part / best).max(cornering)),
            }
        };
        let mut pilot = self.pilot;
        let mut command = pilot.command(race, car, &style, &plan);
        // Nobody holds back before a jump that their car can only just clear.
        let is_flat_out = run_up(race, car).is_some();
        if !is_flat_out {
            command.lift_at(car, daring);
        }
        let most_throttle = if is_flat_out { 1.0 } else { spec.most_throttle };
        let controls =
            command.controls(|throttle| throttle.clamp(spec.least_throttle, most_throttle));
        self.pilot = pilot;
        let controls = self.unstick.apply(car, controls, race.time() > 0.0);
        self.time_presses(race, car, controls)
            .with_side_road(side_road)
    }

    fn target(&self) -> Option<Vec3> {
        Some(self.pilot.target)
    }

    fn lane(&self, race: &Race, distance: f64) -> Option<f32> {
        self.pilot.lane(race, distance)
    }
}
