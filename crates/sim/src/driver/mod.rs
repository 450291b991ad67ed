//! Drivers turn what they see into [`Controls`]. None gets a force that the others lack.

mod co_driver;
mod habit;
mod heat;
mod rival;
#[cfg(feature = "files")]
mod rival_file;
mod rival_spec;
mod thumb;

pub use co_driver::CoDriver;
pub use habit::Habit;
pub use heat::Heat;
pub use rival::Rival;
pub use rival_spec::RivalSpec;
pub use thumb::{Branch, PlannedPress, Thumb};

use crate::{Controls, Race};
use glam::Vec3;

/// What decides a car's controls on each tick. Any type that is `Clone + Send + Sync + 'static` can
/// be one.
pub trait Driver: dyn_clone::DynClone + Send + Sync {
    /// The controls of car `car` for the next tick. `input` is what a person is pressing for
    /// that car, if anyone is.
    fn drive(&mut self, race: &Race, car: usize, input: Controls) -> Controls;

    /// The point that the driver last steered for, if it has one.
    fn target(&self) -> Option<Vec3> {
        None
    }

    /// Metres to the left of the centre line at which the driver means to pass a distance along
    /// its car's route, if it has a plan.
    fn lane(&self, _race: &Race, _distance: f64) -> Option<f32> {
        None
    }

    /// A hash of what the driver remembers from one tick to the next, which must be the same on every
    /// platform. It is part of [`Heat::hash`].
    fn state_hash(&self) -> u64 {
        0
    }
}

// A boxed driver is saved along with its race.
dyn_clone::clone_trait_object!(Driver);

/// Full controls: what the person presses goes straight to the car.
#[derive(Clone, Copy, Debug, Default)]
pub struct Manual;

impl Driver for Manual {
    fn drive(&mut self, _: &Race, _: usize, input: Controls) -> Controls {
        input
    }
}

/// One-button controls: the input's throttle is the button, and the race steers and brakes.
#[derive(Clone, Copy, Debug, Default)]
pub struct OneButton {
    /// Whether the button counts as down, whatever the input says.
    always: bool,
}

impl OneButton {
    /// A driver whose button is down while the input's throttle is above 0.
    pub fn new() -> Self {
        Self::default()
    }

    /// A driver whose button is always down.
    pub fn held() -> Self {
        Self { always: true }
    }
}

impl Driver for OneButton {
    fn drive(&mut self, _: &Race, _: usize, input: Controls) -> Controls {
        input.with_only_button(self.always || input.throttle > 0)
    }
}
