//! Real circuits in GeoJSON.

use crate::{imported, race, samples};

/// The metres along a file's line on a sphere of the Earth's mean radius.
fn polyline_length(bytes: &[u8]) -> f64 {
    let map: serde_json::Value = serde_json::from_slice(bytes).unwrap();
    let line = map["features"][0]["geometry"]["coordinates"]
        .as_array()
        .unwrap();
    let step = |pair: &[serde_json::Value]| {
        let [a, b] =
            [0, 1].map(|end| [0, 1].map(|axis| pair[end][axis].as_f64().unwrap().to_radians()));
        6_371_009.0 * libm::hypot((b[0] - a[0]) * libm::cos(a[1].midpoint(b[1])), b[1] - a[1])
    };
    line.windows(2).map(step).sum()
}

#[test]
#[ignore = "needs the samples folder"]
fn every_map_keeps_its_length_and_is_raced_with_no_rescue() {
    for path in samples("circuits/geojson", "geojson") {
        let track = imported(&path);
        let error = track.road().length() / polyline_length(&std::fs::read(&path).unwrap()) - 1.0;
        println!(
            "{}: {:+.2}% of its line's length",
            track.name(),
            100.0 * error
        );
        assert!(error.abs() < 0.015 && track.road().is_closed());
        race(track);
    }
}
