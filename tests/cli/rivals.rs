//! A maker's own rivals, and a field of several cars.

use crate::program::Machine;
use serde_json::Value;
use switchback_content::{Disk, Replay};

const MAGPIE: &str = "version = 1\nname = \"Magpie\"\nlevel = \"hard\"\n";

fn column(race: &Value, key: &str) -> Vec<String> {
    let cars = race["cars"].as_array().unwrap().iter();
    cars.map(|car| car[key].as_str().unwrap().to_owned())
        .collect()
}

fn with_cars() -> Machine {
    let here = Machine::new();
    here.run("car new Dart --from flea --out dart.toml");
    here.run("car new Barge --from mammoth --out barge.toml");
    here.copy(&here.path("barge.toml"), "home/cars/barge.toml");
    here
}

#[test]
fn cars_and_drivers_are_dealt_out_from_pole_and_the_replay_proves_the_race() {
    let here = with_cars();
    here.write(
        "team/pat.toml",
        "version = 1\nname = 'Pat O'\nlevel = 'Easy'\ncar = '../dart.toml'\ncolour = '#f80'\n",
    );
    let race = here.json("race --laps 1 --cars 5 --car dart.toml,barge,comet --driver team/pat.toml,hold --record a.replay");
    assert_eq!(
        column(&race, "car"),
        ["Dart", "Barge", "Comet", "Dart", "Barge"]
    );
    assert_eq!(
        column(&race, "name"),
        ["Pat O", "hold", "Pat O", "hold", "Pat O"]
    );
    assert_eq!(column(&race, "driver")[0], "easy");
    here.run("replay verify a.replay");
    let replay = Replay::read(&Disk, &here.path("a.replay")).unwrap();
    let liveries = Vec::from_iter(
        replay
            .liveries()
            .iter()
            .map(|own| (own.slot, &*own.name, own.colour)),
    );
    assert_eq!(
        liveries,
        [0, 2, 4].map(|slot| (slot, "Pat O", Some(0xff8800)))
    );

    let own_cars = here.json("race --laps 1 --cars 2 --driver team/pat.toml,easy");
    assert_eq!(column(&own_cars, "car"), ["Dart", "Comet"]);
    assert!(
        here.run("race --laps 1 --cars 2 --driver team/pat.toml,easy")
            .contains("Pat O")
    );
}

#[test]
fn a_rival_in_the_data_folder_is_found_by_its_name_or_its_files_and_comes_before_ours() {
    let here = with_cars();
    assert_eq!(
        column(
            &here.json("race --laps 1 --cars 1 --driver magpie"),
            "driver"
        ),
        ["easy"]
    );
    here.write(
        "home/rivals/bird.toml",
        format!("{MAGPIE}car = \"barge\"\n"),
    );
    for name in ["bird", "MAGPIE"] {
        let race = here.json(&format!("race --laps 1 --cars 1 --driver {name}"));
        assert_eq!(
            [column(&race, "driver"), column(&race, "car")],
            [["hard"], ["Barge"]]
        );
    }
    // With only its first three keys, it drives as its level does.
    here.write("plain.toml", MAGPIE);
    let hash =
        |driver| here.json(&format!("race --laps 1 --cars 2 --driver {driver}"))["hash"].clone();
    assert_eq!(hash("plain.toml"), hash("hard"));
    here.exits("race --driver nobody", 2);
}

#[test]
fn a_faulty_rival_is_refused_with_its_line_and_a_cure() {
    let here = Machine::new();
    for (text, cause) in [
        (format!("{MAGPIE}cornerign = 1"), "did you mean `cornering`"),
        (format!("{MAGPIE}cornering = 90"), "line 4"),
        (format!("{MAGPIE}cornering = nan"), "from 0.1 to 1.5"),
        (format!("{MAGPIE}car = 'lorry'"), "there is no car `lorry`"),
        (format!("{MAGPIE}colour = 'mauve'"), "#ff8800"),
        (MAGPIE.replace("hard", "hadr"), "did you mean `hard`"),
        (MAGPIE.replace("Magpie", ""), "`name`"),
        (MAGPIE.replace('1', "2"), "newer"),
    ] {
        here.write("bad.toml", text);
        here.refuses("race --driver bad.toml", cause);
    }
    here.refuses("race --driver gone.toml", "gone.toml");
    here.refuses("race --car comet,gone.toml", "gone.toml");
}
