//! The line that is read from a file, in every form, and the files that are asked about or refused.

use crate::{BLOCK, collection, coordinates, degrees, feature, gpx, map, read, ring, rise};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use switchback_track::glam::{DVec2, DVec3};
use switchback_track::{Format, ImportOptions, Track};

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
            read(&text, format).unwrap().without_name_and_theme(),
            map(&BLOCK).without_name_and_theme(),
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
        for options in error.choices().iter().map(|choice| &choice.options) {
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
            .to_string()
            .contains("`wysokość`")
    );
    let y_up = table("x;y;z", &|[x, y, z]| plain([x, z, -y]));
    let error = read(&y_up, Format::Csv).unwrap_err();
    assert_eq!(import(&y_up, &error.choices()[0].options).track, wanted);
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
        (Format::Gpx, lap[..300].into(), "not sound GPX"),
        (Format::Gpx, gpx([]), "no line"),
        (Format::Gpx, "<html/>".into(), "not GPX"),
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
