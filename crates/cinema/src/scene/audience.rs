//! What a scene's file says of its crowd.

use crate::{Activity, CastOptions, CharacterSpec};
use serde::Deserialize;
use switchback_track::text::exactly;

/// The crowd of a scene. It leaves the car room to pass, and every camera a view of its subject.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Audience {
    /// How many spectators there are, or as many as `people` has if that is more.
    pub count: u32,
    /// The time from which the car is among them, if they have no `spots`.
    pub from: f64,
    /// The time at which they cheer, if they do.
    pub cheer: Option<f64>,
    /// What they do until then, if their characters can.
    pub clip: Activity,
    /// The characters. With none, they are the built-in ones.
    pub models: Vec<CharacterSpec>,
    /// The outfits that are made from those.
    pub cast: CastOptions,
    /// Where they stand. With none, they line the car's way, and two in five wait where it ends.
    pub spots: Vec<Spot>,
    /// The first of them, who stand just where they are put.
    pub people: Vec<Person>,
}

impl Audience {
    /// The most spectators that a scene can have.
    pub const MAX_COUNT: u32 = 500;

    /// How many spectators are asked for.
    pub fn size(&self) -> usize {
        self.people.len().max(self.count as usize)
    }
}

/// A round patch of ground that the crowd may stand on.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Spot {
    /// Its middle, in the path's own coordinates. The height only tells a bridge from what is under it.
    #[serde(deserialize_with = "exactly")]
    pub at: [f64; 3],
    /// Its radius, in metres.
    pub radius: f64,
}

impl Spot {
    /// A patch round a place.
    pub fn new(at: [f64; 3], radius: f64) -> Self {
        Self { at, radius }
    }
}

/// One spectator who is placed by hand. Whatever is not given is as it is for the rest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Person {
    /// Where their feet are, in the path's own coordinates.
    #[serde(deserialize_with = "exactly")]
    pub at: [f64; 3],
    /// Degrees to the left of +Z that they face. With none, they watch the car.
    pub turn: Option<f64>,
    /// What they do.
    pub clip: Option<Activity>,
    /// Seconds into that clip at which they start.
    pub phase: Option<f64>,
    /// Their outfit, counted from 1.
    pub outfit: Option<u32>,
}

impl Person {
    /// Someone at a place.
    pub fn new(at: [f64; 3]) -> Self {
        Self {
            at,
            ..Self::default()
        }
    }
}
