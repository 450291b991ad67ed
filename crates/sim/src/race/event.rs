use crate::{Blip, CarState, Trap, Verdict};
use glam::Vec3;
use switchback_track::HazardKind;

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
    /// The car left the first state for the second.
    State(CarState, CarState),
    /// The car's drift earned a tier, from 1 to 3.
    DriftTier(usize),
    /// A boost began.
    Boost,
    /// A timed press was judged.
    Judged(Verdict),
    /// The driver called for a boost, which is estimated to gain these seconds.
    Blip(Blip, f32),
    /// The one button was lifted and pressed with no cue near, which holds the car back.
    Stray,
    /// The car was shoved by the one with this id.
    Shoved(usize),
    /// The car landed, at this many m/s into the ground.
    Landing(f32),
    /// The car is against a barrier. This comes on every tick of a scrape.
    #[non_exhaustive]
    Wall {
        /// The point of contact.
        point: Vec3,
        /// The speed of approach that the barrier stopped, in m/s.
        impact: f32,
    },
    /// The car touched another, which changed its velocity by this many m/s.
    Bump(f32),
    /// The car ended a lap that took this many seconds.
    Lap(f64),
    /// The car is being put back on the road.
    Rescue,
    /// The car fell, and has this many lives left.
    LifeLost(u32),
    /// A streak won a life back, and the car has this many.
    LifeRegained(u32),
    /// In Survival, road fell just behind the car, which earns it a boost.
    NearMiss,
    /// The car landed on later road, and gained this many metres.
    Shortcut(f64),
    /// The driver chose the side road of the fork ahead.
    SideRoadChosen,
    /// The car is on a side road, and past where it could turn back to the main one.
    SideRoad,
    /// A hazard hit the car.
    Hazard(HazardKind),
    /// The car is being towed up to the pack, which adds these seconds to its time.
    Towed(f32),
    /// The player of a car that is out has worked a hazard.
    Trap(Trap),
}
