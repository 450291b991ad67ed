//! The kit's files as assets, and their reloading when they change on disk.

use crate::rig::{ALL, Physics, Rig, oval, rival};
use bevy::asset::LoadState;
use bevy::prelude::*;
use bevy_switchback::model::{Color, Mesh, Model, glam};
use bevy_switchback::prelude::*;
use switchback_sim::scenario::{CAR, swept};
use tempfile::TempDir;

struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        let path = self.0.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, bytes).unwrap();
    }

    fn rig(&self, physics: Physics) -> Rig {
        let file_path = self.0.path().to_string_lossy().into();
        Rig::with_assets(
            physics,
            AssetPlugin {
                file_path,
                watch_for_changes_override: Some(true),
                ..default()
            },
        )
    }
}

fn loaded<A: Asset + Clone>(rig: &mut Rig, handle: &Handle<A>) -> Result<A, String> {
    rig.wait_for(|rig| {
        matches!(
            rig.server().load_state(handle),
            LoadState::Loaded | LoadState::Failed(_)
        )
    });
    match rig.server().load_state(handle) {
        LoadState::Failed(error) => Err(error.to_string()),
        _ => Ok(rig
            .world()
            .resource::<Assets<A>>()
            .get(handle)
            .unwrap()
            .clone()),
    }
}

fn load<A: Asset + Clone>(rig: &mut Rig, path: &'static str) -> Result<A, String> {
    let handle = rig.server().load(path);
    loaded(rig, &handle)
}

/// A model of some boxes, as a GLB file.
fn boxes(count: u8) -> Vec<u8> {
    let mut model = Model::default();
    for index in 0..count {
        model.add(
            "body",
            Mesh::cuboid(
                glam::Vec3::Y * f32::from(index + 1),
                glam::Vec3::ONE,
                Color::WHITE,
            ),
        );
    }
    model.to_glb()
}

fn triangles(car: &CarAsset) -> usize {
    car.model
        .body
        .iter()
        .map(|part| part.mesh.triangle_count())
        .sum()
}

#[test]
fn a_car_s_file_is_reloaded_into_a_running_race_and_a_broken_one_changes_nothing() {
    for physics in ALL {
        let folder = Folder::new();
        folder.write("car.toml", CAR);
        let mut rig = folder.rig(physics);
        let (road, handle) = (rig.road(oval()), rig.server().load("car.toml"));
        let race = rig.spawn((road, Race::laps(9)));
        let car = rig.spawn((Car(handle.clone()), rival(1), InRace(race)));
        rig.wait_for_component::<RaceState>(race);
        rig.run(6.0);
        assert!(rig.get::<CarStatus>(car).body().speed() > 15.0);

        folder.write("car.toml", CAR.replace("mass = 1100", "mass = -1"));
        rig.wait_for(|rig| rig.server().load_state(&handle).is_failed());
        rig.run(1.0);
        assert!(rig.get::<CarStatus>(car).body().speed() > 15.0);

        folder.write(
            "car.toml",
            CAR.replace("top_speed = 50", "top_speed = 10")
                .replace("mass = 1100", "mass = 5000"),
        );
        rig.wait_for(|rig| rig.get::<CarStatus>(car).spec().body().top_speed == 10.0);
        rig.run(8.0);
        let body = rig.get::<CarStatus>(car).body();
        assert!(
            (8.0..10.5).contains(&body.speed()) && body.position.y.abs() < 0.1,
            "{physics:?}: {body:?}"
        );
        assert!(rig.get::<RaceState>(race).time() > 11.9);
    }
}

#[test]
fn a_car_is_reloaded_when_its_model_changes() {
    let folder = Folder::new();
    folder.write(
        "cars/van.toml",
        CAR.replace("\"comet\"", "'..\\models\\van.glb'"),
    );
    folder.write("models/van.glb", boxes(1));
    let mut rig = folder.rig(Physics::Ours);
    let handle = rig.server().load("cars/van.toml");
    assert_eq!(triangles(&loaded(&mut rig, &handle).unwrap()), 12);
    folder.write("models/van.glb", boxes(2));
    rig.wait_for(|rig| {
        triangles(
            rig.world()
                .resource::<Assets<CarAsset>>()
                .get(&handle)
                .unwrap(),
        ) == 24
    });
}

#[test]
fn a_track_s_change_starts_its_race_again_on_the_new_road() {
    let circle = |radius: f64| {
        let rows = (0..40).map(|step| f64::from(step) * std::f64::consts::TAU / 40.0);
        rows.fold("x,y\n".to_owned(), |text, angle| {
            text + &format!("{},{}\n", radius * angle.cos(), radius * angle.sin())
        })
    };
    for physics in ALL {
        let folder = Folder::new();
        folder.write("circle.csv", circle(60.0));
        let mut rig = folder.rig(physics);
        let (road, car) = (Road(rig.server().load("circle.csv")), rig.default_car());
        let race = rig.spawn((road, Race::laps(1)));
        rig.spawn((car, rival(1), InRace(race)));
        rig.wait_for_component::<RaceState>(race);
        rig.run(5.0);
        // The old road's barrier would lie across the new road.
        folder.write("circle.csv", circle(68.0));
        rig.wait_for(|rig| rig.get::<RaceState>(race).time() < 0.0);
        let state = rig.finish_race(race);
        assert!((state.road().length() - 68.0 * std::f64::consts::TAU).abs() < 2.0);
        assert!(
            state.cars()[0].finish_time().unwrap() < 20.0 && state.cars()[0].rescues() == 0,
            "{physics:?}"
        );
    }
}

#[test]
fn a_rival_s_file_is_reloaded_into_its_car() {
    let rival = |throttle| {
        format!(
            "version = 1\nname = 'Magpie'\nlevel = 'hard'\nleast_throttle = 0.1\nmost_throttle = {throttle}"
        )
    };
    let folder = Folder::new();
    folder.write("magpie.toml", rival(1.0));
    let mut rig = folder.rig(Physics::Ours);
    let (road, car, handle) = (
        rig.road(oval()),
        rig.default_car(),
        rig.server().load::<RivalAsset>("magpie.toml"),
    );
    let race = rig.spawn((road, Race::laps(9)));
    let car = rig.spawn((car, Driver::Rival(handle.clone()), InRace(race)));
    rig.wait_for_component::<RaceState>(race);
    rig.run(4.0);
    assert!(rig.get::<CarStatus>(car).vehicle().controls().throttle > 200);

    folder.write("magpie.toml", rival(0.2));
    rig.wait_for(|rig| {
        let rival = rig
            .world()
            .resource::<Assets<RivalAsset>>()
            .get(&handle)
            .unwrap();
        rival
            .0
            .spec()
            .unwrap()
            .values()
            .contains(&("most_throttle", 0.2))
    });
    rig.run(0.5);
    assert!(rig.get::<CarStatus>(car).vehicle().controls().throttle <= 52);
}

#[test]
fn a_set_of_pieces_loads_with_its_models_and_again_when_one_changes() {
    let straight = |length: f32| {
        swept(4, &[(-6.0, 0.0, 0x444444), (6.0, 0.0, 0)], |t| {
            glam::Vec3::Z * length * t
        })
        .to_glb()
    };
    let folder = Folder::new();
    folder.write(
        "set/pieces.toml",
        "version = 2\nscale = 1\n[[piece]]\nname = 'short'\nweight = 1\n[[piece]]\nname = 'long'\nweight = 1\n",
    );
    folder.write("set/short.glb", straight(30.0));
    folder.write("set/long.glb", straight(60.0));
    let mut rig = folder.rig(Physics::Ours);
    let handle = rig.server().load("set/pieces.toml");
    let lengths = |set: &PieceSetAsset| {
        Vec::from_iter(set.0.pieces().iter().map(|piece| piece.length().round()))
    };
    assert_eq!(lengths(&loaded(&mut rig, &handle).unwrap()), [30.0, 60.0]);
    folder.write("set/long.glb", straight(80.0));
    rig.wait_for(|rig| {
        lengths(
            rig.world()
                .resource::<Assets<PieceSetAsset>>()
                .get(&handle)
                .unwrap(),
        ) == [30.0, 80.0]
    });
}

#[test]
fn an_asset_that_cannot_be_loaded_names_the_cause() {
    let folder = Folder::new();
    folder.write("heavy.toml", CAR.replace("mass = 1100", "mass = 1e9"));
    folder.write("bare.toml", CAR.replace("\"comet\"", "'missing.glb'"));
    folder.write("stray.toml", CAR.replace("\"comet\"", "'../outside.glb'"));
    folder.write("empty.toml", "");
    let mut rig = folder.rig(Physics::Ours);
    let (track, car) = (
        rig.server().built_in_track("medow"),
        rig.server().built_in_car("comit"),
    );
    let errors = [
        (
            load::<CarAsset>(&mut rig, "heavy.toml").err(),
            "line 9: `body.mass`",
        ),
        (load::<CarAsset>(&mut rig, "bare.toml").err(), "missing.glb"),
        (
            load::<CarAsset>(&mut rig, "stray.toml").err(),
            "outside the folder of assets",
        ),
        (
            load::<TrackAsset>(&mut rig, "empty.toml").err(),
            "the file is empty",
        ),
        (loaded(&mut rig, &track).err(), "meadow"),
        (loaded(&mut rig, &car).err(), "comet"),
    ];
    for (error, cause) in errors {
        assert!(
            error.as_ref().is_some_and(|error| error.contains(cause)),
            "{error:?} lacks {cause}"
        );
    }
}
