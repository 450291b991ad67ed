//! A fork is a choice, and a race stays right on either of its branches.

use super::{alone, finish, run_until, track, tracks, trial};
use switchback_content::{Entry, car_names};
use switchback_sim::{Branch, Controls, Driver, Heat, OneButton, Race, Thumb};
use switchback_track::{Edge, Road, Track};

#[test]
fn each_branch_is_the_quicker_for_some_car() {
    for (name, track) in tracks() {
        for (index, fork) in track.road().forks().iter().enumerate() {
            let seconds = |car: &str, branch: Branch| {
                let mut heat = alone(&trial(&track, car), Thumb::ace().with_branch(branch));
                let race = run_until(&mut heat, |race| {
                    race.cars()[0].progress() > fork.main.joins + 200.0
                });
                assert_eq!(
                    race.cars()[0].tally().side_roads,
                    u32::from(branch != Branch::Main)
                );
                race.time()
            };
            let gain = |car| seconds(car, Branch::Main) - seconds(car, Branch::Side(index));
            let gains = Vec::from_iter(car_names().into_iter().map(gain));
            println!("{name} {index}: {gains:.2?}");
            let is_choice =
                gains.iter().any(|&gain| gain > 0.1) && gains.iter().any(|&gain| gain < -0.1);
            assert!(is_choice, "fork {index} of {name}: {gains:.2?}");
        }
    }
}

fn along_throat(road: &Road, progress: f64) -> bool {
    let mut throats = road.forks().iter().flat_map(|fork| fork.main.throats());
    throats.any(|throat| throat.contains(&road.wrapped(progress)))
}

#[test]
fn rivals_take_both_branches_and_are_placed_by_their_progress_on_either() {
    for (name, track) in tracks().filter(|(_, track)| !track.road().forks().is_empty()) {
        let (entry, road) = (Entry::new(track.clone()), track.road());
        let mut heat = entry.heat().unwrap();
        let mut seen = vec![[false; 2]; road.forks().len()];
        let mut before = Vec::from_iter(heat.race().cars().iter().map(|car| car.progress()));
        while !heat.race().is_over() {
            heat.step(&[]);
            let race = heat.race();
            for (car, before) in race
                .cars()
                .iter()
                .zip(&mut before)
                .filter(|(car, _)| car.is_racing())
            {
                let step = car.progress() - std::mem::replace(before, car.progress());
                // A car that is pushed across a throat moves onto the other road's count.
                let most = if along_throat(road, car.progress()) {
                    6.0
                } else {
                    1.5
                };
                assert!(
                    step.abs() < most || car.rescues() > 0,
                    "{name}: {step} m in a tick at {before}"
                );
                let along = road.wrapped(car.progress());
                if let Some(index) = road
                    .forks()
                    .iter()
                    .position(|fork| fork.main.is_apart(along))
                {
                    seen[index][usize::from(car.fork().is_some())] = true;
                }
            }
            let order = race.standings().iter().map(|&id| &race.cars()[id]);
            let racing = order
                .filter(|car| car.is_racing())
                .map(|car| car.progress());
            assert!(racing.is_sorted_by(|a, b| a >= b), "{name}");
        }
        assert!(
            seen.iter().all(|&seen| seen == [true; 2]),
            "{name}: {seen:?}"
        );
        assert!(
            heat.race()
                .cars()
                .iter()
                .all(|car| car.lap_times().len() == 3),
            "{name}"
        );
    }
}

#[test]
fn holding_keeps_to_the_main_road_and_a_lift_at_the_sign_takes_the_other() {
    let meadow = track("meadow");
    let sign = meadow.road().forks()[0].sign;
    for (lift, taken) in [
        (0.0..0.0, 0),
        (sign - 25.0..sign - 10.0, 1),
        (sign - 130.0..sign - 115.0, 0),
    ] {
        let mut race = trial(&meadow, "comet").race().unwrap();
        while !race.is_over() {
            let is_down = !lift.contains(&race.cars()[0].progress());
            race.step(&[Controls::button(is_down)]);
        }
        let car = &race.cars()[0];
        assert_eq!(
            (car.tally().side_roads, car.lap_times().len(), car.rescues()),
            (taken, 3, 0),
            "{lift:?}"
        );
    }
}

/// A race with its one car some metres into a branch of the first fork.
fn on_branch(track: &Track, branch: Branch, metres: f64) -> Race {
    let main = track.road().forks()[0].main;
    let mut heat = alone(&trial(track, "comet"), Thumb::ace().with_branch(branch));
    run_until(&mut heat, |race| {
        race.cars()[0].progress() > main.parts + metres
    })
    .clone()
}

#[test]
fn a_rescue_on_a_side_road_puts_the_car_back_on_it_and_gains_nothing() {
    let spiral = track("spiral");
    let mut race = on_branch(&spiral, Branch::Side(0), 70.0);
    let before = race.cars()[0].progress();
    race.step(&[Controls::default().with_rescue(true)]);
    while race.cars()[0].is_being_rescued() {
        race.step(&[]);
    }
    let (car, fork) = (&race.cars()[0], &spiral.road().forks()[0]);
    assert_eq!((car.rescues(), car.fork()), (1, Some(0)));
    assert!((before - 60.0..before + 2.0).contains(&car.progress()));
    assert!(
        car.body()
            .position
            .distance(fork.road().at(car.place().distance).position)
            < 6.0
    );
    let mut heat = Heat::new(race, vec![Box::new(OneButton::held())]);
    assert_eq!(finish(&mut heat).cars()[0].lap_times().len(), 3);
}

#[test]
fn a_car_that_is_driven_across_to_the_other_branch_is_brought_back_and_gains_nothing() {
    let mut layout = track("spiral").layout().clone();
    for point in layout
        .points
        .iter_mut()
        .chain(&mut layout.side_roads[0].points)
    {
        point.edges = [Edge::Verge; 2];
    }
    let open = Track::new(layout).unwrap();
    let (road, fork) = (open.road(), &open.road().forks()[0]);
    let targets = [
        (
            Branch::Main,
            fork.road().at(fork.own.parts.midpoint(fork.own.meets)),
        ),
        (
            Branch::Side(0),
            road.at(fork.main.parts.midpoint(fork.main.meets)),
        ),
    ];
    for (branch, target) in targets {
        let start = on_branch(&open, branch, 15.0);
        let mut race = start.clone();
        while race.cars()[0].rescues() == 0 && race.time() < start.time() + 10.0 {
            let body = race.cars()[0].body();
            let steer = 2.0
                * (target.position - body.position)
                    .normalize()
                    .dot(body.left());
            race.step(&[Controls::new(0.7, 0.0, steer.clamp(-1.0, 1.0))]);
        }
        let car = &race.cars()[0];
        assert_eq!(
            (car.rescues(), car.fork()),
            (1, start.cars()[0].fork()),
            "{branch:?}"
        );
        let seconds = |race: Race| {
            let mut heat = Heat::new(race, vec![Box::new(OneButton::held())]);
            run_until(&mut heat, |race| {
                race.cars()[0].progress() > fork.main.joins + 50.0
            })
            .time()
        };
        assert!(seconds(race) > seconds(start) + 1.0, "{branch:?}");
    }
}

#[test]
fn cars_on_different_branches_are_no_traffic_and_no_tow_for_each_other() {
    let meadow = track("meadow");
    let fork = &meadow.road().forks()[0];
    let mut entry = Entry::new(meadow.clone());
    (entry.cars, entry.garage) = (2, trial(&meadow, "comet").garage);
    let drivers = [Branch::Main, Branch::Side(0)]
        .map(|branch| Box::new(Thumb::ace().with_branch(branch)) as Box<dyn Driver>);
    let (mut heat, mut level_ticks) = (Heat::new(entry.race().unwrap(), drivers.into()), 0);
    while heat.race().cars()[1].progress() < fork.main.joins {
        heat.step(&[]);
        let (race, cars) = (heat.race(), heat.race().cars());
        if cars
            .iter()
            .all(|car| (fork.main.parts + 30.0..fork.main.meets - 10.0).contains(&car.progress()))
        {
            level_ticks += 1;
            assert!((0..2).all(|id| race.neighbours(id, 100.0, 100.0).next().is_none()));
            assert!(cars.iter().all(|car| car.vehicle().slipstream() < 0.05));
        }
    }
    assert!(level_ticks > 10, "{level_ticks}");
}
