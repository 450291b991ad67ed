//! Real circuits: surveys, recorded sessions, maps and drawings.
//!
//! A `table` or one of the other `formats` gives lines, of which `map` picks one. `log` reduces a
//! recorded session to one clean lap, and `shape` makes a road of it.

mod blanks;
mod edges;
mod formats;
mod log;
mod map;
mod note;
mod project;
mod shape;
mod size;
mod survey;
mod table;
mod trace;

pub use note::ImportNote;
pub use table::plain::{Cell, read_table};

use crate::road::track::within;
use crate::{FileError, ImportChoice, ImportOptions, Point, Reading, Track, text};
use glam::DVec3;
use std::path::Path;
use switchback_model::decode_text;

/// The largest circuit file, in bytes, once it is unpacked.
const MAX_BYTES: usize = 256 << 20;
/// The most rows, fixes or vertices in a circuit file.
const MAX_FIXES: usize = 3_000_000;

/// The kinds of circuit file. Any of them may be packed with gzip.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// A table of points, in metres or in degrees.
    Csv,
    /// Lines or polygons in GeoJSON, or OpenStreetMap's ways in Overpass JSON.
    GeoJson,
    /// A recorded track or a route.
    Gpx,
    /// Google Earth's paths and tracks, as KML or KMZ.
    Kml,
    /// A Garmin Training Center activity or course.
    Tcx,
    /// A FIT activity or course.
    Fit,
    /// OpenStreetMap's XML.
    Osm,
    /// A drawing.
    Svg,
}

impl Format {
    /// Each extension of a circuit file, and the format that it stands for.
    pub const EXTENSIONS: [(&str, Self); 14] = [
        ("csv", Self::Csv),
        ("tsv", Self::Csv),
        ("txt", Self::Csv),
        ("geojson", Self::GeoJson),
        ("json", Self::GeoJson),
        ("gpx", Self::Gpx),
        ("kml", Self::Kml),
        ("kmz", Self::Kml),
        ("tcx", Self::Tcx),
        ("fit", Self::Fit),
        ("osm", Self::Osm),
        ("xml", Self::Osm),
        ("svg", Self::Svg),
        ("svgz", Self::Svg),
    ];

    /// The format that a file name's extension stands for, in any letter case.
    pub fn of_extension(extension: &str) -> Option<Self> {
        let mut known = Self::EXTENSIONS.into_iter();
        let found = known.find(|own| own.0.eq_ignore_ascii_case(extension));
        found.map(|own| own.1)
    }

    /// The format of a file with a name such as `lap.gpx` or `lap.gpx.gz`, and that name's stem.
    pub fn of_path(path: &Path) -> Option<(Self, &str)> {
        let mut path = path;
        if path.extension()?.eq_ignore_ascii_case("gz") {
            path = path.file_stem()?.as_ref();
        }
        let format = Self::of_extension(path.extension()?.to_str()?)?;
        Some((format, path.file_stem()?.to_str().unwrap_or_default()))
    }
}

/// A circuit that has been read.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Imported {
    /// The track.
    pub track: Track,
    /// What was changed to make a road of it, and what else the file could give.
    pub notes: Vec<ImportNote>,
}

impl Track {
    /// Reads a circuit file.
    ///
    /// A plan point in metres (x east, y north) lands at (x, height, −y). Degrees are projected to
    /// metres about their own middle.
    pub fn import(
        bytes: &[u8],
        format: Format,
        options: &ImportOptions,
    ) -> Result<Imported, FileError> {
        check_options(format, options)?;
        let bytes = formats::unpack(bytes)?;
        let mut notes = Vec::new();
        let track = if format == Format::Fit {
            map::import(formats::fit::read(&bytes)?, options, &mut notes)?
        } else {
            let text = decode_text(&bytes);
            let text = text::contents(&text)?;
            match format {
                Format::Csv => table::import(text, options, &mut notes)?,
                _ => map::import(formats::read(text, format, options)?, options, &mut notes)?,
            }
        };
        if notes
            .iter()
            .any(|note| matches!(note, ImportNote::LeftOpen { .. }))
        {
            let (reading, mut options) = (Reading::Closed, options.clone());
            options.closed = Some(true);
            note::offer(&mut notes, [ImportChoice { reading, options }]);
        }
        Ok(Imported { track, notes })
    }
}

fn check_options(format: Format, options: &ImportOptions) -> Result<(), FileError> {
    if let Some(width) = options.width {
        within("--width", width, Point::WIDTHS)
            .map_err(|error| FileError::new(error.to_string()))?;
    }
    let (least, most) = ImportOptions::SCALES.into_inner();
    let picks_line = options.feature.is_some() || options.lap.is_some();
    let cause = match format {
        _ if let Some(scale) = options.scale
            && !ImportOptions::SCALES.contains(&scale) =>
        {
            &format!("--scale is {scale}; it must be from {least} to {most}")
        }
        Format::Csv if picks_line => "a CSV file holds one line; leave out --feature and --lap",
        Format::Csv | Format::GeoJson => return Ok(()),
        _ if options.columns.is_some() => "this kind of file has no columns; leave out --columns",
        _ => return Ok(()),
    };
    Err(FileError::new(cause))
}

/// The refusal of a file with more than [`MAX_FIXES`] points.
fn too_many_fixes() -> FileError {
    FileError::new(format!(
        "the file is over the limit of {MAX_FIXES} rows or points; export a shorter session"
    ))
}

/// The middle one of some numbers, or 0 if there are none.
fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.into_iter().collect();
    match values.len() {
        0 => 0.0,
        count => *values.select_nth_unstable_by(count / 2, f64::total_cmp).1,
    }
}

/// The diagonal of the box round some points, or 0 if there are none.
fn diagonal(points: impl IntoIterator<Item = DVec3>) -> f64 {
    let corners = points.into_iter().map(|point| (point, point));
    let corners = corners.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)));
    corners.map_or(0.0, |(least, most)| least.distance(most))
}

/// The point of a road that is at some metres east, north and up.
fn plan_point(at: DVec3) -> Point {
    Point::new(at.x, at.z, -at.y)
}
