//! The track editor, the list of tracks that it opens, and circuits on their way into it.

mod card;
mod deleted;
mod import;
pub mod overlay;
mod state;
mod test_rival;
pub mod tools;
mod track_list;

#[cfg(test)]
pub use deleted::DeletedTracks;
#[cfg(test)]
pub use import::Question;
pub use import::{Imported, import, open_named, read_circuit};
pub use state::{Command, Editor};
pub use track_list::TrackList;

use super::race::{RaceKind, RaceScreen, RaceSetup};
use super::results::Way;
use crate::GameError;
use crate::app::document::Document;
use crate::app::link::Link;
use crate::app::notices::Notice;
use crate::app::{Context, Interface, Next, Pasting, Role, Screen, Viewport, pop, push, stay};
use crate::i18n::errors;
use crate::input::Input;
use crate::ui::Canvas;
use crate::view::race::PresentedRace;
use crate::view::stage::Subject;
use std::path::PathBuf;
use switchback_content::authoring::{Role as FileRole, bring};
use switchback_content::saves::{Freshness, TrackFile};
use switchback_content::{Entry, Mode, anchored};
use switchback_track::edit::{Edit, Refusal};
use switchback_track::{Code, Layout, Track};

#[derive(Clone)]
pub enum Action {
    Edit(Command),
    /// A tap or a drag on the road could not be followed.
    Refused(Refusal),
    Save,
    Share,
    Drive,
    Tracks,
    Exit,
}

pub struct EditorScreen {
    pub editor: Editor,
    document: Document<Layout>,
    /// A track that is only being looked at, and so needs no draft while it is unchanged.
    viewed: Option<Layout>,
}

/// One timed lap from the editor, which wins nothing.
struct TestDrive;

impl RaceKind for TestDrive {
    fn prepare(&self, _: &Context, _: &Entry, race: &mut PresentedRace) -> Result<(), GameError> {
        race.run_to(-1.0);
        Ok(())
    }

    fn ways_on(&self, setup: &RaceSetup) -> Vec<Way> {
        vec![setup.race_again()]
    }

    fn opener(&self) -> Option<String> {
        Some(t!("back-to-editor"))
    }
}

impl EditorScreen {
    /// A track that has no file yet. Unless it is blank, it gets a draft at once.
    pub fn new(file: TrackFile, mut layout: Layout) -> Self {
        if layout.name.is_empty() {
            layout.set_name(&t!("my-track"));
        }
        Self {
            editor: Editor::new(layout),
            document: Document::new(file, Layout::closed([])),
            viewed: None,
        }
    }

    /// A copy of a track that is kept elsewhere, such as a built-in one. It gets a draft once it is changed.
    pub fn viewing(layout: Layout) -> Self {
        let screen = Self::new(TrackFile::new(), layout);
        Self {
            viewed: Some(screen.editor.draft().layout().clone()),
            ..screen
        }
    }

    fn is_blank(&self) -> bool {
        let layout = self.editor.draft().layout();
        layout.points.is_empty() || self.viewed.as_ref() == Some(layout)
    }

    fn blank() -> Self {
        Self::new(TrackFile::new(), Layout::closed([]))
    }

    /// A stored track. Its draft is one step on from what was saved, so that undo goes back to that.
    fn of(document: Document<Layout>) -> Self {
        let latest = document.latest();
        let mut editor = Editor::new(document.saved().unwrap_or(latest).clone());
        if editor
            .run(Command::Edit(Edit::Replace(latest.clone())))
            .is_err()
        {
            editor = Editor::new(latest.clone());
        }
        Self {
            editor,
            document,
            viewed: None,
        }
    }

    /// The editor as it was left, or else the track that was last edited, or else a blank one.
    pub fn last(cx: &mut Context) -> Self {
        cx.unstash()
            .or_else(|| Document::last(cx).map(Self::of))
            .unwrap_or_else(Self::blank)
    }

    fn keep_draft(&mut self, cx: &mut Context) {
        let layout = self.editor.draft().layout();
        if !self.editor.is_moving() {
            self.document.keep(cx, layout, self.is_blank());
        }
    }

    fn flush(&mut self, cx: &mut Context) {
        let layout = self.editor.draft().layout();
        self.document.flush(cx, layout, self.is_blank());
    }

    /// The track, or why it is not one yet.
    pub fn track(&self) -> Result<Track, GameError> {
        let review = self.editor.review();
        review.track().cloned().ok_or_else(|| {
            GameError::Refused(match review.problems() {
                [] => t!("editor-too-little"),
                _ => t!("editor-broken"),
            })
        })
    }

    fn save(&mut self, cx: &mut Context) {
        self.editor.finish(t!("my-track"));
        let track = self.editor.review().track();
        let news = if track.is_some() {
            t!("saved")
        } else {
            t!("editor-saved-broken")
        };
        self.document.save(cx, self.editor.draft().layout(), news);
        self.offer_track(cx);
    }

    /// Has the menus offer the track, if it is saved as it stands and can be raced.
    fn offer_track(&self, cx: &mut Context) {
        let track = self.editor.review().track();
        if let Some(track) = track.filter(|track| self.document.saved() == Some(track.layout())) {
            cx.lobby.set_track(track.clone());
        }
    }

    /// Adds some characters to those that fill the track's grandstands, as one step.
    fn fill_stands(&mut self, cx: &mut Context, paths: &[PathBuf]) -> Next {
        let (mut layout, folder) = (
            self.editor.draft().layout().clone(),
            self.document.file().folder(&*cx.files),
        );
        for path in paths {
            let name = bring(&*cx.files, path, FileRole::Character, &folder)?;
            if !layout.crowd.models.contains(&name) {
                layout.crowd.models.push(name);
            }
        }
        let news = t!("editor-stands", count = layout.crowd.models.len());
        let replaced = self.editor.run(Command::Edit(Edit::Replace(layout)));
        replaced.map_err(|refusal| GameError::Refused(errors::refusal(refusal)))?;
        cx.tell(news);
        stay()
    }

    fn test_drive(&mut self, cx: &mut Context) -> Next {
        if self.editor.mend() {
            cx.tell(t!("editor-mended"));
            self.keep_draft(cx);
        }
        let mut entry = Entry::new(self.track()?);
        if let Some(path) = self.document.file().elsewhere() {
            entry.track = anchored(entry.track, switchback_content::storage::folder_of(path));
        }
        (entry.mode, entry.laps) = (Mode::TimeTrial, 1);
        let setup = RaceSetup::new(cx, entry, TestDrive)?;
        push(RaceScreen::new(cx, setup))
    }
}

impl Interface for EditorScreen {
    type Action = Action;

    fn show(&mut self, cx: &Context, canvas: &Canvas, input: &mut Input) -> Option<Action> {
        let refusal = self.editor.handle(canvas).err();
        let is_saved = self
            .document
            .is_saved(&*cx.files, self.editor.draft().layout());
        tools::show(canvas, input, &self.editor, is_saved).or(refusal.map(Action::Refused))
    }

    fn act(&mut self, cx: &mut Context, action: Action) -> Next {
        self.keep_draft(cx);
        match action {
            Action::Edit(command) => match self.editor.run(command) {
                Ok(()) => self.keep_draft(cx),
                Err(refusal) => cx.tell(errors::refusal(refusal)),
            },
            Action::Refused(refusal) => cx.tell(errors::refusal(refusal)),
            Action::Save => self.save(cx),
            Action::Share => cx.copy_link(&Link::new(Code::Track(self.track()?)), None),
            Action::Drive => return self.test_drive(cx),
            Action::Tracks => {
                self.flush(cx);
                return push(TrackList::over(self.document.file().name()));
            }
            Action::Exit => return pop(),
        }
        stay()
    }

    fn is_quiet(action: &Action) -> bool {
        matches!(action, Action::Edit(_) | Action::Refused(_))
    }
}

impl Screen for EditorScreen {
    fn take_files(&mut self, cx: &mut Context, paths: &[PathBuf]) -> Option<Next> {
        let is_character =
            |path: &PathBuf| matches!(FileRole::of(&*cx.files, path), Ok(FileRole::Character));
        (!paths.is_empty() && paths.iter().all(is_character)).then(|| self.fill_stands(cx, paths))
    }

    fn activate(&mut self, cx: &mut Context) -> Next {
        match self.document.freshness(&*cx.files) {
            Freshness::Unchanged => {}
            Freshness::Gone => *self = Self::blank(),
            Freshness::Changed => {
                *self = Self::of(Document::open(cx, self.document.file().clone())?)
            }
        }
        self.document.remember(cx);
        stay()
    }

    fn update(&mut self, cx: &mut Context, _: &mut Input, seconds: f64) -> Next {
        self.keep_draft(cx);
        self.editor.advance(seconds, cx.garage.car());
        stay()
    }

    fn update_behind(&mut self, cx: &mut Context, _: &mut Input, seconds: f64) {
        self.editor.advance(seconds, cx.garage.car());
    }

    fn leave(mut self: Box<Self>, cx: &mut Context) {
        self.flush(cx);
        self.offer_track(cx);
        if self.document.has_unsaved_work() && cx.notices.shown().is_none() {
            let text = t!("track-unsaved", name = &self.editor.draft().layout().name);
            cx.notices
                .show(Notice::news(text).offering(t!("save"), |cx| {
                    if let Some(mut editor) = cx.unstash::<Self>() {
                        editor.save(cx);
                        cx.stash(editor);
                    }
                    Ok(())
                }));
        }
        cx.stash(*self);
    }

    fn is_singleton(&self) -> bool {
        true
    }

    fn viewports<'a>(&'a self, cx: &'a Context, aspect: f32) -> Vec<Viewport<'a>> {
        let subject = Subject::Editing(
            self.editor.view(),
            self.editor.rival.car(),
            cx.garage.tuner.model(),
        );
        Viewport::whole(subject, self.editor.orbit.camera(aspect))
    }

    fn role(&self) -> Role {
        Role::Tool
    }

    fn pasting(&self) -> Pasting {
        Pasting::Edit
    }
}
