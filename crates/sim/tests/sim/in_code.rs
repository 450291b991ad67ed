//! Cars and rivals that are made in code rather than read from files.

use switchback_sim::{CarDef, CarSpec, Controls, Curve, RivalSpec, TestRig, scenario};

#[test]
fn the_default_car_is_the_reference_file() {
    assert_eq!(
        CarSpec::from_toml(scenario::CAR.as_bytes()),
        Ok(CarSpec::default())
    );
}

#[test]
fn a_change_in_code_gives_the_car_that_the_same_change_to_its_file_does() {
    let text = scenario::CAR
        .replace("mass = 1100", "mass = 2500")
        .replace("grip = 1.75", "grip = 1.2");
    let changed = CarSpec::default().changed(|car| (car.body.mass, car.front.grip) = (2500.0, 1.2));
    assert_eq!(
        changed.unwrap(),
        CarSpec::from_toml(text.as_bytes()).unwrap()
    );
}

#[test]
fn a_car_made_in_code_keeps_to_its_top_speed() {
    let mut def = CarDef::default();
    def.body.top_speed = 20.0;
    def.rear.torque = Curve::new(&[[0.0, 1.0]]).unwrap();
    let mut rig = TestRig::new(&CarSpec::new(def).unwrap(), 0.0);
    rig.run(Controls::new(1.0, 0.0, 0.0), 10.0);
    assert!((rig.body().speed() - 20.0).abs() < 0.3);
}

#[test]
fn an_impossible_value_is_refused_by_its_key() {
    let key = |change: fn(&mut CarDef)| {
        CarSpec::default()
            .changed(change)
            .unwrap_err()
            .key()
            .to_owned()
    };
    assert_eq!(key(|car| car.body.mass = f32::NAN), "body.mass");
    assert_eq!(key(|car| car.rear.position[2] = 3.0), "front.position");
    assert_eq!(
        key(|car| car.drift.charge = [3.0, 2.0, 1.0]),
        "drift.charge"
    );
    assert_eq!(key(|car| car.name.clear()), "name");
    for points in [&[][..], &[[1.0, 0.0], [0.0, 0.0]], &[[0.0, f32::INFINITY]]] {
        assert!(Curve::new(points).is_err());
    }
}

#[test]
fn each_of_a_rival_s_keys_can_be_set_and_is_checked() {
    let usual = RivalSpec::default();
    for (index, (key, value)) in usual.values().into_iter().enumerate() {
        let mut wanted = usual.values();
        wanted[index].1 = 0.9 * value + 0.01;
        assert_eq!(
            usual.clone().with(key, wanted[index].1).unwrap().values(),
            wanted
        );
        assert_eq!(usual.clone().with(key, -1.0).unwrap_err().key(), key);
    }
    let unknown = usual.with("speed", 1.0).unwrap_err().to_string();
    assert!(unknown.starts_with("`speed` is not") && unknown.contains("cornering"));
}
