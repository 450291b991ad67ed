use super::unstick::Unstick;
use crate::race::pilot::{DrivingLimits, Pilot, Plan, Style, run_up};
use crate::{Car, Controls, Corner, Driver, Race, RivalSpec, ramp};
use glam::{FloatExt, Vec3};
use xxhash_rust::xxh64::xxh64;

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
    pilot: Pilot,
    unstick: Unstick,
}

/// A pseudo-random number from 0 to 1 that depends only on the seed and the key.
fn hashed_fraction(seed: u64, key: [u64; 3]) -> f32 {
    (xxh64(key.map(u64::to_le_bytes).as_flattened(), seed) >> 40) as f32 / (1 << 24) as f32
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

    /// The shift that covers the inside of the next corner, if the rival is defending. It chooses
    /// once for each corner, and so never weaves.
    fn defend(&mut self, race: &Race, car: &Car) -> Option<f32> {
        let (road, distance) = (race.road(), car.place().distance);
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

impl Driver for Rival {
    fn drive(&mut self, race: &Race, id: usize, _: Controls) -> Controls {
        let car = &race.cars()[id];
        let ([cornering, braking, daring], cover) = (self.skill(race, car), self.defend(race, car));
        let spec = &self.spec;
        let style = Style {
            look_ahead: spec.look_ahead,
            look_time: spec.look_time,
            shift: cover.unwrap_or(self.lane),
            is_running_wide: false,
            correction: spec.correction,
            separation: spec.clearance(),
            limits: DrivingLimits {
                cornering,
                braking,
                may_run_wide: false,
            },
        };
        let plan = |corner: &Corner| {
            let (road, distance) = (race.road(), car.place().distance);
            let lap = ((distance + corner.metres_to(road, distance) - corner.entry) / road.length())
                .round() as i64;
            let [erring, drifting] = [1, 2]
                .map(|key| hashed_fraction(self.seed, [key, corner.mark.to_bits(), lap as u64]));
            match (erring < spec.mistakes, drifting < spec.drifting) {
                (true, _) => Plan {
                    fraction: MISJUDGED * cornering,
                    drifts: false,
                },
                (false, true) => Plan {
                    fraction: cornering * car.spec().drift_gain(),
                    drifts: true,
                },
                (false, false) => Plan {
                    fraction: cornering,
                    drifts: false,
                },
            }
        };
        let mut pilot = self.pilot;
        let mut command = pilot.command(race, car, &style, &plan);
        // Nobody holds back before a jump that their car can only just clear.
        let is_flat_out = run_up(race, car).is_some();
        if daring < 1.0 && !is_flat_out {
            // The rival lifts but does not brake, so a slipstream or a boost still carries it
            // faster.
            command.speed_margin = command
                .speed_margin
                .min((daring * car.spec().body().top_speed - car.body().speed()).max(-0.39));
        }
        let most_throttle = if is_flat_out { 1.0 } else { spec.most_throttle };
        let controls =
            command.controls(|throttle| throttle.clamp(spec.least_throttle, most_throttle));
        self.pilot = pilot;
        self.unstick.apply(car, controls, race.time() > 0.0)
    }

    fn target(&self) -> Option<Vec3> {
        Some(self.pilot.target)
    }

    fn lane(&self, race: &Race, distance: f64) -> Option<f32> {
        self.pilot.lane(race, distance)
    }
}
