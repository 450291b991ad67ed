//! The race is a pure function.

use switchback_sim::scenario::{self, PINNED_HASH, figure_of_eight, rivals};
use switchback_sim::{Controls, Manual, Pacer};

/// If the physics was meant to change, put the new value in `PINNED_HASH`.
#[test]
fn the_pinned_race_gives_the_pinned_hash() {
    let outcome = scenario::pinned_race();
    // A race in which nothing touches would guard few of the rules.
    assert!(outcome.bumps > 0 && outcome.wall_ticks > 0, "{outcome:?}");
    assert!(
        outcome.drift_tiers > 0 && outcome.rescues > 0,
        "{outcome:?}"
    );
    assert_eq!(
        outcome.hash, PINNED_HASH,
        "it is now {:#018x}",
        outcome.hash
    );
}

#[test]
fn the_pinned_heat_has_contact_a_rescue_a_fork_and_a_hazard_and_gives_its_hash() {
    let outcome = scenario::pinned_heat();
    let counts = [
        outcome.bumps,
        outcome.rescues,
        outcome.side_roads,
        outcome.hazard_hits,
    ];
    assert!(counts.iter().all(|&count| count > 0), "{outcome:?}");
    assert_eq!(
        outcome.hash,
        scenario::PINNED_HEAT_HASH,
        "it is now {:#018x}",
        outcome.hash
    );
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

/// When Rapier does take a step, it drops its list of changed bodies, which then grows twice, and
/// its solver makes one small buffer. Besides, a new contact now and then needs room.
#[test]
fn a_tick_allocates_nothing_unless_cars_are_about_to_touch() {
    let mut heat = scenario::heat(&figure_of_eight(150.0), 9, rivals(5));
    (0..7200).for_each(|_| heat.step(&[]));
    let (mut close, mut count) = (0, 0);
    for tick in 0..7200 {
        let cars = heat.race().cars();
        let is_close = cars.iter().enumerate().any(|(id, car)| {
            (cars[..id].iter())
                .any(|other| other.body().position.distance(car.body().position) < 6.0)
        });
        let made = allocation_counter::measure(|| heat.step(&[])).count_total;
        assert!(is_close || made == 0, "{made} in tick {tick}");
        close += u64::from(is_close);
        count += made;
    }
    assert!(close < 6000 && count < 3 * close + 20, "{count} in {close}");
}
