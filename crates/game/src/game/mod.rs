//! The game's state, and how time passes in it.

mod choices;
mod clock;
mod cups;
mod editing;
mod filming;
mod gathering;
mod racing;
mod screens;
mod senses;
mod sharing;
#[cfg(test)]
mod tests;

use crate::dialog::Dialog;
use crate::director::Director;
use crate::editor::{Editor, Shelf};
use crate::garage::Garage;
use crate::input::Action;
use crate::link::Link;
use crate::lobby::Lobby;
use crate::party::Party;
use crate::piece_tool::PieceTool;
use crate::play::Play;
use crate::screening::Screening;
use crate::settings::Settings;
use crate::showroom::Showroom;
use crate::sound::Listener;
use crate::thinker::Thinker;
use crate::ui::{self, Load, Menu, Notice, Outcome};
use crate::venues::Venue;
use crate::viewer::Viewer;
use crate::workshop::Workshop;
use crate::{GameError, Launch, Quality, Scheme, Screen, View};
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;
use switchback_cinema::{Flyover, Scene};
use switchback_content::{
    CupRun, Entry, Files, Mode, Progress, Replay, SceneFile, finale, load_settings, save_settings,
};
use switchback_track::{ImportOptions, Road};

pub struct Game {
    files: Rc<dyn Files>,
    settings: Settings,
    /// The race that the title offers, and the same on its grid, so that starting again is instant.
    entry: Entry,
    grid: Play,
    /// The same for a drive from the editor, a cup's race or a party's, while there is one.
    special: Option<(Entry, Play)>,
    is_test_drive: bool,
    cup: Option<CupRun>,
    progress: Progress,
    /// There is one from the party screen until the title.
    party: Option<Party>,
    venues: Vec<Venue>,
    showroom: Showroom,
    pub listener: Listener,
    /// The action that the next press is given to.
    binding: Option<Action>,
    /// The settings were opened from a pause.
    is_paused: bool,
    /// Seconds for which the screen has been open, and for which the player has let the car stand.
    shown_for: f64,
    idle_for: f64,
    play: Play,
    autopilot: bool,
    /// Someone else's drive, which is raced in place of the player's own best.
    challenge: Option<Arc<Replay>>,
    /// The last link that was opened, which may hold a time to beat.
    target: Option<Link>,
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
    /// The window has room for a panel beside the car.
    is_wide: bool,
    /// By player.
    looking_back: Vec<bool>,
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
        settings.quality = launch
            .quality
            .map_or(settings.quality, |level| format!("{level:?}"));
        let progress = Progress::load(&*files)
            .inspect_err(|error| faults.push(error.to_string()))
            .unwrap_or_default();
        if !(1..=Party::MOST).contains(&launch.players) {
            return Err(GameError::Refused(format!(
                "{} cannot play; a race has from 1 to {} players",
                launch.players,
                Party::MOST
            )));
        }

        let (mut garage, fault) = Garage::open(files.clone());
        if entry.garage.is_empty() && entry.own_car.is_none() {
            entry.own_car = garage.named(&settings.car);
        }
        let grid = garage.grid(&entry)?;
        let car = entry.car(grid.own().watched());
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
            lobby: Lobby::new(&entry),
            autopilot: launch.autopilot || screen == Screen::Results,
            files,
            settings,
            entry,
            grid,
            special: None,
            is_test_drive: false,
            cup: None,
            progress,
            party: None,
            venues: Vec::new(),
            showroom: Showroom::default(),
            listener: Listener::default(),
            binding: None,
            is_paused: false,
            shown_for: 0.0,
            idle_for: 0.0,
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
            is_wide: true,
            target: None,
            looking_back: Vec::new(),
            quitting: false,
        };
        game.debug.open = launch.debug;
        game.party =
            (launch.players > 1).then(|| Party::of(launch.players, game.settings.controls));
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
        game.shown_for = f64::from(u8::MAX);
        Ok(game)
    }

    fn begin(&mut self, screen: Screen, scheme: Option<Scheme>) -> Result<(), GameError> {
        match screen {
            Screen::Race | Screen::Pause | Screen::Results => {
                self.gather().map(|()| self.start_race())?
            }
            _ => self.open_title(),
        }
        match screen {
            Screen::Title | Screen::Race | Screen::Piece | Screen::Question => {}
            Screen::Pause => self.open(screen),
            Screen::Road
            | Screen::Options
            | Screen::Cups
            | Screen::Venues
            | Screen::Party
            | Screen::Garage
            | Screen::Keys
            | Screen::More => self.go_to(screen),
            Screen::Standings | Screen::Podium => self.stage_cup(screen)?,
            Screen::Think => self.open_thinker(),
            Screen::Playground => self.open_playground(scheme.unwrap_or(Scheme::Full))?,
            Screen::Results => self.skip_to(f64::INFINITY),
            Screen::Editor => self.open_editor(),
            Screen::Tracks => self.open_shelf(),
            Screen::Replays | Screen::Replay => self.open_replays(),
            Screen::Finale => self.screen_scene(&finale(), Screen::Title)?,
            Screen::Flyover => {
                self.start_race();
                self.fly_over();
            }
            Screen::Director => self.open_director()?,
            Screen::Scenes => self.open_scenes(),
        }
        Ok(())
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn is_quitting(&self) -> bool {
        self.quitting
    }

    pub fn quality(&self) -> Option<Quality> {
        self.settings.fixed_quality()
    }

    pub fn is_driving(&self) -> bool {
        matches!(self.screen, Screen::Race | Screen::Playground)
    }

    /// Changes a setting, now and for next time. What came from the command line is not stored.
    fn set(&mut self, change: impl Fn(&mut Settings)) -> Result<(), GameError> {
        change(&mut self.settings);
        Ok(save_settings(&*self.files, change)?)
    }

    pub fn report(&mut self, outcome: Result<(), GameError>) {
        if let Err(error) = outcome {
            self.notice = Notice::fault(error.to_string());
        }
    }

    fn open(&mut self, screen: Screen) {
        // A race is never hidden, so that pausing and starting again are instant.
        let is_instant = self.is_driving() || matches!(screen, Screen::Race | Screen::Playground);
        self.shown_for = if is_instant { 1.0 } else { 0.0 };
        (self.screen, self.menu, self.page, self.idle_for) = (screen, Menu::default(), 0, 0.0);
    }
}
