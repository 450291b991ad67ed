//! Races with the real circuits and models in the folder that `SWITCHBACK_SAMPLES` names.

mod characters;
mod drivers;
mod line;
mod maps;

use std::path::{Path, PathBuf};
use switchback_content::{
    Disk, Entry, Mode, add_piece, import_track, load_car, load_pieces, load_track,
};
use switchback_sim::Race;
use switchback_track::{Side, Track};

fn circuits() -> Vec<PathBuf> {
    samples("circuits/csv", "csv")
}

fn imported(path: &Path) -> Track {
    import_track(&Disk, path, &Default::default()).unwrap().0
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
        let track = imported(&path);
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
        let mut layout = imported(&path).layout().clone();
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
        assert!(
            finished(&entry)
                .cars()
                .iter()
                .all(|car| car.finish_time().is_some() && car.rescues() == 0)
        );
    }
}

/// Along, sideways and up, in model units, and degrees turned: the table in the folder's README.
fn true_step(name: &str) -> Option<[f32; 4]> {
    let table = [
        ("large-ramp", [4.0, 4.0, 1.0, 90.0]),
        ("corner-large", [4.0, 4.0, 0.0, 90.0]),
        ("corner-small", [2.0, 2.0, 0.0, 90.0]),
        ("w-curve", [4.0, 2.0, 0.0, 0.0]),
        ("looping", [0.0, 1.0, 0.0, 0.0]),
        ("hill-complete", [4.0, 0.0, 1.0, 0.0]),
        ("track-road", [4.0, 0.0, 0.0, 0.0]),
        ("roadStraight", [1.0, 0.0, 0.0, 0.0]),
        ("roadCornerLarge", [1.5, 1.5, 0.0, 90.0]),
        ("roadRampLongCurved", [2.0, 0.0, 0.5, 0.0]),
        ("track-corner", [5.0, 5.0, 0.0, 90.0]),
        ("track-", [10.0, 0.0, 0.0, 0.0]),
    ];
    table
        .into_iter()
        .find(|row| name.contains(row.0))
        .map(|row| row.1)
}

#[test]
#[ignore = "needs the samples folder"]
fn every_kit_imports_with_no_hints_and_rivals_finish_a_sprint_on_it() {
    for (kit, extensions) in [
        ("toy", &["glb"][..]),
        ("toy-obj", &["obj"]),
        ("racing-kit", &["glb", "obj"]),
        ("starter", &["glb"]),
    ] {
        let folder = tempfile::TempDir::new().unwrap();
        for path in extensions
            .iter()
            .flat_map(|extension| samples(&format!("pieces/{kit}"), extension))
        {
            let added = add_piece(&Disk, &path, folder.path(), &Default::default());
            let Some(wanted) = true_step(&path.file_name().unwrap().to_string_lossy()) else {
                let cause = added.unwrap_err().to_string();
                assert!(
                    cause.contains(if path.ends_with("roadCrossing.glb") {
                        "4 ends"
                    } else {
                        "no road"
                    }),
                    "{cause}"
                );
                continue;
            };
            let piece = added.unwrap().piece;
            let [entry, exit] = piece.ends();
            let step = (exit.position - entry.position) / piece.scale();
            let found = [
                step.dot(entry.forward),
                step.cross(entry.forward).y,
                step.y,
                entry.forward.angle_between(exit.forward).to_degrees(),
            ];
            assert!(
                found
                    .iter()
                    .zip(wanted)
                    .all(|(found, wanted)| (found.abs() - wanted).abs() < 0.05),
                "{path:?}: {found:?}"
            );
        }
        let mut entry = Entry::new(load_track(&Disk, "meadow").unwrap());
        (entry.mode, entry.pieces) = (
            Mode::Sprint,
            Some(load_pieces(&Disk, folder.path()).unwrap()),
        );
        assert!(
            finished(&entry)
                .cars()
                .iter()
                .all(|car| car.finish_time().is_some()),
            "{kit}"
        );
    }
}

fn finished(entry: &Entry) -> Race {
    let mut heat = entry.heat().unwrap();
    while !heat.race().is_over() {
        heat.step(&[]);
    }
    heat.race().clone()
}
