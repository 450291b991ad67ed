//! Which screen is showing, and what each choice on it leads to.

use crate::GameError;
use crate::input::{Input, Scheme};
use crate::play::Play;
use crate::ui::{self, Canvas, Choice, Menu};
use std::sync::Arc;
use switchback_content::{CarFile, CarModel, Disk, Entry, load_track, track_names};
use switchback_sim::Race;
use switchback_track::Track;

/// Seconds from the player's finish to the results, so that a last press does not skip them.
const RESULTS_DELAY: f64 = 2.5;
/// Seconds into its race at which the title's background starts.
const TITLE_START: f64 = 4.0;

/// A screen of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Screen {
    /// The way in, over a race among rivals.
    Title,
    /// The race itself.
    Race,
    /// The race, stopped.
    Pause,
    /// The standings, once the player has finished.
    Results,
}

/// How the game starts.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Launch {
    /// The race. The player takes the last car.
    pub entry: Entry,
    /// The screen to open.
    pub screen: Screen,
    /// The controls.
    pub scheme: Scheme,
    /// A rival drives the player's car.
    pub autopilot: bool,
}

impl Launch {
    /// Straight onto the grid, with one-button controls.
    pub fn new(entry: Entry) -> Self {
        Self {
            entry,
            screen: Screen::Race,
            scheme: Scheme::OneButton,
            autopilot: false,
        }
    }
}

pub struct Game {
    launch: Launch,
    /// The tracks that the title offers.
    tracks: Vec<Track>,
    /// The race on its grid, so that starting again is instant.
    grid: Play,
    play: Play,
    screen: Screen,
    menu: Menu,
    /// Why the last choice could not be carried out.
    notice: Option<String>,
    quitting: bool,
}

impl Game {
    pub fn new(mut launch: Launch) -> Result<Self, GameError> {
        let built_in = track_names()
            .into_iter()
            .map(|name| load_track(&Disk, name));
        let mut tracks = built_in.collect::<Result<Vec<_>, _>>()?;
        if !tracks.contains(&launch.entry.track) {
            tracks.insert(0, launch.entry.track.clone());
        }
        let screen = launch.screen;
        launch.autopilot |= screen == Screen::Results;
        let grid = grid(&launch.entry)?;
        let play = grid.clone();
        let mut game = Self {
            launch,
            tracks,
            grid,
            play,
            screen,
            menu: Menu::default(),
            notice: None,
            quitting: false,
        };
        match screen {
            Screen::Title => game.open_title(),
            Screen::Race => game.start_race(),
            Screen::Pause => {
                game.start_race();
                game.open(Screen::Pause);
            }
            Screen::Results => {
                game.start_race();
                game.skip_to(f64::INFINITY);
            }
        }
        Ok(game)
    }

    pub fn play(&self) -> &Play {
        &self.play
    }

    pub fn is_quitting(&self) -> bool {
        self.quitting
    }

    /// Runs the race on to `time` with nothing pressed, or until nothing more can happen.
    pub fn skip_to(&mut self, time: f64) {
        let mut input = Input::default();
        while self.play.race().time() < time {
            let awaits_results =
                self.screen == Screen::Race && self.play.car().finish_time().is_some();
            if self.play.race().is_over() && !awaits_results {
                break;
            }
            self.tick(&mut input);
        }
    }

    /// Lets `seconds` pass. `observe` sees the player's race after each tick.
    pub fn advance(&mut self, seconds: f64, input: &mut Input, observe: &mut dyn FnMut(&Race)) {
        if self.screen == Screen::Race && input.wants_pause() {
            input.end_frame();
            self.open(Screen::Pause);
        }
        if self.screen == Screen::Pause {
            return input.end_tick();
        }
        for _ in 0..self.play.due(seconds) {
            self.tick(input);
            if self.screen != Screen::Title {
                observe(self.play.race());
            }
        }
    }

    fn tick(&mut self, input: &mut Input) {
        self.play.tick(input);
        let race = self.play.race();
        let finished = self
            .play
            .car()
            .finish_time()
            .is_some_and(|time| race.time() > time + RESULTS_DELAY);
        if self.screen == Screen::Race && finished {
            self.open(Screen::Results);
        }
    }

    /// Draws the screen over the race, and acts on what is chosen there.
    pub fn show(&mut self, canvas: &Canvas, input: &mut Input) {
        let (menu, play, track) = (&mut self.menu, &self.play, self.launch.entry.track.name());
        let choice = match self.screen {
            Screen::Title => ui::title(canvas, menu, input, &self.launch),
            Screen::Race => ui::hud(canvas, play, self.launch.autopilot),
            Screen::Pause => ui::pause(canvas, menu, input, self.launch.scheme),
            Screen::Results => ui::results(canvas, menu, input, play, track),
        };
        if let Some(notice) = &self.notice {
            ui::notice(canvas, notice);
        }
        if let Some(choice) = choice {
            self.notice = self
                .choose(choice, input)
                .err()
                .map(|error| error.to_string());
        }
    }

    fn choose(&mut self, choice: Choice, input: &mut Input) -> Result<(), GameError> {
        match choice {
            Choice::Race => self.start_race(),
            Choice::Pause => self.open(Screen::Pause),
            Choice::Resume => self.open(Screen::Race),
            Choice::Rescue => input.ask_for_rescue(),
            Choice::Title => self.open_title(),
            Choice::Quit => self.quitting = true,
            Choice::Track(step) => {
                self.change_track(step)?;
                self.play = self.grid.clone();
                self.skip_to(TITLE_START);
            }
            Choice::NextTrack => {
                self.change_track(1)?;
                self.start_race();
            }
            Choice::Controls => self.launch.scheme = self.launch.scheme.other(),
        }
        Ok(())
    }

    fn change_track(&mut self, step: isize) -> Result<(), GameError> {
        let mut entry = self.launch.entry.clone();
        let index = self
            .tracks
            .iter()
            .position(|track| *track == entry.track)
            .unwrap_or(0);
        let index = (index as isize + step).rem_euclid(self.tracks.len() as isize);
        entry.track = self.tracks[index as usize].clone();
        self.grid = grid(&entry)?;
        self.launch.entry = entry;
        Ok(())
    }

    fn start_race(&mut self) {
        self.play = self
            .grid
            .clone()
            .with_player(self.launch.scheme, self.launch.autopilot);
        self.open(Screen::Race);
    }

    fn open_title(&mut self) {
        self.play = self.grid.clone();
        self.open(Screen::Title);
        self.skip_to(TITLE_START);
    }

    fn open(&mut self, screen: Screen) {
        (self.screen, self.menu) = (screen, Menu::default());
    }
}

/// A race among rivals, before its first tick.
fn grid(entry: &Entry) -> Result<Play, GameError> {
    let heat = entry.heat()?;
    let mut loaded: Vec<(CarFile, Arc<CarModel>)> = Vec::new();
    let mut models = Vec::new();
    for car in (0..entry.cars).map(|id| entry.car(id)) {
        if !loaded.iter().any(|(known, _)| known.spec() == car.spec()) {
            loaded.push((car.clone(), Arc::new(car.model(&Disk)?)));
        }
        let model = loaded.iter().find(|(known, _)| known.spec() == car.spec());
        models.extend(model.map(|(_, model)| model.clone()));
    }
    Ok(Play::new(heat, models))
}
