//! What a designer tunes. Forces are given as accelerations and springs as frequencies, so that
//! changing the mass does not change the feel.

use crate::{Curve, Mass};
use glam::Vec3;
use serde::Deserialize;
use std::f32::consts::TAU;
use switchback_track::text::exactly;
use switchback_track::{GRAVITY, Surface};

/// A car, as its file describes it. Lengths are metres in the car's space: see [`crate::Body`].
#[derive(Clone, Debug, PartialEq)]
pub struct CarSpec {
    pub(super) file: super::file::CarFile,
    pub(super) mass: Mass,
    /// Kilograms that rest on one front wheel, and on one rear wheel.
    pub(super) corner_masses: [f32; 2],
    /// The friction that the weaker axle can give sideways on tarmac.
    pub(crate) cornering_grip: f32,
    /// The friction of all four tyres together on tarmac, which a drift pulls with a share of.
    pub(crate) mean_grip: f32,
    /// Radians of slip that the rear tyres need for each m/s² of cornering.
    pub(crate) slip_per_grip: f32,
}

/// Which model shows the car.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct ModelSpec {
    /// The name of a built-in model, or a path from the car's file.
    pub file: String,
    /// Metres for each unit of the model.
    #[serde(default = "one")]
    pub scale: f32,
    /// Degrees about the vertical that make the model face +Z.
    #[serde(default)]
    pub turn: f32,
    /// Where the model's origin lies, after scaling and turning.
    #[serde(default, deserialize_with = "exactly")]
    pub offset: [f32; 3],
}

fn one() -> f32 {
    1.0
}

/// The car as a whole.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct BodySpec {
    /// Kilograms, without the tyres.
    pub mass: f32,
    /// Width, height from the ground, and length.
    #[serde(deserialize_with = "exactly")]
    pub size: [f32; 3],
    /// Left, up and forward.
    #[serde(deserialize_with = "exactly")]
    pub centre_of_mass: [f32; 3],
    /// m/s. The engine drives no faster.
    pub top_speed: f32,
    /// m/s² lost to the air at top speed.
    pub drag: f32,
    /// m/s² lost to rolling, at any speed.
    pub rolling_resistance: f32,
    /// Extra weight at top speed, as a share of the car's own.
    pub downforce: f32,
    /// How much the tyres tip the body: from 0, not at all, to 1, as in life.
    pub lean: f32,
    /// How firmly a slide is caught, in rad/s.
    pub stability: f32,
    /// The share of the handicap of dirt and grass that it ignores.
    pub off_road: f32,
}

/// How the front wheels turn.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct SteeringSpec {
    /// Degrees of full lock against speed in m/s.
    pub lock: Curve,
    /// Full locks a second. The wheels come back twice as fast.
    pub rate: f32,
}

/// What the car does with no wheel on the ground.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct AirSpec {
    /// How fast it turns its roof to the road's up, in rad/s.
    pub righting: f32,
    /// Degrees of pitch and of yaw that the driver can add.
    pub control: f32,
}

/// The front or the rear wheels.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct AxleSpec {
    /// The top of the left wheel's suspension. The right wheel mirrors it.
    #[serde(deserialize_with = "exactly")]
    pub position: [f32; 3],
    /// Of the tyre.
    pub radius: f32,
    /// Kilograms for each tyre.
    pub tyre_mass: f32,
    /// Whether the engine turns these wheels.
    pub powered: bool,
    /// m/s² that this axle gives the car at full throttle.
    pub drive: f32,
    /// The share of `drive` against the share of top speed.
    pub torque: Curve,
    /// m/s² that this axle takes from the car under full brake.
    pub brake: f32,
    /// The tyres' coefficient of friction on tarmac.
    pub grip: f32,
    /// The share of `grip` that acts sideways, against slip in degrees.
    pub traction: Curve,
    /// The spring's frequency, in Hz.
    pub spring: f32,
    /// The damping ratio: 1 just stops a bounce.
    pub damping: f32,
    /// From the top of the suspension to the hub, with no load.
    pub rest_length: f32,
    /// The furthest that the hub can hang.
    pub max_length: f32,
    /// `spring` during a jump.
    pub jump_spring: f32,
    /// `damping` during a jump.
    pub jump_damping: f32,
    /// `rest_length` during a jump.
    pub jump_rest_length: f32,
    /// `max_length` during a jump.
    pub jump_max_length: f32,
}

/// Sliding on purpose.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct DriftSpec {
    /// Degrees of slide when steering out of the turn, and into it.
    #[serde(deserialize_with = "exactly")]
    pub angle: [f32; 2],
    /// Cornering force as a share of grip, when steering out of the turn, and into it.
    #[serde(deserialize_with = "exactly")]
    pub pull: [f32; 2],
    /// The share of its speed that a drifting car loses each second.
    pub scrub: f32,
    /// Seconds of hard turning that earn each tier of boost.
    #[serde(deserialize_with = "exactly")]
    pub charge: [f32; 3],
    /// Seconds that each tier's boost lasts.
    #[serde(deserialize_with = "exactly")]
    pub boost_time: [f32; 3],
    /// m/s² that a boost adds.
    pub boost_push: f32,
    /// m/s by which a boost may pass top speed.
    pub boost_speed: f32,
}

/// How the car drives itself under one-button controls.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct OneButtonSpec {
    /// Metres to the steering target at a standstill.
    pub look_ahead: f32,
    /// Seconds of travel added to that.
    pub look_time: f32,
    /// The share of full acceleration that a press gives at once.
    pub least_throttle: f32,
    /// The share that it builds to.
    pub most_throttle: f32,
    /// Seconds to build.
    pub build_time: f32,
    /// Seconds for the drive to fade on release.
    pub fade_time: f32,
    /// The share of full brake that follows.
    pub idle_brake: f32,
    /// The share of its grip that the automatic brake lets a corner ask for. Over 1, that takes a
    /// drift, and a car whose button is held all the way in runs wide.
    pub corner_limit: f32,
    /// The share that a car is then braked to, for the rest of the corner.
    pub recovery: f32,
}

impl CarSpec {
    /// Shown to players.
    pub fn name(&self) -> &str {
        &self.file.name
    }

    /// The reason to pick it, in a line.
    pub fn about(&self) -> &str {
        &self.file.about
    }

    /// Its model.
    pub fn model(&self) -> &ModelSpec {
        &self.file.model
    }

    /// Its body.
    pub fn body(&self) -> &BodySpec {
        &self.file.body
    }

    /// Its steering.
    pub fn steering(&self) -> &SteeringSpec {
        &self.file.steering
    }

    /// Its ways in the air.
    pub fn air(&self) -> &AirSpec {
        &self.file.air
    }

    /// The front axle, then the rear.
    pub fn axles(&self) -> [&AxleSpec; 2] {
        [&self.file.front, &self.file.rear]
    }

    /// Its drift and boost.
    pub fn drift(&self) -> &DriftSpec {
        &self.file.drift
    }

    /// Its one-button tuning.
    pub fn one_button(&self) -> &OneButtonSpec {
        &self.file.one_button
    }

    /// What a rigid body needs.
    pub fn mass(&self) -> &Mass {
        &self.mass
    }

    /// Metres between the axles.
    pub fn wheelbase(&self) -> f32 {
        self.file.front.position[2] - self.file.rear.position[2]
    }

    /// Metres between the front wheels.
    pub fn track_width(&self) -> f32 {
        2.0 * self.file.front.position[0]
    }

    /// The top of a wheel's suspension. Wheels run front left, front right, rear left, rear right.
    ///
    /// # Panics
    /// If `wheel` is over 3.
    pub fn mount(&self, wheel: usize) -> Vec3 {
        let [x, y, z] = self.axles()[wheel / 2].position;
        Vec3::new(if wheel.is_multiple_of(2) { x } else { -x }, y, z)
    }

    /// The share of its grip that it has on a surface, and the m/s² that it loses to it.
    pub(crate) fn footing(&self, surface: Surface) -> (f32, f32) {
        let is_rough = matches!(surface, Surface::Dirt | Surface::Grass);
        let felt = if is_rough {
            1.0 - self.file.body.off_road
        } else {
            1.0
        };
        (1.0 - (1.0 - surface.grip()) * felt, surface.drag() * felt)
    }

    /// How many times harder it can turn in a drift than out of one.
    pub(crate) fn drift_gain(&self) -> f32 {
        self.file.drift.pull[1] * self.mean_grip / self.cornering_grip
    }

    /// m/s² gained at full throttle on the level, at a speed.
    pub(crate) fn acceleration(&self, surface: Surface, speed: f32) -> f32 {
        let (body, (grip, drag)) = (self.body(), self.footing(surface));
        let share = speed / body.top_speed;
        let axle = |index: usize| {
            let (axle, weight) = (
                self.axles()[index],
                2.0 * self.corner_masses[index] / self.mass.total * GRAVITY,
            );
            (f32::from(axle.powered) * axle.drive * axle.torque.at(share))
                .min(axle.grip * grip * weight)
        };
        axle(0) + axle(1)
            - body.drag * share * share
            - body.rolling_resistance
            - drag * (speed / 18.0).min(1.0)
    }

    /// m/s² of full braking on a surface.
    pub(crate) fn braking(&self, surface: Surface) -> f32 {
        let grip = self.footing(surface).0;
        let axle = |index: usize| {
            let weight = 2.0 * self.corner_masses[index] / self.mass.total * GRAVITY;
            let axle = self.axles()[index];
            axle.brake.min(axle.grip * grip * weight)
        };
        axle(0) + axle(1)
    }

    /// The height of the car's origin above flat ground when it rests there.
    pub fn ride_height(&self) -> f32 {
        let [front, rear] = self
            .axles()
            .map(|a| a.radius + a.ride_length() - a.position[1]);
        (front + rear) / 2.0
    }
}

impl AxleSpec {
    /// The suspension's length under the car's weight: a spring of frequency f sags by g / (2πf)².
    pub fn ride_length(&self) -> f32 {
        let rate = TAU * self.spring;
        (self.rest_length - GRAVITY / (rate * rate)).max(0.0)
    }
}
