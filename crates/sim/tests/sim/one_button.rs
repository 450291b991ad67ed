//! The one button as a throttle.

use switchback_sim::scenario;
use switchback_sim::{CarSpec, Controls, Cue, Heat, OneButton, TICK};
use switchback_track::{Layout, Point, Track};

/// A long straight that climbs by `grade`, a half circle of 45 m, and a straight back.
pub fn hairpin(grade: f64) -> Track {
    let out = (0..16).map(|i| (f64::from(i) * 25.0 - 400.0, 0.0));
    let angles = (0..=8).map(|i| f64::from(i) * std::f64::consts::PI / 8.0);
    let turn = angles.map(|a| (45.0 * libm::sin(a), 45.0 * (1.0 - libm::cos(a))));
    let back = (1..12).map(|i| (f64::from(i) * -25.0, 90.0));
    let points = out
        .chain(turn)
        .chain(back)
        .map(|(x, z)| Point::new(x, grade * x, z));
    Track::new(Layout::open(points)).unwrap()
}

fn standing(track: &Track) -> Heat {
    let mut heat = scenario::heat(track, 1, vec![Box::new(OneButton::new())]);
    // It waits until a launch can no longer be tried.
    thumb(&mut heat, false, 3.5);
    heat
}

fn thumb(heat: &mut Heat, down: bool, seconds: f32) -> Controls {
    for _ in 0..(seconds / TICK).round() as u32 {
        heat.step(&[Controls::new(f32::from(down), 0.0, 0.0)]);
    }
    heat.race().cars()[0].vehicle().controls()
}

#[test]
fn a_press_bites_at_once_and_builds_and_a_release_fades_and_brakes() {
    let tuning = CarSpec::default().one_button().clone();
    let mut heat = standing(&hairpin(0.0));
    let near = |a: f32, b: f32| (a - b).abs() < 0.03;
    let halfway = (tuning.least_throttle + tuning.most_throttle) / 2.0;

    assert!(near(
        thumb(&mut heat, true, TICK).throttle_fraction(),
        tuning.least_throttle
    ));
    assert!(near(
        thumb(&mut heat, true, tuning.build_time / 2.0).throttle_fraction(),
        halfway
    ));
    assert!(near(
        thumb(&mut heat, true, 2.0).throttle_fraction(),
        tuning.most_throttle
    ));

    // A lift that may yet be a blip takes nothing away.
    let blip = thumb(&mut heat, false, Cue::LEAST_LIFT - TICK);
    assert!(near(blip.throttle_fraction(), tuning.most_throttle));
    let fading = thumb(&mut heat, false, tuning.fade_time / 2.0);
    assert!(near(fading.throttle_fraction(), tuning.most_throttle / 2.0) && fading.brake == 0);
    let idle = thumb(&mut heat, false, tuning.fade_time);
    assert!(near(idle.brake_fraction(), tuning.idle_brake) && idle.throttle == 0);
}

#[test]
fn the_idle_brake_stops_the_car_and_never_sends_it_backwards_even_uphill() {
    for (grade, pressed) in [(0.0, 3.0), (0.15, 3.0), (-0.15, 3.0), (0.0, 0.1)] {
        let mut heat = standing(&hairpin(grade));
        thumb(&mut heat, true, pressed);
        for _ in 0..1200 {
            thumb(&mut heat, false, TICK);
            assert!(
                heat.race().cars()[0].body().forward_speed() > -0.05,
                "grade {grade}"
            );
        }
        let car = &heat.race().cars()[0];
        assert!(
            car.body().speed() < 0.01 && car.rescues() == 0,
            "grade {grade}"
        );
    }
}
