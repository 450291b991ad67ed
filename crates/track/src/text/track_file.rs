//! The track file: TOML that a person can write.

use crate::road::track::{one_line, round, within};
use crate::text::{Document, write};
use crate::{FileError, Layout, Point, StandCrowd, Surface, Theme, Track, TrackError};
use serde::Deserialize;
use toml_edit::{DocumentMut, InlineTable, Table, value};

const VERSION: u32 = 1;

/// The keys of a track file, which may also be a table in another kind of file.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TrackKeys {
    #[serde(rename = "version")]
    _version: Option<u32>,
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
    #[serde(default)]
    crowd: StandCrowd,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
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
        Self::new(document.read::<TrackKeys>()?.unchecked(&document, "")?)
            .map_err(|error| placed(&document, "", error))
    }

    /// The text of a track file that gives exactly this track.
    pub fn to_toml(&self) -> String {
        self.layout().to_toml()
    }
}

fn placed(document: &Document, table: &str, error: TrackError) -> FileError {
    let key = error.key().unwrap_or_default();
    match error.point {
        Some(index) => document.fault(
            &format!("{table}points.{index}.{key}"),
            format!("point {}: {error}", index + 1),
        ),
        None => document.fault(&format!("{table}{key}"), error.to_string()),
    }
}

impl Layout {
    /// Reads a track file whose values are sound, though its points may not yet make a road.
    pub fn from_toml(bytes: &[u8]) -> Result<Self, FileError> {
        let document = Document::new(bytes, VERSION)?;
        document.read::<TrackKeys>()?.layout(&document, "")
    }

    /// The text of the layout's track file.
    pub fn to_toml(&self) -> String {
        let mut file = DocumentMut::new();
        file["version"] = value(i64::from(VERSION));
        file["name"] = value(&self.name);
        TrackKeys::write(self, &mut file);
        file.to_string()
    }
}

impl TrackKeys {
    /// The layout that the keys give. `table` is where they are in the document, as in `path.`, or
    /// nothing for its top.
    pub fn layout(self, document: &Document, table: &str) -> Result<Layout, FileError> {
        self.unchecked(document, table)?
            .rounded()
            .map_err(|error| placed(document, table, error))
    }

    fn unchecked(self, document: &Document, table: &str) -> Result<Layout, FileError> {
        let width = self.width.unwrap_or(Point::DEFAULT_WIDTH);
        within("width", width, Point::WIDTHS)
            .map_err(|error| document.fault(&format!("{table}width"), error.to_string()))?;

        let (most, crowd) = (StandCrowd::MAX_OUTFITS, &self.crowd);
        for (key, count, range) in [
            ("models", u32::try_from(crowd.models.len()).ok(), 0..=most),
            ("outfits", crowd.outfits, 1..=most),
            ("triangles", crowd.triangles, StandCrowd::TRIANGLES),
        ] {
            if count.is_some_and(|count| !range.contains(&count)) {
                let cause = format!(
                    "a crowd has from {} to {} {key}",
                    range.start(),
                    range.end()
                );
                return Err(document.fault(&format!("{table}crowd.{key}"), cause));
            }
        }

        let mut points = Vec::new();
        for (index, entry) in self.points.iter().enumerate() {
            let fault = |cause: &str| document.fault(&format!("{table}points.{index}"), cause);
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
                surface: entry.surface.or(self.surface).unwrap_or_default(),
                gap: entry.gap,
                barriers: entry.barriers.or(self.barriers).unwrap_or(true),
                ..Point::new(x, y, z)
            });
        }
        Ok(Layout {
            name: match self.name.contains(char::is_control) {
                true => one_line(&self.name),
                false => self.name,
            },
            closed: self.closed.unwrap_or(true),
            verge: self.verge.unwrap_or(Layout::DEFAULT_VERGE),
            theme: self.theme,
            crowd: self.crowd,
            points,
        })
    }

    /// Adds all of a layout's keys but its name to a table.
    pub fn write(layout: &Layout, table: &mut Table) {
        let even = |point: &Point| (point.left == point.right).then_some(point.left * 2.0);
        let first = layout.points.first();
        let width = first.and_then(even).unwrap_or(Point::DEFAULT_WIDTH);
        table["closed"] = value(layout.closed);
        table["width"] = value(write::number(width));
        table["verge"] = value(write::number(layout.verge));
        table["theme"] = value(layout.theme.name());
        if layout.crowd != StandCrowd::default() {
            let mut crowd = InlineTable::new();
            crowd.insert("models", layout.crowd.models.iter().collect());
            for (key, count) in [
                ("outfits", layout.crowd.outfits),
                ("triangles", layout.crowd.triangles),
            ] {
                crowd.extend(count.map(|count| (key, i64::from(count))));
            }
            table["crowd"] = value(crowd);
        }

        let row = |point: &Point| {
            let mut keys = vec![("at", write::numbers(point.position.to_array()))];
            match even(point) {
                Some(own) if own == width => {}
                Some(own) => keys.push(("width", write::number(round(own, 1000.0)))),
                None => {
                    keys.push(("left", write::number(point.left)));
                    keys.push(("right", write::number(point.right)));
                }
            }
            if point.bank != 0.0 {
                keys.push(("bank", write::number(point.bank)));
            }
            if point.surface != Surface::default() {
                keys.push(("surface", point.surface.name().into()));
            }
            if point.gap {
                keys.push(("gap", true.into()));
            }
            if !point.barriers {
                keys.push(("barriers", false.into()));
            }
            InlineTable::from_iter(keys)
        };
        let comment = "\n# `at` is [x, height, z] in metres.\n";
        write::rows(table, comment, "points", layout.points.iter().map(row));
    }
}
