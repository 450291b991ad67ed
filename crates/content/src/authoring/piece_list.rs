//! Editing a set's list, and naming its pieces.

use crate::assets::pieces::{List, VERSION, model_path};
use crate::storage::toml::replace;
use crate::{ContentError, Files};
use std::path::{Path, PathBuf};
use switchback_track::text::{Document, source};
use switchback_track::{Piece, PieceOptions};
use toml_edit::{Array, ArrayOfTables, DocumentMut, Item, Table, value};

/// The most characters of a model's name that go into a piece's.
const LONGEST: usize = 48;

/// A list's values, and its text to edit with the comments kept.
pub(super) fn read_list(
    files: &dyn Files,
    path: &Path,
) -> Result<(List, DocumentMut), ContentError> {
    let bytes = files.read(path)?;
    let fault = |error| ContentError::file(path, error);
    let list = Document::new(&bytes, VERSION)
        .and_then(|document| List::read(&document))
        .map_err(fault)?;
    Ok((
        list,
        source(&bytes)
            .map_err(fault)?
            .parse()
            .map_err(|error| ContentError::file(path, error))?,
    ))
}

/// Where the picture of a piece is kept.
pub(super) fn preview_path(folder: &Path, name: &str) -> PathBuf {
    folder.join(format!("{name}.svg"))
}

/// A name as one that a file can have on every system, and that no system hides.
pub(super) fn safe_name(name: &str) -> String {
    let is_reserved = |c: char| c.is_control() || r#"<>:"/\|?*"#.contains(c);
    let name = name
        .trim_start_matches(['.', ' '])
        .replace(is_reserved, "-");
    let name: String = name.chars().take(LONGEST).collect();
    let name = name.trim_end_matches(['.', ' ']);
    // Windows takes a name for a device by what comes before its first dot.
    let (base, rest) = name.split_at(name.find('.').unwrap_or(name.len()));
    let word = base.trim_end().to_lowercase();
    let is_port = word.chars().count() == 4
        && (word.starts_with("com") || word.starts_with("lpt"))
        && word.ends_with(char::is_numeric);
    if name.is_empty() {
        "piece".to_owned()
    } else if is_port || ["con", "prn", "aux", "nul", "conin$", "conout$"].contains(&&*word) {
        format!("{}-piece{rest}", base.trim_end())
    } else {
        name.to_owned()
    }
}

/// Whether two names would be one file's on Windows or macOS, once they are made safe.
fn is_alike(a: &str, b: &str) -> bool {
    safe_name(a).to_lowercase() == safe_name(b).to_lowercase()
}

/// The name for a model in a set: that of its row if the set has it already, and otherwise its
/// own, with a number if that is taken. `is_same` says whether a stored file is this model.
pub(super) fn name_in_set(
    files: &dyn Files,
    folder: &Path,
    listed: &[&str],
    stem: &str,
    is_same: impl Fn(&[u8]) -> bool,
) -> String {
    let holds_model = |name: &str| {
        let stored = files.read(&model_path(folder, name));
        stored.is_ok_and(|bytes| is_same(&bytes))
    };
    let stem = safe_name(stem);
    let is_namesake = |row: &str| {
        let is_numbered =
            |(base, number): (&str, &str)| number.parse::<u32>().is_ok() && is_alike(base, &stem);
        is_alike(row, &stem) || row.rsplit_once('-').is_some_and(is_numbered)
    };
    if let Some(row) = listed
        .iter()
        .find(|row| is_namesake(row) && holds_model(row))
    {
        return (*row).to_owned();
    }
    let mut name = stem.clone();
    for number in 2.. {
        let has_files =
            files.exists(&model_path(folder, &name)) || files.exists(&preview_path(folder, &name));
        let is_taken = listed.iter().any(|row| is_alike(row, &name));
        // A row whose model has gone missing gets it back.
        let is_lost = listed.contains(&&*name) && !files.exists(&model_path(folder, &name));
        if is_lost || !is_taken && (!has_files || holds_model(&name)) {
            break;
        }
        name = format!("{stem}-{number}");
    }
    name
}

/// Going through text keeps 0.1 from becoming 0.10000000149.
fn plain(number: f32) -> f64 {
    number.to_string().parse().unwrap_or(f64::NAN)
}

/// The list of a set that has no pieces, and so no scale.
pub(super) fn new_list() -> DocumentMut {
    let text = "# A set of Switchback pieces. Each is the .glb file of its name in this folder.\n\
        # A piece is picked in proportion to its weight. `one_way = true` lays it only from its entry.\n\
        version = 1\n";
    text.parse().expect("this is TOML")
}

/// Gives a list that has no scale one.
pub(super) fn set_scale(list: &mut DocumentMut, scale: f32) {
    let scale = toml_edit::Value::from(plain(scale));
    list["scale"] = Item::Value(scale.decorated(" ", " # metres for each unit of the models"));
}

/// Changes a row of the list, or adds one. `None` if the list is not made of tables.
pub(super) fn write_row(
    list: &mut DocumentMut,
    row: Option<usize>,
    piece: &Piece,
    options: &PieceOptions,
    own_scale: bool,
) -> Option<()> {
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
            Some(new) => replace(&mut table[key], new),
            None => drop(table.remove(key)),
        }
    }
    Some(())
}
