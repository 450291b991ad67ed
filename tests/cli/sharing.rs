//! Maps, share codes and replays.

use crate::program::{json, refused, run};
use std::path::Path;
use tempfile::TempDir;

#[test]
fn every_built_in_track_has_a_short_code_that_gives_the_same_race() {
    let at = Path::new(".");
    for track in json(at, "track list").as_array().unwrap() {
        let name = track["name"].as_str().unwrap();
        let code = run(at, &format!("track share {name}"));
        let code = code.strip_suffix('\n').unwrap();
        assert!(
            code.len() < 2000
                && code
                    .chars()
                    .all(|c| c.is_ascii_alphanumeric() || "-_".contains(c)),
            "{code}"
        );
        let race = |track: &str| json(at, &format!("race --laps 1 --cars 2 --track {track}"));
        assert_eq!(
            race(name),
            race(&format!(
                "https://example.org/play/#{}\n{}",
                &code[..40],
                &code[40..]
            ))
        );
        refused(
            at,
            &format!("track info {}", &code[..code.len() - 4]),
            1,
            &["cut short"],
        );
    }
}

#[test]
fn a_three_lap_replay_is_small_and_verifies_until_it_is_changed() {
    let folder = TempDir::new().unwrap();
    let at = folder.path();
    let race = json(at, "race --mode time-trial --track ridge --record a.replay");
    assert_eq!(race["cars"].as_array().unwrap().len(), 1);
    assert_eq!(race["cars"][0]["laps"].as_array().unwrap().len(), 3);
    let verdict = json(at, "replay verify a.replay");
    assert_eq!(
        (&verdict["verified"], &verdict["hash"]),
        (&true.into(), &race["hash"])
    );
    assert_eq!(verdict["times"][0], race["cars"][0]["time"]);

    std::fs::write(at.join("notes.txt"), "mine").unwrap();
    refused(at, "race --record notes.txt", 1, &["not a replay"]);

    let mut bytes = std::fs::read(at.join("a.replay")).unwrap();
    assert!(bytes.len() < 100_000, "{}", bytes.len());
    bytes[3000] ^= 1;
    std::fs::write(at.join("a.replay"), bytes).unwrap();
    refused(at, "replay verify a.replay", 1, &["a.replay", "damaged"]);
}

#[test]
fn the_flag_that_a_message_names_settles_an_ambiguous_file() {
    let folder = TempDir::new().unwrap();
    let at = folder.path();
    let feature = |name: &str, east: f64| {
        format!(
            r#"{{"type":"Feature","properties":{{"name":"{name}"}},"geometry":{{"type":"LineString","coordinates":[[0,0],[{east},0],[{east},0.002],[0,0.002],[0,0]]}}}}"#
        )
    };
    let map = format!(
        r#"{{"type":"FeatureCollection","features":[{},{}]}}"#,
        feature("Valley", 0.002)
            .replace("[0,", "[0.1,")
            .replace("[0.002,", "[0.102,"),
        feature("Full", 0.006)
    );
    std::fs::write(at.join("map.geojson"), map).unwrap();
    std::fs::write(
        at.join("bare.csv"),
        "0,0\n0,0.006\n0.002,0.006\n0.002,0\n0,0\n",
    )
    .unwrap();
    for (file, flag, value) in [
        ("map.geojson", "--feature", "full"),
        ("bare.csv", "--columns", "lat,lon"),
    ] {
        let line = format!("track import {file} --out out.toml");
        refused(at, &line, 1, &[file, flag]);
        run(at, &format!("{line} {flag} {value}"));
        // At the equator, a thousandth of a degree is 111.3 m east and 110.6 m north.
        let length = json(at, "track info out.toml")["length"].as_f64().unwrap();
        assert!(
            (length / (12.0 * 111.3 + 4.0 * 110.6) - 1.0).abs() < 0.015,
            "{length}"
        );
    }
}
