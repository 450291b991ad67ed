//! Reading a model's file, and the files that it names.

use crate::{ContentError, Files};
use std::cell::RefCell;
use std::path::{Path, PathBuf};
use switchback_model::Model;

/// The extensions of the files that [`read_model`] reads.
pub const MODEL_EXTENSIONS: [&str; 4] = ["glb", "gltf", "obj", "vrm"];

/// Reads a model by its extension, with the files beside it that it names.
pub fn read_model(files: &dyn Files, path: &Path) -> Result<Model, ContentError> {
    read_model_and_parts(files, path).map(|(model, _)| model)
}

/// A model, and the path of each buffer, texture or material file that it asked for, found or not.
pub(crate) fn read_model_and_parts(
    files: &dyn Files,
    path: &Path,
) -> Result<(Model, Vec<PathBuf>), ContentError> {
    let folder = path.parent().unwrap_or(Path::new(""));
    let parts = RefCell::new(Vec::new());
    let beside = |name: &str| {
        let part = folder.join(name);
        parts.borrow_mut().push(part.clone());
        files.read(&part).map_err(|error| error.to_string())
    };
    let bytes = files.read(path)?;
    let model = match path
        .extension()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase()
        .as_str()
    {
        "glb" | "gltf" | "vrm" => Model::from_gltf(&bytes, beside),
        "obj" => Model::from_obj(&bytes, beside),
        _ => {
            return Err(ContentError::file(
                path,
                "a model's file name must end in .glb, .gltf, .obj or .vrm",
            ));
        }
    };
    let model = model.map_err(|error| ContentError::file(path, error))?;
    Ok((model, parts.into_inner()))
}

/// Reads a model that is embedded in the program.
pub(crate) fn built_in(glb: &[u8]) -> Model {
    Model::from_gltf(glb, |_| Err(String::new())).expect("built-in models are valid")
}
