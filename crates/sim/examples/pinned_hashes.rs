//! Runs the pinned races, and fails unless this machine gives the same bits as every other.

use switchback_sim::scenario::{PINNED_HASH, PINNED_HEAT_HASH, pinned_heat, pinned_race};

fn main() {
    for (outcome, pinned) in [
        (pinned_race(), PINNED_HASH),
        (pinned_heat(), PINNED_HEAT_HASH),
    ] {
        println!("{} gives {:016x}", std::env::consts::ARCH, outcome.hash);
        assert_eq!(outcome.hash, pinned, "{outcome:?}");
    }
}
