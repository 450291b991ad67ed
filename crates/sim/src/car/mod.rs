//! The car: what a designer tunes, what changes each tick, and the forces between them.

mod attitude;
mod body;
mod capability;
mod controls;
mod curve;
mod drift;
mod file;
mod ground;
pub(crate) mod limits;
mod spec;
mod state;
mod steering;
mod suspension;
mod tyre;
mod vehicle;
mod wheel;

pub use body::{Body, Forces, Mass};
pub use controls::Controls;
pub use curve::Curve;
pub(crate) use file::REFERENCE_CAR;
pub use ground::{Ground, Hit};
pub use spec::{
    AirSpec, AxleSpec, BodySpec, CarSpec, DriftSpec, ModelSpec, OneButtonSpec, SteeringSpec,
};
pub use state::CarState;
pub use steering::ackermann;
pub(crate) use tyre::LOAD_FRACTION;
pub(crate) use vehicle::UNWINDING_PULL;
pub use vehicle::Vehicle;
pub use wheel::Wheel;
