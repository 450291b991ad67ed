//! How the cost of a tick grows, and what saving a race costs.

use crate::{median, row, seconds, side_by_side, thread_seconds};
use switchback_sim::scenario::{self, figure_of_eight, rivals};
use switchback_sim::{Heat, TICK_RATE};
use switchback_track::{HazardKind, HazardSpec, RacingLine, Track};

/// Of a figure of eight that is 5 km long.
pub const SIZE: f64 = 750.0;
/// Ninety seconds.
pub const TICKS: u32 = 90 * TICK_RATE;

/// Rivals at the green light.
pub fn grid(track: &Track, cars: usize) -> Heat {
    let mut heat = scenario::heat(track, 3, rivals(cars));
    while heat.race().time() < 0.0 {
        heat.step(&[]);
    }
    heat
}

/// Microseconds for each car in each tick.
pub fn car_tick(grid: &Heat) -> f64 {
    let mut heat = grid.clone();
    1e6 * seconds(|| (0..TICKS).for_each(|_| heat.step(&[])))
        / f64::from(TICKS)
        / grid.race().cars().len() as f64
}

/// A track with each kind of hazard in turn, every 250 m.
fn with_hazards(track: &Track) -> Track {
    let (road, mut layout) = (track.road(), track.layout().clone());
    for (step, &kind) in (1..road.length() as u32 / 250).zip(HazardKind::ALL.iter().cycle()) {
        let place = road.at(250.0 * f64::from(step)).point(9.0, 0.0);
        layout
            .hazards
            .push(HazardSpec::new(kind, road.origin() + place.as_dvec3()));
    }
    Track::new(layout).expect("it is still a track")
}

/// Every tick of a race of eight on each built-in track.
fn worst_tick() {
    let mut times = Vec::new();
    for name in switchback_content::track_names() {
        let track = switchback_content::load_track(&switchback_content::Memory::default(), name);
        let entry = switchback_content::Entry::new(track.expect("it is built in"));
        let mut heat = entry.heat().expect("the cars fit");
        while !heat.race().is_over() {
            times.push(1e3 * thread_seconds(|| heat.step(&[])));
        }
    }
    times.sort_by(f64::total_cmp);
    let [middle, high, worst] = [500, 999, 1000].map(|part| times[(times.len() - 1) * part / 1000]);
    row(
        "A whole tick of eight cars, on every built-in track",
        format_args!("{middle:.3} ms; 99.9% under {high:.2} ms; the worst {worst:.2} ms"),
        Some(("4 ms", worst <= 4.0)),
    );
}

pub fn run() {
    worst_tick();
    let track = figure_of_eight(SIZE);
    let mut heat = grid(&track, 8);
    for (what, other) in [
        ("80 cars, against 8", grid(&track, 80)),
        ("50 km, against 5", grid(&figure_of_eight(10.0 * SIZE), 8)),
    ] {
        let [cost, usual] = side_by_side(5, || [&other, &heat].map(car_tick));
        row(
            &format!("A car-tick with {what}"),
            format_args!("{cost:.2} µs against {usual:.2}: {:.2}×", cost / usual),
            Some(("Within 1.5×", cost < 1.5 * usual)),
        );
    }
    let hazardous = grid(&with_hazards(&track), 8);
    let [cost, usual] = side_by_side(15, || [&hazardous, &heat].map(car_tick));
    row(
        "A car-tick with a hazard every 250 m, against none",
        format_args!("{cost:.2} µs against {usual:.2}: {:.2}×", cost / usual),
        Some(("Within 1.1×", cost <= 1.1 * usual)),
    );

    (0..10 * TICK_RATE).for_each(|_| heat.step(&[]));
    let cost = 1e3 * median(1001, || seconds(|| heat = heat.clone().clone()));
    row(
        "Saving and restoring a race of eight",
        format_args!("{cost:.3} ms"),
        Some(("Under 1 ms", cost < 1.0)),
    );
    let cost = 1e3 * median(9, || seconds(|| RacingLine::new(track.road(), 0.75)));
    row("A racing line for 5 km", format_args!("{cost:.0} ms"), None);
}
