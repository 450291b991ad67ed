//! Races with no picture, for a page's scripts: the same as `race --record`, `replay verify` and `daily`.

use switchback_content::daily::Daily;
use switchback_content::{Entry, Files, Memory, Replay, load_track, track_names};
use switchback_sim::Tape;
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

/// Eight rivals race on the track or the road of a share code. Returns the replay's file.
#[wasm_bindgen]
pub fn record(code: &str, laps: u32) -> Result<Vec<u8>, JsError> {
    let files = Memory::default();
    let mut entry = Entry::new(load_track(&files, track_names()[0])?);
    entry.take_code(&files, code.parse()?)?;
    entry.laps = laps;
    let mut heat = entry.heat()?;
    let mut tape = Tape::new(heat.race());
    while !heat.race().is_over() {
        heat.step(&[]);
        tape.record(heat.race(), heat.controls());
    }
    tape.finish(heat.race());
    Replay::new(&entry, tape)
        .to_bytes(&files)
        .map_err(|cause| JsError::new(&cause))
}

/// Runs the inputs in a replay's file again. Returns its hash, or throws if they give another race.
#[wasm_bindgen]
pub fn verify(bytes: &[u8]) -> Result<String, JsError> {
    let (files, path) = (Memory::default(), "the replay".as_ref());
    files.write(path, bytes)?;
    let replay = Replay::read(&files, path)?;
    replay.verify(|_| {})?;
    Ok(format!("{:016x}", replay.tape().hash))
}

/// The `hash` that `switchback daily` gives for a date, which is that of a held button's drive of its road.
#[wasm_bindgen]
pub fn daily(date: &str) -> Result<String, JsError> {
    Ok(format!("{:016x}", Daily::of(date.parse()?)?.held_hash))
}
