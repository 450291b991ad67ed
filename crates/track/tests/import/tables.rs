//! Tables as loggers, simulators, R and pandas write them, and circuits at other scales.

use crate::{RING, assert_lap, degrees, import, read, ring, rise};
use switchback_track::glam::{DVec2, Vec3Swizzles};
use switchback_track::{Code, Format, ImportNote, ImportOptions, Side, Track};

fn table(header: &str, row: impl Fn(u8, DVec2) -> String) -> String {
    let rows = (0..200).map(|step| row(step, ring(step)) + "\n");
    format!("{header}\n{}", rows.collect::<String>())
}

/// A table in which each row is a pattern, with `LAT`, `LON`, `EAST`, `NORTH` and `#` filled in.
fn filled(header: &str, pattern: &str) -> String {
    table(header, |step, at| {
        let values = [
            ("LAT", degrees(at).y),
            ("LON", degrees(at).x),
            ("EAST", at.x),
            ("NORTH", at.y),
            ("WOBBLE", libm::sin(f64::from(step) * 7.0)),
            ("#", f64::from(step)),
        ];
        values.iter().fold(pattern.to_owned(), |row, (key, value)| {
            row.replace(key, &value.to_string())
        })
    })
}

#[test]
fn the_columns_are_found_as_each_program_writes_them() {
    let forms = [
        (
            "Made by a lap timer\nFormat,3\nTrack name,\"Ring\"\nCreated,04/08/2026,13:14\n\n\
             timestamp,lap_number,altitude,fix_type,lateral_acc,latitude,longitude,longitudinal_acc,speed,speed\n\
             unix time,,m,,G,deg,deg,G,m/s,m/s\n,,100: gps,100: gps,calc,100: gps,100: gps,calc,calc,200: obd",
            "#,,12,2,WOBBLE,LAT,LON,WOBBLE,30,",
        ),
        (
            "# Lap timer 4.7\n# End Point: 45.0,7.0 @ 270 deg\n\
             \"Time\",\"Lap\",\"GPS_Update\",\"Latitude\",\"Longitude\",\"Altitude (m)\",\"Altitude (ft)\",\"Accel X\",\"Accel Y\"",
            "#,0,1,LAT,LON,12,39,WOBBLE,WOBBLE\n# Sector 1: 00:00:31.2",
        ),
        (
            "\"Venue\",\"Ring\",,,\"Worksheet\",\"\"\n\"Origin Time\",\"0.000\",\"s\",\"3.5\"\n\n\
             \"Time\",\"G Force Lat\",\"G Force Long\",\"GPS_Lat\",\"GPS_Long\"\n\"s\",\"G\",\"G\",\"°\",\"°\"\n",
            "\"#\",\"WOBBLE\",\"WOBBLE\",\"LAT\",\"LON\"",
        ),
        (
            "Time,Latitude,Longitude,X,Y,Z",
            "#,LAT,LON,WOBBLE,WOBBLE,WOBBLE",
        ),
        (
            "Time,Lat,Long,GPSLatitude,GPSLongitude",
            "#,WOBBLE,WOBBLE,LAT,LON",
        ),
        ("\"\",\"X\",\"x\",\"y\",\"width\"", "\"#\",#,EAST,NORTH,NA"),
        ("\"x\" \"y\"", "\"#\" EAST NORTH"),
        (",Latitude..deg.,Longitude..deg.,width", "#,LAT,LON,"),
        ("WorldPositionX;WorldPositionY", "EAST;NORTH"),
        ("lat,lat_dir,lon,lon_dir", "LAT,N,LON,E"),
    ];
    for (header, pattern) in forms {
        let track = read(&filled(header, pattern), Format::Csv)
            .unwrap_or_else(|error| panic!("{header}: {error}"));
        assert_lap(&track, RING, 0.002);
        assert!(
            rise(track.road()) < 0.01 && track.road().at(0.0).curvature > 0.0,
            "{header}"
        );
        assert_eq!(track.name() == "Ring", header.contains("Ring"));
    }
    let feet = table("x (ft),y (ft)", |_, at| {
        format!("{},{}", at.x / 0.3048, at.y / 0.3048)
    });
    assert_lap(&import(feet, Format::Csv).track, RING, 0.002);
}

#[test]
fn a_blank_cell_costs_only_its_row_or_is_filled_in() {
    for blank in ["", "NaN", "NA", "#N/A", "null"] {
        let text = table("x,y,z,width", |step, at| match step {
            0 | 90 => format!("{blank},{},5,10", at.y),
            40 => format!("{},{},{blank},{blank}", at.x, at.y),
            _ => format!("{},{},5,10", at.x, at.y),
        });
        let read = import(text, Format::Csv);
        assert_eq!(
            read.notes,
            [ImportNote::NoFix(2), ImportNote::FilledCells(2)],
            "{blank}"
        );
        assert_lap(&read.track, RING, 0.002);
        assert!(
            read.track
                .layout()
                .points
                .iter()
                .all(|point| point.left == 5.0 && point.position.y == 5.0)
        );
    }
}

#[test]
fn two_edges_give_the_line_between_them() {
    for header in [
        "left_x,left_y,right_x,right_y",
        "X inner,Y inner,X outer,Y outer",
    ] {
        let text = table(header, |_, at| {
            let (left, right) = (at * 393.0 / 400.0, at * 407.0 / 400.0);
            format!("{},{},{},{}", left.x, left.y, right.x, right.y)
        });
        let track = import(text, Format::Csv).track;
        assert_lap(&track, RING, 0.002);
        assert!((track.road().at(900.0).width(Side::Left) - 7.0).abs() < 0.1);
    }
}

#[test]
fn another_scale_is_named_and_the_flag_multiplies_all_three() {
    let scaled = |scale: f64, width: f64| {
        table("x,y,z,width", |_, at| {
            format!(
                "{},{},{},{width}",
                at.x * scale,
                at.y * scale,
                at.y * scale / 40.0
            )
        })
    };
    let error = read(&scaled(0.1, 2.2), Format::Csv).unwrap_err();
    assert!(error.to_string().contains("--scale 10"), "{error}");
    let track = Track::import(
        scaled(0.1, 2.2).as_bytes(),
        Format::Csv,
        &error.choices()[0].options,
    )
    .unwrap()
    .track;
    assert_lap(&track, RING, 0.002);
    assert!(track.layout().points[0].left == 11.0 && (rise(track.road()) - 20.0).abs() < 0.1);

    let vast = import(scaled(15.0, 100.0), Format::Csv);
    assert!(
        vast.notes[0].to_string().contains("--scale"),
        "{:?}",
        vast.notes
    );
    for scale in [0.01, 100.0] {
        let error = read(&scaled(scale, 12.0), Format::Csv).unwrap_err();
        assert!(error.to_string().contains("--scale"), "{error}");
    }
    let mut options = ImportOptions::default();
    options.scale = Some(f64::NAN);
    assert!(Track::import(scaled(1.0, 12.0).as_bytes(), Format::Csv, &options).is_err());

    let cones = import(scaled(0.1, 3.0), Format::Csv);
    assert_lap(&cones.track, RING / 10.0, 0.002);
    assert_eq!(cones.notes, [ImportNote::Widened(6.0)]);
}

#[test]
fn a_dense_survey_is_simplified_to_a_short_link_within_half_a_metre() {
    let row = |step: u16| {
        let wave = |turns: f64| libm::sin(turns * std::f64::consts::TAU * f64::from(step) / 1000.0);
        let radius = 700.0 + 170.0 * wave(3.0) + 45.0 * wave(8.0) + 9.0 * wave(23.0);
        let at = DVec2::from_angle(std::f64::consts::TAU * f64::from(step) / 1000.0) * radius;
        format!(
            "{:.3},{:.3},{:.3},{:.3}\n",
            at.x,
            at.y,
            6.0 + wave(11.0),
            6.5 + wave(7.0)
        )
    };
    let survey = import((0..1000).map(row).collect::<String>(), Format::Csv).track;
    let simple = survey.simplified();
    let (count, code) = (
        simple.layout().points.len(),
        Code::Track(simple.clone()).to_string(),
    );
    assert!(
        survey.road().length() > 5000.0 && count < 130 && code.len() < 900,
        "{count} points, {} characters",
        code.len()
    );
    let (old, new, mut near) = (survey.road(), simple.road(), 0.0);
    for (_, station) in old.ahead(0.0, 1) {
        let shift = (old.origin() - new.origin()).as_vec3();
        let place = new.locate(station.position + shift, near);
        near = place.distance;
        for side in Side::BOTH {
            let edge =
                place.offset + side.sign() * (station.width(side) - place.station.width(side));
            assert!(edge.abs() < 0.5 && place.offset.abs() < 0.5, "{place:?}");
        }
    }
    assert_eq!(
        simple.layout().points[0].position.xz(),
        survey.layout().points[0].position.xz()
    );
}
