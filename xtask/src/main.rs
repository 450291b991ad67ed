//! Chores of the workspace: `cargo xtask --help`.

mod cars;
mod coachwork;

use anyhow::{Context, Result};
use clap::Parser;
use std::path::Path;

#[derive(Parser)]
enum Task {
    /// Generate the built-in models again
    Models,
}

fn main() -> Result<()> {
    let Task::Models = Task::parse();
    for (name, model) in cars::all() {
        let path = model_path(name);
        std::fs::write(&path, model.to_glb()).with_context(|| path.display().to_string())?;
    }
    Ok(())
}

fn model_path(name: &str) -> std::path::PathBuf {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../crates/content/assets/models");
    folder.join(name).with_extension("glb")
}

#[test]
fn the_committed_models_are_what_the_code_generates() {
    for (name, model) in cars::all() {
        let committed = std::fs::read(model_path(name)).unwrap();
        assert!(
            committed == model.to_glb(),
            "{name} is stale: run `cargo xtask models`"
        );
    }
}
