//! Reads and checks a scene file.

use super::{Audience, Light, Prop, Scene, VERSION};
use crate::{CameraRig, Key, Shot};
use serde::Deserialize;
use std::ops::RangeInclusive;
use switchback_track::FileError;
use switchback_track::text::{Document, TrackKeys, closest};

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
#[serde(
    deny_unknown_fields,
    expecting = "a shot such as { time = 0, rig = \"chase\" }"
)]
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
    /// Whether some bytes are meant as a scene file rather than a track's, sound or not.
    pub fn is_meant(bytes: &[u8]) -> bool {
        let is_own = |line: &str| {
            ["[path]", "speeds", "[[speeds]]", "seconds"]
                .iter()
                .any(|key| line.trim_start().starts_with(key))
        };
        switchback_track::text::decode(bytes).is_ok_and(|text| text.lines().any(is_own))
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
        match scene.fault() {
            Some((key, cause)) => Err(document.fault(&key, cause)),
            None => Ok(scene),
        }
    }

    /// The first value that is out of range: its dotted key, and the cure.
    #[doc(hidden)]
    pub fn fault(&self) -> Option<(String, String)> {
        let lengths = [
            ("speeds", self.keys.len()),
            ("shots", self.shots.len()),
            ("props", self.props.len()),
        ];
        if let Some((list, _)) = lengths.into_iter().find(|list| list.1 > Self::MAX_ITEMS) {
            return Some((
                list.into(),
                format!("a scene has at most {} {list}", Self::MAX_ITEMS),
            ));
        }
        let (times, places) = (0.0..=Self::MAX_SECONDS, -1e8..=1e8);
        let mut values: Vec<(String, f64, RangeInclusive<f64>)> = Vec::new();
        let mut check = |place: &str, name: &str, value, range: &RangeInclusive<f64>| {
            values.push((format!("{place}{name}"), value, range.clone()))
        };
        check("", "seconds", self.seconds, &(0.1..=Self::MAX_SECONDS));
        check(
            "crowd.",
            "count",
            self.audience.count.into(),
            &(0.0..=Audience::MAX_COUNT.into()),
        );
        check("crowd.", "from", self.audience.from, &times);
        check(
            "crowd.",
            "cheer",
            self.audience.cheer.unwrap_or(0.0),
            &times,
        );
        for (index, key) in self.keys.iter().enumerate() {
            let place = &format!("speeds.{index}.");
            check(place, "time", key.time, &times);
            check(
                place,
                "speed",
                key.speed,
                &(-Key::MAX_SPEED..=Key::MAX_SPEED),
            );
            check(place, "slide", key.slide, &(-720.0..=720.0));
        }
        for (index, shot) in self.shots.iter().enumerate() {
            let place = &format!("shots.{index}.");
            check(place, "time", shot.time, &times);
            shot.at
                .to_array()
                .into_iter()
                .for_each(|value| check(place, "at", value, &places));
            check(place, "rise", shot.rise, &(-1000.0..=1000.0));
            check(place, "angle", shot.angle, &(-3600.0..=3600.0));
            check(place, "distance", shot.distance, &(1.0..=1000.0));
            check(place, "height", shot.height, &(-0.5..=1000.0));
            check(place, "sweep", shot.sweep, &(-3600.0..=3600.0));
            check(place, "zoom", shot.zoom, &(0.3..=10.0));
        }
        for (index, prop) in self.props.iter().enumerate() {
            let place = &format!("props.{index}.");
            prop.at
                .into_iter()
                .for_each(|value| check(place, "at", value, &places));
            check(place, "turn", prop.turn, &(-3600.0..=3600.0));
            if !Prop::KINDS.contains(&&*prop.kind) {
                let cure = closest(&prop.kind, Prop::KINDS.iter().copied())
                    .map_or(format!("use one of: {}", Prop::KINDS.join(", ")), |kind| {
                        format!("did you mean `{kind}`?")
                    });
                return Some((
                    format!("{place}kind"),
                    format!("there is no prop `{}`; {cure}", prop.kind),
                ));
            }
        }
        let (key, value, range) = values
            .into_iter()
            .find(|(_, value, range)| !range.contains(value))?;
        let cause = format!(
            "`{}` is {value}; it must be from {} to {}",
            key.rsplit('.').next()?,
            range.start(),
            range.end()
        );
        Some((key, cause))
    }
}
