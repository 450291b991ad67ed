//! The tracks of a GPX file, or its routes if it has none. Waypoints are not part of a line.

use super::xml::{self, Element};
use crate::FileError;
use crate::import::map::{Map, Recorder};
use glam::DVec3;

pub(super) fn read(text: &str) -> Result<Map, FileError> {
    let (mut tracks, mut routes) = (Recorder::default(), Recorder::default());
    let mut title = String::new();
    xml::walk(text, "GPX", |element| {
        match (element.parent(), element.name(), element.text()) {
            (_, "trk", None) => tracks.start_line(),
            (_, "trkseg", None) => tracks.start_part(),
            (_, "rte", None) => routes.start_line(),
            (_, "trkpt", None) => tracks.add(position(element)?)?,
            // Garmin puts the road from each route point to the next in `rpt` elements.
            (_, "rtept" | "rpt", None) => routes.add(position(element)?)?,
            ("trkpt", "ele", Some(text)) => tracks.set_height(xml::value("ele", text)?),
            ("rtept", "ele", Some(text)) => routes.set_height(xml::value("ele", text)?),
            ("trkpt", "fix", Some("none")) => tracks.lose_fix(),
            ("trk", "name", Some(name)) => tracks.set_name(name),
            ("rte", "name", Some(name)) => routes.set_name(name),
            ("gpx" | "metadata", "name", Some(name)) => name.clone_into(&mut title),
            _ => {}
        }
        Ok(())
    })?;
    let tracks = tracks.finish(&title);
    Ok(match tracks.features.is_empty() {
        true => routes.finish(&title),
        false => tracks,
    })
}

fn position(element: &Element) -> Result<DVec3, String> {
    let (longitude, latitude) = (element.number("lon")?, element.number("lat")?);
    Ok(DVec3::new(longitude, latitude, f64::NAN))
}
