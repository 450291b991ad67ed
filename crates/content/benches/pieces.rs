//! What laying pieces costs: the time of the ticks that do it, and memory over an endless road.

#![expect(clippy::disallowed_types, reason = "a benchmark reads the clock")]

use std::sync::Arc;
use std::time::Instant;
use switchback_content::built_in_pieces;
use switchback_sim::scenario::rivals;
use switchback_sim::{Body, Goal, Heat, Race};

fn main() {
    // First, while the heap has no spare room to hide growth in.
    memory();
    for goal in [Goal::Sprint(10_000.0), Goal::Survival] {
        ticks(goal);
    }
}

/// How many pieces have gone live, and how far the search and the racing line have got.
fn work(race: &Race) -> (usize, usize, u64, f64) {
    let works = race.works().expect("the road is of pieces");
    (
        works.live().next_back().map_or(0, |laid| laid.index()),
        works.generator().planned().count(),
        works.generator().backtracks(),
        race.line().distance(race.line().nodes().len()),
    )
}

/// Whole ticks of six cars, colliders and racing line included.
fn ticks(goal: Goal) {
    let mut times: Vec<f64> = Vec::new();
    for seed in 0..20 {
        let race = Race::on_pieces(built_in_pieces(), seed, goal, vec![Arc::default(); 6])
            .expect("the cars fit");
        let mut heat = Heat::new(race, rivals(6));
        while !heat.race().is_over() {
            let (before, start) = (work(heat.race()), Instant::now());
            heat.step(&[]);
            let taken = start.elapsed().as_secs_f64() * 1000.0;
            times.extend((work(heat.race()) != before).then_some(taken));
        }
    }
    times.sort_by(f64::total_cmp);
    let [median, high, worst] =
        [50, 99, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
    println!(
        "{goal:?}: {} ticks laid pieces; median {median:.3} ms, 99% {high:.3} ms, worst {worst:.3} ms",
        times.len()
    );
}

/// Carries one car along a Survival's road far faster than it could drive.
fn memory() {
    let mut race = Race::on_pieces(built_in_pieces(), 0, Goal::Survival, vec![Arc::default()])
        .expect("the car fits");
    for pieces in [1000, 2500, 5000, 10_000] {
        while work(&race).0 < pieces {
            let distance = race.road().end() - 200.0;
            let station = race.road().at(distance);
            race.place_car(
                0,
                Body::new(station.position, station.rotation(), 0.0),
                distance,
            );
            race.step(&[]);
        }
        let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
        let resident = status
            .lines()
            .find_map(|line| line.strip_prefix("RssAnon:"));
        println!(
            "after {pieces} pieces: {} in use",
            resident.unwrap_or("an unknown amount").trim()
        );
    }
}
