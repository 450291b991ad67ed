//! The coach, after a race.

use super::*;

fn study(player: &mut Player) {
    player.press("Coach");
    player.wait_until(|player| !player.sees("Studying"));
}

#[test]
fn the_coach_finds_a_late_habit_and_one_press_practises_a_corner_again_and_again() {
    let mut player = Player::new(&Rc::default());
    player.race("Time trial");
    let held = player.drive();
    study(&mut player);
    for words in [
        "Drift the corners",
        "too few presses",
        "against Silver medal",
        "Race the ghost: Silver",
    ] {
        player.expect(words);
    }
    player.press_all(&["Back", "Race again"]);
    player.drive_by_the_cues(0.1);
    let gap = crate::i18n::format::gap(player.play().own().car().finish_time().unwrap() - held);
    study(&mut player);
    player.expect(&format!("{gap} against Your best"));
    let habit = player.labels().into_iter().find_map(|label| {
        label
            .strip_prefix("Your habit: ")?
            .strip_suffix(" ms late.")?
            .parse()
            .ok()
    });
    assert!(matches!(habit, Some(70..=150)), "{habit:?}");

    player.press("Practise it");
    let (began, stars) = (player.play().race().time(), player.cx().career.clone());
    assert!(player.sees("PRESS TO START") && player.play().own().car().body().speed() > 10.0);
    player.0.key_down(Key::J);
    player.wait_until(|player| player.sees("an ace takes"));
    assert_eq!(
        (player.play().race().time(), &player.cx().career),
        (began, &stars)
    );
    player.0.key_up(Key::J);
    player.press("Pause");
    let ghost = player
        .labels()
        .into_iter()
        .find(|label| label.starts_with("Race the ghost"));
    player.press(&ghost.unwrap());
    assert!(player.play().ghost().unwrap().medal.is_some());
}

#[test]
fn back_gets_home_from_a_practice_that_has_paused_itself() {
    let mut player = Player::new(&Rc::default());
    player.race("Time trial");
    player.drive();
    study(&mut player);
    player.press("Practise it");
    let depth = player.game().depth();
    player.click(Source::Key(Key::J));
    player.wait_until(Player::is::<Pause>);
    assert_eq!(player.game().depth(), depth);
    player.go_home();
}

#[test]
fn a_sprint_among_rivals_and_a_driver_who_steers_are_coached_too() {
    let mut sprint = launch();
    (sprint.screen, sprint.entry.mode, sprint.entry.length) =
        (StartScreen::Race, switchback_content::Mode::Sprint, 1000.0);
    let mut player = Player::start(Rc::<Memory>::default(), sprint, [1280.0, 720.0], FRAME);
    player.drive();
    study(&mut player);
    player.expect("On a clear road, that is worth");
    player.press("Practise it");
    assert_eq!(player.play().race().cars().len(), 1);

    let mut steered = launch();
    (steered.screen, steered.scheme) = (StartScreen::Results, Some(crate::input::Scheme::Full));
    let mut player = Player::start(Rc::<Memory>::default(), steered, [1280.0, 720.0], FRAME);
    study(&mut player);
    player.expect("You lost the most from the yellow ring on");
}
