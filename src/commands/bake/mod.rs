//! `switchback bake`

mod gathering;

use crate::output;
use crate::output::guard::{Inputs, Kind};
use anyhow::{Context, Result, ensure};
use gathering::Gathering;
use serde_json::{Value, json};
use std::path::PathBuf;
use switchback_content::{Disk, Files, read_model};
use switchback_model::{AtlasOptions, Cost, Material, Model, atlas};

#[derive(clap::Args)]
pub struct Args {
    /// .glb, .gltf, .vrm or .obj files. Several are stood side by side, and each keeps its own clips
    #[arg(required = true, value_name = "MODEL")]
    models: Vec<PathBuf>,
    /// The file to write
    #[arg(long, value_name = "FILE.glb")]
    out: PathBuf,
    /// Scale textures down until none has a longer side, and the atlas is one texture
    #[arg(long, value_name = "PIXELS", value_parser = clap::value_parser!(u32).range(16..=16384))]
    max_size: Option<u32>,
    /// Leave textures with a longer side out of the atlas
    #[arg(long, value_name = "PIXELS", default_value_t = AtlasOptions::default().max_texture)]
    max_texture: u32,
    /// Split a mesh that would have more joints
    #[arg(long, value_name = "N", default_value_t = Model::JOINTS_IN_A_DRAW as u16, value_parser = clap::value_parser!(u16).range(12..))]
    max_joints: u16,
    /// A material that keeps its own maps. It can be given many times
    #[arg(long, value_name = "MATERIAL")]
    keep: Vec<String>,
    /// Leave several models where their files put them
    #[arg(long)]
    in_place: bool,
    /// Go on without what cannot be kept, rather than refuse; and merge materials that differ only in extensions
    #[arg(long)]
    lossy: bool,
    /// Print JSON instead of a table
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<()> {
    output::format(&args.out, &["glb"])?;
    let inputs = Inputs::default();
    let bar = output::progress("baking", args.models.len() as u64 + 3)?;
    inputs.allow_out(&args.out, Kind::Model).or_else(|fault| {
        // That the output is one of the models is the better reason, and shows once they are read.
        ensure!(args.out.exists(), fault);
        Ok(())
    })?;
    let (mut gathering, mut notes) = (Gathering::default(), Vec::new());
    for path in bar.wrap_iter(args.models.iter()) {
        let (mut model, name) = (read_model(&inputs, path)?, path.display());
        let harmful = model
            .omissions
            .iter()
            .filter(|omission| !omission.is_harmless);
        let lost: Vec<String> = harmful
            .map(|omission| format!("{} cannot be kept", omission.what))
            .chain(model.warnings.clone())
            .collect();
        ensure!(
            args.lossy || lost.is_empty(),
            "{name}: {}; mend the model, or add --lossy to bake it without",
            lost.join("; ")
        );
        let harmless = model
            .omissions
            .iter()
            .filter(|omission| omission.is_harmless)
            .map(ToString::to_string);
        notes.extend(
            lost.into_iter()
                .chain(harmless)
                .map(|note| format!("{name}: {note}")),
        );
        gathering
            .admit(&mut model, &args)
            .with_context(|| name.to_string())?;
        gathering.add(model, path, &args);
    }
    inputs.allow_out(&args.out, Kind::Model)?;
    let mut model = gathering.all;
    drop(gathering.pool);
    let mut before = model.cost();
    (before.textures, before.pixels) = (gathering.textures, gathering.pixels);
    for name in &args.keep {
        let mut named = materials(&mut model)
            .filter(|material| material.name == *name)
            .peekable();
        ensure!(
            named.peek().is_some(),
            "--keep {name}: no material has that name"
        );
        for material in named {
            material.keeps_maps = true;
        }
    }

    let mut options = AtlasOptions::default();
    (options.max_size, options.max_texture) = (args.max_size, args.max_texture);
    options.evens_extensions = args.lossy;
    let one_sided = |model: &mut Model| {
        materials(model)
            .filter(|material| !material.is_double_sided)
            .count()
    };
    let were_one_sided = one_sided(&mut model);
    let mut left_out = atlas(std::slice::from_mut(&mut model), &options);
    if one_sided(&mut model) < were_one_sided {
        notes.push("some materials show both sides of their faces, so the whole atlas does; --keep spares one".into());
    }
    bar.inc(1);
    left_out.extend(
        model
            .combine(args.max_joints.into())
            .with_context(|| args.out.display().to_string())?,
    );
    bar.inc(1);
    Disk.write(&args.out, &model.to_glb())?;
    bar.finish_and_clear();

    let after = model.cost();
    if before.pixels > 0 && 2 * after.pixels > 3 * before.pixels {
        notes.push(format!(
            "the textures have {:.1} times the pixels, for the padding that keeps tiles from bleeding and the tiles of flat colours; --max-size shrinks them",
            after.pixels as f64 / before.pixels as f64
        ));
    }
    for note in &notes {
        output::note(format_args!("note: {note}"));
    }
    if args.json {
        let left_out: Vec<Value> = left_out
            .iter()
            .map(|own| json!({ "name": own.name, "reason": own.to_string() }))
            .collect();
        return output::print(
            json!({ "before": to_json(before), "after": to_json(after), "left_out": left_out, "notes": notes }),
        );
    }
    let row = |name: &str, cost: Cost| {
        format!(
            "{name:<8}{:>6}{:>10}{:>11}{:>11}{:>8}",
            cost.draws, cost.textures, cost.pixels, cost.triangles, cost.joints
        )
    };
    let table = [
        "         draws  textures     pixels  triangles  joints".into(),
        row("before", before),
        row("after", after),
    ];
    let lines = table
        .into_iter()
        .chain(left_out.iter().map(ToString::to_string))
        .chain([format!("Wrote {}.", args.out.display())]);
    output::print(lines.collect::<Vec<_>>().join("\n"))
}

fn materials(model: &mut Model) -> impl Iterator<Item = &mut Material> {
    model
        .nodes
        .iter_mut()
        .flat_map(|node| &mut node.parts)
        .map(|part| &mut part.material)
}

fn to_json(cost: Cost) -> Value {
    json!({ "draws": cost.draws, "textures": cost.textures, "pixels": cost.pixels, "triangles": cost.triangles, "joints": cost.joints })
}
