//! Telling the files that were dropped on the window from those that only came with them.

use crate::i18n::names;
use std::path::{Path, PathBuf};
use switchback_content::authoring::named_files;
use switchback_content::storage::folder_of;
use switchback_content::{CarFile, Files, MODEL_EXTENSIONS};

/// The extensions of files that a model names, which come with it and are not opened themselves.
const PARTS: [&str; 8] = ["bin", "bmp", "jpeg", "jpg", "mtl", "png", "tga", "webp"];

/// A file's extension, in lower case.
pub fn extension(path: &Path) -> String {
    path.extension()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase()
}

pub fn is_model(path: &Path) -> bool {
    MODEL_EXTENSIONS.contains(&&*extension(path))
}

/// Leaves out the files that only came with another: a model's parts, a car's model, and whatever a
/// scene, a track or a rival names.
pub fn without_parts(files: &dyn Files, mut paths: Vec<PathBuf>) -> Vec<PathBuf> {
    let mut named = Vec::new();
    for path in paths.iter().filter(|path| extension(path) == "toml") {
        let mut own = named_files(
            files,
            &files.read(path).unwrap_or_default(),
            folder_of(path),
        );
        own.extend(
            CarFile::read(files, path)
                .ok()
                .and_then(|car| car.model_path()),
        );
        named.extend(
            own.iter()
                .map(|own| names::file(own))
                .filter(|name| *name != names::file(path)),
        );
    }
    let has_model = paths.iter().any(|path| is_model(path));
    paths.retain(|path| {
        let is_part = has_model && PARTS.contains(&&*extension(path));
        !is_part && !named.contains(&names::file(path))
    });
    paths
}
