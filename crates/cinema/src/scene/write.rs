//! Writes a scene file.

use super::{Audience, Light, Scene, VERSION};
use crate::Shot;
use switchback_track::text::TrackKeys;

/// Each key whose value is not its usual one, after a comma.
fn unusual(values: &[(&str, f64, f64)]) -> String {
    values
        .iter()
        .filter(|(_, own, usual)| own != usual)
        .map(|(key, own, _)| format!(", {key} = {own}"))
        .collect()
}

fn list(name: &str, rows: impl Iterator<Item = String>) -> String {
    format!(
        "\n{name} = [\n{}]\n",
        rows.map(|row| format!("    {{ {row} }},\n"))
            .collect::<String>()
    )
}

fn shot(shot: &Shot) -> String {
    let (usual, [x, y, z]) = (Shot::new(shot.time, shot.rig), shot.at.to_array());
    let at = if shot.rig.is_placed() || shot.at != usual.at {
        format!(", at = [{x}, {y}, {z}]")
    } else {
        String::new()
    };
    let rest = unusual(&[
        ("rise", shot.rise, usual.rise),
        ("angle", shot.angle, usual.angle),
        ("distance", shot.distance, usual.distance),
        ("height", shot.height, usual.height),
        ("sweep", shot.sweep, usual.sweep),
        ("zoom", shot.zoom, usual.zoom),
    ]);
    format!(
        "time = {}, rig = \"{}\"{at}{rest}",
        shot.time,
        shot.rig.name()
    )
}

impl Scene {
    /// The text of a scene file that gives exactly this scene.
    pub fn to_toml(&self) -> String {
        let light = match self.light {
            Light::Day => "day",
            Light::Dusk => "dusk",
        };
        let name = toml::Value::from(self.layout.name.as_str());
        let mut text = format!(
            "version = {VERSION}\nname = {name}\nseconds = {}\nlight = \"{light}\"\n",
            self.seconds
        );
        text += &list(
            "speeds",
            self.keys.iter().map(|key| {
                format!(
                    "time = {}, speed = {}{}",
                    key.time,
                    key.speed,
                    unusual(&[("slide", key.slide, 0.0)])
                )
            }),
        );
        text += &list("shots", self.shots.iter().map(shot));
        if !self.props.is_empty() {
            text += &list(
                "props",
                self.props.iter().map(|prop| {
                    let [x, y, z] = prop.at;
                    format!(
                        "kind = {}, at = [{x}, {y}, {z}]{}",
                        toml::Value::from(&*prop.kind),
                        unusual(&[("turn", prop.turn, 0.0)])
                    )
                }),
            );
        }
        if self.audience != Audience::default() {
            text += &format!(
                "\n[crowd]\ncount = {}\nfrom = {}\n",
                self.audience.count, self.audience.from
            );
            text.extend(self.audience.cheer.map(|time| format!("cheer = {time}\n")));
        }
        text + "\n[path]\n" + &TrackKeys::text(&self.layout)
    }
}
