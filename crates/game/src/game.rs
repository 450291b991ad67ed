//! Which screen is showing, and what each choice on it leads to.

use crate::effects::Rumble;
use crate::garage::Garage;
use crate::input::{Input, Scheme};
use crate::lobby::{Change, Lobby};
use crate::play::Play;
use crate::stage::{Overlay, Subject};
use crate::thinker::Thinker;
use crate::ui::{self, Canvas, Choice, Menu, Request};
use crate::workshop::Workshop;
use crate::{GameError, Launch, Screen, View};
use switchback_content::{Disk, Entry, Mode, built_in_pieces, offer_distance, playground};
use switchback_render::Camera;
use switchback_sim::Race;
use switchback_track::Region;

/// Seconds from the player's finish to the results, so that a last press does not skip them.
const RESULTS_DELAY: f64 = 2.5;
/// Seconds into its race at which the title's background starts.
const TITLE_START: f64 = 4.0;

pub struct Game {
    launch: Launch,
    lobby: Lobby,
    garage: Garage,
    workshop: Workshop,
    /// The race on its grid, so that starting again is instant.
    grid: Play,
    play: Play,
    screen: Screen,
    menu: Menu,
    thinker: Option<Thinker>,
    /// The distance record as it stood before the last Survival alone.
    record: Option<u32>,
    debug: ui::Debug,
    tuning: bool,
    looking_back: bool,
    /// Why the last choice could not be carried out.
    notice: Option<String>,
    quitting: bool,
}

impl Game {
    pub fn new(mut launch: Launch) -> Result<Self, GameError> {
        let screen = launch.screen;
        launch.autopilot |= screen == Screen::Results;
        if matches!(screen, Screen::Road | Screen::Think) && launch.entry.mode == Mode::Circuit {
            launch.entry.mode = Mode::Sprint;
        }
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
            lobby: Lobby::new(&launch.entry, launch.pieces.clone())?,
            launch,
            thinker: None,
            record: None,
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
            Screen::Road | Screen::Options => {
                game.open_title();
                game.open(screen);
            }
            Screen::Think => game.open_thinker(),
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

    pub fn subject(&self) -> Subject<'_> {
        match self.thinking() {
            Some(thinker) => Subject::Thinking(thinker),
            None => Subject::Race(
                &self.play,
                Overlay {
                    guide: self.launch.guide,
                    ..self.debug.overlay()
                },
            ),
        }
    }

    fn thinking(&self) -> Option<&Thinker> {
        self.thinker
            .as_ref()
            .filter(|_| self.screen == Screen::Think)
    }

    pub fn camera(&self, aspect: f32) -> Camera {
        let view = match self.screen {
            Screen::Title | Screen::Road | Screen::Options | Screen::Results => View::Chase,
            _ if self.looking_back => View::Back,
            _ => self.launch.view,
        };
        self.thinking().map_or_else(
            || self.play.camera(view, aspect),
            |thinker| thinker.camera(aspect),
        )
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
        if let Some(thinker) = self
            .thinker
            .as_mut()
            .filter(|_| self.screen == Screen::Think)
        {
            return (0..(time * 20.0) as u32).for_each(|_| thinker.advance(0.05));
        }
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
        if let Some(thinker) = self
            .thinker
            .as_mut()
            .filter(|_| self.screen == Screen::Think)
        {
            input.end_tick();
            return thinker.advance(seconds.min(0.25) as f32);
        }
        let was_racing = self.screen == Screen::Race;
        for _ in 0..self.play.due(seconds) {
            self.tick(input);
            if self.play.player().is_some() {
                observe(self.play.race());
            }
        }
        if was_racing && self.screen == Screen::Results {
            self.keep_record();
        } else if self.play.player().is_none() && self.play.race().is_over() {
            self.start_background();
        }
    }

    fn tick(&mut self, input: &mut Input) {
        self.play.tick(input);
        let race = self.play.race();
        let is_done = match self.play.car().finish_time().or(self.play.car().out_time()) {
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
        let (menu, play, entry) = (&mut self.menu, &self.play, &self.launch.entry);
        let choice = match self.screen {
            Screen::Title => ui::title(canvas, menu, input, &self.launch, play.car().spec()),
            Screen::Race | Screen::Playground => ui::hud(canvas, play, self.launch.autopilot),
            Screen::Pause => ui::pause(canvas, menu, input, play, self.launch.view),
            Screen::Results => ui::results(canvas, menu, input, play, (entry, self.record)),
            Screen::Options => ui::options(canvas, menu, input, &self.launch),
            Screen::Road => ui::road(canvas, menu, input, entry, &self.lobby.set_name()),
            Screen::Think => self
                .thinker
                .as_ref()
                .and_then(|thinker| ui::think(canvas, menu, input, thinker)),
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
            Choice::Change(change) => {
                self.change(change)?;
                self.start_background();
            }
            Choice::Next => {
                self.change(if self.launch.entry.mode == Mode::Circuit {
                    Change::Track(1)
                } else {
                    Change::RandomSeed
                })?;
                self.start_race();
            }
            Choice::Options => self.open(Screen::Options),
            Choice::Guide => self.launch.guide ^= true,
            Choice::Road => self.open(Screen::Road),
            Choice::Think => self.open_thinker(),
            Choice::Cells => self
                .thinker
                .iter_mut()
                .for_each(|thinker| thinker.shows_cells ^= true),
            Choice::Haste => self
                .thinker
                .iter_mut()
                .for_each(|thinker| thinker.is_quick ^= true),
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

    fn change(&mut self, change: Change) -> Result<(), GameError> {
        let entry = self.lobby.change(&self.launch.entry, change)?;
        self.grid = self.garage.grid(&entry)?;
        self.launch.entry = entry;
        Ok(())
    }

    /// Keeps the distance of a Survival that was driven alone.
    fn keep_record(&mut self) {
        let (race, car) = (self.play.race(), self.play.car());
        if car.lives().is_some() && race.cars().len() == 1 && !self.launch.autopilot {
            match offer_distance(&Disk, &self.lobby.set_name(), ui::metres(race, car)) {
                Ok(best) => self.record = Some(best.unwrap_or(0)),
                Err(error) => self.notice = Some(error.to_string()),
            }
        }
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
        self.record = None;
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
        self.open(Screen::Title);
        self.start_background();
    }

    fn start_background(&mut self) {
        self.play = self.grid.clone();
        self.skip_to(TITLE_START);
    }

    fn open_thinker(&mut self) {
        let entry = &self.launch.entry;
        let region = if entry.mode == Mode::Survival {
            Region::Bounded
        } else {
            Region::Growing
        };
        self.thinker = Some(Thinker::new(
            entry.pieces.clone().unwrap_or_else(built_in_pieces),
            entry.seed,
            region,
        ));
        self.open(Screen::Think);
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
