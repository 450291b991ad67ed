//! A race in a form that can be sent to another machine, with limits on the work that it may cost there.

use crate::assets::stock_roads::StockRoad;
use crate::assets::tracks::from_code;
use crate::{
    CarFile, Class, ContentError, Entry, Memory, Mode, RivalFile, Skill, car_names, load_track,
    track_names,
};
use serde::{Deserialize, Serialize};
use switchback_sim::{Goal, RaceError};
use switchback_track::{Code, Generator, Layout, Point};

/// A car or a driver.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Source {
    /// A built-in one, by its name.
    BuiltIn(String),
    /// The text of its file.
    File(String),
}

/// An [`Entry`] that needs no files. Nothing in it is trusted until [`Terms::entry`] has checked it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Terms {
    /// The kind of race.
    pub mode: Mode,
    /// The name of its track.
    pub title: String,
    /// How many cars start.
    pub cars: usize,
    /// How many laps of a closed track they drive.
    pub laps: u32,
    /// The metres of a Sprint.
    pub length: f64,
    /// Gives the rivals their habits, and picks the pieces.
    pub seed: u64,
    /// The class of every built-in car.
    pub class: Class,
    /// The track's share code.
    track: String,
    revision: u32,
    catch_up: bool,
    garage: Vec<Source>,
    drivers: Vec<Source>,
}

/// Why a race cannot be held online.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum TermsError {
    /// Its road is made of someone's own pieces.
    #[error("a room races only the built-in pieces")]
    OwnPieces,
    /// Something in it is over a limit.
    #[error("a room's race may have at most {0}")]
    Over(String),
    /// Its track, one of its cars or one of its rivals cannot be read.
    #[error(transparent)]
    Content(#[from] ContentError),
    /// Its cars cannot be put on the grid.
    #[error(transparent)]
    Race(#[from] RaceError),
}

fn at_most(amount: f64, most: f64, unit: &str) -> Result<(), TermsError> {
    (amount <= most)
        .then_some(())
        .ok_or_else(|| TermsError::Over(format!("{most} {unit}, and this has {amount:.0}")))
}

/// Checks a layout by its points alone, which costs next to nothing.
pub(crate) fn check_layout(layout: &Layout) -> Result<(), TermsError> {
    let roads =
        || std::iter::once(&layout.points).chain(layout.side_roads.iter().map(|side| &side.points));
    let chords = |points: &Vec<Point>| {
        points
            .windows(2)
            .map(|pair| pair[0].position.distance(pair[1].position))
            .sum::<f64>()
    };
    let ends = layout
        .points
        .first()
        .zip(layout.points.last())
        .filter(|_| layout.closed);
    let metres = roads().map(chords).sum::<f64>()
        + ends.map_or(0.0, |(first, last)| first.position.distance(last.position));
    at_most(
        roads().map(Vec::len).sum::<usize>() as f64,
        Terms::MAX_POINTS as f64,
        "points in its track",
    )?;
    at_most(metres, Terms::MAX_ROAD, "m of road")
}

impl Terms {
    /// The most cars.
    pub const MAX_CARS: usize = 32;
    /// The most points of a track, with those of its side roads.
    pub const MAX_POINTS: usize = 5000;
    /// The most metres of a Sprint, or of a track with its side roads, measured straight from point to point.
    pub const MAX_ROAD: f64 = 25_000.0;
    /// The most metres that all the laps come to.
    pub const MAX_DISTANCE: f64 = 75_000.0;
    /// The most bytes of the track's code and of the files of the cars and the rivals, together.
    pub const MAX_BYTES: usize = 60_000;

    /// The terms of a race. A car's own model does not go with them, nor do house rules and picked grid slots.
    pub fn of(entry: &Entry) -> Result<Self, TermsError> {
        if entry.pieces.is_some() && !entry.mode.has_track() {
            return Err(TermsError::OwnPieces);
        }
        let car = |car: &CarFile| match car.stock() {
            Some((name, Class::Club)) => Source::BuiltIn(name.into()),
            _ => Source::File(car.text().into()),
        };
        let driver = |skill: &Skill| {
            skill.file().map_or_else(
                || Source::BuiltIn(skill.name().into()),
                |file| Source::File(file.text().into()),
            )
        };
        let mut terms = Self {
            mode: entry.mode,
            cars: entry.cars,
            laps: entry.laps,
            length: entry.length,
            seed: entry.seed,
            class: entry.class,
            revision: entry.revision,
            catch_up: entry.catch_up,
            garage: entry.garage.iter().map(car).collect(),
            drivers: entry.drivers.iter().map(driver).collect(),
            ..Self::default()
        };
        if entry.mode.has_track() {
            check_layout(entry.track.layout())?;
            let stock = StockRoad::of(&entry.track).map(|road| Code::BuiltIn(road.key.number()));
            (terms.title, terms.track) = (
                entry.track.name().into(),
                stock.unwrap_or_else(|| entry.code()).to_string(),
            );
        }
        terms.check_size()?;
        Ok(terms)
    }

    /// Moves to the built-in track with a name, if there is one.
    pub fn set_track(&mut self, name: &str) {
        if let Some(road) = StockRoad::named(name) {
            (self.title, self.track) = (
                road.layout.name.clone(),
                Code::BuiltIn(road.key.number()).to_string(),
            );
        }
    }

    /// Moves to a track with a name and a share code.
    pub fn set_code(&mut self, title: String, code: String) {
        (self.title, self.track) = (title, code);
    }

    /// Whether the cars are dealt out, rather than left to each driver.
    pub fn deals_cars(&self) -> bool {
        !self.garage.is_empty()
    }

    /// Checks those limits that need no road to be built.
    pub fn check_size(&self) -> Result<(), TermsError> {
        let sources = || self.garage.iter().chain(&self.drivers);
        let texts: usize = sources()
            .map(|(Source::BuiltIn(text) | Source::File(text))| text.len())
            .sum();
        at_most(
            (texts + self.track.len() + self.title.len()) as f64,
            Self::MAX_BYTES as f64,
            "bytes of track, cars and rivals",
        )?;
        at_most(
            self.cars.max(self.garage.len()).max(self.drivers.len()) as f64,
            Self::MAX_CARS as f64,
            "cars",
        )?;
        if !Goal::LENGTHS.contains(&self.length) {
            return Err(RaceError::Length.into());
        }
        at_most(self.length, Self::MAX_ROAD, "m of road")
    }

    /// The race, if it is within the limits.
    pub fn entry(&self) -> Result<Entry, TermsError> {
        self.check_size()?;
        let no_files = Memory::default();
        let mut entry = Entry::new(match self.mode.has_track() {
            true => {
                let code = Code::parse_checked(&self.track, |layout| {
                    check_layout(layout).map_err(|error| error.to_string())
                });
                from_code(code.map_err(|error| ContentError::Code(error.to_string()))?)?
            }
            false => load_track(&no_files, track_names()[0])?,
        });
        if self.mode.has_track() && entry.track.road().is_closed() {
            at_most(
                f64::from(self.laps) * entry.track.road().length(),
                Self::MAX_DISTANCE,
                "m in all its laps",
            )?;
        }
        (entry.mode, entry.cars, entry.laps, entry.length) =
            (self.mode, self.cars, self.laps, self.length);
        (entry.seed, entry.class, entry.catch_up) = (self.seed, self.class, self.catch_up);
        entry.revision = self.revision.clamp(1, Generator::VERSION);
        for car in &self.garage {
            entry.garage.push(match car {
                Source::BuiltIn(name) => {
                    let index = car_names().iter().position(|own| own == name);
                    CarFile::built_in(
                        index
                            .ok_or_else(|| ContentError::unknown("car", name, &car_names(), ""))?,
                    )
                }
                Source::File(text) => {
                    CarFile::parse(text.as_bytes(), None)?.with_packed_model(Vec::new())
                }
            });
        }
        for driver in &self.drivers {
            entry.drivers.push(match driver {
                Source::BuiltIn(name) => name.parse()?,
                Source::File(text) => {
                    RivalFile::parse(&no_files, text.as_bytes(), "the rival".as_ref())?.into()
                }
            });
        }
        Ok(entry)
    }
}

impl Default for Terms {
    /// Eight cars for three laps of the first track.
    fn default() -> Self {
        let mut terms = Self {
            mode: Mode::Circuit,
            title: String::new(),
            cars: 8,
            laps: 3,
            length: Entry::DEFAULT_LENGTH,
            seed: 0,
            class: Class::default(),
            track: String::new(),
            revision: Generator::VERSION,
            catch_up: false,
            garage: Vec::new(),
            drivers: Vec::new(),
        };
        terms.set_track(track_names()[0]);
        terms
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use switchback_track::Track;

    fn square(side: f64) -> Entry {
        let corners = [(0.0, 0.0), (side, 0.0), (side, side), (0.0, side)];
        Entry::new(Track::new(Layout::closed(corners.map(|(x, z)| Point::new(x, 0.0, z)))).unwrap())
    }

    #[test]
    fn an_own_track_and_an_own_car_give_the_same_race_at_the_other_end() {
        let mut entry = square(200.0);
        let heavy = CarFile::built_in(0)
            .text()
            .replace("name = \"Comet\"", "name = \"Mine\"");
        entry.garage = vec![
            CarFile::parse(heavy.as_bytes(), None).unwrap(),
            CarFile::built_in(2),
        ];
        (entry.drivers, entry.seed, entry.class) = (
            vec!["hard".parse().unwrap(), "ace".parse().unwrap()],
            5,
            Class::Pro,
        );
        let bytes = postcard::to_allocvec(&Terms::of(&entry).unwrap()).unwrap();
        let theirs = postcard::from_bytes::<Terms>(&bytes)
            .unwrap()
            .entry()
            .unwrap();
        assert_eq!(theirs.car(0).spec().name(), "Mine");
        let [ours, theirs] = [entry, theirs].map(|entry| {
            let mut heat = entry.heat().unwrap();
            (0..1200).for_each(|_| heat.step(&[]));
            heat.hash()
        });
        assert_eq!(ours, theirs);
    }

    #[test]
    fn a_race_over_a_limit_is_refused_at_both_ends_with_that_limit() {
        let long = square(7000.0);
        let refusal = Terms::of(&long).unwrap_err().to_string();
        assert!(
            refusal.contains("25000 m of road, and this has 28000"),
            "{refusal}"
        );
        let usual = Terms::default;
        for (terms, cause) in [
            (
                Terms {
                    track: long.code().to_string(),
                    ..usual()
                },
                "25000 m of road",
            ),
            (
                Terms {
                    laps: 1000,
                    ..usual()
                },
                "in all its laps",
            ),
            (
                Terms {
                    cars: 33,
                    ..usual()
                },
                "32 cars",
            ),
            (
                Terms {
                    length: f64::NAN,
                    ..usual()
                },
                "Sprint",
            ),
            (
                Terms {
                    track: "x".repeat(70_000),
                    ..usual()
                },
                "bytes",
            ),
            (
                Terms {
                    garage: vec![Source::BuiltIn("../car.toml".into())],
                    ..usual()
                },
                "car",
            ),
        ] {
            let refusal = terms.entry().unwrap_err().to_string();
            assert!(refusal.contains(cause), "{refusal}");
        }
    }
}
