//! A rival while it is being tuned, in the panel or in a text editor.

use super::tuning::Sheet;
use crate::app::lobby::stepped;
use crate::i18n::{self, names};
use switchback_content::{CarFile, ContentError, Files, RivalFile, Skill};
use switchback_sim::RivalSpec;

#[derive(Clone)]
pub struct RivalTuner {
    /// With any changes that are not yet saved.
    pub rival: RivalFile,
    /// The last valid rival that the file held.
    saved: RivalFile,
}

impl RivalTuner {
    pub fn new(rival: RivalFile) -> Self {
        Self {
            saved: rival.clone(),
            rival,
        }
    }

    pub fn has_changes(&self) -> bool {
        self.rival.spec() != self.saved.spec()
    }

    pub fn revert(&mut self) {
        self.rival = self.saved.clone();
    }

    pub fn save(&mut self, files: &dyn Files) -> Result<(), ContentError> {
        *self = Self::new(self.rival.save(files, &self.saved)?);
        Ok(())
    }

    /// Takes in any edit to the rival's file or to its car's. Unsaved changes stay.
    pub fn reload(&mut self, files: &dyn Files) -> Result<(), ContentError> {
        if let Some(now) = self.saved.reread(files)? {
            (self.rival, self.saved) = (self.rival.rebased(files, &self.saved, &now)?, now);
        }
        Ok(())
    }

    fn colour(&self) -> Option<&'static str> {
        let named = RivalSpec::COLOURS
            .iter()
            .find(|own| Some(own.1) == self.rival.spec().colour());
        named.map(|own| own.0)
    }

    /// Steps the level, the car or the colour, by its index among the sheet's choices.
    pub fn choose(
        &mut self,
        files: &dyn Files,
        index: usize,
        cars: &[CarFile],
    ) -> Result<(), ContentError> {
        let spec = self.rival.spec();
        let (key, all, now): (_, Vec<String>, _) = match index {
            0 => (
                "level",
                Skill::levels()
                    .map(|level| level.name().to_owned())
                    .collect(),
                Some(spec.level()),
            ),
            1 => (
                "car",
                cars.iter().map(CarFile::short_name).collect(),
                spec.car(),
            ),
            _ => (
                "colour",
                RivalSpec::COLOURS.map(|own| own.0.to_owned()).into(),
                self.colour(),
            ),
        };
        // What the file had stays on offer, though it may be a car from anywhere.
        let own = self
            .saved
            .spec()
            .car()
            .filter(|own| key == "car" && !all.iter().any(|car| car == own));
        let all = Vec::from_iter(all.iter().map(|word| Some(&**word)).chain(own.map(Some)));
        let next = stepped(&all, &now, all.contains(&now).into());
        self.rival = self.rival.with_word(files, key, next.unwrap_or_default())?;
        Ok(())
    }

    pub fn sheet(&self) -> Sheet {
        let spec = self.rival.spec();
        let car = self
            .rival
            .car()
            .map_or_else(|| t!("rival-any"), |car| names::name(car.spec().name()));
        let colour = match (self.colour(), spec.colour()) {
            (Some(name), _) => i18n::term("colour", name),
            (None, Some(colour)) => format!("#{colour:06x}"),
            (None, None) => t!("rival-any"),
        };
        Sheet {
            title: spec.name().to_owned(),
            choices: vec![
                (t!("rival-skill"), i18n::term("level", spec.level())),
                (t!("car"), car),
                (t!("rival-colour"), colour),
            ],
            settings: self.rival.settings(),
            saved: self.saved.settings(),
            has_changes: self.has_changes(),
            help: t!("tuning-help"),
        }
    }
}
