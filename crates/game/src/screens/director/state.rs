//! A scene as it is being edited. The track editor lays out its path, and a timeline holds the rest.

use super::scene_edit::{Parameter, SceneEdit, TimelineItem};
use super::set::{self, Brush, Desk, DeskChange, Desks, Gesture, SetEdit};
use crate::GameError;
use crate::app::Context;
use crate::i18n::errors;
use crate::screens::editor::{Command, Editor};
use crate::ui::Canvas;
use crate::view::scene_player::ScenePlayer;
use std::path::Path;
use std::rc::Rc;
use switchback_content::film::SceneAssets;

use glam::{DQuat, DVec3};
use std::sync::Arc;
use switchback_cinema::{Scene, Take};
use switchback_content::{CarModel, Files};
use switchback_render::Camera;
use switchback_sim::CarSpec;
use switchback_track::edit::{Edit, Refusal};

/// Metres from which the set is seen when a desk is opened.
const CLOSE: f64 = 60.0;

fn refused(refusal: Refusal) -> GameError {
    GameError::Refused(errors::refusal(refusal))
}

/// Something that the director's tools can ask for.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Path(Command),
    Edit(SceneEdit),
    Set(SetEdit),
    Desk(DeskChange),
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
    files: Rc<dyn Files>,
    pub assets: SceneAssets,
    /// The player's car, for a scene that names none.
    car: (Arc<CarSpec>, Arc<CarModel>),
    /// Why something that the scene names cannot be shown, until that has been reported.
    pub fault: Option<GameError>,
    pub desks: Desks,
    /// `None` until the path is a road.
    scene_player: Option<ScenePlayer>,
    /// The scene has changed since the land last made room for it. That is slow, so it waits for a drag to end.
    is_land_stale: bool,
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
    /// The scene's paths start from `folder`.
    pub fn new(cx: &Context, scene: Scene, saved: Option<&Scene>, folder: &Path) -> Self {
        let tuner = &cx.garage.tuner;
        let cars = cx.garage.cars().iter().map(|car| Some(car.short_name()));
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
            files: cx.files.clone(),
            assets: SceneAssets::new(folder),
            car: (tuner.car().spec().clone(), tuner.model().clone()),
            fault: None,
            desks: Desks::new([None].into_iter().chain(cars).collect()),
            scene_player: None,
            is_land_stale: false,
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
        (director.editor.rise, director.editor.is_path) = (0.11, true);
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

    /// The scene, if it is being seen in its landscape rather than on the path's workbench. The
    /// camera is then in its road's space.
    pub fn in_landscape(&self) -> Option<&ScenePlayer> {
        self.scene_player()
            .filter(|_| self.tab != Tab::Path || self.is_watching)
    }

    pub fn camera(&self, aspect: f32) -> Camera {
        let orbit = &self.editor.orbit;
        let mut camera = orbit.camera(aspect);
        match (self.lens(), self.in_landscape()) {
            (Some(player), _) => camera = player.camera(aspect),
            (None, Some(player)) => camera.eye += player.take.local(orbit.anchor()),
            (None, None) => {}
        }
        camera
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
        if let Some(fault) = self
            .assets
            .update(&*self.files, &self.scene)
            .into_iter()
            .next()
        {
            self.fault = Some(fault.into());
        }
        if !self.desks.cars.contains(&self.scene.car) {
            self.desks.cars.push(self.scene.car.clone());
        }
        let (spec, model) = self
            .assets
            .car()
            .map_or((&self.car.0, &self.car.1), |(car, model)| {
                (car.spec(), model)
            });
        let before = self.scene_player.take();
        self.is_land_stale = true;
        let take = road.and_then(|road| {
            match before
                .as_ref()
                .filter(|own| Arc::ptr_eq(own.take.road(), &road))
            {
                Some(before) => before.take.revised(&self.scene, spec).ok(),
                None => Take::on(road, &self.scene, spec).ok(),
            }
        });
        self.scene_player =
            take.map(|take| ScenePlayer::new(take, model.clone(), &self.assets, before.as_ref()));
        if let Some(fault) = self
            .scene_player
            .as_mut()
            .and_then(|player| player.crowd_fault.take())
        {
            self.fault = Some(errors::too_heavy(fault));
        }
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
        self.commit(scene)?;
        self.selected = selected;
        Ok(())
    }

    fn apply_to_set(&mut self, edit: SetEdit) -> Result<(), GameError> {
        let mut scene = self.scene.clone();
        let held = edit.apply(&mut scene, self.desks.held);
        self.commit(scene)?;
        self.desks.held = held.filter(|_| self.desks.open.is_some());
        Ok(())
    }

    /// Makes a changed scene the present one, if it can be played.
    fn commit(&mut self, scene: Scene) -> Result<(), GameError> {
        scene
            .check()
            .map_err(|error| GameError::Refused(errors::scene(&error)))?;
        if scene != self.scene {
            self.scene = scene;
            self.rebuild_take();
        }
        Ok(())
    }

    fn change_desks(&mut self, change: DeskChange) -> Result<(), GameError> {
        let is_for_ground = matches!(
            change,
            DeskChange::Open(Some(Desk::Set | Desk::Crowd)) | DeskChange::Brush(_)
        );
        if is_for_ground && self.tab != Tab::Plan {
            self.run(Request::Show(Tab::Plan))?;
        }
        if let DeskChange::Open(Some(desk)) = change {
            (self.selected, self.shows_geometry) = (None, false);
            // People and props are too small to be picked from where the whole path is in view.
            if let Some(player) = self.scene_player.as_ref().filter(|_| desk != Desk::Export) {
                let car =
                    player.take.road().origin() + player.take.drive().at(player.time).position;
                self.editor.close_in(car, CLOSE);
            }
        }
        self.desks.change(change);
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
                (self.selected, self.desks.held) = (None, None);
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
            Request::Set(edit) => self.apply_to_set(edit)?,
            Request::Desk(change) => self.change_desks(change)?,
            Request::Watch(is_watching) => {
                (self.is_watching, self.is_playing) = (is_watching, is_watching);
                if is_watching {
                    self.seek(0.0);
                }
            }
            Request::Pick(selected) => {
                (self.selected, self.desks.brush) = (selected, Brush::Hand);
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
                self.desks.brush = Brush::Hand;
                if tab == Tab::Path {
                    self.desks.change(DeskChange::Open(None));
                }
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
        let press = canvas.surface();
        let surface = &press.response;
        if self.tab != Tab::Plan {
            return Ok(());
        }
        self.editor.look(surface);
        let Some(contact) = press.contact.filter(|contact| !contact.is_joined) else {
            return Ok(());
        };
        let (at, orbit) = (contact.at, self.editor.orbit);
        let shot = if let Some(TimelineItem::Shot(shot)) = self.selected {
            Some(shot)
        } else {
            None
        };
        if let Some(player) = &self.scene_player {
            let gesture = Gesture {
                canvas,
                surface,
                orbit: &orbit,
                take: &player.take,
                props: &player.props,
                time: player.time,
                shot,
            };
            if let Some(edits) = set::follow(&mut self.desks, &gesture, &contact) {
                return edits
                    .into_iter()
                    .try_for_each(|edit| self.apply_to_set(edit));
            }
            // A camera keeps its height above the ground.
            if let Some(shot) = shot
                .map(|shot| self.scene.shots[shot])
                .filter(|shot| contact.is_tap() && shot.rig.is_placed())
            {
                let lift = DVec3::Y * (shot.at.y - player.take.ground(shot.at).y);
                return self.apply(SceneEdit::Place(gesture.ground(at) + lift));
            }
        }
        if contact.drag.is_some() {
            self.editor.orbit.pan(surface, [at - contact.delta, at]);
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
        if let Some(player) = self
            .scene_player
            .as_mut()
            .filter(|_| std::mem::take(&mut self.is_land_stale))
        {
            player.clear_ground();
        }
    }
}
