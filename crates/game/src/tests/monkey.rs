//! A seeded monkey with a phone. `SWITCHBACK_MONKEY=SEED` lets another one loose.

use super::*;
use crate::app::settings::Settings;
use TouchPhase::{End, Start};
use std::any::TypeId;
use std::collections::BTreeMap;
use switchback_content::saves::load_settings;
use switchback_content::scenery::Random;

/// Deeds on one screen after which the monkey counts as stuck.
const PATIENCE: usize = 600;
const PHONES: [[f32; 2]; 4] = [
    [360.0, 640.0],
    [640.0, 360.0],
    [844.0, 390.0],
    [390.0, 844.0],
];

/// The screens on which a setting can be chosen, a race's choices, and the car.
const SETTERS: [&str; 4] = ["SettingsScreen", "Keys", "Site", "Pause"];
const RACE_SETTERS: [&str; 6] = [
    "Venues",
    "Field",
    "Road",
    "PartyLobby",
    "Detail",
    "HostOptions",
];
const CAR_SETTERS: [&str; 4] = ["GarageScreen", "Playground", "Pause", "Detail"];

/// What the player last chose.
#[derive(Clone, Debug, PartialEq)]
struct Chosen {
    settings: Settings,
    /// The text of the garage's car, without any tuning that is not saved.
    car: String,
}

impl Chosen {
    /// It leaves out which documents are open, which nobody chooses.
    fn of(settings: &Settings, player: &Player) -> Self {
        let (editing, directing) = Default::default();
        Self {
            settings: Settings {
                editing,
                directing,
                ..settings.clone()
            },
            car: player.cx().garage.tuner.saved().text().to_owned(),
        }
    }
}

/// A screen, and the type of the one above the title that it was reached through. A party's race is not a time trial's.
type Place = (&'static str, Option<TypeId>);

struct Monkey {
    player: Player,
    files: Rc<Memory>,
    random: Random,
    chosen: Chosen,
    /// A friend's link and replay, both with another car than the monkey starts with.
    link: String,
    replay: Vec<u8>,
    /// How many steps it has taken in each place.
    visits: BTreeMap<Place, usize>,
    /// Where each control of each place has led. One that has once led away is not taken for dead when it refuses.
    leads: BTreeMap<(Place, u64), Place>,
    /// How often each kind of thing has happened.
    counts: BTreeMap<&'static str, usize>,
}

fn open(files: &Rc<Memory>, size: [f32; 2]) -> Player {
    let mut launch = launch();
    launch.entry.length = 300.0;
    let player = Player::start(files.clone(), launch, size, 0.1);
    // It may pick a language whose letters only a system's fonts have.
    player
        .0
        .ctx
        .set_missing_glyph_policy(egui::MissingGlyphPolicy::Tofu);
    player
}

impl Monkey {
    fn new(seed: u64) -> Self {
        crate::app::seeds::FIXED.set(Some(1 + 1000 * seed));
        crate::app::seeds::TODAY.set("2027-03-10".parse().ok());
        let mut friend = Player::new(&Rc::default());
        friend.press_all(&["Garage", "Car: Comet", "Back"]);
        friend.race("Time trial");
        friend.drive();
        let link = friend.copy("Share");
        friend.press_all(&["Watch replay", "Export"]);
        World::publish(&World::stranger(1), "Yard", 70.0);
        let files = with_server(Rc::default());
        let player = open(&files, PHONES[0]);
        Self {
            chosen: Chosen::of(&player.cx().settings, &player),
            player,
            files,
            random: Random::new(seed),
            link,
            replay: friend.1.take().downloads.remove(0).1,
            visits: BTreeMap::new(),
            leads: BTreeMap::new(),
            counts: BTreeMap::new(),
        }
    }

    fn count(&mut self, what: &'static str) {
        *self.counts.entry(what).or_default() += 1;
    }

    fn below(&mut self, limit: usize) -> usize {
        self.random.between(0.0, limit as f32 - 0.001) as usize
    }

    /// Does one thing, and checks that no choice changed on a screen that does not offer it.
    fn step(&mut self, deed: impl FnOnce(&mut Player)) {
        let (before, scan) = (self.player.screen_name(), self.chosen.settings.scan);
        let offers_car = self
            .player
            .cx()
            .notices
            .shown()
            .is_some_and(|notice| notice.offer.is_some())
            && self.player.sees(&t!("car-keep"));
        deed(&mut self.player);
        let now = Chosen::of(&self.player.cx().settings, &self.player);
        let (mut allowed, settings) = (self.chosen.clone(), now.settings.clone());
        if SETTERS.contains(&before) {
            let Settings {
                races,
                car,
                car_file,
                ..
            } = allowed.settings;
            allowed.settings = Settings {
                races,
                car,
                car_file,
                ..settings.clone()
            };
        } else if settings.scan != scan
            && [
                t!("scanning-on"),
                t!("scanning-on-by-pointer"),
                t!("scanning-off"),
            ]
            .iter()
            .any(|news| self.player.sees(news))
        {
            allowed.settings.scan = settings.scan;
        }
        match before {
            "Wardrobe" => allowed.settings.players.style = settings.players.style,
            "Players" => allowed.settings.players.seats = settings.players.seats,
            "RoomScreen" => allowed.settings.players.name = settings.players.name,
            "OnlineScreen" => allowed.settings.players.server = settings.players.server,
            "PartyLobby" => allowed.settings.players.party_cup = settings.players.party_cup,
            _ => {}
        }
        if RACE_SETTERS.contains(&before) {
            allowed.settings.races = settings.races;
        }
        if CAR_SETTERS.contains(&before) || offers_car {
            (allowed.settings.car, allowed.settings.car_file) = (settings.car, settings.car_file);
            allowed.car.clone_from(&now.car);
        }
        assert_eq!(now, allowed, "on {before}");
        self.chosen = now;

        *self.visits.entry(self.place()).or_default() += 1;
        if before == "RaceScreen" && self.player.screen::<Results>().is_some() {
            self.count("races finished");
            let stored = load_settings(&*self.files).unwrap();
            assert_eq!(Chosen::of(&stored, &self.player), self.chosen);
        }
    }

    fn place(&self) -> Place {
        let first = self.player.game().screens().get(1);
        (
            self.player.screen_name(),
            first.map(|screen| (&**screen as &dyn Any).type_id()),
        )
    }

    fn controls(&self) -> impl Iterator<Item = &Target> {
        let targets = self.player.targets().iter();
        targets.filter(|target| target.kind == TargetKind::Control)
    }

    /// Taps a control that it has not tried, or else one that leads to the place that it knows least.
    /// Chance alone seldom gets to a screen that lies many right taps deep.
    fn explore(&mut self) {
        let place = self.place();
        let familiarity = |control: &Target| {
            let lead = self.leads.get(&(place, control.id.value()));
            lead.map_or(0, |lead| self.visits[lead])
        };
        let least = self.controls().map(familiarity).min();
        let is_best = |control: &&Target| Some(familiarity(control)) == least;
        let best = Vec::from_iter(self.controls().filter(is_best).cloned());
        if !best.is_empty() {
            let control = self.random.pick(&best);
            self.tap_calmly(control.rect.center().into());
            let reached = self.place();
            let lead = self
                .leads
                .entry((place, control.id.value()))
                .or_insert(reached);
            if reached != place {
                *lead = reached;
            }
        }
    }

    /// Most often a control, and otherwise anywhere.
    fn aim(&mut self) -> [f32; 2] {
        let controls = Vec::from_iter(self.controls().map(|own| own.rect));
        let area = match self.below(6) {
            1.. if !controls.is_empty() => *self.random.pick(&controls),
            _ => self.player.0.ctx.content_rect(),
        };
        let share = [(); 2].map(|()| self.random.between(0.02, 0.98));
        area.lerp_inside(egui::Vec2::from(share)).into()
    }

    fn press(&mut self, id: u64, at: [f32; 2], frames: usize) {
        self.step(|player| player.finger(id, Start, at));
        (0..frames).for_each(|_| self.step(|player| player.0.step()));
        self.step(|player| player.finger(id, End, at));
    }

    /// Holds the road until the race is over, or for ten minutes at most.
    fn hold_on(&mut self) {
        let at = self.player.0.ctx.content_rect().center().into();
        self.step(|player| {
            player.finger(0, Start, at);
            let shell = player.0.state_mut();
            for _ in 0..2400 {
                if (shell.game.top() as &dyn Any).is::<RaceScreen>() {
                    shell.game.advance(0.25, &mut shell.input);
                }
            }
            player.finger(0, End, at);
        });
    }

    /// Taps a place when that would not be the second half of a double tap, and lets the game answer.
    fn tap_calmly(&mut self, at: [f32; 2]) {
        self.step(|player| player.pause_before(at.into()));
        self.press(0, at, 0);
        self.step(|player| player.0.step());
    }

    /// Two friends take seats and start a race. Chance seldom does all three before it leaves the lobby.
    fn start_party(&mut self) {
        for ending in [t!("device-vacant"), t!("device-vacant"), t!("race")] {
            let mut labels = self.player.labels().into_iter();
            let is_wanted = |label: &String| {
                label.ends_with(&ending) && *label != t!("focus-on", item = &ending)
            };
            if let Some(label) = labels.find(is_wanted) {
                self.tap_calmly(self.player.find(&label));
            }
        }
    }

    fn reload(&mut self) {
        let size = self.player.0.ctx.content_rect().size();

        self.player = open(&self.files, size.into());
        self.step(|_| {});
    }

    fn pick_file(&mut self) {
        let (name, bytes) = match self.below(3) {
            0 => ("lap.csv", AMBIGUOUS_CSV.to_vec()),
            1 => ("bend.glb", corner_piece()),
            _ => ("friend.replay", self.replay.clone()),
        };
        self.step(|player| player.drop_file(name, &bytes));
    }

    fn act(&mut self) {
        let (at, other) = (self.aim(), self.aim());
        let what = match self.below(1000) {
            ..300 if self.player.is::<RaceScreen>() => {
                self.hold_on();
                "long presses"
            }
            ..100 if self.player.is::<PartyLobby>() => {
                self.start_party();
                "taps"
            }
            ..250 => {
                self.explore();
                "taps"
            }
            250..700 => {
                self.press(0, at, 0);
                "taps"
            }
            700..740 => {
                (0..2).for_each(|_| self.press(0, at, 0));
                "double taps"
            }
            740..810 => {
                let frames = 9 + self.below(25);
                self.press(0, at, frames);
                "long presses"
            }
            810..900 => {
                self.step(|player| player.finger(0, Start, other));
                self.press(1, at, 0);
                self.step(|player| player.finger(0, End, other));
                "second fingers"
            }
            900..940 => {
                self.step(|player| player.swipe(at, other));
                "swipes"
            }
            940..970 => {
                self.step(Player::back);
                "Backs"
            }
            970..975 => {
                // However deep it is, Back alone gets it home.
                let mut way = vec![self.player.screen_name()];
                for _ in 0..self.player.game().depth() {
                    self.step(Player::back);
                    way.push(self.player.screen_name());
                }
                assert!(self.player.is::<Title>(), "Back led through {way:?}");
                "Backs"
            }
            975..993 => {
                let size = *self.random.pick(&PHONES);
                self.step(|player| _ = player.0.set_size(size.into()));
                "rotations"
            }
            993..995 => {
                let link = self.link.clone();
                self.step(|player| player.follow(&link));
                "links"
            }
            _ => {
                self.reload();
                "reloads"
            }
        };
        self.count(what);
        self.step(|player| player.0.step());
        if self.player.0.ctx.text_edit_focused() {
            let word = *self.random.pick(&["a", "7", "é/..", " ", "-1e9"]);
            self.step(|player| player.send([Event::Text(word.into())]));
        }
        if self.player.1.take().wants_file {
            self.pick_file();
        }
        if self.player.cx().is_quitting {
            self.reload();
        }
    }
}

/// Lets a monkey loose. It panics if it sticks, or if a choice changes where it is not offered.
fn let_loose(deeds: usize) -> Monkey {
    let seed = std::env::var("SWITCHBACK_MONKEY").map_or(1, |seed| seed.parse().unwrap());
    let (mut monkey, mut stay, mut longest) = (Monkey::new(seed), 0, 0);
    for deed in 0..deeds {
        let before = monkey.player.screen_name();
        monkey.act();
        stay = if monkey.player.screen_name() == before {
            stay + 1
        } else {
            0
        };
        longest = longest.max(stay);
        assert!(stay < PATIENCE, "stuck on {before} at deed {deed}");
    }
    println!(
        "{:?}, and at most {longest} deeds on one screen",
        monkey.counts
    );
    monkey
}

#[test]
fn a_monkey_finishes_races_and_keeps_what_it_chose() {
    assert!(let_loose(2_000).counts["races finished"] > 5);
}

#[test]
#[ignore = "it takes minutes"]
fn a_monkey_reaches_every_screen_never_sticks_and_keeps_what_it_chose() {
    let monkey = let_loose(20_000);
    let mut steps = BTreeMap::<_, usize>::new();
    for ((screen, _), count) in monkey.visits {
        *steps.entry(screen).or_default() += count;
    }
    println!("Steps on each screen: {steps:?}");
    assert_eq!(unvisited(&steps.into_keys().collect()), [""; 0]);
    assert!(monkey.counts["races finished"] > 50);
}
