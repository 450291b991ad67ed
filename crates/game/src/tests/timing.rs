//! When presses are judged to have been made, the calibration, and the lessons.

use super::*;
use crate::input::{Ages, Edge};
use crate::session::lesson::Lesson;
use crate::view::race::Answer;
use switchback_sim::{Gesture, TICK};

fn on_the_grid(frame: f64) -> Player {
    let mut launch = launch();
    launch.screen = StartScreen::Race;
    Player::start(Rc::new(Memory::default()), launch, [844.0, 390.0], frame)
}

/// Runs a frame with a finger that went down or up some seconds before it.
fn finger(player: &mut Player, is_down: bool, age: f64) {
    player.3.set(Ages {
        known: vec![(Edge::Finger { is_down }, age)],
        guess: None,
    });
    let phase = if is_down {
        TouchPhase::Start
    } else {
        TouchPhase::End
    };
    player.finger(1, phase, [700.0, 200.0]);
}

/// The error that is found in a launch at a time on the screen, whose event takes `delivery` seconds
/// to reach the game.
fn launch_error(player: &mut Player, time: f64, delivery: f64) -> f64 {
    let frame = player.2.get();
    while player.play().drawn_time() + frame < time + delivery {
        player.0.step();
    }
    finger(player, true, player.play().drawn_time() + frame - time);
    player.0.run_steps(2);
    match player.play().own().answer() {
        Some((Answer::Judged(verdict), _)) if verdict.gesture == Gesture::Launch => {
            verdict.error.into()
        }
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_press_is_judged_within_a_tick_of_its_own_time_at_any_frame_rate() {
    for frame in [0.1, 1.0 / 30.0, 1.0 / 144.0] {
        for (time, delivery) in [(-0.093, 0.0), (0.0, 0.0), (0.021, 0.0), (0.05, 0.08)] {
            let error = launch_error(&mut on_the_grid(frame), time, delivery);
            assert!(
                (error - time).abs() <= f64::from(TICK),
                "{frame}: {time} as {error}"
            );
        }
    }
}

#[test]
fn a_blip_that_begins_and_ends_within_a_frame_is_still_a_blip() {
    let mut player = on_the_grid(0.2);
    finger(&mut player, true, 0.0);
    player.wait_until(|player| player.play().race().time() > 1.0);
    let edges = [(false, 0.15), (true, 0.05)];
    player.3.set(Ages {
        known: edges
            .map(|(is_down, age)| (Edge::Finger { is_down }, age))
            .into(),
        guess: None,
    });
    let events = [TouchPhase::End, TouchPhase::Start].map(|phase| touch(1, phase, [700.0, 200.0]));
    player.0.input_mut().events.extend(events);
    player.0.step();
    assert!(matches!(
        player.play().own().answer(),
        Some((Answer::Blip(..), _))
    ));
}

/// Presses ten times on the calibration's beat, late by each of some seconds in turn.
fn calibrate(test: &str, late: &[f64]) -> Player {
    let mut player = Player::new(&Rc::default());
    player.press_all(&["Settings", "Timing", test]);
    for late in late.iter().cycle().take(10) {
        player.0.run_steps(12);
        let until =
            |player: &Player| f64::from(player.screen::<Calibration>().unwrap().until_beat());
        player.wait_until(|player| (0.0..0.2).contains(&until(player)));
        let mut ahead = until(&player) + late;
        while ahead > FRAME {
            player.0.step();
            ahead -= FRAME;
        }
        finger(&mut player, true, FRAME - ahead);
        finger(&mut player, false, 0.0);
    }
    assert!(player.is::<SettingsScreen>());
    player
}

#[test]
fn the_calibration_finds_a_steady_delay_and_refuses_a_scattered_one() {
    let delays = |player: &Player| {
        [
            player.cx().settings.screen_delay,
            player.cx().settings.sound_delay,
        ]
    };
    assert_eq!(
        delays(&calibrate("Measure screen", &[0.07, 0.08, 0.09])),
        [80, 0]
    );
    assert_eq!(delays(&calibrate("Measure sound", &[0.22])), [0, 220]);
    let scattered = calibrate("Measure screen", &[0.0, 0.3]);
    assert!(delays(&scattered) == [0, 0] && scattered.sees("too uneven"));
}

#[test]
fn a_screens_delay_is_taken_off_each_press_and_the_sounds_sends_the_tone_sooner() {
    let mut player = on_the_grid(FRAME);
    player.cx_mut().settings.screen_delay = 100;
    player.cx_mut().settings.sound_delay = 250;
    player.wait_until(|player| player.play().race().time() > -1.0);
    let tone = player.0.state_mut().game.soundscape().mark.unwrap();
    assert!((f64::from(tone) + player.play().drawn_time() + 0.15).abs() < 0.001);
    assert!(launch_error(&mut player, 0.1, 0.0).abs() <= f64::from(TICK));
}

#[test]
fn the_first_press_after_a_pause_is_no_gesture() {
    let mut player = on_the_grid(FRAME);
    finger(&mut player, true, 0.0);
    player.wait_until(|player| player.play().race().time() > 1.0);
    player.click(Source::Key(Key::Escape));
    finger(&mut player, false, 0.0);
    player.press("Resume");
    player.0.run_steps(6);
    finger(&mut player, true, 0.0);
    player.0.run_steps(2);
    assert!(player.is::<RaceScreen>() && player.play().own().answer().is_none());
}

#[test]
fn the_first_cup_teaches_one_gesture_in_each_race() {
    let mut player = Player::new(&Rc::default());
    (0..2).for_each(|_| player.click(Source::Key(Key::J)));
    for (lesson, is_shown) in [
        (Lesson::Drift, [true, false, false]),
        (Lesson::Boost, [true, false, false]),
        (Lesson::Gear, [true, true, false]),
        (Lesson::Launch, [true, true, true]),
    ] {
        player.skip_flyover();
        player.0.step();
        let own = player.play().own();
        assert_eq!(own.lesson(), Some(lesson));
        assert_eq!(
            [Gesture::Drift, Gesture::Gear, Gesture::Launch]
                .map(|gesture| own.shows_marks(gesture)),
            is_shown
        );
        assert_eq!(player.sees("0 boosts"), lesson != Lesson::Drift);
        player.drive();
        (0..2).for_each(|_| player.click(Source::Key(Key::J)));
    }
    assert_eq!(Lesson::next(&player.cx().progress), None);
}
