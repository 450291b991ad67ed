//! The director, where a car is put on a path and filmed, and the list of scenes that it opens.

mod files;
mod overlay;
mod scene_edit;
mod scene_list;
mod set;
mod state;
mod timeline;
mod tools;

pub use scene_list::SceneList;

use crate::GameError;
use crate::app::document::Document;
use crate::app::notices::Notice;
use crate::app::{
    Context, Interface, Next, Pasting, Role, Screen, Viewport, pop, push, stay, without_stall,
};
use crate::i18n::errors;
use crate::input::Input;
use crate::ui::Canvas;
use crate::view::stage::{DraftView, Subject};
use set::{Desk, DeskChange, SetEdit};
use state::{Director, Request};
use std::path::{Path, PathBuf};
use switchback_cinema::Scene;
use switchback_content::authoring::Role as FileRole;
use switchback_content::saves::{Freshness, SceneFile};
use switchback_content::storage::file_stem;
use switchback_content::{load_scene, load_track};
use switchback_track::Layout;

pub enum Action {
    Request(Request),
    /// A tap or a drag on the scene could not be followed.
    Refused(GameError),
    /// A key of the track editor's that means nothing here.
    Nothing,
    /// Asks the player for files, which are to have a role in the scene.
    Open(FileRole),
    Export,
    Save,
    Scenes,
    Exit,
}

pub struct DirectorScreen {
    pub director: Director,
    document: Document<Scene>,
    /// The role of the files that were last asked for, until they come or anything else is done.
    wanted: Option<FileRole>,
}

/// The scene that was last directed, or else the list of scenes.
pub fn last(cx: &mut Context) -> Box<dyn Screen> {
    let left = cx.unstash::<DirectorScreen>();
    match left.or_else(|| Document::last(cx).map(|document| DirectorScreen::of(cx, document))) {
        Some(director) => Box::new(director),
        None => Box::new(SceneList::default()),
    }
}

impl DirectorScreen {
    /// A scene that has no file until it is changed.
    pub fn new(cx: &Context, file: SceneFile, mut scene: Scene) -> Self {
        if scene.layout.name.is_empty() {
            scene.layout.set_name(&t!("my-scene"));
        }
        Self::of(cx, Document::new(file, scene))
    }

    fn blank(cx: &Context) -> Self {
        Self::new(cx, SceneFile::new(), Scene::new(Layout::open([])))
    }

    fn of(cx: &Context, document: Document<Scene>) -> Self {
        let folder = document.file().folder(&*cx.files);
        let director = Director::new(cx, document.latest().clone(), document.saved(), &folder);
        Self {
            director,
            document,
            wanted: None,
        }
    }

    fn open(cx: &mut Context, file: SceneFile) -> Result<Self, GameError> {
        let document = Document::open(cx, file)?;
        Ok(Self::of(cx, document))
    }

    /// Opens what the command line names: a stored scene, a file, the finale or a track.
    pub fn named(cx: &mut Context, name: &str) -> Result<Self, GameError> {
        let files = &*cx.files;
        let own = SceneFile::named(files, &format!("{name}.toml")).filter(|_| name != "finale");
        let file = match (own, load_scene(files, name)?) {
            (Some(file), _) => file,
            (None, Some((scene, _))) if name == "finale" => {
                return Ok(Self::new(cx, SceneFile::new(), scene));
            }
            (None, Some(_)) => SceneFile::at(files, Path::new(name)),
            (None, None) => {
                return Ok(Self::new(
                    cx,
                    SceneFile::new(),
                    Scene::new(
                        load_track(files, name)?
                            .with_crowd(Default::default())
                            .layout()
                            .clone(),
                    ),
                ));
            }
        };
        Self::open(cx, file)
    }

    pub fn is_saved(&self, cx: &Context) -> bool {
        self.document.is_saved(&*cx.files, self.director.scene())
    }

    /// Puts a file in the scene, and opens the desk at which it is worked on.
    fn take_file(
        &mut self,
        cx: &Context,
        path: &Path,
        role: Option<FileRole>,
    ) -> Result<(), GameError> {
        let edit = files::taking(&*cx.files, &self.director, path, role)?;
        let desk = if matches!(edit, SetEdit::Character(..)) {
            Desk::Crowd
        } else {
            Desk::Set
        };
        self.director
            .run(Request::Desk(DeskChange::Open(Some(desk))))?;
        self.director.run(Request::Set(edit))
    }

    /// Makes one step of what has changed, and writes its draft.
    fn settle(&mut self, cx: &mut Context) {
        self.director.settle();
        self.document.keep(cx, self.director.scene(), false);
    }
}

impl Interface for DirectorScreen {
    type Action = Action;

    fn show(&mut self, cx: &Context, canvas: &Canvas, input: &mut Input) -> Option<Action> {
        let refusal = self.director.handle(canvas).err();
        let chosen = tools::show(canvas, input, &self.director, self.is_saved(cx));
        chosen.or(refusal.map(Action::Refused))
    }

    fn act(&mut self, cx: &mut Context, action: Action) -> Next {
        if !Self::is_quiet(&action) {
            self.settle(cx);
        }
        self.wanted = None;
        match action {
            Action::Open(role) => {
                self.wanted = Some(role);
                cx.host.pick_file();
            }
            Action::Export => {
                let (glb, left_out) = files::export(&self.director)?;
                (self.director.desks.report, self.director.desks.report_line) = (left_out, 0);
                cx.host.export(
                    &format!("{}.glb", file_stem(&self.director.scene().layout.name)),
                    glb,
                );
            }
            Action::Request(request) => {
                if let Err(refusal) = self.director.run(request) {
                    cx.tell(errors::game(&refusal));
                }
            }
            Action::Refused(refusal) => cx.tell(errors::game(&refusal)),
            Action::Save => self.document.save(cx, self.director.scene(), t!("saved")),
            Action::Scenes => {
                self.document.flush(cx, self.director.scene(), false);
                return push(SceneList::default());
            }
            Action::Exit => return pop(),
            Action::Nothing => {}
        }
        stay()
    }

    fn is_quiet(action: &Action) -> bool {
        matches!(
            action,
            Action::Request(_) | Action::Refused(_) | Action::Nothing
        )
    }
}

impl Screen for DirectorScreen {
    fn is_watched(&self) -> bool {
        self.director.is_playing
    }

    fn activate(&mut self, cx: &mut Context) -> Next {
        match self.document.freshness(&*cx.files) {
            Freshness::Unchanged => {}
            Freshness::Gone => *self = Self::blank(cx),
            Freshness::Changed => *self = Self::open(cx, self.document.file().clone())?,
        }
        self.document.remember(cx);
        stay()
    }

    fn update(&mut self, cx: &mut Context, input: &mut Input, seconds: f64) -> Next {
        // A whole drag is one step, and so is a whole name. The name is still drafted as it is typed.
        let is_dragging = !input.pointers.contacts().is_empty();
        if !is_dragging && !cx.window.text_edit_focused() {
            self.settle(cx);
        } else if !is_dragging {
            self.document.keep(cx, self.director.scene(), false);
        }
        if let Some(fault) = self
            .director
            .fault
            .take()
            .filter(|_| cx.notices.shown().is_none_or(|shown| !shown.is_fault))
        {
            cx.report(Err(fault));
        }
        self.director.advance(without_stall(seconds));
        stay()
    }

    fn take_files(&mut self, cx: &mut Context, paths: &[PathBuf]) -> Option<Next> {
        if paths.is_empty()
            || !paths
                .iter()
                .all(|path| files::is_for_scene(&*cx.files, path))
        {
            return None;
        }
        let role = self.wanted.take();
        let faults = paths
            .iter()
            .filter_map(|path| self.take_file(cx, path, role).err());
        let lines = Vec::from_iter(faults.map(|fault| errors::game(&fault)));
        if !lines.is_empty() {
            cx.notices
                .show(Notice::fault(lines[..lines.len().min(3)].join("\n")));
        }
        Some(stay())
    }

    fn leave(mut self: Box<Self>, cx: &mut Context) {
        self.director.settle();
        self.document.flush(cx, self.director.scene(), false);
        if self.document.has_unsaved_work() && cx.notices.shown().is_none() {
            let text = t!("scene-unsaved", name = &self.director.scene().layout.name);
            cx.notices
                .show(Notice::news(text).offering(t!("save"), |cx| {
                    if let Some(mut screen) = cx.unstash::<Self>() {
                        screen.act(cx, Action::Save)?;
                        cx.stash(screen);
                    }
                    Ok(())
                }));
        }
        cx.stash(*self);
    }

    fn is_singleton(&self) -> bool {
        true
    }

    fn viewports<'a>(&'a self, _: &'a Context, aspect: f32) -> Vec<Viewport<'a>> {
        let director = &self.director;
        let draft = DraftView {
            is_dressed: director.scene().dressing,
            ..director.editor.view()
        };
        let plan = Subject::Directing(draft, director.scene_player());
        Viewport::whole(
            director.in_landscape().map_or(plan, Subject::Scene),
            director.camera(aspect),
        )
    }

    fn role(&self) -> Role {
        Role::Tool
    }

    fn pasting(&self) -> Pasting {
        Pasting::Ignore
    }
}
