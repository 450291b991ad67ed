//! What a game does to cars and roads while they run.

use crate::races::on_grid;
use crate::rig::{ALL, HOSTS, Physics, Rig, oval};
use avian3d::prelude as avian;
use bevy::prelude::*;
use bevy_rapier3d::prelude as rapier;
use bevy_switchback::prelude::*;

fn set_velocity(rig: &mut Rig, car: Entity, velocity: Vec3) {
    match rig.physics {
        Physics::Avian => rig.insert(car, avian::LinearVelocity(velocity)),
        _ => rig.insert(car, rapier::Velocity::linear(velocity)),
    }
}

fn speed(rig: &Rig, car: Entity) -> f32 {
    rig.get::<CarStatus>(car).body().speed()
}

fn remove<T: Bundle>(rig: &mut Rig, entity: Entity) {
    rig.world_mut().entity_mut(entity).remove::<T>();
}

#[test]
fn a_car_that_is_respawned_with_no_velocity_stands_still() {
    for physics in HOSTS {
        let mut rig = Rig::new(physics);
        let (race, cars) = on_grid(&mut rig, 1, ());
        rig.add_floor(-20.0);
        let (car, place) = (rig.default_car(), Transform::from_xyz(-200.0, -20.0, 0.0));
        let free = rig.spawn((car, place, CarControls(Controls::new(1.0, 0.0, 0.0))));
        rig.run(6.0);
        assert!(speed(&rig, free) > 15.0 && speed(&rig, cars[0]) > 15.0);
        rig.insert(free, (place, CarControls::default()));
        remove::<RaceState>(&mut rig, race);
        for car in [free, cars[0]] {
            set_velocity(&mut rig, car, Vec3::ZERO);
        }
        rig.run(0.5);
        assert!(
            speed(&rig, free) < 0.1 && speed(&rig, cars[0]) < 0.1,
            "{physics:?}"
        );
    }
}

#[test]
fn a_racing_car_is_thrown_as_high_with_another_beside_it() {
    for physics in HOSTS {
        let mut rig = Rig::new(physics);
        let (_, cars) = on_grid(&mut rig, 2, ());
        let pole = *rig.get::<Transform>(cars[0]);
        rig.insert(cars[1], pole.with_translation(pole * (Vec3::NEG_X * 2.5)));
        rig.run(0.5);
        set_velocity(&mut rig, cars[0], Vec3::Y * 10.0);
        rig.run(1.0);
        assert!(
            rig.get::<Transform>(cars[0]).translation.y > 4.8,
            "{physics:?}"
        );
    }
}

#[test]
fn pausing_the_host_pauses_the_race() {
    for physics in HOSTS {
        let mut rig = Rig::new(physics);
        rig.set_frame_rate(50.0);
        let (race, cars) = on_grid(&mut rig, 1, ());
        let set_paused = |rig: &mut Rig, is_paused: bool| {
            use avian::PhysicsTime;
            if let Some(mut time) = rig.world_mut().get_resource_mut::<Time<avian::Physics>>() {
                if is_paused {
                    time.pause()
                } else {
                    time.unpause()
                }
            }
            let mut configs = rig.world_mut().query::<&mut rapier::RapierConfiguration>();
            for mut config in configs.iter_mut(rig.world_mut()) {
                config.physics_pipeline_active = !is_paused;
            }
        };
        rig.run(5.0);
        set_paused(&mut rig, true);
        rig.update();
        let state = |rig: &Rig| {
            (
                rig.get::<RaceState>(race).hash(),
                *rig.get::<Transform>(cars[0]),
            )
        };
        let (before, before_speed) = (state(&rig), speed(&rig, cars[0]));
        for _ in 0..99 {
            rig.update();
            assert_eq!(state(&rig), before);
        }
        set_paused(&mut rig, false);
        rig.run(0.1);
        let after = speed(&rig, cars[0]);
        assert!(
            before_speed > 10.0 && (after - before_speed).abs() < 1.5,
            "{physics:?}: {before_speed} m/s, and then {after}"
        );
        assert_eq!(rig.finish_race(race).cars()[0].rescues(), 0);
    }
}

#[test]
fn a_disabled_body_gathers_no_speed() {
    for physics in HOSTS {
        let mut rig = Rig::new(physics);
        let car = rig.default_car();
        let car = rig.spawn((car, avian::RigidBodyDisabled, rapier::RigidBodyDisabled));
        rig.wait_for_component::<CarStatus>(car);
        rig.run(3.0);
        assert_eq!(speed(&rig, car), 0.0, "{physics:?}");
    }
}

#[test]
fn an_entrant_that_cannot_load_leaves_the_race_running() {
    let mut rig = Rig::new(Physics::Ours);
    let (race, cars) = on_grid(&mut rig, 1, ());
    rig.run(4.0);
    let car = Car(rig.server().built_in_car("no such car"));
    rig.spawn((car, InRace(race)));
    rig.run(2.0);
    assert!(rig.get::<RaceState>(race).time() > 2.9 && speed(&rig, cars[0]) > 10.0);
}

#[test]
fn removing_a_component_undoes_it() {
    for physics in ALL {
        let mut rig = Rig::new(physics);
        let (race, cars) = on_grid(&mut rig, 2, ());
        let children = |rig: &Rig| rig.world().get::<Children>(race).map_or(0, |own| own.len());
        let mut keys = ButtonInput::default();
        keys.press(KeyCode::ArrowUp);
        rig.insert_resource(keys);
        rig.insert(cars[0], Player);
        rig.run(5.0);
        assert_eq!(rig.get::<CarControls>(cars[0]).throttle, 255);
        remove::<Player>(&mut rig, cars[0]);
        assert_eq!(rig.get::<CarControls>(cars[0]).throttle, 0);

        remove::<Car>(&mut rig, cars[1]);
        rig.run(5.0);
        assert_eq!(rig.get::<RaceState>(race).entities(), [cars[0]]);
        let gone = rig.world().entity(cars[1]);
        assert!(
            !gone.contains::<CarStatus>()
                && !gone.contains::<avian::Collider>()
                && !gone.contains::<rapier::Collider>()
        );

        remove::<Road>(&mut rig, race);
        rig.run(0.1);
        assert!(children(&rig) == 0 && rig.world().get::<RaceState>(race).is_none());
        assert_eq!(speed(&rig, cars[0]), 0.0);

        let streamer = RoadStreamer::new(rig.server().built_in_pieces(), 1, Goal::Survival);
        rig.insert(race, streamer);
        rig.wait_for(|rig| children(rig) > 3);
        remove::<RoadStreamer>(&mut rig, race);
        rig.run(0.1);
        assert_eq!(children(&rig), 0);
    }
}

#[test]
fn a_wheel_deep_in_a_scaled_and_turned_model_is_at_its_hub() {
    let mut rig = Rig::new(Physics::Ours);
    let (_, cars) = on_grid(&mut rig, 1, ());
    let scene = Transform::from_rotation(Quat::from_rotation_y(2.0)).with_scale(Vec3::splat(0.01));
    let scene = rig.spawn((scene, ChildOf(cars[0])));
    let node = rig.spawn((Transform::from_xyz(30.0, 5.0, 0.0), ChildOf(scene)));
    let wheels = [node, cars[0]].map(|parent| rig.spawn((CarWheel(0), ChildOf(parent))));
    rig.run(5.0);
    let [deep, direct] = wheels.map(|wheel| rig.get::<GlobalTransform>(wheel).compute_transform());
    assert!(
        deep.translation.distance(direct.translation) < 0.001
            && deep.rotation.angle_between(direct.rotation) < 0.01
    );
    assert!(deep.scale.abs_diff_eq(Vec3::splat(0.01), 1e-5));
}

#[test]
fn a_key_that_is_tapped_in_a_pause_does_nothing_after_it() {
    let mut rig = Rig::new(Physics::Ours);
    let (race, cars) = on_grid(&mut rig, 1, ());
    rig.insert(cars[0], (Player, Driver::Manual));
    let mut keys = ButtonInput::default();
    keys.press(KeyCode::KeyR);
    rig.world_mut().resource_mut::<Time<Virtual>>().pause();
    rig.insert_resource(keys).update();
    rig.world_mut().resource_mut::<Time<Virtual>>().unpause();
    rig.insert_resource(ButtonInput::<KeyCode>::default());
    rig.run(1.0);
    assert_eq!(rig.get::<RaceState>(race).cars()[0].rescues(), 0);
}

#[test]
fn a_path_follower_whose_speed_changes_keeps_its_place() {
    let mut rig = Rig::new(Physics::Ours);
    let (road, car) = (rig.road(oval()), rig.default_car());
    let road = rig.spawn(road);
    let car = rig.spawn((car, PathFollower::steady(road, 20.0)));
    rig.wait_for_component::<CarStatus>(car);
    rig.run(4.0);
    let before = rig.get::<Transform>(car).translation;
    rig.world_mut().get_mut::<PathFollower>(car).unwrap().speeds =
        bevy_switchback::cinema::Speeds::steady(10.0);
    rig.run(0.5);
    assert!((rig.get::<Transform>(car).translation.distance(before) - 5.0).abs() < 0.5);
}
