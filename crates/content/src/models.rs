use crate::{ContentError, Files};
use std::path::Path;
use switchback_model::Model;

/// Reads a model by its extension, with the files beside it that it names.
pub fn read_model(files: &dyn Files, path: &Path) -> Result<Model, ContentError> {
    let folder = path.parent().unwrap_or(Path::new(""));
    let beside = |name: &str| {
        files
            .read(&folder.join(name))
            .map_err(|error| error.to_string())
    };
    let bytes = files.read(path)?;
    let model = match path
        .extension()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase()
        .as_str()
    {
        "glb" | "gltf" => Model::from_gltf(&bytes, beside),
        "obj" => Model::from_obj(&bytes, beside),
        _ => {
            return Err(ContentError::file(
                path,
                "a model's file name must end in .glb, .gltf or .obj",
            ));
        }
    };
    model.map_err(|error| ContentError::file(path, error))
}

/// One that is built in.
pub(crate) fn built_in(glb: &[u8]) -> Model {
    Model::from_gltf(glb, |_| Err(String::new())).expect("built-in models are valid")
}
