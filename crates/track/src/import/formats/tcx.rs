//! The activities and courses of a Garmin Training Center file.

use super::xml;
use crate::FileError;
use crate::import::map::{Map, Recorder};
use glam::DVec3;

pub(super) fn read(text: &str) -> Result<Map, FileError> {
    let (mut recorder, mut fix) = (Recorder::default(), DVec3::NAN);
    xml::walk(text, "TCX", |element| {
        let name = element.name();
        match (name, element.text()) {
            ("Activity" | "Course", None) => recorder.start_line(),
            ("Trackpoint", None) => fix = DVec3::NAN,
            ("LongitudeDegrees", Some(text)) => fix.x = xml::value(name, text)?,
            ("LatitudeDegrees", Some(text)) => fix.y = xml::value(name, text)?,
            ("AltitudeMeters", Some(text)) => fix.z = xml::value(name, text)?,
            ("Trackpoint", Some(_)) => recorder.add(fix)?,
            ("Name", Some(text)) if element.parent() == "Course" => recorder.set_name(text),
            _ => {}
        }
        Ok(())
    })?;
    Ok(recorder.finish(""))
}
