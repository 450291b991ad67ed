//! Whether a replay was driven with the built-in cars, on a built-in road.

use super::Replay;
use crate::assets::stock_roads::StockRoad;
use crate::{CarFile, playground};
use std::fmt;
use switchback_track::Track;

/// The CRC-32 of each built-in car's text in the release that wrote format 1, which does not
/// record whether its car was a stock one.
const FORMAT_1_CARS: [u32; 5] = [
    0x79b8_019c,
    0xd121_dba2,
    0xf11f_7409,
    0x92ee_a97a,
    0x692c_906a,
];

/// A way in which a race is not one of stock cars on a stock road. Each holds the thing's name.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NonStock {
    /// A car has a built-in car's name, but not its numbers.
    TunedCar(String),
    /// A car is someone's own.
    OwnCar(String),
    /// The track has a built-in track's name, but not its road.
    AlteredTrack(String),
    /// The track is someone's own.
    OwnTrack(String),
    /// The road was laid from someone's own set of pieces.
    OwnPieces(String),
}

impl NonStock {
    /// Whether it is about a car, rather than the road.
    pub fn is_car(&self) -> bool {
        matches!(self, Self::TunedCar(_) | Self::OwnCar(_))
    }
}

impl fmt::Display for NonStock {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::TunedCar(name) => write!(f, "the car called {name} is not the stock one"),
            Self::OwnCar(name) => write!(f, "{name} is not a stock car"),
            Self::AlteredTrack(name) => write!(f, "the road called {name} is not the stock one"),
            Self::OwnTrack(name) => write!(f, "{name} is not a stock road"),
            Self::OwnPieces(name) => {
                write!(f, "the road is not the stock one: its pieces are `{name}`")
            }
        }
    }
}

impl Replay {
    /// How its road and each kind of car in it differ from the built-in ones of this release.
    pub fn non_stock(&self) -> Vec<NonStock> {
        let mut found = Vec::new();
        if self.entry.mode.has_track() {
            found.extend(check_track(&self.entry.track));
        } else if let Some(set) = &self.entry.pieces {
            found.push(NonStock::OwnPieces(set.name().to_owned()));
        }
        for id in 0..self.tape.cars.len() {
            if let Some(car) = check_car(&self.entry.car(id))
                && !found.contains(&car)
            {
                found.push(car);
            }
        }
        found
    }
}

pub(super) fn is_stock(car: &CarFile) -> bool {
    check_car(car).is_none()
}

pub(super) fn was_stock_in_format_1(car: &CarFile) -> bool {
    is_stock(car) || FORMAT_1_CARS.contains(&crc32fast::hash(car.text().as_bytes()))
}

fn is_same_name(a: &str, b: &str) -> bool {
    a.trim().eq_ignore_ascii_case(b.trim())
}

fn check_car(car: &CarFile) -> Option<NonStock> {
    let name = car.spec().name();
    let namesake = CarFile::all_stock()
        .map(|(.., stock)| stock)
        .find(|stock| is_same_name(stock.spec().name(), name));
    match namesake {
        Some(stock) if stock.spec() == car.spec() => None,
        Some(_) => Some(NonStock::TunedCar(name.to_owned())),
        None => Some(NonStock::OwnCar(name.to_owned())),
    }
}

fn check_track(track: &Track) -> Option<NonStock> {
    let name = track.name();
    let stock = StockRoad::all().iter().filter_map(StockRoad::track);
    // A classic layout was recorded under the name that its reworked track has now.
    let is_namesake = |stock: &Track| {
        is_same_name(stock.name(), name)
            || is_same_name(stock.name().trim_end_matches(" Classic"), name)
    };
    let namesakes = Vec::from_iter(
        stock
            .chain(std::iter::once_with(playground))
            .filter(is_namesake),
    );
    match namesakes
        .iter()
        .any(|stock| stock.layout().bare() == track.layout().bare())
    {
        true => None,
        false if namesakes.is_empty() => Some(NonStock::OwnTrack(name.to_owned())),
        false => Some(NonStock::AlteredTrack(name.to_owned())),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Disk;

    #[test]
    fn the_cars_of_the_first_releases_ghosts_are_those_in_the_table() {
        let ghosts = std::fs::read_dir("../../tests/fixtures/v1/home/ghosts").unwrap();
        let mut sums = std::collections::BTreeSet::new();
        for file in ghosts {
            let ghost = Replay::read(&Disk, &file.unwrap().path()).unwrap();
            sums.insert(crc32fast::hash(
                ghost.entry.car(ghost.player()).text().as_bytes(),
            ));
        }
        assert_eq!(sums, FORMAT_1_CARS.into());
    }
}
