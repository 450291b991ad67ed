//! The real window. It needs a display, or `xvfb-run`.

use crate::{median, pairs, row, seconds};
use serde_json::Value;
use std::process::Command;
use switchback_content::track_names;

const PROGRAM: &str = env!("CARGO_BIN_EXE_switchback");

/// What `play` prints for some arguments, with no settings of the user's.
fn play(arguments: &str) -> Option<Value> {
    play_in(PROGRAM, arguments)
}

fn play_in(program: &str, arguments: &str) -> Option<Value> {
    let home = tempfile::tempdir().ok()?;
    let mut command = Command::new(program);
    let output = command
        .env("SWITCHBACK_HOME", home.path())
        .arg("play")
        .args(arguments.split(' '))
        .output()
        .ok()?;
    serde_json::from_slice(&output.stdout).ok()
}

/// The least and the most of a figure, each with its scene's name.
fn range(scenes: &[(&'static str, Value)], key: &str) -> [(f64, &'static str); 2] {
    let mut all: Vec<_> = scenes
        .iter()
        .map(|(name, figures)| (figures[key].as_f64().expect("the key is printed"), *name))
        .collect();
    all.sort_by(|a, b| a.0.total_cmp(&b.0));
    [all[0], all[all.len() - 1]]
}

pub fn run() {
    let instant = |scene: &str| format!("{scene} --benchmark 0.1 --quality low --size 640x360");
    if play(&instant("--screen title")).is_none() {
        return row("Frames", "Not measured: no window opened", None);
    }
    let mut scenes: Vec<_> = track_names()
        .into_iter()
        .map(|name| (name, format!("--track {name}")))
        .collect();
    scenes.push(("Survival", "--mode survival --seed 1".into()));
    let start = |scene: &str| median(3, || seconds(|| play(&instant(scene)))) - 0.1;
    let (title, grid) = (
        start("--screen title"),
        scenes
            .iter()
            .map(|scene| start(&scene.1))
            .fold(0.0, f64::max),
    );
    row(
        "Start to title",
        format_args!("{title:.2} s"),
        Some(("Under 1 s", title < 1.0)),
    );
    row(
        "Start to the slowest grid, which includes a choice of track",
        format_args!("{grid:.2} s"),
        Some(("Under 1 s", grid < 1.0)),
    );

    let measure = |scenes: &[(&'static str, String)], how: &str| -> Vec<_> {
        scenes
            .iter()
            .map(|(name, scene)| {
                (
                    *name,
                    play(&format!("{scene} {how}")).expect("the game runs"),
                )
            })
            .collect()
    };
    let high = measure(&scenes, "--benchmark 5 --quality high --size 1280x720");
    for (key, what, unit, most) in [
        ("draws", "Draws", 1.0, 150.0),
        ("triangles", "Triangles", 1.0, 500_000.0),
        ("texture_bytes", "MB of textures", 1e6, 96.0),
    ] {
        let [_, (figure, name)] = range(&high, key);
        row(
            &format!("{what} in the busiest frame at high quality, 1280×720"),
            format_args!("{:.0}, on {name}", figure / unit),
            Some((&format!("At most {most}"), figure / unit <= most)),
        );
    }
    scenes.push(("the finale", "--screen finale".into()));
    at_low(&scenes);
}

fn figure(figures: &Value, key: &str) -> f64 {
    figures[key].as_f64().expect("the key is printed")
}

/// The figures of ten seconds of a scene at low quality.
fn low(program: &str, scene: &str) -> Option<Value> {
    play_in(
        program,
        &format!("{scene} --benchmark 10 --quality low --size 640x360"),
    )
}

/// Frames at low quality, and against those of the program that `SWITCHBACK_BASELINE` names.
fn at_low(scenes: &[(&'static str, String)]) {
    // An older program lacks the newer tracks, and so prints nothing for those.
    let survey = |program| {
        Vec::from_iter(
            scenes
                .iter()
                .filter_map(|(name, scene)| Some((*name, low(program, scene)?))),
        )
    };
    let mut own = survey(PROGRAM);
    assert_eq!(own.len(), scenes.len(), "the game runs every scene");
    for (_, figures) in &mut own {
        figures["hitch"] = (figure(figures, "worst_ms") / figure(figures, "median_ms")).into();
    }
    let [(slowest, ours), (fastest, _)] = range(&own, "fps");
    row(
        "Frames a second at low quality, 640×360",
        format_args!("From {slowest:.0}, on {ours}, to {fastest:.0}"),
        Some(("30", slowest >= 30.0)),
    );
    let [(least, _), (most, on)] = range(&own, "hitch");
    row(
        "The longest of those frames, against the median",
        format_args!("From {least:.1}× to {most:.1}×, on {on}"),
        Some(("At most 3×", most <= 3.0)),
    );

    let Ok(baseline) = std::env::var("SWITCHBACK_BASELINE") else {
        return;
    };
    let [(_, theirs), _] = range(&survey(&baseline), "fps");
    let all = pairs(5, || {
        [(PROGRAM, ours), (&baseline, theirs)].map(|(program, name)| {
            let scene = scenes.iter().find(|scene| scene.0 == name);
            let figures = scene.and_then(|scene| low(program, &scene.1));
            figure(&figures.expect("it ran before"), "fps")
        })
    });
    let [least, ratio, most] = [0, 2, 4].map(|index| all[index][0] / all[index][1]);
    let [now, before] = all[2];
    row(
        &format!("The slowest, against the first release's slowest, {theirs}"),
        format_args!("{now:.0} against {before:.0}: {ratio:.2}× ({least:.2} to {most:.2})"),
        Some(("1.15×", ratio >= 1.15)),
    );
}
