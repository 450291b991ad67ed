//! Races party cups, to see that no seat has an advantage and what a handicap is worth.

use super::{each_seed, log_race};
use anyhow::Result;
use switchback_content::party::{Guest, Help, Night};
use switchback_content::rules::Cup;
use switchback_content::{Disk, Entry, load_car};
use switchback_sim::{Controls, Driver, Race, Thumb};
use switchback_track::Track;

const SEATS: usize = 4;
/// Seconds either way by which each thumb's presses are out.
const JITTER: f32 = 0.08;

/// Someone who only holds the button, with a handicap's driver.
#[derive(Clone)]
struct Holder(Box<dyn Driver>);

impl Driver for Holder {
    fn drive(&mut self, race: &Race, car: usize, _: Controls) -> Controls {
        self.0.drive(race, car, Controls::button(true))
    }
}

/// What came of one cup.
#[derive(Default)]
struct Tally {
    /// By seat.
    cups: [f64; SEATS],
    races: [f64; SEATS],
    shoves: u32,
    rescues: u32,
}

/// A cup on some tracks in turn. With a handicap, the first seat only holds the button.
fn cup(tracks: &[Track], seed: u64, shares_camera: bool, help: Option<Help>) -> Result<Tally> {
    let car = load_car(&Disk, "comet")?;
    let guests = (0..SEATS).map(|seat| Guest {
        seat,
        car: car.clone(),
        team: 0,
    });
    let (mut night, mut tally) = (Night::new(guests.collect(), seed), Tally::default());
    for round in 0..Cup::ROUNDS {
        let mut usual = Entry::new(tracks[(seed as usize + round) % tracks.len()].clone());
        usual.laps = 2;
        let mut heat = night.entry(&usual, 0, shares_camera).heat()?;
        let mut cars = [0; SEATS];
        for (car, guest) in night.grid().into_iter().enumerate() {
            let seed = night.lot(SEATS + guest.seat);
            cars[guest.seat] = car;
            heat.drivers_mut()[car] = match help.filter(|_| guest.seat == 0) {
                Some(help) => Box::new(Holder(help.driver(seed))),
                None => Box::new(Thumb::ace().with_error(0.0, JITTER, seed)),
            };
        }
        let (heat, logbooks) = log_race(heat, &cars);
        night.score(heat.race(), cars.into_iter().zip(&logbooks));
        for (seat, car) in cars.into_iter().enumerate() {
            tally.races[seat] += f64::from(heat.race().position(car) == 1) / Cup::ROUNDS as f64;
            tally.shoves += logbooks[seat].shoves;
            tally.rescues += heat.race().cars()[car].rescues();
        }
    }
    tally.cups[night.table()[0].0] = 1.0;
    Ok(tally)
}

/// The share of cups and of races that each seat wins, as a Markdown table.
pub fn table(tracks: &[Track], seeds: u64) -> Result<String> {
    let mut lines = vec![
        "| Four thumbs with ±80 ms | Cups won, by seat | Races won | Shoves in a race | Rescues in a race |".to_owned(),
        "| --- | --- | --- | --- | --- |".to_owned(),
    ];
    for (label, shares_camera, help) in [
        ("Split screen", false, None),
        ("One camera", true, None),
        ("The first only holds", false, Some(Help::None)),
        (
            "The same, helped as a newcomer",
            false,
            Some(Help::Newcomer),
        ),
        ("The same, helped as a child", false, Some(Help::Child)),
    ] {
        let cups = each_seed(seeds, |seed| cup(tracks, seed, shares_camera, help))?;
        let mean =
            |measure: &dyn Fn(&Tally) -> f64| cups.iter().map(measure).sum::<f64>() / seeds as f64;
        let shares = |measure: fn(&Tally) -> [f64; SEATS]| {
            Vec::from_iter(
                (0..SEATS).map(|seat| format!("{:.0}%", 100.0 * mean(&|own| measure(own)[seat]))),
            )
            .join(", ")
        };
        lines.push(format!(
            "| {label} | {} | {} | {:.1} | {:.2} |",
            shares(|own| own.cups),
            shares(|own| own.races),
            mean(&|own| own.shoves.into()) / Cup::ROUNDS as f64,
            mean(&|own| own.rescues.into()) / Cup::ROUNDS as f64,
        ));
    }
    Ok(lines.join("\n"))
}
