//! The best moments of a road of pieces are common.

use super::{alone, finish, track, trial};
use switchback_content::{Entry, Mode};
use switchback_sim::{Branch, OneButton, Thumb};

fn sprint(seed: u64) -> Entry {
    let mut entry = trial(&track("meadow"), "comet");
    (entry.mode, entry.cars, entry.seed) = (Mode::Sprint, 1, seed);
    entry
}

/// Whether a Sprint passes through a loop before its finish, and whether it has a shortcut that saves
/// `ace` time.
fn moments(seed: u64) -> [bool; 2] {
    let entry = sprint(seed);
    let mut main = alone(&entry, Thumb::ace().with_branch(Branch::Main));
    let race = finish(&mut main);
    let saves = |index: usize| {
        let mut side = alone(&entry, Thumb::ace().with_branch(Branch::Side(index)));
        let car = &finish(&mut side).cars()[0];
        assert_eq!(
            (car.tally().side_roads > 0, car.rescues()),
            (true, 0),
            "shortcut {index} of seed {seed}"
        );
        car.finish_time().unwrap() < race.cars()[0].finish_time().unwrap()
    };
    [
        race.road().threaded_loops() > 0,
        (0..race.road().forks().len()).any(saves),
    ]
}

#[test]
fn of_a_hundred_a_third_thread_a_loop_and_half_have_a_shortcut_that_saves_time() {
    let all = std::thread::scope(|scope| {
        let later = scope.spawn(|| Vec::from_iter((50..100).map(moments)));
        [Vec::from_iter((0..50).map(moments)), later.join().unwrap()].concat()
    });
    let [threaded, saving] = [0, 1].map(|kind| all.iter().filter(|moments| moments[kind]).count());
    println!("{threaded} thread a loop, and {saving} have a shortcut that saves time");
    assert!(threaded >= 34 && saving >= 50, "{threaded}, {saving}");
}

#[test]
fn rivals_take_shortcuts_and_holding_gets_home_without() {
    let mut taken = 0;
    for seed in 0..6 {
        let mut entry = sprint(seed);
        let mut held = alone(&entry, OneButton::held());
        let car = &finish(&mut held).cars()[0];
        assert_eq!(
            (car.finish_time().is_some(), car.tally().side_roads),
            (true, 0),
            "{seed}"
        );
        (entry.cars, entry.garage) = (8, Vec::new());
        let mut heat = entry.heat().unwrap();
        taken += finish(&mut heat)
            .cars()
            .iter()
            .map(|car| car.tally().side_roads)
            .sum::<u32>();
    }
    assert!(taken >= 12, "{taken}");
}

#[test]
fn the_first_revision_has_no_hazards_and_no_shortcuts() {
    let mut entry = sprint(0);
    entry.revision = 1;
    let mut heat = alone(&entry, OneButton::held());
    let road = finish(&mut heat).road();
    assert!(road.hazards().is_empty() && road.forks().is_empty());
}
