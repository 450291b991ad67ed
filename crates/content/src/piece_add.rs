//! Adding a model to a set of pieces.

use crate::models::read_model;
use crate::pieces::{LIST, List, VERSION, model_path};
use crate::{ContentError, Files};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use switchback_sim::{CarSpec, Heat, Race, Rival, RivalSpec};
use switchback_track::text::{Document, decode};
use switchback_track::{Piece, PieceOptions, Road};
use toml_edit::{Array, ArrayOfTables, DocumentMut, Item, Table, value};

/// A piece that has joined a set.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct AddedPiece {
    /// The piece.
    pub piece: Piece,
    /// The picture of it that was saved.
    pub preview: PathBuf,
    /// Whatever was left out or decided on the way.
    pub warnings: Vec<String>,
}

/// Makes a piece of a model, test-drives it, and copies it into a set's folder, which is made if it
/// is missing. A model that the set already has gets the new options. If this fails, the set is
/// unchanged.
pub fn add_piece(
    files: &dyn Files,
    path: &Path,
    folder: &Path,
    options: &PieceOptions,
) -> Result<AddedPiece, ContentError> {
    let NewPiece {
        piece,
        warnings,
        glb,
        list,
    } = NewPiece::new(files, path, folder, options)?;
    // The list goes last, so that it never names a model that is not there.
    let preview = folder.join(format!("{}.svg", piece.name()));
    files.make_folder(folder)?;
    files.write(&model_path(folder, piece.name()), &glb)?;
    files.write(&preview, piece.to_svg().as_bytes())?;
    files.write(&folder.join(LIST), list.as_bytes())?;
    Ok(AddedPiece {
        piece,
        preview,
        warnings,
    })
}

/// What [`add_piece`] would add to a set.
#[derive(Clone, Debug)]
#[doc(hidden)]
pub struct NewPiece {
    /// The piece.
    pub piece: Piece,
    /// Whatever would be left out or decided.
    pub warnings: Vec<String>,
    glb: Vec<u8>,
    list: String,
}

impl NewPiece {
    /// Does all that [`add_piece`] does, but writes nothing.
    pub fn new(
        files: &dyn Files,
        path: &Path,
        folder: &Path,
        options: &PieceOptions,
    ) -> Result<Self, ContentError> {
        let list_path = folder.join(LIST);
        let known = files
            .exists(&list_path)
            .then(|| read_list(files, &list_path))
            .transpose()?;
        let set_scale = known.as_ref().map(|(list, _)| list.scale);
        let mut options = options.clone();
        options.scale = options.scale.or(set_scale);

        let model = read_model(files, path)?;
        let (glb, mut warnings) = (model.to_glb(), model.warnings.clone());
        let name = free_name(files, path, folder, &glb);
        let make = |options: &PieceOptions| {
            Piece::from_model(&name, model.clone(), options)
                .map_err(|error| ContentError::file(path, error))
        };
        let mut piece = make(&options)?;
        match piece
            .proving_roads()
            .into_iter()
            .map(is_drivable)
            .collect::<Vec<_>>()[..]
        {
            [true, false] => {
                warnings
                    .push("a rival could not drive it backwards, so it is marked one-way".into());
                options.one_way = true;
                piece = make(&options)?;
            }
            [false, ..] => {
                let cause = "in a test drive, a rival could not get from the entry to the exit; try a larger scale, or mark its `entry` and `exit`";
                return Err(ContentError::file(path, cause));
            }
            _ => {}
        }

        let tilt = [0.0, piece.road().length()]
            .map(|distance| piece.road().at(distance).up.y)
            .into_iter()
            .fold(1.0, f32::min);
        if tilt < Piece::KINK {
            warnings.push(format!(
                "an end is tilted by {:.0}°, so it is laid only where the set has ends that match",
                libm::acosf(tilt).to_degrees()
            ));
        }
        let own_scale = set_scale.is_some_and(|scale| scale != piece.scale());
        if own_scale {
            warnings.push(format!(
                "the set's scale is {}, so this piece has a scale of its own",
                set_scale.unwrap_or_default()
            ));
        }
        let (row, mut text) = match known {
            Some((list, text)) => (list.piece.iter().position(|row| row.name == name), text),
            None => (None, new_list(piece.scale())),
        };
        write_row(&mut text, row, &piece, &options, own_scale).ok_or_else(|| {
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
            glb,
            list: text,
        })
    }
}

fn read_list(files: &dyn Files, path: &Path) -> Result<(List, DocumentMut), ContentError> {
    let bytes = files.read(path)?;
    let fault = |error| ContentError::file(path, error);
    let list = Document::new(&bytes, VERSION)
        .and_then(|document| List::read(&document))
        .map_err(fault)?;
    Ok((
        list,
        decode(&bytes)
            .map_err(fault)?
            .parse()
            .map_err(|error| ContentError::file(path, error))?,
    ))
}

/// The model's own name, with a number if another file in the folder has that.
fn free_name(files: &dyn Files, path: &Path, folder: &Path, glb: &[u8]) -> String {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let stem: String = stem
        .chars()
        .take(48)
        .map(|c| {
            if c.is_control() || "\\:".contains(c) {
                '-'
            } else {
                c
            }
        })
        .collect();
    let mut names = (1..).map(|number| {
        if number == 1 {
            stem.clone()
        } else {
            format!("{stem}-{number}")
        }
    });
    let is_free = |name: &String| match files.read(&model_path(folder, name)) {
        Ok(bytes) => bytes == glb,
        Err(_) => {
            !files.exists(&model_path(folder, name))
                && !files.exists(&folder.join(format!("{name}.svg")))
        }
    };
    names.find(is_free).unwrap_or_default()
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

fn new_list(scale: f32) -> DocumentMut {
    let text = format!(
        "# A set of Switchback pieces. Each is the .glb file of its name in this folder.\n\
         # A piece is picked in proportion to its weight. `one_way = true` lays it only from its entry.\n\
         version = {VERSION}\nscale = {scale} # metres for each unit of the models\n"
    );
    text.parse().expect("this is TOML")
}

/// Changes a row of the list, or adds one. `None` if the list is not made of tables.
fn write_row(
    list: &mut DocumentMut,
    row: Option<usize>,
    piece: &Piece,
    options: &PieceOptions,
    own_scale: bool,
) -> Option<()> {
    // Going through text keeps 0.1 from becoming 0.10000000149.
    let plain = |number: f32| number.to_string().parse().unwrap_or(f64::NAN);
    let rows = list
        .entry("piece")
        .or_insert(Item::ArrayOfTables(ArrayOfTables::new()))
        .as_array_of_tables_mut()?;
    if row.is_none() {
        rows.push(Table::new());
    }
    let table = rows.get_mut(row.unwrap_or(rows.len() - 1))?;
    let point = |end: Option<switchback_model::glam::Vec3>| {
        end.map(|end| value(end.to_array().map(plain).into_iter().collect::<Array>()))
    };
    for (key, item) in [
        ("name", Some(value(piece.name()))),
        ("weight", Some(value(piece.weight()))),
        ("one_way", options.one_way.then(|| value(true))),
        ("scale", own_scale.then(|| value(plain(piece.scale())))),
        ("entry", point(options.entry)),
        ("exit", point(options.exit)),
    ] {
        match item.and_then(|item| item.into_value().ok()) {
            Some(new) => crate::car_edit::replace(&mut table[key], new),
            None => drop(table.remove(key)),
        }
    }
    Some(())
}
