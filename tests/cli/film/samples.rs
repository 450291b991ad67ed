//! A film of real characters, from the folder that `SWITCHBACK_SAMPLES` names.

use super::Played;
use crate::models::read;
use crate::program::Machine;
use serde_json::json;
use std::path::{Path, PathBuf};

/// Seconds. The second and the fourth are cuts.
const MOMENTS: [f64; 5] = [1.5, 3.5, 6.2, 12.0, 14.6];

/// With `SWITCHBACK_FILM`, leaves in that folder what `scripts/check-film.js` compares.
#[test]
#[ignore = "needs the samples folder"]
fn fifty_from_three_packs_wear_twenty_outfits_and_move_as_in_the_game() {
    let (here, samples) = (
        Machine::new(),
        std::env::var_os("SWITCHBACK_SAMPLES").expect("SWITCHBACK_SAMPLES is set"),
    );
    for folder in ["characters", "cars", "pieces"] {
        here.copy(&Path::new(&samples).join(folder), folder);
    }
    here.copy("tests/fixtures/film.toml".as_ref(), "film.toml");
    here.run("car new Sedan --model cars/sedan.glb --out sedan.toml");
    let whole = here.json("animate film.toml --road --out film.glb");
    let limited = here.json("animate film.toml --max-joints 256 --out limited.glb");
    assert_eq!(
        ["people", "outfits", "draws"].map(|key| whole[key].clone()),
        [50, 20, 1]
    );

    let [film, few] = ["film.glb", "limited.glb"].map(|name| read(&here.path(name)));
    let draws = few
        .nodes
        .iter()
        .filter(|node| node.skin.is_some())
        .map(|node| node.parts.len())
        .sum::<usize>();
    assert!(
        limited["draws"] == draws
            && draws <= 20
            && few.skins.iter().all(|skin| skin.joints.len() <= 256)
    );
    let played = Played::new(&here.path("film.toml"));
    let error = played.worst_error(
        &film,
        (0..23).map(|step| 0.707 * f64::from(step)).chain(MOMENTS),
    );
    let megabytes = std::fs::metadata(here.path("film.glb")).unwrap().len() as f64 / 1e6;
    println!(
        "{draws} draws of 256 joints; {megabytes:.1} MB; within {:.2} mm of the game",
        1e3 * error
    );
    assert!(error < 0.01);

    if let Some(folder) = std::env::var_os("SWITCHBACK_FILM").map(PathBuf::from) {
        let moment = |time: f64| {
            let (frame, origin) = (
                played.take.frame(time),
                played.take.road().origin().as_vec3(),
            );
            let numbers = played
                .vertices(time)
                .into_iter()
                .flat_map(|vertex| vertex.to_array());
            std::fs::write(
                folder.join(format!("{time}.f32")),
                Vec::from_iter(numbers.flat_map(f32::to_le_bytes)),
            )
            .unwrap();
            json!({ "time": time, "eye": (frame.eye + origin).to_array(), "rotation": frame.rotation.to_array(), "lens": frame.field_of_view })
        };
        std::fs::write(
            folder.join("moments.json"),
            json!(MOMENTS.map(moment)).to_string(),
        )
        .unwrap();
        for name in ["film.glb", "limited.glb"] {
            std::fs::copy(here.path(name), folder.join(name)).unwrap();
        }
    }
}
