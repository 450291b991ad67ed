//! What each medal takes.

use switchback_content::{Disk, Entry, Medal, Mode, PaceLap, load_car, load_track};
use switchback_sim::{Driver, Gesture, Heat, OneButton, Thumb};

#[test]
fn holding_earns_bronze_and_each_better_medal_takes_more() {
    let (track, car) = (
        load_track(&Disk, "meadow-classic").unwrap(),
        load_car(&Disk, "comet").unwrap(),
    );
    let mut pace = PaceLap::new(&track, &car).unwrap();
    assert!(pace.run(usize::MAX));
    let mut entry = Entry::new(track);
    entry.mode = Mode::TimeTrial;
    let earned = |driver: Box<dyn Driver>| {
        let mut heat = Heat::new(entry.race().unwrap(), vec![driver]);
        while !heat.race().is_over() {
            heat.step(&[]);
        }
        pace.medals()
            .unwrap()
            .earned(entry.laps, heat.race().cars()[0].finish_time().unwrap())
    };
    assert_eq!(earned(Box::new(OneButton::held())), Some(Medal::Bronze));
    for (thumb, medal) in [
        (Thumb::ace().with_patience(None), Medal::Silver),
        (
            Thumb::ace().with_gestures(&[Gesture::Launch, Gesture::Drift]),
            Medal::Silver,
        ),
        (Thumb::ace().with_error(0.035, 0.0, 0), Medal::Gold),
        (Thumb::ace(), Medal::Ace),
    ] {
        assert_eq!(earned(Box::new(thumb.clone())), Some(medal), "{thumb:?}");
    }
}
