//! Chores of the workspace: `cargo xtask --help`.

mod cars;
mod coachwork;
mod finishes;
mod paint;
mod pieces;
mod props;
mod roadway;
mod tube;
mod zombie;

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
        path.parent().map(std::fs::create_dir_all).transpose()?;
        std::fs::write(&path, bytes).with_context(|| path.display().to_string())?;
    }
    Ok(())
}

/// Each model's file, and what it should hold.
fn models() -> impl Iterator<Item = (PathBuf, Vec<u8>)> {
    let assets = Path::new(env!("CARGO_MANIFEST_DIR")).join("../crates/content/assets");
    let cars = cars::all().into_iter().map(|car| ("models", car));
    let pieces = pieces::all().into_iter().map(|piece| ("pieces", piece));
    let outfits = zombie::all().map(|outfit| ("crowd", outfit));
    let set = [
        ("set", ("props", props::all())),
        ("set", ("finishes", finishes::all())),
    ];
    let named = |(folder, (name, model)): (_, (&str, _))| (folder, (name.to_owned(), model));
    cars.chain(pieces)
        .chain(set)
        .map(named)
        .chain(outfits)
        .map(move |(folder, (name, model))| {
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
