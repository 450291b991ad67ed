//! Real circuits in GeoJSON.

use crate::{imported, race, samples};
use switchback_track::edit::Review;
use switchback_track::{Code, Side, Track};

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

#[test]
#[ignore = "needs the samples folder"]
fn every_circuit_is_simplified_to_a_short_link_within_half_a_metre() {
    for path in [crate::circuits(), samples("circuits/geojson", "geojson")].concat() {
        let track = imported(&path);
        let simple = track.simplified();
        let (old, new, mut near) = (track.road(), simple.road(), 0.0);
        let (mut centre, mut edge) = (0.0_f32, 0.0_f32);
        for (_, station) in old.ahead(0.0, 1) {
            let place = new.locate(
                station.position + (old.origin() - new.origin()).as_vec3(),
                near,
            );
            near = place.distance;
            centre = centre.max(place.offset.abs());
            for side in Side::BOTH {
                let widened = station.width(side) - place.station.width(side);
                edge = edge.max((place.offset + side.sign() * widened).abs());
            }
        }
        let (points, code) = (
            simple.layout().points.len(),
            Code::Track(simple.clone()).to_string(),
        );
        println!(
            "{}: {points} points and {} characters; the centre moves {centre:.2} m, and an edge {edge:.2}",
            track.name(),
            code.len()
        );
        let mut hilly = track.layout().clone();
        for point in &mut hilly.points {
            point.position.y = 12.0 * libm::sin(point.position.x / 130.0);
        }
        for whole in [track.clone(), Track::new(hilly).unwrap()] {
            let [before, after] =
                [whole.clone(), whole.simplified()].map(|own| Review::new(own.layout().clone()));
            assert!(after.layout().points.len() < 160);
            assert!(
                after.problems().len() <= before.problems().len(),
                "{:?}",
                after.problems()
            );
        }
        assert!(centre < 0.5 && code.len() < 900);
    }
}
