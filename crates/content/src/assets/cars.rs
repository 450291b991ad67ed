//! Car files: the built-in ones, the user's own, and the models that they name.

use super::{Embedded, embed, find};
use crate::assets::models::{built_in, is_model, read_model};
use crate::storage::names::{is_path, resolve, saved_as};
use crate::{CarModel, ContentError, Files};
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};
use switchback_model::Model;
use switchback_sim::CarSpec;
use switchback_track::text::Document;

const CARS: Embedded = embed!(
    "cars",
    ".toml",
    ["comet", "pepper", "bruiser", "mammoth", "flea"]
);
const MODELS: Embedded = embed!(
    "models",
    ".glb",
    ["comet", "pepper", "bruiser", "mammoth", "flea"]
);
/// The user's own folder of cars.
pub(crate) const FOLDER: &str = "cars";

/// A car: its numbers, the text that they came from, and where that is kept.
#[derive(Clone, Debug)]
pub struct CarFile {
    spec: Arc<CarSpec>,
    text: Arc<str>,
    /// The car's file, which a built-in car lacks.
    path: Option<PathBuf>,
    /// The model that a replay brought with it, as GLB. It is empty if the replay had none.
    packed: Option<Arc<[u8]>>,
    /// The text of its file when that was read, from which a save works out what has been changed.
    as_read: Option<Arc<str>>,
}

impl PartialEq for CarFile {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text && self.path == other.path && self.packed == other.packed
    }
}

/// The built-in cars, the default first.
pub fn car_names() -> Vec<&'static str> {
    CARS.iter().map(|car| car.0).collect()
}

/// The built-in car, the car in the user's own folder or the car file that `name` stands for.
pub fn load_car(files: &dyn Files, name: &str) -> Result<CarFile, ContentError> {
    load_car_from(files, Path::new(""), name)
}

/// What [`load_car`] gives, for a name that is written in a file in `folder`.
pub(crate) fn load_car_from(
    files: &dyn Files,
    folder: &Path,
    name: &str,
) -> Result<CarFile, ContentError> {
    let built_in = CARS
        .iter()
        .position(|car| car.0.eq_ignore_ascii_case(name.trim()));
    match (built_in, car_path(files, folder, name)) {
        (Some(index), _) => Ok(CarFile::built_in(index)),
        (None, Some(path)) if is_model(&path) => Err(ContentError::file(
            &path,
            "this is a model; make a car of it with `switchback car new NAME --model FILE`",
        )),
        (None, Some(path)) => CarFile::read(files, &path),
        (None, None) => Err(ContentError::unknown(
            "car",
            name,
            &car_names(),
            ", or a .toml file",
        )),
    }
}

/// The file of a car that is named in a file in `folder`: by its path, or as one of the user's own.
pub(crate) fn car_path(files: &dyn Files, folder: &Path, name: &str) -> Option<PathBuf> {
    let name = name.trim();
    match find(CARS, name) {
        Some(_) => None,
        None if is_path(name) => Some(resolve(files, folder, name)),
        None => saved_as(files, FOLDER, name, |path| {
            Some(CarFile::read(files, path).ok()?.spec.name().to_owned())
        }),
    }
}

/// The cars in the user's own folder, or why each cannot be read.
pub fn saved_cars(files: &dyn Files) -> Vec<Result<CarFile, ContentError>> {
    crate::storage::names::listed(files, FOLDER, "toml")
        .iter()
        .map(|path| CarFile::read(files, path))
        .collect()
}

impl CarFile {
    /// A built-in car, by an index that wraps round.
    pub fn built_in(index: usize) -> Self {
        static PARSED: LazyLock<Vec<CarFile>> = LazyLock::new(|| {
            let parse =
                |car: &(&str, &[u8])| CarFile::parse(car.1, None).expect("built-in cars are valid");
            CARS.iter().map(parse).collect()
        });
        PARSED[index % CARS.len()].clone()
    }

    /// Reads a car file.
    pub fn read(files: &dyn Files, path: &Path) -> Result<Self, ContentError> {
        Ok(Self::parse(&files.read(path)?, Some(path))?.stored())
    }

    /// The car as its file is now, if that has changed since it was read.
    pub fn reread(&self, files: &dyn Files) -> Result<Option<Self>, ContentError> {
        let (Some(path), Some(as_read)) = (self.path(), self.as_read()) else {
            return Ok(None);
        };
        let bytes = files.read(path)?;
        match switchback_track::text::source(&bytes).is_ok_and(|text| text == as_read) {
            true => Ok(None),
            false => Ok(Some(Self::parse(&bytes, Some(path))?.stored())),
        }
    }

    /// Notes that the car's text is what its file holds.
    pub(crate) fn stored(self) -> Self {
        Self {
            as_read: Some(self.text.clone()),
            ..self
        }
    }

    /// The text of its file when that was read, unless it has never been stored.
    pub(crate) fn as_read(&self) -> Option<&str> {
        self.as_read.as_deref()
    }

    /// This car with other text, which remembers its file and what was read from that.
    pub(crate) fn edited(&self, text: &str) -> Result<Self, ContentError> {
        let car = Self::parse(text.as_bytes(), self.path())?;
        let has_same_model = car.spec.model().file == self.spec.model().file;
        Ok(Self {
            packed: self.packed.clone().filter(|_| has_same_model),
            as_read: self.as_read.clone(),
            ..car
        })
    }

    pub(crate) fn parse(bytes: &[u8], path: Option<&Path>) -> Result<Self, ContentError> {
        let fault = |error| ContentError::file(path.unwrap_or("the car".as_ref()), error);
        Ok(Self {
            spec: Arc::new(CarSpec::from_toml(bytes).map_err(fault)?),
            text: switchback_track::text::source(bytes).map_err(fault)?.into(),
            path: path.map(Path::to_owned),
            packed: None,
            as_read: None,
        })
    }

    /// The car's numbers.
    pub fn spec(&self) -> &Arc<CarSpec> {
        &self.spec
    }

    /// The car's TOML, comments and all.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The car's file, unless it is built in.
    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// The name by which [`load_car`] finds a built-in car, or one in the user's own folder.
    pub fn short_name(&self) -> String {
        let stem = self.path().and_then(Path::file_stem);
        stem.map_or_else(
            || self.spec.name().to_lowercase(),
            |stem| stem.to_string_lossy().into(),
        )
    }

    /// Whether some bytes are meant as a car file, sound or not.
    pub fn is_meant(bytes: &[u8]) -> bool {
        switchback_track::text::source(bytes).is_ok_and(|text| {
            text.lines()
                .any(|line| line.trim_start().starts_with("[body"))
        })
    }

    /// The model's file, unless the model is built in.
    pub fn model_path(&self) -> Option<PathBuf> {
        let name = &self.spec.model().file;
        let folder = self
            .path
            .as_deref()
            .and_then(Path::parent)
            .unwrap_or(Path::new(""));
        find(MODELS, name).is_none().then(|| folder.join(name))
    }

    /// Places a fault of the model at the line that names it.
    fn model_fault(&self, mut error: ContentError) -> ContentError {
        let name = &self.spec.model().file;
        if !is_path(name) {
            error = ContentError::unknown("model", name, &car_names(), ", or a .glb or .gltf file");
        }
        let placed = Document::new(self.text.as_bytes(), u32::MAX)
            .map(|document| document.fault("model.file", error.to_string()));
        ContentError::file(
            self.path().unwrap_or("the car".as_ref()),
            placed.unwrap_or_else(|fault| fault),
        )
    }

    /// The car's model, unless that is built in: the one that its replay brought, or else its file.
    pub(crate) fn own_model(&self, files: &dyn Files) -> Result<Option<Model>, ContentError> {
        let Some(path) = self.model_path() else {
            return Ok(None);
        };
        let name = self.spec.name();
        let model = match self.packed.as_deref() {
            None => read_model(files, &path).map_err(|error| self.model_fault(error))?,
            Some([]) => {
                let cause = format!(
                    "the model of {name} could not be read when the race was recorded, so a stock body stands in for it"
                );
                return Err(ContentError::file(&printable(&path), cause));
            }
            Some(glb) => Model::from_gltf(glb, |_| Err(String::new())).map_err(|error| {
                let cause = format!("the model of {name} in the replay cannot be read: {error}");
                ContentError::file(&printable(&path), cause)
            })?,
        };
        Ok(Some(model))
    }

    /// The car's model as one GLB file, for a replay or a backup to carry, unless it is built in.
    pub(crate) fn packed_model(&self, files: &dyn Files) -> Result<Option<Vec<u8>>, ContentError> {
        match self.packed.as_deref() {
            Some(glb) if !glb.is_empty() => Ok(Some(glb.to_vec())),
            _ => Ok(self.own_model(files)?.map(|model| model.to_glb())),
        }
    }

    /// The car of a replay, which never reads the files that its text names.
    pub(crate) fn with_packed_model(self, glb: Vec<u8>) -> Self {
        Self {
            packed: self.model_path().map(|_| glb.into()),
            ..self
        }
    }

    /// Reads the model that it names. The car of a replay that lacks its model gets the default
    /// car's, with a warning.
    pub fn model(&self, files: &dyn Files) -> Result<CarModel, ContentError> {
        let stock = || stock_model(&self.spec);
        let model = match self.own_model(files) {
            Ok(own) => own.unwrap_or_else(stock),
            Err(error) if self.packed.as_deref().is_some_and(<[u8]>::is_empty) => {
                let mut model = stock();
                model.warnings.push(error.to_string());
                model
            }
            Err(error) => return Err(error),
        };
        Ok(CarModel::new(&model, &self.spec))
    }
}

/// The built-in model that a car names, or else the default car's.
fn stock_model(spec: &CarSpec) -> Model {
    built_in(find(MODELS, &spec.model().file).unwrap_or(MODELS[0].1))
}

impl CarModel {
    /// The built-in model that a car names, or else the default car's, with its wheels fitted to that car.
    pub fn stock(spec: &CarSpec) -> Self {
        Self::new(&stock_model(spec), spec)
    }
}

/// A path from a stranger's replay, without the control characters that could upset a terminal.
fn printable(path: &Path) -> PathBuf {
    path.to_string_lossy().replace(char::is_control, "").into()
}
