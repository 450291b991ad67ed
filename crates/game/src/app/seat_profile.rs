//! Who sits in one of a party's seats: their name, colour, car, handicap and team.

use super::garage::Garage;
use crate::view::roster::{self, Livery, PARTY_COLOURS};
use serde::{Deserialize, Serialize};
use switchback_content::CarFile;
use switchback_content::party::Help;
use switchback_model::Color;

/// The names of the teams. A team's number is its index here.
pub const TEAMS: [&str; 3] = ["none", "sun", "moon"];

/// The keys of a seat's table in the settings. One that is empty or unknown has the seat's usual value.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SeatProfile {
    pub name: String,
    pub colour: String,
    pub car: String,
    pub help: String,
    pub team: String,
}

fn is(typed: &str, name: &str) -> bool {
    typed.trim().eq_ignore_ascii_case(name)
}

impl SeatProfile {
    /// The most letters of a name.
    pub const MAX_NAME: usize = 16;

    /// The index of its colour among [`PARTY_COLOURS`], in a seat.
    pub fn colour(&self, seat: usize) -> usize {
        PARTY_COLOURS
            .iter()
            .position(|(name, _)| is(&self.colour, name))
            .unwrap_or(seat)
    }

    pub fn livery(&self, seat: usize) -> Livery {
        let usual = roster::player(seat);
        let name: String = self
            .name
            .trim()
            .chars()
            .filter(|letter| !letter.is_control())
            .take(Self::MAX_NAME)
            .collect();
        Livery {
            name: if name.is_empty() { usual.name } else { name },
            paint: Color::hex(PARTY_COLOURS[self.colour(seat)].1),
            ..usual
        }
    }

    /// Its car, or else the one that is in the garage.
    pub fn car<'a>(&self, garage: &'a Garage) -> &'a CarFile {
        garage
            .cars()
            .iter()
            .find(|car| is(&self.car, &car.short_name()))
            .unwrap_or(garage.car())
    }

    pub fn help(&self) -> Help {
        Help::ALL
            .into_iter()
            .find(|help| is(&self.help, help.name()))
            .unwrap_or_default()
    }

    /// The index of its team among [`TEAMS`].
    pub fn team(&self) -> u8 {
        TEAMS
            .iter()
            .position(|team| is(&self.team, team))
            .unwrap_or(0) as u8
    }
}
