use super::pace::{Nerve, Plan};
use super::pilot::{Pilot, Style};
use super::unstick::Unstick;
use crate::{Car, Controls, Corner, Driver, Race, RivalSpec, ramp};
use glam::{FloatExt, Vec3};
use xxhash_rust::xxh64::xxh64;

/// The share of its usual grip with which a rival takes a corner that it has misjudged.
const MISJUDGED: f32 = 0.72;
/// Metres before a corner between which a rival may move to cover its inside.
const DEFENDING: std::ops::Range<f64> = 45.0..170.0;
/// Metres of lead, and of lag, at which catch-up has its full effect.
const CATCH_UP: f32 = 120.0;
/// The cornering, braking and daring of a rival at its best, and the share of its own at its worst.
const BEST: [f32; 3] = [0.93, 0.85, 1.0];
const WORST: [f32; 3] = [0.7, 0.75, 0.88];

/// A driver that races any road unaided.
#[derive(Clone)]
pub struct Rival {
    spec: RivalSpec,
    seed: u64,
    /// The shift off the racing line that it likes.
    lane: f32,
    /// The car that it tries to stay near.
    pacer: Option<usize>,
    /// Whether it defends the coming corner, once it has chosen.
    defence: Option<bool>,
    pilot: Pilot,
    unstick: Unstick,
}

/// From 0 to 1, and always the same for the same question.
fn roll(seed: u64, question: [u64; 3]) -> f32 {
    (xxh64(question.map(u64::to_le_bytes).as_flattened(), seed) >> 40) as f32 / (1 << 24) as f32
}

impl Rival {
    /// `seed` picks its habits, and the corners at which it errs.
    pub fn new(spec: RivalSpec, seed: u64) -> Self {
        Self {
            lane: spec.lane_spread * (2.0 * roll(seed, [0; 3]) - 1.0),
            spec,
            seed,
            pacer: None,
            defence: None,
            pilot: Pilot::default(),
            unstick: Unstick::default(),
        }
    }

    /// Makes it drive better when it is behind a car, and worse when it is ahead. Its own car is
    /// just the same.
    pub fn catching_up_with(self, car: usize) -> Self {
        Self {
            pacer: Some(car),
            ..self
        }
    }

    /// Its cornering, braking and daring, as catch-up has them now.
    fn form(&self, race: &Race, car: &Car) -> [f32; 3] {
        let own = [self.spec.cornering, self.spec.braking, self.spec.daring];
        let pacer = self.pacer.and_then(|pacer| race.cars().get(pacer));
        let Some(pacer) = pacer.filter(|pacer| !pacer.is_out()) else {
            return own;
        };
        let lead = (car.progress() - pacer.progress()) as f32;
        [0, 1, 2].map(|i| {
            own[i].lerp(BEST[i].max(own[i]), ramp(-15.0, -CATCH_UP, lead))
                * 1.0.lerp(WORST[i], ramp(15.0, CATCH_UP, lead))
        })
    }

    /// The shift that covers the inside, if it is defending. It chooses once for each corner, and so never weaves.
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
            self.defence =
                threat.map(|_| roll(self.seed, [3, distance.to_bits(), 0]) < self.spec.aggression);
        }
        self.defence?.then_some(0.45 * corner.side)
    }
}

impl Driver for Rival {
    fn drive(&mut self, race: &Race, id: usize, _: Controls) -> Controls {
        let car = &race.cars()[id];
        let ([cornering, braking, daring], cover) = (self.form(race, car), self.defend(race, car));
        let spec = &self.spec;
        let style = Style {
            look_ahead: spec.look_ahead,
            look_time: spec.look_time,
            shift: cover.unwrap_or(self.lane),
            is_overcooking: false,
            correction: spec.correction,
            separation: spec.separation * (1.0 - 0.3 * spec.aggression),
            nerve: Nerve {
                cornering,
                braking,
                is_rash: false,
            },
        };
        let plan = |corner: &Corner| {
            let (road, distance) = (race.road(), car.place().distance);
            let lap = ((distance + corner.metres_to(road, distance) - corner.entry) / road.length())
                .round() as i64;
            let [erring, drifting] = [1, 2]
                .map(|question| roll(self.seed, [question, corner.mark.to_bits(), lap as u64]));
            match (erring < spec.mistakes, drifting < spec.drifting) {
                (true, _) => Plan {
                    share: MISJUDGED * cornering,
                    drifts: false,
                },
                (false, true) => Plan {
                    share: cornering * car.spec().drift_gain(),
                    drifts: true,
                },
                (false, false) => Plan {
                    share: cornering,
                    drifts: false,
                },
            }
        };
        let mut pilot = self.pilot;
        let mut advice = pilot.guide(race, car, &style, &plan);
        if daring < 1.0 {
            // It lifts, and does not brake, so a tow or a boost still carries it faster.
            advice.spare = advice
                .spare
                .min((daring * car.spec().body().top_speed - car.body().speed()).max(-0.39));
        }
        let controls =
            advice.controls(|throttle| throttle.clamp(spec.least_throttle, spec.most_throttle));
        self.pilot = pilot;
        self.unstick.apply(car, controls, race.time() > 0.0)
    }

    fn target(&self) -> Option<Vec3> {
        Some(self.pilot.target)
    }
}
