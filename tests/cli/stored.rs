//! What users stored with version 1 of each format. These fixtures never change.

use crate::program::{json, refused, run};
use std::path::PathBuf;
use switchback_cinema::{Light, Scene, Take};
use switchback_content::{Disk, Entry, Files, Memory, Replay, load_track, offer_distance};
use switchback_track::{Code, SeedCode, Theme};
use tempfile::TempDir;

fn fixtures() -> PathBuf {
    std::path::absolute("tests/fixtures/v1").unwrap()
}

fn text(name: &str) -> String {
    std::fs::read_to_string(fixtures().join(name)).unwrap()
}

#[test]
fn a_track_and_its_code_open_whole() {
    let track = load_track(&Disk, fixtures().join("track.toml").to_str().unwrap()).unwrap();
    assert_eq!(track.name(), "Fixture Ünö");
    assert_eq!(track.layout().theme, Theme::Desert);
    assert!((track.road().length() - 970.8).abs() < 0.1);
    assert_eq!(text("track.code").parse(), Ok(Code::Track(track)));
}

#[test]
fn a_seeds_code_gives_the_same_road() {
    let mut entry = Entry::new(load_track(&Disk, "meadow").unwrap());
    entry
        .take_code(&Disk, text("seed.code").parse().unwrap())
        .unwrap();
    assert_eq!((entry.seed, entry.length), (20_261_231, 2500.0));
    let road = json(&fixtures(), "generate --seed 20261231 --count 14");
    let names = road["pieces"]
        .as_array()
        .unwrap()
        .iter()
        .map(|piece| piece["name"].as_str().unwrap());
    assert_eq!(
        names.collect::<Vec<_>>().join(" "),
        "straight straight sweeper sweeper banked-hairpin climb-right climb-left corner \
         open-corner climb-right corner s-bend-right tight-corner corner"
    );
}

#[test]
fn a_survivals_code_gives_its_seed() {
    assert_eq!(
        text("survival.code").trim(),
        Code::Seed(SeedCode::new(5, None)).to_string()
    );
}

#[test]
fn a_car_races_on_a_set() {
    let result = json(
        &fixtures(),
        "race --mode sprint --length 400 --cars 1 --pieces set --car car.toml",
    );
    assert_eq!(result["cars"][0]["finished"], true);
    assert_eq!(
        json(&fixtures(), "piece list --pieces set")
            .as_array()
            .unwrap()
            .len(),
        2
    );
}

#[test]
fn a_scene_opens_whole() {
    let scene = Scene::from_toml(text("scene.toml").as_bytes()).unwrap();
    assert_eq!(
        (&*scene.layout.name, scene.layout.theme, scene.light),
        ("Fixture Ünö", Theme::Coast, Light::Dusk)
    );
    assert_eq!(
        (
            scene.keys[2].slide,
            scene.shots[2].rise,
            scene.shots[3].sweep,
            scene.props[0].turn
        ),
        (-40.0, 4.0, -120.0, 45.0)
    );
    let take = Take::new(&scene, &Default::default()).unwrap();
    assert_eq!(
        (take.drive().at(9.5).distance, take.acts(0.0).count()),
        (70.0, 12)
    );
}

#[test]
fn a_record_stands() {
    let files = Memory::default();
    let path = files.folder("records").unwrap().join("survival.toml");
    files
        .write(&path, text("records/survival.toml").as_bytes())
        .unwrap();
    assert_eq!(offer_distance(&files, "Built in", 5).unwrap(), Some(1234));
}

#[test]
fn replays_are_watched_to_the_finish_and_verify_under_their_own_physics() {
    for (name, hash) in [
        ("circuit.replay", 0x2656_6ad5_016a_72eb),
        ("sprint.replay", 0x1b73_c71d_5f43_1940),
        ("own-pieces.replay", 0x1e20_af52_0325_ba77),
    ] {
        let replay = Replay::read(&Disk, &fixtures().join(name)).unwrap();
        assert_eq!(replay.tape().hash, hash);
        assert_eq!(replay.verify(|_| {}).is_ok(), replay.is_current(), "{name}");
        let mut playback = replay.playback().unwrap();
        playback.seek(replay.tape().ticks(), usize::MAX);
        let last = playback.race().cars().last().unwrap();
        assert!(
            (last.progress() - replay.reel().progress(f64::MAX)).abs() < 10.0,
            "{name}"
        );
        assert!(replay.reel().finish.is_some());
    }
}

#[test]
fn a_newer_file_is_named_and_left_alone() {
    let folder = TempDir::new().unwrap();
    let mut replay = std::fs::read(fixtures().join("circuit.replay")).unwrap();
    replay[8] = 99;
    let newer = |name| {
        text(name)
            .replacen("version = 1", "version = 99", 1)
            .into_bytes()
    };
    for (name, bytes, line) in [
        (
            "track.toml",
            newer("track.toml"),
            "track import track.toml --out track.toml",
        ),
        ("car.toml", newer("car.toml"), "car test car.toml"),
        (
            "pieces.toml",
            newer("set/pieces.toml"),
            "piece list --pieces .",
        ),
        (
            "scene.toml",
            newer("scene.toml"),
            "animate scene.toml --out a.csv",
        ),
        ("a.replay", replay, "replay verify a.replay"),
    ] {
        let path = folder.path().join(name);
        std::fs::write(&path, &bytes).unwrap();
        refused(folder.path(), line, 1, &[name, "newer Switchback"]);
        assert_eq!(std::fs::read(path).unwrap(), bytes);
    }
    let code = run(folder.path(), "track share meadow").replacen("sb1", "sb9", 1);
    refused(
        folder.path(),
        &format!("track info {}", code.trim()),
        1,
        &["newer Switchback"],
    );
}
