//! Several players at once.

use super::*;
use gilrs::Button;

fn pad(number: usize) -> Source {
    Source::PadButton(number, Button::South)
}

/// Which players' cars are asked to go while something is held.
fn going(player: &mut Player, source: Source) -> Vec<bool> {
    player.0.state_mut().input.set(source, 1.0);
    player.0.run_steps(2);
    let going = player
        .play()
        .player_views()
        .map(|own| own.is_pressing())
        .collect();
    player.0.state_mut().input.set(source, 0.0);
    player.0.run_steps(2);
    going
}

#[test]
fn keys_and_pads_split_the_screen_in_every_mode_and_a_pad_can_be_replaced() {
    let mut player = Player::new(&Rc::default());
    player.press("Party");
    player.press("Controls: One button");
    for source in [
        Source::Key(Key::W),
        pad(4),
        Source::Key(Key::ShiftRight),
        pad(2),
    ] {
        player.click(source);
    }
    player.press("Race");
    assert_eq!(player.game().viewports(1.8).len(), 4);
    assert_eq!(
        going(&mut player, Source::Key(Key::ArrowUp)),
        [false, false, true, false]
    );
    assert_eq!(going(&mut player, pad(4)), [false, true, false, false]);

    player.0.state_mut().input.unplug(4);
    player.0.run_steps(2);
    assert!(player.is::<Pause>() && player.sees("Player 2's pad has gone"));
    (0..2).for_each(|_| player.click(pad(9)));
    assert_eq!(going(&mut player, pad(9)), [false, true, false, false]);

    for mode in ["Circuit", "Time trial", "Sprint", "Survival"] {
        let mut launch = launch();
        launch.entry.length = 300.0;
        let mut player = Player::start(Rc::new(Memory::default()), launch, [1280.0, 720.0], FRAME);
        player.press("Party");
        while !player.sees(&format!("Mode: {mode}")) {
            player.press(&format!("Mode: {}", player.cx().lobby.entry().mode.title()));
        }
        [Source::Key(Key::A), pad(0)]
            .into_iter()
            .for_each(|source| player.click(source));
        player.press("Race");
        [Source::Key(Key::A), pad(0)]
            .into_iter()
            .for_each(|source| player.0.state_mut().input.set(source, 1.0));
        assert_eq!(player.game().viewports(1.8).len(), 2, "{mode}");
        while player.is::<RaceScreen>() {
            player.0.step();
        }
        assert!(
            player
                .play()
                .player_views()
                .all(|own| own.car().progress() > 300.0),
            "{mode}"
        );
        assert_eq!(
            player.outcome().replay.as_ref().unwrap().verify(|_| {}),
            Ok(())
        );
    }
}

#[test]
fn eight_share_one_camera_in_survival_on_keys_and_fingers() {
    let mut player = Player::new(&Rc::default());
    player.press("Party");
    let keys = [Key::A, Key::R, Key::P, Key::Z, Key::M, Key::Num5].map(Source::Key);
    keys.into_iter().for_each(|key| player.click(key));
    for label in [
        "Seat 7: Press to join",
        "Seat 8: Press to join",
        "Previous Mode",
        "Race",
    ] {
        player.press(label);
    }
    assert!(
        player.game().viewports(1.8).len() == 1
            && player
                .play()
                .player_views()
                .all(|own| own.car().lives() == Some(3))
    );
    for (seat, key) in keys.into_iter().enumerate() {
        assert!(
            going(&mut player, key)
                .into_iter()
                .eq((0..8).map(|other| other == seat))
        );
    }
    player.send([touch(3, TouchPhase::Start, [1200.0, 670.0])]);
    assert!(
        player
            .play()
            .player_views()
            .map(|own| own.is_pressing())
            .eq((0..8).map(|seat| seat == 7))
    );
    while player.is::<RaceScreen>() {
        player.0.step();
    }
    assert!(player.is::<Finale>());
    assert_eq!(
        player
            .play()
            .session
            .party_seat(player.play().race().standings()[0]),
        Some(7)
    );
}
