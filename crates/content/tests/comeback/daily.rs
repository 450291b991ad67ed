use super::Drive;
use std::collections::BTreeSet;
use switchback_content::Memory;
use switchback_content::daily::{self, Daily, Twist};
use switchback_content::link::{Evidence, Link, Mark};
use switchback_content::rules::Day;
use switchback_content::saves::{Dailies, DayResult};
use switchback_sim::{OneButton, Thumb};

fn day(date: &str) -> Day {
    date.parse().unwrap()
}

#[test]
fn a_day_turns_at_midnight_in_utc_and_only_a_real_date_is_one() {
    assert_eq!(
        [1_835_481_599, 1_835_481_600].map(Day::of),
        [day("2028-02-29"), day(" 2028/3/1 ")]
    );
    assert_eq!(day("2027-01-04").weekday(), 0);
    assert_eq!(
        (Day::of(u64::MAX).plus(1), Day::of(0).plus(-1)),
        (day("9999-12-31"), day("1970-01-01"))
    );
    for text in [
        "",
        "2027-02-29",
        "01-02-2027",
        "2027-13-01",
        "1969-12-31",
        "2027-01-01-01",
        "2027-1-257",
    ] {
        assert!(text.parse::<Day>().is_err(), "{text}");
    }
}

#[test]
fn each_day_of_a_week_has_its_own_road_and_twist_and_goes_in_a_link() {
    let mut seen = BTreeSet::new();
    for day in (0..7).map(|offset| day("2027-03-01").plus(offset)) {
        let daily = Daily::of(day).unwrap();
        assert!(seen.insert(Twist::of(day).name()));
        let held = Drive::of(&daily.entry, OneButton::held());
        assert_eq!(
            (
                held.time(),
                held.heat.race().cars()[daily.entry.player()].rescues()
            ),
            (daily.held_time, 0)
        );
        assert_eq!(
            daily::squares(&daily::grades(held.heat.race(), &held.logbook)),
            "🟥".repeat(8)
        );

        let timed = Drive::of(&daily.entry, Thumb::ace());
        assert!(
            timed.time() < held.time()
                && daily::grades(timed.heat.race(), &timed.logbook).contains(&3)
        );
        let link: Link = Link::challenge(&daily.entry, Mark::of(&timed.replay))
            .with_run(&timed.replay)
            .to_string()
            .parse()
            .unwrap();
        let entry = link.entry(&Memory::default(), &daily.entry).unwrap();
        assert!(
            matches!(link.verify(&entry), Ok(Evidence::Verified(ghost)) if ghost.is_for(&daily.entry)),
            "{day}"
        );
    }
}

#[test]
fn a_streak_outlasts_a_clock_that_is_set_back_or_forward_but_not_a_day_off() {
    let mut dailies = Dailies::default();
    let mut race = |date: &str, on_the_day: bool| {
        dailies.note(
            day(date),
            DayResult {
                seconds: 60.0,
                medal: None,
                grades: Vec::new(),
                on_the_day,
            },
        );
        dailies.clone()
    };
    ["2027-02-27", "2027-02-28"]
        .into_iter()
        .for_each(|date| drop(race(date, true)));
    let three = race("2027-03-01", true);
    let streaks = [
        "2027-03-01",
        "2027-03-02",
        "2027-03-03",
        "2027-02-27",
        "2001-01-01",
    ]
    .map(|today| three.streak(day(today)));
    assert_eq!(streaks, [3, 3, 0, 3, 3]);
    // It was raced with the clock wrong, both ways, and a day was caught up on.
    race("2001-01-01", true);
    race("2031-06-06", true);
    race("2027-02-26", false);
    race("2027-03-01", false);
    let four = race("2027-03-02", true);
    assert_eq!((four.streak(day("2027-03-02")), four.best_streak()), (4, 4));
}
