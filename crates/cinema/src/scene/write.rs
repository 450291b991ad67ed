//! Writes a scene file.

use super::{Audience, Light, Scene, VERSION};
use crate::{Activity, Aim, CharacterSpec, Person, Shot};
use switchback_track::text::TrackKeys;
use switchback_track::text::write::{number, numbers, rows};
use toml_edit::{Array, DocumentMut, InlineTable, Table, Value, value};

/// A row of some keys, and then of each number whose value is not its usual one.
fn row(keys: Vec<(&str, Value)>, optional: &[(&str, f64, f64)]) -> InlineTable {
    let unusual = optional.iter().filter(|(_, own, usual)| own != usual);
    let unusual = unusual.map(|&(key, own, _)| (key, number(own)));
    keys.into_iter().chain(unusual).collect()
}

fn shot(shot: &Shot) -> InlineTable {
    let usual = Shot::new(shot.time, shot.rig);
    let mut keys = vec![("time", number(shot.time)), ("rig", shot.rig.name().into())];
    if shot.rig.is_placed() || shot.at != usual.at {
        keys.push(("at", numbers(shot.at.to_array())));
    }
    match shot.aim {
        Aim::Car => {}
        Aim::Point(point) => keys.push(("aim", numbers(point.to_array()))),
        Aim::Person(index) => keys.push(("person", (index as i64 + 1).into())),
    }
    let optional = [
        ("rise", shot.rise, usual.rise),
        ("angle", shot.angle, usual.angle),
        ("distance", shot.distance, usual.distance),
        ("height", shot.height, usual.height),
        ("sweep", shot.sweep, usual.sweep),
        ("zoom", shot.zoom, usual.zoom),
    ];
    row(keys, &optional)
}

/// A model's path alone, unless there is more to say of it.
fn model(spec: &CharacterSpec) -> Value {
    if *spec == CharacterSpec::new(&spec.file) {
        return (&spec.file).into();
    }
    let mut keys = vec![("file", (&spec.file).into())];
    keys.extend(spec.height.map(|height| ("height", number(height))));
    for (activity, clip) in Activity::ALL.iter().zip(&spec.clips) {
        keys.extend(clip.as_ref().map(|clip| (activity.name(), clip.into())));
    }
    let lists = |lists: &Vec<Vec<String>>| lists.iter().map(Array::from_iter).collect();
    keys.extend(spec.parts.as_ref().map(|parts| ("parts", lists(parts))));
    row(keys, &[("turn", spec.turn, 0.0)]).into()
}

fn person(person: &Person) -> InlineTable {
    let keys = [
        ("at", Some(numbers(person.at))),
        ("turn", person.turn.map(number)),
        ("clip", person.clip.map(|clip| clip.name().into())),
        ("phase", person.phase.map(number)),
        ("outfit", person.outfit.map(|outfit| number(outfit.into()))),
    ];
    keys.into_iter()
        .filter_map(|(key, own)| Some((key, own?)))
        .collect()
}

fn crowd(audience: &Audience) -> Table {
    let (cast, count) = (audience.cast, |count: u32| number(count.into()));
    let keys = [
        ("count", Some(count(audience.count))),
        ("from", Some(number(audience.from))),
        ("cheer", audience.cheer.map(number)),
        (
            "clip",
            (audience.clip != Activity::Idle).then(|| audience.clip.name().into()),
        ),
        (
            "models",
            (!audience.models.is_empty()).then(|| audience.models.iter().map(model).collect()),
        ),
        ("outfits", cast.outfits.map(count)),
        ("triangles", cast.triangles.map(count)),
        ("atlas", cast.atlas.map(count)),
    ];
    let mut table = Table::from_iter(keys.into_iter().filter_map(|(key, own)| Some((key, own?))));
    if !audience.spots.is_empty() {
        let spots = audience.spots.iter();
        let spots = spots.map(|spot| {
            row(
                vec![("at", numbers(spot.at)), ("radius", number(spot.radius))],
                &[],
            )
        });
        rows(&mut table, "", "spots", spots);
    }
    if !audience.people.is_empty() {
        rows(&mut table, "", "people", audience.people.iter().map(person));
    }
    table
}

impl Scene {
    /// The text of a scene file that gives exactly this scene.
    pub fn to_toml(&self) -> String {
        let mut file = DocumentMut::new();
        file["version"] = value(i64::from(VERSION));
        file["name"] = value(&self.layout.name);
        file["seconds"] = value(number(self.seconds));
        file["light"] = value(match self.light {
            Light::Day => "day",
            Light::Dusk => "dusk",
        });
        if let Some(car) = &self.car {
            file["car"] = value(car);
        }
        if !self.dressing {
            file["dressing"] = value(false);
        }
        let speeds = self.keys.iter().map(|key| {
            let keys = vec![("time", number(key.time)), ("speed", number(key.speed))];
            row(keys, &[("slide", key.slide, 0.0)])
        });
        rows(&mut file, "\n", "speeds", speeds);
        rows(&mut file, "\n", "shots", self.shots.iter().map(shot));
        if !self.props.is_empty() {
            let props = self.props.iter().map(|prop| {
                let (key, name) = prop
                    .model
                    .as_ref()
                    .map_or(("kind", &prop.kind), |file| ("model", file));
                let keys = vec![(key, name.into()), ("at", numbers(prop.at))];
                row(
                    keys,
                    &[("turn", prop.turn, 0.0), ("scale", prop.scale, 1.0)],
                )
            });
            rows(&mut file, "\n", "props", props);
        }
        if self.audience != Audience::default() {
            file["crowd"] = crowd(&self.audience).into();
        }
        let mut path = Table::new();
        TrackKeys::write(&self.layout, &mut path);
        file["path"] = path.into();
        file.to_string()
    }
}
