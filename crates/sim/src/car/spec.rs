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
    pub(crate) corner_masses: [f32; 2],
    /// The friction that the weaker axle can give sideways on tarmac.
    pub(crate) cornering_grip: f32,
    /// The friction of all four tyres together on tarmac, which a drift pulls with a fraction of.
    pub(crate) mean_grip: f32,
    /// Radians of slip that the rear tyres need for each m/s² of cornering.
    pub(crate) slip_per_grip: f32,
    pub(crate) capability: super::capability::Capability,
}

/// The model that shows the car, and how it is placed.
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

/// The values that belong to the car as a whole.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct BodySpec {
    /// The mass without the tyres, in kilograms.
    pub mass: f32,
    /// The width, the height from the ground and the length, in metres.
    #[serde(deserialize_with = "exactly")]
    pub size: [f32; 3],
    /// The centre of mass: metres left, up and forward of the car's origin.
    #[serde(deserialize_with = "exactly")]
    pub centre_of_mass: [f32; 3],
    /// The speed beyond which the engine gives no drive, in m/s.
    pub top_speed: f32,
    /// The deceleration from the air at top speed, in m/s².
    pub drag: f32,
    /// The deceleration from rolling resistance at any speed, in m/s².
    pub rolling_resistance: f32,
    /// Extra weight at top speed, as a fraction of the car's own.
    pub downforce: f32,
    /// How much the tyres tip the body: from 0, not at all, to 1, as in life.
    pub lean: f32,
    /// How firmly the stability assist corrects a slide, in rad/s.
    pub stability: f32,
    /// The fraction of the lost grip and the drag of dirt and grass that the car ignores.
    pub off_road: f32,
}

/// How the front wheels turn.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct SteeringSpec {
    /// The wheels' angle at full lock in degrees, against speed in m/s.
    pub lock: Curve,
    /// How fast the wheels turn, in full locks a second. They return to centre twice as fast.
    pub rate: f32,
}

/// What the car does with no wheel on the ground.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct AirSpec {
    /// How fast the car turns its roof to the road's up, in rad/s.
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
    /// The radius of the tyre, in metres.
    pub radius: f32,
    /// Kilograms for each tyre.
    pub tyre_mass: f32,
    /// Whether the engine turns these wheels.
    pub powered: bool,
    /// The acceleration that this axle gives the car at full throttle, in m/s².
    pub drive: f32,
    /// The fraction of `drive` against the fraction of top speed.
    pub torque: Curve,
    /// The deceleration that this axle gives the car under full brake, in m/s².
    pub brake: f32,
    /// The tyres' coefficient of friction on tarmac.
    pub grip: f32,
    /// The fraction of `grip` that acts sideways, against slip in degrees.
    pub traction: Curve,
    /// The spring's frequency, in Hz.
    pub spring: f32,
    /// The damping ratio: 1 just stops a bounce.
    pub damping: f32,
    /// Metres from the top of the suspension to the hub, with no load.
    pub rest_length: f32,
    /// The furthest that the hub can hang.
    pub max_length: f32,
    /// The value that `spring` takes during a jump.
    pub jump_spring: f32,
    /// The value that `damping` takes during a jump.
    pub jump_damping: f32,
    /// The value that `rest_length` takes during a jump.
    pub jump_rest_length: f32,
    /// The value that `max_length` takes during a jump.
    pub jump_max_length: f32,
}

/// How the car drifts, and the boost that a drift earns.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct DriftSpec {
    /// Degrees of slide when steering out of the turn, and into it.
    #[serde(deserialize_with = "exactly")]
    pub angle: [f32; 2],
    /// Cornering force as a fraction of grip, when steering out of the turn, and into it.
    #[serde(deserialize_with = "exactly")]
    pub pull: [f32; 2],
    /// The fraction of its speed that a drifting car loses each second.
    pub scrub: f32,
    /// Seconds of hard turning that earn each tier of boost.
    #[serde(deserialize_with = "exactly")]
    pub charge: [f32; 3],
    /// Seconds that each tier's boost lasts.
    #[serde(deserialize_with = "exactly")]
    pub boost_time: [f32; 3],
    /// The acceleration that a boost adds, in m/s².
    pub boost_push: f32,
    /// How far over its top speed a boost may take the car, in m/s.
    pub boost_speed: f32,
}

/// How the car drives itself under one-button controls.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct OneButtonSpec {
    /// Metres to the steering target at a standstill.
    pub look_ahead: f32,
    /// Seconds of travel that are added to `look_ahead`.
    pub look_time: f32,
    /// The fraction of full acceleration that a press gives at once.
    pub least_throttle: f32,
    /// The fraction of full acceleration that a held button builds to.
    pub most_throttle: f32,
    /// Seconds for the throttle to build from `least_throttle` to `most_throttle`.
    pub build_time: f32,
    /// Seconds for the drive to fade on release.
    pub fade_time: f32,
    /// The fraction of full brake that is applied once the drive has faded.
    pub idle_brake: f32,
    /// The fraction of its grip that the automatic brake lets a corner ask for. Over 1, that takes
    /// a drift, and a car whose button is held all the way in runs wide.
    pub corner_limit: f32,
    /// The fraction of its grip that a car which has run wide is braked to, for the rest of the
    /// corner.
    pub recovery: f32,
}

/// What a surface does to one kind of car.
#[derive(Clone, Copy)]
pub(crate) struct SurfaceEffect {
    /// The fraction of its grip that the car keeps.
    pub grip: f32,
    /// The deceleration of a fast car, in m/s².
    pub drag: f32,
}

impl CarSpec {
    /// Whether another car has all the same values, whatever its name and its model.
    pub fn drives_like(&self, other: &Self) -> bool {
        (self.body(), self.steering(), self.air()) == (other.body(), other.steering(), other.air())
            && (self.axles(), self.drift()) == (other.axles(), other.drift())
            && self.one_button() == other.one_button()
    }

    /// The name that is shown to players.
    pub fn name(&self) -> &str {
        &self.file.name
    }

    /// The reason to pick this car, in a line.
    pub fn about(&self) -> &str {
        &self.file.about
    }

    /// The file's `[model]` table.
    pub fn model(&self) -> &ModelSpec {
        &self.file.model
    }

    /// The file's `[body]` table.
    pub fn body(&self) -> &BodySpec {
        &self.file.body
    }

    /// The file's `[steering]` table.
    pub fn steering(&self) -> &SteeringSpec {
        &self.file.steering
    }

    /// The file's `[air]` table: what the car does off the ground.
    pub fn air(&self) -> &AirSpec {
        &self.file.air
    }

    /// The front axle, then the rear.
    pub fn axles(&self) -> [&AxleSpec; 2] {
        [&self.file.front, &self.file.rear]
    }

    /// The file's `[drift]` table: the drift and the boost.
    pub fn drift(&self) -> &DriftSpec {
        &self.file.drift
    }

    /// The file's `[one_button]` table.
    pub fn one_button(&self) -> &OneButtonSpec {
        &self.file.one_button
    }

    /// The mass properties that a rigid body needs.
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

    /// The grip and the drag that this car has on a surface, given its `off_road`.
    pub(crate) fn surface_effect(&self, surface: Surface) -> SurfaceEffect {
        let is_rough = matches!(surface, Surface::Dirt | Surface::Grass);
        let felt = if is_rough {
            1.0 - self.file.body.off_road
        } else {
            1.0
        };
        SurfaceEffect {
            grip: 1.0 - (1.0 - surface.grip()) * felt,
            drag: surface.drag() * felt,
        }
    }

    /// How many times harder the car can turn in a drift than out of one.
    pub(crate) fn drift_gain(&self) -> f32 {
        self.file.drift.pull[1] * self.mean_grip / self.cornering_grip
    }

    /// The acceleration at full throttle on level road at a speed, in m/s².
    pub(crate) fn acceleration(&self, surface: Surface, speed: f32) -> f32 {
        let body = self.body();
        let SurfaceEffect { grip, drag } = self.surface_effect(surface);
        let fraction = speed / body.top_speed;
        let axle = |index: usize| {
            let (axle, weight) = (
                self.axles()[index],
                2.0 * self.corner_masses[index] / self.mass.total * GRAVITY,
            );
            (f32::from(axle.powered) * axle.drive * axle.torque.at(fraction))
                .min(axle.grip * grip * weight)
        };
        axle(0) + axle(1)
            - body.drag * fraction * fraction
            - body.rolling_resistance
            - drag * (speed / 18.0).min(1.0)
    }

    /// The deceleration under full braking on a surface, in m/s².
    pub(crate) fn braking(&self, surface: Surface) -> f32 {
        let grip = self.surface_effect(surface).grip;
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
