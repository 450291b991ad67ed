//! Every screen with every kind of input, and the settings that make the game easier to use.

use super::*;
use gilrs::Button;
use switchback_content::scenery::Random;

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

    /// What it drives with. In a party, Enter works the menus and a finger has its own part of the screen.
    fn driving_source(self, player: &Player) -> Source {
        match self {
            Self::Touch => Source::Pointer(
                1,
                player
                    .screen::<PartyLobby>()
                    .map(|_| crate::input::Spot::Zone(0)),
            ),
            Self::Keys => Source::Key(Key::K),
            Self::Pad | Self::Switch => self.sources()[4],
        }
    }

    fn touch(player: &mut Player, label: &str) {
        let pos = (player.0.query_all_by_label_contains(label))
            .chain(player.0.query_all_by_label(label))
            .rfind(|node| node.rect().width() > 20.0)
            .unwrap_or_else(|| panic!("no {label}"))
            .rect()
            .center();
        player.rest(0, pos.into(), 0);
    }

    /// Chooses the item of a menu whose label starts with some words.
    fn choose(self, player: &mut Player, label: &str) {
        if self == Self::Touch {
            return Self::touch(player, label);
        }
        let mut random = Random::new(0);
        player.0.step();
        let is_whole = player.labels().iter().any(|own| own == label);
        for _ in 0..3000 {
            let focused = player.focus();
            match self {
                _ if focused == label || !is_whole && focused.starts_with(label) => {
                    let was_party = player.is::<PartyLobby>();
                    player.click(self.sources()[4]);
                    // A first press in the party only takes a seat.
                    if was_party && player.is::<PartyLobby>() {
                        player.click(self.sources()[4]);
                    }
                    return;
                }
                Self::Switch => player.0.step(),
                // Left and right would change a setting.
                _ => player.click(
                    *random.pick(&self.sources()[..if focused.contains(':') { 2 } else { 4 }]),
                ),
            }
        }
        panic!("{self:?} cannot reach {label} from {}", player.focus());
    }

    /// Does what has no menu. `!` pauses, `>` races to the end, `@` drops a file, `~` waits for a server,
    /// and `<` leaves by the tool that is then named.
    fn step(self, player: &mut Player, step: &str) {
        let sources = self.sources();
        match (step.split_at(1), self) {
            (("!", _), Self::Touch) => Self::touch(player, "Pause"),
            (("!", _), Self::Switch) => player.0.run_steps(150),
            (("!", _), _) => player.click(sources[6]),
            ((">", _), _) => {
                let held = self.driving_source(player);
                player.0.state_mut().input.set(held, 1.0);
                while player.is::<RaceScreen>() || player.is::<OnlineRace>() {
                    player.0.step();
                }
                player.0.state_mut().input.set(held, 0.0);
                player.0.step();
            }
            (("~", _), _) => player.0.run_steps(12),
            (("+", _), Self::Touch) => Self::touch(player, "Seat 1"),
            (("+", _), _) => player.click(self.driving_source(player)),
            (("@", "lap.csv"), _) => player.drop_file("lap.csv", AMBIGUOUS_CSV),
            (("@", model), _) => player.drop_file(model, &corner_piece()),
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

/// A step, and a test for the screen that it leads to.
type Stop = (&'static str, fn(&Player) -> bool);

fn tour(hand: Hand) {
    let files = Rc::<Memory>::default();
    let run = "version = 1\n[[runs]]\ncup = 'sunday'\nresults = [[0, 1], [0, 1], [0, 1]]";
    files
        .write(
            &files.folder("records").unwrap().join("progress.toml"),
            run.as_bytes(),
        )
        .unwrap();
    crate::app::seeds::TODAY.set("2027-03-08".parse().ok());
    let mut player = Player::new(&files);
    if hand == Hand::Switch {
        player.0.key_down(Key::J);
        player.0.run_steps(70);
        player.0.key_up(Key::J);
        player.0.run_steps(2);
        assert!(player.sees("Scanning is on"));
        hand.choose(&mut player, "Back");
    }
    player.cx_mut().settings.players.server = "example.org".into();
    World::publish(&World::stranger(1), "Yard", 70.0);
    let ways: [&[Stop]; 22] = [
        &[
            ("Online", Player::is::<OnlineScreen>),
            ("Gallery", Player::is::<GalleryScreen>),
            ("~", Player::is::<GalleryScreen>),
            ("Yard: ", Player::is::<GalleryTrack>),
            ("~", Player::is::<GalleryTrack>),
            ("Leaderboard", Player::is::<BoardScreen>),
            ("Join in", Player::is::<Agreement>),
            ("I agree", Player::is::<BoardScreen>),
            ("Which board", Player::is::<BoardChoice>),
            ("Done", Player::is::<BoardScreen>),
            ("Back", Player::is::<GalleryTrack>),
            ("Back", Player::is::<GalleryScreen>),
            ("Back", Player::is::<OnlineScreen>),
            ("You", Player::is::<PlayerScreen>),
            ("Back", Player::is::<OnlineScreen>),
            ("Back", Player::is::<Title>),
        ],
        &[
            ("Online", Player::is::<OnlineScreen>),
            ("Host on this network", Player::is::<RoomScreen>),
            ("~", Player::is::<RoomScreen>),
            ("Invite", Player::is::<Share>),
            ("Back", Player::is::<RoomScreen>),
            ("Say", Player::is::<Talk>),
            ("Oops!", Player::is::<RoomScreen>),
            ("Host's options", Player::is::<HostOptions>),
            ("Done", Player::is::<RoomScreen>),
            ("Ready", |player| player.screen::<RoomScreen>().is_some()),
            ("~", Player::is::<OnlineRace>),
            (">", Player::is::<Results>),
            ("Back to room", Player::is::<RoomScreen>),
            ("Leave", Player::is::<OnlineScreen>),
            ("Back", Player::is::<Title>),
        ],
        &[
            ("Career", Player::is::<CareerScreen>),
            ("Sunday Cup. ", Player::is::<RaceScreen>),
            (">", Player::is::<Results>),
            ("Standings", Player::is::<Standings>),
            ("Podium", Player::is::<Podium>),
            ("Continue", Player::is::<CareerScreen>),
            ("Back", Player::is::<Title>),
        ],
        &[
            ("Quick race", Player::is::<Venues>),
            ("Track 3", Player::is::<Flyover>),
            ("<Skip", Player::is::<RaceScreen>),
            ("!", Player::is::<Pause>),
            ("Settings", Player::is::<SettingsScreen>),
            ("Back", Player::is::<Pause>),
            ("Title screen", Player::is::<Title>),
        ],
        &[
            ("Time trial", Player::is::<Venues>),
            ("Track 3", Player::is::<RaceScreen>),
            (">", Player::is::<Results>),
            ("Watch replay", Player::is::<Viewer>),
            ("<Back", Player::is::<Results>),
            ("Title screen", Player::is::<Title>),
        ],
        &[
            ("Sprint", Player::is::<Road>),
            ("Watch it think", Player::is::<Think>),
            ("Back", Player::is::<Road>),
            ("Back", Player::is::<Title>),
        ],
        &[
            ("Survival", Player::is::<Road>),
            ("Back", Player::is::<Title>),
            ("Daily road", Player::is::<DailyScreen>),
            ("Calendar", Player::is::<Calendar>),
            ("Earlier", Player::is::<Calendar>),
            ("Back", Player::is::<DailyScreen>),
            ("Share", Player::is::<Share>),
            ("Back", Player::is::<DailyScreen>),
            ("Back", Player::is::<Title>),
        ],
        &[
            ("Next up", Player::is::<DailyScreen>),
            ("Race", Player::is::<RaceScreen>),
            (">", Player::is::<Results>),
            ("Title screen", Player::is::<Title>),
            ("Next up", Player::is::<Briefing>),
            ("Back", Player::is::<Title>),
        ],
        &[
            ("Career", Player::is::<CareerScreen>),
            ("Trials", Player::is::<Events>),
            ("Gear trial", Player::is::<Briefing>),
            ("Race", Player::is::<RaceScreen>),
            (">", Player::is::<Results>),
            ("Continue", Player::is::<Briefing>),
            ("Back", Player::is::<Events>),
            ("Back", Player::is::<CareerScreen>),
            ("Back", Player::is::<Title>),
        ],
        &[
            ("Time trial", Player::is::<Venues>),
            ("Track 3", Player::is::<RaceScreen>),
            (">", Player::is::<Results>),
            ("Coach", Player::is::<CoachScreen>),
            ("Practise it", Player::is::<RaceScreen>),
            ("!", Player::is::<CoachScreen>),
            ("Back", Player::is::<Results>),
            ("Title screen", Player::is::<Title>),
        ],
        &[
            ("Garage", Player::is::<GarageScreen>),
            ("Style", Player::is::<Wardrobe>),
            ("Horn: ", Player::is::<Wardrobe>),
            ("Back", Player::is::<GarageScreen>),
            ("Back", Player::is::<Title>),
        ],
        &[
            ("Party", Player::is::<PartyLobby>),
            ("+", Player::is::<PartyLobby>),
            ("Players", Player::is::<Players>),
            ("Help: ", Player::is::<Players>),
            ("Back", Player::is::<PartyLobby>),
            ("Race", Player::is::<RaceScreen>),
            (">", Player::is::<Results>),
            ("Scores", Player::is::<Scores>),
            ("Awards", Player::is::<Awards>),
            ("Back to party", Player::is::<PartyLobby>),
            ("Back", Player::is::<Title>),
        ],
        &[
            ("Quick race", Player::is::<Venues>),
            ("Back", Player::is::<Title>),
            ("Party", Player::is::<PartyLobby>),
            ("Where", Player::is::<Venues>),
            ("Back", Player::is::<PartyLobby>),
            ("Back", Player::is::<Title>),
        ],
        &[
            ("Garage", Player::is::<GarageScreen>),
            ("Playground", Player::is::<Playground>),
            ("!", Player::is::<Pause>),
            ("Back to garage", Player::is::<GarageScreen>),
            ("Back", Player::is::<Title>),
        ],
        &[
            ("Editor", Player::is::<EditorScreen>),
            ("<Exit", Player::is::<Title>),
        ],
        &[
            ("Replays", Player::is::<Replays>),
            ("Back", Player::is::<Title>),
        ],
        &[
            ("Settings", Player::is::<SettingsScreen>),
            ("Keys", Player::is::<Keys>),
            ("Back", Player::is::<SettingsScreen>),
            ("Access", Player::is::<SettingsScreen>),
            ("Back", Player::is::<Title>),
        ],
        &[
            ("More", Player::is::<More>),
            ("Finale", Player::is::<Finale>),
            ("<Skip", Player::is::<More>),
            ("Back", Player::is::<Title>),
        ],
        &[
            ("More", Player::is::<More>),
            ("Director", Player::is::<SceneList>),
            ("A new scene", Player::is::<DirectorScreen>),
            ("<Exit", Player::is::<SceneList>),
            ("Back", Player::is::<More>),
            ("Back", Player::is::<Title>),
        ],
        &[
            ("More", Player::is::<More>),
            ("Tracks", Player::is::<TrackList>),
            ("<Back", Player::is::<More>),
            ("Back", Player::is::<Title>),
        ],
        &[
            ("@lap.csv", Player::is::<Question>),
            ("Latitude, then", Player::is::<EditorScreen>),
            ("<Exit", Player::is::<Title>),
        ],
        &[
            ("@bend.glb", Player::is::<PieceScreen>),
            ("Weight", Player::is::<PieceScreen>),
            ("Add to set", Player::is::<Title>),
        ],
    ];
    for &(step, is_there) in ways.into_iter().flatten() {
        hand.step(&mut player, step);
        assert!(is_there(&player), "{hand:?}, after {step}");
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
        "Previous Game speed",
        "Previous Game speed",
        "Previous Game speed",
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
    let start = player.play().race().time();
    player.0.run_steps(240);
    assert!(
        (player.play().race().time() - start - 6.0).abs() < 0.02
            && player.play().own().car().body().speed() > 15.0
    );
    player.click(Source::Key(Key::J));
    assert!(!player.play().own().is_pressing());
    player.click(Source::Key(Key::N));
    assert!(player.play().race().time() < -2.9);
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
    assert!(player.is::<EditorScreen>() && player.cx().settings.scan == 0);
}
