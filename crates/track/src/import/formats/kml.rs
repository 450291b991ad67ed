//! The paths, polygons and recorded tracks of a KML file.

use super::xml;
use crate::FileError;
use crate::import::map::{Feature, Map, Recorder, Source};
use crate::import::{MAX_FIXES, project, too_many_fixes};
use glam::DVec3;

pub(super) fn read(text: &str) -> Result<Map, FileError> {
    let (mut tracks, mut drawn) = (Recorder::default(), Vec::<Feature>::new());
    let (mut title, mut name, mut first, mut count) = (String::new(), String::new(), 0, 0);
    let mut is_hole = false;
    xml::walk(text, "KML", |element| {
        match (element.parent(), element.name(), element.text()) {
            (_, "Placemark", None) => {
                (name, first) = (String::new(), drawn.len());
                tracks.start_line();
            }
            (_, "Placemark", Some(_)) => {
                tracks.set_name(&name);
                for feature in &mut drawn[first..] {
                    feature.name.clone_from(&name);
                }
            }
            ("Placemark", "name", Some(text)) => text.clone_into(&mut name),
            ("Document", "name", Some(text)) => text.clone_into(&mut title),
            (_, "Track", None) => tracks.start_part(),
            ("Track", "coord", Some(text)) => tracks.add(position(text.split_whitespace())?)?,
            (_, "innerBoundaryIs", text) => is_hole = text.is_none(),
            (kind @ ("LineString" | "LinearRing"), "coordinates", Some(text)) => {
                let points = coordinates(text, MAX_FIXES - count)?;
                count += points.len();
                match drawn.last_mut().filter(|_| is_hole) {
                    Some(polygon) => polygon.add_hole(points),
                    None if kind == "LinearRing" => drawn.push(Feature::area(points)),
                    None => drawn.push(Feature::line(points)),
                }
            }
            _ => {}
        }
        Ok(())
    })?;
    // An export that has a recorded track often repeats it as a plain path.
    let tracks = tracks.finish(&title);
    if !tracks.features.is_empty() {
        return Ok(tracks);
    }
    for feature in drawn.iter_mut().filter(|feature| feature.name.is_empty()) {
        feature.name.clone_from(&title);
    }
    Ok(Map::new(drawn, Source::Degrees))
}

/// Tuples are parted by white space, and their numbers by commas, which may have spaces round them.
fn coordinates(text: &str, most: usize) -> Result<Vec<DVec3>, String> {
    let (mut points, mut tuple) = (Vec::new(), String::new());
    let mut words = text.split_whitespace().peekable();
    while let Some(word) = words.next() {
        tuple += word;
        let goes_on = |next: &&str| word.ends_with(',') || next.starts_with(',');
        if words.peek().is_some_and(goes_on) {
            continue;
        } else if points.len() == most {
            return Err(too_many_fixes().to_string());
        }
        let point = position(tuple.split(','))?;
        project::check(point.x, point.y)?;
        points.push(point);
        tuple.clear();
    }
    Ok(points)
}

fn position<'a>(mut numbers: impl Iterator<Item = &'a str>) -> Result<DVec3, String> {
    let mut next = |name| xml::value(name, numbers.next().unwrap_or_default());
    Ok(DVec3::new(
        next("longitude")?,
        next("latitude")?,
        next("altitude")?,
    ))
}
