use crate::files::is_path;
use crate::{CarModel, ContentError, Embedded, Files, embed, find};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use switchback_model::Model;
use switchback_sim::CarSpec;

const CARS: Embedded = embed!("cars", ".toml", ["comet"]);
const MODELS: Embedded = embed!("models", ".glb", ["comet"]);

/// A car, and where it came from.
#[derive(Clone, Debug)]
pub struct CarFile {
    spec: Arc<CarSpec>,
    /// `None` for a built-in car.
    path: Option<PathBuf>,
}

/// The built-in cars, the default first.
pub fn car_names() -> Vec<&'static str> {
    CARS.iter().map(|car| car.0).collect()
}

/// The built-in car or the car file that `name` stands for.
pub fn load_car(files: &dyn Files, name: &str) -> Result<CarFile, ContentError> {
    let (bytes, path) = match find(CARS, name) {
        Some(bytes) => (bytes.to_vec(), None),
        None if is_path(name) => (files.read(name.as_ref())?, Some(name.into())),
        None => {
            return Err(ContentError::unknown(
                "car",
                name,
                &car_names(),
                ", or a .toml file",
            ));
        }
    };
    let spec =
        CarSpec::from_toml(&bytes).map_err(|error| ContentError::file(name.as_ref(), error))?;
    Ok(CarFile {
        spec: Arc::new(spec),
        path,
    })
}

impl Default for CarFile {
    fn default() -> Self {
        let spec = CarSpec::from_toml(CARS[0].1).expect("built-in cars are valid");
        Self {
            spec: Arc::new(spec),
            path: None,
        }
    }
}

impl CarFile {
    /// Its numbers.
    pub fn spec(&self) -> &Arc<CarSpec> {
        &self.spec
    }

    /// Reads the model that it names.
    pub fn model(&self, files: &dyn Files) -> Result<CarModel, ContentError> {
        let name = &self.spec.model().file;
        let folder = self.path.as_deref().and_then(Path::parent);
        let path = folder.unwrap_or(Path::new("")).join(name);
        let bytes = match find(MODELS, name) {
            Some(bytes) => bytes.to_vec(),
            None => files.read(&path)?,
        };
        let beside = |name: &str| {
            files
                .read(&path.with_file_name("").join(name))
                .map_err(|e| e.to_string())
        };
        let model =
            Model::from_gltf(&bytes, beside).map_err(|error| ContentError::file(&path, error))?;
        Ok(CarModel::new(&model, &self.spec))
    }
}
