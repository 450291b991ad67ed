//! Raycast cars, their drivers and the rules of a race.
//!
//! A race is a pure function: state and controls give the next state, 120 times a second, with
//! the same bits on every platform. There is no window, clock or global state, and cloning a
//! [`Heat`] or a [`Race`] saves it.
//!
//! ```
//! use std::sync::Arc;
//! use switchback_sim::{CarSpec, Driver, Heat, Race, Rival, RivalSpec};
//! use switchback_track::{Layout, Point, Track};
//!
//! let corners = [(0.0, 0.0), (150.0, 0.0), (150.0, 90.0), (0.0, 90.0)];
//! let track = Track::new(Layout::closed(corners.map(|(x, z)| Point::new(x, 0.0, z))))?;
//! let race = Race::new(track.road().clone(), vec![Arc::new(CarSpec::default()); 2], 1)?;
//!
//! let rival = |seed| Box::new(Rival::new(RivalSpec::default(), seed)) as Box<dyn Driver>;
//! let mut heat = Heat::new(race, vec![rival(1), rival(2)]);
//! while !heat.race().is_over() {
//!     heat.step(&[]);
//! }
//! assert!(heat.race().cars().iter().all(|car| car.finish_time().is_some()));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | Use | Example |
//! | --- | --- | --- |
//! | Drive a car yourself, or write a rival | [`Driver`], which returns [`Controls`] | `own_driver` |
//! | Put the car on your engine's rays and rigid body | [`Vehicle::step`] with a [`Ground`] | `host_engine` |
//! | Hold a whole race among your engine's colliders | [`Race::new_in`] a [`World`]; [`Race::begin_tick`] | `host_race` |
//! | Draw a race | [`Race::road`], [`Car::body`], [`Vehicle::wheels`]; [`Pacer`] between ticks | `top_down` |
//! | Place bodies, wheels and a camera for a frame | [`Car::stance`], [`ChaseCamera`] | |
//! | Answer a race with sound or effects | [`Race::events`] | |
//! | Make or measure a car | [`CarSpec::from_toml`], [`CarSpec::changed`], [`CarDef`]; [`Figures`], [`TestRig`] | |
//! | Race on a road that builds itself | [`Race::on_pieces`] | |
//! | Record, prove and scrub a race | [`Tape`], [`Playback`] | |
//!
//! | Feature | Gives |
//! | --- | --- |
//! | `exact` | The same bits on every platform. Without it `glam` keeps its SIMD, and replays and hashes hold only for one build |
//! | `rapier` | Our own physics: [`Race::new`], [`TestRig`] |
//! | `files` | Car and rival files |
//! | `pieces` | Roads that build themselves |
//! | `scenario` | The races of our own tests |
//! | `mint` | Conversions for [`glam`]'s types. It is the only one that is off by default |

// What only one feature uses is idle without it.
#![cfg_attr(not(feature = "default"), allow(dead_code, unused_imports))]
#![cfg_attr(docsrs, feature(doc_cfg))]

mod arctangent;
mod camera;
mod car;
mod digest;
mod driver;
mod gesture;
mod lanes;
mod pacer;
mod physics;
mod profile;
mod race;
mod replay;
#[cfg(feature = "rapier")]
mod rig;
#[cfg(feature = "scenario")]
#[doc(hidden)]
pub mod scenario;

pub use camera::{ChaseCamera, Vantage, Viewpoint};
pub use car::{
    AirSpec, AxleSpec, Body, BodySpec, CarDef, CarSpec, CarState, Controls, Curve, DriftSpec,
    Forces, Ground, Hit, Hull, Mass, ModelSpec, OneButtonSpec, SpecError, Stance, SteeringSpec,
    Vehicle, Wheel, WheelPose, ackermann,
};
pub use driver::{
    Branch, CoDriver, Driver, Habit, Heat, Manual, OneButton, PlannedPress, Rival, RivalSpec, Thumb,
};
pub use gesture::Gesture;
pub use glam;
pub use pacer::Pacer;
pub use profile::{Corner, SpeedProfile};
#[cfg(feature = "pieces")]
pub use race::RoadStreamer;
pub use race::{
    Approach, Blip, Car, Cue, Event, EventKind, ForkAhead, Gap, Goal, HostBody, HouseRules, Meter,
    MeterRule, Race, RaceError, Route, Tally, Timing, Trap, Verdict, World,
};
pub use replay::{CarRecording, Mismatch, Playback, RecordedPose, Tape};
#[cfg(feature = "rapier")]
pub use rig::{Figures, TestRig};

/// The version of the physics. It rises whenever the same controls would give another race. A
/// replay proves its times only under the version that recorded it.
pub const PHYSICS_VERSION: u32 = 5;
/// How many times a second the simulation steps.
pub const TICK_RATE: u32 = 120;
/// Seconds in one step.
pub const TICK: f32 = 1.0 / TICK_RATE as f32;

/// Moves `value` towards `target` by at most `step`.
fn approach(value: f32, target: f32, step: f32) -> f32 {
    value + (target - value).clamp(-step, step)
}

/// The inverse of a linear interpolation, clamped: 0 at `from` and 1 at `to`.
fn ramp(from: f32, to: f32, value: f32) -> f32 {
    ((value - from) / (to - from)).clamp(0.0, 1.0)
}
