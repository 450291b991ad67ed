//! The track editor, the list of tracks that it opens, and circuits on their way into it.

mod card;
mod deleted;
mod import;
pub mod overlay;
mod publish;
mod state;
mod symbols;
mod test_drive;
mod test_rival;
pub mod tools;
mod track_list;

#[cfg(test)]
pub use deleted::DeletedTracks;
#[cfg(test)]
pub use import::Question;
pub use import::{Imported, import, open_named, read_circuit};
#[cfg(test)]
pub use publish::Publish;
pub use state::{Command, Editor, Pen, RoadPoint, Tray};
pub use track_list::TrackList;

use super::race::{RaceScreen, RaceSetup};
use crate::GameError;
use crate::app::document::Document;
use crate::app::notices::Notice;
use crate::app::{
    Context, Interface, Next, Pasting, Role, Screen, Viewport, identity, online, pop, push, stay,
};
use crate::i18n::{errors, format};
use crate::input::Input;
use crate::screens::share::Share;
use crate::ui::Canvas;
use crate::view::stage::Subject;
use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;
use switchback_content::authoring::{Role as FileRole, bring};
use switchback_content::film::load_prop_models;
use switchback_content::link::Link;
use switchback_content::saves::{Freshness, TrackFile};
use switchback_content::{Entry, Mode, Replay, anchored, proof_of};
use switchback_net::api::TrackId;
use switchback_track::edit::{Edit, Refusal};
use switchback_track::{Code, Layout, Proof, Track};

#[derive(Clone)]
#[allow(clippy::large_enum_variant, reason = "a frame has only a few")]
pub enum Action {
    Edit(Command),
    /// A tap or a drag on the road could not be followed.
    Refused(Refusal),
    Save,
    Share,
    Drive,
    /// Tries the road at a distance.
    DriveFrom(f64),
    /// Asks for a model to use as a prop.
    PickModel,
    Tracks,
    Exit,
}

pub struct EditorScreen {
    pub editor: Editor,
    document: Document<Layout>,
    /// A track that is only being looked at, and so needs no draft while it is unchanged.
    viewed: Option<Layout>,
    /// The best test lap since the editor was last on top.
    lap: Rc<RefCell<Option<Proof>>>,
    /// The best whole test lap, which the gallery asks for.
    finished: Rc<RefCell<Option<Arc<Replay>>>>,
    /// What was last said of a model that cannot be read, so that it is said once.
    model_fault: Option<String>,
}

impl EditorScreen {
    /// A track that has no file yet. Unless it is blank, it gets a draft at once.
    pub fn new(file: TrackFile, mut layout: Layout) -> Self {
        if layout.name.is_empty() {
            layout.set_name(&t!("my-track"));
        }
        if layout.points.is_empty() {
            // With a seed of its own, the land holds still while the road is drawn.
            layout.seed = Some((crate::app::seeds::any_seed() % 1000) as u32);
        }
        Self {
            editor: Editor::new(layout),
            document: Document::new(file, Layout::closed([])),
            viewed: None,
            lap: Rc::default(),
            finished: Rc::default(),
            model_fault: None,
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

    /// A copy of one of the gallery's tracks, which is saved at once so that its file can be remembered as a remix.
    pub fn remix(cx: &mut Context, track: &Track, id: TrackId) -> Result<Self, GameError> {
        let (mut layout, mut file) = (track.layout().clone(), TrackFile::new());
        layout.set_name(&t!(
            "gallery-remix-name",
            name = crate::i18n::names::strangers(track.name())
        ));
        (layout.author, layout.proof) = Default::default();
        file.save(&*cx.files, &layout)?;
        identity::change(cx, |identity| {
            identity
                .remixes
                .extend(file.name().map(|name| (name.into(), id.to_string())))
        })?;
        Ok(Self::of(Document::open(cx, file)?))
    }

    /// The gallery's track that this one began as.
    fn remix_of(&self, cx: &Context) -> Option<TrackId> {
        cx.identity
            .remixes
            .get(self.document.file().name()?)?
            .parse()
            .ok()
    }

    fn share(&self, cx: &mut Context) -> Next {
        let (track, lap, remix_of) = (
            self.track()?,
            self.finished.borrow().clone(),
            self.remix_of(cx),
        );
        let share = Share::new(cx, Link::new(Code::Track(track.clone())), Vec::new(), None);
        push(match online::chosen_server(cx) {
            Ok(Some(_)) => share.with_way(t!("publish"), move |cx| {
                crate::app::replace(publish::Publish::new(
                    cx,
                    track.clone(),
                    lap.clone(),
                    remix_of,
                )?)
            }),
            _ => share,
        })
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
            lap: Rc::default(),
            finished: Rc::default(),
            model_fault: None,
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

    /// Puts a model in the pen, to be tapped onto the land.
    fn take_model(&mut self, cx: &mut Context, path: &std::path::Path) -> Next {
        let name = bring(
            &*cx.files,
            path,
            FileRole::Prop,
            &self.document.file().folder(&*cx.files),
        )?;
        self.editor.hand.hold(None);
        (self.editor.hand.tray, self.editor.hand.pen) =
            (Some(Tray::Scenery), Some(Pen::Prop(tools::own_model(name))));
        stay()
    }

    /// Makes the last test lap the author's time, if the track is signed and that is its best.
    fn sign_lap(&mut self, cx: &mut Context) {
        let track = self
            .editor
            .review()
            .track()
            .filter(|track| !track.layout().author.trim().is_empty());
        let is_best = |lap: &Proof| {
            track.is_some_and(|track| {
                proof_of(track).is_none_or(|old| lap.seconds < old.seconds - 0.001)
            })
        };
        if let Some(lap) = self.lap.take().filter(is_best) {
            let news = t!("editor-proved", time = format::clock(lap.seconds));
            if self.editor.run(Command::Edit(Edit::Prove(lap))).is_ok() {
                self.keep_draft(cx);
                cx.tell(news);
            }
        }
    }

    fn advance(&mut self, cx: &mut Context, seconds: f64) {
        self.editor.advance(seconds, cx.garage.car());
        let mut fault = self.model_fault.clone();
        self.editor.settle(seconds, |setting| {
            let faults = load_prop_models(
                &*cx.files,
                &self.document.file().folder(&*cx.files),
                setting,
            );
            fault = faults
                .first()
                .map(|fault| t!("props-fault", cause = errors::content(fault)));
        });
        if let Some(text) = fault.clone().filter(|_| fault != self.model_fault) {
            cx.notices.show(Notice::fault(text));
        }
        self.model_fault = fault;
    }

    /// Drives a lap, or tries the road at a distance.
    fn test_drive(&mut self, cx: &mut Context, from: Option<f64>) -> Next {
        if self.editor.mend() {
            cx.tell(t!("editor-mended"));
            self.keep_draft(cx);
        }
        let mut entry = Entry::new(self.track()?);
        if let Some(path) = self.document.file().elsewhere() {
            entry.track = anchored(entry.track, switchback_content::storage::folder_of(path));
        }
        (entry.mode, entry.laps) = (Mode::TimeTrial, 1);
        let setup = match from {
            Some(distance) => RaceSetup::new(cx, entry, test_drive::Glance(distance))?,
            None => {
                let lap = test_drive::Lap {
                    best: self.lap.clone(),
                    finished: self.finished.clone(),
                    remix_of: self.remix_of(cx),
                    has_server: matches!(online::chosen_server(cx), Ok(Some(_))),
                };
                RaceSetup::new(cx, entry, lap)?
            }
        };
        push(RaceScreen::new(cx, setup))
    }
}

fn is_model(path: &std::path::Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    switchback_content::MODEL_EXTENSIONS
        .iter()
        .any(|known| extension.eq_ignore_ascii_case(known))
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
            Action::Edit(command) => match self.editor.run(command.clone()) {
                Ok(()) if command == Command::Copy => cx.tell(t!("editor-copied")),
                Ok(()) => self.keep_draft(cx),
                Err(refusal) => cx.tell(errors::refusal(refusal)),
            },
            Action::Refused(refusal) => cx.tell(errors::refusal(refusal)),
            Action::Save => self.save(cx),
            Action::Share => return self.share(cx),
            Action::Drive => return self.test_drive(cx, None),
            Action::DriveFrom(distance) => return self.test_drive(cx, Some(distance)),
            Action::PickModel => cx.host.pick_file(),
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
        if let [path] = paths
            && self.editor.hand.tray == Some(Tray::Scenery)
            && is_model(path)
        {
            return Some(self.take_model(cx, path));
        }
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
        self.sign_lap(cx);
        if let Some(publish::PublishedAs(name)) = cx.unstash() {
            // The next version is known by its name.
            _ = self.editor.run(Command::Edit(Edit::Name(name)));
            self.save(cx);
        }
        self.advance(cx, 0.0);
        stay()
    }

    fn update(&mut self, cx: &mut Context, _: &mut Input, seconds: f64) -> Next {
        self.keep_draft(cx);
        self.advance(cx, seconds);
        stay()
    }

    fn update_behind(&mut self, cx: &mut Context, _: &mut Input, seconds: f64) {
        self.advance(cx, seconds);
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
        cx.unstash::<publish::PublishedAs>();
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
