//! The finale, and the crowd and the props that any scene can use.

use super::{Embedded, embed};
use crate::assets::models::built_in;
use crate::storage::folder_of;
use crate::{ContentError, Files};
use std::path::{Path, PathBuf};
use switchback_cinema::Scene;
use switchback_model::Model;
use switchback_track::FileError;

const OUTFITS: Embedded = embed!(
    "crowd",
    ".glb",
    [
        "zombie-01",
        "zombie-02",
        "zombie-03",
        "zombie-04",
        "zombie-05",
        "zombie-06",
        "zombie-07",
        "zombie-08",
        "zombie-09",
        "zombie-10",
        "zombie-11",
        "zombie-12",
        "zombie-13",
        "zombie-14",
        "zombie-15",
        "zombie-16",
        "zombie-17",
        "zombie-18",
        "zombie-19",
        "zombie-20"
    ]
);

/// The winner's drive through the crowd.
pub fn finale() -> Scene {
    Scene::from_toml(include_bytes!("../../assets/scenes/finale.toml"))
        .expect("the finale is valid")
}

/// The scene that `name` stands for: `finale`, one in the user's folder, or a scene file. It comes
/// with the folder that its paths start from. `None` if it is none of those, and so may be a track.
pub fn load_scene(files: &dyn Files, name: &str) -> Result<Option<(Scene, PathBuf)>, ContentError> {
    let saved = files
        .saved("scenes")
        .into_iter()
        .find(|path| path.ends_with(format!("{name}.toml")));
    let path = saved.as_deref().unwrap_or(Path::new(name));
    if name == "finale" {
        return Ok(Some((finale(), PathBuf::new())));
    } else if path
        .extension()
        .is_none_or(|own| !own.eq_ignore_ascii_case("toml"))
    {
        return Ok(None);
    }
    let bytes = files.read(path)?;
    let read = || Ok((Scene::from_toml(&bytes)?, folder_of(path).to_owned()));
    let scene = Scene::is_meant(&bytes).then(read).transpose();
    scene.map_err(|error: FileError| ContentError::file(path, error))
}

/// The twenty zombies, each of five textured, skinned meshes.
pub fn outfits() -> Vec<Model> {
    OUTFITS.iter().map(|outfit| built_in(outfit.1)).collect()
}

/// The built-in props, as a node for each of [`Prop::KINDS`](switchback_cinema::Prop::KINDS).
pub(crate) fn prop_kinds() -> Model {
    built_in(include_bytes!("../../assets/set/props.glb"))
}
