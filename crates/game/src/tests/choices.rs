//! A choice is in force where it was made, and nowhere else.

use super::*;
use crate::input::Scheme;

fn garage_car(player: &Player) -> &str {
    player.cx().garage.car().spec().name()
}

fn raced_car(player: &Player) -> &str {
    player.play().own().car().spec().name()
}

/// Makes the car heavier in the playground, and goes back to the garage.
fn tune(player: &mut Player) {
    player.press_all(&[
        "Garage",
        "Playground",
        "Body mass up",
        "Pause",
        "Back to garage",
    ]);
}

#[test]
fn a_replays_car_and_ghost_are_lent_for_that_race() {
    let (files, mut friend) = (Rc::<Memory>::default(), Player::new(&Rc::default()));
    friend.press_all(&["Garage", "Car: Comet", "Back"]);
    friend.race("Time trial");
    friend.0.run_steps(100);
    let theirs = friend.drive();
    friend.press_all(&["Watch replay", "Export"]);

    let mut player = Player::new(&files);
    player.drop_file("a.replay", &friend.1.take().downloads[0].1);
    player.press("Race it");
    let ghost = |player: &Player| {
        player
            .play()
            .ghost()
            .and_then(|own| own.replay.recording().finish)
    };
    assert_eq!(
        (raced_car(&player), garage_car(&player)),
        ("Pepper", "Comet")
    );
    assert_eq!(ghost(&player), Some(theirs));
    let own = player.drive();
    player.press("Race again");
    assert!(own < theirs && ghost(&player) == Some(own));

    player.go_home();
    player.race("Time trial");
    assert_eq!(raced_car(&player), "Comet");
    assert_eq!(garage_car(&Player::new(&files)), "Comet");
}

#[test]
fn only_a_links_own_race_has_its_time_and_the_lesson_is_still_to_come() {
    let mut friend = Player::new(&Rc::default());
    friend.race("Time trial");
    friend.drive();
    let mut player = Player::new(&Rc::default());
    player.follow(&friend.copy("Share"));
    player.expect("To beat");
    player.drive();
    for way in [
        &["Party", "Seat 1: Press to join", "Race"][..],
        &["Quick race", "Track 1: Clover Meadow"],
        &["Career", "Sunday Cup. Easy rivals"],
    ] {
        player.go_home();
        player.press_all(way);
        assert!(
            player.is::<RaceScreen>() && !player.sees("To beat"),
            "{way:?}"
        );
    }
    player.0.run_steps(20);
    player.expect("HOLD");
}

#[test]
fn each_menu_keeps_its_own_rivals() {
    let files = Rc::default();
    let mut player = Player::new(&files);
    player.press_all(&["Survival", "Rivals: 7", "Rivals: 11", "Back"]);
    for mut player in [player, Player::new(&files)] {
        for (menu, rivals) in [("Quick race", "7"), ("Sprint", "7"), ("Survival", "None")] {
            player.press(menu);
            player.expect(&format!("Rivals: {rivals}"));
            player.press("Back");
        }
    }
}

#[test]
fn a_tuned_car_is_marked_is_offered_for_keeping_and_is_then_remembered() {
    let files = Rc::default();
    let mut player = Player::new(&files);
    tune(&mut player);
    player.expect("Comet (tuned) will be lost when the game closes");
    player.press("Back");
    player.race("Time trial");
    player.drive();
    player.expect("in Comet (tuned). Bronze");

    let mut player = Player::new(&files);
    assert_eq!(garage_car(&player), "Comet");
    tune(&mut player);
    player.press("Keep it");
    let kept = player.cx().garage.car().clone();
    assert!(kept.path().is_some() && kept.spec().name() != "Comet");
    assert_eq!(Player::new(&files).cx().garage.car().spec(), kept.spec());
}

#[test]
fn a_car_that_is_opened_is_remembered_even_under_a_stock_name() {
    let files = Rc::<Memory>::default();
    let stock = switchback_content::load_car(&*files, "flea").unwrap();
    let text = stock.text().replace("top_speed = ", "top_speed = 21 # ");
    Player::new(&files).drop_file("mine.toml", text.as_bytes());
    let player = Player::new(&files);
    assert_eq!(player.cx().garage.car().spec().body().top_speed, 21.0);
}

#[test]
fn the_controls_that_are_chosen_hold_in_a_paused_race_and_in_the_playground() {
    let scheme = |race: &PresentedRace| race.own().player().unwrap().scheme;
    let mut player = Player::new(&Rc::default());
    player.press_all(&["Garage", "Playground"]);
    assert_eq!(
        scheme(player.screen::<Playground>().unwrap().race()),
        Scheme::OneButton
    );
    player.go_home();
    player.race("Quick race");
    player.press_all(&["Pause", "Controls: One button", "Resume"]);
    assert_eq!(scheme(player.play()), Scheme::Full);
    player.press_all(&["Pause", "Settings", "Controls: Full", "Back", "Resume"]);
    assert_eq!(scheme(player.play()), Scheme::OneButton);
    player.drive();
    assert_eq!(
        player.outcome().replay.as_ref().unwrap().verify(|_| {}),
        Ok(())
    );
}

#[test]
fn laps_are_remembered_with_their_ghost_and_a_track_shows_its_best_times() {
    let files = Rc::<Memory>::default();
    let visit = || {
        let mut launch = launch();
        launch.entry.laps = 3;
        let mut player = Player::start(files.clone(), launch, [1280.0, 720.0], FRAME);
        player.press("Time trial");
        player
    };
    let mut player = visit();
    player.press_all(&["Previous Laps", "Track 1: Clover Meadow"]);
    let time = crate::i18n::format::clock(player.drive());

    let mut player = visit();
    player.expect("Laps: 2");
    player.expect(&format!("Best on Clover Meadow: 2 laps {time}"));
    player.press("Track 1: Clover Meadow");
    player.skip_flyover();
    assert!(player.play().ghost().is_some());
}

#[test]
fn a_piece_that_is_added_to_the_set_in_use_is_raced() {
    let files = with_own_set();
    let mut player = Player::new(&files);
    player.press_all(&["Sprint", "Pieces: Built in"]);
    let count = |player: &Player| {
        player
            .cx()
            .lobby
            .entry()
            .pieces
            .as_ref()
            .unwrap()
            .set()
            .pieces()
            .len()
    };
    let before = count(&player);
    player.add_piece_to("mine");
    player.press("Race");
    assert!(player.is::<RaceScreen>() && count(&player) == before + 1);
}

#[test]
fn an_imported_or_changed_track_is_offered_for_saving_and_then_raced() {
    let mut player = Player::new(&Rc::default());
    player.drop_file("lap.csv", AMBIGUOUS_CSV);
    player.press_all(&["Latitude, then longitude, row 2", "Exit"]);
    player.expect("is not saved, so Quick race does not have it");
    player.press_all(&["Save", "Quick race"]);
    player.expect("Track 17: lap");

    player.press_all(&["Back", "Editor", "Reverse"]);
    let reversed = player.editor().draft().layout().clone();
    player.press_all(&["Exit", "Save", "Quick race", "Track 17: lap"]);
    assert_eq!(*player.cx().lobby.entry().track.layout(), reversed);
}

#[test]
fn looking_at_a_built_in_track_leaves_no_draft() {
    let files = Rc::<Memory>::default();
    let mut player = Player::new(&files);
    player.press_all(&["More", "Tracks", "Open"]);
    player.0.run_steps(40);
    player.press("Exit");
    assert!(!player.sees("not saved"));
    drop(player);
    assert!(switchback_content::saves::TrackFile::all(&*files).is_empty());
}

#[test]
fn a_backups_choices_are_in_force_as_soon_as_its_settings_are_taken() {
    let files = Rc::<Memory>::default();
    Player::new(&files).press_all(&["Garage", "Car: Comet", "Back", "Sprint", "Rivals: 7"]);
    let mut player = Player::new(&Rc::default());
    player.drop_file("all.zip", &switchback_content::back_up(&*files).unwrap());
    player.expect("Its settings are now yours");
    player.press("Sprint");
    assert!(player.sees("Rivals: 11") && garage_car(&player) == "Pepper");
}

#[test]
fn a_ghost_outlasts_its_cars_new_name_and_a_named_one_outlasts_being_beaten() {
    let mut player = Player::new(&Rc::default());
    tune(&mut player);
    player.press("Back");
    player.race("Time trial");
    player.0.run_steps(100);
    player.drive();
    player.go_home();
    player.press_all(&["Garage", "Save", "Back", "Replays", "Rename or delete"]);
    player.click(Source::Key(Key::Enter));
    player.type_name("My first");
    player.press("Rename");
    player.go_home();

    player.race("Time trial");
    assert!(player.play().ghost().is_some());
    player.drive();
    player.go_home();
    player.press("Replays");
    assert!(player.sees("Best: Clover Meadow") && player.sees("My first"));
}

#[test]
fn choices_that_are_typed_into_the_settings_are_read_in_any_letter_case() {
    let files = Rc::<Memory>::default();
    let text = "version = 1\ncar = 'FLEA'\n[races.party]\nmode = 'Sprint'\n[races.quick-race]\nlevel = 'Hard'";
    files
        .write("settings.toml".as_ref(), text.as_bytes())
        .unwrap();
    let mut player = Player::new(&files);
    player.press_all(&[
        "Quick race",
        "Their skill: Hard",
        "Back",
        "Party",
        "Mode: Sprint",
    ]);
    assert_eq!(garage_car(&player), "Flea");
}

#[test]
fn the_tuning_panel_refuses_a_mass_of_nothing() {
    let mut player = Player::new(&Rc::default());
    player.press_all(&["Garage", "Playground", "Body mass: 1100"]);
    player.0.run_steps(2);
    player.send([Event::Text("0".into())]);
    player.0.key_press(Key::Enter);
    player.0.run_steps(3);
    player.expect("from 20 to");
    assert_eq!(player.cx().garage.car().spec().body().mass, 1100.0);
}
