//! `piece new`, `piece change` and `piece remove`, and a piece that is far wider than its set.

use crate::models::tile;
use crate::program::{Machine, refused, run};
use serde_json::Value;

/// How many of 300 pieces that a set lays have a name.
fn laid(here: &Machine, set: &str, name: &str) -> usize {
    let road = here.json(&format!("generate --seed 3 --count 300 --pieces {set}"));
    road["pieces"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|piece| piece["name"] == name)
        .count()
}

#[test]
fn a_figure_goes_with_its_piece_and_a_misspelt_one_is_named() {
    let folder = tempfile::TempDir::new().unwrap();
    let (here, list) = (folder.path(), folder.path().join("set/pieces.toml"));
    run(here, "piece new ./set --from built-in");
    let text = std::fs::read_to_string(&list).unwrap();
    run(here, "piece remove banked-hairpin --from ./set");
    let figures = |text: &str| text.matches("[[figure]]").count();
    assert_eq!(
        figures(&std::fs::read_to_string(&list).unwrap()),
        figures(&text) - 1
    );
    std::fs::write(&list, text.replace("[\"loop\"", "[\"lop\"")).unwrap();
    refused(here, "piece list --pieces ./set", 1, &["lop", "loop"]);
}

#[test]
fn a_copy_of_the_built_in_set_lays_the_same_road_and_can_be_changed() {
    let here = Machine::new();
    assert_eq!(
        here.json("piece new home/pieces/mine --from built-in")["pieces"],
        22
    );
    let road = |set: &str| here.json(&format!("generate --seed 3 --count 100 --pieces {set}"));
    assert_eq!(road("mine"), road("built-in"));
    assert_eq!(
        road("home/pieces/mine"),
        here.json("generate --seed 3 --count 100")
    );

    let usual = laid(&here, "mine", "boost");
    here.run("piece change Boost --in mine --weight 20");
    assert!(usual > 0 && laid(&here, "mine", "boost") > 3 * usual);
    here.run("piece change boost --in mine --off");
    assert_eq!(laid(&here, "mine", "boost"), 0);
    let rows = here.json("piece list --pieces mine");
    let boost = rows
        .as_array()
        .unwrap()
        .iter()
        .find(|row| row["name"] == "boost")
        .unwrap();
    assert_eq!(
        (&boost["enabled"], boost["weight"].as_f64()),
        (&Value::Bool(false), Some(20.0))
    );
    here.run("race --mode sprint --length 300 --cars 2 --pieces mine --record a.replay");
    here.run("replay verify a.replay");

    // A copy keeps what is switched off, and a removed model can be added again.
    here.run("piece new copy --from mine");
    here.run("piece change boost --in copy --on");
    assert!(laid(&here, "copy", "boost") > 3 * usual);
    assert_eq!(here.json("piece remove boost --from copy")["pieces"], 21);
    assert!(laid(&here, "copy", "boost") == 0 && !here.path("copy/boost.glb").exists());
    here.run("piece add copy/removed/boost.glb --to copy");
    assert!(laid(&here, "copy", "boost") > 0);
    here.write("a.obj", tile(2));
    here.run("piece add a.obj --to mine");
    assert!(here.path("home/pieces/mine/a.glb").exists() && !here.path("mine").exists());
}

#[test]
fn nothing_is_overwritten_and_a_set_that_can_make_no_road_says_so() {
    let here = Machine::new();
    here.write("a.obj", tile(2));
    here.run("piece new empty");
    assert_eq!(
        here.json("piece list --pieces empty"),
        Value::Array(Vec::new())
    );
    here.run("piece add a.obj --to empty");
    assert!(here.text("empty/pieces.toml").contains("scale = "));
    for (line, cause) in [
        ("piece new empty --from built-in", "already exists"),
        ("piece new built-in", "pick another"),
        ("piece new other --from nowhere", "not a set"),
        ("piece remove b --from empty", "there is no piece `b`"),
        ("piece remove straight --from built-in", "piece new"),
        ("piece add a.obj --to built-in", "piece new"),
        ("piece change a --in empty --weight 0", "--off"),
    ] {
        here.refuses(line, cause);
    }
    here.exits("piece change a --in empty", 2);
    assert!(
        here.run("piece change a --in empty --off")
            .contains("warning")
    );
}

#[test]
fn a_piece_in_other_units_is_questioned() {
    let here = Machine::new();
    here.write("small.obj", tile(2));
    let scale = here.json("piece add small.obj --to set")["scale"]
        .as_f64()
        .unwrap();
    here.copy(
        "crates/content/assets/pieces/corner.glb".as_ref(),
        "corner.glb",
    );
    assert!(
        here.run("piece add corner.glb --to set")
            .contains("scaled to match")
    );
    let fitted = here.json("piece list --pieces set")[1]["scale"]
        .as_f64()
        .unwrap();
    assert!(
        scale > 5.0 && (0.5..1.5).contains(&fitted),
        "{scale} and {fitted}"
    );
    assert!(
        here.run("piece add corner.glb --to set --scale 4")
            .contains("check its scale")
    );
    assert!(
        !here
            .run("piece add corner.glb --to set --scale 1")
            .contains("width")
    );
}
