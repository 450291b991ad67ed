//! `switchback piece`

use crate::output::{self, rounded};
use anyhow::{Result, bail};
use serde_json::{Value, json};
use std::path::{Path, PathBuf};
use switchback_content::authoring::{Edit, PieceChanges, add_piece_with};
use switchback_content::{Disk, built_in_pieces, list_pieces};
use switchback_model::glam::Vec3;
use switchback_track::Piece;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Make a piece of road from a model, and add it to a set. A model that the set has already keeps whatever is not given
    Add(Add),
    /// List the pieces of a set
    List {
        /// A set's folder, instead of the built-in set
        #[arg(long, value_name = "DIR")]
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
    /// The set's folder, which is made if it is missing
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
    let added = add_piece_with(&Disk, &args.model, &args.to, &changes)?;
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

fn list(folder: Option<&Path>, json: bool) -> Result<()> {
    let pieces = match folder {
        Some(folder) => list_pieces(&Disk, folder)?,
        None => built_in_pieces().pieces().to_vec(),
    };
    if json {
        return output::print(pieces.iter().map(|piece| to_json(piece)).collect::<Value>());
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
    }
    output::print(table)
}

fn to_json(piece: &Piece) -> Value {
    let fine = |value: f32| (f64::from(value) * 1e6).round() / 1e6 + 0.0;
    let [entry, exit] = piece.ends().map(|end| json!({ "position": end.position.to_array().map(fine), "forward": end.forward.to_array().map(fine) }));
    json!({
        "name": piece.name(), "weight": piece.weight(), "scale": fine(piece.scale()), "length": rounded(piece.length()),
        "cells": piece.cell_count(), "least_speed": rounded(piece.least_speed()), "one_way": piece.is_one_way(),
        "entry": entry, "exit": exit,
    })
}
