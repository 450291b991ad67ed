//! What screens, keyboards and systems cannot do, and the game makes up for.

use super::*;
use crate::input::{Device, Input, KeyboardHalf, Scheme};

fn at_party() -> Player {
    let mut player = Player::new(&Rc::default());
    player.press("Party");
    player
}

#[test]
fn a_sixth_finger_is_refused_a_seat_on_a_screen_that_follows_five() {
    let mut player = at_party();
    player.1.borrow_mut().most_fingers = Some(5);
    for seat in 1..=6 {
        player.press(&format!("Seat {seat}: Press to join"));
    }
    player.expect("Seat 5: Touch");
    player.expect("Seat 6: Press to join");
    player.expect("only 5 fingers");
    player.click(Source::Key(Key::J));
    player.expect("Seat 6: Key J");
}

#[test]
fn three_keys_are_in_doubt_until_they_have_been_down_together() {
    let (mut player, prompt) = (at_party(), "all hold your keys");
    let hold = |player: &mut Player, keys: &[Key]| {
        keys.iter().for_each(|&key| player.0.key_down(key));
        player.0.run_steps(8);
        keys.iter().for_each(|&key| player.0.key_up(key));
        player.0.run_steps(8);
    };
    hold(&mut player, &[Key::A, Key::S]);
    assert!(!player.sees(prompt));
    hold(&mut player, &[Key::X]);
    // A keyboard that blocks X beside A and S sends only those two.
    hold(&mut player, &[Key::A, Key::S]);
    player.expect(prompt);
    hold(&mut player, &[Key::A, Key::S, Key::X]);
    assert!(!player.sees(prompt) && player.sees("The keyboard follows"));
    hold(&mut player, &[Key::L]);
    player.expect(prompt);
}

#[test]
fn a_shift_key_whose_release_was_never_sent_stops_drifting() {
    let mut input = Input::default();
    let halves = [KeyboardHalf::Left, KeyboardHalf::Right].map(|half| crate::input::Player {
        device: Some(Device::Half(half)),
        ..crate::input::Player::alone(Scheme::Full)
    });
    let mut drifts = |change: &dyn Fn(&mut Input)| {
        change(&mut input);
        input.skip_ticks();
        halves.each_ref().map(|player| input.controls(player).drift)
    };
    let hold_both = |input: &mut Input| {
        input.set(Source::Key(Key::ShiftLeft), 1.0);
        input.set(Source::Key(Key::ShiftRight), 1.0);
    };
    assert_eq!(drifts(&hold_both), [true, true]);
    assert_eq!(
        drifts(&|input| input.release_shifts([true, false])),
        [false, true]
    );
    assert_eq!(
        drifts(&|input| input.release_shifts([true, true])),
        [false, false]
    );
    assert_eq!(
        drifts(&|input| input.set(Source::Key(Key::Period), 1.0)),
        [false, true]
    );
}

#[test]
fn the_screen_is_kept_awake_in_a_race_and_a_replay_and_for_a_while_after_a_pad_is_pressed() {
    let mut player = Player::new(&Rc::default());
    let is_awake = |player: &mut Player| {
        player.0.run_steps(2);
        player.1.borrow().is_kept_awake
    };
    assert!(!is_awake(&mut player));
    player.race("Time trial");
    assert!(is_awake(&mut player));
    player.drive();
    assert!(!is_awake(&mut player));
    player.press("Watch replay");
    assert!(is_awake(&mut player));
    player.press("Pause");
    assert!(!is_awake(&mut player));
    player.click(Source::PadButton(0, gilrs::Button::DPadLeft));
    assert!(is_awake(&mut player));
    player
        .0
        .state_mut()
        .game
        .advance(121.0, &mut Input::default());
    assert!(!is_awake(&mut player));
}
