//! `backup`: what goes in, and what a restore changes.

use crate::models::{car_glb, write_gltf, write_obj, zipped};
use crate::program::{Machine, fixture};
use crate::replay::{under_other_rules, under_rules};
use switchback_content::{CarFile, Disk};
use switchback_sim::PHYSICS_VERSION;

/// Exports one machine's backup, and puts it on another as `name`.
pub fn send(from: &Machine, to: &Machine, name: &str) {
    from.run("backup export --out b.zip");
    to.copy(&from.path("b.zip"), name);
}

/// The triangles and the colours of a stored car's body, which must load with nothing left out.
fn looks(machine: &Machine, name: &str) -> String {
    let car = CarFile::read(&Disk, &machine.path(&format!("home/cars/{name}.toml")));
    let model = car.unwrap().model(&Disk).unwrap();
    assert_eq!(model.warnings, [""; 0]);
    let triangles: usize = model
        .body
        .iter()
        .map(|part| part.mesh.triangle_count())
        .sum();
    let materials: std::collections::BTreeSet<_> =
        model.body.iter().map(|part| &part.material.name).collect();
    format!("{triangles} {materials:?} {:.3}", model.nose)
}

#[test]
fn settings_stay_unless_they_are_asked_for_and_would_load() {
    let (friend, me) = (Machine::new(), Machine::new());
    let (theirs, mine) = (
        "version = 1\nmiles = true\n",
        "version = 1\nscan = 9 # mine\n",
    );
    friend.write("home/settings.toml", theirs);
    send(&friend, &me, "b.zip");
    assert_eq!(me.json("backup import b.zip")["took_settings"], true);
    assert_eq!(me.text("home/settings.toml"), theirs);
    assert_eq!(me.json("backup import b.zip")["has_other_settings"], false);

    me.write("home/settings.toml", mine);
    assert!(me.run("backup import b.zip").contains("--settings"));
    assert_eq!(me.json("backup import b.zip")["has_other_settings"], true);
    assert_eq!(me.text("home/settings.toml"), mine);
    me.run("backup import b.zip --settings");
    assert_eq!(me.text("home/settings.toml"), theirs);
    assert_eq!(me.text("home/replaced/settings.toml"), mine);

    for bad in [
        "controls = \"wheel\"",
        "scan = -1",
        "[bindings.keys]\ndrift = 3",
        "[",
    ] {
        friend.write("home/settings.toml", format!("version = 1\n{bad}"));
        send(&friend, &me, "b.zip");
        assert_eq!(
            me.json("backup import b.zip --settings")["unreadable"],
            1,
            "{bad}"
        );
        assert_eq!(me.text("home/settings.toml"), theirs);
    }
}

#[test]
fn a_car_takes_its_model_along_from_wherever_that_is() {
    let (maker, friend) = (Machine::new(), Machine::new());
    maker.write("art/one.glb", car_glb("mammoth"));
    maker.write("home/cars/.hidden/two.glb", car_glb("pepper"));
    write_gltf(&maker, "art", "flea");
    write_obj(&maker, "art");
    let models = [
        "art/one.glb",
        "home/cars/.hidden/two.glb",
        "art/body.gltf",
        "art/box.obj",
    ];
    for (index, model) in models.iter().enumerate() {
        maker.run(&format!(
            "car new C --model {model} --out home/cars/{index}.toml"
        ));
    }
    // A path that is written by hand may be absolute.
    let absolute = format!("'{}'", maker.path("art/one.glb").display());
    let text = maker
        .text("home/cars/0.toml")
        .replace("\"../../art/one.glb\"", &absolute);
    assert!(text.contains(&absolute));
    maker.write("home/cars/4.toml", text);
    let expected: Vec<_> = (0..5).map(|car| looks(&maker, &car.to_string())).collect();

    let before = maker.files("home");
    send(&maker, &friend, "b.zip");
    assert_eq!(maker.json("backup import b.zip")["known"], 5);
    assert!(maker.files("home") == before, "{}", maker.names("home"));

    std::fs::remove_file(maker.path("art/body.bin")).unwrap();
    maker.refuses("backup export --out b.zip", "body.bin");
    std::fs::remove_dir_all(maker.path("art")).unwrap();
    maker.refuses("backup export --out b.zip", "one.glb");
    friend.run("backup import b.zip");
    let found: Vec<_> = (0..5).map(|car| looks(&friend, &car.to_string())).collect();
    assert_eq!(found, expected);
}

#[test]
fn a_restored_model_never_takes_the_buffer_of_another_of_its_name() {
    let (maker, friend) = (Machine::new(), Machine::new());
    for (machine, car) in [(&maker, "flea"), (&friend, "mammoth")] {
        write_gltf(machine, "home/cars", car);
        machine.run("car new C --model home/cars/body.gltf --out home/cars/c.toml");
    }
    let own = looks(&friend, "c");
    send(&maker, &friend, "b.zip");
    friend.run("backup import b.zip");
    assert_eq!(
        [looks(&friend, "c"), looks(&friend, "c-2")],
        [own, looks(&maker, "c")]
    );
    let once = friend.files("home");
    friend.run("backup import b.zip");
    assert!(friend.files("home") == once);
}

#[cfg(unix)]
#[test]
fn a_folder_that_cannot_be_read_fails_the_export() {
    // Permissions would not stop a test that runs as root, but a link that leads nowhere does.
    for (folder, target) in [("tracks", "tracks"), ("pieces/mine", "/no/such/drive")] {
        let here = Machine::new();
        std::fs::create_dir_all(here.path("home/pieces")).unwrap();
        std::os::unix::fs::symlink(target, here.path("home").join(folder)).unwrap();
        here.refuses(
            "backup export --out b.zip",
            &format!("{folder}: this folder cannot be read"),
        );
    }
}

#[test]
fn a_backup_has_files_with_no_extension_but_no_litter() {
    let (maker, friend) = (Machine::new(), Machine::new());
    maker.copy(&fixture("set"), "home/pieces/mine");
    maker.write("home/pieces/mine/LICENSE", "CC0");
    let wanted = maker.files("home");
    for litter in [
        ".DS_Store",
        ".git/HEAD",
        "._straight.glb",
        ".switchback-tmp-write-a.glb",
    ] {
        maker.write(&format!("home/pieces/mine/{litter}"), "?");
    }
    send(&maker, &friend, "b.zip");
    friend.run("backup import b.zip");
    assert!(friend.files("home") == wanted, "{}", friend.names("home"));
}

#[test]
fn a_backup_that_was_packed_again_restores_without_what_that_added() {
    let maker = Machine::new();
    maker.copy(&fixture("set"), "home/pieces/mine");
    maker.copy(&fixture("track.toml"), "home/tracks/mine.toml");
    let wanted = maker.files("home");
    let strays = [
        "tracks/",
        ".directory",
        "._switchback-backup.toml",
        "tracks/.hidden",
        "tracks/._mine.toml",
        "tracks/.mine.toml.swp",
        "tracks/Thumbs.db",
        "pieces/mine/desktop.ini",
        "pieces/.git/HEAD",
    ];
    for (root, slash) in [("", "\\"), ("My backup/", "\\"), ("./", "/")] {
        let own = wanted
            .iter()
            .map(|(path, bytes)| (path.to_str().unwrap(), bytes.clone()));
        let files = own
            .chain([("switchback-backup.toml", b"version = 1".into())])
            .chain(strays.map(|name| (name, Vec::new())))
            .map(|(name, bytes)| (format!("{root}{name}").replace('/', slash), bytes));
        let friend = Machine::new();
        friend.write("b.zip", zipped(files));
        assert!(friend.run("backup import b.zip").contains("2 added"));
        assert!(friend.files("home") == wanted, "{}", friend.names("home"));
    }
}

#[test]
fn half_a_set_that_an_older_release_left_is_completed() {
    let (maker, friend) = (Machine::new(), Machine::new());
    maker.copy(&fixture("set"), "home/pieces/mine");
    friend.copy(
        &fixture("set/open-corner.glb"),
        "home/pieces/mine/open-corner.glb",
    );
    send(&maker, &friend, "b.zip");
    friend.run("backup import b.zip");
    assert!(friend.files("home") == maker.files("home"));
}

#[test]
fn a_ghost_of_other_rules_is_kept_beside_todays() {
    let (maker, friend) = (Machine::new(), Machine::new());
    friend.copy(&fixture("home/ghosts"), "home/ghosts");
    for (name, bytes) in friend.files("home/ghosts") {
        let path = format!("home/ghosts/{}", name.display());
        friend.write(&path, under_rules(&bytes, PHYSICS_VERSION as u8));
        maker.write(&path, under_other_rules(&bytes));
    }
    let ghosts = friend.files("home/ghosts");
    send(&maker, &friend, "b.zip");
    assert_eq!(friend.json("backup import b.zip")["added"], ghosts.len());
    assert_eq!(friend.json("backup import b.zip")["known"], ghosts.len());
    let kept: Vec<_> = friend.files("home/ghosts").into_values().collect();
    let mut both = ghosts
        .into_values()
        .chain(maker.files("home/ghosts").into_values());
    assert!(both.all(|ghost| kept.contains(&ghost)));
}

#[test]
fn backups_that_are_restored_at_once_are_all_kept() {
    let (here, mut wanted) = (Machine::new(), Vec::new());
    for friend in 0..4 {
        let theirs = Machine::new();
        for track in 0..25 {
            let text = format!("# track {track} of friend {friend}");
            theirs.write(&format!("home/tracks/t{track}.toml"), &text);
            wanted.push(text.into_bytes());
        }
        let record = format!("version = 1\n[distance]\nset{friend} = 100\n");
        theirs.write("home/records/survival.toml", record);
        send(&theirs, &here, &format!("{friend}.zip"));
    }
    here.run_together((0..4).map(|friend| format!("backup import {friend}.zip")));
    let mut found: Vec<_> = here.files("home/tracks").into_values().collect();
    found.sort();
    wanted.sort();
    assert_eq!(found, wanted);
    assert_eq!(
        here.text("home/records/survival.toml")
            .matches("= 100")
            .count(),
        4
    );
    assert_eq!(here.files("home").len(), 101);
}
