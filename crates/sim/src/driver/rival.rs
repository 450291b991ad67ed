use super::pace::Nerve;
use super::pilot::{Pilot, Style, pedals};
use crate::limits::Limits;
use crate::{Controls, Driver, Race};
use glam::Vec3;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};
use serde::Deserialize;
use switchback_track::FileError;
use switchback_track::text::Document;

const VERSION: u32 = 1;

/// How a rival drives.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RivalSpec {
    name: String,
    look_ahead: f32,
    look_time: f32,
    lane_spread: f32,
    correction: f32,
    separation: f32,
    cornering: f32,
    braking: f32,
    least_throttle: f32,
    most_throttle: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RivalFile {
    #[serde(rename = "version")]
    _version: u32,
    rival: Vec<RivalSpec>,
}

impl Default for RivalSpec {
    /// A quick and tidy driver.
    fn default() -> Self {
        Self {
            name: "rival".to_owned(),
            look_ahead: 5.0,
            look_time: 0.42,
            lane_spread: 0.5,
            correction: 0.5,
            separation: 0.9,
            cornering: 0.85,
            braking: 0.65,
            least_throttle: 0.1,
            most_throttle: 1.0,
        }
    }
}

impl RivalSpec {
    /// Reads a file of `[[rival]]` tables.
    pub fn list_from_toml(bytes: &[u8]) -> Result<Vec<Self>, FileError> {
        let document = &Document::new(bytes, VERSION)?;
        let file: RivalFile = document.read()?;
        for (index, spec) in file.rival.iter().enumerate() {
            let limits = Limits {
                document,
                table: &format!("rival.{index}"),
            };
            limits.number("look_ahead", spec.look_ahead, 2.0..=60.0, "m")?;
            limits.number("look_time", spec.look_time, 0.0..=2.0, "s")?;
            limits.number("lane_spread", spec.lane_spread, 0.0..=1.0, "")?;
            limits.number("correction", spec.correction, 0.0..=10.0, "m/s² a metre")?;
            limits.number("separation", spec.separation, 0.0..=5.0, "m")?;
            limits.number("cornering", spec.cornering, 0.1..=1.5, "")?;
            limits.number("braking", spec.braking, 0.1..=1.0, "")?;
            limits.number("most_throttle", spec.most_throttle, 0.1..=1.0, "")?;
            limits.number(
                "least_throttle",
                spec.least_throttle,
                0.0..=spec.most_throttle,
                "",
            )?;
        }
        Ok(file.rival)
    }

    /// What it is called.
    pub fn name(&self) -> &str {
        &self.name
    }
}

/// A driver that races any road unaided.
#[derive(Clone)]
pub struct Rival {
    style: Style,
    throttles: (f32, f32),
    pilot: Pilot,
}

impl Rival {
    /// `seed` picks its lane, and a slight edge or handicap in the corners.
    pub fn new(spec: RivalSpec, seed: u64) -> Self {
        let mut random = Pcg32::seed_from_u64(seed);
        let mut either_way = || random.next_u32() as f32 / u32::MAX as f32 * 2.0 - 1.0;
        let style = Style {
            look_ahead: spec.look_ahead,
            look_time: spec.look_time,
            lane: spec.lane_spread * either_way(),
            correction: spec.correction,
            separation: spec.separation,
            nerve: Nerve {
                cornering: spec.cornering * (1.0 + 0.02 * either_way()),
                braking: spec.braking,
            },
        };
        Self {
            style,
            throttles: (spec.least_throttle, spec.most_throttle),
            pilot: Pilot::default(),
        }
    }
}

impl Driver for Rival {
    fn drive(&mut self, race: &Race, car: usize, _: Controls) -> Controls {
        let (steer, spare) = self.pilot.guide(race, car, &self.style);
        let (throttle, brake) = pedals(spare);
        let (least, most) = self.throttles;
        let throttle = if brake > 0.0 {
            0.0
        } else {
            throttle.clamp(least, most)
        };
        Controls::new(throttle, brake, steer)
    }

    fn target(&self) -> Option<Vec3> {
        Some(self.pilot.target)
    }
}
