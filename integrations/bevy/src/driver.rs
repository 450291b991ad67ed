//! Who drives a car in a race.

use crate::{RaceState, RivalAsset};
use bevy::prelude::*;
use std::sync::Arc;
use switchback_content::Skill;
use switchback_sim as sim;

/// Who drives a [`Car`](crate::Car) in a race. It can be changed at any time. Out of a race there is no road to
/// follow, so every car is driven as `Manual`.
#[derive(Component, Clone, Default)]
#[non_exhaustive]
pub enum Driver {
    /// The [`CarControls`](crate::CarControls) go straight to the car.
    #[default]
    Manual,
    /// The throttle is the one button, and the race steers and brakes.
    OneButton,
    /// A rival, whose place on the grid gives it habits of its own.
    Rival(Handle<RivalAsset>),
    /// A driver of your own. Each race starts from a clone of it.
    Custom(Box<dyn sim::Driver>),
}

impl Driver {
    /// A driver of your own, or any of the kit's.
    pub fn custom(driver: impl sim::Driver + 'static) -> Self {
        Self::Custom(Box::new(driver))
    }

    /// How it drives, if it is a rival whose asset has loaded.
    pub(crate) fn skill<'a>(&self, rivals: &'a Assets<RivalAsset>) -> Option<&'a Arc<Skill>> {
        match self {
            Self::Rival(handle) => rivals.get(handle).map(|rival| &rival.0),
            _ => None,
        }
    }

    /// The driver for a place on the grid, unless its asset has yet to load.
    pub(crate) fn for_slot(
        &self,
        slot: usize,
        rivals: &Assets<RivalAsset>,
    ) -> Option<Box<dyn sim::Driver>> {
        Some(match self {
            Self::Manual => Box::new(sim::Manual),
            Self::OneButton => Box::new(sim::OneButton::new()),
            Self::Rival(_) => self.skill(rivals)?.driver(slot as u64, None),
            Self::Custom(driver) => driver.clone(),
        })
    }
}

/// Seats each driver that has been changed, or whose file has.
pub(crate) fn seat(
    rivals: Res<Assets<RivalAsset>>,
    drivers: Query<Ref<Driver>>,
    mut races: Query<&mut RaceState>,
) {
    for mut race in &mut races {
        for slot in 0..race.skills.len() {
            let Ok(driver) = drivers.get(race.entities()[slot]) else {
                continue;
            };
            let skill = driver.skill(&rivals);
            let is_new = driver.is_changed()
                || skill.map(Arc::as_ptr) != race.skills[slot].as_ref().map(Arc::as_ptr);
            if is_new && let Some(seated) = driver.for_slot(slot, &rivals) {
                race.heat.drivers_mut()[slot] = seated;
                race.skills[slot] = skill.cloned();
            }
        }
    }
}
