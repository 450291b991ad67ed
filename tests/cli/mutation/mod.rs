//! Sound files are damaged at random, and each reader must refuse or read them, with no panic and
//! no hang. Every case follows from its number. `MUTATE_SECONDS` makes each test go on that long.

mod damage;
mod seeds;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use std::path::Path;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;
use switchback_content::film::{Film, SceneAssets};
use switchback_content::{
    CarFile, Files, Memory, Replay, import_track, list_pieces, load_scene, load_track, read_model,
    restore,
};
use switchback_model::{AtlasOptions, atlas};

/// The cases of a run that is given no time.
const QUICK: u64 = 150;
/// How long one case may take.
const PATIENCE: Duration = Duration::from_secs(60);

/// Files by name. The first is the one that is opened, and any may be damaged.
type Case = Vec<(String, Vec<u8>)>;
/// Opens a file, and returns whether it was read.
type Reader = fn(&Memory, &Path) -> bool;

fn damaged(seeds: &[Case], number: u64) -> Case {
    let mut random = Pcg32::seed_from_u64(number);
    let mut case = seeds[number as usize % seeds.len()].clone();
    let file = random.random_range(0..case.len());
    damage::apply(&mut case[file].1, &mut random);
    case
}

fn open(case: &Case, reader: Reader) -> bool {
    let files = Memory::default();
    for (name, bytes) in case {
        files.write(name.as_ref(), bytes).unwrap();
    }
    reader(&files, case[0].0.as_ref())
}

fn mutate(name: &str, seeds: Vec<Case>, reader: Reader) {
    for seed in &seeds {
        assert!(open(seed, reader), "{} is not sound", seed[0].0);
    }
    let seconds = std::env::var("MUTATE_SECONDS").ok();
    let timer = seconds.map(|seconds| {
        std::thread::spawn(move || {
            std::thread::sleep(Duration::from_secs(seconds.parse().unwrap()))
        })
    });
    let ((sender, outcomes), own) = (channel(), seeds.clone());
    std::thread::spawn(move || {
        (0..).try_for_each(|number| sender.send(open(&damaged(&own, number), reader)))
    });
    let (mut count, mut read) = (0, 0);
    while timer
        .as_ref()
        .map_or(count < QUICK, |timer| !timer.is_finished())
    {
        let outcome = outcomes.recv_timeout(PATIENCE).unwrap_or_else(|error| {
            let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}-{count}"));
            std::fs::create_dir_all(&folder).unwrap();
            for (name, bytes) in damaged(&seeds, count) {
                std::fs::write(folder.join(name), bytes).unwrap();
            }
            let fault = if error == RecvTimeoutError::Timeout {
                "hung"
            } else {
                "panicked"
            };
            panic!("the reader {fault} on {}", folder.display())
        });
        (count, read) = (count + 1, read + u64::from(outcome));
    }
    println!("{name}: {count} cases, of which {read} were read");
    assert!(
        0 < read && read < count,
        "the damage is too much or too little"
    );
}

fn circuit(files: &Memory, path: &Path) -> bool {
    import_track(files, path, &Default::default()).is_ok()
}

/// A model is made a car and baked as well, since those trust what the reader hands them.
fn model(files: &Memory, path: &Path) -> bool {
    let Ok(mut model) = read_model(files, path) else {
        return false;
    };
    let car = switchback_content::load_car(files, "comet").unwrap();
    let _ = car.fitted_to(files, path).map(|(car, _)| car.model(files));
    atlas(std::slice::from_mut(&mut model), &AtlasOptions::default());
    model.combine(100).is_ok() && !model.to_glb().is_empty()
}

/// A scene is made a film as well, since that trusts what the reader hands it.
fn film(files: &Memory) -> Option<Film> {
    let (scene, folder) = load_scene(files, "scene.toml").ok()??;
    let assets = SceneAssets::load(files, &folder, &scene).ok()?;
    let take = switchback_cinema::Take::new(&scene, &Default::default()).ok()?;
    Film::new(
        &assets.suited(take),
        &assets,
        &Default::default(),
        Default::default(),
    )
    .ok()
}

#[test]
fn tables() {
    mutate("tables", seeds::tables(), circuit);
}

#[test]
fn presses() {
    mutate("presses", seeds::presses(), |files, path| {
        switchback_content::Presses::read(files, path).is_ok()
    });
}

#[test]
fn xml() {
    mutate("xml", seeds::xml(), circuit);
}

#[test]
fn maps() {
    mutate("maps", seeds::maps(), circuit);
}

#[test]
fn fit_and_archives() {
    mutate("fit", seeds::fit_and_archives(), circuit);
}

#[test]
fn obj() {
    mutate("obj", seeds::obj(), model);
}

#[test]
fn gltf() {
    mutate("gltf", seeds::gltf(), model);
}

#[test]
fn packed_gltf() {
    mutate("packed", seeds::packed_gltf(), |files, path| {
        read_model(files, path).is_ok()
    });
}

#[test]
fn stored_files() {
    mutate("stored", seeds::stored(), |files, path| {
        match path.to_str().unwrap() {
            "backup.zip" => restore(files, path).is_ok(),
            "car.toml" => CarFile::read(files, path).is_ok(),
            "circuit.replay" => Replay::read(files, path).is_ok(),
            "pieces.toml" => list_pieces(files, "".as_ref()).is_ok(),
            "rival.toml" => switchback_content::RivalFile::read(files, path).is_ok(),
            "scene.toml" => film(files).is_some(),
            name => load_track(files, name).is_ok(),
        }
    });
}
