//! The stars that the player has earned, and what each rival remembers of them.

use super::records::Record;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Which of an event's three goals have been met.
pub type Stars = [bool; 3];

/// The keys of `records/career.toml`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Career {
    /// By the event's id.
    pub(crate) stars: BTreeMap<String, Stars>,
    /// How many times each event has been finished.
    pub(crate) tries: BTreeMap<String, u32>,
    /// By the rival's name.
    pub(crate) rivals: BTreeMap<String, Rivalry>,
}

/// What a rival remembers of their duels with the player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Rivalry {
    /// How many the player won.
    pub wins: u32,
    /// How many the player lost.
    pub losses: u32,
    /// The player won the last one.
    pub won_last: bool,
    /// How many times the player shoved them in the last one.
    pub last_shoves: u32,
}

impl Rivalry {
    /// How many duels there have been.
    pub fn meetings(&self) -> u32 {
        self.wins.saturating_add(self.losses)
    }
}

impl Career {
    /// Adds stars to those that an event has.
    pub(crate) fn add_stars(&mut self, id: String, stars: Stars) {
        if stars.contains(&true) {
            let own = self.stars.entry(id).or_default();
            *own = [0, 1, 2].map(|goal| own[goal] || stars[goal]);
        }
    }
}

impl Record for Career {
    const FILE: &str = "career.toml";

    fn merge(&mut self, other: Self) {
        for (id, stars) in other.stars {
            self.add_stars(id, stars);
        }
        for (id, tries) in other.tries {
            let own = self.tries.entry(id).or_default();
            *own = tries.max(*own);
        }
        for (name, theirs) in other.rivals {
            let own = self.rivals.entry(name).or_default();
            let later = if theirs.meetings() > own.meetings() {
                theirs
            } else {
                *own
            };
            *own = Rivalry {
                wins: own.wins.max(theirs.wins),
                losses: own.losses.max(theirs.losses),
                ..later
            };
        }
    }
}
