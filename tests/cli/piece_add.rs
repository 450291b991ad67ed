//! What `piece add` keeps, and what it calls things.

use crate::models::tile;
use crate::program::{Machine, fixture};
use serde_json::json;
use switchback_model::glam::Vec3;
use switchback_sim::scenario::{city_tile, swept};

#[test]
fn adding_a_piece_again_keeps_what_is_not_given_until_it_is_cleared() {
    let here = Machine::new();
    here.write("first.obj", tile(1));
    here.write("tile.obj", tile(3));
    here.run("piece add first.obj --to set");
    let add = |flags: &str| here.json(format!("piece add tile.obj --to set {flags}").trim());
    let mut expected = add("--weight 2 --one-way --scale 12 --entry 3,0,0.5 --exit 0,0,0.5");
    assert_eq!(expected["entry"]["position"], json!([36.0, 0.0, 6.0]));
    assert_eq!(add(""), expected);
    expected["weight"] = 5.0.into();
    assert_eq!(add("--weight 5"), expected);
    expected["one_way"] = false.into();
    assert_eq!(add("--two-way"), expected);
    assert_eq!(here.json("piece list --pieces set")[1], expected);

    let cleared = add("--clear scale,entry,exit");
    assert_eq!(cleared["entry"]["position"], json!([0.0, 0.0, 5.0]));
    assert_eq!(cleared["weight"], 5.0);
    assert!(
        here.text("set/pieces.toml")
            .ends_with("name = \"tile\"\nweight = 5.0\n")
    );
    here.refuses(
        "piece add tile.obj --to set --scale 9 --clear scale",
        "choose one",
    );
}

#[test]
fn ends_in_doubt_are_named_and_drawn_and_a_junction_that_a_set_has_still_opens() {
    let here = Machine::new();
    here.write(
        "square.obj",
        "v 0 0 0\nv 0 0 1\nv 1 0 1\nv 1 0 0\nf 1 2 3 4\n",
    );
    here.write("tile.obj", tile(3));
    let said = here.run("piece add square.obj --to set");
    assert!(
        said.contains("uncertain") && said.contains("1,0,0.5"),
        "{said}"
    );
    assert!(here.text("set/square.svg").contains("other possible ends"));
    assert!(
        !here
            .run("piece add tile.obj --to set")
            .contains("uncertain")
    );

    let corners = [
        (1, 0),
        (1, 1),
        (0, 1),
        (0, 2),
        (1, 2),
        (1, 3),
        (2, 3),
        (2, 2),
        (3, 2),
        (3, 1),
        (2, 1),
        (2, 0),
    ];
    let vertices = corners.map(|(x, z)| format!("v {x} 0 {z}\n")).concat();
    here.write("cross.obj", vertices + "f 1 2 3 4 5 6 7 8 9 10 11 12\n");
    here.refuses("piece add cross.obj --to set", "3,0,1.5");
    here.run("bake cross.obj --out cross.glb");
    here.copy(&here.path("cross.glb"), "set/square.glb");
    assert!(here.run("piece list --pieces set").contains("square"));
}

#[test]
fn run_offs_do_not_overlap_inside_a_tight_corner() {
    let here = Machine::new();
    let road = [
        (-5.0, 1.0, 0xff0000),
        (-5.0, 0.0, 0),
        (5.0, 0.0, 0xc0a060),
        (11.0, 0.0, 0xff0000),
        (11.0, 1.0, 0),
    ];
    let straight = swept(1, &road, |t| Vec3::Z * 14.0 * t);
    let corner = swept(8, &[(-5.0, 0.0, 0), (5.0, 0.0, 0)], |t| {
        let (sine, cosine) = libm::sincosf(t * std::f32::consts::FRAC_PI_2);
        Vec3::new(1.0 - cosine, 0.0, sine) * 5.2
    });
    for (name, model) in [("straight.glb", straight), ("corner.glb", corner)] {
        here.write(name, model.to_glb());
        here.run(&format!("piece add {name} --to set"));
    }
    assert!(
        here.run("soak roads --seeds 4 --pieces set")
            .contains("no overlap")
    );
}

#[test]
fn city_tiles_meet_at_a_square_corner_with_no_overlap() {
    let here = Machine::new();
    let left = [-8.0, 0.0, 4.0, 20.0];
    let corner = [left, [2.0, 8.0, 16.0, 4.0], [8.0, -8.0, 4.0, 4.0]];
    for (name, blocks) in [
        ("straight", &[left, [8.0, 0.0, 4.0, 20.0]][..]),
        ("corner", &corner),
    ] {
        here.write(&format!("{name}.glb"), city_tile(blocks).to_glb());
        here.run(&format!("piece add {name}.glb --to set"));
    }
    assert!(
        here.run("soak roads --seeds 2 --count 100 --pieces set")
            .contains("no overlap")
    );
}

#[cfg(unix)]
#[test]
fn a_name_is_made_safe_for_every_system() {
    let here = Machine::new();
    for (index, (model, name)) in [
        (".road", "road"),
        ("Road", "Road-2"),
        ("ROAD.", "ROAD-3"),
        ("a<b>|\"c\"?*:\\", "a-b---c-----"),
        ("con", "con-piece"),
        ("LPT1.old", "LPT1-piece.old"),
        ("console", "console"),
        ("...", "piece"),
    ]
    .into_iter()
    .enumerate()
    {
        here.write(&format!("{model}.obj"), tile(index + 1));
        for _ in 0..2 {
            assert_eq!(
                here.json(&format!("piece add {model}.obj --to set"))["name"],
                name
            );
        }
    }
    assert_eq!(here.files("set").len(), 2 * 8 + 1);
}

#[test]
fn a_sets_own_model_is_not_copied_or_rewritten_when_it_is_added_again() {
    let here = Machine::new();
    here.copy(&fixture("set"), "set");
    let before = here.files("set");
    let added = here.json("piece add set/straight.glb --to set --weight 9");
    assert_eq!(added["name"], "straight");
    assert_eq!(
        here.names("set"),
        "open-corner.glb pieces.toml straight.glb straight.svg"
    );
    let model = std::path::Path::new("straight.glb");
    assert!(here.files("set")[model] == before[model]);
}

#[test]
fn pieces_that_are_added_at_once_are_all_kept() {
    for set in ["new/set", "home/pieces/set"] {
        let here = Machine::new();
        // Every model has the same name, so the programs contend for names as well as for the list.
        for length in 1..=8 {
            here.write(&format!("{length}/tile.obj"), tile(length));
        }
        here.run_together((1..=8).map(|length| format!("piece add {length}/tile.obj --to {set}")));
        let listed = here.json(&format!("piece list --pieces {set}"));
        let pieces = listed.as_array().unwrap().iter();
        let mut lengths: Vec<_> = pieces
            .map(|piece| piece["length"].as_f64().unwrap().round() as u32)
            .collect();
        lengths.sort();
        assert_eq!(lengths, [10, 20, 30, 40, 50, 60, 70, 80]);
        assert_eq!(here.files("").len(), 8 + 2 * 8 + 1, "{}", here.names(""));
    }
}
