//! A party's night: its players, its cup, its scores and its awards.

use super::*;
use switchback_content::Mode;
use switchback_model::Color;
use switchback_sim::Trap;

/// Holds some keys until the race is over.
fn hold(player: &mut Player, keys: &[Key]) {
    player.skip_flyover();
    keys.iter().for_each(|&key| player.0.key_down(key));
    player.wait_while::<RaceScreen>();
    keys.iter().for_each(|&key| player.0.key_up(key));
    player.0.run_steps(2);
}

#[test]
fn a_cup_keeps_score_starts_its_leader_last_and_ends_in_awards_and_a_rematch() {
    let files = Rc::default();
    let mut player = Player::new(&files);
    player.press("Party");
    [Key::A, Key::L]
        .into_iter()
        .for_each(|key| player.click(Source::Key(key)));
    player.press_all(&[
        "Races: One at a time",
        "Other cars: 6",
        "Other cars: 10",
        "Players",
        "Seat: 1",
    ]);
    player.type_name("Zoë <b>");
    player.press_all(&[
        "Previous Colour",
        "Car: Comet",
        "Previous Help",
        "Back",
        "Race",
    ]);
    let child = |player: &Player| player.play().player_views().nth(1).unwrap().watched();
    let livery = player.play().livery(child(&player));
    assert_eq!(
        (&*livery.name, livery.paint),
        ("Zoë <b>", Color::hex(0xb07a48))
    );
    assert_eq!(
        player.play().race().cars()[child(&player)].spec().name(),
        "Pepper"
    );

    let mut roads = Vec::new();
    for round in 1..=4 {
        assert!(round == 1 || child(&player) == 1, "the leader starts last");
        assert!(!roads.contains(player.play().race().road()));
        roads.push(player.play().race().road().clone());
        hold(&mut player, &[Key::A, Key::L]);
        let replay = player.outcome().replay.clone().unwrap();
        assert_eq!(replay.verify(|_| {}), Ok(()));
        let car = child(&player);
        assert_eq!(
            player
                .cx_mut()
                .garage
                .playback(&replay)
                .unwrap()
                .livery(car)
                .name,
            "Zoë <b>"
        );
        player.press("Scores");
        player.expect(&format!("Zoë <b>, {} points", 10 * round));
        player.press_all(match round {
            2 => &["Back to party", "Continue cup"],
            4 => &["Awards"],
            _ => &["Next race"],
        });
    }
    assert!(
        player.sees("ZOË <B> WINS")
            && player.sees("Zoë <b>: Metronome")
            && player.sees("Player 1: ")
    );
    player.click(Source::Key(Key::A));
    assert!(player.play().race().road() == &roads[0] && child(&player) == 1);

    let mut player = Player::new(&files);
    player.press_all(&["Party", "Players", "Seat: 1"]);
    player.expect("Help: Child");
}

#[test]
fn eight_share_one_camera_in_each_timed_mode_and_teams_are_scored() {
    crate::app::seeds::FIXED.set(Some(3));
    let keys = [
        Key::A,
        Key::S,
        Key::D,
        Key::F,
        Key::G,
        Key::H,
        Key::J,
        Key::K,
    ];
    for mode in [Mode::Circuit, Mode::TimeTrial, Mode::Sprint] {
        let mut launch = launch();
        (
            launch.screen,
            launch.players,
            launch.entry.mode,
            launch.entry.length,
        ) = (StartScreen::Party, 8, mode, 600.0);
        let mut player = Player::start(Rc::<Memory>::default(), launch, [1280.0, 720.0], FRAME);
        for (seat, key) in keys.into_iter().enumerate() {
            player.cx_mut().settings.seat_mut(seat).team =
                if seat < 2 { "sun" } else { "moon" }.into();
            player.click(Source::Key(key));
        }
        player.press("Race");
        assert_eq!(player.game().viewports(1.8).len(), 1);
        hold(&mut player, &keys[2..]);
        let idle = player.play().own().car();
        assert!(
            idle.tow_penalty() > 5.0 && player.play().race().position(idle.id()) > 6,
            "{mode:?}"
        );
        player.press_all(&["Scores", "Awards"]);
        player.expect("MOON WINS");
    }
}

#[test]
fn a_player_who_is_out_is_told_of_their_button_and_it_drops_a_gate() {
    crate::app::seeds::FIXED.set(Some(3));
    let mut launch = launch();
    (launch.screen, launch.players, launch.entry.mode) = (StartScreen::Race, 2, Mode::Survival);
    let mut player = Player::start(Rc::<Memory>::default(), launch, [1280.0, 720.0], FRAME);
    player.click(Source::Key(Key::A));
    player.0.key_down(Key::L);
    let trap = |player: &Player| player.play().race().trap(player.play().own().watched());
    player.wait_until(|player| matches!(trap(player), Some(Trap::Drop(_))));
    player.0.step();
    player.expect("press to drop a gate");
    let hazards = player.play().race().road().hazards().len();
    player.click(Source::Key(Key::A));
    assert_eq!(player.play().race().road().hazards().len(), hazards + 1);
}
