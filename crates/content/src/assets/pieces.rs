//! A set of pieces: a folder of models, with a list that names them.

use super::{Embedded, embed, find};
use crate::storage::names::name_of;
use crate::{ContentError, Files, Memory};
use serde::Deserialize;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};
use switchback_model::Model;
use switchback_model::glam::Vec3;
use switchback_track::text::Document;
use switchback_track::{
    Features, Figure, FileError, Generator, HazardKind, Piece, PieceOptions, PieceSet,
};

/// The site fetches these with this function, so they are read through it alone: see `xtask/src/web/split.rs`.
#[inline(never)]
fn built_in_models() -> Embedded {
    std::hint::black_box(embed!(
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
    ))
}

/// The list of each revision of the built-in set, from the first.
const REVISIONS: [&[u8]; Generator::VERSION as usize] = [
    include_bytes!("../../assets/pieces/revision-1.toml"),
    include_bytes!("../../assets/pieces/pieces.toml"),
];
/// What follows a piece's name in a figure, if it is laid from its exit.
const BACK: &str = ":back";
/// The list's name within a set's folder.
pub(crate) const LIST: &str = "pieces.toml";
pub(crate) const VERSION: u32 = 2;
/// The user's own folder of sets.
pub(crate) const FOLDER: &str = "pieces";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct List {
    #[serde(rename = "version")]
    _version: u32,
    /// Only a set that has no pieces yet may lack one.
    pub scale: Option<f32>,
    #[serde(default)]
    pub piece: Vec<Row>,
    #[serde(default)]
    pub figure: Vec<FigureRow>,
    #[serde(default)]
    hazards: Vec<HazardKind>,
    #[serde(default)]
    shortcuts: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct FigureRow {
    pieces: Vec<String>,
    weight: f64,
}

impl FigureRow {
    /// The name of each of its pieces, whichever way that is laid.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.pieces.iter().map(|name| name.trim_end_matches(BACK))
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Row {
    pub name: String,
    pub weight: f64,
    enabled: Option<bool>,
    #[serde(default)]
    one_way: bool,
    scale: Option<f32>,
    entry: Option<Vec<f32>>,
    exit: Option<Vec<f32>>,
}

impl Row {
    /// Whether roads are laid with the piece.
    pub fn is_enabled(&self) -> bool {
        self.enabled != Some(false)
    }

    /// The options that the row gives. A piece with no scale of its own takes its set's.
    pub fn options(&self) -> PieceOptions {
        let mut options = PieceOptions::default();
        options.weight = self.weight;
        options.one_way = self.one_way;
        options.scale = self.scale;
        options.entry = self.entry.as_deref().map(Vec3::from_slice);
        options.exit = self.exit.as_deref().map(Vec3::from_slice);
        options
    }
}

impl List {
    pub fn read(document: &Document) -> Result<Self, FileError> {
        let list: Self = document.read()?;
        if list.scale.is_none() && !list.piece.is_empty() {
            return Err(document.fault(
                "version",
                "missing key `scale`; give the metres for each unit of the models, as scale = 1",
            ));
        }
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
                ("weight", "a weight must be above zero, from 0.000001 to 1000000; to leave a piece out, give it `enabled = false`".into())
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
        let listed = Vec::from_iter(list.piece.iter().map(|row| &*row.name));
        for (index, row) in list.figure.iter().enumerate() {
            let (key, cause) =
                if index >= Figure::MAX || !(1..=Figure::MAX).contains(&row.pieces.len()) {
                    (
                        "pieces",
                        format!(
                            "a set has up to {0} figures, each of 1 to {0} pieces",
                            Figure::MAX
                        ),
                    )
                } else if !Piece::WEIGHTS.contains(&row.weight) {
                    ("weight", "a weight must be from 0.000001 to 1000000".into())
                } else if let Some(name) = row.names().find(|name| !listed.contains(name)) {
                    (
                        "pieces",
                        ContentError::unknown("piece", name, &listed, "").to_string(),
                    )
                } else {
                    continue;
                };
            return Err(document.fault(&format!("figure.{index}.{key}"), cause));
        }
        Ok(list)
    }

    fn features(&self) -> Features {
        let step = |name: &String| (name.trim_end_matches(BACK).to_owned(), name.ends_with(BACK));
        let figure =
            |row: &FigureRow| Figure::new(row.pieces.iter().map(step).collect(), row.weight);
        let mut features = Features::default();
        features.figures = self.figure.iter().map(figure).collect();
        (features.hazards, features.has_shortcuts) = (self.hazards.clone(), self.shortcuts);
        features
    }
}

/// Whether a name stays within its folder, and is safe to show.
pub(crate) fn is_plain(name: &str) -> bool {
    (1..=200).contains(&name.len())
        && !name.contains(|c: char| c.is_control() || "/\\:".contains(c))
}

/// The pieces of a list whose rows are wanted.
fn parse(
    bytes: &[u8],
    is_wanted: fn(&Row) -> bool,
    model: impl Fn(&str) -> Result<Model, String>,
) -> Result<Vec<Arc<Piece>>, FileError> {
    let document = Document::new(bytes, VERSION)?;
    let list = List::read(&document)?;
    let piece = |(index, row): (usize, &Row)| {
        let mut options = row.options();
        options.scale = options.scale.or(list.scale);
        let piece = model(&row.name).and_then(|model| {
            Piece::from_stored_model(&row.name, model, &options).map_err(|error| error.to_string())
        });
        piece
            .map(Arc::new)
            .map_err(|cause| document.fault(&format!("piece.{index}.name"), cause))
    };
    let rows = list.piece.iter().enumerate();
    rows.filter(|(_, row)| is_wanted(row)).map(piece).collect()
}

/// The features that a list gives, which must be sound.
fn features(bytes: &[u8]) -> Features {
    let list = Document::new(bytes, VERSION).and_then(|document| List::read(&document));
    list.map(|list| list.features()).unwrap_or_default()
}

/// The built-in set.
pub fn built_in_pieces() -> Arc<PieceSet> {
    built_in_revision(Generator::VERSION)
}

/// The built-in set as it was at a revision, from 1 to [`Generator::VERSION`]. Any other number gives
/// the nearest.
pub fn built_in_revision(revision: u32) -> Arc<PieceSet> {
    static SETS: [OnceLock<Arc<PieceSet>>; REVISIONS.len()] =
        [const { OnceLock::new() }; REVISIONS.len()];
    let index = (revision as usize).clamp(1, REVISIONS.len()) - 1;
    let read = || {
        let model = |name: &str| {
            Model::from_gltf(find(built_in_models(), name).unwrap_or_default(), |_| {
                Err(String::new())
            })
            .map_err(|error| error.to_string())
        };
        let pieces =
            parse(REVISIONS[index], Row::is_enabled, model).expect("built-in pieces are valid");
        let set = PieceSet::new(pieces).expect("built-in pieces make a road");
        Arc::new(set.with_features(features(REVISIONS[index])))
    };
    SETS[index].get_or_init(read).clone()
}

/// The bytes of each file that a set is made from, by its name in the set's folder.
pub(crate) type Sources = BTreeMap<String, Vec<u8>>;

/// A set of the user's own, with the files that it came from.
#[derive(Clone, Debug)]
pub struct SetFile {
    set: Arc<PieceSet>,
    name: String,
    sources: Arc<Sources>,
}

impl SetFile {
    /// The pieces.
    pub fn set(&self) -> &Arc<PieceSet> {
        &self.set
    }

    /// The name of the set's folder.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// A number that differs for sets that give different roads, and is never 0.
    pub fn mark(&self) -> u32 {
        let mut sum = crc32fast::Hasher::new();
        for piece in self.set.pieces() {
            let ends = piece
                .ends()
                .map(|end| end.position.to_array().map(f32::to_le_bytes).concat());
            sum.update(
                &[
                    &piece.weight().to_le_bytes()[..],
                    &[piece.is_one_way().into()],
                    &ends.concat(),
                ]
                .concat(),
            );
            sum.update(
                self.sources
                    .get(&format!("{}.glb", piece.name()))
                    .map_or(&[], Vec::as_slice),
            );
        }
        let features = self.set.features();
        for figure in &features.figures {
            sum.update(&figure.weight.to_le_bytes());
            for (name, is_reversed) in &figure.pieces {
                let index = self
                    .set
                    .pieces()
                    .iter()
                    .position(|piece| piece.name() == name);
                sum.update(
                    &index
                        .map_or(u32::MAX, |index| 2 * index as u32 + u32::from(*is_reversed))
                        .to_le_bytes(),
                );
            }
        }
        for kind in &features.hazards {
            sum.update(kind.name().as_bytes());
        }
        if features.has_shortcuts {
            sum.update(b"shortcuts");
        }
        sum.finalize().max(1)
    }

    /// Whether a folder holds this very set. Asking is much quicker than loading the set again.
    pub fn is_stored_in(&self, files: &dyn Files, folder: &Path) -> bool {
        let is_same = |(name, bytes): (&String, &Vec<u8>)| {
            files
                .read(&folder.join(name))
                .is_ok_and(|own| own == *bytes)
        };
        folder.ends_with(&self.name) && self.sources.iter().all(is_same)
    }

    pub(crate) fn sources(&self) -> &Sources {
        &self.sources
    }

    pub(crate) fn from_sources(name: &str, sources: Sources) -> Result<Self, ContentError> {
        let (memory, folder) = (Memory::default(), Path::new(name));
        for (file, bytes) in sources {
            memory.write(&folder.join(file), &bytes)?;
        }
        load_pieces(&memory, folder)
    }
}

/// The files of the built-in set.
pub(crate) fn built_in_sources() -> Sources {
    let models = built_in_models()
        .iter()
        .map(|(name, bytes)| (format!("{name}.glb"), bytes.to_vec()));
    models
        .chain([(LIST.to_owned(), REVISIONS[REVISIONS.len() - 1].to_vec())])
        .collect()
}

/// The folder of the set that `name` stands for: a folder, or the name of one of the user's own. It is
/// `None` for `built-in`.
pub fn find_set(files: &dyn Files, name: &Path) -> Result<Option<PathBuf>, ContentError> {
    let (word, own) = (name.to_string_lossy(), saved_piece_sets(files));
    let named =
        |is_it: &dyn Fn(String) -> bool| own.iter().find(|folder| is_it(name_of(folder))).cloned();
    let saved = named(&|own| own == word)
        .or_else(|| named(&|own| own.to_lowercase() == word.to_lowercase()));
    match saved {
        _ if files.exists(&name.join(LIST)) => Ok(Some(name.to_owned())),
        _ if name.ends_with(LIST) && files.exists(name) => {
            Ok(Some(crate::storage::folder_of(name).to_owned()))
        }
        Some(folder) => Ok(Some(folder)),
        None if word.to_lowercase().replace(['-', '_', ' '], "") == "builtin" => Ok(None),
        None => Err(not_a_set(name)),
    }
}

pub(crate) fn not_a_set(folder: &Path) -> ContentError {
    let cause = format!(
        "this is not a set of pieces, since it has no {LIST}; make one with `switchback piece new` or `switchback piece add`"
    );
    ContentError::file(folder, cause)
}

pub(crate) fn read_set(
    files: &dyn Files,
    folder: &Path,
    is_wanted: fn(&Row) -> bool,
) -> Result<(Vec<Arc<Piece>>, Sources), ContentError> {
    let path = folder.join(LIST);
    if !files.exists(&path) {
        return Err(not_a_set(folder));
    }
    let sources = RefCell::new(Sources::new());
    let read = |name: &str| {
        let bytes = files.read(&folder.join(name))?;
        sources.borrow_mut().insert(name.to_owned(), bytes.clone());
        Ok::<_, ContentError>(bytes)
    };
    let model = |name: &str| {
        let text = |name: &str| read(name).map_err(|error| error.to_string());
        Model::from_gltf(&text(&format!("{name}.glb"))?, text)
            .map_err(|error| ContentError::file(&model_path(folder, name), error).to_string())
    };
    let pieces =
        parse(&read(LIST)?, is_wanted, model).map_err(|error| ContentError::file(&path, error))?;
    Ok((pieces, sources.into_inner()))
}

/// The names in a set's list, or none if the folder has no list that can be read.
pub fn listed_piece_names(files: &dyn Files, folder: &Path) -> Vec<String> {
    let read = || {
        let bytes = files.read(&folder.join(LIST)).ok()?;
        List::read(&Document::new(&bytes, VERSION).ok()?).ok()
    };
    let rows = read().map(|list| list.piece).unwrap_or_default();
    rows.into_iter().map(|row| row.name).collect()
}

/// The pieces in a set's folder, in the order of its list, whether or not they are switched on or can
/// yet make a road.
pub fn list_pieces(files: &dyn Files, folder: &Path) -> Result<Vec<Arc<Piece>>, ContentError> {
    Ok(read_set(files, folder, |_| true)?.0)
}

/// The set in a folder.
pub fn load_pieces(files: &dyn Files, folder: &Path) -> Result<SetFile, ContentError> {
    let (pieces, sources) = read_set(files, folder, Row::is_enabled)?;
    let set =
        PieceSet::new(pieces).map_err(|error| ContentError::file(&folder.join(LIST), error))?;
    let name = folder.file_name().unwrap_or(folder.as_os_str());
    Ok(SetFile {
        set: Arc::new(
            set.with_features(
                sources
                    .get(LIST)
                    .map(|list| features(list))
                    .unwrap_or_default(),
            ),
        ),
        name: name.to_string_lossy().into(),
        sources: Arc::new(sources),
    })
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
