//! A whole data folder as the first release stored it, in `home`, and that release's backup of it.

use crate::backup::send;
use crate::program::{Machine, fixture};
use switchback_content::rules::Cup;
use switchback_content::saves::Record;
use switchback_content::saves::{
    DeletedScene, DeletedTrack, Progress, SceneFile, TrackFile, older_distance,
};
use switchback_content::{
    Entry, Files, Medal, Memory, Mode, all_track_names, best_ghost, load_car, load_pieces,
    load_track, saved_replays,
};

/// A machine's data folder, in memory so that the test's own is not used.
fn home_of(machine: &Machine) -> Memory {
    let files = Memory::default();
    for (path, bytes) in machine.files("home") {
        files.write(&path, &bytes).unwrap();
    }
    files
}

fn old_machine() -> Machine {
    let machine = Machine::new();
    machine.copy(&fixture("home"), "home");
    machine.copy(&fixture("art"), "art");
    machine
}

fn assert_awards_stand(files: &Memory) {
    let progress = Progress::load(files).unwrap();
    let medal = |name| progress.medal(&load_track(files, name).unwrap());
    let medals: Vec<_> = all_track_names()
        .into_iter()
        .filter(|name| name.ends_with("-classic"))
        .map(medal)
        .collect();
    assert_eq!(
        medals,
        [Medal::Gold, Medal::Silver, Medal::Bronze]
            .map(Some)
            .repeat(4)
    );
    assert_eq!(
        [medal("fixture"), medal("playground")],
        [Some(Medal::Silver), None]
    );
    assert_eq!(progress.place(&Cup::ALL[0]), Some(2));
    let run = progress.run(&Cup::ALL[1]);
    assert_eq!((run.round(), run.player(), run.table()[0]), (2, 7, (7, 16)));
    assert_eq!(older_distance(files, "Built in").unwrap(), Some(2345));
}

fn assert_ghosts_race(files: &Memory) {
    let own_set = load_pieces(&home_of(&old_machine()), "pieces/mine".as_ref()).unwrap();
    for (mode, track, car, pieces, hash) in [
        (
            Mode::Circuit,
            "meadow-classic",
            "comet",
            None,
            0x59a1_3d65_7232_bb1f,
        ),
        (
            Mode::TimeTrial,
            "meadow-classic",
            "flea",
            None,
            0x87e1_c651_55c6_4c3f,
        ),
        (
            Mode::TimeTrial,
            "fixture",
            "pepper",
            None,
            0x173d_eb77_a2e3_7df1,
        ),
        (
            Mode::Sprint,
            "meadow-classic",
            "bruiser",
            None,
            0x21a5_ae61_a359_3c35,
        ),
        (
            Mode::Sprint,
            "meadow-classic",
            "comet",
            Some(own_set),
            0xaf4a_39d3_095c_5f77,
        ),
        (
            Mode::Survival,
            "meadow-classic",
            "mammoth",
            None,
            0x4733_85c4_d5c7_6e53,
        ),
    ] {
        let mut entry = Entry::new(load_track(files, track).unwrap());
        entry.mode = mode;
        entry.cars = if mode.is_timed() { 2 } else { 1 };
        (entry.laps, entry.length, entry.seed) = (1, 500.0, 5);
        entry.own_car = Some(load_car(files, car).unwrap());
        (entry.pieces, entry.revision) = (pieces, 1);
        let ghost = best_ghost(files, &entry).unwrap();
        assert_eq!(
            ghost.map(|ghost| ghost.tape().hash),
            Some(hash),
            "{mode:?} {car}"
        );
    }
    let replays = saved_replays(files);
    assert_eq!(
        replays.iter().filter(|replay| replay.info.is_ok()).count(),
        7
    );
}

fn assert_work_opens(files: &Memory) {
    let mut tracks = Vec::new();
    for mut file in TrackFile::all(files) {
        let versions = file.open(files).unwrap();
        tracks.push([versions.saved, versions.draft]);
    }
    let [[Some(saved), Some(draft)], [None, Some(sketch)]] = &tracks[..] else {
        panic!("{tracks:?}");
    };
    assert_eq!([&saved.name, &sketch.name], ["Fixture", "Sketch"]);
    assert_eq!(draft.points[2].position.y, saved.points[2].position.y + 1.5);

    let film = SceneFile::named(files, "film.toml")
        .unwrap()
        .open(files)
        .unwrap();
    let names = [film.saved, film.draft].map(|scene| scene.unwrap().layout.name);
    assert_eq!(names, ["Film", "Film recut"]);

    let name = |deleted: &DeletedTrack| deleted.open().unwrap().saved.unwrap().name;
    let deleted: Vec<_> = DeletedTrack::all(files).iter().map(name).collect();
    assert_eq!(deleted, ["Gone again", "Gone"]);
    let outtake = DeletedScene::all(files)[0].open().unwrap().saved.unwrap();
    assert_eq!(outtake.layout.name, "Outtake");
}

fn assert_opens_whole(machine: &Machine) {
    let files = home_of(machine);
    assert_awards_stand(&files);
    assert_ghosts_race(&files);
    assert_work_opens(&files);
}

#[test]
fn the_data_folder_opens_whole() {
    assert_opens_whole(&old_machine());
}

#[test]
fn its_old_backup_opens_whole_and_adds_nothing_to_the_folder_that_it_came_from() {
    let (old, new) = (old_machine(), Machine::new());
    for machine in [&old, &new] {
        machine.copy(&fixture("home.zip"), "b.zip");
        machine.run("backup import b.zip");
    }
    assert_opens_whole(&new);
    assert!(
        old.files("").len() == old_machine().files("").len() + 1,
        "{}",
        old.names("home")
    );
}

#[test]
fn a_new_backup_of_it_has_the_outside_model_and_the_piece_with_a_hidden_name() {
    let (old, new) = (old_machine(), Machine::new());
    send(&old, &new, "b.zip");
    new.run("backup import b.zip");
    assert_opens_whole(&new);
    assert!(new.files("home/pieces") == old.files("home/pieces"));
    assert_eq!(
        new.json("piece list --pieces home/pieces/mine")[0]["name"],
        ".road"
    );
    // Both machines draw the car alike, with the colour from its material's file.
    for machine in [&old, &new] {
        let said = machine.run("animate meadow --car box --speed 60 --out drive.glb");
        assert!(!said.contains("warning"), "{said}");
    }
    assert!(
        new.files("")[std::path::Path::new("drive.glb")]
            .windows(5)
            .any(|word| word == b"\"red\"")
    );
}

#[test]
fn a_piece_with_a_hidden_name_keeps_its_row_when_it_is_added_again() {
    let old = old_machine();
    old.write(".road.obj", crate::models::tile(3));
    old.run("piece add .road.obj --to home/pieces/mine --weight 4");
    let listed = old.json("piece list --pieces home/pieces/mine");
    assert_eq!(
        (listed.as_array().unwrap().len(), &listed[0]["weight"]),
        (1, &4.0.into())
    );
}
