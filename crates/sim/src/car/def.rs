//! What a designer tunes. Forces are given as accelerations and springs as frequencies, so that
//! changing the mass does not change the feel.

use crate::Curve;
#[cfg(feature = "files")]
use switchback_track::text::exactly;

/// The values of a car, under the names that its file gives them. Start from `default()`, and check
/// them with [`CarSpec::new`](crate::CarSpec::new).
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "files", derive(serde::Deserialize))]
#[cfg_attr(feature = "files", serde(deny_unknown_fields))]
#[non_exhaustive]
pub struct CarDef {
    pub(super) version: u32,
    /// The name that is shown to players.
    pub name: String,
    /// The reason to pick this car, in a line.
    #[cfg_attr(feature = "files", serde(default))]
    pub about: String,
    /// The model that shows it.
    pub model: ModelSpec,
    /// Its mass, size and top speed.
    pub body: BodySpec,
    /// How its front wheels turn.
    pub steering: SteeringSpec,
    /// What it does off the ground.
    pub air: AirSpec,
    /// Its front wheels.
    pub front: AxleSpec,
    /// Its rear wheels.
    pub rear: AxleSpec,
    /// Its drift and its boost.
    pub drift: DriftSpec,
    /// How it drives itself under one-button controls.
    pub one_button: OneButtonSpec,
}

/// The model that shows the car, and how it is placed.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "files", derive(serde::Deserialize))]
#[cfg_attr(feature = "files", serde(deny_unknown_fields))]
#[non_exhaustive]
pub struct ModelSpec {
    /// The name of a built-in model, or a path from the car's file.
    pub file: String,
    /// Metres for each unit of the model.
    #[cfg_attr(feature = "files", serde(default = "one"))]
    pub scale: f32,
    /// Degrees about the vertical that make the model face +Z.
    #[cfg_attr(feature = "files", serde(default))]
    pub turn: f32,
    /// Where the model's origin lies, after scaling and turning.
    #[cfg_attr(feature = "files", serde(default, deserialize_with = "exactly"))]
    pub offset: [f32; 3],
}

fn one() -> f32 {
    1.0
}

/// The values that belong to the car as a whole.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "files", derive(serde::Deserialize))]
#[cfg_attr(feature = "files", serde(deny_unknown_fields))]
#[non_exhaustive]
pub struct BodySpec {
    /// The mass without the tyres, in kilograms.
    pub mass: f32,
    /// The width, the height from the ground and the length, in metres.
    #[cfg_attr(feature = "files", serde(deserialize_with = "exactly"))]
    pub size: [f32; 3],
    /// The centre of mass: metres left, up and forward of the car's origin.
    #[cfg_attr(feature = "files", serde(deserialize_with = "exactly"))]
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
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "files", derive(serde::Deserialize))]
#[cfg_attr(feature = "files", serde(deny_unknown_fields))]
#[non_exhaustive]
pub struct SteeringSpec {
    /// The wheels' angle at full lock in degrees, against speed in m/s.
    pub lock: Curve,
    /// How fast the wheels turn, in full locks a second. They return to centre twice as fast.
    pub rate: f32,
}

/// What the car does with no wheel on the ground.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "files", derive(serde::Deserialize))]
#[cfg_attr(feature = "files", serde(deny_unknown_fields))]
#[non_exhaustive]
pub struct AirSpec {
    /// How fast the car turns its roof to the road's up, in rad/s.
    pub righting: f32,
    /// Degrees of pitch and of yaw that the driver can add.
    pub control: f32,
}

/// The front or the rear wheels.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "files", derive(serde::Deserialize))]
#[cfg_attr(feature = "files", serde(deny_unknown_fields))]
#[non_exhaustive]
pub struct AxleSpec {
    /// The top of the left wheel's suspension. The right wheel mirrors it.
    #[cfg_attr(feature = "files", serde(deserialize_with = "exactly"))]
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
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "files", derive(serde::Deserialize))]
#[cfg_attr(feature = "files", serde(deny_unknown_fields))]
#[non_exhaustive]
pub struct DriftSpec {
    /// Degrees of slide when steering out of the turn, and into it.
    #[cfg_attr(feature = "files", serde(deserialize_with = "exactly"))]
    pub angle: [f32; 2],
    /// Cornering force as a fraction of grip, when steering out of the turn, and into it.
    #[cfg_attr(feature = "files", serde(deserialize_with = "exactly"))]
    pub pull: [f32; 2],
    /// The fraction of its speed that a drifting car loses each second.
    pub scrub: f32,
    /// Seconds of hard turning that earn each tier of boost.
    #[cfg_attr(feature = "files", serde(deserialize_with = "exactly"))]
    pub charge: [f32; 3],
    /// Seconds that each tier's boost lasts.
    #[cfg_attr(feature = "files", serde(deserialize_with = "exactly"))]
    pub boost_time: [f32; 3],
    /// The acceleration that a boost adds, in m/s².
    pub boost_push: f32,
    /// How far over its top speed a boost may take the car, in m/s.
    pub boost_speed: f32,
}

/// How the car drives itself under one-button controls.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "files", derive(serde::Deserialize))]
#[cfg_attr(feature = "files", serde(deny_unknown_fields))]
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
