//! The car: what a designer tunes, what changes each tick, and the forces between them.

mod attitude;
mod body;
mod capability;
mod check;
mod controls;
mod curve;
mod def;
mod drift;
#[cfg(feature = "files")]
mod file;
mod ground;
pub(crate) mod limits;
mod reference;
mod spec;
mod stance;
mod state;
mod steering;
mod suspension;
mod tyre;
mod vehicle;
mod wheel;

pub use body::{Body, Forces, Hull, Mass};
pub use controls::Controls;
pub use curve::Curve;
pub use def::{
    AirSpec, AxleSpec, BodySpec, CarDef, DriftSpec, ModelSpec, OneButtonSpec, SteeringSpec,
};
pub use ground::{Ground, Hit};
pub(crate) use ground::{Hits, Rays};
pub use limits::SpecError;
pub use spec::CarSpec;
pub use stance::{Stance, WheelPose};
pub use state::CarState;
pub use steering::ackermann;
pub(crate) use tyre::LOAD_FRACTION;
pub(crate) use vehicle::UNWINDING_PULL;
pub use vehicle::Vehicle;
pub use wheel::Wheel;
