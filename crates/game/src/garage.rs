//! The cars that the player can pick, and the models of those in a race.

use crate::GameError;
use crate::play::Play;
use std::sync::Arc;
use switchback_content::{CarFile, CarModel, Disk, Entry, car_names, load_car, saved_cars};

pub struct Garage {
    cars: Vec<CarFile>,
    models: Vec<(CarFile, Arc<CarModel>)>,
}

impl Garage {
    /// The built-in cars and the user's own. Also says why any of those could not be read.
    pub fn open() -> (Self, Option<String>) {
        let built_in = car_names().into_iter().map(|name| load_car(&Disk, name));
        let (mut cars, mut fault) = (Vec::new(), None);
        for car in built_in.chain(saved_cars(&Disk)) {
            match car {
                Ok(car) => cars.push(car),
                Err(error) => fault = Some(error.to_string()),
            }
        }
        (
            Self {
                cars,
                models: Vec::new(),
            },
            fault,
        )
    }

    /// The car that is `step` places on from `car`, which is kept to come back to.
    pub fn step(&mut self, car: &CarFile, step: isize) -> CarFile {
        let name = |car: &CarFile| car.path().is_none().then(|| car.spec().name().to_owned());
        let same = |other: &CarFile| (other.path(), name(other)) == (car.path(), name(car));
        let index = self.cars.iter().position(same).unwrap_or_else(|| {
            self.cars.push(car.clone());
            self.cars.len() - 1
        });
        self.cars[(index as isize + step).rem_euclid(self.cars.len() as isize) as usize].clone()
    }

    pub fn model(&mut self, car: &CarFile) -> Result<Arc<CarModel>, GameError> {
        if let Some((_, model)) = self.models.iter().find(|(known, _)| known == car) {
            return Ok(model.clone());
        }
        let model = Arc::new(car.model(&Disk)?);
        self.models.push((car.clone(), model.clone()));
        Ok(model)
    }

    /// A race among rivals, before its first tick.
    pub fn grid(&mut self, entry: &Entry) -> Result<Play, GameError> {
        let heat = entry.heat()?;
        let models = (0..entry.cars).map(|id| self.model(&entry.car(id)));
        Ok(Play::new(heat, models.collect::<Result<_, _>>()?))
    }
}
