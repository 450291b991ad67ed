//! Rooms and phones, through the screens.

use super::*;
use crate::audio::Cue;
use switchback_net::protocol::{Emote, Request};
use switchback_net::{Channel, RoomCode};

pub fn code(player: &Player) -> RoomCode {
    player.cx().online.client().unwrap().code().unwrap()
}

/// On a page, in a room of their own that took two presses, at a ping of 150 ms.
fn host(files: &Rc<Memory>) -> Player {
    let mut player = Player::new(files);
    player.1.borrow_mut().is_page = true;
    World::network().set_conditions(World::PLAYER, |own| own.delay = 0.075);
    player.press_all(&["Online", "Make a room"]);
    player.wait_until(|player| player.sees("Invite friends"));
    player
}

/// The same with a friend, some way into their race, with the button down.
fn racing(files: &Rc<Memory>) -> Player {
    let mut player = host(files);
    World::add_bot(1, code(&player), "ace");
    player.wait_until(|player| player.sees("Bot 1"));
    player.press("Ready");
    player.wait_while::<RoomScreen>();
    player.0.key_down(Key::J);
    player.wait_until(|player| player.play().race().time() > 2.0);
    player
}

/// Whether the friend sees a computer at the wheel of the player's car.
fn is_stood_in_for(player: &Player) -> bool {
    World::with_bot(|bot| {
        bot.race()
            .unwrap()
            .is_computer_driving(player.play().own().watched())
    })
}

#[test]
fn two_people_race_to_one_result_hear_the_finish_once_and_race_again() {
    let mut player = racing(&Rc::default());
    let (mut finishes, mut rollbacks) = (0, 0);
    while player.is::<OnlineRace>() {
        rollbacks = player.play().session.rollback().unwrap().stats().rollbacks;
        finishes += player
            .cx_mut()
            .listener
            .take_cues()
            .iter()
            .filter(|cue| matches!(cue, Cue::Finish))
            .count();
        player.0.step();
    }
    assert!(finishes == 1 && rollbacks > 10, "{finishes}, {rollbacks}");
    player.0.key_up(Key::J);
    player.0.run_steps(10);
    player.expect("Bot 1");
    let own = player.outcome().replay.clone().unwrap();
    own.verify(|_| {}).unwrap();
    assert_eq!(
        own.tape(),
        World::network()
            .record(code(&player))
            .unwrap()
            .replay()
            .unwrap()
            .tape()
    );
    // The friend asks for a rematch while the player is deep in the replay, and has the majority with another.
    player.press("Watch replay");
    World::add_bot(2, code(&player), "hold");
    World::with_bot(|bot| bot.client.send(&Request::Ready(true)));
    player.wait_until(Player::is::<OnlineRace>);
    assert_eq!(
        (
            player.play().session.seats().len(),
            player.play().people.len()
        ),
        (1, 3)
    );
    player.go_home();
    assert!(player.cx().online.room.is_none());
}

#[test]
fn a_press_answers_in_its_own_frame() {
    let mut player = racing(&Rc::default());
    player.0.state_mut().input.set(Source::Key(Key::J), 0.0);
    player.0.step();
    assert_eq!(player.play().own().car().asked().throttle, 0);
}

#[test]
fn a_menu_a_dropped_line_and_a_reload_each_lend_the_car_to_a_rival_until_a_press() {
    let files = Rc::default();
    let mut player = racing(&files);
    let take_over = |player: &mut Player| {
        player.0.key_up(Key::J);
        player.0.run_steps(10);
        assert!(is_stood_in_for(player));
        player.expect("A rival is driving for you");
        player.0.key_down(Key::J);
        player.0.run_steps(10);
        assert!(!is_stood_in_for(player) && !player.sees("A rival is driving"));
    };
    player.0.key_up(Key::J);
    player.press_all(&["Pause", "Good luck!"]);
    take_over(&mut player);

    player.follow(&format!("#room={}", code(&player)));
    assert!(player.is::<OnlineRace>() && !is_stood_in_for(&player));

    World::network().cut(World::PLAYER, false);
    player.wait_until(is_stood_in_for);
    player.wait_until(|player| !is_stood_in_for(player));

    let (link, car) = (
        format!("#room={}", code(&player)),
        player.play().own().watched(),
    );
    World::network().cut(World::PLAYER, true);
    let mut player = Player::new(&files);
    player.1.borrow_mut().is_page = true;
    player.follow(&link);
    player.wait_while::<RoomScreen>();
    player.wait_until(|player| player.play().race().time() > 5.0);
    assert_eq!(player.play().own().watched(), car);
    take_over(&mut player);
}

#[test]
fn a_latecomer_watches_and_is_in_the_next_race() {
    let mut player = Player::new(&Rc::default());
    player.send([Event::Paste(format!(
        "Come on! {}",
        World::race_under_way()
    ))]);
    player.wait_until(|player| player.sees("Watching Bot 99"));
    assert!(player.play().race().time() > 4.0);
    player.wait_while::<OnlineRace>();
    player.wait_until(|player| player.sees("10 points"));
    World::with_bot(|bot| bot.client.send(&Request::Ready(true)));
    player.press("Ready");
    player.wait_until(Player::is::<OnlineRace>);
    assert_eq!(player.play().session.seats().len(), 1);
}

#[test]
fn a_host_races_their_own_track_with_two_at_one_screen_and_removes_a_guest() {
    let mut player = Player::new(&Rc::default());
    player.draw();
    player.type_name("<b>Mine");
    player.press_all(&["Save", "Exit", "Online", "Host on this network"]);
    player.wait_until(|player| player.sees("Invite friends"));
    assert!(
        player
            .copy("Invite")
            .ends_with(&format!("http://192.0.2.1:8080/#room={}", code(&player)))
    );
    World::add_bot(1, code(&player), "hold");
    player.0.run_steps(20);
    World::with_bot(|bot| bot.client.send(&Request::Emote(Emote::Hello)));
    player.wait_until(|player| player.sees("Bot 1: Hello!"));
    player.press_all(&[
        "Host's options",
        "Where: <b>Mine",
        "Track 17: <b>Mine",
        "Remove them",
        "Seats",
    ]);
    [Key::A, Key::L]
        .into_iter()
        .for_each(|key| player.click(Source::Key(key)));
    player.press("Done");
    player.wait_until(|player| player.sees("Circuit: <b>Mine") && !player.sees("Bot 1"));
    assert!(World::with_bot(|bot| bot.client.ending().unwrap().to_string()).contains("removed"));
    player.press("Ready");
    player.wait_while::<RoomScreen>();
    player.0.key_down(Key::L);
    player.wait_until(|player| player.play().race().time() > 3.0);
    let speeds = Vec::from_iter(
        player
            .play()
            .player_views()
            .map(|own| own.car().body().speed()),
    );
    assert!(speeds[0] < 1.0 && speeds[1] > 8.0, "{speeds:?}");
}

#[test]
fn a_wrong_code_says_so_and_leaves_the_player_where_they_were() {
    let mut player = Player::new(&Rc::default());
    player.1.borrow_mut().is_page = true;
    player.press_all(&["Online", "A room's code or link"]);
    player.send([Event::Text("abcd-123".into())]);
    player.press("Join");
    player.expect("eight letters and digits");
    player.press("A room's code or link");
    player.send([Event::Text("4".into())]);
    player.press("Join");
    player.wait_until(|player| player.sees("No room has that code"));
    assert!(player.is::<OnlineScreen>());
}

#[test]
fn a_phone_takes_a_seat_gets_its_colour_drives_and_buzzes() {
    let mut player = Player::new(&Rc::default());
    player.press_all(&["Party", "Phones"]);
    player.wait_until(|player| player.sees("http://192.0.2.1:8080/button#"));
    let link = player.cx().online.button_link().unwrap();
    let mut phone = World::network().dial(1, Channel::Buttons)();
    phone.send(
        format!(
            r#"{{"code":"{}","key":"k"}}"#,
            link.split('#').nth(1).unwrap()
        )
        .into(),
    );
    player.wait_until(|player| player.sees("Seat 1: Phone 1"));
    player.press_all(&["Done", "Race"]);
    player.skip_flyover();
    player.wait_until(|player| player.play().race().time() > 1.0);
    assert!(player.play().own().car().body().speed() < 0.5);
    phone.send(r#"{"press":{"down":true,"delay":20}}"#.into());
    player.wait_until(|player| player.play().own().car().body().speed() > 10.0);
    let heard = String::from_iter(
        std::iter::from_fn(|| phone.receive().unwrap())
            .map(|bytes| String::from_utf8(bytes).unwrap()),
    );
    assert!(
        heard.contains(&format!(r#""colour":{},"label":"Player 1""#, 0xf23d2b))
            && heard.contains("buzz"),
        "{heard}"
    );
    drop(phone);
    player.0.run_steps(5);
    assert!(!player.play().own().is_pressing());
}
