//! A scene: a path, the car's speeds along it, the shots, and what stands about.

mod audience;
mod check;
mod read;
mod write;

pub use audience::Audience;
pub use check::SceneError;

use crate::shot::running;
use crate::{Drive, DriveError, Framing, Key, Shot, Speeds};
use glam::DVec3;
use serde::Deserialize;
use std::sync::Arc;
use switchback_sim::CarSpec;
use switchback_track::{Layout, Road, Track, TrackError};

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
    /// One of [`Prop::KINDS`].
    pub kind: String,
    /// Where the prop stands, in the path's own coordinates.
    #[serde(deserialize_with = "switchback_track::text::exactly")]
    pub at: [f64; 3],
    /// Degrees to the left of facing +Z.
    #[serde(default)]
    pub turn: f64,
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
        }
    }
}

/// Why a scene cannot be played.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum TakeError {
    /// The scene's path makes no road.
    #[error("the path is no road yet: {0}")]
    Path(TrackError),
    /// One of the scene's values is out of range.
    #[error(transparent)]
    Value(#[from] SceneError),
    /// The car cannot be animated.
    #[error(transparent)]
    Drive(#[from] DriveError),
}

/// A scene made ready to play, with one car.
#[derive(Clone, Debug)]
pub struct Take {
    scene: Scene,
    road: Arc<Road>,
    drive: Drive,
    spectators: Vec<audience::Spectator>,
}

impl Scene {
    /// The most keys, shots or props.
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
        }
    }
}

impl Take {
    /// Makes a scene ready to play. Fails if the path is no road or a value is out of range.
    pub fn new(scene: &Scene, car: &CarSpec) -> Result<Self, TakeError> {
        let track = Track::new(scene.layout.clone()).map_err(TakeError::Path)?;
        Self::on(track.road().clone(), scene, car)
    }

    /// As [`Take::new`], for a scene whose path has already been built into `road`.
    pub fn on(road: Arc<Road>, scene: &Scene, car: &CarSpec) -> Result<Self, TakeError> {
        scene.check()?;
        let mut scene = scene.clone();
        scene.shots.sort_by(|a, b| a.time.total_cmp(&b.time));
        let drive = Drive::new(
            &road,
            car,
            Speeds::keyed(scene.keys.iter().copied()),
            scene.seconds,
        )?;
        Ok(Self {
            spectators: audience::gather(&scene, &road, &drive),
            scene,
            road,
            drive,
        })
    }

    /// The scene that is played.
    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    /// The road under the scene's path.
    pub fn road(&self) -> &Arc<Road> {
        &self.road
    }

    /// The car's motion.
    pub fn drive(&self) -> &Drive {
        &self.drive
    }

    /// The camera at a time.
    pub fn frame(&self, time: f64) -> Framing {
        let (shot, fraction) = running(&self.scene.shots, time, self.scene.seconds);
        shot.frame(&self.drive.subject(time), fraction, self.road.origin())
    }

    /// What each of the crowd is doing at a time.
    pub fn acts(&self, time: f64) -> impl Iterator<Item = crate::Act> {
        let car = self.drive.subject(time).position;
        self.spectators
            .iter()
            .map(move |spectator| spectator.act(time, car))
    }

    /// Converts a position from the path's own coordinates to the road's space.
    pub fn local(&self, position: DVec3) -> glam::Vec3 {
        (position - self.road.origin()).as_vec3()
    }
}
