//! A link that holds a run, and the answer to it.

use super::*;
use switchback_content::saves::SimulatedBrowser;

fn on_page() -> Player {
    let player = Player::new(&Rc::default());
    player.1.borrow_mut().is_page = true;
    player
}

#[test]
fn a_friend_races_the_ghost_in_a_link_and_answers_with_their_own() {
    let mut player = on_page();
    player.press_all(&["Garage", "Car: Comet", "Back"]);
    player.race("Quick race");
    let time = player.drive();
    player.press("Share");
    assert!(player.sees("A QR code of the link") && player.sees("a friend races your ghost"));
    player.press("Send");
    let link = player.1.borrow_mut().shared.take().unwrap();

    let mut friend = on_page();
    friend.follow(&link);
    friend.expect("Verified");
    let ghost = friend.play().ghost().unwrap().replay.clone();
    assert_eq!(
        (
            ghost.recording().finish,
            friend.play().own().car().spec().name()
        ),
        (Some(time), "Pepper")
    );
    friend.click(Source::Key(Key::K));
    friend.drive_by_the_cues(0.0);
    let (better, answer) = (
        friend.play().own().car().finish_time(),
        friend.copy("Answer"),
    );
    assert!(answer.starts_with("I beat you by "), "{answer}");

    player.go_home();
    player.send([Event::Paste(answer)]);
    assert_eq!(
        player.play().ghost().unwrap().replay.recording().finish,
        better
    );

    player.go_home();
    player.follow(&link.replace(&format!("time={time:.3}"), "time=20.000"));
    assert!(player.is::<Title>() && player.sees("does not check out"));
}

#[test]
fn a_challenge_on_a_friends_track_is_still_called_verified_once_that_track_is_stored() {
    let mut launch = launch();
    let mut layout = launch.entry.track.layout().clone();
    layout.set_name("Mine");
    launch.entry.track = switchback_track::Track::new(layout).unwrap();
    let mut player = Player::start(Rc::new(Memory::default()), launch, [1280.0, 720.0], FRAME);
    player.press("Time trial");
    let is_own = |label: &String| label.starts_with("Track") && label.ends_with(": Mine");
    player.press(&player.labels().into_iter().find(is_own).unwrap());
    player.skip_flyover();
    player.drive();
    let link = player.copy("Share");

    // A disk has the track at once, and a browser's database some frames later.
    let mut on_desktop = Player::new(&Rc::default());
    on_desktop.follow(&link);
    let tab = SimulatedBrowser::default().open_tab();
    let mut on_page = Player::on(Rc::new(tab.files()));
    on_page.follow(&link);
    assert!(on_page.sees("Verified") && !on_page.sees("among your tracks"));
    tab.sync();
    on_page.0.step();
    for friend in [&mut on_desktop, &mut on_page] {
        friend.expect("Verified");
        friend.expect("Mine is now among your tracks");
        friend.wait_until(|friend| friend.cx().notices.shown().is_none());
    }
}

#[test]
fn a_link_to_a_built_in_track_opens_in_the_editor_and_one_to_an_unknown_track_asks_for_an_update() {
    let mut player = Player::new(&Rc::default());
    let link = switchback_content::link::Link::to_race(player.cx().lobby.entry());
    player.press("Editor");
    player.send([Event::Paste(link.to_string())]);
    assert_eq!(player.editor().draft().layout().name, "Clover Meadow");
    player.go_home();
    player.follow(&switchback_track::Code::BuiltIn(7).to_string());
    player.expect("newer");
}
