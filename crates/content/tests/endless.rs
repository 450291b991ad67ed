//! Sprint and Survival on the built-in pieces.

use std::sync::Arc;
use switchback_content::{
    Disk, Entry, Mode, built_in_pieces, built_in_revision, car_names, daily_seed, load_car,
    load_track,
};
use switchback_sim::scenario::rivals;
use switchback_sim::{
    Body, CarSpec, Controls, Driver, EventKind, Goal, Heat, Manual, OneButton, Race, RoadStreamer,
};
use switchback_track::{Generator, PieceSet, PlacedPiece, Region, StuntKind};

fn road(seed: u64, region: Region, count: usize) -> Vec<PlacedPiece> {
    road_of(built_in_pieces(), seed, region, count)
}

fn road_of(set: Arc<PieceSet>, seed: u64, region: Region, count: usize) -> Vec<PlacedPiece> {
    let mut generator = Generator::new(set, seed, region);
    (0..count).map(|_| generator.take()).collect()
}

fn heat(seed: u64, goal: Goal, spec: &Arc<CarSpec>, drivers: Vec<Box<dyn Driver>>) -> Heat {
    let race = Race::on_pieces(
        built_in_pieces(),
        seed,
        goal,
        vec![spec.clone(); drivers.len()],
    )
    .unwrap();
    let mut heat = Heat::new(race, drivers);
    run(&mut heat, 3);
    heat
}

fn run(heat: &mut Heat, seconds: u32) {
    (0..120 * seconds).for_each(|_| heat.step(&[]));
}

/// Stands a car on the road, `offset` metres left of the middle.
fn put(heat: &mut Heat, car: usize, distance: f64, offset: f32, speed: f32) {
    let station = heat.race().road().at(distance);
    heat.race_mut().place_car(
        car,
        Body::new(station.point(offset, 0.0), station.rotation(), speed),
        distance,
    );
}

/// Walks some cars up the road as it is laid.
fn carry(heat: &mut Heat, cars: &[usize], to: f64) {
    while heat.race().cars()[cars[0]].progress() < to - 1.0 {
        let next = (heat.race().cars()[cars[0]].progress() + 5.0).min(to);
        cars.iter()
            .for_each(|&car| put(heat, car, next, 3.0 * car as f32, 0.0));
        heat.step(&[]);
    }
}

#[test]
fn the_road_is_the_same_however_fast_anyone_drives() {
    for (goal, region) in [
        (Goal::Sprint(1500.0), Region::Growing),
        (Goal::Survival, Region::Bounded),
    ] {
        let expected = road(5, region, 200);
        for drivers in [
            rivals(20),
            vec![Box::new(OneButton::held())],
            vec![Box::new(Manual)],
        ] {
            let mut heat = heat(5, goal, &Arc::default(), drivers);
            for _ in 0..6 {
                run(&mut heat, 10);
                let mut live = heat.race().streamer().unwrap().live();
                assert!(live.all(
                    |laid| laid.placement() == expected[laid.index()].placement()
                        && laid.end() == expected[laid.index()].end()
                ));
            }
        }
    }
}

#[test]
fn the_first_pick_follows_the_weights_and_corners_go_both_ways() {
    let picks: Vec<PlacedPiece> = (0..4000)
        .map(|seed| {
            road_of(built_in_revision(1), seed, Region::Growing, 9)
                .into_iter()
                .find(PlacedPiece::was_picked)
                .unwrap()
        })
        .collect();
    let set = built_in_revision(1);
    let total: f64 = set.pieces().iter().map(|piece| piece.weight()).sum();
    for piece in set.pieces() {
        let (count, expected) = (
            picks
                .iter()
                .filter(|laid| Arc::ptr_eq(laid.piece(), piece))
                .count() as f64,
            4000.0 * piece.weight() / total,
        );
        assert!(
            (count - expected).abs() < 3.5 * expected.sqrt(),
            "{}: {count} for {expected}",
            piece.name()
        );
    }
    let corners = || picks.iter().filter(|laid| laid.piece().name() == "corner");
    assert!(corners().any(PlacedPiece::is_reversed) && !corners().all(PlacedPiece::is_reversed));
    assert!(
        picks
            .iter()
            .all(|laid| !(laid.piece().is_one_way() && laid.is_reversed()))
    );
}

/// Whether a straight goes in at one side of a loop's circle and out at the other.
fn threads(straight: &PlacedPiece, hoop: &PlacedPiece) -> bool {
    let to_hoop = hoop.transform().inverse();
    let inside = |x: f32| {
        straight
            .path()
            .map(|point| to_hoop.transform_point3(point.as_vec3()))
            .any(|point| {
                (point.x - x).abs() < 1.0
                    && (point.y - 17.0).abs() < 9.0
                    && (point.z - 24.0).abs() < 9.0
            })
    };
    hoop.piece().name() == "loop"
        && straight.piece().name().contains("straight")
        && inside(0.0)
        && inside(18.0)
}

#[test]
fn a_straight_passes_through_a_loop() {
    for (seed, straight, hoop) in [(820, 16, 5), (2578, 14, 9)] {
        let road = road_of(built_in_revision(1), seed, Region::Growing, 20);
        assert!(threads(&road[straight], &road[hoop]), "seed {seed}");
    }
}

/// A rival, until it gets to a distance. There it jumps, steers hard to one side, and two
/// seconds later drives on.
#[derive(Clone)]
struct Chancer {
    rival: Box<dyn Driver>,
    at: f64,
    steer: f32,
    ticks: u32,
}

impl Driver for Chancer {
    fn drive(&mut self, race: &Race, car: usize, input: Controls) -> Controls {
        let (usual, past) = (
            self.rival.drive(race, car, input),
            race.cars()[car].progress() - self.at,
        );
        self.ticks += u32::from(past > 0.0);
        match (1..240).contains(&self.ticks) {
            true => Controls::new(0.3, 0.0, self.steer).with_jump(past > 9.0),
            false => usual,
        }
    }
}

#[test]
fn a_shortcut_is_driven_and_the_gain_is_kept() {
    let drive = |seed: u64, at: f64, steer: f32| {
        let chancer = Chancer {
            rival: rivals(1).remove(0),
            at,
            steer,
            ticks: 0,
        };
        let race = Race::on_pieces(
            built_in_revision(1),
            seed,
            Goal::Sprint(1500.0),
            vec![Arc::default()],
        );
        let mut heat = Heat::new(race.unwrap(), vec![Box::new(chancer)]);
        let mut gain = 0.0;
        while !heat.race().is_over() {
            heat.step(&[]);
            for event in heat.race().events() {
                if let EventKind::Shortcut(metres) = event.kind {
                    gain += metres;
                }
            }
        }
        (
            gain,
            heat.race().cars()[0].finish_time().unwrap(),
            heat.race().cars()[0].rescues(),
        )
    };
    // Off the side, and down onto road that is over 200 m further on.
    for (seed, at, steer) in [(65, 460.0, -1.0), (71, 660.0, 1.0)] {
        let honest = drive(seed, f64::MAX, 0.0);
        let mut tries = [0.0, -2.0, 2.0, -4.0, 4.0]
            .into_iter()
            .map(|aside| drive(seed, at + aside, steer));
        assert!(
            tries
                .any(|(gain, time, rescues)| gain > 200.0 && time < honest.1 - 3.0 && rescues == 0),
            "seed {seed}"
        );
    }
}

#[test]
fn any_car_that_falls_at_a_stunt_is_through_within_two_rescues_even_if_the_piece_is_gone() {
    for (name, kind) in [("jump", StuntKind::Jump), ("loop", StuntKind::Loop)] {
        for (goal, region) in [
            (Goal::Sprint(3000.0), Region::Growing),
            (Goal::Survival, Region::Bounded),
        ] {
            let stunt_in = |seed| {
                road(seed, region, 8)
                    .into_iter()
                    .find(|laid| laid.piece().name() == name)
                    .map(|laid| (seed, laid))
            };
            let (seed, laid) = (0..).find_map(stunt_in).unwrap();
            let stunt = laid.piece().road().stunts()[0];
            assert_eq!(stunt.kind, kind);
            for car in car_names() {
                let mut heat = heat(
                    seed,
                    goal,
                    load_car(&Disk, car).unwrap().spec(),
                    vec![Box::new(OneButton::held()), Box::new(Manual)],
                );
                carry(&mut heat, &[0, 1], laid.start());
                put(
                    &mut heat,
                    0,
                    laid.start() + stunt.start + if kind == StuntKind::Loop { 50.0 } else { -2.0 },
                    0.0,
                    3.0,
                );
                if goal == Goal::Survival {
                    carry(&mut heat, &[1], laid.end() + RoadStreamer::TAIL + 10.0);
                    assert!(heat.race().road().start() >= laid.end());
                }
                let mut fell = heat.race().cars()[0].rescues() > 0;
                while heat.race().cars()[0].progress() < laid.end() + 20.0 {
                    heat.step(&[]);
                    fell |= heat.race().cars()[0].body().velocity.y < -8.0;
                    assert!(heat.race().time() < 40.0, "{car} at the {name}");
                }
                run(&mut heat, 1);
                let (racer, road) = (&heat.race().cars()[0], heat.race().road());
                assert!(
                    fell && racer.rescues() <= 2,
                    "{car} at the {name}: {}",
                    racer.rescues()
                );
                assert!(racer.place().distance > road.start() && racer.place().height.abs() < 3.0);
            }
        }
    }
}

#[test]
fn a_fall_costs_one_life_even_with_a_call_for_rescue_and_is_briefly_safe() {
    let mut heat = heat(
        0,
        Goal::Survival,
        &Arc::default(),
        vec![Box::new(Manual), Box::new(Manual)],
    );
    let rescue = [Controls::default().with_rescue(true)];
    let lives = |heat: &Heat| heat.race().cars()[0].lives().unwrap();
    heat.step(&rescue);
    run(&mut heat, 2);
    assert_eq!(lives(&heat), 3, "a rescue from the road is free");

    for expected in [2, 2] {
        let distance = heat.race().cars()[0].place().distance;
        put(&mut heat, 0, distance, 12.0, 0.0);
        heat.step(&[]);
        heat.step(&rescue);
        assert_eq!(lives(&heat), expected);
        run(&mut heat, 2);
        assert!(
            heat.race().cars()[0].is_ghost() && heat.race().cars()[0].place().height.abs() < 1.0
        );
    }
}

#[test]
fn cars_that_never_move_still_leave_one_winner_and_one_alone_gets_a_distance() {
    for cars in [1, 3] {
        let mut heat = heat(
            0,
            Goal::Survival,
            &Arc::default(),
            vec![Box::new(Manual); cars],
        );
        while !heat.race().is_over() {
            heat.step(&[]);
        }
        let race = heat.race();
        let lives: Vec<u32> = race
            .standings()
            .iter()
            .map(|&id| race.cars()[id].lives().unwrap())
            .collect();
        assert_eq!(
            race.cars()
                .iter()
                .filter(|car| car.finish_time().is_some())
                .count(),
            1
        );
        assert!(
            lives[1..].iter().all(|&left| left == 0) && (lives[0] > 0) == (cars > 1),
            "{lives:?}"
        );
    }
}

#[test]
fn a_survival_of_six_takes_a_life_early_and_has_near_misses_and_ways_back() {
    let (mut near_misses, mut regained) = (0, 0);
    for seed in 0..4 {
        let mut entry = Entry::new(load_track(&Disk, "meadow").unwrap());
        (entry.mode, entry.cars, entry.seed) = (Mode::Survival, 6, seed);
        entry.drivers = ["hard", "medium", "ace"]
            .map(|name| name.parse().unwrap())
            .into();
        let (mut heat, mut first_loss) = (entry.heat().unwrap(), f64::MAX);
        while !heat.race().is_over() {
            heat.step(&[]);
            for event in heat.race().events() {
                match event.kind {
                    EventKind::LifeLost(_) => first_loss = first_loss.min(heat.race().time()),
                    EventKind::NearMiss => near_misses += 1,
                    EventKind::LifeRegained(_) => regained += 1,
                    _ => {}
                }
            }
        }
        let lasted = heat.race().time();
        assert!(
            first_loss < 45.0 && (90.0..180.0).contains(&lasted),
            "{first_loss} {lasted}"
        );
    }
    assert!(near_misses > 0 && regained > 0, "{near_misses} {regained}");
}

#[test]
fn a_saved_survival_carries_on_as_the_original_does() {
    let mut heat = heat(1, Goal::Survival, &Arc::default(), rivals(4));
    run(&mut heat, 30);
    let mut saved = heat.clone();
    run(&mut heat, 40);
    run(&mut saved, 40);
    assert_eq!(heat.race().hash(), saved.race().hash());
}

#[test]
fn the_daily_seed_is_the_date() {
    assert_eq!(
        [0, 951_868_799, 951_868_800].map(daily_seed),
        [19_700_101, 20_000_229, 20_000_301]
    );
}
