//! The track file: TOML that a person can write.

use crate::text::Document;
use crate::track::{round, within};
use crate::{FileError, Layout, Point, Surface, Theme, Track, TrackError};
use serde::Deserialize;

const VERSION: u32 = 1;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TrackFile {
    #[serde(rename = "version")]
    _version: u32,
    #[serde(default)]
    name: String,
    closed: Option<bool>,
    width: Option<f64>,
    verge: Option<f64>,
    #[serde(default)]
    theme: Theme,
    surface: Option<Surface>,
    barriers: Option<bool>,
    #[serde(default)]
    points: Vec<PointEntry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a point such as { at = [0, 0, 0] }")]
struct PointEntry {
    at: Vec<f64>,
    width: Option<f64>,
    left: Option<f64>,
    right: Option<f64>,
    #[serde(default)]
    bank: f64,
    surface: Option<Surface>,
    #[serde(default)]
    gap: bool,
    barriers: Option<bool>,
}

impl Track {
    /// Reads a track file.
    pub fn from_toml(bytes: &[u8]) -> Result<Self, FileError> {
        let document = Document::new(bytes, VERSION)?;
        Self::new(Layout::read(&document)?).map_err(|error| placed(&document, error))
    }

    /// The text of a track file that gives exactly this track.
    pub fn to_toml(&self) -> String {
        self.layout().to_toml()
    }
}

fn placed(document: &Document, error: TrackError) -> FileError {
    let key = error.key.unwrap_or_default();
    match error.point {
        Some(index) => document.fault(
            &format!("points.{index}.{key}"),
            format!("point {}: {error}", index + 1),
        ),
        None => document.fault(key, error.cause),
    }
}

impl Layout {
    /// Reads a track file whose values are sound, though its points may not yet make a road.
    pub fn from_toml(bytes: &[u8]) -> Result<Self, FileError> {
        let document = Document::new(bytes, VERSION)?;
        Self::read(&document)?
            .rounded()
            .map_err(|error| placed(&document, error))
    }

    fn read(document: &Document) -> Result<Self, FileError> {
        let file: TrackFile = document.read()?;
        let width = file.width.unwrap_or(Point::DEFAULT_WIDTH);
        within("the width", width, Point::WIDTHS, "m", "width")
            .map_err(|error| document.fault("width", error.cause))?;

        let mut points = Vec::new();
        for (index, entry) in file.points.iter().enumerate() {
            let fault = |cause: &str| document.fault(&format!("points.{index}"), cause);
            let [x, y, z] = entry.at[..] else {
                return Err(fault("`at` takes three numbers: [x, height, z]"));
            };
            if entry.width.is_some() && entry.left.or(entry.right).is_some() {
                return Err(fault(
                    "give either `width`, or `left` and `right`, not both",
                ));
            }
            let half = entry.width.unwrap_or(width) / 2.0;
            points.push(Point {
                left: entry.left.unwrap_or(half),
                right: entry.right.unwrap_or(half),
                bank: entry.bank,
                surface: entry.surface.or(file.surface).unwrap_or_default(),
                gap: entry.gap,
                barriers: entry.barriers.or(file.barriers).unwrap_or(true),
                ..Point::new(x, y, z)
            });
        }
        Ok(Self {
            name: file.name,
            closed: file.closed.unwrap_or(true),
            verge: file.verge.unwrap_or(Self::DEFAULT_VERGE),
            theme: file.theme,
            points,
        })
    }

    /// The text of its track file.
    pub fn to_toml(&self) -> String {
        let even = |point: &Point| (point.left == point.right).then_some(point.left * 2.0);
        let width = self
            .points
            .first()
            .and_then(even)
            .unwrap_or(Point::DEFAULT_WIDTH);

        let mut text = format!(
            "version = {VERSION}\nname = {}\nclosed = {}\nwidth = {width}\nverge = {}\ntheme = \"{}\"\n\n\
             # `at` is [x, height, z] in metres.\npoints = [\n",
            toml::Value::from(self.name.as_str()),
            self.closed,
            self.verge,
            self.theme.name(),
        );
        for point in &self.points {
            let [x, y, z] = point.position.to_array();
            let mut keys = vec![format!("at = [{x}, {y}, {z}]")];
            match even(point) {
                Some(own) if own == width => {}
                Some(own) => keys.push(format!("width = {}", round(own, 1000.0))),
                None => keys.push(format!("left = {}, right = {}", point.left, point.right)),
            }
            if point.bank != 0.0 {
                keys.push(format!("bank = {}", point.bank));
            }
            if point.surface != Surface::default() {
                keys.push(format!("surface = \"{}\"", point.surface.name()));
            }
            if point.gap {
                keys.push("gap = true".to_owned());
            }
            if !point.barriers {
                keys.push("barriers = false".to_owned());
            }
            text += &format!("    {{ {} }},\n", keys.join(", "));
        }
        text + "]\n"
    }
}
