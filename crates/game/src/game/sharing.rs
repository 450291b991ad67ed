//! What comes in from outside and goes out: codes through the clipboard, and files.

use super::{Game, Row};
use crate::dialog::Answer;
use crate::editor::Editor;
use crate::piece_tool::PieceTool;
use crate::ui::Notice;
use crate::{GameError, Screen};
use eframe::egui::{Context, ViewportCommand};
use std::path::Path;
use std::sync::Arc;
use switchback_content::{ContentError, Replay, TrackFile, import_circuit, load_scene};
use switchback_track::{Code, ImportOptions, Layout, Track};

impl Game {
    pub(super) fn copy(&mut self, context: &Context) {
        let code = match self.screen {
            Screen::Editor => self.edited_track().map(Code::Track),
            _ => Ok(self.entry.code()),
        };
        let copied = code.map(|code| {
            let (code, link) = (code.to_string(), self.settings.link(&code.to_string()));
            let kind = if link == code { "code" } else { "link" };
            self.notice = Notice::news(format!(
                "Copied a {kind} of {} characters. Paste it to a friend.",
                link.chars().count()
            ));
            context.copy_text(link);
        });
        self.report(copied);
    }

    pub(super) fn ask_to_paste(&mut self, context: &Context) {
        // If there is anything to paste, what comes of that replaces this.
        self.notice = Notice::news("Copy a share code or a link first");
        context.send_viewport_cmd(ViewportCommand::RequestPaste);
    }

    /// Takes up a pasted code: in the editor to be edited, and elsewhere to be raced.
    pub fn paste(&mut self, text: &str) {
        if !self.is_driving() && !matches!(self.screen, Screen::Pause | Screen::Director) {
            self.notice = Notice::default();
            let taken = text
                .parse()
                .map_err(GameError::refused)
                .and_then(|code| self.take_code(code));
            self.report(taken);
        }
    }

    fn take_code(&mut self, mut code: Code) -> Result<(), GameError> {
        let files = &*self.files;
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
        self.offer(entry)?;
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
        if !TrackFile::all(files).iter().any(is_it) {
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
        match import_circuit(&*self.files, path, options) {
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

    pub(super) fn wait_for_dialog(&mut self, seconds: f64) {
        let Some(answer) = self.dialog.as_mut().and_then(|dialog| dialog.poll(seconds)) else {
            return;
        };
        match (answer, self.dialog.take().and_then(|dialog| dialog.export)) {
            (Answer::File(path), None) => self.drop_file(&path),
            (Answer::File(path), Some(replay)) => {
                self.notice = Notice::news(format!("Wrote {}", path.display()));
                let written = replay.write(&*self.files, &path);
                self.report(written.map_err(GameError::from));
            }
            (Answer::Cancelled, _) => {}
            (Answer::Missing, export) => {
                let instead = if export.is_some() {
                    "use Keep"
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
