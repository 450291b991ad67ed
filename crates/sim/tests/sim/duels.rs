//! Passing, shoving and blocking with the one button.

use switchback_sim::scenario;
use switchback_sim::{Blip, Body, Controls, Driver, EventKind, Heat, OneButton, TICK_RATE};
use switchback_track::glam::Quat;
use switchback_track::{Layout, Point, Track};

const SPEED: f32 = 40.0;

/// Two one-button cars on a straight, with boosts in their meters. Car 1 is some metres ahead of car 0,
/// and some to its left.
fn pair(ahead: f64, left: f32) -> Heat {
    let track = Track::new(Layout::open([0.0, 3000.0].map(|z| Point::new(0.0, 0.0, z)))).unwrap();
    let drivers = [0, 1].map(|_| Box::new(OneButton::new()) as Box<dyn Driver>);
    let mut heat = scenario::heat(&track, 1, drivers.into());
    let put = |heat: &mut Heat, car: usize, distance: f64, offset: f32| {
        let place = track.road().at(distance).point(offset, 0.0);
        heat.race_mut()
            .place_car(car, Body::new(place, Quat::IDENTITY, SPEED), distance);
    };
    // Each in turn sits in the other's slipstream.
    for follower in [0, 1] {
        while heat.race().cars()[follower].meter().level() < 1.0 {
            put(&mut heat, follower, 100.0, 0.0);
            put(&mut heat, 1 - follower, 110.0, 0.0);
            heat.step(&[Controls::button(true); 2]);
        }
    }
    put(&mut heat, 0, 110.0, 0.0);
    put(&mut heat, 1, 110.0 + ahead, left);
    // The cars' paths start again from where they now are.
    heat.race_mut().step(&[Controls::new(1.0, 0.0, 0.0); 2]);
    heat
}

/// Runs for some seconds, in which each car may blip at a tick. Returns the events by car.
fn run(heat: &mut Heat, seconds: f32, blips: [Option<u32>; 2]) -> Vec<(usize, EventKind)> {
    let mut events = Vec::new();
    for tick in 0..(seconds * TICK_RATE as f32) as u32 {
        let is_up = |blip: Option<u32>| blip.is_some_and(|from| (from..from + 10).contains(&tick));
        heat.step(&blips.map(|blip| Controls::button(!is_up(blip))));
        events.extend(
            heat.race()
                .events()
                .iter()
                .map(|event| (event.car, event.kind)),
        );
    }
    events
}

fn blips(events: &[(usize, EventKind)]) -> Vec<(usize, Blip)> {
    let blip = |&(car, kind): &(usize, EventKind)| match kind {
        EventKind::Blip(blip, _) => Some((car, blip)),
        _ => None,
    };
    events.iter().filter_map(blip).collect()
}

#[test]
fn a_blip_behind_a_car_passes_it_unless_that_car_blocks() {
    let leader = |ticks: [Option<u32>; 2], expected: &[(usize, Blip)]| {
        let mut heat = pair(11.0, 0.0);
        assert_eq!(blips(&run(&mut heat, 4.0, ticks)), expected);
        heat.race().standings()[0]
    };
    assert_eq!(leader([None, None], &[]), 1);
    assert_eq!(leader([Some(0), None], &[(0, Blip::Pass)]), 0);
    assert_eq!(
        leader([Some(0), Some(30)], &[(0, Blip::Pass), (1, Blip::Block)]),
        1
    );
}

#[test]
fn a_blip_beside_a_car_shoves_it_away_and_slows_it() {
    let [mut left_alone, mut shoved] = [0, 1].map(|_| pair(0.0, 2.9));
    run(&mut left_alone, 0.25, [None; 2]);
    let events = run(&mut shoved, 0.25, [Some(0), None]);
    assert_eq!(blips(&events), [(0, Blip::Shove)]);
    assert!(events.contains(&(1, EventKind::Shoved(0))));
    let [before, after] = [&left_alone, &shoved].map(|heat| &heat.race().cars()[1]);
    assert!(after.place().offset > before.place().offset + 0.15);
    assert!(after.body().speed() < before.body().speed() - 1.5);
}

#[test]
fn a_pass_counts_as_one_overtake() {
    let mut heat = pair(11.0, 0.0);
    run(&mut heat, 1.0, [None; 2]);
    let before = heat.race().cars()[0].tally().overtakes;
    run(&mut heat, 4.0, [Some(0), None]);
    assert_eq!(heat.race().cars()[0].tally().overtakes, before + 1);
}
