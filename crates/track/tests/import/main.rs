//! Circuit files of every kind: tables, logs, maps and drawings.

mod formats;
mod logs;
mod maps;
mod reading;
mod shaping;
mod tables;

use std::f64::consts::TAU;
use switchback_track::glam::{DVec2, DVec3, Vec3Swizzles};
use switchback_track::{FileError, Format, ImportOptions, Imported, Road, Track};

/// Metres in a degree of longitude and of latitude at 45° north, from published tables of WGS 84.
const DEGREE: DVec2 = DVec2::new(78_846.8, 111_131.8);
const BLOCK: [[f64; 2]; 6] = [
    [0., 0.],
    [850., 0.],
    [860., 12.],
    [860., 300.],
    [0., 300.],
    [0., 0.],
];

fn degrees(plan: DVec2) -> DVec2 {
    DVec2::new(7.0, 45.0) + plan / DEGREE
}

fn coordinates(line: &[[f64; 2]]) -> String {
    format!(
        "{:?}",
        line.iter()
            .map(|&plan| degrees(plan.into()).to_array())
            .collect::<Vec<_>>()
    )
}

fn feature(name: &str, kind: &str, coordinates: &str) -> String {
    format!(
        r#"{{"type":"Feature","properties":{{"Name":"{name}"}},"geometry":{{"type":"{kind}","coordinates":{coordinates}}}}}"#
    )
}

fn gpx(points: impl IntoIterator<Item = DVec3>) -> String {
    let point = |point: DVec3| {
        let DVec2 { x, y } = degrees(point.xy());
        format!(
            "<trkpt lat='{y:.7}' lon='{x:.7}'><ele>{:.1}</ele><time>noon</time></trkpt>\n",
            point.z
        )
    };
    format!(
        "<?xml version='1.0'?>\n<gpx xmlns='http://www.topografix.com/GPX/1/1'><wpt lat='46' lon='8'><name>Café</name></wpt>\n\
         <trk><name>Hills &amp; dales</name><trkseg>\n{}</trkseg></trk></gpx>",
        points.into_iter().map(point).collect::<String>()
    )
}

fn read(text: &str, format: Format) -> Result<Track, FileError> {
    Ok(Track::import(text.as_bytes(), format, &ImportOptions::default())?.track)
}

fn import(bytes: impl AsRef<[u8]>, format: Format) -> Imported {
    Track::import(bytes.as_ref(), format, &ImportOptions::default()).unwrap()
}

/// Checks that a track is a lap whose length is within a fraction of some metres.
#[track_caller]
fn assert_lap(track: &Track, metres: f64, fraction: f64) {
    let (length, is_closed) = (track.road().length(), track.road().is_closed());
    assert!(
        is_closed && (length / metres - 1.0).abs() < fraction,
        "{length} m of {metres} m, closed: {is_closed}"
    );
}

fn collection(features: &[String]) -> String {
    format!(
        r#"{{"type":"FeatureCollection","features":[{}]}}"#,
        features.join(",\n")
    )
}

fn map(line: &[[f64; 2]]) -> Track {
    read(
        &feature("Map", "LineString", &coordinates(line)),
        Format::GeoJson,
    )
    .unwrap()
}

fn rise(road: &Road) -> f32 {
    road.bounds().1.y - road.bounds().0.y
}

fn ring(step: u8) -> DVec2 {
    DVec2::from_angle(TAU * f64::from(step) / 200.0) * 400.0
}

/// The metres round [`ring`].
const RING: f64 = TAU * 400.0;
