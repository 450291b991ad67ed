//! Cars among the colliders of a host's world.

use crate::rig::{HOSTS, Physics, Rig, oval, rival};
use avian3d::prelude as avian;
use bevy::prelude::*;
use bevy_rapier3d::prelude as rapier;
use bevy_switchback::prelude::*;
use switchback_sim::TestRig;

fn full_throttle() -> Controls {
    Controls::new(1.0, 0.0, 0.0)
}

/// A car at rest on a floor, facing +Z, and the floor.
fn on_floor(physics: Physics) -> (Rig, Entity, Entity) {
    let mut rig = Rig::new(physics);
    let (floor, car) = (rig.add_floor(0.0), rig.default_car());
    let car = rig.spawn(car);
    rig.wait_for_component::<CarStatus>(car);
    rig.run(2.0);
    (rig, car, floor)
}

fn body(rig: &Rig, car: Entity) -> switchback_sim::Body {
    *rig.get::<CarStatus>(car).body()
}

#[test]
fn a_car_drives_and_drifts_as_it_does_on_our_physics_whatever_the_host_s_gravity() {
    let legs = [
        (full_throttle(), 4.0),
        (Controls::new(1.0, 0.0, 1.0).with_drift(true), 2.0),
        (full_throttle(), 1.0),
    ];
    let mut ours = TestRig::new(&CarSpec::default(), 0.0);
    for (controls, seconds) in legs {
        ours.run(controls, seconds);
    }
    for physics in HOSTS {
        let (mut rig, car, _) = on_floor(physics);
        rig.insert_resource(avian::Gravity(Vec3::NEG_Y * 30.0));
        let mut configs = rig.world_mut().query::<&mut rapier::RapierConfiguration>();
        for mut config in configs.iter_mut(rig.world_mut()) {
            config.gravity = Vec3::NEG_Y * 30.0;
        }
        for (controls, seconds) in legs {
            rig.insert(car, CarControls(controls));
            rig.run(seconds.into());
            assert_eq!(
                rig.get::<CarStatus>(car).vehicle().drift_side() != 0.0,
                controls.drift
            );
        }
        let miss = body(&rig, car).position.distance(ours.body().position);
        assert!(
            ours.body().position.length() > 80.0 && miss < 1.0,
            "{physics:?}: {miss} m"
        );
    }
}

#[test]
fn a_car_knocks_a_crate_away_and_is_stopped_by_a_wall() {
    for physics in HOSTS {
        let (mut rig, car, _) = on_floor(physics);
        let thing = rig.add_box(Vec3::new(0.5, 0.5, 20.0), Vec3::ONE, Some(15.0));
        rig.add_box(
            Vec3::new(0.0, 5.0, 101.0),
            Vec3::new(400.0, 10.0, 2.0),
            None,
        );
        rig.insert(car, CarControls(full_throttle()));
        rig.run(3.0);
        assert!(body(&rig, car).speed() > 18.0, "{physics:?}");
        assert!(
            rig.get::<Transform>(thing).translation.z > 25.0,
            "{physics:?}"
        );
        let furthest = (0..50).fold(0.0_f32, |furthest, _| {
            rig.run(0.1);
            furthest.max(body(&rig, car).position.z)
        });
        assert!(
            (96.0..99.2).contains(&furthest),
            "{physics:?}: {furthest} m"
        );
    }
}

#[test]
fn our_road_holds_up_the_user_s_crate_and_a_racing_car_rides_over_their_ramp() {
    for physics in HOSTS {
        let mut rig = Rig::new(physics);
        let (road, car) = (rig.road(oval()), rig.default_car());
        let race = rig.spawn((road, Race::laps(1)));
        let car = rig.spawn((car, rival(1), InRace(race)));
        let at = |distance| {
            (oval().road().at(distance).position + oval().road().origin().as_vec3()).to_bevy()
        };
        let thing = rig.add_box(at(300.0) + Vec3::Y * 2.0, Vec3::ONE, Some(15.0));
        rig.add_box(at(60.0), Vec3::new(20.0, 0.3, 30.0), None);
        rig.wait_for_component::<RaceState>(race);
        let highest = (0..80).fold(0.0_f32, |highest, _| {
            rig.run(0.1);
            highest.max(body(&rig, car).position.y)
        });
        assert!((0.14..0.4).contains(&highest), "{physics:?}: {highest} m");
        assert!(
            (rig.get::<Transform>(thing).translation.y - 0.5).abs() < 0.02,
            "{physics:?}"
        );
    }
}

#[test]
fn a_trigger_in_the_way_and_a_collider_on_the_car_are_no_ground() {
    for physics in HOSTS {
        let [plain, cluttered] = [false, true].map(|is_cluttered| {
            let (mut rig, car, _) = on_floor(physics);
            if is_cluttered {
                let [sensor, other_layer] =
                    [10.0, 20.0].map(|z| rig.add_box(Vec3::Z * z, Vec3::new(9.0, 0.5, 6.0), None));
                let roof_rack = rig.spawn((Transform::from_xyz(0.0, 1.0, 0.0), ChildOf(car)));
                if physics == Physics::Avian {
                    rig.insert(sensor, avian::Sensor);
                    rig.insert(other_layer, avian::CollisionLayers::from_bits(2, 2));
                    rig.insert(roof_rack, avian::Collider::cuboid(2.0, 0.1, 3.0));
                } else {
                    rig.insert(sensor, rapier::Sensor);
                    rig.insert(
                        other_layer,
                        rapier::CollisionGroups::new(
                            rapier::Group::GROUP_2,
                            rapier::Group::GROUP_2,
                        ),
                    );
                    rig.insert(
                        roof_rack,
                        (
                            rapier::Collider::cuboid(1.0, 0.05, 1.5),
                            rapier::ColliderMassProperties::Density(0.0),
                        ),
                    );
                }
            }
            rig.insert(car, CarControls(full_throttle()));
            rig.run(3.0);
            body(&rig, car).position
        });
        assert!(
            plain.z > 25.0 && plain.distance(cluttered) < 0.001,
            "{physics:?}: {plain} and {cluttered}"
        );
    }
}

#[test]
fn a_collider_s_surface_changes_the_grip() {
    let mut ours = TestRig::on(&CarSpec::default(), Surface::Ice, default(), 0.0);
    ours.run(full_throttle(), 3.0);
    for physics in HOSTS {
        let (mut rig, car, floor) = on_floor(physics);
        rig.insert(floor, GroundSurface(Surface::Ice));
        rig.insert(car, CarControls(full_throttle()));
        rig.run(3.0);
        assert!(
            (body(&rig, car).speed() - ours.body().speed()).abs() < 0.2,
            "{physics:?}"
        );
    }
}

#[test]
fn a_velocity_that_the_user_gives_a_car_throws_it_as_high_as_it_should() {
    for physics in HOSTS {
        let (mut rig, car, _) = on_floor(physics);
        match physics {
            Physics::Avian => rig.insert(car, avian::LinearVelocity(Vec3::Y * 10.0)),
            _ => rig.insert(car, rapier::Velocity::linear(Vec3::Y * 10.0)),
        }
        rig.run(1.0);
        // v² / 2g is 5.1 m, and the springs add a little.
        let height = body(&rig, car).position.y;
        assert!((4.9..5.5).contains(&height), "{physics:?}: {height} m");
    }
}

#[test]
fn a_car_on_its_roof_is_set_on_its_wheels_by_a_rescue() {
    for physics in HOSTS {
        let (mut rig, car, _) = on_floor(physics);
        rig.insert(
            car,
            Transform::from_xyz(30.0, 1.5, 0.0)
                .with_rotation(Quat::from_rotation_z(std::f32::consts::PI)),
        );
        rig.run(0.05);
        assert!(body(&rig, car).up().y < -0.5, "{physics:?}");
        rig.insert(car, CarControls(Controls::default().with_rescue(true)));
        rig.run(0.05);
        assert!(body(&rig, car).up().y > 0.99, "{physics:?}");
        rig.run(3.0);
        let body = body(&rig, car);
        assert!(
            body.up().y > 0.99
                && body.position.y.abs() < 0.1
                && (body.position.x - 30.0).abs() < 2.0,
            "{physics:?}: {body:?}"
        );
    }
}

#[test]
fn the_camera_comes_in_front_of_a_wall_behind_its_car() {
    for physics in HOSTS {
        let (mut rig, car, _) = on_floor(physics);
        let camera = rig.spawn(ChaseCamera::new(car));
        rig.run(0.5);
        assert!(rig.get::<Transform>(camera).translation.z < -6.0);
        rig.add_box(Vec3::new(0.0, 5.0, -5.0), Vec3::new(20.0, 10.0, 2.0), None);
        rig.run(0.5);
        assert!(
            (-3.9..-3.0).contains(&rig.get::<Transform>(camera).translation.z),
            "{physics:?}"
        );
    }
}
