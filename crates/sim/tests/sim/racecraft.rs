//! Rivals among other cars, and in trouble.

use crate::setup::{car, finish, oval, put};
use switchback_sim::scenario::{self, figure_of_eight, rivals};
use switchback_sim::{Body, CarSpec, Driver, EventKind, Heat, Manual, OneButton, Rival, RivalSpec};
use switchback_track::{Layout, Point, Track};

fn straight(width: f64) -> Track {
    Track::new(Layout::open(
        [0.0, 3000.0].map(|z| Point::new(0.0, 0.0, z).with_width(width)),
    ))
    .unwrap()
}

fn green(track: &Track, drivers: Vec<Box<dyn Driver>>) -> Heat {
    let mut heat = scenario::heat(track, 3, drivers);
    // The boost of a launch is over by then.
    run(&mut heat, 4.5);
    heat
}

/// Returns whether anything was hit.
fn run(heat: &mut Heat, seconds: f32) -> bool {
    (0..(120.0 * seconds) as u32).fold(false, |hit, _| {
        heat.step(&[]);
        hit | heat
            .race()
            .events()
            .iter()
            .any(|event| matches!(event.kind, EventKind::Bump(_) | EventKind::Wall { .. }))
    })
}

fn put_on_line(heat: &mut Heat, id: usize, distance: f64, speed: f32) {
    let (station, line) = (
        heat.race().road().at(distance),
        heat.race().line().at(distance),
    );
    heat.race_mut().place_car(
        id,
        Body::new(station.point(line.offset, 0.0), station.rotation(), speed),
        distance,
    );
}

/// The default rival, with some of its keys replaced.
fn rival(changes: &[(&str, f32)]) -> Rival {
    let usual = [
        ("look_ahead", 5.0),
        ("look_time", 0.36),
        ("lane_spread", 0.0),
        ("correction", 1.0),
        ("separation", 0.9),
        ("cornering", 0.8),
        ("braking", 0.7),
        ("daring", 1.0),
        ("drifting", 0.0),
        ("aggression", 0.0),
        ("mistakes", 0.0),
        ("least_throttle", 0.1),
        ("most_throttle", 1.0),
    ];
    let rows = usual.map(|(key, value)| {
        format!(
            "{key} = {}\n",
            changes
                .iter()
                .find(|change| change.0 == key)
                .map_or(value, |change| change.1)
        )
    });
    let text = format!("version = 1\n[[level]]\nname = \"test\"\n{}", rows.concat());
    Rival::new(
        RivalSpec::list_from_toml(text.as_bytes())
            .unwrap()
            .remove(0),
        0,
    )
}

#[test]
fn nose_against_a_wall_is_racing_again_within_five_seconds() {
    for yaw in [60.0, 90.0, 120.0, 170.0] {
        for driver in [rivals(1).remove(0), Box::new(OneButton::held())] {
            let mut heat = green(&straight(12.0), vec![driver]);
            put(heat.race_mut(), 300.0, [7.0, 0.0], yaw, 0.0);
            run(&mut heat, 5.0);
            let car = &heat.race().cars()[0];
            assert!(
                car.body().velocity.z > 10.0 && car.rescues() == 0,
                "{yaw}°: {:?}",
                car.body()
            );
        }
    }
}

#[test]
fn a_car_that_cannot_be_pushed_is_backed_away_from_and_passed() {
    let mut heat = green(&straight(12.0), vec![Box::new(Manual), rivals(1).remove(0)]);
    heat.race_mut()
        .set_spec(0, car(&[("body.mass", "20000")]).into());
    put(heat.race_mut(), 303.05, [0.0, 0.0], 90.0, 0.0);
    let station = heat.race().road().at(300.0);
    heat.race_mut().place_car(
        1,
        Body::new(station.position, station.rotation(), 0.0),
        300.0,
    );
    let reversed = (0..80).fold(false, |reversed, _| {
        run(&mut heat, 0.1);
        reversed | (heat.race().cars()[1].body().forward_speed() < -2.0)
    });
    let racer = &heat.race().cars()[1];
    assert!(
        reversed && racer.progress() > 310.0 && racer.rescues() == 0,
        "{reversed} {:?}",
        racer.place()
    );
}

#[test]
fn a_stopped_car_on_the_line_is_avoided_at_top_speed() {
    let top_speed = CarSpec::default().body().top_speed;
    for (track, from, to) in [
        (straight(12.0), 400.0, 600.0),
        (oval(), -220.0, 60.0),
        (oval(), 0.0, 290.0),
    ] {
        let mut heat = green(&track, vec![Box::new(Manual), rivals(1).remove(0)]);
        put_on_line(&mut heat, 0, to, 0.0);
        put_on_line(
            &mut heat,
            1,
            from,
            if from < 0.0 { 20.0 } else { top_speed },
        );
        assert!(!run(&mut heat, 14.0), "at {to} m");
        assert!(heat.race().cars()[1].progress() > to + 100.0);
    }
}

#[test]
fn a_slow_car_is_followed_where_there_is_no_room_and_passed_where_there_is() {
    for (width, passes) in [(4.0, false), (12.0, true)] {
        let mut heat = green(
            &straight(width),
            vec![Box::new(rival(&[("daring", 0.4)])), Box::new(rival(&[]))],
        );
        put_on_line(&mut heat, 0, 400.0, 20.0);
        put_on_line(&mut heat, 1, 250.0, 50.0);
        assert!(!run(&mut heat, 15.0), "{width} m");
        assert_eq!(heat.race().position(1) == 1, passes);
    }
}

#[test]
fn a_slipstream_lets_an_equal_car_catch_up() {
    let mut heat = green(&straight(12.0), vec![Box::new(rival(&[])); 2]);
    put_on_line(&mut heat, 0, 325.0, 50.0);
    put_on_line(&mut heat, 1, 300.0, 50.0);
    assert!(!run(&mut heat, 12.0));
    assert!(heat.race().cars()[0].progress() - heat.race().cars()[1].progress() < 12.0);
}

#[test]
fn an_aggressive_rival_covers_the_inside_with_one_move() {
    let moves = |aggression: f32| {
        let mut heat = green(
            &oval(),
            vec![
                Box::new(rival(&[("aggression", aggression), ("daring", 0.7)])),
                Box::new(rival(&[("daring", 0.73)])),
            ],
        );
        let corner = heat.race().profile(0).corners()[0];
        put_on_line(&mut heat, 0, corner.entry - 200.0, 35.0);
        put_on_line(&mut heat, 1, corner.entry - 220.0, 36.0);
        let mut inside = Vec::new();
        while heat.race().cars()[0].progress() < corner.entry - 50.0 {
            run(&mut heat, 0.1);
            let place = heat.race().cars()[0].place();
            inside.push(
                corner.side * (place.offset - heat.race().line().at(place.distance).offset) > 1.5,
            );
        }
        inside
            .windows(2)
            .skip(12)
            .filter(|pair| pair[0] != pair[1])
            .count()
    };
    assert_eq!([moves(0.0), moves(1.0)], [0, 1]);
}

#[test]
fn mistakes_cost_time_and_drifts_gain_it() {
    let time = |changes: &[(&str, f32)]| {
        finish(scenario::heat(
            &figure_of_eight(150.0),
            2,
            vec![Box::new(rival(changes))],
        ))
        .cars()[0]
            .finish_time()
            .unwrap()
    };
    let times = [
        time(&[("drifting", 1.0)]),
        time(&[]),
        time(&[("mistakes", 1.0)]),
    ];
    assert!(times.is_sorted_by(|a, b| 1.02 * a < *b), "{times:?}");
}

#[test]
fn catch_up_narrows_the_gap_either_way() {
    for daring in [0.5, 1.0] {
        let [plain, paced] = [
            rival(&[("daring", daring)]),
            rival(&[("daring", daring)]).catching_up_with(1),
        ]
        .map(|first| {
            let race = finish(scenario::heat(
                &figure_of_eight(150.0),
                6,
                vec![
                    Box::new(first),
                    Box::new(rival(&[("daring", 0.8), ("cornering", 0.65)])),
                ],
            ));
            (race.cars()[0].finish_time().unwrap() - race.cars()[1].finish_time().unwrap()).abs()
        });
        assert!(paced < 0.6 * plain, "{plain} s, {paced} s");
    }
}

#[test]
fn a_slow_start_is_not_being_stuck() {
    let mut heat = green(&straight(12.0), rivals(1));
    heat.race_mut().set_spec(
        0,
        car(&[("front.drive", "0.4"), ("rear.drive", "0.4")]).into(),
    );
    for _ in 0..600 {
        heat.step(&[]);
        assert_eq!(heat.race().cars()[0].vehicle().controls().brake, 0);
    }
}

#[test]
fn a_car_whose_drift_cannot_turn_it_is_never_asked_to() {
    let mut heat = scenario::heat(
        &figure_of_eight(150.0),
        1,
        vec![Box::new(switchback_sim::Thumb::tap())],
    );
    heat.race_mut()
        .set_spec(0, car(&[("drift.pull", "[0, 0]")]).into());
    let race = finish(heat);
    assert!(race.profile(0).corners().is_empty() && race.cars()[0].wall_hits() == 0);
}
