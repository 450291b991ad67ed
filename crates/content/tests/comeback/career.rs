use super::{Drive, two_laps};
use std::collections::BTreeSet;
use switchback_content::career::{Attempt, CareerEvent, CosmeticKind, Duel, Mood, Reward, Trial};
use switchback_content::rules::{Cup, CupRun, Series};
use switchback_content::saves::{Career, CupRace, Progress, Record};
use switchback_content::{
    CarFile, Class, Entry, Memory, Mode, Presses, load_car, load_track, track_names,
};
use switchback_sim::{Branch, Driver, OneButton, Thumb};

fn comet() -> CarFile {
    load_car(&Memory::default(), "comet").unwrap()
}

fn attempt(career: &Career, event: CareerEvent, driver: impl Driver + 'static) -> (Attempt, f64) {
    let entry = event.entry(&Memory::default(), career, &comet()).unwrap();
    let drive = Drive::of(&entry, driver);
    (
        Attempt::of(event, drive.heat.race(), entry.player(), &drive.logbook),
        drive.time(),
    )
}

#[test]
fn each_trial_is_short_and_gives_a_good_thumb_three_stars_and_a_held_button_at_most_one() {
    let mut faults = Vec::new();
    for trial in Trial::ALL {
        let (career, event) = (Career::default(), CareerEvent::Trial(trial));
        let (held, slow) = attempt(&career, event, OneButton::held());
        let (timed, quick) = attempt(
            &career,
            event,
            Thumb::ace()
                .with_error(0.0, 0.02, 1)
                .with_branch(Branch::Side(0)),
        );
        let held_stars = held.stars.iter().filter(|&&star| star).count();
        if !(10.0..=20.0).contains(&quick)
            || slow > 20.0
            || timed.stars != [true; 3]
            || held_stars > 1
        {
            faults.push(format!(
                "{}: {quick:.2} s for {:?}, and {slow:.2} s for {:?}",
                trial.name, timed.stars, held.stars
            ));
        }
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn a_timed_goal_is_met_only_within_its_milliseconds() {
    let event = CareerEvent::Trial(&Trial::ALL[0]);
    for (late, stars) in [
        (0.025, [true; 3]),
        (-0.06, [true, true, false]),
        (0.12, [true, false, false]),
        (0.2, [false; 3]),
    ] {
        let thumb = Thumb::ace().with_error(late, 0.0, 0);
        assert_eq!(
            attempt(&Career::default(), event, thumb).0.stars,
            stars,
            "{late}"
        );
    }
}

#[test]
fn each_class_is_quicker_and_a_mirror_image_is_as_long_and_turns_the_other_way() {
    for name in track_names() {
        let [plain, mirrored] = ["", "-mirror"]
            .map(|end| load_track(&Memory::default(), &format!("{name}{end}")).unwrap());
        assert!(
            (plain.road().length() - mirrored.road().length()).abs() < 0.01,
            "{name}"
        );
        for distance in plain.road().distances(40.0) {
            let [one, other] = [&plain, &mirrored].map(|track| track.road().at(distance));
            assert!(
                (one.curvature + other.curvature).abs() < 1e-3
                    && (one.up.x + other.up.x).abs() < 0.01,
                "{name} at {distance}"
            );
        }
    }
    let times = Class::ALL.iter().map(|&class| {
        let mut entry = two_laps("eight-mirror", Mode::TimeTrial);
        entry.class = class;
        let drive = Drive::of(&entry, Thumb::ace());
        assert_eq!(drive.replay.non_stock(), []);
        drive.time()
    });
    assert!(times.is_sorted_by(|slower, quicker| *quicker < 0.97 * slower));
}

#[test]
fn the_grid_follows_the_table_and_each_rival_keeps_a_name_and_a_car() {
    let (files, cup) = (Memory::default(), &Cup::ALL[1]);
    let entrants = |entry: &Entry| {
        Vec::from_iter((0..8).map(|slot| (entry.skill(slot).name().to_owned(), entry.car(slot))))
    };
    let mut run = CupRun::new(cup);
    let first = run.entry(&files).unwrap();
    assert_eq!(first.player(), 7);
    let order = [2, 7, 0, 1, 6, 5, 4, 3];
    run.score(&run.entrants(&order));
    let second = run.entry(&files).unwrap();
    assert_eq!(second.player(), 1);
    assert_eq!(
        entrants(&second),
        order.map(|slot| entrants(&first)[slot].clone())
    );
    // The car on pole is the entrant who won, whatever its id was then.
    assert_eq!(run.entrants(&[0, 1]), [2, 7]);

    let seeds = || {
        Progress::load(&files)
            .unwrap()
            .run(cup)
            .entry(&files)
            .unwrap()
            .seed
    };
    let mut seen = BTreeSet::new();
    for _ in 0..2 * Cup::ROUNDS {
        assert!(seen.insert(seeds()));
        CupRace::new(&Progress::load(&files).unwrap().run(cup))
            .record(&files, &order)
            .unwrap();
    }
}

#[test]
fn an_event_takes_a_stock_car_in_place_of_a_tuned_one() {
    let flea = load_car(&Memory::default(), "flea").unwrap();
    let mut setting = flea
        .settings()
        .into_iter()
        .find(|own| own.key == "top_speed")
        .unwrap();
    setting.value = switchback_content::authoring::Value::Number(90.0);
    let tuned = flea.with(&setting).unwrap().renamed("Rocket").unwrap();
    let cup = Cup::in_series(Series::all().last().unwrap())
        .next()
        .unwrap();
    let entry = CareerEvent::Race(cup, 0)
        .entry(&Memory::default(), &Career::default(), &tuned)
        .unwrap();
    assert_eq!(
        entry.car(entry.player()).stock(),
        Some(("flea", Class::Pro))
    );
}

#[test]
fn a_rival_remembers_the_last_duel() {
    let (mut career, duel) = (Career::default(), &Duel::ALL[0]);
    let event = CareerEvent::Duel(duel);
    let terms = |career: &Career| {
        let entry = event.entry(&Memory::default(), career, &comet()).unwrap();
        (
            Mood::of(career.rivalry(duel)),
            entry.player(),
            entry.skill(0).level().to_owned(),
        )
    };
    assert_eq!(terms(&career), (Mood::Stranger, 1, "easy".into()));
    let mut late_starter = Presses::default();
    late_starter.note(3600, true);
    career.note(attempt(&career, event, late_starter).0);
    assert_eq!(terms(&career), (Mood::Smug, 0, "easy".into()));
    career.note(attempt(&career, event, Thumb::ace().with_patience(None)).0);
    assert_eq!(terms(&career), (Mood::Sore, 1, "medium".into()));
    let rivalry = career.rivalry(duel);
    assert_eq!(
        (rivalry.wins, rivalry.losses, career.stars(event)),
        (1, 1, [true; 3])
    );
}

#[test]
fn the_first_cups_are_open_and_every_reward_can_be_reached() {
    assert!(
        Cup::ALL
            .iter()
            .all(|cup| CareerEvent::Cup(cup).stars_needed() == 0)
    );
    assert_eq!(
        Career::default().next(&Progress::default()),
        Some(CareerEvent::Cup(&Cup::ALL[0]))
    );
    let ids = BTreeSet::from_iter(CareerEvent::all().map(CareerEvent::id));
    assert_eq!(ids.len(), CareerEvent::all().count());
    for (stars, reward) in Reward::all() {
        let before = CareerEvent::all().filter(|event| event.stars_needed() < stars);
        assert!(3 * before.count() >= stars, "{reward:?}");
    }
    assert_eq!(CosmeticKind::Paint.worn(" Gold", 449).name, "racing-red");
    assert_eq!(CosmeticKind::Paint.worn(" Gold", 450).name, "gold");
}
