//! The race is a pure function.

use switchback_sim::scenario::{self, PINNED_HASH, figure_of_eight, rivals};
use switchback_sim::{Controls, Manual, Pacer};

/// If the physics was meant to change, put the new value in `PINNED_HASH`.
#[test]
fn the_pinned_race_gives_the_pinned_hash() {
    let hash = scenario::pinned_race();
    assert_eq!(hash, PINNED_HASH, "it is now {hash:#018x}");
}

#[test]
fn the_frame_rate_does_not_change_the_race() {
    let [slow, fast] = [20, 240].map(|rate| {
        let mut heat = scenario::heat(&figure_of_eight(150.0), 1, rivals(8));
        let mut pacer = Pacer::default();
        pacer.advance(0.001);
        for _ in 0..50 * rate {
            for _ in 0..pacer.advance(1.0 / f64::from(rate)) {
                heat.step(&[]);
            }
        }
        (heat.race().time(), heat.race().hash())
    });
    assert_eq!(slow.0, 47.0);
    assert_eq!(slow, fast);
}

#[test]
fn a_saved_race_carries_on_exactly_even_from_within_a_collision() {
    let mut drivers = rivals(8);
    drivers[7] = Box::new(Manual);
    drivers[3] = Box::new(Manual);
    let mut inputs = [Controls::default(); 8];
    inputs[7] = Controls::new(1.0, 0.0, 0.0);
    let mut heat = scenario::heat(&figure_of_eight(150.0), 1, drivers);
    let (mut saves, mut touching) = (Vec::new(), 0);
    for tick in 0..1200 {
        let bumps = heat
            .race()
            .events()
            .iter()
            .any(|e| matches!(e.kind, switchback_sim::EventKind::Bump(_)));
        if tick % 300 == 0 || (bumps && touching < 5) {
            touching += u32::from(bumps);
            saves.push((tick, heat.clone()));
        }
        heat.step(&inputs);
    }
    assert!(touching > 0);
    for (tick, mut save) in saves {
        (tick..1200).for_each(|_| save.step(&inputs));
        assert_eq!(
            save.race().hash(),
            heat.race().hash(),
            "saved at tick {tick}"
        );
    }
}

/// Rapier drops its list of changed bodies in each step, which then grows twice, and its solver makes
/// one small buffer. Besides, a new contact now and then needs room.
#[test]
fn a_tick_allocates_only_what_rapier_does() {
    let mut heat = scenario::heat(&scenario::figure_of_eight(150.0), 9, scenario::rivals(8));
    let mut minute = || (0..7200).for_each(|_| heat.step(&[]));
    minute();
    let count = allocation_counter::measure(minute).count_total;
    assert!(count < 3 * 7200 + 20, "{count}");
}
