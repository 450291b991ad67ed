use super::models::bake;
use super::with;
use crate::models::read;
use crate::rigs::{Driven, assert_cuts, rolled_fractions, steering, wheel_triangles};
use switchback_model::glam::vec3;
use switchback_sim::CarSpec;

#[test]
#[ignore = "needs the faults folder"]
fn rigged_cars_stand_on_wheels_that_roll_true() {
    let here = with("rigs");
    let four = wheel_triangles(&read(&here.path("cambered.gltf")));
    for (file, tyres) in [
        ("shadow-plane.gltf", 4),
        ("skinned-car.gltf", 4),
        ("cambered.gltf", 4),
        ("callipers.gltf", 4),
        ("six-wheels.gltf", 6),
    ] {
        let car = Driven::new(&here, file);
        assert_eq!(car.rolling_triangles(), four / 4 * tyres, "{file}");
        assert_eq!(car.spec.model().scale, 1.0, "{file}");
        if ["shadow-plane.gltf", "skinned-car.gltf"].contains(&file) {
            car.assert_size(vec3(1.8, 1.3, 4.2));
        } else if file == "callipers.gltf" {
            assert!(car.lineage("calliper-front-left").contains("steer-"));
        }
    }
}

#[test]
#[ignore = "needs the faults folder"]
fn films_cut_steer_and_roll() {
    let here = with("rigs");
    here.run("animate camera-cut.toml --out cut.glb");
    assert_cuts(&read(&here.path("cut.glb")), 2.05);
    here.run("animate ends-in-bend.toml --speed 2 --out bend.csv");
    let last = *steering(&here.text("bend.csv")).last().unwrap();
    here.run("animate ring-7m.toml --speed 3 --out ring.glb");
    let fractions = rolled_fractions(&read(&here.path("ring.glb")), &CarSpec::default());
    println!("ends-in-bend.toml: {last:.1}°; ring-7m.toml: {fractions:.3?}");
    assert!((last - 23.0).abs() < 1.5);
    assert!(
        fractions
            .iter()
            .all(|fraction| (fraction - 1.0).abs() < 0.005)
    );
}

#[test]
#[ignore = "needs the faults folder"]
fn a_bake_keeps_what_scales_and_morphs_mean() {
    let here = with("rigs");
    let (glass, _) = bake(&here, "glass.gltf");
    let text = String::from_utf8_lossy(&glass.to_glb()).into_owned();
    let thickness = text.split_once("\"thicknessFactor\":").unwrap().1;
    let thickness: f32 = thickness.split([',', '}']).next().unwrap().parse().unwrap();
    let scale = glass.parts().next().unwrap().1.x_axis.length();
    assert!(
        (thickness * scale - 0.2).abs() < 1e-4,
        "{thickness} × {scale}"
    );

    here.refuses("bake morph-colour.gltf --out lost.glb", "colour");

    let (wing, _) = bake(&here, "morph-no-normals.gltf");
    let mut mesh = wing.parts().next().unwrap().0.mesh.clone();
    for (index, vertex) in mesh.vertices.iter_mut().enumerate() {
        vertex.position += mesh.morphs[0].positions[index];
        vertex.normal += mesh.morphs[0]
            .normals
            .get(index)
            .copied()
            .unwrap_or_default();
    }
    for [a, b, c] in mesh.triangles() {
        let face = (b.position - a.position).cross(c.position - a.position);
        assert!(face.angle_between(a.normal) < 0.02);
    }
}

#[test]
#[ignore = "needs the faults folder"]
fn the_crowd_never_hides_the_car() {
    let played = crate::film::Played::new(&with("rigs").path("crowd-hides-the-car.toml"));
    assert_eq!(played.take.wearing().len(), 50);
    for time in (0..=200).map(|step| f64::from(step) / 10.0) {
        assert!(
            crate::film::crowd::narrowest_view(&played, time) > 0.3,
            "at {time} s"
        );
    }
}

#[test]
#[ignore = "needs the faults folder"]
fn the_barge_laps_cleanly() {
    let here = with("cars");
    for driver in ["hold", "easy", "expert"] {
        let race = here.json(&format!(
            "race --track ridge --driver {driver} --cars 1 --car barge.toml"
        ));
        let car = &race["cars"][0];
        assert!(
            car["finished"] == true && car["rescues"] == 0 && car["wall_hits"] == 0,
            "{car}"
        );
    }
}
