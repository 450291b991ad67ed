//! Leaderboards, the player and the gallery, through the screens and against a real server.

use super::*;
use switchback_content::board::{BoardId, ControlKind};
use switchback_content::saves::{Identity, Record, unsent_runs};
use switchback_net::api::{BoardQuery, Credentials, TrackQuery};
use switchback_net::protocol::{Request, Seat};

/// Presses the control whose label starts with some words, once there is one.
fn choose(player: &mut Player, start: &str) {
    let find = |player: &Player| {
        player
            .labels()
            .into_iter()
            .find(|label| label.starts_with(start))
    };
    player.wait_until(|player| find(player).is_some());
    player.press(&find(player).unwrap());
    player.0.run_steps(4);
}

fn type_in(player: &mut Player, caption: &str, text: &str) {
    player.press(caption);
    player.0.key_press_modifiers(Modifiers::COMMAND, Key::A);
    player.send([Event::Text(text.into())]);
}

/// On the title, having agreed under a name.
fn joined(files: &Rc<Memory>, name: &str) -> Player {
    let mut player = Player::new(&with_server(files.clone()));
    player.press_all(&["Online", "Leaderboards", "Join in"]);
    type_in(&mut player, "Your name", name);
    player.press("I agree");
    player.go_home();
    player
}

/// The names on the board of one lap of the first track.
fn names() -> Vec<String> {
    let page = World::ask(
        BoardQuery::default().of(BoardId::of_track(&launch().entry, ControlKind::OneButton)),
    );
    page.items
        .into_iter()
        .map(|time| time.player.name)
        .collect()
}

/// Whether any request has had a token or a body.
fn has_sent(player: &Player) -> bool {
    player
        .1
        .borrow()
        .requests
        .iter()
        .any(|request| !request.headers.is_empty() || !request.body.is_empty())
}

#[test]
fn nothing_is_sent_before_the_player_agrees_and_then_they_are_ranked_and_race_the_next_ghost() {
    for (number, name) in (1..).zip(["<b>{ $x }", "a\u{202e}b", "P3"]) {
        World::ask(
            Credentials {
                name: name.into(),
                ..World::stranger(number)
            }
            .submit(World::lap(&launch().entry.track, "ace", number)),
        );
    }
    let files = with_server(Rc::default());
    let mut player = Player::new(&files);
    player.race("Time trial");
    player.drive();
    player.0.run_steps(900);
    assert!(player.1.borrow().requests.is_empty());
    choose(&mut player, "Leaderboard: See where you stand");
    assert!(player.sees("<b>{ $x }") && player.sees(" ab") && player.sees("3 players"));
    player.press_all(&["Join in", "Not now"]);
    assert!(!has_sent(&player) && Identity::load(&*files).unwrap() == Identity::default());

    player.press("Join in");
    type_in(&mut player, "Your name", "Ada");
    player.press("I agree");
    player.wait_until(|player| player.sees("You are 4th of 4"));
    choose(&mut player, "Watch the record");
    assert!(player.is::<Viewer>());
    player.back();
    player.back();
    player.wait_until(|player| player.sees("Leaderboard: 4th of 4"));
    choose(&mut player, &format!("Race the ghost: {}", names()[2]));
    let (ghost, own) = (player.play().session.ghost.clone().unwrap(), player.drive());
    assert!(ghost.recording().finish.unwrap() < own - 1.0);
    player.wait_until(|player| player.sees("Leaderboard: 4th of 4"));
    assert!(unsent_runs(&*files).is_empty());
}

#[test]
fn the_ghosts_button_does_not_come_where_a_finger_was_aiming_for_the_boards() {
    World::ask(World::stranger(1).submit(World::lap(&launch().entry.track, "ace", 1)));
    let mut player = joined(&Rc::default(), "Ada");
    player.race("Time trial");
    player.0.key_down(Key::J);
    player.wait_until(|player| player.sees("Leaderboard: "));
    assert!(!player.sees("Race the ghost: "));
    let place = |player: &Player, label: &str| player.0.get_by_label_contains(label).rect();
    let aimed_at = place(&player, "Leaderboard: ");
    player.wait_until(|player| player.sees("Race the ghost: "));
    assert_eq!(place(&player, "Leaderboard: 2nd of 2"), aimed_at);
    assert!(place(&player, "Race the ghost: ").left() >= aimed_at.right());
}

#[test]
fn a_time_that_is_set_offline_is_sent_after_a_restart() {
    let files = Rc::default();
    let mut player = joined(&files, "Ada");
    player.1.borrow_mut().is_offline = true;
    player.race("Time trial");
    player.drive();
    player.wait_until(|player| player.sees("It will be sent later"));
    player.0.run_steps(1200);
    assert!(names().is_empty() && player.1.borrow().requests.len() < 12);
    let mut player = Player::new(&files);
    player.0.run_steps(10);
    assert!(names() == ["Ada"] && unsent_runs(&*files).is_empty());
}

#[test]
fn a_run_for_another_servers_board_goes_there_even_after_a_restart() {
    let (files, elsewhere) = (Rc::default(), "other.example".parse().unwrap());
    let listing = World::publish(&World::stranger(1), "Yard", 70.0);
    let mut player = joined(&files, "Ada");
    player.follow(&listing.id.link(&elsewhere));
    player.wait_until(|player| player.sees("By P1"));
    player.press("Race");
    player.1.borrow_mut().is_offline = true;
    player.skip_flyover();
    player.drive();
    player.wait_until(|player| player.sees("It will be sent later"));
    let mut player = Player::new(&files);
    player.0.run_steps(10);
    let requests = player.1.borrow().requests.clone();
    assert!(requests.iter().any(|request| !request.body.is_empty()));
    assert!(
        requests
            .iter()
            .all(|request| request.url.starts_with("https://other.example/"))
    );
    assert!(unsent_runs(&*files).is_empty());
}

#[test]
fn a_slowed_game_and_a_track_of_the_players_own_stay_on_the_device() {
    let files = Rc::default();
    let mut player = joined(&files, "Ada");
    player.race("Time trial");
    // Only a moment of it is slowed.
    player.cx_mut().settings.game_speed = 50;
    player.0.run_steps(5);
    player.cx_mut().settings.game_speed = 100;
    player.drive();
    player.expect("Not ranked: a slowed game");
    let ghost = files.read(&files.saved("ghosts")[0]).unwrap();
    let call = World::stranger(1).submit(ghost);
    assert!(
        call.read(World::fetch(
            call.request(&"example.org".parse().unwrap()).unwrap()
        ))
        .unwrap_err()
        .is("slowed")
    );

    player.go_home();
    player.draw();
    player.press_all(&["Save", "Exit", "Time trial", "Track 17: My track"]);
    player.skip_flyover();
    player.drive();
    player.wait_until(|player| player.sees("This track is not published"));
    player.0.run_steps(900);
    assert!(!has_sent(&player) && unsent_runs(&*files).is_empty());
}

#[test]
fn a_maker_publishes_after_a_lap_and_another_finds_likes_races_and_remixes_it() {
    let mut maker = joined(&Rc::default(), "Ada");
    maker.draw();
    maker.press_all(&["Share", "Publish"]);
    maker.expect("Finish a lap of the track");
    maker.back();
    maker.press("Drive");
    maker.drive();
    maker.press_all(&["Publish", "Publish it"]);
    maker.expect("Give the track a name");
    type_in(&mut maker, "The track's name", "Ring");
    maker.press("Publish it");
    maker.wait_until(Player::is::<Share>);
    let link = maker.1.borrow_mut().clipboard.take().unwrap();
    maker.back();
    maker.press("Back to editor");
    assert_eq!(maker.editor().draft().layout().name, "Ring");
    maker.0.run_steps(10);
    World::publish(&World::stranger(1), "Other", 70.0);

    let mut player = Player::new(&with_server(Rc::default()));
    player.press_all(&["Online", "Gallery"]);
    player.wait_until(|player| player.sees("Other: P1"));
    type_in(&mut player, "Search names and makers", "ada");
    player.wait_until(|player| !player.sees("Other: P1"));
    choose(&mut player, "Ring: Ada");
    choose(&mut player, "0 likes");
    player.press("I agree");
    player.wait_until(|player| player.sees("One like: You like it"));
    player.press("Leaderboard");
    choose(&mut player, "Race the ghost: Ada");
    player.drive();
    player.wait_until(|player| player.sees(" of 2"));
    player.press_all(&["Back", "Back", "Remix", "Drive"]);
    player.drive();
    player.press_all(&["Publish", "Publish it"]);
    player.wait_until(Player::is::<Share>);
    let remix = World::ask(TrackQuery::default().browse()).items.remove(0);
    assert_eq!(
        (&*remix.name, &*remix.remix_of.unwrap().maker.name),
        ("Ring remix", "Ada")
    );

    // A game with no server opens the link, and its maker withdraws it.
    let mut friend = Player::new(&Rc::default());
    friend.send([Event::Paste(format!("Try {link}!"))]);
    friend.wait_until(|player| player.sees("By Ada"));
    maker.follow(&link);
    choose(&mut maker, "Withdraw");
    choose(&mut maker, "Withdraw it");
    friend.follow(&link);
    friend.wait_until(|player| player.sees("not on the server any more"));
}

#[test]
fn erasing_waits_for_a_run_that_is_on_its_way_from_the_results_or_from_the_outbox() {
    for is_from_outbox in [false, true] {
        let mut player = joined(&Rc::default(), "Ada");
        player.1.borrow_mut().is_offline = is_from_outbox;
        player.1.borrow_mut().is_uplink_stalled = true;
        player.race("Time trial");
        player.drive();
        if is_from_outbox {
            player.wait_until(|player| player.sees("It will be sent later"));
            player.1.borrow_mut().is_offline = false;
        }
        player.wait_until(|player| !player.1.borrow().stalled.is_empty());
        player.go_home();
        player.press_all(&["Online", "You", "Erase my data", "Erase it all"]);
        player.0.run_steps(30);
        player.1.borrow_mut().is_uplink_stalled = false;
        player.0.run_steps(10);
        assert!(player.1.borrow().stalled.is_empty());
        assert!(names().is_empty(), "from the outbox: {is_from_outbox}");
    }
}

#[test]
fn a_player_moves_by_a_code_renames_exports_and_erases_and_a_backup_for_a_friend_has_no_secret() {
    let files = Rc::default();
    let mut first = joined(&files, "Ada");
    first.race("Time trial");
    first.drive();
    first.go_home();
    first.press_all(&["Online", "You", "Show my code"]);
    let code = first.1.borrow_mut().clipboard.take().unwrap();

    let mut second = joined(&Rc::default(), "Someone");
    second.press_all(&["Online", "You"]);
    type_in(&mut second, "The code from another device", &code[1..]);
    second.press("Use it");
    second.expect("mistyped");
    type_in(
        &mut second,
        "The code from another device",
        &code.to_lowercase(),
    );
    second.press("Use it");
    second.wait_until(|player| player.cx().identity.name == "Ada" && player.sees("Switch player"));
    type_in(&mut second, "Your name", "Grace");
    second.press_all(&["Rename", "Export my data"]);
    assert_eq!(names(), ["Grace"]);
    assert!(String::from_utf8_lossy(&second.1.borrow().downloads[0].1).contains("one-button"));
    second.press_all(&["Erase my data", "Cancel", "Erase my data", "Erase it all"]);
    assert!(names().is_empty() && second.sees("Send my times: Off"));

    first
        .cx_mut()
        .download(crate::app::notices::Download::BackupForOthers)
        .unwrap();
    let friend = Memory::default();
    friend
        .write("sent.zip".as_ref(), &first.1.borrow().downloads[0].1)
        .unwrap();
    assert!(
        switchback_content::restore(&friend, "sent.zip".as_ref())
            .unwrap()
            .added
            > 0
    );
    assert_eq!(Identity::load(&friend).unwrap(), Identity::default());
    assert!(friend.saved("ghosts").is_empty() && !files.saved("ghosts").is_empty());
}

#[test]
fn those_met_in_a_room_are_friends_and_a_vote_for_the_gallery_has_its_name() {
    let listing = World::publish(&World::stranger(1), "Yard", 70.0);
    for number in [2, 3] {
        World::ask(World::stranger(number).submit(World::lap(
            &launch().entry.track,
            "ace",
            number,
        )));
    }
    let mut player = joined(&Rc::default(), "Ada");
    player.press_all(&["Online", "Make a room"]);
    player.wait_until(|player| player.sees("Invite friends"));
    player.press("Gallery");
    choose(&mut player, "Yard: P1");
    player.wait_until(|player| player.sees("Your vote: Yard"));
    assert_eq!(
        player.cx().online.client().unwrap().own().unwrap().vote,
        Some(switchback_net::protocol::Vote::Gallery(listing.id))
    );
    World::add_bot(1, online::code(&player), "ace");
    player.wait_until(|player| player.sees("Bot 1"));
    World::with_bot(|bot| {
        bot.client.send(&Request::Seats(vec![Seat {
            player: Some(World::stranger(3).token.id()),
            ..Seat::default()
        }]))
    });
    player.0.run_steps(20);
    player.press("Ready");
    player.wait_while::<RoomScreen>();
    player.go_home();
    player.press_all(&["Online", "Leaderboards"]);
    choose(&mut player, "Show: The quickest");
    assert!(
        player.sees("Show: Friends") && player.sees(" P3, ") && !player.sees(" P2, "),
        "{:?}",
        player.labels()
    );
}

#[test]
fn a_live_race_is_a_time_trial_in_a_room_whose_run_goes_to_its_board() {
    let mut player = joined(&Rc::default(), "Ada");
    player.press_all(&["Online", "Leaderboards", "Race live"]);
    player.wait_until(Player::is::<OnlineRace>);
    player.0.key_down(Key::J);
    player.wait_while::<OnlineRace>();
    player.0.key_up(Key::J);
    player.wait_until(|player| player.sees("Leaderboard: 1st of 1"));
    assert_eq!(names(), ["Ada"]);
}

#[test]
fn with_no_server_the_game_has_none_of_it_and_with_no_answer_it_says_so() {
    let mut player = Player::new(&Rc::default());
    player.race("Time trial");
    player.drive();
    assert!(!player.sees("Leaderboard"));
    player.go_home();
    player.press("Online");
    assert!(!player.sees("Gallery") && player.1.borrow().requests.is_empty());

    let mut player = Player::new(&with_server(Rc::default()));
    player.1.borrow_mut().is_offline = true;
    player.press("Online");
    for screen in ["Gallery", "Leaderboards"] {
        player.press(screen);
        player.wait_until(|player| player.sees("The server does not answer"));
        player.press("Back");
    }
}
