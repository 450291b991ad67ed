//! The cars that the player can pick, the one that they have, and the models of those in a race.

use super::car_tuner::CarTuner;
use super::settings::Settings;
use crate::GameError;
use crate::i18n::{detail, errors, names};
use crate::session::Session;
use crate::view::race::PresentedRace;
use crate::view::roster::{self, Livery};
use crate::view::showroom::Exhibit;
use std::rc::Rc;
use std::sync::Arc;
use switchback_cinema::Cast;
use switchback_content::film::{load_prop_models, stand_cast};
use switchback_content::proof_of;
use switchback_content::scenery::Setting;
use switchback_content::{
    CarFile, CarModel, ContentError, Entry, Files, PaceLap, Replay, car_names, load_car, saved_cars,
};
use switchback_track::StandCrowd;

pub struct Garage {
    /// The player's car.
    pub tuner: CarTuner,
    files: Rc<dyn Files>,
    cars: Vec<CarFile>,
    /// Cars that were put aside with changes not yet saved.
    half_tuned: Vec<CarTuner>,
    models: Vec<(CarFile, Arc<CarModel>)>,
    /// The models of the last track's props, by their paths.
    prop_models: std::collections::BTreeMap<String, Arc<switchback_model::Model>>,
    /// The crowd of the last track that had its own, and its outfits or why they cannot be made.
    stands: Option<(StandCrowd, Result<Arc<Cast>, String>)>,
}

/// The built-in cars and the user's own, and why any of those cannot be read.
fn read_cars(files: &dyn Files) -> (Vec<CarFile>, Option<ContentError>) {
    let built_in = car_names().into_iter().map(|name| load_car(files, name));
    let (mut cars, mut fault) = (Vec::new(), None);
    for car in built_in.chain(saved_cars(files)) {
        match car {
            Ok(car) => cars.push(car),
            Err(error) => fault = Some(error),
        }
    }
    (cars, fault)
}

/// The car that some settings name.
fn picked_from<'a>(cars: &'a [CarFile], settings: &Settings) -> Option<&'a CarFile> {
    let has_file = |car: &&CarFile| {
        car.path()
            .is_some_and(|path| names::file(path) == settings.car_file)
    };
    let name = settings.car.trim();
    let named =
        |is_same: fn(&str, &str) -> bool| cars.iter().find(|car| is_same(car.spec().name(), name));
    let by_name = || named(str::eq).or_else(|| named(str::eq_ignore_ascii_case));
    cars.iter().find(has_file).or_else(by_name)
}

impl Garage {
    /// Starts with the entry's car. An entry that names none is given the one that was `picked`
    /// last time, if that can still be used. What is wrong with any car is added to `faults`.
    pub fn open(
        files: Rc<dyn Files>,
        entry: &mut Entry,
        picked: &Settings,
        faults: &mut Vec<String>,
    ) -> Result<Self, GameError> {
        let (cars, fault) = read_cars(&*files);
        faults.extend(fault.as_ref().map(errors::content));
        let is_free = entry.garage.is_empty() && entry.own_car.is_none();
        let mut model = None;
        if let Some(car) = picked_from(&cars, picked).filter(|_| is_free) {
            match car.model(&*files) {
                Ok(own) => (entry.own_car, model) = (Some(car.clone()), Some(own)),
                Err(error) => faults.push(errors::content(&error)),
            }
        }
        // The car in a rival's file is that rival's, though the player's slot was dealt its driver.
        if is_free && entry.skill(entry.player()).car().is_some() {
            entry.own_car.get_or_insert_with(|| cars[0].clone());
        }
        let car = entry.car(entry.player());
        let model = Arc::new(model.map_or_else(|| car.model(&*files), Ok)?);
        faults.extend(
            model
                .warnings
                .first()
                .map(|warning| t!("model-warning", detail = detail::plain(warning))),
        );
        Ok(Self {
            tuner: CarTuner::new(car.clone(), model.clone()),
            files,
            cars,
            half_tuned: Vec::new(),
            models: vec![(car, model)],
            stands: None,
            prop_models: Default::default(),
        })
    }

    /// The player's car as it races, with any changes that are not yet saved.
    pub fn car(&self) -> &CarFile {
        self.tuner.driven()
    }

    /// Reads the list of cars again.
    pub fn reload(&mut self) {
        self.cars = read_cars(&*self.files).0;
    }

    /// Takes in a change to the player's cars. If theirs has been deleted, they get the first.
    pub fn follow_files(&mut self) -> Result<(), GameError> {
        self.reload();
        let is_gone = |tuner: &CarTuner| {
            tuner
                .saved()
                .path()
                .is_some_and(|path| !self.files.exists(path))
        };
        self.half_tuned.retain(|kept| !is_gone(kept));
        if is_gone(&self.tuner) {
            let car = self.cars[0].clone();
            self.tuner = CarTuner::new(car.clone(), self.model(&car)?);
        }
        self.tuner.reload(&*self.files);
        Ok(())
    }

    /// Makes the car that some settings name the player's, if there is one.
    pub fn take_picked(&mut self, settings: &Settings) -> Result<(), GameError> {
        let is_other = |car: &&CarFile| !is_same(car, self.tuner.saved());
        let picked = picked_from(&self.cars, settings).filter(is_other).cloned();
        picked.map_or(Ok(()), |car| self.take(car))
    }

    /// Makes a car the player's.
    pub fn take(&mut self, car: CarFile) -> Result<(), GameError> {
        let model = self.model(&car)?;
        self.replace_tuner(CarTuner::new(car, model));
        Ok(())
    }

    /// Swaps the player's car for the one that is `step` places on. One whose model cannot be read
    /// is passed over, so that those beyond it can be reached, and its fault is returned.
    pub fn swap(&mut self, step: isize) -> Result<(), GameError> {
        let own = self.tuner.saved().clone();
        let mut index = self
            .cars
            .iter()
            .position(|car| is_same(car, &own))
            .unwrap_or(self.cars.len());
        self.cars
            .splice(index..self.cars.len().min(index + 1), [own]);
        let mut outcome = Ok(());
        let next = loop {
            index = (index as isize + step).rem_euclid(self.cars.len() as isize) as usize;
            let car = self.cars[index].clone();
            if let Some(kept) = self
                .half_tuned
                .iter()
                .position(|kept| is_same(kept.saved(), &car))
            {
                break self.half_tuned.swap_remove(kept);
            }
            match self.model(&car) {
                Ok(model) => break CarTuner::new(car, model),
                // Every other car has been tried, so the player keeps the one that they have.
                Err(error) if is_same(&car, self.tuner.saved()) => return Err(error),
                Err(error) => outcome = Err(error),
            }
        };
        self.replace_tuner(next);
        outcome
    }

    fn replace_tuner(&mut self, next: CarTuner) {
        let old = std::mem::replace(&mut self.tuner, next);
        if old.has_changes() {
            self.half_tuned.push(old);
        }
    }

    /// The cars that can be picked.
    pub fn cars(&self) -> &[CarFile] {
        &self.cars
    }

    pub fn files(&self) -> &dyn Files {
        &*self.files
    }

    /// The outfits of a track's own crowd, if it has one, or why they cannot be made.
    pub fn stand_cast(&mut self, entry: &Entry) -> Result<Option<Arc<Cast>>, String> {
        let crowd = &entry.track.layout().crowd;
        if !entry.mode.has_track() || *crowd == StandCrowd::default() {
            return Ok(None);
        }
        self.stands
            .take_if(|(known, cast)| known != crowd || cast.is_err());
        let (_, cast) = self.stands.get_or_insert_with(|| {
            let cast = self
                .files
                .folder("tracks")
                .and_then(|folder| stand_cast(&*self.files, &folder, crowd));
            (
                crowd.clone(),
                cast.map_err(|fault| t!("stands-fault", cause = errors::content(&fault))),
            )
        });
        cast.clone().map(Some)
    }

    /// How a race looks, and why any of its maker's own models cannot be read.
    pub fn setting(&mut self, entry: &Entry) -> (Setting, Option<String>) {
        if !entry.mode.has_track() {
            return Default::default();
        }
        let mut setting = Setting::of(entry.track.layout());
        setting.models = std::mem::take(&mut self.prop_models);
        let faults = self
            .files
            .folder("tracks")
            .map(|folder| load_prop_models(&*self.files, &folder, &mut setting));
        self.prop_models.clone_from(&setting.models);
        let fault = faults.unwrap_or_default().into_iter().next();
        (
            setting,
            fault.map(|fault| t!("props-fault", cause = errors::content(&fault))),
        )
    }

    pub fn model(&mut self, car: &CarFile) -> Result<Arc<CarModel>, GameError> {
        if let Some((_, model)) = self.models.iter().find(|(known, _)| known == car) {
            return Ok(model.clone());
        }
        let model = Arc::new(car.model(&*self.files)?);
        self.models.push((car.clone(), model.clone()));
        Ok(model)
    }

    /// A car in a livery, for a showroom.
    pub fn exhibit(&mut self, car: &CarFile, livery: Livery) -> Result<Exhibit, GameError> {
        Ok(Exhibit {
            spec: car.spec().clone(),
            model: self.model(car)?,
            livery,
        })
    }

    /// A race before its first tick, with a computer in every car.
    pub fn grid(&mut self, entry: &Entry) -> Result<PresentedRace, GameError> {
        let mut grid = self.present(entry, Session::new(entry)?)?;
        if entry.mode.rules().has_medals {
            grid.medal_drive = Some(PaceLap::of(entry)?);
        }
        Ok(grid)
    }

    /// A replay before its first tick.
    pub fn playback(&mut self, replay: &Replay) -> Result<PresentedRace, GameError> {
        let mut race = self.present(replay.entry(), Session::of_replay(replay)?)?;
        race.liveries = roster::rivals(race.liveries.len(), replay.liveries());
        // Someone who played alone is recorded with a colour, and no name.
        for own in replay
            .liveries()
            .iter()
            .filter(|own| own.slot < replay.entry().field())
        {
            if race.session.party_seat(own.slot).is_some()
                || own.name.is_empty()
                || (own.slot == replay.player() && own.colour.is_none())
            {
                race.people
                    .insert(own.slot, race.livery(own.slot).into_recorded(own));
            }
        }
        Ok(race)
    }

    /// A session of an entry, with its models and its scenery.
    pub fn present(&mut self, entry: &Entry, session: Session) -> Result<PresentedRace, GameError> {
        let models = (0..entry.field()).map(|id| self.model(&entry.car(id)));
        let models = models.collect::<Result<_, _>>()?;
        let mut race = PresentedRace::new(session, models, self.setting(entry).0);
        race.author_time = proof_of(&entry.track)
            .filter(|_| entry.mode.rules().has_medals)
            .map(|proof| proof.seconds);
        race.liveries = roster::field(entry);
        race.stand_cast = self.stand_cast(entry).ok().flatten();
        Ok(race)
    }
}

/// Whether two are the same car, whatever has been changed in its file. A replay's car has no file,
/// and may have the name of a built-in one.
fn is_same(a: &CarFile, b: &CarFile) -> bool {
    a.path() == b.path() && (a.path().is_some() || a.spec() == b.spec())
}
