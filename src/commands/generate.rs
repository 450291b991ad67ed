//! `switchback generate`

use crate::commands::options::{Revision, SET, piece_set, seed};
use crate::output::guard::{Inputs, Kind, Output};
use crate::output::{self, rounded};
use anyhow::Result;
use serde_json::{Value, json};
use std::path::PathBuf;
use switchback_content::scenery::{Theme, add_fixtures};
use switchback_content::{Disk, Files};
use switchback_model::glam::Mat4;
use switchback_model::{Model, Part};
use switchback_sim::{Goal, RoadStreamer};
use switchback_track::{Generator, MeshOptions, PlacedPiece, Region, Road, Shortcuts};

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
    /// Lay the whole road of a Sprint of these metres, in place of a count of pieces
    #[arg(
        long,
        value_name = "M",
        conflicts_with = "count",
        allow_negative_numbers = true
    )]
    length: Option<f64>,
    #[command(flatten)]
    revision: Revision,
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
    let set = piece_set(&inputs, args.pieces.as_deref(), &args.revision)?;
    inputs.allow(&[Output::new("--out", args.out.as_deref(), Kind::Export)])?;
    let mut generator = Generator::new(set, args.seed, Region::Growing);
    let fresh = generator.clone();
    let finish = args.length.map(|length| RoadStreamer::START_LINE + length);
    let count = match finish {
        Some(finish) => {
            let (least, most) = Goal::LENGTHS.into_inner();
            anyhow::ensure!(
                args.length
                    .is_some_and(|length| Goal::LENGTHS.contains(&length)),
                "--length must be from {least} to {most} m"
            );
            let mut ahead = fresh.clone();
            (0..)
                .take_while(|_| ahead.take().start() < finish + RoadStreamer::RUN_OFF)
                .count() as u32
        }
        None => args.count,
    };
    let bar = output::progress("laying", count.into())?;
    let (mut road, mut triangles) = (Vec::new(), 0);
    for index in bar.wrap_iter(0..count) {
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
    let whole = joined(&road, fresh, finish);

    if let Some(out) = &args.out {
        let bytes = if format == Some("svg") {
            PlacedPiece::to_svg_with(&road, Some(&whole)).into_bytes()
        } else {
            model(&road, &whole).to_glb()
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
            json!({ "backtracks": generator.backtracks(), "threaded_loops": whole.threaded_loops(), "shortcuts": whole.forks().len(), "hazards": whole.hazards().len(), "pieces": road.iter().map(piece).collect::<Value>() }),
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

/// The road of some pieces, with the shortcuts that a Sprint to a finish line would have. With no
/// finish, that is as far as they go.
fn joined(pieces: &[PlacedPiece], fresh: Generator, finish: Option<f64>) -> Road {
    let mut road = Road::from_piece(&pieces[0]);
    for laid in &pieces[1..] {
        road.extend(laid);
    }
    let finish = finish.unwrap_or(road.end() - RoadStreamer::RUN_OFF);
    let mut shortcuts = Shortcuts::find(fresh, [RoadStreamer::START_LINE, finish]);
    while shortcuts.open(&mut road, true).is_some() {}
    road
}

/// A node for each piece, shortcut and hazard.
fn model(road: &[PlacedPiece], whole: &Road) -> Model {
    let mut model = Model::default();
    for laid in road {
        if whole.forks().iter().any(|fork| laid.is_opened_by(fork)) {
            model.add_node(laid.piece().name(), Mat4::IDENTITY, laid.parts(whole));
            continue;
        }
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
    for (index, fork) in whole.forks().iter().enumerate() {
        model.add(
            &format!("shortcut-{}", index + 1),
            fork.mesh(&MeshOptions::default()),
        );
    }
    add_fixtures(&mut model, whole, &Theme::alpine());
    model
}
