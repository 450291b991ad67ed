//! Running Cargo on the workspace.

use anyhow::{Context, Result, ensure};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

/// Returns what a command prints. What it says of its progress is passed on.
pub fn output(command: &mut Command) -> Result<String> {
    let output = command
        .current_dir(root())
        .stderr(Stdio::inherit())
        .output()
        .with_context(|| format!("cannot run {command:?}"))?;
    ensure!(output.status.success(), "{command:?} failed");
    Ok(String::from_utf8(output.stdout)?)
}

/// Uses the first `cargo` on the path, which may be one that has more targets than built this.
pub fn run(arguments: &[&str]) -> Result<String> {
    output(Command::new("cargo").args(arguments))
}

pub fn target() -> Result<PathBuf> {
    let metadata: serde_json::Value =
        serde_json::from_str(&run(&["metadata", "--no-deps", "--format-version", "1"])?)?;
    Ok(metadata["target_directory"]
        .as_str()
        .context("Cargo names no target folder")?
        .into())
}

/// Builds the program for release, and returns its file.
pub fn program() -> Result<PathBuf> {
    run(&["build", "--release", "--locked"])?;
    Ok(target()?
        .join("release/switchback")
        .with_extension(std::env::consts::EXE_EXTENSION))
}
