//! Rules that one race adds to the usual ones, for a party or for the twist of a daily road.

use super::Race;
use crate::{Meter, TICK};
use std::sync::Arc;

/// The boosts that a meter gains each second under [`MeterRule::Refilling`].
const REFILL_RATE: f32 = 0.3;

/// How the boost meter fills.
// A replay stores a rule as its index here, so a new one goes last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "files", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum MeterRule {
    /// Gestures and slipstreams fill it.
    #[default]
    Usual,
    /// It also fills by itself.
    Refilling,
    /// It starts full, and never gains more.
    Rationed,
    /// It empties whenever a streak ends.
    Fragile,
}

impl MeterRule {
    /// Every rule.
    pub const ALL: &[Self] = &[Self::Usual, Self::Refilling, Self::Rationed, Self::Fragile];

    /// Its name in links.
    pub fn name(self) -> &'static str {
        match self {
            Self::Usual => "usual",
            Self::Refilling => "refilling",
            Self::Rationed => "rationed",
            Self::Fragile => "fragile",
        }
    }
}

/// What a race adds to the usual rules. The default adds nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "files", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct HouseRules {
    /// How the boost meter fills.
    pub meter: MeterRule,
    /// A shove reaches further, costs the other car more speed, and steals a boost from it.
    pub has_heavy_shoves: bool,
    /// A car that drops out of one camera's view of the leader is towed up to the pack. The time
    /// that this saves it is added to its own.
    pub has_tow: bool,
    /// The ids of the cars whose button works the hazards once they are out of a Survival.
    pub trappers: Vec<u8>,
    /// By car, its team from 1, or 0 for none. A car never shoves one of its own team.
    pub teams: Vec<u8>,
}

impl HouseRules {
    pub(super) fn are_allies(&self, car: usize, other: usize) -> bool {
        let team = |id: usize| self.teams.get(id).filter(|&&team| team > 0);
        team(car).is_some() && team(car) == team(other)
    }
}

impl Race {
    /// A race that is on its grid, under some more rules.
    pub fn with_house_rules(mut self, rules: HouseRules) -> Self {
        self.trappers = super::trap::Trapper::all(&rules, self.cars.len());
        self.course.house_rules = Arc::new(rules);
        self.apply_meter_rule();
        self
    }

    /// What this race adds to the usual rules.
    pub fn house_rules(&self) -> &HouseRules {
        &self.course.house_rules
    }

    /// Corrects each meter after a tick.
    pub(super) fn apply_meter_rule(&mut self) {
        let (rule, is_green) = (self.house_rules().meter, self.time() >= 0.0);
        for car in &mut self.cars {
            match rule {
                MeterRule::Refilling if is_green => car.meter.add(REFILL_RATE * TICK),
                MeterRule::Rationed => car.meter.set_level(Meter::FULL - car.tally.boosts as f32),
                MeterRule::Fragile if car.meter.streak() == 0 => car.meter.set_level(0.0),
                MeterRule::Usual | MeterRule::Refilling | MeterRule::Fragile => {}
            }
        }
    }
}
