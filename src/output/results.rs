//! A race's results, as JSON or as a table.

use super::{counted, rounded};
use serde_json::{Value, json};
use switchback_content::rules::Objective;
use switchback_content::{Entry, Skill};
use switchback_sim::{Car, EventKind, Race};

/// What a car's driver is called in the output.
pub struct Named {
    pub level: String,
    pub name: String,
}

impl Named {
    /// The level of someone who drove from another machine.
    pub const REMOTE: &str = "remote";

    pub fn of(skill: &Skill) -> Self {
        Self {
            level: skill.level().into(),
            name: skill.name().into(),
        }
    }
}

/// Adds the bumps of the tick that a race has just run to each car's count.
pub fn count_bumps(race: &Race, bumps: &mut [u32]) {
    for event in race.events() {
        bumps[event.car] += u32::from(matches!(event.kind, EventKind::Bump(shove) if shove > 0.5));
    }
}

pub fn to_json(drivers: &[Named], race: &Race, bumps: &[u32]) -> Value {
    let cars = race.cars().iter().map(|car| {
        let mut row = json!({
            "id": car.id(),
            "driver": drivers[car.id()].level,
            "name": drivers[car.id()].name,
            "car": car.spec().name(),
            "position": race.position(car.id()),
            "finished": car.finish_time().is_some(),
            "time": car.finish_time().map(rounded),
            "laps": car.lap_times().iter().copied().map(rounded).collect::<Vec<_>>(),
            "rescues": car.rescues(),
            "wall_hits": car.wall_hits(),
            "bumps": bumps[car.id()],
            "gestures": car.tally().gestures,
            "perfects": car.tally().perfects,
            "boosts": car.tally().boosts,
            "overtakes": car.tally().overtakes,
        "side_roads": car.tally().side_roads,
        "hazard_hits": car.tally().hazard_hits,
            "distance": rounded(distance(race, car)),
        });
        if let Some(lives) = car.lives() {
            row["lives"] = lives.into();
        }
        row
    });
    json!({
        "ticks": race.ticks(),
        "seconds": race.time(),
        "hash": format!("{:016x}", race.hash()),
        "cars": cars.collect::<Vec<_>>(),
    })
}

/// Metres from the start line.
fn distance(race: &Race, car: &Car) -> f64 {
    car.progress().min(race.finish_distance()) - race.road().start_line()
}

pub fn to_table(entry: &Entry, drivers: &[Named], race: &Race) -> String {
    let rules = entry.mode.rules();
    let (title, columns) = match rules.objective {
        Objective::Survive => (
            format!("{}, seed {}", rules.title, entry.seed),
            "  lasted    metres",
        ),
        Objective::Length => (
            format!("{} of {} m, seed {}", rules.title, entry.length, entry.seed),
            "    time    metres",
        ),
        Objective::Laps => (
            format!(
                "{}, {}",
                entry.track.name(),
                counted(race.laps() as usize, "lap")
            ),
            "    time  best lap",
        ),
    };
    let is_named = entry.garage.len() > 1
        || drivers.iter().any(|driver| driver.level == Named::REMOTE)
        || entry.drivers.iter().any(|driver| driver.file().is_some());
    let mut table = format!(
        "{title}\nplace  car  driver  {columns}  rescues  wall hits{}\n",
        if is_named { "  name" } else { "" }
    );
    let seconds = |time: Option<f64>| time.map_or("-".to_owned(), |time| format!("{time:.2}"));
    for (index, &id) in race.standings().iter().enumerate() {
        let car = &race.cars()[id];
        table += &format!(
            "{:>5}  {id:>3}  {:<6}  {:>8}  {:>8}  {:>7}  {:>9}",
            index + 1,
            drivers[id].level,
            seconds(car.finish_time().or(car.out_time())),
            match entry.mode.has_track() {
                true => seconds(car.lap_times().iter().copied().reduce(f64::min)),
                false => format!("{:.0}", distance(race, car)),
            },
            car.rescues(),
            car.wall_hits(),
        );
        if is_named {
            table += &format!("  {}, {}", drivers[id].name, car.spec().name());
        }
        table += "\n";
    }
    table + &format!("hash {:016x}", race.hash())
}
