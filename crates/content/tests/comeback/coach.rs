use super::{Drive, two_laps};
use switchback_content::coach::{self, Advice, Coach, Fault};
use switchback_content::{AceDrive, Entry, Mode, PaceLap};
use switchback_sim::{Driver, Gesture, OneButton, PlannedPress, Thumb};

fn study(entry: &Entry, driver: impl Driver + 'static) -> (Drive, Option<Advice>) {
    let drive = Drive::of(entry, driver);
    let mut coach = Coach::new(entry, drive.heat.race(), &drive.logbook).unwrap();
    while !coach.run(1000) {
        assert_eq!(coach.advice(), None);
    }
    (drive, coach.advice())
}

#[test]
fn the_coach_names_the_one_fault_that_a_thumb_has_and_what_it_costs() {
    let entry = two_laps("coaster", Mode::TimeTrial);
    let (best, advice) = study(&entry, Thumb::ace());
    assert_eq!(advice, None);
    let corner = best
        .logbook
        .presses
        .iter()
        .find(|press| press.gesture == Gesture::Drift)
        .unwrap()
        .progress;
    let lap = entry.track.road().length();
    let fluffed = [corner, corner + lap].map(|progress| PlannedPress {
        gesture: Gesture::Drift,
        progress,
        error: None,
    });
    let flawed: [(Thumb, &dyn Fn(Fault) -> bool); 4] = [
        (Thumb::ace().with_error(0.07, 0.0, 0), &|fault| {
            matches!(fault, Fault::Habit(0.065..0.075))
        }),
        (Thumb::ace().with_patience(None), &|fault| {
            fault == Fault::Hoards
        }),
        (
            Thumb::ace().with_gestures(&[Gesture::Launch, Gesture::Drift, Gesture::Landing]),
            &|fault| fault == Fault::Skips(Gesture::Gear),
        ),
        (
            Thumb::ace().with_plan(&fluffed),
            &|fault| matches!(fault, Fault::Mark(Gesture::Drift, at) if (at - corner).abs() < 1.0),
        ),
    ];
    for (thumb, is_its_fault) in flawed {
        let (drive, advice) = study(&entry, thumb);
        let (advice, cost) = (advice.unwrap(), drive.time() - best.time());
        assert!(
            is_its_fault(advice.fault) && (advice.gain - cost).abs() < 0.3 * cost,
            "{advice:?} for {cost:.2} s"
        );
    }
}

#[test]
fn someone_who_only_holds_is_told_to_drift_and_has_no_habit() {
    let (drive, advice) = study(&two_laps("meadow", Mode::Circuit), OneButton::held());
    assert_eq!(
        (advice.unwrap().fault, coach::habit(&drive.logbook)),
        (Fault::Skips(Gesture::Drift), None)
    );
}

#[test]
fn a_medals_ghost_finishes_on_its_time_and_the_losses_to_it_add_up_to_the_gap() {
    let entry = two_laps("dunes", Mode::TimeTrial);
    let (mut pace, mut ace) = (PaceLap::of(&entry).unwrap(), AceDrive::new(&entry).unwrap());
    assert!(pace.run(usize::MAX) && ace.run(usize::MAX));
    let held = Drive::of(&entry, OneButton::held());
    let race = held.heat.race();
    assert_eq!(
        pace.medals()
            .unwrap()
            .next(2, Some(held.time()))
            .unwrap()
            .0
            .name(),
        "silver"
    );
    for (_, seconds) in pace.medals().unwrap().times(2) {
        let ghost = ace.ghost(seconds).unwrap();
        assert!(
            (ghost.recording().time_at(race.finish_distance()).unwrap() - seconds).abs() < 0.02
        );
        let lost: f64 = coach::losses(race, held.replay.recording(), ghost.recording())
            .iter()
            .map(|loss| loss.seconds)
            .sum();
        assert!((lost - (held.time() - seconds)).abs() < 1e-6);
    }
}
