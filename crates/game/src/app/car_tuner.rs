//! The player's car while it is being tuned, in the panel or in a text editor.

use crate::GameError;
use crate::i18n::{errors, names};
use std::sync::Arc;
use switchback_content::authoring::Setting;
use switchback_content::{CarFile, CarModel, ContentError, Files};

/// Seconds between reads of a file that is watched.
pub const WATCH_EVERY: f64 = 0.25;

pub struct CarTuner {
    /// The last valid car, with any changes that are not yet saved.
    car: CarFile,
    /// That car as it races, which is under a name that says so if it has such changes.
    driven: CarFile,
    model: Arc<CarModel>,
    /// The last valid car that the file held.
    saved: CarFile,
    /// Why the file, as it is now, is not a valid car.
    file_fault: Option<String>,
    /// Seconds since the file was last read.
    since_reload: f64,
}

impl CarTuner {
    pub fn new(car: CarFile, model: Arc<CarModel>) -> Self {
        Self {
            saved: car.clone(),
            driven: car.clone(),
            car,
            model,
            file_fault: None,
            since_reload: 0.0,
        }
    }

    pub fn car(&self) -> &CarFile {
        &self.car
    }

    pub fn driven(&self) -> &CarFile {
        &self.driven
    }

    pub fn model(&self) -> &Arc<CarModel> {
        &self.model
    }

    pub fn saved(&self) -> &CarFile {
        &self.saved
    }

    pub fn has_changes(&self) -> bool {
        self.car.spec() != self.saved.spec()
    }

    pub fn file_fault(&self) -> Option<&str> {
        self.file_fault.as_deref()
    }

    /// Lets `seconds` pass, and merges in any edit to the file when it is time to read it again.
    pub fn watch(&mut self, files: &dyn Files, seconds: f64) {
        self.since_reload += seconds;
        if self.since_reload >= WATCH_EVERY {
            self.reload(files);
        }
    }

    pub fn set(&mut self, files: &dyn Files, setting: &Setting) -> Result<(), GameError> {
        let outcome = self
            .car
            .with(setting)
            .and_then(|car| self.set_car(files, car));
        outcome.map_err(errors::tuning)
    }

    pub fn revert(&mut self, files: &dyn Files) -> Result<(), ContentError> {
        self.set_car(files, self.saved.clone())
    }

    /// Writes the car over its file as that now stands, unless the file holds a faulty edit.
    pub fn save(&mut self, files: &dyn Files) -> Result<(), GameError> {
        self.reload(files);
        if self.file_fault.is_some() && self.car.path().is_some_and(|path| files.read(path).is_ok())
        {
            return Err(GameError::Refused(t!("tuning-would-overwrite")));
        }
        let car = self.car.save(files)?;
        (self.saved, self.car, self.file_fault) = (car.clone(), car, None);
        self.mark();
        Ok(())
    }

    pub fn reload(&mut self, files: &dyn Files) {
        self.since_reload = 0.0;
        if let Some(path) = self.saved.path() {
            let outcome =
                CarFile::read(files, path).and_then(|edited| self.merge_edit(files, edited));
            self.file_fault = outcome.err().as_ref().map(errors::content);
        }
    }

    /// Merges in the car that the file now holds. Unsaved changes stay, unless the file's edit is
    /// to the same key.
    fn merge_edit(&mut self, files: &dyn Files, edited: CarFile) -> Result<(), ContentError> {
        if edited == self.saved {
            return Ok(());
        }
        let (before, after) = (self.saved.settings(), edited.settings());
        let is_untouched = |ours: &Setting| {
            let [old, new] = [&before, &after].map(|all| {
                all.iter()
                    .find(|other| (&other.table, &other.key) == (&ours.table, &ours.key))
                    .map(|other| &other.value)
            });
            old == new && old != Some(&ours.value)
        };
        let ours = self.car.settings().into_iter().filter(is_untouched);
        let merged = ours.fold(edited.clone(), |car, setting| {
            car.with(&setting).unwrap_or(car)
        });
        self.set_car(files, merged)?;
        self.saved = edited;
        self.mark();
        Ok(())
    }

    /// Makes `car` the present one, and loads its model again if its looks have changed.
    fn set_car(&mut self, files: &dyn Files, car: CarFile) -> Result<(), ContentError> {
        let looks = |car: &CarFile| {
            (
                car.spec().model().clone(),
                car.spec().axles().map(|axle| axle.radius),
            )
        };
        if looks(&car) != looks(&self.car) {
            self.model = Arc::new(car.model(files)?);
        }
        self.car = car;
        self.mark();
        Ok(())
    }

    fn mark(&mut self) {
        // A name may be as long as a file allows already.
        let name: String = names::name(self.car.spec().name())
            .chars()
            .take(150)
            .collect();
        let tuned = self
            .has_changes()
            .then(|| self.car.renamed(&t!("car-tuned", name = name)).ok());
        self.driven = tuned.flatten().unwrap_or_else(|| self.car.clone());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use switchback_content::authoring::Value;
    use switchback_content::{Disk, load_car};

    #[test]
    fn the_panel_and_the_file_both_change_the_car_and_neither_loses_the_others_work() {
        let folder = tempfile::TempDir::new().unwrap();
        let path = folder.path().join("mine.toml");
        let car = load_car(&Disk, "comet")
            .unwrap()
            .copy("Mine", &path)
            .unwrap()
            .save(&Disk)
            .unwrap();
        let text = car.text().to_owned();
        let mut mass = car
            .settings()
            .into_iter()
            .find(|setting| setting.key == "mass")
            .unwrap();
        let mut tuner = CarTuner::new(car, Arc::default());
        let figures = |tuner: &CarTuner| {
            (
                tuner.car().spec().body().mass,
                tuner.car().spec().body().top_speed,
            )
        };

        let [allowed, refused] = [1234.0, -1.0].map(|value| {
            mass.value = Value::Number(value);
            tuner.set(&Disk, &mass)
        });
        assert!(allowed.is_ok() && refused.unwrap_err().to_string().contains("from 20 to"));
        assert_eq!(figures(&tuner), (1234.0, 50.0));

        let broken = text.replace("top_speed = 50", "top_sped = 60");
        std::fs::write(&path, &broken).unwrap();
        assert!(tuner.save(&Disk).is_err());
        assert!(
            tuner
                .file_fault()
                .unwrap()
                .contains("did you mean “top speed”")
        );
        assert_eq!(
            (figures(&tuner), std::fs::read_to_string(&path).unwrap()),
            ((1234.0, 50.0), broken)
        );

        let mended = text.replace("top_speed = 50", "top_speed = 60");
        std::fs::write(&path, &mended).unwrap();
        tuner.watch(&Disk, 1.0);
        assert_eq!(
            (figures(&tuner), tuner.file_fault()),
            ((1234.0, 60.0), None)
        );
        tuner.save(&Disk).unwrap();
        assert_eq!(
            std::fs::read_to_string(&path).unwrap(),
            mended.replace("mass = 1100", "mass = 1234")
        );
        assert!(!tuner.has_changes());
    }
}
