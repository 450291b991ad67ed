//! `switchback soak`: many seeds, on every core, each checked.

mod button;
mod career;
mod coach;
mod dailies;
mod overlap;
mod party;
mod races;
mod roads;
mod rooms;

use crate::commands::options::{SET, own_set};
use crate::output;
use anyhow::{Result, anyhow};
use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering};
use switchback_content::rules::Logbook;
use switchback_content::{Disk, built_in_pieces, load_track, track_names};
use switchback_sim::Heat;

#[derive(Clone, Copy, clap::ValueEnum)]
enum Kind {
    /// Lay roads in both regions: no overlap, no gap at a joint, no dead end
    Roads,
    /// Race Sprints with six cars: all finish, with under one rescue in ten car-races
    Sprints,
    /// Race Survivals with six cars: each has one winner inside ten minutes
    Survivals,
    /// Race two laps with ten cars of every kind and level: all finish, with under one rescue in 500 car-laps
    Laps,
    /// Race the scripted thumbs alone and in fields, and print each figure of the one button beside its target
    Button,
    /// Play whole careers with a thumb that improves from ±160 ms to ±20 ms: every star is earned
    Career,
    /// Have flawed thumbs follow the coach's advice, and compare what they gain with what it promised
    Coach,
    /// Make the daily road of each day from today: `hold` finishes with no rescue
    Dailies,
    /// Race party cups among four equal thumbs, and count each seat's wins
    Party,
    /// Race online with no sockets, through random delays, stalls, drops and restarts: all agree with the server
    Rooms,
}

#[derive(clap::Args)]
pub struct Args {
    /// What to run
    kind: Kind,
    /// How many seeds, from 0; or careers, trials, days or cups
    #[arg(long, value_name = "N", default_value_t = 200, default_value_if("kind", "career", "4"), value_parser = clap::value_parser!(u64).range(1..=1_000_000))]
    seeds: u64,
    /// The pieces in each road
    #[arg(long, value_name = "N", default_value_t = 300, value_parser = clap::value_parser!(u32).range(1..=20_000))]
    count: u32,
    #[arg(long, value_name = "SET", help = SET)]
    pieces: Option<PathBuf>,
    /// Tracks or circuits for `laps`, `button`, `coach` and `party`, as well as the built-in ones
    #[arg(long, num_args = 1..)]
    track: Vec<String>,
}

pub fn run(args: Args) -> Result<()> {
    let file = own_set(&Disk, args.pieces.as_deref())?;
    let set = file
        .as_ref()
        .map_or_else(built_in_pieces, |file| file.set().clone());
    let tracks = || {
        let names = track_names()
            .into_iter()
            .chain(args.track.iter().map(String::as_str));
        names
            .map(|name| load_track(&Disk, name))
            .collect::<Result<Vec<_>, _>>()
    };
    output::print(match args.kind {
        Kind::Roads => roads::summary(&each_seed(args.seeds, |seed| {
            roads::check(&set, seed, args.count as usize)
        })?),
        Kind::Laps => {
            let tracks = tracks()?;
            races::lap_summary(&each_seed(args.seeds, |seed| {
                races::laps(&tracks[seed as usize % tracks.len()], seed)
            })?)?
        }
        Kind::Button => button::table(&tracks()?, args.seeds)?,
        Kind::Career => career::table(args.seeds)?,
        Kind::Coach => coach::table(&tracks()?, args.seeds)?,
        Kind::Dailies => dailies::summary(args.seeds)?,
        Kind::Party => party::table(&tracks()?, args.seeds)?,
        Kind::Rooms => rooms::summary(args.seeds)?,
        Kind::Sprints => races::sprint_summary(&each_seed(args.seeds, |seed| {
            races::sprint(file.as_ref(), seed)
        })?)?,
        Kind::Survivals => races::survival_summary(&each_seed(args.seeds, |seed| {
            races::survival(file.as_ref(), seed)
        })?),
    })
}

/// Runs a race until some cars have all finished, and returns it with the logbook of each.
fn log_race(mut heat: Heat, cars: &[usize]) -> (Heat, Vec<Logbook>) {
    let mut logbooks = vec![Logbook::default(); cars.len()];
    while !heat.race().is_over() && cars.iter().any(|&car| heat.race().cars()[car].is_racing()) {
        heat.step(&[]);
        for (logbook, &car) in logbooks.iter_mut().zip(cars) {
            logbook.tick(heat.race(), &heat.race().cars()[car]);
        }
    }
    (heat, logbooks)
}

/// The results in the order of their seeds, or the fault of the lowest seed that has one.
fn each_seed<T: Send>(seeds: u64, check: impl Fn(u64) -> Result<T> + Sync) -> Result<Vec<T>> {
    let (next, bar) = (AtomicU64::new(0), output::progress("soaking", seeds)?);
    let work = || {
        let own = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed))
            .take_while(|&seed| seed < seeds);
        own.map(|seed| (seed, check(seed)))
            .inspect(|_| bar.inc(1))
            .collect::<Vec<_>>()
    };
    let mut results = std::thread::scope(|scope| {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let workers: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
        workers
            .into_iter()
            .map(|worker| worker.join().map_err(|_| anyhow!("a worker failed")))
            .collect::<Result<Vec<_>>>()
    })?
    .into_iter()
    .flatten()
    .collect::<Vec<_>>();
    bar.finish_and_clear();
    results.sort_by_key(|result| result.0);
    let faults = results.iter().filter(|result| result.1.is_err()).count();
    results
        .into_iter()
        .map(|(seed, result)| {
            result
                .map_err(|error| anyhow!("{faults} of {seeds} seeds failed; seed {seed}: {error}"))
        })
        .collect()
}
