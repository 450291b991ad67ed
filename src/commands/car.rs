//! `switchback car`

use crate::output::guard::{Inputs, Kind, Output};
use crate::output::{self, car_plot, rounded};
use anyhow::Result;
use serde_json::{Value, json};
use std::path::{Path, PathBuf};
use switchback_content::{Disk, Files, car_names, load_car, read_model, saved_cars};
use switchback_sim::Figures;

#[derive(clap::Subcommand)]
pub enum Command {
    /// List the built-in cars, and those in your data folder
    List {
        /// Print JSON instead of a table
        #[arg(long)]
        json: bool,
    },
    /// Write a commented car file to start from
    New {
        /// What players will see it called
        name: String,
        /// The car file to write
        #[arg(long, value_name = "FILE.toml")]
        out: PathBuf,
        /// The built-in car or car file whose numbers it starts with
        #[arg(long, value_name = "CAR", default_value = car_names()[0])]
        from: String,
        /// A .glb, .gltf, .vrm or .obj car, whose wheels, facing and scale are found for you
        #[arg(long)]
        model: Option<PathBuf>,
    },
    /// Measure a car by driving it in the simulation
    Test {
        /// A built-in car or a car file
        car: String,
        /// Draw its speed against time, and its curves
        #[arg(long, value_name = "FILE.svg")]
        plot: Option<PathBuf>,
        /// Print JSON instead of a table
        #[arg(long)]
        json: bool,
    },
}

pub fn run(command: Command) -> Result<()> {
    match command {
        Command::List { json } => list(json),
        Command::New {
            name,
            out,
            from,
            model,
        } => new(&name, &out, &from, model.as_deref()),
        Command::Test { car, plot, json } => test(&car, plot.as_deref(), json),
    }
}

fn list(json: bool) -> Result<()> {
    let (mut entries, mut lines) = (Vec::new(), Vec::new());
    let built_in = car_names().into_iter().map(|name| load_car(&Disk, name));
    for car in built_in.chain(saved_cars(&Disk)) {
        let Ok(car) = car.map_err(|error| output::note(format_args!("warning: {error}"))) else {
            continue;
        };
        let spec = car.spec();
        let stem = car.path().and_then(Path::file_stem);
        let name = stem.map_or(spec.name().to_lowercase(), |stem| {
            stem.to_string_lossy().into()
        });
        entries.push(json!({ "name": name, "title": spec.name(), "about": spec.about() }));
        lines.push(format!("{name:<9} {}", spec.about()));
    }
    match json {
        true => output::print(Value::Array(entries)),
        false => output::print(lines.join("\n")),
    }
}

fn new(name: &str, out: &Path, from: &str, model: Option<&Path>) -> Result<()> {
    output::format(out, &["toml"])?;
    let inputs = Inputs::default();
    let source = load_car(&inputs, from)?;
    inputs.note_model(&source);
    if let Some(model) = model {
        read_model(&inputs, model)?;
    }
    inputs.allow_out(out, Kind::Car)?;

    let mut car = source.copy(name, out)?;
    if let Some(model) = model {
        let warnings;
        (car, warnings) = car.fitted_to(&Disk, model)?;
        for warning in warnings {
            output::note(format_args!("warning: {}: {warning}", model.display()));
        }
    }
    car.save(&Disk)?;
    let out = out.display();
    output::print(format_args!(
        "Wrote {out}. Try it: switchback play --screen playground --car {out}"
    ))
}

fn test(name: &str, plot: Option<&Path>, json: bool) -> Result<()> {
    if let Some(path) = plot {
        output::format(path, &["svg"])?;
    }
    let inputs = Inputs::default();
    let car = load_car(&inputs, name)?;
    let model = car.model(&inputs);
    for warning in model.map_or_else(|error| vec![error.to_string()], |model| model.notes) {
        output::note(format_args!("warning: {warning}"));
    }
    inputs.allow(&[Output::new("--plot", plot, Kind::Export)])?;
    let figures = Figures::measure(car.spec());
    if let Some(path) = plot {
        Disk.write(path, car_plot::svg(car.spec(), &figures)?.as_bytes())?;
    }
    if json {
        return output::print(json!({
            "zero_to_100": figures.zero_to_100.map(rounded),
            "top_speed": rounded(figures.top_speed),
            "braking_distance": rounded(figures.braking_distance),
            "lateral_g": rounded(figures.lateral_g),
            "jump_height": rounded(figures.jump_height),
        }));
    }
    output::print(format_args!(
        "{}\n0 to 100 km/h    {}\ntop speed        {:.1} m/s ({:.0} km/h)\n\
         100 km/h to 0    {:.1} m\ncornering        {:.2} g\njump             {:.2} m",
        car.spec().name(),
        figures
            .zero_to_100
            .map_or("never".to_owned(), |time| format!("{time:.2} s")),
        figures.top_speed,
        figures.top_speed * 3.6,
        figures.braking_distance,
        figures.lateral_g,
        figures.jump_height,
    ))
}
