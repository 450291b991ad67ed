//! The scripted thumbs, and driving from a table of presses.

use crate::program::{Machine, refused};
use serde_json::Value;

const RACE: &str = "race --track dunes --laps 1 --cars 4 --seed 3";

fn time(race: &Value) -> f64 {
    race["cars"][0]["time"].as_f64().unwrap()
}

#[test]
fn saved_presses_give_the_same_race_so_a_thumb_has_only_the_button() {
    let here = Machine::new();
    for thumb in ["ace", "tap", "hold"] {
        let field = format!("{RACE} --driver hard,medium,easy");
        let first = here.json(&format!(
            "{field},{thumb} --thumb-jitter 90 --save-presses a.csv"
        ));
        let again = here.json(&format!("{field} --presses a.csv --save-presses b.csv"));
        assert_eq!(first["hash"], again["hash"], "{thumb}");
        assert_eq!(here.text("a.csv"), here.text("b.csv"));
    }
    assert_eq!(here.text("a.csv"), "tick,down\n-360,1\n");
}

#[test]
fn each_car_has_its_counts() {
    let race = Machine::new().json(&format!("{RACE} --driver hold,hold,hold,ace"));
    let counts = |car: usize| {
        ["gestures", "perfects", "boosts", "overtakes"]
            .map(|key| race["cars"][car][key].as_u64().unwrap())
    };
    let [gestures, perfects, boosts, overtakes] = counts(3);
    assert_eq!((counts(0), gestures), ([0; 4], perfects + boosts));
    assert!(perfects >= 6 && boosts >= 2 && overtakes == 3);
}

#[test]
fn a_thumb_is_slower_for_each_step_of_offset_and_its_jitter_follows_the_seed() {
    let here = Machine::new();
    let alone =
        |flags: String| time(&here.json(&format!("race --cars 1 --laps 2 --driver ace {flags}")));
    for side in [-1, 1] {
        let times =
            [0, 40, 80, 160].map(|offset| alone(format!("--thumb-offset {}", side * offset)));
        assert!(times.is_sorted_by(|a, b| 1.002 * a < *b), "{times:?}");
    }
    let [first, same, other] =
        [1, 1, 2].map(|seed| alone(format!("--thumb-jitter 80 --seed {seed}")));
    assert!(first == same && first != other);
}

#[test]
fn a_table_as_a_spreadsheet_saves_it_gives_the_same_race() {
    let here = Machine::new();
    let hash = |text: &str| {
        here.write("a.csv", text);
        here.json("race --cars 1 --laps 1 --presses a.csv")["hash"].clone()
    };
    let clean = hash("tick,down\n0,1\n1200,0\n1260,1\n");
    assert_ne!(clean, hash("tick,down\n0,1\n"));
    for text in [
        "\u{feff}My lap\r\n\r\nTick;Down\r\n0;1\r\n;\r\n1200;0\r\n1260;1\r\n",
        "note\tDOWN\ttick\ngo\tTRUE\t0\n\tFALSE\t1200\n\tTRUE\t1260",
        "tick,down\n1/120 s,-\n0,1\n1200,0\n1260,1\n",
        "0,true\n1200,false\n1260,true\n",
        "0, 1\n1200.0, 0\n1230, 0\n1260, 1\n",
        "tick,down\n0,1\n\"1,200\",0\n\"1,260\",1\n",
    ] {
        assert_eq!(hash(text), clean, "{text}");
    }
}

#[test]
fn a_faulty_table_or_flag_is_refused_with_its_cause() {
    let here = Machine::new();
    let folder = here.path("");
    for (text, causes) in [
        ("tick,down\n5,1\n4,0\n", ["line 3", "in order"]),
        ("tick,down\n0.5,1\n", ["line 2", "whole number"]),
        ("tick,down\n0,2\n", ["line 2", "1 or 0"]),
        ("time,held,x\n0,1,1\n", ["a.csv", "`tick,down`"]),
    ] {
        here.write("a.csv", text);
        refused(&folder, "race --presses a.csv", 1, &causes);
    }
    here.write("a.csv", "tick,down\n0,1\n");
    refused(
        &folder,
        "race --presses a.csv --save-presses a.csv",
        1,
        &["a.csv"],
    );
    refused(
        &folder,
        "race --save-presses b.csv",
        1,
        &["no button", "ace"],
    );
    refused(&folder, "race --thumb-jitter -5", 2, &["from 0 to 1000"]);
    refused(&folder, "race --thumb-offset NaN", 2, &["milliseconds"]);
}
