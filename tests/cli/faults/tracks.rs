use super::{assert_says, with};
use crate::program::Machine;
use switchback_content::{Disk, load_track};
use switchback_track::{Side, Track};

/// Imports a file with some flags. Returns the track and what was printed.
fn import(here: &Machine, arguments: &str) -> (Track, String) {
    let said = here.run(&format!("track import {arguments} --out out.toml"));
    let track = load_track(&Disk, here.path("out.toml").to_str().unwrap()).unwrap();
    (track, said)
}

/// Checks that a file gives a lap within 1.5% of some metres.
fn lap(here: &Machine, arguments: &str, metres: f64) -> (Track, String) {
    let (track, said) = import(here, arguments);
    let road = track.road();
    println!("{arguments}: {:.0} m, for {metres}", road.length());
    assert!(
        road.is_closed() && (road.length() / metres - 1.0).abs() < 0.015,
        "{said}"
    );
    (track, said)
}

#[test]
#[ignore = "needs the faults folder"]
fn logs_and_maps_give_their_lap() {
    let here = with("tracks");
    for (arguments, metres, words) in [
        ("four-drifting-laps.gpx", 909.0, "4 laps"),
        ("lap-with-lead-in.csv", 909.0, "one lap"),
        ("tenths-of-a-metre.csv --scale 0.1", 4544.0, ""),
        ("tenths-of-a-metre.csv", 45_435.0, "--scale"),
        ("tenth-scale-widths.csv --scale 10", 4544.0, ""),
        ("logger-steps-back.csv", 909.0, ""),
        ("two-altitudes.csv", 909.0, ""),
        ("gps-prefixed-headers.csv", 909.0, ""),
        ("no-fix-rows.csv", 909.0, "no fix"),
        ("csv-gap-mid.csv", 2195.0, "no fix"),
        ("csv-no-fix-rows.csv", 2195.0, "no fix"),
        ("csv-logger-with-gforce-xy.csv", 2195.0, ""),
        ("overpass.json", 905.0, ""),
        ("lap-in-ways-with-two-extras.geojson", 905.0, ""),
        ("path.kml", 909.0, ""),
        ("geojson-web-mercator.geojson", 2195.0, ""),
        ("gpx-garmin-route-shape.gpx", 2195.0, ""),
        ("ring.gpx.gz", 1855.0, ""),
        ("student-oval.csv", 214.0, "widened"),
        ("geojson-road-surface.geojson", 1616.0, ""),
        ("gpx-notes-in-cdata.gpx", 1616.0, ""),
        ("gpx-doctype.gpx", 2195.0, ""),
        ("geojson-empty-point.geojson", 2195.0, ""),
    ] {
        let (track, said) = lap(&here, arguments, metres);
        assert_says(&said, words);
        assert!(track.road().crossings().is_empty());
    }
    assert_eq!(lap(&here, "gpx10-name.gpx", 2195.0).0.name(), "Ring");
    let edges = lap(&here, "left-and-right-edges.csv", 1855.0).0;
    for (_, station) in edges.road().ahead(0.0, 50) {
        assert!((station.width(Side::Left) + station.width(Side::Right) - 12.0).abs() < 0.3);
    }
}

#[test]
#[ignore = "needs the faults folder"]
fn what_is_in_doubt_is_asked() {
    let here = with("tracks");
    here.refuses(
        "track import tenth-scale-widths.csv --out out.toml",
        "--scale",
    );
    here.refuses(
        "track import gpx-two-segments.gpx --out out.toml",
        "--feature",
    );
    let starts = [1, 2].map(|line| {
        let (track, _) = import(&here, &format!("gpx-two-segments.gpx --feature {line}"));
        assert!(track.road().is_closed() && track.road().length() < 3000.0);
        track.road().length()
    });
    println!("gpx-two-segments.gpx: {starts:.0?} m");
    let (hairpin, said) = import(&here, "open-hairpin.geojson");
    assert!(!hairpin.road().is_closed(), "{said}");
}

#[test]
#[ignore = "needs the faults folder"]
fn an_overpass_export_gives_the_main_lap_and_offers_the_others() {
    let here = with("real/osm");
    for (file, metres) in [
        ("spa-francorchamps.json", 7004.0),
        ("imola.json", 4909.0),
        ("imola.geojson", 4909.0),
        ("hungaroring.json", 4381.0),
    ] {
        assert_says(&lap(&here, file, metres).1, "--lap");
    }
}
