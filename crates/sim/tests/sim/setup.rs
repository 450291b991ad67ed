//! Sets races up, and moves their cars about.

use switchback_sim::scenario;
use switchback_sim::{Body, CarSpec, Controls, Driver, Heat, Manual, Race, TICK};
use switchback_track::glam::Quat;
use switchback_track::{Layout, Point, Track};

pub fn oval() -> Track {
    let corners = [
        (0.0, 0.0),
        (100.0, 0.0),
        (200.0, 0.0),
        (260.0, 80.0),
        (200.0, 160.0),
        (-200.0, 160.0),
        (-260.0, 80.0),
        (-200.0, 0.0),
        (-100.0, 0.0),
    ];
    Track::new(Layout::closed(corners.map(|(x, z)| Point::new(x, 0.0, z)))).unwrap()
}

/// Manual cars, at the green light.
pub fn started(track: &Track, cars: usize) -> Race {
    let manual = (0..cars).map(|_| Box::new(Manual) as Box<dyn Driver>);
    let mut race = scenario::heat(track, 3, manual.collect()).race().clone();
    // It waits until a launch can no longer be tried.
    run(&mut race, Controls::default(), 3.3);
    race
}

pub fn run(race: &mut Race, controls: Controls, seconds: f32) {
    for _ in 0..(seconds / TICK).round() as u32 {
        race.step(&[controls]);
    }
}

/// Puts car 0 at a place, heading `yaw` degrees left of the road.
pub fn put(race: &mut Race, distance: f64, [offset, height]: [f32; 2], yaw: f32, speed: f32) {
    let station = race.road().at(distance);
    let rotation = station.rotation() * Quat::from_rotation_y(yaw.to_radians());
    race.place_car(
        0,
        Body::new(station.point(offset, height), rotation, speed),
        distance,
    );
}

pub fn finish(mut heat: Heat) -> Race {
    while !heat.race().is_over() {
        heat.step(&[]);
    }
    heat.race().clone()
}

/// The reference car's file, with the value of each `table.key` replaced.
pub fn car_file(changes: &[(&str, String)]) -> String {
    let mut table = "";
    let line = |line: &'static str| {
        table = line
            .strip_prefix('[')
            .map_or(table, |rest| rest.trim_end_matches(']'));
        let key = line.split(' ').next().unwrap();
        match changes
            .iter()
            .find(|change| change.0 == format!("{table}.{key}"))
        {
            Some((_, value)) => format!("{key} = {value}\n"),
            None => format!("{line}\n"),
        }
    };
    scenario::CAR.lines().map(line).collect()
}

pub fn car(changes: &[(&str, &str)]) -> CarSpec {
    let changes: Vec<_> = changes
        .iter()
        .map(|&(key, value)| (key, value.to_owned()))
        .collect();
    CarSpec::from_toml(car_file(&changes).as_bytes()).unwrap()
}

/// A straight with a vertical loop of 11 m radius, 200 m along it.
pub fn looping() -> Track {
    let straight = |xs: [f64; 4], z: f64| xs.map(|x| Point::new(x, 0.0, z));
    let round = (0..=12).map(|step| {
        let (fraction, angle) = (
            f64::from(step) / 12.0,
            std::f64::consts::TAU * f64::from(step) / 12.0,
        );
        Point::new(
            11.0 * libm::sin(angle),
            11.0 - 11.0 * libm::cos(angle),
            16.0 * fraction,
        )
    });
    let before = straight([-200.0, -100.0, -40.0, -14.0], 0.0);
    let after = straight([14.0, 40.0, 100.0, 300.0], 16.0);
    Track::new(Layout::open(before.into_iter().chain(round).chain(after))).unwrap()
}
