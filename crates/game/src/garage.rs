//! The cars that the player can pick, and the models of those in a race.

use crate::GameError;
use crate::play::{Play, Source};
use crate::workshop::Workshop;
use std::rc::Rc;
use std::sync::Arc;
use switchback_content::{
    CarFile, CarModel, Entry, Files, Mode, PaceLap, Replay, car_names, load_car, saved_cars,
};

pub struct Garage {
    files: Rc<dyn Files>,
    cars: Vec<CarFile>,
    /// Cars that were put aside with changes not yet saved.
    half_tuned: Vec<Workshop>,
    models: Vec<(CarFile, Arc<CarModel>)>,
}

impl Garage {
    /// The built-in cars and the user's own. Also says why any of those could not be read.
    pub fn open(files: Rc<dyn Files>) -> (Self, Option<String>) {
        let mut garage = Self {
            files,
            cars: Vec::new(),
            half_tuned: Vec::new(),
            models: Vec::new(),
        };
        let fault = garage.take_stock();
        (garage, fault)
    }

    /// Reads them all again.
    pub fn take_stock(&mut self) -> Option<String> {
        let built_in = car_names()
            .into_iter()
            .map(|name| load_car(&*self.files, name));
        let (mut cars, mut fault) = (Vec::new(), None);
        for car in built_in.chain(saved_cars(&*self.files)) {
            match car {
                Ok(car) => cars.push(car),
                Err(error) => fault = Some(error.to_string()),
            }
        }
        self.cars = cars;
        fault
    }

    /// Puts a car that has just been stored in the workshop.
    pub fn welcome(&mut self, workshop: &mut Workshop, car: CarFile) -> Result<(), GameError> {
        let model = self.model(&car)?;
        self.put_aside(std::mem::replace(workshop, Workshop::new(car, model)));
        self.take_stock();
        Ok(())
    }

    /// The first with a name, if its model can be read.
    pub fn named(&mut self, name: &str) -> Option<CarFile> {
        let car = self
            .cars
            .iter()
            .find(|car| car.spec().name() == name)?
            .clone();
        self.model(&car).ok().map(|_| car)
    }

    /// Swaps the workshop's car for the one that is `step` places on. One whose model cannot be read
    /// is passed over, so that those beyond it can be reached, and its fault is returned.
    pub fn swap(&mut self, workshop: &mut Workshop, step: isize) -> Result<(), GameError> {
        let mut index = self
            .cars
            .iter()
            .position(|car| is_same(car, workshop.saved()))
            .unwrap_or(self.cars.len());
        self.cars.splice(
            index..self.cars.len().min(index + 1),
            [workshop.saved().clone()],
        );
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
                Ok(model) => break Workshop::new(car, model),
                Err(error) => outcome = Err(error),
            }
        };
        self.put_aside(std::mem::replace(workshop, next));
        outcome
    }

    /// Keeps a car that is no longer the player's, if it has changes that are not yet saved.
    pub fn put_aside(&mut self, workshop: Workshop) {
        self.half_tuned
            .extend(Some(workshop).filter(Workshop::has_changes));
    }

    pub fn model(&mut self, car: &CarFile) -> Result<Arc<CarModel>, GameError> {
        if let Some((_, model)) = self.models.iter().find(|(known, _)| known == car) {
            return Ok(model.clone());
        }
        let model = Arc::new(car.model(&*self.files)?);
        self.models.push((car.clone(), model.clone()));
        Ok(model)
    }

    /// A race among rivals, before its first tick.
    pub fn grid(&mut self, entry: &Entry) -> Result<Play, GameError> {
        let mut play = self.play(entry, Source::Live(entry.heat()?, None))?;
        if entry.mode == Mode::TimeTrial {
            play.pace = Some(PaceLap::new(&entry.track, &entry.car(0))?);
        }
        Ok(play)
    }

    /// The same for a replay.
    pub fn playback(&mut self, replay: &Replay) -> Result<Play, GameError> {
        self.play(replay.entry(), Source::Replay(replay.playback()?))
    }

    fn play(&mut self, entry: &Entry, source: Source) -> Result<Play, GameError> {
        let models = (0..entry.field()).map(|id| self.model(&entry.car(id)));
        let theme = entry.mode.has_track().then(|| entry.track.layout().theme);
        Ok(Play::new(
            source,
            models.collect::<Result<_, _>>()?,
            theme.unwrap_or_default(),
        ))
    }
}

/// Whether two are the same car, whatever has been changed in its file. A replay's car has no file,
/// and may have the name of a built-in one.
fn is_same(a: &CarFile, b: &CarFile) -> bool {
    a.path() == b.path() && (a.path().is_some() || a.spec() == b.spec())
}
