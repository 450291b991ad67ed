use super::{Drive, two_laps};
use switchback_content::link::{Evidence, Link, Mark, RunError};
use switchback_content::{Class, Entry, Memory, Mode, load_car, track_names};
use switchback_sim::{Controls, Driver, OneButton, Race, Thumb};

/// A thumb behind a screen that is 50 ms slow, most of whose presses come a few ticks late, as a phone's do.
#[derive(Clone)]
struct OnPhone(Thumb, bool);

impl Driver for OnPhone {
    fn drive(&mut self, race: &Race, car: usize, input: Controls) -> Controls {
        let controls = self.0.drive(race, car, input);
        let has_changed = std::mem::replace(&mut self.1, controls.throttle > 0) != self.1;
        controls.with_lag(6 + u8::from(has_changed) * race.ticks().rem_euclid(4) as u8)
    }
}

fn challenge(entry: &Entry, driver: impl Driver + 'static) -> (Drive, String) {
    let drive = Drive::of(entry, driver);
    let link = Link::challenge(entry, Mark::of(&drive.replay)).with_run(&drive.replay);
    (
        drive,
        format!("https://switchback.example.org/play/#{link}"),
    )
}

fn open(text: &str) -> Result<Evidence, String> {
    let link: Link = text.parse().map_err(|error| format!("{error}"))?;
    let entry = link
        .entry(&Memory::default(), &two_laps("eight", Mode::Circuit))
        .map_err(|error| error.to_string())?;
    link.verify(&entry).map_err(|error| error.to_string())
}

#[test]
fn two_laps_of_any_built_in_track_make_a_short_link_that_gives_the_very_drive() {
    let mut longest = 0;
    for (index, name) in track_names().into_iter().enumerate() {
        let mut entry = two_laps(
            name,
            if index % 4 == 3 {
                Mode::Circuit
            } else {
                Mode::TimeTrial
            },
        );
        entry.own_car = Some(load_car(&Memory::default(), "mammoth").unwrap());
        let (drive, link) = challenge(
            &entry,
            OnPhone(Thumb::ace().with_error(0.05, 0.08, 1), false),
        );
        longest = longest.max(link.len());
        let Ok(Evidence::Verified(ghost)) = open(&link) else {
            panic!("{link}")
        };
        assert_eq!(ghost.tape(), drive.replay.tape(), "{name}");
    }
    println!("the longest link has {longest} characters");
    assert!(longest < 600, "{longest}");
}

#[test]
fn a_changed_time_press_car_or_field_is_refused() {
    let (drive, link) = challenge(
        &two_laps("meadow", Mode::TimeTrial),
        Thumb::ace().with_error(0.0, 0.05, 2),
    );
    let time = format!("time={:.3}", drive.time());
    for (from, to) in [
        (&*time, &*format!("time={:.3}", drive.time() - 0.001)),
        (&*time, "metres=9"),
        (&*time, "x=1"),
        ("laps=2", "laps=1"),
        ("laps=2", "laps=2&class=pro"),
        ("car=comet", "car=flea"),
        ("&mode=time-trial", ""),
    ] {
        assert!(
            link.contains(from) && open(&link.replace(from, to)).is_err(),
            "{to}"
        );
    }
    let run = link.find("&run=").unwrap() + 5..link.find("&car=").unwrap();
    for place in run {
        let other = if &link[place..=place] == "A" {
            "Q"
        } else {
            "A"
        };
        assert!(
            open(&format!("{}{other}{}", &link[..place], &link[place + 1..])).is_err(),
            "at {place}"
        );
    }
    assert_eq!(
        open(&link.replace(&time, "time=1.000")).unwrap_err(),
        RunError::Changed.to_string()
    );
}

#[test]
fn a_challenge_survives_being_wrapped_quoted_and_followed_by_words() {
    let (_, link) = challenge(&two_laps("dunes", Mode::TimeTrial), Thumb::ace());
    for width in [40, 61, 72] {
        let lines = Vec::from_iter(link.as_bytes().chunks(width).map(String::from_utf8_lossy));
        let message = format!("Beat this:\r\n> {}. Good luck", lines.join("\r\n> "));
        assert!(
            matches!(open(&message), Ok(Evidence::Verified(_))),
            "{message}"
        );
    }
}

#[test]
fn a_survival_a_class_and_a_mirror_image_go_in_a_link_too() {
    let mut survival = two_laps("meadow", Mode::Survival);
    (survival.cars, survival.seed) = (3, 5);
    let mut mirrored = two_laps("loop-mirror", Mode::Circuit);
    (mirrored.cars, mirrored.class) = (3, Class::Pro);
    for entry in [survival, mirrored] {
        let (drive, link) = challenge(&entry, OneButton::held());
        let Ok(Evidence::Verified(ghost)) = open(&link) else {
            panic!("{link}")
        };
        assert_eq!(ghost.outcome(), drive.replay.outcome());
    }
}

#[test]
fn a_run_among_rivals_that_a_link_cannot_name_is_left_out() {
    let mut entry = two_laps("meadow", Mode::Circuit);
    entry.drivers = ["hornet", "easy", "expert"]
        .map(|name| name.parse().unwrap())
        .into();
    let (_, link) = challenge(&entry, Thumb::ace());
    assert!(link.contains("&time=") && matches!(open(&link), Ok(Evidence::None)));
}
