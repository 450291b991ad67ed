//! The player's car while it is being tuned, in the panel or in a text editor.

use std::sync::Arc;
use switchback_content::{CarFile, CarModel, ContentError, Files, Setting};

/// Seconds between looks at the car's file.
const WATCH_EVERY: f64 = 0.25;
/// Seconds for which a refusal is shown.
const REFUSAL_TIME: f64 = 4.0;

pub struct Workshop {
    /// The last good car, with any changes that are not yet saved.
    car: CarFile,
    model: Arc<CarModel>,
    /// The last good car that its file held.
    saved: CarFile,
    /// Why the file, as it is now, is no good.
    file_fault: Option<String>,
    /// Why the last thing that was asked of the panel was not done.
    refusal: Option<String>,
    /// Seconds since the panel was last used, and since the file was last read.
    since_asked: f64,
    since_look: f64,
}

impl Workshop {
    pub fn new(car: CarFile, model: Arc<CarModel>) -> Self {
        Self {
            saved: car.clone(),
            car,
            model,
            file_fault: None,
            refusal: None,
            since_asked: 0.0,
            since_look: 0.0,
        }
    }

    pub fn car(&self) -> &CarFile {
        &self.car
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

    pub fn refusal(&self) -> Option<&str> {
        self.refusal
            .as_deref()
            .filter(|_| self.since_asked < REFUSAL_TIME)
    }

    /// Lets `seconds` pass, and takes up any edit to the file.
    pub fn watch(&mut self, files: &dyn Files, seconds: f64) {
        self.since_asked += seconds;
        self.since_look += seconds;
        if self.since_look >= WATCH_EVERY {
            self.look(files);
        }
    }

    pub fn set(&mut self, files: &dyn Files, setting: &Setting) {
        let done = self.car.with(setting).and_then(|car| self.fit(files, car));
        // The line that the error names is in the draft, not in the file.
        let cause = |error: String| {
            error
                .lines()
                .next()
                .and_then(|line| Some(line[line.find('`')?..].to_owned()))
                .unwrap_or(error)
        };
        self.refuse(done.err().map(|error| cause(error.to_string())));
    }

    fn refuse(&mut self, why: Option<String>) {
        (self.refusal, self.since_asked) = (why, 0.0);
    }

    pub fn revert(&mut self, files: &dyn Files) {
        let done = self.fit(files, self.saved.clone());
        self.refuse(done.err().map(|error| error.to_string()));
    }

    pub fn save(&mut self, files: &dyn Files) {
        self.look(files);
        self.refuse(None);
        if self.file_fault.is_some() && self.car.path().is_some_and(|path| files.read(path).is_ok())
        {
            self.refusal =
                Some("Not saved, since that would overwrite your edit. Fix the file first.".into());
            return;
        }
        match self.car.save(files) {
            Ok(car) => (self.saved, self.car, self.file_fault) = (car.clone(), car, None),
            Err(error) => self.refusal = Some(error.to_string()),
        }
    }

    fn look(&mut self, files: &dyn Files) {
        self.since_look = 0.0;
        if let Some(path) = self.saved.path() {
            let done = CarFile::read(files, path).and_then(|edited| self.take_up(files, edited));
            self.file_fault = done.err().map(|error| error.to_string());
        }
    }

    /// Changes that are not yet saved stay, unless the edit is to the same key.
    fn take_up(&mut self, files: &dyn Files, edited: CarFile) -> Result<(), ContentError> {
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
        self.fit(files, merged)?;
        self.saved = edited;
        Ok(())
    }

    fn fit(&mut self, files: &dyn Files, car: CarFile) -> Result<(), ContentError> {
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
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use switchback_content::{Disk, Value, load_car};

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
        let mut shop = Workshop::new(car, Arc::default());
        let figures = |shop: &Workshop| {
            (
                shop.car().spec().body().mass,
                shop.car().spec().body().top_speed,
            )
        };

        for value in [1234.0, -1.0] {
            mass.value = Value::Number(value);
            shop.set(&Disk, &mass);
        }
        assert!(shop.refusal().unwrap().contains("from 20 to") && figures(&shop) == (1234.0, 50.0));

        let broken = text.replace("top_speed = 50", "top_sped = 60");
        std::fs::write(&path, &broken).unwrap();
        shop.save(&Disk);
        assert!(
            shop.file_fault()
                .unwrap()
                .contains("did you mean `top_speed`")
        );
        assert_eq!(
            (figures(&shop), std::fs::read_to_string(&path).unwrap()),
            ((1234.0, 50.0), broken)
        );

        let mended = text.replace("top_speed = 50", "top_speed = 60");
        std::fs::write(&path, &mended).unwrap();
        shop.watch(&Disk, 1.0);
        assert_eq!((figures(&shop), shop.file_fault()), ((1234.0, 60.0), None));
        shop.save(&Disk);
        assert_eq!(
            std::fs::read_to_string(&path).unwrap(),
            mended.replace("mass = 1100", "mass = 1234")
        );
        assert!(!shop.has_changes());
    }
}
