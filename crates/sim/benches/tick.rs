//! The cost of a tick, drivers and rules included. Divide the time by 8 × 1200 for a car-tick,
//! or read the throughput, which is in car-ticks.

use criterion::{BatchSize, Criterion, Throughput};
use switchback_sim::scenario::{self, figure_of_eight, rivals};

const CARS: usize = 8;
const TICKS: usize = 1200;

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    let mut group = criterion.benchmark_group("eight cars");
    group.throughput(Throughput::Elements((CARS * TICKS) as u64));

    let mut heat = scenario::heat(&figure_of_eight(750.0), 3, rivals(CARS));
    for (name, from) in [("off the grid", 0.0), ("mid-race", 60.0)] {
        while heat.race().time() < from {
            heat.step(&[]);
        }
        group.bench_function(name, |bencher| {
            let ten_seconds =
                |heat: &mut switchback_sim::Heat| (0..TICKS).for_each(|_| heat.step(&[]));
            bencher.iter_batched_ref(|| heat.clone(), ten_seconds, BatchSize::LargeInput);
        });
    }
    group.finish();
    let track = figure_of_eight(750.0);
    criterion.bench_function("racing line, 5 km", |bencher| {
        bencher.iter(|| switchback_track::RacingLine::new(track.road(), 0.75))
    });
    criterion.final_summary();
}
