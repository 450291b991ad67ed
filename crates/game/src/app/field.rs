//! The field of a Quick race: the player's own rivals, and what has been picked for each grid slot.

use super::Context;
use super::race_choices::{RaceChoices, RaceMenu};
use crate::GameError;
use crate::i18n::names;
use std::collections::BTreeMap;
use switchback_content::{CarFile, Entry, Pick, Skill, saved_rivals};

/// The drivers and the cars that can be picked, each with the name that the settings know it by.
#[derive(Default)]
pub struct Entrants {
    /// The player's own rivals, then the built-in ones, then the levels.
    pub drivers: Vec<(String, Skill)>,
    pub cars: Vec<(String, CarFile)>,
}

impl Entrants {
    /// Reads the player's rivals and cars. A rival that cannot race is left out, and reported.
    pub fn read(cx: &mut Context) -> Self {
        let mut drivers = Vec::new();
        for rival in saved_rivals(&*cx.files) {
            let checked = rival.map_err(GameError::from).and_then(|rival| {
                rival.car().map(|car| cx.garage.model(car)).transpose()?;
                drivers.push((names::file(rival.path()), rival.into()));
                Ok(())
            });
            cx.report(checked);
        }
        drivers.extend(
            Skill::rivals()
                .chain(Skill::levels())
                .map(|skill| (skill.name().to_owned(), skill)),
        );
        cx.garage.reload();
        let key = |car: &CarFile| {
            car.path()
                .map_or_else(|| car.spec().name().to_owned(), names::file)
        };
        let cars = cx
            .garage
            .cars()
            .iter()
            .map(|car| (key(car), car.clone()))
            .collect();
        Self { drivers, cars }
    }

    /// What has been picked for each rival's slot. In a mixed field, the player's own rivals take the
    /// first slots that are left.
    fn picks(&self, choices: &RaceChoices, entry: &Entry) -> BTreeMap<usize, Pick> {
        fn find<T: Clone>(all: &[(String, T)], key: Option<&String>) -> Option<T> {
            all.iter()
                .find(|own| Some(&own.0) == key)
                .map(|own| own.1.clone())
        }
        let picked = &choices.field_drivers[..choices.field_drivers.len().min(entry.player())];
        let is_guest = |(key, skill): &&(String, Skill)| {
            skill.file().is_some() && entry.drivers.is_empty() && !picked.contains(key)
        };
        let mut guests = self
            .drivers
            .iter()
            .filter(is_guest)
            .map(|own| own.1.clone());
        let pick = |slot: usize| Pick {
            driver: find(&self.drivers, picked.get(slot)).or_else(|| guests.next()),
            car: find(&self.cars, choices.field_cars.get(slot)),
        };
        let all = (0..entry.player()).map(pick).enumerate();
        all.filter(|(_, pick)| *pick != Pick::default()).collect()
    }

    /// Puts them on the grid of the Quick race, if that is the open menu.
    pub fn enter(&self, cx: &mut Context) {
        if cx.lobby.menu() == RaceMenu::QuickRace {
            let choices = cx.settings.races.get(RaceMenu::QuickRace.key()).cloned();
            cx.lobby
                .set_picks(self.picks(&choices.unwrap_or_default(), cx.lobby.entry()));
        }
    }
}
