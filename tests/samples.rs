//! Races with the real circuits and models in the folder that `SWITCHBACK_SAMPLES` names.

use std::path::{Path, PathBuf};
use switchback_content::{Disk, Entry, import_track, load_car, load_track};
use switchback_track::{Side, Track};

fn circuits() -> Vec<PathBuf> {
    samples("circuits/csv", "csv")
}

fn samples(folder: &str, extension: &str) -> Vec<PathBuf> {
    let root = std::env::var_os("SWITCHBACK_SAMPLES").expect("SWITCHBACK_SAMPLES is set");
    let entries = std::fs::read_dir(Path::new(&root).join(folder)).unwrap();
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|own| own == extension));
    paths.sort();
    assert!(!paths.is_empty());
    paths
}

/// Returns the least distance from any car's middle to an edge of the road.
fn race(track: Track) -> f32 {
    let name = track.name().to_owned();
    assert!(
        track
            .road()
            .crossings()
            .iter()
            .all(|crossing| crossing.clearance >= 5.0),
        "{name}"
    );
    let mut heat = Entry::new(track).heat().unwrap();
    let mut progress: Vec<f64> = heat
        .race()
        .cars()
        .iter()
        .map(|car| car.progress())
        .collect();
    let mut margin = f32::MAX;
    while !heat.race().is_over() {
        heat.step(&[]);
        for (car, last) in heat.race().cars().iter().zip(&mut progress) {
            let place = car.place();
            margin = margin.min(place.station.width(Side::of(place.offset)) - place.offset.abs());
            assert!(
                margin > 0.0,
                "{name}: car {} is off the road at {place:?}",
                car.id()
            );
            assert!(
                (car.progress() - std::mem::replace(last, car.progress())).abs() < 1.0,
                "{name}"
            );
        }
    }
    for car in heat.race().cars() {
        assert_eq!(
            (car.lap_times().len(), car.rescues()),
            (3, 0),
            "{name}: car {}",
            car.id()
        );
    }
    margin
}

#[test]
#[ignore = "needs the samples folder"]
fn eight_rivals_finish_three_laps_of_every_circuit_on_the_road() {
    for path in circuits() {
        let track = import_track(&Disk, &path, None).unwrap();
        println!(
            "{}: never nearer than {:.2} m to an edge",
            track.name(),
            race(track.clone())
        );
    }
}

/// Each circuit stands in for others like it: driven backwards, tighter, narrower, and started
/// somewhere else.
#[test]
#[ignore = "needs the samples folder"]
fn the_same_holds_for_harder_circuits_of_the_same_kind() {
    for path in circuits() {
        let mut layout = import_track(&Disk, &path, None).unwrap().layout().clone();
        let third = layout.points.len() / 3;
        layout.points.reverse();
        layout.points.rotate_left(third);
        for point in &mut layout.points {
            point.position *= 0.75;
            (point.left, point.right) = (0.85 * point.right, 0.85 * point.left);
        }
        race(Track::new(layout).unwrap());
    }
}

#[test]
#[ignore = "needs the samples folder"]
fn every_car_model_gives_a_car_that_races() {
    for path in [samples("cars", "glb"), samples("cars/toy", "glb")].concat() {
        let car = load_car(&Disk, "comet")
            .unwrap()
            .copy("Sample", "car.toml".as_ref())
            .unwrap();
        let (car, warnings) = car.fitted_to(&Disk, &path).unwrap();
        assert_eq!(
            (warnings.len(), car.spec().model().turn == 180.0),
            (0, path.ends_with("vehicle-racer.glb"))
        );
        let mut entry = Entry::new(load_track(&Disk, "ridge").unwrap());
        entry.garage = vec![car];
        let mut heat = entry.heat().unwrap();
        while !heat.race().is_over() {
            heat.step(&[]);
        }
        assert!(
            heat.race()
                .cars()
                .iter()
                .all(|car| car.finish_time().is_some() && car.rescues() == 0)
        );
    }
}
