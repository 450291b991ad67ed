//! Adding a model to a set of pieces.

use super::PieceChanges;
use super::piece_list::{
    name_in_set, new_list, preview_path, read_list, set_scale as give_scale, write_row,
};
use super::piece_width::{WIDTH_RATIOS, rounded, usual_width, width_at};
use crate::assets::models::read_model;
use crate::assets::pieces::{LIST, List, VERSION, model_path};
use crate::storage::Change;
use crate::{ContentError, Files};
use std::collections::BTreeSet;
use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use switchback_model::glam::Vec3;
use switchback_model::{Color, Model, Part};
use switchback_sim::{CarSpec, Heat, Race, Rival, RivalSpec};
use switchback_track::text::Document;
use switchback_track::{Piece, PieceError, PieceOptions, Road};

/// A piece that has joined a set.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct AddedPiece {
    /// The piece.
    pub piece: Piece,
    /// The file of the piece's picture.
    pub preview: PathBuf,
    /// Whatever was left out or decided on the way.
    pub warnings: Vec<String>,
}

/// Something that was left out or decided in making a piece. It prints in English.
#[derive(Clone, Debug, PartialEq)]
pub enum PieceWarning {
    /// The model's reader left something out, and says what.
    Model(String),
    /// A rival could not drive the piece backwards, so it is marked one-way.
    MadeOneWay,
    /// An end is not level, so the piece is laid only where the set has ends that match.
    TiltedEnd {
        /// The angle of the steeper end from the level.
        degrees: f32,
    },
    /// The road could as well have ended elsewhere.
    UncertainEnds {
        /// The middle of each such place, in the model's units.
        others: Vec<Vec3>,
    },
    /// At the scale that it would have had, it is far wider or narrower than the set's other pieces.
    Width {
        /// Its width at that scale, in metres.
        width: f32,
        /// The width of the others.
        set_width: f32,
        /// Whether it was given a scale that makes it as wide as they are.
        is_refitted: bool,
    },
    /// The piece has a scale of its own.
    OwnScale {
        /// The set's metres for each unit of a model.
        set_scale: f32,
    },
}

impl fmt::Display for PieceWarning {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Model(warning) => write!(f, "{warning}"),
            Self::MadeOneWay => write!(
                f,
                "a rival could not drive it backwards, so it is marked one-way"
            ),
            Self::TiltedEnd { degrees } => write!(
                f,
                "an end is tilted by {degrees:.0}°, so it is laid only where the set has ends that match"
            ),
            Self::UncertainEnds { others } => write!(
                f,
                "its ends are uncertain: the road could also end at {}, which its picture shows in orange; to choose, mark its `entry` and `exit`",
                listed(others)
            ),
            Self::Width {
                width,
                set_width,
                is_refitted: true,
            } => write!(
                f,
                "at the set's scale its width would be {width:.0} m, against {set_width:.0} m for the set's other pieces, so it was scaled to match them; to choose, give its scale"
            ),
            Self::Width {
                width, set_width, ..
            } => write!(
                f,
                "its width is {width:.0} m, against {set_width:.0} m for the set's other pieces; check its scale"
            ),
            Self::OwnScale { set_scale } => write!(
                f,
                "the set's scale is {set_scale}, so this piece has a scale of its own"
            ),
        }
    }
}

/// The corners of a model and their materials, which stay the same however its faces are cut into
/// triangles and its file is laid out.
fn essence(model: &Model) -> BTreeSet<([i32; 3], [u8; 3], Option<u32>)> {
    let mut corners = BTreeSet::new();
    for (Part { mesh, material }, place) in model.parts() {
        let texture = material
            .texture
            .as_ref()
            .map(|own| crc32fast::hash(own.rgba()));
        corners.extend(mesh.triangles().flatten().map(|vertex| {
            let position = (place.transform_point3(vertex.position) * 1e4).round();
            let color = Color(material.color.0 * vertex.color.0).to_srgb();
            (position.as_ivec3().to_array(), color, texture)
        }));
    }
    corners
}

/// Points as `--entry` takes them.
fn listed(points: &[Vec3]) -> String {
    let number = |value: f32| ((f64::from(value) * 1e3).round() / 1e3 + 0.0).to_string();
    let point = |point: &Vec3| point.to_array().map(number).join(",");
    points.iter().map(point).collect::<Vec<_>>().join(" and ")
}

/// Makes a piece of a model, test-drives it, and copies it into a set's folder, which is made if it
/// is missing. If this fails, the set is unchanged.
///
/// A model that the set already has takes the weight of `options`, and any other option that is
/// set. It keeps the rest, which [`add_piece_with`] can clear.
pub fn add_piece(
    files: &dyn Files,
    path: &Path,
    folder: &Path,
    options: &PieceOptions,
) -> Result<AddedPiece, ContentError> {
    add_piece_with(files, path, folder, &options.into())
}

/// Does what [`add_piece`] does, and is told which of the piece's options to set, keep or clear.
pub fn add_piece_with(
    files: &dyn Files,
    path: &Path,
    folder: &Path,
    changes: &PieceChanges,
) -> Result<AddedPiece, ContentError> {
    let _lock = files.lock(folder)?;
    let new = NewPiece::new(files, path, folder, changes)?;
    let name = new.piece.name();
    let preview = preview_path(folder, name);
    let write = |path, bytes| Change {
        path,
        bytes: Some(bytes),
    };
    let mut writes = Vec::new();
    if let Some(glb) = new.glb {
        writes.push(write(model_path(folder, name), glb));
    }
    writes.push(write(preview.clone(), new.piece.to_svg().into_bytes()));
    // The list goes last, so that it never names a model that is not there.
    writes.push(write(folder.join(LIST), new.list.into_bytes()));
    files.apply(&writes)?;
    Ok(AddedPiece {
        piece: new.piece,
        preview,
        warnings: new.warnings.iter().map(ToString::to_string).collect(),
    })
}

/// What [`add_piece_with`] would add to a set.
#[derive(Clone, Debug)]
pub struct NewPiece {
    /// The piece, with the weight and the one-way flag that it would have.
    pub piece: Piece,
    /// Whatever would be left out or decided.
    pub warnings: Vec<PieceWarning>,
    /// The model to store, unless the set has it already.
    glb: Option<Vec<u8>>,
    list: String,
}

impl NewPiece {
    /// Does all that [`add_piece_with`] does, but writes nothing.
    pub fn new(
        files: &dyn Files,
        path: &Path,
        folder: &Path,
        changes: &PieceChanges,
    ) -> Result<Self, ContentError> {
        let list_path = folder.join(LIST);
        let known = files
            .exists(&list_path)
            .then(|| read_list(files, &list_path))
            .transpose()?;
        let (list, text) = known.unzip();
        let set_scale = list.as_ref().and_then(|list| list.scale);
        let rows = list.map(|list| list.piece).unwrap_or_default();

        let model = read_model(files, path)?;
        let (source, glb) = (files.read(path)?, model.to_glb());
        let names: Vec<&str> = rows.iter().map(|row| &*row.name).collect();
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let name = name_in_set(files, folder, &names, &stem, |stored| {
            let stored_model = || Model::from_gltf(stored, |_| Err(String::new()));
            stored == source || stored_model().is_ok_and(|own| essence(&own) == essence(&model))
        });
        let row = names.iter().position(|listed| *listed == name);

        let stored = row.map(|row| rows[row].options()).unwrap_or_default();
        let mut options = changes.applied_to(stored);
        let is_scale_given = options.scale.is_some();
        options.scale = options.scale.or(set_scale);
        let mut doubt = None;
        if let Some(set_width) = usual_width(files, folder, &rows, set_scale, &name)
            && let Some(width) = width_at(&model, &options)
                .filter(|width| !WIDTH_RATIOS.contains(&(width / set_width)))
        {
            let is_refitted = !is_scale_given;
            if is_refitted {
                options.scale = options
                    .scale
                    .map(|scale| rounded(scale * set_width / width));
            }
            doubt = Some(PieceWarning::Width {
                width,
                set_width,
                is_refitted,
            });
        }
        let (piece, mut warnings) = proven_piece(&name, &model, &mut options)
            .map_err(|cause| ContentError::file(path, cause))?;
        let other_scale = set_scale.filter(|&scale| scale != piece.scale());
        warnings.splice(..0, doubt);
        if let Some(set_scale) = other_scale {
            warnings.push(PieceWarning::OwnScale { set_scale });
        }

        let mut text = text.unwrap_or_else(new_list);
        if set_scale.is_none() {
            give_scale(&mut text, piece.scale());
        }
        write_row(&mut text, row, &piece, &options, other_scale.is_some()).ok_or_else(|| {
            ContentError::file(
                &list_path,
                "write each piece as a [[piece]] table, so that one can be added",
            )
        })?;
        let text = text.to_string();
        Document::new(text.as_bytes(), VERSION)
            .and_then(|document| List::read(&document))
            .map_err(|error| ContentError::file(&list_path, error))?;

        Ok(Self {
            piece,
            warnings,
            glb: (!files.exists(&model_path(folder, &name))).then_some(glb),
            list: text,
        })
    }
}

/// Makes a piece and has a rival drive it each way. If only one way works, `options` say so after.
fn proven_piece(
    name: &str,
    model: &Model,
    options: &mut PieceOptions,
) -> Result<(Piece, Vec<PieceWarning>), String> {
    let make = |options: &PieceOptions| {
        Piece::from_model(name, model.clone(), options).map_err(|error| match error {
            PieceError::Ends(3..) => {
                format!(
                    "{error}. Its ends are at {}",
                    listed(&Piece::possible_ends(model))
                )
            }
            error => error.to_string(),
        })
    };
    let mut warnings: Vec<_> = model.notes().map(PieceWarning::Model).collect();
    let mut piece = make(options)?;
    let drives: Vec<bool> = piece.test_roads().into_iter().map(is_drivable).collect();
    match drives[..] {
        [true, false] => {
            warnings.push(PieceWarning::MadeOneWay);
            options.one_way = true;
            piece = make(options)?;
        }
        [false, ..] => {
            return Err("in a test drive, a rival could not get from the entry to the exit; try a larger scale, or mark its `entry` and `exit`".into());
        }
        _ => {}
    }

    let others: Vec<Vec3> = piece.other_ends().map(|end| end / piece.scale()).collect();
    if !others.is_empty() {
        warnings.push(PieceWarning::UncertainEnds { others });
    }
    let [entry, exit] = [0.0, piece.road().length()].map(|end| piece.road().at(end).up.y);
    let cosine = entry.min(exit);
    if cosine < Piece::MIN_JOIN_COSINE {
        let degrees = libm::acosf(cosine).to_degrees();
        warnings.push(PieceWarning::TiltedEnd { degrees });
    }
    Ok((piece, warnings))
}

fn is_drivable(road: Road) -> bool {
    let Ok(race) = Race::new(Arc::new(road), vec![Arc::new(CarSpec::default())], 1) else {
        return false;
    };
    let mut heat = Heat::new(race, vec![Box::new(Rival::new(RivalSpec::default(), 0))]);
    while !heat.race().is_over() && heat.race().cars()[0].rescues() == 0 {
        heat.step(&[]);
    }
    heat.race().cars()[0].finish_time().is_some()
}
