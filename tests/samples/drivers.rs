//! The levels and the thumbs, on every circuit and built-in track.

use crate::{circuits, finished, imported};
use switchback_content::{Disk, Entry, all_track_names, load_car, load_track};
use switchback_sim::{Car, Controls, Driver, OneButton, Thumb};
use switchback_track::Track;

fn tracks() -> Vec<Track> {
    let real = circuits().into_iter().map(|path| imported(&path));
    real.chain(
        all_track_names()
            .into_iter()
            .map(|name| load_track(&Disk, name).unwrap()),
    )
    .collect()
}

/// Whether a race on it turns partly on the moment at which a car comes to a hazard.
fn is_timed(track: &Track) -> bool {
    let mut hazards = track.layout().hazards.iter();
    hazards.any(|hazard| hazard.kind.is_moving())
}

fn is_oval(track: &Track) -> bool {
    track.road().min_radius().unwrap() > 120.0
}

fn entry(track: &Track, drivers: &[&str]) -> Entry {
    let mut entry = Entry::new(track.clone());
    (entry.cars, entry.laps, entry.garage) =
        (drivers.len(), 2, vec![load_car(&Disk, "comet").unwrap()]);
    entry.drivers = drivers.iter().map(|name| name.parse().unwrap()).collect();
    entry
}

fn alone(track: &Track, driver: &str) -> Car {
    finished(&entry(track, &[driver])).cars()[0].clone()
}

/// The time of a driver whose button is down when `thumb` says so of the race time.
fn thumbed(track: &Track, driver: impl Driver + 'static, thumb: impl Fn(f64) -> bool) -> f64 {
    let mut heat = entry(track, &["hold"]).heat().unwrap();
    heat.drivers_mut()[0] = Box::new(driver);
    while !heat.race().is_over() {
        heat.step(&[Controls::new(
            thumb(heat.race().time() + 3.0).into(),
            0.0,
            0.0,
        )]);
    }
    heat.race().cars()[0].finish_time().unwrap()
}

fn mean(name: &str, ratios: impl Iterator<Item = f64>) -> f64 {
    let ratios: Vec<f64> = ratios.collect();
    let mean = ratios.iter().sum::<f64>() / ratios.len() as f64;
    println!("{name}: {mean:.3}");
    mean
}

#[test]
#[ignore = "needs the samples folder"]
fn the_levels_finish_in_order_and_an_expert_touches_no_wall() {
    let mut gaps = Vec::new();
    for track in tracks() {
        let cars = ["expert", "hard", "medium", "easy"].map(|level| alone(&track, level));
        let times = cars.each_ref().map(|car| car.finish_time().unwrap());
        assert!(
            times.is_sorted() && cars[0].wall_hits() == 0,
            "{}: {times:?}",
            track.name()
        );
        let together = finished(&entry(&track, &["expert", "hard", "medium", "easy"]));
        let order = together.standings();
        let is_in_order =
            order == [0, 1, 2, 3] || is_timed(&track) && [order[0], order[3]] == [0, 3];
        assert!(is_in_order, "{}: {order:?}", track.name());
        gaps.extend((!is_oval(&track)).then_some(times.map(|time| time / times[0])));
    }
    let [_, _, easy] = [(1, "hard"), (2, "medium"), (3, "easy")].map(|(level, name)| {
        mean(
            &format!("{name} / expert"),
            gaps.iter().map(|gaps| gaps[level]),
        )
    });
    assert!((1.22..1.32).contains(&easy));
}

#[test]
#[ignore = "needs the samples folder"]
fn an_expert_wins_from_behind_seven_easy_cars() {
    for track in circuits()
        .iter()
        .map(|path| imported(path))
        .filter(|track| !is_oval(track))
    {
        assert_eq!(
            finished(&entry(&track, &[&["easy"; 7][..], &["expert"]].concat())).position(7),
            1,
            "{}",
            track.name()
        );
    }
}

#[test]
#[ignore = "needs the samples folder"]
fn timing_wins_and_mashing_does_not() {
    let tracks = tracks();
    let times = |driver: &str| -> Vec<f64> {
        let cars = tracks.iter().map(|track| alone(track, driver));
        cars.inspect(|car| assert_eq!(car.rescues(), 0))
            .map(|car| car.finish_time().unwrap())
            .collect()
    };
    let [hold, tap, ace, expert, easy] = ["hold", "tap", "ace", "expert", "easy"].map(times);
    let against = |name: &str, ours: &[f64], theirs: &[f64]| {
        mean(name, ours.iter().zip(theirs).map(|(a, b)| a / b))
    };
    let gain = 1.0 - against("ace / hold", &ace, &hold);
    assert!(gain >= 0.15 && against("ace / expert", &ace, &expert) <= 1.0);
    assert!(against("tap / hold", &tap, &hold) < 0.95);
    assert!(against("hold / easy", &hold, &easy) < 1.0);
    // Holding takes no side road and times no hazard, and `easy` does both.
    for ((track, hold), easy) in tracks.iter().zip(&hold).zip(&easy) {
        let has_choices = is_timed(track) || !track.road().forks().is_empty();
        assert!(hold < easy || has_choices, "{}", track.name());
    }

    let shaky: Vec<f64> = tracks
        .iter()
        .map(|track| thumbed(track, Thumb::ace().with_error(0.0, 0.08, 1), |_| false))
        .collect();
    assert!(1.0 - against("ace with jitter / hold", &shaky, &hold) >= gain / 2.0);
    for (period, up) in [
        (0.3, 0.15),
        (0.6, 0.25),
        (1.0, 0.25),
        (1.4, 0.25),
        (2.0, 0.25),
        (4.0, 0.25),
    ] {
        let mashed: Vec<f64> = tracks
            .iter()
            .map(|track| thumbed(track, OneButton::new(), |time| time % period > up))
            .collect();
        assert!(
            against(
                &format!("up {up} s in every {period} / hold"),
                &mashed,
                &hold
            ) > 1.0
        );
    }
}
