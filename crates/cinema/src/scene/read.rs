//! Reads a scene file.

use super::{Audience, Light, Person, Prop, Scene, Spot, VERSION};
use crate::{Activity, Aim, CameraRig, CastOptions, CharacterSpec, Key, Shot};
use serde::Deserialize;
use serde::de::{Deserializer, MapAccess, Visitor, value::MapAccessDeserializer};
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
    crowd: CrowdKeys,
    car: Option<String>,
    dressing: Option<bool>,
    path: TrackKeys,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct CrowdKeys {
    count: Option<u32>,
    from: f64,
    cheer: Option<f64>,
    clip: Activity,
    models: Vec<ModelEntry>,
    outfits: Option<u32>,
    triangles: Option<u32>,
    atlas: Option<u32>,
    spots: Vec<Spot>,
    people: Vec<Person>,
}

impl CrowdKeys {
    fn audience(self) -> Audience {
        Audience {
            count: self.count.unwrap_or_default(),
            from: self.from,
            cheer: self.cheer,
            clip: self.clip,
            models: self.models.into_iter().map(|entry| entry.0).collect(),
            cast: CastOptions {
                outfits: self.outfits,
                triangles: self.triangles,
                atlas: self.atlas,
            },
            spots: self.spots,
            people: self.people,
        }
    }
}

/// One of a crowd's models: the path of its file, or a table of [`ModelKeys`].
struct ModelEntry(CharacterSpec);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ModelKeys {
    #[serde(alias = "model")]
    file: String,
    height: Option<f64>,
    #[serde(default)]
    turn: f64,
    idle: Option<ClipName>,
    walk: Option<ClipName>,
    flee: Option<ClipName>,
    cheer: Option<ClipName>,
    parts: Option<Vec<Vec<String>>>,
}

/// A clip's name, or its number with or without quotes.
struct ClipName(String);

impl<'a> Deserialize<'a> for ClipName {
    fn deserialize<D: Deserializer<'a>>(reader: D) -> Result<Self, D::Error> {
        struct Either;
        impl Visitor<'_> for Either {
            type Value = String;

            fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.write_str("the name of a clip in quotes, or its number")
            }

            fn visit_str<E>(self, name: &str) -> Result<String, E> {
                Ok(name.to_owned())
            }

            fn visit_i64<E>(self, number: i64) -> Result<String, E> {
                Ok(number.to_string())
            }
        }
        reader.deserialize_any(Either).map(Self)
    }
}

impl<'a> Deserialize<'a> for ModelEntry {
    fn deserialize<D: Deserializer<'a>>(reader: D) -> Result<Self, D::Error> {
        struct Either;
        impl<'a> Visitor<'a> for Either {
            type Value = CharacterSpec;

            fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.write_str("the path of a model in quotes, or a table with its `file`")
            }

            fn visit_str<E>(self, file: &str) -> Result<CharacterSpec, E> {
                Ok(CharacterSpec::new(file))
            }

            fn visit_map<A: MapAccess<'a>>(self, table: A) -> Result<CharacterSpec, A::Error> {
                let keys = ModelKeys::deserialize(MapAccessDeserializer::new(table))?;
                Ok(CharacterSpec {
                    file: keys.file,
                    height: keys.height,
                    turn: keys.turn,
                    clips: [keys.idle, keys.walk, keys.flee, keys.cheer]
                        .map(|clip| clip.map(|clip| clip.0)),
                    parts: keys.parts,
                })
            }
        }
        reader.deserialize_any(Either).map(Self)
    }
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
    aim: Option<Vec<f64>>,
    person: Option<u32>,
}

impl ShotKeys {
    fn shot(&self) -> Result<Shot, &'static str> {
        let usual = Shot::new(self.time, self.rig);
        Ok(Shot {
            at: match self.at.as_deref() {
                Some(&[x, y, z]) => [x, y, z].into(),
                None if !self.rig.is_placed() => usual.at,
                _ => return Err("this shot needs its place, as at = [x, height, z]"),
            },
            aim: match (self.aim.as_deref(), self.person) {
                (None, None) => Aim::Car,
                (Some(&[x, y, z]), None) => Aim::Point([x, y, z].into()),
                (None, Some(0)) => return Err("people are counted from 1"),
                (None, Some(number)) => Aim::Person(number as usize - 1),
                (Some(_), None) => return Err("write the point as aim = [x, height, z]"),
                (Some(_), Some(_)) => return Err("give either `aim` or `person`, not both"),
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
            keys.shot()
                .map_err(|cause| document.fault(&format!("shots.{index}"), cause))
        };
        let crowd = &file.crowd;
        let is_described =
            !crowd.models.is_empty() || !crowd.spots.is_empty() || crowd.cheer.is_some();
        if is_described && crowd.count.is_none() && crowd.people.is_empty() {
            return Err(document.fault("crowd", "say how many are in the crowd, as count = 50"));
        }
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
            audience: file.crowd.audience(),
            car: file.car,
            dressing: file.dressing.unwrap_or(true),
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
