//! A walk through every screen in each of its states, for the tests of how they look.

mod boards;

use super::*;
use crate::i18n::Language;
use crate::input::Scheme;
use switchback_content::Mode;
use switchback_content::rules::Cup;

/// Says what is wrong with the screen as it stands.
type Inspector = fn(&mut Player) -> Vec<String>;

struct Tour {
    size: [f32; 2],
    files: Rc<Memory>,
    language: Language,
    inspect: Inspector,
    faults: BTreeSet<String>,
    visited: BTreeSet<&'static str>,
    /// The labels of each state that has been photographed.
    pictured: BTreeSet<String>,
}

impl Tour {
    fn open(&mut self, screen: StartScreen, change: impl FnOnce(&mut Launch)) -> Player {
        let mut launch = launch();
        (launch.screen, launch.language) = (screen, Some(self.language));
        change(&mut launch);
        let mut player = Player::start(self.files.clone(), launch, self.size, FRAME);
        player.0.run_steps(10);
        self.look(&mut player);
        player
    }

    fn look(&mut self, player: &mut Player) {
        let name = player.screen_name();
        self.visited.insert(name);
        self.photograph(player);
        let faults = (self.inspect)(player).into_iter();
        self.faults
            .extend(faults.map(|fault| format!("{name}: {fault}")));
    }

    /// Saves the interface, with no scene behind it, in the folder that `SWITCHBACK_SHOTS` names, if it names one. A state
    /// that has under three new labels is passed over.
    fn photograph(&mut self, player: &mut Player) {
        let Some(folder) = std::env::var_os("SWITCHBACK_SHOTS") else {
            return;
        };
        let name = player.screen_name();
        let words = player
            .labels()
            .into_iter()
            .map(|label| name.to_owned() + &label.replace(char::is_numeric, ""));
        let new = Vec::from_iter(words.filter(|words| !self.pictured.contains(words)));
        if self.pictured.insert(name.into()) || new.len() > 2 {
            self.pictured.extend(new);
            let (tag, [width, height], number) =
                (self.language.tag(), self.size, self.pictured.len());
            let file = format!("{tag}-{width}x{height}-{number:04}-{name}.png");
            // That leaves out the wipe which brings a screen in.
            let was_steady = std::mem::replace(&mut player.cx_mut().settings.reduced_motion, true);
            player.0.step();
            player.cx_mut().settings.reduced_motion = was_steady;
            player
                .0
                .render()
                .unwrap()
                .save(std::path::Path::new(&folder).join(file))
                .unwrap();
        }
    }

    fn press(&mut self, player: &mut Player, labels: &[String]) {
        for label in labels {
            player.press(label);
            self.look(player);
        }
    }

    /// Looks at a menu with the focus on each of its items, since each has its own line of help.
    fn step_through(&mut self, player: &mut Player) {
        for _ in 0..13 {
            player.click(Source::Key(Key::Tab));
            self.look(player);
        }
    }
}

/// Inspects every screen, and a race on one frame in `every`. Fails with all the faults that it finds.
pub fn check(size: [f32; 2], language: Language, every: usize, inspect: Inspector) {
    use StartScreen as Start;
    let mut tour = Tour {
        size,
        files: Rc::default(),
        language,
        inspect,
        faults: BTreeSet::new(),
        visited: BTreeSet::new(),
        pictured: BTreeSet::new(),
    };
    for screen in [
        Start::Title,
        Start::More,
        Start::Cups,
        Start::Venues,
        Start::Road,
        Start::Party,
        Start::Keys,
        Start::Pause,
        Start::Standings,
    ] {
        let mut player = tour.open(screen, |_| {});
        tour.step_through(&mut player);
    }
    for screen in [
        Start::Think,
        Start::Garage,
        Start::Flyover,
        Start::Podium,
        Start::Replays,
    ] {
        tour.open(screen, |_| {});
    }
    tour.open(Start::Finale, |launch| launch.debug = true);
    for &mode in Mode::ALL {
        let set_up = |launch: &mut Launch| {
            (launch.entry.mode, launch.entry.length, launch.entry.cars) = (mode, 300.0, 3)
        };
        for debug in [true, false] {
            let mut player = tour.open(Start::Race, |launch| {
                set_up(launch);
                launch.debug = debug;
            });
            player.0.key_down(Key::J);
            for _ in 0..if debug { 100 } else { 800 } / every {
                player.0.run_steps(every);
                tour.look(&mut player);
            }
        }
        let mut player = tour.open(Start::Results, set_up);
        tour.press(
            &mut player,
            &[t!("watch-replay"), t!("photo"), t!("back"), t!("clip-save")],
        );
    }
    races_off_the_straight_path(&mut tour);
    let mut player = tour.open(Start::Replays, |_| {});
    tour.press(&mut player, &[t!("rename-or-delete")]);
    player.click(Source::Key(Key::Enter));
    tour.look(&mut player);
    tour.press(&mut player, &[t!("delete"), t!("tracks-deleted")]);
    let mut player = tour.open(Start::Settings, |_| {});
    tour.press(&mut player, &[t!("setting-site")]);
    for test in [t!("calibrate-screen"), t!("calibrate-sound")] {
        let mut player = tour.open(Start::Settings, |_| {});
        tour.press(&mut player, &[t!("page-timing"), test]);
    }
    for players in [2, 3, 4, 8] {
        tour.open(Start::Party, |launch| launch.players = players);
        tour.open(Start::Race, |launch| launch.players = players);
    }
    for scheme in [Scheme::Full, Scheme::OneButton] {
        let [mut racer, mut tuner] = [Start::Race, Start::Playground]
            .map(|screen| tour.open(screen, |launch| launch.scheme = Some(scheme)));
        for player in [&mut racer, &mut tuner] {
            player.send([touch(0, TouchPhase::Start, [5.0, 200.0])]);
            tour.look(player);
        }
        tour.press(&mut tuner, &[t!("pause"), t!("tuning-panel")]);
        tour.press(
            &mut tuner,
            &[t!(
                "tool-up",
                tool = t!(
                    "tuning-label",
                    table = crate::i18n::term("tuning-table", "body"),
                    name = crate::i18n::term("tuning-key", "mass")
                )
            )],
        );
        assert!(tuner.sees(&t!("revert")));
        tour.press(&mut tuner, &[t!("pause"), t!("back-to-garage")]);
    }
    let mut player = tour.open(Start::Settings, |_| {});
    for page in [
        t!("page-driving"),
        t!("page-sound"),
        t!("page-picture"),
        t!("page-access"),
    ] {
        player.press(&page);
        tour.step_through(&mut player);
    }

    let mut player = tour.open(Start::Editor, |_| {});
    tour.press(
        &mut player,
        &[
            t!("editor-surprise"),
            t!("save"),
            t!("tracks"),
            t!("delete"),
            t!("tracks-deleted"),
        ],
    );
    assert!(player.is::<DeletedTracks>());
    let mut player = tour.open(Start::Editor, |_| {});
    for [x, y] in [
        [0.3, 0.62],
        [0.7, 0.62],
        [0.7, 0.45],
        [0.3, 0.45],
        [0.7, 0.62],
    ] {
        player.tap([x * size[0], y * size[1]]);
        tour.look(&mut player);
    }
    assert!(player.editor().point().is_some());
    the_editors_trays(&mut tour, &mut player);
    let mut player = tour.open(Start::Cups, |_| {});
    tour.press(&mut player, &[t!("cups-own"), t!("cup-new"), t!("save")]);
    let mut player = tour.open(Start::Director, |_| {});
    let finale = t!("menu-row", label = t!("scenes-finale"), number = 2);
    let shot = |name| crate::i18n::term("shot", name);
    tour.press(&mut player, &[finale]);
    tour.press(
        &mut player,
        &[
            t!("director-set"),
            t!("director-circle"),
            t!("done"),
            shot("orbit"),
            t!("done"),
            t!("director-lens"),
            t!("director-watch"),
            t!("director-show-tools"),
            t!("director-path"),
            t!("exit"),
        ],
    );
    let mut player = tour.open(Start::Title, |_| {});
    player.drop_file("lap.csv", AMBIGUOUS_CSV);
    tour.look(&mut player);
    player.drop_file("bend.glb", &corner_piece());
    tour.press(
        &mut player,
        &[
            t!("menu-value", caption = t!("piece-weight"), value = "1"),
            t!("piece-add"),
        ],
    );

    a_makers_own(&mut tour);
    the_career(&mut tour);
    the_daily_road(&mut tour);
    a_partys_night(&mut tour);
    a_full_room(&mut tour);
    boards::walk(&mut tour);

    assert_eq!(unvisited(&tour.visited), [""; 0]);
    assert!(tour.faults.is_empty(), "{:#?}", tour.faults);
}

/// Each kind of event, with its goals in the race and on the results, and then the coach and what stars earn.
fn the_career(tour: &mut Tour) {
    let runs = Cup::ALL
        .iter()
        .map(|cup| format!("[[runs]]\ncup = '{}'\nresults = [[7, 1]]\n", cup.name));
    tour.files = with_record(
        "progress.toml",
        &format!(
            "has_raced = true\nlater_lessons = 3\n{}",
            String::from_iter(runs)
        ),
    );
    let mut player = tour.open(StartScreen::Title, |_| {});
    player.click(Source::Key(Key::J));
    tour.look(&mut player);
    for list in [t!("career-trials"), t!("career-races"), t!("career-duels")] {
        let mut player = tour.open(StartScreen::Cups, |_| {});
        tour.press(&mut player, &[list]);
        for _ in 0..2 {
            player.click(Source::Key(Key::J));
            player.0.run_steps(10);
            tour.look(&mut player);
        }
        player.skip_flyover();
        player.0.run_steps(10);
        tour.look(&mut player);
        player.drive();
        tour.look(&mut player);
        if player.sees(&t!("coach")) {
            tour.press(&mut player, &[t!("coach")]);
            player.wait_until(|player| !player.sees(&t!("coach-studying")));
            tour.look(&mut player);
            tour.press(
                &mut player,
                &[t!("coach-practise"), t!("pause"), t!("back")],
            );
        }
        player.1.borrow_mut().is_page = true;
        tour.press(&mut player, &[t!("share")]);
    }
    let mut player = tour.open(StartScreen::Cups, |_| {});
    let previous = |caption: String| t!("menu-previous", caption = caption);
    tour.press(
        &mut player,
        &[previous(t!("career-class")), t!("career-races")],
    );
    let mut player = tour.open(StartScreen::Garage, |_| {});
    tour.press(
        &mut player,
        &[
            t!("wardrobe"),
            previous(crate::i18n::term("cosmetic-kind", "trail")),
        ],
    );
    let mut player = tour.open(StartScreen::Title, |_| {});
    tour.press(&mut player, &[crate::i18n::names::mode(Mode::TimeTrial)]);
}

fn the_daily_road(tour: &mut Tour) {
    crate::app::seeds::TODAY.set("2027-09-22".parse().ok());
    let mut player = tour.open(StartScreen::Daily, |_| {});
    tour.press(&mut player, &[t!("race")]);
    player.drive();
    tour.look(&mut player);
    player.back();
    tour.look(&mut player);
    tour.press(&mut player, &[t!("calendar"), t!("calendar-earlier")]);
}

/// Eight players in two teams under one camera, from their seats to their awards.
fn a_partys_night(tour: &mut Tour) {
    let mut player = tour.open(StartScreen::Party, |launch| launch.players = 8);
    let keys = [
        Key::A,
        Key::B,
        Key::C,
        Key::D,
        Key::E,
        Key::F,
        Key::G,
        Key::H,
    ];
    for (seat, key) in keys.into_iter().enumerate() {
        let profile = player.cx_mut().settings.seat_mut(seat);
        (profile.team, profile.help) = (["sun", "moon"][seat % 2].into(), "newcomer".into());
        player.click(Source::Key(key));
    }
    tour.press(&mut player, &[t!("party-players"), t!("back")]);
    player.press(&t!("race"));
    player.skip_flyover();
    keys[1..].iter().for_each(|&key| player.0.key_down(key));
    while player.is::<RaceScreen>() {
        player.0.run_steps(100);
        tour.look(&mut player);
    }
    tour.press(&mut player, &[t!("party-scores"), t!("party-awards")]);
}

/// Sixteen people online, from the lobby to the results, and then a latecomer's view and the code for phones.
fn a_full_room(tour: &mut Tour) {
    tour.files = Rc::default();
    let mut player = tour.open(StartScreen::Title, |_| {});
    tour.press(&mut player, &[t!("online")]);
    player.1.borrow_mut().is_page = true;
    player.0.step();
    tour.press(&mut player, &[t!("online-make")]);
    player.0.run_steps(10);
    let code = online::code(&player);
    (1..16).for_each(|number| World::add_bot(number, code, "hold"));
    player.0.run_steps(10);
    let previous = |caption: String| t!("menu-previous", caption = caption);
    tour.press(
        &mut player,
        &[
            previous(t!("room-vote")),
            t!("room-invite"),
            t!("back"),
            t!("room-talk"),
            t!("back"),
            t!("seats"),
            t!("seats-phones"),
            t!("done"),
            t!("room-options"),
            t!("done"),
            t!("room-ready"),
        ],
    );
    player.wait_while::<RoomScreen>();
    tour.press(&mut player, &[t!("pause"), t!("resume")]);
    while player.is::<OnlineRace>() {
        player.0.run_steps(200);
        tour.look(&mut player);
    }
    tour.press(&mut player, &[t!("back-to-room"), t!("room-leave")]);
    World::clear();
    player.follow(&World::race_under_way());
    player.wait_while::<RoomScreen>();
    player.0.run_steps(40);
    tour.look(&mut player);
    World::clear();
    let mut player = tour.open(StartScreen::Party, |_| {});
    tour.press(&mut player, &[t!("seats-phones")]);
    player.0.run_steps(10);
    tour.look(&mut player);
}

/// Each tray of a held point, and each of the whole track.
fn the_editors_trays(tour: &mut Tour, player: &mut Player) {
    for tray in [
        t!("editor-edges"),
        t!("editor-stunts"),
        t!("fork"),
        t!("editor-hazard"),
        t!("editor-more"),
    ] {
        tour.press(player, &[tray, t!("back")]);
    }
    for tray in [t!("editor-scenery"), t!("editor-land"), t!("editor-author")] {
        tour.press(player, &[t!("done"), tray]);
    }
}

/// The director's desks, a rival, the field and a set's pieces.
fn a_makers_own(tour: &mut Tour) {
    tour.files = Rc::default();
    let mut player = tour.open(StartScreen::Director, |_| {});
    let finale = t!("menu-row", label = t!("scenes-finale"), number = 2);
    tour.press(
        &mut player,
        &[
            finale,
            t!("director-set"),
            t!("director-add-prop"),
            t!("done"),
            t!("done"),
        ],
    );
    tour.press(
        &mut player,
        &[
            t!("director-export"),
            t!("director-export-film"),
            t!("done"),
        ],
    );
    tour.press(
        &mut player,
        &[
            t!("director-crowd"),
            t!("director-paint"),
            t!("director-paint"),
            t!("director-add-person"),
        ],
    );
    player.tap([0.5 * tour.size[0], 0.5 * tour.size[1]]);
    tour.look(&mut player);
    player.drop_file("walker.glb", &switchback_content::outfits()[0].to_glb());
    tour.look(&mut player);

    let mut player = tour.open(StartScreen::Venues, |_| {});
    let new = t!("menu-row", label = t!("rivals-new"), number = 1);
    tour.press(&mut player, &[t!("field"), t!("your-rivals"), new]);
    let mut player = tour.open(StartScreen::Road, |_| {});
    tour.press(&mut player, &[t!("your-sets"), t!("sets-new"), t!("back")]);
    tour.press(
        &mut player,
        &[
            t!("menu-row", label = "my-set-1", number = 1),
            t!("road-pieces"),
        ],
    );
}

/// A cup with its lesson, a link's waiting grid, and a Survival that is being lost.
fn races_off_the_straight_path(tour: &mut Tour) {
    tour.files = Rc::default();
    let mut player = tour.open(StartScreen::Cups, |_| {});
    player.click(Source::Key(Key::J));
    player.0.run_steps(20);
    tour.look(&mut player);
    player.drive();
    tour.press(
        &mut player,
        &[t!("cup-standings"), t!("cup-restart"), t!("cancel")],
    );

    let mut entry = player.cx().lobby.entry().clone();
    entry.laps = 3;
    player.follow(
        &switchback_content::link::Link::challenge(&entry, Some(Mark::Time(83.2))).to_string(),
    );
    tour.look(&mut player);
    player.0.key_down(Key::J);
    player.wait_until(|player| !player.play().own().car().lap_times().is_empty());
    tour.look(&mut player);

    let mut player = tour.open(StartScreen::Race, |launch| {
        launch.entry.mode = Mode::Survival
    });
    while !player.sees(&t!("banner-edge")) {
        assert!(player.is::<RaceScreen>());
        player.click(Source::Key(Key::J));
        player.0.run_steps(10);
    }
    tour.look(&mut player);
}
