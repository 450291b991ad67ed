//! Whole programs with no window: ours, and SuperTuxKart if it is installed. These need Linux.

use crate::{against_peer, memory, pairs, row};
use std::io::{Read, Seek};
use std::process::{Command, Stdio};
use std::time::Duration;
use switchback_sim::TICK_RATE;

pub struct Run {
    /// Seconds of the processor's, and of the race.
    pub cost: f64,
    raced: f64,
    /// The most MB that were resident, and those of its own at each look.
    pub peak: f64,
    held: Vec<f64>,
}

/// Processor seconds of every child that has been waited for.
fn children() -> Option<f64> {
    let stat = std::fs::read_to_string("/proc/self/stat").ok()?;
    let times = stat.rsplit_once(") ")?.1.split(' ').skip(13).take(2);
    times
        .map(|hundredths| Some(hundredths.parse::<f64>().ok()? / 100.0))
        .sum()
}

/// `raced` finds the length of the race in what the program prints.
pub fn watch(program: &str, arguments: &str, raced: fn(&str) -> Option<f64>) -> Option<Run> {
    let (home, mut output, before) = (
        tempfile::tempdir().ok()?,
        tempfile::tempfile().ok()?,
        children()?,
    );
    let mut child = Command::new(program)
        .args(arguments.split(' '))
        .env("HOME", home.path())
        .env("SWITCHBACK_HOME", home.path())
        .stdout(output.try_clone().ok()?)
        .stderr(Stdio::null())
        .spawn()
        .ok()?;
    let (mut peak, mut held, mut text) = (0.0, Vec::new(), String::new());
    while child.try_wait().ok()?.is_none() {
        peak = memory(child.id(), "VmHWM").unwrap_or(peak);
        held.extend(memory(child.id(), "RssAnon"));
        std::thread::sleep(Duration::from_millis(20));
    }
    output
        .rewind()
        .and_then(|()| output.read_to_string(&mut text))
        .ok()?;
    Some(Run {
        cost: children()? - before,
        raced: raced(&text)?,
        peak,
        held,
    })
}

fn ours(track: &str, laps: u32) -> Option<Run> {
    watch(
        env!("CARGO_BIN_EXE_switchback"),
        &format!("race --track {track} --cars 8 --laps {laps} --json"),
        |text| serde_json::from_str::<serde_json::Value>(text).ok()?["seconds"].as_f64(),
    )
}

fn theirs(laps: u32) -> Option<Run> {
    let arguments = format!(
        "--no-graphics --no-sound --track=lighthouse --numkarts=8 --profile-laps={laps} --difficulty=3 --mode=1 -R"
    );
    let last_home = |text: &str| {
        text.split_once("profile: min")?
            .1
            .split_whitespace()
            .nth(2)?
            .parse()
            .ok()
    };
    ["supertuxkart", "/usr/games/supertuxkart"]
        .into_iter()
        .find_map(|program| watch(program, &arguments, last_home))
}

/// Microseconds for each car in each tick. Taking a short race from a long one takes off start-up.
fn car_tick(short: &Run, long: &Run) -> f64 {
    1e6 * (long.cost - short.cost) / (long.raced - short.raced) / f64::from(8 * TICK_RATE)
}

fn against_supertuxkart(name: &str, track: &str, laps: u32) {
    let what = format!("A car-tick on {name}, against SuperTuxKart 1.4");
    let cost = |race: &dyn Fn(u32) -> Option<Run>, laps| Some(car_tick(&race(1)?, &race(laps)?));
    let all = pairs(5, || {
        [cost(&|laps| ours(track, laps), laps), cost(&theirs, 12)]
            .map(|cost| cost.unwrap_or(f64::NAN))
    });
    match against_peer(&all) {
        (figure, least) if least.is_finite() => {
            row(&what, figure, Some(("15× in every pair", least >= 15.0)))
        }
        _ => row(
            &what,
            format_args!("{:.2} µs; `supertuxkart` is not installed", all[2][0]),
            None,
        ),
    }
}

pub fn run() {
    let Some(hour) = ours("meadow", 130) else {
        return row("A car-tick", "Not measured: this needs Linux", None);
    };
    against_supertuxkart("`meadow`", "meadow", 120);
    match std::env::var("SWITCHBACK_CIRCUIT") {
        Ok(path) => against_supertuxkart("a real circuit", &path, 25),
        Err(_) => row(
            "A car-tick on a real circuit",
            "Not measured: name its file in `SWITCHBACK_CIRCUIT`",
            None,
        ),
    }
    let peer = theirs(1).map_or(String::new(), |run| {
        format!(", against SuperTuxKart's {:.0}", run.peak)
    });
    row(
        "Memory of a race with no window",
        format_args!("{:.1} MB{peer}", hour.peak),
        Some(("Under 30 MB", hour.peak < 30.0)),
    );
    let [early, late] = [5, 95].map(|percent| hour.held[hour.held.len() * percent / 100]);
    row(
        &format!(
            "Its own part, early and late in {:.0} minutes of racing",
            hour.raced / 60.0
        ),
        format_args!("{early:.2} and {late:.2} MB"),
        Some(("Flat", late < 1.02 * early)),
    );
}
