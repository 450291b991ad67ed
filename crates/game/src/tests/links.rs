//! A link gives the same race.

use super::*;
use switchback_content::Mode;

/// Each car's name, and which of them is the player's.
fn field(player: &Player) -> (Vec<String>, usize) {
    let cars = player.play().race().cars().iter();
    let names = cars.map(|car| car.spec().name().to_owned());
    (names.collect(), player.play().own().watched())
}

fn opened(link: &str) -> Player {
    let mut friend = Player::new(&Rc::default());
    friend.follow(link);
    friend
}

#[test]
fn a_sprint_or_a_survival_alone_opens_with_its_field_its_car_and_its_mark() {
    for menu in ["Sprint", "Survival"] {
        let mut launch = launch();
        launch.entry.length = 300.0;
        let mut player = Player::start(Rc::new(Memory::default()), launch, [1280.0, 720.0], FRAME);
        player.press_all(&[
            "Garage",
            "Car: Comet",
            "Back",
            menu,
            "Rivals: 7",
            "Rivals: 11",
            "Race",
        ]);
        let mark = if menu == "Sprint" {
            Mark::Time((player.drive() * 1000.0).round() / 1000.0)
        } else {
            player.fall_off();
            Mark::Metres(player.play().session.metres(0))
        };
        let friend = opened(&player.copy("Share"));
        assert_eq!(field(&friend), (vec!["Pepper".into()], 0));
        assert_eq!(friend.play().mark, Some(mark));
        friend.expect("To beat");
    }
}

#[test]
fn a_partys_link_is_to_the_race_of_the_player_who_won() {
    let mut player = Player::new(&Rc::default());
    player.race_party([0, 1], [100, 0]);
    let winner = player.play().player_views().nth(1).unwrap();
    let (time, car) = (winner.car().finish_time().unwrap(), winner.watched());
    let friend = opened(&player.copy("Share"));
    assert_eq!(
        friend.play().mark,
        Some(Mark::Time((time * 1000.0).round() / 1000.0))
    );
    assert_eq!((field(&friend).0.len(), field(&friend).1), (8, car));
}

#[test]
fn a_links_grid_waits_for_a_press_and_then_gives_the_very_same_race() {
    let mut player = Player::new(&Rc::default());
    player.press_all(&[
        "Quick race",
        "Rivals: 7",
        "Their skill: Mixed",
        "Catch-up: Off",
        "Track 1: Clover Meadow",
    ]);
    let time = player.drive();
    let mut friend = opened(&player.copy("Share"));
    friend.0.run_steps(200);
    friend.expect("PRESS TO START");
    assert_eq!(
        (friend.play().race().time(), field(&friend)),
        (-3.0, field(&player))
    );
    assert_eq!(friend.drive(), time);
}

#[test]
fn a_pasted_link_opens_among_other_words_and_a_good_one_clears_the_last_error() {
    let mut player = Player::new(&Rc::default());
    player.press("Survival");
    let link = format!("https://example.org/#{}", player.copy("Copy code"));
    for after in [" try this one", "/", "?utm_source=x"] {
        let mut friend = opened(&link[..link.len() / 2 + 10]);
        friend.expect("This link cannot be opened");
        friend.send([Event::Paste(format!("Look: {link}{after}"))]);
        assert!(
            friend.sees("PRESS TO START") && !friend.sees("cannot"),
            "{after}"
        );
        assert!(friend.play().own().car().lives().is_some());
    }
}

#[test]
fn a_site_address_is_checked_and_a_page_asks_for_none() {
    for (typed, start) in [
        ("anything at all", None),
        ("anything", None),
        ("ftp://example.org", None),
        (" Example.org/play ", Some("https://Example.org/play#")),
        (
            "http://localhost:8080/#old",
            Some("http://localhost:8080/#"),
        ),
    ] {
        let mut player = Player::new(&Rc::default());
        player.press_all(&["Settings", "Site address", "Address"]);
        player.send([Event::Text(typed.into())]);
        assert_eq!(player.sees("not a web address"), start.is_none(), "{typed}");
        player.go_home();
        player.press("Sprint");
        let (link, code) = (player.copy("Copy code"), player.cx().lobby.entry().code());
        assert!(
            link.starts_with(&format!("{}{code}", start.unwrap_or_default())),
            "{link}"
        );
    }
    let mut player = Player::new(&Rc::default());
    player.1.borrow_mut().is_page = true;
    player.press("Settings");
    assert!(player.sees("Keys") && !player.sees("Site address"));
}

#[test]
fn a_road_of_ones_own_pieces_goes_as_a_file_which_outlasts_a_change_to_the_set() {
    let mut player = Player::new(&with_own_set());
    player.press_all(&["Sprint", "Pieces: Built in"]);
    let link = player.copy("Copy code");
    player.expect("made of your own pieces");
    player.press_all(&["Send as a file", "Race"]);
    let (name, road) = player.1.take().downloads.remove(0);
    let time = player.drive();

    let friend = opened(&link);
    friend.expect("Ask for it as a file");
    player.go_home();
    player.add_piece_to("mine");
    for mut player in [friend, player] {
        player.drop_file(&name, &road);
        assert_eq!(player.drive(), time);
    }
}

#[test]
fn random_roads_are_many_and_a_party_has_one() {
    let mut player = Player::new(&Rc::default());
    player.press_all(&["Party", "Mode: Circuit", "Mode: Time trial"]);
    let entry = player.cx().lobby.entry();
    assert!(entry.mode == Mode::Sprint && entry.seed != 0);
    // They are all drawn within a millisecond or so, and a repeat among them has odds of one in 10^7.
    let seeds = (0..15).map(|_| crate::app::seeds::any_seed());
    assert_eq!(BTreeSet::from_iter(seeds).len(), 15);
}
