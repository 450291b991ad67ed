//! `switchback piece`

use crate::commands::options::SET;
use crate::output::{self, counted, rounded};
use anyhow::{Context, Result, bail, ensure};
use serde_json::{Value, json};
use std::path::{Path, PathBuf};
use switchback_content::authoring::{
    Edit, PieceChanges, add_piece_with, change_piece, new_set, remove_piece, set_rows,
};
use switchback_content::{Disk, built_in_pieces, find_set, list_pieces, load_pieces};
use switchback_model::glam::Vec3;
use switchback_track::Piece;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Make a piece of road from a model, and add it to a set. A model that the set has already keeps whatever is not given
    Add(Add),
    /// Start a set: an empty one, or a copy of another
    New {
        /// The new set's folder, which is made if it is missing
        dir: PathBuf,
        #[arg(long, value_name = "SET", help = SET)]
        from: Option<PathBuf>,
        /// Print JSON instead of a sentence
        #[arg(long)]
        json: bool,
    },
    /// Reweigh a piece, or switch it off or on
    #[command(group = clap::ArgGroup::new("change").required(true).multiple(true))]
    Change {
        /// The piece's name
        name: String,
        /// A set's folder, or the name of one of your own sets
        #[arg(long = "in", value_name = "DIR")]
        set: PathBuf,
        /// How often it is picked, against the set's other pieces
        #[arg(
            long,
            value_name = "W",
            allow_negative_numbers = true,
            group = "change"
        )]
        weight: Option<f64>,
        /// Lay no road with it, but keep it in the set
        #[arg(long, group = "change")]
        off: bool,
        /// Lay roads with it again
        #[arg(long, group = "change", conflicts_with = "off")]
        on: bool,
        /// Print JSON instead of a sentence
        #[arg(long)]
        json: bool,
    },
    /// Take a piece out of a set. Its model moves to `removed` in the set's folder
    Remove {
        /// The piece's name
        name: String,
        /// A set's folder, or the name of one of your own sets
        #[arg(long, value_name = "DIR")]
        from: PathBuf,
        /// Print JSON instead of a sentence
        #[arg(long)]
        json: bool,
    },
    /// List the pieces of a set
    List {
        #[arg(long, value_name = "SET", help = SET)]
        pieces: Option<PathBuf>,
        /// Print JSON instead of a table
        #[arg(long)]
        json: bool,
    },
}

#[derive(clap::Args)]
pub struct Add {
    /// A .glb, .gltf, .vrm or .obj file
    model: PathBuf,
    /// The name of one of your own sets, or a set's folder, which is made if it is missing
    #[arg(long, value_name = "DIR")]
    to: PathBuf,
    /// How often it is picked, against the set's other pieces [default for a new piece: 1]
    #[arg(long, value_name = "W", allow_negative_numbers = true)]
    weight: Option<f64>,
    /// Metres for each unit of the model [default: the set's, or one that gives a usable width]
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    scale: Option<f32>,
    /// Never lay it from its exit
    #[arg(long)]
    one_way: bool,
    /// Lay it from either end, though it was one-way before
    #[arg(long, conflicts_with = "one_way")]
    two_way: bool,
    /// The middle of its entry, in the model's units
    #[arg(long, value_name = "X,Y,Z", allow_hyphen_values = true, value_parser = point)]
    entry: Option<Vec3>,
    /// The middle of its exit
    #[arg(long, value_name = "X,Y,Z", allow_hyphen_values = true, value_parser = point)]
    exit: Option<Vec3>,
    /// Forget what was given for these before
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    clear: Vec<Key>,
    /// Print JSON instead of a sentence
    #[arg(long)]
    json: bool,
}

/// An option that a piece can be without.
#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Key {
    Scale,
    Entry,
    Exit,
}

/// What to do with an option, given the value of its flag and whether `--clear` lists it.
fn edit<T>(flag: &str, given: Option<T>, is_cleared: bool) -> Result<Edit<T>> {
    match given {
        Some(_) if is_cleared => bail!("--{flag} is both given and cleared; choose one"),
        None if is_cleared => Ok(Edit::Clear),
        given => Ok(given.into()),
    }
}

fn point(text: &str) -> Result<Vec3, String> {
    let numbers: Option<Vec<f32>> = text
        .split(',')
        .map(|number| number.trim().parse().ok())
        .collect();
    let point = numbers
        .and_then(|numbers| numbers.try_into().ok())
        .map(Vec3::from_array);
    point.ok_or("give three numbers, as in 0,0,-2.5".to_owned())
}

pub fn run(command: Command) -> Result<()> {
    match command {
        Command::Add(args) => add(args),
        Command::List { pieces, json } => list(pieces.as_deref(), json),
        Command::New { dir, from, json } => {
            ensure!(
                !matches!(find_set(&Disk, &dir), Ok(None)),
                "that name stands for the built-in set; pick another"
            );
            new_set(&Disk, &dir, from.as_deref())?;
            report(&dir, format!("Made {}", dir.display()), json)
        }
        Command::Change {
            name,
            set,
            weight,
            off,
            on,
            json,
        } => {
            let (folder, (least, most)) = (own_folder(&set)?, Piece::WEIGHTS.into_inner());
            if let Some(weight) = weight {
                ensure!(
                    Piece::WEIGHTS.contains(&weight),
                    "--weight is {weight}; it must be from {least} to {most}. To lay no road with a piece, use --off"
                );
            }
            change_piece(&Disk, &folder, &name, weight, (on || off).then_some(on))?;
            report(&folder, format!("Changed {name}"), json)
        }
        Command::Remove { name, from, json } => {
            let folder = own_folder(&from)?;
            remove_piece(&Disk, &folder, &name)?;
            let bin = folder.join("removed");
            report(
                &folder,
                format!("Removed {name}, and put its model in {}", bin.display()),
                json,
            )
        }
    }
}

/// The folder of a set that is to be changed.
fn own_folder(name: &Path) -> Result<PathBuf> {
    find_set(&Disk, name)?.context(BUILT_IN)
}

const BUILT_IN: &str =
    "the built-in set cannot be changed; copy it with `switchback piece new DIR --from built-in`";

/// Says what has been done to a set, and warns if its pieces can no longer make a road.
fn report(folder: &Path, done: String, json: bool) -> Result<()> {
    let rows = set_rows(&Disk, folder)?;
    let (count, enabled) = (rows.len(), rows.iter().filter(|row| row.is_enabled).count());
    if count > 0
        && let Err(error) = load_pieces(&Disk, folder)
    {
        output::note(format_args!("warning: {error}"));
    }
    match (json, count - enabled) {
        (true, _) => output::print(json!({ "pieces": count, "enabled": enabled })),
        (false, 0) => output::print(format_args!(
            "{done}. The set has {}.",
            counted(count, "piece")
        )),
        (false, off) => output::print(format_args!(
            "{done}. The set has {}, with {off} switched off.",
            counted(count, "piece")
        )),
    }
}

fn add(args: Add) -> Result<()> {
    let clears = |key| args.clear.contains(&key);
    let mut changes = PieceChanges::default();
    changes.weight = args.weight;
    changes.one_way = (args.one_way || args.two_way).then_some(args.one_way);
    changes.scale = edit("scale", args.scale, clears(Key::Scale))?;
    changes.entry = edit("entry", args.entry, clears(Key::Entry))?;
    changes.exit = edit("exit", args.exit, clears(Key::Exit))?;
    let folder = find_set(&Disk, &args.to)
        .unwrap_or(Some(args.to))
        .context(BUILT_IN)?;
    let added = add_piece_with(&Disk, &args.model, &folder, &changes)?;
    for warning in &added.warnings {
        output::note(format_args!("warning: {}: {warning}", args.model.display()));
    }
    let piece = &added.piece;
    match args.json {
        true => output::print(to_json(piece)),
        false => output::print(format_args!(
            "Added {}: {:.0} m of road at a scale of {}. See {}",
            piece.name(),
            piece.length(),
            piece.scale(),
            added.preview.display()
        )),
    }
}

fn list(set: Option<&Path>, json: bool) -> Result<()> {
    let (pieces, rows) = match set.map(|name| find_set(&Disk, name)).transpose()?.flatten() {
        Some(folder) => (list_pieces(&Disk, &folder)?, set_rows(&Disk, &folder)?),
        None => (built_in_pieces().pieces().to_vec(), Vec::new()),
    };
    let is_off = |piece: &Piece| {
        rows.iter()
            .any(|row| row.name == piece.name() && !row.is_enabled)
    };
    if json {
        let row = |piece: &Piece| {
            let mut row = to_json(piece);
            row["enabled"] = (!is_off(piece)).into();
            row
        };
        return output::print(pieces.iter().map(|piece| row(piece)).collect::<Value>());
    }
    let width = pieces
        .iter()
        .map(|piece| piece.name().chars().count())
        .fold(4, usize::max);
    let mut table = format!("{:<width$}  weight  length", "name");
    for piece in pieces {
        table += &format!(
            "\n{:<width$}  {:>6}  {:>4.0} m",
            piece.name(),
            piece.weight(),
            piece.length()
        );
        if piece.least_speed() > 0.0 {
            table += &format!("  needs {:.0} m/s", piece.least_speed());
        }
        if piece.is_one_way() {
            table += "  one-way";
        }
        if is_off(&piece) {
            table += "  off";
        }
    }
    output::print(table)
}

fn to_json(piece: &Piece) -> Value {
    let fine = |value: f32| (f64::from(value) * 1e6).round() / 1e6 + 0.0;
    let [entry, exit] = piece.ends().map(|end| json!({ "position": end.position.to_array().map(fine), "forward": end.forward.to_array().map(fine) }));
    json!({
        "name": piece.name(), "enabled": true, "weight": piece.weight(), "scale": fine(piece.scale()), "length": rounded(piece.length()),
        "cells": piece.cell_count(), "least_speed": rounded(piece.least_speed()), "one_way": piece.is_one_way(),
        "entry": entry, "exit": exit,
    })
}
