//! Tests the coach's promises. A thumb with faults drives, puts right just what it is told to, and drives again.

use super::{each_seed, log_race};
use anyhow::{Context, Result};
use std::collections::BTreeMap;
use switchback_content::coach::{Coach, Fault, Technique};
use switchback_content::scenery::Random;
use switchback_content::{Disk, Entry, Mode, car_names, load_car};
use switchback_sim::{Branch, Gesture};
use switchback_track::Track;

/// The fraction of a promise by which the gain may differ from it.
const TOLERANCE: f64 = 0.3;

/// A thumb with a habit, an unsteady hand, and by chance any of the other faults.
fn flawed(seed: u64) -> Technique {
    let mut random = Random::new(seed);
    Technique {
        offset: random.between(-0.1, 0.1),
        jitter: random.between(0.02, 0.12),
        gestures: Gesture::ALL
            .iter()
            .copied()
            .filter(|_| random.chance(0.85))
            .collect(),
        patience: *random.pick(&[None, Some(0.0), Some(1.0), Some(1.0), Some(1.0)]),
        is_wary: random.chance(0.6),
        branch: *random.pick(&[Branch::Main, Branch::Quicker]),
        plan: Vec::new(),
    }
}

/// The advice of one trial, the seconds that it promised and those that were gained. The coach is shown only the drive.
fn trial(track: &Track, seed: u64, cars: usize) -> Result<Option<(Fault, f64, f64)>> {
    let mut entry = Entry::new(track.clone());
    entry.mode = if cars == 1 {
        Mode::TimeTrial
    } else {
        Mode::Circuit
    };
    (entry.laps, entry.cars, entry.seed) = (2, cars, seed);
    entry.own_car = Some(load_car(
        &Disk,
        car_names()[seed as usize % car_names().len()],
    )?);
    let drive = |technique: &Technique| {
        let (mut heat, id) = (entry.heat()?, entry.player());
        heat.drivers_mut()[id] = Box::new(technique.thumb(seed + 1));
        let (heat, mut logbooks) = log_race(heat, &[id]);
        let time = heat.race().cars()[id]
            .finish_time()
            .context("the thumb did not finish")?;
        anyhow::Ok((time, heat, logbooks.remove(0)))
    };
    let technique = flawed(seed);
    let (before, heat, logbook) = drive(&technique)?;
    let mut coach = Coach::new(&entry, heat.race(), &logbook)?;
    coach.run(usize::MAX);
    let Some(advice) = coach.advice() else {
        return Ok(None);
    };
    let (after, ..) = drive(&technique.without(advice.fault, heat.race()))?;
    Ok(Some((advice.fault, advice.gain, before - after)))
}

fn name(fault: Fault) -> &'static str {
    match fault {
        Fault::Habit(_) => "Early or late",
        Fault::Skips(_) => "A gesture left out",
        Fault::Mark(..) => "One mark",
        Fault::Hoards | Fault::Hasty => "Boosts",
        Fault::Hazards => "Hazards",
        _ => "A side road",
    }
}

/// How often a promise was kept, alone and in a field, as a Markdown table.
pub fn table(tracks: &[Track], seeds: u64) -> Result<String> {
    let mut lines = vec![
        "| Advice | Trials | Kept within 30% | Any gain | Mean promised | Mean gained |".to_owned(),
        "| --- | --- | --- | --- | --- | --- |".to_owned(),
    ];
    for (label, cars) in [("All, in time trials", 1), ("All, among seven rivals", 8)] {
        let trials = each_seed(seeds, |seed| {
            trial(&tracks[seed as usize % tracks.len()], seed, cars)
        })?;
        let mut groups: BTreeMap<&str, Vec<(f64, f64)>> = BTreeMap::new();
        for (fault, promised, gained) in trials.iter().flatten() {
            for group in [Some(label), Some(name(*fault)).filter(|_| cars == 1)]
                .into_iter()
                .flatten()
            {
                groups.entry(group).or_default().push((*promised, *gained));
            }
        }
        for (group, own) in groups.remove_entry(label).into_iter().chain(groups) {
            let mean = |measure: fn(f64, f64) -> f64| {
                own.iter()
                    .map(|&(promised, gained)| measure(promised, gained))
                    .sum::<f64>()
                    / own.len() as f64
            };
            lines.push(format!(
                "| {group} | {} | {:.1}% | {:.0}% | {:.2} s | {:.2} s |",
                own.len(),
                100.0
                    * mean(
                        |promised, gained| ((gained - promised).abs() <= TOLERANCE * promised)
                            .into()
                    ),
                100.0 * mean(|_, gained| (gained > 0.0).into()),
                mean(|promised, _| promised),
                mean(|_, gained| gained),
            ));
        }
    }
    Ok(lines.join("\n"))
}
