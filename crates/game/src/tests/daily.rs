//! The daily road, its streak and its message.

use super::*;
use crate::app::seeds::TODAY;

fn open_on(files: &Rc<Memory>, date: &str) -> Player {
    TODAY.set(date.parse().ok());
    let mut player = Player::new(files);
    player.press("Daily road");
    player
}

#[test]
fn a_streak_grows_day_by_day_and_neither_catching_up_nor_a_clock_set_back_changes_it() {
    let files = Rc::default();
    let mut player = open_on(&files, "2027-03-08");
    player.expect("Monday 8 March");
    player.press("Race");
    // The race is restarted after midnight, and counts for the day that it began on.
    TODAY.set("2027-03-09".parse().ok());
    player.click(Source::Key(Key::Backspace));
    player.drive();
    player.back();
    assert!(
        player.sees("Tuesday 9 March") && player.sees("Streak: one day") && player.sees("Rationed")
    );
    player.press("Race");
    player.drive();
    player.expect("That is 2 days running");
    player.back();
    player.press_all(&["Calendar", "Sunday 7 March: Not raced yet", "Race"]);
    player.drive();
    player.back();
    assert!(
        player.sees("Sunday 7 March") && player.sees("Your best") && player.sees("Streak: 2 days")
    );
    player.press("Calendar");
    assert!(!player.sees("10 March") && !player.sees("7 March: Not"));

    open_on(&files, "2027-02-01").expect("Streak: 2 days");
    open_on(&files, "2027-03-10").expect("Streak: 2 days");
    open_on(&files, "2027-03-11").expect("Streak: 0 days. Longest: 2");
}

#[test]
fn a_result_copies_as_lines_with_squares_and_its_link_is_a_friends_daily_with_a_ghost() {
    let mut player = open_on(&Rc::default(), "2027-03-08");
    player.1.borrow_mut().is_page = true;
    player.press("Race");
    player.drive_by_the_cues(0.0);
    let (time, message) = (
        player.play().own().car().finish_time().unwrap(),
        player.copy("Share"),
    );
    let lines = Vec::from_iter(message.lines());
    assert_eq!(
        (lines.len(), lines[0]),
        (4, "Switchback daily 2027-03-08: Turbo")
    );
    assert!(
        lines[1].starts_with(&crate::i18n::format::clock(time))
            && lines[3].starts_with("https://example.org/#")
    );
    assert!(
        lines[2].chars().count() == 8 && lines[2].contains('🟩'),
        "{message}"
    );
    player.back();
    assert_eq!(player.copy("Share"), message);

    for (text, counts) in [
        (message.clone(), true),
        (
            message.replace("daily=2027-03-08", "daily=2027-03-01"),
            false,
        ),
    ] {
        let mut friend = Player::new(&Rc::default());
        friend.send([Event::Paste(text)]);
        assert_eq!(
            friend.play().ghost().unwrap().replay.recording().finish,
            Some(time)
        );
        friend.drive();
        assert_eq!(friend.cx().dailies != Default::default(), counts);
    }
}

#[test]
fn holding_earns_bronze_in_traffic_too() {
    let mut player = open_on(&Rc::default(), "2027-01-06");
    player.press("Race");
    player.drive();
    let result = player.cx().dailies.result("2027-01-06".parse().unwrap());
    assert_eq!(
        result.unwrap().medal,
        Some(switchback_content::Medal::Bronze)
    );
}

#[test]
fn a_race_against_the_coachs_ghost_counts_for_the_day() {
    let mut player = open_on(&Rc::default(), "2027-03-08");
    player.press("Race");
    let held = player.drive();
    player.press("Coach");
    player.wait_until(|player| player.sees("Race the ghost: Silver"));
    player.press("Race the ghost: Silver");
    player.drive_by_the_cues(0.0);
    let result = player.cx().dailies.result("2027-03-08".parse().unwrap());
    assert!(result.unwrap().seconds < held - 2.0);
}
