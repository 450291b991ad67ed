//! `race`, `track` and `play`.

use crate::program::{json, refused, run};
use serde_json::Value;
use std::f64::consts::TAU;
use std::path::Path;
use switchback_model::Model;
use tempfile::TempDir;

/// A folder with `ring.csv`: a circle of radius 80 m about (1000, 500), driven anticlockwise.
pub fn with_ring() -> TempDir {
    let folder = TempDir::new().unwrap();
    let row = |index: u8| {
        let angle = TAU * f64::from(index) / 100.0;
        format!(
            "{},{},5,7\n",
            1000.0 + 80.0 * libm::cos(angle),
            500.0 + 80.0 * libm::sin(angle)
        )
    };
    let rows: String = (0..100).map(row).collect();
    let text = format!("# x_m,y_m,w_tr_right_m,w_tr_left_m\n{rows}");
    std::fs::write(folder.path().join("ring.csv"), text).unwrap();
    folder
}

#[test]
fn a_race_reports_every_car_and_repeats_exactly() {
    let line = "race --track eight --laps 2 --driver expert,easy";
    let result = json(Path::new("."), line);
    assert_eq!(result, json(Path::new("."), line));
    assert_ne!(
        result["hash"],
        json(Path::new("."), &format!("{line} --seed 1"))["hash"]
    );
    assert_eq!(result["ticks"].as_f64().unwrap() / 120.0, result["seconds"]);

    let mut cars = result["cars"].as_array().unwrap().clone();
    for (id, car) in cars.iter().enumerate() {
        assert_eq!(
            (&car["id"], &car["driver"]),
            (&id.into(), &["expert", "easy"][id % 2].into())
        );
        assert_eq!(
            (&car["finished"], &car["rescues"]),
            (&true.into(), &0.into())
        );
        let laps = car["laps"]
            .as_array()
            .unwrap()
            .iter()
            .map(|lap| lap.as_f64().unwrap());
        assert!((laps.sum::<f64>() - car["time"].as_f64().unwrap()).abs() < 0.002);
        assert!(car["wall_hits"].is_u64());
    }
    cars.sort_by(|a, b| {
        a["time"]
            .as_f64()
            .unwrap()
            .total_cmp(&b["time"].as_f64().unwrap())
    });
    assert!(
        cars.iter()
            .map(|car| car["position"].as_u64().unwrap())
            .eq(1..=8)
    );
}

#[test]
fn telemetry_is_in_the_circuits_own_coordinates_at_twenty_rows_a_second() {
    let folder = with_ring();
    run(
        folder.path(),
        "race --track ring.csv --cars 2 --laps 1 --telemetry out.csv",
    );
    let text = std::fs::read_to_string(folder.path().join("out.csv")).unwrap();
    let mut lines = text.lines();
    assert_eq!(
        lines.next(),
        Some("time,car,x,y,z,speed,distance,state,throttle,brake,steer")
    );
    assert!(lines.clone().count() > 600);
    for (index, line) in lines.enumerate() {
        let row: Vec<f64> = line
            .split(',')
            .take(5)
            .map(|cell| cell.parse().unwrap())
            .collect();
        assert_eq!(row[..2], [(index / 2) as f64 / 20.0, (index % 2) as f64]);
        let radius = libm::hypot(row[2] - 1000.0, row[4] + 500.0);
        assert!(
            (73.0..85.0).contains(&radius) && row[3].abs() < 0.1,
            "{line}"
        );
    }
}

#[test]
fn tracks_are_listed_measured_imported_and_exported() {
    let folder = with_ring();
    let at = folder.path();
    for track in json(at, "track list").as_array().unwrap() {
        assert_eq!(
            json(
                at,
                &format!("track info {}", track["name"].as_str().unwrap())
            )["closed"],
            true
        );
    }
    let info = json(at, "track info ring.csv");
    assert!((info["length"].as_f64().unwrap() - TAU * 80.0).abs() < 0.05);
    assert!((info["min_radius"].as_f64().unwrap() - 80.0).abs() < 1.5);
    assert_eq!(
        (&info["crossings"], &info["min_clearance"]),
        (&0.into(), &Value::Null)
    );

    run(at, "track import ring.csv --out ring.toml");
    assert_eq!(
        json(at, "race --track ring.toml --laps 1"),
        json(at, "race --track ring.csv --laps 1")
    );

    run(at, "track import ring.csv --out wide.toml --width 20");
    for format in ["svg", "csv", "glb"] {
        run(at, &format!("track export wide.toml --out out.{format}"));
    }
    let read = |name: &str| std::fs::read(at.join(name)).unwrap();
    assert!(read("out.svg").starts_with(b"<svg"));
    assert!(
        String::from_utf8(read("out.csv"))
            .unwrap()
            .contains("\n1080.000,500.000,10.000,10.000\n")
    );
    let model = Model::from_gltf(&read("out.glb"), |_| Err(String::new())).unwrap();
    let (least, greatest) = model.nodes[0].parts[0].mesh.bounds().unwrap();
    assert!(
        least.distance([910.0, 0.0, -590.0].into()) < 0.1
            && greatest.distance([1090.0, 0.0, -410.0].into()) < 0.1
    );
}

#[test]
fn bad_files_exit_1_with_the_file_the_place_and_the_cause() {
    let folder = TempDir::new().unwrap();
    let cases: [(&str, &str, &[&str]); 6] = [
        ("empty.csv", "", &["empty"]),
        ("words.csv", "no numbers here", &["no rows of numbers"]),
        (
            "word.csv",
            "x_m,y_m\n0,0\nfar,0\n50,50\n",
            &["line 3", "far"],
        ),
        ("few.csv", "x_m,y_m\n0,0\n90,0\n", &["too few points"]),
        (
            "thin.csv",
            "x,y,width\n0,0,9\n90,0,-9\n50,50,9\n",
            &["line 3", "width", "negative"],
        ),
        ("broken.toml", "version = 1\npoints = [", &["line 2"]),
    ];
    std::fs::write(folder.path().join("kept.toml"), "kept").unwrap();
    for (name, text, causes) in cases {
        std::fs::write(folder.path().join(name), text).unwrap();
        for line in [
            "race --track {}",
            "track info {} --json",
            "track import {} --out kept.toml",
        ] {
            refused(
                folder.path(),
                &line.replace("{}", name),
                1,
                &[&[name], causes].concat(),
            );
        }
    }
    assert_eq!(
        std::fs::read(folder.path().join("kept.toml")).unwrap(),
        b"kept"
    );
    refused(
        folder.path(),
        "race --track gone.csv",
        1,
        &["gone.csv", "no such file"],
    );
    refused(
        folder.path(),
        "race --track medow",
        1,
        &["did you mean `meadow`"],
    );
    refused(
        folder.path(),
        "track export meadow --out a.png",
        1,
        &[".glb or .svg or .csv"],
    );
    refused(
        folder.path(),
        "track export meadow --out gone/a.svg",
        1,
        &["folder does not exist"],
    );
}

#[test]
fn wrong_usage_exits_2() {
    for (line, cause) in [
        ("race --cars 0", "--cars"),
        ("race --laps 0", "--laps"),
        ("race --driver champion", "expert"),
        ("fly", "fly"),
    ] {
        refused(Path::new("."), line, 2, &[cause]);
    }
}

#[cfg(all(feature = "game", target_os = "linux"))]
#[test]
fn with_no_display_the_message_says_what_to_do() {
    let mut play = crate::program::command(Path::new("."), "play");
    let result = play.env_clear().assert().code(1);
    let message = String::from_utf8_lossy(&result.get_output().stderr);
    assert!(
        message.contains("no display") && message.contains("xvfb-run"),
        "{message}"
    );
}

#[test]
fn the_racing_line_keeps_its_margin_in_the_circuits_own_coordinates() {
    let folder = with_ring();
    run(
        folder.path(),
        "track line ring.csv --out line.csv --margin 2",
    );
    let text = std::fs::read_to_string(folder.path().join("line.csv")).unwrap();
    assert!(text.starts_with("x_m,y_m\n") && text.lines().count() > 100);
    for (x, y) in text.lines().skip(1).map(|row| row.split_once(',').unwrap()) {
        let radius = libm::hypot(
            x.parse::<f64>().unwrap() - 1000.0,
            y.parse::<f64>().unwrap() - 500.0,
        );
        assert!((74.99..83.01).contains(&radius), "{radius}");
    }
    refused(
        folder.path(),
        "track line ring.csv --out line.csv --margin 7",
        1,
        &["from 0 to 6"],
    );
    run(folder.path(), "track export meadow --out map.svg");
    assert!(
        std::fs::read_to_string(folder.path().join("map.svg"))
            .unwrap()
            .contains(" km/h</text>")
    );
}
