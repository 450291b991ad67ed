//! `switchback race`

use crate::commands::options::RaceOptions;
use crate::output::guard::{Inputs, Kind, Output};
use crate::output::results::{Named, count_bumps, to_json, to_table};
use crate::output::{self, telemetry};
use anyhow::{Result, ensure};

use std::path::PathBuf;

use switchback_content::{Disk, Entry, Files, Presses, Replay};
use switchback_sim::{Car, Tape};

/// The most milliseconds of error that a scripted thumb can be given.
const MAX_ERROR: f32 = 1000.0;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    race: RaceOptions,
    /// Write each car's state 20 times a second
    #[arg(long, value_name = "FILE.csv")]
    telemetry: Option<PathBuf>,
    /// Write a replay of the race
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Make every timed gesture of a scripted thumb this late; negative is early
    #[arg(
        long,
        value_name = "MS",
        default_value_t = 0.0,
        allow_negative_numbers = true
    )]
    #[arg(value_parser = |text: &str| milliseconds(text, -MAX_ERROR))]
    thumb_offset: f32,
    /// Add a seeded error to each such gesture, evenly spread within this either way
    #[arg(
        long,
        value_name = "MS",
        default_value_t = 0.0,
        allow_negative_numbers = true
    )]
    #[arg(value_parser = |text: &str| milliseconds(text, 0.0))]
    thumb_jitter: f32,
    /// Drive the last car on the grid with one button, from a table of `tick,down` rows
    #[arg(long, value_name = "FILE.csv")]
    presses: Option<PathBuf>,
    /// Write the button of the last car on the grid as such a table
    #[arg(long, value_name = "FILE.csv")]
    save_presses: Option<PathBuf>,
    /// Print JSON instead of a table
    #[arg(long)]
    json: bool,
}

fn milliseconds(text: &str, least: f32) -> Result<f32, String> {
    let number = text.trim().parse().ok();
    (number.filter(|number| (least..=MAX_ERROR).contains(number)))
        .ok_or_else(|| format!("give milliseconds, from {least} to {MAX_ERROR}"))
}

pub fn run(args: Args) -> Result<()> {
    for path in args.telemetry.iter().chain(&args.save_presses) {
        output::format(path, &["csv"])?;
    }
    let inputs = Inputs::default();
    let mut entry = args.race.entry(&inputs)?;
    (entry.thumb_offset, entry.thumb_jitter) =
        (args.thumb_offset / 1000.0, args.thumb_jitter / 1000.0);
    let last = entry.player();
    let presses = args
        .presses
        .map(|path| Presses::read(&inputs, &path))
        .transpose()?;
    ensure!(
        args.save_presses.is_none() || presses.is_some() || entry.skill(last).spec().is_none(),
        "the last car on the grid is driven by {}, who has no button to save; end --driver with ace, tap or hold",
        entry.skill(last).name()
    );
    let has_thumb = (0..entry.field()).any(|id| entry.skill(id).thumb().is_some());
    if !has_thumb && (args.thumb_offset, args.thumb_jitter) != (0.0, 0.0) {
        output::note(
            "warning: no car is driven by ace or tap, so the thumbs' error changes nothing",
        );
    }
    inputs.allow(&[
        Output::new("--telemetry", args.telemetry.as_deref(), Kind::Export),
        Output::new("--record", args.record.as_deref(), Kind::Replay),
        Output::new("--save-presses", args.save_presses.as_deref(), Kind::Export),
    ])?;
    let mut heat = entry.heat()?;
    let pressed = presses.is_some().then_some(last);
    if let Some(presses) = presses {
        heat.drivers_mut()[last] = Box::new(presses);
    }
    let mut saved = Presses::default();
    let mut telemetry = args
        .telemetry
        .is_some()
        .then(|| format!("{}\n", telemetry::HEADER));

    let metres = match entry.mode.has_track() {
        true => f64::from(heat.race().laps()) * heat.race().road().length(),
        false => entry.length,
    };
    let bar = output::progress("racing", metres as u64)?;
    let mut tape = args.record.is_some().then(|| Tape::new(heat.race()));
    let mut bumps = vec![0; entry.field()];
    while !heat.race().is_over() {
        let tick = heat.race().ticks();
        heat.step(&[]);
        if args.save_presses.is_some() {
            saved.note(tick, heat.controls()[last].throttle > 0);
        }
        let race = heat.race();
        count_bumps(race, &mut bumps);
        if let Some(tape) = &mut tape {
            tape.record(race, heat.controls());
            ensure!(
                tape.ticks() * entry.field() <= Replay::MAX_CAR_TICKS,
                "a replay holds at most {} ticks, counted over all its cars; race with fewer cars or laps",
                Replay::MAX_CAR_TICKS
            );
        }
        if let Some(text) = &mut telemetry {
            text.extend(telemetry::rows(race).map(|row| row + "\n"));
            ensure!(
                text.len() < 1 << 30,
                "the telemetry is over the limit of 1 GB; race with fewer cars or laps"
            );
        }
        if race.ticks() % 4096 == 0 {
            bar.set_position(race.cars().iter().map(Car::progress).fold(metres, f64::min) as u64);
        }
    }
    bar.finish_and_clear();

    if let Some((path, telemetry)) = args.telemetry.zip(telemetry) {
        Disk.write(&path, telemetry.as_bytes())?;
    }
    if let Some(path) = args.save_presses {
        Disk.write(&path, saved.to_string().as_bytes())?;
    }
    if let Some((path, mut tape)) = args.record.zip(tape) {
        tape.finish(heat.race());
        let replay = Replay::new(&entry, tape);
        replay.write(&Disk, &path)?;
        for fault in replay.model_faults(&Disk) {
            output::note(format_args!(
                "warning: the replay is stored without a car's model: {fault}"
            ));
        }
    }
    let drivers: Vec<Named> = (0..entry.field())
        .map(|id| named(&entry, id, pressed))
        .collect();
    match args.json {
        true => output::print(to_json(&drivers, heat.race(), &bumps)),
        false => output::print(to_table(&entry, &drivers, heat.race())),
    }
}

/// `pressed` is the car that a table of presses drives, if any does.
fn named(entry: &Entry, id: usize, pressed: Option<usize>) -> Named {
    match pressed == Some(id) {
        true => Named {
            level: "button".into(),
            name: "button".into(),
        },
        false => Named::of(&entry.skill(id)),
    }
}
