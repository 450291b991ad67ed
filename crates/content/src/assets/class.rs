//! The speed classes. Each built-in car has a quicker version of itself in each class above the first.

use crate::storage::toml::{parse, replace};
use crate::{CarFile, car_names};
use std::sync::LazyLock;
use toml_edit::{DocumentMut, Value};

/// The keys of a car's file that a class multiplies: the table, the key, and the power of the class's
/// speed. A corner that is taken k times as fast needs k² times the grip, and a car that leaned as much
/// for that would tip over.
const SCALED: [(&str, &str, i32); 11] = [
    ("body", "top_speed", 1),
    ("body", "drag", 2),
    ("body", "lean", -2),
    ("front", "drive", 2),
    ("front", "brake", 2),
    ("front", "grip", 2),
    ("rear", "drive", 2),
    ("rear", "brake", 2),
    ("rear", "grip", 2),
    ("drift", "boost_push", 2),
    ("drift", "boost_speed", 1),
];

/// How fast the built-in cars of a race are.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    serde::Serialize,
    serde::Deserialize,
)]
#[non_exhaustive]
pub enum Class {
    /// The cars as their files have them.
    #[default]
    Club,
    /// A tenth faster.
    Sport,
    /// A fifth faster.
    Pro,
}

impl Class {
    /// Every class, the slowest first.
    pub const ALL: &[Self] = &[Self::Club, Self::Sport, Self::Pro];

    /// Its name on the command line, in links and in the game's catalogue of text.
    pub fn name(self) -> &'static str {
        self.terms().0
    }

    /// Its name in English, which ends the name of each of its cars but in the first class.
    pub fn title(self) -> &'static str {
        self.terms().1
    }

    /// Its name, its title in English, and how many times as fast as the first class it is.
    fn terms(self) -> (&'static str, &'static str, f64) {
        match self {
            Self::Club => ("club", "Club", 1.0),
            Self::Sport => ("sport", "Sport", 1.1),
            Self::Pro => ("pro", "Pro", 1.2),
        }
    }

    fn tuned(self, car: &CarFile) -> Option<CarFile> {
        let (_, title, speed) = self.terms();
        let mut document: DocumentMut = parse(car.text().as_bytes())?;
        for (table, key, power) in SCALED {
            let factor = libm::pow(speed, power.into());
            let value = scaled(document[table][key].as_value()?, factor)?;
            replace(&mut document[table][key], value);
        }
        for point in document["steering"]["lock"].as_array_mut()?.iter_mut() {
            let at = point.as_array_mut()?.get_mut(0)?;
            *at = scaled(at, speed)?;
        }
        replace(
            &mut document["name"],
            format!("{} {title}", car.spec().name()).into(),
        );
        CarFile::parse(document.to_string().as_bytes(), None).ok()
    }
}

/// A number times a factor, to three decimal places.
fn scaled(value: &Value, factor: f64) -> Option<Value> {
    let number = value
        .as_float()
        .or(value.as_integer().map(|whole| whole as f64))?;
    Some(((1000.0 * number * factor).round() / 1000.0).into())
}

/// The built-in car with an index, in a class.
fn stock(index: usize, class: Class) -> CarFile {
    static FASTER: LazyLock<Vec<Vec<CarFile>>> = LazyLock::new(|| {
        let tuned = |class: Class, index| {
            class
                .tuned(&CarFile::built_in(index))
                .expect("built-in cars suit every class")
        };
        let all = |&class: &Class| {
            (0..car_names().len())
                .map(|index| tuned(class, index))
                .collect()
        };
        Class::ALL[1..].iter().map(all).collect()
    });
    match class {
        Class::Club => CarFile::built_in(index),
        faster => FASTER[faster as usize - 1][index].clone(),
    }
}

impl CarFile {
    /// Every built-in car in every class, the first class first, each with its index among [`car_names`].
    pub(crate) fn all_stock() -> impl Iterator<Item = (usize, Class, Self)> {
        let in_class = |&class: &Class| {
            (0..car_names().len()).map(move |index| (index, class, stock(index, class)))
        };
        Class::ALL.iter().flat_map(in_class)
    }

    /// Its name among [`car_names`] and its class, if it is a built-in car that has not been changed.
    pub fn stock(&self) -> Option<(&'static str, Class)> {
        let (index, class, _) = Self::all_stock().find(|(.., car)| car.spec() == self.spec())?;
        Some((car_names()[index], class))
    }

    /// The version of it in a class, if it is a built-in car of the first class. Any other stays as it is.
    pub fn in_class(self, class: Class) -> Self {
        let is_it =
            |&index: &usize| class != Class::Club && Self::built_in(index).spec() == self.spec();
        (0..car_names().len())
            .find(is_it)
            .map_or(self, |index| stock(index, class))
    }

    /// The built-in car that stands in for it where only those may race: the one with its name or its model,
    /// or else the first.
    pub fn nearest_stock(&self) -> Self {
        let cars = || (0..car_names().len()).map(Self::built_in);
        let named = cars().find(|car| car.spec().name().eq_ignore_ascii_case(self.spec().name()));
        let alike = || cars().find(|car| car.spec().model().file == self.spec().model().file);
        named.or_else(alike).unwrap_or_else(|| Self::built_in(0))
    }
}
