use switchback_content::career::CareerEvent;
use switchback_content::rules::{Cup, Day};
use switchback_content::saves::{Career, Dailies, DayResult, Progress, Record, SimulatedBrowser};
use switchback_content::{Files, Medal, Memory, back_up, restore, track_names};

fn restore_into(files: &dyn Files, backup: &[u8]) {
    files.write("backup.zip".as_ref(), backup).unwrap();
    assert_eq!(restore(files, "backup.zip".as_ref()).unwrap().unreadable, 0);
}

#[test]
fn the_first_releases_cups_wins_and_medals_turn_into_stars() {
    let files = Memory::default();
    restore_into(
        &files,
        &std::fs::read("../../tests/fixtures/v1/home.zip").unwrap(),
    );
    let mut career = Career::load(&files).unwrap();
    career.credit(&Progress::load(&files).unwrap());
    let earned = CareerEvent::all()
        .map(|event| (event.id(), career.stars(event)))
        .filter(|own| own.1 != [false; 3]);
    let earned =
        Vec::from_iter(earned.map(|(id, stars)| format!("{id} {:?}", stars.map(u8::from))));
    // The fixture has gold, silver and bronze in turn on the twelve tracks, and one more medal on a track of its own.
    let medals = track_names()
        .into_iter()
        .zip(["[1, 1, 1]", "[1, 1, 0]", "[1, 0, 0]"].repeat(4));
    let mut expected = vec![
        "cup-sunday [1, 1, 0]".to_owned(),
        "race-daredevil-1 [1, 0, 0]".to_owned(),
    ];
    expected.extend(medals.map(|(track, stars)| format!("time-{track} {stars}")));
    assert_eq!(earned, expected);
}

/// Two records of one player, neither of which is the better in everything.
fn write_records(files: &dyn Files, is_first: bool) {
    let (stars, extra, wins, losses) = match is_first {
        true => ("[true, false, false]", "trial-gear", 3, 0),
        false => ("[false, false, true]", "a-later-event", 1, 4),
    };
    let career = format!(
        "version = 1\n[stars]\ncup-sunday = {stars}\n{extra} = [true, true, true]\n[rivals.magpie]\nwins = {wins}\nlosses = {losses}\nwon_last = {is_first}\n"
    );
    files
        .write(
            &files.folder("records").unwrap().join(Career::FILE),
            career.as_bytes(),
        )
        .unwrap();
    Dailies::save(files, |dailies| {
        let (seconds, medal) = if is_first {
            (61.0, Medal::Gold)
        } else {
            (60.0, Medal::Silver)
        };
        let result = DayResult {
            seconds,
            medal: Some(medal),
            grades: vec![is_first.into()],
            on_the_day: is_first,
        };
        dailies.note(Day::of(0).plus(1), result.clone());
        dailies.note(
            Day::of(0).plus(2 * i64::from(is_first)),
            DayResult {
                on_the_day: true,
                ..result
            },
        );
    })
    .unwrap();
}

#[track_caller]
fn assert_has_the_best_of_both(files: &dyn Files) {
    let (career, dailies) = (Career::load(files).unwrap(), Dailies::load(files).unwrap());
    assert_eq!(
        (career.stars(CareerEvent::Cup(&Cup::ALL[0])), career.total()),
        ([true, false, true], 5)
    );
    let rivalry = career.rivalry(&switchback_content::career::Duel::ALL[0]);
    assert_eq!(
        (rivalry.wins, rivalry.losses, rivalry.won_last),
        (3, 4, false)
    );
    let text = files
        .read(&files.folder("records").unwrap().join(Career::FILE))
        .unwrap();
    assert!(String::from_utf8(text).unwrap().contains("a-later-event"));
    let best = DayResult {
        seconds: 60.0,
        medal: Some(Medal::Gold),
        grades: vec![0],
        on_the_day: true,
    };
    assert_eq!(
        (
            dailies.result(Day::of(0).plus(1)),
            dailies.streak(Day::of(0).plus(2))
        ),
        (Some(&best), 3)
    );
}

#[test]
fn a_backup_and_another_tab_merge_with_what_is_there_and_lower_nothing() {
    for is_first in [true, false] {
        let (here, there) = (Memory::default(), Memory::default());
        write_records(&here, is_first);
        write_records(&there, !is_first);
        for _ in 0..2 {
            restore_into(&here, &back_up(&there).unwrap());
            assert_has_the_best_of_both(&here);
        }
        let browser = SimulatedBrowser::default();
        let tabs = [browser.open_tab(), browser.open_tab()];
        write_records(&tabs[0].files(), is_first);
        write_records(&tabs[1].files(), !is_first);
        tabs.iter().for_each(|tab| tab.flush());
        assert_has_the_best_of_both(&browser.stored());
    }
}

#[test]
fn a_restore_keeps_the_points_and_the_wins_of_runs_from_before_there_were_stars() {
    let with_run = |results: &str| {
        let files = Memory::default();
        let text = format!("version = 1\n[[runs]]\ncup = 'sunday'\nresults = {results}");
        let path = files.folder("records").unwrap().join("progress.toml");
        files.write(&path, text.as_bytes()).unwrap();
        files
    };
    let runs = ["[[7, 1], [7, 1]]", "[[0, 1], [0, 1], [7, 1]]"];
    for (own, theirs) in [(0, 1), (1, 0)] {
        let files = with_run(runs[own]);
        restore_into(&files, &back_up(&with_run(runs[theirs])).unwrap());
        let (mut career, progress) = (
            Career::load(&files).unwrap(),
            Progress::load(&files).unwrap(),
        );
        career.credit(&progress);
        assert_eq!(
            (career.total(), progress.run(&Cup::ALL[0]).round()),
            (3, 2 + own)
        );
    }
}
