use super::timing::{self, Timing};
use super::unstick::Unstick;
use crate::race::pilot::{DrivingLimits, Pilot, Plan, Style, run_up};
use crate::{Car, Controls, Corner, Driver, Race, TICK};
use glam::Vec3;

/// The speed, in m/s, under which the idle brake lets go and the car parks itself. Pressing the
/// brake at a standstill would reverse.
const CRAWL: f32 = 1.05;
/// The fraction of the grip that the assist uses in a bend that is not a [`Corner`].
const CORNERING: f32 = 0.88;
/// The fraction of the brakes that the assist counts on.
const BRAKING: f32 = 0.8;
/// Metres outside its path at which a car that has not drifted is braked hard.
const WIDE: f32 = 0.5;
/// The fraction of the way through a corner at which that car is braked hard in any case.
const HALFWAY: f64 = 0.5;

/// One-button controls: the button is the throttle, and steering and braking are automatic.
///
/// The assist brakes for each [`Corner`] as if the car will drift it. Lifting before its mark and
/// pressing again there starts the drift. Without one the car runs wide, and is braked hard.
/// Its numbers are the car's [`crate::OneButtonSpec`].
#[derive(Clone, Debug, Default)]
pub struct OneButton {
    /// Whether the button counts as down, whatever the input says.
    always: bool,
    /// The fraction of full throttle that the button is giving.
    drive: f32,
    /// Seconds for which the button has been up.
    lifted: f32,
    /// The presses that were judged for the corners at hand, by their marks, the newest first.
    tries: [Option<(f64, Timing)>; 2],
    verdict: Option<(Timing, f64)>,
    /// The mark of the corner in which the car has run wide, and is being braked hard.
    ran_wide_at: Option<f64>,
    pilot: Pilot,
    unstick: Unstick,
}

impl OneButton {
    /// A driver whose button is down while the input's throttle is above 0.
    pub fn new() -> Self {
        Self::default()
    }

    /// A driver whose button is always down.
    pub fn held() -> Self {
        Self {
            always: true,
            ..Self::default()
        }
    }

    fn tried(&self, mark: f64) -> Option<Timing> {
        self.tries
            .iter()
            .flatten()
            .find(|tried| tried.0 == mark)
            .map(|tried| tried.1)
    }

    /// Whether the car is in a corner with no drift, and is still being left to run wide.
    fn is_running_wide(&mut self, race: &Race, car: &Car) -> bool {
        let (road, distance) = (race.road(), car.place().distance);
        let corner = race.next_corner(car);
        self.ran_wide_at.take_if(|&mut mark| {
            corner.is_none_or(|corner| {
                corner.mark != mark
                    || (mark == corner.entry && corner.metres_to(road, distance) > 0.0)
            })
        });
        let Some(corner) =
            corner.filter(|corner| !self.tried(corner.mark).is_some_and(Timing::drifts))
        else {
            return false;
        };
        let into = -corner.metres_to(road, distance) / corner.length;
        if into > HALFWAY || (into > 0.0 && -self.pilot.path_error * corner.side > WIDE) {
            self.ran_wide_at = Some(corner.mark);
        }
        into > 0.0
            && self.ran_wide_at.is_none()
            && !crate::profile::grip::is_unguarded(&car.place().station)
    }

    /// Judges a fresh press, and forgets those for corners that are done with.
    fn judge(&mut self, race: &Race, car: &Car, pressed: bool, next: Option<(f64, f32)>) {
        let (road, distance) = (race.road(), car.place().distance);
        let is_begun = |corner: &&Corner| {
            corner.mark != corner.entry || corner.metres_to(road, distance) <= 0.0
        };
        let begun = race
            .next_corner(car)
            .filter(is_begun)
            .map(|corner| corner.mark);
        let upcoming = next.filter(|next| next.1 < 3.0).map(|next| next.0);
        for tried in &mut self.tries {
            tried.take_if(|tried| ![begun, upcoming].contains(&Some(tried.0)));
        }
        if let Some((mark, seconds)) =
            next.filter(|next| pressed && self.lifted > 0.0 && self.tried(next.0).is_none())
            && let Some(timing) = Timing::of(seconds, self.lifted)
        {
            self.tries = [Some((mark, timing)), self.tries[0]];
            self.verdict = Some((timing, race.time()));
        }
        self.lifted = if pressed { 0.0 } else { self.lifted + TICK };
    }
}

impl Driver for OneButton {
    fn drive(&mut self, race: &Race, id: usize, input: Controls) -> Controls {
        let car = &race.cars()[id];
        let tuning = car.spec().one_button();
        let (least, most) = (tuning.least_throttle, tuning.most_throttle);
        let pressed = self.always || input.throttle > 0;
        self.drive = match pressed {
            true => (self.drive + (most - least) * TICK / tuning.build_time).clamp(least, most),
            false => (self.drive - most * TICK / tuning.fade_time).max(0.0),
        };
        let next = timing::next_mark(race, car);
        self.judge(race, car, pressed, next);

        let is_running_wide = self.is_running_wide(race, car);
        let style = Style {
            is_running_wide,
            look_ahead: tuning.look_ahead,
            look_time: tuning.look_time,
            shift: 0.0,
            correction: 1.0,
            separation: 0.8,
            limits: DrivingLimits {
                cornering: CORNERING.min(tuning.corner_limit),
                braking: BRAKING,
                may_run_wide: true,
            },
        };
        let plan = |corner: &Corner| {
            let drifts = self.tried(corner.mark).is_some_and(Timing::drifts);
            Plan {
                fraction: if drifts || self.ran_wide_at != Some(corner.mark) {
                    tuning.corner_limit.min(if drifts {
                        car.spec().drift_gain()
                    } else {
                        f32::MAX
                    })
                } else {
                    tuning.recovery
                },
                drifts,
            }
        };
        // A held button gives all that the engine has before a jump that needs it.
        let drive = self.drive / run_up(race, car).map_or(1.0, |_| most);
        let mut pilot = self.pilot;
        let mut controls = pilot
            .command(race, car, &style, &plan)
            .controls(|throttle| throttle.min(drive));
        self.pilot = pilot;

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
            .apply(car, controls, race.time() > 0.0 && pressed);
        controls.with_rescue(input.rescue)
    }

    fn target(&self) -> Option<Vec3> {
        Some(self.pilot.target)
    }

    fn verdict(&self) -> Option<(Timing, f64)> {
        self.verdict
    }
}
