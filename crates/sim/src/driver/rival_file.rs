//! Rivals' files: the list of levels, and named rivals that are made from a level.

use crate::car::limits::Limits;
use crate::{RivalSpec, SpecError};
use serde::Deserialize;
use switchback_track::FileError;
use switchback_track::text::{Document, closest};

const VERSION: u32 = 1;
/// The most characters in a rival's name.
const MAX_NAME: usize = 60;

/// A named rival: a level, and whatever it does differently. It is a `[[rival]]` table, or a file.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Character {
    #[serde(rename = "version")]
    _version: Option<u32>,
    name: String,
    level: String,
    car: Option<String>,
    #[serde(alias = "color")]
    colour: Option<String>,
    pace: Option<f32>,
    look_ahead: Option<f32>,
    look_time: Option<f32>,
    lane_spread: Option<f32>,
    correction: Option<f32>,
    separation: Option<f32>,
    cornering: Option<f32>,
    braking: Option<f32>,
    daring: Option<f32>,
    drifting: Option<f32>,
    aggression: Option<f32>,
    mistakes: Option<f32>,
    timing: Option<f32>,
    patience: Option<f32>,
    least_throttle: Option<f32>,
    most_throttle: Option<f32>,
}

impl Character {
    fn spec(self, levels: &[RivalSpec], limits: &Limits) -> Result<RivalSpec, SpecError> {
        let name = self.name.trim();
        if name.is_empty() || name.chars().count() > MAX_NAME || name.contains(char::is_control) {
            let cause = format!("must be one line of 1 to {MAX_NAME} characters");
            return Err(limits.fault("name", &cause));
        }
        let is_it = |level: &&RivalSpec| level.name.eq_ignore_ascii_case(self.level.trim());
        let Some(level) = levels.iter().find(is_it) else {
            let names: Vec<&str> = levels.iter().map(RivalSpec::name).collect();
            let cure = match closest(&self.level, names.iter().copied()) {
                Some(name) => format!("did you mean `{name}`?"),
                None => format!("use one of: {}", names.join(", ")),
            };
            return Err(limits.fault("level", &format!("is not a level; {cure}")));
        };
        let colour = self.colour.as_deref().map(|text| {
            colour(text).ok_or_else(|| {
                let names = RivalSpec::COLOURS.map(|(name, _)| name).join(", ");
                let cause =
                    format!("is not a colour; write it as \"#ff8800\", or use one of: {names}");
                limits.fault("colour", &cause)
            })
        });
        let pace = self.pace.unwrap_or(1.0);
        limits.number("pace", pace, 0.5..=1.1, "")?;
        let most_throttle = self.most_throttle.unwrap_or(level.most_throttle);
        let spec = RivalSpec {
            name: name.to_owned(),
            level: Some(level.name.clone()),
            colour: colour.transpose()?,
            car: self
                .car
                .map(|car| car.trim().to_owned())
                .filter(|car| !car.is_empty()),
            look_ahead: self.look_ahead.unwrap_or(level.look_ahead),
            look_time: self.look_time.unwrap_or(level.look_time),
            lane_spread: self.lane_spread.unwrap_or(level.lane_spread),
            correction: self.correction.unwrap_or(level.correction),
            separation: self.separation.unwrap_or(level.separation),
            cornering: self.cornering.unwrap_or(level.cornering * pace),
            braking: self.braking.unwrap_or((level.braking * pace).min(1.0)),
            daring: self.daring.unwrap_or(level.daring),
            drifting: self.drifting.unwrap_or(level.drifting),
            aggression: self.aggression.unwrap_or(level.aggression),
            mistakes: self.mistakes.unwrap_or(level.mistakes),
            timing: self.timing.unwrap_or(level.timing),
            patience: self.patience.unwrap_or(level.patience),
            least_throttle: self.least_throttle.unwrap_or(level.least_throttle),
            // A level's own limit gives way to a higher least.
            most_throttle: match (self.most_throttle, self.least_throttle) {
                (None, Some(least)) if least <= 1.0 => most_throttle.max(least),
                _ => most_throttle,
            },
        };
        spec.check(limits)?;
        Ok(spec)
    }
}

/// A name from [`RivalSpec::COLOURS`], or three or six hexadecimal digits, as 0xRRGGBB.
fn colour(text: &str) -> Option<u32> {
    let text = text.trim().to_lowercase().replace("gray", "grey");
    let digits = text.trim_start_matches('#').trim_start_matches("0x");
    let named = RivalSpec::COLOURS.iter().find(|(name, _)| *name == text);
    let digits = match digits.len() {
        _ if !digits.chars().all(|digit| digit.is_ascii_hexdigit()) => {
            return named.map(|own| own.1);
        }
        3 => digits.chars().flat_map(|digit| [digit; 2]).collect(),
        6 => digits.to_owned(),
        _ => return None,
    };
    u32::from_str_radix(&digits, 16).ok()
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LevelsFile {
    #[serde(rename = "version")]
    _version: u32,
    level: Vec<RivalSpec>,
    #[serde(default)]
    rival: Vec<Character>,
}

impl RivalSpec {
    /// Reads a file's `[[level]]` tables, and then its `[[rival]]` tables.
    pub fn list_from_toml(bytes: &[u8]) -> Result<Vec<Self>, FileError> {
        let document = &Document::new(bytes, VERSION)?;
        let LevelsFile {
            level: mut specs,
            rival,
            ..
        } = document.read()?;
        for (index, spec) in specs.iter().enumerate() {
            let table = &format!("level.{index}");
            spec.check(&Limits { table })
                .map_err(|error| error.placed_in(document))?;
        }
        let levels = specs.len();
        for (index, character) in rival.into_iter().enumerate() {
            let table = &format!("rival.{index}");
            let spec = character.spec(&specs[..levels], &Limits { table });
            specs.push(spec.map_err(|error| error.placed_in(document))?);
        }
        Ok(specs)
    }

    /// Reads the file of one rival, whose level is among `levels`.
    pub fn from_toml(bytes: &[u8], levels: &[Self]) -> Result<Self, FileError> {
        let document = &Document::new(bytes, VERSION)?;
        let character: Character = document.read()?;
        let spec = character.spec(levels, &Limits { table: "" });
        spec.map_err(|error| error.placed_in(document))
    }
}
