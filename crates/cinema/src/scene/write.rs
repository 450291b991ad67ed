//! Writes a scene file.

use super::{Audience, Light, Scene, VERSION};
use crate::Shot;
use switchback_track::text::TrackKeys;
use switchback_track::text::write::{number, numbers, rows};
use toml_edit::{DocumentMut, InlineTable, Table, Value, value};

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
        let speeds = self.keys.iter().map(|key| {
            let keys = vec![("time", number(key.time)), ("speed", number(key.speed))];
            row(keys, &[("slide", key.slide, 0.0)])
        });
        rows(&mut file, "\n", "speeds", speeds);
        rows(&mut file, "\n", "shots", self.shots.iter().map(shot));
        if !self.props.is_empty() {
            let props = self.props.iter().map(|prop| {
                let keys = vec![("kind", (&prop.kind).into()), ("at", numbers(prop.at))];
                row(keys, &[("turn", prop.turn, 0.0)])
            });
            rows(&mut file, "\n", "props", props);
        }
        if self.audience != Audience::default() {
            let mut crowd = Table::new();
            crowd["count"] = value(self.audience.count as i64);
            crowd["from"] = value(number(self.audience.from));
            if let Some(time) = self.audience.cheer {
                crowd["cheer"] = value(number(time));
            }
            file["crowd"] = crowd.into();
        }
        let mut path = Table::new();
        TrackKeys::write(&self.layout, &mut path);
        file["path"] = path.into();
        file.to_string()
    }
}
