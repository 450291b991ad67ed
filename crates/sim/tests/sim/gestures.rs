//! Timed presses, blips and the boost meter.

use crate::one_button::hairpin;
use switchback_sim::scenario::{self, figure_of_eight};
use switchback_sim::{
    Blip, Controls, Cue, Driver, EventKind, Gesture, Heat, Manual, Meter, OneButton, Race, TICK,
    Thumb, Timing, Verdict,
};
use switchback_track::{Layout, Point, Track};

/// A drive, with each of its events and the race time of that.
struct Drive {
    time: f64,
    events: Vec<(f64, EventKind)>,
    race: Race,
}

impl Drive {
    fn of(
        track: &Track,
        driver: impl Driver + 'static,
        mut input: impl FnMut(&Race) -> Controls,
    ) -> Self {
        let (mut heat, mut events) = (scenario::heat(track, 2, vec![Box::new(driver)]), Vec::new());
        while !heat.race().is_over() {
            let time = heat.race().time();
            heat.step(&[input(heat.race())]);
            events.extend(heat.race().events().iter().map(|event| (time, event.kind)));
        }
        let race = heat.race().clone();
        Self {
            time: race.cars()[0].finish_time().unwrap(),
            events,
            race,
        }
    }

    fn by(track: &Track, driver: impl Driver + 'static) -> Self {
        Self::of(track, driver, |_| Controls::default())
    }

    fn verdicts(&self, gesture: Gesture) -> Vec<Verdict> {
        let all = self.events.iter().filter_map(|event| match event.1 {
            EventKind::Judged(verdict) => Some(verdict),
            _ => None,
        });
        all.filter(|verdict| verdict.gesture == gesture).collect()
    }

    fn blips(&self) -> Vec<Blip> {
        let blip = |event: &(f64, EventKind)| match event.1 {
            EventKind::Blip(blip, _) => Some(blip),
            _ => None,
        };
        self.events.iter().filter_map(blip).collect()
    }
}

/// Drives the hairpin with the button up between pairs of times, in seconds after its mark. The
/// button reaches the race `lag` ticks late.
fn corner(lifts: &[(f32, f32)], lag: u8) -> Drive {
    Drive::of(&hairpin(0.0), OneButton::new(), |race| {
        let (car, mark) = (&race.cars()[0], race.profile(0).corners()[0].mark);
        let after =
            (car.place().distance - mark) as f32 / car.body().speed() - f32::from(lag) * TICK;
        let is_up = lifts.iter().any(|&(up, down)| (up..down).contains(&after));
        Controls::button(!is_up).with_lag(lag)
    })
}

#[test]
fn a_drift_is_judged_by_its_error_and_gains_less_on_both_sides() {
    let held = corner(&[], 0);
    assert!(held.verdicts(Gesture::Drift).is_empty());
    for side in [-1.0, 1.0] {
        let drives = [0.0, 0.08, 0.16, 0.24].map(|error: f32| {
            let drive = corner(&[(side * error - 0.45, side * error)], 0);
            let [verdict] = drive.verdicts(Gesture::Drift)[..] else {
                panic!("one press is one try")
            };
            assert!((verdict.error - side * error).abs() < 0.015, "{verdict:?}");
            let word = if side < 0.0 {
                Timing::Early
            } else {
                Timing::Late
            };
            assert_eq!(
                verdict.timing(),
                if error == 0.0 { Timing::Perfect } else { word }
            );
            (drive.time, -verdict.gained)
        });
        assert!(
            drives.is_sorted_by(|a, b| a.0 < b.0 && a.1 < b.1),
            "{drives:?}"
        );
        assert!(drives[0].0 < held.time - 0.5);
    }
}

#[test]
fn a_press_that_is_far_too_early_spends_the_try_but_a_blip_does_not() {
    let spent = corner(&[(-0.95, -0.65), (-0.4, 0.0)], 0).verdicts(Gesture::Drift);
    assert!(matches!(spent[..], [verdict] if verdict.quality() == 0.0));

    let blipped = corner(&[(-0.7, -0.6), (-0.4, 0.0)], 0);
    assert_eq!(blipped.blips(), [Blip::Empty]);
    assert_eq!(
        blipped.verdicts(Gesture::Drift)[0].timing(),
        Timing::Perfect
    );

    let hurried = corner(&[(-0.1, 0.0)], 0);
    assert_eq!(hurried.blips(), [Blip::ShortLift]);
    assert!(hurried.verdicts(Gesture::Drift).is_empty());
}

#[test]
fn a_press_that_arrives_late_is_judged_as_of_when_it_was_made() {
    // The last is later than any press could otherwise be.
    for lag in [6, 24, 40] {
        let verdict = corner(&[(-0.45, 0.0)], lag).verdicts(Gesture::Drift)[0];
        assert!(verdict.error.abs() < 0.03, "{lag}: {verdict:?}");
    }
}

#[test]
fn a_launch_is_better_the_nearer_it_is_to_the_green_light_with_either_controls() {
    for one_button in [true, false] {
        let metres = |press: f64| {
            let driver: Box<dyn Driver> = if one_button {
                Box::new(OneButton::new())
            } else {
                Box::new(Manual)
            };
            let mut heat = scenario::heat(&hairpin(0.0), 1, vec![driver]);
            while heat.race().time() < 3.0 {
                heat.step(&[Controls::new(
                    (heat.race().time() >= press).into(),
                    0.0,
                    0.0,
                )]);
            }
            heat.race().cars()[0].progress()
        };
        assert!(
            [-3.0, -0.2, -0.1, -0.04, 0.0]
                .map(metres)
                .is_sorted_by(|a, b| a < b)
        );
        assert!(
            [0.3, 0.2, 0.1, 0.04, 0.0]
                .map(metres)
                .is_sorted_by(|a, b| a < b)
        );
    }
}

#[test]
fn a_landing_is_due_as_the_wheels_touch() {
    let mut points =
        Vec::from([0.0, 150.0, 180.0, 205.0, 260.0, 500.0].map(|z| Point::new(0.0, 0.0, z)));
    (points[2].position.y, points[2].gap) = (3.0, true);
    let drive = Drive::by(&Track::new(Layout::open(points)).unwrap(), Thumb::ace());
    let time_of = |is_it: &dyn Fn(EventKind) -> bool| {
        drive.events.iter().find(|event| is_it(event.1)).unwrap().0
    };
    let touchdown = time_of(&|kind| matches!(kind, EventKind::Landing(speed) if speed > 3.0));
    let press =
        time_of(&|kind| matches!(kind, EventKind::Judged(own) if own.gesture == Gesture::Landing));
    assert!((press - touchdown).abs() < 0.03, "{press} {touchdown}");
}

#[test]
fn ace_has_only_the_button_and_changes_it_at_most_every_80_ms() {
    let thumb = Thumb::ace().with_error(0.0, 0.15, 1);
    let mut heat = scenario::heat(&figure_of_eight(150.0), 2, vec![Box::new(thumb)]);
    let (mut was_down, mut changes) = (false, Vec::new());
    while !heat.race().is_over() {
        heat.step(&[]);
        let is_down = heat.controls()[0].throttle > 0;
        assert_eq!(heat.controls()[0], Controls::button(is_down));
        changes.extend(
            (std::mem::replace(&mut was_down, is_down) != is_down).then(|| heat.race().time()),
        );
    }
    assert!(changes.len() > 30 && changes.windows(2).all(|pair| pair[1] - pair[0] >= 0.08));
}

#[test]
fn a_streak_counts_good_presses_and_ends_at_a_mark_that_is_let_go_by() {
    let track = figure_of_eight(150.0);
    let (ace, tap) = (
        Drive::by(&track, Thumb::ace()),
        Drive::by(&track, Thumb::tap()),
    );
    let (tally, meter) = (ace.race.cars()[0].tally(), ace.race.cars()[0].meter());
    assert!(tally.boosts > 3 && tally.perfects == tally.gestures - tally.boosts);
    assert_eq!(meter.streak(), tally.perfects);
    let drifts = tap.verdicts(Gesture::Drift);
    assert!(drifts.last().unwrap().streak < drifts.len() as u32 / 2);
    assert_eq!(tap.race.cars()[0].meter().level(), Meter::FULL);
}

#[test]
fn the_gains_that_are_shown_add_up_to_about_the_time_that_is_saved() {
    let track = figure_of_eight(150.0);
    let (ace, hold) = (
        Drive::by(&track, Thumb::ace()),
        Drive::by(&track, OneButton::held()),
    );
    let ratio = f64::from(ace.race.cars()[0].tally().gained) / (hold.time - ace.time);
    assert!((0.65..1.35).contains(&ratio), "{ratio}");
}

#[test]
fn a_boost_that_fires_by_itself_is_nearly_as_good_as_a_flick() {
    let track = figure_of_eight(150.0);
    let mut thumb = Thumb::ace().with_patience(None);
    let unspent = Drive::by(&track, thumb.clone()).time;
    let automatic = Drive::of(&track, OneButton::new(), |race| {
        thumb
            .drive(race, 0, Controls::default())
            .with_auto_boost(true)
    });
    assert!(
        automatic.time < 0.98 * unspent
            && automatic.time < 1.01 * Drive::by(&track, Thumb::ace()).time
    );
}

#[test]
fn full_controls_time_a_mark_with_the_boost_button_and_spend_with_it_anywhere_else() {
    let straight =
        Track::new(Layout::open([0.0, 3000.0].map(|z| Point::new(0.0, 0.0, z)))).unwrap();
    let drive = Drive::of(&straight, Manual, |race| {
        let car = &race.cars()[0];
        let seconds = car.cue().map_or(f32::MAX, |cue| cue.seconds);
        let is_due =
            seconds < TICK / 2.0 || (seconds > Cue::EARLIEST && car.meter().level() >= 1.0);
        Controls::new(1.0, 0.0, 0.0).with_boost(is_due && !car.asked().boost)
    });
    let gears = drive.verdicts(Gesture::Gear);
    assert!(gears.len() > 6 && gears.iter().all(|gear| gear.timing() == Timing::Perfect));
    let blips = drive.blips();
    assert!(
        blips.len() > 1 && blips.iter().all(|&blip| blip == Blip::Boost),
        "{blips:?}"
    );
}

#[test]
fn a_mark_is_offered_once_however_often_it_is_crossed() {
    let mut heat: Heat = scenario::heat(&hairpin(0.0), 1, vec![Box::new(Thumb::ace())]);
    while heat.race().time() < 1.0 {
        heat.step(&[]);
    }
    let (body, distance) = (
        *heat.race().cars()[0].body(),
        heat.race().cars()[0].progress(),
    );
    let mut gestures = Vec::new();
    for _ in 0..3 {
        while heat.race().cars()[0].progress() < 350.0 {
            heat.step(&[]);
        }
        gestures.push(heat.race().cars()[0].tally().perfects);
        heat.race_mut().place_car(0, body, distance);
        heat.step(&[]);
    }
    assert!(
        gestures[0] > 1 && gestures == [gestures[0]; 3],
        "{gestures:?}"
    );
}

#[test]
fn leaning_on_the_barriers_is_far_slower_than_steering() {
    let track = figure_of_eight(150.0);
    let scraping = Drive::of(&track, Manual, |_| Controls::new(1.0, 0.0, 0.0));
    assert!(scraping.time > 1.5 * Drive::by(&track, OneButton::held()).time);
}

#[test]
fn a_gesture_that_is_not_offered_is_never_judged_and_ends_no_streak() {
    let mut thumb = Thumb::ace();
    let drive = Drive::of(&figure_of_eight(150.0), OneButton::new(), |race| {
        thumb
            .drive(race, 0, Controls::default())
            .without(Gesture::Gear)
    });
    let car = &drive.race.cars()[0];
    assert!(drive.verdicts(Gesture::Gear).is_empty() && drive.verdicts(Gesture::Drift).len() > 4);
    assert_eq!(car.meter().streak(), car.tally().perfects);
}
