//! Reading a model's file, and the files that it names.

use crate::storage::names::name_of;
use crate::{ContentError, Files};
use std::cell::RefCell;
use std::path::{Path, PathBuf};
use switchback_model::Model;

/// The extensions of the files that [`read_model`] reads.
pub const MODEL_EXTENSIONS: [&str; 4] = ["glb", "gltf", "obj", "vrm"];
/// The folders beside a model in which its textures are looked for.
const TEXTURE_FOLDERS: [&str; 4] = ["textures", "texture", "maps", "images"];
/// The most parts at the end of a path that are looked for.
const MAX_FOLDERS: usize = 6;

/// Whether a file has one of [`MODEL_EXTENSIONS`].
pub(crate) fn is_model(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    MODEL_EXTENSIONS
        .iter()
        .any(|known| extension.eq_ignore_ascii_case(known))
}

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
        let part = locate(files, folder, name);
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

/// Where a file is that a model names. Exporters write the path that it had on their own computer,
/// and Windows ignores letter case, so it is also looked for by its name alone, in any case: beside
/// the model, and in a folder of textures there.
fn locate(files: &dyn Files, folder: &Path, name: &str) -> PathBuf {
    let (given, name) = (folder.join(name), name.replace('\\', "/"));
    if Path::new(&name).is_relative() && files.exists(&given) {
        return given;
    }
    let parts: Vec<&str> = name
        .split('/')
        .filter(|part| !["", "."].contains(part))
        .collect();
    let within = |folder: PathBuf, part: &&str| {
        let is_it = |path: &PathBuf| name_of(path).to_lowercase() == part.to_lowercase();
        let exact = Some(folder.join(part)).filter(|path| files.exists(path));
        exact.or_else(|| files.list(&folder).into_iter().find(is_it))
    };
    let file = parts.last().copied().unwrap_or_default();
    // The longest end of the path that is there is the likeliest.
    let tails =
        (parts.len().saturating_sub(MAX_FOLDERS)..parts.len()).map(|first| parts[first..].to_vec());
    let mut ways = tails.chain(TEXTURE_FOLDERS.map(|folder| vec![folder, file]));
    ways.find_map(|way| way.iter().try_fold(folder.to_owned(), within))
        .unwrap_or(given)
}

/// Reads a model that is embedded in the program.
pub(crate) fn built_in(glb: &[u8]) -> Model {
    Model::from_gltf(glb, |_| Err(String::new())).expect("built-in models are valid")
}

/// A model as one GLB file. One that already is such a file is copied byte for byte.
pub(crate) fn as_one_file(files: &dyn Files, path: &Path) -> Result<Vec<u8>, ContentError> {
    let (model, parts) = read_model_and_parts(files, path)?;
    for part in &parts {
        // A reader goes on without a texture, but a backup must not lose one that is there.
        if files.exists(part) {
            files.read(part)?;
        }
    }
    let bytes = files.read(path)?;
    let is_whole = parts.is_empty() && bytes.starts_with(b"glTF");
    Ok(if is_whole { bytes } else { model.to_glb() })
}
