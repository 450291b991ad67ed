//! Every screen with every kind of input, and the settings that make the game easier to use.

use super::Player;
use crate::Screen;
use crate::dice::Dice;
use crate::input::Source;
use eframe::egui::{Event, Key, TouchDeviceId, TouchId, TouchPhase};
use egui_kittest::kittest::Queryable;
use gilrs::Button;
use std::rc::Rc;
use switchback_content::{Files, Memory};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Hand {
    Keys,
    Pad,
    Touch,
    Switch,
}

impl Hand {
    /// Up, down, left, right, choose, back and pause.
    fn sources(self) -> [Source; 7] {
        match self {
            Self::Pad => [
                Button::DPadUp,
                Button::DPadDown,
                Button::DPadLeft,
                Button::DPadRight,
                Button::South,
                Button::East,
                Button::Start,
            ]
            .map(|button| Source::PadButton(0, button)),
            Self::Keys => [
                Key::ArrowUp,
                Key::ArrowDown,
                Key::ArrowLeft,
                Key::ArrowRight,
                Key::Enter,
                Key::Escape,
                Key::Escape,
            ]
            .map(Source::Key),
            _ => [Source::Key(Key::J); 7],
        }
    }

    fn touch(player: &mut Player, label: &str) {
        let pos = player
            .0
            .query_all_by_label_contains(label)
            .rfind(|node| node.rect().width() > 20.0)
            .unwrap_or_else(|| panic!("no {label}"))
            .rect()
            .center();
        let finger = |phase| Event::Touch {
            device_id: TouchDeviceId(0),
            id: TouchId(1),
            phase,
            pos,
            force: None,
        };
        player.0.event(finger(TouchPhase::Start));
        player.tap(pos.into());
        player.send([finger(TouchPhase::End)]);
    }

    /// Chooses the item of a menu whose label starts with some words.
    fn choose(self, player: &mut Player, label: &str) {
        if self == Self::Touch {
            return Self::touch(player, label);
        }
        let mut dice = Dice::new(0);
        player.0.step();
        for _ in 0..3000 {
            let focused = &player.game().menu.label;
            match self {
                _ if focused.starts_with(label) => {
                    let screen = player.game().screen;
                    player.click(self.sources()[4]);
                    // A first press in the party only takes a seat.
                    if screen == Screen::Party && player.game().screen == screen {
                        player.click(self.sources()[4]);
                    }
                    return;
                }
                Self::Switch => player.0.step(),
                // Left and right would change a setting.
                _ => player.click(
                    *dice.pick(&self.sources()[..if focused.contains(':') { 2 } else { 4 }]),
                ),
            }
        }
        panic!(
            "{self:?} cannot reach {label} on {:?}",
            player.game().screen
        );
    }

    /// Does what has no menu. `!` pauses, `>` races to the end, and `<` leaves by the tool that is then named.
    fn step(self, player: &mut Player, step: &str) {
        let (screen, sources) = (player.game().screen, self.sources());
        match (step.split_at(1), self) {
            (("!", _), Self::Touch) => Self::touch(player, "Pause"),
            (("!", _), Self::Switch) => player.0.run_steps(150),
            (("!", _), _) => player.click(sources[6]),
            ((">", _), _) => {
                let held = if self == Self::Touch {
                    Source::Finger(1, None)
                } else {
                    sources[4]
                };
                player.0.state_mut().input.set(held, 1.0);
                while player.game().screen == screen {
                    player.0.step();
                }
                player.0.state_mut().input.set(held, 0.0);
                player.0.step();
            }
            (("<", tool), _) => {
                player.0.run_steps(6);
                if self == Self::Touch {
                    Self::touch(player, tool)
                } else {
                    player.click(sources[5])
                }
            }
            _ => self.choose(player, step),
        }
        player.0.step();
    }
}

fn tour(hand: Hand) {
    use Screen::*;
    let files = Rc::<Memory>::default();
    let run = "version = 1\n[[runs]]\ncup = 'sunday'\nresults = [[0, 1], [0, 1], [0, 1]]";
    files
        .write(
            &files.folder("records").unwrap().join("progress.toml"),
            run.as_bytes(),
        )
        .unwrap();
    let mut player = Player::new(&files);
    if hand == Hand::Switch {
        player.0.key_down(Key::J);
        player.0.run_steps(70);
        player.0.key_up(Key::J);
        player.0.run_steps(2);
        assert!(player.sees("Scanning is on"));
        hand.choose(&mut player, "Back");
    }
    let ways: [&[(&str, Screen)]; 12] = [
        &[
            ("Cups", Cups),
            ("Sunday", Race),
            (">", Results),
            ("Standings", Standings),
            ("Podium", Podium),
            ("Continue", Cups),
            ("Back", Title),
        ],
        &[
            ("Quick race", Venues),
            ("Track 3", Flyover),
            ("<Skip", Race),
            ("!", Pause),
            ("Settings", Options),
            ("Back", Pause),
            ("Title screen", Title),
        ],
        &[
            ("Time trial", Venues),
            ("Track 3", Race),
            (">", Results),
            ("Watch replay", Replay),
            ("<Back", Results),
            ("Title screen", Title),
        ],
        &[
            ("Sprint", Road),
            ("Watch it think", Think),
            ("Back", Road),
            ("Back", Title),
        ],
        &[
            ("Survival", Road),
            ("Back", Title),
            ("Daily road", Road),
            ("Back", Title),
        ],
        &[
            ("Quick race", Venues),
            ("Back", Title),
            ("Party", Party),
            ("Where", Venues),
            ("Back", Party),
            ("Back", Title),
        ],
        &[
            ("Garage", Garage),
            ("Playground", Playground),
            ("!", Pause),
            ("Title screen", Title),
        ],
        &[("Editor", Editor), ("<Exit", Title)],
        &[("Replays", Replays), ("Back", Title)],
        &[
            ("Settings", Options),
            ("Keys", Keys),
            ("Back", Options),
            ("Access", Options),
            ("Back", Title),
        ],
        &[
            ("More", More),
            ("Finale", Finale),
            ("<Skip", More),
            ("Back", Title),
        ],
        &[
            ("More", More),
            ("Director", Scenes),
            ("A new scene", Director),
            ("<Exit", Title),
        ],
    ];
    for &(step, screen) in ways.into_iter().flatten() {
        hand.step(&mut player, step);
        assert_eq!(player.game().screen, screen, "{hand:?}, after {step}");
    }
}

#[test]
fn keys_alone_reach_every_screen_and_get_back() {
    tour(Hand::Keys);
}

#[test]
fn a_pad_alone_does() {
    tour(Hand::Pad);
}

#[test]
fn touch_alone_does() {
    tour(Hand::Touch);
}

#[test]
fn one_switch_does() {
    tour(Hand::Switch);
}

#[test]
fn a_toggled_throttle_a_slower_game_and_a_new_key_all_take_effect_after_a_restart() {
    let files = Rc::default();
    let mut player = Player::new(&files);
    for label in [
        "Settings",
        "Access",
        "Throttle: Hold",
        "Game speed: 100%",
        "Driving",
        "Keys",
        "Restart: Backspace",
    ] {
        player.press(label);
    }
    player.click(Source::Key(Key::N));

    let mut player = Player::new(&files);
    player.race("Quick race");
    player.click(Source::Key(Key::Backspace));
    let start = player.game().play.race().time();
    player.0.run_steps(240);
    assert!(
        (player.game().play.race().time() - start - 6.0).abs() < 0.02
            && player.game().play.own().car().body().speed() > 15.0
    );
    player.click(Source::Key(Key::J));
    assert!(!player.game().play.own().is_pressing());
    player.click(Source::Key(Key::N));
    assert!(player.game().play.race().time() < -2.9);
}

#[test]
fn a_shortcut_chooses_nothing_and_a_key_held_in_the_editor_starts_no_scanning() {
    let mut player = Player::new(&Rc::default());
    player
        .0
        .key_press_modifiers(eframe::egui::Modifiers::COMMAND, Key::V);
    player.0.key_press(Key::F11);
    player.0.run_steps(2);
    player.press("Editor");
    player.0.key_down(Key::Z);
    player.0.run_steps(100);
    assert_eq!(
        (player.game().screen, player.game().settings.scan),
        (Screen::Editor, 0)
    );
}
