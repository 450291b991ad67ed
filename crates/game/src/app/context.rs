//! What every screen shares.

use super::garage::Garage;
use super::host::{Answer, Host};
use super::in_flight::InFlight;
use super::language::LanguageChoice;
use super::online::Online;
use super::outbox::Outbox;
use super::race_choices::RaceMenu;
use super::sharing::PendingCopy;
use super::{Launch, StartScreen};

use super::lobby::{Change, Lobby, stepped};
use super::notices::{Download, Failure, Notice, Notices};
use super::records::record_or_blank;
use super::settings::Settings;
use super::unstored::Unstored;
use crate::GameError;
use crate::audio::{Cue, Listener};
use crate::i18n::{errors, names};
use crate::ui::Canvas;
use crate::ui::canvas::Offer;
use crate::ui::notice::{self, Tapped, Words};
use crate::view::camera::View;
use eframe::egui;
use std::any::Any;
use std::path::PathBuf;
use std::rc::Rc;
use switchback_content::saves::{
    Career, Dailies, Identity, Progress, back_up_despite_models, back_up_for_others, load_settings,
    reset_settings, save_settings,
};
use switchback_content::storage::file_stem;
use switchback_content::{ContentError, Entry, Files};
use switchback_render::Stats;
use switchback_sim::Race;

pub struct Context {
    pub files: Rc<dyn Files>,
    pub host: Box<dyn Host>,
    pub window: egui::Context,
    pub settings: Settings,
    /// These three are as they were last read. Another tab may have changed them since.
    pub progress: Progress,
    /// It has the stars that the progress earns too.
    pub career: Career,
    pub dailies: Dailies,
    /// It too is as it was last read.
    pub identity: Identity,
    pub outbox: Outbox,
    pub in_flight: InFlight,
    pub garage: Garage,
    pub lobby: Lobby,
    pub online: Online,
    pub notices: Notices,
    pub listener: Listener,
    /// Sees the player's race after each tick.
    pub observer: Box<dyn FnMut(&Race)>,
    pub pauses_when_idle: bool,
    /// What the first viewport drew in the last frame.
    pub stats: Stats,
    /// A computer drives the player's car, so nothing is won.
    pub autopilot: bool,
    /// The debug panel is open.
    pub shows_debug: bool,
    #[cfg_attr(
        target_arch = "wasm32",
        expect(dead_code, reason = "a page cannot close itself")
    )]
    pub is_quitting: bool,
    language: LanguageChoice,
    pub(super) unstored: Unstored,
    pub(super) pending_copy: Option<PendingCopy>,
    /// What screens have left for their next visit, at most one value of each type.
    stash: Vec<Box<dyn Any>>,
}

impl Context {
    /// Reads what is stored. Whatever cannot be read is named in a notice, and never stops the game.
    pub fn new(
        files: Rc<dyn Files>,
        mut host: Box<dyn Host>,
        launch: &Launch,
    ) -> Result<Self, GameError> {
        let (mut settings, damage) = match load_settings::<Settings>(&*files) {
            Ok(settings) => (settings, None),
            Err(error) => (Settings::default(), Some(error)),
        };
        let mut language = LanguageChoice::new(launch.language, &*host, &mut settings);
        let mut faults = Vec::from_iter(language.follow(&settings, &mut *host));
        faults.extend(damage.iter().map(errors::content));
        settings.controls = launch.scheme.unwrap_or(settings.controls);
        settings.camera = launch
            .view
            .filter(|&view| view != View::Tv)
            .unwrap_or(settings.camera);
        settings.guide |= launch.guide;
        if launch.quality.is_some() {
            settings.set_quality(launch.quality);
        }
        let progress: Progress = record_or_blank(&*files, &mut faults);
        let mut career: Career = record_or_blank(&*files, &mut faults);
        career.credit(&progress);
        let dailies = record_or_blank(&*files, &mut faults);
        let identity = record_or_blank(&*files, &mut faults);
        let mut entry = launch.entry.clone();
        let garage = Garage::open(files.clone(), &mut entry, &settings, &mut faults)?;
        let mut notices = Notices::default();
        if !faults.is_empty() {
            let notice = Notice::fault(faults.join("\n"));
            notices.show(match damage.is_some() {
                true => notice.offering(t!("settings-reset"), Self::reset_settings),
                false => notice,
            });
        }
        let launched = match launch.screen {
            StartScreen::Race
            | StartScreen::Pause
            | StartScreen::Results
            | StartScreen::Flyover => Some(if launch.players > 1 {
                RaceMenu::Party
            } else {
                RaceMenu::of(entry.mode)
            }),
            _ => None,
        };
        let lobby = Lobby::new(entry, &settings.races, launched);
        Ok(Self {
            files,
            host,
            window: egui::Context::default(),
            settings,
            progress,
            career,
            dailies,
            identity,
            outbox: Outbox::default(),
            in_flight: InFlight::default(),
            garage,
            lobby,
            online: Online::default(),
            notices,
            listener: Listener::default(),
            observer: Box::new(|_| {}),
            pauses_when_idle: true,
            stats: Stats::default(),
            autopilot: launch.autopilot,
            shows_debug: launch.debug,
            is_quitting: false,
            language,
            unstored: Unstored::default(),
            pending_copy: None,
            stash: Vec::new(),
        })
    }

    /// Lets the seconds of a frame pass. Returns any files that have been picked in a dialog.
    pub(super) fn advance(&mut self, seconds: f64) -> Option<Vec<PathBuf>> {
        self.notices.advance(seconds, self.files.sync_state());
        self.unstored.advance(&*self.files, seconds);
        self.garage.tuner.watch(&*self.files, seconds);
        if let Some(fault) = self.language.follow(&self.settings, &mut *self.host) {
            self.notices.show(Notice::fault(fault));
        }
        let notice = match self.host.poll(seconds)? {
            Answer::Picked(paths) => return Some(paths),
            Answer::Exported(Ok(path)) => Notice::news(t!("exported", file = names::file(&path))),
            Answer::Exported(Err(error)) => Notice::fault(errors::content(&error)),
            Answer::NoDialog { was_export: true } => Notice::fault(t!("no-dialog-export")),
            Answer::NoDialog { was_export: false } => Notice::fault(t!("no-dialog-open")),
        };
        self.notices.show(notice);
        None
    }

    /// Answers a choice with a sound, and clears the last notice.
    pub fn acknowledge(&mut self) {
        self.notices.clear();
        self.listener.cue(Cue::Choose);
    }

    /// Shows why something failed, if it did.
    pub fn report(&mut self, outcome: Result<(), GameError>) {
        if let Err(error) = outcome {
            self.notices.show(Notice::fault(errors::game(&error)));
        }
    }

    pub fn tell(&mut self, news: String) {
        self.notices.show(Notice::news(news));
    }

    /// Reports a write: its notice once the storage has it, or else the failure with its download.
    pub fn report_write(&mut self, written: Result<Notice, ContentError>, failure: Failure) {
        match written {
            Ok(success) => {
                self.notices.await_storage(success, failure);
                self.notices.advance(0.0, self.files.sync_state());
            }
            Err(ContentError::Storage { fault, .. }) => {
                self.notices.show(failure.notice(errors::storage(fault)))
            }
            // Whatever stopped a file being written, the player can take the file with them.
            Err(error) if matches!(failure.download, Download::File { .. }) => self
                .notices
                .show(failure.notice(format!("{}.", errors::content(&error)))),
            Err(error) => self.report(Err(error.into())),
        }
    }

    /// Lets the screen's menu reach the notice's button. Call it before the screen is drawn.
    pub(super) fn share_offer(&self, canvas: &Canvas) {
        if let Some(offer) = self
            .notices
            .shown()
            .and_then(|notice| notice.offer.as_ref())
        {
            canvas.set_offer(Offer {
                label: offer.label.clone(),
                ..Offer::default()
            });
        }
    }

    /// Draws the notice, under any fault of the car's file, and does what its button offers.
    pub(super) fn show_notice(&mut self, canvas: &Canvas) -> Result<(), GameError> {
        self.notices.note_seen();
        let mut placement = std::mem::take(&mut self.notices.placement);
        let (car_fault, shown) = (self.garage.tuner.file_fault(), self.notices.shown());
        let lines: Vec<&str> = car_fault
            .into_iter()
            .chain(shown.map(|notice| &*notice.text))
            .collect();
        if lines.is_empty() {
            return Ok(());
        }
        let is_fault = car_fault.is_some() || shown.is_some_and(|notice| notice.is_fault);
        let button = shown
            .and_then(|notice| notice.offer.as_ref())
            .map(|offer| &*offer.label);
        let words = Words {
            text: &lines.join("\n"),
            is_fault,
            button,
        };
        let tapped = notice::show(canvas, &words, &mut placement);
        self.notices.placement = placement;
        match tapped {
            Some(Tapped::Button)
                if let Some(offer) = self.notices.take().and_then(|notice| notice.offer) =>
            {
                return (offer.deed)(self);
            }
            Some(_) => self.notices.clear(),
            None => {}
        }
        Ok(())
    }

    /// Changes a setting, now and in the file as it now stands. What came from the command line is
    /// not stored.
    pub fn change_settings(&mut self, change: impl Fn(&mut Settings)) -> Result<(), GameError> {
        change(&mut self.settings);
        Ok(save_settings(&*self.files, change)?)
    }

    /// Puts aside settings that cannot be read, and starts from the defaults.
    pub fn reset_settings(&mut self) -> Result<(), GameError> {
        // Another tab may have mended them since, and sound ones are never put aside.
        if load_settings::<Settings>(&*self.files).is_err() {
            reset_settings(&*self.files)?;
            self.tell(t!("settings-were-reset"));
        }
        self.settings = load_settings(&*self.files)?;
        Ok(())
    }

    pub fn step_camera(&mut self, step: isize) -> Result<(), GameError> {
        let next = stepped(&View::PICKED, &self.settings.camera, step);
        self.change_settings(|settings| settings.camera = next)
    }

    /// Changes the race of the menu that is open, and remembers the choice for that menu.
    pub fn change_race(&mut self, change: Change) -> Result<(), GameError> {
        self.lobby.change(&*self.files, &mut self.garage, change)?;
        if matches!(
            change,
            Change::Seed(_) | Change::DailySeed | Change::RandomSeed
        ) {
            return Ok(());
        }
        let lobby = &self.lobby;
        let note = |settings: &mut Settings| {
            lobby.note(
                change,
                settings
                    .races
                    .entry(lobby.menu().key().to_owned())
                    .or_default(),
            );
        };
        note(&mut self.settings);
        Ok(save_settings(&*self.files, note)?)
    }

    /// Opens a menu on the track that follows a race's, or on a new road if that had no track.
    pub fn move_on(&mut self, menu: RaceMenu, last: &Entry) -> Result<(), GameError> {
        self.lobby.open(menu);
        if !last.mode.has_track() {
            return self.change_race(Change::RandomSeed);
        }
        let mut tracks = self.lobby.refresh_tracks(&*self.files);
        let own = tracks.iter().position(|own| own.0 == last.track);
        let next = own.map_or(0, |own| (own + 1) % tracks.len());
        self.lobby.set_track(tracks.swap_remove(next).0);
        Ok(())
    }

    /// Swaps the player's car for the one that is `step` places on, and remembers it.
    pub fn swap_car(&mut self, step: isize) -> Result<(), GameError> {
        let swapped = self.garage.swap(step);
        swapped.and(self.remember_car())
    }

    /// Has the next visit start with the car that the player has now.
    pub fn remember_car(&mut self) -> Result<(), GameError> {
        let car = self.garage.tuner.saved();
        let (name, file) = (
            car.spec().name().to_owned(),
            car.path().map(names::file).unwrap_or_default(),
        );
        self.change_settings(|settings| {
            (settings.car, settings.car_file) = (name.clone(), file.clone())
        })
    }

    /// Saves the player's car as it has been tuned.
    pub fn save_car(&mut self) -> Result<(), GameError> {
        let car = self.garage.tuner.car();
        let download = Download::File {
            name: format!("{}.toml", file_stem(car.spec().name())),
            bytes: car.text().into(),
        };
        let written = match self.garage.tuner.save(&*self.files) {
            Err(GameError::Content(error)) => Err(error),
            other => Ok(other?),
        };
        let remembered = if written.is_ok() {
            self.remember_car()
        } else {
            Ok(())
        };
        let news = Notice::news(t!("car-saved", name = self.garage.car().spec().name()));
        self.report_write(
            written.map(|()| news),
            Failure {
                text: t!("not-saved"),
                download,
            },
        );
        remembered
    }

    pub fn download(&mut self, download: Download) -> Result<(), GameError> {
        match download {
            Download::File { name, bytes } => self.host.export(&name, bytes),
            Download::Backup => self.export_backup(back_up_despite_models)?,
            Download::BackupForOthers => self.export_backup(back_up_for_others)?,
        }
        Ok(())
    }

    /// Keeps a value for a screen's next visit, in place of any other of its type.
    pub fn stash<T: Any>(&mut self, value: T) {
        self.unstash::<T>();
        self.stash.push(Box::new(value));
    }

    /// Takes back the value of a type that was stashed.
    pub fn unstash<T: Any>(&mut self) -> Option<T> {
        let index = self.stash.iter().position(|value| value.is::<T>())?;
        self.stash
            .swap_remove(index)
            .downcast()
            .ok()
            .map(|value| *value)
    }
}
