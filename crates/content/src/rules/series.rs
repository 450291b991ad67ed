//! The ways in which the built-in cups are raced: in each class, as they are and mirrored.

use crate::Class;
use crate::assets::tracks::MIRROR;

/// The built-in cups in one class, one way round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Series {
    /// The class of its cars.
    pub class: Class,
    /// Its tracks are mirror images.
    pub is_mirrored: bool,
}

impl Series {
    /// Every series, in the order in which they open.
    pub fn all() -> impl Iterator<Item = Self> {
        let both_ways =
            |&class: &Class| [false, true].map(|is_mirrored| Self { class, is_mirrored });
        Class::ALL.iter().flat_map(both_ways)
    }

    /// How many stars open it. The first is always open.
    pub fn stars_needed(self) -> usize {
        let [plain, mirrored] = match self.class {
            Class::Club => [0, 24],
            Class::Sport => [70, 130],
            Class::Pro => [200, 280],
        };
        if self.is_mirrored { mirrored } else { plain }
    }

    /// How many laps each of its races is.
    pub fn laps(self) -> u32 {
        if self.class == Class::Club { 2 } else { 3 }
    }

    /// What it adds to the name of a cup.
    pub(super) fn cup_suffix(self) -> String {
        match self.class {
            Class::Club => self.track_suffix().to_owned(),
            class => format!("-{}{}", class.name(), self.track_suffix()),
        }
    }

    /// What it adds to the name of a track.
    pub(super) fn track_suffix(self) -> &'static str {
        if self.is_mirrored { MIRROR } else { "" }
    }

    /// The level of the rivals in a cup whose level in the first class is `first`.
    pub(super) fn level(self, first: &str) -> &str {
        match (self.class, first) {
            (Class::Club, _) => first,
            (Class::Sport, "easy") => "medium",
            (Class::Pro, "hard") => "expert",
            (Class::Sport | Class::Pro, _) => "hard",
        }
    }
}
