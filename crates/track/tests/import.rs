//! Maps and recorded laps: GeoJSON, GPX, and CSV in degrees.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use std::f64::consts::TAU;
use switchback_track::edit::Review;
use switchback_track::glam::{DVec2, DVec3, Vec3Swizzles};
use switchback_track::{FileError, Format, ImportOptions, Road, Side, Track};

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

fn collection(features: &[String]) -> String {
    format!(
        r#"{{"type":"FeatureCollection","features":[{}]}}"#,
        features.join(",\n")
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

fn map(line: &[[f64; 2]]) -> Track {
    read(
        &feature("Map", "LineString", &coordinates(line)),
        Format::GeoJson,
    )
    .unwrap()
}

/// Checks that it is within 1.5% of a line's length, at full width, with nothing for the editor to mend.
fn assert_follows(track: &Track, line: &[[f64; 2]]) {
    let length: f64 = line
        .windows(2)
        .map(|pair| DVec2::from(pair[0]).distance(pair[1].into()))
        .sum();
    let road = track.road();
    assert!(
        (road.length() / length - 1.0).abs() < 0.015,
        "{} of {length}",
        road.length()
    );
    let narrow = road
        .ahead(0.0, 1)
        .find(|(_, station)| station.width(Side::Left) + station.width(Side::Right) < 11.5);
    assert_eq!(narrow, None);
    assert_eq!(Review::new(track.layout().clone()).problems(), []);
}

fn rise(road: &Road) -> f32 {
    road.bounds().1.y - road.bounds().0.y
}

/// Noise from −1 to 1 that is the same every time.
fn noise(index: usize, axis: f64) -> f64 {
    (libm::sin(index as f64 * 12.9898 + axis * 78.233) * 43_758.545).fract()
}

#[test]
fn degrees_become_metres_straights_stay_straight_and_square_corners_are_eased() {
    let track = map(&BLOCK);
    assert_follows(&track, &BLOCK);
    let road = track.road();
    let straight = (80..780).map(|metres| road.at(metres.into()).position.z);
    let (least, most) = straight.fold((f32::MAX, f32::MIN), |(a, b), z| (a.min(z), b.max(z)));
    assert!(
        most - least < 0.3 && road.is_closed(),
        "the straight bows by {}",
        most - least
    );
    assert!((f64::from(road.bounds().1.z - road.bounds().0.z) - 300.0).abs() < 2.5);
    assert!(
        road.at(400.0).forward.x > 0.999 && road.at(1000.0).forward.z < -0.999,
        "east, then north"
    );

    let metres: String = BLOCK.iter().map(|[x, y]| format!("{x},{y}\n")).collect();
    let road = read(&metres, Format::Csv).unwrap().road().clone();
    assert!(
        (road.origin() + road.at(400.0).position.as_dvec3()).z.abs() < 0.2,
        "and in metres, it stays put"
    );
}

#[test]
fn carriageways_side_by_side_are_parted_with_no_bridge() {
    // The way back is 9 m away, then 3 m, then on the very same line, and then weaves across it.
    for [near, far] in [[9.0, 9.0], [3.0, 3.0], [0.0, 0.0], [2.0, -1.5]] {
        let line = [
            [-300., -200.],
            [0., -200.],
            [0., 0.],
            [900., 0.],
            [900., -250.],
            [1250., -250.],
            [1250., 260.],
            [880., 260.],
            [870., near],
            [400., far],
            [-20., near],
            [-20., 200.],
            [-300., 200.],
            [-300., -200.],
        ];
        let track = map(&line);
        assert_follows(&track, &line);
        assert_eq!(track.road().crossings(), [], "{near}, {far}");
    }
    // Out and back along one street, with a turn on the spot at its end.
    for apart in [0.0, 6.0] {
        let line = [
            [-900., -500.],
            [0., -500.],
            [0., 0.],
            [700., 0.],
            [700., apart],
            [0., apart],
            [0., 500.],
            [-900., 500.],
            [-900., -500.],
        ];
        let track = map(&line);
        assert_follows(&track, &line);
        assert_eq!(track.road().crossings(), [], "{apart}");
    }
}

#[test]
fn a_true_crossing_is_bridged_rather_than_parted() {
    for half in [300.0, 90.0] {
        let line = [
            [-400., -half],
            [400., half],
            [500., half],
            [500., -half],
            [400., -half],
            [-400., half],
            [-500., half],
            [-500., -half],
            [-400., -half],
        ];
        let track = map(&line);
        assert_follows(&track, &line);
        assert_eq!(track.road().crossings().len(), 1);
    }
}

/// A winding lap of about 20 km that climbs 290 m.
fn mountain(share: f64) -> DVec3 {
    let angle = TAU * share;
    let radius = 2330.0
        + 420.0 * libm::sin(5.0 * angle)
        + 90.0 * libm::sin(23.0 * angle)
        + 14.0 * libm::sin(90.0 * angle);
    (DVec2::from_angle(angle) * radius).extend(475.0 + 145.0 * libm::cos(2.0 * angle))
}

#[test]
fn a_long_noisy_lap_keeps_its_hills_and_closes_its_gap() {
    let line: Vec<[f64; 2]> = (0..=2000)
        .map(|step| mountain(f64::from(step) / 2000.0).xy().to_array())
        .collect();
    let recorded = (0..1982).map(|step| {
        let spike = if step % 400 == 7 { 60.0 } else { 0.0 };
        let jitter = DVec3::new(
            0.8 * noise(step, 1.0),
            0.8 * noise(step, 2.0),
            3.0 * noise(step, 3.0) + spike,
        );
        mountain(step as f64 / 2000.0) + jitter
    });
    assert!(mountain(0.0).distance(mountain(1981.0 / 2000.0)) > 165.0);
    let track = read(&gpx(recorded), Format::Gpx).unwrap();
    assert_follows(&track, &line);
    let road = track.road();
    assert!(road.is_closed() && road.length() > 19_000.0 && track.name() == "Hills & dales");
    assert!(
        (rise(road) - 290.0).abs() < 4.0 && (road.origin().y - 330.0).abs() < 3.0,
        "{} from {}",
        rise(road),
        road.origin().y
    );
    assert!(
        road.ahead(0.0, 1)
            .all(|(_, station)| station.dip.abs() < 1.0 / 200.0),
        "the noise is gone"
    );
}

#[test]
fn of_several_laps_one_is_kept_and_a_road_from_a_to_b_stays_open() {
    let drive = |steps: usize| {
        let point = |step: usize| {
            (DVec2::from_angle(TAU * step as f64 / 100.0) * (200.0 + noise(step, 0.0)))
                .extend(f64::NAN)
        };
        read(
            &gpx((0..steps).map(point)).replace("<ele>NaN</ele>", "<ele/>"),
            Format::Gpx,
        )
        .unwrap()
    };
    for steps in [98, 102, 108, 340] {
        let road = drive(steps).road().clone();
        assert!(
            road.is_closed()
                && (road.length() / (TAU * 200.0) - 1.0).abs() < 0.01
                && rise(&road) == 0.0,
            "{steps}: {}",
            road.length()
        );
    }
    assert!(!drive(70).road().is_closed());
    assert!(
        !map(&[[0., 0.], [850., 0.], [900., 400.]])
            .road()
            .is_closed()
    );
}

#[test]
fn one_circuit_is_the_same_track_in_every_wrapping() {
    let whole = coordinates(&BLOCK);
    let mut back = BLOCK[3..].to_vec();
    back.reverse();
    let halves = [coordinates(&BLOCK[..4]), coordinates(&back)];
    let rows = |row: fn(DVec2) -> String| BLOCK.map(|plan| row(degrees(plan.into()))).concat();
    let forms = [
        (
            Format::GeoJson,
            format!(r#"{{"type":"LineString","coordinates":{whole}}}"#),
        ),
        (
            Format::GeoJson,
            feature("", "Polygon", &format!("[{whole}]")),
        ),
        (
            Format::GeoJson,
            feature("", "MultiLineString", &format!("[{}]", halves.join(","))),
        ),
        (
            Format::GeoJson,
            collection(&halves.map(|half| feature("", "LineString", &half))),
        ),
        (
            Format::GeoJson,
            collection(&[
                feature("Start", "Point", "[7,45]"),
                feature("", "LineString", &whole),
            ]),
        ),
        (
            Format::Csv,
            format!(
                "Latitude;Longitude\n{}",
                rows(|at| format!("{};{}\n", at.y, at.x).replace('.', ","))
            ),
        ),
        (
            Format::Gpx,
            format!(
                "\n<gpx><rte>{}</rte></gpx>",
                rows(|at| format!("<rtept lon='{}' lat='{}'/>", at.x, at.y))
            ),
        ),
    ];
    for (format, text) in forms {
        assert_eq!(
            read(&text, format).unwrap().unadorned(),
            map(&BLOCK).unadorned(),
            "{text}"
        );
    }
    let across_the_date_line =
        "lon,lat\n179.998,0\n-179.998,0\n-179.998,0.004\n179.998,0.004\n179.998,0\n";
    assert!(
        (read(across_the_date_line, Format::Csv)
            .unwrap()
            .road()
            .length()
            - 1765.0)
            .abs()
            < 20.0
    );
}

#[test]
fn an_ambiguous_file_names_the_flag_and_each_choice_settles_it() {
    let lap = |number: u8| {
        feature(
            &format!("Lap {number}"),
            "LineString",
            &coordinates(&BLOCK.map(|[x, y]| [x + 9.0 * f64::from(number), y])),
        )
    };
    let cases = [
        (
            Format::GeoJson,
            collection(&(1..=40).map(lap).collect::<Vec<_>>()),
            "40 lines; pick one with --feature",
            40,
        ),
        (
            Format::GeoJson,
            feature(
                "",
                "LineString",
                &format!("{:?}", BLOCK.map(|[x, y]| [x + 5e5, y + 5e6])),
            ),
            "--columns x,y",
            1,
        ),
        (
            Format::Csv,
            "x,y\n9.28,45.61\n9.29,45.61\n9.29,45.63\n".into(),
            "--columns lat,lon",
            2,
        ),
        (
            Format::Csv,
            "0,0,10\n100,0,11\n100,90,12\n0,90,11\n".into(),
            "--columns x,y,width",
            2,
        ),
    ];
    for (format, text, words, count) in &cases {
        let error = read(text, *format).unwrap_err();
        assert!(
            error.to_string().contains(words) && error.choices().len() == *count,
            "{error}"
        );
        for (_, options) in error.choices() {
            Track::import(text.as_bytes(), *format, options).unwrap();
        }
    }
    let mut options = ImportOptions::default();
    options.feature = Some("lap 3".into());
    assert_eq!(
        Track::import(cases[0].1.as_bytes(), Format::GeoJson, &options)
            .unwrap()
            .track
            .name(),
        "Lap 3"
    );
}

#[test]
fn a_lap_in_pieces_is_offered_without_its_pit_lane() {
    let way = |name, line: &[[f64; 2]]| feature(name, "LineString", &coordinates(line));
    let text = collection(&[
        way("Pit lane", &[BLOCK[0], [400., -40.], BLOCK[2]]),
        way("A", &BLOCK[..2]),
        way("B", &BLOCK[1..3]),
        way("C", &BLOCK[2..]),
    ]);
    let error = read(&text, Format::GeoJson).unwrap_err();
    assert!(error.to_string().contains("all but Pit lane"), "{error}");
    for asked in ["not 1", "not pit", "2,3,4"] {
        let mut options = ImportOptions::default();
        options.feature = Some(asked.into());
        let track = Track::import(text.as_bytes(), Format::GeoJson, &options)
            .unwrap()
            .track;
        assert_eq!(track.unadorned(), map(&BLOCK).unadorned(), "{asked}");
    }
}

fn ring(step: u8) -> DVec2 {
    DVec2::from_angle(TAU * f64::from(step) / 200.0) * 400.0
}

#[test]
fn a_lone_wild_fix_is_left_out() {
    let points =
        (0..=200).map(|step| (ring(step) * if step == 70 { 1.3 } else { 1.0 }).extend(0.0));
    let length = read(&gpx(points), Format::Gpx).unwrap().road().length();
    assert!((length / (TAU * 400.0) - 1.0).abs() < 0.002, "{length}");
}

#[test]
fn heights_axes_and_marked_thousands_are_never_misread_in_silence() {
    let table = |header: &str, row: &dyn Fn([i64; 3]) -> String| {
        let rows = (0..200).map(|step| {
            row([ring(step).x + 900.0, ring(step).y, ring(step).y / 20.0]
                .map(|value| value.round() as i64))
                + "\n"
        });
        format!("{header}\n{}", rows.collect::<String>())
    };
    let plain = |[x, y, z]: [i64; 3]| format!("{x};{y};{z}");
    let wanted = read(&table("x;y;z", &plain), Format::Csv).unwrap();
    let grouped = |[x, y, z]: [i64; 3]| {
        if x < 1000 {
            plain([x, y, z])
        } else {
            format!("1.{:03};{y};{z}", x - 1000)
        }
    };
    assert_eq!(
        read(&table("X;Y;Höhe", &grouped), Format::Csv).unwrap(),
        wanted
    );
    let feet = read(&table("x;y;Altitude (ft)", &plain), Format::Csv).unwrap();
    assert!((rise(feet.road()) - 40.0 * 0.3048).abs() < 0.2);

    let import = |text: &str, options: &ImportOptions| {
        Track::import(text.as_bytes(), Format::Csv, options).unwrap()
    };
    assert!(
        import(&table("x;y;wysokość", &plain), &ImportOptions::default()).notes[0]
            .contains("`wysokość`")
    );
    let y_up = table("x;y;z", &|[x, y, z]| plain([x, z, -y]));
    let error = read(&y_up, Format::Csv).unwrap_err();
    assert_eq!(import(&y_up, &error.choices()[0].1).track, wanted);
}

#[test]
fn a_bad_map_is_refused_with_its_cause() {
    let lap = gpx(BLOCK.map(|[x, y]| DVec3::new(x, y, 0.0)));
    let cases = [
        (
            Format::Gpx,
            lap.replacen("lat='45.0000000'", "lat='north'", 1),
            "line 4: `lat` is `north`",
        ),
        (
            Format::Gpx,
            lap.replacen("lat='45.0000000'", "lat='95'", 1),
            "not a longitude and a latitude",
        ),
        (
            Format::Gpx,
            lap.replacen("lat='45.0000000' lon='7.0000000'", "lat='0' lon='0'", 1),
            "stray",
        ),
        (Format::Gpx, lap[..300].into(), "not sound GPX"),
        (Format::Gpx, gpx([]), "no line"),
        (Format::Gpx, "<kml/>".into(), "not GPX"),
        (Format::Gpx, "<gpx>".repeat(100_000), "nest"),
        (Format::GeoJson, "[".repeat(100_000), "not sound GeoJSON"),
        (
            Format::GeoJson,
            feature("", "LineString", "[[7,45],[7,45]]"),
            "0 m long",
        ),
        (
            Format::GeoJson,
            feature("", "LineString", "[[7,45],[9,45]]"),
            "100 km",
        ),
    ];
    for (format, text, cause) in cases {
        let error = read(&text, format).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_damaged_map_or_any_scribble_is_refused_or_gives_a_road(
        edits in prop::collection::vec((any::<usize>(), prop::sample::select(b"0159-.,e<>/'\"[]{}& \xff".to_vec())), 1..3),
        scribble in prop::collection::vec([-40..40, -40..40], 2..12),
        scale in prop::sample::select(vec![0.3, 2.0, 9.0]),
    ) {
        let scribble: Vec<[f64; 2]> = scribble.into_iter().map(|point| point.map(|step| f64::from(step) * scale)).collect();
        let damaged = |text: String| {
            let mut bytes = text.into_bytes();
            let length = bytes.len();
            edits.iter().for_each(|&(place, byte)| bytes[place % length] = byte);
            bytes
        };
        let files = [
            (Format::GeoJson, feature("", "LineString", &coordinates(&scribble)).into_bytes()),
            (Format::GeoJson, damaged(feature("A", "LineString", &coordinates(&BLOCK)))),
            (Format::Gpx, damaged(gpx(BLOCK.map(|[x, y]| DVec3::new(x, y, y / 9.0))))),
        ];
        for (format, bytes) in files {
            if let Ok(imported) = Track::import(&bytes, format, &ImportOptions::default()) {
                prop_assert!(imported.track.road().ahead(0.0, 1).all(|(_, station)| station.point(1.0, 1.0).is_finite()));
            }
        }
    }
}
