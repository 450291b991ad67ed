//! Runs the program in a folder.

use serde_json::Value;
use std::path::Path;

pub fn command(folder: &Path, line: &str) -> assert_cmd::Command {
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_switchback"));
    command
        .env("SWITCHBACK_HOME", env!("CARGO_TARGET_TMPDIR"))
        .current_dir(folder)
        .args(line.split(' '));
    command
}

pub fn run(folder: &Path, line: &str) -> String {
    let result = command(folder, line).assert().success();
    String::from_utf8(result.get_output().stdout.clone()).unwrap()
}

pub fn json(folder: &Path, line: &str) -> Value {
    serde_json::from_str(&run(folder, &format!("{line} --json"))).unwrap()
}

pub fn refused(folder: &Path, line: &str, code: i32, causes: &[&str]) {
    let result = command(folder, line).assert().code(code).stdout("");
    let message = String::from_utf8_lossy(&result.get_output().stderr);
    assert!(
        causes.iter().all(|cause| message.contains(cause)),
        "{line}: {message}"
    );
}
