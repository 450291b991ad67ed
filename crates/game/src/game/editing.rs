//! The ways into the editor and out of it.

use super::Game;
use crate::editor::{Editor, Shelf};
use crate::ui::{Notice, ShelfAction};
use crate::{GameError, Screen};
use std::path::Path;
use switchback_content::{Mode, TrackFile, load_track, track_names};
use switchback_track::{Layout, Track};

impl Game {
    /// Goes back to the track that was last edited, or else starts a new one.
    pub(super) fn open_editor(&mut self) {
        let files = &*self.files;
        let last = || {
            TrackFile::all(files)
                .into_iter()
                .find(|file| file.name() == self.settings.editing)
        };
        let editor = match self
            .editor
            .take()
            .map(Ok)
            .or_else(|| Some(Editor::open(files, last()?)))
        {
            Some(Ok(editor)) => editor,
            other => {
                self.report(other.transpose().map(drop));
                Editor::new(&*self.files, Layout::closed([]))
            }
        };
        self.edit(editor);
    }

    pub(super) fn edit(&mut self, editor: Editor) {
        // The last track's draft is written after every change, so nothing is lost with it.
        self.go_solo();
        self.editor = Some(editor);
        self.open(Screen::Editor);
    }

    /// Opens what the command line names.
    pub(super) fn edit_named(&mut self, name: &str) -> Result<(), GameError> {
        let (files, path) = (&*self.files, Path::new(name));
        let is_own = |file: &TrackFile| {
            file.name() == format!("{name}.toml") && !track_names().contains(&name)
        };
        let editor = match TrackFile::all(files).into_iter().find(is_own) {
            Some(file) => Editor::open(files, file)?,
            None if files.exists(path)
                && path
                    .extension()
                    .is_some_and(|own| own.eq_ignore_ascii_case("toml")) =>
            {
                Editor::open(files, TrackFile::at(files, path))?
            }
            None if files.exists(path) && path.extension().is_some() => {
                return self.import(path, &Default::default());
            }
            None => Editor::new(files, load_track(files, name)?.layout().clone()),
        };
        self.edit(editor);
        Ok(())
    }

    pub(super) fn keep_draft(&mut self) -> Result<(), GameError> {
        let Some(editor) = &mut self.editor else {
            return Ok(());
        };
        if editor.keep(&*self.files)? {
            self.note_editing();
        }
        Ok(())
    }

    /// Remembers which track is open. If that fails, the track is still among the others.
    fn note_editing(&mut self) {
        let name = self
            .editor
            .as_ref()
            .map(|editor| editor.file().name().to_owned());
        if let Some(name) = name.filter(|name| *name != self.settings.editing) {
            let _ = self.set(|settings| settings.editing.clone_from(&name));
        }
    }

    pub(super) fn save_track(&mut self) -> Result<(), GameError> {
        if let Some(editor) = &mut self.editor {
            editor.save(&*self.files)?;
            self.notice = Notice::news(match editor.review().track() {
                Some(_) => "Saved",
                None => "Saved. It needs mending before it can be raced.",
            });
        }
        self.note_editing();
        Ok(())
    }

    /// The track in the editor, or why it is not one yet.
    pub(super) fn edited_track(&self) -> Result<Track, GameError> {
        let review = self.editor.as_ref().map(Editor::review);
        review
            .and_then(|review| review.track().cloned())
            .ok_or(GameError::refused(match review {
                Some(review) if !review.problems().is_empty() => {
                    "The road is broken; fix what is marked on it first"
                }
                _ => "There is too little road; tap the ground to add points",
            }))
    }

    pub(super) fn start_test_drive(&mut self) -> Result<(), GameError> {
        if self.editor.as_mut().is_some_and(Editor::mend) {
            self.notice = Notice::news("Mended the road first. Undo takes that back.");
            self.keep_draft()?;
        }
        let mut entry = self.entry.clone();
        (entry.track, entry.mode, entry.laps) = (self.edited_track()?, Mode::TimeTrial, 1);
        entry.own_car = Some(self.workshop.car().clone());
        let grid = self.garage.grid(&entry)?;
        (self.special, self.is_test_drive) = (Some((entry, grid)), true);
        self.start_race();
        Ok(())
    }

    /// Goes to the title, which offers the track if it has been saved.
    pub(super) fn leave_editor(&mut self) -> Result<(), GameError> {
        let track = self
            .edited_track()
            .ok()
            .filter(|_| self.editor.as_ref().is_some_and(Editor::is_saved));
        let offered = track.map_or(Ok(()), |track| {
            let mut entry = self.entry.clone();
            entry.take_code(&*self.files, switchback_track::Code::Track(track))?;
            self.offer(entry)
        });
        self.open_title();
        offered
    }

    pub(super) fn open_shelf(&mut self) {
        self.shelf = Shelf::new(&*self.files, self.editor.as_ref().map(Editor::file));
        self.open(Screen::Tracks);
    }

    pub(super) fn use_shelf(&mut self, action: ShelfAction) -> Result<(), GameError> {
        let (files, card) = (&*self.files, &self.shelf.cards[self.shelf.picked]);
        let layout = card.layout.clone().map_err(GameError::Refused);
        let is_open = |file: &TrackFile| {
            self.editor
                .as_ref()
                .is_some_and(|editor| editor.file().name() == file.name())
        };
        match (action, card.file.clone()) {
            (ShelfAction::Pick(index), _) => {
                self.shelf.picked = index.min(self.shelf.cards.len() - 1)
            }
            (ShelfAction::New, _) => self.edit(Editor::new(files, Layout::closed([]))),
            (ShelfAction::Open, Some(file)) if is_open(&file) => self.open(Screen::Editor),
            (ShelfAction::Open, Some(file)) => self.edit(Editor::open(files, file)?),
            (ShelfAction::Open, None) => self.edit(Editor::new(files, layout?)),
            (ShelfAction::Copy, _) => {
                let mut layout = layout?;
                layout.set_name(&format!("{} copy", card.name()));
                let mut file = TrackFile::new(files, &layout.name);
                file.save(files, &layout)?;
                self.shelf = Shelf::new(files, Some(&file));
            }
            (ShelfAction::Delete, Some(file)) => {
                file.delete(files)?;
                self.notice = Notice::news(format!(
                    "Moved {} to the data folder's `deleted` folder",
                    card.name()
                ));
                if is_open(&file) {
                    self.editor = Some(Editor::new(files, Layout::closed([])));
                }
                self.shelf = Shelf::new(files, None);
            }
            (ShelfAction::Delete, None) => {
                return Err(GameError::refused("A built-in track cannot be deleted"));
            }
        }
        Ok(())
    }
}
