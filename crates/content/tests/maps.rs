//! Rivals race the hard kinds of map.

use std::f64::consts::TAU;
use switchback_content::Entry;
use switchback_track::{Format, ImportOptions, Track};

/// Imports points given as metres east, north and up from where the equator meets the meridian.
fn assert_lapped(points: impl IntoIterator<Item = [f64; 3]>, cars: usize) {
    let point = |[x, y, z]: [f64; 3]| {
        format!(
            "<trkpt lat='{:.7}' lon='{:.7}'><ele>{z:.1}</ele></trkpt>",
            y / 110_574.0,
            x / 111_320.0
        )
    };
    let points: String = points.into_iter().map(point).collect();
    let text = format!("<gpx><wpt lat='1' lon='1'/><trk><trkseg>{points}</trkseg></trk></gpx>");
    let track = Track::import(text.as_bytes(), Format::Gpx, &ImportOptions::default())
        .unwrap()
        .track;
    assert!(track.road().is_closed());
    let mut entry = Entry::new(track);
    (entry.cars, entry.laps) = (cars, 1);
    let mut heat = entry.heat().unwrap();
    while !heat.race().is_over() {
        heat.step(&[]);
    }
    for car in heat.race().cars() {
        assert_eq!(
            (car.lap_times().len(), car.rescues()),
            (1, 0),
            "car {}",
            car.id()
        );
    }
}

#[test]
fn out_and_back_along_the_two_sides_of_a_street() {
    for apart in [0.0, 6.0, 11.0, 16.0] {
        let plan = [
            [-400., -200.],
            [0., -200.],
            [0., 0.],
            [500., 0.],
            [500., apart],
            [0., apart],
            [0., 200.],
            [-400., 200.],
            [-400., -200.],
        ];
        assert_lapped(plan.map(|[x, y]| [x, y, 0.0]), 8);
    }
}

#[test]
fn twenty_kilometres_of_hills_with_a_gap_between_the_ends() {
    let point = |step: u16| {
        let angle = TAU * f64::from(step) / 700.0;
        let wave = |turns: f64| libm::sin(turns * angle);
        let radius = 2330.0 + 420.0 * wave(5.0) + 90.0 * wave(23.0) + 14.0 * wave(90.0);
        [
            radius * libm::cos(angle),
            radius * wave(1.0),
            475.0 + 139.0 * wave(2.0) + 6.0 * wave(61.0),
        ]
    };
    assert_lapped((0..696).map(point), 3);
}
