//! Which screen is showing, and what each choice on it leads to.

use crate::effects::Rumble;
use crate::garage::Garage;
use crate::input::{Input, Scheme};
use crate::play::Play;
use crate::ui::{self, Canvas, Choice, Menu, Request};
use crate::workshop::Workshop;
use crate::{GameError, Launch, Screen, View};
use switchback_content::{Disk, Entry, load_track, playground, track_names};
use switchback_render::Camera;
use switchback_sim::Race;
use switchback_track::Track;

/// Seconds from the player's finish to the results, so that a last press does not skip them.
const RESULTS_DELAY: f64 = 2.5;
/// Seconds into its race at which the title's background starts.
const TITLE_START: f64 = 4.0;

pub struct Game {
    launch: Launch,
    /// The tracks that the title offers.
    tracks: Vec<Track>,
    garage: Garage,
    workshop: Workshop,
    /// The race on its grid, so that starting again is instant.
    grid: Play,
    play: Play,
    screen: Screen,
    menu: Menu,
    debug: ui::Debug,
    tuning: bool,
    looking_back: bool,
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
        let (mut garage, fault) = Garage::open();
        let grid = garage.grid(&launch.entry)?;
        let car = launch.entry.car(grid.watched());
        let model = garage.model(&car)?;
        let mut game = Self {
            notice: model
                .warnings
                .first()
                .cloned()
                .or(fault.filter(|_| screen == Screen::Title)),
            workshop: Workshop::new(car, model),
            play: grid.clone(),
            launch,
            tracks,
            garage,
            grid,
            screen,
            menu: Menu::default(),
            debug: ui::Debug::default(),
            tuning: false,
            looking_back: false,
            quitting: false,
        };
        game.debug.open = game.launch.debug;
        match screen {
            Screen::Title => game.open_title(),
            Screen::Race => game.start_race(),
            Screen::Playground => game.open_playground(game.launch.scheme)?,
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

    pub fn camera(&self, aspect: f32) -> Camera {
        let view = match self.screen {
            Screen::Title | Screen::Results => View::Chase,
            _ if self.looking_back => View::Back,
            _ => self.launch.view,
        };
        self.play.camera(view, aspect)
    }

    pub fn rumble(&self) -> Rumble {
        match self.is_driving() && !self.launch.autopilot {
            true => self.play.rumble(),
            false => Rumble::default(),
        }
    }

    pub fn is_quitting(&self) -> bool {
        self.quitting
    }

    fn is_driving(&self) -> bool {
        matches!(self.screen, Screen::Race | Screen::Playground)
    }

    /// Runs the race on to `time` with nothing pressed, or until nothing more can happen.
    pub fn skip_to(&mut self, time: f64) {
        let mut input = Input::default();
        while self.play.race().time() < time
            && (self.screen == Screen::Race || !self.play.race().is_over())
        {
            self.tick(&mut input);
        }
    }

    /// Lets `seconds` pass. `observe` sees the player's race after each tick.
    pub fn advance(&mut self, seconds: f64, input: &mut Input, observe: &mut dyn FnMut(&Race)) {
        self.workshop.watch(&Disk, seconds);
        self.refit();
        self.looking_back = false;
        if let Some(player) = self.play.player().filter(|_| self.is_driving()).cloned() {
            self.looking_back = input.looks_back(&player);
            // The playground runs on while its car's file is edited in another window.
            let left = input.has_lost_focus() && self.screen == Screen::Race;
            for choice in input
                .shortcuts(&player)
                .into_iter()
                .chain(left.then_some(Choice::Pause))
            {
                self.act(choice, input);
                input.end_frame();
            }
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
        let is_done = match self.play.car().finish_time() {
            Some(time) => race.time() > time + RESULTS_DELAY,
            None => race.is_over(),
        };
        if self.screen == Screen::Race && is_done {
            self.open(Screen::Results);
        }
    }

    /// Draws the screen over the race, and acts on what is chosen there.
    pub fn show(&mut self, canvas: &Canvas, input: &mut Input) {
        if self.is_driving() {
            self.debug.show(canvas, &self.play);
        }
        let (menu, play, track) = (&mut self.menu, &self.play, self.launch.entry.track.name());
        let choice = match self.screen {
            Screen::Title => ui::title(canvas, menu, input, &self.launch, play.car().spec()),
            Screen::Race | Screen::Playground => ui::hud(canvas, play, self.launch.autopilot),
            Screen::Pause => ui::pause(canvas, menu, input, play, self.launch.view),
            Screen::Results => ui::results(canvas, menu, input, play, track),
        };
        if self.screen == Screen::Playground {
            match ui::tuning(canvas.context(), &mut self.tuning, &self.workshop) {
                Some(Request::Set(setting)) => self.workshop.set(&Disk, &setting),
                Some(Request::Save) => self.workshop.save(&Disk),
                Some(Request::Revert) => self.workshop.revert(&Disk),
                None => {}
            }
        }
        let refusal = self
            .workshop
            .refusal()
            .filter(|_| self.screen == Screen::Playground && self.tuning);
        let notices = [self.workshop.file_fault(), refusal, self.notice.as_deref()];
        ui::notice(
            canvas,
            &notices.into_iter().flatten().collect::<Vec<_>>().join("\n"),
        );
        if let Some(choice) = choice {
            self.act(choice, input);
        }
    }

    fn act(&mut self, choice: Choice, input: &mut Input) {
        self.notice = self
            .choose(choice, input)
            .err()
            .map(|error| error.to_string());
    }

    fn choose(&mut self, choice: Choice, input: &mut Input) -> Result<(), GameError> {
        let scheme = self
            .play
            .player()
            .map_or(self.launch.scheme, |player| player.scheme);
        match choice {
            Choice::Race if self.play.is_playground() => self.open_playground(scheme)?,
            Choice::Race => self.start_race(),
            Choice::Playground => self.open_playground(Scheme::Full)?,
            Choice::Pause => self.open(Screen::Pause),
            Choice::Resume => self.resume(),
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
            Choice::Car(step) => self.garage.swap(&mut self.workshop, step)?,
            Choice::Controls if self.play.is_playground() => {
                self.play.seat_player(scheme.other(), self.launch.autopilot)
            }
            Choice::Controls => self.launch.scheme = scheme.other(),
            Choice::Camera => self.launch.view = self.launch.view.next(),
            Choice::Tuning => self.tuning ^= true,
            Choice::Debug => {
                self.debug.open ^= true;
                self.resume();
            }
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
        self.grid = self.garage.grid(&entry)?;
        self.launch.entry = entry;
        Ok(())
    }

    /// Gives the player the workshop's car, if that has changed.
    fn refit(&mut self) {
        let (car, model) = (self.workshop.car(), self.workshop.model());
        for play in [&mut self.play, &mut self.grid] {
            if play.car().spec() != car.spec() {
                play.set_car(play.watched(), car.spec(), model);
                self.launch.entry.own_car = Some(car.clone());
            }
        }
    }

    fn start_race(&mut self) {
        self.play = self.grid.clone();
        self.play
            .seat_player(self.launch.scheme, self.launch.autopilot);
        self.open(Screen::Race);
    }

    fn open_playground(&mut self, scheme: Scheme) -> Result<(), GameError> {
        let mut entry = Entry::new(playground());
        (entry.cars, entry.laps) = (1, Race::MAX_LAPS);
        entry.own_car = Some(self.workshop.car().clone());
        self.play = self.garage.grid(&entry)?.in_playground();
        self.play.seat_player(scheme, self.launch.autopilot);
        self.tuning = true;
        self.open(Screen::Playground);
        self.skip_to(0.0);
        Ok(())
    }

    fn open_title(&mut self) {
        self.play = self.grid.clone();
        self.open(Screen::Title);
        self.skip_to(TITLE_START);
    }

    fn resume(&mut self) {
        self.open(if self.play.is_playground() {
            Screen::Playground
        } else {
            Screen::Race
        });
    }

    fn open(&mut self, screen: Screen) {
        (self.screen, self.menu) = (screen, Menu::default());
    }
}
