//! Rivals' files: the built-in levels and rivals, and the user's own.

use crate::assets::cars::load_car_from;
use crate::storage::folder_of;
use crate::storage::names::listed;
use crate::{CarFile, ContentError, Files};
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};
use switchback_sim::RivalSpec;
use switchback_track::text::{Document, source};

/// The user's own folder of rivals.
pub(crate) const FOLDER: &str = "rivals";
/// How many of [`BUILT_IN`] are levels. The rest are named rivals, the quickest first.
pub(super) const LEVELS: usize = 4;

pub(super) static BUILT_IN: LazyLock<Vec<RivalSpec>> = LazyLock::new(|| {
    RivalSpec::list_from_toml(include_bytes!("../../assets/rivals.toml"))
        .expect("built-in rivals are valid")
});

/// One of the user's own rivals: how it drives, its car, and the text that those came from.
#[derive(Clone, Debug, PartialEq)]
pub struct RivalFile {
    spec: Arc<RivalSpec>,
    car: Option<CarFile>,
    text: Arc<str>,
    path: PathBuf,
}

/// The rivals in the user's own folder, or why each cannot be read.
pub fn saved_rivals(files: &dyn Files) -> Vec<Result<RivalFile, ContentError>> {
    let paths = listed(files, FOLDER, "toml");
    paths
        .iter()
        .map(|path| RivalFile::read(files, path))
        .collect()
}

impl RivalFile {
    /// Reads a rival's file, and that of any car that it names.
    pub fn read(files: &dyn Files, path: &Path) -> Result<Self, ContentError> {
        Self::parse(files, &files.read(path)?, path)
    }

    pub(crate) fn parse(
        files: &dyn Files,
        bytes: &[u8],
        path: &Path,
    ) -> Result<Self, ContentError> {
        let fault = |error| ContentError::file(path, error);
        let spec = RivalSpec::from_toml(bytes, &BUILT_IN[..LEVELS]).map_err(fault)?;
        let car = spec
            .car()
            .map(|name| load_car_from(files, folder_of(path), name));
        let car = car.transpose().map_err(|error| {
            let placed =
                Document::new(bytes, u32::MAX).map(|own| own.fault("car", error.to_string()));
            fault(placed.unwrap_or_else(|fault| fault))
        })?;
        Ok(Self {
            spec: Arc::new(spec),
            car,
            text: source(bytes).map_err(fault)?.into(),
            path: path.to_owned(),
        })
    }

    /// The name in a rival's file, even if the rest of that is faulty.
    pub(crate) fn name_in(files: &dyn Files, path: &Path) -> Option<String> {
        let document = crate::storage::toml::parse(&files.read(path).ok()?)?;
        Some(document.get("name")?.as_str()?.trim().to_owned())
    }

    /// The rival as its file and its car's are now, if either has changed.
    pub fn reread(&self, files: &dyn Files) -> Result<Option<Self>, ContentError> {
        let bytes = files.read(&self.path)?;
        if !source(&bytes).is_ok_and(|text| text == *self.text) {
            return Self::parse(files, &bytes, &self.path).map(Some);
        }
        let car = self
            .car
            .as_ref()
            .map(|car| car.reread(files))
            .transpose()?
            .flatten();
        Ok(car.map(|car| Self {
            car: Some(car),
            ..self.clone()
        }))
    }

    /// Whether some bytes are meant as a rival's file, sound or not.
    pub fn is_meant(bytes: &[u8]) -> bool {
        let is_level = |line: &str| {
            line.split_once('=')
                .is_some_and(|(key, _)| key.trim().eq_ignore_ascii_case("level"))
        };
        source(bytes).is_ok_and(|text| text.lines().any(is_level))
    }

    /// How it drives, and its name and colour.
    pub fn spec(&self) -> &RivalSpec {
        &self.spec
    }

    /// The car that it names.
    pub fn car(&self) -> Option<&CarFile> {
        self.car.as_ref()
    }

    /// Its TOML, comments and all.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Its file.
    pub fn path(&self) -> &Path {
        &self.path
    }
}
