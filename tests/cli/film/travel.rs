//! Scenes, tracks and rivals go through a backup with all that they name.

use super::{SCENE, studio};
use crate::models::car_glb;
use crate::program::Machine;

fn film(here: &Machine, scene: &str) -> Vec<f32> {
    let report = here.json(&format!("animate {scene} --out film.glb"));
    let figures = [
        &report["wheelbase"],
        &report["people"],
        &report["whole"]["triangles"],
        &report["whole"]["pixels"],
    ];
    figures.map(|figure| figure.as_f64().unwrap() as f32).into()
}

fn carry(from: &Machine, to: &Machine) -> String {
    from.run("backup export --out all.zip");
    to.copy(&from.path("all.zip"), "all.zip");
    to.run("backup import all.zip")
}

#[test]
fn a_scene_that_names_files_outside_the_data_folder_arrives_whole_and_only_once() {
    let (here, there) = (studio("work"), Machine::new());
    let scene = SCENE
        .replace("\"art/", "\"../../work/art/")
        .replace("\"van.toml", "\"../../work/van.toml");
    here.write("home/scenes/ending.toml", &scene);
    assert!(carry(&here, &there).contains("1 added"));
    assert_eq!(film(&there, "ending"), film(&here, "work/ending.toml"));
    assert!(there.text("home/scenes/ending.toml").contains("# mine"));

    // Neither the computer that it came from nor a second restore gets a second scene.
    assert!(
        here.run("backup import all.zip")
            .contains("0 added, 0 under new names")
    );
    assert_eq!(here.text("home/scenes/ending.toml"), scene);
    let before = there.files("home");
    there.run("backup import all.zip");
    assert_eq!(there.files("home"), before);

    std::fs::remove_file(here.path("work/art/b.glb")).unwrap();
    here.refuses("backup export --out again.zip", "b.glb");
}

#[test]
fn a_scene_and_a_rival_keep_their_own_models_and_car_where_those_names_are_taken() {
    let (here, there) = (studio("home/scenes"), Machine::new());
    std::fs::remove_file(here.path("home/scenes/van.toml")).unwrap();
    here.run("car new Van --model home/scenes/art/van.glb --out van.toml");
    here.write(
        "home/cars/van.toml",
        here.text("van.toml").replace("home/scenes", "../scenes"),
    );
    here.write("home/scenes/ending.toml", SCENE.replace("van.toml", "van"));
    here.write(
        "home/rivals/pat.toml",
        "version = 1\nname = 'Pat'\nlevel = 'easy'\ncar = 'van'\n",
    );
    there.write("home/scenes/art/a.glb", car_glb("flea"));
    there.run("car new Other --from flea --out other.toml");
    there.copy(&there.path("other.toml"), "home/cars/van.toml");
    carry(&here, &there);
    assert_eq!(film(&there, "ending"), film(&here, "ending"));
    assert_eq!(
        there.json("race --driver pat --cars 1 --laps 1")["cars"][0]["car"],
        "Van"
    );

    // Where no name is taken, nothing is rewritten.
    let fresh = Machine::new();
    carry(&here, &fresh);
    assert_eq!(
        fresh.text("home/rivals/pat.toml"),
        here.text("home/rivals/pat.toml")
    );
    assert_eq!(
        fresh.text("home/scenes/ending.toml"),
        here.text("home/scenes/ending.toml")
    );
}

#[test]
fn a_tracks_crowd_follows_it_to_another_folder_and_into_a_backup() {
    let (here, there) = (studio("work"), Machine::new());
    let track = "version = 1\ncrowd = { models = ['art/a.glb'], outfits = 3 }\n\
        points = [{ at = [0, 0, 0] }, { at = [0, 0, 90] }, { at = [90, 0, 90] }, { at = [90, 0, 0] }]\n";
    here.write("work/ring.toml", track);
    std::fs::create_dir_all(here.path("home/tracks")).unwrap();
    here.run("track import work/ring.toml --out home/tracks/ring.toml");
    assert!(
        here.text("home/tracks/ring.toml")
            .contains("../../work/art/a.glb")
    );
    carry(&here, &there);
    let text = there.text("home/tracks/ring.toml");
    let copy = text
        .split('"')
        .find(|part| part.starts_with("../models/a-"))
        .unwrap();
    assert_eq!(
        std::fs::read(there.path("home/tracks").join(copy)).unwrap(),
        std::fs::read(here.path("work/art/a.glb")).unwrap()
    );

    here.write(
        "work/ring.toml",
        track.replace("outfits = 3", "outfits = 9000"),
    );
    here.refuses("track info work/ring.toml", "from 1 to 200 outfits");
}
