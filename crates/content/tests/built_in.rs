//! The built-in tracks, cars and drivers work together.

use switchback_content::{
    Disk, Entry, all_track_names, car_names, load_car, load_track, track_names,
};

#[test]
fn every_car_finishes_every_track_under_every_driver_with_no_rescue() {
    for track in all_track_names() {
        for car in car_names() {
            let mut entry = Entry::new(load_track(&Disk, track).unwrap());
            entry.garage = vec![load_car(&Disk, car).unwrap()];
            entry.drivers = ["expert", "hard", "medium", "easy", "hold", "tap"]
                .map(|name| name.parse().unwrap())
                .to_vec();
            (entry.cars, entry.laps) = (6, 2);
            let mut heat = entry.heat().unwrap();
            while !heat.race().is_over() {
                heat.step(&[]);
            }
            for racer in heat.race().cars() {
                let driver = entry.skill(racer.id());
                let result = (racer.finish_time().is_some(), racer.rescues());
                assert_eq!(result, (true, 0), "{} in {car} on {track}", driver.name());
            }
        }
    }
}

#[test]
fn the_tracks_have_a_bridge_a_jump_and_a_loop_between_them() {
    let roads: Vec<_> = track_names()
        .into_iter()
        .map(|name| load_track(&Disk, name).unwrap())
        .collect();
    assert!(
        roads.len() == 16
            && roads
                .iter()
                .filter(|track| !track.road().crossings().is_empty())
                .count()
                >= 4
    );
    assert!(
        switchback_track::Theme::ALL
            .iter()
            .all(|&theme| roads.iter().any(|track| track.layout().theme == theme))
    );
    use switchback_track::StuntKind::{Jump, Loop};
    let road = |name| load_track(&Disk, name).unwrap().road().clone();
    assert!(road("eight").crossings()[0].clearance >= 5.0);
    assert_eq!(
        [
            road("ridge").stunts()[0].kind,
            road("loop").stunts()[0].kind
        ],
        [Jump, Loop]
    );
}

#[test]
fn the_manuals_track_is_sound_with_its_fork() {
    let blocks = include_str!("../../../docs/tracks.md")
        .split("```toml")
        .skip(1);
    let text = String::from_iter(blocks.map(|block| block.split("```").next().unwrap()));
    let track = switchback_track::Track::from_toml(text.as_bytes()).unwrap();
    assert_eq!(track.road().forks()[0].road().hazards().len(), 1);
}

#[test]
fn the_manual_has_every_key_of_a_car() {
    let manual = include_str!("../../../docs/cars.md");
    for setting in load_car(&Disk, "comet").unwrap().settings() {
        assert!(
            manual.contains(&format!("`{}`", setting.key)),
            "{}",
            setting.key
        );
    }
}

#[test]
fn each_car_has_a_model_of_its_own_with_four_wheels_that_turn() {
    for name in car_names() {
        let car = load_car(&Disk, name).unwrap();
        assert_eq!(car.spec().model().file, name);
        assert!(
            car.model(&Disk)
                .unwrap()
                .wheels
                .iter()
                .all(|wheel| !wheel.is_empty())
        );
    }
}

#[test]
fn changing_a_curve_keeps_the_comments_within_it() {
    let folder = tempfile::TempDir::new().unwrap();
    let (path, comet) = (
        folder.path().join("a.toml"),
        load_car(&Disk, "comet").unwrap(),
    );
    let old = comet
        .text()
        .lines()
        .find(|line| line.starts_with("lock"))
        .unwrap();
    let file = |lock: &str| comet.text().replace(old, lock);
    std::fs::write(
        &path,
        file("lock = [\n [0, 36], # parking\n [9, 20], # town\n [50, 4], # flat out\n]"),
    )
    .unwrap();
    let car = switchback_content::CarFile::read(&Disk, &path).unwrap();
    let mut lock = car
        .settings()
        .into_iter()
        .find(|setting| setting.key == "lock")
        .unwrap();
    for (points, text) in [
        (
            vec![[0.0, 36.0], [9.0, 22.0], [50.0, 4.0]],
            "lock = [\n [0, 36], # parking\n [9, 22], # town\n [50, 4], # flat out\n]",
        ),
        (
            vec![[0.0, 36.0], [50.0, 4.0]],
            "lock = [\n [0, 36], # parking\n [50, 4], # flat out\n]",
        ),
        (
            vec![[0.0, 36.0], [9.0, 20.0]],
            "lock = [\n [0, 36], # parking\n [9, 20], # town\n]",
        ),
    ] {
        lock.value = switchback_content::authoring::Value::Curve(points);
        assert_eq!(car.with(&lock).unwrap().text(), file(text));
    }
}
