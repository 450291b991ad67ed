//! Checks a scene's values against their ranges.

use super::{Audience, Prop, Scene};
use crate::{Aim, CastOptions, Key};
use std::ops::RangeInclusive;
use switchback_track::text::closest;

const TIMES: RangeInclusive<f64> = 0.0..=Scene::MAX_SECONDS;
/// Metres along each axis.
const COORDINATES: RangeInclusive<f64> = -1e8..=1e8;
/// Degrees.
const ANGLES: RangeInclusive<f64> = -3600.0..=3600.0;
/// Metres for each unit of a prop's model.
const SCALES: RangeInclusive<f64> = 0.0001..=10_000.0;

/// A value of a scene that cannot be played.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum SceneError {
    /// There are more than [`Scene::MAX_ITEMS`] speed keys.
    #[error("a scene has at most {} speeds", Scene::MAX_ITEMS)]
    TooManySpeeds,
    /// There are more than [`Scene::MAX_ITEMS`] shots.
    #[error("a scene has at most {} shots", Scene::MAX_ITEMS)]
    TooManyShots,
    /// There are more than [`Scene::MAX_ITEMS`] props.
    #[error("a scene has at most {} props", Scene::MAX_ITEMS)]
    TooManyProps,
    /// One of the crowd's lists is too long.
    #[error("a crowd has at most {most} {list}")]
    TooManyInCrowd {
        /// The list's key, such as `spots`.
        list: &'static str,
        /// The most that it may hold.
        most: usize,
    },
    /// The prop with this index has both a kind and a model, or neither.
    #[error("a prop needs either a `model`, which is a file, or a `kind`: {}", Prop::KINDS.join(", "))]
    KindOrModel(usize),
    /// A prop is none of [`Prop::KINDS`].
    #[error("there is no prop `{kind}`; {}", prop_hint(kind))]
    UnknownProp {
        /// The prop's index in the scene.
        index: usize,
        /// The kind that it was given.
        kind: String,
    },
    /// A number is outside its range.
    #[error("`{name}` is {value}; it must be from {least} to {most}")]
    OutOfRange {
        /// The dotted path of its table in a scene file, such as `shots.2.`, or nothing at the top.
        table: String,
        /// Its key in that table, such as `zoom`.
        name: &'static str,
        /// The number.
        value: f64,
        /// The least that it may be.
        least: f64,
        /// The most that it may be.
        most: f64,
    },
}

impl SceneError {
    /// The dotted key of the faulty value in a scene file, such as `shots.2.zoom`.
    pub fn key(&self) -> String {
        match self {
            Self::TooManySpeeds => "speeds".to_owned(),
            Self::TooManyShots => "shots".to_owned(),
            Self::TooManyProps => "props".to_owned(),
            Self::TooManyInCrowd { list, .. } => format!("crowd.{list}"),
            Self::KindOrModel(index) => format!("props.{index}"),
            Self::UnknownProp { index, .. } => format!("props.{index}.kind"),
            Self::OutOfRange { table, name, .. } => format!("{table}{name}"),
        }
    }
}

fn prop_hint(typed: &str) -> String {
    match closest(typed, Prop::KINDS.iter().copied()).filter(|_| !typed.contains('.')) {
        Some(kind) => format!("did you mean `{kind}`?"),
        None => format!(
            "give a file as its `model`, or use one of: {}",
            Prop::KINDS.join(", ")
        ),
    }
}

impl Scene {
    /// Finds the first value that is out of range. The path is not checked.
    pub fn check(&self) -> Result<(), SceneError> {
        if self.keys.len() > Self::MAX_ITEMS {
            return Err(SceneError::TooManySpeeds);
        } else if self.shots.len() > Self::MAX_ITEMS {
            return Err(SceneError::TooManyShots);
        } else if self.props.len() > Self::MAX_ITEMS {
            return Err(SceneError::TooManyProps);
        }
        within("", "seconds", self.seconds, 0.1..=Self::MAX_SECONDS)?;
        self.audience.check()?;
        for (index, key) in self.keys.iter().enumerate() {
            let table = &format!("speeds.{index}.");
            within(table, "time", key.time, TIMES)?;
            within(table, "speed", key.speed, -Key::MAX_SPEED..=Key::MAX_SPEED)?;
            within(table, "slide", key.slide, -720.0..=720.0)?;
        }
        for (index, shot) in self.shots.iter().enumerate() {
            let table = &format!("shots.{index}.");
            within(table, "time", shot.time, TIMES)?;
            place(table, "at", shot.at.to_array())?;
            within(table, "rise", shot.rise, -1000.0..=1000.0)?;
            within(table, "angle", shot.angle, ANGLES)?;
            within(table, "distance", shot.distance, 1.0..=1000.0)?;
            within(table, "height", shot.height, -0.5..=1000.0)?;
            within(table, "sweep", shot.sweep, ANGLES)?;
            within(table, "zoom", shot.zoom, 0.3..=10.0)?;
            match shot.aim {
                Aim::Car => {}
                Aim::Point(point) => place(table, "aim", point.to_array())?,
                Aim::Person(index) => within(
                    table,
                    "person",
                    index as f64 + 1.0,
                    1.0..=self.audience.size() as f64,
                )?,
            }
        }
        for (index, prop) in self.props.iter().enumerate() {
            if prop.kind.is_empty() == prop.model.is_none() {
                return Err(SceneError::KindOrModel(index));
            } else if prop.model.is_none() && !Prop::KINDS.contains(&prop.kind.as_str()) {
                let kind = prop.kind.clone();
                return Err(SceneError::UnknownProp { index, kind });
            }
            let table = &format!("props.{index}.");
            place(table, "at", prop.at)?;
            within(table, "scale", prop.scale, SCALES)?;
            within(table, "turn", prop.turn, ANGLES)?;
        }
        Ok(())
    }
}

impl Audience {
    fn check(&self) -> Result<(), SceneError> {
        let (crowd, outfits) = ("crowd.", f64::from(CastOptions::MAX_OUTFITS));
        for (list, length, most) in [
            ("models", self.models.len(), outfits as usize),
            ("spots", self.spots.len(), Scene::MAX_ITEMS),
            ("people", self.people.len(), Self::MAX_COUNT as usize),
        ] {
            if length > most {
                return Err(SceneError::TooManyInCrowd { list, most });
            }
        }
        within(
            crowd,
            "count",
            self.count.into(),
            0.0..=Self::MAX_COUNT.into(),
        )?;
        within(crowd, "from", self.from, TIMES)?;
        given(crowd, "cheer", self.cheer, TIMES)?;
        given(crowd, "outfits", self.cast.outfits, 1.0..=outfits)?;
        let (least, most) = switchback_track::StandCrowd::TRIANGLES.into_inner();
        given(
            crowd,
            "triangles",
            self.cast.triangles,
            least.into()..=most.into(),
        )?;
        given(crowd, "atlas", self.cast.atlas, 64.0..=4096.0)?;
        for (index, model) in self.models.iter().enumerate() {
            let table = &format!("crowd.models.{index}.");
            given(table, "height", model.height, 0.1..=20.0)?;
            within(table, "turn", model.turn, ANGLES)?;
        }
        for (index, spot) in self.spots.iter().enumerate() {
            let table = &format!("crowd.spots.{index}.");
            place(table, "at", spot.at)?;
            within(table, "radius", spot.radius, 0.1..=1000.0)?;
        }
        for (index, person) in self.people.iter().enumerate() {
            let table = &format!("crowd.people.{index}.");
            place(table, "at", person.at)?;
            given(table, "turn", person.turn, ANGLES)?;
            given(table, "phase", person.phase, 0.0..=60.0)?;
            given(table, "outfit", person.outfit, 1.0..=outfits)?;
        }
        Ok(())
    }
}

fn place(table: &str, name: &'static str, at: [f64; 3]) -> Result<(), SceneError> {
    at.into_iter()
        .try_for_each(|value| within(table, name, value, COORDINATES))
}

fn given(
    table: &str,
    name: &'static str,
    value: Option<impl Into<f64>>,
    range: RangeInclusive<f64>,
) -> Result<(), SceneError> {
    value.map_or(Ok(()), |value| within(table, name, value.into(), range))
}

fn within(
    table: &str,
    name: &'static str,
    value: f64,
    range: RangeInclusive<f64>,
) -> Result<(), SceneError> {
    if range.contains(&value) {
        return Ok(());
    }
    Err(SceneError::OutOfRange {
        table: table.to_owned(),
        name,
        value,
        least: *range.start(),
        most: *range.end(),
    })
}
