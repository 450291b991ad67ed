//! The director: the track editor lays out a scene's path, and a timeline holds the rest.

mod cue;

pub use cue::{Cue, Dial, Mark};

use crate::GameError;
use crate::editor::{Command, Editor};
use crate::screening::Screening;
use crate::ui::Canvas;
use eframe::egui::PointerButton;
use glam::{DQuat, DVec3};
use std::sync::Arc;
use switchback_cinema::{Scene, Take};
use switchback_content::{CarModel, ContentError, Files, SceneFile};
use switchback_render::Camera;
use switchback_sim::CarSpec;
use switchback_track::edit::Edit;

const UNNAMED: &str = "My scene";

/// Something that the director's tools can ask for.
#[derive(Clone, Debug, PartialEq)]
pub enum Direction {
    Path(Command),
    Cue(Cue),
    Pick(Option<Mark>),
    /// Takes hold of a mark, and moves it to a time and a speed.
    Drag(Mark, f64, f64),
    Seek(f64),
    PlayOrPause,
    Show(Desk),
    /// Switch the chords and the turning circle.
    Geometry,
}

/// What is being worked on, and how it is seen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Desk {
    Path,
    /// The timeline, from above or through the scene's own cameras.
    Plan,
    Lens,
}

pub struct Director {
    pub editor: Editor,
    scene: Scene,
    file: SceneFile,
    saved: Option<Scene>,
    /// As it was when its draft was last written.
    kept: Scene,
    /// The scene after each step, and how many of those are done rather than undone.
    history: Vec<Scene>,
    done: usize,
    car: (Arc<CarSpec>, Arc<CarModel>),
    /// There is none until the path is a road.
    screening: Option<Screening>,
    pub desk: Desk,
    pub mark: Option<Mark>,
    pub is_playing: bool,
    pub shows_geometry: bool,
}

impl Director {
    /// A scene that has no file yet.
    pub fn new(files: &dyn Files, mut scene: Scene, car: (Arc<CarSpec>, Arc<CarModel>)) -> Self {
        if scene.layout.name.is_empty() {
            scene.layout.set_name(UNNAMED);
        }
        let mut director = Self {
            editor: Editor::new(files, scene.layout.clone()),
            file: SceneFile::new(files, &scene.layout.name),
            desk: if scene.layout.points.is_empty() {
                Desk::Path
            } else {
                Desk::Plan
            },
            history: vec![scene.clone()],
            done: 1,
            kept: scene.clone(),
            scene,
            saved: None,
            car,
            screening: None,
            mark: None,
            is_playing: false,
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
        director.retake();
        director
    }

    /// One that has. Its draft is one step on from what was saved.
    pub fn open(
        files: &dyn Files,
        file: SceneFile,
        car: (Arc<CarSpec>, Arc<CarModel>),
    ) -> Result<Self, GameError> {
        let shelved = file.open(files)?;
        let history: Vec<Scene> = shelved
            .saved
            .iter()
            .chain(&shelved.draft)
            .cloned()
            .collect();
        let last = history.last().ok_or(GameError::Refused(format!(
            "{} is no longer there",
            file.name()
        )))?;
        let director = Self::new(files, last.clone(), car);
        Ok(Self {
            file,
            saved: shelved.saved,
            done: history.len(),
            history,
            ..director
        })
    }

    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    pub fn file(&self) -> &SceneFile {
        &self.file
    }

    pub fn screening(&self) -> Option<&Screening> {
        self.screening.as_ref()
    }

    /// The scene, if it is being seen through its own cameras.
    pub fn lens(&self) -> Option<&Screening> {
        self.screening().filter(|_| self.desk == Desk::Lens)
    }

    pub fn camera(&self, aspect: f32) -> Camera {
        self.lens().map_or_else(
            || self.editor.orbit.camera(aspect),
            |screening| screening.camera(aspect),
        )
    }

    pub fn time(&self) -> f64 {
        self.screening().map_or(0.0, |screening| screening.time)
    }

    pub fn is_saved(&self) -> bool {
        self.saved.as_ref() == Some(&self.scene)
    }

    /// Whether there is a step to undo, and one to redo.
    pub fn steps(&self) -> [bool; 2] {
        [self.done > 1, self.done < self.history.len()]
    }

    fn retake(&mut self) {
        let (road, time) = (
            self.editor
                .review()
                .track()
                .map(|track| track.road().clone()),
            self.time(),
        );
        let take = road.and_then(|road| Take::on(road, &self.scene, &self.car.0).ok());
        self.screening = take.map(|take| Screening {
            time: time.min(self.scene.seconds),
            ..Screening::new(take, self.car.1.clone())
        });
    }

    fn take_path(&mut self) {
        if self.scene.layout != *self.editor.draft().layout() {
            self.scene.layout = self.editor.draft().layout().clone();
            self.retake();
        }
    }

    fn seek(&mut self, time: f64) {
        self.screening
            .iter_mut()
            .for_each(|screening| screening.time = time.clamp(0.0, self.scene.seconds));
    }

    fn cue(&mut self, cue: Cue) -> Result<(), GameError> {
        let mut scene = self.scene.clone();
        let mark = cue.apply(
            &mut scene,
            self.mark,
            (
                self.time(),
                self.screening().map(|screening| &screening.take),
            ),
        );
        if let Some((_, cause)) = scene.fault() {
            return Err(GameError::Refused(cause));
        }
        (self.scene, self.mark) = (scene, mark);
        self.retake();
        Ok(())
    }

    pub fn run(&mut self, direction: Direction) -> Result<(), GameError> {
        match direction {
            Direction::Path(command @ (Command::Undo | Command::Redo)) => {
                let done = if command == Command::Undo {
                    self.done - 1
                } else {
                    self.done + 1
                };
                (self.done, self.mark) = (done.clamp(1, self.history.len()), None);
                self.scene = self.history[self.done - 1].clone();
                self.editor
                    .run(Command::Edit(Edit::Replace(self.scene.layout.clone())))
                    .map_err(GameError::refused)?;
                self.retake();
            }
            Direction::Path(command) => {
                self.editor.run(command).map_err(GameError::refused)?;
                self.take_path();
            }
            Direction::Cue(cue) => self.cue(cue)?,
            Direction::Pick(mark) => {
                self.mark = mark;
                if let Some(&mut time) = Dial::Time.of(&mut self.scene, mark) {
                    self.seek(time);
                }
            }
            Direction::Drag(mark, time, speed) => {
                self.mark = Some(mark);
                self.cue(Cue::Move(time, speed))?;
                self.seek(time);
            }
            Direction::Seek(time) => {
                self.is_playing = false;
                self.seek(time);
            }
            Direction::PlayOrPause => {
                self.is_playing ^= true;
                self.seek(self.time() % self.scene.seconds);
            }
            Direction::Show(desk) => {
                if desk != Desk::Path && self.editor.mend() {
                    self.take_path();
                }
                self.editor
                    .run(Command::Deselect)
                    .map_err(GameError::refused)?;
                self.desk = desk;
            }
            Direction::Geometry if self.shows_geometry => {
                self.shows_geometry = false;
                self.editor
                    .run(Command::Frame)
                    .map_err(GameError::refused)?;
            }
            Direction::Geometry => (self.shows_geometry, self.editor.orbit.distance) = (true, 58.0),
        }
        Ok(())
    }

    /// Follows this frame's taps and drags on the scene.
    pub fn handle(&mut self, canvas: &Canvas) -> Result<(), GameError> {
        if self.desk == Desk::Path {
            let outcome = self.editor.handle(canvas);
            self.take_path();
            return outcome.map_err(GameError::refused);
        }
        let (surface, ground) = (&canvas.surface(), self.editor.ground());
        let Some(at) = (self.desk == Desk::Plan)
            .then(|| self.editor.look(surface))
            .and(surface.interact_pointer_pos())
        else {
            return Ok(());
        };
        match self.mark {
            _ if surface.dragged_by(PointerButton::Primary) => self
                .editor
                .orbit
                .pan(surface, [at - surface.drag_delta(), at]),
            Some(Mark::Shot(shot))
                if surface.clicked() && self.scene.shots[shot].rig.is_placed() =>
            {
                let plan = self.editor.orbit.on_plane(surface, at, ground);
                self.cue(Cue::Place(DVec3::new(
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
        let Some(screening) = &mut self.screening else {
            return;
        };
        self.is_playing = self.is_playing && !screening.advance(seconds);
        if self.shows_geometry && self.desk == Desk::Plan {
            let orbit = &mut self.editor.orbit;
            let nearer = DQuat::from_rotation_y(orbit.yaw) * DVec3::Z * 0.09 * orbit.distance;
            orbit.focus = screening.take.road().origin()
                + screening.take.drive().at(screening.time).position
                + nearer;
        }
    }

    /// Makes one step of what has changed. Call it when no drag or typing is under way.
    pub fn settle(&mut self) {
        if self.history[self.done - 1] != self.scene {
            self.history.truncate(self.done);
            self.history.push(self.scene.clone());
            self.done += 1;
        }
    }

    /// Writes the draft if the last step has not been. Returns whether it did.
    pub fn keep(&mut self, files: &dyn Files) -> Result<bool, ContentError> {
        let step = &self.history[self.done - 1];
        if self.kept == *step {
            return Ok(false);
        }
        self.kept = step.clone();
        self.file
            .keep_draft(
                files,
                Some(step).filter(|&step| self.saved.as_ref() != Some(step)),
            )
            .map(|()| true)
    }

    pub fn save(&mut self, files: &dyn Files) -> Result<(), ContentError> {
        self.file.save(files, &self.scene)?;
        self.saved = Some(self.scene.clone());
        Ok(())
    }
}
