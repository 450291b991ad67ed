//! Every finger counts: a second one, a slow one, one that slides, and one that taps twice.

use super::*;
use crate::input::Scheme;
use TouchPhase::{End, Move, Start};

/// Frames in which egui would have given a press up.
const SLOW: usize = 40;
/// A place on a phone on its side where a race has no button.
const ROAD: [f32; 2] = [600.0, 250.0];

fn pressing(player: &Player) -> Vec<bool> {
    let views = player.play().player_views();
    views.map(|own| own.is_pressing()).collect()
}

fn points(player: &Player) -> usize {
    player.editor().draft().layout().points.len()
}

#[test]
fn a_second_finger_pauses_resumes_and_rescues_while_the_first_drives() {
    let mut player = Player::on_phone(&Rc::default());
    player.race("Quick race");
    player.finger(0, Start, ROAD);
    player.0.run_steps(100);
    player.touch(1, "Pause");
    assert!(player.is::<Pause>());
    player.touch(2, "Resume");
    assert!(player.is::<RaceScreen>() && pressing(&player) == [true]);
    player.touch(3, "Rescue");
    player.0.run_steps(30);
    assert_eq!(player.play().own().car().rescues(), 1);
}

#[test]
fn a_finger_that_rests_on_a_tile_a_point_a_stepper_or_save_still_acts() {
    let files = Rc::<Memory>::default();
    let mut player = Player::new(&files);
    player.rest(0, player.find("Editor"), SLOW);
    TAPS.into_iter().for_each(|at| player.rest(0, at, SLOW));
    assert_eq!(points(&player), 5);
    player.rest(0, TAPS[2], SLOW);
    assert_eq!(player.editor().point().map(|point| point.index), Some(2));

    // It steps about every tenth of a second, to the end.
    let height = |player: &Player| player.editor().review().base(2);
    let up = player.find("Height up");
    player.finger(0, Start, up);
    player.0.run_steps(20);
    let after_a_second = height(&player);
    player.0.run_steps(20);
    assert!(after_a_second > 3.0 && height(&player) > after_a_second + 8.0);
    player.finger(0, End, up);

    player.rest(0, player.find("Save"), SLOW);
    assert_eq!(files.saved("tracks"), [Path::new("tracks/my-track.toml")]);
}

#[test]
fn a_finger_that_rests_on_a_replays_bar_goes_on_scrubbing() {
    let mut player = Player::on_phone(&Rc::default());
    player.race("Time trial");
    player.drive();
    player.press_all(&["Watch replay", "Pause"]);
    let bar = player.0.get_by_label("Timeline").rect();
    let at = |share| bar.lerp_inside(egui::vec2(share, 0.5)).into();
    player.finger(0, Start, at(0.2));
    player.0.run_steps(SLOW);
    player.finger(0, Move, at(0.75));
    player.0.run_steps(10);
    let transport = &player.screen::<Viewer>().unwrap().transport;
    let share = transport.tick() as f64 / transport.replay.tape().ticks() as f64;
    // The bar ends short of what takes the finger, to leave room for the time.
    assert!((0.75..0.85).contains(&share), "{share}");
}

#[test]
fn no_tap_acts_on_what_appears_beneath_it() {
    let mut player = Player::on_phone(&Rc::default());
    let tile = player.find("Editor");
    for phase in [Start, End, Start, End] {
        player.finger(0, phase, tile);
    }
    player.0.run_steps(2);
    assert_eq!(points(&player), 0);

    player.touch(0, "Name");
    assert!(player.0.ctx.text_edit_focused());
    player.rest(0, [400.0, 220.0], 0);
    assert!(!player.0.ctx.text_edit_focused() && points(&player) == 0);
    player.rest(0, [400.0, 220.0], 0);
    assert_eq!(points(&player), 1);
}

#[test]
fn quick_taps_on_one_stepper_all_count() {
    let mut player = Player::on_phone(&Rc::default());
    player.press("Quick race");
    let laps = player.find("Laps: 1");
    player.pause_before(laps.into());
    // A slow phone gets them all in one frame.
    let taps = [Start, End, Start, End, Start, End].map(|phase| touch(0, phase, laps));
    player.0.input_mut().events.extend(taps);
    player.0.run_steps(6);
    player.expect("Laps: 5");
}

#[test]
fn in_split_screen_a_finger_keeps_its_player_and_counts_from_the_flyover() {
    let mut player = Player::on_phone(&Rc::default());
    player
        .cx_mut()
        .change_progress(|progress| progress.has_raced = true);
    player.press_all(&[
        "Party",
        "Seat 1: Press to join",
        "Seat 2: Press to join",
        "Race",
    ]);
    assert!(player.is::<Flyover>());
    player.0.run_steps(10);
    player.finger(0, Start, [415.0, 250.0]);
    player.finger(1, Start, [700.0, 250.0]);
    player.wait_while::<Flyover>();
    player.0.run_steps(3);
    assert_eq!(pressing(&player), [true, true]);
    player.finger(1, End, [700.0, 250.0]);
    player.finger(0, Move, [440.0, 250.0]);
    player.0.run_steps(2);
    assert_eq!(pressing(&player), [true, false]);
}

#[test]
fn the_seat_that_is_tapped_is_the_one_that_is_taken() {
    let mut player = Player::on_phone(&Rc::default());
    player.press("Party");
    player.touch(0, "Seat 2: Press to join");
    player.expect("Seat 1: Press to join");
    player.touch(0, "Seat 1: Press to join");
    player.expect("Seat 1: Touch");
    player.touch(0, "Seat 2: Touch");
    player.touch(0, "Seat 5: Press to join");
    player.press("Race");
    let names = player
        .play()
        .player_views()
        .map(|own| own.livery(own.watched()).name);
    assert_eq!(Vec::from_iter(names), ["Player 1", "Player 5"]);
}

#[test]
fn pause_and_rescue_leave_a_toggled_throttle_as_it_is() {
    let mut player = Player::on_phone(&Rc::default());
    player.press_all(&["Settings", "Access", "Throttle: Hold", "Back"]);
    player.race("Quick race");
    player.0.run_steps(70);
    for _ in 0..2 {
        let before = pressing(&player);
        for label in ["Pause", "Resume", "Rescue"] {
            player.rest(0, player.find(label), 5);
            assert_eq!(pressing(&player), before, "{label}");
        }
        player.rest(0, ROAD, 1);
        assert_ne!(pressing(&player), before);
    }
}

#[test]
fn a_swipe_scrolls_the_tuning_panel_and_a_slide_tunes() {
    let mut player = Player::on_phone(&Rc::default());
    player.press_all(&["Garage", "Playground", "Pause", "Tuning panel"]);
    let [x, y] = player.find("Body size, width");
    player.swipe([x, y], [x + 12.0, y - 50.0]);
    assert!((player.find("Body size, width")[1] - (y - 50.0)).abs() < 10.0);
    assert!(!player.cx().garage.tuner.has_changes());

    let width = |player: &Player| player.cx().garage.car().spec().body().size[0];
    let (before, [x, y]) = (width(&player), player.find("Body size, width"));
    player.swipe([x, y], [x + 20.0, y + 4.0]);
    assert!((1.01..1.4).contains(&(width(&player) / before)));
    assert_eq!(player.find("Body size, width"), [x, y]);
}

#[test]
fn a_finger_or_the_mouse_is_a_switch_to_scan_with() {
    // The corner has no control, and the middle has a tile that must not be the one chosen.
    let (corner, middle) = ([4.0, 4.0], [422.0, 250.0]);
    for tap in [Player::tap, |player: &mut Player, at| player.rest(0, at, 1)] {
        let mut player = Player::on_phone(&Rc::default());
        player.rest(0, corner, 70);
        player.expect("Scanning is on: tap anywhere");
        for (label, is_there) in [
            ("Sprint", Player::is::<Road> as fn(&Player) -> bool),
            ("Back", Player::is::<Title>),
        ] {
            player.wait_until(|player| player.focus() == label);
            tap(&mut player, middle);
            assert!(is_there(&player), "{label}");
        }
        player.rest(0, middle, 70);
        assert!(player.is::<Title>() && player.cx().settings.scan == 0);
    }
}

#[test]
fn a_key_in_use_is_swapped_and_waiting_for_one_can_be_cancelled() {
    let mut player = Player::new(&Rc::default());
    player.press_all(&["Settings", "Keys", "Restart: Backspace"]);
    player.click(Source::Key(Key::R));
    player.0.step();
    player.expect("Rescue had that one, and now has Backspace");
    assert!(player.sees("Restart: R") && player.sees("Rescue: Backspace"));

    let bindings = player.cx().settings.bindings.clone();
    player.press_all(&["Restart: R", "Cancel", "Restart: R"]);
    player.click(Source::Key(Key::Escape));
    assert!(player.is::<Keys>() && player.sees("Restart: R"));
    assert_eq!(player.cx().settings.bindings, bindings);
}

#[test]
fn a_key_that_is_given_to_the_camera_works_with_one_button() {
    let mut player = Player::new(&Rc::default());
    player.press_all(&["Settings", "Keys"]);
    player.press("Camera: F1");
    player.click(Source::Key(Key::V));
    player.expect("Camera: V");
    player.go_home();
    player.race("Time trial");
    player.click(Source::Key(Key::V));
    let settings = &player.cx().settings;
    assert_eq!(
        (settings.controls, settings.camera),
        (Scheme::OneButton, View::Bonnet)
    );
}
