//! The menus that set up a race, and what the settings remember of each.

use serde::{Deserialize, Serialize};
use switchback_content::{Entry, Mode, Skill};

/// The metres of the Sprints on offer.
pub const LENGTHS: [f64; 5] = [1000.0, Entry::DEFAULT_LENGTH, 5000.0, 10_000.0, 20_000.0];
/// The numbers of cars, and of laps, on offer.
pub const FIELDS: [usize; 4] = [1, 4, 8, 12];
pub const LAPS: [u32; 5] = [1, 2, 3, 5, 10];

/// A way from the title to a race. Each has choices of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RaceMenu {
    QuickRace,
    TimeTrial,
    Sprint,
    Survival,
    Party,
    Online,
}

impl RaceMenu {
    pub const ALL: [Self; 6] = [
        Self::QuickRace,
        Self::TimeTrial,
        Self::Sprint,
        Self::Survival,
        Self::Party,
        Self::Online,
    ];

    /// The first menu that races a mode.
    pub fn of(mode: Mode) -> Self {
        let menu = Self::ALL.into_iter().find(|menu| menu.mode() == Some(mode));
        menu.unwrap_or(Self::QuickRace)
    }

    /// The mode that it races, unless that is one of its choices.
    pub fn mode(self) -> Option<Mode> {
        match self {
            Self::QuickRace => Some(Mode::Circuit),
            Self::TimeTrial => Some(Mode::TimeTrial),
            Self::Sprint => Some(Mode::Sprint),
            Self::Survival => Some(Mode::Survival),
            Self::Party | Self::Online => None,
        }
    }

    /// The name of its table in the settings.
    pub fn key(self) -> &'static str {
        match self {
            Self::QuickRace => "quick-race",
            Self::TimeTrial => "time-trial",
            Self::Sprint => "sprint",
            Self::Survival => "survival",

            Self::Party => "party",
            Self::Online => "online",
        }
    }
}

/// What has been chosen in one menu. A value that the menu does not offer is passed over.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct RaceChoices {
    pub mode: Option<String>,
    pub laps: Option<u32>,
    pub length: Option<f64>,
    pub cars: Option<usize>,
    /// The rivals' level. With none they are mixed.
    pub level: Option<String>,
    pub catch_up: Option<bool>,
    /// The medal whose ghost races, or `next`. With none it is the player's best.
    pub ghost: Option<String>,
    /// The name of one of the player's sets of pieces.
    pub set: Option<String>,
    /// From pole position back, the name or the file of each driver that has been picked. An empty one has not.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub field_drivers: Vec<String>,
    /// The same for each car.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub field_cars: Vec<String>,
}

impl RaceChoices {
    /// Sets each value of an entry that the command line left at its default.
    pub fn apply(&self, entry: &mut Entry) {
        fn take<T: PartialEq>(own: &mut T, usual: T, chosen: Option<T>, offered: &[T]) {
            if let Some(chosen) = chosen.filter(|chosen| *own == usual && offered.contains(chosen))
            {
                *own = chosen;
            }
        }
        let usual = Entry::new(entry.track.clone());
        let [mode, level] =
            [&self.mode, &self.level].map(|typed| Some(typed.as_ref()?.trim().to_lowercase()));
        take(
            &mut entry.mode,
            usual.mode,
            mode.as_deref().and_then(Mode::named),
            Mode::ALL,
        );
        take(&mut entry.laps, usual.laps, self.laps, &LAPS);
        take(&mut entry.length, usual.length, self.length, &LENGTHS);
        take(&mut entry.cars, usual.cars, self.cars, &FIELDS);
        entry.catch_up |= self.catch_up == Some(true);
        if entry.drivers.is_empty() {
            let is_chosen = |own: &Skill| level.as_deref() == Some(own.name());
            entry.drivers.extend(Skill::levels().find(is_chosen));
        }
    }
}
