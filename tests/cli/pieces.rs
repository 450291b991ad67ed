//! `piece`, `generate`, `soak`, and races on pieces.

use crate::program::{json, refused, run};
use serde_json::{Value, json};
use std::path::Path;
use switchback_model::Model;
use tempfile::TempDir;

/// A unit square with a kerb on each side, running along x.
const TILE: &str = "\u{feff}mtllib gone.mtl \r\nv 0 0 0\r\nv 1 0 0\r\nv 1 0 1\r\nv 0 0 1\r\nv 0 .1 0\r\nv 1 .1 0\r\nv 1 .1 1\r\nv 0 .1 1\r\nf 4 3 2 1\r\nf 1 2 6 5\r\nf 3 4 8 7\r\n";

fn with_set() -> TempDir {
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join("tile.obj"), TILE).unwrap();
    let added = json(folder.path(), "piece add tile.obj --to a/set --weight 2");
    assert_eq!(
        (&added["scale"], &added["length"]),
        (&json!(10.0), &json!(10.0))
    );
    assert_eq!(
        added["exit"],
        json!({ "position": [10.0, 0.0, 5.0], "forward": [1.0, 0.0, 0.0] })
    );
    folder
}

fn contents(folder: &Path) -> std::collections::BTreeSet<Vec<u8>> {
    folder
        .read_dir()
        .unwrap()
        .map(|entry| std::fs::read(entry.unwrap().path()).unwrap())
        .collect()
}

#[test]
fn a_set_holds_its_own_copies_and_keeps_edits_to_its_list() {
    let folder = with_set();
    let (here, list) = (folder.path(), folder.path().join("a/set/pieces.toml"));
    let text = std::fs::read_to_string(&list)
        .unwrap()
        .replace("weight = 2.0", "weight = 7 # often");
    std::fs::write(&list, text).unwrap();
    assert_eq!(json(here, "piece list --pieces a/set")[0]["weight"], 7.0);

    run(here, "piece add tile.obj --to a/set --weight 3");
    std::fs::write(here.join("tile.obj"), TILE.replace("v 1 ", "v 3 ")).unwrap();
    assert_eq!(
        json(here, "piece add tile.obj --to a/set --weight 1")["name"],
        "tile-2"
    );
    std::fs::remove_file(here.join("tile.obj")).unwrap();
    assert!(
        std::fs::read_to_string(&list)
            .unwrap()
            .contains("weight = 3.0 # often")
    );
    assert!(here.join("a/set/tile-2.svg").exists());
    let race = json(
        here,
        "race --mode sprint --pieces a/set --length 300 --cars 2",
    );
    assert_eq!(
        (&race["cars"][1]["finished"], &race["cars"][1]["distance"]),
        (&json!(true), &json!(300.0))
    );
}

#[test]
fn a_bad_piece_says_what_is_wrong_and_leaves_the_set_alone() {
    let folder = with_set();
    let (here, before) = (folder.path(), contents(&folder.path().join("a/set")));
    let glb = std::fs::read(here.join("a/set/tile.glb")).unwrap();
    std::fs::write(here.join("cut.glb"), &glb[..glb.len() / 2]).unwrap();
    std::fs::write(here.join("cut.obj"), &TILE[..TILE.find(".1 1").unwrap()]).unwrap();
    for (arguments, cause) in [
        ("tile.obj --weight 0", "above zero"),
        ("tile.obj --weight -1", "above zero"),
        ("tile.obj --weight nan", "above zero"),
        ("tile.obj --scale 1", "a scale of 10"),
        (
            "tile.obj --entry 9,9,9 --exit 9,9,19",
            "between the entry and the exit",
        ),
        ("cut.glb", "cut.glb: not a usable"),
        ("cut.obj", "cut short"),
        ("none.glb", "no such file"),
    ] {
        refused(
            here,
            &format!("piece add {arguments} --to a/set"),
            1,
            &[cause],
        );
        refused(
            here,
            &format!("piece add {arguments} --to new"),
            1,
            &[cause],
        );
    }
    assert!(contents(&here.join("a/set")) == before && !here.join("new").exists());

    let list = here.join("a/set/pieces.toml");
    std::fs::write(
        &list,
        std::fs::read_to_string(&list).unwrap().replace("2.0", "0"),
    )
    .unwrap();
    refused(
        here,
        "generate --pieces a/set",
        1,
        &["pieces.toml: line 8", "above zero"],
    );
    refused(here, "race --mode sprint --pieces a", 1, &["piece add"]);
    refused(here, "race --mode sprint --length 0", 1, &["from 50"]);
}

#[test]
fn a_generated_road_repeats_and_is_one_line_in_every_format() {
    let folder = TempDir::new().unwrap();
    let road = json(folder.path(), "generate --seed 9 --count 40 --out a.glb");
    assert_eq!(
        road,
        json(folder.path(), "generate --seed 9 --count 40 --out a.svg")
    );
    let pieces = road["pieces"].as_array().unwrap();
    let points: Vec<&Value> = pieces
        .iter()
        .flat_map(|piece| piece["path"].as_array().unwrap())
        .collect();
    let is_near = |pair: &[&Value]| {
        (0..3).all(|axis| {
            (pair[0][axis].as_f64().unwrap() - pair[1][axis].as_f64().unwrap()).abs() < 1.1
        })
    };
    assert!(pieces.len() == 40 && points.windows(2).all(is_near));
    let model = Model::from_gltf(&std::fs::read(folder.path().join("a.glb")).unwrap(), |_| {
        Err(String::new())
    })
    .unwrap();
    let is_fixture = |name: &str| {
        ["hazard-", "fork-", "shortcut-"]
            .iter()
            .any(|kind| name.starts_with(kind))
    };
    let fixtures = model
        .nodes
        .iter()
        .filter(|node| is_fixture(&node.name))
        .count();
    assert!(
        model.nodes.len() == 40 + fixtures
            && fixtures >= road["hazards"].as_u64().unwrap() as usize
    );
    assert!(json(folder.path(), "piece list").as_array().unwrap().len() >= 16);
}

#[test]
fn survival_reports_lives_and_one_winner() {
    let race = json(Path::new("."), "race --mode survival --cars 3 --seed 4");
    for car in race["cars"].as_array().unwrap() {
        assert_eq!(
            [car["finished"] == true, car["lives"] != 0],
            [car["position"] == 1; 2]
        );
    }
}

#[test]
fn a_slice_of_each_soak_passes() {
    for (line, result) in [
        ("roads --seeds 40", "24000 pieces"),
        ("sprints --seeds 12", "all cars finished"),
        ("survivals --seeds 4", "one winner"),
        ("laps --seeds 28", "560 car-laps"),
    ] {
        assert!(run(Path::new("."), &format!("soak {line}")).contains(result));
    }
}
