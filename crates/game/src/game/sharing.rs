//! What comes in from outside and goes out: codes through the clipboard, and files.

use super::{Game, Row};
use crate::dialog::{self, Answer, Dialog};
use crate::editor::Editor;
use crate::link::Link;
use crate::piece_tool::PieceTool;
use crate::ui::Notice;
use crate::{GameError, Screen};
use eframe::egui::Context;
use std::path::Path;
use std::sync::Arc;
use switchback_content::{
    CarFile, ContentError, Mode, Replay, TrackFile, import_track, load_scene, load_track,
    track_names,
};
use switchback_track::{Code, ImportOptions, Layout, Track};

impl Game {
    pub(super) fn copy(&mut self, context: &Context) {
        let code = match self.screen {
            Screen::Editor => self.edited_track().map(Code::Track).map(Link::new),
            Screen::Results => Ok(Link::challenge(
                self.raced(),
                self.play.own().car().finish_time(),
            )),
            _ => Ok(Link::new(self.entry.code())),
        };
        let copied = code.map(|code| {
            let (code, link) = (code.to_string(), self.settings.link(&code.to_string()));
            let kind = if link == code { "code" } else { "link" };
            self.notice = Notice::news(format!(
                "Copied a {kind} of {} characters. Paste it to a friend.",
                link.chars().count()
            ));
            dialog::copy(context, link);
        });
        self.report(copied);
    }

    pub(super) fn ask_to_paste(&mut self, context: &Context) {
        // If there is anything to paste, what comes of that replaces this.
        self.notice = Notice::news("Copy a share code or a link first");
        dialog::ask_to_paste(context);
    }

    /// Takes up a pasted code: in the editor to be edited, and elsewhere to be raced.
    pub fn paste(&mut self, text: &str) {
        if !self.is_driving() && !matches!(self.screen, Screen::Pause | Screen::Director) {
            self.notice = Notice::default();
            let taken = text
                .parse()
                .map_err(GameError::refused)
                .and_then(|link| self.take_link(link));
            self.report(taken);
        }
    }

    /// Goes straight to the grid of a link's race, or else to the title with the reason.
    #[cfg(any(test, target_arch = "wasm32"))]
    pub fn follow(&mut self, link: &str) {
        self.notice.clear_news();
        self.open_title();
        let link = link
            .parse()
            .map_err(|error| GameError::Refused(format!("This link cannot be opened: {error}")));
        let taken = link
            .and_then(|link| self.take_link(link))
            .map(|()| self.start_race());
        self.report(taken);
    }

    fn take_link(&mut self, mut link: Link) -> Result<(), GameError> {
        let (files, mut code) = (&*self.files, link.code.clone());
        if let Code::Track(track) = code {
            let track = track.or_named("Shared track");
            if matches!(self.screen, Screen::Editor | Screen::Tracks) {
                self.edit(Editor::new(files, track.layout().clone()));
                return Ok(());
            }
            let shelved = self.shelve(&track);
            self.report(shelved);
            code = Code::Track(track);
        }
        let mut entry = self.entry.clone();
        entry.take_code(&*self.files, code)?;
        if let Some(laps) = link.laps.filter(|_| entry.mode.has_track()) {
            (entry.laps, entry.mode) = (
                laps,
                if link.is_trial {
                    Mode::TimeTrial
                } else {
                    Mode::Circuit
                },
            );
        }
        link.code = entry.code();
        self.offer(entry)?;
        self.target = Some(link);
        self.start_background();
        self.open_title();
        self.go_to(if self.entry.mode.has_track() {
            Screen::Venues
        } else {
            Screen::Road
        });
        if self.notice.is_empty() {
            self.notice = Notice::news(format!("Ready to race: {}", self.entry.venue()));
        }
        Ok(())
    }

    /// Keeps a friend's track among the player's own, unless it is there already.
    fn shelve(&self, track: &Track) -> Result<(), GameError> {
        let files = &*self.files;
        let is_it = |file: &TrackFile| {
            file.open(files)
                .is_ok_and(|own| own.saved.as_ref() == Some(track.layout()))
        };
        let is_built_in = |name: &&str| load_track(files, name).is_ok_and(|own| own == *track);
        if !TrackFile::all(files).iter().any(is_it) && !track_names().iter().any(is_built_in) {
            TrackFile::new(files, track.name()).save(files, track.layout())?;
        }
        Ok(())
    }

    /// Takes up a file that was dropped on the window, or picked in a dialog.
    pub fn drop_file(&mut self, path: &Path) {
        self.notice = Notice::default();
        let taken = self.take_file(path);
        self.report(taken);
    }

    pub(super) fn take_file(&mut self, path: &Path) -> Result<(), GameError> {
        let (files, extension) = (
            &*self.files,
            path.extension()
                .unwrap_or_default()
                .to_string_lossy()
                .to_lowercase(),
        );
        match extension.as_str() {
            "glb" | "gltf" | "obj" => {
                self.piece_tool = Some(PieceTool::open(files, path)?);
                self.open(Screen::Piece);
            }
            "zip" => self.restore(path)?,
            "toml" if CarFile::is_meant(&files.read(path)?) => {
                let car = CarFile::read(files, path)?.adopt(files)?;
                self.open_title();
                self.garage.welcome(&mut self.workshop, car)?;
                self.go_to(Screen::Garage);
            }
            "toml" if let Some(scene) = load_scene(files, &path.to_string_lossy())? => {
                self.direct(scene)
            }
            "toml" => {
                let fault = |error| ContentError::Track {
                    path: path.to_owned(),
                    error,
                };
                self.edit(Editor::new(
                    files,
                    Layout::from_toml(&files.read(path)?).map_err(fault)?,
                ));
            }
            _ if extension == Replay::EXTENSION || Replay::is_meant(&files.read(path)?) => {
                self.watch(Arc::new(Replay::read(files, path)?))?
            }
            _ => self.import(path, &ImportOptions::default())?,
        }
        Ok(())
    }

    /// Opens a circuit in the editor, or asks how it is to be read.
    pub(super) fn import(&mut self, path: &Path, options: &ImportOptions) -> Result<(), GameError> {
        match import_track(&*self.files, path, options) {
            Ok((track, notes)) => {
                self.edit(Editor::new(&*self.files, track.layout().clone()));
                let notes = notes
                    .iter()
                    .map(|note| note.split("; --").next().unwrap_or(note));
                self.notice = Notice::news(
                    notes.fold(format!("Imported {}", track.name()), |all, note| {
                        all + "; " + note
                    }),
                );
            }
            Err(ContentError::Track { error, .. }) if !error.choices().is_empty() => {
                let row = |(words, options): &(String, ImportOptions)| {
                    (words.clone(), Row::Import(path.to_owned(), options.clone()))
                };
                self.rows = error.choices().iter().map(row).collect();
                self.open_title();
                self.open(Screen::Question);
            }
            Err(error) => return Err(error.into()),
        }
        Ok(())
    }

    /// Offers a replay as a file.
    pub(super) fn export(&mut self, replay: &Replay) -> Result<(), GameError> {
        let name = format!(
            "{}.{}",
            switchback_content::file_stem(&replay.title()),
            Replay::EXTENSION
        );
        let bytes = replay.to_bytes(&*self.files).map_err(GameError::Refused)?;
        self.dialog
            .get_or_insert_with(|| Dialog::export(&name, bytes));
        Ok(())
    }

    pub(super) fn back_up(&mut self) -> Result<(), GameError> {
        let bytes = switchback_content::back_up(&*self.files)?;
        self.dialog
            .get_or_insert_with(|| Dialog::export("switchback-backup.zip", bytes));
        Ok(())
    }

    fn restore(&mut self, path: &Path) -> Result<(), GameError> {
        let settings = self.files.folder("")?.join("settings.toml");
        let before = self
            .files
            .read(&settings)
            .unwrap_or(b"version = 1\n".into());
        let restored = switchback_content::restore(&*self.files, path)?;
        // Their drafts are stored, but the names that they hold may now be other things'.
        (self.editor, self.director) = (None, None);
        self.notice = Notice::news(restored.to_string());
        self.open_title();
        self.garage.take_stock();
        self.progress = switchback_content::Progress::load(&*self.files)?;
        match switchback_content::load_settings(&*self.files) {
            Ok(restored) => self.settings = restored,
            // Settings that cannot be read cannot be changed either, and a browser's cannot be mended by hand.
            Err(error) => {
                self.files.write(&settings, &before)?;
                return Err(GameError::Refused(format!(
                    "{restored}, but for its settings: {error}"
                )));
            }
        }
        Ok(())
    }

    pub(super) fn wait_for_dialog(&mut self, seconds: f64) {
        let Some(answer) = self.dialog.as_mut().and_then(|dialog| dialog.poll(seconds)) else {
            return;
        };
        match (answer, self.dialog.take().and_then(|dialog| dialog.export)) {
            (Answer::File(path), None) => self.drop_file(&path),
            (Answer::File(path), Some(bytes)) => {
                self.notice = Notice::news(format!("Wrote {}", path.display()));
                let written = self.files.write(&path, &bytes);
                self.report(written.map_err(GameError::from));
            }
            (Answer::Closed, _) => {}
            (Answer::Missing, export) => {
                let instead = if export.is_some() {
                    "copy it from the data folder"
                } else {
                    "drop the file on the window"
                };
                self.notice = Notice::fault(format!(
                    "No file dialog opened. Install xdg-desktop-portal or zenity, or {instead}."
                ));
            }
        }
    }
}
