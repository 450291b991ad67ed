use crate::files::is_path;
use crate::models::read_model;
use crate::{CarModel, ContentError, Embedded, Files, embed, find};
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
const FOLDER: &str = "cars";

/// A car: its numbers, the text that they came from, and where that is kept.
#[derive(Clone, Debug, PartialEq)]
pub struct CarFile {
    spec: Arc<CarSpec>,
    text: Arc<str>,
    /// `None` for a built-in car.
    path: Option<PathBuf>,
    /// The model that a replay brought with it, as GLB. It is empty if the replay had none.
    packed: Option<Arc<[u8]>>,
}

/// The built-in cars, the default first.
pub fn car_names() -> Vec<&'static str> {
    CARS.iter().map(|car| car.0).collect()
}

/// The built-in car, the car in the user's own folder or the car file that `name` stands for.
pub fn load_car(files: &dyn Files, name: &str) -> Result<CarFile, ContentError> {
    match CARS.iter().position(|car| car.0.eq_ignore_ascii_case(name)) {
        Some(index) => Ok(CarFile::built_in(index)),
        None if is_path(name) => CarFile::read(files, name.as_ref()),
        None => match files
            .saved(FOLDER)
            .iter()
            .find(|path| path.ends_with(format!("{name}.toml")))
        {
            Some(path) => CarFile::read(files, path),
            None => Err(ContentError::unknown(
                "car",
                name,
                &car_names(),
                ", or a .toml file",
            )),
        },
    }
}

/// The cars in the user's own folder, or why each cannot be read.
pub fn saved_cars(files: &dyn Files) -> Vec<Result<CarFile, ContentError>> {
    crate::store::listed(files, FOLDER, "toml")
        .iter()
        .map(|path| CarFile::read(files, path))
        .collect()
}

impl CarFile {
    /// Counts round the built-in cars.
    pub(crate) fn built_in(index: usize) -> Self {
        static PARSED: LazyLock<Vec<CarFile>> = LazyLock::new(|| {
            let parse =
                |car: &(&str, &[u8])| CarFile::parse(car.1, None).expect("built-in cars are valid");
            CARS.iter().map(parse).collect()
        });
        PARSED[index % CARS.len()].clone()
    }

    /// Reads a car file.
    pub fn read(files: &dyn Files, path: &Path) -> Result<Self, ContentError> {
        Self::parse(&files.read(path)?, Some(path))
    }

    pub(crate) fn parse(bytes: &[u8], path: Option<&Path>) -> Result<Self, ContentError> {
        let fault = |error| ContentError::file(path.unwrap_or("the car".as_ref()), error);
        Ok(Self {
            spec: Arc::new(CarSpec::from_toml(bytes).map_err(fault)?),
            text: switchback_track::text::decode(bytes).map_err(fault)?.into(),
            path: path.map(Path::to_owned),
            packed: None,
        })
    }

    /// Its numbers.
    pub fn spec(&self) -> &Arc<CarSpec> {
        &self.spec
    }

    /// Its TOML, comments and all.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Its file, unless it is built in.
    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// Writes it to its file. A built-in car gets a new file in the user's own folder.
    pub fn save(&self, files: &dyn Files) -> Result<Self, ContentError> {
        let Some(path) = &self.path else {
            let (folder, taken) = (files.folder(FOLDER)?, files.saved(FOLDER));
            let stem: String = self
                .spec
                .name()
                .chars()
                .filter(char::is_ascii_alphanumeric)
                .collect();
            let path =
                |number: usize| folder.join(format!("{}-{number}.toml", stem.to_lowercase()));
            let number = (2..)
                .find(|&number| !taken.contains(&path(number)))
                .unwrap_or_default();
            return self
                .copy(&format!("{} {number}", self.spec.name()), &path(number))?
                .save(files);
        };
        files.write(path, self.text.as_bytes())?;
        Ok(self.clone())
    }

    /// Whether some bytes are meant as a car file, sound or not.
    pub fn is_meant(bytes: &[u8]) -> bool {
        switchback_track::text::decode(bytes).is_ok_and(|text| {
            text.lines()
                .any(|line| line.trim_start().starts_with("[body"))
        })
    }

    /// Copies it into the user's own folder with its model, unless it is there already.
    #[doc(hidden)]
    pub fn adopt(&self, files: &dyn Files) -> Result<Self, ContentError> {
        self.model(files)?;
        let (folder, mut text) = (files.folder(FOLDER)?, self.text.to_string());
        let keep = |extension: &str, bytes: &[u8]| {
            let is_same = |path: &PathBuf| files.read(path).is_ok_and(|own| own == bytes);
            if let Some(known) = files.saved(FOLDER).into_iter().find(is_same) {
                return Ok(known);
            }
            let path = folder.join(crate::store::free_name(
                files,
                &[FOLDER],
                self.spec.name(),
                extension,
            ));
            files.write(&path, bytes).map(|()| path)
        };
        if self.model_path().is_some() {
            let model = keep("glb", &self.packed_model(files))?;
            let mut document: toml_edit::DocumentMut = text
                .parse()
                .map_err(|error| ContentError::file(&folder, error))?;
            let name = model.file_name().unwrap_or_default().to_string_lossy();
            crate::car_edit::replace(&mut document["model"]["file"], name.as_ref().into());
            text = document.to_string();
        }
        Self::read(files, &keep("toml", text.as_bytes())?)
    }

    /// The model's file, unless the model is built in.
    pub(crate) fn model_path(&self) -> Option<PathBuf> {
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

    /// Its model for a replay to carry: nothing if that is built in, or cannot be read.
    pub(crate) fn packed_model(&self, files: &dyn Files) -> Vec<u8> {
        let read = || Some(read_model(files, &self.model_path()?).ok()?.to_glb());
        self.packed
            .as_deref()
            .map(<[u8]>::to_vec)
            .or_else(read)
            .unwrap_or_default()
    }

    /// The car of a replay, which never reads the files that its text names.
    pub(crate) fn with_packed_model(self, glb: Vec<u8>) -> Self {
        Self {
            packed: self.model_path().map(|_| glb.into()),
            ..self
        }
    }

    /// Reads the model that it names.
    pub fn model(&self, files: &dyn Files) -> Result<CarModel, ContentError> {
        let name = &self.spec.model().file;
        let packed = self
            .packed
            .as_deref()
            .map(|glb| if glb.is_empty() { MODELS[0].1 } else { glb });
        let model = match (
            self.model_path().filter(|_| packed.is_none()),
            packed.or(find(MODELS, name)),
        ) {
            (Some(path), _) => read_model(files, &path).map_err(|error| self.model_fault(error))?,
            (None, bytes) => Model::from_gltf(bytes.unwrap_or_default(), |_| Err(String::new()))
                .map_err(|error| ContentError::file(name.as_ref(), error))?,
        };
        Ok(CarModel::new(&model, &self.spec))
    }
}
