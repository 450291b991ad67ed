use crate::CarState;
use glam::Vec3;

/// Something that happened to a car, for sound, effects and the HUD to answer.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Event {
    /// The car's id.
    pub car: usize,
    /// What happened.
    pub kind: EventKind,
}

/// The things that happen to a car.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum EventKind {
    /// It left the first state for the second.
    State(CarState, CarState),
    /// Its drift earned a tier, from 1 to 3.
    DriftTier(usize),
    /// A boost began.
    Boost,
    /// It came down, at this many m/s into the ground.
    Landing(f32),
    /// It is against a barrier. This comes on every tick of a scrape.
    #[non_exhaustive]
    Wall {
        /// Where they touch.
        point: Vec3,
        /// m/s of approach that the barrier stopped.
        impact: f32,
    },
    /// It touched another car, which changed its velocity by this many m/s.
    Bump(f32),
    /// It ended a lap that took this many seconds.
    Lap(f64),
    /// It is being put back on the road.
    Rescue,
    /// It fell, and has this many lives left.
    LifeLost(u32),
    /// It came down on later road, and gained this many metres.
    Shortcut(f64),
}
