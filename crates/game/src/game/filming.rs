//! The ways into fly-overs, scenes and the director, and out of them.

use super::{Game, Row};
use crate::director::Director;
use crate::input::Input;
use crate::screening::Screening;
use crate::ui::{self, Call, Canvas, Choice, Notice};
use crate::{GameError, Screen};
use std::path::Path;
use std::sync::Arc;
use switchback_cinema::{Flyover, Scene, Take};
use switchback_content::{CarModel, SceneFile, finale, load_scene, load_track};
use switchback_sim::CarSpec;
use switchback_track::Layout;

impl Game {
    /// Starts the race, after a fly-over if its track is not the one that was last flown over. A
    /// player's very first race has none.
    pub(super) fn enter(&mut self) -> Result<(), GameError> {
        self.gather()?;
        self.start_race();
        let (road, entry) = (self.play.race().road(), self.raced());
        if entry.mode.has_track()
            && self.progress.has_raced
            && !self.settings.reduced_motion
            && self.flown.as_ref().is_none_or(|flown| flown != road)
        {
            self.fly_over();
        }
        Ok(())
    }

    pub(super) fn fly_over(&mut self) {
        let road = self.play.race().road();
        (self.flown, self.flyover) = (Some(road.clone()), Some((Flyover::new(road), 0.0)));
        self.open(Screen::Flyover);
    }

    /// Plays a scene with the player's car, and then goes on to a screen.
    pub(super) fn screen_scene(&mut self, scene: &Scene, then: Screen) -> Result<(), GameError> {
        let take = Take::new(scene, self.workshop.car().spec())
            .map_err(|error| GameError::Refused(error.to_string()))?;
        self.screening = Some((
            Screening {
                is_calm: self.settings.reduced_motion,
                ..Screening::new(take, self.workshop.model().clone())
            },
            then,
        ));
        self.open(Screen::Finale);
        Ok(())
    }

    pub(super) fn roll_film(&mut self, seconds: f64) {
        // A slow frame, as when the set is built, does not eat into it.
        let seconds = seconds.min(0.25);
        let is_over = match (self.screen, &mut self.screening, &mut self.flyover) {
            (Screen::Finale, Some((screening, _)), _) if screening.shows_figures => {
                screening.time = (screening.time + seconds) % screening.take.scene().seconds;
                false
            }
            (Screen::Finale, Some((screening, _)), _) => screening.advance(seconds),
            (_, _, Some((_, time))) => {
                *time += seconds;
                *time > Flyover::SECONDS
            }
            _ => true,
        };
        if is_over {
            self.end_film();
        }
    }

    pub(super) fn end_film(&mut self) {
        match (self.flyover.take(), self.screening.take()) {
            (Some(_), _) if self.screen == Screen::Flyover => self.open(Screen::Race),
            (_, Some((_, Screen::Results))) => self.open(Screen::Results),
            (_, then) => {
                self.open_title();
                self.go_to(then.map_or(Screen::Title, |then| then.1));
            }
        }
    }

    fn star(&self) -> (Arc<CarSpec>, Arc<CarModel>) {
        (
            self.workshop.car().spec().clone(),
            self.workshop.model().clone(),
        )
    }

    /// Goes back to the scene that was last directed, or else offers the choice.
    pub(super) fn open_director(&mut self) -> Result<(), GameError> {
        let last = SceneFile::all(&*self.files)
            .into_iter()
            .find(|file| file.name() == self.settings.directing);
        match last {
            _ if self.director.is_some() => self.open(Screen::Director),
            Some(file) => {
                self.open_scenes();
                self.direct_file(file)?;
            }
            None => self.open_scenes(),
        }
        Ok(())
    }

    pub(super) fn open_scenes(&mut self) {
        let row = |file: SceneFile| {
            let scene = file
                .open(&*self.files)
                .ok()
                .and_then(|own| own.draft.or(own.saved));
            (
                scene.map_or(format!("Cannot be read: {}", file.name()), |scene| {
                    scene.layout.name
                }),
                Row::Scene(file),
            )
        };
        let fresh = [
            ("A new scene", Scene::new(Layout::open([]))),
            ("A copy of the finale", finale()),
        ];
        let fresh = fresh.map(|(words, scene)| (words.to_owned(), Row::NewScene(Box::new(scene))));
        self.rows = fresh
            .into_iter()
            .chain(SceneFile::all(&*self.files).into_iter().map(row))
            .collect();
        self.open(Screen::Scenes);
    }

    pub(super) fn direct(&mut self, scene: Scene) {
        self.director = Some(Director::new(&*self.files, scene, self.star()));
        self.open(Screen::Director);
    }

    pub(super) fn direct_file(&mut self, file: SceneFile) -> Result<(), GameError> {
        self.director = Some(Director::open(&*self.files, file, self.star())?);
        self.open(Screen::Director);
        Ok(())
    }

    /// Opens what the command line names.
    pub(super) fn direct_named(&mut self, name: &str) -> Result<(), GameError> {
        let files = &*self.files;
        let own = SceneFile::all(files)
            .into_iter()
            .find(|file| file.name() == format!("{name}.toml") && name != "finale");
        match (own, load_scene(files, name)?) {
            (Some(file), _) => self.direct_file(file)?,
            (None, Some(scene)) if name == "finale" => self.direct(scene),
            (None, Some(_)) => self.direct_file(SceneFile::at(files, Path::new(name)))?,
            (None, None) => self.direct(Scene::new(load_track(files, name)?.layout().clone())),
        }
        Ok(())
    }

    pub(super) fn save_scene(&mut self) -> Result<(), GameError> {
        if let Some(director) = &mut self.director {
            director.save(&*self.files)?;
            self.notice = Notice::news(format!("Saved as {}", director.file().name()));
        }
        self.note_directing();
        Ok(())
    }

    /// Remembers which scene is open. If that fails, the scene is still among the others.
    fn note_directing(&mut self) {
        let name = self
            .director
            .as_ref()
            .map(|director| director.file().name().to_owned());
        if let Some(name) = name.filter(|name| *name != self.settings.directing) {
            let _ = self.set(|settings| settings.directing.clone_from(&name));
        }
    }

    pub(super) fn director_screen(&mut self, canvas: &Canvas, input: &Input) -> Option<Choice> {
        let director = self.director.as_mut()?;
        let (mut outcome, mut choice) = (director.handle(canvas), None);
        match ui::director(canvas, input, director) {
            Some(Call::Director(direction)) => outcome = director.run(direction),
            Some(Call::Game(chosen)) => {
                choice = Some(chosen).filter(|&chosen| chosen != Choice::Copy)
            }
            None => {}
        }
        if let Err(refusal) = outcome {
            self.notice = Notice::news(refusal.to_string());
        }
        if choice.is_some()
            || !(canvas.context().text_edit_focused()
                || canvas.context().input(|state| state.pointer.any_down()))
        {
            director.settle();
        }
        match director.keep(&*self.files) {
            Ok(true) => self.note_directing(),
            kept => self.report(kept.map(drop).map_err(GameError::from)),
        }
        choice
    }
}
