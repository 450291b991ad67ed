//! Inputs that the first release got wrong, from the folder that `SWITCHBACK_FAULTS` names. Each
//! must give the right value in that folder's README. `scripts/check-faults.sh` runs these.

mod models;
mod pieces;
mod rigs;
mod tracks;

use crate::program::Machine;
use std::path::PathBuf;

/// A machine that has the files of one folder of faults.
fn with(folder: &str) -> Machine {
    let root = std::env::var_os("SWITCHBACK_FAULTS").expect("SWITCHBACK_FAULTS is set");
    let here = Machine::new();
    here.copy(&PathBuf::from(root).join(folder), ".");
    here
}

#[track_caller]
fn assert_says(said: &str, words: &str) {
    assert!(said.contains(words), "`{words}` is not in: {said}");
}
