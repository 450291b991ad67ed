//! A scene: a path, the car's speeds along it, the shots, and what stands about.

mod audience;
mod check;
mod clearance;
mod ground;
mod occupancy;
mod placement;
mod read;
pub(crate) mod spectator;
mod take;
mod write;

pub use audience::{Audience, Person, Spot};
pub use check::SceneError;
pub use take::{Take, TakeError};

use crate::{Key, Shot};
use serde::Deserialize;
use switchback_track::Layout;
use take::subject_of;

const VERSION: u32 = 1;

/// All that a scene file holds.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Scene {
    /// The path, which is also the road under it. Its name is the scene's.
    pub layout: Layout,
    /// How many seconds the scene lasts.
    pub seconds: f64,
    /// The time of day.
    pub light: Light,
    /// The car's speeds.
    pub keys: Vec<Key>,
    /// The camera shots. With none, a camera chases the car.
    pub shots: Vec<Shot>,
    /// The crowd that watches.
    pub audience: Audience,
    /// The props that stand on the set.
    pub props: Vec<Prop>,
    /// The car's name, or the path of its file from the scene's. With none, whoever plays it picks.
    pub car: Option<String>,
    /// Whether the road is dressed for a race, with gantries, stands, flags, signs and barriers.
    pub dressing: bool,
}

/// A time of day.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Light {
    /// The theme's own sky.
    #[default]
    Day,
    /// A setting sun.
    Dusk,
}

/// One thing on the set.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Prop {
    /// One of [`Prop::KINDS`], or nothing if it has a model.
    #[serde(default)]
    pub kind: String,
    /// The path of a maker's own model, from the scene's file.
    pub model: Option<String>,
    /// Where the prop stands, in the path's own coordinates.
    #[serde(deserialize_with = "switchback_track::text::exactly")]
    pub at: [f64; 3],
    /// Degrees to the left of facing +Z.
    #[serde(default)]
    pub turn: f64,
    /// Metres for each unit of its model.
    #[serde(default = "one")]
    pub scale: f64,
}

fn one() -> f64 {
    1.0
}

impl Prop {
    /// The name of every kind of prop.
    pub const KINDS: &[&str] = &[
        "bale",
        "banner",
        "barrel",
        "cone",
        "crate",
        "lamp",
        "pumpkin",
        "tombstone",
    ];

    /// One of [`Prop::KINDS`] at a place, facing +Z.
    pub fn new(kind: &str, at: [f64; 3]) -> Self {
        Self {
            kind: kind.to_owned(),
            at,
            turn: 0.0,
            model: None,
            scale: 1.0,
        }
    }

    /// A maker's own model at a place, as large as it was made.
    pub fn of_model(path: &str, at: [f64; 3]) -> Self {
        Self {
            model: Some(path.to_owned()),
            ..Self::new("", at)
        }
    }
}

impl Scene {
    /// The most keys, shots, props or spots.
    pub const MAX_ITEMS: usize = 2000;
    /// The most seconds that a scene lasts.
    pub const MAX_SECONDS: f64 = 3600.0;

    /// Fifteen seconds at a steady speed, with nobody watching.
    pub fn new(layout: Layout) -> Self {
        Self {
            layout,
            seconds: 15.0,
            light: Light::Day,
            keys: vec![Key::new(0.0, 16.0)],
            shots: vec![Shot::new(0.0, crate::CameraRig::Chase)],
            audience: Audience::default(),
            props: Vec::new(),
            car: None,
            dressing: true,
        }
    }
}
