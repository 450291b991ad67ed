//! Chores of the workspace: `cargo xtask --help`.

mod cars;
mod coachwork;
mod pieces;
mod roadway;

use anyhow::{Context, Result};
use clap::Parser;
use std::path::{Path, PathBuf};

#[derive(Parser)]
enum Task {
    /// Generate the built-in models again
    Models,
}

fn main() -> Result<()> {
    let Task::Models = Task::parse();
    for (path, bytes) in models() {
        std::fs::write(&path, bytes).with_context(|| path.display().to_string())?;
    }
    Ok(())
}

/// Each model's file, and what it should hold.
fn models() -> impl Iterator<Item = (PathBuf, Vec<u8>)> {
    let assets = Path::new(env!("CARGO_MANIFEST_DIR")).join("../crates/content/assets");
    let cars = cars::all().into_iter().map(|car| ("models", car));
    let pieces = pieces::all().into_iter().map(|piece| ("pieces", piece));
    cars.chain(pieces).map(move |(folder, (name, model))| {
        (
            assets.join(folder).join(name).with_extension("glb"),
            model.to_glb(),
        )
    })
}

#[test]
fn the_committed_models_are_what_the_code_generates() {
    for (path, bytes) in models() {
        assert!(
            std::fs::read(&path).unwrap() == bytes,
            "{path:?} is stale: run `cargo xtask models`"
        );
    }
}
