//! The track file: TOML that a person can write.

use super::part_keys::{self, HazardKeys, HillKeys, ProofKeys, PropKeys, SideRoadKeys};
use super::point_keys::{self, PointKeys, Usual};
use crate::road::track::one_line;
use crate::text::{Document, write};
use crate::{
    Edge, FileError, Layout, StandCrowd, Surface, Theme, TimeOfDay, Track, TrackError, Weather,
};
use serde::Deserialize;
use toml_edit::{DocumentMut, InlineTable, Table, value};

const VERSION: u32 = 2;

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
    points: Vec<PointKeys>,
    #[serde(default)]
    crowd: StandCrowd,
    edge: Option<Edge>,
    #[serde(default)]
    weather: Weather,
    #[serde(default)]
    time: TimeOfDay,
    seed: Option<u32>,
    #[serde(default)]
    side_roads: Vec<SideRoadKeys>,
    #[serde(default)]
    hazards: Vec<HazardKeys>,
    #[serde(default)]
    hills: Vec<HillKeys>,
    #[serde(default)]
    props: Vec<PropKeys>,
    #[serde(default)]
    author: String,
    proof: Option<ProofKeys>,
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
    match error.part() {
        Some(part) => document.fault(
            &format!("{table}{}.{key}", part.path()),
            format!("{part}: {error}"),
        ),
        None if matches!(key, "time" | "car") => {
            document.fault(&format!("{table}proof.{key}"), error.to_string())
        }
        None => document.fault(&format!("{table}{key}"), error.to_string()),
    }
}

/// Reads each of a list's keys. `path` is where the list is in the document.
fn each<K, T>(
    document: &Document,
    path: &str,
    list: &[K],
    read: fn(&K) -> Result<T, &'static str>,
) -> Result<Vec<T>, FileError> {
    let one = |(index, keys)| {
        read(keys).map_err(|cause| document.fault(&format!("{path}.{index}"), cause))
    };
    list.iter().enumerate().map(one).collect()
}

impl Layout {
    /// Reads a track file whose values are sound, though its points may not yet make a road.
    pub fn from_toml(bytes: &[u8]) -> Result<Self, FileError> {
        let document = Document::new(bytes, VERSION)?;
        document.read::<TrackKeys>()?.layout(&document, "")
    }

    /// The text of the layout's track file, in the first version that can hold it.
    pub fn to_toml(&self) -> String {
        let mut file = DocumentMut::new();
        file["version"] = value(if self.fits_version_1() {
            1
        } else {
            i64::from(VERSION)
        });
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

        let usual = Usual {
            width: self.width.unwrap_or(Usual::default().width),
            surface: self.surface.unwrap_or_default(),
            edge: point_keys::edge_of(self.edge, self.barriers, Edge::default()),
        };
        let side_roads = self.side_roads.iter().enumerate().map(|(index, keys)| {
            keys.read(document, &format!("{table}side_roads.{index}."), usual)
        });
        let proof = self.proof.as_ref().map(ProofKeys::read).transpose();
        Ok(Layout {
            name: one_line(&self.name),
            closed: self.closed.unwrap_or(true),
            verge: self.verge.unwrap_or(Layout::DEFAULT_VERGE),
            theme: self.theme,
            points: point_keys::read(document, table, &self.points, usual)?,
            side_roads: side_roads.collect::<Result<_, _>>()?,
            hazards: each(
                document,
                &format!("{table}hazards"),
                &self.hazards,
                HazardKeys::read,
            )?,
            weather: self.weather,
            time: self.time,
            seed: self.seed,
            hills: each(
                document,
                &format!("{table}hills"),
                &self.hills,
                HillKeys::read,
            )?,
            props: each(
                document,
                &format!("{table}props"),
                &self.props,
                PropKeys::read,
            )?,
            author: one_line(&self.author),
            proof: proof.map_err(|cause| document.fault(&format!("{table}proof.ghost"), cause))?,
            crowd: self.crowd,
        })
    }

    /// Adds all of a layout's keys but its name to a table.
    pub fn write(layout: &Layout, table: &mut Table) {
        if !layout.author.is_empty() {
            table["author"] = value(&layout.author);
        }
        table["closed"] = value(layout.closed);
        let width = point_keys::write_width(table, layout.points.first());
        table["verge"] = value(write::number(layout.verge));
        table["theme"] = value(layout.theme.name());
        if layout.time != TimeOfDay::default() {
            table["time"] = value(layout.time.name());
        }
        if layout.weather != Weather::default() {
            table["weather"] = value(layout.weather.name());
        }
        if let Some(seed) = layout.seed {
            table["seed"] = value(i64::from(seed));
        }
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

        let comment = "\n# `at` is [x, height, z] in metres.\n";
        let rows = layout
            .points
            .iter()
            .map(|point| point_keys::row(point, width));
        write::rows(table, comment, "points", rows);
        part_keys::write(layout, table);
    }
}
