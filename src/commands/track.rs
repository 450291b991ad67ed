//! `switchback track`

use crate::commands::gallery;
use crate::commands::options::TRACK;
use crate::output::guard::{Inputs, Kind};
use crate::output::{self, rounded};
use anyhow::{Result, ensure};
use serde_json::{Value, json};
use std::path::{Path, PathBuf};
use switchback_content::authoring::moved_to;
use switchback_content::film::load_prop_models;
use switchback_content::proof_of;
use switchback_content::scenery::{Setting, track_model};
use switchback_content::storage::folder_of;
use switchback_content::{
    Disk, Files, all_track_names, car_names, import_track, load_car, load_track,
};
use switchback_model::glam::Mat4;
use switchback_sim::SpeedProfile;
use switchback_track::{
    Code, ImportOptions, MeshOptions, Point, PropKind, RacingLine, Side, Track,
};

/// Metres from the racing line to the edges.
const MARGIN: f32 = 0.75;

/// The most cross-sections in an exported road. It keeps the file within the size that is read.
const MAX_SECTIONS: f64 = 52_000.0;

#[derive(clap::Subcommand)]
pub enum Command {
    /// List the built-in tracks
    List {
        /// Print JSON instead of a table
        #[arg(long)]
        json: bool,
    },
    /// Measure a track
    Info {
        #[arg(help = TRACK)]
        track: String,
        /// Print JSON instead of a table
        #[arg(long)]
        json: bool,
    },
    /// Turn a circuit into a track file
    Import(Import),
    /// Print a track's share code
    Share {
        #[arg(help = TRACK)]
        track: String,
    },
    /// Put a track in a server's gallery. One with the name of another of yours is its next version
    Publish(gallery::PublishArgs),
    /// List the tracks in a server's gallery
    Browse(gallery::BrowseArgs),
    /// Take one of your tracks out of a server's gallery
    Withdraw(gallery::WithdrawArgs),
    /// Write a track's racing line, seen from above
    Line {
        #[arg(help = TRACK)]
        track: String,
        /// The file to write, with the columns x_m and y_m
        #[arg(long, value_name = "FILE.csv")]
        out: PathBuf,
        /// The least metres from the line to an edge of the road
        #[arg(
            long,
            value_name = "M",
            default_value_t = MARGIN,
            allow_negative_numbers = true
        )]
        margin: f32,
    },
    /// Write a track as a 3D model, a map or a centre line
    Export {
        #[arg(help = TRACK)]
        track: String,
        /// The file to write; its extension picks the format
        #[arg(long, value_name = "FILE.glb|.svg|.csv")]
        out: PathBuf,
        /// Metres between the model's cross-sections, from 0.25 to 20
        #[arg(long, value_name = "M", default_value_t = MeshOptions::default().step)]
        step: f64,
        /// The car whose speeds colour the racing line of a map
        #[arg(long, default_value = car_names()[0])]
        car: String,
    },
}

#[derive(clap::Args)]
pub struct Import {
    /// A table or a log (.csv), a recording (.gpx, .tcx, .fit), a map (.geojson, .json, .osm, .kml,
    /// .kmz) or a drawing (.svg)
    file: PathBuf,
    /// The track file to write
    #[arg(long, value_name = "FILE.toml")]
    out: PathBuf,
    /// Multiply the file's positions, heights and widths
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    scale: Option<f64>,
    /// Metres from edge to edge, instead of the file's own widths
    #[arg(long, value_name = "M", allow_negative_numbers = true)]
    width: Option<f64>,
    /// What the columns are, in place of the header, as in lat,lon,skip,height
    #[arg(long, value_name = "LIST")]
    columns: Option<String>,
    /// Which of a map's lines to use, by number or by name
    #[arg(long, value_name = "N|NAME")]
    feature: Option<String>,
    /// Which of the laps that a map's lines make to use; 1 is the main one
    #[arg(long, value_name = "N")]
    lap: Option<usize>,
    /// Join the ends, however far apart they are
    #[arg(long, conflicts_with = "open")]
    closed: bool,
    /// Leave the ends as they are, however near
    #[arg(long)]
    open: bool,
    /// Keep only the points that the road needs to stay within 0.5 m, as the editor does
    #[arg(long)]
    simplify: bool,
}

pub fn run(command: Command) -> Result<()> {
    match command {
        Command::Publish(args) => gallery::publish(args),
        Command::Browse(args) => gallery::browse(args),
        Command::Withdraw(args) => gallery::withdraw(args),
        Command::List { json } => list(json),
        Command::Info { track, json } => info(&load_track(&Disk, &track)?, json),
        Command::Import(arguments) => import(arguments),
        Command::Share { track } => share(load_track(&Disk, &track)?),
        Command::Line { track, out, margin } => line(&track, &out, margin),
        Command::Export {
            track,
            out,
            step,
            car,
        } => export(&track, &out, step, &car),
    }
}

fn list(json: bool) -> Result<()> {
    let (mut entries, mut lines) = (Vec::new(), Vec::new());
    for name in all_track_names() {
        let track = load_track(&Disk, name)?;
        let length = track.road().length();
        entries.push(json!({ "name": name, "title": track.name(), "length": rounded(length) }));
        lines.push(format!("{name:<19}{:<24}{length:>6.0} m", track.name()));
    }
    match json {
        true => output::print(Value::Array(entries)),
        false => output::print(lines.join("\n")),
    }
}

fn info(track: &Track, json: bool) -> Result<()> {
    let road = track.road();
    let clearance = road
        .crossings()
        .iter()
        .map(|c| c.clearance)
        .reduce(f32::min);
    let layout = track.layout();
    let tunnels: usize = road
        .with_side_roads()
        .map(|road| road.tunnels().len())
        .sum();
    let [forks, hazards, props] = [road.forks().len(), layout.hazards.len(), layout.props.len()];
    let (author, time) = (
        Some(&layout.author).filter(|name| !name.is_empty()),
        proof_of(track).map(|proof| proof.seconds),
    );
    if json {
        return output::print(json!({
            "name": track.name(),
            "length": rounded(road.length()),
            "closed": road.is_closed(),
            "min_radius": road.min_radius().map(rounded),
            "crossings": road.crossings().len(),
            "min_clearance": clearance.map(rounded),
        "forks": forks, "hazards": hazards, "tunnels": tunnels, "props": props, "author": author, "author_time": time,
        }));
    }
    let made_by = author
        .map(|name| format!("\nauthor           {name}"))
        .unwrap_or_default();
    let proved = time
        .map(|seconds| format!("\nauthor's time    {seconds:.3} s"))
        .unwrap_or_default();
    let metres = |value: Option<f32>| value.map_or("-".to_owned(), |value| format!("{value:.1} m"));
    output::print(format_args!(
        "{}\nlength           {:.1} m, {}\ntightest radius  {}\ncrossings        {}\nleast clearance  {}\nforks            {forks}\nhazards          {hazards}\ntunnels          {tunnels}\nprops            {props}{made_by}{proved}",
        track.name(),
        road.length(),
        if road.is_closed() { "closed" } else { "open" },
        metres(road.min_radius()),
        road.crossings().len(),
        metres(clearance),
    ))
}

fn share(track: Track) -> Result<()> {
    let models = track
        .layout()
        .props
        .iter()
        .filter(|prop| prop.kind == PropKind::Model)
        .count();
    if models > 0 {
        output::note(format_args!(
            "note: the code leaves out the props that are your own models ({models}); send the track's file with them instead"
        ));
    }
    output::print(Code::Track(track))
}

fn import(arguments: Import) -> Result<()> {
    let (file, out) = (&arguments.file, &arguments.out);
    let mut options = ImportOptions::default();
    (options.width, options.scale) = (arguments.width, arguments.scale);
    (options.columns, options.feature) = (arguments.columns, arguments.feature);
    options.lap = arguments.lap;
    options.closed = (arguments.closed || arguments.open).then_some(arguments.closed);
    output::format(out, &["toml"])?;
    if let Some(scale) = options.scale {
        let (least, most) = ImportOptions::SCALES.into_inner();
        ensure!(
            ImportOptions::SCALES.contains(&scale),
            "--scale is {scale}; it must be from {least} to {most}"
        );
    }
    if let Some(width) = options.width {
        let (least, most) = Point::WIDTHS.into_inner();
        ensure!(
            Point::WIDTHS.contains(&width),
            "--width is {width}; it must be from {least} to {most} m"
        );
    }
    let inputs = Inputs::default();
    let (mut track, notes) = import_track(&inputs, file, &options)?;
    inputs.allow_out(out, Kind::Track)?;
    if arguments.simplify {
        track = track.simplified();
    }
    for note in &notes {
        output::note(format_args!("note: {note}"));
    }
    Disk.write(
        out,
        &moved_to(
            &Disk,
            track.to_toml().as_bytes(),
            folder_of(file),
            folder_of(out),
        ),
    )?;
    let (points, length) = (track.layout().points.len(), track.road().length());
    output::print(format_args!(
        "Wrote {}: {points} points, {length:.0} m.",
        out.display()
    ))
}

fn line(track: &str, out: &Path, margin: f32) -> Result<()> {
    output::format(out, &["csv"])?;
    let inputs = Inputs::default();
    let track = load_track(&inputs, track)?;
    inputs.allow_out(out, Kind::Export)?;
    let road = track.road();
    let widths = road
        .ahead(0.0, 1)
        .map(|(_, station)| station.width(Side::Left) + station.width(Side::Right));
    let most = widths.fold(f32::MAX, f32::min) / 2.0;
    ensure!(
        (0.0..=most).contains(&margin),
        "--margin is {margin}; it must be from 0 to {most:.2} m, which is half the road's least width"
    );
    let line = RacingLine::new(road, margin);
    let rows = line.nodes().iter().map(|(point, station)| {
        let world = road.origin() + station.point(point.offset, 0.0).as_dvec3();
        format!("{:.4},{:.4}\n", world.x, 0.0 - world.z)
    });
    Disk.write(
        out,
        ("x_m,y_m\n".to_owned() + &rows.collect::<String>()).as_bytes(),
    )?;
    output::print(format_args!(
        "Wrote {}: {} points.",
        out.display(),
        line.nodes().len()
    ))
}

fn export(track: &str, out: &Path, step: f64, car: &str) -> Result<()> {
    ensure!(
        (0.25..=20.0).contains(&step),
        "--step is {step}; it must be from 0.25 to 20 m"
    );
    let format = output::format(out, &["glb", "svg", "csv"])?;
    let inputs = Inputs::default();
    let (track, car) = (load_track(&inputs, track)?, load_car(&inputs, car)?);
    inputs.note_model(&car);
    let mut setting = Setting::of(track.layout());
    if format == "glb"
        && let Some(fault) = load_prop_models(&inputs, &inputs.folder("tracks")?, &mut setting)
            .into_iter()
            .next()
    {
        return Err(fault.into());
    }
    inputs.allow_out(out, Kind::Export)?;
    let finest = (track.road().length() / MAX_SECTIONS * 100.0).ceil() / 100.0;
    ensure!(
        format != "glb" || step >= finest,
        "--step is {step}, and a .glb may have {MAX_SECTIONS} cross-sections; for this road, give {finest} m or more"
    );
    let bytes = match format {
        "svg" => {
            let line = RacingLine::new(track.road(), MARGIN);
            let profile = SpeedProfile::new(track.road(), &line, car.spec());
            track.to_svg(Some((&line, profile.speeds()))).into_bytes()
        }
        "csv" => track.to_csv().into_bytes(),
        _ => to_glb(&track, &setting, step)?,
    };
    Disk.write(out, &bytes)?;
    output::print(format_args!("Wrote {}.", out.display()))
}

/// The road where its file puts it.
fn to_glb(track: &Track, setting: &Setting, step: f64) -> Result<Vec<u8>> {
    let (road, mut model) = (track.road(), track_model(track, setting, step)?);
    let place = Mat4::from_translation(road.origin().as_vec3());
    for node in &mut model.nodes {
        // Near the origin the vertices themselves are moved, which every tool understands. Far
        // from it they would lose their precision, so the node is moved instead.
        if road.origin().length() < 10_000.0 && node.transform == Mat4::IDENTITY {
            for part in &mut node.parts {
                part.mesh = part.mesh.transformed(place);
            }
        } else {
            node.transform = place * node.transform;
        }
    }
    Ok(model.to_glb())
}
