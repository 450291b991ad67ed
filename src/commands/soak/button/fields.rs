//! The figures of races among other cars.

use super::{Row, percent, spread};
use crate::commands::soak::each_seed;
use anyhow::Result;
use switchback_content::{Disk, Entry, Mode, load_car};
use switchback_sim::{EventKind, Race};
use switchback_track::Track;

/// Two laps, with some drivers from pole position back, whose thumbs have some milliseconds of jitter.
fn entry(track: &Track, seed: u64, drivers: &[&str], jitter: f32) -> Result<Entry> {
    let mut entry = Entry::new(track.clone());
    (entry.seed, entry.laps, entry.cars) = (seed, 2, drivers.len());
    entry.drivers = drivers
        .iter()
        .map(|name| name.parse())
        .collect::<Result<_, _>>()?;
    entry.thumb_jitter = jitter / 1000.0;
    Ok(entry)
}

/// The race at its end, and the time at which a life was first lost.
fn finish(entry: &Entry) -> Result<(Race, f64)> {
    let (mut heat, mut first_loss) = (entry.heat()?, f64::INFINITY);
    while !heat.race().is_over() {
        heat.step(&[]);
        let mut events = heat.race().events().iter();
        if events.any(|event| matches!(event.kind, EventKind::LifeLost(_))) {
            first_loss = first_loss.min(heat.race().time());
        }
    }
    Ok((heat.race().clone(), first_loss))
}

pub(super) fn rows(tracks: &[Track], seeds: u64) -> Result<Vec<Row>> {
    let races = |entry: &(dyn Fn(&Track, u64) -> Result<Entry> + Sync)| {
        each_seed(seeds, |seed| {
            let track = seed as usize % tracks.len();
            Ok((
                track,
                finish(&entry(&tracks[track], seed)?)?
                    .0
                    .standings()
                    .to_vec(),
            ))
        })
    };
    let mut rows = Vec::new();
    for (figure, target, level, thumb, jitter, places) in [
        ("`ace` against `hard`", "Wins 70%", "hard", "ace", 0.0, 1),
        (
            "`ace` with ±80 ms against `medium`",
            "Wins 60%",
            "medium",
            "ace",
            80.0,
            1,
        ),
        (
            "`hold` against `easy`",
            "Top three in 40%",
            "easy",
            "hold",
            0.0,
            3,
        ),
    ] {
        let drivers = [&[level; 7][..], &[thumb]].concat();
        let orders = races(&|track, seed| entry(track, seed, &drivers, jitter))?;
        rows.push(Row::of(
            format!("From last of eight: {figure}"),
            target,
            &orders,
            |all| percent(all, |order| order[..places].contains(&7)),
        ));
    }
    let orders = races(&|track, seed| {
        let mut entry = entry(track, seed, &["ace"; 4], 60.0)?;
        entry.garage = vec![load_car(&Disk, "comet")?];
        Ok(entry)
    })?;
    rows.push(Row::of(
        "Wins by grid slot, of four `ace`s with ±60 ms",
        "None over 40%",
        &orders,
        |all| {
            [0, 1, 2, 3]
                .map(|slot| percent(all, |order| order[0] == slot))
                .join(", ")
        },
    ));

    let survivals = each_seed(seeds, |seed| {
        let mut entry = Entry::new(tracks[0].clone());
        (entry.mode, entry.seed, entry.cars) = (Mode::Survival, seed, 6);
        let (race, first_loss) = finish(&entry)?;
        Ok((0, (first_loss, race.time())))
    })?;
    let figure = "Survival of six rivals: a life goes within 45 s; it lasts";
    rows.push(Row::of(figure, "80%; 90 to 180 s", &survivals, |all| {
        let [least, _, most] = spread(all.iter().map(|own| own.1));
        format!(
            "{}; {least:.0} to {most:.0} s",
            percent(all, |own| own.0 <= 45.0)
        )
    }));
    Ok(rows)
}
