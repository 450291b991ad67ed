//! A set of pieces: a folder of models, with a list that names them.

use crate::models::read_model;
use crate::{ContentError, Embedded, Files, embed, find};
use serde::Deserialize;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};
use switchback_model::Model;
use switchback_model::glam::Vec3;
use switchback_track::text::Document;
use switchback_track::{FileError, Piece, PieceOptions, PieceSet};

const MODELS: Embedded = embed!(
    "pieces",
    ".glb",
    [
        "straight",
        "long-straight",
        "open-straight",
        "boost",
        "tight-corner",
        "corner",
        "sweeper",
        "open-corner",
        "banked-turn",
        "hairpin",
        "banked-hairpin",
        "s-bend-left",
        "s-bend-right",
        "climb",
        "climb-left",
        "climb-right",
        "helix-left",
        "helix-right",
        "bumps",
        "narrows",
        "jump",
        "loop"
    ]
);
/// The list's name within a set's folder.
pub(crate) const LIST: &str = "pieces.toml";
pub(crate) const VERSION: u32 = 1;
/// The user's own folder of sets.
const FOLDER: &str = "pieces";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct List {
    #[serde(rename = "version")]
    _version: u32,
    pub scale: f32,
    #[serde(default)]
    pub piece: Vec<Row>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Row {
    pub name: String,
    weight: f64,
    #[serde(default)]
    one_way: bool,
    scale: Option<f32>,
    entry: Option<Vec<f32>>,
    exit: Option<Vec<f32>>,
}

impl List {
    pub fn read(document: &Document) -> Result<Self, FileError> {
        let list: Self = document.read()?;
        for (index, row) in list.piece.iter().enumerate() {
            let is_point = |end: &Option<Vec<f32>>| end.as_ref().is_none_or(|end| end.len() == 3);
            let (key, cause) = if index >= PieceSet::MAX_PIECES {
                (
                    "name",
                    format!("a set has at most {} pieces", PieceSet::MAX_PIECES),
                )
            } else if !is_plain(&row.name) {
                (
                    "name",
                    "a name is that of a .glb file in this folder, with no path or extension"
                        .into(),
                )
            } else if list.piece[..index]
                .iter()
                .any(|other| other.name == row.name)
            {
                (
                    "name",
                    "this piece is listed twice; keep one, and give it both weights".into(),
                )
            } else if !Piece::WEIGHTS.contains(&row.weight) {
                ("weight", "a weight must be above zero, from 0.000001 to 1000000; to leave a piece out, delete its table".into())
            } else if !is_point(&row.entry) || !is_point(&row.exit) {
                (
                    if is_point(&row.entry) {
                        "exit"
                    } else {
                        "entry"
                    },
                    "write this as [x, y, z]".into(),
                )
            } else {
                continue;
            };
            return Err(document.fault(&format!("piece.{index}.{key}"), cause));
        }
        Ok(list)
    }
}

/// Whether a name stays within its folder, and is safe to show.
pub(crate) fn is_plain(name: &str) -> bool {
    (1..=200).contains(&name.len())
        && !name.contains(|c: char| c.is_control() || "/\\:".contains(c))
}

fn parse(
    bytes: &[u8],
    model: impl Fn(&str) -> Result<Model, String>,
) -> Result<Vec<Arc<Piece>>, FileError> {
    let document = Document::new(bytes, VERSION)?;
    let list = List::read(&document)?;
    let piece = |(index, row): (usize, &Row)| {
        let mut options = PieceOptions::default();
        (options.weight, options.one_way, options.scale) =
            (row.weight, row.one_way, row.scale.or(Some(list.scale)));
        [options.entry, options.exit] =
            [&row.entry, &row.exit].map(|end| end.as_deref().map(Vec3::from_slice));
        let piece = model(&row.name).and_then(|model| {
            Piece::from_model(&row.name, model, &options).map_err(|error| error.to_string())
        });
        piece
            .map(Arc::new)
            .map_err(|cause| document.fault(&format!("piece.{index}.name"), cause))
    };
    list.piece.iter().enumerate().map(piece).collect()
}

/// The built-in set.
pub fn built_in_pieces() -> Arc<PieceSet> {
    static SET: LazyLock<Arc<PieceSet>> = LazyLock::new(|| {
        let model = |name: &str| {
            Model::from_gltf(find(MODELS, name).unwrap_or_default(), |_| {
                Err(String::new())
            })
            .map_err(|error| error.to_string())
        };
        let pieces = parse(include_bytes!("../assets/pieces/pieces.toml"), model)
            .expect("built-in pieces are valid");
        Arc::new(PieceSet::new(pieces).expect("built-in pieces make a road"))
    });
    SET.clone()
}

/// The pieces in a set's folder, whether or not they can yet make a road.
pub fn list_pieces(files: &dyn Files, folder: &Path) -> Result<Vec<Arc<Piece>>, ContentError> {
    let (path, model) = (folder.join(LIST), |name: &str| {
        read_model(files, &model_path(folder, name)).map_err(|error| error.to_string())
    });
    if !files.exists(&path) {
        return Err(ContentError::file(
            folder,
            format!(
                "this is not a set of pieces, since it has no {LIST}; make one with `switchback piece add`"
            ),
        ));
    }
    parse(&files.read(&path)?, model).map_err(|error| ContentError::file(&path, error))
}

/// The set in a folder.
pub fn load_pieces(files: &dyn Files, folder: &Path) -> Result<Arc<PieceSet>, ContentError> {
    let set = PieceSet::new(list_pieces(files, folder)?);
    Ok(Arc::new(set.map_err(|error| {
        ContentError::file(&folder.join(LIST), error)
    })?))
}

/// The folders of the user's own sets.
pub fn saved_piece_sets(files: &dyn Files) -> Vec<PathBuf> {
    files
        .saved(FOLDER)
        .into_iter()
        .filter(|folder| files.exists(&folder.join(LIST)))
        .collect()
}

pub(crate) fn model_path(folder: &Path, name: &str) -> PathBuf {
    folder.join(format!("{name}.glb"))
}
