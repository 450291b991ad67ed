//! What users stored with each version of each format. These fixtures never change.

use crate::program::{json, refused, run};
use crate::replay::under_other_rules;
use std::path::PathBuf;
use switchback_cinema::{Light, Scene, Take};
use switchback_content::saves::{offer_distance, older_distance};
use switchback_content::{
    Disk, Entry, Files, Memory, Mode, Replay, ReplaySummary, VerifyError, load_track,
};
use switchback_sim::PHYSICS_VERSION;
use switchback_track::{Code, SeedCode, Side, Theme};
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
fn a_track_with_choices_and_its_code_open_whole() {
    let info = json(&fixtures(), "track info ../v2/track.toml");
    let counts = ["forks", "hazards", "tunnels", "props"].map(|key| info[key].as_u64().unwrap());
    assert_eq!(
        (counts, info["author"].as_str()),
        ([1, 2, 1, 4], Some("Zoë"))
    );
    let track = load_track(&Disk, fixtures().join("../v2/track.toml").to_str().unwrap()).unwrap();
    assert_eq!(track.layout().props[0].text, "<b>Café</b> & \"more\"");
    assert_eq!(text("../v2/track.code").parse(), Ok(Code::Track(track)));
}

#[test]
fn a_seeds_code_gives_the_same_road() {
    let mut entry = Entry::new(load_track(&Disk, "meadow").unwrap());
    entry
        .take_code(&Disk, text("seed.code").parse().unwrap())
        .unwrap();
    assert_eq!(
        (entry.seed, entry.length, entry.revision),
        (20_261_231, 2500.0, 1)
    );
    let road = json(
        &fixtures(),
        "generate --seed 20261231 --revision 1 --count 14",
    );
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
    let code: Code = text("survival.code").parse().unwrap();
    let mut first = SeedCode::new(5, None);
    first.revision = 1;
    assert_eq!(code, Code::Seed(first));
    let mut entry = Entry::new(load_track(&Disk, "meadow").unwrap());
    entry.take_code(&Disk, code).unwrap();
    assert_eq!((entry.mode, entry.seed), (Mode::Survival, 5));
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
    assert_eq!(offer_distance(&files, "Built in", 5).unwrap(), None);
    assert_eq!(offer_distance(&files, "Built in", 9999).unwrap(), Some(5));
    assert_eq!(older_distance(&files, "Built in").unwrap(), Some(1234));
}

/// A stored replay, and what the release that recorded it said of it.
struct Recorded {
    file: &'static str,
    rules: u32,
    hash: u64,
    title: &'static str,
    times: &'static [f64],
}

#[rustfmt::skip]
const REPLAYS: [Recorded; 10] = [
    Recorded { file: "circuit.replay", rules: 1, hash: 0x2656_6ad5_016a_72eb, title: "Fixture Ünö, Fixture, 29.94 s", times: &[30.093, 29.936] },
    Recorded { file: "sprint.replay", rules: 1, hash: 0x1b73_c71d_5f43_1940, title: "Sprint, seed 7, Comet, 24.59 s", times: &[24.207, 24.586] },
    Recorded { file: "own-pieces.replay", rules: 1, hash: 0x1e20_af52_0325_ba77, title: "Sprint, seed 0, Comet, 10.25 s", times: &[10.245] },
    Recorded { file: "home/ghosts/b70e2e521eaffc99-2.replay", rules: 1, hash: 0x87e1_c651_55c6_4c3f, title: "Clover Meadow, Flea, 24.77 s", times: &[24.766] },
    Recorded { file: "home/ghosts/0916d99c9e7fe300.replay", rules: 1, hash: 0x4733_85c4_d5c7_6e53, title: "Survival, seed 5, Mammoth, 7116 m", times: &[242.875] },
    Recorded { file: "../v2/pole.replay", rules: 1, hash: 0x78b6_0aef_6261_753e, title: "Clover Meadow, Flea, 24.80 s", times: &[24.804, 26.988] },
    Recorded { file: "../v2/rules-2.replay", rules: 2, hash: 0x3efe_a3ab_bcf8_b159, title: "Crossover, Comet, 34.68 s", times: &[33.958, 39.639, 34.684] },
    Recorded { file: "../v3/rules-3.replay", rules: 3, hash: 0xfa85_0824_f810_32c8, title: "Canyon Leap, Comet, 30.31 s", times: &[33.046, 35.458, 30.306] },
    Recorded { file: "../v4/rules-4.replay", rules: 4, hash: 0x2d7b_6d44_e43b_2347, title: "Castle Keep, Comet, 39.11 s", times: &[44.585, 46.335, 39.113] },
    Recorded { file: "../v5/rules-5.replay", rules: 5, hash: 0x97ef_d42b_17ed_9510, title: "Castle Keep, Comet, 39.71 s", times: &[44.201, 45.398, 39.712] },
];

#[test]
fn replays_verify_under_their_own_rules_and_under_no_others() {
    assert!(
        REPLAYS.iter().any(|stored| stored.rules == PHYSICS_VERSION),
        "no stored replay has today's rules, so none would be verified; record one as a new fixture"
    );
    for stored in REPLAYS {
        let replay = Replay::read(&Disk, &fixtures().join(stored.file)).unwrap();
        assert_eq!(
            (replay.rules_version(), replay.tape().hash),
            (stored.rules, stored.hash)
        );
        let verdict = match stored.rules == PHYSICS_VERSION {
            true => Ok(()),
            false => Err(VerifyError::OtherPhysics),
        };
        assert_eq!(replay.verify(drop), verdict, "{}", stored.file);
    }
}

#[test]
fn replays_open_whole_and_are_watched_to_the_finish_under_any_rules() {
    let (files, path) = (Memory::default(), "a.replay".as_ref());
    for stored in REPLAYS {
        let bytes = std::fs::read(fixtures().join(stored.file)).unwrap();
        for bytes in [under_other_rules(&bytes), bytes] {
            files.write(path, &bytes).unwrap();
            let replay = Replay::read(&files, path).unwrap();
            let summary = ReplaySummary::read(&files, path).unwrap();
            assert_eq!([replay.title(), summary.to_string()], [stored.title; 2]);
            assert_eq!(summary.times, replay.summary().times);

            let mut playback = replay.playback().unwrap();
            playback.seek(replay.tape().ticks(), usize::MAX);
            assert_eq!(playback.is_exact(), summary.is_current);
            let cars = playback.race().cars();
            let times = cars
                .iter()
                .map(|car| (car.finish_time().unwrap() * 1000.0).round() / 1000.0);
            assert_eq!(times.collect::<Vec<_>>(), stored.times, "{}", stored.file);
            let end = replay.recording().progress(f64::MAX);
            let shown = cars[summary.player].progress();
            assert!(
                end > 200.0 && (shown - end).abs() < 10.0,
                "{}: {shown} of {end}",
                stored.file
            );
        }
    }
}

#[test]
fn old_replays_have_road_under_their_cars_and_race_as_ghosts() {
    for stored in REPLAYS {
        let replay = Replay::read(&Disk, &fixtures().join(stored.file)).unwrap();
        assert!(replay.is_for(replay.entry()), "{}", stored.file);
        let mut playback = replay.playback().unwrap();
        let (mut on_road, mut all) = (0, 0);
        for tick in (0..replay.tape().ticks()).step_by(30) {
            playback.seek(tick, usize::MAX);
            let (race, car) = (playback.race(), &playback.race().cars()[replay.player()]);
            let (place, road) = (car.place(), race.road());
            let is_laid = road.is_closed() || (road.start()..road.end()).contains(&car.progress());
            let is_between_edges = place.offset.abs() < place.station.reach(Side::of(place.offset));
            // A car in a Survival falls, and is carried back, a few times.
            on_road += u32::from(is_laid && is_between_edges && place.height > -0.5);
            all += 1;
        }
        let allowed = if replay.entry().mode.is_timed() {
            0
        } else {
            3 * 12
        };
        assert!(
            all - on_road <= allowed,
            "{}: {on_road} of {all}",
            stored.file
        );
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
    let code = run(folder.path(), "track share meadow").replacen("sb2", "sb9", 1);
    refused(
        folder.path(),
        &format!("track info {}", code.trim()),
        1,
        &["newer Switchback"],
    );
}
