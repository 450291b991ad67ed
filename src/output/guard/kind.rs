//! Telling what an existing file is, so that only its own kind replaces it.

use super::Inputs;
use super::identity::{Identity, resolved};
use anyhow::{Context, Result};
use std::io::Read;
use std::path::Path;
use switchback_cinema::Scene;
use switchback_content::{CarFile, Disk, Replay, listed_piece_names, saved_cars};
use switchback_track::text::source;

/// How much of a file is read to tell its kind, in bytes.
const SAMPLE: u64 = 1 << 20;

/// What a command writes, which decides what it may replace. Any kind may replace an empty file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// A track file, which replaces only a track.
    Track,
    /// A car file, which replaces nothing, since a car may hold hours of tuning.
    Car,
    /// A replay, which replaces only a replay.
    Replay,
    /// A backup, which replaces a ZIP file or anything that Switchback does not store.
    Backup,
    /// A baked model. It is like an export, but may renew a car's model outside the data folder.
    Model,
    /// A table, a picture or a model of a road, which replaces nothing that Switchback stores.
    Export,
}

impl Kind {
    /// Why the file at a path must not be replaced by this kind, in words that follow "this file".
    pub(super) fn objection(self, path: &Path) -> Result<Option<String>> {
        if !path.is_file() {
            return Ok(None);
        }
        let mut sample = Vec::new();
        std::fs::File::open(path)
            .and_then(|file| file.take(SAMPLE).read_to_end(&mut sample))
            .with_context(|| format!("{}: cannot be read, so it is left alone", path.display()))?;
        Ok(match (self, stored_kind(&sample)) {
            _ if sample.is_empty() => None,
            (Self::Car, _) => Some("already exists".into()),
            (_, Some(stored)) if stored.replaced_by == Some(self) => None,
            (Self::Track, Some(stored)) => Some(format!("is {}, not a track", stored.name)),
            (Self::Replay, Some(stored)) => Some(format!("is {}, not a replay", stored.name)),
            (_, Some(stored)) => Some(format!("is {}", stored.name)),
            (Self::Track, None) => Some("is not a track".into()),
            (Self::Replay, None) => Some("is not a replay".into()),
            (Self::Backup | Self::Model | Self::Export, None) => self.owner(&resolved(path)),
        })
    }

    /// Says which set or car a file is a part of, if any.
    fn owner(self, path: &Path) -> Option<String> {
        let (folder, stem) = (path.parent()?, path.file_stem()?);
        let has_extension = |path: &Path, wanted: &[&str]| {
            let own = path.extension().unwrap_or_default();
            wanted.iter().any(|wanted| own.eq_ignore_ascii_case(wanted))
        };
        let pieces = listed_piece_names(&Disk, folder);
        if has_extension(path, &["glb", "svg"]) && pieces.iter().any(|piece| stem == &**piece) {
            return Some("belongs to a piece of the set in its folder".into());
        } else if has_extension(path, &["csv", "svg", "zip"]) {
            return None;
        }
        let mut cars: Vec<CarFile> = saved_cars(&Disk).into_iter().flatten().collect();
        if self == Self::Model {
            let is_beside = |car: &Path| {
                resolved(car)
                    .parent()
                    .is_some_and(|cars| path.starts_with(cars))
            };
            cars.retain(|car| car.path().is_some_and(is_beside));
        } else {
            let beside = folder.read_dir().ok()?.flatten().map(|entry| entry.path());
            let files = beside.filter(|file| has_extension(file, &["toml"]) && file.is_file());
            cars.extend(files.flat_map(|file| CarFile::read(&Disk, &file)));
        }
        let identity = Identity::of(path)?;
        let car = cars.iter().find(|car| {
            let needed = Inputs::default();
            needed.note_model(car);
            needed.find(&identity).is_some()
        })?;
        Some(format!("belongs to the car in {}", car.path()?.display()))
    }
}

/// A kind of file that Switchback stores.
struct Stored {
    name: &'static str,
    replaced_by: Option<Kind>,
}

/// What a file is meant as, from its start, even if it is damaged or from a newer release.
fn stored_kind(sample: &[u8]) -> Option<Stored> {
    let text = source(sample).unwrap_or_default();
    let has_key = |key: &str| {
        text.lines().any(|line| {
            let rest = line.trim_start_matches([' ', '\t', '[']).strip_prefix(key);
            rest.is_some_and(|rest| rest.trim_start().starts_with(['=', ']']))
        })
    };
    let (name, replaced_by) = if Replay::is_meant(sample) {
        ("a replay", Some(Kind::Replay))
    } else if sample.starts_with(b"PK\x03\x04") {
        ("a backup or another ZIP file", Some(Kind::Backup))
    } else if CarFile::is_meant(sample) {
        ("a car", None)
    } else if Scene::is_meant(sample) {
        ("a scene", None)
    } else if has_key("points") {
        ("a track", Some(Kind::Track))
    } else if has_key("piece") {
        ("a set's list of pieces", None)
    } else if has_key("version") {
        ("a file of settings or records", None)
    } else {
        return None;
    };
    Some(Stored { name, replaced_by })
}
