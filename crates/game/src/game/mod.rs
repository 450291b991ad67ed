//! The game's state, and how time passes in it.

mod choices;
mod editing;
mod filming;
mod racing;
mod screens;
mod sharing;
#[cfg(test)]
mod tests;

use crate::camera::{coverage, filmed};
use crate::dialog::Dialog;
use crate::director::Director;
use crate::editor::{Editor, Shelf};
use crate::effects::Rumble;
use crate::garage::Garage;
use crate::input::Input;
use crate::lobby::Lobby;
use crate::piece_tool::PieceTool;
use crate::play::Play;
use crate::screening::Screening;
use crate::settings::Settings;
use crate::stage::{Overlay, Subject};
use crate::thinker::Thinker;
use crate::ui::{self, Choice, Load, Menu, Notice, Outcome};
use crate::viewer::Viewer;
use crate::workshop::Workshop;
use crate::{GameError, Launch, Scheme, Screen, View};
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;
use switchback_cinema::{Flyover, Scene};
use switchback_content::{
    Entry, Files, Mode, Replay, SceneFile, finale, load_settings, save_settings,
};
use switchback_render::Camera;
use switchback_sim::Race;
use switchback_track::{ImportOptions, Road};

/// Seconds from the player's finish to the results, so that a last press does not skip them.
const RESULTS_DELAY: f64 = 2.5;

pub struct Game {
    files: Rc<dyn Files>,
    settings: Settings,
    /// The race that the title offers, and the same on its grid, so that starting again is instant.
    entry: Entry,
    grid: Play,
    /// The same for a drive from the editor, while there is one.
    test_drive: Option<(Entry, Play)>,
    play: Play,
    autopilot: bool,
    /// Someone else's drive, which is raced in place of the player's own best.
    challenge: Option<Arc<Replay>>,
    outcome: Outcome,
    lobby: Lobby,
    garage: Garage,
    workshop: Workshop,
    screen: Screen,
    menu: Menu,
    thinker: Option<Thinker>,
    editor: Option<Editor>,
    shelf: Shelf,
    /// With the screen that it was opened from.
    viewer: Option<(Viewer, Screen)>,
    piece_tool: Option<PieceTool>,
    director: Option<Director>,
    /// With the screen that follows it.
    screening: Option<(Screening, Screen)>,
    /// With the seconds that it has run, and the road of the last one.
    flyover: Option<(Flyover, f64)>,
    flown: Option<Arc<Road>>,
    pub load: Load,
    /// The rows of a screen that is a list, and the page of it that shows.
    rows: Vec<(String, Row)>,
    page: usize,
    dialog: Option<Dialog>,
    debug: ui::Debug,
    tuning: bool,
    looking_back: bool,
    notice: Notice,
    quitting: bool,
}

/// What picking a row of a list does.
#[derive(Clone)]
enum Row {
    Open(PathBuf),
    Import(PathBuf, ImportOptions),
    Scene(SceneFile),
    NewScene(Box<Scene>),
}

impl Game {
    pub fn new(files: Rc<dyn Files>, launch: Launch) -> Result<Self, GameError> {
        let (screen, mut entry) = (launch.screen, launch.entry);
        if matches!(screen, Screen::Road | Screen::Think) && entry.mode.has_track() {
            entry.mode = Mode::Sprint;
        }
        let stored = load_settings::<Settings>(&*files);
        let mut faults: Vec<String> = stored
            .as_ref()
            .err()
            .map(ToString::to_string)
            .into_iter()
            .collect();
        let mut settings = stored.unwrap_or_default();
        settings.controls = launch.scheme.unwrap_or(settings.controls);
        settings.camera = launch
            .view
            .filter(|&view| view != View::Tv)
            .unwrap_or(settings.camera);
        settings.guide |= launch.guide;

        let (mut garage, fault) = Garage::open(files.clone());
        let grid = garage.grid(&entry)?;
        let car = entry.car(grid.watched());
        let model = garage.model(&car)?;
        faults.extend(
            model
                .warnings
                .first()
                .cloned()
                .or(fault.filter(|_| screen == Screen::Title)),
        );
        let mut game = Self {
            notice: Notice::fault(faults.join("\n")),
            workshop: Workshop::new(car, model),
            play: grid.clone(),
            lobby: Lobby::new(&*files, &entry),
            autopilot: launch.autopilot || screen == Screen::Results,
            files,
            settings,
            entry,
            grid,
            test_drive: None,
            challenge: None,
            outcome: Outcome::default(),
            garage,
            screen,
            menu: Menu::default(),
            thinker: None,
            editor: None,
            shelf: Shelf::default(),
            viewer: None,
            piece_tool: None,
            director: None,
            screening: None,
            flyover: None,
            flown: None,
            load: Load::default(),
            rows: Vec::new(),
            page: 0,
            dialog: None,
            debug: ui::Debug::default(),
            tuning: false,
            looking_back: false,
            quitting: false,
        };
        game.debug.open = launch.debug;
        if let Some(ghost) = launch.ghost {
            game.take_challenge(Arc::new(ghost))?;
        }
        match (launch.replay, launch.edit) {
            (Some(replay), _) => {
                game.open_title();
                game.watch(Arc::new(replay))?;
                game.viewer
                    .iter_mut()
                    .for_each(|(viewer, _)| viewer.view = launch.view.unwrap_or(viewer.view));
            }
            (None, _) if let Some(scene) = &launch.scene => {
                game.screen_scene(scene, Screen::Title)?
            }
            (None, Some(name)) if screen == Screen::Director => game.direct_named(&name)?,
            (None, Some(name)) => game.edit_named(&name)?,
            (None, None) => game.begin(screen, launch.scheme)?,
        }
        game.screening
            .iter_mut()
            .for_each(|(screening, _)| screening.shows_figures = launch.debug);
        Ok(game)
    }

    fn begin(&mut self, screen: Screen, scheme: Option<Scheme>) -> Result<(), GameError> {
        match screen {
            Screen::Race | Screen::Pause | Screen::Results => self.start_race(),
            _ => self.open_title(),
        }
        match screen {
            Screen::Title | Screen::Race | Screen::Piece | Screen::Question => {}
            Screen::Road | Screen::Options | Screen::Pause => self.open(screen),
            Screen::Think => self.open_thinker(),
            Screen::Playground => self.open_playground(scheme.unwrap_or(Scheme::Full))?,
            Screen::Results => self.skip_to(f64::INFINITY),
            Screen::Editor => self.open_editor(),
            Screen::Tracks => self.open_shelf(),
            Screen::Replays | Screen::Replay => self.open_replays(),
            Screen::Finale => self.screen_scene(&finale(), Screen::Title)?,
            Screen::Flyover => self.enter(),
            Screen::Director => self.open_director()?,
            Screen::Scenes => self.open_scenes(),
        }
        Ok(())
    }

    pub fn subject(&self) -> Subject<'_> {
        let overlay = Overlay {
            guide: self.settings.guide,
            ..self.debug.overlay()
        };
        match self.screen {
            Screen::Think if let Some(thinker) = &self.thinker => Subject::Thinking(thinker),
            Screen::Editor | Screen::Tracks if let Some(editor) = &self.editor => {
                Subject::Editing(editor, self.workshop.model())
            }
            Screen::Finale if let Some((screening, _)) = &self.screening => {
                Subject::Scene(screening)
            }
            Screen::Director if let Some(director) = &self.director => director.lens().map_or(
                Subject::Directing(&director.editor, director.screening()),
                Subject::Scene,
            ),
            Screen::Piece if let Some(tool) = &self.piece_tool => Subject::Piece(tool),
            Screen::Replay if let Some((viewer, _)) = &self.viewer => {
                Subject::Race(&viewer.play, overlay)
            }
            _ => Subject::Race(&self.play, overlay),
        }
    }

    pub fn camera(&self, aspect: f32) -> Camera {
        let view = match self.screen {
            _ if self.looking_back => View::Back,
            Screen::Race | Screen::Playground | Screen::Pause => self.settings.camera,
            Screen::Replay if let Some((viewer, _)) = &self.viewer => viewer.view,
            Screen::Director if let Some(director) = &self.director => {
                return director.camera(aspect);
            }
            Screen::Flyover if let Some((flyover, time)) = &self.flyover => {
                let camera = filmed(flyover.frame(coverage(self.play.race()), *time), aspect);
                let height = camera.eye.y - self.play.car().body().position.y;
                return Camera {
                    range: (height / 22.0).clamp(1.0, 8.0),
                    ..camera
                };
            }
            _ => View::Chase,
        };
        match self.subject() {
            Subject::Race(play, _) => play.camera(view, aspect),
            Subject::Thinking(thinker) => thinker.camera(aspect),
            Subject::Editing(editor, _) | Subject::Directing(editor, _) => {
                editor.orbit.camera(aspect)
            }
            Subject::Scene(screening) => screening.camera(aspect),
            Subject::Piece(tool) => tool.orbit.camera(aspect),
        }
    }

    pub fn rumble(&self) -> Rumble {
        match self.is_driving() && !self.autopilot {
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

    /// Runs what is on show on to `time` with nothing pressed, or until nothing more can happen.
    pub fn skip_to(&mut self, time: f64) {
        let mut input = Input::default();
        if let Some((viewer, _)) = self
            .viewer
            .as_mut()
            .filter(|_| self.screen == Screen::Replay)
        {
            while viewer.play.race().time() < time
                && viewer.play.ticks() < viewer.replay.tape().ticks()
            {
                viewer.play.tick(&mut input);
            }
        } else if let Some((screening, _)) = &mut self.screening {
            screening.advance(time.max(0.0));
        } else if self.screen == Screen::Flyover || !matches!(self.subject(), Subject::Race(..)) {
            (0..(time * 20.0) as u32).for_each(|_| self.advance(0.05, &mut input, &mut |_| {}));
        } else {
            while self.play.race().time() < time
                && (self.screen == Screen::Race || !self.play.race().is_over())
            {
                self.tick(&mut input);
            }
        }
    }

    /// Lets `seconds` pass. `observe` sees the player's race after each tick.
    pub fn advance(&mut self, seconds: f64, input: &mut Input, observe: &mut dyn FnMut(&Race)) {
        self.notice.age(seconds);
        self.load.seconds += 0.1 * (seconds - self.load.seconds);
        self.wait_for_dialog(seconds);
        self.workshop.watch(&*self.files, seconds);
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
        match self.screen {
            Screen::Pause | Screen::Piece => {}
            Screen::Finale | Screen::Flyover => self.roll_film(seconds),
            Screen::Director => self
                .director
                .iter_mut()
                .for_each(|director| director.advance(seconds.min(0.25))),
            Screen::Think => self
                .thinker
                .iter_mut()
                .for_each(|thinker| thinker.advance(seconds.min(0.25) as f32)),
            Screen::Editor | Screen::Tracks if let Some(editor) = &mut self.editor => {
                editor.advance(seconds, self.workshop.car())
            }
            Screen::Replay => self
                .viewer
                .iter_mut()
                .for_each(|(viewer, _)| viewer.advance(seconds)),
            _ => return self.run_race(seconds, input, observe),
        }
        input.end_tick();
    }

    fn run_race(&mut self, seconds: f64, input: &mut Input, observe: &mut dyn FnMut(&Race)) {
        for _ in 0..self.play.due(seconds) {
            self.tick(input);
            if self.play.player().is_some() {
                observe(self.play.race());
            }
        }
        if self.play.player().is_none() && self.play.race().is_over() {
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
            let kept = self.keep_outcome();
            self.report(kept);
            let (race, car) = (self.play.race(), self.play.car());
            if car.lives().is_some()
                && car.finish_time().is_some()
                && race.cars().len() > 1
                && !self.autopilot
            {
                let shown = self.screen_scene(&finale(), Screen::Results);
                self.report(shown);
            }
        }
    }

    /// Changes a setting, now and for next time. What came from the command line is not stored.
    fn set(&mut self, change: impl Fn(&mut Settings)) -> Result<(), GameError> {
        change(&mut self.settings);
        Ok(save_settings(&*self.files, change)?)
    }

    fn report(&mut self, outcome: Result<(), GameError>) {
        if let Err(error) = outcome {
            self.notice = Notice::fault(error.to_string());
        }
    }

    fn open(&mut self, screen: Screen) {
        (self.screen, self.menu, self.page) = (screen, Menu::default(), 0);
    }
}
