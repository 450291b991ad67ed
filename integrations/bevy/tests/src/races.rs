//! Races, whoever's physics they are on.

use crate::rig::{ALL, Physics, Rig, oval, rival};
use bevy::prelude::*;
use bevy_switchback::prelude::*;
use switchback_sim::scenario::{PINNED_HASH, figure_of_eight, pinned_controls, pinned_pieces};
use switchback_sim::{RaceError, TICK_RATE};

/// The hash of a race once it has run the ticks of its recording.
#[derive(Component)]
struct Hash(u64);

#[derive(Component)]
struct Recording(Vec<[Controls; 8]>);

fn tick_of(race: &RaceState) -> usize {
    (race.ticks() + i64::from(switchback_sim::Race::COUNTDOWN * TICK_RATE)) as usize
}

fn play_recordings(
    mut commands: Commands,
    races: Query<(Entity, &RaceState, &Recording)>,
    mut cars: Query<&mut CarControls>,
) {
    for (entity, race, recording) in &races {
        let Some(controls) = recording.0.get(tick_of(race)) else {
            commands
                .entity(entity)
                .remove::<Recording>()
                .insert(Hash(race.hash()));
            continue;
        };
        for (&car, &controls) in race.entities().iter().zip(controls) {
            cars.get_mut(car).unwrap().0 = controls;
        }
    }
}

#[test]
fn the_pinned_race_gives_its_hash_at_30_and_at_144_frames_a_second() {
    for rate in [30.0, 144.0] {
        let mut rig = Rig::new(Physics::Ours);
        rig.set_frame_rate(rate);
        rig.add_systems(FixedFirst, play_recordings);
        let pieces = rig.server().add(PieceSetAsset(pinned_pieces()));
        let (road, car) = (rig.road(figure_of_eight(150.0)), rig.default_car());
        let races = [
            rig.spawn(RoadStreamer::new(pieces, 1, Goal::Survival)),
            rig.spawn((road, RoadStyle::Island, Race::laps(2))),
        ];
        for (race, controls) in races.into_iter().zip(pinned_controls()) {
            rig.insert(race, Recording(controls));
            rig.world_mut()
                .spawn_batch(vec![(car.clone(), InRace(race)); 8]);
            rig.wait_for_component::<RaceState>(race);
        }
        rig.run(101.0);
        let [survival, circuit] = races.map(|race| rig.get::<Hash>(race).0);
        assert_eq!(
            survival.rotate_left(1) ^ circuit,
            PINNED_HASH,
            "at {rate} fps"
        );
    }
}

/// A race on the oval with default rivals, which is on its grid.
pub fn on_grid(rig: &mut Rig, cars: u64, extra: impl Bundle) -> (Entity, Vec<Entity>) {
    let (road, car) = (rig.road(oval()), rig.default_car());
    let race = rig.spawn((road, Race::laps(2), extra));
    let cars = (0..cars)
        .map(|seed| rig.spawn((car.clone(), rival(seed), InRace(race))))
        .collect();
    rig.wait_for_component::<RaceState>(race);
    (race, cars)
}

#[test]
fn each_event_comes_once_and_in_order_however_many_ticks_a_frame_has() {
    for rate in [10.0, 240.0] {
        let mut rig = Rig::new(Physics::Ours);
        rig.set_frame_rate(rate);
        let (race, cars) = on_grid(&mut rig, 1, ());
        let time = rig.finish_race(race).cars()[0].finish_time().unwrap();
        rig.run(1.0);
        let is_major = |event: &&RaceEvent| !matches!(event, RaceEvent::Car { kind, .. } if !matches!(kind, EventKind::Lap(_)));
        let events = Vec::from_iter(rig.events().iter().filter(is_major).cloned());
        let (car, laps) = (cars[0], rig.get::<RaceState>(race).cars()[0].lap_times());
        let lap = |lap: usize| RaceEvent::Car {
            race,
            car,
            kind: EventKind::Lap(laps[lap]),
        };
        let finished = RaceEvent::Finished {
            race,
            car,
            position: 1,
            seconds: time,
        };
        assert_eq!(
            events,
            [
                RaceEvent::Started { race },
                lap(0),
                lap(1),
                finished,
                RaceEvent::Over { race }
            ]
        );
    }
}

#[test]
fn a_car_is_drawn_moving_evenly_when_frames_fall_between_ticks() {
    for physics in ALL {
        let mut rig = Rig::new(physics);
        rig.set_frame_rate(144.0);
        let (_, cars) = on_grid(&mut rig, 1, ());
        let wheel = rig.spawn((CarWheel(1), ChildOf(cars[0])));
        let camera = rig.spawn(ChaseCamera::new(cars[0]));
        rig.run(6.0);
        for _ in 0..144 {
            let before = rig.get::<Transform>(cars[0]).translation;
            rig.update();
            let (car, speed) = (
                *rig.get::<Transform>(cars[0]),
                rig.get::<CarStatus>(cars[0]).body().speed(),
            );
            let seen = car.translation.distance(before) * 144.0;
            assert!(
                speed > 10.0 && (seen / speed - 1.0).abs() < 0.03,
                "{physics:?}: {seen} m/s for {speed}"
            );

            // The front right wheel's hub is a radius over the road.
            let hub = rig.get::<GlobalTransform>(wheel).translation();
            assert!(
                (hub.y - 0.36).abs() < 0.03 && (hub - car.translation).dot(*car.local_x()) < -0.7,
                "{physics:?}: {hub}"
            );
            let eye = rig.get::<Transform>(camera);
            let to_car = car.translation - eye.translation;
            assert!(to_car.angle_between(*eye.forward()) < 0.4 && to_car.dot(*car.local_z()) > 5.0);
        }
    }
}

#[test]
fn a_road_that_is_moved_and_turned_takes_its_race_along() {
    let place = Transform::from_xyz(500.0, 40.0, -300.0).with_rotation(Quat::from_rotation_y(1.0));
    for physics in ALL {
        let [(home, at_home), (away, far_off)] = [Transform::IDENTITY, place].map(|place| {
            let mut rig = Rig::new(physics);
            let (race, cars) = on_grid(&mut rig, 1, place);
            let start = rig.get::<CarStatus>(cars[0]).body().position.to_bevy();
            (
                rig.finish_race(race).cars()[0].finish_time().unwrap(),
                start,
            )
        });
        // Pole position is just behind the track's first point.
        assert!(
            at_home.length() < 6.0 && far_off.distance(place * at_home) < 0.01,
            "{at_home} {far_off}"
        );
        assert!(
            (away / home - 1.0).abs() < 0.01,
            "{physics:?}: {away} s and {home} s"
        );
    }
}

#[test]
fn writing_a_racing_car_s_transform_puts_it_there() {
    for physics in ALL {
        let mut rig = Rig::new(physics);
        let (race, cars) = on_grid(&mut rig, 1, ());
        rig.run(4.0);
        let (track, distance) = (oval(), 180.0);
        let mut there = track.road().at(distance).frame().to_bevy();
        there.translation += track.road().origin().as_vec3().to_bevy();
        rig.insert(cars[0], there);
        rig.run(0.3);
        assert!(
            rig.get::<Transform>(cars[0])
                .translation
                .distance(there.translation)
                < 1.5,
            "{physics:?}"
        );
        assert!((rig.get::<RaceState>(race).cars()[0].progress() - distance).abs() < 1.5);
        assert_eq!(rig.finish_race(race).cars()[0].rescues(), 0);
    }
}

#[test]
fn a_race_starts_again_when_its_field_changes_or_its_state_is_removed() {
    let mut rig = Rig::new(Physics::Ours);
    let (race, cars) = on_grid(&mut rig, 3, ());
    let changes: [&dyn Fn(&mut World); 3] = [
        &|world| _ = world.despawn(cars[1]),
        &|world| _ = world.entity_mut(race).remove::<RaceState>(),
        &|world| _ = world.entity_mut(race).insert(Race::laps(5)),
    ];
    for change in changes {
        rig.run(5.0);
        assert!(rig.get::<RaceState>(race).time() > 1.9);
        change(rig.world_mut());
        rig.update();
        assert!(rig.get::<RaceState>(race).time() < -2.9);
        assert_eq!(rig.get::<RaceState>(race).entities(), [cars[0], cars[2]]);
    }
    rig.world_mut().despawn(race);
    rig.update();
    assert!(rig.world().get_entity(cars[0]).is_err());
}

#[test]
fn a_driver_can_be_swapped_without_starting_again() {
    let mut rig = Rig::new(Physics::Ours);
    let (race, cars) = on_grid(&mut rig, 1, ());
    rig.run(6.0);
    rig.insert(
        cars[0],
        (Driver::Manual, CarControls(Controls::new(0.0, 1.0, 0.0))),
    );
    rig.run(4.0);
    assert!(
        rig.get::<CarStatus>(cars[0]).body().speed() < 0.1
            && rig.get::<RaceState>(race).time() > 6.9
    );
}

#[test]
fn a_race_that_cannot_be_held_says_why_once_and_starts_when_it_is_mended() {
    let mut rig = Rig::new(Physics::Ours);
    let (road, car, pieces) = (
        rig.road(oval()),
        rig.default_car(),
        rig.server().add(PieceSetAsset(pinned_pieces())),
    );
    let race = rig.spawn((road, Race::laps(0)));
    let sprint = rig.spawn(RoadStreamer::new(pieces, 1, Goal::Sprint(f64::NAN)));
    rig.world_mut()
        .spawn_batch([race, sprint].map(|race| (car.clone(), InRace(race))));
    rig.wait_for(|rig| rig.events().len() >= 2);
    rig.run(1.0);
    assert_eq!(rig.events().len(), 2);
    assert!(rig.events().contains(&RaceEvent::Refused {
        race,
        error: RaceError::Laps(0)
    }));
    assert!(rig.events().contains(&RaceEvent::Refused {
        race: sprint,
        error: RaceError::Length
    }));
    rig.insert(race, Race::laps(1));
    rig.wait_for_component::<RaceState>(race);
}

#[test]
fn a_streamer_s_children_are_the_pieces_in_play() {
    let mut rig = Rig::new(Physics::Ours);
    let (pieces, car) = (rig.server().built_in_pieces(), rig.default_car());
    let race = rig.spawn(RoadStreamer::new(pieces, 3, Goal::Survival));
    rig.spawn((car, rival(1), InRace(race)));
    rig.wait_for_component::<RaceState>(race);
    for seed in [3, 4] {
        rig.world_mut().get_mut::<RoadStreamer>(race).unwrap().seed = seed;
        rig.run(30.0);
        let mut frames = 0;
        rig.wait_for(|_| std::mem::replace(&mut frames, 1) == 1);
        let describe =
            |piece: &bevy_switchback::track::PlacedPiece| (piece.index(), piece.placement());
        let live = Vec::from_iter(
            rig.get::<RaceState>(race)
                .streamer()
                .unwrap()
                .live()
                .map(describe),
        );
        let mut children = Vec::from_iter(
            rig.get::<Children>(race)
                .iter()
                .map(|child| describe(rig.get::<LivePiece>(child).placed())),
        );
        children.sort_by_key(|piece| piece.0);
        assert!(live[0].0 > 2, "the first pieces have fallen");
        assert_eq!(children, live);
    }
}

#[test]
fn a_tap_shorter_than_a_frame_is_one_press_at_any_frame_rate() {
    #[derive(Resource, Default)]
    struct Ticks(Vec<bool>);
    for rate in [20.0, 500.0] {
        let mut rig = Rig::new(Physics::Ours);
        rig.set_frame_rate(rate);
        let player = rig.spawn(Player);
        let record = move |cars: Query<&CarControls>, mut ticks: ResMut<Ticks>| {
            ticks.0.push(cars.get(player).unwrap().jump)
        };
        rig.init_resource::<Ticks>()
            .add_systems(FixedUpdate, record);
        rig.run(0.1);
        let mut keys = ButtonInput::default();
        keys.press(KeyCode::Space);
        keys.release(KeyCode::Space);
        rig.insert_resource(keys).update();
        rig.insert_resource(ButtonInput::<KeyCode>::default());
        rig.run(0.2);
        assert_eq!(
            rig.world()
                .resource::<Ticks>()
                .0
                .iter()
                .filter(|&&is_down| is_down)
                .count(),
            1
        );
    }
}

#[test]
fn a_path_follower_keeps_its_speed_along_the_road_lap_after_lap() {
    for physics in ALL {
        let mut rig = Rig::new(physics);
        let (track, road, car) = (oval(), rig.road(oval()), rig.default_car());
        let road = rig.spawn(road);
        let car = rig.spawn((car, PathFollower::steady(road, 20.0)));
        rig.wait_for_component::<CarStatus>(car);
        rig.run(1.0);
        let start = rig.get::<PathFollower>(car).time;
        for second in 1..40 {
            rig.run(1.0);
            // The rear axle is on the centre line.
            let axle = *rig.get::<Transform>(car) * Vec3::new(0.0, 0.0, -1.25);
            let along = track.road().at(20.0 * (start + f64::from(second))).position;
            let wanted = (along + track.road().origin().as_vec3()).to_bevy();
            assert!(
                axle.distance(wanted) < 0.7,
                "{physics:?} at {second} s: {axle} for {wanted}"
            );
        }
    }
}
