//! `switchback generate`

use crate::commands::options::{SET, piece_set, seed};
use crate::output::guard::{Inputs, Kind, Output};
use crate::output::{self, rounded};
use anyhow::Result;
use serde_json::{Value, json};
use std::path::PathBuf;
use switchback_content::{Disk, Files};
use switchback_model::{Model, Part};
use switchback_track::{Generator, PlacedPiece, Region};

/// The most triangles in an exported road.
const MAX_TRIANGLES: usize = 5_000_000;

#[derive(clap::Args)]
pub struct Args {
    /// The same seed gives the same road, which is that of a Sprint
    #[arg(long, value_name = "N", default_value = "0", value_parser = seed)]
    seed: u64,
    /// How many pieces to lay
    #[arg(
        long,
        value_name = "N",
        default_value_t = 50,
        allow_negative_numbers = true
    )]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=20_000))]
    count: u32,
    #[arg(long, value_name = "SET", help = SET)]
    pieces: Option<PathBuf>,
    /// Write the road as a model or a picture
    #[arg(long, value_name = "FILE.glb|.svg")]
    out: Option<PathBuf>,
    /// Print JSON, with each piece's centre line
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<()> {
    let format = args
        .out
        .as_deref()
        .map(|out| output::format(out, &["glb", "svg"]))
        .transpose()?;
    let inputs = Inputs::default();
    let set = piece_set(&inputs, args.pieces.as_deref())?;
    inputs.allow(&[Output::new("--out", args.out.as_deref(), Kind::Export)])?;
    let mut generator = Generator::new(set, args.seed, Region::Growing);
    let bar = output::progress("laying", args.count.into())?;
    let (mut road, mut triangles) = (Vec::new(), 0);
    for index in bar.wrap_iter(0..args.count) {
        let laid = generator.take();
        if format == Some("glb") {
            let parts = laid
                .piece()
                .model()
                .nodes
                .iter()
                .flat_map(|node| &node.parts);
            triangles += parts.map(|part| part.mesh.triangle_count()).sum::<usize>();
            anyhow::ensure!(
                triangles <= MAX_TRIANGLES,
                "the road has over {MAX_TRIANGLES} triangles; lower --count to {index}"
            );
        }
        road.push(laid);
    }
    bar.finish_and_clear();

    if let Some(out) = &args.out {
        let bytes = if format == Some("svg") {
            PlacedPiece::to_svg(&road).into_bytes()
        } else {
            model(&road).to_glb()
        };
        Disk.write(out, &bytes)?;
    }
    if args.json {
        let piece = |laid: &PlacedPiece| {
            json!({
                "name": laid.piece().name(), "reversed": laid.is_reversed(), "picked": laid.was_picked(),
                "path": laid.path().map(|point| point.to_array().map(rounded)).collect::<Vec<_>>(),
            })
        };
        return output::print(
            json!({ "backtracks": generator.backtracks(), "pieces": road.iter().map(piece).collect::<Value>() }),
        );
    }
    let (length, wrote) = (
        road.last().map_or(0.0, PlacedPiece::end),
        args.out.map(|out| format!(" Wrote {}.", out.display())),
    );
    output::print(format_args!(
        "Laid {} pieces, {length} m of road. Backtracks: {}.{}",
        road.len(),
        generator.backtracks(),
        wrote.unwrap_or_default()
    ))
}

/// A node for each piece.
fn model(road: &[PlacedPiece]) -> Model {
    let mut model = Model::default();
    for laid in road {
        let parts: Vec<_> = laid
            .piece()
            .model()
            .parts()
            .map(|(part, place)| Part {
                mesh: part.mesh.transformed(place),
                material: part.material.clone(),
            })
            .collect();
        model.add_node(laid.piece().name(), laid.transform(), parts);
    }
    model
}
