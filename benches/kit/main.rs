//! Every benchmark, as the table in `docs/performance.md`. Arguments pick groups by name.

#![expect(clippy::disallowed_types, reason = "a benchmark reads the clock")]

mod boards;
mod editor;
mod files;
mod frames;
mod online;
mod peer;
mod pieces;
mod programs;
#[path = "../../tests/online/rig/mod.rs"]
mod rig;
mod rooms;
mod ticks;

use std::fmt::Display;
use std::time::Instant;

const GROUPS: [(&str, fn()); 16] = [
    // First, while the heap has no spare room to hide growth in.
    ("pieces", pieces::run),
    ("programs", programs::run),
    ("files", files::run),
    ("peer", peer::run),
    ("ticks", ticks::run),
    ("editor", editor::run),
    ("frames", frames::run),
    ("rollback", online::rollback),
    ("online", online::run),
    ("hostile", online::beside_hostile_clients),
    ("rooms", rooms::run),
    ("verification", boards::verification),
    ("ranks", boards::ranks),
    ("crashes", boards::crashes),
    ("honest", boards::honest),
    ("flood", boards::flood),
];

fn main() {
    let wanted: Vec<String> = std::env::args()
        .skip(1)
        .filter(|word| !word.starts_with('-'))
        .collect();
    println!("| What | Figure | Aim |\n| --- | --- | --- |");
    for (name, run) in GROUPS {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            run();
        }
    }
    let processors = std::fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
    let model = processors
        .lines()
        .find_map(|line| line.strip_prefix("model name")?.split_once(": "));
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    println!(
        "\nOn {cores} cores of {}.",
        model.map_or(std::env::consts::ARCH, |model| model.1)
    );
}

/// An aim that is not met is marked.
fn row(what: &str, figure: impl Display, aim: Option<(&str, bool)>) {
    let (aim, is_met) = aim.unwrap_or(("", true));
    println!(
        "| {what} | {figure} | {aim}{} |",
        if is_met { "" } else { ": **missed**" }
    );
}

fn seconds<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    std::hint::black_box(work());
    start.elapsed().as_secs_f64()
}

/// The middle one of some measurements.
fn median(count: usize, measure: impl FnMut() -> f64) -> f64 {
    let mut all: Vec<f64> = std::iter::repeat_with(measure).take(count).collect();
    all.sort_by(f64::total_cmp);
    all[count / 2]
}

/// Seconds of the processor's that this thread spends on some work, which leaves out whatever else the machine does.
fn thread_seconds<T>(work: impl FnOnce() -> T) -> f64 {
    let start = cpu_time::ThreadTime::now();
    std::hint::black_box(work());
    start.elapsed().as_secs_f64()
}

/// Some pairs of measurements, from the least ratio of the first to the second to the greatest. Taking them in turn keeps a
/// machine whose speed wanders from favouring either.
fn pairs(count: usize, measure: impl FnMut() -> [f64; 2]) -> Vec<[f64; 2]> {
    let mut all: Vec<_> = std::iter::repeat_with(measure).take(count).collect();
    all.sort_by(|a, b| (a[0] / a[1]).total_cmp(&(b[0] / b[1])));
    all
}

/// Of some [`pairs`], the one with the middle ratio.
fn side_by_side(count: usize, measure: impl FnMut() -> [f64; 2]) -> [f64; 2] {
    pairs(count, measure)[count / 2]
}

/// Some [`pairs`] of our microseconds and a peer's, in words, and how many times as fast ours is in the worst pair.
fn against_peer(pairs: &[[f64; 2]]) -> (String, f64) {
    let [ours, theirs] = pairs[pairs.len() / 2];
    let [least, most] = [pairs.len() - 1, 0].map(|index| pairs[index][1] / pairs[index][0]);
    let ratio = theirs / ours;
    (
        format!("{ours:.2} µs against {theirs:.2}: {ratio:.1}× as fast ({least:.1} to {most:.1})"),
        least,
    )
}

/// A size from Linux's account of a process, in MB.
fn memory(process: impl Display, key: &str) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix(key))?;
    Some(line.split_whitespace().nth(1)?.parse::<f64>().ok()? * 1024.0 / 1e6)
}
