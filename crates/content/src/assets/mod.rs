//! Cars, tracks, pieces, scenes and rivals: the built-in ones, and the readers for the user's own.

pub(crate) mod anatomy;
pub(crate) mod car_model;
pub(crate) mod cars;
pub(crate) mod class;
mod hero;
pub(crate) mod models;
pub(crate) mod pieces;
pub(crate) mod rivals;
pub(crate) mod road_key;
pub(crate) mod scenes;
pub(crate) mod skill;
pub(crate) mod stock_roads;
pub(crate) mod tracks;

/// A table of names and embedded files, from the names and a folder under `assets`.
macro_rules! embed {
    ($folder:literal, $extension:literal, [$($name:literal),* $(,)?]) => {
        &[$(($name, include_bytes!(concat!("../../assets/", $folder, "/", $name, $extension)))),*]
    };
}
use embed;

type Embedded = &'static [(&'static str, &'static [u8])];

fn find(table: Embedded, name: &str) -> Option<&'static [u8]> {
    let entry = table
        .iter()
        .find(|entry| entry.0.eq_ignore_ascii_case(name));
    entry.map(|entry| entry.1)
}
