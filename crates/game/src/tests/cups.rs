//! A whole cup.

use super::*;

use switchback_content::rules::Cup;

const SWITCH: Source = Source::Key(Key::J);

#[test]
fn one_key_goes_from_a_first_start_through_a_cup_to_the_finale_and_it_is_all_remembered() {
    let files = Rc::<Memory>::default();
    let mut player = Player::new(&files);
    (0..2).for_each(|_| player.click(SWITCH));
    assert!(player.is::<RaceScreen>());
    player.0.run_steps(20);
    assert!(player.sees("HOLD"));

    for round in 0..Cup::ROUNDS {
        if round == 2 {
            player = Player::new(&files);
            player.click(SWITCH);
            assert!(player.sees("Go on to race 3"));
            player.click(SWITCH);
        }
        while player.is::<Flyover>() {
            player.click(SWITCH);
        }
        assert_eq!(player.play().own().car().rescues(), 0);
        player.drive_by_the_cues(0.0);
        assert!(player.is::<Results>());
        player.click(SWITCH);
        assert_eq!(player.screen::<Standings>().unwrap().run.round(), round + 1);
        player.click(SWITCH);
    }
    assert!(player.sees("CHAMPION!"), "{:?}", player.cx().progress);
    assert!(
        matches!(player.game().viewports(1.0)[0].subject, crate::view::stage::Subject::Showroom(room) if room.has_confetti())
    );
    player.click(SWITCH);
    assert!(player.is::<Finale>());

    let mut player = Player::new(&files);
    player.press("Career");
    assert!(player.sees("Sunday Cup. Your best: 1st") && player.focus().starts_with("Daredevil"));
}

#[test]
fn version_1_of_progress_opens_and_a_damaged_file_is_named_and_left_alone() {
    let files = Rc::<Memory>::default();
    let path = files.folder("records").unwrap().join("progress.toml");
    files
        .write(
            &path,
            &std::fs::read("../../tests/fixtures/v1/records/progress.toml").unwrap(),
        )
        .unwrap();
    let mut player = Player::new(&files);
    player.press("Career");
    assert!(
        player.sees("Sunday Cup. Your best: 2nd")
            && player.sees("Daredevil Cup. 8 points, 2nd. Go on to race 2")
    );
    assert_eq!(
        player.cx().progress.run(&Cup::ALL[1]).table()[..2],
        [(3, 10), (7, 8)]
    );

    files.write(&path, b"version = 1\ncups = 7").unwrap();
    let mut player = Player::new(&files);
    assert!(player.sees("progress.toml: line 2"));
    player.race("Quick race");
    player.drive();
    assert!(player.sees("progress.toml: line 2") && files.read(&path).unwrap().ends_with(b"7"));
}

#[test]
fn a_player_who_has_no_step_is_parked_beside_the_podium_with_no_confetti() {
    let mut launch = launch();
    launch.screen = StartScreen::Podium;
    let player = Player::start(Rc::<Memory>::default(), launch, [1280.0, 720.0], FRAME);
    let crate::view::stage::Subject::Showroom(room) =
        player.game().viewports(1.0).remove(0).subject
    else {
        panic!("the podium is a showroom")
    };
    assert!(player.sees("th You") && room.cars.len() == 4);
    assert!(!room.has_confetti() && room.cheer(0).is_some() && room.cheer(3).is_none());
}
