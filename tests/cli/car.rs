//! `car`.

use crate::program::{json, refused, run};
use switchback_content::{Disk, load_car};
use switchback_model::glam::{Mat4, Vec3};
use switchback_model::{Color, Mesh, Model};
use tempfile::TempDir;

#[test]
fn a_new_car_is_commented_tests_as_its_source_does_and_never_overwrites() {
    let folder = TempDir::new().unwrap();
    let here = folder.path();
    assert!(json(here, "car list").as_array().unwrap().len() >= 5);
    run(here, "car new <A&\"B> --from flea --out a.toml");
    assert_eq!(
        json(here, "car test a.toml --plot a.svg"),
        json(here, "car test flea")
    );
    assert!(
        std::fs::read_to_string(here.join("a.svg"))
            .unwrap()
            .contains("&lt;A&amp;")
    );
    refused(
        here,
        "car new B --out a.toml",
        1,
        &["a.toml", "already exists"],
    );

    let text = std::fs::read_to_string(here.join("a.toml")).unwrap();
    assert!(text.matches('#').count() > 50);
    std::fs::write(here.join("a.toml"), text.replace("downforce", "downfroce")).unwrap();
    refused(
        here,
        "car test a.toml",
        1,
        &["a.toml: line ", "did you mean `downforce`"],
    );
    refused(here, "car test flee", 1, &["did you mean `flea`"]);
}

#[test]
fn a_model_in_any_units_and_facing_any_way_gives_the_same_car() {
    for (index, (scale, degrees)) in [
        (0.01, 0.0_f32),
        (100.0, 180.0),
        (0.3, 90.0),
        (7.0, -90.0),
        (2.0, 30.0),
    ]
    .into_iter()
    .enumerate()
    {
        let place = Mat4::from_rotation_y(degrees.to_radians())
            * Mat4::from_scale(Vec3::splat(scale))
            * Mat4::from_translation(Vec3::splat(3.0));
        let mut model = Model::default();
        model.add(
            "body",
            Mesh::cuboid(Vec3::Y * 0.8, Vec3::new(1.95, 1.0, 4.0), Color::WHITE).transformed(place),
        );
        let wheel = |radius: f32| {
            Mesh::lathe(&[(radius, -0.1), (radius, 0.1)], 12, Color::BLACK)
                .transformed(Mat4::from_rotation_z(90_f32.to_radians()))
        };
        for (name, x, z, radius) in [
            ("FL", 0.8, 1.3, 0.3),
            ("FR", -0.8, 1.3, 0.3),
            ("RL", 0.8, -1.3, 0.4),
            ("RR", -0.8, -1.3, 0.4),
        ] {
            model.add(
                &format!("Wheel_{name}"),
                wheel(radius).transformed(place * Mat4::from_translation(Vec3::new(x, radius, z))),
            );
        }
        let folder = TempDir::new().unwrap();
        std::fs::write(folder.path().join("m.glb"), model.to_glb()).unwrap();
        run(folder.path(), "car new Box --model m.glb --out a.toml");

        let car = load_car(&Disk, folder.path().join("a.toml").to_str().unwrap()).unwrap();
        let spec = car.spec();
        let found = [
            spec.wheelbase(),
            spec.track_width(),
            spec.axles()[0].radius,
            spec.axles()[1].radius,
        ];
        assert!(
            found
                .iter()
                .zip([2.6, 1.6, 0.3, 0.4])
                .all(|(a, b)| (a - b).abs() < 0.01),
            "{index}: {found:?}"
        );
        assert!(
            car.model(&Disk)
                .unwrap()
                .wheels
                .iter()
                .all(|wheel| wheel.len() == 1)
        );
    }
}
