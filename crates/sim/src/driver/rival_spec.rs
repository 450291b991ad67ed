//! How a rival drives, as data.

use crate::SpecError;
use crate::car::limits::Limits;

/// The driving style of a level of skill, or of one named rival.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "files", derive(serde::Deserialize))]
#[cfg_attr(feature = "files", serde(deny_unknown_fields))]
pub struct RivalSpec {
    pub(super) name: String,
    /// For a named rival, the level that it is made from.
    #[cfg_attr(feature = "files", serde(skip))]
    pub(super) level: Option<String>,
    #[cfg_attr(feature = "files", serde(skip))]
    pub(super) colour: Option<u32>,
    #[cfg_attr(feature = "files", serde(skip))]
    pub(super) car: Option<String>,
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
    #[cfg_attr(feature = "files", serde(default = "usual_timing"))]
    pub(super) timing: f32,
    #[cfg_attr(feature = "files", serde(default = "usual_patience"))]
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
        self.clone().values_mut().map(|(key, value)| (key, *value))
    }

    /// This rival with another value for one key of its file, such as `cornering`.
    pub fn with(mut self, key: &str, value: f32) -> Result<Self, SpecError> {
        let limits = Limits { table: "" };
        let own = self.values_mut().into_iter().find(|own| own.0 == key);
        let Some((_, own)) = own else {
            let keys = self.values().map(|(key, _)| key).join(", ");
            return Err(limits.fault(key, &format!("is not a rival's key; use one of: {keys}")));
        };
        *own = value;
        self.check(&limits)?;
        Ok(self)
    }

    fn values_mut(&mut self) -> [(&'static str, &mut f32); 15] {
        [
            ("look_ahead", &mut self.look_ahead),
            ("look_time", &mut self.look_time),
            ("lane_spread", &mut self.lane_spread),
            ("correction", &mut self.correction),
            ("separation", &mut self.separation),
            ("cornering", &mut self.cornering),
            ("braking", &mut self.braking),
            ("daring", &mut self.daring),
            ("drifting", &mut self.drifting),
            ("aggression", &mut self.aggression),
            ("mistakes", &mut self.mistakes),
            ("timing", &mut self.timing),
            ("patience", &mut self.patience),
            ("least_throttle", &mut self.least_throttle),
            ("most_throttle", &mut self.most_throttle),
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

    pub(super) fn check(&self, limits: &Limits) -> Result<(), SpecError> {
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
