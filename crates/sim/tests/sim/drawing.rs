//! What another renderer needs: cars and wheels between ticks, and the chase camera.

use switchback_sim::glam::{Quat, Vec3};
use switchback_sim::scenario::{figure_of_eight, heat, rivals};
use switchback_sim::{Body, ChaseCamera, Heat, TICK};

fn under_way() -> Heat {
    let mut heat = heat(&figure_of_eight(150.0), 1, rivals(1));
    while heat.race().time() < 4.0 {
        heat.step(&[]);
    }
    heat
}

#[test]
fn a_stance_runs_from_one_tick_to_the_next_and_its_wheels_never_turn_back() {
    let mut heat = under_way();
    for _ in 0..200 {
        let before = heat.race().cars()[0].stance(1.0);
        heat.step(&[]);
        let car = &heat.race().cars()[0];
        let [start, middle] = [0.0, 0.5].map(|blend| car.stance(blend));
        assert!(start.body.position.distance(before.body.position) < 1e-4);
        let halfway = before.body.position.midpoint(car.body().position);
        assert!(middle.body.position.distance(halfway) < 1e-4);
        let turned = middle.wheels[3].rolled - start.wheels[3].rolled;
        let rate = car.vehicle().wheels()[3].roll_rate;
        assert!(rate > 10.0 && (turned as f32 - rate * TICK / 2.0).abs() < 1e-3);
    }
}

#[test]
fn a_wheel_is_drawn_one_radius_over_the_ground_that_it_touches() {
    let heat = under_way();
    let car = &heat.race().cars()[0];
    for (index, transform) in car.stance(1.0).wheel_transforms().iter().enumerate() {
        let hub = transform.transform_point3(Vec3::ZERO);
        let height = heat.race().road().locate(hub, car.progress()).height;
        assert!((height - car.spec().axles()[index / 2].radius).abs() < 0.02);
    }
}

#[test]
fn a_car_that_is_put_somewhere_is_not_drawn_on_its_way_there() {
    let mut heat = under_way();
    let there = heat.race().road().at(400.0).position;
    heat.race_mut()
        .place_car(0, Body::new(there, Quat::IDENTITY, 0.0), 400.0);
    assert!(
        heat.race().cars()[0]
            .stance(0.3)
            .body
            .position
            .distance(there)
            < 1e-3
    );
}

#[test]
fn the_chase_camera_keeps_its_car_in_the_picture_from_behind() {
    let (mut heat, mut camera) = (under_way(), ChaseCamera::default());
    while !heat.race().is_over() {
        heat.step(&[]);
        let (race, car) = (heat.race(), &heat.race().cars()[0]);
        camera.follow(race, car, TICK);
        let view = camera.view(race, car, 1.0, 16.0 / 9.0);
        let to_car = car.body().position - view.eye;
        let seen = view.rotation().inverse() * to_car;
        assert!(to_car.dot(car.body().forward()) > 4.0);
        assert!(seen.angle_between(Vec3::NEG_Z) < view.field_of_view / 2.0);
    }
}
