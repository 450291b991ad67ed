//! What laying pieces costs: the time of the ticks that do it, and memory over an endless road.

use crate::{row, thread_seconds};
use std::sync::Arc;
use switchback_content::built_in_pieces;
use switchback_sim::scenario::rivals;
use switchback_sim::{Body, Goal, Heat, Race};

pub fn run() {
    memory();
    ticks();
}

/// How many pieces have gone live, and how far the search and the racing line have got.
fn work(race: &Race) -> (usize, usize, u64, f64) {
    let streamer = race.streamer().expect("the road is of pieces");
    (
        streamer
            .live()
            .next_back()
            .map_or(0, |placed| placed.index()),
        streamer.generator().planned().count(),
        streamer.generator().backtracks(),
        race.line().distance(race.line().nodes().len()),
    )
}

/// Milliseconds of each whole tick of six cars that lays a piece, colliders and racing line
/// included.
fn laying_ticks() -> Vec<f64> {
    let mut times: Vec<f64> = Vec::new();
    for (goal, seed) in [Goal::Sprint(10_000.0), Goal::Survival]
        .into_iter()
        .flat_map(|goal| (0..20).map(move |seed| (goal, seed)))
    {
        let race = Race::on_pieces(built_in_pieces(), seed, goal, vec![Arc::default(); 6])
            .expect("the cars fit");
        let mut heat = Heat::new(race, rivals(6));
        while !heat.race().is_over() {
            let before = work(heat.race());
            let taken = 1e3 * thread_seconds(|| heat.step(&[]));
            times.extend((work(heat.race()) != before).then_some(taken));
        }
    }
    times
}

fn ticks() {
    let mut times = laying_ticks();
    times.sort_by(f64::total_cmp);
    let [high, worst] = [99, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
    row(
        "A tick that lays a piece",
        format_args!("99% under {high:.2} ms; the worst {worst:.2} ms"),
        Some(("1 and 4 ms", high < 1.0 && worst <= 4.0)),
    );
}

/// Carries one car along a Survival's road far faster than it could drive.
fn memory() {
    let mut race = Race::on_pieces(built_in_pieces(), 0, Goal::Survival, vec![Arc::default()])
        .expect("the car fits");
    let held = [1000, 10_000].map(|pieces| {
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
        crate::memory("self", "RssAnon")
    });
    if let [Some(early), Some(late)] = held {
        row(
            "Memory of an endless road, after 1,000 and 10,000 pieces",
            format_args!("{early:.1} and {late:.1} MB"),
            Some(("Flat", late < 1.05 * early)),
        );
    }
}
