//! The game says what happened.

use super::*;
use crate::i18n::format;
use switchback_content::saves::TrackFile;
use switchback_content::{Mode, Skill, back_up};

/// At the title, with short roads and some change to the race.
fn with(change: impl FnOnce(&mut Entry)) -> Player {
    let mut launch = launch();
    launch.entry.length = 300.0;
    change(&mut launch.entry);
    Player::start(Rc::new(Memory::default()), launch, [1280.0, 720.0], FRAME)
}

#[test]
fn a_party_that_a_rival_wins_has_true_places_and_a_row_for_each_player() {
    let mut player = with(|entry| {
        (entry.cars, entry.drivers) = (12, Vec::from_iter(Skill::levels().last()));
    });
    player.race_party([0, 1], [60, 30]);
    let race = player.play().race();
    let places: Vec<_> = player
        .play()
        .player_views()
        .map(|own| race.position(own.watched()))
        .collect();
    assert!(
        places[1] < places[0] && places[1] > 8 && !player.sees("WINS"),
        "{places:?}"
    );
    player.expect(&format!("PLAYER 2: {}", format::ordinal(places[1])));
    for (number, place) in (1..).zip(places) {
        player.expect(&format!("{}, Player {number}, ", format::ordinal(place)));
    }
}

#[test]
fn a_sprint_alone_is_measured_against_the_best_and_wins_nothing() {
    let mut player = with(|entry| entry.cars = 1);
    player.press_all(&["Sprint", "Race"]);
    let best = player.drive();
    player.press("Race again");
    player.0.run_steps(100);
    let gap = format::hundredths(player.drive()) - format::hundredths(best);
    let gap = format::gap(gap as f64 / 100.0);
    player.expect(&format!("{gap} on your best, {}", format::clock(best)));
    assert!(gap.starts_with('+') && !player.sees("WIN"));
}

#[test]
fn an_equal_time_on_a_link_is_a_tie() {
    let (mut player, mut friend) = (Player::new(&Rc::default()), Player::new(&Rc::default()));
    friend.race("Time trial");
    friend.drive();
    player.follow(&friend.copy("Share"));
    player.drive();
    player.expect("A tie!");
}

#[test]
fn a_survival_has_one_distance_which_stays_as_it_was_at_the_end() {
    let mut player = with(|entry| entry.cars = 1);
    player.press_all(&["Survival", "Race"]);
    player.fall_off();
    let metres = format::metres(player.play().session.metres(0).into());
    player.expect(&format!("1st, You, {metres}"));
    player.go_home();
    player.press("Replays");
    player.expect(&format!("Comet, {metres}"));

    // Player 2 outlasts Player 1, and then drives on behind the results.
    let mut player = with(|entry| (entry.mode, entry.cars) = (Mode::Survival, 1));
    player.race_party([0, 1], [usize::MAX, 0]);
    player.wait_while::<Finale>();
    let row = |player: &Player| {
        player
            .labels()
            .into_iter()
            .find(|label| label.starts_with("1st, Player 2"))
    };
    let before = row(&player).unwrap();
    player.0.run_steps(100);
    assert_eq!(row(&player), Some(before));
}

#[test]
fn the_lesson_ticks_only_what_was_done() {
    let mut player = Player::new(&Rc::default());
    player.press_all(&["Career", "Sunday Cup. Easy rivals"]);
    player.0.key_down(Key::J);
    let mut seen = BTreeSet::new();
    for _ in 0..900 {
        player.0.step();
        let is_prompt = |label: &String| {
            ["HOLD", "LET GO", "PRESS"]
                .iter()
                .any(|word| label.starts_with(word))
        };
        seen.extend(player.labels().into_iter().filter(is_prompt));
    }
    assert_eq!(Vec::from_iter(seen), ["HOLD Done", "LET GO"]);
}

#[test]
fn a_copy_is_reported_only_once_it_is_known_how_it_went() {
    let mut player = Player::new(&Rc::default());
    player.1.borrow_mut().is_page = true;
    player.press("Sprint");
    for (button, is_copied, words) in [
        ("Copy code", false, "Not copied"),
        ("Copy again", true, "Copied a link"),
    ] {
        player.press(button);
        assert!(!player.sees("opied"));
        player.cx_mut().report_copy(is_copied);
        player.0.step();
        player.expect(words);
    }
}

#[test]
fn files_that_come_together_are_all_opened_or_named() {
    let lap = |radius: f32| {
        let point = |step: u8| egui::Vec2::angled(f32::from(step) * 0.19635) * radius;
        let rows = (0..=32).map(point).map(|at| format!("{},{}\n", at.x, at.y));
        format!("x_m,y_m\n{}", String::from_iter(rows))
    };
    let files = Rc::<Memory>::default();
    let mut player = Player::new(&files);
    let [small, middle, large] = [200.0, 300.0, 400.0].map(lap);
    player.drop_files(&[
        ("small.csv", small.as_bytes()),
        ("notes.txt", b"Buy milk"),
        ("middle.csv", middle.as_bytes()),
        ("which.csv", AMBIGUOUS_CSV),
        ("large.csv", large.as_bytes()),
    ]);
    player.expect("Imported small, middle, large.");
    player.expect("Cannot use notes.txt");
    player.press("Latitude, then longitude, row 2");
    assert!(player.is::<TrackList>());
    assert_eq!(files.saved("tracks").len(), 4);
}

#[test]
fn news_of_an_import_leaves_up_that_a_model_did_not_come_with_it() {
    let mut player = Player::new(&Rc::default());
    player.drop_files(&[("a.toml", SCENE_WITH_CRATE), ("b.toml", SCENE_WITH_CRATE)]);
    // A fault stays for longer than news does.
    player.0.run_steps((20.0 / FRAME) as usize);
    player.expect("Open it together with the models");
    player.expect("Imported");
}

#[test]
fn a_restored_track_can_be_told_from_the_one_of_its_name() {
    let files = Rc::<Memory>::default();
    let mut layout = load_track(&*files, "eight").unwrap().layout().clone();
    layout.set_name("Mine");
    let mut file = TrackFile::new();
    file.save(&*files, &layout).unwrap();
    let backup = back_up(&*files).unwrap();
    layout.points[1].left += 1.0;
    file.save(&*files, &layout).unwrap();

    let mut player = Player::new(&files);
    player.drop_file("backup.zip", &backup);
    player.expect("1 kept beside yours with a number");
    player.press_all(&["More", "Tracks"]);
    player.expect("Mine (2)");
    player.go_home();
    player.press_all(&["Quick race", "Page: 1 of 3"]);
    let is_mine = |label: &String| label.contains("Mine");
    let cards = player.labels().into_iter().filter(is_mine);
    let mut names =
        Vec::from_iter(cards.filter_map(|card| Some(card.strip_prefix("Track ")?[4..].to_owned())));
    names.sort();
    assert_eq!(names, ["Mine", "Mine (2)"]);
}

#[test]
fn a_cup_race_is_among_the_replays() {
    let mut player = Player::new(&Rc::default());
    player.press_all(&["Career", "Sunday Cup. Easy rivals"]);
    let time = format::clock(player.drive());
    player.go_home();
    player.press("Replays");
    player.expect(&format!("Comet, {time}"));
}

#[test]
fn a_partys_replay_has_its_colours_even_from_a_file() {
    let paints = |race: &PresentedRace| {
        let liveries = (0..race.race().cars().len()).map(|car| race.livery(car));
        Vec::from_iter(liveries.map(|livery| (livery.name, livery.paint)))
    };
    let mut player = with(|entry| entry.cars = 4);
    player.race_party([1, 4], [0, 0]);
    let raced = paints(player.play());
    player.press_all(&["Watch replay", "Export"]);
    let mut friend = Player::new(&Rc::default());
    friend.drop_file("party.replay", &player.1.take().downloads[0].1);
    for watcher in [player, friend] {
        assert_eq!(
            paints(&watcher.screen::<Viewer>().unwrap().transport.play),
            raced
        );
    }
}

#[test]
fn the_daily_road_has_its_own_heading_and_one_point_is_singular() {
    let mut player = Player::new(&Rc::default());
    player.press("Daily road");
    player.expect("DAILY ROAD screen");
    assert_eq!(
        [1, 2].map(|points| t!("cup-points", points = points)),
        ["1 point", "2 points"]
    );
}

#[test]
fn a_party_has_as_many_other_cars_as_it_shows() {
    let mut player = Player::new(&Rc::default());
    player.press("Party");
    (1..=4).for_each(|seat| player.press(&format!("Seat {seat}: Press to join")));
    for others in [4, 8] {
        player.press("Race");
        assert_eq!(player.play().race().cars().len(), 4 + others);
        player.press_all(&["Pause", "Back to party", &format!("Other cars: {others}")]);
    }
    player.expect("Other cars: None");
    player.press("Mode: Circuit");
    assert!(player.sees("Mode: Time trial") && !player.sees("Other cars"));
}

#[test]
fn a_stunts_turn_follows_its_stepper() {
    let mut player = Player::new(&Rc::default());
    player.draw();
    player.tap([640.0, 560.0]);
    player.press_all(&["Stunts", "Jump"]);
    let turn = |player: &Player| {
        let labels = player.labels();
        let value = labels.iter().find_map(|label| label.strip_prefix("Turn: "));
        let value = value.unwrap_or_else(|| panic!("{labels:?}"));
        value.trim_end_matches('°').parse::<i32>().unwrap()
    };
    let before = turn(&player);
    player.press_all(&["Turn up", "Turn up"]);
    assert_eq!((turn(&player) - before).rem_euclid(360), 10);
}

#[test]
fn a_scene_is_saved_under_its_name_and_no_file_is_named() {
    let mut player = Player::new(&Rc::default());
    player.press_all(&["More", "Director", "A copy of the finale, row 2"]);
    player.type_name("Dawn raid");
    player.press("Save");
    assert!(player.sees("Saved") && !player.sees(".toml"));
    player.press("Scenes");
    player.expect("Dawn raid, row 3");
}

#[test]
fn a_screen_reader_hears_a_trials_time_and_medal_and_no_menu_in_a_test_drive() {
    let mut player = Player::new(&Rc::default());
    player.race("Time trial");
    let time = format::clock(player.drive());
    player.expect(&format!("{time} in Comet. Bronze"));
    player.go_home();
    player.draw();
    assert!(
        player
            .0
            .query_by_role_and_label(Role::TextInput, "Name")
            .is_some()
    );
    player.press("Drive");
    assert!(player.is::<RaceScreen>() && player.focus().is_empty());
}
