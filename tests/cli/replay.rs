//! `replay info` and `replay verify`.

use crate::models::car_glb;
use crate::program::{Machine, fixture};
use serde_json::{Value, json};
use switchback_sim::PHYSICS_VERSION;

/// A replay file as a release with rules version 0 would have written it.
pub fn under_other_rules(replay: &[u8]) -> Vec<u8> {
    under_rules(replay, 0)
}

/// The same replay, with another version of the rules in its header.
pub fn under_rules(replay: &[u8], rules: u8) -> Vec<u8> {
    let end = 20 + u32::from_le_bytes(replay[16..20].try_into().unwrap()) as usize;
    let mut header = miniz_oxide::inflate::decompress_to_vec(&replay[20..end]).unwrap();
    // The header starts with the title's length and the title, and then has the version.
    let version = 1 + usize::from(header[0]);
    header[version] = rules;
    let packed = miniz_oxide::deflate::compress_to_vec(&header, 6);
    let length = (packed.len() as u32).to_le_bytes();
    let body = [&length[..], &packed, &replay[end..]].concat();
    [&replay[..12], &crc32fast::hash(&body).to_le_bytes(), &body].concat()
}

/// Records a short race, and returns what `replay verify` says of it in words and as JSON.
fn verdict(here: &Machine, flags: &str) -> (String, Value) {
    here.run(&format!(
        "race --laps 1 --length 200 --record r.replay {flags}"
    ));
    let json = here.json("replay verify r.replay");
    assert_eq!(json["verified"], true);
    (here.run("replay verify r.replay"), json)
}

#[test]
fn info_reads_a_replay_of_any_rules_and_only_todays_verify() {
    let here = Machine::new();
    let race = here.json("race --cars 2 --laps 1 --record new.replay");
    let times = [0, 1].map(|car| race["cars"][car]["time"].as_f64().unwrap());
    let mut info = here.json("replay info new.replay");
    let title = info["title"].as_str().unwrap().to_owned();
    let seconds = title.strip_prefix("Clover Meadow, Comet, ").unwrap();
    assert!((seconds.trim_end_matches(" s").parse::<f64>().unwrap() - times[1]).abs() < 0.006);
    assert_eq!(
        info,
        json!({ "title": title, "rules": PHYSICS_VERSION, "is_current": true, "times": times, "mode": "circuit", "player": 1 })
    );

    let bytes = std::fs::read(here.path("new.replay")).unwrap();
    here.write("old.replay", under_other_rules(&bytes));
    (info["rules"], info["is_current"]) = (0.into(), false.into());
    assert_eq!(here.json("replay info old.replay"), info);
    assert!(
        here.run("replay info old.replay")
            .contains("Rules version 0")
    );
    here.refuses("replay verify old.replay", "can still be watched");
    assert_eq!(here.json("replay verify old.replay")["verified"], false);
    here.write("cut.replay", &bytes[..bytes.len() / 2]);
    here.refuses("replay info cut.replay", "damaged");
}

#[test]
fn verify_says_what_is_not_stock() {
    let here = Machine::new();
    let altered = |path: &str, old: &str, new: &str| {
        let text = std::fs::read_to_string(format!("crates/content/assets/{path}")).unwrap();
        assert!(text.contains(old));
        text.replacen(old, new, 1)
    };
    here.write(
        "tuned.toml",
        altered("cars/comet.toml", "top_speed = 50", "top_speed = 60"),
    );
    here.write("copy.toml", altered("cars/comet.toml", "#", "# My copy."));
    here.write(
        "wide.toml",
        altered("tracks/meadow.toml", "at = [", "barriers = false, at = ["),
    );
    here.copy(&fixture("set"), "mine");
    for (flags, stock_cars, stock_road, words) in [
        ("--cars 5", true, true, ""),
        ("--cars 1 --car copy.toml", true, true, ""),
        ("--cars 1 --mode sprint", true, true, ""),
        (
            "--cars 1 --car tuned.toml",
            false,
            true,
            "the car called Comet is not the stock one",
        ),
        (
            "--cars 1 --track wide.toml",
            true,
            false,
            "the road called Clover Meadow is not the stock one",
        ),
        (
            "--cars 1 --mode sprint --pieces mine",
            true,
            false,
            "its pieces are `mine`",
        ),
    ] {
        let (text, json) = verdict(&here, flags);
        assert_eq!(
            [&json["stock_cars"], &json["stock_road"]],
            [stock_cars, stock_road],
            "{flags}"
        );
        assert!(
            text.contains(words) && json["notes"].to_string().contains(words),
            "{text}"
        );
        assert_eq!(text.contains("stock"), !words.is_empty(), "{text}");
    }
}

#[test]
fn a_model_that_cannot_be_read_is_reported_and_the_race_is_still_stored() {
    let here = Machine::new();
    here.write("dart.glb", car_glb("flea"));
    here.run("car new Dart --model dart.glb --out dart.toml");
    let flags = "--cars 1 --car dart.toml";
    assert!(!verdict(&here, flags).0.contains("model"));

    here.write("dart.glb", "damaged");
    let said = here.run(&format!("race --laps 1 --record r.replay {flags}"));
    assert!(
        said.contains("without a car's model") && said.contains("dart.glb"),
        "{said}"
    );
    let (text, json) = verdict(&here, flags);
    let words = "the model of Dart could not be read";
    assert!(
        text.contains(words) && json["notes"].to_string().contains(words),
        "{text}"
    );
}
