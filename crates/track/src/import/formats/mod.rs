//! The readers of every kind of circuit file but a table. Each gives the file's lines as a [`Map`].

mod archive;
mod crs;
pub(super) mod fit;
mod geojson;
mod gpx;
mod kml;
mod osm;
mod svg;
mod tcx;
mod xml;

pub(super) use archive::unpack;

use super::Format;
use super::map::Map;
use crate::text::is_fence;
use crate::{FileError, ImportOptions};
use serde_json::Value;

/// The largest JSON file, in bytes. Its values take about twenty times that in memory.
const MAX_JSON: usize = 32 << 20;

/// Reads a file of text. XML is known by its first element, since its extension is often wrong.
pub(super) fn read(text: &str, format: Format, options: &ImportOptions) -> Result<Map, FileError> {
    if format == Format::GeoJson {
        let file = json(text)?;
        return match file["elements"].as_array() {
            Some(elements) => osm::from_overpass(elements),
            None => geojson::read(&file, options),
        };
    }
    match &*xml::root(text)? {
        "gpx" => gpx::read(text),
        "kml" | "Document" | "Folder" | "Placemark" => kml::read(text),
        "TrainingCenterDatabase" => tcx::read(text),
        "osm" => osm::from_xml(text),
        "svg" => svg::read(text),
        other => Err(FileError::new(format!(
            "this is XML that starts with <{other}>, and is not GPX, KML, TCX, OpenStreetMap or SVG"
        ))),
    }
}

fn json(text: &str) -> Result<Value, FileError> {
    if text.len() > MAX_JSON {
        return Err(FileError::too_large(MAX_JSON));
    }
    let body = match text.trim().split_once('\n') {
        Some((first, rest)) if is_fence(first) => rest.trim_end_matches('`'),
        _ => text,
    };
    serde_json::from_str(body).map_err(|error| {
        let lines = body.split_inclusive('\n').take(error.line().max(1) - 1);
        FileError::new(format!("this is not sound GeoJSON: {error}"))
            .at(body, lines.map(str::len).sum())
    })
}
