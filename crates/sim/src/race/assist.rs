//! The one-button assist, which steers and brakes while the button works the throttle.
//!
//! It brakes for each [`Corner`] as if the car will drift it. A lift at the mark starts the slide,
//! and the press that follows decides how fast the rest is taken. With no drift the car runs wide,
//! and is braked hard. Its numbers are the car's [`crate::OneButtonSpec`].

use super::Pace;
use super::pilot::{DrivingLimits, Pilot, Plan, Style, run_up};
use super::unstick::Unstick;
use crate::digest::digest_fields;
use crate::{Car, CarSpec, Controls, Corner, Cue, Gesture, Race, TICK};
use glam::FloatExt;

/// The speed, in m/s, under which the idle brake lets go and the car parks itself. Pressing the
/// brake at a standstill would reverse.
const CRAWL: f32 = 1.05;
// Each pair is for a car with no flow, and for one with all of it: see [`crate::Meter::flow`].
/// The fraction of the grip that the assist uses in a bend that is not a [`Corner`].
const CORNERING: [f32; 2] = [0.8, 0.9];
/// The fraction of the brakes that it counts on.
const BRAKING: [f32; 2] = [0.55, 0.92];
/// The fraction of the fastest safe speed at which it takes a jump.
const JUMPING: [f32; 2] = [0.83, 1.0];
/// The fraction of the car's top speed at which it lifts.
const CRUISING: [f32; 2] = [0.88, 1.0];
/// The fraction of a press's quality with which it drifts.
const DRIFTING: [f32; 2] = [0.6, 1.0];

/// About the fraction of the fastest possible speed that all of those leave it in bends.
const BENDS: [f32; 2] = [0.86, 0.99];
/// Metres outside its path at which a car that has not drifted is braked hard.
const WIDE: f32 = 0.5;
/// The fraction of the way through a corner at which that car is braked hard in any case.
const HALFWAY: f64 = 0.5;
/// Seconds for which a stumble holds the car back.
const STUMBLE: f32 = 0.7;
/// Seconds after a stumble has ended in which there is no other, so that mashing still gets home.
const STUMBLE_REST: f32 = 0.6;
/// The speed under which nothing stumbles, in m/s, so that a car can always get going.
const STUMBLE_SPEED: f32 = 8.0;
/// How far the worst drift is from no drift, as a fraction of the way to the best.
const WORST_DRIFT: f32 = 0.05;
/// Metres of air that the assist keeps beside other cars.
const SEPARATION: f32 = 0.8;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Assist {
    /// The fraction of full throttle that the button is giving.
    drive: f32,
    /// Seconds until the car can stumble again.
    stumbling: f32,
    /// The speed that the stumble holds the car to, in m/s.
    stumble_speed: f32,
    /// The mark of the corner in which the car has run wide, and is being braked hard.
    ran_wide_at: Option<f64>,
    unstick: Unstick,
}

digest_fields!(Assist {
    drive,
    stumbling,
    stumble_speed,
    ran_wide_at,
    unstick
});

/// The fraction of its grip with which a car takes a corner, after a press of some quality.
pub(crate) fn cornering_for(spec: &CarSpec, quality: f32) -> f32 {
    let tuning = spec.one_button();
    let best = tuning.corner_limit.min(spec.drift_gain());
    let worst = tuning.recovery.lerp(best, WORST_DRIFT);
    worst.lerp(best, quality)
}

/// The pace at which the assist drives a car whose button is held.
pub(crate) fn pace_of(car: &Car) -> Pace {
    let daring = |[timid, bold]: [f32; 2]| timid.lerp(bold, car.meter().flow());
    Pace {
        bends: daring(BENDS),
        cruising: daring(CRUISING),
        throttle: car.spec().one_button().most_throttle,
    }
}

/// The quality with which a car is to drift a corner: that of its press, or all of it while the
/// button is up for that press. It is 0 with no try.
fn drift_quality(race: &Race, car: &Car, corner: &Corner) -> f32 {
    let mark = corner.mark_ahead_of(race.route(car).road, car.place().distance);
    let is_armed = car
        .button
        .lifted
        .is_some_and(|seconds| seconds >= Cue::LEAST_LIFT / 2.0)
        && car.cue().is_some_and(|cue| {
            cue.gesture == Gesture::Drift
                && cue.seconds < Cue::LIFT
                && (cue.distance - mark).abs() < 1.0
        });
    car.cues.drift_at(mark).unwrap_or(is_armed.into())
}

/// Whether a corner's mark could be tried. One on the grid cannot, and is not run wide for.
fn is_offered(race: &Race, car: &Car, corner: &Corner) -> bool {
    race.level_with(
        car,
        corner.mark_ahead_of(race.route(car).road, car.place().distance),
    ) > race.first_mark_from()
}

impl Assist {
    /// Holds the car to a fraction of its speed for a moment, for a press that earned nothing.
    pub fn stumble(&mut self, speed: f32, fraction: f32) {
        if speed > STUMBLE_SPEED && self.stumbling == 0.0 {
            (self.stumbling, self.stumble_speed) = (STUMBLE + STUMBLE_REST, speed * fraction);
        }
    }

    /// The pedals and the steering for one tick, given the button.
    pub fn drive(
        &mut self,
        pilot: &mut Pilot,
        race: &Race,
        car: &Car,
        asked: Controls,
    ) -> Controls {
        let tuning = car.spec().one_button();
        let is_driving = self.work_throttle(race, car);
        let daring = |[timid, bold]: [f32; 2]| timid.lerp(bold, car.meter().flow());
        let style = Style {
            most_speed: if self.stumbling > STUMBLE_REST {
                self.stumble_speed
            } else {
                f32::MAX
            },
            gives_way: false,
            is_running_wide: self.is_running_wide(pilot, race, car),
            look_ahead: tuning.look_ahead,
            look_time: tuning.look_time,
            shift: 0.0,
            correction: 1.0,
            separation: SEPARATION,
            limits: DrivingLimits {
                cornering: daring(CORNERING).min(tuning.corner_limit),
                braking: daring(BRAKING),
                jumping: daring(JUMPING),
                may_run_wide: true,
            },
        };
        let plan = |corner: &Corner| match drift_quality(race, car, corner) {
            0.0 if !is_offered(race, car, corner) => Plan::gripping(style.limits.cornering),
            0.0 if self.ran_wide_at == Some(corner.mark) => Plan::gripping(tuning.recovery),
            0.0 => Plan::gripping(tuning.corner_limit),
            quality => Plan::drifting(cornering_for(car.spec(), quality * daring(DRIFTING))),
        };
        // A held button gives all that the engine has before a jump that needs it.
        let is_flat_out = run_up(race, car).is_some();
        let drive = self.drive
            / if is_flat_out {
                tuning.most_throttle
            } else {
                1.0
            };
        let mut command = pilot.command(race, car, &style, &plan);
        if !is_flat_out {
            command.lift_at(car, daring(CRUISING));
        }
        let mut controls = command.controls(|throttle| throttle.min(drive));

        let speed = car.body().speed();
        let rolling = speed > CRAWL || car.vehicle().controls().brake > 0 && speed > 0.5;
        let idle = Controls::new(0.0, tuning.idle_brake * f32::from(self.drive == 0.0), 0.0);
        controls.brake = if rolling {
            controls.brake.max(idle.brake)
        } else {
            0
        };
        let controls = self
            .unstick
            .apply(car, controls, race.time() > 0.0 && is_driving);
        controls.with_rescue(asked.rescue)
    }

    /// Builds or fades the drive, and returns whether it builds. A blip does not slow the car, and
    /// nor does a lift for a cue or for a fork's sign.
    fn work_throttle(&mut self, race: &Race, car: &Car) -> bool {
        let tuning = car.spec().one_button();
        let (least, most) = (tuning.least_throttle, tuning.most_throttle);
        let is_for_cue = |lifted: f32| {
            let is_near = |cue: Cue| {
                cue.seconds + lifted < Cue::EARLIEST + car.asked.lag_seconds() + Cue::LEAST_LIFT
            };
            lifted < 2.0 * Cue::EARLIEST && (car.cue().is_some_and(is_near) || race.is_at_sign(car))
        };
        let is_driving = (car.button.lifted).is_none_or(|lifted| {
            self.drive > 0.0 && (lifted < Cue::LEAST_LIFT || is_for_cue(lifted))
        });
        self.drive = match is_driving {
            true => (self.drive + (most - least) * TICK / tuning.build_time).clamp(least, most),
            false => (self.drive - most * TICK / tuning.fade_time).max(0.0),
        };
        self.stumbling = (self.stumbling - TICK).max(0.0);
        is_driving
    }

    /// Whether the car is in a corner with no drift, and is still being left to run wide.
    fn is_running_wide(&mut self, pilot: &Pilot, race: &Race, car: &Car) -> bool {
        let (road, distance) = (race.route(car).road, car.place().distance);
        let corner = race.next_corner(car);
        self.ran_wide_at.take_if(|&mut mark| {
            corner.is_none_or(|corner| {
                corner.mark != mark
                    || (mark == corner.entry && corner.metres_to(road, distance) > 0.0)
            })
        });
        let Some(corner) = corner.filter(|corner| {
            drift_quality(race, car, corner) == 0.0 && is_offered(race, car, corner)
        }) else {
            return false;
        };
        let into = -corner.metres_to(road, distance) / corner.length;
        if into > HALFWAY || (into > 0.0 && -pilot.path_error * corner.side > WIDE) {
            self.ran_wide_at = Some(corner.mark);
        }
        into > 0.0
            && self.ran_wide_at.is_none()
            && !crate::profile::grip::is_unguarded(&car.place().station)
    }
}
