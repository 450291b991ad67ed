use super::{assert_says, with};
use crate::program::Machine;
use switchback_model::glam::{Vec3, Vec3Swizzles, vec3};

/// Adds a model to a set of its own. Returns the place and the heading of each end, in the model's
/// units.
fn ends(here: &Machine, file: &str) -> [[Vec3; 2]; 2] {
    let piece = here.json(&format!("piece add {file} --to set-{file}"));
    let scale = piece["scale"].as_f64().unwrap() as f32;
    ["entry", "exit"].map(|end| {
        let vector = |key: &str| {
            Vec3::from([0, 1, 2].map(|axis| piece[end][key][axis].as_f64().unwrap() as f32))
        };
        [vector("position") / scale, vector("forward")]
    })
}

#[test]
#[ignore = "needs the faults folder"]
fn pieces_end_on_their_carriageway() {
    let here = with("pieces");
    let [entry, exit] = ends(&here, "straight-with-end-sliver.obj");
    assert!((exit[0] - entry[0]).abs_diff_eq(Vec3::Z * 20.0, 0.01));
    for [place, _] in ends(&here, "bend-read-as-its-pavement.obj") {
        assert!((place.xz().length() - 14.0).abs() < 0.05, "{place}");
    }
    let [entry, exit] = ends(&here, "road-corner-one-ngon.obj");
    assert!(entry[1].dot(exit[1]).abs() < 0.02);
    here.run("piece add overlap/corner.obj --to both");
    here.run("piece add overlap/wide.obj --to both");
    assert_says(
        &here.run("soak roads --seeds 4 --pieces both"),
        "no overlap",
    );
}

#[test]
#[ignore = "needs the faults folder"]
fn the_tiles_of_real_packs_end_on_their_asphalt() {
    let here = with("real/road-pack");
    let straight = |height: f32, z: f32| [vec3(0.0, height, z), vec3(3.0, height, z)];
    for (tile, wanted) in [
        ("025", straight(0.6, -1.5)),
        ("063", straight(0.6, -1.5)),
        ("075", straight(0.6, -1.5)),
        ("078", straight(0.6, -1.5)),
        (
            "139",
            [vec3(1.125, 1.23, -2.625), vec3(2.625, 1.23, -1.125)],
        ),
        ("155", [vec3(1.5, 0.6, -3.0), vec3(3.0, 0.6, -1.5)]),
        ("162", straight(0.6, -1.5)),
        ("164", straight(1.7, -1.5)),
        ("227", straight(1.07, -1.125)),
    ] {
        let found = ends(&here, &format!("roadTile_{tile}.gltf")).map(|end| end[0]);
        let is_found = |end: &Vec3| found.iter().any(|own| own.distance(*end) < 0.02);
        assert!(wanted.iter().all(is_found), "{tile}: {found:?}");
    }
    here.refuses("piece add roadTile_266.gltf --to set", "4 ends");
    let city = with("real/city");
    let [entry, exit] = ends(&city, "road_corner.gltf");
    assert!(entry[1].dot(exit[1]).abs() < 0.02);
    for scale in [5.0, 5.3, 5.6, 6.0] {
        city.run(&format!(
            "piece add road_corner.gltf --to {scale} --scale {scale}"
        ));
    }
}
