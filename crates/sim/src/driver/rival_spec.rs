//! How a rival drives, as data.

use crate::car::limits::Limits;
use serde::Deserialize;
use switchback_track::FileError;
use switchback_track::text::{Document, closest};

const VERSION: u32 = 1;
/// The most characters in a rival's name.
const MAX_NAME: usize = 60;

/// The driving style of a level of skill, or of one named rival.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RivalSpec {
    name: String,
    /// For a named rival, the level that it is made from.
    #[serde(skip)]
    level: Option<String>,
    #[serde(skip)]
    colour: Option<u32>,
    #[serde(skip)]
    car: Option<String>,
    pub(super) look_ahead: f32,
    pub(super) look_time: f32,
    pub(super) lane_spread: f32,
    pub(super) correction: f32,
    pub(super) separation: f32,
    pub(super) cornering: f32,
    pub(super) braking: f32,
    pub(super) daring: f32,
    pub(super) drifting: f32,
    pub(super) aggression: f32,
    pub(super) mistakes: f32,
    #[serde(default = "usual_timing")]
    pub(super) timing: f32,
    #[serde(default = "usual_patience")]
    pub(super) patience: f32,
    pub(super) least_throttle: f32,
    pub(super) most_throttle: f32,
}

fn usual_timing() -> f32 {
    0.1
}

fn usual_patience() -> f32 {
    0.7
}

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
    fn spec(self, levels: &[RivalSpec], limits: &Limits) -> Result<RivalSpec, FileError> {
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

impl Default for RivalSpec {
    /// A quick and tidy driver.
    fn default() -> Self {
        Self {
            name: "rival".to_owned(),
            level: None,
            colour: None,
            car: None,
            look_ahead: 5.0,
            look_time: 0.36,
            lane_spread: 0.08,
            correction: 1.0,
            separation: 0.9,
            cornering: 0.87,
            braking: 0.7,
            daring: 1.0,
            drifting: 0.5,
            aggression: 0.3,
            mistakes: 0.0,
            timing: usual_timing(),
            patience: usual_patience(),
            least_throttle: 0.1,
            most_throttle: 1.0,
        }
    }
}

impl RivalSpec {
    /// A driver who drives as this one does, under another's name and colour.
    pub fn with_name_of(&self, other: &Self) -> Self {
        Self {
            name: other.name.clone(),
            level: Some(self.level().to_owned()),
            colour: other.colour,
            ..self.clone()
        }
    }

    /// The colours that a rival's file can give by name, each with its 0xRRGGBB.
    pub const COLOURS: [(&str, u32); 12] = [
        ("red", 0xf23d2b),
        ("orange", 0xff8a1a),
        ("yellow", 0xffc814),
        ("green", 0x17c46b),
        ("cyan", 0x14cfe0),
        ("blue", 0x1f6fff),
        ("purple", 0x9a4dff),
        ("pink", 0xff6fb5),
        ("brown", 0x8a5a2b),
        ("white", 0xf7f4ec),
        ("grey", 0x8a90a0),
        ("black", 0x1c1e26),
    ];

    /// Reads a file's `[[level]]` tables, and then its `[[rival]]` tables.
    pub fn list_from_toml(bytes: &[u8]) -> Result<Vec<Self>, FileError> {
        let document = &Document::new(bytes, VERSION)?;
        let LevelsFile {
            level: mut specs,
            rival,
            ..
        } = document.read()?;
        for (index, spec) in specs.iter().enumerate() {
            spec.check(&Limits {
                document,
                table: &format!("level.{index}"),
            })?;
        }
        let levels = specs.len();
        for (index, character) in rival.into_iter().enumerate() {
            let table = &format!("rival.{index}");
            specs.push(character.spec(&specs[..levels], &Limits { document, table })?);
        }
        Ok(specs)
    }

    /// Reads the file of one rival, whose level is among `levels`.
    pub fn from_toml(bytes: &[u8], levels: &[Self]) -> Result<Self, FileError> {
        let document = &Document::new(bytes, VERSION)?;
        let character: Character = document.read()?;
        character.spec(
            levels,
            &Limits {
                document,
                table: "",
            },
        )
    }

    /// The colour that its file gives it, as 0xRRGGBB.
    pub fn colour(&self) -> Option<u32> {
        self.colour
    }

    /// The car that its file names.
    pub fn car(&self) -> Option<&str> {
        self.car.as_deref()
    }

    /// Each key of a level, with its value for this rival.
    pub fn values(&self) -> [(&'static str, f32); 15] {
        [
            ("look_ahead", self.look_ahead),
            ("look_time", self.look_time),
            ("lane_spread", self.lane_spread),
            ("correction", self.correction),
            ("separation", self.separation),
            ("cornering", self.cornering),
            ("braking", self.braking),
            ("daring", self.daring),
            ("drifting", self.drifting),
            ("aggression", self.aggression),
            ("mistakes", self.mistakes),
            ("timing", self.timing),
            ("patience", self.patience),
            ("least_throttle", self.least_throttle),
            ("most_throttle", self.most_throttle),
        ]
    }

    /// Metres of air that it keeps beside other cars: its separation, less for its aggression.
    pub fn clearance(&self) -> f32 {
        self.separation * (1.0 - 0.3 * self.aggression)
    }

    /// The name of the level or the rival.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The name of its level, which for a level is its own.
    pub fn level(&self) -> &str {
        self.level.as_deref().unwrap_or(&self.name)
    }

    fn check(&self, limits: &Limits) -> Result<(), FileError> {
        limits.number("look_ahead", self.look_ahead, 2.0..=60.0, "m")?;
        limits.number("look_time", self.look_time, 0.0..=2.0, "s")?;
        limits.number("correction", self.correction, 0.0..=10.0, "m/s² a metre")?;
        limits.number("separation", self.separation, 0.0..=5.0, "m")?;
        limits.number("timing", self.timing, 0.0..=0.5, "s")?;
        limits.number("cornering", self.cornering, 0.1..=1.5, "")?;
        for (key, value) in [
            ("braking", self.braking),
            ("daring", self.daring),
            ("most_throttle", self.most_throttle),
        ] {
            limits.number(key, value, 0.1..=1.0, "")?;
        }
        for (key, value) in [
            ("lane_spread", self.lane_spread),
            ("drifting", self.drifting),
            ("aggression", self.aggression),
            ("mistakes", self.mistakes),
            ("patience", self.patience),
        ] {
            limits.number(key, value, 0.0..=1.0, "")?;
        }
        limits.number(
            "least_throttle",
            self.least_throttle,
            0.0..=self.most_throttle,
            "",
        )
    }
}
