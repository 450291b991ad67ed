//! Track files and circuit files, as people save them and as they go wrong.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use switchback_track::glam::DVec3;
use switchback_track::{FileError, Format, ImportOptions, Surface, Track};

const CSV: &str = "# x_m,y_m,w_tr_right_m,w_tr_left_m
0.5,0.25,5.5,6.5
100.5,0.25,5.5,6.5
100.5,80.25,5.25,6.75
0.5,80.25,5.5,6.5
";

const TOML: &str = r#"version = 1
name = "Café <b>&\"x\""
width = 10
points = [
    { at = [0, 0, 0] },
    { at = [100.0004, 0, 0], width = 12.001, bank = 5.04 },
    { at = [100, 2, 80], left = 4, right = 7, surface = "dirt" },
    { at = [0, 0, 80], barriers = false },
]
"#;

fn read(bytes: &[u8]) -> Result<Track, FileError> {
    Ok(Track::import(bytes, Format::Csv, &ImportOptions::default())?.track)
}

fn csv(text: &str) -> Track {
    read(text.as_bytes()).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

fn each_row(change: impl Fn(Vec<&str>) -> String) -> String {
    let rows = CSV.trim_start_matches("# ").lines();
    rows.map(|row| change(row.split(',').collect()) + "\n")
        .collect()
}

#[test]
fn a_plan_point_lands_at_x_and_minus_y() {
    let track = csv(CSV);
    let point = track.layout().points[2];
    assert_eq!(point.position, DVec3::new(100.5, 0.0, -80.25));
    assert_eq!((point.right, point.left), (5.25, 6.75));
    assert!(track.layout().closed);

    let road = track.road();
    assert!(
        (road.origin() + road.at(0.0).position.as_dvec3()).distance(DVec3::new(0.5, 0.0, -0.25))
            < 1e-4
    );
    assert!(
        road.at(0.0).curvature > 0.0,
        "anticlockwise on a map is a left turn"
    );
}

#[test]
fn csv_gives_the_same_track_however_it_was_saved() {
    let forms = [
        CSV.replace('\n', "\r\n"),
        CSV.replace('\n', "\r"),
        CSV.replace('\n', "\n\n,,,\n"),
        CSV.replace(',', ";").replace('.', ","),
        CSV.replace(',', "\t"),
        CSV.replace(',', " , "),
        CSV.to_uppercase(),
        format!("```csv\n{CSV}```\n"),
        format!("\u{feff}{CSV}"),
        format!("My circuit, 2024\n\n{CSV}# the end\n"),
        CSV.split_once('\n').unwrap().1.to_owned(),
        each_row(|c| format!("{},{},note,{},{}", c[3], c[1], c[2], c[0])),
        each_row(|c| format!("\"{}\"", c.join("\",\"").replace('.', ","))),
    ];
    for form in forms {
        assert_eq!(csv(&form), csv(CSV), "{form}");
    }
    let utf16 = format!("\u{feff}{CSV}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect::<Vec<_>>();
    assert_eq!(read(&utf16).unwrap(), csv(CSV));
}

#[test]
fn a_line_whose_ends_are_far_apart_is_open() {
    assert!(!csv("x,y\n0,0\n50,5\n100,0\n150,5\n").layout().closed);
}

#[test]
fn a_bad_circuit_is_refused_with_its_line_and_cause() {
    let cases = [
        (String::new(), None, "empty"),
        ("x_m,y_m\n".to_owned(), None, "too few points"),
        ("x_m,y_m\n0,0\n90,0\n".to_owned(), None, "too few points"),
        ("hello\nworld\n".to_owned(), None, "no rows of numbers"),
        (CSV.replace("x_m,y_m", "a,b"), Some(1), "named x and y"),
        (CSV.replace("100.5,80.25", "1e999,80.25"), Some(4), "inf"),
        (CSV.replace("100.5,80.25", "abc,80.25"), Some(4), "`abc`"),
        (CSV.replace("100.5,80.25", "####,80.25"), Some(4), "`####`"),
        (CSV.replace("5.25", "-5.25"), Some(4), "negative"),
        (CSV.replace("\n100.5,80", "\n\n\n1e7,80"), None, "100 km"),
        (
            CSV.replace("\n100.5,80.25", "\n\n\nx,80.25"),
            Some(6),
            "`x`",
        ),
        (
            "x,y\n9.28,45.61\n9.29,45.61\n9.29,45.63\n".to_owned(),
            None,
            "--columns lon,lat",
        ),
        (
            format!("x,y\n{}", "1,2\n".repeat(3_001_000)),
            None,
            "limit of 3000000 rows",
        ),
    ];
    for (text, line, cause) in cases {
        let error = read(text.as_bytes()).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
        assert_eq!(error.line(), line, "{error}");
    }
}

#[test]
fn a_track_file_is_rounded_on_entry_and_saved_exactly() {
    let track = Track::from_toml(TOML.as_bytes()).unwrap();
    let [first, second, third, fourth] = track.layout().points[..] else {
        panic!()
    };
    assert_eq!(
        (first.left, second.position.x, second.bank),
        (5.0, 100.0, 5.0)
    );
    assert_eq!(
        (third.surface, fourth.edges[0].is_barrier()),
        (Surface::Dirt, false)
    );
    for track in [track, csv(CSV)] {
        assert_eq!(Track::from_toml(track.to_toml().as_bytes()).unwrap(), track);
    }
}

#[test]
fn exports_keep_the_shape_and_keep_a_name_as_text() {
    let track = Track::from_toml(TOML.as_bytes()).unwrap();
    assert!(
        track
            .to_svg(None)
            .contains("<title>Café &lt;b&gt;&amp;\"x\"</title>")
    );
    assert!((csv(&track.to_csv()).road().length() - track.road().length()).abs() < 0.2);
}

#[test]
fn a_name_with_tabs_or_line_breaks_keeps_its_words_apart_and_its_map_valid() {
    let text = TOML.replace("Café <b>", "Mount\\tPanorama\\r\\n\\uFFFF");
    let track = Track::from_toml(text.as_bytes()).unwrap();
    assert_eq!(track.name(), "Mount Panorama \u{ffff}&\"x\"");
    assert!(!track.to_svg(None).contains('\u{ffff}'));
}

#[test]
fn a_name_is_read_as_notepad_saves_it() {
    for name in [
        "Nürburgring",
        "São Paulo",
        "Café",
        "Hermanos Rodríguez",
        "Vålerbanen",
        "90° – £",
    ] {
        let text = TOML.replace("Café <b>&\\\"x\\\"", name);
        let byte = |c: char| if c == '–' { 0x96 } else { c as u8 };
        let ansi: Vec<u8> = text.chars().map(byte).collect();
        let marked = format!("\u{feff}{text}");
        let wide: Vec<u8> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [ansi, wide, marked.into(), text.into()] {
            assert_eq!(Track::from_toml(&bytes).unwrap().name(), name);
        }
    }
}

#[test]
fn a_kind_is_read_in_any_letter_case() {
    let read = |text: &str| Track::from_toml(text.as_bytes()).unwrap();
    assert_eq!(read(&TOML.replace("\"dirt\"", "\"DIRT\"")), read(TOML));
}

#[test]
fn a_bad_track_file_is_refused_with_its_line_and_cause() {
    let cases = [
        ("version = 1\n", "", None, "no version"),
        ("version = 1", "version = 3", Some(1), "newer Switchback"),
        ("width = 10", "widht = 10", Some(3), "did you mean `width`"),
        ("width = 10", "width =\u{a0}10", Some(3), "plain ones"),
        ("width = 10", "width = -10", Some(3), "negative"),
        (
            "width = 10",
            "width = \"wide\"",
            Some(3),
            "expected a number",
        ),
        ("\"dirt\"", "\"drit\"", Some(7), "did you mean `dirt`"),
        ("[100, 2, 80]", "[100, nan, 80]", Some(7), "NaN"),
        ("[100, 2, 80]", "[100, 80]", Some(7), "three numbers"),
        ("left = 4", "left = -4", Some(7), "negative"),
        ("[0, 0, 0] }", "[0, 0, 0], gap = true }", Some(5), "solid"),
        ("surface = \"dirt\"", "gap = true", Some(7), "jump"),
    ];
    for (from, to, line, cause) in cases {
        let error = Track::from_toml(TOML.replace(from, to).as_bytes()).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
        assert_eq!(error.line(), line, "{error}");
    }
    let straight = "version = 1\npoints = [{at = [0,0,0]}, {at = [50,0,0]}, {at = [99,0,0]}]";
    assert!(
        Track::from_toml(straight.as_bytes())
            .unwrap_err()
            .to_string()
            .contains("doubles back")
    );
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: RngSeed::Fixed(2),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_damaged_file_is_refused_or_gives_a_sound_road(
        edits in prop::collection::vec((any::<usize>(), prop::sample::select(b"0159-.,;e\n\"[]{}= \xff".to_vec())), 1..4),
    ) {
        let [table, file] = [CSV, TOML].map(|text| {
            let mut bytes = text.as_bytes().to_vec();
            edits.iter().for_each(|&(place, byte)| bytes[place % text.len()] = byte);
            bytes
        });
        for track in [read(&table), Track::from_toml(&file)].into_iter().flatten() {
            prop_assert!(is_sound(&track));
        }
    }

    #[test]
    fn any_points_are_refused_or_give_a_sound_road(
        points in prop::collection::vec((-200..200, 0..30, -200..200, -40..40, 0..12), 2..9),
        closed: bool,
    ) {
        let entry = |(x, y, z, bank, gap)| format!("{{ at = [{x}, {y}, {z}], bank = {bank}, gap = {} }},", gap == 0);
        let points: String = points.into_iter().map(entry).collect();
        let text = format!("version = 1\nclosed = {closed}\npoints = [{points}]");
        if let Ok(track) = Track::from_toml(text.as_bytes()) {
            prop_assert!(is_sound(&track));
        }
    }
}

fn is_sound(track: &Track) -> bool {
    let mesh = track.road().collision_mesh();
    mesh.triangle_count() > 0
        && mesh
            .vertices
            .iter()
            .all(|vertex| vertex.position.is_finite())
        && track
            .road()
            .crossings()
            .iter()
            .all(|crossing| crossing.clearance >= 5.0)
}
