//! A scene as it is being edited. The track editor lays out its path, and a timeline holds the rest.

use super::scene_edit::{Parameter, SceneEdit, TimelineItem};
use crate::GameError;
use crate::i18n::errors;
use crate::screens::editor::{Command, Editor};
use crate::ui::Canvas;
use crate::view::scene_player::ScenePlayer;

use glam::{DQuat, DVec3};
use std::sync::Arc;
use switchback_cinema::{Scene, Take};
use switchback_content::CarModel;
use switchback_render::Camera;
use switchback_sim::CarSpec;
use switchback_track::edit::{Edit, Refusal};

fn refused(refusal: Refusal) -> GameError {
    GameError::Refused(errors::refusal(refusal))
}

/// Something that the director's tools can ask for.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Path(Command),
    Edit(SceneEdit),
    /// Selects a key or a shot, or nothing.
    Pick(Option<TimelineItem>),
    /// Selects a key or a shot, and moves it to a time in seconds and, if it is a key, to a speed
    /// in m/s.
    Drag(TimelineItem, f64, f64),
    Seek(f64),
    PlayOrPause,
    Show(Tab),
    /// Plays the scene through its own cameras with the tools hidden, or brings them back.
    Watch(bool),
    /// Shows or hides the chords and the turning circle.
    Geometry,
}

/// What is being worked on, and how it is seen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tab {
    /// The road that the car drives, in the track editor.
    Path,
    /// The timeline, with the scene seen from above.
    Plan,
    /// The timeline, with the scene seen through its own cameras.
    Lens,
}

pub struct Director {
    pub editor: Editor,
    scene: Scene,
    /// The scene after each step, for undo and redo.
    history: Vec<Scene>,
    /// How many entries of `history` are done rather than undone. It is at least 1.
    done: usize,
    spec: Arc<CarSpec>,
    model: Arc<CarModel>,
    /// `None` until the path is a road.
    scene_player: Option<ScenePlayer>,
    pub tab: Tab,
    /// The key or shot that is selected.
    pub selected: Option<TimelineItem>,
    pub is_playing: bool,
    /// The tools are hidden until the scene ends or anything is pressed.
    pub is_watching: bool,
    pub shows_geometry: bool,
}

impl Director {
    /// Opens a scene. If it is an unsaved draft, `saved` is the scene that one undo goes back to.
    pub fn new(
        scene: Scene,
        saved: Option<&Scene>,
        spec: Arc<CarSpec>,
        model: Arc<CarModel>,
    ) -> Self {
        let mut history = Vec::from_iter(saved.filter(|&saved| *saved != scene).cloned());
        history.push(scene.clone());
        let mut director = Self {
            editor: Editor::new(scene.layout.clone()),
            tab: if scene.layout.points.is_empty() {
                Tab::Path
            } else {
                Tab::Plan
            },
            done: history.len(),
            history,
            scene,
            spec,
            model,
            scene_player: None,
            selected: None,
            is_playing: false,
            is_watching: false,
            shows_geometry: false,
        };
        // The timeline leaves a wide, low space, so the path is laid along it.
        let (least, most) = director
            .editor
            .review()
            .road()
            .map(|road| road.bounds())
            .unwrap_or_default();
        director.editor.orbit.yaw = if most.z - least.z > most.x - least.x {
            -std::f64::consts::FRAC_PI_2
        } else {
            0.0
        };
        director.editor.rise = 0.11;
        director.rebuild_take();
        director
    }

    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    pub fn scene_player(&self) -> Option<&ScenePlayer> {
        self.scene_player.as_ref()
    }

    /// The scene, if it is being seen through its own cameras.
    pub fn lens(&self) -> Option<&ScenePlayer> {
        self.scene_player()
            .filter(|_| self.tab == Tab::Lens || self.is_watching)
    }

    pub fn camera(&self, aspect: f32) -> Camera {
        self.lens().map_or_else(
            || self.editor.orbit.camera(aspect),
            |scene_player| scene_player.camera(aspect),
        )
    }

    pub fn time(&self) -> f64 {
        self.scene_player()
            .map_or(0.0, |scene_player| scene_player.time)
    }

    pub fn can_undo(&self) -> bool {
        self.done > 1
    }

    pub fn can_redo(&self) -> bool {
        self.done < self.history.len()
    }

    /// Films the scene again after a change, and keeps the present time.
    fn rebuild_take(&mut self) {
        let road = self
            .editor
            .review()
            .track()
            .map(|track| track.road().clone());
        let time = self.time();
        let take = road.and_then(|road| Take::on(road, &self.scene, &self.spec).ok());
        self.scene_player = take.map(|take| ScenePlayer {
            time: time.min(self.scene.seconds),
            ..ScenePlayer::new(take, self.model.clone())
        });
    }

    /// Copies the editor's layout into the scene, if it has changed.
    fn sync_path(&mut self) {
        if self.scene.layout != *self.editor.draft().layout() {
            self.scene.layout = self.editor.draft().layout().clone();
            self.rebuild_take();
        }
    }

    fn seek(&mut self, time: f64) {
        if let Some(player) = &mut self.scene_player {
            player.time = time.clamp(0.0, self.scene.seconds);
        }
    }

    fn apply(&mut self, edit: SceneEdit) -> Result<(), GameError> {
        let mut scene = self.scene.clone();
        let selected = edit.apply(
            &mut scene,
            self.selected,
            self.time(),
            self.scene_player().map(|player| &player.take),
        );
        scene
            .check()
            .map_err(|error| GameError::Refused(errors::scene(&error)))?;
        self.scene = scene;
        self.selected = selected;
        self.rebuild_take();
        Ok(())
    }

    pub fn run(&mut self, request: Request) -> Result<(), GameError> {
        match request {
            Request::Path(command @ (Command::Undo | Command::Redo)) => {
                let done = if command == Command::Undo {
                    self.done - 1
                } else {
                    self.done + 1
                };
                self.done = done.clamp(1, self.history.len());
                self.selected = None;
                self.scene = self.history[self.done - 1].clone();
                self.editor
                    .run(Command::Edit(Edit::Replace(self.scene.layout.clone())))
                    .map_err(refused)?;
                self.rebuild_take();
            }
            Request::Path(command) => {
                self.editor.run(command).map_err(refused)?;
                self.sync_path();
            }
            Request::Edit(edit) => {
                self.apply(edit)?;
                // Times are rounded, so a new shot may begin just after the present.
                if matches!(
                    edit,
                    SceneEdit::AddShot(_) | SceneEdit::Turn(Parameter::Time, _)
                ) {
                    self.run(Request::Pick(self.selected))?;
                }
            }
            Request::Watch(is_watching) => {
                (self.is_watching, self.is_playing) = (is_watching, is_watching);
                if is_watching {
                    self.seek(0.0);
                }
            }
            Request::Pick(selected) => {
                self.selected = selected;
                if let Some(&mut time) = Parameter::Time.of(&mut self.scene, selected) {
                    self.seek(time);
                }
            }
            Request::Drag(selected, time, speed) => {
                self.selected = Some(selected);
                self.apply(SceneEdit::Move { time, speed })?;
                self.seek(time);
            }
            Request::Seek(time) => {
                self.is_playing = false;
                self.seek(time);
            }
            Request::PlayOrPause => {
                self.is_playing = !self.is_playing;
                self.seek(self.time() % self.scene.seconds);
            }
            Request::Show(tab) => {
                if tab != Tab::Path && self.editor.mend() {
                    self.sync_path();
                }
                self.editor.run(Command::Deselect).map_err(refused)?;
                self.tab = tab;
            }
            Request::Geometry if self.shows_geometry => {
                self.shows_geometry = false;
                self.editor.run(Command::Frame).map_err(refused)?;
            }
            Request::Geometry => {
                self.shows_geometry = true;
                self.editor.orbit.distance = 58.0;
            }
        }
        Ok(())
    }

    /// Follows this frame's taps and drags on the scene.
    pub fn handle(&mut self, canvas: &Canvas) -> Result<(), GameError> {
        if self.is_watching {
            return Ok(());
        } else if self.tab == Tab::Path {
            let outcome = self.editor.handle(canvas);
            self.sync_path();
            return outcome.map_err(refused);
        }
        let (press, ground) = (canvas.surface(), self.editor.ground());
        let surface = &press.response;
        if self.tab != Tab::Plan {
            return Ok(());
        }
        self.editor.look(surface);
        let Some(contact) = press.contact.filter(|contact| !contact.is_joined) else {
            return Ok(());
        };
        let at = contact.at;
        match self.selected {
            _ if contact.drag.is_some() => self.editor.orbit.pan(surface, [at - contact.delta, at]),
            Some(TimelineItem::Shot(shot))
                if contact.is_tap() && self.scene.shots[shot].rig.is_placed() =>
            {
                let plan = self.editor.orbit.on_plane(surface, at, ground);
                self.apply(SceneEdit::Place(DVec3::new(
                    plan.x,
                    self.scene.shots[shot].at.y,
                    plan.y,
                )))?;
            }
            _ => {}
        }
        Ok(())
    }

    pub fn advance(&mut self, seconds: f64) {
        let Some(scene_player) = &mut self.scene_player else {
            return;
        };
        self.is_playing = self.is_playing && !scene_player.advance(seconds);
        self.is_watching &= self.is_playing;
        if self.shows_geometry && self.tab == Tab::Plan {
            let orbit = &mut self.editor.orbit;
            let nearer = DQuat::from_rotation_y(orbit.yaw) * DVec3::Z * 0.09 * orbit.distance;
            orbit.focus = scene_player.take.road().origin()
                + scene_player.take.drive().at(scene_player.time).position
                + nearer;
        }
    }

    /// Records whatever has changed as one step that can be undone. Call it when no drag or typing
    /// is under way.
    pub fn settle(&mut self) {
        if self.history[self.done - 1] != self.scene {
            self.history.truncate(self.done);
            self.history.push(self.scene.clone());
            self.done += 1;
        }
    }
}
