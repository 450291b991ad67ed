//! Reads a scene file.

use super::{Audience, Light, Prop, Scene, VERSION};
use crate::{CameraRig, Key, Shot};
use serde::Deserialize;
use switchback_track::FileError;
use switchback_track::text::{Document, TrackKeys};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SceneKeys {
    #[serde(rename = "version")]
    _version: u32,
    #[serde(default)]
    name: String,
    seconds: f64,
    #[serde(default)]
    light: Light,
    speeds: Vec<Key>,
    #[serde(default)]
    shots: Vec<ShotKeys>,
    #[serde(default)]
    props: Vec<Prop>,
    #[serde(default)]
    crowd: Audience,
    path: TrackKeys,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ShotKeys {
    time: f64,
    rig: CameraRig,
    at: Option<Vec<f64>>,
    rise: Option<f64>,
    angle: Option<f64>,
    distance: Option<f64>,
    height: Option<f64>,
    sweep: Option<f64>,
    zoom: Option<f64>,
}

impl ShotKeys {
    fn shot(&self) -> Option<Shot> {
        let usual = Shot::new(self.time, self.rig);
        Some(Shot {
            at: match self.at.as_deref() {
                Some(&[x, y, z]) => [x, y, z].into(),
                None if !self.rig.is_placed() => usual.at,
                _ => return None,
            },
            rise: self.rise.unwrap_or(usual.rise),
            angle: self.angle.unwrap_or(usual.angle),
            distance: self.distance.unwrap_or(usual.distance),
            height: self.height.unwrap_or(usual.height),
            sweep: self.sweep.unwrap_or(usual.sweep),
            zoom: self.zoom.unwrap_or(usual.zoom),
            ..usual
        })
    }
}

impl Scene {
    /// Whether some bytes look like a scene file rather than a track's, even if they are faulty.
    pub fn is_meant(bytes: &[u8]) -> bool {
        let is_own = |line: &str| {
            ["[path]", "speeds", "[[speeds]]", "seconds"]
                .iter()
                .any(|key| line.trim_start().starts_with(key))
        };
        switchback_track::text::source(bytes).is_ok_and(|text| text.lines().any(is_own))
    }

    /// Reads a scene file whose values are sound, though its path may not yet make a road.
    pub fn from_toml(bytes: &[u8]) -> Result<Self, FileError> {
        let document = Document::new(bytes, VERSION)?;
        let file: SceneKeys = document.read()?;
        let shot = |(index, keys): (usize, &ShotKeys)| {
            keys.shot().ok_or_else(|| {
                document.fault(
                    &format!("shots.{index}"),
                    "this shot needs its place, as at = [x, height, z]",
                )
            })
        };
        let mut scene = Self {
            layout: file.path.layout(&document, "path.")?,
            seconds: file.seconds,
            light: file.light,
            keys: file.speeds,
            shots: file
                .shots
                .iter()
                .enumerate()
                .map(shot)
                .collect::<Result<_, _>>()?,
            audience: file.crowd,
            props: file.props,
        };
        if !file.name.is_empty() {
            scene.layout.set_name(&file.name);
        }
        match scene.check() {
            Ok(()) => Ok(scene),
            Err(error) => Err(document.fault(&error.key(), error.to_string())),
        }
    }
}
