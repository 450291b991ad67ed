//! Rollback, the room's clock and its handovers.

use super::*;
use std::mem::discriminant;
use switchback_net::protocol::Request;
use switchback_net::simulation::race_with_mishaps;
use switchback_net::{Change, Input, Report};
use switchback_sim::{Controls, Event, EventKind};

#[test]
fn races_with_mishaps_agree_having_touched_rolled_back_and_reconnected() {
    let races = Vec::from_iter((0..8).map(|seed| race_with_mishaps(seed).unwrap()));
    let happened = |count: fn(&switchback_net::simulation::Tally) -> u32| {
        races.iter().map(count).sum::<u32>() > 0
    };
    assert!(
        happened(|race| race.bumps)
            && happened(|race| race.rollbacks)
            && happened(|race| race.late_inputs)
    );
    assert!(
        happened(|race| race.reconnects)
            && happened(|race| race.handovers)
            && happened(|race| race.desyncs_mended)
    );
}

#[test]
fn a_thumb_alone_at_150_ms_drives_the_race_that_it_does_offline() {
    let plan = plan(Mode::TimeTrial, 1);
    let mut entry = plan.terms.entry().unwrap();
    entry.drivers = vec!["ace".parse().unwrap()];
    let mut heat = entry.heat().unwrap();
    while !heat.race().is_over() {
        heat.step(&[]);
    }
    let mut scene = Scene::new().race(plan, &["ace"], 0.15);
    assert_eq!(scene.finish(), [heat.race().cars()[0].finish_time()]);
    assert_eq!(
        scene.bots[0].race().unwrap().confirmed().race().hash(),
        heat.race().hash()
    );
}

#[test]
fn a_hash_on_every_tick_raises_no_alarm_though_first_inputs_are_guessed_wrongly() {
    let mut scene = Scene::under(RoomRules {
        hash_every: 1,
        ..RoomRules::default()
    })
    .race(plan(Mode::Sprint, 4), &["ace", "hold", "hard"], 0.3);
    assert!(scene.finish().iter().all(Option::is_some));
    for stats in scene.bots.iter().map(|bot| bot.race().unwrap().stats()) {
        assert!(stats.checks > 2000 && stats.rollbacks > 5, "{stats:?}");
    }
}

#[test]
fn each_shove_lap_and_judged_press_is_shown_once_even_if_it_came_and_went_within_a_rollback() {
    let mut plan = plan(Mode::Circuit, 8);
    plan.terms.laps = 2;
    let (mut scene, mut shown) = (
        Scene::new().race(plan, &["ace"; 8], 0.3),
        Vec::<Event>::new(),
    );
    scene.until(|scene| {
        shown.extend(scene.bots[0].events());
        scene.bots[0].has_finished()
    });
    scene.finish();
    let (mut playback, mut real) = (
        scene.bots[0].result().unwrap().2.playback().unwrap(),
        Vec::<Event>::new(),
    );
    while playback.tick() < playback.tape().ticks() {
        playback.step();
        real.extend(playback.race().events());
    }
    let judged = real
        .iter()
        .find(|event| matches!(event.kind, EventKind::Judged(_)))
        .unwrap()
        .kind;
    for kind in [EventKind::Shoved(0), EventKind::Lap(0.0), judged] {
        let [shown, real] = [&shown, &real].map(|events| {
            events
                .iter()
                .filter(|event| discriminant(&event.kind) == discriminant(&kind))
                .count()
        });
        // A guess can show a shove that never was.
        let spare = if kind == EventKind::Shoved(0) { 2 } else { 0 };
        assert!(
            real > 0 && (real..=real + spare).contains(&shown),
            "{kind:?}: {shown} of {real}"
        );
    }
}

#[test]
fn a_fast_clock_and_a_slow_one_stay_level_and_send_nothing_late() {
    let mut scene = Scene::new().race(plan(Mode::Circuit, 2), &["ace", "ace"], 0.15);
    let start = scene.network.now();
    while !scene.bots.iter().all(Bot::has_finished) {
        scene.network.advance(FRAME);
        for (bot, rate) in scene.bots.iter_mut().zip([1.01, 0.99]) {
            bot.frame(start + (scene.network.now() - start) * rate)
                .unwrap();
        }
        if let [Some(fast), Some(slow)] =
            [0, 1].map(|index| scene.bots[index].race().filter(|race| !race.has_ended()))
        {
            assert!(
                fast.tick().abs_diff(slow.tick()) <= 12,
                "{} and {}",
                fast.tick(),
                slow.tick()
            );
        }
    }
    assert!(
        scene
            .bots
            .iter()
            .all(|bot| bot.race().unwrap().stats().late_inputs == 0)
    );
}

#[test]
fn inputs_that_are_past_too_far_ahead_or_for_another_car_change_nothing() {
    let times = |is_cheating: bool| {
        let mut scene = Scene::new().race(plan(Mode::Sprint, 3), &["hold", "hold"], 0.0);
        scene.until(|scene| scene.bots[0].race().is_some_and(|race| race.tick() > 600));
        let (own, other, input) = (
            scene.bots[0].client.cars()[0] as u8,
            scene.bots[1].client.cars()[0] as u8,
            Input::Person(Controls::new(0.0, 1.0, 0.0)),
        );
        let changes = [
            (500, own),
            (1000, own),
            (u32::MAX, own),
            (650, other),
            (650, 0),
            (650, 255),
        ]
        .map(|(tick, car)| Change { tick, car, input });
        if is_cheating {
            scene.bots[0]
                .client
                .send(&Request::Inputs(1, changes.into()));
        }
        (
            scene.finish(),
            scene
                .network
                .reports()
                .iter()
                .filter(|report| **report == Report::InputRefused)
                .count(),
        )
    };
    assert_eq!(times(true), (times(false).0, 6));
}

#[test]
fn a_player_who_loads_for_20_s_holds_nobody_up_for_long_and_then_has_their_car() {
    let mut scene = Scene::new().race(plan(Mode::Circuit, 2), &["ace", "hold"], 0.1);
    let mut slow = scene.bots.remove(1);
    let waited = scene.until(|scene| scene.bots[0].race().is_some_and(|race| race.tick() > 0));
    assert!((5.0..12.0).contains(&waited), "{waited}");
    scene.run(20.0 - waited);
    slow.frame(scene.network.now()).unwrap();
    let car = slow.client.cars()[0];
    assert!(scene.bots[0].race().unwrap().is_computer_driving(car));
    scene.bots.push(slow);
    scene.run(2.0);
    assert!(!scene.bots[0].race().unwrap().is_computer_driving(car));
    assert!(scene.finish().iter().all(Option::is_some));
}

#[test]
fn a_phone_that_wakes_on_a_dead_line_is_back_in_its_car_in_seconds() {
    let mut scene = Scene::new().race(plan(Mode::Circuit, 2), &["ace", "hold"], 0.1);
    scene.run(5.0);
    let asleep = scene.bots.remove(1);
    let car = asleep.client.cars()[0];
    scene.network.cut(1, false);
    scene.run(10.0);
    scene.bots.push(asleep);
    assert!(scene.bots[0].race().unwrap().is_computer_driving(car));
    assert!(scene.until(|scene| !scene.bots[0].race().unwrap().is_computer_driving(car)) < 3.5);
    scene.finish();
    assert_eq!(scene.bots[1].client.traffic().reconnects, 1);
}

#[test]
fn one_who_only_holds_has_time_to_finish_a_short_race_and_a_stopping_server_waits_for_them() {
    let mut scene = Scene::new().race(plan(Mode::Sprint, 2), &["expert", "hold"], 0.1);
    scene.run(5.0);
    scene.network.stop();
    scene.until(|scene| scene.bots.iter().all(Bot::has_finished));
    assert!(
        scene.bots[1]
            .result()
            .unwrap()
            .2
            .summary()
            .times
            .iter()
            .all(|time| time.is_some_and(|time| time > 12.0))
    );
    scene.run(1.0);
    assert_eq!(scene.network.services(), 0);
}

#[test]
fn a_snapshot_shares_a_road_of_pieces_until_a_piece_is_laid_or_falls() {
    for mode in [Mode::Sprint, Mode::Survival] {
        let (mut heat, mut copies) = (plan(mode, 4).terms.entry().unwrap().heat().unwrap(), 0);
        for _ in 0..2400 {
            let before = heat.clone();
            heat.step(&[]);
            copies += u32::from(!std::sync::Arc::ptr_eq(
                before.race().road(),
                heat.race().road(),
            ));
        }
        assert!((1..40).contains(&copies), "{copies}");
    }
}

#[test]
fn the_hash_of_a_heat_has_its_drivers() {
    let mut entry = plan(Mode::Circuit, 2).terms.entry().unwrap();
    let first = entry.heat().unwrap();
    entry.seed += 1;
    let second = entry.heat().unwrap();
    assert_eq!(first.race().hash(), second.race().hash());
    assert_ne!(first.hash(), second.hash());
}
