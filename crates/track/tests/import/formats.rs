//! One ring, in each format that a device or a drawing program saves.

use crate::{RING, assert_lap, degrees, gpx, import, read, ring};
use rustyfit::profile::mesgdef::Record;
use std::io::{Cursor, Write};
use switchback_track::glam::DVec2;
use switchback_track::{Format, ImportNote, ImportOptions, Track};

fn fixes() -> impl Iterator<Item = DVec2> {
    (0..=200).map(|step| degrees(ring(step)))
}

fn each(pattern: &str) -> String {
    let fill = |at: DVec2| {
        pattern
            .replace("LAT", &at.y.to_string())
            .replace("LON", &at.x.to_string())
    };
    fixes().map(fill).collect()
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    packer.write_all(bytes).unwrap();
    packer.finish().unwrap()
}

fn kmz(kml: &[u8]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in [("files/legend.kml", &b"<kml/>"[..]), ("Doc.KML", kml)] {
        zip.start_file(name, zip::write::SimpleFileOptions::default())
            .unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// A FIT file as its specification lays one out, whose first record has no position.
fn fit() -> Vec<u8> {
    // A definition of local message 0 as `record`, with two signed 32-bit fields.
    let mut data = vec![
        0x40,
        0,
        0,
        20,
        0,
        2,
        Record::POSITION_LAT,
        4,
        0x85,
        Record::POSITION_LONG,
        4,
        0x85,
    ];
    let semicircles = |degrees: f64| (degrees / 180.0 * 2_147_483_648.0).round() as i32;
    for [latitude, longitude] in [[i32::MAX; 2]]
        .into_iter()
        .chain(fixes().map(|at| [at.y, at.x].map(semicircles)))
    {
        data.extend([&[0][..], &latitude.to_le_bytes(), &longitude.to_le_bytes()].concat());
    }
    let file = [
        &[12, 0x10, 0, 8][..],
        &(data.len() as u32).to_le_bytes(),
        b".FIT",
        &data,
    ]
    .concat();
    let shift = |crc: u16, _| {
        if crc & 1 == 1 {
            (crc >> 1) ^ 0xa001
        } else {
            crc >> 1
        }
    };
    let crc = file
        .iter()
        .fold(0, |crc, &byte| (0..8).fold(crc ^ u16::from(byte), shift));
    [file, crc.to_le_bytes().to_vec()].concat()
}

/// A sound file of each kind.
fn samples() -> Vec<(Format, Vec<u8>)> {
    let path = format!(
        "<kml xmlns='http://www.opengis.net/kml/2.2'><Document><Folder><Placemark><name>Pits</name>\
         <Point><coordinates>7,45</coordinates></Point></Placemark><Placemark><name>Ring</name>\
         <LineString><coordinates>{}</coordinates></LineString></Placemark></Folder></Document></kml>",
        each("LON, LAT,0\n")
    );
    let points = each("<trkpt lat='LAT' lon='LON'/>");
    let texts = [
        (Format::Kml, path.clone()),
        (
            Format::Kml,
            format!(
                "<kml><Placemark><name>Ring</name><gx:Track>{}</gx:Track></Placemark></kml>",
                each("<when/><gx:coord>LON LAT 3</gx:coord>")
            ),
        ),
        (
            Format::Tcx,
            format!(
                "<TrainingCenterDatabase><Courses><Course><Name>Ring</Name><Track><Trackpoint/>{}</Track></Course></Courses></TrainingCenterDatabase>",
                each(
                    "<Trackpoint><Position><LatitudeDegrees>LAT</LatitudeDegrees><LongitudeDegrees>LON</LongitudeDegrees></Position></Trackpoint>"
                )
            ),
        ),
        (
            Format::Gpx,
            format!(
                "<!DOCTYPE gpx><gpx><name>Ring</name><wpt><desc><![CDATA[{}]]></desc></wpt><trk><trkseg><trkpt lat='0' lon='0'/>{points}</trkseg></trk></gpx>",
                "<br>".repeat(2000)
            ),
        ),
        (
            Format::Gpx,
            format!(
                "<gpx><rte><name>R&#105;ng</name><rtept lat='45' lon='{}'><extensions><gpxx:RoutePointExtension>{}</gpxx:RoutePointExtension></extensions></rtept></rte></gpx>",
                degrees(ring(0)).x,
                each("<gpxx:rpt lat='LAT' lon='LON'/>")
            ),
        ),
    ];
    let packed = [
        (Format::Kml, kmz(path.as_bytes())),
        (Format::Gpx, gzip(texts[3].1.as_bytes())),
        (Format::Fit, fit()),
        (Format::Fit, gzip(&fit())),
    ];
    texts
        .map(|(format, text)| (format, text.into_bytes()))
        .into_iter()
        .chain(packed)
        .collect()
}

#[test]
fn every_format_gives_the_ring_and_its_name() {
    for (format, bytes) in samples() {
        let read = import(&bytes, format);
        assert_lap(&read.track, RING, 0.002);
        assert!(
            read.track.road().at(0.0).curvature > 0.0,
            "it is not mirrored"
        );
        assert_eq!(
            read.track.name(),
            if format == Format::Fit { "" } else { "Ring" }
        );
        let lost = [Format::Fit, Format::Tcx]
            .contains(&format)
            .then_some(ImportNote::NoFix(1));
        assert!(
            lost.is_none_or(|note| read.notes == [note]),
            "{:?}",
            read.notes
        );
    }
    assert_eq!(
        Format::of_path("Lap 1.GPX.gz".as_ref()),
        Some((Format::Gpx, "Lap 1"))
    );
}

#[test]
fn segments_far_apart_are_two_lines_and_a_pause_is_not() {
    let split = |east: f64, second: std::ops::RangeInclusive<u8>| {
        let end = if east == 0.0 { 100 } else { 200 };
        let [first, second] = [(0..=end, 0.0), (second, east)]
            .map(|(steps, east)| gpx(steps.map(|step| (ring(step) + DVec2::X * east).extend(0.0))));
        first.replace("</trk></gpx>", &second[second.find("<trkseg>").unwrap()..])
    };
    assert_eq!(
        read(&split(4000.0, 0..=200), Format::Gpx)
            .unwrap_err()
            .choices()
            .len(),
        2
    );
    assert_lap(
        &import(split(0.0, 115..=200), Format::Gpx).track,
        RING,
        0.01,
    );
}

#[test]
fn a_drawing_gives_its_road_among_its_frame_and_lettering() {
    let circle = |radius: f64| {
        format!(
            "M{radius},0 A{radius},{radius} 0 0 0 -{radius},0 a{radius} {radius} 0 0 0 {} 0z",
            2.0 * radius
        )
    };
    let scribble: String = (0..300)
        .map(|step| format!("l{},1", if step % 2 == 0 { 90 } else { -90 }))
        .collect();
    let roads = [
        format!(
            "<path d='{0}' style='fill:none;stroke:#000'/><path d='{0}' fill='none' stroke='#fff'/>",
            circle(200.0)
        ),
        format!("<path d='{} {}'/>", circle(197.0), circle(203.0)),
    ];
    for (index, road) in roads.iter().enumerate() {
        let lettering = if index == 0 { &scribble } else { "h9v9z" };
        let svg = format!(
            "<svg><path d='M-900-900h1800v1800h-1800z' fill='#fff'/><path d='m0 0{lettering}'/>\
             <g transform='translate(40 9) scale(2)'>{road}</g></svg>"
        );
        let read = import(&svg, Format::Svg);
        assert_lap(&read.track, RING, 0.002);
        assert!(
            read.notes
                .iter()
                .any(|note| note.to_string().contains("--scale"))
        );
        let mut options = ImportOptions::default();
        options.scale = Some(2.0);
        assert_lap(
            &Track::import(svg.as_bytes(), Format::Svg, &options)
                .unwrap()
                .track,
            2.0 * RING,
            0.002,
        );
    }
    let vast = "<svg><path d='M0 0h200v90A1e300 45 0 0 1 0 0z'/></svg>";
    assert!(read(vast, Format::Svg).is_err());
    // SVG's y runs down the page, so this corner is a turn to the left.
    let corner = import(
        "<svg><polyline points='0,0 300,0 300,-300' stroke='red'/></svg>",
        Format::Svg,
    )
    .track;
    assert!(corner.road().at(450.0).forward.z < -0.99);
}

#[test]
fn a_packed_file_that_claims_too_much_is_refused_before_it_is_unpacked() {
    let mut packed = gzip(b"x,y");
    let end = packed.len() - 4;
    packed[end..].copy_from_slice(&(300_u32 << 20).to_le_bytes());
    let error = Track::import(&packed, Format::Csv, &ImportOptions::default()).unwrap_err();
    assert!(error.to_string().contains("limit of 256 MB"), "{error}");
}
