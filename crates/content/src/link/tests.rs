//! Reading links as they arrive in messages.

use super::*;
use switchback_track::CodeError;

fn read(extras: &str) -> Result<Link, CodeError> {
    let code = std::fs::read_to_string("../../tests/fixtures/v1/track.code").unwrap();
    format!("(https://a.b/?c&laps=9#{}{extras})", code.trim()).parse()
}

#[test]
fn version_1_opens_whole_and_a_time_that_is_no_time_is_damage() {
    let link = read("&time=83.215&laps=2&utm=x&mode=time-trial").unwrap();
    assert_eq!(
        (link.mark, link.laps, link.mode),
        (Some(Mark::Time(83.215)), Some(2), Some(Mode::TimeTrial))
    );
    assert_eq!(link.to_string().parse(), Ok(link));
    for extras in [
        "&time=NaN",
        "&time=-1",
        "&time=",
        "&time=1e99",
        "&laps=0",
        "&laps=1001",
        "&mode=time-tri",
        "&cars=0",
        "&slot=0",
        "&car=com",
    ] {
        assert_eq!(read(extras), Err(CodeError::Damaged), "{extras}");
    }
    for extras in ["&mode=hovercraft", "&car=hovercraft"] {
        assert_eq!(read(extras), Err(CodeError::Newer));
    }
}

#[test]
fn whatever_follows_a_link_in_a_message_changes_nothing() {
    for extras in [
        "",
        "&time=83.215",
        "&laps=2",
        "&laps=2&mode=time-trial&car=flea",
    ] {
        let clean = read(extras).unwrap();
        for after in [
            " see you at 8",
            " 3 times & counting",
            "\nSent from my phone",
            "/",
            "?utm_source=x",
            "/?utm_source=x&utm_medium=y",
            "%20beat%20that",
            ". #racing",
        ] {
            assert_eq!(
                read(&format!("{extras}{after}")).as_ref(),
                Ok(&clean),
                "{extras}{after}"
            );
        }
    }
    let link = read("&laps=2").unwrap();
    for before in [
        "It's B4 dinner: ",
        "race #sb2 finals https://a.b/#",
        "sb1 is ",
    ] {
        assert_eq!(
            format!("{before}{link}").parse().as_ref(),
            Ok(&link),
            "{before}"
        );
    }
    assert_eq!(
        read("&ti\r\nme=83.2\n> 15&amp;mode=time-\ntrial"),
        read("&time=83.215&mode=time-trial")
    );
}

fn challenge(
    rules: u32,
    controls: &[switchback_sim::Controls],
    hash: u32,
    mark: Mark,
) -> (Link, Entry) {
    let mut entry = Entry::new(crate::load_track(&Memory::default(), "meadow").unwrap());
    (entry.mode, entry.laps) = (Mode::TimeTrial, 1);
    let run = Some(Run::sealed(rules, hash, controls, mark).unwrap());
    let link = Link {
        run,
        ..Link::challenge(&entry, Some(mark))
    };
    (link.to_string().parse().unwrap(), entry)
}

#[test]
fn a_forger_who_seals_a_changed_time_or_press_afresh_is_still_refused() {
    use switchback_sim::{Controls, PHYSICS_VERSION, Tape, Thumb};
    let (_, entry) = challenge(0, &[], 0, Mark::Time(1.0));
    let mut heat = switchback_sim::Heat::new(entry.race().unwrap(), vec![Box::new(Thumb::ace())]);
    let mut tape = Tape::new(heat.race());
    while !heat.race().is_over() {
        heat.step(&[]);
        tape.record(heat.race(), heat.controls());
    }
    let (honest, hash) = (&tape.cars[0].controls, heat.race().hash() as u32);
    let time = heat.race().cars()[0].finish_time().unwrap();
    let verdict = |rules, controls: &[Controls], time| {
        challenge(rules, controls, hash, Mark::Time(time))
            .0
            .verify(&entry)
    };
    assert!(matches!(
        verdict(PHYSICS_VERSION, honest, time),
        Ok(Evidence::Verified(_))
    ));
    assert!(matches!(
        verdict(PHYSICS_VERSION, honest, time - 0.001),
        Err(RunError::Mismatch)
    ));
    let presses =
        (1..honest.len()).filter(|&tick| honest[tick].throttle > honest[tick - 1].throttle);
    let mut refused = 0;
    for tick in presses {
        let mut late = honest.clone();
        late[tick] = Controls::button(false);
        // A press that is a tick late in the air can leave the race as it was, and is then as true a run.
        let mut race = entry.race().unwrap();
        late.iter().for_each(|&controls| race.step(&[controls]));
        let is_refused = matches!(
            verdict(PHYSICS_VERSION, &late, time),
            Err(RunError::Mismatch)
        );
        assert_eq!(is_refused, race.hash() as u32 != hash, "{tick}");
        refused += usize::from(is_refused);
    }
    assert!(refused >= 8, "{refused}");
    let endless = vec![Controls::button(false); 900_000];
    assert!(matches!(
        verdict(PHYSICS_VERSION, &endless, time),
        Err(RunError::TooLong)
    ));
    for rules in [PHYSICS_VERSION - 1, PHYSICS_VERSION + 1] {
        assert!(matches!(
            verdict(rules, honest, time),
            Ok(Evidence::OtherRules)
        ));
    }
}

/// If this fails after a track has been reworked, keep its old layout as a classic: links hold its key.
#[test]
fn stored_challenges_open_as_their_track_car_and_time() {
    let stored = std::fs::read_to_string("../../tests/fixtures/v4/challenges.txt").unwrap();
    assert_eq!(stored.lines().count(), 32);
    for line in stored.lines() {
        let (link, files): (Link, _) = (line.parse().unwrap(), Memory::default());
        let entry = link
            .entry(&files, &challenge(0, &[], 0, Mark::Time(1.0)).1)
            .unwrap();
        assert!(
            matches!(link.code, Code::BuiltIn(_)) && link.mark.is_some() && entry.own_car.is_some()
        );
        match link.verify(&entry).unwrap() {
            Evidence::Verified(_) => assert_eq!(switchback_sim::PHYSICS_VERSION, 4),
            evidence => assert!(
                matches!(evidence, Evidence::OtherRules) && switchback_sim::PHYSICS_VERSION > 4
            ),
        }
    }
}
